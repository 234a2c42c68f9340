//! Walks a translation along the source's outline. Keys that only it has are never visited.

use slashfmt_runtime::__compiler::locale::{Category, Tag};

use super::{Body, Checker, Item, Message, Outline, Role, shape};
use crate::read::{Key, Kind, Node, Tree};
use crate::report::Fault;

/// What one file makes of the source's messages.
pub struct Translation {
    /// The sound text of each message.
    pub bodies: Vec<Option<Body>>,
    /// The messages that are absent or empty.
    pub absent: Vec<usize>,
    /// How many translations have a fault.
    pub faulty: usize,
}

impl Checker<'_> {
    pub fn translation(&mut self, outline: &Outline, tree: &Tree<'_>) -> Translation {
        let bodies = vec![None; outline.messages.len()];
        let mut translation = Translation { bodies, absent: Vec::new(), faulty: 0 };
        match self.wrapped_in_locale(outline, tree) {
            Some(fault) => {
                self.faults.push(fault);
                translation.faulty += 1;
            }
            None => {
                self.walk(&outline.items, &outline.messages, Some(tree), None, &mut translation)
            }
        }
        translation
    }

    /// Rails and others put all keys under the locale's name, where each would be ignored.
    fn wrapped_in_locale(&self, outline: &Outline, tree: &Tree<'_>) -> Option<Fault> {
        let [node] = &tree.nodes[..] else { return None };
        let is_wrapped = node.table.is_some()
            && Tag::parse_name(&node.part).map(Tag::canonical) == Some(self.tag.canonical())
            && outline.items.iter().all(|item| item.part != node.part);
        is_wrapped.then(|| {
            let title = format!("all keys stand under `{}`, which the source lacks", node.part);
            let help = "move them up one level: the file's name gives the locale";
            Fault::new(title, node.span.clone(), help)
        })
    }

    fn walk(
        &mut self,
        items: &[Item],
        messages: &[Message],
        tree: Option<&Tree<'_>>,
        parent: Option<&Key<'_>>,
        out: &mut Translation,
    ) {
        for item in items {
            let key = Key { parent, part: &item.part };
            let node = tree.and_then(|tree| tree.get(&item.part)).filter(|node| !node.is_blank());
            match (&item.role, node) {
                (_, Some(node)) if node.is_refused() => {}
                (Role::Message(place), None) => out.absent.push(*place),
                (Role::Message(place), Some(node)) => {
                    let (message, before) = (&messages[*place], self.faults.len());
                    let body = if message.is_plural {
                        self.translated_plural(&key, node, message)
                    } else {
                        self.translated_text(&key, node, message, item.shares_key)
                    };
                    match body {
                        _ if self.faults.len() > before => out.faulty += 1,
                        None => out.absent.push(*place),
                        body => out.bodies[*place] = body,
                    }
                }
                (Role::Namespace(inner), node) => {
                    if let Some(fault) = node.and_then(|node| no_namespace(&key, node, item, inner))
                    {
                        self.faults.push(fault);
                        out.faulty += 1;
                    } else {
                        let table = node.and_then(|node| node.table.as_deref());
                        self.walk(inner, messages, table, Some(&key), out);
                    }
                }
            }
        }
    }

    fn translated_text(
        &mut self,
        key: &Key<'_>,
        node: &Node<'_>,
        message: &Message,
        shares_key: bool,
    ) -> Option<Body> {
        let Some(text) = &node.text else {
            if !shares_key {
                let help = "write one text, as the source does";
                self.faults.push(wrong_shape(key, node, "a table", "a text", help));
            }
            return None;
        };
        let form = self.form(Category::Other, *key, text).filter(|_| !text.content.is_empty())?;
        self.compare(&form, message);
        Some(vec![form.template])
    }

    fn translated_plural(
        &mut self,
        key: &Key<'_>,
        node: &Node<'_>,
        message: &Message,
    ) -> Option<Body> {
        let forms = match (&node.table, &node.text) {
            (Some(table), _) if table.kind == Some(Kind::Namespace) => {
                self.faults.push(wrong_shape(
                    key,
                    node,
                    "a namespace",
                    "a plural",
                    "remove `$kind`",
                ));
                return None;
            }
            (Some(table), _) => self.forms(key, &node.span, table),
            (None, Some(text)) if self.usage.categories().len() == 1 => {
                self.form(Category::Other, *key, text).into_iter().collect()
            }
            (None, _) => {
                let mut needed = self.usage.categories().to_vec();
                needed.retain(|&category| self.usage.is_needed(category));
                let help = format!("write a table with {}", self.with_examples(&needed));
                self.faults.push(wrong_shape(key, node, "a text", "a plural", &help));
                return None;
            }
        };
        for form in &forms {
            self.compare(form, message);
        }
        Some(self.plural_body(&forms))
    }
}

/// The fault of a `node` that can't stand for the source's namespace `item`.
fn no_namespace(key: &Key<'_>, node: &Node<'_>, item: &Item, inner: &[Item]) -> Option<Fault> {
    let found = match &node.table {
        None if item.shares_key => return None,
        None => "a text",
        Some(table) if table.kind == Some(Kind::Plural) => "a plural",
        // If the source's own keys look like categories, the translation need not repeat `$kind`.
        Some(table) if inner.iter().any(|item| table.get(&item.part).is_some()) => return None,
        Some(table) if shape::kind(table) == Ok(Kind::Plural) => "a plural",
        Some(_) => return None,
    };
    Some(wrong_shape(key, node, found, "a namespace", "write a table with the source's keys"))
}

fn wrong_shape(key: &Key<'_>, node: &Node<'_>, found: &str, expected: &str, help: &str) -> Fault {
    let title = format!("`{key}` is {found} here, but {expected} in the source");
    Fault::new(title, node.span.clone(), help.to_owned())
}
