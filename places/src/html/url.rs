//! Tracks which part of a URL an attribute has reached, as the WHATWG URL parser would see it.

use slashfmt_core::html::{HtmlName, is_ignored, runs};

#[derive(Clone, Copy)]
pub(super) enum UrlStage {
    Start,
    /// Letters, which a colon would make a scheme.
    Scheme,
    /// After `data:`, up to the end of the media type.
    MediaType,
    /// After one `/` at the start.
    Slash,
    /// After a scheme that must have a host, or after `//`.
    BeforeHost,
    Host,
    /// After any other scheme, and after one `/` there.
    AfterScheme,
    Path,
    /// A query, a fragment or harmless data, where `.` and `/` mean nothing.
    Query,
    /// After a scheme that runs code, or a character reference that may spell one.
    Code,
}

#[derive(Clone, Copy)]
pub(super) struct AttributeUrl {
    pub(super) stage: UrlStage,
    head: HtmlName,
}

impl AttributeUrl {
    pub(super) const START: Self = Self { stage: UrlStage::Start, head: HtmlName::EMPTY };

    pub(super) const fn byte(&mut self, byte: u8) {
        if is_ignored(byte, matches!(self.stage, UrlStage::Start)) {
            return;
        }
        let is_in_reference = matches!(self.head.get(), [.., b'&']);
        self.head.push(byte);
        self.stage = match (self.stage, byte) {
            (UrlStage::Code | UrlStage::Query, _) => self.stage,
            (UrlStage::MediaType, b';' | b',') if !self.is_code() => UrlStage::Query,
            (UrlStage::MediaType, b';' | b',') => UrlStage::Code,
            (UrlStage::MediaType, _) => UrlStage::MediaType,
            (UrlStage::Start | UrlStage::Scheme, b'&') if !self.head.has_hole => UrlStage::Code,
            (_, b'#') if is_in_reference => self.stage,
            (_, b'?' | b'#') => UrlStage::Query,
            (UrlStage::Scheme, b':') => match self.head.get() {
                b"data:" => UrlStage::MediaType,
                b"http:" | b"https:" | b"ftp:" | b"ws:" | b"wss:" => UrlStage::BeforeHost,
                _ if self.is_code() => UrlStage::Code,
                _ => UrlStage::AfterScheme,
            },
            (UrlStage::Start | UrlStage::AfterScheme, b'/' | b'\\') => UrlStage::Slash,
            (UrlStage::Slash, b'/' | b'\\' | b'&') | (UrlStage::BeforeHost, b'/' | b'\\') => {
                UrlStage::BeforeHost
            }
            (UrlStage::Host, b'/' | b'\\') => UrlStage::Path,
            (UrlStage::BeforeHost | UrlStage::Host, _) => UrlStage::Host,
            (UrlStage::Start, b'a'..=b'z' | b'A'..=b'Z') => UrlStage::Scheme,
            (UrlStage::Scheme, b'+' | b'-' | b'.') => UrlStage::Scheme,
            (UrlStage::Scheme, _) if byte.is_ascii_alphanumeric() => UrlStage::Scheme,
            // After a value that may be empty, spaces may still be the ones that a browser trims.
            (UrlStage::Scheme, ..=b' ') if self.head.has_hole => UrlStage::Scheme,
            _ => UrlStage::Path,
        };
    }

    /// Moves past a value. If the value could make a dangerous scheme, its guard refuses it.
    pub(super) const fn hole(&mut self) {
        self.head.push_hole();
        self.stage = match self.stage {
            UrlStage::Start => UrlStage::Scheme,
            UrlStage::Slash | UrlStage::AfterScheme => UrlStage::Path,
            UrlStage::BeforeHost => UrlStage::Host,
            stage => stage,
        };
    }

    const fn is_code(&self) -> bool {
        !self.head.has_hole && runs(self.head.get())
    }
}
