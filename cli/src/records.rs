//! Brings the lock up to date with the translations.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use slashfmt_catalog::model::Catalog;
use slashfmt_catalog::{
    LOCK_FILE, Lock, MAX_LOCK_BYTES, Options, Origins, lock_key, recorded_text,
};

use crate::edit::{Change, Editor};
use crate::failure::Failure;
use crate::open::Opened;

/// The change that stores `lock`.
pub fn store(editor: &Editor, lock: &Lock) -> Result<Change, Failure> {
    let change = editor.snapshot.draft(LOCK_FILE)?.rewrite(lock.to_string());
    let too_large = || {
        let problem = format!("the lock would be past the limit of {} MiB", MAX_LOCK_BYTES >> 20);
        Failure::new(&problem, "nothing was changed; split the catalog into several folders")
    };
    (change.after.len() <= MAX_LOCK_BYTES).then_some(change).ok_or_else(too_large)
}

/// For each message, the tag and the fingerprint of each translation.
fn translations(catalog: &Catalog) -> Vec<Vec<(String, u32)>> {
    let mut all = vec![Vec::new(); catalog.signatures.len()];
    for (locale, translation) in catalog.locales.iter().zip(&catalog.translations) {
        let tag = locale.tag.to_string();
        translation
            .fingerprints
            .iter()
            .for_each(|&(index, hash)| all[index].push((tag.clone(), hash)));
    }
    all
}

/// The lock for the catalog as it is, and the key and the tag of each edited translation that is assumed to
/// be made from the new source text. Those of the locales that `is_accepted` names are no longer stale.
pub fn synced(
    opened: &Opened,
    catalog: &Catalog,
    options: &Options,
    is_accepted: &dyn Fn(&str) -> bool,
) -> (Lock, Vec<(String, String)>) {
    let (no_lock, no_origins) = (Lock::default(), Origins::new());
    let old = opened.lock.as_ref().unwrap_or(&no_lock);
    let (mut lock, mut assumed) = (Lock::default(), Vec::new());
    // A fault that names no key may hide any, so the records of its locale are kept.
    let faults = opened.findings.iter().filter(|it| it.is_fault() && it.key.is_none());
    let unsure: HashSet<&str> = faults.filter_map(|it| it.locale.as_deref()).collect();
    for (signature, present) in catalog.signatures.iter().zip(translations(catalog)) {
        let (key, today) = (lock_key(&signature.key, options), recorded_text(&signature.message));
        let before = old.0.get(&key).unwrap_or(&no_origins);
        let all = before
            .iter()
            .flat_map(|(from, list)| list.iter().map(move |(tag, hash)| (&**tag, from, *hash)));
        // After a merge a locale may have several. One of today's text comes first.
        let mut records: Vec<(&str, &Arc<str>, u32)> = all.collect();
        records.sort_by_key(|&(tag, from, _)| (tag, *from != today));
        let is_source_new = !before.is_empty() && !before.contains_key(&today);
        let (mut origins, mut current) = (Origins::new(), Vec::with_capacity(present.len()));
        let is_hidden = |tag: &str| unsure.contains(tag) && present.iter().all(|it| it.0 != tag);
        for &(tag, from, hash) in records.iter().filter(|it| is_hidden(it.0)) {
            origins.entry(from.clone()).or_default().push((tag.to_owned(), hash));
        }
        for (tag, hash) in present {
            let own = records[records.partition_point(|it| *it.0 < *tag)..].iter();
            let mut own = own.take_while(|it| it.0 == tag);
            let is_behind = own.clone().next().map_or(is_source_new, |it| *it.1 != today);
            match own.find(|it| it.2 == hash) {
                Some(&(_, from, _)) if *from != today && !is_accepted(&tag) => {
                    origins.entry(from.clone()).or_default().push((tag, hash));
                }
                record => {
                    assumed.extend(
                        (record.is_none() && is_behind).then(|| (signature.label(), tag.clone())),
                    );
                    current.push((tag, hash));
                }
            }
        }
        origins.entry(today).or_default().append(&mut current);
        origins.values_mut().for_each(|list| list.sort());
        lock.0.insert(key, origins);
    }
    // What is left is another domain's, or has a key that the source no longer has.
    let is_source_unsure = unsure.contains(&*catalog.locales[catalog.source].tag.to_string());
    let own = lock_key("", options);
    for (key, origins) in old.0.iter().filter(|(key, _)| is_source_unsure || !key.starts_with(&own))
    {
        lock.0.entry(key.clone()).or_insert_with(|| origins.clone());
    }
    (lock, assumed)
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
        let mut new = Origins::new();
        for (from, mut list) in origins {
            for record in list.iter_mut().filter(|it| old_hashes.contains(it)) {
                record.1 = new_hashes[index]
                    .iter()
                    .find(|it| it.0 == record.0)
                    .map_or(record.1, |it| it.1);
            }
            new.entry(if from == old_text { new_text.clone() } else { from })
                .or_default()
                .extend(list);
        }
        moved.push((lock_key(&key, options), new));
    }
    lock.0.extend(moved);
    lock
}
