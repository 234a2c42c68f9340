//! From a folder to its locales, and the container that reads each.

use slashfmt_locale::Tag;

use super::fluent::{self, has_only_terms};
use super::keys::KeyFiles;
use super::linked::LinkedFiles;
use super::po::{PoFile, PoFiles};
use super::receiver::{Receiver, Role};
use super::rust_i18n::RustI18nFiles;
use super::{decode, i18next};
use crate::folder::{
    File, FileFormat, Folder, LocaleFiles, find_source, is_gettext, list, shown_path, variant,
};
use crate::meaning::name_notice;
use crate::model::{Code, Finding, Findings, FolderLocale};
use crate::options::{Audience, Options, Syntax};
use crate::syntaxes::Dialect;
use crate::words::quoted;

/// A folder's locales, before they are checked.
pub struct Listing {
    /// In the order of their tags.
    pub locales: Vec<FolderLocale>,
    /// The index of the source locale, if the folder has it.
    pub source: Option<usize>,
    /// If the folder is laid over a catalog, those of that catalog's locales whose texts may refer
    /// to it. Their indices follow those of `locales`.
    pub dependent: Vec<FolderLocale>,
    pub dialect: Dialect,
    /// A file whose format all others must go with.
    leader: Option<File>,
    container: Container,
}

enum Container {
    Keys(KeyFiles),
    Linked(LinkedFiles),
    RustI18n(RustI18nFiles),
    Po(PoFiles),
}

impl Listing {
    /// One of `locales` or of `dependent`.
    pub fn locale(&self, index: usize) -> &FolderLocale {
        self.locales.get(index).unwrap_or_else(|| &self.dependent[index - self.locales.len()])
    }

    /// Hands the locale with this `index` to `out`, and tells whether all its files could be parsed.
    /// The source must be read first.
    pub fn read(
        &mut self,
        (folder, options): (&dyn Folder, &Options),
        index: usize,
        role: Role<'_>,
        out: &mut dyn Receiver,
    ) -> bool {
        match &mut self.container {
            Container::Keys(files) => files.read(folder, options, index, role, out),
            Container::Linked(files) => files.read(options, index, role, out),
            Container::RustI18n(files) => files.read(index, role, out),
            Container::Po(files) => files.read(options, index, role, out),
        }
    }
}

/// The locales of `folder`, or `None` if it can't be listed. `base` is the catalog that it is laid
/// over, if any, which has been read.
pub fn open(
    folder: &dyn Folder,
    base: Option<Listing>,
    options: &Options,
    findings: &mut Findings,
) -> Option<Listing> {
    let listing = if options.syntax == Syntax::RustI18n {
        let (files, locales, source) = RustI18nFiles::new(folder, options, findings)?;
        let dialect = Dialect::Strings(options.syntax);
        let container = Container::RustI18n(files);
        Listing { locales, source, dependent: Vec::new(), dialect, leader: None, container }
    } else if base.as_ref().map_or_else(
        || is_gettext(folder, options),
        |base| matches!(base.container, Container::Po(_)),
    ) {
        gettext(folder, &Options { syntax: Syntax::Gettext, ..options.clone() }, findings)?
    } else {
        by_file_names(folder, base, options, findings)?
    };
    for locale in &listing.locales {
        if let (Some(notice), Some(file)) = (name_notice(locale), locale.files.first()) {
            findings.push(notice.in_file(&shown_path(folder.label(), file)));
        }
    }
    Some(listing)
}

/// The same for gettext's files, among which the source needs none.
fn gettext(folder: &dyn Folder, options: &Options, findings: &mut Findings) -> Option<Listing> {
    let mut listed = list(folder, None, options, &mut |_| false, findings)?;
    if let Some(domain) =
        options.domain.as_ref().filter(|_| listed.is_empty() && !options.is_overlay)
    {
        let title = format!("no locale has a file {}", quoted(&format!("{domain}.po")));
        findings.push(Finding::new(
            Code::Folder,
            title,
            0..0,
            "correct the domain, or remove that option",
        ));
    }
    if let Some(tag) = Tag::parse(&options.source).filter(|_| !options.is_overlay)
        && listed.iter().all(|it| it.tag.canonical() != tag.canonical())
    {
        let place = listed.partition_point(|it| it.tag.to_string() < tag.to_string());
        listed.insert(place, LocaleFiles { tag, variant: variant(&tag), files: Vec::new() });
    }
    let locales: Vec<FolderLocale> = listed.iter().map(LocaleFiles::locale).collect();
    let source = find_source(folder, &locales, options, findings);
    let mut parse = |file: &File, tag: &str| {
        let document = decode::document(folder, file, Some(tag), findings)?;
        PoFile::parse(&document)
            .map_err(|fault| findings.add(&document, Some(tag), vec![fault]))
            .ok()
    };
    let files = listed
        .iter()
        .map(|it| it.files.iter().map(|file| parse(file, &it.tag.to_string())).collect());
    let (container, dialect) =
        (Container::Po(PoFiles(files.collect())), Dialect::Strings(Syntax::Gettext));
    Some(Listing { locales, source, dependent: Vec::new(), dialect, leader: None, container })
}

