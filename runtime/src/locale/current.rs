//! The locale of the whole process, and each catalog's match for it.

use core::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::string::String;
use std::sync::{PoisonError, RwLock};

use slashfmt_locale::{Choice, Locales, Preference};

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
/// source locale if it has none. A text that the match lacks comes from the request's next language.
/// Before the first call, every catalog uses its source locale.
///
/// A server that answers several users at once should instead pass each call what
/// `Locale::translator` gives, as in `t!(user, "key")`.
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

/// Caches which of a catalog's locales match the current request. Each catalog has one, in a `static`.
#[derive(Debug, Default)]
pub struct CurrentLocale {
    /// The generation of the request that `choices` were made for.
    generation: AtomicUsize,
    choices: [AtomicU32; Preference::LEN],
}

/// Negotiates a request. One cache must always get the same.
type Prefer<'a> = &'a dyn Fn(&str) -> Preference;

impl CurrentLocale {
    /// An empty cache.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            generation: AtomicUsize::new(0),
            choices: [const { AtomicU32::new(0) }; Preference::LEN],
        }
    }

    /// The index of the current locale among `locales`, which must be the same in every call.
    #[inline]
    #[must_use]
    pub fn get(&self, locales: &Locales) -> usize {
        self.first()
            .unwrap_or_else(|| self.refresh(&|request| locales.prefer(request)).0[0])
            .locale()
    }

    /// The first of [`all`](Self::all), unless the request has changed.
    #[inline]
    pub(crate) fn first(&self) -> Option<Choice> {
        // Acquire pairs with the store in `refresh`: the choice is that generation's, or a later one's.
        (self.generation.load(Ordering::Acquire) == generation())
            .then(|| Choice(self.choices[0].load(Ordering::Relaxed)))
    }

    /// The locales for the current request.
    #[must_use]
    pub fn all(&self, prefer: Prefer<'_>) -> Preference {
        let own = self.generation.load(Ordering::Acquire);
        let choices = self.choices.each_ref().map(|choice| Choice(choice.load(Ordering::Acquire)));
        // If any choice is a later request's, this sees that request's generation too.
        if own == generation() { Preference(choices) } else { self.refresh(prefer) }
    }

    /// Matches the request again. It stores the result while it holds the lock, so threads that
    /// race here all store the same match, and an old match can't overwrite a newer one.
    #[cold]
    fn refresh(&self, prefer: Prefer<'_>) -> Preference {
        with_request(|request, generation| {
            let preference = prefer(request);
            for (slot, choice) in self.choices.iter().zip(preference.0) {
                slot.store(choice.0, Ordering::Release);
            }
            self.generation.store(generation, Ordering::Release);
            preference
        })
    }
}
