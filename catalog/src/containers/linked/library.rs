//! Looks up what a reference such as `{ -brand }` refers to.

use std::sync::Arc;

use slashfmt_locale::{PluralRule, Tag};

use super::definitions::{Definition, Definitions};
use super::pattern::Pattern;
use crate::model::{Code, Document, Finding, Findings, FolderLocale, Span};
use crate::words::{clip, quoted};

/// The messages and terms of one locale.
///
/// A reference is looked up in a list of these, the *library*, in the order of `chain`.
#[derive(Debug)]
pub struct Resources {
    pub tag: Tag,
    /// The language whose plural rules its texts follow.
    pub plural_tag: Tag,
    pub definitions: Definitions,
    /// The indices of the resources in which its references are looked up, in order.
    pub chain: Vec<usize>,
    /// The faults of the lines that belong to no definition.
    pub strays: Vec<(Arc<Document>, Finding)>,
    /// Whether a file could not be read.
    pub is_partial: bool,
    /// Whether a folder is laid over them.
    pub is_compiled: bool,
    /// Whether these are the terms that all locales share. They have no language, and no chain.
    pub is_shared: bool,
    /// Whether a finding may speak of terms and attributes.
    pub is_fluent: bool,
}

/// What a reference leads to.
pub struct Referent<'a> {
    /// The resources that define it, in which its own references are looked up.
    pub resources: &'a Resources,
    pub definition: &'a Definition,
    pub pattern: &'a Pattern,
}

impl Resources {
    /// None yet, for `locale`. As in fluent-bundle, a language that CLDR lacks gets the plural rules of
    /// English.
    pub fn of(locale: &mut FolderLocale) -> Self {
        if PluralRule::of(&locale.plural_tag).is_none() {
            locale.plural_tag = Tag::parse("en").unwrap_or(locale.plural_tag);
        }
        Self { tag: locale.tag, plural_tag: locale.plural_tag, is_shared: false, ..Self::shared() }
    }

    /// Keeps a finding that belongs to no definition. Past those that a build shows, it is only counted.
    pub fn add_stray(&mut self, document: &Arc<Document>, stray: Finding, findings: &mut Findings) {
        match self.strays.get_mut(Findings::SHOWN - 1) {
            Some((_, last)) => last.more += usize::from(stray.is_fault()) + stray.more,
            None if findings.spend(2 * size_of_val(&stray), &document.path) => {
                self.strays.push((Arc::clone(document), stray))
            }
            None => {}
        }
    }

    /// None yet, for all locales.
    pub fn shared() -> Self {
        Self {
            tag: Tag::UNKNOWN,
            plural_tag: Tag::UNKNOWN,
            definitions: Definitions::default(),
            chain: Vec::new(),
            strays: Vec::new(),
            is_partial: false,
            is_compiled: false,
            is_shared: true,
            is_fluent: true,
        }
    }

    pub fn rule(&self, is_ordinal: bool) -> PluralRule {
        let of = if is_ordinal { PluralRule::ordinal_of } else { PluralRule::of };
        of(&self.plural_tag).unwrap_or(PluralRule::ROOT)
    }

    /// The first value for `key` along the chain that has no fault of its own.
    pub fn find<'a>(
        &self,
        library: &'a [Self],
        key: &str,
        span: Span,
    ) -> Result<Referent<'a>, Finding> {
        let mut is_faulty = false;
        for resources in self.chain.iter().map(|&index| &library[index]) {
            match resources.definitions.get(key) {
                Some(definition @ Definition { pattern: Ok(pattern), is_rejected: false, .. }) => {
                    return Ok(Referent { resources, definition, pattern });
                }
                Some(_) => is_faulty = true,
                None => {}
            }
        }
        Err(if is_faulty { faulty(key, span) } else { unknown(key, span, self.is_fluent) })
    }

    /// The attribute `key` of a term that these resources define, if it has one. An attribute
    /// describes the term's grammar, such as its gender, so it never comes from another locale.
    pub fn attribute(&self, key: &str, span: Span) -> Result<Option<Referent<'_>>, Finding> {
        let resources = self;
        match resources.definitions.get(key) {
            Some(definition @ Definition { pattern: Ok(pattern), .. }) => {
                Ok(Some(Referent { resources, definition, pattern }))
            }
            Some(_) => Err(faulty(key, span)),
            None => Ok(None),
        }
    }
}

fn faulty(key: &str, span: Span) -> Finding {
    let title = format!("{} can't be used, since it has a fault", quoted(key));
    Finding::new(Code::Reference, title, span, "correct that one first")
}

fn unknown(key: &str, span: Span, is_fluent: bool) -> Finding {
    let (kind, other_fix) = match key {
        _ if !is_fluent => ("message", "add that message".to_owned()),
        _ if key.starts_with('-') => ("term", "define the term".to_owned()),
        _ if key.contains('.') => ("attribute", "define the attribute".to_owned()),
        _ => ("text for the message", format!("write `{{ ${} }}` for an argument", clip(key))),
    };
    let title = format!("there is no {kind} {}", quoted(key));
    Finding::new(Code::Reference, title, span, format!("correct the name, or {other_fix}"))
}
