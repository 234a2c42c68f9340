//! The rule that, in a template, only the first layer and the shells after it may wrap in quotes.

use slashfmt_core::escape::{EscapeError, Layer, Reason, Stack};

const PROBLEM: &str = "wraps in quotes, so in a template it must be first";

const IN_BACKTICKS: Reason = Reason {
    summary: PROBLEM,
    help: "`Backticks` alone does not quote; write `$(…)`, as in `fmt_shell!(\"x=$(cat -- {file})\")`",
};

const TOO_DEEP: Reason = Reason {
    summary: PROBLEM,
    help: "build the inner interpreter's text with a call of its own, and pass the result as one value",
};

/// Checks that `stack` may escape a template's argument, and returns the layer that wraps in
/// quotes, if there is one.
///
/// Only the first layer may wrap. The template's own text is not escaped, so by the time that an
/// inner interpreter saw its quotes, the outer one would have taken the text around them apart.
/// The exception is a POSIX shell that another shell starts: the reader follows a command into such
/// a script, and judges the number of layers.
pub fn wrapper(stack: &Stack) -> Result<Option<Layer>, EscapeError> {
    let Some((&first, inner)) = stack.layers().split_first() else { return Ok(None) };
    let is_posix =
        |layer: Layer| matches!(layer, Layer::PosixShell | Layer::PosixShellDoubleQuoted);
    let starts_shells = is_posix(first) || matches!(first, Layer::Fish | Layer::PowerShell);
    match inner.iter().find(|&&layer| layer.wraps() && !(starts_shells && is_posix(layer))) {
        Some(&layer) if first == Layer::Backticks => {
            Err(EscapeError::misplaced(layer, &IN_BACKTICKS))
        }
        Some(&layer) => Err(EscapeError::misplaced(layer, &TOO_DEEP)),
        None => Ok(first.wraps().then_some(first)),
    }
}
