//! A per-thread cache of the places of recently filled templates, so that
//! `Template::format_escaping_args` does not run the readers on every call.
//!
//! The cache is not a field of `Template`, which must stay free of interior mutability to work as a
//! `const` and as a map's key.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;

use slashfmt_core::escape::Stack;
use slashfmt_places::Place;

const TEMPLATES: usize = 16;

/// A template's `identity`.
type Identity = [usize; 5];

/// The places of a template that has no refused place. They are shared, not borrowed, because an
/// argument's `Display` may fill other templates while they are in use.
type Places = Rc<Vec<Place>>;

struct Cache {
    entries: [Option<(Identity, Stack, Places)>; TEMPLATES],
    /// The entry that is replaced next.
    oldest: usize,
}

// A thread's destructors may fill a template after this is gone, hence `try_with` below.
std::thread_local! {
    static CACHE: RefCell<Cache> =
        const { RefCell::new(Cache { entries: [const { None }; TEMPLATES], oldest: 0 }) };
}

#[inline]
pub(super) fn find(identity: Identity, stack: &Stack) -> Option<Places> {
    let found = CACHE.try_with(|cache| {
        let cache = cache.borrow();
        let mut entries = cache.entries.iter().flatten();
        entries
            .find(|entry| entry.0 == identity && entry.1 == *stack)
            .map(|entry| Rc::clone(&entry.2))
    });
    found.ok().flatten()
}

pub(super) fn remember(identity: Identity, stack: &Stack, places: Places) {
    let _ = CACHE.try_with(|cache| {
        let cache = &mut *cache.borrow_mut();
        cache.entries[cache.oldest] = Some((identity, *stack, places));
        cache.oldest = (cache.oldest + 1) % TEMPLATES;
    });
}
