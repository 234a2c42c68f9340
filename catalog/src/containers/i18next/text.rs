//! i18next's texts: `{{name}}` is an argument, `$t(key)` a reference, and all else is text.

use std::ops::Range;

use crate::containers::linked::{Element, Expression, NumberOptions, Pattern, Placeable};
use crate::containers::value::FileText;
use crate::model::{Code, Finding, Span};
use crate::syntaxes::INTL_DIGITS;
use crate::words::quoted;

/// The pattern of `text`. `resolve` gives the whole key for one that a reference names.
pub fn pattern(text: &FileText<'_>, resolve: &dyn Fn(&str) -> String) -> Result<Pattern, Finding> {
    let (content, span) = (&*text.content, Span::from(text.span.clone()));
    let (mut elements, mut copied, mut at) = (Vec::new(), 0, 0);
    // Whether a closing sign may still come, which keeps the search for one linear.
    let mut may_close = [true; 2];
    while let Some(start) = content[at..].find(['{', '$']).map(|len| at + len) {
        at = start + 1;
        let signs = [("{{", "}}"), ("$t(", ")")];
        let Some(kind) = signs.iter().position(|(open, _)| content[start..].starts_with(open))
        else {
            continue;
        };
        let ((open, close), inside) = (signs[kind], start + signs[kind].0.len());
        let len = may_close[kind].then(|| content[inside..].find(close)).flatten();
        may_close[kind] = len.is_some();
        let Some(len) = len.filter(|&len| len > 0) else { continue };
        at = inside + len + close.len();
        let inner = &content[inside..inside + len];
        let expression = if open == "{{" { argument(inner) } else { reference(inner, resolve) };
        let expression = expression.map_err(|refusal| refuse(content, span, start..at, refusal))?;
        elements.extend((copied < start).then(|| Element::Text(content[copied..start].into())));
        elements.push(placeable(expression, span.within(start..at)).into());
        copied = at;
    }
    elements.extend((copied < content.len()).then(|| Element::Text(content[copied..].into())));
    Ok(Pattern { elements: elements.into(), span })
}

pub fn placeable(expression: Expression, span: Span) -> Placeable {
    Placeable { expression, span, variants: Box::default(), default: 0, is_isolated: false }
}

/// A code, a summary and its help.
type Unsupported = (Code, &'static str, &'static str);

fn refuse(
    content: &str,
    span: Span,
    part: Range<usize>,
    (code, summary, help): Unsupported,
) -> Finding {
    Finding::new(
        code,
        format!("{} {summary}", quoted(&content[part.clone()])),
        span.within(part),
        help,
    )
}

fn argument(inner: &str) -> Result<Expression, Unsupported> {
    let inner = inner.strip_prefix('-').unwrap_or(inner);
    let (name, format) =
        inner.split_once(',').map_or((inner, None), |(name, it)| (name, Some(it.trim())));
    let name = name.trim();
    if name.is_empty() || name.contains(['{', '}', '\n']) {
        return Err((Code::Syntax, "names no argument", "write a placeholder as `{{name}}`"));
    }
    let variable = Expression::Variable(name.into());
    match format {
        None => Ok(variable),
        Some("number") => Ok(Expression::Number(
            variable.into(),
            NumberOptions { format: INTL_DIGITS, is_ordinal: false },
        )),
        Some(_) => {
            let help = "write `{{name, number}}`, or format the value in Rust and write `{{name}}`; \
                        the option `keys` leaves out the texts that Rust does not show";
            Err((Code::Function, "has a format that is not supported", help))
        }
    }
}

fn reference(inner: &str, resolve: &dyn Fn(&str) -> String) -> Result<Expression, Unsupported> {
    if inner.contains([',', '{', '(']) {
        let help =
            "write `$t(key)`, whose text gets this message's arguments, or write that text here";
        return Err((
            Code::Reference,
            "has options or a placeholder, which are not supported",
            help,
        ));
    }
    Ok(Expression::Message(resolve(inner.trim()).into()))
}
