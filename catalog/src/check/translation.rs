//! Checks a translated message against the source's.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::checker::Checker;
use crate::model::{
    Code, Finding, MessageEntry, MessagePart, MessageTree, Signature, SourceLocale, Span,
    Translation,
};
use crate::options::Syntax;
use crate::words::quoted;

/// The translation of one locale, as far as its files have been read.
#[derive(Default)]
pub struct Progress {
    pub translation: Translation,
    /// The messages that have a fault, and so are not reported as missing too.
    spoilt: Vec<usize>,
    /// The messages seen so far, for finding duplicates across a locale's files. Each value has
    /// a bit for each of 64 messages.
    seen: BTreeMap<usize, u64>,
    /// Whether a fault hides all the keys, so that no message is reported as missing.
    is_all_spoilt: bool,
    /// The index that the next message most likely has. Most files have the source's order.
    pub next: usize,
}

impl Progress {
    /// Notes that a fault hides these messages, or with `None` all.
    pub fn hide(&mut self, messages: Option<Vec<usize>>) {
        self.is_all_spoilt |= messages.is_none();
        self.spoilt.extend(messages.unwrap_or_default());
    }

    /// Notes the message with this `index`, and tells whether it is new.
    fn see(&mut self, index: usize) -> bool {
        let (bits, bit) = (self.seen.entry(index / 64).or_default(), 1 << (index % 64));
        std::mem::replace(bits, *bits | bit) & bit == 0
    }

    /// The index of the source's message `key`.
    pub fn find(&self, source: &SourceLocale, key: &Arc<str>) -> Option<usize> {
        let is_next = source
            .signatures
            .get(self.next)
            .is_some_and(|it| Arc::ptr_eq(&it.key, key) || it.key == *key);
        if is_next { Some(self.next) } else { source.find(key) }
    }

    /// The translation, and the missing messages: those with neither a text nor a fault.
    pub fn finish(
        mut self,
        source: &SourceLocale,
    ) -> (Translation, impl Iterator<Item = &Signature>) {
        // A message is large, so this sorts the indices and then moves each message once.
        self.translation.messages.sort_by_cached_key(|(index, _)| *index);
        self.translation.messages.shrink_to_fit();
        let mut handled = self.spoilt;
        handled.extend(self.translation.messages.iter().map(|(index, _)| index));
        handled.sort();
        let absent = source
            .signatures
            .iter()
            .take(if self.is_all_spoilt { 0 } else { usize::MAX })
            .enumerate()
            .filter(move |(index, _)| handled.binary_search(index).is_err());
        (self.translation, absent.map(|(_, signature)| signature))
    }

    /// How many messages are missing. It does not go through the source, which would take quadratic
    /// time with many empty locales.
    pub fn count_missing(&self, source: &SourceLocale) -> usize {
        let translated = self.translation.messages.iter().map(|(index, _)| index);
        let handled: HashSet<&usize> = translated
            .chain(&self.spoilt)
            .filter(|&&index| source.signatures[index].has_text())
            .collect();
        if self.is_all_spoilt { 0 } else { source.with_text - handled.len() }
    }
}

impl Checker<'_> {
    /// Adds a message to `out`, unless it has a fault.
    pub fn translation_entry(
        &mut self,
        entry: MessageEntry,
        source: &SourceLocale,
        out: &mut Progress,
    ) {
        let MessageEntry { key, span, mut message, findings, .. } = entry;
        self.found = findings;
        let index = out.find(source, &key);
        match index {
            Some(index) => {
                out.next = index + 1;
                // A function that is not supported is reported in the source, and not in each copy.
                let is_valid = source.signatures[index].is_valid;
                self.found.retain(|finding| is_valid || finding.code != Code::Function);
                let is_first = out.see(index);
                self.check_translation(&mut message, span, &source.signatures[index], is_first);
            }
            None if self.has_fault() || out.is_all_spoilt => {}
            None => self.unknown(&key, span),
        }
        if self.has_fault() {
            out.translation.faulty += 1;
            out.spoilt.extend(index);
        } else {
            out.translation.messages.extend(index.map(|index| (index, message)));
        }
    }

    /// Reports a key that the source lacks. The suggestion is added later, and only if the finding
    /// is kept.
    fn unknown(&mut self, key: &str, span: Span) {
        let is_fault = self.options.deny_unknown;
        if is_fault || self.options.keeps_all() {
            let title = format!("the source has no key {}", quoted(key));
            let help = "remove it, or add it to the source";
            let finding = Finding::new(Code::UnknownKey, title, span, help);
            self.found.push(finding.fault_if(is_fault));
        }
    }

    /// Checks `message`, whose key is at `span`.
    fn check_translation(
        &mut self,
        message: &mut MessageTree,
        span: Span,
        signature: &Signature,
        is_first: bool,
    ) {
        let before = self.found.len();
        message.walk_mut(&mut |part| {
            if let MessagePart::Selector(selector) = part {
                let parameter = signature.parameter(&selector.argument.name);
                selector.takes_text &= !parameter.is_some_and(|parameter| parameter.is_counted);
            }
        });
        if !is_first {
            let title = format!("duplicate key `{}`", signature.label());
            let help = match (self.dialect.syntax(), &self.options.domain) {
                (Syntax::Gettext, None) => format!(
                    "if the locale has files for several programs, read one with {}; else remove one of the two",
                    self.options.spell("domain", "name")
                ),
                _ => "remove one of the two; the other may be in another file".to_owned(),
            };
            self.found.push(Finding::new(Code::DuplicateKey, title, span, help));
        } else if !message.is_broken {
            self.check_kept_plurals(message, signature, span);
            self.check_arm_names(message, signature);
            self.check_precisions(message, signature);
        }
        if self.found[before..].iter().any(Finding::is_fault) {
            return;
        }
        self.check_plurals(&|| signature.label(), message);
        if signature.is_valid {
            self.compare(message, signature);
            if !message.is_broken {
                self.compare_tags(message, signature);
            }
            if signature.is_html {
                self.check_html(&signature.label(), message, Some(signature));
            }
        }
    }
}
