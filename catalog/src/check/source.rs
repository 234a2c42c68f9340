//! Reads the source locale, which decides what messages there are and what arguments each has.

use std::sync::Arc;

use super::checker::Checker;
use super::html;
use super::shape;
use crate::formats::{
    DottedKey, FileFormat, KeyNode, MAX_MESSAGES, TableKind, Tree, too_many_messages,
};
use crate::model::{
    CatalogFinding, Code, Document, Item, MessageEntry, MessageTree, Namespace, Parameter,
    Signature, thin,
};

/// The most bytes in the key of a namespace. Each message below it repeats them.
const MAX_PREFIX: usize = 256;

/// The source locale's keys and signatures, against which all translations are checked.
#[derive(Default)]
pub struct SourceLocale {
    pub root: Namespace,
    pub signatures: Vec<Signature>,
    /// How many of the signatures have a text.
    pub with_text: usize,
    /// Whether it has too many messages, and so has not been read to its end.
    pub is_cut_off: bool,
}

/// The file that is being read, and the messages so far.
struct Sheet<'a> {
    document: &'a Arc<Document>,
    signatures: &'a mut Vec<Signature>,
    is_cut_off: &'a mut bool,
}

impl Checker<'_> {
    /// Adds the messages of one of the source's files.
    pub fn source_tree(
        &mut self,
        document: &Arc<Document>,
        tree: &Tree<'_>,
        source: &mut SourceLocale,
    ) {
        let SourceLocale { root, signatures, is_cut_off, .. } = source;
        self.items(tree, None, root, &mut Sheet { document, signatures, is_cut_off });
    }

    /// Adds a message that its format has already parsed, as Fluent does.
    pub fn source_entry(&mut self, mut entry: MessageEntry, source: &mut SourceLocale) {
        let SourceLocale { root, signatures, is_cut_off, .. } = source;
        if !*is_cut_off {
            let (start, document, item) =
                (self.found.len(), entry.document.clone(), root.entry(&entry.key));
            self.found.append(&mut entry.findings);
            self.sign(
                item,
                entry,
                false,
                start,
                &mut Sheet { document: &document, signatures, is_cut_off },
            );
        }
    }

    fn items(
        &mut self,
        tree: &Tree<'_>,
        parent: Option<&DottedKey<'_>>,
        namespace: &mut Namespace,
        sheet: &mut Sheet<'_>,
    ) {
        for node in &tree.nodes {
            let key = DottedKey { parent, part: &node.part };
            if *sheet.is_cut_off {
                return;
            }
            thin(&mut self.found);
            if let Some(fault) = self.key_fault(&key, node, tree) {
                self.found.push(fault);
                continue;
            }
            let kind =
                node.table.as_ref().and_then(|table| Some((table, self.kind(&key, node, table)?)));
            if node.text.is_none() && kind.is_none() {
                continue;
            }
            let item = namespace.entry(&node.part);
            if let Some(text) = &node.text {
                let start = self.found.len();
                let message = self.text(&key, text);
                self.sign(item, self.entry(&key, node, message, sheet), false, start, sheet);
            }
            match kind {
                Some((table, TableKind::Namespace)) => {
                    self.items(table, Some(&key), item.namespace.get_or_insert_default(), sheet);
                }
                Some((table, kind)) => {
                    let start = self.found.len();
                    let message = self.table(&key, node, table, None);
                    self.sign(
                        item,
                        self.entry(&key, node, message, sheet),
                        kind != TableKind::Empty,
                        start,
                        sheet,
                    );
                }
                None => {}
            }
        }
    }

    /// The fault of a key that is too long, or belongs to another tool.
    fn key_fault(
        &self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        siblings: &Tree<'_>,
    ) -> Option<CatalogFinding> {
        let span = node.span.clone();
        if node.table.is_some() && key.whole().len() > MAX_PREFIX {
            let title =
                format!("the key `{key}` has more than {MAX_PREFIX} bytes before a dot or a table");
            return Some(CatalogFinding::new(Code::Limit, title, span, "use a shorter key"));
        }
        let stem = node.part.strip_suffix("_one").filter(|_| !self.options.is_strict_on_purpose)?;
        siblings.get(&format!("{stem}_other"))?;
        let title =
            format!("`{key}` and its `_other` look like a plural of i18next, which is not read");
        let strict = self.options.spell("syntax", "strict");
        let help = format!(
            "write a table with `one` and `other`; if they are two messages, pass {strict}"
        );
        Some(CatalogFinding::new(Code::ForeignSyntax, title, span, help))
    }

    fn kind(
        &mut self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        table: &Tree<'_>,
    ) -> Option<TableKind> {
        let why = match shape::source_kind(table, &self.usage) {
            Ok(kind) => return Some(kind),
            Err(why) => why,
        };
        let mut help = r#"add `"$kind" = "plural"` or `"$kind" = "namespace"` to the table (in JSON, with `:`)"#.to_owned();
        let forms = table.nodes.iter().take_while(|node| shape::is_form(&node.part)).count();
        if let Some(stray) = table
            .nodes
            .get(forms)
            .filter(|stray| forms > 1 && shape::near_miss(&stray.part).is_none())
        {
            let stray = DottedKey::from(&*stray.part);
            if self.format == Some(FileFormat::Toml) {
                help = format!(
                    "if `{stray}` is a message of its own, move it above the header `[{key}]`; else {help}"
                );
            }
        }
        let title = format!("`{key}` could be a plural or a namespace");
        self.found.push(CatalogFinding::new(Code::Shape, title, node.span.clone(), help).note(why));
        None
    }

    fn entry(
        &self,
        key: &DottedKey<'_>,
        node: &KeyNode<'_>,
        message: MessageTree,
        sheet: &Sheet<'_>,
    ) -> MessageEntry {
        MessageEntry {
            key: key.whole(),
            document: sheet.document.clone(),
            span: node.span.clone().into(),
            message,
            findings: Vec::new(),
        }
    }

    /// Checks a message of the source, and gives `item` its signature. The findings from the index
    /// `start` on are about this message.
    fn sign(
        &mut self,
        item: &mut Item,
        entry: MessageEntry,
        is_table: bool,
        start: usize,
        sheet: &mut Sheet<'_>,
    ) {
        let MessageEntry { key, document, span, message, .. } = entry;
        let (parameters, is_html) = (
            Parameter::of(&message),
            self.options.html.as_ref().is_some_and(|pattern| html::matches(pattern, &key)),
        );
        let mut signature = Signature {
            key: key.into(),
            document,
            span,
            parameters,
            message,
            is_table,
            is_html,
            is_valid: true,
        };
        if sheet.signatures.len() == MAX_MESSAGES {
            *sheet.is_cut_off = true;
            return self.found.push(too_many_messages(span));
        }
        if let Some(first) = item.message {
            let (title, path) = (
                format!("duplicate key `{}`", signature.label()),
                &sheet.signatures[first].document.path,
            );
            let mut help = "remove or rename one of the two".to_owned();
            if *path != signature.document.path && self.options.domain.is_none() {
                let name = path.rsplit('/').next().unwrap_or_default();
                let domain =
                    self.options.spell("domain", name.split('.').next().unwrap_or_default());
                help +=
                    &format!("; if the files are for different programs, read one with {domain}");
            }
            let fault = CatalogFinding::new(Code::DuplicateKey, title, span, help);
            self.found.push(fault.note(format!("the first is in `{path}`")));
            self.settle(start, || signature.key.clone());
            return;
        }
        self.check_plurals(&|| signature.label(), &signature.message);
        self.check_limit(&|| signature.label(), &signature.message);
        self.check_parameters(&signature);
        if is_html {
            self.check_html(&signature.label(), &mut signature.message, None);
        }
        signature.is_valid = !self.found[start..].iter().any(CatalogFinding::is_fault);
        if signature.message.selectors().next().is_some() {
            self.compare(&signature.message, &signature);
        }
        self.settle(start, || signature.key.clone());
        item.message = Some(sheet.signatures.len());
        sheet.signatures.push(signature);
    }
}
