//! Cuts a template into tokens, as the WHATWG tokenizer does.
//!
//! A browser picks some states by the tree that it has built: `<title>` holds text in HTML and markup
//! in SVG, and `<noscript>` depends on a setting. A piece of a page may also end up inside another's
//! `<svg>`. So parsing goes on only while all readings agree on where the tokens are.

use alloc::vec::Vec;
use core::ops::Range;

use super::elements::{self, Content};
use crate::text::{HOLE, len_through, run_len};

/// Ranges are indices of the template's bytes, where a placeholder is one `HOLE`.
pub(super) enum Token {
    Text(Range<usize>),
    Tag(Tag),
    /// A comment, a doctype or anything else that has no content.
    Comment(Range<usize>),
    /// All between the tags of a `<script>` or the like. It follows that start tag.
    Content {
        range: Range<usize>,
        kind: Content,
        may_be_foreign: bool,
    },
}

pub(super) struct Tag {
    pub(super) span: Range<usize>,
    pub(super) name: Range<usize>,
    pub(super) attributes: Vec<Attribute>,
    pub(super) is_end: bool,
    pub(super) is_self_closing: bool,
}

pub(super) struct Attribute {
    pub(super) name: Range<usize>,
    /// Without its quotes.
    pub(super) value: Option<Range<usize>>,
    pub(super) quote: Option<u8>,
}

impl Tag {
    /// The value of the attribute `name`. Of two with one name, the first counts.
    pub(super) fn get<'a>(&self, bytes: &'a [u8], name: &str) -> Option<&'a [u8]> {
        let found = self.attributes.iter().find(|it| &bytes[it.name.clone()] == name.as_bytes())?;
        Some(bytes[found.value.clone().unwrap_or_default()].trim_ascii())
    }

    /// Its `<` and its name.
    pub(super) fn opening(&self) -> Range<usize> {
        self.span.start..self.name.end
    }
}

/// How a template ends.
pub(super) enum Ending {
    /// In element text, perhaps inside an element that still needs its end tag.
    InText { has_open: bool },
    /// Inside the construct that this range opens.
    Open(Range<usize>),
    /// The tokens stop here, since browsers may read the rest in more than one way.
    Lost(usize),
}

/// The elements that are open, and whether the next may be one of SVG or MathML.
struct Nesting<'a> {
    /// Each with what `may_be_foreign` will be after its end tag.
    open: Vec<(&'a [u8], bool)>,
    may_be_foreign: bool,
    noscripts: usize,
}

impl<'a> Nesting<'a> {
    fn pass(&mut self, tag: &Tag, name: &'a [u8]) {
        if name == b"noscript" {
            self.noscripts = self.noscripts.saturating_add_signed(if tag.is_end { -1 } else { 1 });
        }
        if tag.is_end {
            let is_implied = |&mut (open, is_foreign): &mut (&[u8], bool)| {
                open != name && !is_foreign && elements::closes_itself(open)
            };
            while self.open.pop_if(is_implied).is_some() {}
            // An end tag that is not this template's own may lead back into an `<svg>`.
            let closed = self.open.pop().filter(|&(open, _)| open == name);
            self.may_be_foreign = closed.is_none_or(|(_, after)| after);
            if closed.is_none() {
                self.open.clear();
            }
            return;
        }
        self.may_be_foreign &= !elements::ends_foreign_content(name);
        let is_root = matches!(name, b"svg" | b"math");
        if !elements::is_void_element(name)
            && !(tag.is_self_closing && (self.may_be_foreign || is_root))
        {
            self.open.push((name, self.may_be_foreign));
            self.may_be_foreign |= is_root;
        }
    }
}

