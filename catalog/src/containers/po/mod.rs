//! Reads gettext's `.po` files.
//!
//! `entries` parses a file, with its `strings`. Its `header` names the charset, and has the
//! `expression` that chooses a plural's form. `message` reads an entry's texts.
//!
//! The source needs no file: its messages are the msgids of all files. A `.pot` is not read, since
//! it is often older than they are.

mod entries;
mod expression;
mod header;
mod message;
mod strings;

use std::collections::HashSet;
use std::sync::Arc;

pub use entries::{PoEntry, PoText, parse as po_entries};
pub use header::charset;
pub use message::{COUNT, PoReader, gettext_key};
pub use strings::locate;

use super::receiver::{Receiver, Role};
use crate::model::{Code, Document, Finding, Formula, MessageEntry, SourceLocale};
use crate::options::{Options, Syntax};
use crate::words::label;

/// One file, with each entry's key.
pub struct PoFile {
    document: Arc<Document>,
    entries: Vec<(Arc<str>, PoEntry)>,
    formula: Result<Arc<Formula>, Finding>,
}

/// The files of each locale. One is `None` if it can't be parsed.
pub struct PoFiles(pub Vec<Vec<Option<PoFile>>>);

impl PoFile {
    pub fn parse(document: &Arc<Document>) -> Result<Self, Finding> {
        let mut entries = entries::parse(&document.text)?;
        let is_header = |entry: &PoEntry| entry.id.value.is_empty() && entry.context.is_none();
        let header = entries.iter().find(|entry| is_header(entry));
        let formula = header.map_or(Ok(None), |header| header::formula(&header.texts[0]));
        let formula = formula.map(|formula| Arc::new(formula.unwrap_or_else(Formula::english)));
        entries.retain(|entry| !is_header(entry));
        let keyed = |entry: PoEntry| {
            let [context, plural] =
                [&entry.context, &entry.plural].map(|it| it.as_ref().map(|it| &*it.value));
            (gettext_key(context, &entry.id.value, plural).into(), entry)
        };
        Ok(Self {
            document: document.clone(),
            entries: entries.into_iter().map(keyed).collect(),
            formula,
        })
    }

    /// Hands over the translations, and tells how many messages the file asks for.
    fn translate(self, options: &Options, source: &SourceLocale, out: &mut dyn Receiver) -> usize {
        let (document, mut total) = (&self.document, 0);
        // A faulty rule is reported once, and only if a plural needs it.
        let mut fault = self.formula.as_ref().err().cloned();
        let (has_rule, formula) =
            (fault.is_none(), self.formula.unwrap_or_else(|_| Arc::new(Formula::english())));
        for (key, entry) in self.entries.into_iter().filter(|(key, _)| options.has_key(key)) {
            let is_translated =
                !entry.is_fuzzy && entry.texts.iter().any(|it| !it.value.is_empty());
            let mut report = |code: Code, summary: &str, help: &'static str| {
                let title = format!("`{}` {summary}", label(&key));
                let finding = Finding::new(code, title, entry.id.span.clone(), help);
                let is_fault = code == Code::Missing || options.deny_unknown;
                out.finding(
                    document,
                    Finding { key: Some(key.clone()), ..finding.fault_if(is_fault) },
                );
            };
            total += 1;
            match source.find(&key) {
                _ if !is_translated && !options.deny_missing => {}
                _ if entry.is_fuzzy => report(
                    Code::Missing,
                    "is marked as fuzzy",
                    "check it, and remove the flag `fuzzy`",
                ),
                _ if !is_translated => {
                    report(Code::Missing, "is not translated", "write its `msgstr`")
                }
                None => report(
                    Code::UnknownKey,
                    "is in none of the compiled files",
                    "build the program with a file that has it",
                ),
                _ if entry.plural.is_some() && !has_rule => {
                    fault.take().into_iter().for_each(|it| out.finding(document, it))
                }
                Some(index) => {
                    let mut reader = PoReader { options, key: &key, found: Vec::new() };
                    let message = reader.translation(&entry, &source.signatures[index], &formula);
                    let (findings, document) = (reader.found, document.clone());
                    out.entry(MessageEntry {
                        key,
                        document,
                        span: entry.id.span.into(),
                        message,
                        findings,
                    });
                }
            }
        }
        total
    }
}

impl PoFiles {
    pub fn read(
        &mut self,
        options: &Options,
        index: usize,
        role: Role<'_>,
        out: &mut dyn Receiver,
    ) -> bool {
        let options = &Options { syntax: Syntax::Gettext, ..options.clone() };
        let Role::Translation(source) = role else {
            if role.is_source() {
                self.source(options, out);
            }
            return true;
        };
        let files = std::mem::take(&mut self.0[index]);
        let is_whole = files.iter().all(Option::is_some);
        let total =
            files.into_iter().flatten().map(|file| file.translate(options, source, out)).sum();
        out.own_total(total);
        is_whole
    }

    fn source(&self, options: &Options, out: &mut dyn Receiver) {
        let mut seen = HashSet::new();
        for PoFile { document, entries, .. } in self.0.iter().flatten().flatten() {
            for (key, entry) in entries.iter().filter(|(key, _)| seen.insert(key)) {
                let mut reader = PoReader { options, key, found: Vec::new() };
                let message = reader.source(&entry.id, entry.plural.as_ref());
                // A msgid is not the translator's to mend, and only a call that uses it fails.
                let findings = reader.found.into_iter().map(|it| it.fault_if(false)).collect();
                let (key, document, span) =
                    (key.clone(), document.clone(), entry.id.span.clone().into());
                out.entry(MessageEntry { key, document, span, message, findings });
            }
        }
    }
}
