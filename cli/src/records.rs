//! Brings the lock up to date with the translations.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use slashfmt_catalog::model::{Catalog, Trace};
use slashfmt_catalog::{
    LOCK_FILE, Lock, MAX_LOCK_BYTES, Options, Origins, lock_key, recorded_text,
};

use crate::edit::{Change, Editor};
use crate::error::Error;

/// The change that stores `lock`.
pub fn store(editor: &Editor, lock: &Lock) -> Result<Change, Error> {
    let change = editor.snapshot.draft(LOCK_FILE)?.rewrite(lock.to_string());
    let too_large = || {
        let summary = format!("the lock would be past the limit of {} MiB", MAX_LOCK_BYTES >> 20);
        Error::new(&summary, "nothing was changed; split the catalog into several folders")
    };
    (change.after.len() <= MAX_LOCK_BYTES).then_some(change).ok_or_else(too_large)
}

/// For each message, its translations in the order of their tags.
fn translations(catalog: &Catalog) -> Vec<Vec<(Arc<str>, Trace)>> {
    let mut all = vec![Vec::new(); catalog.signatures.len()];
    for (locale, translation) in catalog.locales.iter().zip(&catalog.translations) {
        let tag: Arc<str> = locale.tag.to_string().into();
        translation
            .traces
            .iter()
            .for_each(|trace| all[trace.index].push((tag.clone(), trace.clone())));
    }
    all
}

/// The lock for the catalog as it is, and the key and the tag of each new translation that is assumed to
/// be made from a new source text. Those of the locales that `is_accepted` names are no longer stale.
///
/// The record of a text that is gone stays, since the text may come back.
pub fn synced(
    editor: &Editor,
    is_accepted: &dyn Fn(&str) -> bool,
) -> (Lock, Vec<(String, String)>) {
    let (catalog, no_lock, no_origins) = (editor.catalog(), Lock::default(), Origins::new());
    let old = editor.opened.lock.as_ref().unwrap_or(&no_lock);
    let (mut lock, mut assumed) = (Lock::default(), Vec::new());
    for (signature, present) in catalog.signatures.iter().zip(translations(catalog)) {
        let key = lock_key(&signature.key, &editor.target.options);
        let (today, before) =
            (recorded_text(&signature.message), old.0.get(&key).unwrap_or(&no_origins));
        let all = before
            .iter()
            .flat_map(|(from, list)| list.iter().map(move |(tag, hash)| (&**tag, from, *hash)));
        // After a merge a locale may have several. One of today's text comes first.
        let mut records: Vec<(&str, &Arc<str>, u32)> = all.collect();
        records.sort_by_key(|&(tag, from, _)| (tag, *from != today));
        let (mut origins, mut current) = (Origins::new(), Vec::with_capacity(present.len()));
        let is_gone = |tag: &str| present.binary_search_by(|it| (*it.0).cmp(tag)).is_err();
        for &(tag, from, hash) in records.iter().filter(|it| is_gone(it.0)) {
            origins.entry(from.clone()).or_default().push((tag.into(), hash));
        }
        let has_older = before.keys().any(|from| *from != today);
        for (tag, Trace { fingerprint, stale_from, .. }) in present {
            if let Some(from) = stale_from.filter(|_| !is_accepted(&tag)) {
                origins.entry(from).or_default().push((tag, fingerprint));
                continue;
            }
            let own = records[records.partition_point(|it| *it.0 < *tag)..].iter();
            let mut own = own.take_while(|it| *it.0 == *tag);
            if own.clone().next().map_or(has_older, |it| *it.1 != today)
                && own.all(|it| it.2 != fingerprint)
            {
                assumed.push((signature.label(), tag.to_string()));
            }
            current.push((tag, fingerprint));
        }
        origins.entry(today).or_default().append(&mut current);
        origins.values_mut().for_each(tidy);
        lock.0.insert(key, origins);
    }
    for (key, origins) in &old.0 {
        if !editor.owns(key) || origins.values().any(|list| !list.is_empty()) {
            lock.0.entry(key.clone()).or_insert_with(|| origins.clone());
        }
    }
    (lock, assumed)
}

fn tidy(records: &mut Vec<(Arc<str>, u32)>) {
    records.sort();
    records.dedup();
}

/// Removes the records of the keys and the translations that are gone.
pub fn prune(lock: &mut Lock, editor: &Editor) {
    let (catalog, options) = (editor.catalog(), &editor.target.options);
    // A fault that names no key may hide any, so the records of its locale are kept.
    let faults = editor.opened.findings.iter().filter(|it| it.is_fault() && it.key.is_none());
    let unsure: HashSet<&str> = faults.filter_map(|it| it.locale.as_deref()).collect();
    let mut pruned = Lock::default();
    for (signature, present) in catalog.signatures.iter().zip(translations(catalog)) {
        let Some((key, mut origins)) = lock.0.remove_entry(&lock_key(&signature.key, options))
        else {
            continue;
        };
        let today = recorded_text(&signature.message);
        origins.retain(|from, list| {
            list.retain(|(tag, _)| {
                unsure.contains(&**tag) || present.binary_search_by(|it| it.0.cmp(tag)).is_ok()
            });
            !list.is_empty() || *from == today
        });
        pruned.0.insert(key, origins);
    }
    lock.0.retain(|key, _| !editor.owns(key));
    lock.0.append(&mut pruned.0);
}

/// `lock` after an edit that has `renamed` keys, and so may have changed the references in any text.
/// What was stale stays so, and nothing else becomes stale.
pub fn carried_over(
    mut lock: Lock,
    [before, after]: [&Catalog; 2],
    options: &Options,
    renamed: &dyn Fn(&str) -> String,
) -> Lock {
    let indices: HashMap<&str, usize> =
        after.signatures.iter().map(|it| &*it.key).zip(0..).collect();
    let (old_hashes, new_hashes) = (translations(before), translations(after));
    let mut moved = Vec::new();
    for (signature, old_hashes) in before.signatures.iter().zip(old_hashes) {
        let key = renamed(&signature.key);
        let (Some(&index), Some(origins)) =
            (indices.get(&*key), lock.0.remove(&lock_key(&signature.key, options)))
        else {
            continue;
        };
        let [old_text, new_text] =
            [signature, &after.signatures[index]].map(|it| recorded_text(&it.message));
        let hashes = old_hashes.iter().filter_map(|(tag, old)| {
            let at = new_hashes[index].binary_search_by(|it| it.0.cmp(tag)).ok()?;
            Some(((tag.clone(), old.fingerprint), new_hashes[index][at].1.fingerprint))
        });
        let hashes: HashMap<(Arc<str>, u32), u32> = hashes.collect();
        for (from, mut list) in origins {
            list.iter_mut().for_each(|record| record.1 = *hashes.get(record).unwrap_or(&record.1));
            let from = if from == old_text { new_text.clone() } else { from };
            moved.push((lock_key(&key, options), from, list));
        }
    }
    // After a rename by hand and a `sync`, the lock has both keys.
    for (key, from, list) in moved {
        let records = lock.0.entry(key).or_default().entry(from).or_default();
        records.extend(list);
        tidy(records);
    }
    lock
}
