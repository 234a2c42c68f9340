//! The text that `fmt_shell!` writes around a value that stands inside the template's quotes.
//!
//! For one shell, it closes the quote, writes the quoted value, and opens the quote again. For
//! several, the marks for each inner shell are themselves escaped for all the outer ones.

use alloc::string::String;
use alloc::vec::Vec;

use slashfmt_core::escape::SedLiteral;

use super::reader::{Level, Slot};
use crate::outline::Outline;

/// A template of `fmt_shell!`, in which no placeholder is inside quotes any more.
#[derive(Debug)]
pub struct Rewritten {
    /// The text before each placeholder, and then that after the last.
    pub texts: Vec<String>,
    /// How to escape each placeholder's value.
    pub escapes: Vec<Escapes>,
}

/// What a value is escaped for, after any layers of its own.
#[derive(Clone, Copy, Debug)]
pub struct Escapes {
    /// How to write it for sed, if it is in a script for that.
    pub sed: Option<SedLiteral>,
    /// How many shells then read it.
    pub shells: usize,
}

pub(super) fn rewrite(outline: &Outline<'_>, slots: &[Slot]) -> Rewritten {
    let (mut parts, mut texts) = (outline.template.parts(), Vec::new());
    // The quote to open again after the last value, and the text to write before that.
    let (mut text, mut reopened, mut offset) = (String::new(), None, 0);
    for slot in slots {
        let own = parts.next_part().map_or("", |(own, _)| own);
        offset += own.len();
        let quote = slot.levels.first().and_then(|level| level.quote);
        let is_open_here = quote.is_some_and(|quote| {
            if own.is_empty() { reopened.is_some() } else { quote.offset + 1 == offset }
        });
        push_reopened(&mut text, reopened, own);
        // Quotes with nothing between them are left out.
        match quote {
            Some(_) if is_open_here => drop(text.pop()),
            _ => text.extend(quote.map(|quote| char::from(quote.mark))),
        }
        let (before, after) = inner_marks(slot);
        text.push_str(&before);
        texts.push(core::mem::replace(&mut text, after));
        reopened = quote.map(|quote| char::from(quote.mark));
    }
    push_reopened(&mut text, reopened, parts.rest());
    texts.push(text);
    let escapes = slots.iter().map(|slot| Escapes { sed: slot.sed, shells: slot.levels.len() });
    Rewritten { texts, escapes: escapes.collect() }
}

fn push_reopened(text: &mut String, quote: Option<char>, own: &str) {
    match quote.and_then(|mark| own.strip_prefix(mark)) {
        Some(rest) => text.push_str(rest),
        None => text.extend(quote.into_iter().chain(own.chars())),
    }
}

/// What the outermost shell must read before and after the value, outside its quotes.
fn inner_marks(slot: &Slot) -> (String, String) {
    let (mut before, mut after) =
        (String::from(if slot.is_command { "eval " } else { "" }), String::new());
    for level in slot.levels.iter().skip(1).rev() {
        let mark = level.quote.map(|quote| char::from(quote.mark));
        before = escaped(mark.into_iter().chain(before.chars()));
        after = escaped(after.chars().chain(mark));
    }
    (before, after)
}

/// `text`, so that a shell reads it as a part of a word.
fn escaped(text: impl Iterator<Item = char>) -> String {
    text.flat_map(|c| (!c.is_ascii_alphabetic()).then_some('\\').into_iter().chain([c])).collect()
}

/// For how many shells the space between a list's items must be escaped. Where the list is a word of
/// its own, `ssh` and `eval` put a space between its items themselves.
pub(super) fn separator_depth(levels: &[Level]) -> u8 {
    levels.iter().rposition(|level| !level.is_alone).map_or(0, |at| at as u8 + 1)
}
