//! The verdict on each hole of a script, from the part that it is in and how it is escaped.

use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::escape::{Layer, Reason, SedLiteral, SedPart};
use slashfmt_core::guards::{MARKED, NOT_EMPTY, ON_NEXT_LINE, SED_DELIMITER, SED_EMPTY, SED_TEXT};

use super::reasons;
use super::script::{Kind, Opening, Script, parse};
use crate::pattern::{self, Found, Spot, Syntax};
use crate::place::Place;
use crate::text::{Text, UNKNOWN, Unit, run_len};

/// How a value is escaped when sed sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escaping {
    /// It has no layer for sed.
    None,
    Layer(Layer),
    /// `fmt_shell!` escapes it as [`Judged::literal`] says.
    Supplied,
}

/// The verdict on one hole.
pub(crate) struct Judged {
    pub(crate) slot: usize,
    pub(crate) place: Place,
    /// How to write a `Supplied` value. Without one, sed must get the value as it is.
    pub(crate) literal: Option<SedLiteral>,
}

/// What the reader makes of a script.
pub(crate) struct Reading {
    /// Every hole, in order.
    pub(crate) holes: Vec<Judged>,
    /// Whether sed may run its input: the script has an `e`, or can't be read.
    pub(crate) runs_input: bool,
}

/// Judges a whole script, as a shell hands it over. `escaping` is asked about each slot.
pub(crate) fn judge_script(
    text: &[Unit],
    is_extended: bool,
    escaping: &dyn Fn(usize) -> Escaping,
) -> Reading {
    let text = Text::new(text.iter().copied());
    judge(&text, &parse(&text.bytes), is_extended, escaping, &|_| false)
}

/// A hole that `is_trusted` may be a command, a flag or text that is run. Its escaping is judged as
/// any other's.
pub(super) fn judge(
    text: &Text,
    script: &Script,
    is_extended: bool,
    escaping: &dyn Fn(usize) -> Escaping,
    is_trusted: &dyn Fn(usize) -> bool,
) -> Reading {
    let integer = |slot: usize, reason: &'static Reason, cause: Option<usize>| {
        let cause = cause.map_or(0..0, |at| text.cause(at..at + 1));
        Judged { slot, place: Place::integer(reason, cause), literal: None }
    };
    let code = |slot: usize, reason: &'static Reason, cause: Option<usize>| match is_trusted(slot) {
        true => Judged { slot, place: Place::SAFE, literal: None },
        false => integer(slot, reason, cause),
    };
    let slots = |range: &Range<usize>| text.holes(range.clone()).map(|(_, slot)| slot);
    if script.unreadable.is_some() {
        // The rest may hold an `e`, so the holes before it are not safe either.
        let holes = slots(&(0..text.bytes.len()))
            .map(|slot| integer(slot, &reasons::UNREADABLE, script.unreadable));
        return Reading { holes: holes.collect(), runs_input: true };
    }
    let mut holes = Vec::new();
    for (kind, range) in &script.parts {
        let slots = slots(range);
        match kind {
            Kind::Verbatim => holes.extend(slots.map(|s| integer(s, &reasons::VERBATIM, None))),
            Kind::Operand => holes.extend(slots.map(|s| code(s, &reasons::OPERAND, None))),
            Kind::Command => holes.extend(slots.map(|s| code(s, &reasons::COMMAND, None))),
            Kind::Shell => {
                holes.extend(slots.map(|s| code(s, &reasons::EXECUTED, script.executes)))
            }
            Kind::Pattern(_) | Kind::Replacement(_) | Kind::Text(_) => {
                // Loops and the hold space can carry inserted text to any `e` of the script.
                let may_run = script.executes.is_some() && !matches!(kind, Kind::Pattern(_));
                let part = Part::new(text, *kind, range.clone(), is_extended);
                let found = pattern::scan(text, range.clone(), part.syntax);
                holes.extend(found.iter().map(|hole| match may_run && !is_trusted(hole.slot) {
                    true => integer(hole.slot, &reasons::EXECUTED, script.executes),
                    false => part.judge(hole, escaping(hole.slot)),
                }));
            }
        }
    }
    Reading { holes, runs_input: script.executes.is_some() || script.may_execute }
}

/// A pattern, a replacement or a text: the parts where a value can be literal.
struct Part {
    kind: Kind,
    syntax: Syntax,
    start: usize,
    /// The index after any unknown text at its start, which may be empty.
    first: usize,
    /// Whether it is a pattern that may be empty, which to sed means the last pattern used.
    may_be_empty: bool,
    /// The byte before it, which is mostly its opening delimiter.
    cause: Range<usize>,
}

