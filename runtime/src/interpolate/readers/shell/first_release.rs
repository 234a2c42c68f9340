//! A place that the first release accepted is never refused.
//!
//! That release accepted odd templates that the reader can't follow, such as one with an unmatched
//! `)`. This is its rule for where to accept. It only ever turns a refusal into a strict guard.

use super::holes::is_shell;
use super::usage::Usage;
use super::variables::is_name_byte;
use crate::interpolate::outline::{Form, Outline};
use crate::interpolate::place::{Place, Verdict};

pub(super) const fn keep_accepting(outline: &Outline<'_>, places: &mut [Place]) {
    let mut end = places.len();
    while end > 0 && !matches!(places[end - 1].verdict, Verdict::Refused(_)) {
        end -= 1;
    }
    let (mut cursor, mut scanner) = (outline.cursor(), Scanner::START);
    while let (text, Some((slot, hole))) = (cursor.text(), cursor.take_hole()) {
        if slot >= end {
            return;
        }
        let is_ours =
            matches!((hole.form, hole.first()), (Form::Value, Some(layer)) if is_shell(layer));
        if scanner.accepts_after(text)
            && is_ours
            && matches!(places[slot].verdict, Verdict::Refused(_))
        {
            places[slot].verdict = Usage::Plain.place(0..0).verdict;
        }
    }
}

#[derive(Clone, Copy)]
enum Mode {
    Unquoted,
    Single,
    Double,
    /// In a `$(` or `${` inside double quotes, which this byte closes.
    Substitution(u8),
    Lost,
}

struct Scanner {
    mode: Mode,
    is_escaped: bool,
    /// The last four bytes, the latest lowest.
    recent: u32,
    /// Open `${`, open `name[`, and open `[` inside `${`.
    braces: usize,
    brackets: usize,
    inner_brackets: usize,
    /// After `>&`: whether its word has started.
    redirect: Option<bool>,
}

impl Scanner {
    const START: Self = Self {
        mode: Mode::Unquoted,
        is_escaped: false,
        recent: 0,
        braces: 0,
        brackets: 0,
        inner_brackets: 0,
        redirect: None,
    };

    const fn accepts_after(&mut self, mut text: &[u8]) -> bool {
        let follows_sigil = matches!(text, [.., b'\\' | b'$']);
        while let [byte, rest @ ..] = text {
            self.read(*byte);
            text = rest;
        }
        let accepts =
            matches!(self.mode, Mode::Unquoted) && self.recent as u8 != b'$' && !self.is_reread();
        self.read(b'a');
        accepts && !follows_sigil
    }

    const fn is_reread(&self) -> bool {
        self.braces > 0 || self.brackets > 0 || self.redirect.is_some()
    }

    const fn read(&mut self, mut byte: u8) {
        if self.is_escaped {
            self.is_escaped = false;
            if byte == b'\n' {
                return;
            }
            byte = b'a';
        } else if byte == b'\\' && matches!(self.mode, Mode::Unquoted | Mode::Double) {
            self.is_escaped = true;
            return;
        }
        let previous = self.recent as u8;
        self.recent = self.recent << 8 | byte as u32;
        self.mode = match (self.mode, previous, byte) {
            (Mode::Single, _, b'\'') | (Mode::Double, _, b'"') => Mode::Unquoted,
            (Mode::Lost | Mode::Single, ..) => return,
            (_, _, b'`') | (_, b'$', b'[') => Mode::Lost,
            (Mode::Double, b'$', b'(') => Mode::Substitution(b')'),
            (Mode::Double, b'$', b'{') => Mode::Substitution(b'}'),
            (Mode::Double, ..) => return,
            (Mode::Substitution(close), ..) if byte == close => Mode::Double,
            (Mode::Substitution(_), ..) if self.recent == u32::from_be_bytes(*b"case") => {
                Mode::Lost
            }
            (Mode::Substitution(_), _, b' ' | b'+'..=b'/' | b':' | b'=' | b'%' | b'@') => return,
            (Mode::Substitution(_), ..) if is_word(byte) => return,
            (Mode::Substitution(_), ..) => Mode::Lost,
            (Mode::Unquoted, ..) => self.read_unquoted(previous, byte),
        };
    }

    const fn read_unquoted(&mut self, previous: u8, byte: u8) -> Mode {
        match (previous, byte) {
            (_, b'#')
            | (b'<', b'<')
            | (b'(' | b'=', b'(')
            | (b'[', b'[')
            | (b'$', b'\'' | b',' | b'}') => {
                return Mode::Lost;
            }
            _ if super::lexer::is_mixed_range(self.recent) => return Mode::Lost,
            (_, b'}') if self.inner_brackets > 0 => return Mode::Lost,
            (_, b'(') if self.is_reread() => return Mode::Lost,
            (_, b'{') if previous == b'$' || self.braces > 0 => self.braces += 1,
            (_, b'}') => self.braces = self.braces.saturating_sub(1),
            (_, b'[') if self.braces > 0 => self.inner_brackets += 1,
            (_, b']') if self.braces > 0 => {
                self.inner_brackets = self.inner_brackets.saturating_sub(1)
            }
            (_, b'[') if is_word(previous) || self.brackets > 0 => self.brackets += 1,
            (_, b']') => self.brackets = self.brackets.saturating_sub(1),
            _ => {}
        }
        self.redirect = match (self.redirect, byte) {
            (_, b'&') if previous == b'>' => Some(false),
            (Some(false), b' ' | b'\t') => Some(false),
            (_, b' ' | b'\t' | b'\n' | b';' | b'|' | b'&' | b')') if self.braces == 0 => None,
            (None, _) => None,
            (Some(_), _) => Some(true),
        };
        match byte {
            b'\'' => Mode::Single,
            b'"' => Mode::Double,
            _ => Mode::Unquoted,
        }
    }
}

const fn is_word(byte: u8) -> bool {
    is_name_byte(byte) || byte >= 0x80
}
