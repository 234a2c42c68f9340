//! What the Perl reader remembers.

use super::quoted::{QuoteKind, Quoted};
use super::skipped::{PerlHereDocument, Pod};
use crate::executed::Executed;

/// The token or text that is open.
#[derive(Clone, Copy)]
pub(super) enum PerlMode {
    Code,
    Word,
    /// After a variable's sigil. `is_sure` is false if that byte could also be an operator, as `%`
    /// can.
    Sigil {
        is_sure: bool,
    },
    /// After `$$`, `@$`, `$@` or `$#`, which a name may follow or not.
    Sigils,
    /// After a byte whose meaning depends on the next.
    Operator(u8),
    /// After a `<` that is a comparison, or opens `<STDIN>`.
    Handle,
    /// After a word such as `q`, which opens text unless it is a hash key. `None` is for `format`.
    Opener(Option<QuoteKind>),
    /// After such a word and `=`.
    OpenerEquals(Option<QuoteKind>),
    /// In [`Perl::quoted`].
    Quoted,
    /// After a pattern.
    Flags,
    /// After `<<`.
    HereStart,
    /// In the terminator after `<<`, which this quote closes, or which is a word.
    HereTag(Option<u8>),
    HereBody,
    Comment,
    Pod(Pod),
    Lost,
    /// Gave up inside an attribute. slashfmt's first release accepted the places after that, so
    /// they are guarded instead of refused.
    LostInAttribute,
}

/// The last token, which decides whether `/`, `<`, `%`, `&` and `*` are operators.
#[derive(Clone, Copy)]
pub(super) enum Last {
    /// A statement comes next.
    Semicolon,
    /// A term comes next.
    Operator,
    /// The same, but the term may be a file handle, as after `print`.
    Call,
    /// A `{`. A word between it and `}` is a key.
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

/// A declaration in which Perl takes text in parentheses literally: the prototype of a `sub`, or an
/// attribute's argument, as in `my $x :Default(…)`.
#[derive(Clone, Copy)]
pub(super) enum Declaration {
    None,
    Sub,
    /// After `my` and its like.
    Variable,
    /// After those and a `:`.
    Attributes,
}

/// Follows Perl source byte by byte.
#[derive(Clone, Copy)]
pub(crate) struct Perl {
    pub(super) mode: PerlMode,
    pub(super) last: Last,
    pub(super) head: Declaration,
    /// The two bytes before the one being read, the nearer one last.
    pub(super) recent: [u8; 2],
    /// Where the open token starts, and the two bytes before it.
    pub(super) start: usize,
    pub(super) before: [u8; 2],
    /// The first bytes of the open word, which are enough to know a keyword.
    pub(super) word: [u8; 9],
    pub(super) word_len: usize,
    /// Whether the open word follows a sigil.
    pub(super) is_variable: bool,
    /// A stack of bits, one for each open `{`, with the innermost lowest. A bit is set if its `}`
    /// is sure to end an operand.
    pub(super) braces: u64,
    /// The open parentheses of an attribute's argument or a prototype.
    pub(super) parentheses: usize,
    /// Where the outermost of them stands.
    pub(super) parenthesis: usize,
    pub(super) is_escaped: bool,
    pub(super) quoted: Quoted,
    /// The here-document that is open, or starts on the next line.
    pub(super) here: Option<PerlHereDocument>,
    /// The number of the first hole of the last quoted text.
    pub(super) first_hole: usize,
    pub(super) executed: Executed,
}

impl Perl {
    pub(crate) const START: Self = Self {
        mode: PerlMode::Code,
        last: Last::Semicolon,
        head: Declaration::None,
        recent: [b'\n'; 2],
        start: 0,
        before: [b'\n'; 2],
        word: [0; 9],
        word_len: 0,
        is_variable: false,
        braces: 0,
        parentheses: 0,
        parenthesis: 0,
        is_escaped: false,
        quoted: Quoted::new(QuoteKind::Single, b'\''),
        here: None,
        first_hole: 0,
        executed: Executed::NONE,
    };

    pub(super) const fn end_token(&mut self, last: Last) {
        (self.mode, self.last) = (PerlMode::Code, last);
    }

    pub(super) const fn open(&mut self, kind: QuoteKind, delimiter: u8) {
        (self.mode, self.quoted) = (PerlMode::Quoted, Quoted::new(kind, delimiter));
        self.first_hole = self.executed.holes;
    }
}
