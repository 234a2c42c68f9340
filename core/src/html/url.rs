//! Which URLs run code.

use crate::bytes::{is_one_of, starts_with};

/// Whether a URL parser drops `byte`.
pub const fn is_ignored(byte: u8, is_at_start: bool) -> bool {
    matches!(byte, b'\t' | b'\n' | b'\r') || is_at_start && byte <= b' '
}

/// Whether a URL that starts with `head`, in lower case and without ignored bytes, can run code.
pub const fn runs(head: &[u8]) -> bool {
    const INERT: &str = "data:image/png data:image/jpeg data:image/jpg data:image/gif \
        data:image/webp data:image/avif data:image/bmp data:image/x-icon data:text/plain \
        data:text/csv data:application/json ";
    if !starts_with(head, b"data:") {
        return starts_with(head, b"javascript:") || starts_with(head, b"vbscript:");
    }
    let mut end = 0;
    while end < head.len() && !matches!(head[end], b';' | b',') {
        end += 1;
    }
    end == head.len() || !is_one_of(head.split_at(end).0, INERT)
}
