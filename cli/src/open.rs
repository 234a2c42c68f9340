//! Reading the catalog that the command line names.

use std::collections::BTreeSet;
use std::path::Path;

use slashfmt_catalog::model::{Catalog, Code, Finding, FolderLocale};
use slashfmt_catalog::{
    CheckedFolder, Disk, Folder, Lock, Options, counted, quoted, read, render, tags,
};
use slashfmt_locale::Tag;

use crate::error::{Error, require_folder};
use crate::target::Target;

/// How many misnamed files are listed for a folder that is not a catalog. A wrong folder may have
/// hundreds.
const MAX_NAMES: usize = 3;
/// How many of its subfolders are tried, to suggest one instead. Each try lists a folder.
const MAX_TRIES: usize = 64;

/// A folder that has a source locale.
pub struct Opened {
    /// `None` if a file of the source can't be parsed.
    pub catalog: Option<Catalog>,
    pub locales: Vec<FolderLocale>,
    pub findings: Vec<Finding>,
    /// The further faults of a text or a file that has very many.
    pub unlisted: usize,
    pub lock: Option<Lock>,
}

pub fn open(target: &Target) -> Result<Opened, Error> {
    require_folder(&target.folder)?;
    open_in(&Disk::at(&target.folder), &target.folder, &target.options)
}

/// The catalog in `files`, which are those at `path`.
pub fn open_in(files: &dyn Folder, path: &Path, options: &Options) -> Result<Opened, Error> {
    let CheckedFolder { catalog, locales, findings, lock } = read(files, options);
    if findings.list.iter().any(|finding| finding.code == Code::Folder) {
        return Err(no_catalog(path, &findings.list, options));
    }
    Ok(Opened { catalog, locales, findings: findings.list, unlisted: findings.more, lock })
}

/// The error for a `folder` that is not a catalog. A file's name or format is often the cause.
fn no_catalog(folder: &Path, findings: &[Finding], options: &Options) -> Error {
    let with = |code: Code| findings.iter().filter(move |finding| finding.code == code);
    // Without a position, the finding is about the whole folder: it is rust-i18n's, and `--syntax`
    // is missing.
    if let Some(foreign) = with(Code::ForeignSyntax).find(|finding| finding.position().is_none()) {
        return Error(render(foreign));
    }
    if let Some(inner) = inner_catalog(folder, with(Code::FileName), options) {
        return Error::new(
            &format!("{} is not the folder of translations", quoted(&folder.to_string_lossy())),
            &format!("did you mean {}?", quoted(&inner.to_string_lossy())),
        );
    }
    let mut causes: Vec<String> = with(Code::FileName).take(MAX_NAMES).map(render).collect();
    if let more @ 1.. = with(Code::FileName).count() - causes.len() {
        causes.push(format!("the same goes for {}", counted(more, "more file")));
    }
    causes.extend(with(Code::Folder).map(render));
    Error(causes.join("\n\nerror: "))
}

/// A folder below `folder` that has the source locale. Only the folders that hold a misnamed file,
/// at any depth, are tried.
fn inner_catalog<'a>(
    folder: &Path,
    misnamed: impl Iterator<Item = &'a Finding>,
    options: &Options,
) -> Option<&'a Path> {
    let inner: BTreeSet<&Path> = (misnamed.filter_map(|finding| finding.file.as_deref()))
        .flat_map(|file| Path::new(file).ancestors().skip(1))
        .filter(|inner| inner.starts_with(folder) && *inner != folder)
        .collect();
    inner.into_iter().take(MAX_TRIES).find(|inner| {
        let tags = tags(&Disk::at(inner), options);
        tags.iter().any(|tag| language(&tag.to_string()) == language(&options.source))
    })
}

fn language(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase()
}

impl Opened {
    /// The index of the locale that `typed` spells.
    pub fn locale(&self, typed: &str) -> Result<usize, Error> {
        let wanted = Tag::parse_name(typed.trim()).map(Tag::canonical);
        self.locales.iter().position(|locale| Some(locale.tag.canonical()) == wanted).ok_or_else(
            || {
                let mut tags: Vec<String> =
                    self.locales.iter().map(|locale| locale.tag.to_string()).collect();
                let summary = format!("the catalog has no locale {}", quoted(typed));
                if tags.iter().any(|tag| language(tag) == language(typed)) {
                    tags.retain(|tag| language(tag) == language(typed));
                    return Error::not_among(&summary, typed, "locales of that language", &tags);
                }
                Error::not_among(&summary, typed, "locales", &tags)
            },
        )
    }

    /// The indices of the locales in `only`, or of all if it is empty.
    pub fn chosen(&self, only: &[String]) -> Result<Vec<usize>, Error> {
        let mut chosen =
            only.iter().map(|typed| self.locale(typed)).collect::<Result<Vec<_>, _>>()?;
        chosen.extend(if only.is_empty() { 0..self.locales.len() } else { 0..0 });
        chosen.sort_unstable();
        chosen.dedup();
        Ok(chosen)
    }

    /// The catalog, for a command that can do nothing without the source's messages.
    pub fn catalog(&self) -> Result<&Catalog, Error> {
        self.catalog.as_ref().ok_or_else(|| {
            let first = self
                .findings
                .iter()
                .find(|finding| finding.is_fault())
                .map(render)
                .unwrap_or_default();
            Error(format!(
                "{first}\n\nThe source locale can't be read; `slashfmt check` lists every fault."
            ))
        })
    }
}
