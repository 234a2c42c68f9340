//! What `printf` does with each of its arguments.

use slashfmt_core::guards::printf::PrintfFormat;

use super::usage::WordUsage;

/// The usage of the argument with this index, counted from 0.
pub(super) const fn argument(format: &PrintfFormat, index: usize) -> WordUsage {
    if format.is_textual() {
        return if format.has_hole { WordUsage::Formatted } else { WordUsage::Data };
    }
    let is_unsure = format.has_hole || format.is_irregular || format.in_conversion;
    if is_unsure || format.numbers >> (index % format.count as usize) & 1 == 1 {
        WordUsage::Decimal
    } else {
        WordUsage::Data
    }
}
