//! Running a table over bytes, into an `io::Write`.

use std::io::{self, Error, ErrorKind, Write};

use slashfmt_core::escape::EscapeError;

use super::room::room_for;
use super::{EscapeTable, Kernel, rare};
use crate::buffer;

/// Escapes through a buffer of bounded size. The input is checked before anything is written.
pub(super) fn write_to(
    kernel: Kernel,
    table: &EscapeTable,
    input: &[u8],
    out: &mut dyn Write,
) -> io::Result<()> {
    /// Small enough to stay in the first-level cache while it is filled and then written.
    const BUFFER: usize = 16 << 10;

    let invalid = |error: EscapeError| Error::new(ErrorKind::InvalidInput, error);
    table.check_empty(input).map_err(invalid)?;
    let specials = kernel.count(table.specials(), input);
    if specials == 0 && table.wrapping() == 0 {
        return out.write_all(input);
    }
    if specials > 0
        && kernel.count(table.refused(), input) > 0
        && let Some(offset) = input.iter().position(|&byte| table.refused().contains(byte))
    {
        return Err(invalid(table.refusal(input, offset)));
    }
    let room = room_for(table, input.len(), specials).min(room_for(table, BUFFER, 64));
    let mut buffer = buffer::try_vec(room).ok_or(ErrorKind::OutOfMemory)?;
    buffer.extend_from_slice(table.prefix());
    let mut rest = input;
    loop {
        rest = &rest[kernel.expand(table, rest, &mut buffer)..];
        if rare::is_next(table, rest) && buffer.len() < BUFFER {
            rest = &rest
                [rare::append(table, rest, &mut buffer).map_err(|_| ErrorKind::OutOfMemory)?..];
            continue;
        }
        if rest.is_empty() && buffer.capacity() - buffer.len() >= table.suffix().len() {
            buffer.extend_from_slice(table.suffix());
            return out.write_all(&buffer);
        }
        out.write_all(&buffer)?;
        buffer.clear();
    }
}
