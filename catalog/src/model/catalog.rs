//! A whole catalog, read and checked.

use std::sync::Arc;

use slashfmt_locale::Tag;

use super::message::MessageTree;
use super::signature::Signature;
use crate::options::Syntax;

/// The messages of a folder that have no fault.
#[derive(Debug)]
pub struct Catalog {
    /// In the order of their tags.
    pub locales: Vec<FolderLocale>,
    /// The index of the source locale.
    pub source: usize,
    /// In the order of the source's files.
    pub signatures: Vec<Signature>,
    /// One for each locale. The source's has no messages, since the signatures hold them.
    pub translations: Vec<Translation>,
    /// The syntax of its texts. For Fluent, that is the default.
    pub syntax: Syntax,
}

/// One language, and one variant of the `Locale` enum.
#[derive(Clone, Debug)]
pub struct FolderLocale {
    /// Its tag, as its file or folder names it.
    pub tag: Tag,
    /// Its canonical tag, with the script of its texts if the name implies another.
    pub meaning: Tag,
    /// Its variant's name, such as `EnUs`.
    pub variant: String,
    /// The language whose plural rules it follows. That is its own, except that Fluent uses English
    /// for a language that CLDR lacks.
    pub plural_tag: Tag,
    /// The paths of its files, from the catalog's folder.
    pub files: Vec<String>,
    /// Whether it is a pseudo-locale that was made from the source.
    pub is_made_up: bool,
}

impl FolderLocale {
    /// The locale as far as its name tells.
    pub(crate) fn new(tag: Tag, variant: String, files: Vec<String>) -> Self {
        let plural_tag = tag.for_country().unwrap_or(tag);
        Self { tag, meaning: tag.canonical(), variant, plural_tag, files, is_made_up: false }
    }

    /// Its name in its own language and script.
    #[must_use]
    pub fn native_name(&self) -> String {
        let tag = if self.meaning == self.tag.canonical() { &self.tag } else { &self.meaning };
        slashfmt_locale::native_name(tag).to_string()
    }
}

/// One locale's translations of the source's messages.
#[derive(Debug, Default)]
pub struct Translation {
    /// Those without a fault, each with the index of its signature, sorted by that.
    pub messages: Vec<(usize, MessageTree)>,
    /// How many have a fault.
    pub faulty: usize,
    /// How many are stale.
    pub stale: usize,
    /// Where there is a lock, one for each message, also a faulty or stale one.
    pub traces: Vec<Trace>,
    /// How many messages its files ask for, where each file has a list of its own, as gettext's do.
    pub own_total: Option<usize>,
}

impl Catalog {
    /// The text that `locale` itself has for the message with the index `message`, without
    /// fallback.
    #[must_use]
    pub fn message(&self, locale: usize, message: usize) -> Option<&MessageTree> {
        if locale == self.source {
            return Some(&self.signatures[message])
                .filter(|signature| signature.is_valid)
                .map(|signature| &signature.message);
        }
        let messages = &self.translations[locale].messages;
        messages.binary_search_by_key(&message, |(index, _)| *index).ok().map(|at| &messages[at].1)
    }
}

/// What the lock needs of a translated message.
#[derive(Clone, Debug)]
pub struct Trace {
    /// That of its signature.
    pub index: usize,
    /// A hash of its text.
    pub fingerprint: u32,
    /// If it is stale, the source text that it was made from.
    pub stale_from: Option<Arc<str>>,
}
