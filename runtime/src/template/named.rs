//! The names and specs of a template from `parse_named`, and the code that applies the specs.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use core::fmt::{self, Write};
use core::ops::Range;

use slashfmt_core::syntax::{Compiled, Field, Notation, Style};

use super::args::List;
use super::flagged::{Flagged, has_flags, has_two_fills};
use super::output::Output;
use super::pad::pad;
use super::print::{StyledValue, Value, ZeroPadded};
use super::sink::Sink;
use super::{Arg, TemplateError};
use crate::buffer;

/// The names and the specs. A numbered template has neither.
#[derive(Clone)]
pub(super) struct Named {
    pub(super) names: Names,
    /// The spec and the source position of each placeholder.
    pub(super) fields: Cow<'static, [Field]>,
    /// Present if some placeholder has a spec.
    pub(super) styler: Option<&'static dyn Styler>,
    /// The [`extra_room`] of `fields`.
    pub(super) extra_room: usize,
}

impl Named {
    pub(super) const NONE: Self =
        Self { names: Names::Static(&[]), fields: Cow::Borrowed(&[]), styler: None, extra_room: 0 };

    /// Where the placeholder of `slot` stands, if this is not a numbered template.
    pub(super) fn span(&self, slot: usize) -> Option<Range<usize>> {
        self.fields.get(slot).map(span_of)
    }
}

fn span_of(field: &Field) -> Range<usize> {
    field.span[0] as usize..field.span[1] as usize
}

#[derive(Clone)]
pub(super) enum Names {
    Static(&'static [&'static str]),
    Owned(Box<[Box<str>]>),
}

impl Names {
    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        let (borrowed, owned): (&[&str], &[Box<str>]) = match self {
            Self::Static(names) => (names, &[]),
            Self::Owned(names) => (&[], names),
        };
        borrowed.iter().copied().chain(owned.iter().map(|name| &**name))
    }
}

/// A template with specs.
#[derive(Clone, Copy)]
pub(crate) struct WithSpecs<'a> {
    pub(crate) source: &'a str,
    pub(crate) compiled: Compiled<'a>,
    pub(crate) fields: &'a [Field],
}

/// Applies specs. `Template` reaches it through a pointer, so that a program whose templates have
/// no specs links none of this.
pub(crate) trait Styler: Sync + core::panic::RefUnwindSafe {
    /// Finds the first spec that does not suit its argument.
    fn check(&self, template: &WithSpecs<'_>, args: &dyn List) -> Result<(), TemplateError>;

    /// `guess` is the output's likely size. The caller knows the types of the arguments, and so can
    /// tell that without a virtual call for each.
    #[track_caller]
    fn format(
        &self,
        template: &WithSpecs<'_>,
        args: &dyn List,
        guess: usize,
    ) -> Result<String, TemplateError>;

    /// Writes one argument that has been checked.
    fn write(&self, out: &mut dyn Write, arg: Arg<'_>, style: Style) -> fmt::Result;
}

/// The styler, if one of `fields` needs it.
pub(super) const fn styler_for(mut fields: &[Field]) -> Option<&'static dyn Styler> {
    while let [field, rest @ ..] = fields {
        if field.style.0 != Style::PLAIN.0 {
            return Some(&Specs);
        }
        fields = rest;
    }
    None
}

struct Specs;

impl Styler for Specs {
    fn check(&self, template: &WithSpecs<'_>, args: &dyn List) -> Result<(), TemplateError> {
        checked_size(template, args).map(drop)
    }

    fn format(
        &self,
        template: &WithSpecs<'_>,
        args: &dyn List,
        guess: usize,
    ) -> Result<String, TemplateError> {
        // A small output is sized by a guess, and its specs are checked as it is written. A large
        // one is measured and checked first, so that it is not allocated or written in vain.
        const SMALL: usize = 4096;
        let size = if guess <= SMALL { guess } else { checked_size(template, args)? };
        let mut suits = true;
        let fill = |mut out: Output<'_>| {
            let mut parts = template.compiled.parts();
            for ((text, argument), field) in parts.drain().zip(template.fields) {
                out.text(text)?;
                let (arg, notation) = (args.arg_at(argument), field.style.notation());
                if notation != Notation::Display
                    && !arg.value().is_some_and(|value| value.takes(notation))
                    || matches!(arg, Arg::Other(_)) && has_two_fills(field.style)
                {
                    suits = false;
                    return Ok(());
                }
                append_with_flags(&mut out, arg, field.style)?;
            }
            out.text(parts.rest())
        };
        if let Some(mut string) = buffer::try_string(size)
            && Output::try_write(&mut string, fill).is_some()
            && suits
        {
            return Ok(string);
        }
        self.check(template, args)?;
        Err(TemplateError::output_too_large(template.source))
    }

