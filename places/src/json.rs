//! The reader for JSON. A value is a whole string with its own quotes, so it must stand outside the
//! template's strings.

use alloc::vec::Vec;

use slashfmt_core::escape::{Layer, Reason};

use crate::outline::Outline;
use crate::place::Place;
use crate::text::{HOLE, Text, find_unescaped, store};

const IN_STRING: Reason = Reason {
    summary: "inside the template's own quotes",
    help: "the argument brings its own quotes; remove the template's, and pass the whole string as the argument",
};
const AFTER_BACKSLASH: Reason =
    Reason { summary: "right after `\\`", help: "remove the `\\`, which JSON has only in strings" };
const AFTER_DOLLAR: Reason =
    Reason { summary: "right after `$`", help: "remove the `$`; a placeholder needs none" };

pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (text, mut at, mut verdicts) = (Text::without_raw(outline), 0, Vec::new());
    while at < text.bytes.len() {
        let (len, reason) = match &text.bytes[at..] {
            [b'"', body @ ..] => {
                (1 + find_unescaped(body, b'"').map_or(body.len(), |end| end + 1), Some(&IN_STRING))
            }
            [b'\\', HOLE, ..] => (2, Some(&AFTER_BACKSLASH)),
            [b'$', HOLE, ..] => (2, Some(&AFTER_DOLLAR)),
            _ => (1, None),
        };
        if let Some(reason) = reason {
            let refused = Place::refused(reason, text.cause(at..at + 1));
            verdicts.extend(text.holes(at..at + len).map(|(_, slot)| (slot, refused)));
        }
        at += len;
    }
    store(verdicts, &[Layer::JsonString], outline, places);
}
