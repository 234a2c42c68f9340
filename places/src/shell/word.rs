//! The word that is being read.

use slashfmt_core::bytes::is_name_byte;

use super::condition::Sources;
use super::usage::WordUsage;
use super::variables::{EMPTY, VariableKey, extend};

/// How many bytes of a word are kept. No name that the reader knows is longer.
const KEPT: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct ShellWord {
    pub(super) is_started: bool,
    pub(super) start: usize,
    /// The usage of the word's next part. It changes within a word, as after the `=` of an
    /// assignment.
    pub(super) usage: WordUsage,
    /// How many literal bytes the word has after quote removal. `first` is the first of them.
    pub(super) len: usize,
    pub(super) first: u8,
    pub(super) key: VariableKey,
    /// The bytes after the last `/`.
    tail: [u8; KEPT],
    tail_len: usize,
    pub(super) is_quoted: bool,
    /// How many placeholders and expansions it has.
    pub(super) unknowns: usize,
    pub(super) has_expansion: bool,
    /// Whether the expansion is `$SHELL` or `$BASH`.
    pub(super) is_shell: bool,
    /// Whether all known bytes could be part of a name.
    pub(super) is_name: bool,
    /// Whether the word is past the `=` of an assignment, or past an option letter that takes a
    /// value.
    pub(super) in_value: bool,
    /// Whether anything has come since the usage was set.
    pub(super) has_content: bool,
    /// Whether the value has a byte that may open an expansion, should it be expanded again.
    pub(super) has_opener: bool,
    /// The variable that it assigns to.
    pub(super) variable: VariableKey,
    /// How many `[` after a name or an expansion are open. `has_brace` says whether there was a
    /// `{`.
    pub(super) brackets: usize,
    pub(super) has_brace: bool,
    /// If the word so far is just one list placeholder, its slot.
    pub(super) list: Option<usize>,
    /// The quote that is open in a script in a language that has no reader.
    pub(super) foreign_quote: u8,
    pub(super) sources: Sources,
}

impl ShellWord {
    pub(super) const NONE: Self = Self {
        is_started: false,
        start: 0,
        usage: WordUsage::Data,
        len: 0,
        first: 0,
        key: EMPTY,
        tail: [0; KEPT],
        tail_len: 0,
        is_quoted: false,
        unknowns: 0,
        has_expansion: false,
        is_shell: false,
        is_name: true,
        in_value: false,
        has_content: false,
        has_opener: false,
        variable: EMPTY,
        brackets: 0,
        has_brace: false,
        list: None,
        foreign_quote: 0,
        sources: Sources::NONE,
    };

    pub(super) const fn new(start: usize, usage: WordUsage) -> Self {
        Self { is_started: true, start, usage, ..Self::NONE }
    }

    pub(super) const fn push(&mut self, byte: u8) {
        if self.len == 0 && self.unknowns == 0 {
            self.first = byte;
        }
        self.len += 1;
        self.key = extend(self.key, byte);
        self.is_name &= is_name_byte(byte);
        if byte == b'/' {
            self.tail_len = 0;
        } else if self.tail_len < KEPT {
            self.tail[self.tail_len] = byte;
            self.tail_len += 1;
        }
    }

    pub(super) const fn push_unknown(&mut self) {
        self.unknowns += 1;
        self.has_content = true;
        self.tail_len = KEPT;
    }

    /// What follows the last `/`, or nothing if that is long or not known.
    pub(super) const fn file_name(&self) -> &[u8] {
        self.tail.split_at(self.tail_len % KEPT).0
    }

    /// All of its text, or nothing if that is long or not known.
    pub(super) const fn text(&self) -> &[u8] {
        if self.len == self.tail_len && self.unknowns == 0 { self.file_name() } else { &[] }
    }

    /// The word's text if no part of it is quoted. Only such a word can be a reserved word.
    pub(super) const fn bare(&self) -> &[u8] {
        if self.is_quoted { &[] } else { self.text() }
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.len == 0 && self.unknowns == 0
    }

    /// Whether the word has a prefix such as `APP_`, which no special variable's name has.
    pub(super) const fn has_own_prefix(&self) -> bool {
        self.first != 0
            && !matches!(
                self.tail,
                [b'B', b'A', b'S', ..]
                    | [b'P', b'R', b'O', b'M', ..]
                    | [b'T', b'R', b'Y', ..]
                    | [b'Z', b'L', b'E', ..]
            )
            && {
                let mut known = self.tail.as_slice();
                while let [b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9', rest @ ..] = known {
                    known = rest;
                }
                matches!(known, [b'_', ..])
            }
    }

    /// Starts the part of the word that is the value of an assignment or an option.
    pub(super) const fn start_value(&mut self, usage: WordUsage) {
        (self.usage, self.in_value) = (usage, true);
        (self.has_content, self.has_opener) = (false, false);
    }
}
