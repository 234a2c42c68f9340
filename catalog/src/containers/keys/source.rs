//! Goes through the source's keys, which decide what is a message and what a namespace.

use super::namespace::Namespace;
use super::reader::KeyReader;
use super::shape;
use super::tree::{DottedKey, KeyNode, TableKind, Tree};
use crate::folder::FileFormat;
use crate::limits::MAX_PREFIX;
use crate::model::{Code, Finding};
use crate::options::{Options, Syntax};

impl KeyReader<'_> {
    /// Reads the keys of `tree` into `namespace`.
    pub fn source(
        &mut self,
        tree: &Tree<'_>,
        parent: Option<&DottedKey<'_>>,
        namespace: &mut Namespace,
    ) {
        for node in &tree.nodes {
            let key = DottedKey { parent, part: &node.part };
            if self.out.is_full() {
                return;
            }
            if let Some(fault) = self.key_fault(&key, node, tree) {
                self.out.finding(self.document, fault);
                continue;
            }
            let kind =
                node.table.as_ref().and_then(|table| Some((table, self.kind(&key, node, table)?)));
            if node.text.is_none() && kind.is_none() {
                continue;
            }
            let item = namespace.entry(&node.part);
            let whole = || parent.map_or_else(|| item.part.clone(), |_| key.whole().into());
            if let Some(text) = &node.text {
                let message = self.text(&key, text);
                item.message = self.emit(whole(), node, message).or(item.message);
            }
            match kind {
                Some((table, TableKind::Namespace)) => {
                    self.source(table, Some(&key), item.namespace.get_or_insert_default());
                }
                Some((table, kind)) => {
                    let message = self.table(&key, node, table, None);
                    if let Some(index) = self.emit(whole(), node, message) {
                        (item.message, item.is_table) = (Some(index), kind != TableKind::Empty);
                    }
                }
                None => {}
            }
        }
    }

    /// The fault of a key that is too long, or belongs to another tool.
    fn key_fault(
        &self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        siblings: &Tree<'_>,
    ) -> Option<Finding> {
        let span = node.span.clone();
        if node.table.is_some() && key.whole().len() > MAX_PREFIX {
            let title =
                format!("the key `{key}` has more than {MAX_PREFIX} bytes before a dot or a table");
            return Some(Finding::new(Code::Limit, title, span, "use a shorter key"));
        }
        let Options { is_strict_on_purpose, syntax, .. } = *self.texts.options;
        let stem = node
            .part
            .strip_suffix("_one")
            .filter(|_| !is_strict_on_purpose && syntax != Syntax::Icu)?;
        siblings.get(&format!("{stem}_other"))?;
        let title = format!("`{key}` and its `_other` look like a plural of i18next");
        let [i18next, strict] =
            ["i18next", "strict"].map(|it| self.texts.options.spell("syntax", it));
        let help = format!(
            "pass {i18next}, or write a table with `one` and `other`; if they are two messages, pass {strict}"
        );
        Some(Finding::new(Code::ForeignSyntax, title, span, help))
    }

    fn kind(
        &mut self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        table: &Tree<'_>,
    ) -> Option<TableKind> {
        // ICU has its plurals inside the texts.
        if self.texts.options.syntax == Syntax::Icu && table.selects.is_none() {
            return Some(table.kind.unwrap_or(TableKind::Namespace));
        }
        let why = match shape::source_kind(table, self.usage_for(false)) {
            Ok(kind) => return Some(kind),
            Err(why) => why,
        };
        let mut help = r#"add `"$kind" = "plural"` or `"$kind" = "namespace"` to the table (in JSON, with `:`)"#.to_owned();
        let forms = table.nodes.iter().take_while(|node| shape::is_form(&node.part)).count();
        if let Some(stray) = table
            .nodes
            .get(forms)
            .filter(|stray| forms > 1 && shape::near_miss(&stray.part).is_none())
        {
            let stray = DottedKey::from(&*stray.part);
            if self.format == FileFormat::Toml {
                help = format!(
                    "if `{stray}` is a message of its own, move it above the header `[{key}]`; else {help}"
                );
            }
        }
        let title = format!("`{key}` could be a plural or a namespace");
        let fault = Finding::new(Code::Shape, title, node.span.clone(), help);
        self.out.finding(self.document, fault.note(why));
        None
    }
}
