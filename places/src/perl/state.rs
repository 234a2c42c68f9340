//! What the Perl lexer remembers, and the tokens that it makes.

use alloc::vec::Vec;
use core::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A keyword or a function's name.
    Word,
    /// A word that is not called as a function: a hash key, a method, or a name being declared.
    Name,
    /// A sigil with what it acts on.
    Variable,
    /// An operator, a bracket or a number.
    Symbol,
    /// A hole where Perl takes a string.
    Value,
    /// Unknown text among the code.
    Unknown,
    /// `'…'` or `"…"`.
    String,
    /// A pattern, `<…>`, or an operator such as `q(…)`.
    QuoteLike,
    HereDocument,
    /// A comment, POD, or what follows `__END__`.
    Comment,
    /// The `(…)` of an attribute, a prototype or a signature.
    Attribute,
    /// All the text from where the lexer gave up.
    Unreadable,
}

pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
}

/// What the last token says about the next. It decides whether `/`, `<`, `%`, `&` and `*` are
/// operators.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Last {
    /// A statement comes next.
    #[default]
    Semicolon,
    /// A term comes next.
    Operator,
    /// The same, but the term may be a file handle, as after `print`.
    Call,
    Brace,
    /// The `{` of `@{`, after which a quote may be a variable's name.
    SigilBrace,
    Arrow,
    /// An operator comes next.
    Operand,
    /// The same, or a subscript.
    Variable,
    /// A variable that may be a file handle, as in `print $out /a/`.
    Handle,
    /// The `}` of a block or an anonymous hash.
    Block,
    /// Only running the program would tell, as after a function's name.
    Unsure,
}

/// A declaration in which Perl finds the end of `(…)` by counting parentheses, even inside quotes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Declaration {
    #[default]
    None,
    Sub,
    /// After `my` and its like.
    Variable,
    /// After those and a `:`, as in `my $x :Default(…)`.
    Attributes,
}

pub(super) struct HereDocument<'a> {
    pub(super) terminator: &'a [u8],
    /// Whether it was opened by `<<~`.
    pub(super) is_indented: bool,
    pub(super) interpolates: bool,
}

/// Its methods are in `code` and `quotes`. One that returns `None` has given up.
#[derive(Default)]
pub(super) struct Lexer<'a> {
    /// The source, up to the end of the part that is being read.
    pub(super) bytes: &'a [u8],
    pub(super) at: usize,
    /// How many strings this code is inside, as in `"@{[ … ]}"`.
    pub(super) depth: usize,
    pub(super) last: Last,
    pub(super) declaration: Declaration,
    /// For each open `{` or `[`, whether its end is sure to end an operand.
    pub(super) brackets: Vec<bool>,
    /// The here-document that starts on the next line.
    pub(super) here: Option<HereDocument<'a>>,
    pub(super) tokens: Vec<Token>,
    /// The tokens of the code inside strings and patterns.
    pub(super) inner_tokens: Vec<Token>,
    /// The text of each pattern, and whether it has the flag `x`.
    pub(super) patterns: Vec<(Range<usize>, bool)>,
    /// The first syntax that runs text, such as a backtick. `runs` finds the functions that do.
    pub(super) runs: Option<usize>,
}

impl<'a> Lexer<'a> {
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    /// The byte before the next one. The source starts a line.
    pub(super) fn previous(&self) -> u8 {
        self.bytes[..self.at].last().copied().unwrap_or(b'\n')
    }

    /// Moves over a token of `len` bytes.
    pub(super) fn take(&mut self, len: usize, kind: Kind, last: Last) -> Option<Kind> {
        (self.at, self.last) = (self.at + len, last);
        Some(kind)
    }
}
