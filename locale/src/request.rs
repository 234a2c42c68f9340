//! Reads what a user asks for: an `Accept-Language` value, a tag, or a POSIX locale list.

use core::iter;

/// The weight of an entry without `q=`. Weights are in thousandths.
const FULL_WEIGHT: u16 = 1000;

/// How many names of a request are read. No browser sends as many, and anyone can send a server more.
pub const MAX_NAMES: usize = 32;

/// Each name that `request` lists, with its weight: `de,en;q=0.5` gives `("de", 1000)` and
/// `("en", 500)`. A weight of zero means "not this one". HTTP calls each name a *range*.
///
/// The text comes from outside the program, so a range whose weight can't be read is skipped.
#[inline]
pub fn ranges(request: &str) -> impl Iterator<Item = (&str, u16)> {
    let (mut rest, mut left) = (request, MAX_NAMES);
    iter::from_fn(move || {
        while !rest.is_empty() && left > 0 {
            let (name, weight);
            (name, weight, rest) = usual_range(rest).unwrap_or_else(|| any_range(rest));
            // What is empty, or is the second half of a weight, is no name.
            if !is_digits(name) {
                left -= 1;
                if let Some(weight) = weight {
                    return Some((name, weight));
                }
            }
        }
        None
    })
}

/// A name, its weight if that can be read, and the text after them.
type NameAndWeight<'a> = (&'a str, Option<u16>, &'a str);

/// [`any_range`], if `text` starts as browsers write it.
#[inline(always)]
fn usual_range(text: &str) -> Option<NameAndWeight<'_>> {
    let (bytes, mut len) = (text.as_bytes(), 0);
    while len < bytes.len() && (bytes[len] > b';' || matches!(bytes[len], b'-' | b'0'..=b'9')) {
        len += 1;
    }
    let (name, after) = text.split_at_checked(len)?;
    let tenths = |digit: u8| u16::from(digit - b'0') * 100;
    let (weight, len) = match *after.as_bytes() {
        [] => (FULL_WEIGHT, 0),
        [b',', ..] => (FULL_WEIGHT, 1),
        [b';', b'q', b'=', b'0', b'.', digit @ b'0'..=b'9'] => (tenths(digit), 6),
        [b';', b'q', b'=', b'0', b'.', digit @ b'0'..=b'9', b',', ..] => (tenths(digit), 7),
        _ => return None,
    };
    Some((name, Some(weight), after.get(len..)?))
}

#[inline(never)]
fn any_range(text: &str) -> NameAndWeight<'_> {
    let (piece, rest) = text.split_once([',', ':']).unwrap_or((text, ""));
    let mut parts = piece.split(';');
    let name = parts.next().unwrap_or_default().trim_ascii();
    let Some(number) = parts.find_map(quality) else { return (name, Some(FULL_WEIGHT), rest) };
    // Some clients format the weight in the user's locale, so `q=0,7` was split in two.
    let (whole, fraction) =
        number.split_once('.').unwrap_or_else(|| (number, leading_number(rest).unwrap_or("")));
    (name, thousandths(whole, fraction), rest)
}

/// The value of a `q=` parameter.
fn quality(parameter: &str) -> Option<&str> {
    let (name, value) = parameter.split_once('=')?;
    matches!(name.trim_ascii(), "q" | "Q").then(|| value.trim_ascii())
}

/// The digits at the start of `piece`, if it has those instead of a name: the `7` of `q=0,7`.
fn leading_number(piece: &str) -> Option<&str> {
    piece.split([';', ',', ':']).next().map(str::trim_ascii).filter(|name| is_digits(name))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads a number from 0 to 1. Java's HTTP client leaves out the leading zero.
fn thousandths(whole: &str, fraction: &str) -> Option<u16> {
    if !is_digits(fraction) || (whole.is_empty() && fraction.is_empty()) {
        return None;
    }
    let digits = fraction.bytes().zip([100, 10, 1]);
    let value: u16 = digits.map(|(digit, scale)| u16::from(digit - b'0') * scale).sum();
    match whole {
        // `q=0.0001` must not round down to zero, which would exclude the language.
        "" | "0" => Some(value.max(fraction.bytes().any(|digit| digit != b'0').into())),
        "1" if value == 0 => Some(FULL_WEIGHT),
        _ => None,
    }
}
