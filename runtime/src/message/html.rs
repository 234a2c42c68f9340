//! Fills a message that is HTML.
//!
//! How a value is escaped can depend on the text around it, as in a URL's path. So the path that the
//! selectors choose is first gathered into one template, which is then filled as `fmt_html!` does.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use slashfmt_core::syntax::{Compiled, Slot, SlotBuilder};
use slashfmt_locale::UserSymbols;
use slashfmt_locale::packed::{PackedPlaceholder, TableCursor};

use super::body::Body;
use super::fill::{self, Filler};
use super::print::Formatted;
use super::select::{by_formula, select};
use crate::interpolate::{HtmlArg, Markup, Probed, format_html};
use crate::template::Arg;

impl Body<'_> {
    /// The markup of a message that has no arguments.
    pub fn markup(self) -> Markup {
        format_html(&Compiled { text: self.as_str(), slots: &[] }, &[], &[])
    }

    /// [`fill_html`](Self::fill_html), for arguments whose types are not known.
    #[track_caller]
    pub fn fill_html_displayed(self, args: &[&dyn fmt::Display]) -> Markup {
        let values: Vec<_> = args.iter().map(|&arg| HtmlArg::Value(Arg::Other(arg))).collect();
        self.fill_probing(&values, alloc::vec![None; args.len()])
    }

    /// The markup of a message that has arguments.
    #[track_caller]
    pub fn fill_html(self, args: &[HtmlArg<'_>]) -> Markup {
        self.fill_probing(args, Vec::new())
    }

    #[track_caller]
    fn fill_probing(self, args: &[HtmlArg<'_>], probed: Vec<Option<Probed>>) -> Markup {
        let mut cursor = self.0;
        let mut page = HtmlPath {
            args,
            user: self.1,
            text: String::with_capacity(cursor.number()),
            builder: SlotBuilder::new(),
            slots: Vec::new(),
            places: Vec::new(),
            formatted: Vec::new(),
            probed,
        };
        fill::walk(cursor, &mut page);
        let template = Compiled { text: &page.text, slots: &page.slots };
        if page.formatted.is_empty() && page.probed.is_empty() {
            return format_html(&template, &page.places, args);
        }
        let formatted = page.formatted.iter().map(|value| HtmlArg::Value(Arg::Other(value)));
        let mut all: Vec<HtmlArg<'_>> = args.iter().copied().chain(formatted).collect();
        for (arg, probed) in all.iter_mut().zip(&page.probed) {
            *arg = probed.as_ref().map_or(*arg, Probed::arg);
        }
        format_html(&template, &page.places, &all)
    }
}

/// One path through a message.
struct HtmlPath<'a> {
    args: &'a [HtmlArg<'a>],
    user: UserSymbols,
    text: String,
    builder: SlotBuilder,
    slots: Vec<Slot>,
    places: Vec<u8>,
    /// The values of the placeholders that have a format. Slots count them after `args`.
    formatted: Vec<Formatted<'a>>,
    /// Where the arguments' types are not known, each that has been printed without a format.
    probed: Vec<Option<Probed>>,
}

impl<'a> HtmlPath<'a> {
    /// An argument as a plain value, which is how a format or a selector sees markup too.
    fn value(&self, index: usize) -> Arg<'a> {
        match self.args[index] {
            HtmlArg::Value(arg) => arg,
            HtmlArg::Markup(html) => Arg::Str(html),
            HtmlArg::List(_) | HtmlArg::Json(_) => unreachable!("a message takes no such forms"),
        }
    }
}

impl<'a> Filler<'a> for HtmlPath<'a> {
    fn text(&mut self, text: &str) -> fmt::Result {
        self.text.push_str(text);
        Ok(())
    }

    fn print(&mut self, placeholder: PackedPlaceholder<'a>) -> fmt::Result {
        let mut index = placeholder.argument;
        if let Some(format) = placeholder.format {
            let value = Formatted::new(self.value(index), format, self.user);
            index = self.args.len() + self.formatted.len();
            self.formatted.push(value);
        } else if let (Arg::Other(value), Some(slot @ None)) =
            (self.value(index), self.probed.get_mut(index))
        {
            *slot = Some(Probed::new(value)?);
        }
        let index = u16::try_from(index).expect("the checks limit a message's placeholders");
        self.slots.push(self.builder.slot(self.text.len(), index));
        self.places.push(placeholder.html_place);
        Ok(())
    }

    fn select(&mut self, cursor: &mut TableCursor<'a>) -> fmt::Result {
        select(cursor, |index| self.value(index))
    }

    fn formula(&mut self, cursor: &mut TableCursor<'a>) -> fmt::Result {
        by_formula(cursor, |index| self.value(index))
    }
}
