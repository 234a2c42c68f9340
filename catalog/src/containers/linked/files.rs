//! All locales of a folder, with the order in which each looks for what it refers to.

use std::collections::{HashMap, HashSet};

use slashfmt_locale::Tag;

use super::definitions::Definition;
use super::inline::Inliner;
use super::library::Resources;
use super::limits::{GROWTH, SHARED_GROWTH};
use crate::containers::receiver::{Receiver, Role};
use crate::fallback::chains;
use crate::model::{Code, Finding, MessageEntry, MessageTree};
use crate::options::Options;

/// What a folder's files define. Any locale may refer to another's terms, so all are parsed first.
pub struct LinkedFiles {
    /// One for each locale of the folder, and then of any catalog that it is laid over. Those that all
    /// locales share come last.
    pub library: Vec<Resources>,
    /// The indices of the source locale's: the loaded ones, and then the compiled.
    pub sources: Vec<usize>,
    /// The index of the folder's shared terms, until their faults have been reported.
    unchecked: Option<usize>,
    /// The keys of the messages that any text refers to.
    referenced: HashSet<Box<str>>,
    /// What references may still add to the messages, beyond each locale's own share.
    shared_growth: usize,
}

impl LinkedFiles {
    /// `own` has the resources of each locale, and last those that all share.
    ///
    /// This settles where each locale looks for what its texts refer to: in the loaded files of a locale,
    /// then in those of the `base`, and then in the next locale. The shared terms come before the
    /// source's.
    pub fn new(own: Vec<Resources>, base: Option<Self>, options: &Options) -> Self {
        let mut library = own;
        let below = base.into_iter().flat_map(|base| base.library);
        library.extend(below.map(|resources| Resources { is_compiled: true, ..resources }));
        library.sort_by_key(|resources| resources.is_shared);
        let locales = library.partition_point(|resources| !resources.is_shared);
        let shared: Vec<usize> = (locales..library.len()).collect();
        let mut referenced = HashSet::new();
        let definitions = library.iter().flat_map(|resources| &resources.definitions.list);
        definitions
            .flat_map(|it| &it.pattern)
            .for_each(|it| it.references(&mut |key, _| _ = referenced.insert(key.into())));
        let mut by_tag: HashMap<Tag, Vec<usize>> = HashMap::new();
        for (index, resources) in library[..locales].iter().enumerate() {
            by_tag.entry(resources.tag.canonical()).or_default().push(index);
        }
        let source = Tag::parse(&options.source).and_then(|tag| by_tag.get(&tag.canonical()));
        let sources = source.cloned().unwrap_or_default();
        // Of two equally near locales, `chains` puts the earlier first, which is the loaded one.
        let fallbacks = sources
            .first()
            .map(|&source| chains(library[..locales].iter().map(|it| it.tag), source));
        for (resources, mut near) in library.iter_mut().zip(fallbacks.unwrap_or_default()) {
            near.pop();
            resources.chain =
                [&by_tag[&resources.tag.canonical()][..], &near, &shared, &sources].concat();
        }
        Self {
            library,
            sources,
            unchecked: Some(locales),
            referenced,
            shared_growth: SHARED_GROWTH,
        }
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
                    report(definition, Finding::clone(fault), out);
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
                _ if is_compiled && (definition.is_term || !inliner.uses_loaded) => {}
                // The limit is reported once.
                Err(fault) if !had_room && fault.code == Code::Limit => {}
                // A term is inlined only to find its faults.
                Ok(_) if definition.is_term => {}
                Err(fault) if definition.is_term => report(definition, fault, out),
                message => {
                    _ = out.entry(entry(definition, message, role.is_source() || options.is_locked))
                }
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
            !definition.is_term
                && self.referenced.contains(&*definition.key)
                && inliner
                    .message(definition)
                    .is_ok_and(|it| !out.would_keep(entry(definition, Ok(it), options.is_locked)))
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

fn report(definition: &Definition, fault: Finding, out: &mut dyn Receiver) {
    out.finding(&definition.document, Finding { key: Some(definition.key.clone()), ..fault });
}

fn entry(
    definition: &Definition,
    message: Result<MessageTree, Finding>,
    keeps_written: bool,
) -> MessageEntry {
    let Definition { key, document, span, written, .. } = definition;
    let (message, findings) = match message {
        Ok(message) if keeps_written => (
            {
                let written =
                    written.clone().unwrap_or_else(|| document.text[message.span.range()].into());
                MessageTree { written, ..message }
            },
            Vec::new(),
        ),
        Ok(message) => (message, Vec::new()),
        Err(fault) => {
            (MessageTree { span: *span, is_broken: true, ..MessageTree::default() }, vec![fault])
        }
    };
    MessageEntry { key: key.clone(), document: document.clone(), span: *span, message, findings }
}
