//! The message of a `tr!` call, whose literal is the source text.

use std::sync::Arc;

use slashfmt_locale::Tag;

use crate::check::Checker;
use crate::containers::{PoReader, PoText, gettext_key};
use crate::model::{Document, Finding, FolderLocale, MessageEntry, SourceLocale, Span};
use crate::options::Options;
use crate::pack::{Keyed, pack_alone};
use crate::syntaxes::Dialect;

/// The message with these texts, as it is where no file has it.
///
/// # Errors
///
/// Its first fault.
pub fn literal(
    context: Option<&str>,
    id: &str,
    plural: Option<&str>,
    options: &Options,
) -> Result<Keyed, Box<Finding>> {
    let key: Arc<str> = gettext_key(context, id, plural).into();
    let text = |value: &str| PoText { value: value.to_owned(), span: 0..0 };
    let mut reader = PoReader { options, key: &key, found: Vec::new() };
    let message = reader.source(&text(id), plural.map(text).as_ref());
    let (findings, document) = (reader.found, Arc::new(Document::new("", "", |_, _| 0..0)));

    let locale = FolderLocale::new(Tag::UNKNOWN, String::new(), Vec::new());
    let mut checker = Checker::new(&locale, Dialect::Strings(options.syntax), options);
    let mut source = SourceLocale::default();
    checker.source_entry(
        MessageEntry { key, document, span: Span::default(), message, findings },
        &mut source,
    );
    match checker.found.into_iter().find(Finding::is_fault) {
        Some(fault) => Err(fault.into()),
        None => Ok(pack_alone(source.signatures.remove(0))),
    }
}
