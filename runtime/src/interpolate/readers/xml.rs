//! XML 1.0. A value is data in text and in a quoted attribute, and nowhere else.

use super::neighbours::{following, is_for};
use crate::escape::{Layer, Reason};
use crate::interpolate::outline::{Form, Outline};
use crate::interpolate::place::Place;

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
enum Mode {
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
    mode: Mode,
    /// Between the `[` and `]` of a DOCTYPE.
    in_subset: bool,
    /// The start and end of the token that opened the present mode.
    cause: [usize; 2],
}

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (mut cursor, mut xml) =
        (outline.cursor(), Xml { mode: Mode::Text, in_subset: false, cause: [0; 2] });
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
            (Mode::Lost, _) => &MALFORMED,
            (Mode::Declaration(_), _) => &IN_DOCTYPE,
            (Mode::Text, _) if self.in_subset => &IN_DOCTYPE,
            (Mode::Text, Some([b'>', ..] | [b']', b'>', ..])) => {
                return Place::refused(&BEFORE_ANGLE, offset..offset + 1);
            }
            (Mode::Text | Mode::Attribute(_), _) => return Place::SAFE,
            (Mode::Tag, _) => &IN_TAG,
            (Mode::Reference(_), _) => &IN_REFERENCE,
            (Mode::Comment, _) => &IN_COMMENT,
            (Mode::Cdata, _) => &IN_CDATA,
            (Mode::Instruction, _) => &IN_INSTRUCTION,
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
            // A stray `&` or `<` is the cause, and not the byte that shows it to be one.
            if !matches!(mode, Mode::Lost) || matches!(self.mode, Mode::Attribute(_)) {
                self.cause = [end - text.len(), end - text.len() + len];
            }
            (self.mode, text) = (mode, text.split_at(len).1);
        }
    }

    /// The mode that the start of `text` leads to, and the length of that token.
    const fn change(&mut self, text: &[u8]) -> Option<(Mode, usize)> {
        Some(match (self.mode, text) {
            (Mode::Text, [b'<', b'!', b'-', b'-', ..]) => (Mode::Comment, 4),
            (Mode::Text, [b'<', b'!', b'[', b'C', b'D', b'A', b'T', b'A', b'[', ..]) => {
                (Mode::Cdata, 9)
            }
            (Mode::Text, [b'<', b'!', b'A'..=b'Z', ..]) => (Mode::Declaration(None), 2),
            (Mode::Text, [b'<', b'?', ..]) => (Mode::Instruction, 2),
            (Mode::Text, [b'<', ..]) => (Mode::Tag, 1),
            (Mode::Text, [b'&', ..]) => (Mode::Reference(None), 1),
            (Mode::Text, [b']', ..]) if self.in_subset => {
                self.in_subset = false;
                (Mode::Declaration(None), 1)
            }
            (Mode::Tag, [quote @ (b'"' | b'\''), ..]) => (Mode::Attribute(*quote), 1),
            (Mode::Tag | Mode::Declaration(None), [b'>', ..]) => (Mode::Text, 1),
            (Mode::Tag, [b'<' | b'!' | b'&', ..]) | (Mode::Attribute(_), [b'<', ..]) => {
                (Mode::Lost, 1)
            }
            (Mode::Attribute(quote), [b'&', ..]) => (Mode::Reference(Some(quote)), 1),
            (Mode::Attribute(quote), [byte, ..]) if *byte == quote => (Mode::Tag, 1),
            (Mode::Reference(Some(quote)), [b';', ..]) => (Mode::Attribute(quote), 1),
            (Mode::Reference(None), [b';', ..]) => (Mode::Text, 1),
            (Mode::Reference(_), [..=b' ' | b'<' | b'>' | b'&' | b'"' | b'\'', ..]) => {
                (Mode::Lost, 1)
            }
            (Mode::Comment, [b'-', b'-', b'>', ..]) | (Mode::Cdata, [b']', b']', b'>', ..]) => {
                (Mode::Text, 3)
            }
            (Mode::Instruction, [b'?', b'>', ..]) => (Mode::Text, 2),
            (Mode::Declaration(None), [quote @ (b'"' | b'\''), ..]) => {
                (Mode::Declaration(Some(*quote)), 1)
            }
            (Mode::Declaration(None), [b'[', ..]) => {
                self.in_subset = true;
                (Mode::Text, 1)
            }
            (Mode::Declaration(Some(quote)), [byte, ..]) if *byte == quote => {
                (Mode::Declaration(None), 1)
            }
            _ => return None,
        })
    }
}
