//! Levels of backslashes, at compile time.

use super::byte_set::ByteSet;
use super::error::EscapeDetail;
use super::layer::MAX_DEPTH;
use super::{EscapeError, Layer, Stack};
use crate::constant::{Constant, Text, fail};
use crate::diagnostic::{BoundedText, report};

/// The characters that a level puts a backslash before.
pub const SPECIALS: &str = Layer::Backslash.rules().backslashed;

pub const BACKSLASHES: [u8; backslashes(MAX_DEPTH as u32)] = [b'\\'; _];

/// How many backslashes go before a special character: 1, 3, 7 and so on, since each level also
/// escapes the backslashes of the levels before it.
pub const fn backslashes(levels: u32) -> usize {
    (1 << levels) - 1
}

/// The stack of `levels` backslash layers.
pub const fn checked_levels(levels: u32) -> Result<Stack, EscapeError> {
    if levels > MAX_DEPTH as u32 {
        return Err(EscapeError::new(EscapeDetail::TooManyLevels(levels as u64)));
    }
    Ok(Stack::backslashes(levels as u8))
}

/// Checks the levels of `escape_n!`, where they are a constant expression, or fails the build.
#[track_caller]
pub const fn constant_levels(levels: Constant) -> u32 {
    match levels_of(levels) {
        Ok(levels) => levels,
        Err(message) => fail(&message),
    }
}

/// The levels that a constant stands for, or the compile error.
#[expect(clippy::result_large_err, reason = "constant evaluation has no `Box`")]
pub const fn levels_of(levels: Constant) -> Result<u32, BoundedText> {
    let (summary, help) = match levels {
        Constant::Integer { negative: false, magnitude, .. } if magnitude <= MAX_DEPTH as u128 => {
            return Ok(magnitude as u32);
        }
        Constant::Integer { negative: false, magnitude, .. } => {
            return Err(too_many_levels(magnitude));
        }
        Constant::Integer { negative: true, .. } => (
            "the levels are negative",
            "levels run from 0 to 8; to remove some, call `slashfmt::unescape_n`",
        ),
        Constant::Str(_) | Constant::Char(_) => (
            "the levels must be an integer",
            "the levels come first, from 0 to 8, and then the text: `escape_n!(1, \"text\")`",
        ),
    };
    Err(report(summary, "", 0..0, help))
}

const fn too_many_levels(levels: u128) -> BoundedText {
    let levels = if levels > u64::MAX as u128 { u64::MAX } else { levels as u64 };
    let error = EscapeError::new(EscapeDetail::TooManyLevels(levels));
    report(error.summary().as_str(), "", 0..0, error.help().as_str())
}

/// Escapes a constant: what `escape_n!` calls, once for each pass of [`Text`].
pub const fn escape_constant<const N: usize>(levels: u32, text: &str) -> Text<N> {
    let (bytes, specials) = (text.as_bytes(), ByteSet::of(SPECIALS));
    let mut out = Text::EMPTY;
    let (mut written, mut at, len) = (0, 0, bytes.len());
    while at < len {
        if specials.contains(bytes[at]) {
            out.push(bytes, written, at);
            out.push(&BACKSLASHES, 0, backslashes(levels));
            written = at;
        }
        at += 1;
    }
    out.push(bytes, written, len);
    out
}
