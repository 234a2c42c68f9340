//! The source locale's messages, against which all translations are checked.

use super::index::NameIndex;
use super::signature::Signature;

/// The signatures of the source, as far as it has been read.
#[derive(Default)]
pub struct SourceLocale {
    pub signatures: Vec<Signature>,
    /// How many of them have a text.
    pub with_text: usize,
    index: NameIndex,
}

impl SourceLocale {
    /// The index of the message `key`.
    pub fn find(&self, key: &str) -> Option<usize> {
        self.index.find(key, &self.signatures, |signature| &signature.key)
    }

    /// Adds a message whose key is new, and gives its index.
    pub fn push(&mut self, signature: Signature) -> usize {
        self.with_text += usize::from(signature.has_text());
        self.index.push(&mut self.signatures, signature, |signature| &signature.key)
    }
}
