//! A word as a command gets it: without its quotes, and with a node for each expansion.

use alloc::vec::Vec;
use core::ops::Range;

use super::flow::{Flow, Node, Position};
use crate::text::Unit;

#[derive(Clone, Copy, Debug)]
pub(super) enum Piece {
    Byte {
        byte: u8,
        offset: usize,
        is_quoted: bool,
    },
    Hole(usize),
    /// What an expansion gives.
    Value(Node),
    /// Trusted text that the template does not show.
    Unknown,
}

/// How many arguments a word becomes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Count {
    #[default]
    One,
    /// Any number, from text that is not quoted.
    Split,
    /// Any number, from `"$@"` or an array.
    Spread,
    /// Any number, from a placeholder with `...`.
    List,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Arg {
    pub(super) pieces: Vec<Piece>,
    pub(super) count: Count,
    /// Where it is in the template's text, for an error to show.
    pub(super) span: Range<usize>,
}

impl Piece {
    pub(super) fn byte(&self) -> Option<u8> {
        if let Self::Byte { byte, .. } = *self { Some(byte) } else { None }
    }

    /// The node of a placeholder or of an expansion.
    pub(super) fn node(&self) -> Option<Node> {
        if let Self::Hole(node) | Self::Value(node) = *self { Some(node) } else { None }
    }

    /// Whether it is one of `bytes`, outside quotes.
    pub(super) fn is_bare(&self, bytes: &[u8]) -> bool {
        matches!(self, Self::Byte { byte, is_quoted: false, .. } if bytes.contains(byte))
    }
}

impl Arg {
    /// A word that the template does not have as such. `span` is what stands for it.
    pub(super) fn spelled(text: &[u8], span: Range<usize>) -> Self {
        let piece = |&byte: &u8| Piece::Byte { byte, offset: span.start, is_quoted: true };
        Self { pieces: text.iter().map(piece).collect(), count: Count::One, span }
    }

    /// The words with `separator` between them, as one.
    pub(super) fn join(args: &[Self], separator: u8) -> Self {
        let mut joined = args.first().cloned().unwrap_or_default();
        for arg in args.iter().skip(1) {
            joined.pieces.push(Piece::Byte {
                byte: separator,
                offset: joined.span.end,
                is_quoted: true,
            });
            joined.pieces.extend(&arg.pieces);
            joined.span.end = joined.span.end.max(arg.span.end);
        }
        joined
    }

    /// The template's own text at its start.
    pub(super) fn prefix(&self) -> Vec<u8> {
        self.pieces.iter().map_while(Piece::byte).collect()
    }

    /// Its text, if the template shows all of it.
    pub(super) fn literal(&self) -> Option<Vec<u8>> {
        self.pieces.iter().map(Piece::byte).collect()
    }

    /// Whether it is one of `words`, which has spaces between them.
    pub(super) fn is(&self, words: &str) -> bool {
        words.split(' ').any(|word| self.pieces.iter().map(Piece::byte).eq(word.bytes().map(Some)))
    }

    /// Whether the template's own text in it has one of `bytes`.
    pub(super) fn has_byte(&self, bytes: &[u8]) -> bool {
        self.pieces.iter().filter_map(Piece::byte).any(|byte| bytes.contains(&byte))
    }

    /// Whether a placeholder or an expansion is in it.
    pub(super) fn varies(&self) -> bool {
        self.pieces.iter().any(|piece| piece.node().is_some())
    }

    pub(super) fn holes(&self) -> impl Iterator<Item = usize> {
        self.pieces
            .iter()
            .filter_map(|piece| if let Piece::Hole(slot) = *piece { Some(slot) } else { None })
    }

    /// The slot of the placeholder that is all of it.
    pub(super) fn only_hole(&self) -> Option<usize> {
        self.holes().next().filter(|_| self.pieces.len() == 1)
    }

    /// All but its first `len` pieces.
    pub(super) fn after(&self, len: usize) -> Self {
        Self { pieces: self.pieces[len..].to_vec(), count: self.count, span: self.span.clone() }
    }

    /// What precedes its first `=`, or all of it.
    pub(super) fn before_sign(&self) -> Self {
        let pieces = self.pieces.iter().take_while(|piece| piece.byte() != Some(b'='));
        Self { pieces: pieces.copied().collect(), count: self.count, span: self.span.clone() }
    }

    /// What follows its last `/` or `\`.
    pub(super) fn last_segment(&self) -> Self {
        let slash =
            self.pieces.iter().rposition(|piece| matches!(piece.byte(), Some(b'/' | b'\\')));
        self.after(slash.map_or(0, |at| at + 1))
    }

    /// The two sides of `name=value`, if the template shows the name and the `=`.
    pub(super) fn assignment(&self) -> Option<(Vec<u8>, Self)> {
        let mut name = self.prefix();
        name.truncate(name.iter().position(|&byte| byte == b'=')?);
        let value = self.after(name.len() + 1);
        Some((name, value))
    }

    /// It as text for the next interpreter.
    pub(super) fn units(&self) -> Vec<Unit> {
        let unit = |piece: &Piece| match *piece {
            Piece::Byte { byte, offset, .. } => Unit::Byte(byte, offset),
            Piece::Hole(slot) => Unit::Hole(slot),
            Piece::Value(_) | Piece::Unknown => Unit::Unknown,
        };
        self.pieces.iter().map(unit).collect()
    }

    /// The runs of letters, digits and `_` in its own text, which may be names of variables.
    pub(super) fn names(&self) -> impl Iterator<Item = Vec<u8>> {
        let runs = self.pieces.split(|piece| !piece.byte().is_some_and(super::tree::is_name_byte));
        runs.filter(|run| !run.is_empty()).map(|run| run.iter().filter_map(Piece::byte).collect())
    }

    /// A new node for its text, unless that is all the template's own.
    pub(super) fn node(&self, flow: &mut Flow) -> Option<Node> {
        let word = self.varies().then(|| flow.node())?;
        let pieces = &self.pieces[..];
        let own = pieces.iter().position(|piece| piece.byte().is_some()).unwrap_or(pieces.len());
        let first = pieces.get(own);
        // `{,a}` may expand to nothing.
        let has_braces = first.is_some_and(|piece| piece.is_bare(b"{"));
        let has_dash = first.and_then(Piece::byte) == Some(b'-');
        let mut position = Position {
            is_shared: pieces.len() > 1,
            is_sentence: pieces
                .iter()
                .filter_map(Piece::byte)
                .any(|byte| byte.is_ascii_whitespace()),
            ..Position::default()
        };
        // An earlier placeholder is guarded against leaving the dash first.
        let last_hole = pieces[..own].iter().rposition(|piece| matches!(piece, Piece::Hole(_)));
        for (at, piece) in pieces.iter().enumerate() {
            position.is_inner = at > own && !has_braces;
            position.hides_dash = has_dash && last_hole.map_or(at < own, |hole| at == hole);
            position.is_option_name |= at == 0 && own == 0 && has_dash;
            position.is_option_name &= piece.byte() != Some(b'=');
            if let Some(node) = piece.node() {
                flow.place(node, position, word);
            }
        }
        Some(word)
    }
}
