//! Reads TOML.

mod tables;

use std::ops::Range;

use toml_parser::lexer::{Token, TokenKind};
use toml_parser::parser::{Event, RecursionGuard, ValidateWhitespace, parse_document};
use toml_parser::{Expected, ParseError, Source};

use super::keys::duplicate;
use super::value::{FileEntry, lookalike, too_deep};
use crate::limits::MAX_DEPTH;
use crate::model::{Code, Finding, thin};
use crate::words::{ESCAPE_HELP, lower_first};
use tables::{Builder, DUPLICATE};

const FORM: &str = r#"a TOML catalog has lines such as `key = "text"` and `[table]`"#;

pub fn entries<'a>(text: &'a str, faults: &mut Vec<Finding>) -> Option<Vec<FileEntry<'a>>> {
    let source = Source::new(text);
    let mut tokens = source.lex().into_vec();
    tokens.shrink_to_fit();
    if let Some(span) = too_deep_to_parse(&tokens) {
        faults.push(too_deep(span));
        return None;
    }
    // Errors after a syntax error mostly follow from it, so only the first is kept. Each duplicate
    // key is a fault of its own.
    let (mut bad_grammar, mut bad_value, mut duplicates) = (None, None, Vec::new());
    let mut builder = Builder::new(source);
    let mut build = |event: Event| {
        if bad_value.is_none() {
            builder.take(event, &mut |error: ParseError| {
                if error.description() == DUPLICATE {
                    duplicates.push(fault(&error, text));
                    thin(&mut duplicates);
                } else {
                    bad_value.get_or_insert(error);
                }
            });
        }
    };
    let mut checked = ValidateWhitespace::new(&mut build, source);
    let mut guarded = RecursionGuard::new(&mut checked, MAX_DEPTH as u32 + 1);
    parse_document(&tokens, &mut guarded, &mut bad_grammar);
    drop(tokens);
    if bad_grammar.is_none() {
        faults.append(&mut duplicates);
    }
    if let Some(error) = bad_grammar.or(bad_value) {
        faults.push(fault(&error, text));
        return None;
    }
    Some(builder.finish())
}

/// A rough limit on the nesting of brackets and on the dots of one key, checked before parsing. The
/// tree applies the exact limit later.
fn too_deep_to_parse(tokens: &[Token]) -> Option<Range<usize>> {
    let (mut brackets, mut dots) = (0, 0);
    for token in tokens {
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

fn fault(error: &ParseError, text: &str) -> Finding {
    let span = error.unexpected().map_or(0..0, tables::range);
    let message = &*describe(error);
    if message == DUPLICATE {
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

fn describe(error: &ParseError) -> String {
    let Some(expected) = error.expected() else { return error.description().to_owned() };
    let name = |expected: &Expected| match expected {
        Expected::Literal("\n") => "newline".to_owned(),
        Expected::Literal(literal) => format!("`{literal}`"),
        Expected::Description(description) => (*description).to_owned(),
        _ => "something else".to_owned(),
    };
    let names: Vec<String> = expected.iter().map(name).collect();
    let names = if names.is_empty() { "nothing".to_owned() } else { names.join(", ") };
    format!("{}, expected {names}", error.description())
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