/// The tokens of `bytes`, which are in lower case. One that is not finished is the last.
pub(super) fn parse(bytes: &[u8]) -> (Vec<Token>, Ending) {
    let may_be_foreign = !bytes.trim_ascii_start().starts_with(b"<!doctype");
    let mut nesting = Nesting { open: Vec::new(), may_be_foreign, noscripts: 0 };
    let (mut tokens, mut at) = (Vec::new(), 0);
    loop {
        let start = at + markup_start(&bytes[at..], true);
        tokens.push(Token::Text(at..start));
        if start == bytes.len() {
            let has_open = nesting.open.iter().any(|(name, _)| !elements::closes_itself(name));
            return (tokens, Ending::InText { has_open });
        }
        let (token, end) = markup(bytes, start);
        let inside = &bytes[start + 1..end.unwrap_or(bytes.len())];
        // In HTML any `>` ends a CDATA section, and in SVG only `]]>`.
        let is_cut = nesting.may_be_foreign && is_cut_cdata(inside);
        if is_cut || may_end_noscript(inside, &nesting) {
            return (tokens, Ending::Lost(start));
        }
        let (opening, name) = match &token {
            Token::Tag(tag) => {
                let name = &bytes[tag.name.clone()];
                nesting.pass(tag, name);
                (tag.opening(), if tag.is_end { &[] } else { name })
            }
            _ => {
                (start..start + 1 + run_len(inside, |byte| b"!-?/".contains(&byte)).min(3), &[][..])
            }
        };
        tokens.push(token);
        let Some(end) = end else { return (tokens, Ending::Open(opening)) };
        at = end;

        let Some(kind) = elements::content(name) else { continue };
        let (end, may_be_foreign) = (content_end(bytes, at, name), nesting.may_be_foreign);
        let range = at..end.unwrap_or(bytes.len());
        if may_end_noscript(&bytes[range.clone()], &nesting) {
            return (tokens, Ending::Lost(opening.start));
        }
        tokens.push(Token::Content { range: range.clone(), kind, may_be_foreign });
        at = range.end;
        match end.map(|_| may_be_foreign.then(|| divergence(bytes, range)).flatten()) {
            None => return (tokens, Ending::Open(opening)),
            Some(Some(lost)) => return (tokens, Ending::Lost(lost)),
            Some(None) => {}
        }
    }
}

/// The index of the first `<` that is not text, or the length if there is none. In a script or
/// the like, no value that is accepted `may_name_tags`.
pub(super) fn markup_start(bytes: &[u8], may_name_tags: bool) -> usize {
    let opens = |at: &usize| match bytes[*at..] {
        [b'<'] => true,
        [b'<', next, ..] => {
            next.is_ascii_alphabetic() || b"/!?".contains(&next) || next == HOLE && may_name_tags
        }
        _ => false,
    };
    (0..bytes.len()).find(opens).unwrap_or(bytes.len())
}

fn is_cut_cdata(inside: &[u8]) -> bool {
    inside.starts_with(b"![cdata[") && !inside.ends_with(b"]]>")
}

/// With scripts on, a browser reads a `<noscript>` as text, and finds its end tag even in a quote.
fn may_end_noscript(inside: &[u8], nesting: &Nesting<'_>) -> bool {
    (0..inside.len()).any(|at| match &inside[at..] {
        [b'<', b'/' | HOLE, ..] if nesting.noscripts > 0 => true,
        rest => rest.starts_with(b"</noscript"),
    })
}

/// The tag or comment at `start`, and its end if it has one.
fn markup(bytes: &[u8], start: usize) -> (Token, Option<usize>) {
    let rest = &bytes[start..];
    let (closing, len) = match rest {
        [b'<', b'a'..=b'z' | HOLE, ..] | [b'<', b'/', b'a'..=b'z' | HOLE, ..] => {
            let (tag, is_closed) = tag(bytes, start);
            let end = is_closed.then_some(tag.span.end);
            return (Token::Tag(tag), end);
        }
        // The opening dashes count for `-->`, as in `<!-->`, but not for `--!>`.
        [b'<', b'!', b'-', b'-', ..] => {
            let closes =
                |&end: &usize| rest[2..end].ends_with(b"-->") || rest[4..end].ends_with(b"--!>");
            let end = (5..=rest.len()).find(closes);
            (end.is_some(), end.unwrap_or(rest.len()))
        }
        _ => {
            let len = len_through(rest, b">");
            (rest[..len].ends_with(b">"), len)
        }
    };
    (Token::Comment(start..start + len), closing.then_some(start + len))
}

