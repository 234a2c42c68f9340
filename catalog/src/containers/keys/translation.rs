//! Goes through a translation's keys, beside the source's.

use slashfmt_locale::Tag;

use super::namespace::{Item, Namespace};
use super::reader::KeyReader;
use super::shape;
use super::tree::{DottedKey, KeyNode, TableKind, Tree};
use crate::containers::wrapped;
use crate::model::{Code, Finding, MessageTree, Signature, SourceLocale};

impl KeyReader<'_> {
    /// Reads a whole file of the locale `tag`.
    pub fn translation(
        &mut self,
        source: &SourceLocale,
        root: &Namespace,
        tree: &Tree<'_>,
        tag: Tag,
    ) {
        let is_known = |node: &KeyNode<'_>| root.get(&node.part).is_some();
        if let [node @ KeyNode { table: Some(inner), .. }] = &tree.nodes[..]
            && !is_known(node)
            && wrapped::is_locale(&node.part, tag, || inner.nodes.iter().any(is_known))
        {
            return wrapped::report(self.document, &node.part, node.span.clone().into(), self.out);
        }
        self.walk(source, root, tree, None);
    }

    fn walk(
        &mut self,
        source: &SourceLocale,
        namespace: &Namespace,
        tree: &Tree<'_>,
        parent: Option<&DottedKey<'_>>,
    ) {
        let mut next = 0;
        for node in tree.nodes.iter().filter(|node| !node.is_blank()) {
            let key = DottedKey { parent, part: &node.part };
            if self.out.is_full() {
                return;
            }
            let Some(item) = namespace.get_from(&mut next, &node.part) else {
                // The checks report the key, and have no use for its texts.
                self.emit(key.to_string().into(), node, MessageTree::default());
                continue;
            };
            let mut hidden = Vec::new();
            if node.is_refused() {
                item.messages(&mut hidden);
                self.out.hide(Some(hidden));
                continue;
            }
            if let Some((index, signature)) = item.message.map(|at| (at, &source.signatures[at]))
                && let Some(message) = self.translated(&key, node, signature, item)
            {
                self.out.announce(index);
                self.emit(signature.key.clone(), node, message);
            }
            let Some(inner) = &item.namespace else { continue };
            match (no_namespace(&key, node, item, inner), &node.table) {
                (Some(fault), _) => {
                    self.out.finding(self.document, fault);
                    inner.items.iter().for_each(|item| item.messages(&mut hidden));
                    self.out.hide(Some(hidden));
                }
                (None, Some(table)) => self.walk(source, inner, table, Some(&key)),
                (None, None) => {}
            }
        }
    }

    /// The message in `node`, unless it is empty or is for the namespace that shares its key.
    fn translated(
        &mut self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        signature: &Signature,
        item: &Item,
    ) -> Option<MessageTree> {
        let shares_key = item.namespace.is_some();
        // A translation may have a selector where the source has plain text.
        let is_selector = |table: &Tree<'_>| {
            let has_only_forms = table.nodes.iter().all(|node| shape::is_form(&node.part));
            let is_message = table.selects.is_some()
                || table.kind.map_or(has_only_forms, |kind| kind != TableKind::Namespace);
            item.is_table || (!shares_key && node.text.is_none() && is_message)
        };
        let fault = match (&node.text, &node.table) {
            (_, Some(table)) if item.is_table && table.kind == Some(TableKind::Namespace) => {
                wrong_shape(key, node, "a namespace", "a plural", "remove `$kind`")
            }
            (_, Some(table)) if is_selector(table) => {
                return Some(self.table(key, node, table, Some(signature)));
            }
            (Some(text), _) => return (!text.content.is_empty()).then(|| self.text(key, text)),
            (None, _) if shares_key => return None,
            (None, _) => {
                wrong_shape(key, node, "a table", "a text", "write one text, as the source does")
            }
        };
        self.found.push(fault);
        Some(MessageTree { is_broken: true, ..MessageTree::default() })
    }
}

/// The fault, if `node` is not a namespace although the source has the namespace `inner` there.
fn no_namespace(
    key: &DottedKey<'_>,
    node: &KeyNode<'_>,
    item: &Item,
    inner: &Namespace,
) -> Option<Finding> {
    let found = match &node.table {
        None if item.message.is_some() => return None,
        None => "a text",
        Some(table) if table.kind == Some(TableKind::Empty) => "an empty text",
        Some(table) if table.kind == Some(TableKind::Plural) || table.selects.is_some() => {
            "a plural"
        }
        // If the source's own keys look like categories, the translation need not repeat `$kind`.
        Some(table) if table.nodes.iter().any(|node| inner.get(&node.part).is_some()) => {
            return None;
        }
        Some(table) if shape::kind(table) == Ok(TableKind::Plural) => "a plural",
        Some(_) => return None,
    };
    Some(wrong_shape(key, node, found, "a namespace", "write a table with the source's keys"))
}

fn wrong_shape(
    key: &DottedKey<'_>,
    node: &KeyNode<'_>,
    found: &str,
    expected: &str,
    help: &str,
) -> Finding {
    let title = format!("`{key}` is {found} here, but {expected} in the source");
    Finding::new(Code::Shape, title, node.span.clone(), help.to_owned())
}
