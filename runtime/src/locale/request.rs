//! Reads what a user asks for: an `Accept-Language` value, a tag, or a POSIX locale list.

use super::Tag;

/// The weight of a range that gives none, in thousandths.
const FULL_WEIGHT: u16 = 1000;

/// Each canonical tag that `request` accepts, with its weight.
///
/// The text comes from outside the program, so what can't be read is skipped. So is `*`, as in the
/// look-up of RFC 4647.
pub fn ranges(request: &str) -> impl Iterator<Item = (Tag, u16)> {
    request.split([',', ':']).filter_map(|range| {
        let mut parts = range.split(';');
        let tag = Tag::parse(parts.next()?.trim_ascii())?;
        let weight = parts.find_map(quality).map_or(Some(FULL_WEIGHT), thousandths)?;
        (weight > 0).then(|| (tag.canonical(), weight))
    })
}

/// The value of a `q=` parameter.
fn quality(parameter: &str) -> Option<&str> {
    let (name, value) = parameter.split_once('=')?;
    matches!(name.trim_ascii(), "q" | "Q").then(|| value.trim_ascii())
}

/// Reads a number from 0 to 1. Java's HTTP client leaves out the leading zero.
fn thousandths(number: &str) -> Option<u16> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits = fraction.bytes().zip([100, 10, 1]);
    let fraction = digits.map(|(digit, scale)| u16::from(digit - b'0') * scale).sum();
    match whole {
        "" | "0" => Some(fraction),
        "1" if fraction == 0 => Some(FULL_WEIGHT),
        _ => None,
    }
}
