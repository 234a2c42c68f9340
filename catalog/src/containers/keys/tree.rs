//! A file's keys as a tree. A nested table and a dotted key such as `"menu.open"` give the same
//! tree.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use crate::containers::value::{FileEntry, FileText, FileValue, NULL, too_deep};
use crate::limits::MAX_DEPTH;
use crate::model::{ArmKey, Code, Finding, NameIndex, thin};
use crate::words::clip;

/// The keys of one table, in the order of the file.
#[derive(Debug, Default)]
pub struct Tree<'a> {
    pub nodes: Vec<KeyNode<'a>>,
    index: NameIndex,
    /// What `$kind` says.
    pub kind: Option<TableKind>,
    /// What `$plural`, `$select` or `$ordinal` says.
    pub selects: Option<Box<(Selection, FileText<'a>)>>,
}

/// How a table chooses among its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Plural,
    Ordinal,
    Text,
}

/// One part of a dotted key. It has both a text and a table if the file has `"menu"` and
/// `"menu.open"`.
#[derive(Debug)]
pub struct KeyNode<'a> {
    pub part: Cow<'a, str>,
    pub span: Range<usize>,
    pub text: Option<FileText<'a>>,
    pub table: Option<Box<Tree<'a>>>,
    /// Whether a key of the file ends here, even one whose value was refused.
    is_set: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    Plural,
    Namespace,
    /// A message that is empty on purpose.
    Empty,
}

/// A whole key, as a linked list of its parts. They are joined only if an error shows it.
#[derive(Clone, Copy)]
pub struct DottedKey<'a> {
    pub parent: Option<&'a DottedKey<'a>>,
    pub part: &'a str,
}

impl<'a> From<&'a str> for DottedKey<'a> {
    fn from(part: &'a str) -> Self {
        Self { parent: None, part }
    }
}

impl DottedKey<'_> {
    /// The key with no part cut short.
    pub fn whole(&self) -> String {
        self.parent.map_or_else(String::new, |parent| parent.whole() + ".") + self.part
    }
}

impl fmt::Display for DottedKey<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(parent) = self.parent {
            write!(f, "{parent}.")?;
        }
        f.write_str(&clip(self.part))
    }
}

/// What holds for the whole file.
struct Building<'a> {
    is_source: bool,
    faults: &'a mut Vec<Finding>,
}

pub fn duplicate(key: &DottedKey<'_>, span: Range<usize>) -> Finding {
    Finding::new(
        Code::DuplicateKey,
        format!("duplicate key `{key}`"),
        span,
        "remove or rename one of the two",
    )
}

impl<'a> Tree<'a> {
    pub(super) fn new(
        entries: Vec<FileEntry<'a>>,
        is_source: bool,
        faults: &mut Vec<Finding>,
    ) -> Self {
        let mut tree = Self::default();
        tree.extend(entries, None, 0, &mut Building { is_source, faults });
        tree
    }

