//! Running a table over bytes: how much memory to ask for, and what to do when a kernel stops.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::kernel::{SHORT, SLACK};
use super::{EscapeError, Kernel, OUT_OF_MEMORY, Table};
use crate::buffer;

/// Up to this size, room for the worst case costs less than counting the special bytes.
const SMALL: usize = 1024;

/// Escapes into a new buffer, or borrows if nothing changes.
#[inline(always)]
pub(super) fn escape<'a>(
    kernel: Kernel,
    table: &Table,
    input: &'a [u8],
) -> Result<Cow<'a, [u8]>, EscapeError> {
    check_empty(table, input)?;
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
    if input.len() > SHORT || !kernel.shortcut(table, input, &mut out) {
        by_value(&mut out, |out| fill(kernel, table, input, out))?;
    }
    Ok(Cow::Owned(out))
}

/// Appends to `out`. After an error, `out` may have some bytes more, which the caller cuts off.
#[inline(always)]
pub(super) fn append(
    kernel: Kernel,
    table: &Table,
    input: &[u8],
    out: &mut Vec<u8>,
) -> Result<(), EscapeError> {
    if (1..=SHORT).contains(&input.len()) {
        if out.capacity() == 0
            && let Some(room) = worst_room(table, input.len())
        {
            *out = buffer::try_vec(room).ok_or(OUT_OF_MEMORY)?;
        }
        if kernel.shortcut(table, input, out) {
            return Ok(());
        }
    }
    by_value(out, |out| append_long(kernel, table, input, out))
}

/// Lends a moved `out` to a call that is not inlined. If `out` itself were lent, it would live in
/// memory on the short path too, and reading it back from there stalls.
#[inline(always)]
fn by_value<R>(out: &mut Vec<u8>, call: impl FnOnce(&mut Vec<u8>) -> R) -> R {
    /// Gives the bytes back, after a panic too.
    struct Loan<'a> {
        owner: &'a mut Vec<u8>,
        moved: &'a mut Vec<u8>,
    }

    impl Drop for Loan<'_> {
        #[inline(always)]
        fn drop(&mut self) {
            // What the owner holds meanwhile is empty, so there is nothing to free.
            core::mem::forget(core::mem::replace(self.owner, core::mem::take(self.moved)));
        }
    }

    let mut moved = core::mem::ManuallyDrop::new(core::mem::take(out));
    let loan = Loan { owner: out, moved: &mut moved };
    call(loan.moved)
}

#[inline(never)]
fn append_long(
    kernel: Kernel,
    table: &Table,
    input: &[u8],
    out: &mut Vec<u8>,
) -> Result<(), EscapeError> {
    check_empty(table, input)?;
    if out.capacity() - out.len() < input.len() + table.wrapping() {
        out.try_reserve(guess_room(table, input.len())).map_err(|_| OUT_OF_MEMORY)?;
    }
    fill(kernel, table, input, out)
}

/// `out` has room for the prefix, at least.
#[inline(never)]
fn fill(kernel: Kernel, table: &Table, input: &[u8], out: &mut Vec<u8>) -> Result<(), EscapeError> {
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
    table: &Table,
    input: &[u8],
    read: usize,
    out: &mut Vec<u8>,
) -> Result<(), EscapeError> {
    let rest = &input[read..];
    if rest.first().is_some_and(|&byte| table.refused().contains(byte)) {
        return Err(refusal(table, input, read));
    }
    let room = room_for(table, rest.len(), kernel.count(table.specials(), rest));
    if out.try_reserve(room).is_err() {
        out.try_reserve_exact(exact_room(table, input, read)?).map_err(|_| OUT_OF_MEMORY)?;
    }
    let read = read + kernel.expand(table, rest, out);
    if read < input.len() { Err(refusal(table, input, read)) } else { Ok(()) }
}

/// About how many bytes are special, but 0 only if none is.
#[inline(always)]
fn expected_specials(kernel: Kernel, table: &Table, input: &[u8]) -> usize {
    const SAMPLE: usize = 4096;
    // Where text at most doubles, a wrong guess wastes little, and a pass over the input is saved.
    if input.len() > 4 * SAMPLE
        && table.growth() == 1
        && let sampled @ 1.. = kernel.count(table.specials(), &input[..SAMPLE])
    {
        return (input.len() / SAMPLE + 1).saturating_mul(sampled + SAMPLE / 16).min(input.len());
    }
    kernel.count(table.specials(), input)
}

