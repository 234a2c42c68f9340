//! Phrases that error messages share. Each has a bounded length whatever the input, so that many
//! faults still take linear time.

use std::borrow::Cow;

pub const ESCAPE_HELP: &str = r"between double quotes, write `\\` for each backslash";

/// The help for using a part of the macro style in the function style.
pub const ADD_MACRO_NAME: &str =
    r#"add `macro_name = "t"` to `catalog!`, and call `t!("key")` in place of the functions"#;

/// The most characters that a message quotes of a key or a text.
const MAX_CHARS: usize = 100;

/// The most items that a message lists.
const MAX_ITEMS: usize = 20;

/// `text`, cut short if it is long.
pub fn clip(text: &str) -> Cow<'_, str> {
    if text.len() <= MAX_CHARS {
        return text.into();
    }
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// A key as findings show it. One of gettext's has its context as a call does, and not its plural.
#[must_use]
pub fn label(key: &str) -> String {
    let key = key.split('\0').next().unwrap_or_default();
    match key.split_once('\u{4}') {
        Some((context, id)) => format!("{} => {}", clip(context), clip(id)),
        None if key.contains(' ') => clip(key).into_owned(),
        None => key.split('.').take(17).map(clip).collect::<Vec<_>>().join("."),
    }
}

/// `text` in backticks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    format!("`{}`", clip(text).replace('\n', r"\n"))
}

/// "a", "a and b", "a, b and c", or the first few "and 9 more".
pub fn list_briefly(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MAX_ITEMS);
    let mut items: Vec<String> = items.take(MAX_ITEMS).collect();
    let last = if more > 0 { format!("{more} more") } else { items.pop().unwrap_or_default() };
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// "1 fault" or "2 faults".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Lower-cases the first letter of another library's error, to match ours.
pub fn lower_first(sentence: &str) -> String {
    let mut sentence = sentence.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    sentence
}

/// Whether `c` would control a terminal, break a line or reorder it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Escapes the unprintable characters in a key or a text, so that a file can't control the
/// terminal.
pub fn printable(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) {
            out.extend(character.escape_default());
        } else {
            out.push(character);
        }
    }
    out
}
