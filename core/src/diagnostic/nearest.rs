//! Suggests the intended name for a misspelt one.

/// Only this many bytes of a name are compared, so that the table fits on the stack. Past that,
/// only the difference in length counts.
const COMPARED: usize = 64;

/// The candidate that is fewest edits from `typed`, if about a third of it or less has to change.
pub const fn nearest<'a>(typed: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let (mut best, mut bound, mut at) = (None, typed.len().div_ceil(3) + 1, 0);
    while at < candidates.len() {
        let distance = edit_distance(typed, candidates[at]);
        if distance < bound && distance < typed.len() {
            (best, bound) = (Some(candidates[at]), distance);
        }
        at += 1;
    }
    best
}

/// How many bytes have to be inserted, deleted or replaced to turn `from` into `to`, ignoring ASCII
/// case. Swapping two neighbours counts as one edit, so `siez` is one edit from `size`.
pub const fn edit_distance(from: &str, to: &str) -> usize {
    let ((from, from_rest), (to, to_rest)) = (head(from), head(to));
    // The distances from three successive prefixes of `from` to each prefix of `to`.
    let mut rows = [[0; COMPARED + 1]; 3];
    let mut i = 0;
    while i <= from.len() {
        let (row, above, older) = (i % 3, (i + 2) % 3, (i + 1) % 3);
        let mut j = 0;
        while j <= to.len() {
            let mut cost = i + j;
            if i > 0 && j > 0 {
                cost = rows[above][j - 1] + !from[i - 1].eq_ignore_ascii_case(&to[j - 1]) as usize;
                cost = least(cost, least(rows[above][j], rows[row][j - 1]) + 1);
            }
            if i > 1
                && j > 1
                && from[i - 1].eq_ignore_ascii_case(&to[j - 2])
                && from[i - 2].eq_ignore_ascii_case(&to[j - 1])
            {
                cost = least(cost, rows[older][j - 2] + 1);
            }
            rows[row][j] = cost;
            j += 1;
        }
        i += 1;
    }
    rows[from.len() % 3][to.len()] + from_rest.abs_diff(to_rest)
}

/// `==`, for constant evaluation.
pub(crate) const fn equal(left: &str, right: &str) -> bool {
    let (left, right) = (left.as_bytes(), right.as_bytes());
    let mut at = 0;
    while at < left.len() && left.len() == right.len() && left[at] == right[at] {
        at += 1;
    }
    at == left.len() && at == right.len()
}

const fn head(text: &str) -> (&[u8], usize) {
    let (head, rest) = text.as_bytes().split_at(least(text.len(), COMPARED));
    (head, rest.len())
}

const fn least(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_slip_is_one_edit() {
        let typed = ["size", "SIZE", "siez", "sze", "sizes", "site", "", "path"];
        assert_eq!(typed.map(|typed| edit_distance(typed, "size")), [0, 0, 1, 1, 1, 1, 4, 4]);
        assert_eq!(edit_distance(&"a".repeat(100), &"a".repeat(60)), 40);
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        let found =
            ["pth", "Size", "x", "colour"].map(|typed| nearest(typed, &["path", "size", "n"]));
        assert_eq!(found, [Some("path"), Some("size"), None, None]);
    }
}
