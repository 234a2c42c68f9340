//! The reader for SQL. A value is a name in double quotes, and must be a token of its own.
//!
//! The reader does not know which database will run the text. So it gives up at the first construct
//! whose end SQLite, PostgreSQL, MySQL, SQL Server and Oracle would not agree on.

use slashfmt_core::escape::{Layer, Reason};

use super::neighbours::{following, is_for};
use crate::outline::{Form, Outline};
use crate::place::Place;

const IN_STRING: Reason = Reason {
    problem: "inside an SQL string",
    help: "bind a value as a parameter of the statement; for a name, remove the template's quotes",
};
const IN_NAME: Reason = Reason {
    problem: "inside the template's own quotes or square brackets",
    help: "the name brings its own quotes; remove the template's, and pass the whole name as the argument",
};
const IN_COMMENT: Reason =
    Reason { problem: "in an SQL comment", help: "remove the placeholder from the comment" };
const JOINED: Reason = Reason {
    problem: "against other text, which would change what its quotes mean",
    help: "put spaces around the placeholder, and pass the whole name as the argument",
};
const AMBIGUOUS: Reason = Reason {
    problem: "after quoting or a comment that databases read in different ways",
    help: "write it with plain `'…'` and `-- `, or move it to a constant and insert that with `:raw`",
};

#[derive(Clone, Copy)]
enum SqlMode {
    Code,
    /// In a string or name that this byte closes.
    Quoted(u8),
    LineComment,
    /// After `#`, or `--` without a space, which only some databases take for a comment.
    MaybeComment,
    BlockComment,
    Lost,
}

struct Sql {
    mode: SqlMode,
    /// The last byte of code. A comment counts as a space.
    last: u8,
    /// Whether the last word was `ESCAPE`, after which `'\'` is one backslash.
    after_escape: bool,
    /// The start and end of the last token, or of the one that opened the present mode.
    cause: [usize; 2],
}

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let mut sql = Sql { mode: SqlMode::Code, last: b' ', after_escape: false, cause: [0; 2] };
    let mut cursor = outline.cursor();
    loop {
        let (mut text, mut offset) = (cursor.text(), cursor.offset());
        let Some((slot, hole)) = cursor.take_hole() else { return };
        while !text.is_empty() && !matches!(sql.mode, SqlMode::Lost) {
            let len = match sql.mode {
                SqlMode::Code => sql.read_code(text, offset),
                _ => sql.read_other(text),
            };
            (text, offset) = (text.split_at(len).1, offset + len);
        }
        if matches!(hole.form, Form::Raw) {
            continue;
        }
        if is_for(&hole, Layer::SqlIdentifier) {
            places[slot] = sql.place(hole.form, following(cursor), offset);
        }
        sql.last = b'"';
    }
}

impl Sql {
    const fn place(&self, form: Form, after: Option<&[u8]>, offset: usize) -> Place {
        // An empty list between two operators would join them: `-{1...}-` gives the comment `--`.
        let starts_token = match form {
            Form::List => matches!(self.last, b' ' | b'\t'..=b'\r' | b'(' | b','),
            _ => separates(self.last),
        };
        let reason = match (self.mode, after) {
            (SqlMode::Lost, _) => &AMBIGUOUS,
            (SqlMode::Quoted(b'\''), _) => &IN_STRING,
            (SqlMode::Quoted(_), _) => &IN_NAME,
            (SqlMode::LineComment | SqlMode::MaybeComment | SqlMode::BlockComment, _) => {
                &IN_COMMENT
            }
            (SqlMode::Code, _) if !starts_token => &JOINED,
            (SqlMode::Code, Some([] | [b':' | b'[' | b'!', ..])) => return Place::SAFE,
            (SqlMode::Code, Some([next, ..])) if separates(*next) => return Place::SAFE,
            (SqlMode::Code, _) => {
                return Place::refused(&JOINED, offset..offset + after.is_some() as usize);
            }
        };
        Place::refused(reason, self.cause[0]..self.cause[1])
    }

