//! The reader for regular expressions, globs, `LIKE`, and the two halves of sed's `s`.
//!
//! Escaping works in a pattern's plain text. Inside a construct such as `[…]`, or after a
//! backslash, other characters are special, so those places are guarded.

mod state;

use slashfmt_core::escape::Layer;
pub(super) use state::{PatternReader, PatternSyntax};

use crate::outline::{Form, Outline};
use crate::place::Place;

/// Reads the whole template as a pattern. If it is a sed script, that reader judges it again.
pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    use Layer::{BasicRegex, ExtendedRegex, Glob, Regex, SedPattern, SedReplacement, SqlLike};
    let mut layers: &[Layer] =
        &[BasicRegex, ExtendedRegex, Regex, Glob, SqlLike, SedPattern, SedReplacement];
    while let [layer, rest @ ..] = layers {
        if let (true, Some(syntax)) = (outline.has_first(&[*layer]), PatternSyntax::of(*layer)) {
            read_as(*layer, PatternReader::new(syntax), outline, places);
        }
        layers = rest;
    }
}

const fn read_as(
    layer: Layer,
    mut pattern: PatternReader,
    outline: &Outline<'_>,
    places: &mut [Place],
) {
    let mut cursor = outline.cursor();
    while let (mut text, mut offset, Some((slot, hole))) =
        (cursor.text(), cursor.offset(), cursor.take_hole())
    {
        while let [byte, rest @ ..] = text {
            pattern.byte(*byte, offset);
            (text, offset) = (rest, offset + 1);
        }
        if !matches!(hole.form, Form::Raw) {
            let place = pattern.own_hole(&[layer]);
            if matches!(hole.first(), Some(first) if first.is(layer)) {
                places[slot] = place;
            }
        }
    }
}
