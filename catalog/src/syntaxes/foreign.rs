//! Recognises another tool's placeholders in a text of slashfmt's own syntax, where they would be
//! misread.

use std::ops::Range;

/// The tool that a placeholder seems to be written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// `{ $name }`
    Fluent,
    /// `{ name }`
    Spaced,
    /// `%{name}`
    RustI18n,
    /// `%s`, `%1$d`, `%(name)s`
    Printf,
    /// `{count, plural, …}`
    Icu,
    /// `{{name}}`, `$t(key)`
    I18next,
}

/// The first foreign placeholder in `text`.
pub fn find(text: &str) -> Option<(Tool, Range<usize>)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    while at < bytes.len() {
        let found = match bytes[at] {
            b'\\' => {
                at += 1;
                None
            }
            b'{' => braced(&text[at + 1..]),
            b'%' => percent(&text[at + 1..]),
            b'$' => text[at + 1..].strip_prefix("t(").map(|rest| (Tool::I18next, rest)),
            _ => None,
        };
        if let Some((tool, rest)) = found {
            return Some((tool, at..text.len() - rest.len()));
        }
        at += 1;
    }
    None
}

/// What follows the name that `text` starts with.
fn after_name(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_-.".contains(c));
    text.starts_with(|c: char| c.is_alphabetic() || c == '_').then_some(rest)
}

fn unspaced(text: &str) -> &str {
    text.trim_start_matches(' ')
}

/// Like the functions below, this takes the text after the placeholder's first character, and
/// returns the text after its end.
fn braced(text: &str) -> Option<(Tool, &str)> {
    if let Some(inner) = text.strip_prefix('{') {
        let rest = unspaced(after_name(unspaced(inner))?);
        return Some((Tool::I18next, rest.strip_prefix("}}").or(rest.strip_prefix(','))?));
    }
    if let Some(name) = unspaced(text).strip_prefix('$') {
        let rest = unspaced(after_name(name)?);
        return Some((Tool::Fluent, rest.strip_prefix('}').or(rest.strip_prefix("->"))?));
    }
    let inner = unspaced(text);
    let rest = unspaced(
        after_name(inner).unwrap_or(inner.trim_start_matches(|c: char| c.is_ascii_digit())),
    );
    if let Some(kind) = rest.strip_prefix(',') {
        let kinds = ["plural", "selectordinal", "select", "number", "date", "time"];
        return kinds
            .iter()
            .find_map(|name| unspaced(kind).strip_prefix(name))
            .map(|rest| (Tool::Icu, rest));
    }
    Some((Tool::Spaced, rest.strip_prefix('}')?))
        .filter(|_| text.starts_with(' ') && after_name(inner).is_some())
}

fn percent(text: &str) -> Option<(Tool, &str)> {
    if let Some(name) = text.strip_prefix('{') {
        return Some((Tool::RustI18n, after_name(name)?.strip_prefix('}')?));
    }
    let rest = match text.strip_prefix('(') {
        Some(name) => after_name(name)?.strip_prefix(')')?,
        None => text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '$' || c == '.'),
    };
    // "100%sure" is not a placeholder, and neither is a URL's escape such as `%2d`.
    let is_escape = text.len() - rest.len() == 1 && rest.starts_with(['d', 'f']);
    let rest = rest.strip_prefix(['s', 'd', 'f', '@'])?;
    (!is_escape && !rest.starts_with(char::is_alphanumeric)).then_some((Tool::Printf, rest))
}
