//! The cursor that the three parsers share, and what they note beside the tree.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::escape::Reason;

use crate::commands::reasons;
use crate::commands::tree::{Expansion, Name, Part, Quote, Word};
use crate::text::{HOLE, Text, Unit, run_len};

/// How deep blocks, substitutions, wrappers and inner scripts may nest, all together.
pub(in crate::commands) const MAX_NESTING: usize = 64;

/// The error is the span in the template's text at which the parser gave up.
pub(in crate::commands) type Parsed<T> = Result<T, Range<usize>>;

/// What the parsers find beside the tree, in all the scripts of one template.
#[derive(Default)]
pub(in crate::commands) struct Notes {
    /// The placeholders where quotes would not work: each slot, the reason, and its cause.
    pub(in crate::commands) obstacles: Vec<(usize, &'static Reason, Range<usize>)>,
    /// The text of each here-document.
    pub(in crate::commands) documents: Vec<Word>,
    /// The arrays that `declare -A` has made so far, whose subscripts are text.
    pub(in crate::commands) tables: BTreeSet<Name>,
    /// The names of the functions that are defined anywhere.
    pub(in crate::commands) functions: BTreeSet<Name>,
}

/// A here-document whose text starts on the next line.
pub(super) struct PendingDocument {
    pub(super) index: usize,
    pub(super) delimiter: Vec<u8>,
    pub(super) is_quoted: bool,
    pub(super) strips_tabs: bool,
    pub(super) operator: Range<usize>,
}

pub(super) struct Parser<'a> {
    text: &'a Text,
    pub(super) units: &'a [Unit],
    /// The index of the next unit.
    pub(super) at: usize,
    pub(super) nesting: usize,
    pub(super) notes: &'a mut Notes,
    pub(super) pending: Vec<PendingDocument>,
    /// The index of fish's last comment that has a quote, a parenthesis or a backslash.
    pub(super) last_odd_comment: Option<usize>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(
        text: &'a Text,
        units: &'a [Unit],
        nesting: usize,
        notes: &'a mut Notes,
    ) -> Self {
        Self { text, units, at: 0, nesting, notes, pending: Vec::new(), last_odd_comment: None }
    }

    pub(super) fn bytes(&self, range: Range<usize>) -> &'a [u8] {
        &self.text.bytes[range]
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text.bytes[self.at..]
    }

    pub(super) fn peek(&self) -> Option<u8> {
        self.text.bytes.get(self.at).copied()
    }

    pub(super) fn eat(&mut self, expected: &str) -> bool {
        let is_next = self.rest().starts_with(expected.as_bytes());
        self.at += if is_next { expected.len() } else { 0 };
        is_next
    }

    pub(super) fn expect(&mut self, expected: &str) -> Parsed<()> {
        if self.eat(expected) { Ok(()) } else { self.give_up() }
    }

    pub(super) fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'a [u8] {
        let taken = &self.rest()[..run_len(self.rest(), test)];
        self.at += taken.len();
        taken
    }

    /// The span in the template's text of the units from `start` up to here.
    pub(super) fn span(&self, start: usize) -> Range<usize> {
        self.text.cause(start..self.at)
    }

    pub(super) fn give_up<T>(&self) -> Parsed<T> {
        Err(self.text.cause(self.at..self.at + 1))
    }

    /// The error for a construct that opens at `start`, and is not closed.
    pub(super) fn unclosed<T>(&self, start: usize) -> Parsed<T> {
        Err(self.text.cause(start..start + 1))
    }

    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting >= MAX_NESTING {
            return self.give_up();
        }
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }

    /// Takes the next unit as it is. `quote` is the index of the opening mark, if it is in quotes.
    pub(super) fn part(&mut self, quote: Option<usize>) -> Part {
        self.at += 1;
        match self.units[self.at - 1] {
            Unit::Byte(byte, offset) => Part::Byte { byte, offset, is_quoted: quote.is_some() },
            Unit::Unknown => Part::Unknown { is_quoted: quote.is_some() },
            Unit::Hole(slot) => {
                let quote = quote.map(|at| Quote {
                    mark: self.text.bytes[at],
                    offset: self.text.cause(at..at + 1).start,
                });
                Part::Hole { slot, quote }
            }
        }
    }

    /// Takes the next `len` units as a word, such as an operator.
    pub(super) fn token(&mut self, len: usize) -> Word {
        (0..len).map(|_| self.part(None)).collect()
    }

    /// Takes the escape character that is next, and the unit that it quotes.
    pub(super) fn escaped(&mut self, word: &mut Word) {
        self.at += 1;
        match self.peek() {
            Some(HOLE) => self.obstruct_next(&reasons::AFTER_BACKSLASH),
            Some(b'\n') => self.at += 1,
            Some(_) => word.push(self.part(Some(self.at - 1))),
            None => {}
        }
    }

    pub(super) fn expansion(&self, kind: Expansion, start: usize, is_quoted: bool) -> Part {
        Part::Expansion { kind: Box::new(kind), is_quoted, span: self.span(start) }
    }

    /// Refuses the placeholders from `start` up to here. Their cause is the first `len` units.
    pub(super) fn obstruct(&mut self, start: usize, len: usize, reason: &'static Reason) {
        let cause = self.text.cause(start..start + len);
        let holes = self.text.holes(start..self.at);
        self.notes.obstacles.extend(holes.map(|(_, slot)| (slot, reason, cause.clone())));
    }

    /// Refuses the next unit if it is a placeholder, because of the byte before it.
    pub(super) fn obstruct_next(&mut self, reason: &'static Reason) {
        if let Some(slot) = self.text.slot(self.at) {
            self.notes.obstacles.push((slot, reason, self.span(self.at - 1)));
        }
    }

    /// Skips blanks, a comment, and line feeds that have a backslash before them.
    pub(super) fn blanks(&mut self) {
        loop {
            match self.rest() {
                [b' ' | b'\t', ..] => self.at += 1,
                [b'\\', b'\n', ..] => self.at += 2,
                [b'#', ..] => {
                    let start = self.at;
                    self.take_while(|byte| byte != b'\n');
                    self.obstruct(start, 1, &reasons::COMMENT);
                }
                _ => return,
            }
        }
    }

    /// Refuses placeholders that an unquoted `~`, `=` or `[` of their word would act on.
    pub(super) fn check_word(&mut self, word: &[Part]) {
        let (mut prefix, mut set, mut in_set) = (None, None, Vec::new());
        for (index, part) in word.iter().enumerate() {
            match *part {
                // zsh expands `~'name'` and `='name'`.
                Part::Byte { byte: b'~' | b'=', offset, is_quoted: false } if index == 0 => {
                    prefix = Some(offset);
                }
                Part::Byte { byte: b'/', .. } => prefix = None,
                Part::Byte { byte: b'[', offset, is_quoted: false } => set = set.or(Some(offset)),
                Part::Byte { byte: b']', is_quoted: false, .. } => {
                    self.notes.obstacles.append(&mut in_set);
                    set = None;
                }
                Part::Hole { slot, .. } => {
                    in_set.extend(set.map(|at| (slot, &reasons::BRACKETS, at..at + 1)));
                    let tilde = prefix.map(|at| (slot, &reasons::AFTER_TILDE, at..at + 1));
                    self.notes.obstacles.extend(tilde);
                }
                _ => {}
            }
        }
    }
}
