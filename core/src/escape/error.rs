//! What can go wrong in escaping, and the words for it.

use core::error::Error;
use core::fmt;

use super::layer::MAX_DEPTH;
use super::{Layer, layer_name};
use crate::diagnostic::{BoundedText, help_for};

/// What kind of failure an [`EscapeError`] is.
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// let error = slashfmt::escape_n(9, "text").unwrap_err();
/// assert_eq!(error.kind(), slashfmt::EscapeErrorKind::TooManyLevels);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EscapeErrorKind {
    /// More than 8 levels or layers.
    TooManyLevels,
    /// `unescape_n` met text that `escape_n` could not have produced.
    NotEscaped,
    /// The output can't be allocated.
    OutOfMemory,
    /// A layer's interpreter has no way to receive one of the bytes, or the value would not be
    /// data in the place where a template puts it.
    Refused,
    /// A layer's interpreter gives empty text a meaning of its own.
    Empty,
    /// A layer stands where it would not protect the text.
    MisplacedLayer,
    /// A template has a placeholder where the argument's quotes might not be read as quotes.
    QuotedPlaceholder,
    /// The destination of `write_escaped!`, or an argument's `Display`, returned an error.
    Write,
}

/// Why a text can't be escaped or unescaped.
///
/// `{}` prints one line, and `{:#}` adds the fix.
///
/// ```
/// # use slashfmt_runtime::{Escaper, Layer};
/// let error = Escaper::new(&[Layer::PosixShell]).unwrap().escape("a\0b").unwrap_err();
/// assert_eq!(error.to_string(), "layer `PosixShell` refuses byte 0x00 (NUL) at offset 1");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct EscapeError {
    detail: EscapeDetail,
    /// In a template, the argument that was being escaped.
    argument: Option<Label>,
}

