//! The reader for PowerShell. A value is a string in single quotes, and must be a token of its own.
//!
//! PowerShell splits text into tokens in one way in a command's arguments, and in another in an
//! expression. The reader follows only what both ways agree on.

mod reasons;
mod strings;

use slashfmt_core::escape::{Layer, Reason};

use self::strings::{OpenString, StringStep, braced_variable_len, quote};
use super::launcher::Launcher;
use super::neighbours::{WordEnd, following, is_for};
use crate::outline::{Form, Outline};
use crate::place::Place;

#[derive(Clone, Copy)]
enum PowerShellMode {
    Code,
    Literal(OpenString),
    LineComment,
    BlockComment,
    Lost(&'static Reason),
}

/// What the present word is so far.
#[derive(Clone, Copy)]
enum PowerShellWord {
    /// Nothing: a new token starts here.
    None,
    /// `$name`, or `$name.member`.
    Variable,
    /// A key at the start of a hash table's entry.
    Key,
    Other,
}

struct PowerShell {
    mode: PowerShellMode,
    word: PowerShellWord,
    name: WordEnd,
    /// Whether the present word is the first of its statement.
    is_first: bool,
    /// Whether it is the first after a bracket, a `;` or a line's end, where a key may stand.
    starts_entry: bool,
    /// Whether the last token was the call operator `&` or `.`, not counting parentheses.
    is_called: bool,
    /// A stack of bits, one for each open bracket, with the innermost lowest. A bit is set for a
    /// hash table's `@{`.
    tables: u32,
    depth: usize,
    launcher: Launcher,
    /// The depth, start and end of the word that set `launcher`.
    launched: [usize; 3],
    /// The start and end of the last token, or of the one that opened the present mode.
    cause: [usize; 2],
}

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let mut script = PowerShell {
        mode: PowerShellMode::Code,
        word: PowerShellWord::None,
        name: WordEnd::EMPTY,
        is_first: true,
        starts_entry: true,
        is_called: false,
        tables: 0,
        depth: 0,
        launcher: Launcher::None,
        launched: [0; 3],
        cause: [0; 2],
    };
    let mut cursor = outline.cursor();
    loop {
        let (mut text, mut offset) = (cursor.text(), cursor.offset());
        let Some((slot, hole)) = cursor.take_hole() else { return };
        while !text.is_empty() && !matches!(script.mode, PowerShellMode::Lost(_)) {
            let len = script.step(text, offset);
            (text, offset) = (text.split_at(len).1, offset + len);
        }
        if matches!(hole.form, Form::Raw) {
            // Trusted text after `&` is the command.
            script.is_called = false;
            continue;
        }
        if is_for(&hole, Layer::PowerShell) {
            places[slot] = script.place(hole.form, following(cursor), offset);
        }
        if matches!(script.mode, PowerShellMode::Code) {
            (script.word, script.is_called) = (PowerShellWord::Other, false);
        }
    }
}

impl PowerShell {
    const fn place(&self, form: Form, after: Option<&[u8]>, offset: usize) -> Place {
        let ends_token = matches!(
            after,
            Some([] | [b' ' | b'\t' | b'\r' | b'\n' | b')' | b']' | b'}' | b',' | b';' | b'|', ..])
        );
        let is_list = matches!(form, Form::List);
        let reason = match (self.mode, self.word, self.launcher.refusal(is_list)) {
            (PowerShellMode::Lost(reason), ..) => reason,
            (PowerShellMode::Literal(_), ..) => &reasons::IN_STRING,
            (PowerShellMode::LineComment | PowerShellMode::BlockComment, ..) => {
                &reasons::IN_COMMENT
            }
            (_, PowerShellWord::Variable | PowerShellWord::Key | PowerShellWord::Other, _) => {
                &reasons::JOINED
            }
            _ if self.is_called => &reasons::CALLED,
            (.., Some(reason)) => {
                return Place::refused(reason, self.launched[1]..self.launched[2]);
            }
            _ if ends_token => return Place::SAFE,
            _ => {
                return Place::refused(&reasons::JOINED, offset..offset + after.is_some() as usize);
            }
        };
        Place::refused(reason, self.cause[0]..self.cause[1])
    }

    /// Reads a byte or a short token of `text`, and returns its length.
    const fn step(&mut self, text: &[u8], offset: usize) -> usize {
        match (&mut self.mode, text) {
            (PowerShellMode::Literal(literal), _) => match literal.step(text) {
                StringStep::Inside(len) => return len,
                StringStep::Closed(len) => {
                    (self.mode, self.cause) = (PowerShellMode::Code, [offset, offset + len]);
                    return len;
                }
                StringStep::Unknown => self.mode = PowerShellMode::Lost(&reasons::UNKNOWN),
            },
            (PowerShellMode::BlockComment, [b'#', b'>', ..]) => {
                self.mode = PowerShellMode::Code;
                return 2;
            }
            (PowerShellMode::Code, _) | (PowerShellMode::LineComment, [b'\r' | b'\n', ..]) => {
                self.mode = PowerShellMode::Code;
                return self.read_code(text, offset);
            }
            _ => {}
        }
        1
    }

