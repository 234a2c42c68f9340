//! The commonest templates: short strings in text or in attributes, markup, and integers.
//!
//! An optimised build inlines this into each call, where the template is a constant. What is left
//! is one check for room, moves of fixed size for the template's text, and a call for each string.
#![allow(unsafe_code)]

use alloc::string::String;

use slashfmt_core::syntax::{Compiled, Parts};

use super::text::{self, SLACK};
use crate::buffer;
use crate::template::Integer;

/// Longer strings are left to the general path, which can grow its output.
const LONGEST: usize = 512;

/// The least room that markup gets once it is appended to.
pub(super) const PAGE: usize = 1024;

/// A value that the quick path can write.
#[derive(Clone, Copy)]
pub(in crate::interpolate) enum Piece<'a> {
    /// A string to escape.
    Text(&'a str),
    Integer(Integer),
    /// A string to copy.
    Html(&'a str),
}

/// Fills `template`, given the piece for each slot and its argument.
///
/// It gives up if a piece is missing, at a long string or a NUL, where escapes add more than about a
/// quarter, and if memory runs out.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::interpolate) fn quick<'a>(
    template: &Compiled<'_>,
    at: impl Fn(usize, usize) -> Option<Piece<'a>>,
) -> Option<String> {
    let budget = Budget::of(template, &at)?;
    let mut out = buffer::try_string(budget.room)?;
    // SAFETY: `out` has that room.
    unsafe { write(&mut out, template, budget, &at)? };
    Some(out)
}

/// The same at the end of `out`, which is left as it was if this gives up.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn append<'a>(
    out: &mut String,
    template: &Compiled<'_>,
    at: impl Fn(usize, usize) -> Option<Piece<'a>>,
) -> Option<()> {
    let budget = Budget::of(template, &at)?;
    if out.capacity() - out.len() < budget.room {
        grow(out, budget.room);
    }
    // SAFETY: `out` has that room now.
    unsafe { write(out, template, budget, &at) }
}

#[cold]
#[inline(never)]
fn grow(out: &mut String, room: usize) {
    out.reserve(room.max(PAGE));
}

/// `room` holds the template's text, `values`, `spare`, and [`SLACK`] if a value needs that.
#[derive(Clone, Copy)]
struct Budget {
    room: usize,
    values: usize,
    /// What escapes may add.
    spare: usize,
}

impl Budget {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of<'a>(
        template: &Compiled<'_>,
        at: &impl Fn(usize, usize) -> Option<Piece<'a>>,
    ) -> Option<Self> {
        let (mut values, mut texts, mut has_text) = (0_usize, 0, false);
        for (slot, &(_, argument)) in template.slots.iter().enumerate() {
            let piece = at(slot, argument.into())?;
            values = values.checked_add(room_for(piece)?)?;
            if let Piece::Text(text) = piece {
                (texts, has_text) = (texts + text.len() / 4, true);
            }
        }
        let spare = if has_text { texts + 32 } else { 0 };
        let room = (template.text.len() + if has_text { SLACK } else { 0 })
            .checked_add(values)?
            .checked_add(spare)?;
        Some(Self { room, values, spare })
    }
}

/// # Safety
///
/// `budget` is that of `template`, and `out` has its room to spare.
#[cfg_attr(not(debug_assertions), inline(always))]
unsafe fn write<'a>(
    out: &mut String,
    template: &Compiled<'_>,
    budget: Budget,
    at: &impl Fn(usize, usize) -> Option<Piece<'a>>,
) -> Option<()> {
    // SAFETY: only whole strings and ASCII are added, and they are counted once all are written.
    let out = unsafe { out.as_mut_vec() };
    let start = out.as_mut_ptr();
    let Budget { values, spare, .. } = budget;
    let mut writer = QuickWriter {
        to: start.wrapping_add(out.len()),
        values,
        spare,
        has_slack: spare > 0,
        parts: template.parts(),
    };

    // The optimiser does not unroll a loop of this size by itself.
    macro_rules! unrolled {
        ($($slot:literal)*) => {$(
            if $slot < template.slots.len() {
                writer.step($slot, at)?;
            }
        )*};
    }
    unrolled!(0 1 2 3 4 5);
    for slot in 6..template.slots.len() {
        writer.step(slot, at)?;
    }
    // SAFETY: this is the last of the template's text. All up to `to` is then written.
    unsafe {
        writer.text(writer.parts.rest());
        out.set_len(writer.to.offset_from_unsigned(start));
    }
    Some(())
}

