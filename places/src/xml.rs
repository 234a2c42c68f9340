//! The reader for XML 1.0. A value is safe in text and in a quoted attribute, unless XHTML or SVG
//! would run that. It is refused anywhere else.

use alloc::vec::Vec;

use slashfmt_core::escape::{Layer, Reason};

use crate::outline::Outline;
use crate::place::Place;
use crate::text::{HOLE, Text, is_one_of, len_through, run_len, store};

const MOVE: &str =
    "references are not read there; move the value to an element's text or a quoted attribute";

const IN_TAG: Reason = Reason {
    summary: "in an XML tag, outside an attribute's quotes",
    help: "write names in the template, and put the value in quotes, as in `<item name=\"{1}\">`",
};
const IN_REFERENCE: Reason = Reason {
    summary: "inside an XML reference",
    help: "write `&amp;` for an ampersand, or pass the character itself as the value",
};
const IN_COMMENT: Reason = Reason { summary: "in an XML comment", help: MOVE };
const IN_CDATA: Reason = Reason {
    summary: "in a CDATA section",
    help: "remove `<![CDATA[` and `]]>`; the escaped value is read as the same text",
};
const IN_INSTRUCTION: Reason = Reason { summary: "in a processing instruction", help: MOVE };
const IN_DOCTYPE: Reason = Reason { summary: "in a DOCTYPE", help: MOVE };
const IN_SCRIPT: Reason = Reason {
    summary: "in a `<script>`, whose text XHTML and SVG run",
    help: "put the value in a `data-` attribute, and have the script read it from there",
};
const IN_HANDLER: Reason = Reason {
    summary: "in an attribute that XHTML and SVG run as an event handler",
    help: "put the value in a `data-` attribute, and have the handler read it from there; if nothing runs this attribute, mark the value `:trusted`",
};
const BEFORE_ANGLE: Reason = Reason {
    summary: "before a `>`, with which it could make the forbidden `]]>`",
    help: "write `&gt;` for the `>`",
};
const MALFORMED: Reason = Reason {
    summary: "after XML that is not well-formed",
    help: "write `&lt;` for a `<` and `&amp;` for a `&` that are text, and close each tag",
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Text,
    Tag,
    /// In an attribute's value, which this byte closes.
    Attribute(u8),
    /// In `<!DOCTYPE` or one of its declarations.
    Declaration,
    /// Between the `[` and `]` of a DOCTYPE, outside its declarations.
    Subset,
}

pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (text, mut verdicts) = (Text::without_raw(outline), Vec::new());
    // `outside` is the mode that a `>` leads back to.
    let (mut mode, mut outside) = (Mode::Text, Mode::Text);
    // Where the open tag or declaration starts, and where the open `<script` does.
    let (mut at, mut opener, mut script) = (0, 0, None);
    // Where the name of the last attribute starts, if it is an event handler.
    let mut handler = None;
    while at < text.bytes.len() {
        let rest = &text.bytes[at..];
        let (len, next, inside) = token(mode, outside, rest);
        if next != mode && rest[0] == b'<' {
            opener = at;
            let name = rest[1..].split(|&byte| byte <= b' ' || b"<>".contains(&byte)).next();
            script = match name.unwrap_or_default() {
                [b'/', name @ ..] => script.filter(|_| !is_script(name)),
                name if is_script(name) => Some(at),
                _ => script,
            };
        } else if mode == Mode::Tag && rest.starts_with(b"/>") && script == Some(opener) {
            script = None;
        } else if mode == Mode::Tag && rest[0] == b'=' {
            handler = handler_start(&text.bytes[..at]);
        }
        for (index, slot) in text.holes(at..at + len) {
            let code = if mode == Mode::Text { script } else { handler };
            let code = code.filter(|_| !outline.hole(slot).is_trusted);
            let (reason, cause) = match (inside, mode, &text.bytes[index + 1..], code) {
                (Some(reason), ..) => (reason, at),
                (_, Mode::Tag, ..) => (&IN_TAG, opener),
                (_, Mode::Declaration | Mode::Subset, ..) => (&IN_DOCTYPE, opener),
                (_, Mode::Text, [b'>', ..] | [b']', b'>', ..], _) => (&BEFORE_ANGLE, index + 1),
                (_, Mode::Text, _, Some(tag)) => (&IN_SCRIPT, tag),
                (_, Mode::Attribute(_), _, Some(name)) => (&IN_HANDLER, name),
                _ => continue,
            };
            verdicts.push((slot, Place::refused(reason, text.cause(cause..cause + 1))));
        }
        outside = match (mode, next) {
            (_, Mode::Subset) => Mode::Subset,
            (Mode::Subset, _) if rest[0] == b']' => Mode::Text,
            _ => outside,
        };
        (at, mode) = (at + len, next);
    }
    store(verdicts, &[Layer::Xml], outline, places);
}

fn is_script(name: &[u8]) -> bool {
    name == b"script" || name.ends_with(b":script")
}

/// Where the attribute's name that `before` ends with starts, if it is one such as `onclick`. XML
/// tells cases apart, so `onDelete` is no handler.
fn handler_start(before: &[u8]) -> Option<usize> {
    let before = before.trim_ascii_end();
    let start = before.iter().rposition(|byte| !byte.is_ascii_lowercase())? + 1;
    let name = &before[start..];
    let is_word = is_one_of(name, "on once one ongoing online only onset onsite ontology");
    (before[start - 1].is_ascii_whitespace() && name.starts_with(b"on") && !is_word)
        .then_some(start)
}

/// The length of the token that `rest` starts with, the mode after it, and why a hole inside it is
/// refused in any mode.
fn token(mode: Mode, outside: Mode, rest: &[u8]) -> (usize, Mode, Option<&'static Reason>) {
    let through = |start: usize, end: &[u8], reason: &'static Reason| {
        (start + len_through(&rest[start..], end), mode, Some(reason))
    };
    let malformed = (rest.len(), mode, Some(&MALFORMED));
    let next = match (mode, rest) {
        (Mode::Text | Mode::Subset, [b'<', after @ ..]) => match after {
            [b'!', b'-', b'-', ..] => return through(4, b"-->", &IN_COMMENT),
            [b'?', ..] => return through(2, b"?>", &IN_INSTRUCTION),
            _ if after.starts_with(b"![CDATA[") => return through(9, b"]]>", &IN_CDATA),
            [b'!', b'A'..=b'Z', ..] => Mode::Declaration,
            _ => Mode::Tag,
        },
        (Mode::Text | Mode::Attribute(_), [b'&', name @ ..]) => {
            let len = run_len(name, |byte| byte > b' ' && !b";<>&\"'".contains(&byte));
            let is_well_formed = name.get(len) == Some(&b';') || name[..len].contains(&HOLE);
            return if is_well_formed { (len + 1, mode, Some(&IN_REFERENCE)) } else { malformed };
        }
        (Mode::Tag, [b'<' | b'!' | b'&', ..]) | (Mode::Attribute(_), [b'<', ..]) => {
            return malformed;
        }
        (Mode::Tag, [quote @ (b'"' | b'\''), ..]) => Mode::Attribute(*quote),
        (Mode::Attribute(quote), [byte, ..]) if *byte == quote => Mode::Tag,
        (Mode::Tag | Mode::Declaration, [b'>', ..]) => outside,
        (Mode::Declaration, [b'"' | b'\'', ..]) => return through(1, &rest[..1], &IN_DOCTYPE),
        (Mode::Declaration, [b'[', ..]) => Mode::Subset,
        (Mode::Subset, [b']', ..]) => Mode::Declaration,
        _ => mode,
    };
    (1, next, None)
}
