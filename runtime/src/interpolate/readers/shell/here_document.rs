//! Finds the line that ends a here-document.

use super::usage::WordUsage;
use super::variables::{EMPTY, VariableKey, extend};

#[derive(Clone, Copy)]
pub(super) struct ShellHereDocument {
    pub(super) delimiter: VariableKey,
    pub(super) strips_tabs: bool,
    pub(super) expands: bool,
    /// The usage of its text.
    pub(super) usage: WordUsage,
    /// The depth of its command.
    pub(super) depth: usize,
    pub(super) opening: [usize; 2],
}

/// What a byte of the text does.
pub(super) enum HereDocumentStep {
    GoesOn,
    Ends,
    /// It ends a delimiter that is split by `\` and newline, which only some shells join.
    Doubtful,
}

#[derive(Clone, Copy)]
pub(super) struct HereDocuments {
    /// Those whose text has not started, in their order.
    waiting: [Option<ShellHereDocument>; 4],
    pub(super) open: Option<ShellHereDocument>,
    line: VariableKey,
    is_escaped: bool,
    is_joined: bool,
}

impl HereDocuments {
    pub(super) const NONE: Self =
        Self { waiting: [None; 4], open: None, line: EMPTY, is_escaped: false, is_joined: false };

    /// Returns whether it can be followed.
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

    /// Its text is piped to a command that may run it.
    pub(super) const fn pipe_to(&mut self, usage: WordUsage) {
        if let Some(document) = &mut self.waiting[0] {
            document.usage = document.usage.and(usage);
        }
    }

    /// Starts the text of the next one, at the start of a line.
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

    /// A placeholder keeps the line from being the delimiter.
    pub(super) const fn hole(&mut self) {
        self.line = extend(self.line, 0);
    }
}
