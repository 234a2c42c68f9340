//! Compares the tags of an ICU message with the source's. A front end fills them in as it does
//! placeholders.

use super::checker::Checker;
use crate::model::{Code, Finding, MessageTree, Signature};
use crate::words::{clip, quoted};

impl Checker<'_> {
    pub(super) fn compare_tags(&mut self, message: &MessageTree, signature: &Signature) {
        let only_in = |these: &MessageTree, those: &MessageTree| {
            let tag = these.tags.iter().find(|tag| those.tags.binary_search(tag).is_err())?;
            Some(format!("`<{}>`", clip(tag)))
        };
        let source = &signature.message;
        // In an HTML message, a stricter check finds the tags that are added.
        let (code, summary, help) = match (only_in(message, source), only_in(source, message)) {
            (Some(tag), _) if !signature.is_html => (
                Code::ForeignPlaceholder,
                format!("has {tag}, which the source lacks"),
                "use only the source's tags, and don't translate their names",
            ),
            (None, Some(tag)) if !self.options.allow_unused => (
                Code::DroppedPlaceholder,
                format!("drops {tag}, which the source has"),
                "put the tag around the same words as in the source",
            ),
            _ => return,
        };
        let fault =
            Finding::new(code, format!("`{}` {summary}", signature.label()), message.span, help);
        self.found.push(fault.note(format!("the source is {}", quoted(&source.written))));
    }
}
