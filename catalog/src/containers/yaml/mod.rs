//! Reads YAML. Every scalar is text, so `no` and `1.0` stay as they were typed.

mod events;
mod losses;
mod surrogates;
mod trace;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use saphyr_parser::{Event, ScalarStyle, Tag};

use super::value::{ARRAY, FileEntry, FileText, FileValue, NULL, is_special_space, too_deep};
use crate::limits::{MAX_BYTES, MAX_DEPTH};
use crate::model::{Code, Finding};
use events::{Events, FORM, Located, Outcome, fault, odd_colon};
pub use trace::locate;

/// Aliases may add this many bytes to a file, plus the file's own size.
const FREE_BYTES: usize = 256 << 10;

/// What a key or a value counts as, besides its text.
const NODE_BYTES: usize = 8;

pub fn entries<'a>(text: &'a str, faults: &mut Vec<Finding>) -> Option<Vec<FileEntry<'a>>> {
    let room = (FREE_BYTES + text.len()).min(MAX_BYTES.saturating_sub(text.len()));
    let mut reader = YamlReader {
        text,
        events: Events::new(text),
        anchors: HashMap::new(),
        alias_room: room,
        anchor_room: 8 * (FREE_BYTES + text.len()),
    };
    let entries = reader.stream().map_err(|fault| faults.push(*fault)).ok()?;
    let losses = reader.events.losses.finish(text);
    let is_whole = losses.is_empty();
    faults.extend(losses);
    is_whole.then_some(entries)
}

/// A value, with what it counts toward the limits once its aliases are written out.
#[derive(Clone)]
struct YamlNode<'a> {
    value: FileValue<'a>,
    bytes: usize,
    /// The levels of tables and lists in it.
    height: usize,
}

struct YamlReader<'a> {
    text: &'a str,
    events: Events<'a>,
    anchors: HashMap<usize, YamlNode<'a>>,
    /// The bytes that aliases may still add.
    alias_room: usize,
    /// The bytes that may still be kept for aliases to copy.
    anchor_room: usize,
}