/// The tag at `start`, and whether it has its `>`.
fn tag(bytes: &[u8], start: usize) -> (Tag, bool) {
    let skip = |at: usize, test: &dyn Fn(u8) -> bool| at + run_len(&bytes[at..], test);
    let is_space = |byte: u8| byte.is_ascii_whitespace();
    let is_in_name = |byte: u8| !is_space(byte) && byte != b'/' && byte != b'>';
    let is_end = bytes[start + 1] == b'/';
    let first = start + 1 + usize::from(is_end);
    let (name, mut attributes) = (first..skip(first, &is_in_name), Vec::new());
    let mut at = name.end;
    loop {
        let first = skip(at, &|byte| is_space(byte) || byte == b'/');
        if let None | Some(b'>') = bytes.get(first) {
            let is_self_closing = first > at && bytes[first - 1] == b'/';
            let span = start..bytes.len().min(first + 1);
            return (Tag { span, name, attributes, is_end, is_self_closing }, first < bytes.len());
        }
        // Its first character may be `=`.
        at = skip(first + 1, &|byte| is_in_name(byte) && byte != b'=');
        let mut attribute = Attribute { name: first..at, value: None, quote: None };
        let sign = skip(at, &is_space);
        if bytes.get(sign) == Some(&b'=') {
            let open = skip(sign + 1, &is_space);
            attribute.quote = bytes.get(open).copied().filter(|byte| b"\"'".contains(byte));
            let value = match attribute.quote {
                Some(quote) => open + 1..skip(open + 1, &|byte| byte != quote),
                None => open..skip(open, &|byte| !is_space(byte) && byte != b'>'),
            };
            at = bytes.len().min(value.end + usize::from(attribute.quote.is_some()));
            attribute.value = Some(value);
        }
        attributes.push(attribute);
    }
}

/// Where the end tag of the element `name` starts, whose content starts at `start`.
fn content_end(bytes: &[u8], start: usize, name: &[u8]) -> Option<usize> {
    let names = |rest: &[u8], opening: &[u8]| {
        let after = rest.strip_prefix(opening).and_then(|rest| rest.strip_prefix(name));
        matches!(after, Some([b'/' | b'>' | b' ' | b'\t' | b'\n' | b'\x0C' | b'\r', ..]))
    };
    // 1 after `<!--` in a script, and 2 after a `<script` in there, where `</script>` ends nothing.
    let mut escapes = 0;
    for at in start..bytes.len() {
        let rest = &bytes[at..];
        escapes = match escapes {
            0 | 1 if names(rest, b"</") && name != b"plaintext" => return Some(at),
            0 if name == b"script" && rest.starts_with(b"<!--") => 1,
            _ if rest.starts_with(b"-->") => 0,
            1 if names(rest, b"<") => 2,
            2 if names(rest, b"</") => 1,
            same => same,
        };
    }
    None
}

/// Reads `content` as SVG would, as markup. Gives the place of a token that keeps that reading from
/// being back in text after the element's end tag.
fn divergence(bytes: &[u8], content: Range<usize>) -> Option<usize> {
    let mut at = content.start;
    loop {
        at += markup_start(&bytes[at..], false);
        if at >= content.end {
            return None;
        }
        let (token, end) = markup(bytes, at);
        let Some(end) = end else { return Some(at) };
        let (is_start, is_special) = match &token {
            Token::Tag(tag) => {
                let name = &bytes[tag.name.clone()];
                (
                    !tag.is_end,
                    !tag.is_end && (elements::content(name).is_some() || name == b"noscript"),
                )
            }
            _ => (false, is_cut_cdata(&bytes[at + 1..end])),
        };
        // In `i<n; …</script>`, a tag starts that the end tag's `>` closes.
        if is_special || end > content.end {
            let is_closed_alike = is_start && Some(end) == markup(bytes, content.end).1;
            return (is_special || !is_closed_alike).then_some(at);
        }
        at = end;
    }
}
