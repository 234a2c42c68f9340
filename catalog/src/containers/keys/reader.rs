//! What is at hand while one file's keys are read.

use std::sync::Arc;

use super::tree::{DottedKey, KeyNode};
use crate::containers::receiver::Receiver;
use crate::containers::value::FileText;
use crate::folder::FileFormat;
use crate::model::{CategoryCounts, Document, Finding, MessageEntry, MessageTree, thin};
use crate::syntaxes::TextReader;

pub struct KeyReader<'a> {
    pub texts: TextReader<'a>,
    /// The locale's cardinal and ordinal categories.
    pub usage: &'a [CategoryCounts; 2],
    pub format: FileFormat,
    pub document: &'a Arc<Document>,
    /// What has been found in the current message.
    pub found: Vec<Finding>,
    pub out: &'a mut dyn Receiver,
}

impl<'a> KeyReader<'a> {
    pub fn usage_for(&self, is_ordinal: bool) -> &'a CategoryCounts {
        &self.usage[usize::from(is_ordinal)]
    }

    pub fn text(&mut self, key: &DottedKey<'_>, text: &FileText<'_>) -> MessageTree {
        thin(&mut self.found);
        self.texts.read(key, (&text.content, text.span.clone().into()), &mut self.found)
    }

    /// Ends the current message, whose key stands at `node`.
    pub fn emit(
        &mut self,
        key: Arc<str>,
        node: &KeyNode<'_>,
        message: MessageTree,
    ) -> Option<usize> {
        let (document, span) = (self.document.clone(), node.span.clone().into());
        let findings = std::mem::take(&mut self.found);
        self.out.entry(MessageEntry { key, document, span, message, findings })
    }
}
