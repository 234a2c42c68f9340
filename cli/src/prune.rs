//! `sync --prune`: removes the translations of keys that the source lacks.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;

use slashfmt_catalog::model::{Code, Finding};
use slashfmt_catalog::{FileFormat, Syntax, fluent_names, shown_path};

use crate::edit::{Change, Draft, Editor, Item, hides_entries, items, require_same};
use crate::error::Error;

/// The changes, and the keys that they remove.
pub fn changes(editor: &Editor) -> Result<(Vec<Change>, BTreeSet<String>), Error> {
    let catalog = editor.catalog();
    let source = catalog.locales[catalog.source].tag.to_string();
    // Such a fault may hide keys, which would then seem to be gone.
    editor.refuse_any(|it| {
        it.locale.as_ref().is_none_or(|tag| **tag == *source)
            && (it.code == Code::Syntax || it.key.is_none())
    })?;
    if catalog.signatures.is_empty() {
        let help = "nothing was changed; restore the source's file";
        return Err(Error::new("the source has no message, so every translation would go", help));
    }
    let keys: HashSet<&str> = catalog.signatures.iter().map(|it| &*it.key).collect();
    let mut unknown: HashMap<&str, HashSet<usize>> = HashMap::new();
    for Finding { file, key, span, .. } in
        editor.opened.findings.iter().filter(|it| it.code == Code::UnknownKey)
    {
        let (Some(file), Some(key)) = (file, key) else { continue };
        // A front end finds `files_few` by its count and `friend_female` by its context, though the
        // source has only `files_other` and `friend`.
        let is_known = |stem: &str| keys.contains(stem) || keys.contains(&*format!("{stem}_other"));
        let is_form = catalog.syntax == Syntax::I18next
            && key.match_indices('_').any(|(at, _)| is_known(&key[..at]));
        if editor.target.options.has_key(key) && !is_form {
            unknown.entry(file).or_default().insert(span.range().start);
        }
    }
    let (mut files, mut links) = (Vec::new(), Links::new());
    for (name, format) in editor.files(0..catalog.locales.len()) {
        let (draft, path) = (
            editor.snapshot.draft(name)?,
            shown_path(&editor.target.folder.to_string_lossy(), name),
        );
        let (mut all, mut spare) = (Vec::new(), Vec::new());
        if let Some(starts) = unknown.get(&*path) {
            editor.refuse_any(|it| it.file.as_deref() == Some(&path) && hides_entries(it))?;
            all = items(&draft.document, format);
            // Fluent's finding for an attribute starts at its dot.
            let dot = usize::from(format == FileFormat::Fluent);
            let is_unknown = |it: &&Item| {
                (it.span.start.saturating_sub(dot)..=it.span.start).any(|at| starts.contains(&at))
            };
            spare = all.iter().filter(is_unknown).cloned().collect();
        }
        for (at, key) in references(&draft, format) {
            let holder = spare[..spare.partition_point(|it| it.extent.start <= at)].last();
            links
                .entry(holder.filter(|it| it.extent.contains(&at)).map(Item::key))
                .or_default()
                .push(key);
        }
        files.extend((!spare.is_empty()).then_some((draft, format, all, spare)));
    }
    let (needed, mut changes, mut removed) = (reached(links), Vec::new(), BTreeSet::new());
    for (mut draft, format, all, spare) in files {
        let starts = spare.iter().filter(|it| !needed.contains(&it.key())).map(|it| it.span.start);
        let gone = doomed(&draft.document.text, &all, &starts.collect(), format);
        removed.extend(gone.iter().map(|path| path.join(".")));
        remove(&mut draft, &all, &gone, format);
        changes.push(draft.finish());
    }
    require_same(&editor.opened, &editor.with(&changes)?, &str::to_owned)?;
    Ok((changes, removed))
}

/// The keys that each key that the source lacks refers to. `None` stands for all that it has.
type Links = HashMap<Option<String>, Vec<String>>;

/// The keys that the source's keys lead to.
fn reached(mut links: Links) -> HashSet<String> {
    let (mut pending, mut reached) = (links.remove(&None).unwrap_or_default(), HashSet::new());
    while let Some(key) = pending.pop() {
        pending.extend(links.remove(&Some(key.clone())).unwrap_or_default());
        reached.insert(key);
    }
    reached
}

