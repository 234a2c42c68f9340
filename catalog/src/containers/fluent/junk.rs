//! The errors for what Fluent calls *junk*: text that it can't parse.

use std::ops::Range;

use fluent_syntax::parser::{ErrorKind, ParserError};

use super::scan::{self, DefinitionHead};
use crate::containers::value::is_special_space;
use crate::model::{Code, Finding};
use crate::words::quoted;

const TAB: (&str, &str) = ("Fluent does not take a tab for a space", "replace the tab with spaces");

const SPECIAL_SPACE: (&str, &str) =
    ("Fluent does not take a no-break or other special space for a space", "type a plain one");

pub const CR_ALONE: (&str, &str) = (
    "Fluent does not take a carriage return alone for the end of a line",
    "save the file with the line ends LF or CRLF",
);

const PLACEABLE: &str = r#"write an argument as `{ $name }`, and a brace that is text as `{"{"}`"#;

pub const NO_DEFAULT: (&str, &str) = (
    "the selector has no default variant",
    "mark one with a star, as in `*[other]`, and start each variant on a line of its own",
);

pub const NO_LITERAL: (&str, &str) = (
    "the value of a named argument must be a string or a number",
    r#"write it as in `case: "genitive"` or `minimumFractionDigits: 2`"#,
);

pub fn fault((title, help): (&'static str, &'static str), span: Range<usize>) -> Finding {
    Finding::new(Code::Syntax, title, span, help)
}

/// A name and a `=` with nothing after them.
pub fn no_value(key: &str, span: Range<usize>) -> Finding {
    let help = r#"write its text after the `=`, or `{""}` for an empty one; or remove the line"#;
    Finding::new(Code::Syntax, format!("{} has no text", quoted(key)), span, help)
}

