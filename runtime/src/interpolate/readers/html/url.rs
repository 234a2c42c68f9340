//! How far a URL in an attribute has got, as the WHATWG URL parser would see it.

use super::name::{Name, is_one_of, starts_with};

#[derive(Clone, Copy)]
pub(super) enum Stage {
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
pub(super) struct Url {
    pub(super) stage: Stage,
    head: Name,
}

impl Url {
    pub(super) const START: Self = Self { stage: Stage::Start, head: Name::EMPTY };

    pub(super) const fn byte(&mut self, byte: u8) {
        if is_ignored(byte, matches!(self.stage, Stage::Start)) {
            return;
        }
        let is_in_reference = matches!(self.head.get(), [.., b'&']);
        self.head.push(byte);
        self.stage = match (self.stage, byte) {
            (Stage::Code | Stage::Query, _) => self.stage,
            (Stage::MediaType, b';' | b',') if !self.is_code() => Stage::Query,
            (Stage::MediaType, b';' | b',') => Stage::Code,
            (Stage::MediaType, _) => Stage::MediaType,
            (Stage::Start | Stage::Scheme, b'&') if !self.head.has_hole => Stage::Code,
            (_, b'#') if is_in_reference => self.stage,
            (_, b'?' | b'#') => Stage::Query,
            (Stage::Scheme, b':') => match self.head.get() {
                b"data:" => Stage::MediaType,
                b"http:" | b"https:" | b"ftp:" | b"ws:" | b"wss:" => Stage::BeforeHost,
                _ if self.is_code() => Stage::Code,
                _ => Stage::AfterScheme,
            },
            (Stage::Start | Stage::AfterScheme, b'/' | b'\\') => Stage::Slash,
            (Stage::Slash, b'/' | b'\\' | b'&') | (Stage::BeforeHost, b'/' | b'\\') => {
                Stage::BeforeHost
            }
            (Stage::Host, b'/' | b'\\') => Stage::Path,
            (Stage::BeforeHost | Stage::Host, _) => Stage::Host,
            (Stage::Start, b'a'..=b'z' | b'A'..=b'Z') => Stage::Scheme,
            (Stage::Scheme, b'+' | b'-' | b'.') => Stage::Scheme,
            (Stage::Scheme, _) if byte.is_ascii_alphanumeric() => Stage::Scheme,
            // After a value that may be empty, spaces may still be the ones that a browser trims.
            (Stage::Scheme, ..=b' ') if self.head.has_hole => Stage::Scheme,
            _ => Stage::Path,
        };
    }

    /// Moves over a value. If that could have made a scheme, a guard has seen to it.
    pub(super) const fn hole(&mut self) {
        self.head.push_hole();
        self.stage = match self.stage {
            Stage::Start => Stage::Scheme,
            Stage::Slash | Stage::AfterScheme => Stage::Path,
            Stage::BeforeHost => Stage::Host,
            stage => stage,
        };
    }

    const fn is_code(&self) -> bool {
        !self.head.has_hole && runs(self.head.get())
    }
}

/// Whether a URL parser drops `byte`.
pub(super) const fn is_ignored(byte: u8, is_at_start: bool) -> bool {
    matches!(byte, b'\t' | b'\n' | b'\r') || is_at_start && byte <= b' '
}

/// Whether a URL that starts with `head`, in lower case and without ignored bytes, can run code.
pub(super) const fn runs(head: &[u8]) -> bool {
    const INERT: &str = "data:image/png data:image/jpeg data:image/jpg data:image/gif \
        data:image/webp data:image/avif data:image/bmp data:image/x-icon data:text/plain \
        data:text/csv data:application/json ";
    if !starts_with(head, b"data:") {
        return starts_with(head, b"javascript:") || starts_with(head, b"vbscript:");
    }
    let mut end = 0;
    while end < head.len() && !matches!(head[end], b';' | b',') {
        end += 1;
    }
    end == head.len() || !is_one_of(head.split_at(end).0, INERT)
}