    const fn read_code(&mut self, text: &[u8], offset: usize) -> usize {
        let starts_token = matches!(self.word, PowerShellWord::None);
        let len = match text {
            [b' ' | b'\t', ..] => {
                self.end_word(offset);
                return 1;
            }
            [b'`', b'\r', b'\n', ..] if starts_token => return 3,
            [b'`', b'\n', ..] if starts_token => return 2,
            [b'#', ..] if starts_token => self.enter(PowerShellMode::LineComment, 1),
            [b'<', b'#', ..] if starts_token => self.enter(PowerShellMode::BlockComment, 2),
            // Inside a word, these start a comment in an expression but not in an argument.
            [b'#' | b'<' | 0, ..] | [b'`', ..=b' ' | 0x80.., ..] => self.lose(&reasons::UNKNOWN, 1),
            // Inside an argument, its end is found by counting parentheses, as in a string.
            [b'$', b'(', ..] if !starts_token => self.lose(&reasons::UNKNOWN, 2),
            [b'-', b'-', b'%', ..] => self.lose(&reasons::VERBATIM, 3),
            [b'@', b'{', ..] if starts_token => self.open(true, offset) + 1,
            [b'(' | b'{', ..] => self.open(false, offset),
            [b')' | b'}', ..] => {
                self.end_word(offset);
                (self.tables, self.depth) = (self.tables >> 1, self.depth.saturating_sub(1));
                (self.word, self.is_first, self.is_called) = (PowerShellWord::Other, false, false);
                self.end_launcher(self.depth + 1);
                1
            }
            [b'&', b'&', ..] => self.end_statement(offset) + 1,
            [b'\r' | b'\n' | b';' | b'|', ..] => {
                self.end_statement(offset);
                self.starts_entry = text[0] != b'|';
                1
            }
            [b'&', ..] => self.call(offset),
            [b'.'] | [b'.', b' ' | b'\t' | b'(', ..] if starts_token && self.is_first => {
                self.call(offset)
            }
            [b',', ..] => {
                self.end_word(offset);
                1
            }
            [b'[', ..] if matches!(self.word, PowerShellWord::Variable) => {
                self.end_word(offset);
                1
            }
            [b'=', ..]
                if self.is_first
                    && matches!(self.word, PowerShellWord::Variable | PowerShellWord::Key) =>
            {
                self.end_statement(offset)
            }
            [b'=', b' ', ..] if starts_token && !self.is_first => {
                // A command may follow an assignment.
                self.is_first = true;
                (self.cause[0], self.cause[1]) = (offset, offset + 1);
                return 2;
            }
            _ => self.read_word(text, starts_token),
        };
        let continues = !starts_token
            && matches!((self.mode, self.word), (PowerShellMode::Code, PowerShellWord::Other));
        self.cause = [if continues { self.cause[0] } else { offset }, offset + len];
        len
    }

    const fn read_word(&mut self, text: &[u8], starts_token: bool) -> usize {
        let is_name = text[0].is_ascii_alphanumeric() || text[0] == b'_';
        self.is_called = false;
        self.word = match (self.word, text) {
            (PowerShellWord::None, [b'$', b'A'..=b'Z' | b'a'..=b'z' | b'_', ..]) => {
                PowerShellWord::Variable
            }
            (PowerShellWord::Variable, [b':' | b'.', b'A'..=b'Z' | b'a'..=b'z', ..]) => {
                PowerShellWord::Variable
            }
            (PowerShellWord::None, _) if is_name && self.starts_entry && self.tables & 1 == 1 => {
                PowerShellWord::Key
            }
            (PowerShellWord::Variable | PowerShellWord::Key, _) if is_name => self.word,
            _ => PowerShellWord::Other,
        };
        if let Some((quote, len)) = quote(text) {
            return self.enter(PowerShellMode::Literal(OpenString::new(quote, false)), len);
        }
        match text {
            [b'`', _, ..] => return 2,
            [b'$', b'{', ..] => match braced_variable_len(text) {
                Some(len) => return len,
                None => return self.lose(&reasons::UNKNOWN, 2),
            },
            [b'@', rest @ ..] => match quote(rest) {
                Some((quote, len)) if starts_token => {
                    return self
                        .enter(PowerShellMode::Literal(OpenString::new(quote, true)), len + 1);
                }
                Some((_, len)) => return self.lose(&reasons::UNKNOWN, len + 1),
                None => {}
            },
            [b'\\' | b'/', ..] => self.name = WordEnd::EMPTY,
            _ => self.name.push(text[0]),
        }
        1
    }

    const fn enter(&mut self, mode: PowerShellMode, len: usize) -> usize {
        self.mode = mode;
        len
    }

    const fn lose(&mut self, reason: &'static Reason, len: usize) -> usize {
        self.enter(PowerShellMode::Lost(reason), len)
    }

    const fn open(&mut self, is_table: bool, offset: usize) -> usize {
        self.end_word(offset);
        if self.depth == 32 {
            return self.lose(&reasons::UNKNOWN, 1);
        }
        (self.tables, self.depth) = (self.tables << 1 | is_table as u32, self.depth + 1);
        (self.is_first, self.starts_entry) = (true, true);
        1
    }

    const fn call(&mut self, offset: usize) -> usize {
        // The `&` of `2>&1` starts no command.
        if !matches!(self.name.get(), [.., b'>']) {
            self.end_statement(offset);
            self.is_called = true;
        }
        1
    }

    const fn end_statement(&mut self, offset: usize) -> usize {
        self.end_word(offset);
        self.end_launcher(self.depth);
        self.is_first = true;
        1
    }

    const fn end_launcher(&mut self, depth: usize) {
        if depth <= self.launched[0] {
            self.launcher = Launcher::None;
        }
    }

    const fn end_word(&mut self, offset: usize) {
        match (self.word, self.launcher) {
            (PowerShellWord::None, _) => return,
            (PowerShellWord::Other, Launcher::None) if self.is_first => {
                self.launcher = Launcher::of(self.name.get());
                self.launched = [self.depth, self.cause[0], offset];
            }
            _ => self.launcher = self.launcher.after(self.name.get()),
        }
        (self.word, self.name, self.is_first) = (PowerShellWord::None, WordEnd::EMPTY, false);
        self.starts_entry = false;
    }
}
