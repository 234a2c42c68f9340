//! The loop that fills a template with escaped arguments.

use core::ops::ControlFlow;

use slashfmt_core::escape::{EscapeError, Label, Reason, in_argument};
use slashfmt_core::guards::Carry;
use slashfmt_core::syntax::Compiled;

use super::inserted::{Inserted, Visitor};
use super::insertion::Insertion;
use crate::template::Arg;

const NOT_UTF8: Reason = Reason {
    summary: "the path is not UTF-8, so text can't hold it",
    help: "pass it to `std::process::Command`, or escape its bytes with `Escaper::escape_bytes`",
};

/// The slot of the placeholder at which an error happened, and that error.
pub(super) type SlotError = (usize, EscapeError);

/// A destination that can escape values: a `String`, or a writer.
pub(super) trait EscapedOutput {
    /// Writes the template's own text, unescaped.
    fn text(&mut self, text: &str) -> Result<(), EscapeError>;

    /// Writes a value, escaped.
    #[track_caller]
    fn value(&mut self, insertion: &Insertion<'_>, arg: Arg<'_>) -> Result<(), EscapeError>;

    /// Prints a value once, passes the whole text to `check`, and then writes that same text,
    /// escaped. Printing it again could give a text that was never checked.
    #[track_caller]
    fn checked_value(
        &mut self,
        insertion: &Insertion<'_>,
        arg: Arg<'_>,
        check: &mut dyn FnMut(&str) -> Result<(), EscapeError>,
    ) -> Result<(), EscapeError>;
}

/// Fills `template` into `out`. `at(slot, argument)` gives what to do at that slot, and the value.
/// `label(slot)` is asked only for an error.
#[inline(always)]
#[track_caller]
pub(super) fn fill<'a>(
    out: &mut impl EscapedOutput,
    template: &Compiled<'_>,
    at: impl Fn(usize, usize) -> (Insertion<'a>, Inserted<'a>),
    label: impl Fn(usize) -> Label,
) -> Result<(), SlotError> {
    let (mut parts, mut slot, mut carry) = (template.parts(), 0, Carry::default());
    while let Some((text, argument)) = parts.next_part() {
        out.text(text).map_err(|error| (slot, error))?;
        let (insertion, inserted) = at(slot, argument);
        let result = match (inserted, insertion.guard) {
            (Inserted::One(arg), None) => out.value(&insertion, arg),
            _ => unusual(out, &insertion, inserted, text, &mut carry),
        };
        result.map_err(|error| (slot, in_argument(error, label(slot))))?;
        slot += 1;
    }
    out.text(parts.rest()).map_err(|error| (0, error))
}

/// Inserts anything but a single unguarded value: a guarded value, a list, or a path that is not
/// UTF-8. `before` is the template's text before the placeholder.
#[inline(never)]
#[track_caller]
fn unusual(
    out: &mut dyn EscapedOutput,
    insertion: &Insertion<'_>,
    inserted: Inserted<'_>,
    before: &str,
    carry: &mut Carry,
) -> Result<(), EscapeError> {
    match (inserted, insertion.guard) {
        (Inserted::One(arg), None) => out.value(insertion, arg),
        (Inserted::One(arg), Some(guard)) => {
            let stack = insertion.escaper.stack();
            out.checked_value(insertion, arg, &mut |value| guard.check(value, stack, before, carry))
        }
        (Inserted::NotUtf8(offset), _) => Err(EscapeError::refused_value(&NOT_UTF8, offset)),
        (Inserted::List(for_each), _) => {
            let (mut result, mut between) = (Ok(()), "");
            let visitor: Visitor<'_> = &mut |item| {
                result =
                    out.text(between).and_then(|()| unusual(out, insertion, item, before, carry));
                between = insertion.separator;
                if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let _ = for_each(visitor);
            result
        }
    }
}
