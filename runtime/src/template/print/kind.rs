//! The two ways to print each kind of value.

use core::fmt;
use core::mem::MaybeUninit;

use slashfmt_core::syntax::Style;

use super::room::Room;

/// A type that prints as `format!` does, in the notations that `Value::takes` allows it.
pub(super) trait PrintKind: Copy {
    /// An upper bound on the text's length in bytes, without its padding.
    #[cfg(feature = "alloc")]
    fn longest(self, style: Style) -> usize;

    /// Prints the common cases. It gives `None` for the others, or if `room` is too small.
    fn print_quickly(self, style: Style, room: &mut Room<'_>) -> Option<()>;

    /// Prints every case.
    fn print_slowly(self, style: Style, out: &mut dyn fmt::Write) -> fmt::Result;

    /// Spare capacity that is enough for either way of printing.
    #[cfg(feature = "alloc")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn capacity(self, style: Style) -> usize {
        let width = style.width();
        let padding =
            if width == 0 || style.fill().is_ascii() { width } else { width.saturating_mul(4) };
        self.longest(style).saturating_add(padding).saturating_add(super::room::SLACK)
    }

    /// Prints in the quickest way that works.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn print(self, style: Style, out: &mut dyn fmt::Write) -> fmt::Result {
        let mut bytes = [MaybeUninit::uninit(); 128];
        let mut room = Room::new(&mut bytes);
        match self.print_quickly(style, &mut room) {
            Some(()) => out.write_str(room.as_str()),
            None => self.print_slowly(style, out),
        }
    }
}
