//! gettext's `rust-format`: `{}`, `{0}` and `{name}`, with specs. A brace that starts none of those
//! is text.

use slashfmt_core::syntax::{Dialect, Piece, Scanner, Style, is_name};

use super::fault::{TextFault, TextFaults};
use crate::limits::MAX_ARGUMENTS;
use crate::model::{ArgumentName, MessagePart, MessageTree, PrintedArgument};
use crate::words::quoted;

pub fn read(text: &str, message: &mut MessageTree, faults: &mut TextFaults) {
    let (mut at, mut next) = (0, 0_u16);
    while let Some(brace) = next_brace(text, at) {
        message.push_text(&text[at..brace]);
        let (own, rest) = text[brace..].split_at(1);
        let end =
            next_brace(text, brace + 1).filter(|&end| own == "{" && text[end..].starts_with('}'));
        let Some((end, (name, style))) =
            end.and_then(|end| Some((end, placeholder(&text[brace + 1..end])?)))
        else {
            message.push_text(own);
            at = brace + 1 + usize::from(rest.starts_with(own));
            continue;
        };
        let name = name.unwrap_or_else(|| {
            next = next.saturating_add(1);
            ArgumentName::Number(next - 1)
        });
        at = end + 1;
        match style {
            Some(style) => {
                let plain = PrintedArgument::plain(name, message.span.within(brace..at));
                message.push(MessagePart::Argument(PrintedArgument { style, ..plain }));
            }
            None => faults.push(|| TextFault {
                span: brace..at,
                summary: format!(
                    "{} is a placeholder that a message can't have",
                    quoted(&text[brace..at])
                ),
                help: "keep only padding and a precision, and pass `format_args!(…)` for any \
                       other format"
                    .into(),
            }),
        }
    }
    message.push_text(&text[at..]);
}

/// A plain loop, since a procedural macro is built without optimisation.
fn next_brace(text: &str, mut at: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    while at < bytes.len() && !matches!(bytes[at], b'{' | b'}') {
        at += 1;
    }
    (at < bytes.len()).then_some(at)
}

/// If `inside` is what `format!` takes between braces: its argument, unless it is the next one, and
/// its style, if a message can have that.
fn placeholder(inside: &str) -> Option<(Option<ArgumentName>, Option<Style>)> {
    let (name, spec) = inside.split_once(':').unwrap_or((inside, ""));
    let name = match name {
        "" => None,
        _ if name.bytes().all(|byte| byte.is_ascii_digit()) => {
            Some(ArgumentName::Number(name.parse().ok().filter(|&it| it < MAX_ARGUMENTS)?))
        }
        _ if is_name(name) && !name.contains(['-', '.']) => Some(ArgumentName::Named(name.into())),
        _ => return None,
    };
    if spec.is_empty() {
        return Some((name, Some(Style::PLAIN)));
    }
    let template = format!("{{a:{spec}}}");
    let style = |dialect: Dialect| match Scanner::new(&template, dialect).next()? {
        Piece::Placeholder(found) => Some(found.spec.style),
        _ => None,
    };
    style(Dialect::Macro)?;
    Some((name, style(Dialect::Catalog)))
}
