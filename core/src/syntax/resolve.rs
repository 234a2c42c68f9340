//! Finds which arguments a placeholder refers to: its value, and perhaps its width and precision.

use super::dialect::Dialect;
use super::fault::FaultDetail;
use super::names::{position_in_order, position_of};
use super::piece::{Reference, Spec};
use super::style::{Notation, Style};
use super::written::{Mention, WidthOrPrecision, WrittenPlaceholder};

/// The highest index that strict reading accepts.
pub(super) const MAX_INDEX: usize = u16::MAX as usize;

/// The most that the widths and precisions of an end user's template may add up to. Without a
/// limit, each nine bytes of template, `{a:65535}`, could ask for 64 KiB of output.
const MAX_TOTAL_COUNT: usize = 1_000_000;

/// `?` for constant evaluation.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(detail) => return Err(detail),
        }
    };
}

/// Knows the arguments, and how the template has referred to them so far. It needs the latter to
/// count `{}`s, and to refuse a mix of `{}` and numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Resolver<'a> {
    pub(super) dialect: Dialect,
    /// How many arguments a number or `{}` can reach.
    pub(super) given: usize,
    /// The names of the `Named` dialect.
    pub(super) names: &'a [&'a str],
    /// The positions of `names`, sorted by name. If it is empty, they are searched one by one.
    pub(super) name_order: &'a [usize],
    /// The sum of the widths and precisions so far, in the `Named` dialect.
    total_count: usize,
    taken_in_order: usize,
    has_numbers: bool,
}

impl<'a> Resolver<'a> {
    pub(super) const fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            given: usize::MAX,
            names: &[],
            name_order: &[],
            total_count: 0,
            taken_in_order: 0,
            has_numbers: false,
        }
    }

    pub(super) const fn placeholder(
        &mut self,
        written: &WrittenPlaceholder<'a>,
    ) -> Result<(Reference<'a>, Spec<'a>), FaultDetail> {
        let mut spec = Spec {
            style: written.style,
            written: written.parts,
            reading: written.reading,
            is_trusted: written.is_trusted,
            is_list: written.is_list,
            is_optional: written.is_optional,
            ..Spec::NONE
        };
        if matches!(self.dialect, Dialect::Named)
            && matches!(
                spec.style.notation(),
                Notation::DebugLowerHex | Notation::DebugUpperHex | Notation::Pointer
            )
        {
            return Err(FaultDetail::BadSpec);
        }
        let style = spec.style;
        if matches!(self.dialect, Dialect::Catalog)
            && (style.has_plus()
                || style.is_alternate()
                || (style.pads_with_zeros() && style.align().is_some())
                || !matches!(style.notation(), Notation::Display))
        {
            return Err(FaultDetail::BadSpec);
        }
        // `.*` takes its argument before the value does.
        match written.precision {
            WidthOrPrecision::Absent => {}
            WidthOrPrecision::Literal(count) => {
                spec.style = spec.style.with_precision(attempt!(bounded(count)))
            }
            WidthOrPrecision::Argument(mention) => {
                spec.precision = Some(attempt!(self.count(mention)))
            }
        }
        let argument = attempt!(self.argument(written.argument));
        match written.width {
            WidthOrPrecision::Absent => {}
            WidthOrPrecision::Literal(count) => {
                spec.style = spec.style.with_width(attempt!(bounded(count)))
            }
            WidthOrPrecision::Argument(mention) => spec.width = Some(attempt!(self.count(mention))),
        }
        if matches!(self.dialect, Dialect::Named) {
            attempt!(self.add_counts(spec.style));
        }
        Ok((argument, spec))
    }

    /// Only the placeholder that crosses the limit is a fault, so that a macro reports it once.
    const fn add_counts(&mut self, style: Style) -> Result<(), FaultDetail> {
        if self.total_count > MAX_TOTAL_COUNT {
            return Ok(());
        }
        let precision = if let Some(precision) = style.precision() { precision } else { 0 };
        self.total_count += style.width() + precision;
        if self.total_count > MAX_TOTAL_COUNT {
            Err(FaultDetail::TotalCountTooLarge)
        } else {
            Ok(())
        }
    }

    const fn position_of(&self, name: &str) -> Option<usize> {
        match self.name_order {
            [] => position_of(name, self.names),
            order => position_in_order(name, self.names, order),
        }
    }

    const fn count(&mut self, mention: Mention<'a>) -> Result<Reference<'a>, FaultDetail> {
        match self.dialect {
            Dialect::Macro => self.argument(mention),
            _ => Err(FaultDetail::CountFromArgument),
        }
    }

    pub(super) const fn argument(
        &mut self,
        mention: Mention<'a>,
    ) -> Result<Reference<'a>, FaultDetail> {
        let index = match mention {
            Mention::Next if matches!(self.dialect, Dialect::Catalog) => {
                return Err(FaultDetail::NotPlaceholder);
            }
            Mention::Name(name) if matches!(self.dialect, Dialect::Macro | Dialect::Catalog) => {
                return Ok(Reference::Name(name));
            }
            Mention::Name(name) => match self.position_of(name) {
                Some(position) => position + 1,
                None => return Err(FaultDetail::UnknownName),
            },
            Mention::Number(0) => return Err(FaultDetail::ZeroIndex),
            Mention::Number(_) if self.taken_in_order > 0 => return Err(FaultDetail::Mixed),
            Mention::Next if self.has_numbers => return Err(FaultDetail::Mixed),
            Mention::Number(number) => {
                self.has_numbers = true;
                number
            }
            Mention::Next => {
                self.taken_in_order += 1;
                self.taken_in_order
            }
        };
        if index > MAX_INDEX {
            Err(FaultDetail::IndexTooLarge)
        } else if index > self.given {
            Err(FaultDetail::MissingArgument { given: self.given })
        } else {
            Ok(Reference::Position((index - 1) as u16))
        }
    }
}

/// A width or precision has `format!`'s limit.
const fn bounded(count: usize) -> Result<u16, FaultDetail> {
    if count > u16::MAX as usize { Err(FaultDetail::CountTooLarge) } else { Ok(count as u16) }
}
