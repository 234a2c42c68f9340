//! Takes one locale's entries from its container to the checks, and files what both find.

use std::sync::Arc;

use crate::check::{Checker, Progress};
use crate::containers::Receiver;
use crate::limits::{MAX_MESSAGES, too_many_messages};
use crate::lock::{Suspects, fingerprint, stale};
use crate::model::{Document, Finding, Findings, MessageEntry, SourceLocale, Trace, thin};

/// Where a locale's messages go.
pub enum Destination<'a> {
    Source(&'a mut SourceLocale),
    Translation(&'a SourceLocale, &'a mut Progress),
    /// The source can't be read.
    Nowhere,
}

pub struct Reception<'a> {
    checker: Checker<'a>,
    destination: Destination<'a>,
    suspects: &'a Suspects,
    findings: &'a mut Findings,
    tag: String,
    /// Whether `faults = "fallback"` drops the faults of its messages.
    skips_faults: bool,
    /// The current file, and what has been found in it.
    file: Option<(Arc<Document>, Vec<Finding>)>,
    is_full: bool,
}

impl<'a> Reception<'a> {
    pub fn new(
        checker: Checker<'a>,
        destination: Destination<'a>,
        suspects: &'a Suspects,
        findings: &'a mut Findings,
    ) -> Self {
        let skips_faults =
            checker.options.skips_faults() && !matches!(destination, Destination::Source(_));
        let tag = checker.tag.to_string();
        Self {
            checker,
            destination,
            suspects,
            findings,
            tag,
            skips_faults,
            file: None,
            is_full: false,
        }
    }

    /// Files what has been found in the current file.
    pub fn flush(&mut self) {
        if let Some((document, found)) = self.file.take() {
            self.findings.add(&document, Some(&self.tag), found);
        }
    }

    /// What the lock knows of `entry`, if there is one and this is a translation.
    fn trace(&self, entry: &MessageEntry) -> Option<Trace> {
        let Destination::Translation(source, progress) = &self.destination else { return None };
        let index = self.checker.options.is_locked.then(|| progress.find(source, &entry.key))??;
        let fingerprint = fingerprint(&entry.message);
        Some(Trace {
            index,
            fingerprint,
            stale_from: self.suspects.origin(index, &self.tag, fingerprint),
        })
    }

    fn keep(&mut self, document: &Arc<Document>, finding: Finding) {
        if !(self.skips_faults && finding.is_fault()) {
            self.file_findings(document, vec![finding]);
        }
    }
}

impl Receiver for Reception<'_> {
    fn entry(&mut self, entry: MessageEntry) -> Option<usize> {
        if !self.checker.options.has_key(&entry.key) {
            return None;
        }
        let (key, document, mut index) = (entry.key.clone(), entry.document.clone(), None);
        let trace = self.trace(&entry);
        match &mut self.destination {
            _ if self.is_full || !self.findings.spend(entry.message.weight(), &document.path) => {}
            Destination::Source(source) if source.signatures.len() == MAX_MESSAGES => {
                self.is_full = true;
                self.keep(&document, too_many_messages(entry.span));
            }
            Destination::Source(source) => index = self.checker.source_entry(entry, source),
            Destination::Translation(source, progress) => {
                progress.translation.traces.extend(trace.clone());
                match trace {
                    // It is not checked, since its placeholders may well be the old text's.
                    Some(Trace { index, stale_from: Some(was), .. }) => {
                        progress.translation.stale += 1;
                        progress.hide(Some(vec![index]));
                        let finding = stale(&source.signatures[index], &was, entry.span);
                        self.checker
                            .found
                            .push(finding.fault_if(self.checker.options.deny_missing));
                    }
                    _ => self.checker.translation_entry(entry, source, progress),
                }
            }
            Destination::Nowhere => self.checker.found = entry.findings,
        }
        for finding in std::mem::take(&mut self.checker.found) {
            self.keep(&document, Finding { key: Some(key.clone()), ..finding });
        }
        index
    }

    fn announce(&mut self, index: usize) {
        if let Destination::Translation(_, progress) = &mut self.destination {
            progress.next = index;
        }
    }

    fn would_keep(&mut self, entry: MessageEntry) -> bool {
        if self.trace(&entry).is_some_and(|it| it.stale_from.is_some()) {
            return false;
        }
        if let Destination::Translation(source, _) = self.destination
            && source.find(&entry.key).is_some()
        {
            self.checker.translation_entry(entry, source, &mut Progress::default());
        }
        !std::mem::take(&mut self.checker.found).iter().any(Finding::is_fault)
    }

    fn finding(&mut self, document: &Arc<Document>, finding: Finding) {
        // Any message may refer to a term.
        if finding
            .key
            .as_deref()
            .is_some_and(|key| !key.starts_with('-') && !self.checker.options.has_key(key))
        {
            return;
        }
        if let Destination::Translation(_, progress) = &mut self.destination {
            progress.translation.faulty += usize::from(finding.is_fault());
        }
        self.keep(document, finding);
    }

    fn file_findings(&mut self, document: &Arc<Document>, found: Vec<Finding>) {
        if self.file.as_ref().is_some_and(|(current, _)| !Arc::ptr_eq(current, document)) {
            self.flush();
        }
        let (_, all) = self.file.get_or_insert_with(|| (document.clone(), Vec::new()));
        all.extend(found);
        thin(all);
    }

    fn hide(&mut self, messages: Option<Vec<usize>>) {
        if let Destination::Translation(_, progress) = &mut self.destination {
            progress.hide(messages);
        }
    }

    fn own_total(&mut self, total: usize) {
        self.hide(None);
        if let Destination::Translation(_, progress) = &mut self.destination {
            progress.translation.own_total = Some(total);
        }
    }

    fn findings(&mut self) -> &mut Findings {
        self.flush();
        self.findings
    }

    fn is_full(&self) -> bool {
        self.is_full || self.findings.is_spent()
    }
}
