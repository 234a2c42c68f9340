//! The reader for URLs and relative references, which follows the WHATWG URL Standard.
//!
//! A delimiter decides what the text before it was: `a:` is a scheme, and `a@` a user. So the holes
//! between two delimiters are judged when the second is reached.

mod rules;

use core::ops::Range;

use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards;

use super::neighbours::{WordEnd, is_for};
use crate::outline::{Form, Outline};
use crate::place::{Place, Verdict};

#[derive(Clone, Copy)]
enum UrlPart {
    /// A scheme, or the first segment of a relative path.
    First,
    /// After a scheme that needs no host. `true` if what follows is known to be data.
    Opaque(bool),
    /// After one `/`, where a second would start a host.
    Root,
    Authority,
    /// The first segment after an empty host, as in `file:///`.
    Leading,
    Path,
    Query,
    Code,
}

/// The text and holes between two delimiters.
struct UrlPiece {
    start: usize,
    slots: Range<usize>,
    name: WordEnd,
    has_raw: bool,
    has_value: bool,
    may_be_scheme: bool,
}

impl UrlPiece {
    const fn new(start: usize, slot: usize) -> Self {
        let (name, slots) = (WordEnd::EMPTY, slot..slot);
        Self { start, slots, name, has_raw: false, has_value: false, may_be_scheme: true }
    }
}

struct UrlReader<'a> {
    outline: &'a Outline<'a>,
    part: UrlPart,
    piece: UrlPiece,
    /// Whether any number of slashes may come before the host, as with `https:` or no scheme.
    skips_slashes: bool,
    /// Whether the template has had a dot segment, after which any segment may end up first.
    has_dots: bool,
    /// The start and end of the scheme or the slashes that led to this part.
    cause: [usize; 2],
}

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (part, piece) = (UrlPart::First, UrlPiece::new(0, 0));
    let mut url =
        UrlReader { outline, part, piece, skips_slashes: true, has_dots: false, cause: [0; 2] };
    let (mut cursor, mut odd_byte) = (outline.cursor(), None);
    loop {
        let (mut text, mut offset) = (cursor.text(), cursor.offset());
        let next = cursor.take_hole();
        if next.is_none() {
            text = text.trim_ascii_end();
        }
        let escape = match text {
            [.., b'%'] => 1,
            [.., b'%', digit] if digit.is_ascii_hexdigit() => 2,
            _ => 0,
        };
        while let [byte, rest @ ..] = text {
            if matches!((*byte, odd_byte), (..=b' ' | b'\\', None)) {
                odd_byte = Some(offset);
            }
            url.byte(*byte, offset, places);
            (text, offset) = (rest, offset + 1);
        }
        let Some((slot, hole)) = next else {
            url.end_piece(b'#', offset, places);
            break;
        };
        url.piece.slots.end = slot + 1;
        url.piece.has_raw |= matches!(hole.form, Form::Raw);
        url.piece.has_value |= !matches!(hole.form, Form::Raw);
        if escape > 0 && is_for(&hole, Layer::UrlComponent) {
            places[slot] = Place::refused(&rules::AFTER_PERCENT, offset - escape..offset);
        }
    }
    if let Some(offset) = odd_byte {
        url.piece.slots.start = 0;
        url.set(Place::refused(&rules::NOT_A_URL, offset..offset + 1), places);
    }
}

