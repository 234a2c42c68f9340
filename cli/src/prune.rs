//! `sync --prune`: removes the translations of keys that the source lacks.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use slashfmt_catalog::model::{CatalogFinding, Code};
use slashfmt_catalog::{FileFormat, Syntax, counted, fluent_names};

use crate::edit::{Change, Draft, Editor, Item, hides_entries, items, require_same};
use crate::failure::Failure;
use crate::terminal::Terminal;

pub fn changes(editor: &Editor, out: &mut Terminal) -> Result<Vec<Change>, Failure> {
    let catalog = editor.catalog();
    let source = catalog.locales[catalog.source].tag.to_string();
    // Such a fault may hide keys, which would then seem to be gone.
    editor.refuse_any(|it| {
        it.locale.as_ref().is_none_or(|tag| **tag == *source)
            && (it.code == Code::Syntax || it.key.is_none())
    })?;
    let keys: HashSet<&str> = catalog.signatures.iter().map(|it| &*it.key).collect();
    let mut unknown: HashMap<&str, HashSet<usize>> = HashMap::new();
    for CatalogFinding { file, key, span, .. } in
        editor.opened.findings.iter().filter(|it| it.code == Code::UnknownKey)
    {
        let (Some(file), Some(key)) = (file, key) else { continue };
        // A front end finds `files_few` by its count, even where the source has only `files_other`.
        let is_form = catalog.syntax == Syntax::I18next
            && key
                .rsplit_once('_')
                .is_some_and(|(stem, _)| keys.contains(&*format!("{stem}_other")));
        if editor.target.options.has_key(key) && !is_form {
            unknown.entry(file).or_default().insert(span.range().start);
        }
    }
    let drafts = editor
        .files(0..catalog.locales.len())
        .into_iter()
        .map(|(name, format)| Ok((editor.snapshot.draft(name)?, format, name)));
    let drafts = drafts.collect::<Result<Vec<_>, Failure>>()?;
    let referenced: HashSet<String> =
        (drafts.iter()).flat_map(|(draft, format, _)| references(draft, *format)).collect();

    let (mut changes, mut count) = (Vec::new(), 0);
    for (mut draft, format, name) in drafts {
        let path = slashfmt_catalog::shown_path(&editor.target.folder.to_string_lossy(), name);
        let Some(starts) = unknown.get(&*path) else { continue };
        editor.refuse_any(|it| it.file.as_deref() == Some(&path) && hides_entries(it))?;
        let all = items(&draft.document, format);
        let gone = doomed(&all, starts, &referenced, format);
        count += gone.len();
        remove(&mut draft, &all, &gone, format);
        changes.push(draft.finish());
    }
    require_same(&editor.opened, &editor.with(&changes)?, &str::to_owned)?;
    out.line(format_args!("{} that the source lacks", counted(count, "key")));
    Ok(changes)
}

/// The keys that a file's texts refer to, without any namespace.
fn references(draft: &Draft, format: FileFormat) -> Vec<String> {
    let text = &draft.document.text;
    match format {
        FileFormat::Fluent => {
            fluent_names(&draft.document).1.into_iter().map(|span| text[span].to_owned()).collect()
        }
        _ => text
            .split("$t(")
            .skip(1)
            .filter_map(|rest| {
                Some(rest.split([')', ',']).next()?.rsplit(':').next()?.trim().to_owned())
            })
            .collect(),
    }
}

/// The paths to remove: those of the items that begin at `starts`, unless a text needs them.
fn doomed<'a>(
    all: &'a [Item],
    starts: &HashSet<usize>,
    referenced: &HashSet<String>,
    format: FileFormat,
) -> HashSet<&'a [String]> {
    // Fluent's finding for an attribute starts at its dot.
    let is_unknown = |it: &Item| {
        starts.contains(&it.span.start)
            || (format == FileFormat::Fluent && starts.contains(&it.span.start.wrapping_sub(1)))
    };
    let is_gone = |it: &Item| is_unknown(it) && !referenced.contains(&it.key());
    if format != FileFormat::Fluent {
        return all.iter().filter(|it| is_gone(it)).map(|it| &it.path[..]).collect();
    }
    let messages = all.chunk_by(|a, b| a.path[0] == b.path[0]).flat_map(|message| {
        let (head, attributes) = message.split_at(1);
        let has_no_value = head[0].extent.end - head[0].span.end <= " =".len();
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
            draft.replace(
                start..text[extent.end..].find('\n').map_or(text.len(), |len| extent.end + len + 1),
                "",
            );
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
