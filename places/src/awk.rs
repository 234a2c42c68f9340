//! Follows an awk program byte by byte. There is no layer for awk, so this only reads programs
//! inside a shell word.

use slashfmt_core::escape::Layer;
use slashfmt_core::guards::limits::{AWK_TOKEN, Chars, Limits};
use slashfmt_core::guards::{AWK_CODE, AWK_QUOTED};

use super::pattern::{PatternReader, PatternSyntax};
use crate::place::Place;

#[derive(Clone, Copy)]
enum AwkState {
    Code,
    String,
    Regex,
    Comment,
    Lost,
}

#[derive(Clone, Copy)]
pub(super) struct Awk {
    state: AwkState,
    /// Whether a `/` here would divide, rather than start a pattern. It is `None` if awks differ or
    /// it is not known.
    divides: Option<bool>,
    /// The last eight bytes of the current word, with the latest in the lowest byte.
    word: u64,
    /// A stack of bits, one for each open `(`, with the innermost lowest. A bit is set if a
    /// statement follows the `)`, as after `if`.
    parentheses: u64,
    is_after_condition_word: bool,
    previous: u8,
    /// Follows the open string or pattern.
    pattern: PatternReader,
    start: usize,
}

impl Awk {
    pub(super) const START: Self = Self {
        state: AwkState::Code,
        divides: Some(false),
        word: 0,
        parentheses: 0,
        is_after_condition_word: false,
        previous: 0,
        pattern: PatternReader::new(PatternSyntax::Perl),
        start: 0,
    };

    pub(super) const fn is_at_start(&self) -> bool {
        self.previous == 0
    }

    pub(super) const fn byte(&mut self, byte: u8, offset: usize) {
        match (self.state, byte) {
            (AwkState::Code, _) => self.code(byte, offset),
            // Some awks end the pattern there, and some don't.
            (AwkState::Regex, b'/') if self.pattern.is_in_set() && !self.pattern.is_escaped() => {
                self.state = AwkState::Lost;
            }
            (AwkState::String, b'"') | (AwkState::Regex, b'/') if !self.pattern.is_escaped() => {
                (self.state, self.divides) = (AwkState::Code, Some(true));
            }
            (AwkState::String | AwkState::Regex, _) => self.pattern.byte(byte, offset),
            (AwkState::Comment, b'\n') => {
                (self.state, self.divides) = (AwkState::Code, Some(false))
            }
            (AwkState::Comment | AwkState::Lost, _) => {}
        }
        self.previous = byte;
    }

    const fn code(&mut self, byte: u8, offset: usize) {
        if matches!(byte, b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_') {
            self.word = self.word << 8 | byte as u64;
            let word = self.word.to_be_bytes();
            self.is_after_condition_word =
                matches!(&word, b"\0\0\0\0\0\0if" | b"\0\0\0\0\0for" | b"\0\0\0while");
            self.divides = match &word {
                b"\0\0\0print" | b"\0\0printf" | b"\0\0return" | b"\0\0\0\0else" => Some(false),
                b"\0\0length" | b"\0\0\0\0case" | b"\0\0\0\0exit" | b"\0\0\0\0\0\0do" => None,
                _ => Some(true),
            };
            return;
        }
        (self.word, self.start) = (0, offset);
        match (byte, self.divides) {
            (b' ' | b'\t', _) => return,
            (b'"', _) => {
                (self.state, self.pattern) =
                    (AwkState::String, PatternReader::new(PatternSyntax::PerlString))
            }
            (b'/', Some(false)) => {
                (self.state, self.pattern) =
                    (AwkState::Regex, PatternReader::new(PatternSyntax::Perl))
            }
            (b'/', None) => self.state = AwkState::Lost,
            (b'#', _) => self.state = AwkState::Comment,
            (b'(', _) => {
                self.parentheses = self.parentheses << 1 | self.is_after_condition_word as u64;
                self.divides = Some(false);
            }
            (b')', _) => {
                self.divides = if self.parentheses & 1 == 1 { None } else { Some(true) };
                self.parentheses >>= 1;
            }
            (b']' | b'.', _) => self.divides = Some(true),
            (b'+' | b'-', _) if self.previous == byte => self.divides = None,
            (b'\n', _) if self.previous == b'\\' => self.divides = None,
            _ => self.divides = Some(false),
        }
        self.is_after_condition_word = false;
    }

    /// Handles a shell expansion, whose text is not known. Inside quotes or a comment, it is
    /// trusted not to end them.
    pub(super) const fn unknown(&mut self) {
        if matches!(self.state, AwkState::Code) {
            self.state = AwkState::Lost;
        }
        self.hole(&[]);
    }

    /// Judges a hole that awk sees escaped for `inner`.
    pub(super) const fn hole(&mut self, inner: &[Layer]) -> Place {
        let cause = self.start..self.start + 1;
        (self.previous, self.word, self.divides) = (b'_', 0, None);
        let limits = match self.state {
            AwkState::Code => {
                return Place::limited(
                    Limits::of(Chars::Any).with(AWK_TOKEN),
                    &AWK_CODE,
                    inner,
                    0..0,
                );
            }
            AwkState::Lost => return Place::limited(Limits::WORD, &AWK_CODE, inner, cause),
            AwkState::Comment => {
                return Place::limited(Limits::of(Chars::Line), &AWK_QUOTED, inner, cause);
            }
            AwkState::String => Limits { ends: [b'"'; 2], ..Limits::of(Chars::Line) },
            AwkState::Regex => Limits { ends: [b'/'; 2], ..Limits::of(Chars::Regex) },
        };
        match self.pattern.hole(inner, limits) {
            Some(place) => place,
            None => Place::limited(limits, &AWK_QUOTED, inner, cause),
        }
    }
}
