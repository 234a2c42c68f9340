//! Reads TOML.

use std::ops::Range;

use toml::de::{DeTable, DeValue, Error};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::limits::MAX_DEPTH;
use super::tree::duplicate;
use super::value::{Entry, Text, Value, lookalike, too_deep};
use crate::model::{Code, Finding};
use crate::words::{ESCAPE_HELP, lower_first};

const FORM: &str = r#"a TOML catalog has lines such as `key = "text"` and `[table]`"#;

pub fn entries<'a>(text: &'a str, faults: &mut Vec<Finding>) -> Option<Vec<Entry<'a>>> {
    if let Some(span) = too_deep_to_parse(text) {
        faults.push(too_deep(span));
        return None;
    }
    let table = match DeTable::parse(text) {
        Ok(table) => table,
        // What follows a syntax error is mostly its echo, but duplicates are each a fault.
        Err(error) if is_duplicate(&error) => {
            let (table, errors) = DeTable::parse_recoverable(text);
            for error in &errors {
                faults.push(fault(error, text));
                if !is_duplicate(error) {
                    return None;
                }
            }
            table
        }
        Err(error) => {
            faults.push(fault(&error, text));
            return None;
        }
    };
    Some(members(table.into_inner()))
}

/// The parser allows 80 brackets with 80 dots in each, and overflows the stack when it drops that.
/// This bounds both; the tree then counts exactly.
fn too_deep_to_parse(text: &str) -> Option<Range<usize>> {
    let (mut brackets, mut dots) = (0, 0);
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => brackets += 1,
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket if brackets > 0 => {
                brackets -= 1
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => continue,
        }
        if brackets.max(dots) > MAX_DEPTH {
            return Some(token.span().start()..token.span().end());
        }
    }
    None
}

fn members(table: DeTable<'_>) -> Vec<Entry<'_>> {
    let mut entries = Vec::with_capacity(table.len());
    for (key, value) in table {
        let span = value.span();
        let value = match value.into_inner() {
            DeValue::String(content) => Value::Text(Text { content, span }),
            DeValue::Table(table) => Value::Table(members(table)),
            DeValue::Integer(_) | DeValue::Float(_) => Value::Other("a number", span),
            DeValue::Boolean(_) => Value::Other("a boolean", span),
            DeValue::Datetime(_) => Value::Other("a date or time", span),
            DeValue::Array(_) => Value::Other("an array", span),
        };
        entries.push(Entry { key_span: key.span(), key: key.into_inner(), value });
    }
    // The parser sorts by name; a clash should be blamed on the key that comes later in the file.
    entries.sort_by_key(|entry| entry.key_span.start);
    entries
}

fn is_duplicate(error: &Error) -> bool {
    error.message() == "duplicate key"
}

fn fault(error: &Error, text: &str) -> Finding {
    let span = error.span().unwrap_or(0..0);
    let message = error.message();
    if is_duplicate(error) {
        let key = text.get(span.clone()).unwrap_or_default();
        return duplicate(&key.trim_matches(['"', '\'']).into(), span);
    }
    let (message, help) = if message.contains("escape") {
        ("invalid escape", ESCAPE_HELP)
    } else {
        (message, help(message, text, span.start).unwrap_or(FORM))
    };
    Finding::new(Code::Syntax, format!("bad TOML: {}", lower_first(message)), span, help)
}

fn help(message: &str, text: &str, at: usize) -> Option<&'static str> {
    let (before, after) = text.split_at_checked(at)?;
    let rest_of_line = after.lines().next().unwrap_or_default();
    let ends_early = |quote: char| {
        message.starts_with("unexpected key or value")
            && before.trim_end_matches(' ').ends_with(quote)
            && rest_of_line.contains(quote)
    };
    lookalike(text, at).or(if ends_early('"') {
        Some(r#"write `\"` for a quote inside the text"#)
    } else if ends_early('\'') {
        Some("a text with an apostrophe needs double quotes around it")
    } else if message.starts_with("invalid unquoted key") {
        Some("put the key in double quotes")
    } else {
        None
    })
}
