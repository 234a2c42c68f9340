//! `slashfmt.lock`, which records the source text that each translation was made from.
//!
//! `text` reads and writes the file, and `stale` finds the translations whose source has changed.

mod stale;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use stale::{Suspects, stale};

use crate::model::MessageTree;
use crate::options::Options;
use crate::scan::Stops;

/// The file's name, in the catalog's folder.
pub const LOCK_FILE: &str = "slashfmt.lock";

/// The most bytes in the file. It has a line for each translation of the whole catalog.
pub const MAX_LOCK_BYTES: usize = crate::limits::MAX_TOTAL_BYTES;

/// For each key, as [`lock_key`] spells it, the translations that were made from each source text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lock(pub BTreeMap<String, Origins>);

/// For each source text of one message, the tag and the fingerprint of each translation of it.
pub type Origins = BTreeMap<Arc<str>, Vec<(Arc<str>, u32)>>;

/// The key of a message in the lock, which the domains of one folder share.
#[must_use]
pub fn lock_key(key: &str, options: &Options) -> String {
    options.domain.as_ref().map_or_else(|| key.to_owned(), |domain| format!("{domain}/{key}"))
}

/// What is recorded of a message: its text as it was written, without the blanks that a formatter may
/// change. Those are the indent of its lines, and any just inside a brace.
#[must_use]
pub fn recorded_text(message: &MessageTree) -> Arc<str> {
    let text = message.as_written();
    let pieces = text.split_inclusive(['\n', '{']).enumerate();
    let text: String = pieces
        .map(|(at, it)| if at == 0 { it } else { it.trim_start_matches([' ', '\t']) })
        .collect();
    let mut pieces: Vec<&str> = text.split('}').collect();
    pieces.iter_mut().rev().skip(1).for_each(|piece| *piece = piece.trim_ascii_end());
    pieces.join("}").into()
}

/// Tells whether a translation has been edited. How it is made is a part of the file's format.
#[must_use]
pub fn fingerprint(message: &MessageTree) -> u32 {
    const BESIDE_BLANKS: Stops = Stops::new(*b"\n{}", 0);
    // Most texts are recorded as they stand, and need no copy.
    let text = &*message.written;
    let is_plain = !text.is_empty() && BESIDE_BLANKS.next(text.as_bytes(), 0).is_none();
    if is_plain { hash(text) } else { hash(&recorded_text(message)) }
}

/// FNV-1a.
fn hash(text: &str) -> u32 {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811C_9DC5, mix)
}
