//! A parsed script. POSIX shells, fish and PowerShell share this tree.
//!
//! It keeps only what decides where a value goes. So `if`, `while` and `( … )` are all groups, and
//! `;`, `&&` and `||` all just end a pipeline.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use super::flow::Relation;

/// The language of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shell {
    /// Any of dash, bash, zsh, mksh and BusyBox's ash.
    Posix,
    /// One of those that has `[[`, as after `bash -c`.
    Bash,
    Fish,
    Pwsh,
}

impl Shell {
    pub(super) fn is_posix(self) -> bool {
        matches!(self, Self::Posix | Self::Bash)
    }
}

pub(super) type Name = Vec<u8>;
pub(super) type Word = Vec<Part>;
pub(super) type Pipeline = Vec<Stage>;
pub(super) type List = Vec<Pipeline>;

/// The template's own quotes around a placeholder.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quote {
    /// `'` or `"`.
    pub(super) mark: u8,
    /// The offset of the opening mark in the template's text.
    pub(super) offset: usize,
}

/// A piece of a word, with its quotes removed. Offsets and spans are in the template's text.
pub(super) enum Part {
    Byte {
        byte: u8,
        offset: usize,
        is_quoted: bool,
    },
    Hole {
        slot: usize,
        quote: Option<Quote>,
    },
    /// Text that the template does not show, such as that of `:raw`.
    Unknown {
        is_quoted: bool,
    },
    Expansion {
        kind: Box<Expansion>,
        is_quoted: bool,
        span: Range<usize>,
    },
}

pub(super) enum Expansion {
    /// `$name`. It `is_many` if it gives a word for each element, as `"$@"` does.
    Variable { name: Name, is_many: bool },
    /// `$(…)`
    Output(List),
    /// `<(…)` and `>(…)`, which give the name of a pipe.
    Pipe { list: List, is_written: bool },
    /// One of `words`, or a part of one, as in `${a:-$b}` and `${a#b}`. `${a:=b}` also `assigns`.
    Choice { words: Vec<Word>, relation: Relation, assigns: Option<Name> },
    /// `$((…))`, a subscript, or an offset.
    Arithmetic(Word),
    /// Text whose expansions are run, but which gives nothing, such as the pattern in `${a#b}`.
    Discarded(Word),
    /// An expansion that may evaluate the variables which it names, such as `${!a}` or `${(e)a}`.
    Opaque(Word),
}

/// One command of a pipeline.
pub(super) struct Stage {
    pub(super) command: Command,
    pub(super) redirects: Vec<Redirect>,
}

impl From<Command> for Stage {
    fn from(command: Command) -> Self {
        Self { command, redirects: Vec::new() }
    }
}

pub(super) enum Command {
    Simple {
        assignments: Vec<Assignment>,
        words: Vec<Word>,
    },
    Group(List),
    /// A loop, which without `words` goes over the arguments.
    For {
        name: Name,
        words: Option<Vec<Word>>,
        body: List,
    },
    /// `words` are the subject and all the patterns.
    Case {
        words: Vec<Word>,
        body: List,
    },
    /// `[[ … ]]`, with its operators as words.
    Condition(Vec<Word>),
    Function {
        name: Name,
        parameters: Vec<Name>,
        body: List,
    },
    /// An expression of PowerShell, with its operators as words.
    Expression(Vec<Word>),
    /// PowerShell's `$name = pipeline`.
    Capture {
        name: Name,
        list: List,
    },
}

/// `name=word`, or `name=(word word)`.
pub(super) struct Assignment {
    pub(super) name: Name,
    pub(super) subscript: Word,
    pub(super) words: Vec<Word>,
    pub(super) is_array: bool,
}

pub(super) enum Redirect {
    /// `< word`
    Read(Word),
    /// `> word`. It `takes_output` unless it is for another descriptor.
    Write { file: Word, takes_output: bool },
    /// `>&word` and `<&word`
    Duplicate(Word),
    /// `<<< word`
    Text(Word),
    /// A here-document, by its index in the parser's notes.
    Document(usize),
}

/// The text of a word that has only bytes.
pub(super) fn literal(word: &[Part]) -> Option<Vec<u8>> {
    let byte = |part: &Part| if let Part::Byte { byte, .. } = part { Some(*byte) } else { None };
    word.iter().map(byte).collect()
}

/// Whether `byte` may be in the name of a shell's variable.
pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Whether `name` is a builtin whose arguments are assignments.
pub(super) fn is_declaration(name: &[u8]) -> bool {
    let names = "declare typeset local export readonly integer float nameref private global";
    crate::text::is_one_of(name, names)
}
