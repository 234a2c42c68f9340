//! Values in URL attributes.

use alloc::string::String;

/// Replaces a URL that would lead somewhere else than the template means.
pub(super) const INVALID: &str = "about:invalid";

/// The bytes that a URL parser reads: it trims the ends, and drops tabs and line breaks.
fn significant(url: &str) -> impl Iterator<Item = u8> + Clone {
    let bytes = url.trim_matches(|c: char| c <= ' ').bytes();
    bytes
        .filter(|byte| !matches!(byte, b'\t' | b'\n' | b'\r'))
        .map(|byte| byte.to_ascii_lowercase())
}

/// Whether `url` is relative, or has a scheme that is known to run nothing.
pub(super) fn is_harmless(url: &str) -> bool {
    let is_in_scheme = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
    let bytes = significant(url);
    let has_scheme = bytes.clone().next().is_some_and(|byte| byte.is_ascii_alphabetic())
        && bytes.clone().find(|byte| !is_in_scheme(byte)) == Some(b':');
    let is_its_scheme = |scheme: &&str| bytes.clone().take_while(is_in_scheme).eq(scheme.bytes());
    !has_scheme || ["http", "https", "mailto", "tel"].iter().any(is_its_scheme)
}

fn is_dot_segment(segment: &str) -> bool {
    let is = |dots: &&str| significant(segment).eq(dots.bytes());
    [".", "..", "%2e", ".%2e", "%2e.", "%2e%2e"].iter().any(is)
}

/// An attribute with values in its path, from the first of those to its closing quote.
///
/// An encoded value has no `/` and no quote, so those that are in the output are the template's.
pub(super) struct UrlPath {
    quote: char,
    /// Where the attribute's value starts in the output.
    start: usize,
    /// Where the current segment starts, if it has a value in it.
    segment: Option<usize>,
    /// Where the second `/` would stand, if empty values could bring two together.
    after_slash: Option<usize>,
    is_invalid: bool,
}

impl UrlPath {
    pub(super) fn new(out: &str, quote: char) -> Self {
        let start = out.rfind(quote).map_or(0, |at| at + 1);
        let mut before = significant(&out[start..]).skip_while(|byte| !b"/\\".contains(byte));
        let is_after_slash = before.next().is_some() && before.next().is_none();
        let is_relative = |text: &str| significant(text).count() == 1;
        let has_no_path = out[start..].rsplit(':').next().is_some_and(is_relative);
        let after_slash = (is_after_slash && has_no_path).then_some(out.len());
        Self { quote, start, segment: None, after_slash, is_invalid: false }
    }

    /// A value is about to be added to `out`.
    pub(super) fn value(&mut self, out: &str) {
        let start = || out[self.start..].rfind(['/', '\\']).map_or(0, |at| at + 1) + self.start;
        self.segment = Some(self.segment.unwrap_or_else(start));
    }

    /// Adds the template's `text`, and says whether the attribute has ended.
    pub(super) fn text(&mut self, out: &mut String, text: &str) -> bool {
        let (inside, rest) = text.split_at(text.find(self.quote).unwrap_or(text.len()));
        let (base, has_ended) = (out.len(), !rest.is_empty());
        out.push_str(inside);
        let end = inside.find(['/', '\\', '?', '#']).or(has_ended.then_some(inside.len()));
        if let Some(end) = end
            && let Some(start) = self.segment.take()
        {
            self.is_invalid |= is_dot_segment(&out[start..base + end]);
        }
        if has_ended {
            // The template's `&` may start `&sol;`.
            let has_host =
                |at: usize| matches!(significant(&out[at..]).next(), Some(b'/' | b'\\' | b'&'));
            if self.is_invalid || self.after_slash.is_some_and(has_host) {
                out.truncate(self.start);
                out.push_str(INVALID);
            }
            out.push_str(rest);
        }
        has_ended
    }
}
