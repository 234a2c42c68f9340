//! Finds the part of a URL that each placeholder stands in, as the WHATWG URL parser would see it.
//! The text is in lower case.

use alloc::vec::Vec;

use slashfmt_core::html::HtmlContext;
use slashfmt_core::html::url::{is_dots, is_dropped};

use super::attributes::Kind;
use super::code::decoded;
use super::place::HtmlPlace;
use super::reasons::{CODE_URL, ORIGIN, URL_REFERENCE};
use crate::text::{HOLE, is_one_of, run_len};

/// The types of a `data:` URL that no browser runs.
const INERT: &str = "image/png image/jpeg image/jpg image/gif image/webp image/avif image/bmp \
    image/x-icon text/plain text/csv application/json";

/// The bytes that a URL parser reads, and whether they end early at an unknown reference.
fn significant(url: &[u8]) -> (Vec<u8>, bool) {
    let (mut bytes, is_cut) = decoded(url);
    bytes.drain(..run_len(&bytes, |byte| byte <= b' '));
    bytes.retain(|&byte| !is_dropped(byte));
    (bytes, is_cut)
}

fn is_slash(byte: u8) -> bool {
    matches!(byte, b'/' | b'\\')
}

/// The scheme without its colon, and the rest.
fn split_scheme(url: &[u8]) -> (Option<&[u8]>, &[u8]) {
    let len = run_len(url, |byte| {
        byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.' | HOLE)
    });
    match url.split_at(len) {
        (scheme @ [b'a'..=b'z' | HOLE, ..], [b':', rest @ ..]) => (Some(scheme), rest),
        _ => (None, url),
    }
}

/// Whether the template's own text makes `url` one that runs, or may.
pub(super) fn runs(url: &[u8]) -> bool {
    let (bytes, is_cut) = significant(url);
    match split_scheme(&bytes) {
        (Some(b"data"), rest) => {
            let len = run_len(rest, |byte| !b";,".contains(&byte));
            len == rest.len() || !is_one_of(&rest[..len], INERT)
        }
        // htmx evaluates what follows `js:`.
        (Some(scheme), _) => is_one_of(scheme, "javascript vbscript js"),
        // A reference may spell the rest of a scheme.
        (None, _) => is_cut && bytes.iter().all(u8::is_ascii_alphabetic),
    }
}

/// The place of each placeholder of `url`, in order. `start` is the index of its first byte.
pub(super) fn places(url: &[u8], kind: Kind, start: usize) -> Vec<HtmlPlace> {
    let (bytes, is_cut) = significant(url);
    let count = |text: &[u8]| text.iter().filter(|&&byte| byte == HOLE).count();
    let mut places = Vec::new();
    // What an unknown reference stands for may end any part but the query.
    if runs(url) || is_cut && !bytes.iter().any(|byte| b"?#".contains(byte)) {
        let reason = if is_cut { &URL_REFERENCE } else { &CODE_URL };
        places.resize(count(url), HtmlPlace::number(reason));
        return places;
    }
    let (head, tail) = bytes.split_at(run_len(&bytes, |byte| !b"?#".contains(&byte)));
    let (scheme, mut rest) = split_scheme(head);
    let mut add = |text: &[u8], place: HtmlPlace| places.resize(places.len() + count(text), place);
    add(scheme.unwrap_or_default(), HtmlPlace::number(&ORIGIN));
    let opaque = match (scheme, rest) {
        _ if kind == Kind::CodeUrl => Some(HtmlPlace::number(&CODE_URL)),
        (Some(b"data"), _) => Some(HtmlPlace::new(HtmlContext::Query)),
        (Some(b"mailto"), _) => Some(HtmlPlace::new(HtmlContext::Address)),
        (Some(b"tel" | b"sms"), _) => Some(HtmlPlace::new(HtmlContext::Phone)),
        (None, [HOLE]) if kind == Kind::Url || !tail.is_empty() => {
            Some(HtmlPlace::new(HtmlContext::Url))
        }
        (None, [HOLE]) => Some(HtmlPlace::new(HtmlContext::ImageUrl)),
        _ => None,
    };
    if let Some(place) = opaque {
        add(rest, place);
    } else {
        if let (None, [HOLE, after @ ..]) = (scheme, rest) {
            // Text that goes on without a slash may be a part of the value's host.
            let len = 1 + run_len(after, |byte| !is_slash(byte));
            add(
                &rest[..len],
                if len == 1 {
                    HtmlPlace::new(HtmlContext::Base)
                } else {
                    HtmlPlace::number(&ORIGIN)
                },
            );
            rest = &rest[len..];
        }
        // These schemes have a host after any number of slashes, and one from a value may be theirs.
        let is_special =
            scheme.is_some_and(|it| it.contains(&HOLE) || is_one_of(it, "http https ftp ws wss"));
        let slashes = run_len(rest, is_slash);
        if is_special || slashes >= 2 {
            let host;
            (host, rest) =
                rest[slashes..].split_at(run_len(&rest[slashes..], |byte| !is_slash(byte)));
            in_host(host, &mut places);
        }
        in_path(rest, start, &mut places);
    }
    let is_data_code = kind == Kind::CodeUrl && scheme == Some(b"data");
    let in_query = if is_data_code {
        HtmlPlace::number(&CODE_URL)
    } else {
        HtmlPlace::new(HtmlContext::Query)
    };
    places.resize(count(url), in_query);
    places
}

/// A placeholder is a label if a dot and a name of the template's own follow it.
fn in_host(host: &[u8], places: &mut Vec<HtmlPlace>) {
    let name = &host[..run_len(host, |byte| byte != b':')];
    let dot = name.windows(2).rposition(|pair| pair[0] == b'.' && pair[1].is_ascii_alphanumeric());
    let labels = dot.filter(|_| !host.contains(&b'@')).unwrap_or(0);
    for at in (0..host.len()).filter(|&at| host[at] == HOLE) {
        places.push(if at < labels {
            HtmlPlace::new(HtmlContext::Label)
        } else {
            HtmlPlace::number(&ORIGIN)
        });
    }
}

fn in_path(path: &[u8], start: usize, places: &mut Vec<HtmlPlace>) {
    let mut at = 0;
    for segment in path.split(|&byte| is_slash(byte)) {
        at += segment.len() + 1;
        let mut own = segment.to_vec();
        own.retain(|&byte| byte != HOLE);
        let is_fragile =
            own.is_empty() && at <= path.len() || str::from_utf8(&own).is_ok_and(is_dots);
        let place = HtmlPlace {
            segment: is_fragile.then_some(start + at),
            ..HtmlPlace::new(HtmlContext::Path)
        };
        places.resize(places.len() + segment.len() - own.len(), place);
    }
}
