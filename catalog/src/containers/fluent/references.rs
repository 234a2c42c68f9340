//! Where a file's names stand, for the program that edits it.

use std::ops::Range;
use std::sync::Arc;

use super::scan::{self, LineKind};
use crate::containers::linked::Definitions;
use crate::model::Document;

/// A message, a term or an attribute.
pub struct FluentName {
    /// Its whole key.
    pub key: String,
    /// Its name, with a term's `-` and without an attribute's `.`.
    pub span: Range<usize>,
    /// From its name to the end of its own value.
    pub extent: Range<usize>,
}

/// What `document` defines, and each reference in it. The file must have no syntax error.
#[must_use]
pub fn fluent_names(document: &Arc<Document>) -> (Vec<FluentName>, Vec<Range<usize>>) {
    let (text, mut names, mut owner, mut at) = (&*document.text, Vec::new(), "", 0);
    while at < text.len() {
        let Some(head) = scan::head(text, at) else {
            at += scan::line(text, at).len() + 1;
            continue;
        };
        let (span, end) = (
            head.name.start - usize::from(head.kind == LineKind::Term)..head.name.end,
            scan::value_end(text, &head).0,
        );
        let name = &text[span.clone()];
        let key = if head.kind == LineKind::Attribute {
            format!("{owner}.{name}")
        } else {
            name.to_owned()
        };
        owner = if head.kind == LineKind::Attribute { owner } else { name };
        names.push(FluentName {
            key,
            extent: span.start..text[..end].trim_ascii_end().len(),
            span,
        });
        at = end;
    }
    let (mut definitions, mut references) = (Definitions::default(), Vec::new());
    drop(super::define::add(&mut definitions, document));
    for pattern in definitions.list.iter().flat_map(|it| &it.pattern) {
        pattern.references(&mut |_, span| references.push(span.range()));
    }
    (names, references)
}
