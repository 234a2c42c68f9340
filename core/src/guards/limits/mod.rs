//! The check that all guards of scripts and patterns share.
//!
//! A reader describes in [`Limits`] which values are safe at a place, and that is packed into the
//! guard's data. The check looks at the text that the script's interpreter will see. With
//! `[PosixShell, SedPattern]`, that is the value escaped for `SedPattern` alone, since the shell
//! removes its own quotes.

mod chars;
mod token;

use core::fmt::{self, Write};

pub use chars::{Chars, First};
use token::Token;

use crate::escape::{Layer, Stack};
use crate::guards::rule::Candidate;

/// The value must not be empty. This and the constants below are the flags of [`Limits`].
pub const NOT_EMPTY: u8 = 1;
/// No bare `$` or `@`, which Perl interpolates.
pub const NO_SIGILS: u8 = 1 << 1;
/// No unescaped `[` or `{`. After a Perl variable they open a subscript, which is code.
pub const NO_SUBSCRIPTS: u8 = 1 << 2;
/// Only letters, digits and `_`, on top of the other limits.
pub const ONLY_WORD: u8 = 1 << 3;
/// One word, number or string of Perl. The other limits are not used.
pub const PERL_TOKEN: u8 = 1 << 4;
/// The same for awk.
pub const AWK_TOKEN: u8 = 1 << 5;

/// Which values are safe at one place.
#[derive(Clone, Copy)]
pub struct Limits {
    pub chars: Chars,
    pub first: First,
    pub flags: u8,
    /// The delimiters around the place, or zeros.
    pub ends: [u8; 2],
    /// The exact number of characters, or zero for any number.
    pub len: u8,
}

impl Limits {
    pub const WORD: Self = Self::of(Chars::Word).with(NOT_EMPTY);

    pub const fn of(chars: Chars) -> Self {
        Self { chars, first: First::Any, flags: 0, ends: [0; 2], len: 0 }
    }

    pub const fn with(self, flags: u8) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    /// These limits as a guard's data. `inner` holds the layers whose escaping is still on the
    /// value when the script's interpreter sees it.
    pub const fn data(self, inner: &[Layer]) -> u64 {
        let Self { chars, first, flags, ends: [open, close], len } = self;
        let data = [flags, chars as u8, first as u8, open, close, len, inner.len() as u8, 0];
        u64::from_le_bytes(data)
    }
}

/// Whether the layer is for a pattern or a part of sed's `s`.
pub const fn is_pattern(layer: Layer) -> bool {
    use Layer::{BasicRegex, ExtendedRegex, Glob, Regex, SedPattern, SedReplacement, SqlLike};
    matches!(
        layer,
        BasicRegex | ExtendedRegex | Regex | Glob | SqlLike | SedPattern | SedReplacement
    )
}

/// Checks a value against the [`Limits`] in its guard's data.
pub(super) fn check(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let [flags, chars, first, open, close, len, inner, _] = candidate.data.to_le_bytes();
    let (value, layers) = (candidate.value, candidate.stack.layers());
    let inner = &layers[layers.len().saturating_sub(inner.into())..];
    let has = |flag: u8| flags & flag != 0;
    if has(ONLY_WORD)
        && let Some(offset) = value.find(|c| !chars::is_word_char(c))
    {
        return Err(offset);
    }
    if has(PERL_TOKEN | AWK_TOKEN) {
        let mut token = Token::new(has(PERL_TOKEN));
        all_chars(value, inner, &mut |c| token.push(c))?;
        return if token.is_complete(value) { Ok(()) } else { Err(0) };
    }

    let (chars, first) = (Chars::ALL[usize::from(chars)], First::ALL[usize::from(first)]);
    let (mut count, mut is_escaped) = (0, false);
    all_chars(value, inner, &mut |c| {
        count += 1;
        let is_end = c != '\0' && (c == char::from(open) || c == char::from(close));
        if count == 1 && !first.has(c) {
            false
        } else if core::mem::take(&mut is_escaped) {
            // The interpreter removes the backslash from an escaped delimiter, and any delimiter
            // but `/` may then be an operator.
            chars.has_escaped(c) && (!is_end || c == '/')
        } else if c == '\\' {
            is_escaped = true;
            chars.has_escaped(c)
        } else {
            let is_perl = match c {
                '$' | '@' => has(NO_SIGILS),
                '[' | '{' => has(NO_SUBSCRIPTS),
                _ => false,
            };
            chars.has_bare(c) && !is_end && !is_perl
        }
    })?;
    if is_escaped {
        return Err(value.rfind('\\').unwrap_or(0));
    }
    let is_wrong_len = (count == 0 && has(NOT_EMPTY)) || (len != 0 && count != usize::from(len));
    if is_wrong_len { Err(0) } else { Ok(()) }
}

/// Calls `accepts` with each character of `value`, as escaped for `inner`. The error is the offset
/// in `value` of the first one that it rejects.
fn all_chars(
    value: &str,
    inner: &[Layer],
    accepts: &mut dyn FnMut(char) -> bool,
) -> Result<(), usize> {
    struct CharFilter<'a>(&'a mut dyn FnMut(char) -> bool);
    impl Write for CharFilter<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            if text.chars().all(&mut *self.0) { Ok(()) } else { Err(fmt::Error) }
        }
    }
    let (stack, mut sink) = (Stack::new(inner).map_err(|_| 0_usize)?, CharFilter(accepts));
    if !inner.iter().all(|layer| is_pattern(*layer)) {
        return stack.write_escaped(&mut sink, value).map_err(|_| 0);
    }
    // These layers add no quotes and need no context, so escaping one character at a time gives the
    // same text, and an exact offset.
    value.char_indices().try_for_each(|(offset, c)| {
        stack.write_escaped(&mut sink, c.encode_utf8(&mut [0; 4])).map_err(|_| offset)
    })
}
