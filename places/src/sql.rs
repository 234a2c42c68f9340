//! The reader for SQL. A value is a name in quotes or backticks, and must be a token of its own.
//!
//! The reader does not know which database will run the text. So it gives up at the first construct
//! whose end SQLite, PostgreSQL, MySQL, SQL Server and Oracle would not agree on.

use alloc::vec::Vec;

use slashfmt_core::escape::{Layer, Reason};

use crate::outline::{Form, Outline};
use crate::place::Place;
use crate::text::{HOLE, Text, is_one_of, is_word, len_through, run_len, store};

const IN_STRING: Reason = Reason {
    summary: "inside an SQL string",
    help: "bind a value as a parameter of the statement; for a name, remove the template's quotes",
};
const IN_NAME: Reason = Reason {
    summary: "inside the template's own quotes or square brackets",
    help: "the name brings its own quotes; remove the template's, and pass the whole name as the argument",
};
const IN_COMMENT: Reason =
    Reason { summary: "in an SQL comment", help: "remove the placeholder from the comment" };
const IN_SHELL: Reason = Reason {
    summary: "in a line for a database's own shell, which has other quotes than SQL",
    help: "write a fixed name in that line, and use the value in an SQL statement, such as `ALTER TABLE … RENAME TO {1}`",
};
const JOINED: Reason = Reason {
    summary: "against other text, which would change what its quotes mean",
    help: "put spaces around the placeholder, and pass the whole name as the argument",
};
const AMBIGUOUS: Reason = Reason {
    summary: "after quoting or a comment that databases read in different ways",
    help: "write it with plain `'…'` and `-- `, or move it to a constant and insert that with `:raw`",
};

/// The commands of MySQL's and Oracle's shells that take the rest of their line.
const SHELL_COMMANDS: &str = "source system tee pager prompt delimiter connect charset host spool";

pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let (text, mut at, mut verdicts) = (Text::without_raw(outline), 0, Vec::new());
    // The last token, for which a comment counts as a space, and the last one that is no space.
    let (mut touching, mut previous): (&[u8], &[u8]) = (b" ", b";");
    let mut starts_line = true;
    while at < text.bytes.len() {
        let rest = &text.bytes[at..];
        let (len, inside) =
            token(rest, previous, starts_line).unwrap_or((rest.len(), Some(&AMBIGUOUS)));
        for (_, slot) in text.holes(at..at + len) {
            let before = if touching == b"::" { b'.' } else { touching[touching.len() - 1] };
            // An empty list between two operators would join them: `-{1...}-` gives a comment.
            let starts_token = match outline.hole(slot).form {
                Form::List => matches!(before, b' ' | b'\t'..=b'\r' | b'(' | b','),
                // An account in MySQL is `user`@`host`.
                _ if before == b'@' => outline.hole(slot).first() == Some(Layer::MySqlIdentifier),
                _ => separates(before),
            };
            let (reason, cause) = match (inside, rest.get(1)) {
                (Some(reason), _) => (reason, at..at + 1),
                _ if !starts_token => (&JOINED, at - touching.len()..at),
                (_, Some(&next)) if !separates(next) && !b":[!@".contains(&next) => {
                    (&JOINED, at + 1..at + 2)
                }
                _ => continue,
            };
            verdicts.push((slot, Place::refused(reason, text.cause(cause))));
        }
        let is_blank = rest[0].is_ascii_whitespace();
        touching = if [Some(&IN_COMMENT), Some(&IN_SHELL)].contains(&inside) {
            b" "
        } else {
            &rest[..len]
        };
        previous = if is_blank || touching == b" " { previous } else { touching };
        starts_line = rest[0] == b'\n' || (starts_line && is_blank);
        at += len;
    }
    store(verdicts, &[Layer::SqlIdentifier, Layer::MySqlIdentifier], outline, places);
}

