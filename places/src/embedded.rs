//! A script or pattern for another program, inside one word of a shell command.

use core::ops::Range;

use slashfmt_core::escape::Layer;
use slashfmt_core::guards::{Program, SCRIPT_PLAIN};

use super::awk::Awk;
use super::pattern::{PatternReader, PatternSyntax};
use super::perl::Perl;
use super::sed::Sed;
use crate::place::Place;

/// The pattern syntaxes in which a word for an unknown program is read, all at once.
const SYNTAXES: [PatternSyntax; 6] = [
    PatternSyntax::Posix,
    PatternSyntax::Sed,
    PatternSyntax::Replacement,
    PatternSyntax::Perl,
    PatternSyntax::Glob,
    PatternSyntax::Like,
];

#[derive(Clone, Copy)]
enum ProgramReader {
    Sed(Sed),
    Perl(Perl),
    Awk(Awk),
    /// Only a later hole's layer will show what kind of pattern the word is, so it is read as every
    /// kind.
    Other(Sed, [PatternReader; SYNTAXES.len()]),
}

/// Reads one word, as the shell hands it to a program.
#[derive(Clone, Copy)]
pub(super) struct EmbeddedProgram {
    reader: ProgramReader,
    holes: usize,
    /// If the last hole started a statement, it is safe as a whole statement. This is the verdict
    /// that it gets instead if more of that statement follows.
    pending: Option<Place>,
    /// The first hole that did turn out to be only part of a statement, and its verdict.
    partial: Option<(usize, Place)>,
}

impl EmbeddedProgram {
    pub(super) const fn new(program: Program) -> Self {
        let reader = match program {
            Program::Sed => ProgramReader::Sed(Sed::START),
            Program::Perl => ProgramReader::Perl(Perl::START),
            Program::Awk => ProgramReader::Awk(Awk::START),
            Program::Other => {
                let (mut patterns, mut at) =
                    ([PatternReader::new(PatternSyntax::Posix); SYNTAXES.len()], 0);
                while at < patterns.len() {
                    patterns[at] = PatternReader::new(SYNTAXES[at]);
                    at += 1;
                }
                ProgramReader::Other(Sed::START, patterns)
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
            ProgramReader::Sed(sed) => sed.byte(byte, offset),
            ProgramReader::Perl(perl) => perl.byte(byte, offset),
            ProgramReader::Awk(awk) => awk.byte(byte, offset),
            ProgramReader::Other(sed, patterns) => {
                sed.byte(byte, offset);
                let mut patterns: &mut [PatternReader] = patterns;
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
            ProgramReader::Sed(sed) => sed.unknown(),
            ProgramReader::Perl(perl) => perl.unknown(),
            ProgramReader::Awk(awk) => awk.unknown(),
            ProgramReader::Other(sed, patterns) => {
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
            ProgramReader::Sed(sed) => (sed.is_at_statement(), sed.hole(inner)),
            ProgramReader::Perl(perl) => (perl.is_at_statement(), perl.hole(inner)),
            ProgramReader::Awk(awk) => (awk.is_at_start(), awk.hole(inner)),
            ProgramReader::Other(sed, patterns) => {
                let (in_script, in_pattern) = (sed.hole(inner), pattern_hole(patterns, inner));
                let is_for_sed = matches!(inner, [Layer::SedPattern | Layer::SedReplacement]);
                return if is_for_sed && sed.is_script() { in_script } else { in_pattern };
            }
        };
        if is_at_statement && inner.is_empty() && self.partial.is_none() {
            // A value may be a whole statement, so that the result of one `fmt_escaped!` can be the
            // script in another.
            self.pending = Some(place);
            return Place::SAFE;
        }
        place
    }

    /// The final verdict on the word's hole with the index `nth`, to which [`hole`](Self::hole)
    /// gave `place`. Call it at the word's end. In `sed -n {1}p` the value turns out to be only a
    /// part of the script, and in `s/a/{1}/e` it turns out to be run.
    pub(super) const fn amend(&self, nth: usize, place: Place) -> Place {
        let place = match self.partial {
            Some((hole, partial)) if hole == nth => partial,
            _ => place,
        };
        match &self.reader {
            ProgramReader::Sed(sed) => sed.amend(nth, place),
            ProgramReader::Other(sed, _) if sed.is_script() => sed.amend(nth, place),
            ProgramReader::Perl(perl) => perl.amend(nth, place),
            ProgramReader::Awk(_) | ProgramReader::Other(..) => place,
        }
    }

    const fn continue_statement(&mut self) {
        if let Some(place) = self.pending.take() {
            self.partial = Some((self.holes - 1, place));
        }
    }
}

/// Moves every pattern over a hole, and returns the verdict of the one that `inner` is for.
const fn pattern_hole(patterns: &mut [PatternReader; SYNTAXES.len()], inner: &[Layer]) -> Place {
    let syntax = if let [layer] = inner { PatternSyntax::of(*layer) } else { None };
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

/// A guard that accepts only letters, digits and `_`.
pub(super) const fn plain(cause: Range<usize>) -> Place {
    Place::guarded(&SCRIPT_PLAIN, 0, cause)
}
