//! The messages and terms that one locale's files define.

use std::collections::HashMap;
use std::sync::Arc;

use super::pattern::Pattern;
use crate::model::{Document, Finding, Span};

/// One value: that of a message, a term, or an attribute of either.
#[derive(Debug)]
pub struct Definition {
    /// As a reference spells it: `name`, `name.attribute`, `-name` or `-name.attribute`.
    pub key: Arc<str>,
    pub document: Arc<Document>,
    /// Where its name stands.
    pub span: Span,
    pub pattern: Result<Pattern, Box<Finding>>,
    /// Whether it is only for others to refer to.
    pub is_term: bool,
    /// Its text as it was written, where that is not simply a part of the file.
    pub written: Option<Box<str>>,
    /// Whether the checks refuse it.
    pub is_rejected: bool,
}

/// All values of a locale.
#[derive(Debug, Default)]
pub struct Definitions {
    /// In the order of the files, with duplicates.
    pub list: Vec<Definition>,
    /// The index of the first with each key.
    indices: HashMap<Arc<str>, usize>,
    /// The bytes of the files.
    pub size: usize,
}

impl Definition {
    /// A message.
    pub fn new(
        key: Arc<str>,
        document: &Arc<Document>,
        span: Span,
        pattern: Result<Pattern, Finding>,
    ) -> Self {
        let (document, pattern) = (document.clone(), pattern.map_err(Box::new));
        Self { key, document, span, pattern, is_term: false, written: None, is_rejected: false }
    }
}

impl Definitions {
    pub fn get(&self, key: &str) -> Option<&Definition> {
        self.indices.get(key).map(|&index| &self.list[index])
    }

    pub fn push(&mut self, definition: Definition) {
        self.indices.entry(definition.key.clone()).or_insert(self.list.len());
        self.list.push(definition);
    }
}
