//! A message as a format gives it, where the file alone decides its shape.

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
    /// All of its spans are places in `document`.
    pub message: MessageTree,
    /// What its reader has found. A fault here spoils only this message.
    pub findings: Vec<CatalogFinding>,
}
