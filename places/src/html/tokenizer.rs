//! The WHATWG HTML tokenizer, reduced to what decides the place of a placeholder.
//!
//! A browser picks some states by the tree that it has built: `<title>` holds text in HTML and
//! markup in SVG, and `<noscript>` depends on a setting. There is no tree here, so inside `<svg>`,
//! `<math>` and `<noscript>` the tokenizer goes on only while both readings agree.

use core::ops::Range;

use slashfmt_core::bytes::starts_with;
use slashfmt_core::html::vocabulary::{Attribute, Content};
use slashfmt_core::html::{HtmlName, vocabulary};

use super::url::AttributeUrl;

#[derive(Clone, Copy)]
pub(super) enum HtmlState {
    Text,
    /// After `<` or `</`.
    TagOpen,
    TagName,
    BeforeAttribute,
    AttributeName,
    AfterAttributeName,
    BeforeValue,
    /// In an attribute's value. It holds the quote, or 0 if there is none.
    Value(u8),
    /// After `<!`.
    Declaration,
    Comment,
    /// A doctype, or anything else that the next `>` ends.
    Bogus,
    Cdata,
    Content(Content),
    /// After something that browsers may read in more than one way.
    Lost,
}

#[derive(Clone, Copy)]
pub(super) struct Tokenizer {
    pub(super) state: HtmlState,
    /// How many bytes have been read.
    pub(super) offset: usize,
    /// The byte range that opens the current tag, attribute or comment, for an error to show.
    pub(super) cause: [usize; 2],
    /// Where the current name, value or content starts.
    pub(super) part: usize,
    pub(super) element: HtmlName,
    /// Where the last tag starts, and where its name ends.
    opening: [usize; 2],
    pub(super) is_end_tag: bool,
    pub(super) is_self_closing: bool,
    pub(super) attribute: HtmlName,
    pub(super) url: AttributeUrl,
    /// The start of the current value or comment, or what follows a `<` in an element's content.
    pub(super) recent: HtmlName,
    /// Whether a `<` in an element's content may yet become a tag or `<!--`.
    pub(super) is_after_angle: bool,
    /// The offset of the `&` of a character reference that has not ended.
    pub(super) reference: Option<usize>,
    /// Whether the current value has a `<`, or what may be a character reference.
    pub(super) has_markup: bool,
    /// 1 after `<!--` in a script, and 2 after a `<script` in there, where `</script>` ends nothing.
    pub(super) script_escapes: u8,
    /// Whether the first `type` of the current tag names JavaScript.
    script_type: Option<bool>,
    is_descriptive: bool,
    /// Whether a browser would drop a line feed here, as the first in a `<pre>` or `<textarea>`.
    pub(super) drops_line_feed: bool,
    /// The last three bytes, with `x` for a value.
    tail: [u8; 3],
    /// How many `<svg>`, `<math>` and `<noscript>` are open.
    open: [u32; 3],
}

impl Tokenizer {
    pub(super) const START: Self = Self {
        state: HtmlState::Text,
        offset: 0,
        cause: [0; 2],
        part: 0,
        element: HtmlName::EMPTY,
        opening: [0; 2],
        is_end_tag: false,
        is_self_closing: false,
        attribute: HtmlName::EMPTY,
        url: AttributeUrl::START,
        recent: HtmlName::EMPTY,
        is_after_angle: false,
        reference: None,
        has_markup: false,
        script_escapes: 0,
        script_type: None,
        is_descriptive: false,
        drops_line_feed: false,
        tail: [0; 3],
        open: [0; 3],
    };

    pub(super) const fn cause(&self) -> Range<usize> {
        self.cause[0]..self.cause[1]
    }

    /// How a browser takes the current attribute's value. If the name has a placeholder, a guard
    /// ensures that it is a harmless one.
    pub(super) const fn attribute(&self) -> Attribute {
        if self.attribute.has_hole {
            return Attribute::Harmless;
        }
        vocabulary::attribute(self.element.get(), self.attribute.get(), self.is_descriptive)
    }

    /// Whether the content of the current `<script>` is JavaScript, as it is written.
    pub(super) const fn is_javascript(&self) -> bool {
        !matches!(self.script_type, Some(false)) && self.script_escapes == 0 && !self.is_foreign()
    }

    pub(super) const fn is_foreign(&self) -> bool {
        self.open[0] > 0 || self.open[1] > 0
    }

    pub(super) const fn byte(&mut self, byte: u8) {
        self.drops_line_feed = false;
        self.reference = match byte {
            b'&' => Some(self.offset),
            b'#' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => self.reference,
            _ => None,
        };
        if byte == b'<' && self.may_be_text() {
            self.lose();
        }
        self.step(byte);
        self.tail = [self.tail[1], self.tail[2], byte];
        self.offset += 1;
    }

