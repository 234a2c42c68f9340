//! The characters beyond ASCII that a table's last layer replaces, as `Regex` does Unicode's white
//! space. A table holds only ASCII, so a kernel stops at a byte that may start such a character,
//! and this goes on from there without the table.

use alloc::vec::Vec;
use core::fmt;

use slashfmt_core::escape::{EscapeError, OUT_OF_MEMORY};

use super::EscapeTable;

/// Whether a kernel can't go on at the start of `rest`, because a rare character may be there.
#[inline]
pub(super) fn is_next(table: &EscapeTable, rest: &[u8]) -> bool {
    rest.first().is_some_and(|&byte| !byte.is_ascii() && table.specials().contains(byte))
}

/// Appends the characters beyond ASCII that `rest` starts with, and returns their length.
#[cold]
pub(super) fn append(
    table: &EscapeTable,
    rest: &[u8],
    out: &mut Vec<u8>,
) -> Result<usize, EscapeError> {
    /// Keeps a writer's buffer bounded. The cut comes before the next character that starts.
    const MOST: usize = 1024;
    let is_end = |(at, byte): (usize, &u8)| {
        byte.is_ascii() || (at >= MOST && *byte >= 0xC0) || at == MOST + 4
    };
    let len = rest.iter().enumerate().position(is_end).unwrap_or(rest.len());
    let mut write = |part: &[u8]| {
        out.try_reserve(part.len()).map_err(|_| fmt::Error)?;
        out.extend_from_slice(part);
        Ok(())
    };
    // No layer of a table refuses a character beyond ASCII, or what another makes of one.
    table.stack().stream_unquoted(&mut write, &rest[..len]).map_err(|_| OUT_OF_MEMORY)?;
    Ok(len)
}
