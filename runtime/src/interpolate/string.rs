//! Escaped arguments into a `String`, on the vector kernels.

use alloc::string::String;

use slashfmt_core::escape::{EscapeError, OUT_OF_MEMORY};
use slashfmt_core::syntax::Compiled;

use super::fill::{EscapedOutput, fill};
use super::inserted::Inserted;
use super::insertion::{Insertion, nth_label};
use super::markup::{Piece, quick};
use crate::buffer;
use crate::escape::Kernel;
use crate::template::{Arg, Output, Sink};

/// Room for an argument's quotes and a few escapes.
const GROWTH: usize = 16;

/// What `fmt_escaped!` calls, with an insertion and a word of `labels` for each slot. The macro has
/// checked the places.
#[inline(never)]
#[track_caller]
pub fn format_escaped(
    template: &Compiled<'_>,
    insertions: &[Insertion<'_>],
    labels: &'static str,
    args: &[Inserted<'_>],
) -> Result<String, EscapeError> {
    match format_strings(template, insertions, args) {
        Some(string) => Ok(string),
        None => format_any(template, insertions, labels, args),
    }
}

/// The commonest case: short strings that need no closer check. It gives up on anything else, errors
/// included. No `Display` has run by then, so starting again can't be observed.
#[inline(always)]
fn format_strings(
    template: &Compiled<'_>,
    insertions: &[Insertion<'_>],
    args: &[Inserted<'_>],
) -> Option<String> {
    let mut room = template.text.len() + 3 * GROWTH;
    for (&(_, argument), insertion) in template.slots.iter().zip(insertions) {
        let Inserted::One(Arg::Str(text)) = args[usize::from(argument)] else { return None };
        let passes = insertion.guard.is_none_or(|guard| guard.passes_plainly(text));
        (passes && insertion.sed.is_none() && insertion.escaper.has_shortcut(text)).then_some(())?;
        room += text.len() + GROWTH;
    }
    let (mut string, mut parts) = (buffer::try_string(room)?, template.parts());
    let (kernel, mut insertions) = (Kernel::best(), insertions.iter());
    while let Some((text, argument)) = parts.next_part() {
        let Inserted::One(Arg::Str(value)) = args[argument] else { return None };
        buffer::push(&mut string, text);
        insertions.next()?.escaper.shortcut(kernel, value, &mut string).then_some(())?;
    }
    buffer::push(&mut string, parts.rest());
    Some(string)
}

#[inline(never)]
#[track_caller]
fn format_any(
    template: &Compiled<'_>,
    insertions: &[Insertion<'_>],
    labels: &'static str,
    args: &[Inserted<'_>],
) -> Result<String, EscapeError> {
    let mut string = with_room(template, |argument| match args[argument] {
        Inserted::One(arg) => arg.size_hint(),
        _ => 64,
    })?;
    let at = |slot: usize, argument: usize| (insertions[slot], args[argument]);
    let label = |slot: usize| nth_label(labels, slot);
    fill(&mut Appender::new(&mut string), template, at, label).map_err(|(_, error)| error)?;
    Ok(string)
}

/// The same, where every placeholder is safe for its type and has only the layer `Html`.
#[cfg_attr(not(debug_assertions), inline(always))]
#[track_caller]
pub fn format_escaped_html(
    template: &Compiled<'_>,
    insertions: &[Insertion<'_>],
    labels: &'static str,
    args: &[Inserted<'_>],
) -> Result<String, EscapeError> {
    let simple = |_: usize, argument: usize| match args[argument] {
        Inserted::One(Arg::Str(text)) => Some(Piece::Text(text)),
        Inserted::One(Arg::Integer(number)) => Some(Piece::Integer(number)),
        _ => None,
    };
    quick(template, simple).map_or_else(|| format_escaped(template, insertions, labels, args), Ok)
}

/// A string that is likely to hold the output, given the size of each argument.
#[inline(always)]
pub(super) fn with_room(
    template: &Compiled<'_>,
    size_of: impl Fn(usize) -> usize,
) -> Result<String, EscapeError> {
    let room =
        template.slots.iter().fold(template.text.len() + 3 * GROWTH, |room, &(_, argument)| {
            room.saturating_add(size_of(argument.into())).saturating_add(GROWTH)
        });
    buffer::try_string(room).ok_or(OUT_OF_MEMORY)
}

pub(super) struct Appender<'a> {
    out: &'a mut String,
    /// Holds a value that is not a string while it is escaped.
    printed: String,
}

impl<'a> Appender<'a> {
    #[inline(always)]
    pub(super) fn new(out: &'a mut String) -> Self {
        Self { out, printed: String::new() }
    }

    #[inline(always)]
    #[track_caller]
    fn escape(
        &mut self,
        insertion: &Insertion<'_>,
        arg: Arg<'_>,
        mut check: impl FnMut(&str) -> Result<(), EscapeError>,
    ) -> Result<(), EscapeError> {
        let mut digits = itoa::Buffer::new();
        let value = match arg {
            Arg::Str(text) => text,
            Arg::Integer(number) => number.format(&mut digits),
            Arg::Printed(_) | Arg::Other(_) => {
                self.printed.clear();
                print(&mut self.printed, arg)?;
                &self.printed
            }
        };
        check(value)?;
        if let Some(sed) = insertion.sed {
            let mut literal = buffer::try_string(value.len() + GROWTH).ok_or(OUT_OF_MEMORY)?;
            sed.write(&mut literal, value).map_err(|_| OUT_OF_MEMORY)?;
            return insertion.escaper.escape_into(self.out, &literal);
        }
        if insertion.in_query && matches!(value, "." | "..") {
            let stack = insertion.escaper.stack().in_query();
            return stack.stream(self.out, &mut |out| out.write_str(value));
        }
        insertion.escaper.escape_into(self.out, value)
    }
}

impl EscapedOutput for Appender<'_> {
    #[inline(always)]
    fn text(&mut self, text: &str) -> Result<(), EscapeError> {
        if text.len() > self.out.capacity() - self.out.len() {
            self.out.try_reserve(text.len()).map_err(|_| OUT_OF_MEMORY)?;
        }
        buffer::push(self.out, text);
        Ok(())
    }

    #[inline(always)]
    fn value(&mut self, insertion: &Insertion<'_>, arg: Arg<'_>) -> Result<(), EscapeError> {
        self.escape(insertion, arg, |_| Ok(()))
    }

    fn checked_value(
        &mut self,
        insertion: &Insertion<'_>,
        arg: Arg<'_>,
        check: &mut dyn FnMut(&str) -> Result<(), EscapeError>,
    ) -> Result<(), EscapeError> {
        self.escape(insertion, arg, check)
    }
}

#[inline(never)]
#[track_caller]
pub(super) fn print(out: &mut String, arg: Arg<'_>) -> Result<(), EscapeError> {
    Output::try_write(out, |mut out| out.arg(arg)).ok_or(OUT_OF_MEMORY)
}