    /// Whether a browser may be reading plain text while the tokenizer is in a tag or a comment, as
    /// happens inside `<noscript>`.
    const fn may_be_text(&self) -> bool {
        match self.state {
            HtmlState::Text | HtmlState::TagOpen | HtmlState::Content(_) | HtmlState::Lost => false,
            HtmlState::Declaration | HtmlState::Comment | HtmlState::Bogus | HtmlState::Cdata => {
                self.open[2] > 0
            }
            _ => self.open[2] > 0 || self.element.has_hole,
        }
    }

    const fn lose(&mut self) {
        (self.state, self.cause) = (HtmlState::Lost, [self.offset, self.offset + 1]);
    }

    const fn step(&mut self, byte: u8) {
        match self.state {
            HtmlState::Text if byte == b'<' => self.open_tag(),
            HtmlState::Text | HtmlState::Lost => {}
            HtmlState::TagOpen => match byte {
                b'a'..=b'z' | b'A'..=b'Z' => {
                    self.start_element();
                    self.step(byte);
                }
                b'>' => self.state = HtmlState::Text,
                _ if self.is_end_tag => self.state = HtmlState::Bogus,
                b'/' => self.is_end_tag = true,
                b'!' => (self.state, self.recent) = (HtmlState::Declaration, HtmlName::EMPTY),
                b'?' => self.state = HtmlState::Bogus,
                b'<' => self.open_tag(),
                _ => self.state = HtmlState::Text,
            },
            HtmlState::Value(quote) => self.in_value(quote, byte),
            HtmlState::Content(content) => self.in_content(content, byte),
            HtmlState::Declaration | HtmlState::Comment | HtmlState::Bogus | HtmlState::Cdata => {
                self.in_declaration(byte);
            }
            _ => self.in_tag(byte),
        }
    }

    const fn open_tag(&mut self) {
        (self.state, self.is_end_tag) = (HtmlState::TagOpen, false);
        self.cause = [self.offset, self.offset + 1];
    }

    const fn start_element(&mut self) {
        (self.state, self.element, self.part) = (HtmlState::TagName, HtmlName::EMPTY, self.offset);
        (self.script_type, self.is_descriptive) = (None, false);
    }

    const fn start_attribute(&mut self) {
        (self.state, self.attribute, self.part) =
            (HtmlState::AttributeName, HtmlName::EMPTY, self.offset);
        self.cause = [self.offset; 2];
    }

    const fn start_value(&mut self, quote: u8) {
        (self.state, self.part) = (HtmlState::Value(quote), self.offset + (quote != 0) as usize);
        (self.url, self.recent, self.has_markup) = (AttributeUrl::START, HtmlName::EMPTY, false);
    }

    const fn in_tag(&mut self, byte: u8) {
        match (self.state, byte) {
            (_, b'>') => {
                self.is_self_closing = self.tail[2] == b'/';
                self.end_tag();
            }
            (HtmlState::TagName, b' ' | b'\t' | b'\n' | b'\x0C' | b'\r') => {
                self.state = HtmlState::BeforeAttribute;
            }
            (HtmlState::AttributeName, b' ' | b'\t' | b'\n' | b'\x0C' | b'\r') => {
                self.state = HtmlState::AfterAttributeName;
            }
            (_, b' ' | b'\t' | b'\n' | b'\x0C' | b'\r') => {}
            (HtmlState::BeforeValue, b'"' | b'\'') => self.start_value(byte),
            (HtmlState::BeforeValue, _) => {
                self.start_value(0);
                self.in_value(0, byte);
            }
            (_, b'/') => self.state = HtmlState::BeforeAttribute,
            (HtmlState::AttributeName | HtmlState::AfterAttributeName, b'=') => {
                self.state = HtmlState::BeforeValue;
            }
            (HtmlState::TagName, _) => {
                self.element.push(byte);
                self.cause[1] = self.offset + 1;
                self.opening = self.cause;
            }
            (state, _) => {
                if !matches!(state, HtmlState::AttributeName) {
                    self.start_attribute();
                }
                self.attribute.push(byte);
                self.cause[1] = self.offset + 1;
            }
        }
    }

    const fn in_value(&mut self, quote: u8, byte: u8) {
        let ends =
            if quote == 0 { byte == b'>' || byte.is_ascii_whitespace() } else { byte == quote };
        if !ends {
            self.recent.push(byte);
            self.url.byte(byte);
            self.has_markup |=
                byte == b'<' || self.tail[2] == b'&' && self.reference.is_some() && byte != b'&';
            return;
        }
        match (self.element.get(), self.attribute.get()) {
            (b"script", b"type") if self.script_type.is_none() => {
                self.script_type = Some(vocabulary::is_script_type(self.recent.get()));
            }
            (b"link", b"rel") => {
                self.is_descriptive = vocabulary::is_descriptive_link(self.recent.get())
            }
            (b"meta", b"name" | b"property" | b"itemprop") => self.is_descriptive = true,
            _ => {}
        }
        self.state = HtmlState::BeforeAttribute;
        if byte == b'>' {
            self.is_self_closing = false;
            self.end_tag();
        }
    }

