//! A message from a format that parses its own texts. In TOML, JSON and YAML, by contrast, the
//! source decides whether a table is a plural or a namespace, so those give a tree of keys.

use std::sync::Arc;

use super::document::Document;
use super::finding::CatalogFinding;
use super::message::MessageTree;
use super::span::Span;

/// One message of a Fluent or rust-i18n catalog, before it is checked.
#[derive(Clone, Debug)]
pub struct MessageEntry {
    /// The whole key.
    pub key: String,
    /// The file that it stands in.
    pub document: Arc<Document>,
    /// Where the key stands.
    pub span: Span,
    /// The message. All of its spans refer to `document`.
    pub message: MessageTree,
    /// What the format's reader found. A fault here affects only this message.
    pub findings: Vec<CatalogFinding>,
}
