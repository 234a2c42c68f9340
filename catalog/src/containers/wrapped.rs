//! Finds a file that has all its keys under the locale's name, as Rails files do. Every key would
//! otherwise be ignored in silence.

use std::sync::Arc;

use slashfmt_locale::Tag;

use super::receiver::Receiver;
use crate::meaning::names_language;
use crate::model::{Code, Document, Finding, Span};

/// Whether the key `root`, which the source lacks, stands for a locale in a file of the locale
/// `own`. A word such as `old` is a language's code too, but is taken for one only in that
/// language's file.
pub fn is_locale(root: &str, own: Tag, holds_known_keys: impl FnOnce() -> bool) -> bool {
    let Some(tag) = Tag::parse_name(root).map(Tag::canonical) else { return false };
    let own = own.canonical();
    tag == own || (names_language(root) || tag.language() == own.language()) && holds_known_keys()
}

pub fn report(document: &Arc<Document>, root: &str, span: Span, out: &mut dyn Receiver) {
    out.finding(document, fault(root, span));
    out.hide(None);
}

pub fn fault(root: &str, span: Span) -> Finding {
    let title = format!("all keys stand under `{root}`, which the source lacks");
    Finding::new(
        Code::Shape,
        title,
        span,
        "move them up one level: the file's name gives the locale",
    )
}
