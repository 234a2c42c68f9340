//! Goes through a translation's keys, and checks each message against the source's.

use std::collections::HashSet;

use slashfmt_locale::Tag;

use super::checker::Checker;
use super::shape;
use super::source::SourceLocale;
use crate::formats::{DottedKey, KeyNode, TableKind, Tree};
use crate::meaning::names_language;
use crate::model::{
    CatalogFinding, Code, Item, MessageEntry, MessageTree, Namespace, Signature, Span, Translation,
    thin,
};
use crate::options::Syntax;
use crate::words::quoted;

/// The translation of one locale, as far as its files have been read.
#[derive(Default)]
pub struct Progress {
    translation: Translation,
    /// The messages that have a fault, and so are not reported as missing too.
    spoilt: Vec<usize>,
    /// The messages seen so far, for finding duplicates across a locale's files.
    seen: HashSet<usize>,
    /// Whether a fault hides all the keys, so that no message is reported as missing.
    is_all_spoilt: bool,
}

impl Progress {
    /// The translation, and the missing messages: those with neither a text nor a fault.
    pub fn finish(
        mut self,
        source: &SourceLocale,
    ) -> (Translation, impl Iterator<Item = &Signature>) {
        self.translation.messages.sort_by_key(|(index, _)| *index);
        let mut handled = self.spoilt;
        handled.extend(self.translation.messages.iter().map(|(index, _)| index));
        handled.sort_unstable();
        let absent = source
            .signatures
            .iter()
            .take(if self.is_all_spoilt { 0 } else { usize::MAX })
            .enumerate()
            .filter(move |(index, _)| handled.binary_search(index).is_err());
        (self.translation, absent.map(|(_, signature)| signature))
    }

    /// How many messages are missing. It does not go through the source, which would take quadratic
    /// time with many empty locales.
    pub fn count_missing(&self, source: &SourceLocale) -> usize {
        let translated = self.translation.messages.iter().map(|(index, _)| index);
        let handled: HashSet<&usize> = translated
            .chain(&self.spoilt)
            .filter(|&&index| source.signatures[index].has_text())
            .collect();
        if self.is_all_spoilt { 0 } else { source.with_text - handled.len() }
    }
}

