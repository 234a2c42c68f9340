//! Finds placeholders that stand where an argument's quotes might not be read as quotes.
//!
//! The scanners follow a template's own quoting as far as that is simple, and give up for good at
//! the first thing that is not. In doubt they refuse. They are there to catch the mistakes of a
//! template's author, who is trusted, and not to contain one who means harm.

mod shell;

use crate::escape::{Layer, Reason};
use crate::interpolate::{Outline, Place};

/// Why a place is unsafe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hazard {
    InQuotes,
    /// Right after a character that changes what a quote means.
    Behind(u8),
    /// In a part of a word that bash expands a second time.
    Reread,
    /// Somewhere after the point at which the scanner gave up.
    Beyond(Obstacle),
}

/// What made a scanner give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    Backtick,
    Hash,
    HereDocument,
    Pair(u8, u8),
    Substitution,
    Range,
    Slash,
    Angle,
    QuoteLike,
    QuoteInName,
    Prototype,
    NotCode,
}

const UNQUOTE: &str = "the argument brings its own quotes; remove the template's, or close them before the placeholder";
const SEPARATE: &str = "that character would act on the argument's opening quote; remove it, or put it in quotes of its own";
const MOVE: &str = "bash may evaluate text there even in quotes; do that part in Rust, or move the placeholder before it";
const ASSIGN: &str = "the quoting is hard to follow from there on; assign the argument to a variable at the start, and use that as text, never in arithmetic";

impl Hazard {
    const fn reason(self) -> &'static Reason {
        match self {
            Self::InQuotes => {
                &Reason { problem: "inside the template's own quotes", help: UNQUOTE }
            }
            Self::Reread => {
                &Reason { problem: "in a subscript, in `${…}` or after `>&`", help: MOVE }
            }
            Self::Behind(b'\\') => &Reason { problem: "right after `\\`", help: SEPARATE },
            Self::Behind(b'$') => &Reason { problem: "right after `$`", help: SEPARATE },
            Self::Behind(b'@') => &Reason { problem: "right after `@`", help: SEPARATE },
            Self::Behind(b'%') => &Reason { problem: "right after `%`", help: SEPARATE },
            Self::Behind(b'*') => &Reason { problem: "right after `*`", help: SEPARATE },
            Self::Behind(_) => &Reason { problem: "right after `&`", help: SEPARATE },
            Self::Beyond(Obstacle::Pair(b'(', b'(')) => {
                &Reason { problem: "after `((`", help: MOVE }
            }
            Self::Beyond(Obstacle::Pair(b'=', b'(')) => {
                &Reason { problem: "after `=(`", help: MOVE }
            }
            Self::Beyond(Obstacle::Pair(b'[', b'[')) => {
                &Reason { problem: "after `[[`", help: MOVE }
            }
            Self::Beyond(Obstacle::Pair(b'$', b'[')) => {
                &Reason { problem: "after `$[`", help: MOVE }
            }
            Self::Beyond(Obstacle::Pair(b'$', b'\'')) => {
                &Reason { problem: "after `$'`", help: ASSIGN }
            }
            Self::Beyond(Obstacle::Pair(b'$', b',')) => {
                &Reason { problem: "after `$,`", help: ASSIGN }
            }
            Self::Beyond(Obstacle::Pair(..)) => &Reason { problem: "after `$}`", help: ASSIGN },
            Self::Beyond(Obstacle::Backtick) => {
                &Reason { problem: "after a backtick", help: ASSIGN }
            }
            Self::Beyond(Obstacle::Hash) => {
                &Reason { problem: "after an unquoted `#`", help: ASSIGN }
            }
            Self::Beyond(Obstacle::HereDocument) => &Reason { problem: "after `<<`", help: ASSIGN },
            Self::Beyond(Obstacle::Substitution) => {
                &Reason { problem: "after a nested `$(` or `${`", help: ASSIGN }
            }
            Self::Beyond(Obstacle::Range) => &Reason {
                problem: "after a range such as `A..z`, which holds a backslash",
                help: ASSIGN,
            },
            Self::Beyond(Obstacle::Prototype) => {
                &Reason { problem: "in or after the head of a `sub` that has quotes", help: ASSIGN }
            }
            Self::Beyond(Obstacle::Slash) => {
                &Reason { problem: "after a `/`, which may open a pattern", help: ASSIGN }
            }
            Self::Beyond(Obstacle::Angle) => {
                &Reason { problem: "after a `<`, which may open a glob", help: ASSIGN }
            }
            Self::Beyond(Obstacle::QuoteLike) => {
                &Reason { problem: "after a quote-like operator", help: ASSIGN }
            }
            Self::Beyond(Obstacle::QuoteInName) => {
                &Reason { problem: "after a quote that may be part of a name", help: ASSIGN }
            }
            Self::Beyond(Obstacle::NotCode) => {
                &Reason { problem: "after the start of POD, a format or data", help: ASSIGN }
            }
        }
    }
}

enum Dialect {
    Shell(shell::Shell),
}

pub(super) const fn read(layer: Layer, outline: &Outline<'_>, places: &mut [Place]) {
    let mut dialect = match layer {
        _ => Dialect::Shell(shell::Shell::START),
    };
    let mut cursor = outline.cursor();
    while let (text, Some((slot, hole))) = (cursor.text(), cursor.take_hole()) {
        let hazard = match &mut dialect {
            Dialect::Shell(shell) => shell.hazard_after(text),
        };
        let hazard = match (hazard, text) {
            (Some(hazard), _) => hazard,
            (None, [.., last @ (b'\\' | b'$')]) => Hazard::Behind(*last),
            (None, _) => continue,
        };
        if matches!(hole.first(), Some(first) if first.is(layer)) {
            places[slot] = Place::refused(hazard.reason(), 0..0);
        }
    }
}

const fn is_word(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_' | 0x80..)
}
