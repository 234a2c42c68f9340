//! Renames a key, and the references to it, in one file of texts.

use std::ops::Range;
use std::sync::Arc;

use slashfmt_catalog::model::Document;
use slashfmt_catalog::{FileFormat, Syntax, fluent_names, i18next_prefix, quoted};

use super::Renaming;
use super::stubs::Stubs;
use crate::edit::{Change, Draft, items, spelled};
use crate::error::Error;

impl Renaming<'_> {
    pub(super) fn file(
        &self,
        mut draft: Draft,
        name: &str,
        format: FileFormat,
    ) -> Result<Change, Error> {
        let prefix =
            if self.syntax == Syntax::I18next { i18next_prefix(name) } else { String::new() };
        let mut edits = self.edits(&draft.document, &prefix, format)?;
        if let Some(stubs) = Stubs::of(&draft.document, format) {
            let inside = self.edits(&stubs.document, &prefix, format)?.into_iter();
            edits.extend(inside.filter_map(|(span, new)| Some((stubs.in_file(span)?, new))));
        }
        edits.into_iter().for_each(|(span, new)| draft.replace(span, new));
        Ok(draft.finish())
    }

    /// Each span that must change, with its new text. The file's keys start with `prefix`.
    fn edits(
        &self,
        document: &Arc<Document>,
        prefix: &str,
        format: FileFormat,
    ) -> Result<Vec<(Range<usize>, String)>, Error> {
        let mut edits = self.references(document, prefix, format);
        for item in items(document, format) {
            let (key, own) = (format!("{prefix}{}", item.key()), &item.path[item.path.len() - 1]);
            let parent = &key[..key.len() - own.len()];
            // If the table around it is renamed, it moves along.
            let Some(new) = self
                .renamed(&key)
                .filter(|_| self.renamed(parent.strip_suffix('.').unwrap_or("")).is_none())
            else {
                continue;
            };
            let is_name = |part: &&str| format != FileFormat::Fluent || !part.contains('.');
            let Some(part) = new.strip_prefix(parent).filter(is_name) else {
                let summary = format!(
                    "{} would have to move the entry to another table or file",
                    quoted(&document.path)
                );
                return Err(Error::new(
                    &summary,
                    &format!(
                        "nothing was changed; choose a key that starts with {}, or move it by hand",
                        quoted(parent)
                    ),
                ));
            };
            edits
                .push((item.span.clone(), spelled(part, format, (&document.text[item.span], own))));
        }
        Ok(edits)
    }

    /// The references in a file that must change, each with its new text.
    fn references(
        &self,
        document: &Arc<Document>,
        prefix: &str,
        format: FileFormat,
    ) -> Vec<(Range<usize>, String)> {
        let text = &*document.text;
        if format == FileFormat::Fluent {
            let spans = fluent_names(document).1.into_iter();
            return spans
                .filter_map(|span| Some((span.clone(), self.renamed(&text[span])?)))
                .collect();
        }
        let reference = |(at, sign): (usize, &str)| {
            let rest = text[at + sign.len()..].trim_start_matches(' ');
            let (start, key) =
                (text.len() - rest.len(), rest[..rest.find([')', ',', '\n'])?].trim_end());
            let new = match key.strip_prefix("translation:") {
                Some(key) => format!("translation:{}", self.renamed(key)?),
                None if key.contains(':') || self.keys.contains(key) => self.renamed(key)?,
                None => self.renamed(&format!("{prefix}{key}"))?.strip_prefix(prefix)?.to_owned(),
            };
            Some((start..start + key.len(), new))
        };
        text.match_indices("$t(")
            .filter(|_| self.syntax == Syntax::I18next)
            .filter_map(reference)
            .collect()
    }
}
