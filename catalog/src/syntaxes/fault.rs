//! What is wrong with one text.

use std::ops::Range;

use crate::model::Findings;

/// A syntax error, with its byte range in the text.
#[derive(Debug)]
pub struct TextFault {
    pub span: Range<usize>,
    pub summary: String,
    pub help: String,
}

/// The faults of one text. Past those that could be shown, they are only counted.
#[derive(Debug, Default)]
pub struct TextFaults {
    pub shown: Vec<TextFault>,
    pub more: usize,
}

impl TextFaults {
    pub(super) fn push(&mut self, describe: impl FnOnce() -> TextFault) {
        if self.shown.len() < Findings::SHOWN {
            self.shown.push(describe());
        } else {
            self.more += 1;
        }
    }
}
