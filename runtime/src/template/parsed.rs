//! A template that is checked once and filled many times.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::output::Output;
use super::{Args, Lazy, TemplateError};
use crate::buffer;
use crate::syntax::{Compiled, Piece, Scanner, Slot, compile};

/// A strictly read template, ready to be filled.
///
/// It owns its text. `template!` makes one from a constant, and checks it at compile time.
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// use slashfmt::{Template, args};
///
/// let caption: Template = "{2}的最后{1}次登录尝试".parse()?;
/// assert_eq!(caption.format(&args![20, "ana"])?, "ana的最后20次登录尝试");
/// # Ok::<(), slashfmt::TemplateError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Template {
    source: Cow<'static, str>,
    text: Cow<'static, str>,
    slots: Cow<'static, [Slot]>,
    arity: usize,
}

/// What `template!` calls.
#[must_use]
pub const fn static_template(source: &'static str, compiled: Compiled<'static>) -> Template {
    Template {
        source: Cow::Borrowed(source),
        text: Cow::Borrowed(compiled.text),
        slots: Cow::Borrowed(compiled.slots),
        arity: compiled.arity(),
    }
}

impl Template {
    /// Reads `template` strictly.
    ///
    /// ```
    /// # use slashfmt_runtime::Template;
    /// assert!(Template::parse(r#"{"id": {1}}"#).is_ok());
    /// assert!(Template::parse("total {1").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// The first mistake in the template, or `TooLong` for more than 16 MiB.
    pub fn parse(template: &str) -> Result<Self, TemplateError> {
        let (mut text, mut slots) = (String::new(), Vec::new());
        if let Some(fault) = compile(template, Scanner::new(template), &mut text, &mut slots).next()
        {
            return Err(TemplateError::from_fault(&fault, template));
        }
        let arity = Compiled { text: &text, slots: &slots }.arity();
        Ok(Self {
            source: Cow::Owned(template.into()),
            text: text.into(),
            slots: slots.into(),
            arity,
        })
    }

    /// The highest index that the template uses, or 0 if it has no placeholder.
    ///
    /// ```
    /// # use slashfmt_runtime::Template;
    /// assert_eq!(Template::parse("{3} after {1}").unwrap().arity(), 3);
    /// ```
    #[must_use]
    pub const fn arity(&self) -> usize {
        self.arity
    }

    /// The template as it was written.
    ///
    /// ```
    /// # use slashfmt_runtime::Template;
    /// assert_eq!(Template::parse(r"\{ {01}").unwrap().as_str(), r"\{ {01}");
    /// ```
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.source
    }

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
    /// `MissingArgument` if there are fewer arguments than the [arity](Self::arity), and
    /// `OutOfMemory` if the output can't be allocated.
    ///
    /// # Panics
    ///
    /// If an argument's `Display` returns an error, as `format!` does.
    #[track_caller]
    pub fn format<A: Args + ?Sized>(&self, args: &A) -> Result<String, TemplateError> {
        let compiled = self.compiled_for(args.arg_count())?;
        if let Some(mut string) = buffer::try_string(compiled.size_hint(args))
            && Output::try_write(&mut string, |out| compiled.write(out, args)).is_some()
        {
            return Ok(string);
        }
        Err(TemplateError::out_of_memory(&self.source))
    }

    /// Fills the template lazily: the result writes itself when it is displayed, allocates
    /// nothing, and is padded and cut as a `str` would be.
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
    /// `MissingArgument` if there are fewer arguments than the [arity](Self::arity).
    pub fn display<'a, A: Args + ?Sized>(
        &'a self,
        args: &'a A,
    ) -> Result<impl fmt::Display + fmt::Debug + Copy + use<'a, A>, TemplateError> {
        Ok(Lazy { template: self.compiled_for(args.arg_count())?, args })
    }

    #[inline]
    pub(super) fn compiled_for(&self, given: usize) -> Result<Compiled<'_>, TemplateError> {
        if given < self.arity {
            return Err(self.missing_argument(given));
        }
        Ok(Compiled { text: &self.text, slots: &self.slots })
    }

    #[cold]
    fn missing_argument(&self, given: usize) -> TemplateError {
        let fault =
            Scanner::new(&self.source).with_arguments(given).find_map(|piece| match piece {
                Piece::Fault(fault) => Some(fault),
                _ => None,
            });
        TemplateError::from_fault(&fault.expect("an index is above `given`"), &self.source)
    }
}

impl FromStr for Template {
    type Err = TemplateError;

    fn from_str(template: &str) -> Result<Self, TemplateError> {
        Self::parse(template)
    }
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Template").field(&self.source).finish()
    }
}
