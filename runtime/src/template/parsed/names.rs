//! Checks the list of names of a template, and sorts a long one so that names are found quickly.

use alloc::vec::Vec;

use slashfmt_core::syntax::{is_name, name_fault};

use crate::template::TemplateError;

/// Up to this many names are searched one by one, which saves an allocation.
const FEW: usize = 16;

/// The positions of `names`, sorted by name and then by position. It is empty for a short list.
///
/// A hash table would need `std` for its random keys, without which chosen names could collide.
pub(super) fn sorted_order(names: &[&str]) -> Vec<usize> {
    if names.len() <= FEW {
        return Vec::new();
    }
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_unstable_by_key(|&position| (names[position], position));
    order
}

/// Refuses the first name that is invalid or repeats an earlier one. `order` is the list's
/// [`sorted_order`].
pub(super) fn check(names: &[&str], order: &[usize]) -> Result<(), TemplateError> {
    let repeats = order.windows(2).filter(|pair| names[pair[0]] == names[pair[1]]);
    let first_repeat = repeats.map(|pair| pair[1]).min();
    for (position, name) in names.iter().enumerate() {
        let is_valid = is_name(name);
        // `name_fault` searches all earlier names, so a long list asks it only for the wording.
        if (order.is_empty() || !is_valid || first_repeat == Some(position))
            && let Some(report) = name_fault(names, position, is_valid)
        {
            return Err(TemplateError::invalid_name(&report));
        }
    }
    Ok(())
}
