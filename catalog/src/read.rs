//! Runs a folder through the formats and the checks.

use std::sync::Arc;

use crate::check::{Checker, Progress, SourceLocale};
use crate::formats::{self, Contents, Folder, Listing, Tree};
use crate::meaning;
use crate::model::{
    Catalog, CatalogFinding, Code, Document, Findings, FolderLocale, MessageEntry, Signature,
    Translation,
};
use crate::options::{Options, Syntax};
use crate::suggest::Suggester;
use crate::words::quoted;

/// The result of reading and checking a folder.
#[derive(Debug)]
pub struct CheckedFolder {
    /// The messages that have no fault. It is `None` if the source can't be read.
    pub catalog: Option<Catalog>,
    /// The locales, which are known even if the source can't be read.
    pub locales: Vec<FolderLocale>,
    /// What is wrong, or worth a look.
    pub findings: Findings,
}

/// Reads and checks the catalog in `folder`.
pub fn read(folder: &dyn Folder, options: &Options) -> CheckedFolder {
    let mut findings = Findings::new(options.keeps_all());
    let Some(listing) = formats::open(folder, options, &mut findings) else {
        return CheckedFolder { catalog: None, locales: Vec::new(), findings };
    };
    let mut reader = CatalogReader { folder, options, syntax: listing.syntax, findings };
    let (locales, mut catalog) = (listing.locales.clone(), reader.catalog(listing));
    reader.check_names(&locales);
    if let Some(catalog) = &mut catalog {
        meaning::read_scripts(catalog);
        suggest_keys(catalog, &mut reader.findings.list);
    }
    CheckedFolder { catalog, locales, findings: reader.findings }
}

pub(crate) struct CatalogReader<'a> {
    pub(crate) folder: &'a dyn Folder,
    pub(crate) options: &'a Options,
    pub(crate) syntax: Syntax,
    pub(crate) findings: Findings,
}

