//! The loop that writes each value as its context needs.

use alloc::string::String;

use slashfmt_core::escape::Layer;
use slashfmt_core::html::HtmlContext;
use slashfmt_core::syntax::Compiled;

use super::argument::HtmlArg;
use super::quick::quick;
use super::url::{self, UrlPath};
use super::value::Markup;
use super::{script, text};
use crate::buffer;
use crate::template::{Arg, Output, Sink, display_failed};

/// What `fmt_html!` calls, with a stored [`HtmlContext`] for each slot.
#[cfg_attr(not(debug_assertions), inline(always))]
#[track_caller]
pub fn format_html(template: &Compiled<'_>, contexts: &[u8], args: &[HtmlArg<'_>]) -> Markup {
    let simple = quick(
        template,
        #[inline(always)]
        |slot, argument| match args[argument] {
            HtmlArg::Value(arg) if contexts[slot] <= HtmlContext::Escaped as u8 => Some(arg),
            // An integer is never empty or a dot, and has nothing to encode.
            HtmlArg::Value(arg @ Arg::Integer(_)) if contexts[slot] <= HtmlContext::Url as u8 => {
                Some(arg)
            }
            _ => None,
        },
    );
    match simple {
        Some(html) => Markup(html),
        None => fill(template, contexts, args),
    }
}

#[inline(never)]
#[track_caller]
fn fill(template: &Compiled<'_>, contexts: &[u8], args: &[HtmlArg<'_>]) -> Markup {
    let sizes = template.slots.iter().map(|&(_, argument)| size_hint(args[usize::from(argument)]));
    let room = sizes.fold(template.text.len() + text::SLACK, usize::saturating_add);
    let mut page = HtmlOutput {
        out: String::with_capacity(room),
        printed: String::new(),
        path: None,
        first: None,
    };
    let mut parts = template.parts();
    for (slot, (text, argument)) in parts.drain().enumerate() {
        page.text(text);
        let context = HtmlContext::from_byte(contexts[slot]).expect("a context was stored");
        if let HtmlContext::FirstText | HtmlContext::FirstEscaped = context {
            page.keep_line_feed();
            page.first = Some(page.out.len());
        }
        page.arg(context, args[argument]);
    }
    page.text(parts.rest());
    page.keep_line_feed();
    Markup(page.out)
}

fn size_hint(arg: HtmlArg<'_>) -> usize {
    match arg {
        HtmlArg::Value(arg) => arg.size_hint().saturating_add(arg.size_hint() / 4 + 8),
        HtmlArg::Markup(html) => html.len(),
        HtmlArg::List(for_each) => {
            let mut size: usize = 0;
            for_each(&mut |item| size = size.saturating_add(size_hint(item)));
            size
        }
    }
}

struct HtmlOutput {
    out: String,
    /// Holds a value that is not a string while it is escaped.
    printed: String,
    path: Option<UrlPath>,
    /// Where the content of the last `<pre>` or `<textarea>` starts, if it starts with a value.
    first: Option<usize>,
}

impl HtmlOutput {
    fn text(&mut self, text: &str) {
        match self.path.as_mut().map(|path| path.text(&mut self.out, text)) {
            None => buffer::push(&mut self.out, text),
            Some(true) => self.path = None,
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
    fn arg(&mut self, context: HtmlContext, arg: HtmlArg<'_>) {
        use HtmlContext::*;
        let (out, mut digits) = (&mut self.out, itoa::Buffer::new());
        let value = match (arg, context) {
            (HtmlArg::List(for_each), _) => return for_each(&mut |item| self.arg(context, item)),
            (HtmlArg::Markup(html), Text | FirstText) => return buffer::push(out, html),
            (HtmlArg::Value(arg), Script) if script::primitive(out, arg) => return,
            (HtmlArg::Markup(text) | HtmlArg::Value(Arg::Str(text)), _) => text,
            (HtmlArg::Value(Arg::Integer(number)), _) => number.format(&mut digits),
            (HtmlArg::Value(arg), _) => {
                self.printed.clear();
                if Output::new(&mut self.printed).arg(arg).is_err() {
                    display_failed();
                }
                &self.printed
            }
        };
        match context {
            Url if !url::is_harmless(value) => out.push_str(url::INVALID),
            Text | Escaped | FirstText | FirstEscaped | Url => text::escape(out, value),
            Path | SingleQuotedPath => {
                let quote = if context == Path { '"' } else { '\'' };
                self.path.get_or_insert_with(|| url::UrlPath::new(out, quote)).value(out);
                script::through(Layer::UrlComponent, out, value);
            }
            Query => script::through(Layer::UrlComponent, out, value),
            Script => script::string(out, value),
            Raw => buffer::push(out, value),
        }
    }
}
