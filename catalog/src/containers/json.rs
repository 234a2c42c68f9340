//! Reads JSON.

use jsonc_parser::ast::{self, ObjectPropName};
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, ParseStringErrorKind, parse_to_ast};

use super::value::{
    ARRAY, BOOLEAN, FileEntry, FileText, FileValue, NULL, NUMBER, lookalike, too_deep,
};
use crate::model::{Code, Finding};
use crate::scan::Stops;
use crate::words::{ESCAPE_HELP, lower_first};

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

pub fn entries<'a>(text: &'a str, faults: &mut Vec<Finding>) -> Option<Vec<FileEntry<'a>>> {
    let parsed = parse_to_ast(text, &CollectOptions::default(), &STRICT);
    let parsed = parsed.map_err(|error| syntax_fault(&error, text));
    let checked = parsed.and_then(|parsed| check_characters(text).map(|()| parsed.value));
    match checked.map_err(|fault| faults.push(fault)).ok()? {
        None => Some(Vec::new()),
        Some(ast::Value::Object(object)) => Some(members(object)),
        Some(other) => {
            let title = format!("the file holds {}, not an object", describe(&other));
            faults.push(Finding::new(Code::Shape, title, other.start()..other.end(), FORM));
            None
        }
    }
}

/// Refuses control characters inside strings, and unusual white space outside them. Neither is
/// JSON, but the parser accepts both.
fn check_characters(text: &str) -> Result<(), Finding> {
    const IN_STRING: Stops = Stops::new([b'"', b'"', b'\\'], b' ');
    let (bytes, mut at, mut in_string, mut escaped) = (text.as_bytes(), 0, false, false);
    while at < bytes.len() {
        let byte = bytes[at];
        let (summary, help) = match (in_string, byte) {
            (true, b'\n' | b'\r') => (
                "a string runs past the end of its line",
                r"close the quote, or write `\n` for a line break".into(),
            ),
            (true, b'\t') => ("a string holds a tab", r"write `\t` for it".into()),
            (true, ..b' ') => (
                "a string holds a control character",
                format!(r"remove it, or write `\u{byte:04x}`"),
            ),
            (false, b'\x0B' | b'\x0C' | 0x80..) => {
                ("a special space stands outside the quotes", "type a plain one".into())
            }
            _ => {
                in_string ^= byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                at += 1;
                if in_string && !escaped {
                    at = IN_STRING.next(bytes, at).unwrap_or(bytes.len());
                }
                continue;
            }
        };
        let len = text[at..].chars().next().map_or(1, char::len_utf8);
        return Err(Finding::new(Code::Syntax, format!("bad JSON: {summary}"), at..at + len, help));
    }
    Ok(())
}

/// The parser's own limit on nesting bounds this recursion.
fn members(object: ast::Object<'_>) -> Vec<FileEntry<'_>> {
    let mut entries = Vec::with_capacity(object.properties.len());
    for property in object.properties {
        let (key, range) = match property.name {
            ObjectPropName::String(name) => (name.value, name.range),
            ObjectPropName::Word(name) => (name.value.into(), name.range),
        };
        let value = match property.value {
            ast::Value::StringLit(string) => {
                let span = string.range.start..string.range.end;
                FileValue::Text(FileText { content: string.value, span })
            }
            ast::Value::Object(object) => FileValue::Table(members(object)),
            other => FileValue::Other(describe(&other), other.start()..other.end()),
        };
        entries.push(FileEntry { key, key_span: range.start..range.end, value });
    }
    entries
}

fn describe(value: &ast::Value<'_>) -> &'static str {
    match value {
        ast::Value::StringLit(_) => "a string",
        ast::Value::NumberLit(_) => NUMBER,
        ast::Value::BooleanLit(_) => BOOLEAN,
        ast::Value::Object(_) => "an object",
        ast::Value::Array(_) => ARRAY,
        ast::Value::NullKeyword(_) => NULL,
    }
}

fn syntax_fault(error: &ParseError, text: &str) -> Finding {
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
    Finding::new(
        Code::Syntax,
        format!("bad JSON: {}", lower_first(&error.kind().to_string())),
        span,
        help,
    )
}