/// A unit of a locale's contents: a whole file's tree of keys, or one message.
enum ContentsStep<'a> {
    Tree(&'a Arc<Document>, &'a Tree<'a>),
    /// The messages of one file, each of which then comes as an `Entry`.
    Preview(&'a [MessageEntry]),
    Entry(MessageEntry),
}

impl CatalogReader<'_> {
    fn catalog(
        &mut self,
        Listing { locales, mut contents, source: index, .. }: Listing,
    ) -> Option<Catalog> {
        let source = index
            .and_then(|index| self.source(&locales[index], std::mem::take(&mut contents[index])));
        let mut translations = Vec::new();
        for (at, (locale, contents)) in locales.iter().zip(contents).enumerate() {
            translations.push(match &source {
                _ if Some(at) == index => Translation::default(),
                Some(source) => self.translation(locale, contents, source),
                // Without a source there is nothing to compare with, but the files can have faults.
                None => {
                    self.go_through(locale, contents, false, &mut |checker, step| {
                        if let ContentsStep::Entry(entry) = step {
                            checker.found.extend(entry.findings);
                        }
                    });
                    Translation::default()
                }
            });
        }
        let SourceLocale { root, signatures, .. } = source?;
        Some(Catalog { locales, source: index?, signatures, root, translations })
    }

    pub(crate) fn check_names(&mut self, locales: &[FolderLocale]) {
        let notices = locales.iter().filter_map(|it| meaning::name_notice(self.folder.label(), it));
        notices.for_each(|notice| self.findings.push(notice));
    }

    fn source(&mut self, locale: &FolderLocale, contents: Contents) -> Option<SourceLocale> {
        let mut source = SourceLocale::default();
        let is_whole = self.go_through(locale, contents, true, &mut |checker, step| match step {
            ContentsStep::Tree(document, tree) => checker.source_tree(document, tree, &mut source),
            ContentsStep::Preview(_) => {}
            ContentsStep::Entry(entry) => checker.source_entry(entry, &mut source),
        });
        source.with_text =
            source.signatures.iter().filter(|signature| signature.has_text()).count();
        (is_whole && !source.is_cut_off).then_some(source)
    }

    pub(crate) fn translation(
        &mut self,
        locale: &FolderLocale,
        contents: Contents,
        source: &SourceLocale,
    ) -> Translation {
        let (mut progress, loose_faults) = (
            Progress::default(),
            contents.faults.iter().filter(|(_, found)| found.is_fault()).count(),
        );
        let is_whole = self.go_through(locale, contents, false, &mut |checker, step| match step {
            ContentsStep::Tree(_, tree) => checker.translation_tree(source, tree, &mut progress),
            ContentsStep::Preview(entries) => checker.preview(source, entries, &mut progress),
            ContentsStep::Entry(entry) => checker.translation_entry(source, entry, &mut progress),
        });
        let lists_missing = self.options.deny_missing && is_whole && self.findings.has_room(true);
        if self.options.deny_missing && is_whole && !lists_missing {
            self.findings.more += progress.count_missing(source);
        }
        let (mut translation, absent) = progress.finish(source);
        translation.faulty += loose_faults;
        if lists_missing {
            absent.for_each(|signature| self.missing(locale, signature));
        }
        translation
    }

    /// Calls `check` on every part of a locale that can be parsed, and returns whether all could
    /// be.
    fn go_through(
        &mut self,
        locale: &FolderLocale,
        contents: Contents,
        is_source: bool,
        check: &mut dyn FnMut(&mut Checker<'_>, ContentsStep<'_>),
    ) -> bool {
        let (options, tag) = (self.options, locale.tag.to_string());
        let mut checker = Checker::new(locale, is_source, self.syntax, options);
        // `faults = "fallback"` drops the faults that the checks find in a translation. It does not
        // drop a fault of a whole file.
        let is_kept =
            |finding: &CatalogFinding| is_source || !finding.is_fault() || !options.skips_faults();
        let mut is_whole = !contents.is_partial;
        for file in &contents.files {
            let Some(document) =
                formats::document(self.folder, file, Some(&tag), &mut self.findings)
            else {
                is_whole = false;
                continue;
            };
            let mut found = Vec::new();
            checker.format = Some(file.format);
            match formats::tree(&document, file.format, is_source, &mut found) {
                Some(tree) => check(&mut checker, ContentsStep::Tree(&document, &tree)),
                None => is_whole = false,
            }
            found.extend(checker.found.drain(..).filter(is_kept));
            self.findings.add(&document, Some(&tag), found);
        }
        for (document, fault) in contents.faults.into_iter().filter(|(_, fault)| is_kept(fault)) {
            self.findings.add(&document, Some(&tag), vec![fault]);
        }
        for entries in contents.entries.chunk_by(|a, b| Arc::ptr_eq(&a.document, &b.document)) {
            check(&mut checker, ContentsStep::Preview(entries));
            let found = checker.found.drain(..).filter(is_kept).collect();
            self.findings.add(&entries[0].document, Some(&tag), found);
        }
        for entry in contents.entries {
            let document = entry.document.clone();
            check(&mut checker, ContentsStep::Entry(entry));
            if !checker.found.is_empty() {
                self.findings.add(
                    &document,
                    Some(&tag),
                    checker.found.drain(..).filter(is_kept).collect(),
                );
            }
        }
        is_whole
    }

    /// Reports a missing message under `missing = "deny"`. The excerpt is from the source, since
    /// the translation has no line to show.
    fn missing(&mut self, locale: &FolderLocale, signature: &Signature) {
        if !signature.has_text() {
            return;
        }
        let tag = locale.tag.to_string();
        let path = match &locale.files[..] {
            [file] if self.syntax != Syntax::RustI18n => {
                formats::shown_path(self.folder.label(), file)
            }
            _ => tag.clone(),
        };
        let title = format!("`{path}` has no translation of `{}`", signature.label());
        let help = format!(
            "translate it, or remove {} to let it fall back",
            self.options.spell("missing", "deny")
        );
        let fault = CatalogFinding {
            key: Some(signature.key.clone()),
            ..CatalogFinding::new(Code::Missing, title, signature.span, help)
        };
        self.findings.add(&signature.document, Some(&tag), vec![fault]);
    }
}

pub(crate) fn suggest_keys(catalog: &Catalog, findings: &mut [CatalogFinding]) {
    let mut suggester = None;
    for finding in findings.iter_mut().filter(|finding| finding.code == Code::UnknownKey) {
        let suggester = suggester.get_or_insert_with(|| {
            Suggester::new(catalog.signatures.iter().map(|signature| &*signature.key))
        });
        if let Some(nearest) = finding.key.as_deref().and_then(|key| suggester.nearest(key)) {
            finding.help = format!("did you mean {}? If not, remove it", quoted(nearest)).into();
        }
    }
}
