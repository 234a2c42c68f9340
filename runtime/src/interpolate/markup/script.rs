//! Values in a script, or in an attribute that holds code.

use alloc::string::String;
use core::fmt::Write;

use slashfmt_core::escape::{Layer, Stack};
use slashfmt_core::html::HtmlContext::{self, Expression, JsonExpression, JsonScript, Script};
use slashfmt_core::html::words::MAX_EXACT;

use super::text;
use crate::template::{Arg, Sink, Value};

/// Writes a primitive number or `bool` as the language spells it, and says whether `arg` was one
/// that it can hold.
pub(super) fn primitive(out: &mut String, context: HtmlContext, arg: Arg<'_>) -> bool {
    let (magnitude, float) = match arg.value() {
        None | Some(Value::Str(_) | Value::Char(_)) => return false,
        Some(Value::Integer(number)) => (number.magnitude().into(), 0.0),
        Some(Value::I128(number)) => (number.unsigned_abs(), 0.0),
        Some(Value::U128(number)) => (number, 0.0),
        Some(Value::F32(number)) => (0, number.into()),
        Some(Value::F64(number)) => (0, number),
        Some(_) => (0, 0.0),
    };
    if magnitude > MAX_EXACT {
        return false;
    }
    // Spaces keep it apart from the template's text: `1-{x}` must not become `1--2`.
    let is_element = matches!(context, Script | JsonScript);
    if is_element || out.ends_with('-') {
        out.push(' ');
    }
    match context {
        JsonScript | JsonExpression if !float.is_finite() => out.push_str("null"),
        _ if float.is_infinite() => {
            out.push_str(if float < 0.0 { "-Infinity" } else { "Infinity" })
        }
        _ => (&mut *out).arg(arg).expect("a primitive prints"),
    }
    if is_element {
        out.push(' ');
    }
    true
}

pub(super) fn string(out: &mut String, context: HtmlContext, value: &str) {
    if let Script | JsonScript = context {
        return through(Layer::JavaScriptString, out, value);
    }
    let mut literal = String::new();
    through(Layer::JsonString, &mut literal, value);
    json(out, context, &literal);
}

/// Writes JSON so that it can't end the element or the attribute. What this replaces can only be
/// inside a string, where `\u` spells the same.
pub(super) fn json(out: &mut String, context: HtmlContext, json: &str) {
    let is_attribute = matches!(context, Expression | JsonExpression);
    // `<{x}` must not open a tag, nor `-{x}` become `--1`.
    if out.ends_with(['<', '-']) {
        out.push(' ');
    }
    let (mut code, mut last) = (String::with_capacity(json.len()), ' ');
    for c in json.chars() {
        let is_special = match c {
            '\u{2028}' | '\u{2029}' => true,
            '<' | '>' | '&' => !is_attribute,
            // Datastar rewrites `$name` and `@name(`, and AngularJS `{{`, even inside a string.
            '$' | '@' => context == Expression,
            _ => context == Expression && [last, c] == ['{'; 2],
        };
        match is_special {
            true => write!(code, "\\u{:04x}", u32::from(c)).expect("a string takes any text"),
            false => code.push(c),
        }
        last = c;
    }
    // In JavaScript, only the plain key would set the object's prototype.
    if matches!(context, Script | Expression) && code.contains("\"__proto__\":") {
        code = code
            .replace("{\"__proto__\":", "{[\"__proto__\"]:")
            .replace(",\"__proto__\":", ",[\"__proto__\"]:");
    }
    if is_attribute { text::escape(out, &code) } else { out.push_str(&code) }
}

/// Escapes `text` for a layer that can't fail here. `in_query` lets `.` and `..` through; in a path,
/// `OpenUrl` checks for those.
pub(super) fn through(layer: Layer, out: &mut dyn Write, text: &str) {
    let stack = Stack::new(&[layer]).expect("one layer is a stack").in_query();
    stack.stream(out, &mut |out| out.write_str(text)).expect("the layer carries any text");
}
