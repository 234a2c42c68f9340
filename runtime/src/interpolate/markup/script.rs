//! Values in a script.

use alloc::string::String;
use core::fmt::Write;

use slashfmt_core::escape::{Layer, Stack};

use crate::template::{Arg, Sink, Value};

/// Writes a primitive number or `bool` as JavaScript spells it, and says whether `arg` was one.
/// The spaces keep it apart from the template's text: `1-{x}` must not become `1--2`.
pub(super) fn primitive(out: &mut String, arg: Arg<'_>) -> bool {
    let float = match arg.value() {
        None | Some(Value::Str(_) | Value::Char(_)) => return false,
        Some(Value::F32(number)) => number.into(),
        Some(Value::F64(number)) => number,
        Some(_) => 0.0,
    };
    out.push(' ');
    if float.is_infinite() {
        out.push_str(if float < 0.0 { "-Infinity" } else { "Infinity" });
    } else {
        (&mut *out).arg(arg).expect("a primitive prints");
    }
    out.push(' ');
    true
}

pub(super) fn string(out: &mut String, text: &str) {
    through(Layer::JavaScriptString, out, text);
}

/// Escapes `text` for `JavaScriptString` or `UrlComponent`. Neither can fail here, since
/// `in_query` lets `.` and `..` through; in a path, `UrlPath` checks for those.
pub(super) fn through(layer: Layer, out: &mut dyn Write, text: &str) {
    let stack = Stack::new(&[layer]).expect("one layer is a stack").in_query();
    stack.stream(out, &mut |out| out.write_str(text)).expect("the layer carries any text");
}
