//! What is wrong with one text.

use std::ops::Range;

use crate::model::Findings;

/// A syntax error, with its byte range in the text.
#[derive(Debug)]
pub struct Mistake {
    pub span: Range<usize>,
    pub summary: String,
    pub help: String,
}

/// The mistakes of one text. Past those that could be shown, they are only counted.
#[derive(Debug, Default)]
pub struct Mistakes {
    pub shown: Vec<Mistake>,
    pub more: usize,
}

impl Mistakes {
    pub(super) fn push(&mut self, describe: impl FnOnce() -> Mistake) {
        if self.shown.len() < Findings::SHOWN {
            self.shown.push(describe());
        } else {
            self.more += 1;
        }
    }
}
