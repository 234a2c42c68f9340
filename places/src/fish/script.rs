//! fish's quotes, comments, substitutions and redirections.

use slashfmt_core::guards::Program;

use super::command::{FishCommand, FishRole, FishWord};
use super::rules;
use crate::embedded::EmbeddedProgram;
use crate::outline::{Form, Hole};
use crate::place::Place;

#[derive(Clone, Copy)]
enum FishMode {
    Code,
    Quoted(u8),
    Comment,
    Lost,
}

/// The kind of redirection that the current or next word is the target of.
#[derive(Clone, Copy)]
enum FishRedirect {
    None,
    File,
    Descriptor,
}

/// The script itself, or one command substitution.
#[derive(Clone, Copy)]
struct FishFrame {
    mode: FishMode,
    command: FishCommand,
    word: Option<FishWord>,
    redirect: FishRedirect,
    /// The start and end of the token that opened the present mode or the outermost bracket.
    cause: [usize; 2],
}

impl FishFrame {
    const START: Self = Self {
        mode: FishMode::Code,
        command: FishCommand::START,
        word: None,
        redirect: FishRedirect::None,
        cause: [0; 2],
    };
}

pub(super) struct FishScript {
    frame: FishFrame,
    outer: [FishFrame; 32],
    depth: usize,
    /// Reads the present word as a script or a pattern.
    embedded: EmbeddedProgram,
    has_holes: bool,
    /// The reader of a finished word that had holes. The caller takes it to amend their verdicts.
    pub(super) finished: Option<EmbeddedProgram>,
    /// Open `[` and `{`, and the offset of the outermost.
    brackets: usize,
    bracket: usize,
    /// Whether the text ended in a `\` or `$` that would act on a value's opening quote.
    is_behind: bool,
    /// Whether a `\` has continued the line. Lines of comments may then come before the next word.
    is_continued: bool,
}

impl FishScript {
    pub(super) const START: Self = Self {
        frame: FishFrame::START,
        outer: [FishFrame::START; 32],
        depth: 0,
        embedded: EmbeddedProgram::new(Program::Other),
        has_holes: false,
        finished: None,
        brackets: 0,
        bracket: 0,
        is_behind: false,
        is_continued: false,
    };

    pub(super) const fn read(&mut self, mut text: &[u8], mut offset: usize) {
        while !text.is_empty() {
            self.is_behind = false;
            let len = match self.frame.mode {
                FishMode::Lost => return,
                FishMode::Code => self.read_code(text, offset),
                FishMode::Quoted(quote) => self.read_quoted(quote, text, offset),
                FishMode::Comment => self.read_comment(text[0], offset),
            };
            (text, offset) = (text.split_at(len).1, offset + len);
        }
    }

    pub(super) const fn raw(&mut self) {
        if matches!((self.frame.mode, self.frame.word), (FishMode::Code, None)) {
            self.frame.command.raw();
        }
    }

    pub(super) const fn hole(&mut self, hole: &Hole, after: Option<&[u8]>, offset: usize) -> Place {
        let FishFrame { mode, command, redirect, cause: [start, end], word: earlier } = self.frame;
        match mode {
            FishMode::Lost => return Place::refused(&rules::UNKNOWN, start..end),
            FishMode::Quoted(_) => return Place::refused(&rules::IN_QUOTES, start..end),
            FishMode::Comment => return Place::refused(&rules::IN_COMMENT, start..end),
            FishMode::Code => {}
        }
        let word = *self.word(offset);
        self.word(offset).has_unknown = true;
        let inner = if let [_, inner @ ..] = hole.stack.layers() { inner } else { &[] };
        let embedded = self.embedded.hole(inner);
        self.has_holes = true;
        if self.brackets > 0 {
            return Place::refused(&rules::IN_BRACKETS, self.bracket..self.bracket + 1);
        }
        if self.is_behind || word.names_home() || matches!(redirect, FishRedirect::Descriptor) {
            return Place::refused(&rules::BEHIND, offset.saturating_sub(1)..offset);
        }
        let is_last =
            matches!(after, Some([] | [b' ' | b'\t' | b'\r' | b'\n' | b';' | b'|' | b')', ..]));
        let role = match redirect {
            FishRedirect::None => command.role(&word, is_last),
            _ => FishRole::Single,
        };
        let is_whole = earlier.is_none() && is_last && matches!(role, FishRole::Data);
        let [start, end] = command.cause;
        match role {
            FishRole::Refused(reason) => Place::refused(reason, start..end),
            FishRole::Guarded(rule) => Place::guarded(rule, 0, start..end),
            _ if matches!(hole.form, Form::List) && !is_whole => {
                Place::refused(&rules::LIST, word.start..offset)
            }
            FishRole::Data | FishRole::Single | FishRole::Script => embedded,
        }
    }

