//! Where each key of a file stands, in any format.

use std::ops::Range;
use std::sync::Arc;

use slashfmt_catalog::model::Document;
use slashfmt_catalog::{FileEntry, FileFormat, FileValue, fluent_names, parser};
use toml_parser::Source;
use toml_parser::parser::{Event, EventKind, parse_document};

/// One place where a file writes a key, or a part of one.
#[derive(Clone)]
pub struct Item {
    /// The keys of the tables around it, and then its own.
    pub path: Vec<String>,
    /// Its own key, with any quotes.
    pub span: Range<usize>,
    /// The whole entry. In TOML and Fluent, the entries below it have their own.
    pub extent: Range<usize>,
}

impl Item {
    pub fn key(&self) -> String {
        self.path.join(".")
    }
}

/// The items of a file that has no syntax error.
pub fn items(document: &Arc<Document>, format: FileFormat) -> Vec<Item> {
    let (text, mut items) = (&*document.text, Vec::new());
    match (format, parser(format)) {
        (FileFormat::Toml, _) => toml(text, &mut items),
        (_, Some(parse)) => {
            tree(text, &parse(text, &mut Vec::new()).unwrap_or_default(), &[], &mut items);
        }
        (_, None) => items.extend(fluent_names(document).0.into_iter().map(|name| Item {
            path: name.key.split('.').map(str::to_owned).collect(),
            span: name.span,
            extent: name.extent,
        })),
    }
    items
}

/// Adds the items of a table of JSON or YAML, and tells where the last one ends.
fn tree(
    text: &str,
    entries: &[FileEntry<'_>],
    parent: &[String],
    out: &mut Vec<Item>,
) -> Option<usize> {
    let mut last = None;
    for FileEntry { key, key_span, value } in entries {
        let (path, at) = ([parent, &[key.to_string()]].concat(), out.len());
        out.push(Item { path: path.clone(), span: key_span.clone(), extent: 0..0 });
        let after_colon =
            text[key_span.end..].find(':').map_or(key_span.end, |len| key_span.end + len + 1);
        let end = match value {
            FileValue::Text(value) => value.span.end,
            FileValue::Other(_, span) => span.end,
            FileValue::Table(inner) => {
                let end = tree(text, inner, &path, out).unwrap_or(after_colon);
                let has_braces = text[after_colon..].trim_start().starts_with('{');
                text[end..].find('}').filter(|_| has_braces).map_or(end, |len| end + len + 1)
            }
        };
        // What an alias of YAML stands for is further up.
        let line_end =
            || text[after_colon..].find('\n').map_or(text.len(), |len| after_colon + len);
        let end = if end < after_colon { line_end() } else { text[..end].trim_ascii_end().len() };
        (out[at].extent, last) = (key_span.start..end, last.max(Some(end)));
    }
    last
}

/// TOML may write the key of a table many times, so this goes by the parser's events.
fn toml(text: &str, out: &mut Vec<Item>) {
    let source = Source::new(text);
    // For each statement that is open: where it starts, its first item, and the length of the path before it.
    let (mut open, mut path): (Vec<(usize, usize, usize)>, Vec<String>) = (Vec::new(), Vec::new());
    let (mut is_in_key, mut arrays) = (false, 0);
    let mut take = |event: Event| {
        let (kind, span) = (event.kind(), event.span().start()..event.span().end());
        match kind {
            EventKind::ArrayOpen => arrays += 1,
            EventKind::ArrayClose => arrays -= 1,
            _ => {}
        }
        match kind {
            _ if arrays > 0 => {}
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => {
                (path, is_in_key) = (Vec::new(), true);
                open.push((span.start, out.len(), usize::MAX));
            }
            EventKind::SimpleKey => {
                open.extend((!is_in_key).then_some((span.start, out.len(), path.len())));
                let mut key = String::new();
                source.get(event).inspect(|raw| raw.decode_key(&mut key, &mut ()));
                path.push(key);
                out.push(Item { path: path.clone(), span, extent: 0..0 });
                is_in_key = true;
            }
            EventKind::KeyValSep => is_in_key = false,
            EventKind::Scalar
            | EventKind::ArrayClose
            | EventKind::InlineTableClose
            | EventKind::StdTableClose
            | EventKind::ArrayTableClose => {
                let Some((start, first, len)) = open.pop() else { return };
                out[first..]
                    .iter_mut()
                    .take_while(|it| it.extent.is_empty())
                    .for_each(|it| it.extent = start..span.end);
                path.truncate(len);
                is_in_key = false;
            }
            _ => {}
        }
    };
    parse_document(&source.lex().into_vec(), &mut take, &mut ());
}

/// `key` as `format` writes it, in the style of `old`, which is the text of the key `was`.
pub fn spelled(key: &str, format: FileFormat, (old, was): (&str, &str)) -> String {
    let is_bare = |key: &str| match format {
        FileFormat::Toml => {
            !key.is_empty()
                && key.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
        }
        FileFormat::Yaml => {
            let is_plain = |c: char| c.is_alphanumeric() || " -_./()?!".contains(c);
            key.starts_with(|c: char| c.is_alphanumeric() || c == '_')
                && !key.ends_with(' ')
                && key.chars().all(is_plain)
        }
        FileFormat::Json => false,
        FileFormat::Fluent | FileFormat::Po => true,
    };
    let is_quoted_by_choice = old.starts_with(['"', '\'']) && is_bare(was);
    if is_bare(key) && !is_quoted_by_choice {
        key.to_owned()
    } else if old.starts_with('\'') && !key.contains(|c: char| c == '\'' || c.is_control()) {
        format!("'{key}'")
    } else {
        crate::json::line(&key.into())
    }
}