impl Checker<'_> {
    /// Adds one of the locale's files.
    pub fn translation_tree(&mut self, source: &SourceLocale, tree: &Tree<'_>, out: &mut Progress) {
        match self.wrapped_in_locale(source, tree) {
            Some(fault) => self.spoil_all(fault, out),
            None => self.walk(source, &source.root, tree, None, out),
        }
    }

    /// Looks at the messages of one file together, before each is added.
    pub fn preview(&mut self, source: &SourceLocale, entries: &[MessageEntry], out: &mut Progress) {
        if let Some(fault) = self.entries_wrapped_in_locale(source, entries) {
            self.spoil_all(fault, out);
        }
    }

    fn spoil_all(&mut self, fault: CatalogFinding, out: &mut Progress) {
        self.found.push(fault);
        out.translation.faulty += 1;
        out.is_all_spoilt = true;
    }

    /// Adds a message that its format has already parsed, as Fluent does.
    pub fn translation_entry(
        &mut self,
        source: &SourceLocale,
        mut entry: MessageEntry,
        out: &mut Progress,
    ) {
        let start = self.found.len();
        self.found.append(&mut entry.findings);
        match source.root.get(&entry.key).and_then(|item| item.message) {
            Some(index) => self.accept(
                index,
                &source.signatures[index],
                Some((entry.message, entry.span)),
                start,
                out,
            ),
            None if self.settle(start, || entry.key.as_str().into()) => out.translation.faulty += 1,
            None if out.is_all_spoilt => {}
            None => self.unknown(&entry.key, entry.span, out),
        }
    }

    /// Reports a key that the source lacks. The suggestion is added later, and only if the finding
    /// is kept.
    fn unknown(&mut self, key: &str, span: Span, out: &mut Progress) {
        let is_fault = self.options.deny_unknown;
        if is_fault || self.options.keeps_all() {
            let title = format!("the source has no key {}", quoted(key));
            let finding = CatalogFinding::new(
                Code::UnknownKey,
                title,
                span,
                "remove it, or add it to the source",
            );
            self.found.push(CatalogFinding { key: Some(key.into()), ..finding.fault_if(is_fault) });
            out.translation.faulty += usize::from(is_fault);
        }
    }

    /// The fault for a file that has all its keys under the locale's name, as Rails files do. Every
    /// key would otherwise be ignored in silence.
    fn wrapped_in_locale(&self, source: &SourceLocale, tree: &Tree<'_>) -> Option<CatalogFinding> {
        let [node] = &tree.nodes[..] else { return None };
        let (inner, tag) = (node.table.as_ref()?, Tag::parse_name(&node.part)?);
        let is_known = |node: &KeyNode<'_>| source.root.get(&node.part).is_some();
        let is_wrapped = !is_known(node)
            && (tag.canonical() == self.tag.canonical()
                || (self.is_locale(&node.part) && inner.nodes.iter().any(is_known)));
        is_wrapped.then(|| wrapped(&node.part, node.span.clone().into()))
    }

    /// The same for messages that have whole keys.
    fn entries_wrapped_in_locale(
        &self,
        source: &SourceLocale,
        entries: &[MessageEntry],
    ) -> Option<CatalogFinding> {
        let (root, _) = entries.first()?.key.split_once('.')?;
        let is_known = |key: &str| source.root.get(key).is_some();
        let inner = || entries.iter().map(|entry| entry.key.strip_prefix(root)?.strip_prefix('.'));
        let is_wrapped = self.syntax != Syntax::Fluent
            && self.is_locale(root)
            && inner().all(|key| key.is_some())
            && inner().flatten().any(is_known)
            && !entries.iter().any(|entry| is_known(&entry.key));
        is_wrapped.then(|| wrapped(root, entries[0].span))
    }

    /// Whether `key` names a locale. A word such as `old` is a language's code too, but is taken for
    /// one only in that language's file.
    fn is_locale(&self, key: &str) -> bool {
        let is_own = |tag: Tag| tag.canonical().language() == self.tag.canonical().language();
        names_language(key) || Tag::parse_name(key).is_some_and(is_own)
    }

    fn walk(
        &mut self,
        source: &SourceLocale,
        namespace: &Namespace,
        tree: &Tree<'_>,
        parent: Option<&DottedKey<'_>>,
        out: &mut Progress,
    ) {
        for node in tree.nodes.iter().filter(|node| !node.is_blank()) {
            let key = DottedKey { parent, part: &node.part };
            thin(&mut self.found);
            let Some(item) = namespace.get(&node.part) else {
                if self.options.deny_unknown || self.options.keeps_all() {
                    self.unknown(&key.to_string(), node.span.clone().into(), out);
                }
                continue;
            };
            if node.is_refused() {
                item.messages(&mut out.spoilt);
                continue;
            }
            if let Some(index) = item.message {
                let (signature, start) = (&source.signatures[index], self.found.len());
                let message = self.translated(&key, node, signature, item.namespace.is_some());
                self.accept(
                    index,
                    signature,
                    message.map(|message| (message, node.span.clone().into())),
                    start,
                    out,
                );
            }
            let Some(inner) = &item.namespace else { continue };
            match (no_namespace(&key, node, item, inner), &node.table) {
                (Some(fault), _) => {
                    self.found.push(fault);
                    out.translation.faulty += 1;
                    inner.items.iter().for_each(|item| item.messages(&mut out.spoilt));
                }
                (None, Some(table)) => self.walk(source, inner, table, Some(&key), out),
                (None, None) => {}
            }
        }
    }

    /// Checks a translated message, which comes with the span of its key. The message is kept
    /// unless a finding from the index `start` on is a fault.
    fn accept(
        &mut self,
        index: usize,
        signature: &Signature,
        mut message: Option<(MessageTree, Span)>,
        start: usize,
        out: &mut Progress,
    ) {
        if let Some((message, span)) = &mut message {
            let before = self.found.len();
            if !out.seen.insert(index) {
                let title = format!("duplicate key `{}`", signature.label());
                self.found.push(CatalogFinding::new(
                    Code::DuplicateKey,
                    title,
                    *span,
                    "remove one of the two; the other may be in another file",
                ));
            } else if !message.is_broken {
                self.check_kept_plurals(message, signature, *span);
                self.check_arm_names(message, signature);
                self.check_precisions(message, signature);
            }
            if !self.found[before..].iter().any(CatalogFinding::is_fault) {
                self.check_plurals(&|| signature.label(), message);
                if signature.is_valid {
                    self.compare(message, signature);
                    if signature.is_html {
                        self.check_html(&signature.label(), message, Some(signature));
                    }
                }
            }
        }
        if self.settle(start, || signature.key.clone()) {
            out.translation.faulty += 1;
            out.spoilt.push(index);
        } else {
            out.translation.messages.extend(message.map(|(message, _)| (index, message)));
        }
    }

    /// The message in `node`, unless it is empty or has the wrong shape. `shares_key` says that the
    /// source also has a namespace with this key.
    fn translated(
        &mut self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        signature: &Signature,
        shares_key: bool,
    ) -> Option<MessageTree> {
        // A translation may have a selector where the source has plain text.
        let is_selector = |table: &Tree<'_>| {
            let has_only_forms = table.nodes.iter().all(|node| shape::is_form(&node.part));
            let is_message = table.selects.is_some()
                || table.kind.map_or(has_only_forms, |kind| kind != TableKind::Namespace);
            signature.is_table || (!shares_key && node.text.is_none() && is_message)
        };
        let fault = match (&node.text, &node.table) {
            (_, Some(table)) if signature.is_table && table.kind == Some(TableKind::Namespace) => {
                wrong_shape(key, node, "a namespace", "a plural", "remove `$kind`")
            }
            (_, Some(table)) if is_selector(table) => {
                return Some(self.table(key, node, table, Some(signature)));
            }
            (Some(text), _) => return (!text.content.is_empty()).then(|| self.text(key, text)),
            (None, _) if shares_key => return None,
            (None, _) => {
                wrong_shape(key, node, "a table", "a text", "write one text, as the source does")
            }
        };
        self.found.push(fault);
        None
    }
}

