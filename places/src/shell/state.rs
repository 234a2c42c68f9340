//! The state of the shell reader: everything that it remembers of the text so far.

use core::ops::Range;

use slashfmt_core::guards::Program;

use super::command::ShellCommand;
use super::findings::ShellFindings;
use super::here_document::HereDocuments;
use super::program_word::ProgramWord;
use super::programs::ShellRole;
use super::usage::WordUsage;
use super::variables::{EMPTY, VariableKey};

/// How deeply commands may nest. Each level may also open a quote and an expansion, so there are
/// three times as many frames.
const MAX_COMMANDS: usize = 32;
const MAX_FRAMES: usize = 3 * MAX_COMMANDS;

/// A construct that is open.
#[derive(Clone, Copy)]
pub(super) enum Construct {
    /// The top level, `$(…)`, `<(…)`, `(…)`, or the elements of an array.
    Commands,
    Single,
    /// Single quotes in a place where not all shells take them as quotes.
    DoubtfulSingle,
    /// `$'…'`.
    Escapes,
    Double,
    Backticks,
    /// `${…}` up to the end of the name. `Parameter` is the rest of it.
    ParameterName,
    Parameter,
    /// `((…))` and `$((…))`, and parentheses in them.
    Arithmetic {
        is_expansion: bool,
    },
    Parentheses,
    /// `name[…]` and `$[…]`.
    Subscript,
    /// Parentheses in a pattern, or after a function's name.
    Group,
    HereDocument {
        expands: bool,
    },
}

/// What the text in a frame is part of. A quote inherits this from the frame around it.
#[derive(Clone, Copy)]
pub(super) enum FrameOwner {
    Word,
    Parameter,
    Arithmetic,
    Subscript,
    /// The subscript of an associative array, which is not arithmetic.
    Key,
    Group,
    HereDocument(WordUsage),
}

/// One entry in the stack of open constructs.
#[derive(Clone, Copy)]
pub(super) struct ShellFrame {
    pub(super) kind: Construct,
    pub(super) owner: FrameOwner,
    /// Whether the frame is inside double quotes or a here-document, within its own command.
    pub(super) in_quotes: bool,
    /// The byte range of the token that opened it.
    pub(super) opening: [u32; 2],
}

/// The start of a token whose meaning depends on the next byte.
#[derive(Clone, Copy)]
pub(super) enum Pending {
    Nothing,
    Dollar,
    /// `$name`, with the key of the name so far.
    Name(VariableKey),
    /// A `(` that has opened a subshell or a `$(`. A second `(` makes it arithmetic instead.
    Open {
        is_expansion: bool,
    },
    /// The first `)` of `))`.
    Close,
    /// The `:` after a name in `${…}`.
    Colon,
    Less,
    TwoLess,
    Greater,
    /// `>>`, `>|` or `&>`.
    Redirection,
    Ampersand,
    Semicolon,
    TwoSemicolons,
}

/// The name in `${…}`.
#[derive(Clone, Copy)]
pub(super) struct ShellParameter {
    pub(super) key: VariableKey,
    pub(super) first: u8,
    /// `#`, `!`, or the `(` of zsh's flags.
    pub(super) prefix: u8,
    pub(super) in_flags: bool,
    pub(super) is_noted: bool,
}

impl ShellParameter {
    pub(super) const START: Self =
        Self { key: EMPTY, first: 0, prefix: 0, in_flags: false, is_noted: false };
}

pub(super) struct Context<'a, 'places> {
    /// The spare shells, for reading the scripts inside this shell's words.
    pub(super) inner: &'a mut [Shell],
    pub(super) findings: &'a mut ShellFindings<'places>,
    /// The offset of the current byte.
    pub(super) at: usize,
}

impl<'places> Context<'_, 'places> {
    /// The shell for a script, and its context.
    pub(super) const fn descend(&mut self) -> Option<(&mut Shell, Context<'_, 'places>)> {
        match self.inner {
            [shell, inner @ ..] => {
                Some((shell, Context { inner, findings: self.findings, at: self.at }))
            }
            [] => None,
        }
    }
}

/// The state of a command, saved while a command nested in it is read.
#[derive(Clone, Copy)]
struct Outer {
    command: ShellCommand,
    embedded: ProgramWord,
    cases: usize,
}

