//! The guard of a set in a regular expression or a glob, and what the guards of patterns inside
//! scripts share.

use super::rule::{Candidate, rule};
use crate::escape::Layer;

/// A bit of [`PATTERN_SET`]'s data: the value opens its set. The lowest byte is the delimiter of
/// the script around the pattern, or 0.
pub const FIRST_IN_SET: u64 = 1 << 16;
/// A bit of the data of a guard for delimiters: the value may be the whole pattern.
pub const NOT_EMPTY: u64 = 1 << 17;

rule!(PATTERN_SET {
    joins: false,
    summary: "inside `[…]`, where it must not be empty, make a range, or negate or end the set",
    help: "move the placeholder out of the set, to where the pattern has plain text",
    check: members,
});

fn members(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let is_first = candidate.data & FIRST_IN_SET != 0;
    if candidate.value.is_empty() || (is_first && candidate.value.starts_with([':', '=', '!'])) {
        return Err(0);
    }
    let layer = candidate.stack.layers().last().copied().filter(|layer| layer.rules().last);
    // `Regex` escapes what is special in a set. To the others' engines, an escape there is members.
    without(candidate, |c| match layer {
        Some(Layer::Regex) => Layer::Regex.rules().is_rare(c),
        Some(layer) if c.is_ascii() && layer.rules().is_notable(c as u8) => true,
        _ => "[]^-\\\n".contains(c),
    })
}

/// Refuses the characters that `is_refused` picks, the delimiters in the two lowest bytes of the
/// guard's data, and with [`NOT_EMPTY`] an empty value.
pub(super) fn without(
    candidate: &Candidate<'_>,
    is_refused: impl Fn(char) -> bool,
) -> Result<(), usize> {
    if candidate.data & NOT_EMPTY != 0 && candidate.value.is_empty() {
        return Err(0);
    }
    let [open, close, ..] = candidate.data.to_le_bytes().map(char::from);
    let is_delimiter = |c: char| c != '\0' && (c == open || c == close);
    candidate.value.find(|c| is_delimiter(c) || is_refused(c)).map_or(Ok(()), Err)
}
