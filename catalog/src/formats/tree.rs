//! A file's keys as a tree, in which nesting and dots mean the same.

use std::collections::HashMap;
use std::fmt;
use std::ops::Range;

use super::limits::MAX_DEPTH;
use super::value::{Entry, Text, Value, too_deep};
use crate::model::{Code, Finding};
use crate::words::clip;

/// The keys of one table, in the order of the file.
#[derive(Debug, Default)]
pub struct Tree<'a> {
    pub nodes: Vec<Node<'a>>,
    places: HashMap<Box<str>, usize>,
    /// What `$kind` says.
    pub kind: Option<Kind>,
}

/// One part of a key. With `"menu"` beside `"menu.open"`, it has both a text and a table.
#[derive(Debug)]
pub struct Node<'a> {
    pub part: String,
    pub span: Range<usize>,
    pub text: Option<Text<'a>>,
    pub table: Option<Box<Tree<'a>>>,
    /// Whether a key of the file ends here, even one whose value was refused.
    is_set: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plural,
    Namespace,
}

/// A whole key, put together only if a message shows it.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub parent: Option<&'a Key<'a>>,
    pub part: &'a str,
}

impl<'a> From<&'a str> for Key<'a> {
    fn from(part: &'a str) -> Self {
        Self { parent: None, part }
    }
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(parent) = self.parent {
            write!(f, "{parent}.")?;
        }
        f.write_str(&clip(self.part))
    }
}

pub fn duplicate(key: &Key<'_>, span: Range<usize>) -> Finding {
    Finding::new(
        Code::DuplicateKey,
        format!("duplicate key `{key}`"),
        span,
        "remove or rename one of the two",
    )
}

impl<'a> Tree<'a> {
    pub(super) fn new(entries: Vec<Entry<'a>>, faults: &mut Vec<Finding>) -> Self {
        let mut tree = Self::default();
        tree.extend(entries, None, 0, faults);
        tree
    }

    pub fn get(&self, part: &str) -> Option<&Node<'a>> {
        self.places.get(part).map(|&place| &self.nodes[place])
    }

    fn extend(
        &mut self,
        entries: Vec<Entry<'a>>,
        parent: Option<&Key<'_>>,
        depth: usize,
        faults: &mut Vec<Finding>,
    ) {
        self.nodes.reserve(entries.len());
        self.places.reserve(entries.len());
        for Entry { key, key_span, value } in entries {
            if let Err(fault) = self.insert(&key, key_span, value, parent, depth, faults) {
                faults.push(fault);
            }
        }
    }

    fn insert(
        &mut self,
        key: &str,
        span: Range<usize>,
        value: Value<'a>,
        parent: Option<&Key<'_>>,
        depth: usize,
        faults: &mut Vec<Finding>,
    ) -> Result<(), Finding> {
        if depth == MAX_DEPTH {
            return Err(too_deep(span));
        }
        let Some((part, rest)) = key.split_once('.').filter(|_| !key.starts_with('$')) else {
            return self.set(&Key { parent, part: key }, span, value, depth, faults);
        };
        let table = self.node(part, &span).table.get_or_insert_default();
        table.insert(rest, span, value, Some(&Key { parent, part }), depth + 1, faults)
    }

    fn set(
        &mut self,
        key: &Key<'_>,
        span: Range<usize>,
        value: Value<'a>,
        depth: usize,
        faults: &mut Vec<Finding>,
    ) -> Result<(), Finding> {
        if key.part.starts_with('$') {
            return self.set_reserved(key, span, &value);
        }
        let node = self.node(key.part, &span);
        if std::mem::replace(&mut node.is_set, true) {
            return Err(duplicate(key, span));
        }
        match value {
            Value::Text(text) => node.text = Some(text),
            Value::Table(entries) => {
                node.table.get_or_insert_default().extend(entries, Some(key), depth + 1, faults);
            }
            Value::Other(what, span) => {
                let help = "write a text in quotes; an empty one counts as not translated";
                return Err(Finding::new(
                    Code::Shape,
                    format!("`{key}` is {what}, not a text"),
                    span,
                    help,
                ));
            }
        }
        Ok(())
    }

    fn set_reserved(
        &mut self,
        key: &Key<'_>,
        span: Range<usize>,
        value: &Value<'_>,
    ) -> Result<(), Finding> {
        let kind = match (key.part, value) {
            ("$schema", _) => return Ok(()),
            ("$kind", _) if key.parent.is_none() => {
                let help = "move it into the table that it describes";
                return Err(Finding::new(
                    Code::BadKey,
                    "`$kind` stands outside any table",
                    span,
                    help,
                ));
            }
            ("$kind", Value::Text(text)) if text.content == "plural" => Kind::Plural,
            ("$kind", Value::Text(text)) if text.content == "namespace" => Kind::Namespace,
            ("$kind", _) => {
                let help = r#"write "plural" or "namespace""#;
                return Err(Finding::new(
                    Code::BadKey,
                    format!("`{key}` has an unknown value"),
                    span,
                    help,
                ));
            }
            _ => {
                let help = "rename it: only `$kind` and `$schema` may start with `$`";
                return Err(Finding::new(
                    Code::BadKey,
                    format!("the key `{key}` is reserved"),
                    span,
                    help,
                ));
            }
        };
        self.kind.replace(kind).map_or(Ok(()), |_| Err(duplicate(key, span)))
    }

    fn node(&mut self, part: &str, span: &Range<usize>) -> &mut Node<'a> {
        let place = *self.places.entry(part.into()).or_insert(self.nodes.len());
        if place == self.nodes.len() {
            let (part, span) = (part.to_owned(), span.clone());
            self.nodes.push(Node { part, span, text: None, table: None, is_set: false });
        }
        &mut self.nodes[place]
    }
}

impl Node<'_> {
    /// Whether the key's value was neither a text nor a table, which has been reported.
    pub fn is_refused(&self) -> bool {
        self.text.is_none() && self.table.is_none()
    }

    /// Whether all that the key holds is empty, as tools leave what is not translated yet.
    pub fn is_blank(&self) -> bool {
        !self.is_refused()
            && self.text.as_ref().is_none_or(|text| text.content.is_empty())
            && self.table.as_ref().is_none_or(|table| table.nodes.iter().all(Self::is_blank))
    }
}