    fn write(&self, out: &mut dyn Write, arg: Arg<'_>, style: Style) -> fmt::Result {
        append_with_flags(&mut { out }, arg, style)
    }
}

/// How much longer the specs are likely to make the output. If that falls short, the string grows.
pub(super) const fn extra_room(mut fields: &[Field]) -> usize {
    let mut room: usize = 0;
    while let [Field { style, .. }, rest @ ..] = fields {
        // 32 bytes cover a sign, a prefix, quotes, and what a wide store writes past the text's end.
        let more = if matches!(style.notation(), Notation::Binary) { 128 } else { 32 };
        let places = if let Some(places) = style.precision() { places } else { 0 };
        (room, fields) = (room.saturating_add(style.width() + places + more), rest);
    }
    room
}

/// Room for the output, or the error for a spec that does not suit its argument.
fn checked_size(template: &WithSpecs<'_>, args: &dyn List) -> Result<usize, TemplateError> {
    let mut size = template.compiled.text.len();
    for (&(_, argument), field) in template.compiled.slots.iter().zip(template.fields) {
        let (arg, style) = (args.arg_at(argument.into()), field.style);
        let needed = match arg.value() {
            Some(value) if value.takes(style.notation()) => {
                StyledValue::new(value, style).size_hint()
            }
            None if style.notation() == Notation::Display && has_two_fills(style) => {
                return Err(TemplateError::two_fills(template.source, span_of(field)));
            }
            None if style.notation() == Notation::Display => arg.size_hint() + style.width(),
            _ => return Err(wrong_type(template, field, arg)),
        };
        size = size.saturating_add(needed);
    }
    Ok(size)
}

#[cold]
fn wrong_type(template: &WithSpecs<'_>, field: &Field, arg: Arg<'_>) -> TemplateError {
    let noun = arg.value().map_or("something else", Value::noun);
    TemplateError::wrong_type(template.source, span_of(field), field.style.notation(), noun)
}

/// [`append`] for a spec that may have `+`, `#` or `0`. A catalog links none of this.
#[inline(always)]
fn append_with_flags(out: &mut impl Sink, arg: Arg<'_>, style: Style) -> fmt::Result {
    match arg {
        Arg::Other(value) if has_flags(style) => {
            out.arg(Arg::Other(&Padded(&Flagged(value, style), style)))
        }
        _ => append(out, arg, style),
    }
}

/// Prints `arg` in `style`. The caller has checked that the notation, such as `x`, suits its type.
#[inline(always)]
pub(crate) fn append(out: &mut impl Sink, arg: Arg<'_>, style: Style) -> fmt::Result {
    let styled = match arg {
        _ if style == Style::PLAIN => return out.arg(arg),
        Arg::Str(text) => StyledValue::new(Value::Str(text), style),
        Arg::Integer(number) => {
            if ZeroPadded::suits(style) {
                if let Some(text) = ZeroPadded::pair(number, style) {
                    return out.text(text);
                } else if let Some(text) = ZeroPadded::new(number, style) {
                    return out.text(text.as_str());
                }
            }
            StyledValue::new(Value::Integer(number), style)
        }
        Arg::Printed(printed) => match printed.value() {
            Some(value) => StyledValue::new(value, style),
            None => return out.arg(arg),
        },
        Arg::Other(value) => return out.arg(Arg::Other(&Padded(value, style))),
    };
    out.arg(styled.arg())
}

/// Any other `Display`, printed once with the precision and then padded as a string.
struct Padded<'a>(&'a dyn fmt::Display, Style);

impl fmt::Display for Padded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(value, style) = *self;
        pad(f, style, &|out| write_other(out, value, style))
    }
}

fn write_other(out: &mut dyn Write, value: &dyn fmt::Display, style: Style) -> fmt::Result {
    match style.precision() {
        Some(precision) => write!(out, "{value:.precision$}"),
        None => write!(out, "{value}"),
    }
}