/// The length of the token that `rest` starts with, and why a hole inside it is refused. It is
/// `None` if databases disagree on where the token ends.
fn token(
    rest: &[u8],
    previous: &[u8],
    starts_line: bool,
) -> Option<(usize, Option<&'static Reason>)> {
    let (word, after) = rest.split_at(run_len(rest, |byte| is_word(byte) || byte == b'$'));
    // A line that is not a comment to every database must open nothing for the others.
    let line = |is_comment: bool, reason: &'static Reason| {
        let line = &rest[..run_len(rest, |byte| byte != b'\n')];
        let has_return = line.strip_suffix(b"\r").unwrap_or(line).contains(&b'\r');
        let is_clear = is_comment || line.contains(&HOLE) || !opens_something(line);
        (is_clear && !has_return).then_some((line.len(), Some(reason)))
    };
    let is_shell_line = match (word, after) {
        ([], [b'.', b'0'..=b'9', ..]) => false,
        // SQLite's shell also runs `. shell` and `."shell"`.
        ([], [b'.' | b'\\', ..]) => starts_line,
        ([], [b'!' | b':' | b'@', ..]) => previous == b";",
        (_, [b' ' | b'\t', ..]) => {
            previous == b";" && is_one_of(&word.to_ascii_lowercase(), SHELL_COMMANDS)
        }
        _ => false,
    };
    Some(match (word, after) {
        _ if is_shell_line => return line(false, &IN_SHELL),
        // Oracle's `q'[…]'`, PostgreSQL's `$tag$`, and SQLite's `$name(…)` and `@name(…)`.
        (b"q" | b"Q" | [b'n' | b'N', b'q' | b'Q'], [b'\'', ..]) => return None,
        ([b'$', tag @ ..], _) if tag.contains(&b'$') || after.starts_with(b"(") => return None,
        ([_, ..], [b'(', ..]) if matches!(previous, b"@" | b":") => return None,
        ([_, ..], _) => (word.len(), None),
        (_, [b'\'', b'\\', b'\'', b' ' | b'\n' | b')' | b';', ..])
            if previous.eq_ignore_ascii_case(b"escape") =>
        {
            (3, None)
        }
        (_, [b'\'', ..]) => (quoted_len(rest, b'\'')?, Some(&IN_STRING)),
        (_, [quote @ (b'"' | b'`'), ..]) => (quoted_len(rest, *quote)?, Some(&IN_NAME)),
        (_, [b'[', ..]) => (quoted_len(rest, b']')?, Some(&IN_NAME)),
        (_, [b'-', b'-', b' ' | b'\t'..=b'\r', ..]) => return line(true, &IN_COMMENT),
        (_, [b'-', b'-', ..] | [b'#', ..]) => return line(false, &IN_COMMENT),
        // MySQL runs `/*! … */`, and MariaDB `/*M! … */`. Some databases nest comments.
        (_, [b'/', b'*', b'!', ..] | [b'/', b'*', b'M', b'!', ..]) => return None,
        (_, [b'/', b'*', body @ ..]) => {
            let len = len_through(body, b"*/");
            let is_nested = body[..len].windows(2).any(|pair| pair == b"/*");
            (!is_nested).then_some((2 + len, Some(&IN_COMMENT)))?
        }
        (_, [b'\\' | b']' | 0, ..]) => return None,
        // A cast's `::` separates, unlike the `:` of a parameter.
        (_, [b':', b':', ..]) => (2, None),
        _ => (1, None),
    })
}

/// The length of the string or name that `rest` starts with and `close` ends.
fn quoted_len(rest: &[u8], close: u8) -> Option<usize> {
    let (is_standard, mut at) = (matches!(close, b'\'' | b'"'), 1);
    while at < rest.len() && rest[at] != close {
        at += match rest[at..] {
            [b'\\', b'\\', ..] if is_standard => 2,
            // MySQL takes this for an escaped quote.
            [b'\\', next, ..] if next == close => return None,
            _ => 1,
        };
    }
    let has_dashes = rest[1..at].windows(2).any(|pair| pair == b"--");
    let is_clear = is_standard || !(has_dashes || opens_something(&rest[1..at]));
    is_clear.then_some(rest.len().min(at + 1))
}

/// Whether `text` would open a string, a name or a block comment if it were read as code.
fn opens_something(text: &[u8]) -> bool {
    text.iter().any(|byte| b"'\"`[$".contains(byte)) || text.windows(2).any(|pair| pair == b"/*")
}

/// Whether a quoted name next to this byte is still a token of its own. That is not so for `&`,
/// because `U&"…"` is one token.
fn separates(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b'('..=b'/' | b';'..=b'>' | b'|' | b'%')
}
