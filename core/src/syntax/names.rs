//! The list of names that a template is parsed with.

use core::cmp::Ordering;

use super::lexer::name_end;
use crate::diagnostic::{BoundedText, equal, report};

/// Where `name` first stands in `names`.
pub(super) const fn position_of(name: &str, names: &[&str]) -> Option<usize> {
    let mut position = 0;
    while position < names.len() {
        if equal(names[position], name) {
            return Some(position);
        }
        position += 1;
    }
    None
}

/// Where `name` stands in `names`, by binary search. `order` has the positions of the names,
/// sorted by name.
pub(super) const fn position_in_order(
    name: &str,
    names: &[&str],
    order: &[usize],
) -> Option<usize> {
    let (mut low, mut high) = (0, order.len());
    while low < high {
        let middle = low + (high - low) / 2;
        match compare(names[order[middle]].as_bytes(), name.as_bytes()) {
            Ordering::Less => low = middle + 1,
            Ordering::Equal => return Some(order[middle]),
            Ordering::Greater => high = middle,
        }
    }
    None
}

/// `Ord::cmp` for constant evaluation.
const fn compare(mut left: &[u8], mut right: &[u8]) -> Ordering {
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([a, left_rest @ ..], [b, right_rest @ ..]) if *a == *b => {
                (left, right) = (left_rest, right_rest)
            }
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}

/// Whether `name` is an identifier, which may also hold `-` and `.` between its other characters.
pub fn is_name(name: &str) -> bool {
    let mut chars = name.chars();
    has_shape_of_name(name)
        && chars.next().is_some_and(|c| c == '_' || unicode_ident::is_xid_start(c))
        && chars.all(|c| matches!(c, '-' | '.') || unicode_ident::is_xid_continue(c))
}

/// [`is_name`] for constant evaluation. It is exact for ASCII, and takes any other character for a
/// letter.
pub const fn has_shape_of_name(name: &str) -> bool {
    !matches!(name.as_bytes(), [] | [b'_']) && name_end(name.as_bytes(), 0, true) == name.len()
}

/// The error for `names[position]`, if it is invalid or a duplicate. The caller says whether it
/// `is_name`, since the exact test can't run in constant evaluation.
pub const fn name_fault(names: &[&str], position: usize, is_name: bool) -> Option<BoundedText> {
    let name = names[position];
    let (ending, help) = if !is_name {
        (
            "` is not a valid name",
            "start with a letter or `_`, and go on with those and digits; `-` and `.` may stand between them",
        )
    } else if position_of(name, names.split_at(position).0).is_some() {
        ("` is in the list of names twice", "give each value a name of its own")
    } else {
        return None;
    };
    let mut summary = BoundedText::new("`");
    Some(report(summary.quote(name, 0, name.len()).text(ending).as_str(), "", 0..0, help))
}
