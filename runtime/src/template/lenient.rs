//! `format` and `format_into`, which parse and write in one pass, and treat any fault as text.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;

use slashfmt_core::syntax::placeholder_at;

use super::Args;
use super::search::find_syntax;
use super::sink::Sink;

/// Fills a template that is only known at run time. It never fails.
///
/// Whatever is not a placeholder for one of `args` is text. To have faults reported, use
/// [`Template`](crate::Template).
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// let line = String::from("{2}的最后{1}次登录尝试");
/// assert_eq!(slashfmt::format(&line, &["20", "ana"]), "ana的最后20次登录尝试");
/// assert_eq!(slashfmt::format(r"{1} \{1} {7} {x}", &slashfmt::args![20]), "20 {1} {7} {x}");
/// ```
///
/// # Panics
///
/// If an argument's `Display` returns an error, as `format!` does.
#[cfg(feature = "alloc")]
#[must_use]
#[track_caller]
pub fn format<A: Args + ?Sized>(template: &str, args: &A) -> String {
    // The template may not use every argument, so the first capacity counts only the first few, and
    // only so much of each.
    const COUNTED: usize = 32;
    const COUNTED_BYTES: usize = 1024;
    let guess: usize = (0..args.arg_count().min(COUNTED))
        .map(|index| args.arg_at(index).size_hint().min(COUNTED_BYTES))
        .sum();
    let mut string = String::with_capacity(template.len() + guess);
    if fill(super::output::Output::new(&mut string), template, args).is_err() {
        super::display_failed();
    }
    string
}

/// Fills a template as `format` does, into any [`fmt::Write`]. It allocates nothing.
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// let mut out = String::from("> ");
/// slashfmt::format_into(&mut out, "{2}: {1}", &slashfmt::args![20, "ana"])?;
/// assert_eq!(out, "> ana: 20");
/// # Ok::<(), std::fmt::Error>(())
/// ```
///
/// # Errors
///
/// An error of the destination or of an argument's `Display` is passed on.
#[inline]
pub fn format_into<W, A>(out: &mut W, template: &str, args: &A) -> fmt::Result
where
    W: fmt::Write + ?Sized,
    A: Args + ?Sized,
{
    fill(out, template, args)
}

#[inline(always)]
fn fill<A: Args + ?Sized>(mut out: impl Sink, template: &str, args: &A) -> fmt::Result {
    let bytes = template.as_bytes();
    let (mut written, mut searched) = (0, 0);
    while let Some(at) = find_syntax(bytes, searched) {
        searched = at + 1;
        if bytes[at] == b'\\' {
            if at + 1 < bytes.len() {
                out.text(&template[written..at])?;
                (written, searched) = (at + 1, at + 2);
            }
        } else if let Some((index, end)) = placeholder_at(bytes, at)
            && (1..=args.arg_count()).contains(&index)
        {
            out.text(&template[written..at])?;
            out.arg(args.arg_at(index - 1))?;
            (written, searched) = (end, end);
        }
    }
    out.text(&template[written..])
}
