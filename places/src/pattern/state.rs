//! Follows a pattern byte by byte, to know which construct is open.

use slashfmt_core::escape::Layer;
use slashfmt_core::guards::limits::{Chars, First, Limits, NOT_EMPTY};
use slashfmt_core::guards::{
    PATTERN_BACKSLASH, PATTERN_DIGIT, PATTERN_NAME, PATTERN_QUOTED, PATTERN_SET,
};

use crate::place::Place;

#[derive(Clone, Copy)]
pub(crate) enum PatternSyntax {
    /// grep's, basic or extended.
    Posix,
    /// The same, with GNU sed's `\x41`, `\d065`, `\o101` and `\cA`.
    Sed,
    /// sed's replacement, which has only escapes.
    Replacement,
    /// That of Perl, PCRE, Python and the regex crate.
    Perl,
    /// A Perl string in double quotes, which has only escapes.
    PerlString,
    Glob,
    Like,
}

/// The construct that the reader is in.
#[derive(Clone, Copy)]
enum Spot {
    Text,
    Backslash,
    /// After `[` or `[^`, where `]` is a member.
    SetStart {
        is_negated: bool,
    },
    Set,
    SetBackslash,
    /// After a `[` inside a POSIX set.
    SetBracket,
    /// In `[:alpha:]`, `[.a.]` or `[=a=]`, which this byte and `]` close.
    Class(u8),
    /// After `{` or `\{`, and nothing but a count.
    Interval {
        is_escaped: bool,
    },
    /// After `(`.
    Group,
    /// After `(?` or `(*`.
    GroupHead,
    /// After an escape that needs an argument, such as `\p`.
    Argument,
    /// In a name or comment that this byte closes.
    Name(u8),
    /// In an escape that takes up to `left` more digits.
    Number {
        left: u8,
        is_started: bool,
    },
    Reference,
    Quoted,
    QuotedBackslash,
    /// After `(?{`, which opens Perl code.
    Code,
}

#[derive(Clone, Copy)]
pub(crate) struct PatternReader {
    syntax: PatternSyntax,
    spot: Spot,
    /// How many `[` are open. Only the regex crate nests sets, so for other engines this may give a
    /// guard that is not needed.
    depth: u32,
    previous: u8,
    /// Where the open construct starts.
    start: usize,
}

impl PatternReader {
    pub(crate) const fn new(syntax: PatternSyntax) -> Self {
        Self { syntax, spot: Spot::Text, depth: 0, previous: 0, start: 0 }
    }

    /// Whether a backslash acts on the next byte.
    pub(crate) const fn is_escaped(&self) -> bool {
        matches!(self.spot, Spot::Backslash | Spot::SetBackslash)
    }

    pub(crate) const fn is_in_set(&self) -> bool {
        self.depth > 0
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.previous == 0
    }

