//! Reads the source locale, which decides what messages there are and what arguments each has.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::checker::Checker;
use super::name::rust_name;
use super::shape;
use crate::formats::{Key, Kind, Node, Tree};
use crate::model::{Code, Document, Finding, Message, Namespace, Parameter, Signature, Span};

/// What the source locale lays down for all others.
#[derive(Default)]
pub struct Source {
    pub root: Namespace,
    pub signatures: Vec<Signature>,
}

/// The file that is being read, and the messages so far.
struct Sheet<'a> {
    document: &'a Arc<Document>,
    signatures: &'a mut Vec<Signature>,
}

impl Checker<'_> {
    /// Adds the messages of one of the source's files.
    pub fn source_tree(&mut self, document: &Arc<Document>, tree: &Tree<'_>, source: &mut Source) {
        self.items(
            tree,
            None,
            &mut source.root,
            &mut Sheet { document, signatures: &mut source.signatures },
        );
    }

    fn items(
        &mut self,
        tree: &Tree<'_>,
        parent: Option<&Key<'_>>,
        namespace: &mut Namespace,
        sheet: &mut Sheet<'_>,
    ) {
        // A function and a module may share a name.
        let mut taken: HashMap<(String, bool), Key<'_>> = HashMap::new();
        for node in &tree.nodes {
            let key = Key { parent, part: &node.part };
            let Some(name) = self.name(&key, node) else { continue };
            let kind =
                node.table.as_ref().and_then(|table| Some((table, self.kind(&key, node, table)?)));
            if node.text.is_none() && kind.is_none() {
                continue;
            }
            let (item, mut roles) = (namespace.entry(&node.part), Vec::new());
            if let Some(text) = &node.text {
                let start = self.found.len();
                let message = self.text(&key, text);
                item.message = Some(self.sign(
                    key.to_string().into(),
                    node.span.clone().into(),
                    message,
                    start,
                    sheet,
                ));
                roles.push(false);
            }
            match kind {
                Some((table, Kind::Namespace)) => {
                    self.items(table, Some(&key), item.namespace.get_or_insert_default(), sheet);
                    roles.push(true);
                }
                Some((table, _)) => {
                    let start = self.found.len();
                    let message = self.table(&key, node, table);
                    item.message = Some(self.sign(
                        key.to_string().into(),
                        node.span.clone().into(),
                        message,
                        start,
                        sheet,
                    ));
                    roles.push(false);
                }
                None => {}
            }
            for is_namespace in roles {
                match taken.entry((name.clone(), is_namespace)) {
                    Entry::Vacant(vacant) => drop(vacant.insert(key)),
                    Entry::Occupied(first) => {
                        let title = format!(
                            "the keys `{}` and `{key}` both get the name `{name}`",
                            first.get()
                        );
                        self.found.push(Finding::new(
                            Code::DuplicateKey,
                            title,
                            node.span.clone(),
                            "rename one of them",
                        ));
                    }
                }
            }
            item.name = name;
        }
    }

    fn name(&mut self, key: &Key<'_>, node: &Node<'_>) -> Option<String> {
        let refuse = |why: String| {
            let title = format!("the key `{key}` gives no name in Rust: {why}");
            let help = "rename it with letters, digits and `_`; a dot in a key opens a namespace";
            self.found.push(Finding::new(Code::BadKey, title, node.span.clone(), help));
        };
        rust_name(&node.part).map_err(refuse).ok()
    }

    fn kind(&mut self, key: &Key<'_>, node: &Node<'_>, table: &Tree<'_>) -> Option<Kind> {
        let refuse = |why: String| {
            let title = format!("`{key}` could be a plural or a namespace");
            let help = r#"add `"$kind" = "plural"` or `"$kind" = "namespace"` to the table (in JSON, with `:`)"#;
            self.found.push(Finding::new(Code::Shape, title, node.span.clone(), help).note(why));
        };
        shape::source_kind(table, &self.usage).map_err(refuse).ok()
    }

    /// Checks a message of the source, and returns the index of its signature. Its findings so far
    /// are those from `start` on.
    fn sign(
        &mut self,
        key: Arc<str>,
        span: Span,
        message: Message,
        start: usize,
        sheet: &mut Sheet<'_>,
    ) -> usize {
        // A table has no text of its own, so its message stands where its key does.
        let (parameters, is_table) = (Parameter::of(&message, true), message.span == span);
        let mut signature = Signature {
            key,
            document: sheet.document.clone(),
            span,
            parameters,
            message,
            is_table,
            is_valid: true,
        };
        self.check_plurals(&|| signature.label(), &signature.message);
        self.check_limit(&|| signature.label(), &signature.message);
        signature.is_valid = !self.found[start..].iter().any(Finding::is_fault);
        if signature.message.selectors().next().is_some() {
            self.compare(&signature.message, &signature);
        }
        self.settle(start, || signature.key.clone());
        sheet.signatures.push(signature);
        sheet.signatures.len() - 1
    }
}
