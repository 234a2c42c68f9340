//! The reader for regular expressions, globs, `LIKE`, and the two halves of sed's `s`.
//!
//! Escaping works in a pattern's plain text. Inside a construct such as `[…]`, or after a
//! backslash, other characters are special. `scan` finds the construct around each hole.

mod reasons;
mod scan;

use alloc::vec::Vec;

pub(crate) use scan::{Found, Spot, Syntax, scan, set_len};
use slashfmt_core::escape::Layer;
use slashfmt_core::guards::{FIRST_IN_SET, PATTERN_SET};

use crate::outline::Outline;
use crate::place::Place;
use crate::text::{Text, Unit, store};

/// The layers that escape for a pattern, or for sed's replacement.
pub(crate) const LAYERS: [Layer; 7] = {
    use Layer::{BasicRegex, ExtendedRegex, Glob, Regex, SedPattern, SedReplacement, SqlLike};
    [BasicRegex, ExtendedRegex, Regex, Glob, SqlLike, SedPattern, SedReplacement]
};

/// Reads the whole template as a pattern. If it is a script for sed or Perl, that reader judges it
/// again.
pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    for layer in LAYERS.into_iter().filter(|&layer| outline.has_first(&[layer])) {
        store(verdicts(&Text::of(outline), layer), &[layer], outline, places);
    }
}

/// Judges every hole of `text` as a value that is escaped for `layer`, one of [`LAYERS`].
pub(crate) fn judge(text: &[Unit], layer: Layer) -> Vec<(usize, Place)> {
    verdicts(&Text::new(text.iter().copied()), layer)
}

fn verdicts(text: &Text, layer: Layer) -> Vec<(usize, Place)> {
    let found = scan(text, 0..text.bytes.len(), Syntax::of(layer));
    found.iter().map(|hole| (hole.slot, place(hole, 0))).collect()
}

/// The verdict on a value that is escaped for the pattern. `delimiter` is the byte that ends the
/// pattern in a script, or 0.
pub(crate) fn place(hole: &Found, delimiter: u8) -> Place {
    let cause = hole.cause.clone();
    match hole.spot {
        Spot::Text => Place::SAFE,
        Spot::Set { is_first } => {
            let first = if is_first { FIRST_IN_SET } else { 0 };
            Place::guarded(&PATTERN_SET, first | u64::from(delimiter), cause)
        }
        Spot::Count => Place::integer(&reasons::COUNT, cause),
        Spot::Refused(reason) => Place::refused(reason, cause),
    }
}
