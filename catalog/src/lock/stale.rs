//! Finds the translations that were made from another source text, and have not been edited since.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Lock, lock_key, recorded_text};
use crate::model::{Code, Finding, Signature, SourceLocale, Span};
use crate::options::Options;
use crate::words::{clip, quoted};

/// The records of each message, by its index, that has any for another source text than today's.
#[derive(Debug, Default)]
pub struct Suspects(HashMap<usize, Records>);

#[derive(Debug, Default)]
struct Records {
    /// For each tag, the fingerprints that are stale.
    by_tag: HashMap<Arc<str>, HashMap<u32, Arc<str>>>,
    /// The same for a locale that has no record, as after its file was renamed or copied.
    others: HashMap<u32, Arc<str>>,
}

impl Suspects {
    pub fn new(lock: &Lock, source: &SourceLocale, options: &Options) -> Self {
        let mut suspects = HashMap::new();
        for (index, signature) in source.signatures.iter().enumerate() {
            let origins = lock.0.get(&lock_key(&signature.key, options));
            let Some(origins) = origins.filter(|_| signature.is_valid) else { continue };
            let today = recorded_text(&signature.message);
            for (from, translations) in origins.iter().filter(|(from, _)| **from != today) {
                let Records { by_tag, others } = suspects.entry(index).or_default();
                for (tag, hash) in translations {
                    by_tag.entry(tag.clone()).or_default().insert(*hash, from.clone());
                    others.insert(*hash, from.clone());
                }
            }
            // After a merge, a translation may be recorded for both texts.
            if let Some(Records { by_tag, others }) = suspects.get_mut(&index) {
                for (tag, hash) in origins.get(&today).into_iter().flatten() {
                    by_tag.entry(tag.clone()).or_default().remove(hash);
                    others.remove(hash);
                }
            }
        }
        Self(suspects)
    }

    /// The source text that a translation was made from, if it is stale.
    pub fn origin(&self, index: usize, tag: &str, hash: u32) -> Option<Arc<str>> {
        let records = self.0.get(&index)?;
        records.by_tag.get(tag).unwrap_or(&records.others).get(&hash).cloned()
    }
}

/// The finding for a translation that was made from `was`, and whose key is at `span`.
pub fn stale(signature: &Signature, was: &str, span: Span) -> Finding {
    let is = recorded_text(&signature.message);
    // Long texts are shown from a little before their first difference.
    let same = was.char_indices().zip(is.chars()).take_while(|((_, a), b)| a == b);
    let same: Vec<usize> = same.map(|((at, _), _)| at).collect();
    let is_long = clip(was) != was || clip(&is) != *is;
    let start = same.len().checked_sub(30).filter(|_| is_long).map_or(0, |at| same[at]);
    let [was, is] = [was, &is]
        .map(|text| quoted(&format!("{}{}", if start > 0 { "…" } else { "" }, &text[start..])));
    let title = format!("`{}` is stale: its source text has changed", signature.label());
    let help = "translate it again; if it is still right, run `slashfmt accept` with its key";
    Finding::new(Code::Stale, title, span, help)
        .note(format!("it was made from {was}, and the source is now {is}"))
}
