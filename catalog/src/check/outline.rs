//! What the source locale lays down for all others.

use std::ops::Range;

use slashfmt_runtime::__compiler::locale::Category;

use super::translation::Translation;
use crate::read::Document;
use crate::report::Fault;
use crate::template::Template;

/// A message in one locale: its template, or a form for each plural category of the language.
pub type Body = Vec<Template>;

/// The source locale, read and checked.
pub struct Source {
    pub document: Document,
    pub outline: Outline,
    pub bodies: Vec<Option<Body>>,
}

/// The messages, and the namespaces that hold them.
#[derive(Default)]
pub struct Outline {
    pub items: Vec<Item>,
    pub messages: Vec<Message>,
}

/// A function or a module.
pub struct Item {
    /// The last part of its key.
    pub part: String,
    /// Its name in Rust, without `r#`.
    pub name: String,
    pub role: Role,
    /// Whether the key has both a text and a table in the source, so that neither is a wrong shape.
    pub shares_key: bool,
}

pub enum Role {
    /// The place in `Outline::messages`.
    Message(usize),
    Namespace(Vec<Item>),
}

pub struct Message {
    /// The whole key, for showing.
    pub key: String,
    pub span: Range<usize>,
    pub is_plural: bool,
    /// A plain message is one form, `other`.
    pub forms: Vec<Form>,
    /// The arguments that any form uses, sorted.
    pub arguments: Vec<u16>,
    /// If not, its arguments are in doubt, and translations are not compared with them.
    pub is_sound: bool,
}

pub struct Form {
    pub category: Category,
    pub written: String,
    pub arguments: Vec<u16>,
}

impl Message {
    /// The form that a translation's form of `category` is compared with.
    pub fn model(&self, category: Category) -> Option<&Form> {
        // The last is `other`, unless the source language needs none.
        self.forms.iter().find(|form| form.category == category).or(self.forms.last())
    }

    pub fn arity(&self) -> usize {
        self.arguments.last().map_or(0, |&last| usize::from(last) + 1).max(self.is_plural.into())
    }
}

impl Source {
    /// The faults of `missing = "deny"`. They are shown in the source, where there is a line to show.
    pub fn missing(&self, translation: &Translation, path: &str) -> Vec<Fault> {
        let absent = translation.absent.iter().map(|&place| &self.outline.messages[place]);
        absent
            .filter(|message| message.forms.iter().any(|form| !form.written.is_empty()))
            .map(|message| {
                let title = format!("`{path}` has no translation of `{}`", message.key);
                let help = r#"translate it, or remove `missing = "deny"` to let it fall back"#;
                Fault::new(title, message.span.clone(), help)
            })
            .collect()
    }
}