/// The fault for the line at `start`, which neither starts a message nor continues one.
pub fn stray_line(text: &str, start: usize) -> Finding {
    let line = scan::line(text, start);
    let content = line.trim_start_matches(' ');
    let after_name = content.trim_start_matches(|c: char| {
        c == ' ' || c == '.' || u8::try_from(c).is_ok_and(scan::is_in_name)
    });
    let words = match content.chars().next() {
        _ if line.contains('\0') => {
            ("the line has a zero byte", "save the file with the encoding UTF-8")
        }
        _ if after_name.starts_with('\t') => TAB,
        _ if after_name.trim_start_matches('#').starts_with(is_special_space) => SPECIAL_SPACE,
        Some('#') if content.len() == line.len() => {
            ("a comment needs a space after its `#`", "start it with `# `, `## ` or `### `")
        }
        Some('\u{feff}') => ("a byte order mark stands in the middle of the file", "remove it"),
        Some('}') => {
            ("this `}` closes nothing", r#"remove it, or write `{"}"}` for a brace that is text"#)
        }
        Some('.') if scan::head(text, start).is_some() => (
            "the attribute belongs to no message",
            "put it right below its message, with no comment between them",
        ),
        Some('.' | '[' | '*') => (
            "a line of a text can't start with `.`, `[` or `*`",
            r#"write that character in quotes, as in `{"["}`; an attribute is `.name = text`"#,
        ),
        _ if content.len() < line.len() => {
            ("the indented line belongs to no message", "start a message in the first column")
        }
        _ if content.contains('=') => (
            "this is no name for a message",
            "start it with an ASCII letter, and go on with those, digits, `-` and `_`",
        ),
        _ => (
            "expected a message, a term or a comment",
            "write `name = text`, or indent the line if it goes on with the text above",
        ),
    };
    fault(words, start + line.len() - content.len()..start + line.len())
}

/// The fault for the first `error` in the bytes `piece` of `text`.
pub fn parse_error(
    text: &str,
    head: &DefinitionHead,
    piece: &Range<usize>,
    error: &ParserError,
) -> Finding {
    if let Some(junk) = error.slice.as_ref().filter(|junk| junk.start > 0) {
        return stray_line(text, piece.start + junk.start);
    }
    if let ErrorKind::ExpectedMessageField { entry_id } = &error.kind {
        // The value is not blank, so its first line is one that no text can have.
        let rest = text[head.value..piece.end].trim_start_matches([' ', '\n']);
        return match text[head.value..piece.end - rest.len()].rfind('\n') {
            Some(newline) => stray_line(text, head.value + newline + 1),
            None => no_value(entry_id, head.name.clone()),
        };
    }
    let at = piece.start + error.pos.start;
    let end = piece.start + text[piece.clone()].trim_ascii_end().len();
    let (before, after) = text.as_bytes()[piece.clone()].split_at(error.pos.start.min(piece.len()));
    let words = match &error.kind {
        _ if after.starts_with(b"\t") => TAB,
        _ if text.get(at..).is_some_and(|rest| rest.starts_with(is_special_space)) => SPECIAL_SPACE,
        ErrorKind::UnterminatedStringLiteral => {
            ("the string is not closed", r#"add a `"` on the same line"#)
        }
        ErrorKind::MissingValue => {
            let key_end = piece.start + before.trim_ascii_end().len();
            let help = r#"write its text after the `]`, or `{""}` for an empty one"#;
            return fault(("the variant has no text", help), key_end - 1..key_end);
        }
        _ if at >= end && !before.trim_ascii_end().ends_with(b"}") => return unclosed(end),
        ErrorKind::ExpectedToken('}') if at >= end => return unclosed(end),
        _ if before.ends_with(b"\n") && after.starts_with(b"#") => (
            "a comment can't stand inside a selector",
            "move it above the message, or close the selector with `}` before it",
        ),
        ErrorKind::ExpectedToken('}') | ErrorKind::MissingDefaultVariant
            if before.ends_with(b"\n") && !after.starts_with(b"}") =>
        {
            (
                "the line is not indented",
                "indent it if it goes on with the text above, or add a `}` before it",
            )
        }
        ErrorKind::ExpectedToken('}') if before.ends_with(b"-") && after.starts_with(b">") => {
            ("the `-` of `->` is read as a part of the name", "put a space before `->`")
        }
        ErrorKind::ExpectedToken('}') => (
            "expected `}`",
            "close the placeable; a name has only ASCII letters, digits, `-` and `_`",
        ),
        ErrorKind::ExpectedToken(']') => {
            ("expected `]`", "a variant's key is a number, or one word in ASCII")
        }
        ErrorKind::ExpectedCharRange { range } if range.contains('\n') => {
            ("expected a new line after `->`", "start each variant on a line of its own")
        }
        ErrorKind::ExpectedCharRange { range } if range == "0-9" => {
            ("expected a digit", "write a number as in `-1.5`, and a term as in `-name`")
        }
        ErrorKind::ExpectedCharRange { .. } => {
            ("expected a name", "start it with an ASCII letter, with no space before it")
        }
        ErrorKind::MissingDefaultVariant => NO_DEFAULT,
        ErrorKind::MultipleDefaultVariants => {
            return fault(("the selector has two default variants", "remove one `*`"), at - 1..at);
        }
        ErrorKind::ForbiddenCallee => {
            ("a function's name is in capitals", "write `NUMBER(…)`, or `-name(…)` for a term")
        }
        ErrorKind::MessageReferenceAsSelector
        | ErrorKind::MessageAttributeAsSelector
        | ErrorKind::TermReferenceAsSelector
        | ErrorKind::ExpectedSimpleExpressionAsSelector => (
            "this can't choose a variant",
            "select by an argument, as in `$count`, or by a term's attribute, as in `-brand.gender`",
        ),
        ErrorKind::TermAttributeAsPlaceable => (
            "a term's attribute can't be printed",
            "select by it, or make a term of its own for the text",
        ),
        ErrorKind::PositionalArgumentFollowsNamed => {
            ("an argument without a name follows a named one", "put it first")
        }
        ErrorKind::DuplicatedNamedArgument(_) => {
            ("the call has this argument twice", "remove one of the two")
        }
        ErrorKind::UnbalancedClosingBrace => (
            "unexpected `}`",
            r#"write `{"}"}` for a brace that is text; the one that closes a selector needs a line of its own"#,
        ),
        ErrorKind::ExpectedLiteral => NO_LITERAL,
        _ => ("expected an argument, a reference, a string or a number", PLACEABLE),
    };
    let at = at.min(end - 1);
    fault(words, at..at + 1)
}

fn unclosed(end: usize) -> Finding {
    let help = r#"add a `}`, or write `{"{"}` for a brace that is text"#;
    fault(("the message ends before its `{` is closed", help), end - 1..end)
}