/// What an error calls an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// Its position, counted from 0.
    Number(u16),
    /// Its name.
    Name(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EscapeDetail {
    TooManyLevels(u64),
    TooManyLayers(usize),
    NotEscaped { levels: u32, offset: usize },
    OutOfMemory,
    Refused { layer: Layer, unit: Unit, offset: usize },
    Empty(Layer),
    Dots(Layer),
    NotLast { layers: [Layer; MAX_DEPTH], depth: u8, layer: Layer },
    Misplaced { layer: Layer, reason: &'static Reason },
    Quoted { layer: Layer, reason: &'static Reason },
    Guarded { reason: &'static Reason, offset: usize },
    Value { reason: &'static Reason, offset: usize },
    Write,
}

/// What a layer refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// ASCII, or a byte that is not part of a UTF-8 character.
    Byte(u8),
    Char(char),
}

/// The words of an error that another module finds.
#[derive(Debug, PartialEq, Eq)]
pub struct Reason {
    /// The cause, as part of a sentence.
    pub summary: &'static str,
    /// The fix, in one line.
    pub help: &'static str,
}

pub const WRITE_FAILED: EscapeError = EscapeError::new(EscapeDetail::Write);

pub const OUT_OF_MEMORY: EscapeError = EscapeError::new(EscapeDetail::OutOfMemory);

impl EscapeError {
    #[doc(hidden)]
    pub const fn new(detail: EscapeDetail) -> Self {
        Self { detail, argument: None }
    }

    /// `reason` goes on from "layer `X`".
    #[doc(hidden)]
    pub const fn misplaced(layer: Layer, reason: &'static Reason) -> Self {
        Self::new(EscapeDetail::Misplaced { layer, reason })
    }

    /// `reason` goes on from "layer `X` can't protect a placeholder that stands".
    #[doc(hidden)]
    pub const fn quoted(layer: Layer, reason: &'static Reason) -> Self {
        Self::new(EscapeDetail::Quoted { layer, reason })
    }

    /// `reason` goes on from "the value is refused, because it stands".
    #[doc(hidden)]
    pub const fn guarded(reason: &'static Reason, offset: usize) -> Self {
        Self::new(EscapeDetail::Guarded { reason, offset })
    }

    /// A refusal whose `reason` is a whole sentence.
    #[doc(hidden)]
    pub const fn refused_value(reason: &'static Reason, offset: usize) -> Self {
        Self::new(EscapeDetail::Value { reason, offset })
    }

    /// What kind of failure it is.
    ///
    /// ```
    /// # use slashfmt_runtime as slashfmt;
    /// let error = slashfmt::unescape_n(1, "(bare)").unwrap_err();
    /// assert_eq!(error.kind(), slashfmt::EscapeErrorKind::NotEscaped);
    /// ```
    #[must_use]
    pub const fn kind(&self) -> EscapeErrorKind {
        match self.detail {
            EscapeDetail::TooManyLevels(_) | EscapeDetail::TooManyLayers(_) => {
                EscapeErrorKind::TooManyLevels
            }
            EscapeDetail::NotEscaped { .. } => EscapeErrorKind::NotEscaped,
            EscapeDetail::OutOfMemory => EscapeErrorKind::OutOfMemory,
            EscapeDetail::Refused { .. }
            | EscapeDetail::Dots(_)
            | EscapeDetail::Guarded { .. }
            | EscapeDetail::Value { .. } => EscapeErrorKind::Refused,
            EscapeDetail::Write => EscapeErrorKind::Write,
            EscapeDetail::Empty(_) => EscapeErrorKind::Empty,
            EscapeDetail::NotLast { .. } | EscapeDetail::Misplaced { .. } => {
                EscapeErrorKind::MisplacedLayer
            }
            EscapeDetail::Quoted { .. } => EscapeErrorKind::QuotedPlaceholder,
        }
    }

    /// For `NotEscaped` and `Refused`, the byte offset of the fault in the input. In a template,
    /// the input is the argument.
    ///
    /// ```
    /// # use slashfmt_runtime as slashfmt;
    /// assert_eq!(slashfmt::unescape_n(1, r"\(a)").unwrap_err().offset(), Some(3));
    /// ```
    #[must_use]
    pub const fn offset(&self) -> Option<usize> {
        match self.detail {
            EscapeDetail::NotEscaped { offset, .. }
            | EscapeDetail::Refused { offset, .. }
            | EscapeDetail::Guarded { offset, .. }
            | EscapeDetail::Value { offset, .. } => Some(offset),
            EscapeDetail::Dots(_) => Some(0),
            _ => None,
        }
    }

    /// The reason, if the cause is the place in a template, and not the value alone.
    #[doc(hidden)]
    pub const fn place_reason(&self) -> Option<&'static Reason> {
        match self.detail {
            EscapeDetail::Quoted { reason, .. } | EscapeDetail::Guarded { reason, .. } => {
                Some(reason)
            }
            _ => None,
        }
    }

    #[doc(hidden)]
    pub const fn summary(&self) -> BoundedText {
        let mut out = BoundedText::new("");
        match self.detail {
            EscapeDetail::TooManyLevels(levels) => {
                out.number(levels as u128).text(" levels of escaping are too many")
            }
            EscapeDetail::TooManyLayers(count) => {
                out.number(count as u128).text(" layers are too many")
            }
            EscapeDetail::NotEscaped { levels, offset } => {
                out.text("the text at offset ").number(offset as u128);
                out.text(" is not escaped to level ").number(levels as u128)
            }
            EscapeDetail::OutOfMemory => {
                out.text("there is not enough memory for the escaped text")
            }
            EscapeDetail::Refused { layer, unit, offset } => {
                describe(name(&mut out, layer).text(" refuses "), unit);
                out.text(" at offset ").number(offset as u128)
            }
            EscapeDetail::Empty(layer) => name(&mut out, layer).text(" refuses empty text"),
            EscapeDetail::Dots(layer) => name(&mut out, layer).text(" refuses `.` and `..`"),
            EscapeDetail::NotLast { layer, .. } => {
                name(&mut out, layer).text(" hands nothing on, so it must be last")
            }
            EscapeDetail::Misplaced { layer, reason } => {
                name(&mut out, layer).text(" ").text(reason.summary)
            }
            EscapeDetail::Quoted { layer, reason } => {
                name(&mut out, layer).text(" can't protect a placeholder that stands ");
                out.text(reason.summary)
            }
            EscapeDetail::Guarded { reason, .. } => {
                out.text("the value is refused, because it stands ").text(reason.summary)
            }
            EscapeDetail::Value { reason, .. } => out.text(reason.summary),
            EscapeDetail::Write => out.text("the escaped text could not be written"),
        };
        match self.argument {
            Some(Label::Number(number)) => out.text(", in argument ").number(number as u128 + 1),
            Some(Label::Name(name)) => out.text(", in argument `").text(name).text("`"),
            None => &mut out,
        };
        out
    }

    #[doc(hidden)]
    pub const fn help(&self) -> BoundedText {
        BoundedText::new(match self.detail {
            EscapeDetail::TooManyLevels(_) => {
                "levels run from 0 to 8; each one doubles the backslashes"
            }
            EscapeDetail::TooManyLayers(_) => "a stack has at most 8, counting an argument's own",
            EscapeDetail::NotEscaped { .. } => {
                "at level n, each of `!` to `*` and `[` to `]` comes after exactly 2ⁿ − 1 backslashes"
            }
            EscapeDetail::OutOfMemory => {
                "stream it with `Escaper::write_to`, which needs constant memory"
            }
            EscapeDetail::Refused { unit: Unit::Byte(0x80..), .. } => {
                "this interpreter reads characters; convert the text to UTF-8, or reject it"
            }
            EscapeDetail::Dots(_) => {
                "in a path they name a folder, even when encoded; reject the value, or put it after a template's `?`"
            }
            EscapeDetail::Refused { unit: Unit::Byte(b'\n'), .. } => {
                "grep reads each line as a pattern of its own; split the text into lines"
            }
            EscapeDetail::Refused {
                layer: Layer::SqlIdentifier, unit: Unit::Byte(b'\\'), ..
            } => {
                "in MySQL it would escape the closing quote; reject the name, or use `MySqlIdentifier` for MySQL, MariaDB and SQLite"
            }
            EscapeDetail::Refused { .. } => {
                "this interpreter can't receive it; remove it, or reject the text"
            }
            EscapeDetail::Empty(Layer::SqlIdentifier | Layer::MySqlIdentifier) => {
                "an SQL name can't be empty; handle empty text first"
            }
            EscapeDetail::Empty(_) => {
                "sed takes an empty pattern for the previous one; handle empty text first"
            }
            EscapeDetail::NotLast { layers, depth, .. } => {
                return reordered(layers.split_at(depth as usize).0);
            }
            EscapeDetail::Misplaced { reason, .. }
            | EscapeDetail::Quoted { reason, .. }
            | EscapeDetail::Guarded { reason, .. }
            | EscapeDetail::Value { reason, .. } => reason.help,
            EscapeDetail::Write => {
                "check the destination, which may be full, and the arguments' `Display`"
            }
        })
    }
}

/// Says in which argument `error` came up.
#[must_use]
pub const fn in_argument(error: EscapeError, argument: Label) -> EscapeError {
    EscapeError { argument: Some(argument), ..error }
}

const fn name(out: &mut BoundedText, layer: Layer) -> &mut BoundedText {
    out.text("layer `").text(layer_name(layer)).text("`")
}

const fn describe(out: &mut BoundedText, unit: Unit) {
    match unit {
        Unit::Byte(byte) => hex(out.text("byte 0x"), byte as u32, 2).text(match byte {
            0 => " (NUL)",
            b'\n' => " (line feed)",
            b'\\' => " (backslash)",
            0x80.. => " (not UTF-8)",
            _ => "",
        }),
        Unit::Char(c) => hex(out.text("character U+"), c as u32, 4),
    };
}

/// Writes `number` with at least so many `digits`.
const fn hex(out: &mut BoundedText, number: u32, digits: u32) -> &mut BoundedText {
    if digits > 1 || number >= 16 {
        hex(out, number / 16, digits.saturating_sub(1));
    }
    out.text("0123456789ABCDEF".split_at(number as usize % 16).1.split_at(1).0)
}

/// The help for a stack with a last layer in front: most likely, it was written inside out.
const fn reordered(layers: &[Layer]) -> BoundedText {
    let (mut at, mut lasts, mut last) = (0, 0, Layer::Backslash);
    let mut has_name = false;
    while at < layers.len() {
        has_name |= matches!(layers[at], Layer::SqlIdentifier | Layer::MySqlIdentifier);
        if layers[at].rules().last {
            (lasts, last) = (lasts + 1, layers[at]);
        }
        at += 1;
    }
    if lasts > 1 {
        return BoundedText::new(if has_name {
            "keep only the layer that reads the text last"
        } else {
            "keep only the pattern or replacement layer that reads the text last"
        });
    }
    let mut out = BoundedText::new("list the layers in the order in which they read the text: `[");
    let inside_out = layers[0].rules().last;
    while at > 0 {
        at -= 1;
        let layer = layers[if inside_out { at } else { layers.len() - 1 - at }];
        if !layer.rules().last {
            out.text(layer_name(layer)).text(", ");
        }
    }
    out.text(layer_name(last)).text("]`");
    out
}

impl fmt::Display for EscapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary().fmt(f)?;
        if !f.alternate() {
            return Ok(());
        }
        let mut placeholder = BoundedText::new("{");
        match self.argument.unwrap_or(Label::Number(0)) {
            Label::Number(number) => placeholder.number(u128::from(number) + 1),
            Label::Name(name) => placeholder.text(name),
        };
        // The placeholder's form and spec are not known here, and a copy would drop them.
        let help = self.help();
        let (help, end) = (help.as_str().strip_suffix("`{1:trusted}`"))
            .map_or((help.as_str(), ""), |start| (start, "`:trusted` in its placeholder"));
        write!(f, "\nhelp: {}{end}", help_for(placeholder.text("}").as_str(), help))
    }
}

/// This is what `unwrap`, or a `?` in `main`, shows.
impl fmt::Debug for EscapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EscapeError")
            .field("kind", &self.kind())
            .field("message", &self.summary().as_str())
            .finish()
    }
}

impl Error for EscapeError {}
