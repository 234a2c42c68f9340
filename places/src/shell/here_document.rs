//! Finds the line that ends a here-document.

use super::usage::WordUsage;
use super::variables::{EMPTY, VariableKey, extend};

#[derive(Clone, Copy)]
pub(super) struct ShellHereDocument {
    pub(super) delimiter: VariableKey,
    pub(super) strips_tabs: bool,
    pub(super) expands: bool,
    /// The usage of the document's text.
    pub(super) usage: WordUsage,
    /// How deeply the command that has this document is nested.
    pub(super) depth: usize,
    pub(super) opening: [usize; 2],
}

/// What one byte of a here-document's text leads to.
pub(super) enum HereDocumentStep {
    GoesOn,
    Ends,
    /// The byte ends a delimiter that is split by `\` and a newline. Only some shells join such
    /// lines, so it is not certain that the document ends.
    Doubtful,
}

#[derive(Clone, Copy)]
pub(super) struct HereDocuments {
    /// The documents whose `<<` has been read but whose text has not started, in order.
    waiting: [Option<ShellHereDocument>; 4],
    pub(super) open: Option<ShellHereDocument>,
    line: VariableKey,
    is_escaped: bool,
    is_joined: bool,
}

impl HereDocuments {
    pub(super) const NONE: Self =
        Self { waiting: [None; 4], open: None, line: EMPTY, is_escaped: false, is_joined: false };

    /// Queues `document`. Returns `false` if the queue is full or another document is open, in
    /// which case the reader gives up.
    pub(super) const fn add(&mut self, document: ShellHereDocument) -> bool {
        let mut index = 0;
        while index < self.waiting.len() && self.open.is_none() {
            if self.waiting[index].is_none() {
                self.waiting[index] = Some(document);
                return true;
            }
            index += 1;
        }
        false
    }

    /// Notes that the next document is piped to a command that may run it, as in `cat <<E | sh`.
    pub(super) const fn pipe_to(&mut self, usage: WordUsage) {
        if let Some(document) = &mut self.waiting[0] {
            document.usage = document.usage.and(usage);
        }
    }

    /// Starts the text of the next document. Call it at the start of a line.
    pub(super) const fn open_next(&mut self) -> Option<ShellHereDocument> {
        let [next, a, b, c] = self.waiting;
        if next.is_some() && self.open.is_none() {
            *self = Self { waiting: [a, b, c, None], open: next, ..Self::NONE };
            return next;
        }
        None
    }

    pub(super) const fn byte(
        &mut self,
        document: &ShellHereDocument,
        byte: u8,
    ) -> HereDocumentStep {
        let was_escaped = self.is_escaped;
        self.is_escaped = byte == b'\\' && document.expands && !was_escaped;
        match byte {
            b'\n' if was_escaped => self.is_joined = true,
            b'\n' if self.line == document.delimiter => {
                self.open = None;
                return if self.is_joined {
                    HereDocumentStep::Doubtful
                } else {
                    HereDocumentStep::Ends
                };
            }
            b'\n' => (self.line, self.is_joined) = (EMPTY, false),
            b'\t' if document.strips_tabs && self.line == EMPTY => {}
            _ if self.is_escaped => {}
            _ if was_escaped => self.line = extend(extend(self.line, b'\\'), byte),
            _ => self.line = extend(self.line, byte),
        }
        HereDocumentStep::GoesOn
    }

    /// Handles a placeholder. A line that has one is never taken for the delimiter.
    pub(super) const fn hole(&mut self) {
        self.line = extend(self.line, 0);
    }
}