    pub fn get(&self, part: &str) -> Option<&KeyNode<'a>> {
        self.index.find(part, &self.nodes, |node| &node.part).map(|at| &self.nodes[at])
    }

    fn extend(
        &mut self,
        entries: Vec<FileEntry<'a>>,
        parent: Option<&DottedKey<'_>>,
        depth: usize,
        building: &mut Building<'_>,
    ) {
        if self.nodes.is_empty() {
            self.nodes.reserve_exact(entries.len());
        }
        for FileEntry { key, key_span, value } in entries {
            if let Err(fault) = self.insert(key, key_span, value, parent, depth, building) {
                building.faults.push(fault);
                thin(building.faults);
            }
        }
    }

    fn insert(
        &mut self,
        key: Cow<'a, str>,
        span: Range<usize>,
        value: FileValue<'a>,
        parent: Option<&DottedKey<'_>>,
        depth: usize,
        building: &mut Building<'_>,
    ) -> Result<(), Finding> {
        if depth == MAX_DEPTH {
            return Err(too_deep(span));
        }
        // The dot in `=1.5` does not start a namespace, and neither do the later dots of
        // `Loading...`.
        let is_whole = key.starts_with('$')
            || key.starts_with('.')
            || key.strip_prefix('=').and_then(ArmKey::number).is_some();
        let Some(dot) = key.find('.').filter(|_| !is_whole) else {
            return self.set(key, span, value, parent, depth, building);
        };
        let (part, rest): (Cow<'a, str>, Cow<'a, str>) = match key {
            Cow::Borrowed(key) => (key[..dot].into(), key[dot + 1..].into()),
            Cow::Owned(key) => (key[..dot].to_owned().into(), key[dot + 1..].to_owned().into()),
        };
        let KeyNode { part, table, .. } = self.node(part, &span);
        let key = DottedKey { parent, part };
        table.get_or_insert_default().insert(rest, span, value, Some(&key), depth + 1, building)
    }

    fn set(
        &mut self,
        part: Cow<'a, str>,
        span: Range<usize>,
        value: FileValue<'a>,
        parent: Option<&DottedKey<'_>>,
        depth: usize,
        building: &mut Building<'_>,
    ) -> Result<(), Finding> {
        if part.starts_with('$') {
            return self.set_reserved(&DottedKey { parent, part: &part }, span, value);
        }
        let node = self.node(part, &span);
        let key = &DottedKey { parent, part: &node.part };
        if std::mem::replace(&mut node.is_set, true) {
            return Err(duplicate(key, span));
        }
        match value {
            FileValue::Text(text) => node.text = Some(text),
            FileValue::Table(entries) => {
                node.table.get_or_insert_default().extend(entries, Some(key), depth + 1, building);
            }
            // Translation platforms export what is not translated as null.
            FileValue::Other(NULL, span) if !building.is_source => {
                node.text = Some(FileText { content: "".into(), span });
            }
            FileValue::Other(what, span) => {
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
        key: &DottedKey<'_>,
        span: Range<usize>,
        value: FileValue<'a>,
    ) -> Result<(), Finding> {
        let refuse = |title: String, help: &'static str| {
            Err(Finding::new(Code::BadKey, title, span.clone(), help))
        };
        let selection = match key.part {
            "$schema" => return Ok(()),
            "$kind" => None,
            "$plural" => Some(Selection::Plural),
            "$ordinal" => Some(Selection::Ordinal),
            "$select" => Some(Selection::Text),
            _ => {
                let help = "rename it: only `$kind`, `$plural`, `$select`, `$ordinal` and `$schema` may start with `$`";
                return refuse(format!("the key `{key}` is reserved"), help);
            }
        };
        if key.parent.is_none() {
            return refuse(
                format!("`{key}` stands outside any table"),
                "move it into the table that it describes",
            );
        }
        let kind = match (selection, value) {
            (Some(selection), FileValue::Text(name)) if self.selects.is_none() => {
                self.selects = Some(Box::new((selection, name)));
                return Ok(());
            }
            (Some(_), FileValue::Text(_)) => {
                return refuse(
                    format!("`{key}` is the table's second selector"),
                    "keep one, and make each arm a table with the other",
                );
            }
            (Some(_), _) => {
                return refuse(
                    format!("`{key}` is not a text"),
                    "write the argument's name in quotes",
                );
            }
            (None, FileValue::Text(text)) if text.content == "plural" => TableKind::Plural,
            (None, FileValue::Text(text)) if text.content == "namespace" => TableKind::Namespace,
            (None, FileValue::Text(text)) if text.content == "empty" => TableKind::Empty,
            (None, _) => {
                return refuse(
                    format!("`{key}` has an unknown value"),
                    r#"write "plural", "namespace" or "empty""#,
                );
            }
        };
        self.kind.replace(kind).map_or(Ok(()), |_| Err(duplicate(key, span)))
    }

    fn node(&mut self, part: Cow<'a, str>, span: &Range<usize>) -> &mut KeyNode<'a> {
        let new = || {
            let (part, span) = (part.clone(), span.clone());
            KeyNode { part, span, text: None, table: None, is_set: false }
        };
        let at = self.index.find_or_push(&part, &mut self.nodes, |node| &node.part, new);
        &mut self.nodes[at]
    }
}

impl KeyNode<'_> {
    /// Whether the key's value was neither a text nor a table, which has been reported.
    pub fn is_refused(&self) -> bool {
        self.text.is_none() && self.table.is_none()
    }

    /// Whether all texts under the key are empty, which is how translation tools leave untranslated
    /// ones.
    pub fn is_blank(&self) -> bool {
        !self.is_refused()
            && self.text.as_ref().is_none_or(|text| text.content.is_empty())
            && self.table.as_ref().is_none_or(|table| {
                table.kind != Some(TableKind::Empty) && table.nodes.iter().all(Self::is_blank)
            })
    }
}
