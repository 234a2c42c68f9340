//! The text that a reader goes through: a whole template, or one word as a shell hands it to a
//! program.

use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::escape::Layer;
use slashfmt_core::syntax::Compiled;

use crate::outline::{Form, Hole, Outline};
use crate::place::Place;

/// One piece of what an interpreter will read.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unit {
    /// A byte, and its offset in the compiled template's text.
    Byte(u8, usize),
    /// The placeholder with this slot.
    Hole(usize),
    /// A shell's expansion or `:raw` text. It is trusted not to end the part that it is in.
    Unknown,
}

/// What [`Text::bytes`] has for a placeholder. UTF-8 has neither this byte nor the next.
pub(crate) const HOLE: u8 = 0xFF;
/// What [`Text::bytes`] has for unknown text.
pub(crate) const UNKNOWN: u8 = 0xFE;

/// Units, laid out so that a reader can match them with slice patterns such as `[b'\\', HOLE, ..]`.
pub(crate) struct Text {
    /// One byte for each unit.
    pub(crate) bytes: Vec<u8>,
    /// For each unit, where it starts in the compiled template's text, and its slot if it is a hole.
    origins: Vec<(u32, u32)>,
}

impl Text {
    pub(crate) fn new(units: impl IntoIterator<Item = Unit>) -> Self {
        let (units, mut end) = (units.into_iter(), 0);
        let room = units.size_hint().1.unwrap_or(0);
        let mut text = Self { bytes: Vec::with_capacity(room), origins: Vec::with_capacity(room) };
        for unit in units {
            let (byte, start, slot) = match unit {
                // A shell can make any byte, as with `$'\xFF'`, and it must not pass for a hole.
                Unit::Byte(byte, offset) => (byte.min(UNKNOWN - 1), offset, 0),
                Unit::Hole(slot) => (HOLE, end, slot),
                Unit::Unknown => (UNKNOWN, end, 0),
            };
            end = start + usize::from(byte < UNKNOWN);
            text.bytes.push(byte);
            text.origins.push((start as u32, slot as u32));
        }
        text
    }

    /// A whole template, in which `:raw` text is unknown.
    pub(crate) fn of(outline: &Outline<'_>) -> Self {
        Self::new(units(outline))
    }

    /// A whole template, in which `:raw` text is a hole like any other.
    pub(crate) fn of_holes(template: Compiled<'_>) -> Self {
        Self::of(&Outline { template, holes: &[Hole::value(&[])] })
    }

    /// A whole template as if its `:raw` texts were empty, which shows what a value may touch.
    pub(crate) fn without_raw(outline: &Outline<'_>) -> Self {
        Self::new(units(outline).into_iter().filter(|unit| !matches!(unit, Unit::Unknown)))
    }

    /// The index and the slot of each hole in `range`.
    pub(crate) fn holes(&self, range: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
        range.filter_map(|at| Some((at, self.slot(at)?)))
    }

    /// The slot of the unit with the index `at`, if that is a hole.
    pub(crate) fn slot(&self, at: usize) -> Option<usize> {
        (*self.bytes.get(at)? == HOLE).then(|| self.origins[at].1 as usize)
    }

    /// Where the units of `range` are in the compiled template's text, for an error to show.
    pub(crate) fn cause(&self, range: Range<usize>) -> Range<usize> {
        let end = range.end.min(self.bytes.len());
        if range.start >= end {
            return 0..0;
        }
        let [start, last] = [range.start, end - 1].map(|at| self.origins[at].0 as usize);
        // Only a byte has a length.
        start..start.max(last + usize::from(self.bytes[end - 1] < UNKNOWN))
    }
}

/// A whole template, in which `:raw` text is unknown. A byte order mark is left out, since most
/// interpreters skip that in a file.
pub(crate) fn units(outline: &Outline<'_>) -> Vec<Unit> {
    let template = outline.template;
    let mut units = Vec::with_capacity(template.text.len() + template.slots.len());
    let (mut parts, mut offset) = (template.parts(), 0);
    for slot in 0.. {
        let part = parts.next_part();
        let text = part.map_or_else(|| parts.rest(), |(text, _)| text);
        units.extend(text.bytes().zip(offset..).map(|(byte, offset)| Unit::Byte(byte, offset)));
        offset += text.len();
        if part.is_none() {
            break;
        }
        let is_raw = outline.hole(slot).form == Form::Raw;
        units.push(if is_raw { Unit::Unknown } else { Unit::Hole(slot) });
    }
    units.drain(..outline.mark_len());
    units
}

/// Keeps a reader's verdicts on its own holes: those whose first layer is one of `layers`.
pub(crate) fn store(
    verdicts: impl IntoIterator<Item = (usize, Place)>,
    layers: &[Layer],
    outline: &Outline<'_>,
    places: &mut [Place],
) {
    for (slot, place) in verdicts {
        if outline.hole(slot).first().is_some_and(|first| layers.contains(&first)) {
            places[slot] = place;
        }
    }
}

/// How many bytes at the start of `bytes` pass `test`.
pub(crate) fn run_len(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    // This is compiled for each of about seventy tests. With iterators, users' builds are slower.
    let mut len = 0;
    while len < bytes.len() && test(bytes[len]) {
        len += 1;
    }
    len
}

/// How many bytes there are up to and including the first `end`, or all of them if there is none.
pub(crate) fn len_through(bytes: &[u8], end: &[u8]) -> usize {
    bytes.windows(end.len()).position(|part| part == end).map_or(bytes.len(), |at| at + end.len())
}

/// The index of the first `end` that has no backslash acting on it.
pub(crate) fn find_unescaped(bytes: &[u8], end: u8) -> Option<usize> {
    let mut at = 0;
    while *bytes.get(at)? != end {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at)
}

/// Whether `byte` may be part of a name. Every non-ASCII character counts as a letter.
pub(crate) fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | 0x80..UNKNOWN)
}

/// Whether `word` is one of the words of `list`, which has spaces between them.
pub(crate) fn is_one_of(word: &[u8], list: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known.as_bytes() == word)
}
