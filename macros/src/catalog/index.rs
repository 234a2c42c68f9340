//! The list of keys and parameters that a catalog's macro passes to each of its calls.
//!
//! A call must stay fast however large the catalog is, and a procedural macro is built without
//! optimisation. So the list is split among several string literals by the hash of the key. Each is
//! in brackets, because the compiler passes a group without copying its contents. A call opens one,
//! and does a binary search of its sorted entries.
//!
//! An entry is `key;index;is_html is_complete;source text;parameter;…|`. Everything but plain ASCII is written
//! as `%` and two digits, so a literal's source text can be searched without unescaping it.

use std::cmp::Ordering;

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use slashfmt_catalog::Packed;
use slashfmt_catalog::model::{ArgumentName, Parameter};

/// The most characters of a source text that an error shows.
const MAX_SHOWN: usize = 240;

/// What a call knows of its message.
pub(super) struct IndexEntry {
    pub(super) key: String,
    /// Its index among the catalog's tables.
    pub(super) index: usize,
    pub(super) is_html: bool,
    /// Whether every locale has a text of its own for it.
    pub(super) is_complete: bool,
    pub(super) source_text: String,
    /// In the order in which the table takes them.
    pub(super) parameters: Vec<Parameter>,
}

impl IndexEntry {
    /// How many arguments a message with numbered placeholders takes.
    pub(super) fn numbered(&self) -> Option<usize> {
        match self.parameters.last()?.name {
            ArgumentName::Number(last) => Some(usize::from(last) + 1),
            ArgumentName::Named(_) => None,
        }
    }
}

/// The literals, each in brackets.
pub(super) fn write(Packed { messages, locales, .. }: &Packed) -> TokenStream {
    // Each pair of brackets costs a call about as much as ten more entries do. This many parts
    // minimise the sum.
    let mut parts: Vec<Vec<String>> = vec![Vec::new(); (messages.len() / 10).isqrt().max(1)];
    for (index, message) in messages.iter().enumerate() {
        let text = &message.source_text;
        let mut entry = escape(&message.key);
        let part = hash(&entry) % parts.len();
        let is_complete = message.translations + 1 == locales.len();
        entry += &format!(";{index};{}{};", u8::from(message.is_html), u8::from(is_complete));
        entry += &match text.char_indices().nth(if text.len() > MAX_SHOWN { MAX_SHOWN } else { 0 })
        {
            Some((end @ 1.., _)) => escape(&format!("{}…", &text[..end])),
            _ => escape(text),
        };
        for parameter in &message.parameters {
            let kind = match (&parameter.name, parameter.is_counted) {
                (ArgumentName::Named(_), false) => 'a',
                (ArgumentName::Named(_), true) => 'A',
                (ArgumentName::Number(_), false) => 'n',
                (ArgumentName::Number(_), true) => 'N',
            };
            entry += &format!(";{kind}{}", escape(&parameter.name.to_string()));
        }
        parts[part].push(entry + "|");
    }
    let literals = parts.into_iter().map(|mut entries| {
        entries.sort_unstable();
        entries.concat()
    });
    quote!(#([#literals])*)
}

/// The tokens that [`write()`] produced, as a call receives them.
pub(super) struct IndexTokens<'a>(pub(super) &'a [TokenTree]);

impl IndexTokens<'_> {
    pub(super) fn get(&self, key: &str) -> Option<IndexEntry> {
        let escaped = escape(key);
        let text = spelling(self.0.get(hash(&escaped).checked_rem(self.0.len())?)?);
        let (bytes, wanted) = (text.as_bytes(), escaped + ";");
        // Both bounds are always the start of an entry, or the end of all.
        let (mut low, mut high) = (0, bytes.len());
        while low < high {
            let mut start = low.midpoint(high);
            while start > low && bytes[start - 1] != b'|' {
                start -= 1;
            }
            let mut end = start;
            while end < high && bytes[end] != b'|' {
                end += 1;
            }
            match bytes[start..end.min(start + wanted.len())].cmp(wanted.as_bytes()) {
                Ordering::Less => low = end + 1,
                Ordering::Greater => high = start,
                Ordering::Equal => return parse(&text[start..end]),
            }
        }
        None
    }

    /// Every key, sorted. Only an error needs them.
    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        for text in self.0.iter().map(spelling) {
            let entries = text.split('|').filter_map(|entry| entry.split_once(';'));
            keys.extend(entries.map(|(key, _)| unescape(key)));
        }
        keys.sort_unstable();
        keys
    }
}

/// What stands between the quotes of the literal in `part`.
fn spelling(part: &TokenTree) -> String {
    let TokenTree::Group(group) = part else { return String::new() };
    let literal = group.stream().into_iter().next().map(|literal| literal.to_string());
    literal.as_deref().unwrap_or_default().trim_matches('"').to_owned()
}

fn parse(entry: &str) -> Option<IndexEntry> {
    let mut fields = entry.split(';');
    let (key, index) = (unescape(fields.next()?), fields.next()?.parse().ok()?);
    let (flags, source_text) = (fields.next()?, unescape(fields.next()?));
    let parameter = |field: &str| {
        let (kind, name) = field.split_at_checked(1)?;
        let name = match kind {
            "n" | "N" => ArgumentName::Number(name.parse::<u16>().ok()?.checked_sub(1)?),
            _ => ArgumentName::Named(unescape(name).into()),
        };
        Some(Parameter { name, is_printed: true, is_counted: matches!(kind, "A" | "N") })
    };
    let parameters = fields.map(parameter).collect::<Option<_>>()?;
    let (is_html, is_complete) = (flags.starts_with('1'), flags.ends_with('1'));
    Some(IndexEntry { key, index, is_html, is_complete, source_text, parameters })
}

fn escape(text: &str) -> String {
    const DIGITS: &[u8; 16] = b"0123456789ABCDEF";
    let mut escaped = String::with_capacity(text.len());
    for &byte in text.as_bytes() {
        if let b'%' | b';' | b'|' | b'"' | b'\'' | b'\\' | ..b' ' | 0x7F.. = byte {
            escaped.push('%');
            escaped.push(DIGITS[usize::from(byte >> 4)].into());
            escaped.push(DIGITS[usize::from(byte & 15)].into());
        } else {
            escaped.push(byte as char);
        }
    }
    escaped
}

fn unescape(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for (digits, rest) in pieces.filter_map(|piece| piece.split_at_checked(2)) {
        bytes.extend(u8::from_str_radix(digits, 16));
        bytes.extend_from_slice(rest.as_bytes());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn hash(key: &str) -> usize {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    (key.bytes().fold(0, mix) >> 8) as usize
}
