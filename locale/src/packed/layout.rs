//! The format of a packed message. `write` encodes it, and `read` decodes it.
//!
//! A message in all locales is one string, its *table*. So it costs the compiler one literal, and
//! the linker drops it if the program never uses it. The string holds the texts as they are, and
//! all else as ASCII, seven bits to a byte and the lowest first.
//!
//! ```text
//! table       = directory (supplier body)…
//! directory   = DENSE start…                   a start for each locale
//!             | RUNS count (locale start)…     a start for each run of locales that share a body
//! body        = text                           if the message has no arguments
//!             | room steps                     `room` is the length of its longest text
//! steps       = (text step)…
//! step        = END
//!             | JUMP distance                  leaves an arm
//!             | PRINT placeholder
//!             | SELECT placeholder rule arm… DEFAULT steps
//!             | COUNT index rule skip…         a short cut into the selector that follows it
//!             | FORMULA index text arm… DEFAULT steps   its result counts as that category
//!             | ARGUMENT + index               short for `PRINT` without a format
//! arm         = test length steps              with a length of 0, it means the default arm
//! test        = category | EXACT text | TEXT text
//! placeholder = index flags [style] [format offset text]
//! format      = min_whole min_fraction max_fraction min_significant max_significant is_grouped
//! text        = length bytes
//! ```
//!
//! The directory's fields, `supplier`, `skip` and `style` have the fixed sizes below. Every other
//! number is one byte, or else [`LONG`] and then [`WIDE`] bytes.
//!
//! A `max_fraction` is stored as one more than it is. For it and the significant digits, 0 is no bound.
//!
//! The first arm whose test passes is taken. Most selectors test only categories, and get an integer.
//! For those, `COUNT` holds the distance from its own end to the steps for each category.
//!
//! The reader is safe code that only moves forward, so no table can cause worse than a panic.

use slashfmt_core::syntax::Style;

use crate::{Category, NumberFormat, NumberSymbols};

/// The bits of a number that each byte holds.
pub(super) const BITS: usize = 7;
/// Announces a number that does not fit in a byte.
pub(super) const LONG: u8 = 127;

/// The bytes of a start in a dense directory, and of a skip.
pub(super) const NARROW: usize = 2;
/// The bytes of a locale's index, and of the count of runs.
pub(super) const LOCALE: usize = 3;
/// The bytes of a start in a directory of runs, and of a long number.
pub(super) const WIDE: usize = 5;
/// The bytes of a style.
pub(super) const STYLE: usize = 10;

// The kinds of directory.
pub(super) const DENSE: u8 = 0;
pub(super) const RUNS: u8 = 1;

// The steps.
pub(super) const END: usize = 0;
pub(super) const JUMP: usize = 1;
pub(super) const PRINT: usize = 2;
pub(super) const SELECT: usize = 3;
pub(super) const COUNT: usize = 4;
pub(super) const FORMULA: usize = 5;
pub(super) const ARGUMENT: usize = 6;

// The tests of arms. The numbers below these are the categories.
pub(super) const EXACT: usize = Category::ALL.len();
pub(super) const TEXT: usize = EXACT + 1;
pub(super) const DEFAULT: usize = EXACT + 2;

// A placeholder's flags. The bits above them are its place in HTML.
pub(super) const HAS_STYLE: usize = 1;
pub(super) const IS_LOCALIZED: usize = 2;
pub(super) const FLAG_BITS: usize = 2;

/// An argument that is printed, or that chooses an arm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedPlaceholder<'a> {
    /// Its index among the message's parameters.
    pub argument: usize,
    /// `None` if it prints as `{}` does.
    pub format: Option<PackedFormat<'a>>,
    /// In an HTML message, the stored `HtmlSlot` of its place.
    pub html_place: u8,
}

/// How an argument is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedFormat<'a> {
    /// Fill, alignment, width and precision.
    pub style: Style,
    /// Set if a number is written as a locale does.
    pub localized: Option<Localized<'a>>,
}

/// The arguments of [`NumberSymbols::write`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Localized<'a> {
    /// The locale's digits and signs.
    pub symbols: NumberSymbols<'a>,
    /// Which digits are shown.
    pub format: NumberFormat,
    /// What is taken from the number first, as with ICU's `offset`.
    pub offset: u16,
}

/// When an arm is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArmTest<'a> {
    /// For the number with this value.
    Exact(&'a str),
    /// For a number of this category, or for the text that is its name.
    Category(Category),
    /// For this text.
    Text(&'a str),
}
