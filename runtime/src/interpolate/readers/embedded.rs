//! A script or pattern for another program, inside one word of a shell command.

use core::ops::Range;

use super::awk::Awk;
use super::pattern::{Pattern, Syntax};
use super::perl::Perl;
use super::sed::Sed;
use crate::escape::Layer;
use crate::interpolate::guard::rule;
use crate::interpolate::place::Place;

rule!(SCRIPT_PLAIN {
    joins: false,
    problem: "in code whose quoting is not known, where only letters, digits and `_` are data",
    help: "pass the value to the program as an argument of its own, after `--`",
    check: |candidate| {
        let other = candidate.value.bytes().position(|b| !b.is_ascii_alphanumeric() && b != b'_');
        other.map_or(Ok(()), Err)
    },
});

/// The program that reads the word.
#[derive(Clone, Copy, Debug)]
pub(super) enum Program {
    Sed,
    Perl,
    Awk,
    Other,
}

/// The syntaxes that a word for an unknown program is read in.
const SYNTAXES: [Syntax; 6] =
    [Syntax::Posix, Syntax::Sed, Syntax::Replacement, Syntax::Perl, Syntax::Glob, Syntax::Like];

#[derive(Clone, Copy)]
enum Reader {
    Sed(Sed),
    Perl(Perl),
    Awk(Awk),
    /// Only a hole's layer shows what the word is, so it is read in every way.
    Other(Sed, [Pattern; SYNTAXES.len()]),
}

/// Reads one word, as the shell hands it to a program.
#[derive(Clone, Copy)]
pub(super) struct Embedded {
    reader: Reader,
    holes: usize,
    /// The last hole's verdict in case more of the same statement follows, if it started one.
    pending: Option<Place>,
    /// The first hole of which that came true, and that verdict.
    partial: Option<(usize, Place)>,
}

impl Embedded {
    pub(super) const fn new(program: Program) -> Self {
        let reader = match program {
            Program::Sed => Reader::Sed(Sed::START),
            Program::Perl => Reader::Perl(Perl::START),
            Program::Awk => Reader::Awk(Awk::START),
            Program::Other => {
                let (mut patterns, mut at) = ([Pattern::new(Syntax::Posix); SYNTAXES.len()], 0);
                while at < patterns.len() {
                    patterns[at] = Pattern::new(SYNTAXES[at]);
                    at += 1;
                }
                Reader::Other(Sed::START, patterns)
            }
        };
        Self { reader, holes: 0, pending: None, partial: None }
    }

    /// One byte of the word, after the shell has removed its quotes.
    pub(super) const fn byte(&mut self, byte: u8, offset: usize) {
        match (&self.pending, byte) {
            (None, _) => {}
            (_, b';' | b'\n') => self.pending = None,
            _ => self.continue_statement(),
        }
        match &mut self.reader {
            Reader::Sed(sed) => sed.byte(byte, offset),
            Reader::Perl(perl) => perl.byte(byte, offset),
            Reader::Awk(awk) => awk.byte(byte, offset),
            Reader::Other(sed, patterns) => {
                sed.byte(byte, offset);
                let mut patterns: &mut [Pattern] = patterns;
                while let [pattern, rest @ ..] = patterns {
                    pattern.byte(byte, offset);
                    patterns = rest;
                }
            }
        }
    }

    /// An expansion such as `$x`, whose text is not known.
    pub(super) const fn unknown(&mut self) {
        self.continue_statement();
        match &mut self.reader {
            Reader::Sed(sed) => sed.unknown(),
            Reader::Perl(perl) => perl.unknown(),
            Reader::Awk(awk) => awk.unknown(),
            Reader::Other(sed, patterns) => {
                sed.unknown();
                pattern_hole(patterns, &[]);
            }
        }
    }

    /// Judges a placeholder. `inner` are the layers left after the shell's. It never refuses.
    ///
    /// The rest of the word may change the verdict, so pass it to [`amend`](Self::amend) at the end.
    pub(super) const fn hole(&mut self, inner: &[Layer]) -> Place {
        self.continue_statement();
        self.holes += 1;
        let (is_at_statement, place) = match &mut self.reader {
            Reader::Sed(sed) => (sed.is_at_statement(), sed.hole(inner)),
            Reader::Perl(perl) => (perl.is_at_statement(), perl.hole(inner)),
            Reader::Awk(awk) => (awk.is_at_start(), awk.hole(inner)),
            Reader::Other(sed, patterns) => {
                let (in_script, in_pattern) = (sed.hole(inner), pattern_hole(patterns, inner));
                let is_for_sed = matches!(inner, [Layer::SedPattern | Layer::SedReplacement]);
                return if is_for_sed && sed.is_script() { in_script } else { in_pattern };
            }
        };
        if is_at_statement && inner.is_empty() && self.partial.is_none() {
            // A whole statement is how calls nest.
            self.pending = Some(place);
            return Place::SAFE;
        }
        place
    }

    /// At the word's end, the final verdict on its hole number `nth`, counted from zero, to which
    /// [`hole`](Self::hole) gave `place`. In `sed -n {1}p` the value turns out to be only a part
    /// of the script, and in `s/a/{1}/e` it turns out to be run.
    pub(super) const fn amend(&self, nth: usize, place: Place) -> Place {
        let place = match self.partial {
            Some((hole, partial)) if hole == nth => partial,
            _ => place,
        };
        match &self.reader {
            Reader::Sed(sed) => sed.amend(nth, place),
            Reader::Other(sed, _) if sed.is_script() => sed.amend(nth, place),
            Reader::Perl(perl) => perl.amend(nth, place),
            Reader::Awk(_) | Reader::Other(..) => place,
        }
    }

    const fn continue_statement(&mut self) {
        if let Some(place) = self.pending.take() {
            self.partial = Some((self.holes - 1, place));
        }
    }
}

/// Moves every pattern over a hole, and returns the verdict of the one that `inner` is for.
const fn pattern_hole(patterns: &mut [Pattern; SYNTAXES.len()], inner: &[Layer]) -> Place {
    let syntax = if let [layer] = inner { Syntax::of(*layer) } else { None };
    let (mut verdict, mut at) = (Place::SAFE, 0);
    while at < patterns.len() {
        let place = patterns[at].own_hole(inner);
        if matches!(syntax, Some(syntax) if syntax as u8 == SYNTAXES[at] as u8) {
            verdict = place;
        }
        at += 1;
    }
    verdict
}

/// A guard for plain characters only.
pub(super) const fn plain(cause: Range<usize>) -> Place {
    Place::guarded(&SCRIPT_PLAIN, 0, cause)
}
