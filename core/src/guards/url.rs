//! The guard of a URL's path.

use super::rule::{Candidate, rule};

/// Bits of [`URL_SEGMENT`]'s data: the value is the first, or the last, of its segment.
pub const FIRST_IN_SEGMENT: u64 = 1;
pub const LAST_IN_SEGMENT: u64 = 2;

rule!(URL_SEGMENT {
    joins: true,
    summary: "in a segment of a URL's path that, left empty, would vanish or become `.` or `..`",
    help: "pass a value that is not empty",
    check: not_all_empty,
});

/// The layer itself refuses `.` and `..`, so only empty values can change the path's shape.
fn not_all_empty(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let had_text = candidate.data & FIRST_IN_SEGMENT == 0 && candidate.carry.state != 0;
    let has_text = had_text || !candidate.value.is_empty();
    candidate.carry.state = has_text.into();
    if has_text || candidate.data & LAST_IN_SEGMENT == 0 { Ok(()) } else { Err(0) }
}