    const fn end_tag(&mut self) {
        let counted = match self.element.get() {
            b"svg" if !self.is_self_closing => Some(0),
            b"math" if !self.is_self_closing => Some(1),
            b"noscript" => Some(2),
            _ => None,
        };
        if let Some(index) = counted {
            self.open[index] =
                self.open[index].saturating_add_signed(if self.is_end_tag { -1 } else { 1 });
        }
        self.state = HtmlState::Text;
        if self.is_end_tag {
            return;
        }
        self.drops_line_feed = matches!(self.element.get(), b"pre" | b"listing" | b"textarea");
        if let Some(content) = vocabulary::content(self.element.get()) {
            (self.state, self.part) = (HtmlState::Content(content), self.offset + 1);
            (self.is_after_angle, self.script_escapes) = (false, 0);
            self.cause = self.opening;
            if self.is_foreign() && self.is_self_closing {
                self.lose();
            }
        }
    }

    const fn in_declaration(&mut self, byte: u8) {
        match (self.state, byte) {
            (HtmlState::Comment, b'>')
                if matches!(self.recent.get(), b"" | b"-")
                    || matches!(self.tail, [_, b'-', b'-'])
                    || matches!(self.tail, [b'-', b'-', b'!']) && self.recent.len >= 3 =>
            {
                self.state = HtmlState::Text;
            }
            (HtmlState::Comment, _) => self.recent.push(byte),
            // In HTML any `>` ends it, and in SVG only `]]>`.
            (HtmlState::Cdata, b'>') if !matches!(self.tail, [_, b']', b']']) => self.lose(),
            (_, b'>') => self.state = HtmlState::Text,
            (HtmlState::Declaration, _) => {
                self.recent.push(byte);
                self.cause[1] = self.offset + 1;
                match self.recent.get() {
                    b"--" => (self.state, self.recent) = (HtmlState::Comment, HtmlName::EMPTY),
                    b"[cdata[" if self.is_foreign() => self.state = HtmlState::Cdata,
                    b"-" => {}
                    text if starts_with(b"[cdata", text) => {}
                    _ => self.state = HtmlState::Bogus,
                }
            }
            _ => {}
        }
    }

    const fn in_content(&mut self, content: Content, byte: u8) {
        if byte == b'>' && matches!(self.tail, [_, b'-', b'-']) {
            self.script_escapes = 0;
        }
        if self.is_after_angle {
            match (self.recent.get(), byte) {
                (b"!-", b'-') if matches!(content, Content::Script) && self.script_escapes == 0 => {
                    self.script_escapes = 1;
                }
                (b"", b'/' | b'!') | (b"!", b'-') | (_, b'a'..=b'z' | b'A'..=b'Z') => {
                    return self.recent.push(byte);
                }
                (recent, b' ' | b'\t' | b'\n' | b'\x0C' | b'\r' | b'/' | b'>') => match recent {
                    [b'/', name @ ..]
                        if name.len() == self.element.len
                            && starts_with(name, self.element.get())
                            && !matches!(name, b"plaintext") =>
                    {
                        if self.script_escapes < 2 {
                            (self.state, self.is_end_tag) = (HtmlState::TagName, true);
                            self.part = self.offset - self.element.len;
                            self.is_after_angle = false;
                            return self.in_tag(byte);
                        }
                        self.script_escapes = 1;
                    }
                    b"script" if self.script_escapes == 1 => self.script_escapes = 2,
                    _ => {}
                },
                _ => {}
            }
            if self.recent.len > 0 && (self.is_foreign() || self.open[2] > 0)
                || byte == b'?' && self.is_foreign()
            {
                return self.lose();
            }
        }
        self.is_after_angle = byte == b'<';
        if self.is_after_angle {
            self.recent = HtmlName::EMPTY;
        }
    }

    /// Moves past a value that has passed its guard. `is_quoted` says that its layer wraps it in
    /// `"`.
    pub(super) const fn hole(&mut self, is_quoted: bool) {
        match self.state {
            HtmlState::TagOpen if is_quoted => {
                self.state = if self.is_end_tag { HtmlState::Bogus } else { HtmlState::Text };
            }
            HtmlState::TagOpen => self.start_element(),
            HtmlState::BeforeAttribute | HtmlState::AfterAttributeName => self.start_attribute(),
            HtmlState::BeforeValue if is_quoted => self.state = HtmlState::BeforeAttribute,
            HtmlState::BeforeValue => self.start_value(0),
            HtmlState::Declaration => self.state = HtmlState::Bogus,
            HtmlState::Value(b'"') if is_quoted => self.state = HtmlState::Lost,
            _ => {}
        }
        match self.state {
            HtmlState::TagName => self.element.push_hole(),
            HtmlState::AttributeName => self.attribute.push_hole(),
            HtmlState::Value(_) => self.url.hole(),
            _ => {}
        }
        self.recent.push_hole();
        (self.is_after_angle, self.drops_line_feed, self.reference) = (false, false, None);
        self.tail = [b'x'; 3];
    }
}
