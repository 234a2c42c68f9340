//! From a folder to its locales, each with its contents.

use slashfmt_locale::Tag;

use super::contents::{Contents, Listing};
use super::file::FileFormat;
use super::folder::Folder;
use super::listing::{LocaleFiles, find_source, list, list_as};
use super::{fluent, rust_i18n};
use crate::model::{CatalogFinding, Code, Findings, FolderLocale};
use crate::options::{Audience, Options, Syntax};

/// The locales of `folder`, or `None` if it can't be listed.
pub fn open(folder: &dyn Folder, options: &Options, findings: &mut Findings) -> Option<Listing> {
    if options.syntax == Syntax::RustI18n {
        return rust_i18n::read(folder, options, findings);
    }
    let listed = list(folder, options, findings)?;
    let locales: Vec<FolderLocale> = listed.iter().map(LocaleFiles::locale).collect();
    let source = find_source(folder, &locales, options, findings);
    if source.is_none() && !options.is_overlay {
        note_rust_i18n(folder, &listed, options, findings);
    }
    if listed.first().is_some_and(|locale| locale.files[0].format == FileFormat::Fluent) {
        if options.syntax != Syntax::Strict {
            let title =
                format!("`{}` holds Fluent files, which have their own syntax", folder.label());
            let help = match options.audience {
                Audience::Translator => "remove the flag `--syntax`",
                Audience::Compiler | Audience::Loader => "remove the option `syntax`",
            };
            findings.push(CatalogFinding::new(Code::Folder, title, 0..0, help));
        }
        return Some(fluent::read(folder, &listed, source, options, findings));
    }
    let contents = listed
        .into_iter()
        .map(|locale| Contents { files: locale.files, ..Contents::default() })
        .collect();
    Some(Listing { locales, contents, source, syntax: options.syntax })
}

/// The tags of the folder's locales, found with as little reading as its format allows.
pub fn tags(folder: &dyn Folder, options: &Options) -> Vec<Tag> {
    let ignored = &mut Findings::new(false);
    if options.syntax == Syntax::RustI18n {
        let listing =
            rust_i18n::read(folder, &Options { source: String::new(), ..options.clone() }, ignored);
        return listing
            .iter()
            .flat_map(|listing| &listing.locales)
            .map(|locale| locale.tag)
            .collect();
    }
    list(folder, options, ignored).iter().flatten().map(|locale| locale.tag).collect()
}

/// The locales of `folder`, which is loaded on top of the `compiled` one. `None` if it can't be
/// listed.
pub fn open_over(
    compiled: &dyn Folder,
    folder: &dyn Folder,
    options: &Options,
    findings: &mut Findings,
) -> Option<Listing> {
    if options.syntax == Syntax::RustI18n {
        return rust_i18n::read(folder, options, findings);
    }
    let base = list(compiled, options, &mut Findings::new(false))?;
    let leader = &base.first()?.files[0];
    let listed = list_as(folder, Some(leader), options, findings)?;
    if leader.format == FileFormat::Fluent {
        return Some(fluent::read_over((compiled, &base), folder, &listed, options, findings));
    }
    let locales = listed.iter().map(LocaleFiles::locale).collect();
    let contents = listed
        .into_iter()
        .map(|locale| Contents { files: locale.files, ..Contents::default() })
        .collect();
    Some(Listing { locales, contents, source: None, syntax: options.syntax })
}

/// Points out that the folder seems to be rust-i18n's. Its `app.yml` passes for a locale named
/// `app`, so the only other fault would be a puzzling missing source.
fn note_rust_i18n(
    folder: &dyn Folder,
    listed: &[LocaleFiles],
    options: &Options,
    findings: &mut Findings,
) {
    let Some(file) = listed.first().map(|locale| &locale.files[0]) else { return };
    if folder
        .read(&file.name)
        .is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains("_version"))
    {
        let title = format!("`{}` has `_version`, as the files of rust-i18n do", file.path);
        let help = format!("pass {}", options.spell("syntax", "rust-i18n"));
        findings
            .push(CatalogFinding::new(Code::ForeignSyntax, title, 0..0, help).in_file(&file.path));
    }
}
