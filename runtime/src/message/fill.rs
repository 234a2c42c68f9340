//! The loop over the steps of a message that has arguments.

use alloc::string::String;
use core::fmt;

use slashfmt_locale::packed::{AfterText, PackedPlaceholder, TableCursor};
use slashfmt_locale::{Category, PluralRule};

use crate::template::{Arg, Output, Sink, display_failed};

/// Receives a message's texts and placeholders in order, and chooses the arms of its selectors.
pub(super) trait Filler<'a> {
    fn text(&mut self, text: &str) -> fmt::Result;

    fn print(&mut self, placeholder: PackedPlaceholder<'a>) -> fmt::Result;

    /// The plural category of the argument `index`, if that is quick to tell. After `None`,
    /// [`select`](Self::select) is called instead.
    fn category(&mut self, _index: usize, _rule: PluralRule) -> Option<Category> {
        None
    }

    /// Reads a selector, and moves `cursor` into the arm that it takes.
    fn select(&mut self, cursor: &mut TableCursor<'a>) -> fmt::Result;

    /// The same for a selector with a formula.
    fn formula(&mut self, cursor: &mut TableCursor<'a>) -> fmt::Result;
}

/// Follows the steps at `cursor` to the message's end.
#[inline(always)]
#[track_caller]
pub(super) fn walk<'a>(mut cursor: TableCursor<'a>, filler: &mut impl Filler<'a>) {
    while cursor.skip_empty_text() || filler.text(cursor.text()).is_ok() {
        let result = match cursor.step() {
            AfterText::Argument(argument) => {
                filler.print(PackedPlaceholder { argument, format: None, html_place: 0 })
            }
            AfterText::End => return,
            AfterText::Jumped => Ok(()),
            AfterText::Print => filler.print(cursor.placeholder()),
            AfterText::Count if cursor.cut_short(|index, rule| filler.category(index, rule)) => {
                Ok(())
            }
            AfterText::Count if matches!(cursor.step(), AfterText::Formula) => {
                filler.formula(&mut cursor)
            }
            AfterText::Count | AfterText::Select => filler.select(&mut cursor),
            AfterText::Formula => filler.formula(&mut cursor),
        };
        if result.is_err() {
            break;
        }
    }
    display_failed();
}

/// How formats and selectors are handled. Simple messages have an implementation of their own, and a
/// program links only the one that it uses.
pub(super) trait Features {
    fn print(&self, out: &mut Output<'_>, arg: Arg<'_>, at: PackedPlaceholder<'_>) -> fmt::Result;

    fn category(&self, arg: Arg<'_>, rule: PluralRule) -> Option<Category>;

    fn select(&self, cursor: &mut TableCursor<'_>, args: &[Arg<'_>]) -> fmt::Result;
    fn formula(&self, cursor: &mut TableCursor<'_>, args: &[Arg<'_>]) -> fmt::Result;
}

/// The text of the body at `cursor`.
#[inline(always)]
#[track_caller]
pub(super) fn to_string(
    mut cursor: TableCursor<'_>,
    args: &[Arg<'_>],
    features: impl Features,
) -> String {
    // The sum is only a capacity. If it wraps, the text can't fit in memory, and writing it fails.
    let room = args.iter().fold(cursor.number(), |room, arg| room.wrapping_add(arg.size_hint()));
    let mut string = String::with_capacity(room);
    walk(cursor, &mut TextFiller { out: Output::new(&mut string), args, features });
    string
}

struct TextFiller<'a, F> {
    out: Output<'a>,
    args: &'a [Arg<'a>],
    features: F,
}

impl<'a, F: Features> Filler<'a> for TextFiller<'_, F> {
    #[inline(always)]
    fn text(&mut self, text: &str) -> fmt::Result {
        self.out.text(text)
    }

    #[inline(always)]
    fn print(&mut self, placeholder: PackedPlaceholder<'a>) -> fmt::Result {
        self.features.print(&mut self.out, self.args[placeholder.argument], placeholder)
    }

    #[inline(always)]
    fn category(&mut self, index: usize, rule: PluralRule) -> Option<Category> {
        self.features.category(self.args[index], rule)
    }

    #[inline(always)]
    fn select(&mut self, cursor: &mut TableCursor<'a>) -> fmt::Result {
        self.features.select(cursor, self.args)
    }

    #[inline(always)]
    fn formula(&mut self, cursor: &mut TableCursor<'a>) -> fmt::Result {
        self.features.formula(cursor, self.args)
    }
}
