//! The form that a layer's rules take, and what they make of one character.

use core::ops::RangeInclusive;

/// What a layer does.
#[derive(Clone, Copy)]
pub struct Rules {
    /// What goes before the text.
    pub open: &'static str,
    /// What goes after it.
    pub close: &'static str,
    /// ASCII characters that get a backslash.
    pub(super) backslashed: &'static str,
    pub replaced: &'static [(char, &'static str)],
    /// Replacements of characters beyond ASCII that don't keep the layer out of a table. Text that
    /// may hold one leaves the table for a slower path. With these, `replaced` has only ASCII.
    pub rare: &'static [(char, &'static str)],
    pub numbered: Numbered,
    pub refused: &'static [RangeInclusive<char>],
    pub(super) refuses_empty: bool,
    /// Refuses the texts `.` and `..`.
    pub(super) refuses_dots: bool,
    /// Refuses bytes that are not UTF-8, where other layers keep them.
    pub(super) needs_utf8: bool,
    /// A backslash is ordinary, but a run of them is doubled before a replacement and before
    /// `close`. This is how a Windows command line works.
    pub(super) doubles_backslash_runs: bool,
    /// The layer must come last: its interpreter uses the text itself, as grep does a pattern.
    pub last: bool,
    /// A bit for each byte that can start a replaced or refused character. `finish` sets it.
    pub(super) notable: [u64; 4],
    /// Whether it maps single ASCII bytes to ASCII, and so fits a table. `finish` sets it.
    pub fits_table: bool,
}

/// Which of the bytes that have no other rule are written as numbers.
#[derive(Clone, Copy)]
pub enum Numbered {
    None,
    /// Controls and space, as `\x1F`.
    Hex,
    /// Controls below space, as `\u001f`.
    Unicode,
    /// All but ASCII letters, digits and `-._~`, as `%1F`.
    Percent,
}

/// What becomes of a character.
#[derive(Clone, Copy)]
pub enum Action {
    Keep,
    Refuse,
    Replace(Replacement),
}

/// A few bytes of output.
#[derive(Clone, Copy)]
pub enum Replacement {
    Fixed(&'static str),
    /// The first so many of these bytes.
    Computed([u8; 6], usize),
}

impl Replacement {
    pub const fn bytes(&self) -> &[u8] {
        match self {
            Self::Fixed(text) => text.as_bytes(),
            Self::Computed(bytes, len) => bytes.split_at(*len).0,
        }
    }
}

impl Numbered {
    /// A bit for each byte that is written as a number.
    const fn bytes(self) -> [u64; 4] {
        const fn span(first: u8, last: u8) -> u128 {
            (2 << last) - (1 << first)
        }
        const ALPHANUMERIC: u128 = span(b'0', b'9') | span(b'A', b'Z') | span(b'a', b'z');
        const UNRESERVED: u128 = ALPHANUMERIC | span(b'-', b'.') | 1 << b'_' | 1 << b'~';
        let (ascii, others) = match self {
            Self::None => (0, 0),
            Self::Hex => (span(0, b' ') | 1 << 0x7F, 0),
            Self::Unicode => (span(0, 0x1F), 0),
            Self::Percent => (!UNRESERVED, u64::MAX),
        };
        [ascii as u64, (ascii >> 64) as u64, others, others]
    }

    const fn write(self, byte: u8) -> Replacement {
        let digits =
            if matches!(self, Self::Unicode) { b"0123456789abcdef" } else { b"0123456789ABCDEF" };
        let (high, low) = (digits[byte as usize / 16], digits[byte as usize % 16]);
        match self {
            Self::None => Replacement::Computed([byte; 6], 1),
            Self::Hex => Replacement::Computed([b'\\', b'x', high, low, 0, 0], 4),
            Self::Unicode => Replacement::Computed([b'\\', b'u', b'0', b'0', high, low], 6),
            Self::Percent => Replacement::Computed([b'%', high, low, 0, 0, 0], 3),
        }
    }
}

impl Rules {
    pub const KEEP_ALL: Self = Self {
        open: "",
        close: "",
        backslashed: "",
        replaced: &[],
        rare: &[],
        numbered: Numbered::None,
        refused: &[],
        refuses_empty: false,
        refuses_dots: false,
        needs_utf8: false,
        doubles_backslash_runs: false,
        last: false,
        notable: [0; 4],
        fits_table: false,
    };

