//! Reads Fluent's `.ftl` files.
//!
//! 1. `scan` cuts a file into values, and the fluent-syntax crate parses each. `junk` words its
//!    errors.
//! 2. `lower` turns each into a `pattern`. A locale's patterns are its `definitions`.
//! 3. Once all locales have theirs, `inline` and `select` replace each reference with the text that
//!    it refers to, which they look up in the `library`.

mod definitions;
mod indented;
mod inline;
mod junk;
mod library;
mod limits;
mod lower;
mod pattern;
mod scan;
mod scope;
mod select;

use std::collections::HashMap;
use std::sync::Arc;

use slashfmt_locale::{PluralRule, Tag};

use self::definitions::{Definition, Definitions};
use self::inline::Inliner;
use self::library::Resources;
use self::limits::{GROWTH, SHARED_GROWTH};
use super::decode::document;
use super::receiver::{Receiver, Role};
use crate::fallback::chains;
use crate::folder::{File, Folder, LocaleFiles};
use crate::model::{CatalogFinding, Findings, FolderLocale, MessageEntry, MessageTree};
use crate::options::Options;

/// What a folder's files define. Any locale may refer to another's terms, so all are parsed first.
pub struct FluentFiles {
    /// One for each locale of the folder, and then of any catalog that it is laid over.
    library: Vec<Resources>,
    /// What references may still add to the messages, beyond each locale's own share.
    shared_growth: usize,
}

impl FluentFiles {
    /// Parses the files, and gives the `locales` their plural rules.
    pub fn new(
        folder: &dyn Folder,
        listed: &[LocaleFiles],
        locales: &mut [FolderLocale],
        findings: &mut Findings,
    ) -> Self {
        let resources = |(listed, locale): (&LocaleFiles, &mut FolderLocale)| {
            // As in fluent-bundle, a language that CLDR lacks has the plural rules of English.
            if PluralRule::of(&locale.plural_tag).is_none() {
                locale.plural_tag = Tag::parse("en").unwrap_or(locale.plural_tag);
            }
            resources(folder, &listed.files, locale, findings)
        };
        let library = listed.iter().zip(locales).map(resources).collect();
        Self { library, shared_growth: SHARED_GROWTH }
    }

    /// Settles where each locale looks for what its texts refer to: in the loaded files of a locale,
    /// then in those of the `base`, and then in the next locale.
    pub fn linked(mut self, base: Option<Self>, options: &Options) -> Self {
        let own = self.library.len();
        let below = base.into_iter().flat_map(|base| base.library);
        self.library.extend(below.map(|resources| Resources { is_compiled: true, ..resources }));
        let mut by_tag: HashMap<Tag, Vec<usize>> = HashMap::new();
        for (index, resources) in self.library.iter().enumerate() {
            by_tag.entry(resources.tag.canonical()).or_default().push(index);
        }
        let source = Tag::parse(&options.source).and_then(|tag| by_tag.get(&tag.canonical()));
        let Some(sources) = source else { return self };
        // Of two equally near locales, `chains` puts the earlier first, which is the loaded one.
        let fallbacks = chains(self.library.iter().map(|resources| resources.tag), sources[0]);
        for (resources, mut near) in self.library.iter_mut().zip(fallbacks) {
            near.pop();
            resources.chain = [&by_tag[&resources.tag.canonical()][..], &near, sources].concat();
        }
        (0..own).for_each(|index| indented::refuse(&mut self.library, index, sources));
        self
    }

    /// Hands over a locale's messages, with their references written out. Of a compiled locale,
    /// those are only the ones that refer to a loaded term or message.
    pub fn read(
        &mut self,
        options: &Options,
        index: usize,
        role: Role<'_>,
        out: &mut dyn Receiver,
    ) -> bool {
        for (document, fault) in std::mem::take(&mut self.library[index].strays) {
            out.finding(&document, fault);
        }
        let home = &self.library[index];
        // If the source is incomplete, a valid reference could seem to be undefined. So only syntax
        // errors are reported.
        if matches!(role, Role::Unchecked) || (role.is_source() && home.is_partial) {
            for definition in &home.definitions.list {
                if let Err(fault) = &definition.pattern {
                    report(definition, CatalogFinding::clone(fault), out);
                }
            }
            return !home.is_partial;
        }
        let growth =
            GROWTH.saturating_mul(home.definitions.size).saturating_add(self.shared_growth);
        let mut inliner = Inliner::new(&self.library, home, options.isolate, growth);
        for definition in &home.definitions.list {
            if out.is_full() {
                break;
            }
            match inliner.message(definition) {
                _ if home.is_compiled && (definition.is_term() || !inliner.uses_loaded) => {}
                // A term is inlined only to find its faults.
                Ok(_) if definition.is_term() => {}
                Err(fault) if definition.is_term() => report(definition, fault, out),
                message => _ = out.entry(entry(definition, message, role.is_source())),
            }
        }
        self.shared_growth = self.shared_growth.min(inliner.growth_left);
        !home.is_partial
    }
}

/// What the `files` of a locale define.
fn resources(
    folder: &dyn Folder,
    files: &[File],
    locale: &FolderLocale,
    findings: &mut Findings,
) -> Resources {
    let (tag, mut own) = (locale.tag.to_string(), Resources::new(locale));
    for file in files {
        let Some(document) = document(folder, file, Some(&tag), findings) else {
            own.is_partial = true;
            continue;
        };
        match own.definitions.add(&document) {
            Ok(strays) => {
                own.strays.extend(strays.into_iter().map(|it| (Arc::clone(&document), it)))
            }
            Err(fault) => {
                findings.add(&document, Some(&tag), vec![fault]);
                return Resources { definitions: Definitions::default(), is_partial: true, ..own };
            }
        }
    }
    own
}

fn report(definition: &Definition, fault: CatalogFinding, out: &mut dyn Receiver) {
    out.finding(
        &definition.document,
        CatalogFinding { key: Some(definition.key.clone()), ..fault },
    );
}

fn entry(
    definition: &Definition,
    message: Result<MessageTree, CatalogFinding>,
    is_source: bool,
) -> MessageEntry {
    let Definition { key, document, span, .. } = definition;
    let (message, findings) = match message {
        Ok(message) if is_source => (
            MessageTree { written: document.text[message.span.range()].into(), ..message },
            Vec::new(),
        ),
        Ok(message) => (message, Vec::new()),
        Err(fault) => {
            (MessageTree { span: *span, is_broken: true, ..MessageTree::default() }, vec![fault])
        }
    };
    MessageEntry { key: key.clone(), document: document.clone(), span: *span, message, findings }
}