    /// Reads one token, and returns its length.
    const fn read_code(&mut self, text: &[u8], offset: usize) -> usize {
        let (word, rest) = text.split_at(word_len(text));
        let len;
        (self.mode, len) = match (word, rest) {
            // Oracle's `q'[…]'`, PostgreSQL's `$tag$`, and SQLite's `$name(…)`.
            (b"q" | b"Q" | [b'n' | b'N', b'q' | b'Q'], [b'\'', ..]) => {
                (SqlMode::Lost, word.len() + 1)
            }
            ([b'$', tag @ ..], _) if has_dollar(tag) => (SqlMode::Lost, word.len()),
            ([b'$', ..], [b'(', ..]) => (SqlMode::Lost, word.len() + 1),
            ([_, ..], [b'(', ..]) if matches!(self.last, b'@' | b':') => {
                (SqlMode::Lost, word.len())
            }
            ([_, ..], _) => (SqlMode::Code, word.len()),
            (_, [b'\'', b'\\', b'\'', b' ' | b'\n' | b')' | b';', ..]) if self.after_escape => {
                (SqlMode::Code, 3)
            }
            (_, [quote @ (b'\'' | b'"' | b'`'), ..]) => (SqlMode::Quoted(*quote), 1),
            (_, [b'[', ..]) => (SqlMode::Quoted(b']'), 1),
            (_, [b'-', b'-', b' ' | b'\t'..=b'\r', ..]) => (SqlMode::LineComment, 2),
            (_, [b'-', b'-', ..]) => (SqlMode::MaybeComment, 2),
            (_, [b'#', ..]) => (SqlMode::MaybeComment, 1),
            (_, [b'/', b'*', b'!' | b'M', ..])
                if !matches!(rest, [_, _, b'M', b'a'..=b'z', ..]) =>
            {
                (SqlMode::Lost, 3)
            }
            (_, [b'/', b'*', ..]) => (SqlMode::BlockComment, 2),
            (_, [b'\\' | b']' | 0, ..]) => (SqlMode::Lost, 1),
            (_, [b':', b':', ..]) => (SqlMode::Code, 2),
            _ => (SqlMode::Code, 1),
        };
        // A cast's `::` separates, unlike the `:` of a parameter.
        self.last = if matches!(text, [b':', b':', ..]) { b'.' } else { text[len - 1] };
        if !text[0].is_ascii_whitespace() {
            self.after_escape = matches!(word, b"ESCAPE" | b"escape");
        }
        self.cause = [offset, offset + len];
        len
    }

    /// Reads a byte or a pair inside quotes or a comment.
    const fn read_other(&mut self, text: &[u8]) -> usize {
        let len;
        (self.mode, len) = match (self.mode, text) {
            (SqlMode::Quoted(b'\'' | b'"'), [b'\\', b'\\', ..]) => return 2,
            (SqlMode::Quoted(close), [b'\\', byte, ..]) if *byte == close => (SqlMode::Lost, 1),
            (SqlMode::Quoted(close), [byte, ..]) if *byte == close => (SqlMode::Code, 1),
            (SqlMode::LineComment | SqlMode::MaybeComment, [b'\n', ..]) => (SqlMode::Code, 1),
            (SqlMode::LineComment | SqlMode::MaybeComment, [b'\r', b'\n', ..])
            | (SqlMode::BlockComment, [b'*', b'/', ..]) => (SqlMode::Code, 2),
            (SqlMode::LineComment | SqlMode::MaybeComment, [b'\r', ..])
            | (SqlMode::BlockComment, [b'/', b'*', ..])
            // Where these are not quotes or a comment, the bytes inside them open something.
            | (
                SqlMode::MaybeComment | SqlMode::Quoted(b']' | b'`'),
                [b'\'' | b'"' | b'`' | b'[' | b'$', ..] | [b'/', b'*', ..],
            )
            | (SqlMode::Quoted(b']' | b'`'), [b'-', b'-', ..]) => (SqlMode::Lost, 1),
            _ => return 1,
        };
        self.last = if matches!(text[0], b'\n' | b'\r' | b'*') { b' ' } else { text[0] };
        len
    }
}

/// Whether a quoted name next to this byte is still a token of its own. That is not so for `&`,
/// because `U&"…"` is one token.
const fn separates(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b'('..=b'/' | b';'..=b'>' | b'|' | b'%')
}

const fn word_len(text: &[u8]) -> usize {
    let mut rest = text;
    while let [b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_' | b'$' | 0x80.., others @ ..] = rest {
        rest = others;
    }
    text.len() - rest.len()
}

const fn has_dollar(mut word: &[u8]) -> bool {
    while let [..=b'#' | b'%'.., rest @ ..] = word {
        word = rest;
    }
    !word.is_empty()
}
