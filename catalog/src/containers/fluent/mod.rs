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

use std::collections::{HashMap, HashSet};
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
use crate::model::{CatalogFinding, Code, Findings, FolderLocale, MessageEntry, MessageTree};
use crate::options::Options;

/// What a folder's files define. Any locale may refer to another's terms, so all are parsed first.
pub struct FluentFiles {
    /// One for each locale of the folder, and then of any catalog that it is laid over. Those that all
    /// locales share come last.
    library: Vec<Resources>,
    /// The index of the folder's shared terms, until their faults have been reported.
    unchecked: Option<usize>,
    /// The keys of the messages that any text refers to.
    referenced: HashSet<Box<str>>,
    /// What references may still add to the messages, beyond each locale's own share.
    shared_growth: usize,
}

impl FluentFiles {
    /// Parses the locales' files and the `shared` ones, and gives the `locales` their plural rules.
    pub fn new(
        folder: &dyn Folder,
        listed: &[LocaleFiles],
        shared: &[File],
        locales: &mut [FolderLocale],
        findings: &mut Findings,
    ) -> Self {
        let own = |(listed, locale): (&LocaleFiles, &mut FolderLocale)| {
            // As in fluent-bundle, a language that CLDR lacks has the plural rules of English.
            if PluralRule::of(&locale.plural_tag).is_none() {
                locale.plural_tag = Tag::parse("en").unwrap_or(locale.plural_tag);
            }
            resources(
                folder,
                &listed.files,
                Resources::new(locale.tag, locale.plural_tag),
                findings,
            )
        };
        let mut library: Vec<Resources> = listed.iter().zip(locales).map(own).collect();
        let none = Resources { is_shared: true, ..Resources::new(Tag::UNKNOWN, Tag::UNKNOWN) };
        library.push(resources(folder, shared, none, findings));
        Self { library, unchecked: None, referenced: HashSet::new(), shared_growth: SHARED_GROWTH }
    }

