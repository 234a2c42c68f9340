//! What the source locale decides about one message: its key and its arguments.

use std::collections::HashMap;
use std::sync::Arc;

use super::document::Document;
use super::message::{ArgumentName, MessagePart, MessageTree};
use super::span::Span;

/// A message's key and arguments, and the source's own text.
#[derive(Clone, Debug)]
pub struct Signature {
    /// The whole key.
    pub key: Arc<str>,
    /// The source's file.
    pub document: Arc<Document>,
    /// Where the key stands in it.
    pub span: Span,
    /// The arguments that the source prints or selects by, sorted by name. Numbers may have gaps.
    pub parameters: Vec<Parameter>,
    /// The source's message.
    pub message: MessageTree,
    /// Whether the option `html` marks it.
    pub is_html: bool,
    /// Whether the source's text has no fault. If it has one, the arguments are not certain, so
    /// translations are not compared with them.
    pub is_valid: bool,
}

/// One argument of a message.
#[derive(Clone, Debug)]
pub struct Parameter {
    /// Which one.
    pub name: ArgumentName,
    /// Whether the source prints it anywhere.
    pub is_printed: bool,
    /// Whether it chooses a plural form in the source, and so must be a primitive number.
    pub is_counted: bool,
}

impl Parameter {
    /// The parameters of `message`, sorted.
    #[must_use]
    pub fn of(message: &MessageTree) -> Vec<Self> {
        let mut found: HashMap<&ArgumentName, [bool; 2]> = HashMap::new();
        message.walk(&mut |part| match part {
            MessagePart::Text(_) => {}
            MessagePart::Argument(argument) => found.entry(&argument.name).or_default()[0] = true,
            MessagePart::Selector(selector) => {
                found.entry(&selector.argument.name).or_default()[1] |= selector.counts();
            }
        });
        let parameter = |(name, [is_printed, is_counted]): (&ArgumentName, [bool; 2])| Self {
            name: name.clone(),
            is_printed,
            is_counted,
        };
        let mut parameters: Vec<Self> = found.into_iter().map(parameter).collect();
        parameters.sort_by(|a, b| a.name.cmp(&b.name));
        parameters
    }
}

impl Signature {
    /// The parameter of that name.
    #[must_use]
    pub fn parameter(&self, name: &ArgumentName) -> Option<&Parameter> {
        let index = self.parameters.binary_search_by(|parameter| parameter.name.cmp(name)).ok()?;
        Some(&self.parameters[index])
    }

    /// Whether there is anything to translate.
    #[must_use]
    pub fn has_text(&self) -> bool {
        !self.message.parts.is_empty() || !self.message.written.is_empty()
    }

    /// The key, cut short if it is long.
    #[must_use]
    pub fn label(&self) -> String {
        crate::words::label(&self.key)
    }
}