/// The same for a folder in which each file's path names its locale.
fn by_file_names(
    folder: &dyn Folder,
    base: Option<Listing>,
    options: &Options,
    findings: &mut Findings,
) -> Option<Listing> {
    let leader = base.as_ref().and_then(|base| base.leader.clone());
    let mut shared = Vec::new();
    let mut share = |file: &File| {
        let is_shared = has_only_terms(folder, file);
        shared.extend(is_shared.then(|| file.clone()));
        is_shared
    };
    let listed = list(folder, leader.as_ref(), options, &mut share, findings)?;
    let leader = leader.or_else(|| Some(listed.first()?.files[0].clone()));
    let mut locales: Vec<FolderLocale> = listed.iter().map(LocaleFiles::locale).collect();
    let source = find_source(folder, &locales, options, findings);
    if source.is_none() && base.is_none() {
        note_rust_i18n(folder, leader.as_ref(), options, findings);
    }
    if let Some(source) = source {
        locales[source].files.extend(shared.iter().map(|file| file.name.clone()));
    }
    let is_fluent = leader.as_ref().is_some_and(|file| file.format == FileFormat::Fluent);
    let dialect = if is_fluent { Dialect::Fluent } else { Dialect::Strings(options.syntax) };
    let (keys, linked, dependent) = match base.map(|base| (base.container, base.locales)) {
        Some((Container::Keys(base), _)) => (base, None, Vec::new()),
        Some((Container::Linked(base), below)) => (KeyFiles::default(), Some(base), below),
        _ => Default::default(),
    };
    let container = if is_fluent {
        refuse_syntax(folder, options, findings);
        Container::Linked(fluent::read(
            (folder, options),
            (&listed, &shared),
            &mut locales,
            linked,
            findings,
        ))
    } else if options.syntax == Syntax::I18next {
        Container::Linked(i18next::read(
            (folder, options),
            (&listed, source),
            &mut locales,
            linked,
            findings,
        ))
    } else {
        Container::Keys(keys.with_files(listed))
    };
    Some(Listing { locales, source, dependent, dialect, leader, container })
}

/// The tags of the folder's locales, found with as little reading as its format allows. A
/// gettext catalog's source has no file to guess it from, so for one this is the source of `options`.
pub fn tags(folder: &dyn Folder, options: &Options) -> Vec<Tag> {
    if is_gettext(folder, options) {
        return Tag::parse(&options.source).into_iter().collect();
    }
    let (ignored, options) =
        (&mut Findings::new(false), &Options { source: String::new(), ..options.clone() });
    if options.syntax == Syntax::RustI18n {
        let locales = RustI18nFiles::new(folder, options, ignored).map(|(_, locales, _)| locales);
        return locales.iter().flatten().map(|locale| locale.tag).collect();
    }
    let listed = list(folder, None, options, &mut |file| has_only_terms(folder, file), ignored);
    listed.iter().flatten().map(|locale| locale.tag).collect()
}

fn refuse_syntax(folder: &dyn Folder, options: &Options, findings: &mut Findings) {
    if options.syntax != Syntax::Strict {
        let title = format!("`{}` holds Fluent files, which have their own syntax", folder.label());
        let help = match options.audience {
            Audience::Translator => "remove the flag `--syntax`",
            Audience::Compiler | Audience::Loader => "remove the option `syntax`",
        };
        findings.push(Finding::new(Code::Folder, title, 0..0, help));
    }
}

/// Points out that the folder seems to be rust-i18n's. Its `app.yml` passes for a locale named
/// `app`, so the only other fault would be a puzzling missing source.
fn note_rust_i18n(
    folder: &dyn Folder,
    first: Option<&File>,
    options: &Options,
    findings: &mut Findings,
) {
    let Some(file) = first else { return };
    if folder.read(&file.name).is_ok_and(|it| String::from_utf8_lossy(&it).contains("_version")) {
        let title = format!("`{}` has `_version`, as the files of rust-i18n do", file.path);
        let help = format!("pass {}", options.spell("syntax", "rust-i18n"));
        findings.push(Finding::new(Code::ForeignSyntax, title, 0..0, help).in_file(&file.path));
    }
}
