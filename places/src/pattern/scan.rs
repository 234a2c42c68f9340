//! Goes through a pattern one construct at a time, and notes which one each hole is in.

use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::escape::{Layer, Reason};

use super::reasons;
use crate::text::{HOLE, Text, UNKNOWN, is_word, len_through, run_len};

/// The language of a pattern.
#[derive(Clone, Copy)]
pub(crate) struct Syntax {
    /// The layer that escapes for it. sed's patterns have `BasicRegex` or `ExtendedRegex` here.
    pub(crate) layer: Layer,
    /// Whether it has GNU sed's escapes `\x41`, `\d065`, `\o101` and `\cA`.
    pub(crate) is_sed: bool,
    /// Whether the flag `x` is on, under which white space and `#` comments are skipped.
    pub(crate) is_verbose: bool,
}

impl Syntax {
    pub(crate) fn of(layer: Layer) -> Self {
        let is_sed = matches!(layer, Layer::SedPattern | Layer::SedReplacement);
        let layer = if layer == Layer::SedPattern { Layer::BasicRegex } else { layer };
        Self { layer, is_sed, is_verbose: false }
    }
}

/// The kind of construct that a hole is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spot {
    Text,
    /// Among the members of `[…]`.
    Set {
        is_first: bool,
    },
    /// In `{2,5}`.
    Count,
    Refused(&'static Reason),
}

/// A hole, and where it stands.
pub(crate) struct Found {
    /// Its index in the text.
    pub(crate) at: usize,
    pub(crate) slot: usize,
    pub(crate) spot: Spot,
    /// The start of the construct, in the compiled template's text.
    pub(crate) cause: Range<usize>,
}

/// Finds the holes of the pattern that is the part `range` of `text`.
pub(crate) fn scan(text: &Text, range: Range<usize>, mut syntax: Syntax) -> Vec<Found> {
    let (mut found, mut at): (Vec<Found>, _) = (Vec::new(), range.start);
    // For each open group, whether `x` was on outside it.
    let mut groups = Vec::new();
    // Whether a quantifier here would act on the last hole.
    let mut follows_value = false;
    while at < range.end {
        let (rest, cause) = (&text.bytes[at..range.end], text.cause(at..at + 1));
        if let (true, Some(last)) = (follows_value && is_quantifier(rest, syntax), found.last_mut())
        {
            (last.spot, last.cause) = (Spot::Refused(&reasons::REPEATED), cause.clone());
        }
        let mut note = |at: usize, spot: Spot| {
            found.extend(text.slot(at).map(|slot| Found { at, slot, spot, cause: cause.clone() }));
        };
        if rest[0] == b'[' && syntax.layer != Layer::SedReplacement {
            at += read_set(rest, syntax, &mut |index, spot| note(at + index, spot));
            follows_value = false;
            continue;
        }
        let (len, spot) = construct(rest, &mut syntax, &mut groups);
        (at..at + len).for_each(|at| note(at, spot));
        let is_skipped = spot == Spot::Refused(&reasons::COMMENT)
            || (syntax.is_verbose && rest[0].is_ascii_whitespace());
        follows_value = rest[0] == HOLE || (follows_value && is_skipped);
        at += len;
    }
    found
}

fn is_quantifier(rest: &[u8], syntax: Syntax) -> bool {
    match (syntax.layer, rest) {
        (Layer::BasicRegex, [b'*', ..] | [b'\\', b'{' | b'+' | b'?', ..]) => true,
        (Layer::ExtendedRegex | Layer::Regex, [b'*' | b'+' | b'?', ..]) => true,
        (Layer::ExtendedRegex | Layer::Regex, [b'{', next, ..]) => is_in_count(*next),
        _ => false,
    }
}

fn is_in_count(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b',' | b' ' | HOLE | UNKNOWN)
}

