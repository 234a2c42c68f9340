//! Running a table over bytes, into a `Vec`: which loop of the kernel to call, and how to go on when
//! it stops early.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use slashfmt_core::escape::{EscapeError, OUT_OF_MEMORY};

use super::kernel::{SHORT, ShortOutput};
use super::room::{exact_room, expected_specials, guess_room, room_for};
use super::{EscapeTable, Kernel, rare};
use crate::buffer;

/// Escapes into a new buffer, or borrows if nothing changes.
#[inline(always)]
pub(super) fn escape<'a>(
    kernel: Kernel,
    table: &EscapeTable,
    input: &'a [u8],
) -> Result<Cow<'a, [u8]>, EscapeError> {
    if (1..=SHORT).contains(&input.len()) {
        match kernel.escape_short(table, input) {
            ShortOutput::Unchanged => return Ok(Cow::Borrowed(input)),
            ShortOutput::Escaped(out) => return Ok(Cow::Owned(out)),
            ShortOutput::Unusual => {}
        }
    }
    escape_long(kernel, table, input)
}

#[inline(never)]
fn escape_long<'a>(
    kernel: Kernel,
    table: &EscapeTable,
    input: &'a [u8],
) -> Result<Cow<'a, [u8]>, EscapeError> {
    table.check_empty(input)?;
    let room = if table.wrapping() > 0 {
        guess_room(table, input.len())
    } else {
        match expected_specials(kernel, table, input) {
            0 => return Ok(Cow::Borrowed(input)),
            specials => room_for(table, input.len(), specials),
        }
    };
    let mut out = match buffer::try_vec(room) {
        Some(out) => out,
        None => buffer::try_vec(exact_room(table, input, 0)?).ok_or(OUT_OF_MEMORY)?,
    };
    fill(kernel, table, input, &mut out)?;
    // Every replacement adds a byte. The special bytes may all have been false alarms of `rare`.
    Ok(if out.len() == input.len() { Cow::Borrowed(input) } else { Cow::Owned(out) })
}

/// Appends to `out`. After an error, `out` may have some bytes more, which the caller cuts off.
pub(super) fn append(
    kernel: Kernel,
    table: &EscapeTable,
    input: &[u8],
    out: &mut Vec<u8>,
) -> Result<(), EscapeError> {
    table.check_empty(input)?;
    if out.capacity() - out.len() < input.len() + table.wrapping() {
        out.try_reserve(guess_room(table, input.len())).map_err(|_| OUT_OF_MEMORY)?;
    }
    fill(kernel, table, input, out)
}

/// `out` has room for the prefix, at least.
#[inline(never)]
fn fill(
    kernel: Kernel,
    table: &EscapeTable,
    input: &[u8],
    out: &mut Vec<u8>,
) -> Result<(), EscapeError> {
    out.extend_from_slice(table.prefix());
    let read = kernel.expand(table, input, out);
    if read < input.len() || out.capacity() - out.len() < table.suffix().len() {
        finish(kernel, table, input, read, out)?;
    }
    out.extend_from_slice(table.suffix());
    Ok(())
}

/// Goes on after the kernel has run out of room or met a refused byte, with room for the suffix.
fn finish(
    kernel: Kernel,
    table: &EscapeTable,
    input: &[u8],
    read: usize,
    out: &mut Vec<u8>,
) -> Result<(), EscapeError> {
    let rest = &input[read..];
    if rest.first().is_some_and(|&byte| table.refused().contains(byte)) {
        return Err(table.refusal(input, read));
    }
    let room = room_for(table, rest.len(), kernel.count(table.specials(), rest));
    if out.try_reserve(room).is_err() {
        out.try_reserve_exact(exact_room(table, input, read)?).map_err(|_| OUT_OF_MEMORY)?;
    }
    let mut read = read + kernel.expand(table, rest, out);
    let mut end = out.capacity();
    while rare::is_next(table, &input[read..]) {
        let (start, len) = (out.len(), rare::append(table, &input[read..], out)?);
        // The room was reckoned without what these characters add.
        (read, end) = (read + len, end + (out.len() - start - len));
        out.try_reserve(end.saturating_sub(out.len())).map_err(|_| OUT_OF_MEMORY)?;
        read += kernel.expand(table, &input[read..], out);
    }
    if read < input.len() { Err(table.refusal(input, read)) } else { Ok(()) }
}
