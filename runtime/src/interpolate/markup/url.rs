//! Values in URL attributes.

use alloc::string::String;

use slashfmt_core::escape::Layer;
use slashfmt_core::html::HtmlContext::{
    Address, Base, ImageUrl, Label, Path, Phone, Question, Srcset, Url,
};
use slashfmt_core::html::HtmlSlot;
use slashfmt_core::html::url::{self, INVALID};
use slashfmt_core::html::words::CODE_PREFIXES;

use super::script::through;
use super::text;

/// Writes a value for one of the contexts in a URL. `open` is the attribute's state, which this
/// starts if it is needed.
pub(super) fn write(open: &mut Option<OpenUrl>, out: &mut String, slot: HtmlSlot, value: &str) {
    let kept = match slot.context {
        Url => Some(value).filter(|value| url::is_harmless(value)),
        ImageUrl => Some(value).filter(|value| url::is_harmless_image(value)),
        Base => url::base(value),
        Label => Some(value).filter(|value| url::is_label(value)),
        Srcset => return srcset(out, value),
        Question => {
            open.get_or_insert_with(|| OpenUrl::new(out, slot)).is_question = true;
            Some(value)
        }
        Address => return encode(out, value, '@'),
        Phone => return encode(out, value, '+'),
        context => {
            if context == Path {
                open.get_or_insert_with(|| OpenUrl::new(out, slot)).enter_segment(out);
            }
            return through(Layer::UrlComponent, out, value);
        }
    };
    match kept {
        // Without a URL, the descriptor after it would be taken for one.
        None | Some("") if slot.is_in_srcset && slot.context == ImageUrl => out.push_str(INVALID),
        None => open.get_or_insert_with(|| OpenUrl::new(out, slot)).is_invalid = true,
        Some(url) if slot.is_in_srcset => candidate(out, url),
        Some(url) => text::escape(out, url),
    }
}

/// Percent-encodes all but `kept`.
fn encode(out: &mut String, value: &str, kept: char) {
    for (index, part) in value.split(kept).enumerate() {
        out.extend((index > 0).then_some(kept));
        through(Layer::UrlComponent, out, part);
    }
}

fn srcset(out: &mut String, value: &str) {
    let mut written = 0;
    for range in url::srcset_urls(value.as_bytes()) {
        if !url::is_harmless_image(&value[range.clone()]) {
            text::escape(out, &value[written..range.start]);
            out.push_str(INVALID);
            written = range.end;
        }
    }
    text::escape(out, &value[written..]);
}

/// One URL of a `srcset`, which white space would end, as would a comma at either end.
fn candidate(out: &mut String, url: &str) {
    let mut written = 0;
    for (at, separator) in url.match_indices(|c: char| c == ',' || c.is_ascii_whitespace()) {
        if separator != "," || at == 0 || at + 1 == url.len() {
            text::escape(out, &url[written..at]);
            through(Layer::UrlComponent, out, separator);
            written = at + 1;
        }
    }
    text::escape(out, &url[written..]);
}

/// An attribute whose URL depends on what follows a value, from that value to the closing quote.
///
/// A value in a path has no `/`, and no value has a quote, so those in the output are the template's.
pub(super) struct OpenUrl {
    quote: char,
    is_in_srcset: bool,
    /// Where the attribute's value starts in the output.
    start: usize,
    /// Where the current segment of the path starts, if it has a value in it.
    segment: Option<usize>,
    is_invalid: bool,
    /// Whether it is `hx-confirm`, which is text unless it starts as a URL that runs.
    is_question: bool,
}

impl OpenUrl {
    fn new(out: &str, slot: HtmlSlot) -> Self {
        let quote = if slot.is_single_quoted { '\'' } else { '"' };
        let start = out.rfind(quote).map_or(0, |at| at + 1);
        Self {
            quote,
            is_in_srcset: slot.is_in_srcset,
            start,
            segment: None,
            is_invalid: false,
            is_question: false,
        }
    }

    fn ends_url(&self, c: char) -> bool {
        self.is_in_srcset && c.is_ascii_whitespace()
    }

    /// A value is about to be added to the path in `out`.
    fn enter_segment(&mut self, out: &str) {
        if self.segment.is_none() {
            let before = out[self.start..].rfind(|c| matches!(c, '/' | '\\') || self.ends_url(c));
            self.segment = Some(self.start + before.map_or(0, |at| at + 1));
        }
    }

    /// Adds the template's `text`, and says whether the attribute has ended.
    pub(super) fn text(&mut self, out: &mut String, text: &str) -> bool {
        let (inside, rest) = text.split_at(text.find(self.quote).unwrap_or(text.len()));
        let (base, has_ended) = (out.len(), !rest.is_empty());
        out.push_str(inside);
        let end = inside.find(|c| matches!(c, '/' | '\\' | '?' | '#') || self.ends_url(c));
        if let Some(end) = end.or(has_ended.then_some(inside.len()))
            && let Some(start) = self.segment.take()
        {
            // An empty segment would vanish on some servers, and at the start it would open a host.
            let mut segment = &out[start..base + end];
            // A URL of a `srcset` may end in a comma, but not because a value is empty.
            if self.is_in_srcset && segment.ends_with(',') && !inside[end..].starts_with('/') {
                (segment, self.is_invalid) =
                    (segment.trim_end_matches(','), self.is_invalid || end == 0);
            }
            self.is_invalid |= url::is_dots(segment)
                || url::is_blank(segment) && inside[end..].starts_with(['/', '\\']);
        }
        if has_ended {
            if self.is_invalid {
                out.truncate(self.start);
                out.push_str(INVALID);
            } else if self.is_question
                && CODE_PREFIXES.iter().any(|it| out[self.start..].starts_with(it))
            {
                out.insert(self.start, ' ');
            }
            out.push_str(rest);
        }
        has_ended
    }
}
