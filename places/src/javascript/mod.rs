//! The reader for JavaScript source. A value is a string literal, so it must stand where an
//! expression may start (`lexer`), and not be handed to something that runs it (`sinks`).

mod lexer;
mod reasons;
mod sinks;
mod words;

pub(crate) use lexer::{JavaScript, Refusal};
use slashfmt_core::escape::Layer;

use crate::outline::{Form, Outline};
use crate::place::Place;
use crate::text::{HOLE, Text, run_len, store};

pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (text, mut script, mut start) = (Text::without_raw(outline), JavaScript::START, 0);
    let verdicts = text.holes(0..text.bytes.len()).map(|(at, slot)| {
        script.read(&text.bytes[start..at], text.cause(start..at).start);
        start = at + 1;
        let (hole, rest) = (outline.hole(slot), &text.bytes[start..]);
        let after = match run_len(rest, |byte| byte != HOLE) {
            0 if !rest.is_empty() => b"''",
            len => &rest[..len],
        };
        // A list may be empty, so it must end an item. Otherwise the next token could change its
        // meaning, as `/` would.
        let ends_item = matches!(words::next_token(after).0, [] | [b',' | b')' | b']', ..]);
        let list = (hole.form == Form::List && !ends_item).then_some((&reasons::LIST, 0..0));
        let sink = script.sink(after).filter(|_| !hole.is_trusted);
        let refusal = script.hole(after).err().or(list).or(sink);
        (slot, refusal.map_or(Place::SAFE, |(reason, cause)| Place::refused(reason, cause)))
    });
    // A template that starts with `<` is HTML, and that reader finds the scripts in it.
    if !outline.may_be_page() {
        store(verdicts, &[Layer::JavaScriptString], outline, places);
    }
}
