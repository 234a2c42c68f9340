//! The memory that reading a folder may take. A byte of a file can cost a hundred, so the files' size
//! alone does not bound it.

use super::finding::{Code, Finding};
use super::findings::{Findings, MAX_MEMORY};
use super::message::{MessagePart, MessageTree};

impl Findings {
    /// Counts `bytes` of memory, and tells whether they fit. The first that don't are reported.
    pub(crate) fn spend(&mut self, bytes: usize, path: &str) -> bool {
        let Some(left) = self.memory_left else { return false };
        self.memory_left = left.checked_sub(bytes);
        if self.is_spent() {
            let limit = MAX_MEMORY >> 20;
            let title = format!("at `{path}`, the catalog expands past the limit of {limit} MiB");
            let fault = Finding::new(Code::Limit, title, 0..0, "split it into several");
            let note = "each key, placeholder and arm counts as some hundred bytes";
            self.push(fault.note(note).in_file(path));
        }
        !self.is_spent()
    }

    /// Takes back `bytes` that were spent, and are free again.
    pub(crate) fn refund(&mut self, bytes: usize) {
        self.memory_left = self.memory_left.map(|left| left + bytes);
    }

    /// Whether the limit has been passed, after which nothing more is read.
    pub(crate) fn is_spent(&self) -> bool {
        self.memory_left.is_none()
    }
}

impl MessageTree {
    /// About how many bytes it takes to keep it.
    pub(crate) fn weight(&self) -> usize {
        const MESSAGE: usize = 128;
        const PART: usize = 96;
        let mut weight = MESSAGE;
        self.walk(&mut |part| {
            weight += PART;
            match part {
                MessagePart::Text(text) => weight += text.len(),
                MessagePart::Argument(_) => {}
                MessagePart::Selector(selector) => weight += MESSAGE * (1 + selector.arms.len()),
            }
        });
        weight
    }
}