    /// Sets the fields that follow from the others.
    pub const fn finish(mut self) -> Self {
        self.notable = self.numbered.bytes();
        let (mut backslashed, mut replaced) = (self.backslashed.as_bytes(), self.replaced);
        while let [byte, rest @ ..] = backslashed {
            self.note(*byte as char);
            backslashed = rest;
        }
        while let [(c, _), rest @ ..] = replaced {
            self.note(*c);
            replaced = rest;
        }
        let mut refused = self.refused;
        while let [range, rest @ ..] = refused {
            let mut code = *range.start() as u32;
            while code <= *range.end() as u32 {
                self.note(char::from_u32(code).expect("no range spans the surrogates"));
                code += 1;
            }
            refused = rest;
        }
        if self.needs_utf8 {
            (self.notable[2], self.notable[3]) = (u64::MAX, u64::MAX);
        }
        let needs_context = self.refuses_dots || self.doubles_backslash_runs;
        self.fits_table = self.notable[2] | self.notable[3] == 0 && !needs_context;
        let mut rare = self.rare;
        while let [(c, _), rest @ ..] = rare {
            self.note(*c);
            rare = rest;
        }
        self
    }

    const fn note(&mut self, c: char) {
        let first = c.encode_utf8(&mut [0; 4]).as_bytes()[0];
        self.notable[first as usize / 64] |= 1 << (first % 64);
    }

    #[inline(always)]
    pub const fn is_notable(&self, byte: u8) -> bool {
        has(&self.notable, byte)
    }

    /// Whether `c` is one of [`rare`](Self::rare).
    #[must_use]
    pub fn is_rare(&self, c: char) -> bool {
        !c.is_ascii() && self.rare.iter().any(|(rare, _)| *rare == c)
    }

    /// What becomes of the start of `text`, which is not empty, and how many bytes that is about.
    pub const fn action(&self, text: &[u8]) -> (Action, usize) {
        let byte = text[0];
        if let Some(c) = first_char(text) {
            let (mut replaced, mut refused) = (self.replaced, self.refused);
            if !c.is_ascii() && !self.rare.is_empty() {
                replaced = self.rare;
            }
            while let [(from, to), rest @ ..] = replaced {
                if *from == c {
                    return (Action::Replace(Replacement::Fixed(to)), c.len_utf8());
                }
                replaced = rest;
            }
            while let [range, rest @ ..] = refused {
                if *range.start() <= c && c <= *range.end() {
                    return (Action::Refuse, c.len_utf8());
                }
                refused = rest;
            }
            if !has(&self.numbered.bytes(), byte) {
                // Nothing else makes an ASCII byte notable.
                let is_backslashed = byte.is_ascii() && self.is_notable(byte);
                let escaped = Replacement::Computed([b'\\', byte, 0, 0, 0, 0], 2);
                let action = if is_backslashed { Action::Replace(escaped) } else { Action::Keep };
                return (action, c.len_utf8());
            }
        } else if self.needs_utf8 {
            return (Action::Refuse, 1);
        } else if !has(&self.numbered.bytes(), byte) {
            return (Action::Keep, 1);
        }
        (Action::Replace(self.numbered.write(byte)), 1)
    }
}

#[inline(always)]
const fn has(set: &[u64; 4], byte: u8) -> bool {
    set[byte as usize / 64] >> (byte % 64) & 1 != 0
}

/// The character that `text` starts with, if it starts with UTF-8.
pub(super) const fn first_char(text: &[u8]) -> Option<char> {
    const fn tail(byte: u8, shift: u32) -> u32 {
        (byte as u32 & 0x3F) << shift
    }
    let (code, least) = match *text {
        [a @ ..0x80, ..] => return Some(a as char),
        [a @ 0xC0..0xE0, b @ 0x80..0xC0, ..] => (tail(a, 6) | tail(b, 0), 0x80),
        [a @ 0xE0..0xF0, b @ 0x80..0xC0, c @ 0x80..0xC0, ..] => {
            (tail(a & 0xF, 12) | tail(b, 6) | tail(c, 0), 0x800)
        }
        [a @ 0xF0..0xF8, b @ 0x80..0xC0, c @ 0x80..0xC0, d @ 0x80..0xC0, ..] => {
            (tail(a & 0x7, 18) | tail(b, 12) | tail(c, 6) | tail(d, 0), 0x1_0000)
        }
        _ => return None,
    };
    if code < least { None } else { char::from_u32(code) }
}
