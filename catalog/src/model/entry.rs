//! What every container makes of its files: an entry for each message.

use std::sync::Arc;

use super::document::Document;
use super::finding::Finding;
use super::message::MessageTree;
use super::span::Span;

/// One message in one locale, before it is checked.
#[derive(Clone, Debug)]
pub struct MessageEntry {
    /// The whole key.
    pub key: Arc<str>,
    /// The file that it stands in.
    pub document: Arc<Document>,
    /// Where the key stands.
    pub span: Span,
    /// The message. All of its spans refer to `document`.
    pub message: MessageTree,
    /// What was found in reading it. A fault here affects only this message.
    pub findings: Vec<Finding>,
}
