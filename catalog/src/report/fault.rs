//! A fault at a place in a file.

use std::borrow::Cow;
use std::ops::Range;

type Words = Cow<'static, str>;

#[derive(Debug)]
pub struct Fault {
    pub title: Words,
    /// The bytes of the file.
    pub span: Range<usize>,
    /// Where `span` is a string, the faulty bytes of its content. They are traced back through the
    /// string's escapes only if the fault is shown.
    pub within: Option<Range<usize>>,
    pub note: Option<Words>,
    pub help: Words,
    /// Further faults of the same text, too many to be shown.
    pub more: usize,
}

impl Fault {
    pub fn new(title: impl Into<Words>, span: Range<usize>, help: impl Into<Words>) -> Self {
        Self { title: title.into(), span, within: None, note: None, help: help.into(), more: 0 }
    }

    pub fn within(self, content: Range<usize>) -> Self {
        Self { within: Some(content), ..self }
    }

    pub fn note(self, note: impl Into<Words>) -> Self {
        Self { note: Some(note.into()), ..self }
    }
}