    /// Settles where each locale looks for what its texts refer to: in the loaded files of a locale,
    /// then in those of the `base`, and then in the next locale. The shared terms come before the
    /// source's.
    pub fn linked(mut self, base: Option<Self>, options: &Options) -> Self {
        let own = self.library.len() - 1;
        let below = base.into_iter().flat_map(|base| base.library);
        self.library.extend(below.map(|resources| Resources { is_compiled: true, ..resources }));
        self.library.sort_by_key(|resources| resources.is_shared);
        let locales = self.library.partition_point(|resources| !resources.is_shared);
        let shared: Vec<usize> = (locales..self.library.len()).collect();
        self.unchecked = Some(locales);
        let definitions = self.library.iter().flat_map(|resources| &resources.definitions.list);
        definitions.flat_map(|it| &it.pattern).for_each(|it| it.references(&mut self.referenced));
        let mut by_tag: HashMap<Tag, Vec<usize>> = HashMap::new();
        for (index, resources) in self.library[..locales].iter().enumerate() {
            by_tag.entry(resources.tag.canonical()).or_default().push(index);
        }
        let source = Tag::parse(&options.source).and_then(|tag| by_tag.get(&tag.canonical()));
        let Some(sources) = source else { return self };
        // Of two equally near locales, `chains` puts the earlier first, which is the loaded one.
        let fallbacks =
            chains(self.library[..locales].iter().map(|resources| resources.tag), sources[0]);
        for (resources, mut near) in self.library.iter_mut().zip(fallbacks) {
            near.pop();
            resources.chain =
                [&by_tag[&resources.tag.canonical()][..], &near, &shared, sources].concat();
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
        // The shared terms are checked with the first locale.
        let parts = [self.unchecked.take(), Some(index)];
        for part in parts.into_iter().flatten() {
            for (document, fault) in std::mem::take(&mut self.library[part].strays) {
                out.finding(&document, fault);
            }
        }
        if matches!(role, Role::Translation(_)) && !self.library[index].is_compiled {
            self.reject(options, index, out);
        }
        let home = &self.library[index];
        let definitions = (parts.into_iter().flatten().map(|part| &self.library[part]))
            .flat_map(|part| part.definitions.list.iter().map(move |it| (it, part.is_compiled)));
        // If the source is incomplete, a valid reference could seem to be undefined. So only syntax
        // errors are reported.
        if matches!(role, Role::Unchecked) || (role.is_source() && home.is_partial) {
            for (definition, _) in definitions {
                if let Err(fault) = &definition.pattern {
                    report(definition, CatalogFinding::clone(fault), out);
                }
            }
            return !home.is_partial;
        }
        let mut inliner = Inliner::new(&self.library, home, options.isolate, self.growth(home));
        for (definition, is_compiled) in definitions {
            if out.is_full() {
                break;
            }
            let had_room = inliner.growth_left.is_some();
            match inliner.message(definition) {
                _ if is_compiled && (definition.is_term() || !inliner.uses_loaded) => {}
                // The limit is reported once.
                Err(fault) if !had_room && fault.code == Code::Limit => {}
                // A term is inlined only to find its faults.
                Ok(_) if definition.is_term() => {}
                Err(fault) if definition.is_term() => report(definition, fault, out),
                message => _ = out.entry(entry(definition, message, role.is_source())),
            }
        }
        self.shared_growth = self.shared_growth.min(inliner.growth_left.unwrap_or(0));
        !home.is_partial && inliner.growth_left.is_some()
    }

    /// Marks the messages of a translation that others refer to, and that the checks will refuse. A
    /// reference then passes over them, as the message's own call does.
    fn reject(&mut self, options: &Options, index: usize, out: &mut dyn Receiver) {
        let home = &self.library[index];
        let mut inliner = Inliner::new(&self.library, home, options.isolate, self.growth(home));
        let is_rejected = |&at: &usize| {
            let definition = &home.definitions.list[at];
            self.referenced.contains(&*definition.key)
                && inliner
                    .message(definition)
                    .is_ok_and(|it| !out.would_keep(entry(definition, Ok(it), false)))
        };
        let rejected: Vec<usize> = (0..home.definitions.list.len()).filter(is_rejected).collect();
        rejected
            .into_iter()
            .for_each(|at| self.library[index].definitions.list[at].is_rejected = true);
    }

    /// What references may add to the messages of `home`.
    fn growth(&self, home: &Resources) -> usize {
        GROWTH.saturating_mul(home.definitions.size).saturating_add(self.shared_growth)
    }
}

/// Whether `file` has no message. If its name could be a locale's, it must have a term to show that it
/// is none.
pub fn has_only_terms(folder: &dyn Folder, file: &File) -> bool {
    let is_no_tag = Tag::parse_name(file.stem_and_extension().0).is_none();
    let Some(document) = document(folder, file, None, &mut Findings::new(false)) else {
        return is_no_tag;
    };
    let mut lines = document.text.lines();
    (is_no_tag || lines.clone().any(|line| line.starts_with('-')))
        && !lines.any(|line| line.starts_with(|c: char| c.is_ascii_alphabetic()))
}

/// `own`, with what the `files` define.
fn resources(
    folder: &dyn Folder,
    files: &[File],
    mut own: Resources,
    findings: &mut Findings,
) -> Resources {
    let tag = (!own.is_shared).then(|| own.tag.to_string());
    for file in files {
        let Some(document) = document(folder, file, tag.as_deref(), findings) else {
            own.is_partial = true;
            continue;
        };
        match own.definitions.add(&document) {
            Ok(strays) => {
                for stray in strays {
                    match own.strays.get_mut(Findings::SHOWN - 1) {
                        Some((_, last)) => last.more += 1 + stray.more,
                        None if findings.spend(2 * size_of_val(&stray), &file.path) => {
                            own.strays.push((Arc::clone(&document), stray))
                        }
                        None => {}
                    }
                }
            }
            Err(fault) => {
                findings.add(&document, tag.as_deref(), vec![fault]);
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
