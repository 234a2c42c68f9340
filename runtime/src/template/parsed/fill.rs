//! Filling a [`Template`]: into a new `String`, or lazily through `Display`.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use slashfmt_core::syntax::{Compiled, Dialect, Fault, Slot};

use super::Template;
use crate::buffer;
use crate::template::args::List;
use crate::template::fill::Fill;
use crate::template::lazy::write_as_str;
use crate::template::named::{Styler, WithSpecs, extra_room};
use crate::template::output::Output;
use crate::template::{Args, TemplateError};

impl Template {
    /// Fills the template. Spare arguments are fine. Strings and integers take one allocation.
    ///
    /// ```
    /// # use slashfmt_runtime::{Template, TemplateErrorKind, args};
    /// let pair = Template::parse("{2}, {1}").unwrap();
    /// assert_eq!(pair.format(&["a", "b", "spare"]).unwrap(), "b, a");
    /// assert_eq!(pair.format(&args![1]).unwrap_err().kind(), TemplateErrorKind::MissingArgument);
    /// ```
    ///
    /// # Errors
    ///
    /// `MissingArgument` if there are fewer arguments than the [arity](Self::arity), `WrongType` if
    /// a spec does not suit its argument, and `OutOfMemory` if the output can't be allocated.
    ///
    /// # Panics
    ///
    /// If an argument's `Display` returns an error, as `format!` does.
    #[track_caller]
    pub fn format<A: Args + ?Sized>(&self, args: &A) -> Result<String, TemplateError> {
        let compiled = self.compiled_for(args.arg_count())?;
        if let Some((styler, template)) = self.with_specs() {
            let guess = compiled.size_hint(args).saturating_add(self.named.extra_room);
            return styler.format(&template, &args, guess);
        }
        if let Some(mut string) = buffer::try_string(compiled.size_hint(args))
            && Output::try_write(&mut string, |out| compiled.write(out, args)).is_some()
        {
            return Ok(string);
        }
        Err(self.out_of_memory())
    }

    /// Fills the template lazily. The result is a `Display` that takes a width and a precision as
    /// a `str` does. It allocates only to right-align or centre more than 256 bytes of text.
    ///
    /// ```
    /// # use slashfmt_runtime::{Template, args};
    /// let progress = Template::parse("{1} of {2}")?;
    /// assert_eq!(format!("[{:>8}]", progress.display(&args![3, 7])?), "[  3 of 7]");
    /// # Ok::<(), slashfmt_runtime::TemplateError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `MissingArgument` if there are fewer arguments than the [arity](Self::arity), and `WrongType`
    /// if a spec does not suit its argument.
    pub fn display<'a, A: Args + ?Sized>(
        &'a self,
        args: &'a A,
    ) -> Result<impl fmt::Display + fmt::Debug + Copy + use<'a, A>, TemplateError> {
        self.compiled_for(args.arg_count())?;
        if let Some((styler, template)) = self.with_specs() {
            styler.check(&template, &args)?;
        }
        Ok(Displayed { template: self, args })
    }

    /// The code that applies specs and its input, or `None` if no placeholder has a spec.
    #[inline]
    pub(crate) fn with_specs(&self) -> Option<(&'static dyn Styler, WithSpecs<'_>)> {
        let styler = self.named.styler?;
        Some((
            styler,
            WithSpecs {
                source: &self.source,
                compiled: self.compiled(),
                fields: &self.named.fields,
            },
        ))
    }

    /// Prints the argument of each slot with that slot's spec, so that it can then be escaped. The
    /// list is empty if the template has no specs. It goes by slot because one argument may be used
    /// with several specs, as in `{a:x} {a:b}`.
    #[track_caller]
    #[inline]
    pub(crate) fn print_each(&self, args: &dyn List) -> Result<Vec<String>, TemplateError> {
        let Some((styler, whole)) = self.with_specs() else { return Ok(Vec::new()) };
        let print = |(slot, &(_, argument)): (usize, &Slot)| {
            let compiled = Compiled { text: "", slots: &[(0, argument)] };
            let one = WithSpecs { compiled, fields: &whole.fields[slot..=slot], ..whole };
            styler.format(
                &one,
                args,
                compiled.size_hint(args).saturating_add(extra_room(one.fields)),
            )
        };
        self.slots.iter().enumerate().map(print).collect()
    }

    #[cold]
    pub(crate) fn out_of_memory(&self) -> TemplateError {
        if self.named.fields.is_empty() {
            TemplateError::out_of_memory(&self.source)
        } else {
            TemplateError::output_too_large(&self.source)
        }
    }

    #[inline]
    fn compiled(&self) -> Compiled<'_> {
        Compiled { text: &self.text, slots: &self.slots }
    }

    /// The compiled template, or `MissingArgument` if `given` arguments are too few for it.
    #[inline]
    pub(crate) fn compiled_for(&self, given: usize) -> Result<Compiled<'_>, TemplateError> {
        if given < self.arity {
            return Err(self.missing_argument(given));
        }
        Ok(self.compiled())
    }

    #[cold]
    fn missing_argument(&self, given: usize) -> TemplateError {
        let slot = self.slots.iter().position(|&(_, argument)| usize::from(argument) >= given);
        let slot = slot.expect("an index is above `given`");
        let dialect = if self.named.fields.is_empty() { Dialect::Numbered } else { Dialect::Named };
        let fault = Fault::missing_argument(self.span_of(slot), given, dialect);
        TemplateError::new(fault.kind(), fault.span(), &fault.report(&self.source))
    }
}

/// What [`Template::display`] gives. Its arguments have been checked.
struct Displayed<'a, A: ?Sized> {
    template: &'a Template,
    args: &'a A,
}

impl<A: Args + ?Sized> Displayed<'_, A> {
    fn write(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        let Some((styler, template)) = self.template.with_specs() else {
            return self.template.compiled().write(out, self.args);
        };
        let mut parts = template.compiled.parts();
        for ((text, argument), field) in parts.by_ref().zip(template.fields) {
            out.write_str(text)?;
            styler.write(out, self.args.arg_at(argument), field.style)?;
        }
        out.write_str(parts.rest())
    }
}

impl<A: Args + ?Sized> fmt::Display for Displayed<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_as_str(f, |out| self.write(out))
    }
}

impl<A: Args + ?Sized> fmt::Debug for Displayed<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<A: ?Sized> Clone for Displayed<'_, A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A: ?Sized> Copy for Displayed<'_, A> {}
