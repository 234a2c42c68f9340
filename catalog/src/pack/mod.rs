//! Encodes the checked messages as tables, which `catalog!` emits as string literals.
//!
//! Each message has one `table`, which points each locale to a `body`: its text, with steps that
//! print arguments and choose arms. The runtime's `message` module defines the format and reads it.

mod body;
mod forms;
mod keys;
mod table;

pub use keys::{key_list, memo};
pub use table::tables;

use std::sync::Arc;

use slashfmt_core::syntax::Style;

use crate::model::{
    ArmKey, Catalog, Document, Finding, FolderLocale, MessagePart, MessageTree, Parameter,
    Signature, Span,
};
use crate::options::Syntax;

/// A catalog without faults.
#[derive(Debug)]
pub struct Packed {
    /// The locales, in the order of their tags.
    pub locales: Vec<FolderLocale>,
    /// The index of the source locale.
    pub source: usize,
    /// The messages, in the order of the source's files.
    pub messages: Vec<Keyed>,
    /// The indices of the locales that have no text yet.
    pub empty: Vec<usize>,
    /// What `faults = "fallback"` skipped.
    pub warning: Option<String>,
    /// The syntax of the texts, which for gettext the options need not name.
    pub syntax: Syntax,
}

/// A message, with its key.
#[derive(Debug)]
pub struct Keyed {
    /// The whole key.
    pub key: Arc<str>,
    /// The source's file.
    pub document: Arc<Document>,
    /// Where the key stands in it.
    pub span: Span,
    /// The source's text as it was written. A table has a line for each arm.
    pub source_text: String,
    /// Its arguments, in the order in which the table takes them.
    pub parameters: Vec<Parameter>,
    /// Whether it gives markup.
    pub is_html: bool,
    /// Whether no locale has a format, or a selector but the plural of the source's one count. Less
    /// code fills such a message.
    pub is_simple: bool,
    /// How many locales besides the source have a text of their own for it.
    pub translations: usize,
    /// Its texts in all locales.
    pub table: String,
}

/// Packs a catalog. It fails if a message is too large for its table.
pub fn pack(catalog: Catalog, warning: Option<String>) -> Result<Packed, Box<Finding>> {
    let tables = tables(&catalog)?;
    let Catalog { locales, source, signatures, translations, syntax } = catalog;
    let mut messages: Vec<Keyed> = signatures.into_iter().zip(tables).map(keyed).collect();
    for (index, message) in translations.iter().flat_map(|translation| &translation.messages) {
        let keyed = &mut messages[*index];
        keyed.translations += 1;
        keyed.is_simple &= is_simple(message, &keyed.parameters);
    }
    let is_empty = |&at: &usize| at != source && translations[at].messages.is_empty();
    let empty = (0..locales.len()).filter(is_empty).collect();
    Ok(Packed { locales, source, messages, empty, warning, syntax })
}

/// Packs a message that has no translation, for a catalog with any number of locales.
pub fn pack_alone(signature: Signature) -> Keyed {
    let table = table::alone(&signature);
    keyed((signature, table))
}

fn keyed((signature, table): (Signature, String)) -> Keyed {
    let source_text = signature.message.as_written();
    let Signature { key, document, span, parameters, is_html, message, .. } = signature;
    let is_simple = is_simple(&message, &parameters);
    Keyed {
        key,
        document,
        span,
        source_text,
        parameters,
        is_html,
        is_simple,
        translations: 0,
        table,
    }
}

fn is_simple(message: &MessageTree, parameters: &[Parameter]) -> bool {
    let mut is_simple = true;
    let count = parameters.first().filter(|first| first.is_counted).map(|first| &first.name);
    message.walk(&mut |part| {
        is_simple &= (part.argument())
            .is_none_or(|argument| argument.style == Style::PLAIN && argument.number.is_none());
        if let MessagePart::Selector(selector) = part {
            is_simple &= count == Some(&selector.argument.name)
                && !selector.is_ordinal
                && selector.arms.iter().all(|arm| matches!(arm.key, ArmKey::Category(_)));
        }
    });
    is_simple
}
