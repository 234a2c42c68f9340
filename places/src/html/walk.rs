//! Runs the tokenizer from one placeholder to the next, with a JavaScript reader for its scripts.

use slashfmt_core::escape::Layer;
use slashfmt_core::html::vocabulary::Content;

use super::super::javascript::{JavaScript, Refusal};
use super::tokenizer::{HtmlState, Tokenizer};
use crate::outline::{Form, Hole, Outline, OutlineCursor};

pub(super) struct HtmlWalk<'a> {
    /// The state just before the current hole.
    pub(super) html: Tokenizer,
    /// A JavaScript reader that has read the current attribute value or element content, whether or
    /// not that turns out to be a script.
    script: JavaScript,
    /// The offset at which `script` started reading.
    script_start: usize,
    cursor: OutlineCursor<'a>,
    current: Option<Hole>,
    /// How many bytes of the current name, value or content lie after the previous hole.
    pub(super) part_len: usize,
}

impl<'a> HtmlWalk<'a> {
    pub(super) fn new(outline: &Outline<'a>) -> Self {
        Self {
            html: Tokenizer::START,
            script: JavaScript::START,
            script_start: 0,
            cursor: outline.cursor(),
            current: None,
            part_len: 0,
        }
    }

    /// Stops before the next hole, and gives it with its slot.
    pub(super) fn next(&mut self) -> Option<(usize, Hole)> {
        if let Some(hole @ Hole { form: Form::Value | Form::List, .. }) = self.current {
            if let HtmlState::Value(_) | HtmlState::Content(Content::Script) = self.html.state
                && self.quote().is_none()
            {
                let _ = self.script.hole(self.after());
            }
            self.html
                .hole(matches!(hole.first(), Some(Layer::JsonString | Layer::JavaScriptString)));
        }
        let (text, start) = (self.cursor.text(), self.cursor.offset());
        let mut rest = text;
        while let [byte, others @ ..] = rest {
            self.html.byte(*byte);
            rest = others;
        }
        let (slot, hole) = self.cursor.take_hole()?;
        self.current = Some(hole);

        let skipped = self.html.part.saturating_sub(start);
        self.part_len = match self.html.state {
            HtmlState::TagName
            | HtmlState::AttributeName
            | HtmlState::Value(_)
            | HtmlState::Content(_) => text.len() - skipped,
            _ => 0,
        };
        if self.script_start != self.html.part || matches!(self.html.state, HtmlState::BeforeValue)
        {
            (self.script, self.script_start) = (JavaScript::START, self.html.part);
        }
        if let HtmlState::Value(_) | HtmlState::Content(Content::Script) = self.html.state {
            self.script.read(text.split_at(skipped).1, start + skipped);
        }
        Some((slot, hole))
    }

    /// The template's text from the current hole to the next.
    pub(super) fn after(&self) -> &'a [u8] {
        self.cursor.text()
    }

    /// Whether the script expects an expression at the current hole.
    pub(super) fn expression(&self) -> Result<(), Refusal> {
        let mut script = self.script;
        script.hole(self.script_after())
    }

    /// Why the script's string at the current hole must be `:trusted`, if it must.
    pub(super) fn sink(&self) -> Option<Refusal> {
        self.script.sink(self.script_after())
    }

    /// The script's text from the current hole to the next, or to its end.
    fn script_after(&self) -> &'a [u8] {
        // The end tag is not a part of the script.
        let (after, mut len) = (self.after(), 0);
        while len < after.len() {
            match (self.html.state, after.split_at(len).1) {
                (HtmlState::Value(quote), [byte, ..]) if *byte == quote => break,
                (HtmlState::Content(_), [b'<', b'/', ..]) => break,
                _ => len += 1,
            }
        }
        after.split_at(len).0
    }

    /// The quote of the script's string that the current hole is in, if it is in one.
    pub(super) fn quote(&self) -> Option<u8> {
        if self.is_closed_by(b'\'') {
            Some(b'\'')
        } else if self.is_closed_by(b'"') {
            Some(b'"')
        } else {
            None
        }
    }

    /// Whether the hole is in a string that `quote` closes. It tries it out: only inside such a
    /// string do `quote` and a `+` lead to where an expression may start.
    fn is_closed_by(&self, quote: u8) -> bool {
        let mut script = self.script;
        script.read(&[quote, b'+'], self.html.offset);
        script.hole(b"").is_ok()
    }
}
