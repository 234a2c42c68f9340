//! Reads JSON.

use jsonc_parser::ast::{self, ObjectPropName};
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, ParseStringErrorKind, parse_to_ast};

use super::value::{Entry, Text, Value, lookalike, too_deep};
use crate::report::Fault;
use crate::report::words::{ESCAPE_HELP, lower_first};

/// Plain JSON, which every other tool that touches the file can read too.
const STRICT: ParseOptions = ParseOptions {
    allow_comments: false,
    allow_loose_object_property_names: false,
    allow_trailing_commas: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

const FORM: &str = r#"a JSON catalog has the form `{ "key": "text", "next": "text" }`"#;

pub fn entries<'a>(text: &'a str, faults: &mut Vec<Fault>) -> Option<Vec<Entry<'a>>> {
    let parsed = parse_to_ast(text, &CollectOptions::default(), &STRICT);
    match parsed.map_err(|error| faults.push(syntax_fault(&error, text))).ok()?.value {
        None => Some(Vec::new()),
        Some(ast::Value::Object(object)) => Some(members(object, text, faults)),
        Some(other) => {
            let title = format!("the file holds {}, not an object", describe(&other));
            faults.push(Fault::new(title, other.start()..other.end(), FORM));
            None
        }
    }
}

/// The parser's own limit on nesting bounds this recursion.
fn members<'a>(object: ast::Object<'a>, text: &str, faults: &mut Vec<Fault>) -> Vec<Entry<'a>> {
    let mut entries = Vec::with_capacity(object.properties.len());
    for property in object.properties {
        let (key, range) = match property.name {
            ObjectPropName::String(name) => (name.value, name.range),
            ObjectPropName::Word(name) => (name.value.into(), name.range),
        };
        let value = match property.value {
            ast::Value::StringLit(string) => {
                let span = string.range.start..string.range.end;
                // The parser lets this pass, though it is no JSON.
                if text[span.clone()].contains('\n') {
                    let help = r"close the quote, or write `\n` for a line break";
                    faults.push(Fault::new(
                        "bad JSON: a string runs past the end of its line",
                        span.clone(),
                        help,
                    ));
                }
                Value::Text(Text { content: string.value, span })
            }
            ast::Value::Object(object) => Value::Table(members(object, text, faults)),
            other => Value::Other(describe(&other), other.start()..other.end()),
        };
        entries.push(Entry { key, key_span: range.start..range.end, value });
    }
    entries
}

fn describe(value: &ast::Value<'_>) -> &'static str {
    match value {
        ast::Value::StringLit(_) => "a string",
        ast::Value::NumberLit(_) => "a number",
        ast::Value::BooleanLit(_) => "a boolean",
        ast::Value::Object(_) => "an object",
        ast::Value::Array(_) => "an array",
        ast::Value::NullKeyword(_) => "null",
    }
}

fn syntax_fault(error: &ParseError, text: &str) -> Fault {
    let span = error.range().start..error.range().end;
    let help = match error.kind() {
        ParseErrorKind::NestingDepthExceeded => return too_deep(span),
        ParseErrorKind::CommentsNotAllowed => "remove the comment, or use a TOML file",
        ParseErrorKind::TrailingCommasNotAllowed => "remove this comma",
        ParseErrorKind::ExpectedComma => {
            r#"add a comma, or write `\"` for a quote inside the text"#
        }
        ParseErrorKind::String(ParseStringErrorKind::InvalidEscape) => ESCAPE_HELP,
        _ => lookalike(text, span.start).unwrap_or(FORM),
    };
    Fault::new(format!("bad JSON: {}", lower_first(&error.kind().to_string())), span, help)
}
