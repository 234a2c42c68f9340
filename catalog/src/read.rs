//! Takes a folder through the formats and the checks.

use std::sync::Arc;

use crate::check::{Checker, Progress, Source};
use crate::formats::{self, Folder, LocaleFiles, Tree};
use crate::model::{Catalog, Code, Document, Finding, Findings, Signature, Translation};
use crate::options::Options;

/// What a folder holds.
#[derive(Debug)]
pub struct Reading {
    /// All that has no fault. It is `None` if the source can't be read.
    pub catalog: Option<Catalog>,
    /// What is wrong, or worth a look.
    pub findings: Findings,
}

/// Reads and checks the catalog in `folder`.
pub fn read(folder: &dyn Folder, options: &Options) -> Reading {
    let mut reader = Reader { folder, options, findings: Findings::new(false) };
    Reading { catalog: reader.catalog(), findings: reader.findings }
}

struct Reader<'a> {
    folder: &'a dyn Folder,
    options: &'a Options,
    findings: Findings,
}

impl Reader<'_> {
    fn catalog(&mut self) -> Option<Catalog> {
        let locales = formats::list(self.folder, &mut self.findings)?;
        let index =
            formats::find_source(self.folder, &locales, &self.options.source, &mut self.findings);
        let source = index.and_then(|index| self.source(&locales[index]));

        let mut translations = Vec::new();
        for (at, locale) in locales.iter().enumerate() {
            translations.push(match &source {
                _ if Some(at) == index => Translation::default(),
                Some(source) => self.translation(locale, source),
                // Without a source there is nothing to compare with, but the files can have faults.
                None => {
                    self.each_tree(locale, |_, _| Vec::new());
                    Translation::default()
                }
            });
        }
        let Source { root, signatures } = source?;
        let locales = locales.iter().map(LocaleFiles::locale).collect();
        Some(Catalog { locales, source: index?, signatures, root, translations })
    }

    fn source(&mut self, locale: &LocaleFiles) -> Option<Source> {
        let (mut checker, mut source) =
            (Checker::new(&locale.tag, true, self.options), Source::default());
        let is_whole = self.each_tree(locale, |document, tree| {
            checker.source_tree(document, tree, &mut source);
            std::mem::take(&mut checker.found)
        });
        is_whole.then_some(source)
    }

    fn translation(&mut self, locale: &LocaleFiles, source: &Source) -> Translation {
        let options = self.options;
        let (mut checker, mut progress) =
            (Checker::new(&locale.tag, false, options), Progress::default());
        let is_whole = self.each_tree(locale, |_, tree| {
            checker.translation_tree(source, tree, &mut progress);
            let mut found = std::mem::take(&mut checker.found);
            found.retain(|finding| !(finding.is_fault() && options.skips_faults()));
            found
        });
        let (translation, absent) = progress.finish(source);
        if options.deny_missing && is_whole {
            absent.for_each(|signature| self.missing(locale, signature));
        }
        translation
    }

    /// Shows `check` each file of a locale that can be parsed, and says whether all could be.
    fn each_tree(
        &mut self,
        locale: &LocaleFiles,
        mut check: impl FnMut(&Arc<Document>, &Tree<'_>) -> Vec<Finding>,
    ) -> bool {
        let (tag, mut parsed) = (locale.tag.to_string(), 0);
        for file in &locale.files {
            let Some(document) =
                formats::document(self.folder, file, Some(&tag), &mut self.findings)
            else {
                continue;
            };
            let mut found = Vec::new();
            if let Some(tree) = formats::tree(&document, file.format, &mut found) {
                found.append(&mut check(&document, &tree));
                parsed += 1;
            }
            self.findings.add(&document, Some(&tag), found);
        }
        parsed == locale.files.len()
    }

    /// A fault of `missing = "deny"`. It is shown in the source, where there is a line to show.
    fn missing(&mut self, locale: &LocaleFiles, signature: &Signature) {
        if signature.message.parts.is_empty() && signature.message.written.is_empty() {
            return;
        }
        let title =
            format!("`{}` has no translation of `{}`", locale.files[0].path, signature.label());
        let help = r#"translate it, or remove `missing = "deny"` to let it fall back"#;
        let fault = Finding {
            key: Some(signature.key.clone()),
            ..Finding::new(Code::Missing, title, signature.span, help)
        };
        self.findings.add(&signature.document, Some(&locale.tag.to_string()), vec![fault]);
    }
}
