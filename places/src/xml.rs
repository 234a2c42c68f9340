//! The reader for XML 1.0. A value is safe in text and in a quoted attribute, and is refused
//! anywhere else.

use slashfmt_core::escape::{Layer, Reason};

use super::neighbours::{following, is_for};
use crate::outline::{Form, Outline};
use crate::place::Place;

const MOVE: &str =
    "references are not read there; move the value to an element's text or a quoted attribute";

const IN_TAG: Reason = Reason {
    problem: "in an XML tag, outside an attribute's quotes",
    help: "write names in the template, and put the value in quotes, as in `<item name=\"{1}\">`",
};
const IN_REFERENCE: Reason = Reason {
    problem: "inside an XML reference",
    help: "write `&amp;` for an ampersand, or pass the character itself as the value",
};
const IN_COMMENT: Reason = Reason { problem: "in an XML comment", help: MOVE };
const IN_CDATA: Reason = Reason {
    problem: "in a CDATA section",
    help: "remove `<![CDATA[` and `]]>`; the escaped value is read as the same text",
};
const IN_INSTRUCTION: Reason = Reason { problem: "in a processing instruction", help: MOVE };
const IN_DOCTYPE: Reason = Reason { problem: "in a DOCTYPE", help: MOVE };
const BEFORE_ANGLE: Reason = Reason {
    problem: "before a `>`, with which it could make the forbidden `]]>`",
    help: "write `&gt;` for the `>`",
};
const MALFORMED: Reason = Reason {
    problem: "after XML that is not well-formed",
    help: "write `&lt;` for a `<` and `&amp;` for a `&` that are text, and close each tag",
};

#[derive(Clone, Copy)]
enum XmlMode {
    Text,
    Tag,
    /// In an attribute's value, which this byte closes.
    Attribute(u8),
    /// After a `&`, in text or in an attribute with this quote.
    Reference(Option<u8>),
    Comment,
    Cdata,
    Instruction,
    /// In `<!DOCTYPE` or one of its declarations, and perhaps in a literal with this quote.
    Declaration(Option<u8>),
    Lost,
}

struct Xml {
    mode: XmlMode,
    /// Between the `[` and `]` of a DOCTYPE.
    in_subset: bool,
    /// The start and end of the token that opened the present mode.
    cause: [usize; 2],
}

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (mut cursor, mut xml) =
        (outline.cursor(), Xml { mode: XmlMode::Text, in_subset: false, cause: [0; 2] });
    loop {
        xml.read(cursor.text(), cursor.offset());
        let Some((slot, hole)) = cursor.take_hole() else { return };
        if is_for(&hole, Layer::Xml) && !matches!(hole.form, Form::Raw) {
            places[slot] = xml.place(following(cursor), cursor.offset());
        }
    }
}

impl Xml {
    const fn place(&self, after: Option<&[u8]>, offset: usize) -> Place {
        let reason = match (self.mode, after) {
            (XmlMode::Lost, _) => &MALFORMED,
            (XmlMode::Declaration(_), _) => &IN_DOCTYPE,
            (XmlMode::Text, _) if self.in_subset => &IN_DOCTYPE,
            (XmlMode::Text, Some([b'>', ..] | [b']', b'>', ..])) => {
                return Place::refused(&BEFORE_ANGLE, offset..offset + 1);
            }
            (XmlMode::Text | XmlMode::Attribute(_), _) => return Place::SAFE,
            (XmlMode::Tag, _) => &IN_TAG,
            (XmlMode::Reference(_), _) => &IN_REFERENCE,
            (XmlMode::Comment, _) => &IN_COMMENT,
            (XmlMode::Cdata, _) => &IN_CDATA,
            (XmlMode::Instruction, _) => &IN_INSTRUCTION,
        };
        Place::refused(reason, self.cause[0]..self.cause[1])
    }

    const fn read(&mut self, mut text: &[u8], offset: usize) {
        let end = offset + text.len();
        while let [_, rest @ ..] = text {
            let Some((mode, len)) = self.change(text) else {
                text = rest;
                continue;
            };
            // The error should point at a stray `&` or `<`, not at the later byte that shows it to
            // be stray.
            if !matches!(mode, XmlMode::Lost) || matches!(self.mode, XmlMode::Attribute(_)) {
                self.cause = [end - text.len(), end - text.len() + len];
            }
            (self.mode, text) = (mode, text.split_at(len).1);
        }
    }

    /// The mode that the start of `text` leads to, and the length of that token.
    const fn change(&mut self, text: &[u8]) -> Option<(XmlMode, usize)> {
        Some(match (self.mode, text) {
            (XmlMode::Text, [b'<', b'!', b'-', b'-', ..]) => (XmlMode::Comment, 4),
            (XmlMode::Text, [b'<', b'!', b'[', b'C', b'D', b'A', b'T', b'A', b'[', ..]) => {
                (XmlMode::Cdata, 9)
            }
            (XmlMode::Text, [b'<', b'!', b'A'..=b'Z', ..]) => (XmlMode::Declaration(None), 2),
            (XmlMode::Text, [b'<', b'?', ..]) => (XmlMode::Instruction, 2),
            (XmlMode::Text, [b'<', ..]) => (XmlMode::Tag, 1),
            (XmlMode::Text, [b'&', ..]) => (XmlMode::Reference(None), 1),
            (XmlMode::Text, [b']', ..]) if self.in_subset => {
                self.in_subset = false;
                (XmlMode::Declaration(None), 1)
            }
            (XmlMode::Tag, [quote @ (b'"' | b'\''), ..]) => (XmlMode::Attribute(*quote), 1),
            (XmlMode::Tag | XmlMode::Declaration(None), [b'>', ..]) => (XmlMode::Text, 1),
            (XmlMode::Tag, [b'<' | b'!' | b'&', ..]) | (XmlMode::Attribute(_), [b'<', ..]) => {
                (XmlMode::Lost, 1)
            }
            (XmlMode::Attribute(quote), [b'&', ..]) => (XmlMode::Reference(Some(quote)), 1),
            (XmlMode::Attribute(quote), [byte, ..]) if *byte == quote => (XmlMode::Tag, 1),
            (XmlMode::Reference(Some(quote)), [b';', ..]) => (XmlMode::Attribute(quote), 1),
            (XmlMode::Reference(None), [b';', ..]) => (XmlMode::Text, 1),
            (XmlMode::Reference(_), [..=b' ' | b'<' | b'>' | b'&' | b'"' | b'\'', ..]) => {
                (XmlMode::Lost, 1)
            }
            (XmlMode::Comment, [b'-', b'-', b'>', ..])
            | (XmlMode::Cdata, [b']', b']', b'>', ..]) => (XmlMode::Text, 3),
            (XmlMode::Instruction, [b'?', b'>', ..]) => (XmlMode::Text, 2),
            (XmlMode::Declaration(None), [quote @ (b'"' | b'\''), ..]) => {
                (XmlMode::Declaration(Some(*quote)), 1)
            }
            (XmlMode::Declaration(None), [b'[', ..]) => {
                self.in_subset = true;
                (XmlMode::Text, 1)
            }
            (XmlMode::Declaration(Some(quote)), [byte, ..]) if *byte == quote => {
                (XmlMode::Declaration(None), 1)
            }
            _ => return None,
        })
    }
}
