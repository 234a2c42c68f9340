//! Reads one text in the catalog's syntax.

mod dotnet;
mod strict;

use std::ops::Range;

use slashfmt_runtime::__compiler::{Slot, SlotBuilder};

use crate::options::Syntax;

/// A text with its escapes resolved, in the form of the run time's `Compiled`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Template {
    pub text: String,
    pub slots: Vec<Slot>,
    /// Where each placeholder stood in what was read.
    spans: Vec<Range<usize>>,
    builder: SlotBuilder,
}

/// What a syntax refuses, at its place in the text.
#[derive(Debug)]
pub struct Mistake {
    pub span: Range<usize>,
    pub summary: String,
    pub help: String,
}

impl Template {
    /// Each placeholder's argument, counted from 0, and its place.
    pub fn placeholders(&self) -> impl Iterator<Item = (u16, &Range<usize>)> {
        self.slots.iter().map(|&(_, argument)| argument).zip(&self.spans)
    }

    /// The arguments that the text uses, sorted.
    pub fn arguments(&self) -> Vec<u16> {
        let mut arguments: Vec<u16> = self.slots.iter().map(|&(_, argument)| argument).collect();
        arguments.sort_unstable();
        arguments.dedup();
        arguments
    }

    fn push_placeholder(&mut self, argument: u16, span: Range<usize>) {
        self.slots.push(self.builder.slot(self.text.len(), argument));
        self.spans.push(span);
    }
}

impl Syntax {
    /// Reads `text`, as far as it makes sense.
    pub(crate) fn read(self, text: &str, mistakes: &mut Mistakes) -> Template {
        match self {
            Self::Strict => strict::read(text, mistakes),
            Self::Dotnet => dotnet::read(text, mistakes),
        }
    }

    /// The placeholder for an argument that is counted from 0, quoted for a message.
    pub(crate) fn spell(self, argument: u16) -> String {
        format!("`{{{}}}`", u32::from(argument) + u32::from(self == Self::Strict))
    }
}

/// The mistakes of one text. Past those that could be shown, they are only counted.
#[derive(Debug, Default)]
pub struct Mistakes {
    pub shown: Vec<Mistake>,
    pub more: usize,
}

impl Mistakes {
    fn push(&mut self, describe: impl FnOnce() -> Mistake) {
        if self.shown.len() < crate::report::MAX_SHOWN {
            self.shown.push(describe());
        } else {
            self.more += 1;
        }
    }
}
