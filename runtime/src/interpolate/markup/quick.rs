//! The commonest templates: strings in text or in harmless attributes, and integers.

use alloc::string::String;

use super::text::{SLACK, escape};
use crate::buffer;
use crate::syntax::Compiled;
use crate::template::{Arg, Output, Sink};

/// Longer strings are left to the general ways, which have wider kernels or size lists.
const LONGEST: usize = 512;

/// Fills `template`, given the argument of each slot. It gives up, having called no `Display`, at
/// anything but a short string or an integer, at a NUL, and if memory runs out.
#[inline(always)]
pub(in crate::interpolate) fn quick<'a>(
    template: &Compiled<'_>,
    at: impl Fn(usize, usize) -> Option<&'a Arg<'a>>,
) -> Option<String> {
    let mut room = template.text.len() + SLACK;
    for (slot, &(_, argument)) in template.slots.iter().enumerate() {
        room += match at(slot, argument.into())? {
            Arg::Str(text) if text.len() <= LONGEST => text.len() + text.len() / 4 + 8,
            Arg::Integer(_) => "-9223372036854775808".len(),
            _ => return None,
        };
    }
    let (mut out, mut parts) = (buffer::try_string(room)?, template.parts());
    for (slot, (text, argument)) in parts.drain().enumerate() {
        push(&mut out, text)?;
        match *at(slot, argument)? {
            Arg::Str(text) => escape::<true>(&mut out, text).then_some(())?,
            Arg::Integer(number) => {
                Output::try_write(&mut out, |mut out| out.arg(Arg::Integer(number)))?
            }
            _ => return None,
        }
    }
    push(&mut out, parts.rest())?;
    Some(out)
}

#[inline(always)]
fn push(out: &mut String, text: &str) -> Option<()> {
    if text.len() > out.capacity() - out.len() {
        out.try_reserve(text.len()).ok()?;
    }
    buffer::push(out, text);
    Some(())
}