    /// Reads a byte, an escape or an operator, and returns its length.
    const fn read_code(&mut self, text: &[u8], offset: usize) -> usize {
        let in_word = self.frame.word.is_some();
        match text {
            [b'\\', b'\n', ..] => {
                self.is_continued = !in_word;
                return 2;
            }
            [b'\\' | b'$'] => self.is_behind = true,
            // `\c` takes the next character too, whatever it is.
            [b'\\', b'c'] | [b'\\', b'c', ..b'A' | b'['..=b'`' | b'{'.., ..] => self.lose(offset),
            // These can spell any name, as in `e\x76al`.
            [b'\\', b'x' | b'X' | b'u' | b'U' | b'0'..=b'7', ..]
                if self.frame.command.awaits_name() =>
            {
                self.lose(offset)
            }
            [b'\\', escaped, ..] => {
                if escaped.is_ascii_alphanumeric() {
                    self.unknown(offset);
                } else {
                    self.byte(*escaped, offset);
                }
                return 2;
            }
            [quote @ (b'\'' | b'"'), ..] => {
                self.word(offset);
                self.enter(FishMode::Quoted(*quote), offset);
            }
            [b'#', ..] if !in_word && self.brackets == 0 => self.enter(FishMode::Comment, offset),
            // When fish looks for substitutions, it takes some of these for comments, as in
            // `a\ #` and `x=#`, and then runs what follows a line feed in a quoted value.
            [b'#', ..] => self.lose(offset),
            [b'(', ..] => self.open(offset),
            [b')', ..] if self.depth == 0 => self.lose(offset),
            [b')', ..] => {
                self.finish();
                self.depth -= 1;
                self.frame = self.outer[self.depth];
                self.embedded = EmbeddedProgram::new(self.frame.command.program());
                self.unknown(offset);
            }
            [bracket @ (b'[' | b'{'), ..] if in_word || *bracket == b'{' => {
                self.bracket = if self.brackets == 0 { offset } else { self.bracket };
                self.brackets += 1;
                self.byte(*bracket, offset);
            }
            [bracket @ (b']' | b'}'), ..] => {
                self.brackets = self.brackets.saturating_sub(1);
                self.byte(*bracket, offset);
            }
            [b'$' | b'*', ..] => self.unknown(offset),
            [byte, ..] if self.brackets > 0 => self.byte(*byte, offset),
            [b' ' | b'\t' | b'\r', ..] => self.end_word(offset),
            [b'&', b'>', ..] => self.end_word(offset),
            // Versions differ on whether this `&` ends the command.
            [b'&'] | [b'&', b'!'..=b'%' | b'\''..=b':' | b'='..=b'{' | b'}'.., ..] if in_word => {
                self.lose(offset)
            }
            [b'\n' | b';' | b'|' | b'&', ..] => self.end_command(),
            [b'<' | b'>', rest @ ..] => {
                if matches!(self.frame.word, Some(word) if word.is_descriptor()) {
                    self.frame.word = None;
                }
                self.end_word(offset);
                let is_descriptor = matches!(rest, [b'&', ..]);
                self.frame.redirect =
                    if is_descriptor { FishRedirect::Descriptor } else { FishRedirect::File };
                return 1 + matches!(rest, [b'&' | b'?', ..]) as usize;
            }
            _ => self.byte(text[0], offset),
        }
        1
    }

    const fn read_quoted(&mut self, quote: u8, text: &[u8], offset: usize) -> usize {
        match (quote, text) {
            (b'"', [b'\\', b'\n', ..]) => return 2,
            (b'\'', [b'\\', escaped @ (b'\\' | b'\''), ..])
            | (b'"', [b'\\', escaped @ (b'\\' | b'"' | b'$'), ..]) => {
                self.byte(*escaped, offset);
                return 2;
            }
            (b'"', [b'$', b'(', ..]) => {
                self.open(offset);
                return 2;
            }
            (b'"', [b'$', ..]) => self.unknown(offset),
            _ if text[0] == quote => self.frame.mode = FishMode::Code,
            _ => self.byte(text[0], offset),
        }
        1
    }

    const fn read_comment(&mut self, byte: u8, offset: usize) -> usize {
        match byte {
            b'\n' => {
                self.frame.mode = FishMode::Code;
                if !self.is_continued {
                    self.end_command();
                }
            }
            b'\'' | b'"' | b'\\' | b'(' | b')' | b'[' | b']' | b'{' | b'}' if self.depth > 0 => {
                self.lose(offset)
            }
            _ => {}
        }
        1
    }

    const fn enter(&mut self, mode: FishMode, offset: usize) {
        (self.frame.mode, self.frame.cause) = (mode, [offset, offset + 1]);
    }

    const fn lose(&mut self, offset: usize) {
        self.enter(FishMode::Lost, offset);
    }

    const fn open(&mut self, offset: usize) {
        if self.depth == self.outer.len() {
            return self.lose(offset);
        }
        self.unknown(offset);
        self.finish();
        self.outer[self.depth] = self.frame;
        (self.frame, self.depth) = (FishFrame::START, self.depth + 1);
    }

    /// The present word, which starts at `offset` if there was none.
    const fn word(&mut self, offset: usize) -> &mut FishWord {
        if self.frame.word.is_none() {
            let is_argument = matches!(self.frame.redirect, FishRedirect::None);
            let program = if is_argument { self.frame.command.program() } else { Program::Other };
            (self.embedded, self.is_continued) = (EmbeddedProgram::new(program), false);
            self.frame.word = Some(FishWord::new(offset));
        }
        self.frame.word.as_mut().expect("it was just started")
    }

    const fn byte(&mut self, byte: u8, offset: usize) {
        self.word(offset).push(byte);
        self.embedded.byte(byte, offset);
    }

    const fn unknown(&mut self, offset: usize) {
        self.word(offset).has_unknown = true;
        self.embedded.unknown();
    }

    /// Ends the text that `embedded` reads.
    pub(super) const fn finish(&mut self) {
        if self.has_holes {
            (self.finished, self.has_holes) = (Some(self.embedded), false);
        }
    }

    const fn end_word(&mut self, offset: usize) {
        self.finish();
        let Some(word) = self.frame.word.take() else { return };
        match self.frame.redirect {
            FishRedirect::None => self.frame.command.end_word(&word, offset),
            _ => self.frame.redirect = FishRedirect::None,
        }
    }

    const fn end_command(&mut self) {
        self.finish();
        (self.frame, self.is_continued) = (FishFrame::START, false);
    }
}
