//! What a template is made of.

use core::ops::Range;

use super::fault::Fault;
use super::style::Style;

/// One piece of a strictly read template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Text that is copied.
    Text(TextPiece<'a>),
    /// An argument is inserted.
    Placeholder(Placeholder<'a>),
    /// A fault. Scanning can go on after it.
    Fault(Fault),
}

/// A run of literal text. A backslash escape starts a new run.
///
/// It is kept as a range of `source`, because slicing takes constant evaluation dozens of steps,
/// and rustc warns about a constant that takes too many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextPiece<'a> {
    /// The template, or the character that an escape stands for.
    pub source: &'a str,
    pub range: Range<usize>,
    /// Where it starts in the template.
    pub start: usize,
}

impl<'a> TextPiece<'a> {
    /// The text.
    pub fn as_str(&self) -> &'a str {
        &self.source[self.range.clone()]
    }

    /// Where it starts in the template, past the backslash of an escape.
    pub const fn start(&self) -> usize {
        self.start
    }
}

/// A placeholder, such as `{size:>8.1}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placeholder<'a> {
    /// The argument that it prints.
    pub argument: Reference<'a>,
    /// What follows the colon.
    pub spec: Spec<'a>,
    /// Where it stands, with its braces.
    pub span: Range<usize>,
}

impl Placeholder<'_> {
    /// The index of the argument, counted from 0. Panics for a name, which only the dialects
    /// `Macro` and `Catalog` leave unresolved.
    pub const fn position(&self) -> u16 {
        match self.argument {
            Reference::Position(position) => position,
            Reference::Name(_) => panic!("the macro resolves names itself"),
        }
    }
}

/// How a placeholder, a width or a precision says which argument it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference<'a> {
    /// By number or by order; counted from 0 here.
    Position(u16),
    /// By name. In a macro, fields may follow it, as in `team.name`.
    Name(&'a str),
}

/// A format spec.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec<'a> {
    /// The parts of the spec that are known without the arguments.
    pub style: Style,
    /// The argument that holds the width, as in `{:w$}`.
    pub width: Option<Reference<'a>>,
    /// The argument that holds the precision, as in `{:.*}`.
    pub precision: Option<Reference<'a>>,
    /// The spec as it was written, cut into its flags, width, precision and type.
    pub written: [&'a str; 4],
    /// What `:raw`, `:path` or `:json` says of the argument.
    pub reading: ArgumentMode,
    /// Whether it starts with `:trusted`.
    pub is_trusted: bool,
    /// Whether it ends in `...`.
    pub is_list: bool,
    /// Whether a `?` follows the name.
    pub is_optional: bool,
}

/// How an escaping macro takes an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ArgumentMode {
    /// It is printed, and escaped.
    Value,
    /// `:path`: it is an `OsStr`, and escaped.
    Path,
    /// `:raw`: it is printed, and inserted as it is.
    Raw,
    /// `:json`: it is serialised.
    Json,
}

impl Spec<'_> {
    /// The spec of a placeholder that has none.
    pub const NONE: Self = Self {
        style: Style::PLAIN,
        width: None,
        precision: None,
        written: [""; 4],
        reading: ArgumentMode::Value,
        is_trusted: false,
        is_list: false,
        is_optional: false,
    };

    /// Whether its type is `n`, as in a catalog's `{size:n}`, which prints a number as the locale
    /// does.
    pub const fn is_localized(&self) -> bool {
        matches!(self.written[3].as_bytes(), b"n")
    }

    /// Whether nothing was written.
    pub const fn is_empty(&self) -> bool {
        let [flags, width, precision, notation] = self.written;
        flags.is_empty() && width.is_empty() && precision.is_empty() && notation.is_empty()
    }
}
