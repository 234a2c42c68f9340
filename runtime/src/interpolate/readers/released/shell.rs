//! Quoting in POSIX shell source, and in what bash adds to it.

use super::{Hazard, Obstacle, is_word};

#[derive(Clone, Copy)]
enum Mode {
    Unquoted,
    Single,
    Double,
    /// In a `$(` or `${` inside double quotes, which this byte closes.
    Substitution(u8),
    Lost(Obstacle),
}

/// Where the word after `>&` is, which bash expands twice.
#[derive(Clone, Copy)]
enum Redirect {
    None,
    Before,
    Inside,
}

/// Stands in `recent` for a byte that has lost any special meaning.
const PLAIN: u8 = b'a';

pub(super) struct Shell {
    mode: Mode,
    escaped: bool,
    /// The last four bytes, the latest lowest. A shell removes `\` and newline before it looks
    /// for operators, so those are left out.
    recent: u32,
    /// Open `${` and `name[`. bash evaluates subscripts and offsets even in single quotes.
    braces: usize,
    brackets: usize,
    /// Open `[` inside `${`, which a `]` there closes instead.
    inner_brackets: usize,
    redirect: Redirect,
}

impl Shell {
    pub(super) const START: Self = Self {
        mode: Mode::Unquoted,
        escaped: false,
        recent: 0,
        braces: 0,
        brackets: 0,
        inner_brackets: 0,
        redirect: Redirect::None,
    };

    /// Reads the text up to a placeholder, and judges its place.
    pub(super) const fn hazard_after(&mut self, mut text: &[u8]) -> Option<Hazard> {
        while let [byte, rest @ ..] = text {
            self.read(*byte);
            text = rest;
        }
        let hazard = match self.mode {
            Mode::Lost(obstacle) => Some(Hazard::Beyond(obstacle)),
            Mode::Single | Mode::Double | Mode::Substitution(_) => Some(Hazard::InQuotes),
            Mode::Unquoted if self.recent as u8 == b'$' => Some(Hazard::Behind(b'$')),
            Mode::Unquoted if self.is_reread() => Some(Hazard::Reread),
            Mode::Unquoted => None,
        };
        self.read(PLAIN);
        hazard
    }

    const fn is_reread(&self) -> bool {
        self.braces > 0 || self.brackets > 0 || !matches!(self.redirect, Redirect::None)
    }

    const fn read(&mut self, mut byte: u8) {
        if self.escaped {
            self.escaped = false;
            if byte == b'\n' {
                return;
            }
            byte = PLAIN;
        } else if byte == b'\\' && matches!(self.mode, Mode::Unquoted | Mode::Double) {
            self.escaped = true;
            return;
        }
        let previous = self.recent as u8;
        self.recent = self.recent << 8 | byte as u32;
        self.mode = match (self.mode, previous, byte) {
            (Mode::Lost(_), ..) => return,
            (Mode::Single, _, b'\'') | (Mode::Double, _, b'"') => Mode::Unquoted,
            (Mode::Single, ..) => return,
            (_, _, b'`') => Mode::Lost(Obstacle::Backtick),
            (_, b'$', b'[') => Mode::Lost(Obstacle::Pair(previous, byte)),
            (Mode::Double, b'$', b'(') => Mode::Substitution(b')'),
            (Mode::Double, b'$', b'{') => Mode::Substitution(b'}'),
            (Mode::Double, ..) => return,
            (Mode::Substitution(close), ..) if byte == close => Mode::Double,
            // In `case x in a)`, the parenthesis closes nothing.
            (Mode::Substitution(_), ..)
                if is_plain(byte) && self.recent != u32::from_be_bytes(*b"case") =>
            {
                return;
            }
            (Mode::Substitution(_), ..) => Mode::Lost(Obstacle::Substitution),
            (Mode::Unquoted, ..) => self.read_unquoted(previous, byte),
        };
    }

    const fn read_unquoted(&mut self, previous: u8, byte: u8) -> Mode {
        match (previous, byte) {
            (_, b'#') => return Mode::Lost(Obstacle::Hash),
            (b'<', b'<') => return Mode::Lost(Obstacle::HereDocument),
            // An array's `=(` may be followed by subscripts that have no name before them.
            (b'(' | b'=', b'(') | (b'[', b'[') | (b'$', b'\'') => {
                return Mode::Lost(Obstacle::Pair(previous, byte));
            }
            // Brace expansion can put a `$` before anything, and `{Z..a}` yields a backslash.
            (b'$', b',' | b'}') => return Mode::Lost(Obstacle::Pair(previous, byte)),
            _ if is_mixed_range(self.recent.to_be_bytes()) => return Mode::Lost(Obstacle::Range),
            (_, b'}') if self.inner_brackets > 0 => return Mode::Lost(Obstacle::Substitution),
            (_, b'(') if self.is_reread() => return Mode::Lost(Obstacle::Substitution),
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
            (_, b'&') if previous == b'>' => Redirect::Before,
            (Redirect::Before, b' ' | b'\t') => Redirect::Before,
            // `<` and `>` don't end the word, since `<(…)` is a part of it.
            (_, b' ' | b'\t' | b'\n' | b';' | b'|' | b'&' | b')') if self.braces == 0 => {
                Redirect::None
            }
            (Redirect::None, _) => Redirect::None,
            (Redirect::Before | Redirect::Inside, _) => Redirect::Inside,
        };
        match byte {
            b'\'' => Mode::Single,
            b'"' => Mode::Double,
            _ => Mode::Unquoted,
        }
    }
}

const fn is_mixed_range(recent: [u8; 4]) -> bool {
    matches!(
        recent,
        [b'A'..=b'Z', b'.', b'.', b'a'..=b'z'] | [b'a'..=b'z', b'.', b'.', b'A'..=b'Z']
    )
}

/// Whether a byte can be part of plain words, in which nothing nests or quotes.
const fn is_plain(byte: u8) -> bool {
    is_word(byte)
        || matches!(byte, b' ' | b'-' | b'.' | b'/' | b':' | b'=' | b'+' | b',' | b'%' | b'@')
}