#[inline(always)]
fn room_for(piece: Piece<'_>) -> Option<usize> {
    match piece {
        Piece::Text(text) => (text.len() <= LONGEST).then_some(text.len()),
        Piece::Integer(_) => Some(Integer::WORDS_ROOM),
        Piece::Html(html) => Some(html.len()),
    }
}

/// After `to` there is room for the text of `parts`, for `values` and for `spare`, and with
/// `has_slack` for [`SLACK`].
struct QuickWriter<'a> {
    to: *mut u8,
    values: usize,
    spare: usize,
    has_slack: bool,
    parts: Parts<'a>,
}

impl QuickWriter<'_> {
    /// # Safety
    ///
    /// There is room for `text`.
    #[inline(always)]
    unsafe fn text(&mut self, text: &str) {
        // SAFETY: this is the caller's promise, and no string lies in the spare room.
        unsafe {
            buffer::copy(text.as_bytes(), self.to);
            self.to = self.to.add(text.len());
        }
    }

    /// Writes the next placeholder, and the text before it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step<'a>(
        &mut self,
        slot: usize,
        at: &impl Fn(usize, usize) -> Option<Piece<'a>>,
    ) -> Option<()> {
        let (text, argument) = self.parts.next()?;
        let piece = at(slot, argument)?;
        self.values = self.values.checked_sub(room_for(piece)?)?;
        // SAFETY: `text` has been taken from `parts` and the piece's room from `values`.
        unsafe {
            self.text(text);
            match piece {
                Piece::Text(_) if !self.has_slack => return None,
                Piece::Text(text) => {
                    let growth = text::write::<true>(text, self.to, self.spare)?;
                    (self.to, self.spare) = (self.to.add(text.len() + growth), self.spare - growth);
                }
                Piece::Integer(number) => match number.below_100() {
                    Some((digits, len)) => {
                        self.to.cast::<[u8; 2]>().write(digits);
                        self.to = self.to.add(len);
                    }
                    None => self.to = self.to.add(integer(number, self.to)?),
                },
                Piece::Html(html) => self.text(html),
            }
        }
        Some(())
    }
}

/// Writes `number` and gives its length, unless it has more than 16 digits.
///
/// # Safety
///
/// `to` has room for [`Integer::WORDS_ROOM`] bytes.
#[inline(never)]
unsafe fn integer(number: Integer, to: *mut u8) -> Option<usize> {
    let mut written = 0;
    let is_written = number.words(|word, len| {
        // SAFETY: all words lie within that room.
        unsafe { to.add(written).cast::<[u8; 8]>().write(word) };
        written += len;
    });
    is_written.then_some(written)
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn it_agrees_with_appending_each_piece_or_changes_nothing() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut finished = 0;
        for _ in 0..2000 {
            let word = |rng: &mut fastrand::Rng| -> String {
                let letters = ['a', 'b', 'c', ' ', 'é', '<', '"'];
                (0..rng.usize(..40)).map(|_| rng.choice(letters).unwrap()).collect()
            };
            let values: Vec<String> = (0..rng.usize(..9)).map(|_| word(&mut rng)).collect();
            let (mut text, mut expected) = (String::new(), String::new());
            let (mut slots, mut pieces) = (Vec::new(), Vec::new());
            for (value, argument) in values.iter().zip(0..) {
                let fixed = word(&mut rng);
                text.push_str(&fixed);
                expected.push_str(&fixed);
                slots.push((fixed.len().try_into().unwrap(), argument));
                let number = rng.i64(..) >> rng.u8(..64);
                let (piece, written) = match rng.u8(..3) {
                    0 => (Piece::Text(value), value.replace('<', "&lt;").replace('"', "&quot;")),
                    1 => (Piece::Html(value), value.clone()),
                    _ => (Piece::Integer(Integer::signed(number, 64)), number.to_string()),
                };
                pieces.push(piece);
                expected.push_str(&written);
            }
            let template = Compiled { text: &text, slots: &slots };
            let at = |_, argument: usize| Some(pieces[argument]);
            let mut out = String::with_capacity(rng.usize(..400));
            out.push('é');
            let appended = append(&mut out, &template, at).map(|()| expected.clone());
            assert_eq!(out.strip_prefix('é'), Some(appended.as_deref().unwrap_or("")));
            assert_eq!(quick(&template, at), appended);
            finished += usize::from(appended.is_some());
        }
        assert!(finished > 1000, "{finished}");
    }
}