impl UrlReader<'_> {
    const fn byte(&mut self, byte: u8, offset: usize, places: &mut [Place]) {
        match (self.part, byte) {
            (UrlPart::Query | UrlPart::Code, _) => {}
            (UrlPart::First, b':') if self.piece.may_be_scheme => {
                self.end_piece(byte, offset, places)
            }
            (_, b'/' | b'?' | b'#') | (UrlPart::Authority, b'@') => {
                self.end_piece(byte, offset, places)
            }
            _ => {
                self.piece.may_be_scheme &=
                    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.');
                self.piece.name.push(byte);
            }
        }
    }

    const fn end_piece(&mut self, delimiter: u8, offset: usize, places: &mut [Place]) {
        let UrlPiece { name, has_value, has_raw, start, .. } = self.piece;
        let has_no_text = name.get().is_empty();
        let is_empty =
            has_no_text && !has_value && (!has_raw || matches!(self.part, UrlPart::First));
        let next = match (self.part, delimiter) {
            (UrlPart::Code, _) => self.refuse(&rules::IN_CODE, UrlPart::Code, places),
            (UrlPart::Query, _) => {
                let mut place = Place::SAFE;
                place.in_query = true;
                self.set(place, places);
                UrlPart::Query
            }
            (UrlPart::First, b':') => {
                self.cause = [start, offset + 1];
                let part = self.after_scheme();
                self.refuse(&rules::IN_SCHEME, part, places)
            }
            (UrlPart::First | UrlPart::Opaque(_), b'/') if is_empty => UrlPart::Root,
            (UrlPart::Root, b'/') if is_empty => {
                self.cause = [offset.saturating_sub(1), offset + 1];
                UrlPart::Authority
            }
            (UrlPart::Authority, b'/') if is_empty && self.skips_slashes => UrlPart::Authority,
            (UrlPart::Authority | UrlPart::Leading, b'/') if is_empty => UrlPart::Leading,
            (UrlPart::Authority, b'@') => UrlPart::Authority,
            // In `localhost:8080`, what looks like a scheme is meant as a host.
            (UrlPart::Authority | UrlPart::Opaque(false), _) => {
                self.refuse(&rules::IN_HOST, UrlPart::Path, places)
            }
            (part, _) => {
                let leads = delimiter == b'/' && (self.has_dots || !matches!(part, UrlPart::Path));
                self.has_dots |= is_dots(name.get()) && !has_value;
                if is_dots(name.get()) || has_no_text && leads {
                    self.guard_segment(start..offset + leads as usize, places);
                }
                UrlPart::Path
            }
        };
        self.part = match (next, delimiter) {
            (UrlPart::Code, _) => UrlPart::Code,
            (_, b'?' | b'#') => UrlPart::Query,
            _ => next,
        };
        self.piece = UrlPiece::new(offset + 1, self.piece.slots.end);
    }

    const fn after_scheme(&mut self) -> UrlPart {
        let is_known = !self.piece.has_raw && !self.piece.has_value;
        let part = match self.piece.name.get() {
            _ if !is_known => return UrlPart::Authority,
            b"http" | b"https" | b"ws" | b"wss" | b"ftp" => return UrlPart::Authority,
            b"javascript" | b"vbscript" | b"data" => UrlPart::Code,
            b"mailto" | b"tel" | b"sms" | b"urn" | b"geo" | b"file" => UrlPart::Opaque(true),
            _ => UrlPart::Opaque(false),
        };
        self.skips_slashes = false;
        part
    }

    /// Refuses the holes of the piece, and returns `next`.
    const fn refuse(
        &self,
        reason: &'static Reason,
        next: UrlPart,
        places: &mut [Place],
    ) -> UrlPart {
        self.set(Place::refused(reason, self.cause[0]..self.cause[1]), places);
        next
    }

    const fn set(&self, place: Place, places: &mut [Place]) {
        let mut slot = self.piece.slots.start;
        while slot < self.piece.slots.end {
            if self.is_open(slot, places) {
                places[slot] = place;
            }
            slot += 1;
        }
    }

    const fn guard_segment(&self, cause: Range<usize>, places: &mut [Place]) {
        let (mut slot, mut last) = (self.piece.slots.start, None);
        while slot < self.piece.slots.end {
            if self.is_open(slot, places) {
                let data = if last.is_none() { guards::FIRST_IN_SEGMENT } else { 0 };
                places[slot] = Place::guarded(&guards::URL_SEGMENT, data, cause.start..cause.end);
                last = Some(slot);
            }
            slot += 1;
        }
        let Some(last) = last else { return };
        if let Verdict::Guarded(guard) = &mut places[last].verdict {
            guard.data |= guards::LAST_IN_SEGMENT;
        }
    }

    /// Whether the slot has the layer `UrlComponent` first, and is not yet refused.
    const fn is_open(&self, slot: usize, places: &[Place]) -> bool {
        is_for(&self.outline.hole(slot), Layer::UrlComponent)
            && !matches!(places[slot].verdict, Verdict::Refused(_))
    }
}

const fn is_dots(segment: &[u8]) -> bool {
    matches!(segment, b"." | b".." | b"%2e" | b".%2e" | b"%2e." | b"%2e%2e")
}
