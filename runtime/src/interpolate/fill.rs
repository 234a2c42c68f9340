//! Filling a template with escaped arguments.

use alloc::string::String;

use super::{QuotedPlaceholders, wrapper};
use crate::buffer;
use crate::escape::{EscapeError, EscapeErrorKind, Escaper, OUT_OF_MEMORY, in_argument};
use crate::syntax::Compiled;
use crate::template::{Arg, Args, List, Output, Sink, Template, TemplateError, WithSpecs};

impl Template {
    /// Fills the template, and escapes every argument. The template's own text is trusted.
    ///
    /// ```
    /// # use slashfmt_runtime::{Escaper, Layer, Template, args};
    /// let html = Escaper::new(&[Layer::Html])?;
    /// let caption = Template::parse("<b>{2}</b>: {1}")?;
    /// assert_eq!(caption.format_escaping_args(&html, &args![20, "<ana>"])?, "<b>&lt;ana&gt;</b>: 20");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`format`](Self::format), and `Escape`, whose span is the placeholder and whose
    /// `source()` is the [`EscapeError`]: an argument is refused, a layer that wraps is not the
    /// first, or a placeholder stands where the argument's quotes might not hold.
    ///
    /// # Panics
    ///
    /// If an argument's `Display` returns an error, as `format!` does.
    #[track_caller]
    pub fn format_escaping_args<A: Args + ?Sized>(
        &self,
        escaper: &Escaper,
        args: &A,
    ) -> Result<String, TemplateError> {
        let template = self.compiled_for(args.arg_count())?;
        let failed = |(slot, error): Failure| match error.kind() {
            EscapeErrorKind::OutOfMemory => self.out_of_memory(),
            _ => TemplateError::from_escape(error, self.as_str(), self.span_of(slot)),
        };
        check(&template, escaper).map_err(failed)?;
        let Some((styler, with_specs)) = self.with_specs() else {
            return fill(&template, args, |argument| (escaper, argument as u16)).map_err(failed);
        };
        // Each slot is printed by itself, since one argument may have several specs.
        styler.check(&with_specs, &args)?;
        let mut out = String::new();
        let mut parts = template.parts();
        for (slot, (text, argument)) in parts.by_ref().enumerate() {
            let one = Compiled { text: "", slots: &[(0, argument as u16)] };
            let one = WithSpecs { compiled: one, fields: &with_specs.fields[slot..], ..with_specs };
            let value = styler.format(&one, &args)?;
            append(&mut out, Arg::Str(text))
                .and_then(|()| escaper.escape_into(&mut out, &value))
                .map_err(|error| failed((slot, in_argument(error, argument as u16))))?;
        }
        append(&mut out, Arg::Str(parts.rest())).map_err(|error| failed((0, error)))?;
        Ok(out)
    }
}

/// What `fmt_escaped!` calls, with an escaper and the number of the argument for each of `args`.
/// The macro has checked the rest.
#[track_caller]
pub fn format_escaped(
    template: &Compiled<'_>,
    escapers: &[(&Escaper, u16)],
    args: &[Arg<'_>],
) -> Result<String, EscapeError> {
    fill(template, args, |argument| escapers[argument]).map_err(|(_, error)| error)
}

/// An error, and the placeholder at which it came up.
type Failure = (usize, EscapeError);

fn check(template: &Compiled<'_>, escaper: &Escaper) -> Result<(), Failure> {
    let wrapper = wrapper(escaper.stack()).map_err(|error| (0, error))?;
    match wrapper.and_then(|layer| QuotedPlaceholders::new(layer, *template).next()) {
        Some(quoted) => Err((quoted.slot, quoted.error)),
        None => Ok(()),
    }
}

#[track_caller]
fn fill<'a, A: List + ?Sized>(
    template: &Compiled<'_>,
    args: &A,
    escaper_of: impl Fn(usize) -> (&'a Escaper, u16),
) -> Result<String, Failure> {
    /// Room for an argument's quotes and a few escapes.
    const GROWTH: usize = 16;
    let room = template.size_hint(args).saturating_add(GROWTH * (template.slots.len() + 3));
    let mut out = buffer::try_string(room).ok_or((0, OUT_OF_MEMORY))?;
    let mut printed = String::new();
    let mut parts = template.parts();
    for (slot, (text, argument)) in parts.by_ref().enumerate() {
        append(&mut out, Arg::Str(text)).map_err(|error| (slot, error))?;
        let mut digits = itoa::Buffer::new();
        let value = match args.arg_at(argument) {
            Arg::Str(text) => text,
            Arg::Integer(number) => number.format(&mut digits),
            other @ (Arg::Printed(_) | Arg::Other(_)) => {
                printed.clear();
                append(&mut printed, other).map_err(|error| (slot, error))?;
                &printed
            }
        };
        let (escaper, argument) = escaper_of(argument);
        escaper
            .escape_into(&mut out, value)
            .map_err(|error| (slot, in_argument(error, argument)))?;
    }
    append(&mut out, Arg::Str(parts.rest())).map_err(|error| (0, error))?;
    Ok(out)
}

#[track_caller]
fn append(out: &mut String, arg: Arg<'_>) -> Result<(), EscapeError> {
    Output::try_write(out, |mut out| out.arg(arg)).ok_or(OUT_OF_MEMORY)
}
