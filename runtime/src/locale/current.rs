//! The locale of the whole process, and each catalog's match for it.

use core::sync::atomic::{AtomicUsize, Ordering};
use std::string::String;
use std::sync::{PoisonError, RwLock};

use slashfmt_locale::Locales;

/// The text that `set_locale` was last given. At first it is empty, which gives each catalog its
/// source locale.
static REQUEST: RwLock<String> = RwLock::new(String::new());

/// Counts the calls of `set_locale`, so that a catalog can tell whether its match is out of date.
/// It changes only under the write lock of `REQUEST`. It is never zero, which a [`CurrentLocale`]
/// uses for "not matched yet".
static GENERATION: AtomicUsize = AtomicUsize::new(1);

/// Chooses the locale of every catalog in the process, on every thread, including the catalogs of
/// libraries.
///
/// `request` is what a catalog's `Locale::negotiate` takes: a tag such as `de-AT`, an
/// `Accept-Language` value, or a POSIX locale list. Each catalog uses its own best match, or its
/// source locale if it has none. Before the first call, every catalog uses its source locale.
///
/// A server that answers several users at once should instead pass a locale to each call, as in
/// `t!(locale, "key")`.
pub fn set_locale(request: &str) {
    let request = String::from(request);
    // No panic can leave the request half changed, so a poisoned lock is safe to use.
    let mut current = REQUEST.write().unwrap_or_else(PoisonError::into_inner);
    *current = request;
    let next = GENERATION.load(Ordering::Relaxed).wrapping_add(1).max(1);
    GENERATION.store(next, Ordering::Relaxed);
}

/// Calls `read` with the current request and its generation, under the read lock. `read` must not
/// call `set_locale` or `with_request`, or it may deadlock.
pub(crate) fn with_request<T>(read: impl FnOnce(&str, usize) -> T) -> T {
    let request = REQUEST.read().unwrap_or_else(PoisonError::into_inner);
    read(&request, generation())
}

/// A number other than zero that changes with each call of `set_locale`.
#[inline]
pub(crate) fn generation() -> usize {
    GENERATION.load(Ordering::Relaxed)
}

/// Caches which of a catalog's locales best matches the current request. Each catalog has one, in a
/// `static`.
#[derive(Debug, Default)]
pub struct CurrentLocale {
    /// The generation of the request that `index` was matched for.
    generation: AtomicUsize,
    index: AtomicUsize,
}

impl CurrentLocale {
    /// An empty cache.
    #[must_use]
    pub const fn new() -> Self {
        Self { generation: AtomicUsize::new(0), index: AtomicUsize::new(0) }
    }

    /// The index of the current locale among `locales`, which must be the same in every call.
    #[inline]
    #[must_use]
    pub fn get(&self, locales: &Locales) -> usize {
        self.get_by(&|request| locales.negotiate(request))
    }

    /// As [`get`](Self::get), with `negotiate` as the function that picks an index for a request.
    #[inline]
    #[must_use]
    pub fn get_by(&self, negotiate: &dyn Fn(&str) -> usize) -> usize {
        // Acquire pairs with the store in `refresh`: `index` is that generation's, or a later one's.
        if self.generation.load(Ordering::Acquire) == generation() {
            self.index.load(Ordering::Relaxed)
        } else {
            self.refresh(negotiate)
        }
    }

    /// Matches the request again. It stores the result while it holds the lock, so threads that
    /// race here all store the same match, and an old match can't overwrite a newer one.
    #[cold]
    fn refresh(&self, negotiate: &dyn Fn(&str) -> usize) -> usize {
        with_request(|request, generation| {
            let index = negotiate(request);
            self.index.store(index, Ordering::Relaxed);
            self.generation.store(generation, Ordering::Release);
            index
        })
    }
}