/// The length of the construct that `rest` starts with, and the spot of any hole in it.
fn construct(rest: &[u8], syntax: &mut Syntax, groups: &mut Vec<bool>) -> (usize, Spot) {
    let (comment, name) = (Spot::Refused(&reasons::COMMENT), Spot::Refused(&reasons::NAME));
    match (syntax.layer, rest) {
        (Layer::BasicRegex, [b'\\', b'{', count @ ..])
        | (Layer::ExtendedRegex | Layer::Regex, [b'{', count @ ..]) => {
            (rest.len() - count.len() + run_len(count, is_in_count), Spot::Count)
        }
        (_, [b'\\', _, ..]) => escape(rest, *syntax),
        (Layer::Regex, [b'#', ..]) if syntax.is_verbose => (len_through(rest, b"\n"), comment),
        (Layer::Regex, [b'(', b'?', b'#', ..]) => (len_through(rest, b")"), comment),
        // Perl code, whose end only Perl can find.
        (Layer::Regex, [b'(', b'?' | b'*', b'{', ..] | [b'(', b'?', b'?', b'{', ..]) => {
            (rest.len(), name)
        }
        (Layer::Regex, [b'(', b'?', b'P', b'=' | b'>', ..]) => (len_through(rest, b")"), name),
        (Layer::Regex, [b'(', b'?' | b'*', head @ ..]) => {
            let is_head = |byte: u8| is_word(byte) || byte >= UNKNOWN || b"<&^-+(".contains(&byte);
            let len = match head {
                [b'\'', name @ ..] => 1 + len_through(name, b"'"),
                _ => run_len(head, is_head),
            };
            // `(?x)` lasts to the end of the group around it, and `(?x:…)` is a group itself.
            let is_setting = head.get(len) == Some(&b')') && head[0] != b'(';
            groups.extend((!is_setting).then_some(syntax.is_verbose));
            let flags = &head[..run_len(head, |b| b.is_ascii_alphabetic() || b"^-".contains(&b))];
            // Perl's `(?^…)` first turns every flag off.
            syntax.is_verbose = match flags.iter().position(|&flag| flag == b'x') {
                Some(x) => !flags[..x].contains(&b'-'),
                None => syntax.is_verbose && !flags.starts_with(b"^"),
            };
            (2 + len + usize::from(head.get(len) == Some(&b')')), name)
        }
        (Layer::Regex, [b'(', ..]) => {
            groups.push(syntax.is_verbose);
            (1, Spot::Text)
        }
        (Layer::Regex, [b')', ..]) => {
            syntax.is_verbose = groups.pop().unwrap_or(syntax.is_verbose);
            (1, Spot::Text)
        }
        _ => (1, Spot::Text),
    }
}

/// The same for a backslash and at least one more byte. A hole that would continue the escape
/// counts as a part of it.
fn escape(rest: &[u8], syntax: Syntax) -> (usize, Spot) {
    let (is_perl, argument) = (syntax.layer == Layer::Regex, &rest[2..]);
    let through = |end: &[u8], reason: &'static Reason| {
        (3 + len_through(&argument[1..], end), Spot::Refused(reason))
    };
    let (most, is_digit): (usize, fn(u8) -> bool) = match (rest[1], argument.first()) {
        (HOLE, _) => return (2, Spot::Refused(&reasons::BACKSLASH)),
        (b'Q', _) if is_perl => {
            return (len_through(rest, b"\\E"), Spot::Refused(&reasons::QUOTED));
        }
        (letter, Some(b'{')) if is_perl && b"bgkNopPuUx".contains(&letter) => {
            return through(b"}", &reasons::NAME);
        }
        (b'g' | b'k', Some(b'<')) if is_perl => return through(b">", &reasons::NAME),
        (b'g' | b'k', Some(b'\'')) if is_perl => return through(b"'", &reasons::NAME),
        (b'0'..=b'9', _) if is_perl => (usize::MAX, |byte| byte.is_ascii_digit()),
        (b'g', _) if is_perl => (usize::MAX, |byte| byte.is_ascii_digit() || byte == b'-'),
        (b'p' | b'P' | b'k', _) if is_perl => (1, |byte| byte != HOLE),
        (b'u', _) if is_perl => (4, |byte| byte.is_ascii_hexdigit()),
        (b'U', _) if is_perl => (8, |byte| byte.is_ascii_hexdigit()),
        (b'x', _) if is_perl || syntax.is_sed => (2, |byte| byte.is_ascii_hexdigit()),
        // sed looks for its delimiter first, and there this backslash acts on the next byte.
        (b'c', Some(b'\\')) if syntax.is_sed => return (2, Spot::Text),
        (b'c', _) if is_perl || syntax.is_sed => (1, |byte| byte != HOLE),
        (b'd' | b'o', _) if syntax.is_sed => (3, |byte| byte.is_ascii_digit()),
        _ => return (2, Spot::Text),
    };
    let len = run_len(&argument[..most.min(argument.len())], is_digit);
    let is_continued = len < most && argument.get(len) == Some(&HOLE);
    (2 + len + usize::from(is_continued), Spot::Refused(&reasons::ESCAPE))
}

