//! A filled template that is only written when it is displayed.

use core::fmt::{self, Alignment, Write};

use slashfmt_core::syntax::Compiled;

use super::fill::Fill;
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

/// Applies the width and precision of `f` to the output of `write`, as if that were one `str`. With
/// a width, `write` runs twice: first to count the characters.
pub(super) fn write_as_str(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    if f.width().is_none() && f.precision().is_none() {
        return write(f);
    }
    let limit = f.precision().unwrap_or(usize::MAX);
    let mut counted = Cut { out: None, left: limit };
    let padding = match f.width() {
        Some(width) => write(&mut counted).map(|()| width.saturating_sub(limit - counted.left))?,
        None => 0,
    };
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => padding / 2,
        Some(Alignment::Right) => padding,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write(&mut Cut { out: Some(f), left: limit })?;
    (before..padding).try_for_each(|_| f.write_char(fill))
}

/// Passes the first `left` characters on to `out`, and drops the rest. Without `out`, it only
/// counts.
struct Cut<'a> {
    out: Option<&'a mut dyn Write>,
    left: usize,
}

impl Write for Cut<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let kept = text.char_indices().nth(self.left).map_or(text, |(end, _)| &text[..end]);
        self.left -= kept.chars().count();
        self.out.as_mut().map_or(Ok(()), |out| out.write_str(kept))
    }
}