fn wrapped(root: &str, span: Span) -> CatalogFinding {
    let title = format!("all keys stand under `{root}`, which the source lacks");
    let help = "move them up one level: the file's name gives the locale";
    CatalogFinding::new(Code::Shape, title, span, help)
}

/// The fault, if `node` is not a namespace although the source has the namespace `inner` there.
fn no_namespace(
    key: &DottedKey<'_>,
    node: &KeyNode<'_>,
    item: &Item,
    inner: &Namespace,
) -> Option<CatalogFinding> {
    let found = match &node.table {
        None if item.message.is_some() => return None,
        None => "a text",
        Some(table) if table.kind == Some(TableKind::Empty) => "an empty text",
        Some(table) if table.kind == Some(TableKind::Plural) || table.selects.is_some() => {
            "a plural"
        }
        // If the source's own keys look like categories, the translation need not repeat `$kind`.
        Some(table) if table.nodes.iter().any(|node| inner.get(&node.part).is_some()) => {
            return None;
        }
        Some(table) if shape::kind(table) == Ok(TableKind::Plural) => "a plural",
        Some(_) => return None,
    };
    Some(wrong_shape(key, node, found, "a namespace", "write a table with the source's keys"))
}

fn wrong_shape(
    key: &DottedKey<'_>,
    node: &KeyNode<'_>,
    found: &str,
    expected: &str,
    help: &str,
) -> CatalogFinding {
    let title = format!("`{key}` is {found} here, but {expected} in the source");
    CatalogFinding::new(Code::Shape, title, node.span.clone(), help.to_owned())
}