/// The length of the POSIX set that `rest` starts with.
pub(crate) fn set_len(rest: &[u8]) -> usize {
    read_set(rest, Syntax::of(Layer::BasicRegex), &mut |_, _| {})
}

/// Gives `note` the spot of each index in the set that `rest` starts with, and returns its length.
fn read_set(rest: &[u8], syntax: Syntax, note: &mut dyn FnMut(usize, Spot)) -> usize {
    let layer = syntax.layer;
    let is_posix = matches!(layer, Layer::BasicRegex | Layer::ExtendedRegex);
    let opening = |set: &[u8]| match (set, layer) {
        ([_, b'^', ..], _) | ([_, b'!', ..], Layer::Glob) => 2,
        _ => 1,
    };
    // A `]` at `first` is a member. Only the regex crate nests sets, and in `LIKE` only SQL Server
    // has them at all.
    let (mut first, mut depth, mut is_unsure) = (opening(rest), 1, layer == Layer::SqlLike);
    let (mut at, mut follows_dash) = (first, false);
    while depth > 0 && at < rest.len() {
        let here = &rest[at..];
        let (len, spot) = match (here, class_len(here)) {
            (_, Some(len)) => (len, Spot::Refused(&reasons::NAME)),
            ([b']', ..], _) if at > first || layer == Layer::SqlLike => {
                depth -= 1;
                (1, Spot::Text)
            }
            ([b'[', ..], _) if layer == Layer::Regex => {
                (first, depth, is_unsure) = (at + opening(here), depth + 1, true);
                (opening(here), Spot::Text)
            }
            // grep and sed look for the end of this class beyond the next `]`.
            ([b'[', b':' | b'.' | b'=', ..], _) if is_posix => {
                (here.len(), Spot::Refused(&reasons::BRACKET))
            }
            // The value could make this the start of a class.
            ([b'[', b':' | b'.' | b'=' | HOLE, ..], _) => {
                is_unsure = true;
                (1, Spot::Text)
            }
            ([b'\\', _, ..], _) if matches!(layer, Layer::Regex | Layer::Glob) => {
                escape(here, syntax)
            }
            _ if is_unsure => (1, Spot::Refused(&reasons::BRACKET)),
            ([_, b'-', end, ..], _) if *end != b']' => (1, Spot::Refused(&reasons::RANGE)),
            _ if follows_dash => (1, Spot::Refused(&reasons::RANGE)),
            _ => (1, Spot::Set { is_first: at == first }),
        };
        (at..at + len).for_each(|at| note(at, spot));
        follows_dash = here[0] == b'-' && at > first;
        at += len;
    }
    at
}

/// The length of the `[:alpha:]`, `[.a.]` or `[=a=]` that `rest` starts with.
fn class_len(rest: &[u8]) -> Option<usize> {
    let [b'[', mark @ (b':' | b'.' | b'='), _, name @ ..] = rest else { return None };
    let len = run_len(name, |byte| ![*mark, b'[', b']'].contains(&byte));
    name[len..].starts_with(&[*mark, b']']).then_some(len + 5)
}
