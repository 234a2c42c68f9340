//! A per-thread cache of the places of recently filled templates, so that
//! `Template::format_escaping_args` does not run the readers on every call.
//!
//! The cache is not a field of `Template`, which must stay free of interior mutability to work as a
//! `const` and as a map's key. It allocates nothing.

use core::cell::RefCell;

use slashfmt_core::escape::Stack;
use slashfmt_places::{Place, Verdict};

const TEMPLATES: usize = 16;

/// How many places of one template can be stored. Plain safe places take no entry. A template that
/// needs more is not cached.
const UNUSUAL: usize = 8;

/// The places of a template that has no refused place. It lists, by slot, only those that differ
/// from [`Place::SAFE`].
#[derive(Clone, Copy)]
pub(super) struct Known(Option<[(usize, Place); UNUSUAL]>);

impl Known {
    #[inline]
    pub(super) fn place(&self, slot: usize) -> Place {
        let found = self.0.as_ref().and_then(|unusual| unusual.iter().find(|(at, _)| *at == slot));
        found.map_or(Place::SAFE, |&(_, place)| place)
    }
}

struct Cache {
    entries: [Option<([usize; 4], Stack, Known)>; TEMPLATES],
    /// The entry that is replaced next.
    oldest: usize,
}

std::thread_local! {
    static CACHE: RefCell<Cache> = const { RefCell::new(Cache { entries: [None; TEMPLATES], oldest: 0 }) };
}

#[inline]
pub(super) fn find(identity: [usize; 4], stack: &Stack) -> Option<Known> {
    CACHE.with_borrow(|cache| {
        let mut entries = cache.entries.iter().flatten();
        entries.find(|entry| entry.0 == identity && entry.1 == *stack).map(|entry| entry.2)
    })
}

pub(super) fn remember(identity: [usize; 4], stack: &Stack, places: &[Place]) {
    let is_unusual =
        |(_, place): &(usize, Place)| place.in_query || !matches!(place.verdict, Verdict::Safe);
    let mut known = Known(None);
    for (index, found) in places.iter().copied().enumerate().filter(is_unusual).enumerate() {
        let unusual = known.0.get_or_insert([(usize::MAX, Place::SAFE); UNUSUAL]);
        let Some(entry) = unusual.get_mut(index) else { return };
        *entry = found;
    }
    CACHE.with_borrow_mut(|cache| {
        cache.entries[cache.oldest] = Some((identity, *stack, known));
        cache.oldest = (cache.oldest + 1) % TEMPLATES;
    });
}
