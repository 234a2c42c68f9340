//! The loop that writes each value as its context needs.

use alloc::string::String;

use slashfmt_core::html::url::trusted_base;
use slashfmt_core::html::{HtmlContext, HtmlSlot, words};
use slashfmt_core::syntax::Compiled;

use super::argument::{HtmlArg, HtmlVisitor};
use super::quick::{PAGE, Piece, append, quick};
use super::url::{self, OpenUrl};
use super::value::Markup;
use super::{script, text};
use crate::buffer;
use crate::template::{Arg, Output, Sink, display_failed};

/// What `fmt_html!` calls, with a stored [`HtmlSlot`] for each slot.
#[cfg_attr(not(debug_assertions), inline(always))]
#[track_caller]
pub fn format_html(template: &Compiled<'_>, slots: &[u8], args: &[HtmlArg<'_>]) -> Markup {
    let simple = quick(
        template,
        #[inline(always)]
        |slot, argument| piece(slots[slot], args[argument]),
    );
    Markup(simple.unwrap_or_else(|| filled(template, slots, args)))
}

/// The same for a template that leaves an element open. More will be appended, so it gets room.
#[cfg_attr(not(debug_assertions), inline(always))]
#[track_caller]
pub fn start_html(template: &Compiled<'_>, slots: &[u8], args: &[HtmlArg<'_>]) -> Markup {
    let mut page = Markup::with_capacity(PAGE);
    write_html(&mut page, template, slots, args);
    page
}

/// What `write_html!` calls.
#[cfg_attr(not(debug_assertions), inline(always))]
#[track_caller]
pub fn write_html(out: &mut Markup, template: &Compiled<'_>, slots: &[u8], args: &[HtmlArg<'_>]) {
    let simple = append(
        &mut out.0,
        template,
        #[inline(always)]
        |slot, argument| piece(slots[slot], args[argument]),
    );
    if simple.is_none() {
        fill(&mut out.0, template, slots, args);
    }
}

/// `arg` for the quick path, if that would write it as [`HtmlOutput::arg`] does.
#[cfg_attr(not(debug_assertions), inline(always))]
fn piece(slot: u8, arg: HtmlArg<'_>) -> Option<Piece<'_>> {
    let context = HtmlSlot::from_byte(slot).context;
    match (arg, context) {
        (HtmlArg::Value(Arg::Str(text)), _) if context.only_escapes() => Some(Piece::Text(text)),
        (HtmlArg::Value(Arg::Integer(number)), _) if context.keeps_integers() => {
            Some(Piece::Integer(number))
        }
        (HtmlArg::Markup(html), HtmlContext::Text | HtmlContext::Raw) => Some(Piece::Html(html)),
        _ => None,
    }
}

#[inline(never)]
#[track_caller]
fn filled(template: &Compiled<'_>, slots: &[u8], args: &[HtmlArg<'_>]) -> String {
    let mut out = String::new();
    fill(&mut out, template, slots, args);
    out
}

#[inline(never)]
#[track_caller]
fn fill(out: &mut String, template: &Compiled<'_>, slots: &[u8], args: &[HtmlArg<'_>]) {
    let sizes = template.slots.iter().map(|&(_, argument)| size_hint(args[usize::from(argument)]));
    out.reserve(sizes.fold(template.text.len() + text::SLACK, usize::saturating_add));
    let mut page =
        HtmlOutput { kept: out.len(), out, printed: String::new(), url: None, first: None };
    let mut parts = template.parts();
    for (slot, (text, argument)) in parts.drain().enumerate() {
        page.text(text);
        let slot = HtmlSlot::from_byte(slots[slot]);
        if let HtmlContext::FirstText | HtmlContext::FirstEscaped = slot.context {
            page.keep_line_feed();
            page.first = Some(page.out.len());
        }
        page.arg(slot, args[argument]);
    }
    page.text(parts.rest());
    page.keep_line_feed();
    page.kept = page.out.len();
}

fn size_hint(arg: HtmlArg<'_>) -> usize {
    match arg {
        HtmlArg::Value(arg) => arg.size_hint().saturating_add(arg.size_hint() / 4 + 8),
        HtmlArg::Markup(text) | HtmlArg::Json(text) => text.len(),
        // An iterator can be read only once.
        HtmlArg::List(_) => 512,
    }
}

