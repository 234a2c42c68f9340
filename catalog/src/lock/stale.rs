//! Finds the translations that were made from another source text, and have not been edited since.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Lock, lock_key, recorded_text};
use crate::model::{CatalogFinding, Code, Signature, SourceLocale, Span};
use crate::options::Options;
use crate::words::{clip, quoted};

/// The records whose source text is not today's, by the message's index, the locale's tag and the
/// translation's fingerprint.
#[derive(Debug, Default)]
pub struct Suspects(HashMap<(usize, String, u32), Arc<str>>);

impl Suspects {
    pub fn new(lock: &Lock, source: &SourceLocale, options: &Options) -> Self {
        let mut suspects = HashMap::new();
        for (index, signature) in source.signatures.iter().enumerate().filter(|(_, it)| it.is_valid)
        {
            let Some(origins) = lock.0.get(&lock_key(&signature.key, options)) else { continue };
            let today = recorded_text(&signature.message);
            // After a merge, a translation may be recorded for both texts.
            let renewed: HashSet<_> = origins.get(&today).into_iter().flatten().collect();
            for (from, translations) in origins.iter().filter(|(from, _)| **from != today) {
                for (tag, hash) in translations.iter().filter(|it| !renewed.contains(it)) {
                    suspects.insert((index, tag.clone(), *hash), from.clone());
                }
            }
        }
        Self(suspects)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The finding for a translation whose key is at `span`, if it is stale.
    pub fn check(
        &self,
        (index, signature): (usize, &Signature),
        (tag, hash): (&str, u32),
        span: Span,
    ) -> Option<CatalogFinding> {
        let (was, is) =
            (self.0.get(&(index, tag.to_owned(), hash))?, recorded_text(&signature.message));
        // Long texts are shown from a little before their first difference.
        let same: Vec<(usize, char)> = was
            .char_indices()
            .zip(is.chars())
            .take_while(|((_, a), b)| a == b)
            .map(|it| it.0)
            .collect();
        let is_long = clip(was) != **was || clip(&is) != *is;
        let start = same.len().checked_sub(30).filter(|_| is_long).map_or(0, |at| same[at].0);
        let [was, is] = [was, &is]
            .map(|text| quoted(&format!("{}{}", if start > 0 { "…" } else { "" }, &text[start..])));
        let label = signature.label();
        let title = format!("`{label}` is stale: its source text has changed");
        let help = "translate it again; if it is still right, run `slashfmt accept` with its key";
        Some(
            CatalogFinding::new(Code::Stale, title, span, help)
                .note(format!("it was made from {was}, and the source is now {is}")),
        )
    }
}
