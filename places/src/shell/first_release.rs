//! Keeps accepting every place that slashfmt's first release accepted, for compatibility.
//!
//! That release had a simpler check, and accepted some odd templates that this reader can't follow,
//! such as one with an unmatched `)`. [`QuoteScanner`] is that check. Where it accepts and the
//! reader refuses, the refusal becomes a guard for plain words. No other verdict changes.

use slashfmt_core::bytes::is_word;

use super::holes::is_shell;
use super::usage::WordUsage;
use crate::outline::{Form, Outline};
use crate::place::{Place, Verdict};

pub(super) const fn keep_accepting(outline: &Outline<'_>, places: &mut [Place]) {
    let mut end = places.len();
    while end > 0 && !matches!(places[end - 1].verdict, Verdict::Refused(_)) {
        end -= 1;
    }
    let (mut cursor, mut scanner) = (outline.cursor(), QuoteScanner::START);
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
            places[slot].verdict = WordUsage::Plain.place(0..0).verdict;
        }
    }
}

#[derive(Clone, Copy)]
enum QuoteMode {
    Unquoted,
    Single,
    Double,
    /// In a `$(` or `${` inside double quotes, which this byte closes.
    Substitution(u8),
    Lost,
}

struct QuoteScanner {
    mode: QuoteMode,
    is_escaped: bool,
    /// The last four bytes, with the latest in the lowest byte.
    recent: u32,
    /// These three count the open `${`, the open `name[`, and the open `[` inside `${`.
    braces: usize,
    brackets: usize,
    inner_brackets: usize,
    /// `Some` after a `>&`, with whether its word has started.
    redirect: Option<bool>,
}

impl QuoteScanner {
    const START: Self = Self {
        mode: QuoteMode::Unquoted,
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
        let accepts = matches!(self.mode, QuoteMode::Unquoted)
            && self.recent as u8 != b'$'
            && !self.is_reread();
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
        } else if byte == b'\\' && matches!(self.mode, QuoteMode::Unquoted | QuoteMode::Double) {
            self.is_escaped = true;
            return;
        }
        let previous = self.recent as u8;
        self.recent = self.recent << 8 | byte as u32;
        self.mode = match (self.mode, previous, byte) {
            (QuoteMode::Single, _, b'\'') | (QuoteMode::Double, _, b'"') => QuoteMode::Unquoted,
            (QuoteMode::Lost | QuoteMode::Single, ..) => return,
            (_, _, b'`') | (_, b'$', b'[') => QuoteMode::Lost,
            (QuoteMode::Double, b'$', b'(') => QuoteMode::Substitution(b')'),
            (QuoteMode::Double, b'$', b'{') => QuoteMode::Substitution(b'}'),
            (QuoteMode::Double, ..) => return,
            (QuoteMode::Substitution(close), ..) if byte == close => QuoteMode::Double,
            (QuoteMode::Substitution(_), ..) if self.recent == u32::from_be_bytes(*b"case") => {
                QuoteMode::Lost
            }
            (QuoteMode::Substitution(_), _, b' ' | b'+'..=b'/' | b':' | b'=' | b'%' | b'@') => {
                return;
            }
            (QuoteMode::Substitution(_), ..) if is_word(byte) => return,
            (QuoteMode::Substitution(_), ..) => QuoteMode::Lost,
            (QuoteMode::Unquoted, ..) => self.read_unquoted(previous, byte),
        };
    }

    const fn read_unquoted(&mut self, previous: u8, byte: u8) -> QuoteMode {
        match (previous, byte) {
            (_, b'#')
            | (b'<', b'<')
            | (b'(' | b'=', b'(')
            | (b'[', b'[')
            | (b'$', b'\'' | b',' | b'}') => {
                return QuoteMode::Lost;
            }
            _ if super::lexer::is_mixed_range(self.recent) => return QuoteMode::Lost,
            (_, b'}') if self.inner_brackets > 0 => return QuoteMode::Lost,
            (_, b'(') if self.is_reread() => return QuoteMode::Lost,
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
            b'\'' => QuoteMode::Single,
            b'"' => QuoteMode::Double,
            _ => QuoteMode::Unquoted,
        }
    }
}