/// Enough for `len` bytes of which `specials` are special.
#[inline]
fn room_for(table: &Table, len: usize, specials: usize) -> usize {
    specials.saturating_mul(table.growth()).saturating_add(len + table.wrapping() + SLACK)
}

/// Room for a first pass that does not count: for long input, enough for a little escaping.
#[inline]
fn guess_room(table: &Table, len: usize) -> usize {
    worst_room(table, len).unwrap_or_else(|| room_for(table, len + len / 4, 0))
}

/// Enough for any `len` bytes, if that is small.
#[inline]
fn worst_room(table: &Table, len: usize) -> Option<usize> {
    let is_small = len <= SMALL && table.growth() <= SMALL;
    is_small
        .then(|| len * (table.growth() + 1) + table.wrapping() + SLACK)
        .filter(|&room| room <= SMALL)
}

/// `room_for` takes every replacement to be the longest, which may be far too much.
#[cold]
fn exact_room(table: &Table, input: &[u8], start: usize) -> Result<usize, EscapeError> {
    (start..input.len()).try_fold(table.wrapping() * 2, |room, at| {
        let len = if table.specials().contains(input[at]) {
            table.replacement(input[at]).len()
        } else {
            1
        };
        if len == 0 {
            Err(refusal(table, input, at))
        } else {
            room.checked_add(len).ok_or(OUT_OF_MEMORY)
        }
    })
}

#[inline]
fn check_empty(table: &Table, input: &[u8]) -> Result<(), EscapeError> {
    if input.is_empty() { table.stack().whole_refusal(b"").map_or(Ok(()), Err) } else { Ok(()) }
}

#[cold]
fn refusal(table: &Table, input: &[u8], offset: usize) -> EscapeError {
    let error = table.stack().character_refusal(&input[offset..=offset], offset);
    error.expect("the table refuses what its stack does")
}

/// Escapes through a buffer of bounded size. The input is checked before anything is written.
#[cfg(feature = "std")]
pub(super) fn stream(
    kernel: Kernel,
    table: &Table,
    input: &[u8],
    out: &mut dyn std::io::Write,
) -> std::io::Result<()> {
    use std::io::{Error, ErrorKind};

    /// Small enough to stay in the first-level cache while it is filled and then written.
    const BUFFER: usize = 16 << 10;

    let invalid = |error: EscapeError| Error::new(ErrorKind::InvalidInput, error);
    check_empty(table, input).map_err(invalid)?;
    let specials = kernel.count(table.specials(), input);
    if specials == 0 && table.wrapping() == 0 {
        return out.write_all(input);
    }
    if specials > 0
        && kernel.count(table.refused(), input) > 0
        && let Some(offset) = input.iter().position(|&byte| table.refused().contains(byte))
    {
        return Err(invalid(refusal(table, input, offset)));
    }
    let room = room_for(table, input.len(), specials).min(room_for(table, BUFFER, 64));
    let mut buffer = buffer::try_vec(room).ok_or(ErrorKind::OutOfMemory)?;
    buffer.extend_from_slice(table.prefix());
    let mut rest = input;
    loop {
        rest = &rest[kernel.expand(table, rest, &mut buffer)..];
        if rest.is_empty() && buffer.capacity() - buffer.len() >= table.suffix().len() {
            buffer.extend_from_slice(table.suffix());
            return out.write_all(&buffer);
        }
        out.write_all(&buffer)?;
        buffer.clear();
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    #[test]
    fn a_lent_buffer_comes_back_after_a_panic() {
        let mut out = Vec::from("kept");
        let call = |lent: &mut Vec<u8>| {
            lent.extend_from_slice(b" and grown");
            panic!("on purpose");
        };
        assert!(catch_unwind(AssertUnwindSafe(|| by_value(&mut out, call))).is_err());
        assert_eq!(out, b"kept and grown");
    }
}