    pub(crate) const fn byte(&mut self, byte: u8, offset: usize) {
        use PatternSyntax::{Glob, Perl, Posix, Sed};
        let previous = self.previous;
        self.previous = byte;
        self.spot = match (self.spot, byte) {
            (Spot::Code, _) => Spot::Code,
            (Spot::Backslash, _) => self.escape(byte),
            (Spot::SetStart { .. } | Spot::Set | Spot::SetBracket, _) => self.in_set(byte),
            (Spot::SetBackslash, _) => Spot::Set,
            (Spot::Class(mark), b']') if previous == mark => Spot::Set,
            (Spot::Name(close), _) if byte == close => Spot::Text,
            (Spot::Class(_) | Spot::Name(_), _)
            | (Spot::Interval { .. }, b'0'..=b'9' | b',' | b' ')
            | (Spot::Reference, b'0'..=b'9') => self.spot,
            (Spot::QuotedBackslash, b'E') => Spot::Text,
            (Spot::Quoted | Spot::QuotedBackslash, b'\\') => Spot::QuotedBackslash,
            (Spot::Quoted | Spot::QuotedBackslash, _) => Spot::Quoted,
            (Spot::Group, b'?' | b'*') => Spot::GroupHead,
            (Spot::GroupHead, b'{') => Spot::Code,
            (Spot::GroupHead, b'#') => Spot::Name(b')'),
            (Spot::GroupHead, b'=') if previous == b'P' => Spot::Name(b')'),
            (Spot::GroupHead | Spot::Argument, b'\'') => Spot::Name(b'\''),
            (Spot::GroupHead, b'?' | b'<' | b'&' | b'^' | b'-' | b'+' | b'(' | b'_')
            | (Spot::GroupHead, b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z') => Spot::GroupHead,
            (Spot::Argument | Spot::Number { is_started: false, .. }, b'{')
                if !matches!(self.syntax, Sed | PatternSyntax::Replacement) =>
            {
                Spot::Name(b'}')
            }
            (Spot::Argument, b'<') if matches!(previous, b'g' | b'k') => Spot::Name(b'>'),
            (Spot::Argument, b'0'..=b'9' | b'-') if previous == b'g' => Spot::Reference,
            (Spot::Number { left: left @ 2.., .. }, b'0'..=b'9' | b'A'..=b'F' | b'a'..=b'f') => {
                Spot::Number { left: left - 1, is_started: true }
            }
            _ => {
                self.start = offset;
                match (byte, self.syntax) {
                    (b'\\', _) => Spot::Backslash,
                    (b'[', Posix | Sed | Perl | Glob) => {
                        self.depth = 1;
                        Spot::SetStart { is_negated: false }
                    }
                    (b'{', Posix | Sed | Perl) => Spot::Interval { is_escaped: false },
                    (b'(', Perl) => Spot::Group,
                    _ => Spot::Text,
                }
            }
        };
    }

    const fn escape(&self, byte: u8) -> Spot {
        use PatternSyntax::{Perl, PerlString, Posix, Replacement, Sed};
        let left = match (self.syntax, byte) {
            (Posix | Sed, b'{') => return Spot::Interval { is_escaped: true },
            (Perl | PerlString, b'0'..=b'9') => return Spot::Reference,
            (Perl, b'Q') => return Spot::Quoted,
            (Perl, b'p' | b'P' | b'g' | b'k' | b'o' | b'c')
            | (PerlString, b'N' | b'o' | b'c')
            | (Sed | Replacement, b'c') => return Spot::Argument,
            (Perl | PerlString | Sed | Replacement, b'x') => 2,
            (Sed | Replacement, b'd' | b'o') => 3,
            (Perl, b'u') => 4,
            (Perl, b'U') => 8,
            _ => return Spot::Text,
        };
        Spot::Number { left, is_started: false }
    }

    const fn in_set(&mut self, byte: u8) -> Spot {
        match (self.spot, byte, self.syntax) {
            (Spot::SetStart { is_negated: false }, b'^', _)
            | (Spot::SetStart { is_negated: false }, b'!', PatternSyntax::Glob) => {
                Spot::SetStart { is_negated: true }
            }
            (Spot::SetStart { .. }, b']', _) => Spot::Set,
            (Spot::SetBracket, b':' | b'.' | b'=', _) => Spot::Class(byte),
            (_, b'\\', PatternSyntax::Perl | PatternSyntax::Glob) => Spot::SetBackslash,
            (_, b'[', PatternSyntax::Perl) => {
                self.depth = self.depth.saturating_add(1);
                Spot::Set
            }
            (_, b'[', _) => Spot::SetBracket,
            (_, b']', _) => {
                self.depth -= 1;
                if self.depth == 0 { Spot::Text } else { Spot::Set }
            }
            _ => Spot::Set,
        }
    }

    /// Judges a hole, or returns `None` if it stands in plain text. `text` holds the limits that
    /// the enclosing script puts on plain text, such as its delimiter.
    pub(crate) const fn hole(&mut self, inner: &[Layer], text: Limits) -> Option<Place> {
        let (spot, previous) = (self.spot, self.previous);
        let (filled, name) = (text.with(NOT_EMPTY), Limits { ends: text.ends, ..Limits::WORD });
        self.previous = b'_';
        // Where the value may be empty, the state stays, since the next value could join the same
        // escape.
        self.spot = match spot {
            Spot::Backslash | Spot::Argument | Spot::Number { is_started: false, .. } => Spot::Text,
            Spot::SetStart { .. } | Spot::SetBackslash | Spot::SetBracket => Spot::Set,
            Spot::QuotedBackslash => Spot::Quoted,
            _ => spot,
        };
        let (rule, limits) = match (spot, inner) {
            (Spot::Text | Spot::Group, _)
            | (Spot::Interval { is_escaped: false }, [Layer::BasicRegex | Layer::SedPattern])
            | (Spot::Interval { is_escaped: true }, [Layer::ExtendedRegex]) => return None,
            (Spot::Backslash | Spot::QuotedBackslash, _) => {
                let first = match self.syntax {
                    PatternSyntax::Glob | PatternSyntax::Like => First::Unescaped,
                    PatternSyntax::Replacement => First::NoSedEscape,
                    _ => First::Punctuation,
                };
                let chars = if matches!(spot, Spot::Backslash) { text.chars } else { Chars::Line };
                (&PATTERN_BACKSLASH, Limits { first, chars, ..filled })
            }
            (Spot::SetBackslash, _) => {
                let (first, chars) = (First::Punctuation, Chars::Members);
                (&PATTERN_BACKSLASH, Limits { first, chars, ..filled })
            }
            (Spot::Set, _) if previous == b'-' || self.depth > 1 => (&PATTERN_SET, name),
            (Spot::SetBracket | Spot::Class(_), _) => (&PATTERN_SET, name),
            (Spot::SetStart { .. } | Spot::Set, _) => {
                // `Regex` escapes all that is special in a set.
                let chars = match (inner, self.syntax) {
                    ([Layer::Regex], PatternSyntax::Perl) => text.chars,
                    _ => Chars::Members,
                };
                let first = if matches!(spot, Spot::Set) { First::Any } else { First::Member };
                (&PATTERN_SET, Limits { chars, first, ..filled })
            }
            (Spot::Number { left, is_started: false }, _) => {
                (&PATTERN_NAME, Limits { chars: Chars::HexDigits, len: left, ..name })
            }
            (Spot::Argument, _) => (&PATTERN_NAME, Limits { len: 1, ..name }),
            (Spot::Interval { .. } | Spot::GroupHead | Spot::Name(_) | Spot::Code, _) => {
                (&PATTERN_NAME, name)
            }
            (Spot::Number { .. }, _) => {
                (&PATTERN_DIGIT, Limits { first: First::NoHexDigit, ..text })
            }
            (Spot::Reference, _) => (&PATTERN_DIGIT, Limits { first: First::NoDigit, ..text }),
            (Spot::Quoted, _) => (&PATTERN_QUOTED, Limits { chars: Chars::Line, ..text }),
        };
        Some(Place::limited(limits, rule, inner, self.start..self.start + 1))
    }

    /// Judges a hole whose one layer is for this syntax, in a pattern that has no delimiters.
    pub(crate) const fn own_hole(&mut self, inner: &[Layer]) -> Place {
        match self.hole(inner, Limits::of(Chars::Any)) {
            Some(place) => place,
            None => Place::SAFE,
        }
    }
}

impl PatternSyntax {
    /// The syntax that `layer` escapes for, if it is a pattern's.
    pub(crate) const fn of(layer: Layer) -> Option<Self> {
        Some(match layer {
            Layer::BasicRegex | Layer::ExtendedRegex => Self::Posix,
            Layer::SedPattern => Self::Sed,
            Layer::SedReplacement => Self::Replacement,
            Layer::Regex => Self::Perl,
            Layer::Glob => Self::Glob,
            Layer::SqlLike => Self::Like,
            _ => return None,
        })
    }
}
