//! A filled template that is only written when it is displayed.

use core::fmt::{self, Alignment, Write};

use slashfmt_core::syntax::{Align, Compiled, Style};

use super::fill::Fill;
use super::pad::pad;
use super::{Arg, Args};

/// What `placeholders!` gives for a template without specs.
#[derive(Clone, Copy)]
#[must_use = "this writes nothing until it is displayed"]
pub struct Lazy<'a, A> {
    /// The template.
    #[doc(hidden)]
    pub template: Compiled<'a>,
    /// At least as many arguments as it needs.
    #[doc(hidden)]
    pub args: A,
}

impl<A: Args> fmt::Display for Lazy<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_none() && f.precision().is_none() {
            return self.template.write(f, &self.args);
        }
        write_as_str(f, |out| self.template.write(out, &self.args))
    }
}

/// Shows the text, as `fmt::Arguments` does.
impl<A: Args> fmt::Debug for Lazy<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What `placeholders!` gives for a template with specs.
///
/// A spec needs `format_args!`, whose result is not `Send`. So this stores only the arguments, and
/// `write` calls `format_args!` each time.
#[derive(Clone, Copy)]
#[must_use = "this writes nothing until it is displayed"]
pub struct LazyWithSpecs<A> {
    /// A tuple of references to the arguments.
    #[doc(hidden)]
    pub args: A,
    /// Fills the template.
    #[doc(hidden)]
    pub write: fn(&A, &mut dyn Write) -> fmt::Result,
}

impl<A> fmt::Display for LazyWithSpecs<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_as_str(f, |out| (self.write)(&self.args, out))
    }
}

impl<A> fmt::Debug for LazyWithSpecs<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What the `write` of a [`LazyWithSpecs`] calls.
pub fn write_compiled(
    out: &mut dyn Write,
    template: &Compiled<'_>,
    args: &[Arg<'_>],
) -> fmt::Result {
    template.write(out, args)
}

/// Applies the width and precision of `f` to the output of `write`, as if that were one `str`.
pub(super) fn write_as_str(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    if f.width().is_none() && f.precision().is_none() {
        return write(f);
    }
    let align = match f.align() {
        None | Some(Alignment::Left) => Align::Left,
        Some(Alignment::Center) => Align::Center,
        Some(Alignment::Right) => Align::Right,
    };
    // `core::fmt` has the same limit on a width.
    let width = u16::try_from(f.width().unwrap_or(0)).unwrap_or(u16::MAX);
    let style = Style::PLAIN.with_width(width).with_padding(f.fill(), align);
    match f.precision() {
        Some(left) => pad(f, style, &|out| write(&mut Cut { out, left })),
        None => pad(f, style, &write),
    }
}

/// Passes the first `left` characters on to `out`, and drops the rest.
struct Cut<'a> {
    out: &'a mut dyn Write,
    left: usize,
}

impl Write for Cut<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let kept = text.char_indices().nth(self.left).map_or(text, |(end, _)| &text[..end]);
        self.left -= kept.chars().count();
        self.out.write_str(kept)
    }
}