pub(super) struct Shell {
    pub(super) frame: ShellFrame,
    frames: [Option<ShellFrame>; MAX_FRAMES],
    pub(super) frame_count: usize,
    pub(super) command: ShellCommand,
    /// Reads the current word as a pattern, or as another program's script.
    pub(super) embedded: ProgramWord,
    /// How many `case` are open.
    pub(super) cases: usize,
    outer: [Option<Outer>; MAX_COMMANDS],
    pub(super) depth: usize,
    pub(super) pending: Pending,
    pub(super) is_escaped: bool,
    pub(super) in_comment: Option<usize>,
    /// The last four bytes, with the latest in the lowest byte. A `\` with a newline is left out.
    pub(super) recent: u32,
    pub(super) parameter: ShellParameter,
    /// The key of the name that is being read in arithmetic.
    pub(super) operand: VariableKey,
    /// Whether this is the index in zsh's `$array[index]`, which is text to the other shells.
    pub(super) in_index: bool,
    pub(super) here: HereDocuments,
    /// If the next shell is reading a script, the depth of the command that it belongs to.
    pub(super) script_depth: Option<usize>,
    /// The function that is being defined. `braces` counts the open `{`, and `function_braces` is
    /// that count at the function's start.
    pub(super) function: VariableKey,
    pub(super) braces: usize,
    pub(super) function_braces: Option<usize>,
    /// Whether `shift` has changed the numbers of the arguments.
    pub(super) has_shifted: bool,
    /// The byte range of a construct that the reader could not follow. After it, every place is
    /// refused.
    pub(super) lost: Option<[usize; 2]>,
}

const TOP: ShellFrame = ShellFrame {
    kind: Construct::Commands,
    owner: FrameOwner::Word,
    in_quotes: false,
    opening: [0; 2],
};

impl Shell {
    pub(super) const START: Self = Self {
        frame: TOP,
        frames: [None; MAX_FRAMES],
        frame_count: 0,
        command: ShellCommand::new(ShellRole::Start, WordUsage::Data),
        embedded: ProgramWord::new(Program::Other),
        cases: 0,
        outer: [None; MAX_COMMANDS],
        depth: 0,
        pending: Pending::Nothing,
        is_escaped: false,
        in_comment: None,
        recent: 0,
        parameter: ShellParameter::START,
        operand: EMPTY,
        in_index: false,
        here: HereDocuments::NONE,
        script_depth: None,
        function: 0,
        braces: 0,
        function_braces: None,
        has_shifted: false,
        lost: None,
    };

    /// Starts a new script, in which `$1` is the argument of `function`. It resets field by field,
    /// because the stacks are too large to copy each time.
    pub(super) const fn restart(&mut self, function: VariableKey) {
        (self.frame, self.frame_count, self.depth, self.cases) = (TOP, 0, 0, 0);
        self.command = ShellCommand::new(ShellRole::Start, WordUsage::Data);
        (self.pending, self.is_escaped, self.in_comment) = (Pending::Nothing, false, None);
        (self.recent, self.operand, self.here) = (0, EMPTY, HereDocuments::NONE);
        (self.function, self.braces, self.function_braces) = (function, 0, None);
        (self.in_index, self.embedded) = (false, const { ProgramWord::new(Program::Other) });
        (self.script_depth, self.has_shifted, self.lost) = (None, false, None);
    }

    /// Gives up on the rest of the text. The cause is the `len` bytes that end at `at`, inclusive.
    pub(super) const fn lose(&mut self, at: usize, len: usize) {
        if self.lost.is_none() {
            self.lost = Some([(at + 1).saturating_sub(len), at + 1]);
        }
    }

    pub(super) const fn opening(&self) -> Range<usize> {
        self.frame.opening[0] as usize..self.frame.opening[1] as usize
    }

    /// Opens a construct, whose opening token is the `len` bytes that end at `at`, inclusive.
    pub(super) const fn push(&mut self, kind: Construct, owner: FrameOwner, at: usize, len: usize) {
        if self.frame_count == MAX_FRAMES {
            return self.lose(at, len);
        }
        self.frames[self.frame_count] = Some(self.frame);
        self.frame_count += 1;
        let in_quotes = match kind {
            Construct::Commands => false,
            Construct::Double | Construct::HereDocument { .. } => true,
            _ => self.frame.in_quotes,
        };
        let opening = [(at + 1).saturating_sub(len) as u32, at as u32 + 1];
        self.frame = ShellFrame { kind, owner, in_quotes, opening };
    }

    pub(super) const fn pop(&mut self) {
        if self.frame_count > 0 {
            self.frame_count -= 1;
            if let Some(frame) = self.frames[self.frame_count] {
                self.frame = frame;
            }
        }
    }

    pub(super) const fn push_commands(&mut self, command: ShellCommand, at: usize, len: usize) {
        if self.depth == MAX_COMMANDS {
            return self.lose(at, len);
        }
        self.outer[self.depth] =
            Some(Outer { command: self.command, embedded: self.embedded, cases: self.cases });
        (self.depth, self.command, self.cases) = (self.depth + 1, command, 0);
        self.embedded = const { ProgramWord::new(Program::Other) };
        self.push(Construct::Commands, FrameOwner::Word, at, len);
    }

    pub(super) const fn pop_commands(&mut self, at: usize) {
        if self.depth == 0 || self.cases > 0 {
            return self.lose(at, 1);
        }
        self.depth -= 1;
        if let Some(outer) = &self.outer[self.depth] {
            (self.command, self.embedded, self.cases) =
                (outer.command, outer.embedded, outer.cases);
        }
        self.pop();
    }
}
