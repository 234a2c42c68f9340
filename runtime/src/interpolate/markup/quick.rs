//! The commonest templates: short strings in text or in harmless attributes, and integers.
//!
//! An optimised build inlines this into each call, where the template is a constant. What is left
//! is one allocation, moves of fixed size for the template's text, and a call for each string.
#![allow(unsafe_code)]

use alloc::string::String;

use slashfmt_core::syntax::{Compiled, Parts};

use super::text::{self, SLACK};
use crate::buffer;
use crate::template::{Arg, Integer};

/// Longer strings are left to the general path, which can grow its output.
const LONGEST: usize = 512;

/// Fills `template`, given the argument of each slot.
///
/// It gives up, having called no `Display`, at anything but a short string or an integer, at a NUL,
/// where escapes add more than about a quarter, and if memory runs out.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::interpolate) fn quick<'a>(
    template: &Compiled<'_>,
    at: impl Fn(usize, usize) -> Option<Arg<'a>>,
) -> Option<String> {
    let mut values = 0_usize;
    for (slot, &(_, argument)) in template.slots.iter().enumerate() {
        values = values.checked_add(room_for(at(slot, argument.into())?)?)?;
    }
    let spare = values / 4 + 32;
    let room = (template.text.len() + SLACK).checked_add(values)?.checked_add(spare)?;
    let mut out = buffer::try_vec(room)?;
    let mut writer = QuickWriter { to: out.as_mut_ptr(), values, spare, parts: template.parts() };

    // The optimiser does not unroll a loop of this size by itself.
    macro_rules! unrolled {
        ($($slot:literal)*) => {$(
            if $slot < template.slots.len() {
                writer.step($slot, &at)?;
            }
        )*};
    }
    unrolled!(0 1 2 3 4 5);
    for slot in 6..template.slots.len() {
        writer.step(slot, &at)?;
    }
    // SAFETY: this is the last of the template's text. All up to `to` is then written, from whole
    // strings and ASCII.
    unsafe {
        writer.text(writer.parts.rest());
        out.set_len(writer.to.offset_from_unsigned(out.as_ptr()));
        Some(String::from_utf8_unchecked(out))
    }
}

#[inline(always)]
fn room_for(arg: Arg<'_>) -> Option<usize> {
    match arg {
        Arg::Str(text) if text.len() <= LONGEST => Some(text.len()),
        Arg::Integer(_) => Some("-9223372036854775808".len()),
        _ => None,
    }
}

/// After `to` there is room for the text of `parts`, for `values`, for `spare` and for [`SLACK`].
struct QuickWriter<'a> {
    to: *mut u8,
    values: usize,
    spare: usize,
    parts: Parts<'a>,
}

impl QuickWriter<'_> {
    /// # Safety
    ///
    /// There is room for `text`.
    #[inline(always)]
    unsafe fn text(&mut self, text: &str) {
        // SAFETY: this is the caller's promise, and no string lies in the new allocation.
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
        at: &impl Fn(usize, usize) -> Option<Arg<'a>>,
    ) -> Option<()> {
        let (text, argument) = self.parts.next()?;
        let arg = at(slot, argument)?;
        self.values = self.values.checked_sub(room_for(arg)?)?;
        // SAFETY: `text` has been taken from `parts` and the value's room from `values`.
        unsafe {
            self.text(text);
            match arg {
                Arg::Str(text) => {
                    let growth = text::write::<true>(text, self.to, self.spare)?;
                    (self.to, self.spare) = (self.to.add(text.len() + growth), self.spare - growth);
                }
                Arg::Integer(number) => self.to = self.to.add(integer(number, self.to)?),
                _ => return None,
            }
        }
        Some(())
    }
}

/// Writes `number` and gives its length, unless it has more than 16 digits.
///
/// # Safety
///
/// `to` has room for [`SLACK`] bytes.
#[inline(never)]
unsafe fn integer(number: Integer, to: *mut u8) -> Option<usize> {
    let mut written = 0;
    let is_written = number.words(|word, len| {
        // SAFETY: all words lie within 17 bytes.
        unsafe { to.add(written).cast::<[u8; 8]>().write(word) };
        written += len;
    });
    is_written.then_some(written)
}