impl<'a> YamlReader<'a> {
    fn stream(&mut self) -> Outcome<Vec<FileEntry<'a>>> {
        let mut found = None;
        loop {
            let (event, span) = self.events.next()?;
            match event {
                Event::StreamEnd => return Ok(found.unwrap_or_default()),
                Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd => continue,
                _ => {}
            }
            match self.node((event, span.clone()), 0)?.value {
                FileValue::Text(text) if text.span.is_empty() => {}
                FileValue::Other(NULL, _) => {}
                _ if found.is_some() => {
                    let title = "the file holds a second YAML document";
                    return Err(fault(Code::Shape, title, span, "remove the `---` above it"));
                }
                FileValue::Table(entries) => found = Some(entries),
                _ => {
                    return Err(odd_colon(self.text, span.clone()).unwrap_or_else(|| {
                        fault(Code::Shape, "the file holds no keys", span, FORM)
                    }));
                }
            }
        }
    }

    /// The value that starts with `event`, inside `depth` tables and lists.
    fn node(&mut self, (event, span): Located<'a>, depth: usize) -> Outcome<YamlNode<'a>> {
        let (mut node, anchor, tag) = match event {
            Event::Alias(anchor) => return self.alias(anchor, span, depth),
            Event::Scalar(content, style, anchor, tag) => {
                let is_null = match &tag {
                    Some(tag) => tag.suffix == "null",
                    // YAML has `Null` too, but no tool writes that, and it is German for zero.
                    None => style == ScalarStyle::Plain && matches!(&*content, "~" | "null"),
                };
                let bytes = NODE_BYTES + content.len();
                let value = match is_null {
                    true => FileValue::Other(NULL, span.clone()),
                    false => FileValue::Text(FileText { content, span: span.clone() }),
                };
                (YamlNode { value, bytes, height: 0 }, anchor, tag)
            }
            _ if depth == MAX_DEPTH => return Err(too_deep(span).into()),
            Event::MappingStart(anchor, tag) => (self.table(&span, depth)?, anchor, tag),
            Event::SequenceStart(anchor, tag) => {
                self.items(depth, &mut drop)?;
                let value = FileValue::Other(ARRAY, span.clone());
                (YamlNode { value, bytes: NODE_BYTES, height: 1 }, anchor, tag)
            }
            _ => return Err(fault(Code::Syntax, "bad YAML: a value is missing", span, FORM)),
        };
        if tag.is_some_and(|tag| !keeps_text(&tag)) {
            node.value = FileValue::Other("a value with a `!` tag", span.clone());
        }
        if anchor != 0 {
            self.anchor_room =
                self.anchor_room.checked_sub(node.bytes).ok_or_else(|| too_large(span))?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn alias(&mut self, anchor: usize, span: Range<usize>, depth: usize) -> Outcome<YamlNode<'a>> {
        let Some(node) = self.anchors.get(&anchor) else {
            let title = "this alias stands inside the value that it names";
            return Err(fault(Code::Syntax, title, span, "write the texts out"));
        };
        if depth + node.height > MAX_DEPTH {
            return Err(too_deep(span).into());
        }
        self.alias_room = self.alias_room.checked_sub(node.bytes).ok_or_else(|| too_large(span))?;
        Ok(node.clone())
    }

    /// Gives `take` each item of the list that has just been opened.
    fn items(&mut self, depth: usize, take: &mut dyn FnMut(YamlNode<'a>)) -> Outcome<()> {
        loop {
            match self.events.next()? {
                (Event::SequenceEnd, _) => return Ok(()),
                item => take(self.node(item, depth + 1)?),
            }
        }
    }

    fn table(&mut self, opening: &Range<usize>, depth: usize) -> Outcome<YamlNode<'a>> {
        let (mut entries, mut merged) = (Vec::with_capacity(1), Vec::new());
        let (mut bytes, mut height, mut has_bare_key) = (NODE_BYTES, 0, false);
        let end = loop {
            let key = match self.events.next()? {
                (Event::MappingEnd, span) => break span.end,
                key => self.key(key, depth)?,
            };
            let first = self.events.next()?;
            if &self.text[key.span.clone()] == "<<" {
                for node in self.merged(first, &key, depth)? {
                    (bytes, height) = (bytes + node.bytes, height.max(node.height - 1));
                    merged.push(node.value);
                }
                continue;
            }
            has_bare_key |= matches!(&first, (Event::Scalar(..), span) if span.is_empty())
                && self.text[key.span.end..].trim_start().starts_with(['}', ',']);
            if let (Event::Scalar(_, ScalarStyle::Plain, ..), span) = &first {
                self.events.losses.plain_value(self.text, &key.span, span);
            }
            let node = self.node(first, depth + 1)?;
            bytes += NODE_BYTES + key.content.len() + node.bytes;
            height = height.max(node.height);
            entries.push(FileEntry { key: key.content, key_span: key.span, value: node.value });
        };
        // To YAML, `greeting: {name}` is a table with the key `name`.
        let value = match has_bare_key {
            true => FileValue::Other("a YAML table in braces", opening.start..end),
            false => FileValue::Table(merge(entries, merged)),
        };
        Ok(YamlNode { value, bytes, height: height + 1 })
    }

    fn key(&mut self, (event, span): Located<'a>, depth: usize) -> Outcome<FileText<'a>> {
        // YAML takes such a space as part of the key, not as indentation, so the key would leave
        // its table.
        if self.text[span.clone()].starts_with(is_special_space) {
            let title = "a no-break or other special space indents this key";
            return Err(fault(Code::Syntax, title, span, "indent with plain spaces"));
        }
        // A key such as `null` is a word like any other.
        if let Event::Scalar(content, _, 0, None) = event {
            return Ok(FileText { content, span });
        }
        match self.node((event, span.clone()), depth + 1)?.value {
            FileValue::Text(text) => Ok(FileText { span, ..text }),
            _ => Err(fault(Code::BadKey, "this key is no text", span, events::QUOTE)),
        }
    }

    /// The tables that the merge key `<<` names: one, or a list.
    fn merged(
        &mut self,
        first: Located<'a>,
        key: &FileText<'_>,
        depth: usize,
    ) -> Outcome<Vec<YamlNode<'a>>> {
        let (mut nodes, mut are_tables) = (Vec::new(), true);
        let mut take = |node: YamlNode<'a>| match node.value {
            FileValue::Table(_) => nodes.push(node),
            _ => are_tables = false,
        };
        match first {
            (Event::SequenceStart(..), _) => self.items(depth, &mut take)?,
            // An alias adds no level, but tables that are written out could nest without end.
            (Event::Alias(_), _) => take(self.node(first, depth)?),
            _ => take(self.node(first, depth + 1)?),
        }
        if !are_tables {
            let help = "write `<<: *name`, or put `<<` in quotes if it is a key";
            return Err(fault(Code::Shape, "`<<` merges only tables", key.span.clone(), help));
        }
        Ok(nodes)
    }
}

/// A table's own keys beat merged ones, and those of an earlier table beat those of a later one.
fn merge<'a>(mut entries: Vec<FileEntry<'a>>, tables: Vec<FileValue<'a>>) -> Vec<FileEntry<'a>> {
    if !tables.is_empty() {
        let mut taken: HashSet<_> = entries.iter().map(|entry| entry.key.clone()).collect();
        for table in tables {
            if let FileValue::Table(more) = table {
                entries.extend(more.into_iter().filter(|entry| taken.insert(entry.key.clone())));
            }
        }
    }
    entries
}

/// Whether a value with `tag` still means what it says. One with `!!binary` or `!include` does not.
fn keeps_text(tag: &Tag) -> bool {
    let known = ["str", "int", "float", "bool", "null", "timestamp", "map", "seq"];
    match tag.handle.as_str() {
        "tag:yaml.org,2002:" => known.contains(&tag.suffix.as_str()),
        handle => handle.is_empty() && tag.suffix == "!",
    }
}

fn too_large(span: Range<usize>) -> Box<Finding> {
    let note = "they may add 256 KiB and the file's own size, up to 16 MiB in all";
    let help = "use fewer aliases, or write the texts out";
    Box::new(Finding::new(Code::Limit, "aliases make the file too large", span, help).note(note))
}
