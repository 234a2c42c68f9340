//! The reader for URLs and relative references, which follows the WHATWG URL Standard.
//!
//! A delimiter decides what the text before it was: `a:` is a scheme, and `a@` a user. So the reader
//! splits the template into pieces at its delimiters, and judges the holes of each piece together.

use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards::{FIRST_IN_SEGMENT, LAST_IN_SEGMENT, URL_SEGMENT};
use slashfmt_core::html::url::is_dots;

use crate::outline::Outline;
use crate::place::Place;
use crate::text::{Text, UNKNOWN, is_one_of, run_len, store};

const IN_SCHEME: Reason = Reason {
    summary: "in a URL's scheme",
    help: "write the scheme in the template; if this is a relative path, start it with `./`",
};
const IN_HOST: Reason = Reason {
    summary: "in a URL's host or port",
    help: "end the host with a `/` before the placeholder; to choose the host, take it from a list that you trust, and mark it `:trusted`",
};
const AFTER_BASE: Reason = Reason {
    summary: "after `:raw` text that may end in a host",
    help: "end that text before its last `/` or its `?`, and write the sign in the template, as in `/{1}` or `?q={1}`",
};
const IN_CODE: Reason = Reason {
    summary: "in a URL whose text is decoded and then run or shown as a document",
    help: "build all of that text with a call of its own, and pass it as one `:trusted` value",
};
const AFTER_PERCENT: Reason =
    Reason { summary: "inside a `%` escape", help: "write `%25` for a percent sign" };
const NOT_A_URL: Reason = Reason {
    summary: "in a URL with white space or a backslash, which parsers read in different ways",
    help: "write `%20` for a space and `%5C` for a backslash, and keep text that is not the URL out of this template",
};

/// A URL that is being read from its start. Each verdict replaces any earlier one for its slot.
struct Reader<'a> {
    outline: &'a Outline<'a>,
    text: &'a Text,
    verdicts: Vec<(usize, Place)>,
}

pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let text = Text::of(outline);
    let mut reader = Reader { outline, text: &text, verdicts: Vec::new() };
    let bytes = text.bytes.trim_ascii_end();
    reader.url(bytes);
    let odd = bytes.iter().position(|&byte| byte <= b' ' || byte == b'\\');
    for (at, slot) in text.holes(0..bytes.len()) {
        let (reason, cause) = match (odd, &bytes[..at]) {
            (Some(odd), _) => (&NOT_A_URL, odd..odd + 1),
            (_, [.., b'%']) => (&AFTER_PERCENT, at - 1..at),
            (_, [.., b'%', digit]) if digit.is_ascii_hexdigit() => (&AFTER_PERCENT, at - 2..at),
            _ => continue,
        };
        reader.verdicts.push((slot, Place::refused(reason, text.cause(cause))));
    }
    store(reader.verdicts, &[Layer::UrlComponent], outline, places);
}

impl Reader<'_> {
    fn url(&mut self, bytes: &[u8]) {
        let len =
            run_len(bytes, |b| b.is_ascii_alphanumeric() || b"+-.".contains(&b) || b >= UNKNOWN);
        let has_scheme = bytes.get(len) == Some(&b':');
        let mut at = if has_scheme { len + 1 } else { 0 };
        let scheme = bytes[..at.saturating_sub(1)].to_ascii_lowercase();
        self.refuse(0..at, &IN_SCHEME, 0..at);
        if is_one_of(&scheme, "javascript vbscript data") {
            return self.refuse(at..bytes.len(), &IN_CODE, 0..at);
        }
        let query = run_len(bytes, |byte| !b"?#".contains(&byte));
        // These schemes have a host after any number of slashes, and an unknown one may be theirs.
        let is_special = is_one_of(&scheme, "http https ws wss ftp")
            || scheme.iter().any(|&byte| byte >= UNKNOWN);
        // `:raw` text at the start may be empty.
        let start = at + run_len(&bytes[at..], |byte| !has_scheme && byte == UNKNOWN);
        let slashes = run_len(&bytes[start..], |byte| byte == b'/');
        // In `localhost:8080`, what looks like a scheme is meant as a host.
        let may_be_host = has_scheme && !is_one_of(&scheme, "mailto tel sms urn geo file");
        if is_special || slashes >= 2 || (may_be_host && slashes == 0) {
            let opening = if has_scheme && slashes < 2 { 0..at } else { start..start + 2 };
            at = start + if is_special || !has_scheme { slashes } else { slashes.min(2) };
            let end = at + run_len(&bytes[at..query], |byte| byte != b'/');
            let user = bytes[at..end].iter().rposition(|&byte| byte == b'@');
            let host = at + user.filter(|_| is_special || slashes >= 2).unwrap_or(0);
            self.refuse(host..end, &IN_HOST, opening);
            at = end;
        } else if start > at && slashes == 0 {
            // That text may also end in a host, which a value would make longer.
            at = run_len(&bytes[..query], |byte| byte != b'/');
            self.refuse(0..at, &AFTER_BASE, 0..0);
        }
        for segment in bytes[at..query].split(|&byte| byte == b'/') {
            self.segment(at..at + segment.len(), at + segment.len() < query);
            at += segment.len() + 1;
        }
        let mut in_query = Place::SAFE;
        in_query.in_query = true;
        self.verdicts.extend(self.text.holes(query..bytes.len()).map(|(_, slot)| (slot, in_query)));
    }

    /// Refuses the holes of `range` that are not `:trusted`.
    fn refuse(&mut self, range: Range<usize>, reason: &'static Reason, cause: Range<usize>) {
        let refused = Place::refused(reason, self.text.cause(cause));
        let holes = self.text.holes(range).filter(|&(_, slot)| !self.outline.hole(slot).is_trusted);
        self.verdicts.extend(holes.map(|(_, slot)| (slot, refused)));
    }

    /// Guards a segment of the path if, without its values, it would be `.`, `..`, or nothing
    /// before a `/`.
    fn segment(&mut self, range: Range<usize>, precedes_slash: bool) {
        let bytes = self.text.bytes[range.clone()].iter();
        let own: Vec<u8> = bytes.filter(|&&b| b < UNKNOWN).copied().collect();
        if !(str::from_utf8(&own).is_ok_and(is_dots) || (own.is_empty() && precedes_slash)) {
            return;
        }
        let cause = self.text.cause(range.start..range.end + usize::from(precedes_slash));
        let is_own = |slot: &usize| self.outline.hole(*slot).first() == Some(Layer::UrlComponent);
        let slots: Vec<usize> =
            self.text.holes(range).map(|(_, slot)| slot).filter(is_own).collect();
        for (nth, &slot) in slots.iter().enumerate() {
            let first = if nth == 0 { FIRST_IN_SEGMENT } else { 0 };
            let last = if nth + 1 == slots.len() { LAST_IN_SEGMENT } else { 0 };
            self.verdicts.push((slot, Place::guarded(&URL_SEGMENT, first | last, cause.clone())));
        }
    }
}