/// Where a file's texts refer to a key, and that key without any namespace.
fn references(draft: &Draft, format: FileFormat) -> Vec<(usize, String)> {
    let text = &draft.document.text;
    if format == FileFormat::Fluent {
        let spans = fluent_names(&draft.document).1.into_iter();
        return spans.map(|span| (span.start, text[span].to_owned())).collect();
    }
    let key = |(at, sign): (usize, &str)| {
        let whole = text[at + sign.len()..].split([')', ',', '$']).next()?;
        Some((at, whole.rsplit(':').next()?.trim().to_owned()))
    };
    text.match_indices("$t(").filter_map(key).collect()
}

/// The paths to remove, for the items that begin at `starts`.
fn doomed<'a>(
    text: &str,
    all: &'a [Item],
    starts: &HashSet<usize>,
    format: FileFormat,
) -> HashSet<&'a [String]> {
    let is_gone = |it: &Item| starts.contains(&it.span.start);
    if format != FileFormat::Fluent {
        return all.iter().filter(|it| is_gone(it)).map(|it| &it.path[..]).collect();
    }
    let messages = all.chunk_by(|a, b| a.path[0] == b.path[0]).flat_map(|message| {
        let (head, attributes) = message.split_at(1);
        let has_no_value = text[head[0].span.end..head[0].extent.end].trim() == "=";
        let is_whole = attributes.iter().all(is_gone)
            && (is_gone(&head[0]) || (has_no_value && !attributes.is_empty()));
        if is_whole { head } else { attributes }.iter().filter(move |it| is_whole || is_gone(it))
    });
    messages.map(|it| &it.path[..]).collect()
}

fn remove(draft: &mut Draft, all: &[Item], gone: &HashSet<&[String]>, format: FileFormat) {
    let (document, is_gone) = (draft.document.clone(), |it: &Item| {
        (1..=it.path.len()).any(|len| gone.contains(&it.path[..len]))
    });
    let text = &*document.text;
    // The entries between braces, which commas separate, by where their list starts.
    let mut lists: BTreeMap<usize, Vec<(Range<usize>, bool)>> = BTreeMap::new();
    let mut list_of: HashMap<usize, usize> = HashMap::new();
    let mut entries: BTreeMap<usize, (Range<usize>, bool)> = BTreeMap::new();
    all.iter().for_each(|it| {
        entries.entry(it.extent.start).or_insert((it.extent.clone(), false)).1 |= is_gone(it)
    });
    for (extent, is_gone) in entries.into_values() {
        let before = text[..extent.start].trim_ascii_end();
        let list = match before.strip_suffix(',') {
            _ if format == FileFormat::Fluent => None,
            Some(before) => list_of.get(&before.trim_ascii_end().len()).copied(),
            None => Some(before.len()).filter(|_| before.ends_with('{')),
        };
        if let Some(list) = list {
            list_of.insert(extent.end, list);
            lists.entry(list).or_default().push((extent, is_gone));
        } else if is_gone {
            let start = text[..extent.start].rfind('\n').map_or(0, |at| at + 1);
            let end = text[extent.end..].find('\n').map_or(text.len(), |len| extent.end + len + 1);
            // A blank line keeps its comment from passing for that of the next entry.
            let has_comment = text[..start]
                .lines()
                .next_back()
                .is_some_and(|it| it.trim_start().starts_with('#'));
            draft.replace(start..end, if has_comment { "\n" } else { "" });
        }
    }
    for (start, list) in lists {
        // An entry goes with the comma after it, and those at the end with the comma before them.
        let kept = list.iter().rposition(|(_, is_gone)| !is_gone);
        for pair in list[..kept.map_or(0, |at| at + 1)].windows(2).filter(|pair| pair[0].1) {
            draft.replace(pair[0].0.start..pair[1].0.start, "");
        }
        if let Some((last, true)) = list.last() {
            draft.replace(kept.map_or(start, |at| list[at].0.end)..last.end, "");
        }
    }
}
