//! The text of a string, a pattern or a quote-like operator such as `q(…)`. Perl finds the closing
//! delimiter before it parses what is inside.

use core::ops::Range;

use slashfmt_core::escape::Layer;
use slashfmt_core::guards::limits::{Chars, First, Limits, NO_SIGILS, NO_SUBSCRIPTS};
use slashfmt_core::guards::{PERL_QUOTED, PERL_WORD};

use crate::pattern::{PatternReader, PatternSyntax};
use crate::place::Place;

#[derive(Clone, Copy)]
pub(super) enum QuoteKind {
    Single,
    Double,
    Match,
    /// The two parts of `s`.
    Search,
    Replacement,
    /// The two parts of `tr`.
    From,
    To,
    /// A command or a glob, whose text is interpreted again, or the words of `qw`.
    Words,
}

/// How far the text is into something that Perl interpolates.
#[derive(Clone, Copy)]
enum Variable {
    None,
    Sigil,
    Name,
    /// Somewhere after a variable, where `->[` could still continue it.
    Past,
    /// After a bracket that may have opened code.
    Code,
}

#[derive(Clone, Copy)]
pub(super) struct Quoted {
    pub(super) kind: QuoteKind,
    pub(super) open: u8,
    pub(super) close: u8,
    depth: usize,
    is_escaped: bool,
    variable: Variable,
    pattern: PatternReader,
}

impl Quoted {
    pub(super) const fn new(kind: QuoteKind, open: u8) -> Self {
        let close = match open {
            b'(' => b')',
            b'[' | b'{' | b'<' => open + 2,
            _ => open,
        };
        let is_pattern = matches!(kind, QuoteKind::Match | QuoteKind::Search);
        let pattern = PatternReader::new(if is_pattern {
            PatternSyntax::Perl
        } else {
            PatternSyntax::PerlString
        });
        Self { kind, open, close, depth: 0, is_escaped: false, variable: Variable::None, pattern }
    }

    /// Returns whether `byte` ends the text.
    pub(super) const fn byte(&mut self, byte: u8, offset: usize) -> bool {
        let is_escaped = self.is_escaped;
        self.is_escaped = !is_escaped && byte == b'\\';
        if !is_escaped && byte == self.close {
            if self.depth == 0 {
                return true;
            }
            self.depth -= 1;
        } else if !is_escaped && byte == self.open {
            self.depth += 1;
        }
        self.variable = match (self.variable, byte) {
            (Variable::Code, _) => Variable::Code,
            _ if matches!(self.kind, QuoteKind::Single) => Variable::None,
            (_, b'$' | b'@') if !is_escaped => Variable::Sigil,
            (Variable::None, _) => Variable::None,
            (_, b'[' | b'{') if !is_escaped => Variable::Code,
            (Variable::Sigil | Variable::Name, b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_') => {
                Variable::Name
            }
            (Variable::Name | Variable::Past, b' ' | b',' | b'/' | b'=' | b'\\') => Variable::None,
            _ => Variable::Past,
        };
        self.pattern.byte(byte, offset);
        false
    }

    /// Judges a hole that Perl sees escaped for `inner`.
    pub(super) const fn hole(&mut self, inner: &[Layer], cause: Range<usize>) -> Place {
        self.is_escaped = false;
        let (mut rule, mut limits) = match (self.kind, self.variable) {
            (QuoteKind::From | QuoteKind::To | QuoteKind::Words, _)
            | (_, Variable::Sigil | Variable::Code) => (&PERL_WORD, Limits::WORD),
            (QuoteKind::Single, _) => (&PERL_QUOTED, Limits::of(Chars::Lines)),
            (QuoteKind::Match | QuoteKind::Search, _) => {
                (&PERL_QUOTED, Limits::of(Chars::Regex).with(NO_SIGILS))
            }
            (QuoteKind::Double | QuoteKind::Replacement, _) => {
                (&PERL_QUOTED, Limits::of(Chars::Lines).with(NO_SIGILS))
            }
        };
        limits.ends = [self.open, self.close];
        match self.variable {
            Variable::None => {}
            Variable::Name => {
                rule = &PERL_QUOTED;
                limits = Limits { first: First::Punctuation, ..limits.with(NO_SUBSCRIPTS) };
            }
            _ => limits = limits.with(NO_SUBSCRIPTS),
        }
        match self.pattern.hole(inner, limits) {
            Some(place) if !matches!(limits.chars, Chars::Word) => place,
            _ => Place::limited(limits, rule, inner, cause),
        }
    }
}
