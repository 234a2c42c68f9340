//! Finding a part of a compiled template in its source, for an error.

use core::ops::Range;

use super::piece::{Piece, TextPiece};
use super::scanner::Scanner;

/// The byte range in the source of the placeholder with the index `slot`.
pub const fn placeholder_span(mut scanner: Scanner<'_>, mut slot: usize) -> Range<usize> {
    while let Some(piece) = scanner.next_piece() {
        if let Piece::Placeholder(placeholder) = piece {
            if slot == 0 {
                return placeholder.span;
            }
            slot -= 1;
        }
    }
    0..0
}

/// Maps the byte range `joined` in the compiled text to its range in the source. An empty range
/// gives an empty one.
pub const fn text_span(mut scanner: Scanner<'_>, joined: Range<usize>) -> Range<usize> {
    let (mut before, mut first) = (0, 0);
    while joined.start < joined.end
        && let Some(piece) = scanner.next_piece()
    {
        if let Piece::Text(TextPiece { range, start, .. }) = piece {
            if before <= joined.start {
                first = start + joined.start - before;
            }
            if joined.end <= before + range.end - range.start {
                return first..start + joined.end - before;
            }
            before += range.end - range.start;
        }
    }
    0..0
}