impl Part {
    fn new(text: &Text, kind: Kind, range: Range<usize>, is_extended: bool) -> Self {
        let (is_pattern, bytes) = (matches!(kind, Kind::Pattern(_)), &text.bytes[range.clone()]);
        let layer = match (is_pattern, is_extended) {
            (true, true) => Layer::ExtendedRegex,
            (true, false) => Layer::BasicRegex,
            (false, _) => Layer::SedReplacement,
        };
        Self {
            kind,
            syntax: Syntax { layer, is_sed: true, is_verbose: false },
            start: range.start,
            first: range.start + run_len(bytes, |byte| byte == UNKNOWN),
            may_be_empty: is_pattern && bytes.iter().all(|&byte| byte >= UNKNOWN),
            cause: text.cause(range.start - 1..range.start),
        }
    }

    fn judge(&self, hole: &Found, escaping: Escaping) -> Judged {
        let (delimiter, own) = match self.kind {
            Kind::Pattern(delimiter) | Kind::Replacement(delimiter) => {
                (delimiter, self.syntax.layer)
            }
            _ => (0, Layer::SedReplacement),
        };
        let (is_escaped, unescaped) = match (own, escaping) {
            (Layer::BasicRegex, Escaping::Layer(Layer::SedPattern)) => (true, &reasons::BASIC),
            (Layer::BasicRegex, _) => (escaping == Escaping::Layer(own), &reasons::BASIC),
            (Layer::ExtendedRegex, _) => (escaping == Escaping::Layer(own), &reasons::EXTENDED),
            _ => (escaping == Escaping::Layer(own), &reasons::REPLACEMENT),
        };
        let is_unescaped = !is_escaped && escaping != Escaping::Supplied;
        let (place, literal) = match hole.spot {
            Spot::Refused(_) => (pattern::place(hole, delimiter), None),
            spot if (is_unescaped || spot == Spot::Count)
                && b"-0123456789".contains(&delimiter) =>
            {
                (Place::refused(&reasons::DELIMITER, self.cause.clone()), None)
            }
            Spot::Text | Spot::Set { .. } if is_unescaped => {
                (Place::integer(unescaped, self.cause.clone()), None)
            }
            Spot::Set { .. } | Spot::Count => (pattern::place(hole, delimiter), None),
            Spot::Text => self.judge_text(hole.at, escaping),
        };
        Judged { slot: hole.slot, place, literal: literal.filter(|_| !is_escaped) }
    }

    /// Judges an escaped value that stands in plain text, at the index `at`.
    fn judge_text(&self, at: usize, escaping: Escaping) -> (Place, Option<SedLiteral>) {
        let (is_supplied, cause) = (escaping == Escaping::Supplied, self.cause.clone());
        let (part, delimiter) = match self.kind {
            Kind::Pattern(delimiter) => (SedPart::Pattern, delimiter),
            Kind::Replacement(delimiter) => (SedPart::Replacement, delimiter),
            Kind::Text(Opening::Bare) if is_supplied && at == self.start => (SedPart::Text, b'\\'),
            _ => (SedPart::Text, b'\n'),
        };
        let literal = SedLiteral { part, delimiter };
        let escapes_delimiter = delimiter == b'/'
            && matches!(escaping, Escaping::Layer(Layer::SedPattern | Layer::SedReplacement));
        let place = match self.kind {
            Kind::Text(opening) if at == self.first && opening != Opening::NextLine => {
                let marked = if opening == Opening::Marked { MARKED } else { 0 };
                Place::guarded(
                    &SED_TEXT,
                    if delimiter == b'\\' { ON_NEXT_LINE } else { marked },
                    cause,
                )
            }
            Kind::Text(_) => Place::SAFE,
            _ if escapes_delimiter => Place::SAFE,
            _ if !is_supplied => {
                let not_empty = if self.may_be_empty { NOT_EMPTY } else { 0 };
                Place::guarded(&SED_DELIMITER, not_empty | u64::from(delimiter), cause)
            }
            _ if !literal.is_portable() => Place::refused(&reasons::DELIMITER, cause),
            _ if self.may_be_empty => Place::guarded(&SED_EMPTY, 0, cause),
            _ => Place::SAFE,
        };
        (place, Some(literal))
    }
}
