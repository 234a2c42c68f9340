//! Reads the source locale, which decides what messages there are and what shape each has.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use slashfmt_runtime::__compiler::locale::Category;

use super::name::rust_name;
use super::outline::Form;
use super::plural::ReadForm;
use super::{Body, Checker, Item, Message, Outline, Role, shape};
use crate::read::{Key, Kind, Node, Text, Tree};
use crate::report::Fault;

/// The messages so far, and the source's own text for each.
type Found = Vec<(Message, Option<Body>)>;

impl Checker<'_> {
    pub fn source(&mut self, tree: &Tree<'_>) -> (Outline, Vec<Option<Body>>) {
        self.is_source = true;
        let mut found = Found::new();
        let items = self.items(tree, None, &mut found);
        let (messages, bodies) = found.into_iter().unzip();
        (Outline { items, messages }, bodies)
    }

    fn items(&mut self, tree: &Tree<'_>, parent: Option<&Key<'_>>, found: &mut Found) -> Vec<Item> {
        let mut items = Vec::new();
        // A function and a module may share a name.
        let mut taken: HashMap<(String, bool), Key<'_>> = HashMap::new();
        for node in &tree.nodes {
            let key = Key { parent, part: &node.part };
            let Some(name) = self.name(&key, node) else { continue };
            let text = node.text.as_ref().map(|text| self.plain(&key, node, text, found));
            let table = node.table.as_ref().and_then(|table| self.table(&key, node, table, found));
            let shares_key = text.is_some() && table.is_some();
            for role in text.into_iter().chain(table) {
                match taken.entry((name.clone(), matches!(role, Role::Namespace(_)))) {
                    Entry::Vacant(vacant) => drop(vacant.insert(key)),
                    Entry::Occupied(first) => self.faults.push(Fault::new(
                        format!(
                            "the keys `{}` and `{key}` both get the name `{name}`",
                            first.get()
                        ),
                        node.span.clone(),
                        "rename one of them",
                    )),
                }
                items.push(Item { part: node.part.clone(), name: name.clone(), role, shares_key });
            }
        }
        items
    }

    fn name(&mut self, key: &Key<'_>, node: &Node<'_>) -> Option<String> {
        let refuse = |why: String| {
            let title = format!("the key `{key}` gives no name in Rust: {why}");
            let help = "rename it with letters, digits and `_`; a dot in a key opens a namespace";
            self.faults.push(Fault::new(title, node.span.clone(), help));
        };
        rust_name(&node.part).map_err(refuse).ok()
    }

    fn plain(
        &mut self,
        key: &Key<'_>,
        node: &Node<'_>,
        text: &Text<'_>,
        found: &mut Found,
    ) -> Role {
        let before = self.faults.len();
        let form = self.form(Category::Other, *key, text);
        let message = self.message(key, node, form.as_slice(), before);
        found.push((message, form.map(|form| vec![form.template])));
        Role::Message(found.len() - 1)
    }

    fn table(
        &mut self,
        key: &Key<'_>,
        node: &Node<'_>,
        table: &Tree<'_>,
        found: &mut Found,
    ) -> Option<Role> {
        match shape::source_kind(table, &self.usage) {
            Ok(Kind::Namespace) => Some(Role::Namespace(self.items(table, Some(key), found))),
            Ok(Kind::Plural) => Some(self.plural(key, node, table, found)),
            Err(why) => {
                let title = format!("`{key}` could be a plural or a namespace");
                let help = r#"add `"$kind" = "plural"` or `"$kind" = "namespace"` to the table (in JSON, with `:`)"#;
                self.faults.push(Fault::new(title, node.span.clone(), help).note(why));
                None
            }
        }
    }

    fn plural(
        &mut self,
        key: &Key<'_>,
        node: &Node<'_>,
        table: &Tree<'_>,
        found: &mut Found,
    ) -> Role {
        let before = self.faults.len();
        let forms = self.forms(key, &node.span, table);
        let message = Message { is_plural: true, ..self.message(key, node, &forms, before) };
        for form in &forms {
            self.check_count(form, &message);
        }
        found.push((message, Some(self.plural_body(&forms))));
        Role::Message(found.len() - 1)
    }

    /// `before` is how many faults there were before the forms were read.
    fn message(
        &mut self,
        key: &Key<'_>,
        node: &Node<'_>,
        read: &[ReadForm<'_>],
        before: usize,
    ) -> Message {
        let mut forms = Vec::new();
        let mut arguments = Vec::new();
        for form in read {
            self.check_limit(form);
            let own = form.template.arguments();
            arguments.extend(&own);
            forms.push(Form {
                category: form.category,
                written: form.text.content.to_string(),
                arguments: own,
            });
        }
        arguments.sort_unstable();
        arguments.dedup();
        let is_sound = self.faults.len() == before;
        Message {
            key: key.to_string(),
            span: node.span.clone(),
            is_plural: false,
            forms,
            arguments,
            is_sound,
        }
    }
}