struct HtmlOutput<'a> {
    out: &'a mut String,
    /// The length that `out` is left with. If a `Display` panics, no half of a tag stays in it.
    kept: usize,
    /// Holds a value that is not a string while it is escaped.
    printed: String,
    url: Option<OpenUrl>,
    /// Where the content of the last `<pre>` or `<textarea>` starts, if it starts with a value.
    first: Option<usize>,
}

impl Drop for HtmlOutput<'_> {
    fn drop(&mut self) {
        self.out.truncate(self.kept);
    }
}

impl HtmlOutput<'_> {
    fn text(&mut self, text: &str) {
        match self.url.as_mut().map(|url| url.text(self.out, text)) {
            None => buffer::push(self.out, text),
            Some(true) => self.url = None,
            Some(false) => {}
        }
    }

    /// A browser drops a line feed right after `<pre>` or `<textarea>`. If the content starts with
    /// one, this adds a second. It is called after later text is written, since values may be empty.
    fn keep_line_feed(&mut self) {
        if let Some(at) = self.first.take().filter(|&at| self.out[at..].starts_with('\n')) {
            self.out.insert(at, '\n');
        }
    }

    #[track_caller]
    fn list(&mut self, slot: HtmlSlot, for_each: &dyn Fn(HtmlVisitor<'_>)) {
        let mut is_first = true;
        for_each(&mut |item| match (item, slot.context) {
            (HtmlArg::Markup(html), HtmlContext::Text) => buffer::push(self.out, html),
            _ => self.item(slot, &item, core::mem::take(&mut is_first)),
        });
    }

    /// It is kept out of the visitor, which for markup then needs no stack frame.
    #[inline(never)]
    #[track_caller]
    fn item(&mut self, slot: HtmlSlot, item: &HtmlArg<'_>, is_first: bool) {
        if !is_first && slot.context == HtmlContext::Attribute {
            self.out.push(' ');
        }
        self.arg(slot, *item);
    }

    #[track_caller]
    fn arg(&mut self, slot: HtmlSlot, arg: HtmlArg<'_>) {
        use HtmlContext::*;
        let (out, context, mut digits) = (&mut *self.out, slot.context, itoa::Buffer::new());
        let is_code = matches!(context, Script | JsonScript | Expression | JsonExpression);
        let value = match (arg, context) {
            (HtmlArg::List(for_each), _) => return self.list(slot, for_each),
            (HtmlArg::Markup(html), Text | FirstText | Raw) => return self.text(html),
            (HtmlArg::Json(json), _) if is_code => return script::json(out, context, json),
            (HtmlArg::Value(arg), _) if is_code && script::primitive(out, context, arg) => return,
            (HtmlArg::Markup(text) | HtmlArg::Json(text) | HtmlArg::Value(Arg::Str(text)), _) => {
                text
            }
            (HtmlArg::Value(Arg::Integer(number)), _) if context.keeps_integers() => {
                return buffer::push(out, number.format(&mut digits));
            }
            (HtmlArg::Value(arg), _) => {
                self.printed.clear();
                if Output::new(&mut self.printed).arg(arg).is_err() {
                    display_failed();
                }
                &self.printed
            }
        };
        match context {
            Text | Escaped | Attribute | FirstText | FirstEscaped => text::escape(out, value),
            Raw => buffer::push(out, value),
            // A spec's padding could end an attribute without quotes.
            Number => out.extend(value.chars().filter(|&c| words::is_in_number(c))),
            Path | Query | Address | Phone | Label | Url | ImageUrl | Base | Srcset | Question => {
                url::write(&mut self.url, out, slot, value);
            }
            Style => out.push_str(if words::is_style_word(value) { value } else { words::UNSET }),
            Paint => out.push_str(if words::is_paint(value) { value } else { words::UNSET }),
            TrustedBase => text::escape(out, trusted_base(value)),
            // In CSS a `</` can only be in a string or a URL, where `\/` is a slash.
            Stylesheet => {
                out.push_str(&value.replace("</", "<\\/"));
                out.extend(value.ends_with('<').then_some(' '));
            }
            Heading => out.push(level(value)),
            Script | JsonScript | Expression | JsonExpression => {
                script::string(out, context, value)
            }
        }
    }
}

/// The digit from 1 to 6 that is nearest to an integer.
fn level(integer: &str) -> char {
    match integer.trim_matches(' ').trim_start_matches(['+', '0']).as_bytes() {
        [] | [b'-', ..] => '1',
        [digit @ b'1'..=b'6'] => char::from(*digit),
        _ => '6',
    }
}
