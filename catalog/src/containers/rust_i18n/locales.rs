//! The locales of a rust-i18n catalog, which any of its files may add to.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use slashfmt_locale::Tag;

use crate::folder::variant;
use crate::model::{
    Code, Document, Finding, Findings, FolderLocale, MessageEntry, MessagePart, MessageTree, Span,
};
use crate::suggest::edit_distance;
use crate::words::counted;

/// A locale with at most this many texts may be a typo, if a similar one has several times as many.
const HANDFUL: usize = 5;

/// How many of the fullest locales a small one is compared with, which keeps the time linear.
const COMPARED: usize = 200;

/// One locale, as far as it has been read.
pub struct Gathered {
    pub locale: FolderLocale,
    /// In the order of the files.
    pub entries: Vec<MessageEntry>,
    /// Whether a file that would have given entries could not be read.
    pub is_partial: bool,
    /// Where a file of `_version: 2` first names it.
    pub first_named: Option<(Arc<Document>, Span)>,
}

#[derive(Default)]
pub struct RustI18nLocales {
    pub list: Vec<Gathered>,
    by_tag: HashMap<Tag, usize>,
    by_variant: HashMap<String, usize>,
}

impl RustI18nLocales {
    pub fn find(&self, tag: Tag) -> Option<usize> {
        self.by_tag.get(&tag.canonical()).copied()
    }

    /// The index of the locale `tag`, which the file `name` has texts for.
    pub fn add(&mut self, tag: Tag, name: &str) -> usize {
        let (variant, new) = (variant(&tag), self.list.len());
        let index = self
            .find(tag)
            .unwrap_or_else(|| *self.by_variant.entry(variant.clone()).or_insert(new));
        if index == new {
            self.by_tag.insert(tag.canonical(), new);
            let locale = FolderLocale::new(tag, variant, Vec::with_capacity(1));
            self.list.push(Gathered {
                locale,
                entries: Vec::new(),
                is_partial: false,
                first_named: None,
            });
        }
        let files = &mut self.list[index].locale.files;
        if files.last().is_none_or(|last| last != name) {
            files.push(name.to_owned());
        }
        index
    }

    /// A notice for each locale that seems to be a mistyped other one, as `zh_CH` is for `zh_CN`.
    pub fn find_slips(&self, findings: &mut Findings) {
        let size = |gathered: &Gathered| gathered.entries.len();
        let mut fullest: Vec<(usize, String)> =
            self.list.iter().map(|other| (size(other), other.locale.tag.to_string())).collect();
        fullest.sort_by(|a, b| b.cmp(a));
        fullest.truncate(COMPARED);
        for gathered in self.list.iter().filter(|gathered| size(gathered) <= HANDFUL) {
            let Some((document, span)) = &gathered.first_named else { continue };
            let (tag, count) = (gathered.locale.tag.to_string(), size(gathered));
            let mut larger = fullest.iter().take_while(|(other, _)| *other > 3 * count);
            if let Some((other, meant)) = larger.find(|(_, meant)| edit_distance(&tag, meant) == 1)
            {
                let title = format!(
                    "`{tag}` has only {}, and `{meant}` has {other}",
                    counted(count, "text")
                );
                let help = format!("if you meant `{meant}`, correct the name");
                let notice = Finding::new(Code::RareLocale, title, *span, help).fault_if(false);
                findings.add(document, Some(&tag), vec![notice]);
            }
        }
    }
}

/// Drops each entry that repeats an earlier one. Where two texts differ, rust-i18n's choice can
/// depend on the order of the files on the disk, so both stay, and the checks report them.
pub fn drop_repeats(entries: &mut Vec<MessageEntry>) {
    let mut first: HashMap<&str, &MessageTree> = HashMap::with_capacity(entries.len());
    let mut repeats = HashSet::new();
    for (index, entry) in entries.iter().enumerate() {
        if first.insert(&entry.key, &entry.message).is_some_and(|old| is_same(old, &entry.message))
        {
            repeats.insert(index);
        }
    }
    if !repeats.is_empty() {
        let mut indices = 0..;
        entries.retain(|_| indices.next().is_some_and(|index| !repeats.contains(&index)));
    }
}

fn is_same(a: &MessageTree, b: &MessageTree) -> bool {
    a.parts.len() == b.parts.len()
        && a.parts.iter().zip(&b.parts).all(|pair| match pair {
            (MessagePart::Text(a), MessagePart::Text(b)) => a == b,
            (MessagePart::Argument(a), MessagePart::Argument(b)) => a.name == b.name,
            _ => false,
        })
}
