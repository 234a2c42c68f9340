//! What a container hands a locale's messages to.

use std::sync::Arc;

use crate::model::{Document, Finding, Findings, MessageEntry, SourceLocale};

/// What a locale is read for.
#[derive(Clone, Copy)]
pub enum Role<'a> {
    Source,
    Translation(&'a SourceLocale),
    /// The source can't be read, so only the faults of the files themselves can be found.
    Unchecked,
}

impl Role<'_> {
    pub fn is_source(self) -> bool {
        matches!(self, Self::Source)
    }
}

/// Takes the contents of one locale, file by file.
pub trait Receiver {
    /// Takes a message. If it is one of the source, and is kept, this gives its index.
    fn entry(&mut self, entry: MessageEntry) -> Option<usize>;

    /// Says which of the source's messages the next entry translates, which spares a search.
    fn announce(&mut self, index: usize);

    /// Whether the checks would pass this translation of one of the source's messages. Nothing is kept.
    fn would_keep(&mut self, entry: MessageEntry) -> bool;

    /// Takes a finding about texts that are no one message, such as a namespace or a Fluent term.
    fn finding(&mut self, document: &Arc<Document>, finding: Finding);

    /// Takes findings about a file as a whole, which `faults = "fallback"` does not excuse.
    fn file_findings(&mut self, document: &Arc<Document>, found: Vec<Finding>);

    /// Notes that a fault hides the translations of these messages, or with `None` of all. They are
    /// not reported as missing too.
    fn hide(&mut self, messages: Option<Vec<usize>>);

    /// Notes that the locale's files list what is to be translated: this many messages. Others are not
    /// missing.
    fn own_total(&mut self, total: usize);

    /// The findings of the whole catalog.
    fn findings(&mut self) -> &mut Findings;

    /// Whether a limit has been passed, after which nothing more should be read.
    fn is_full(&self) -> bool;
}
