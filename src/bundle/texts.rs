//! A bundle's locales and messages. None of it is generic, so it is compiled once for all catalogs.

use alloc::borrow::Cow;
#[cfg(feature = "catalog-load")]
use alloc::boxed::Box;

use slashfmt_runtime::__private::locale::{Messages, Offer, Preference};

#[derive(Clone)]
pub(super) struct Texts {
    /// The locales' tags, in their order.
    pub(super) tags: Strings,
    pub(super) canonical: Strings,
    pub(super) names: Strings,
    pub(super) source: usize,
    /// The sorted indices of the locales that have no text.
    pub(super) empty: Cow<'static, [usize]>,
    pub(super) memo: Cow<'static, [u8]>,
    /// One table for each message, with its text in every locale.
    pub(super) tables: Strings,
    pub(super) keys: &'static [u8],
}

#[derive(Clone)]
pub(super) enum Strings {
    Compiled(&'static [&'static str]),
    #[cfg(feature = "catalog-load")]
    Loaded(Box<[Box<str>]>),
}

/// Gives the texts that `catalog!` compiled.
pub(super) trait Compiled: Messages {
    const TEXTS: &'static Texts = &Texts {
        tags: Strings::Compiled(Self::LOCALES.tags),
        canonical: Strings::Compiled(Self::LOCALES.canonical),
        names: Strings::Compiled(Self::NAMES),
        source: Self::LOCALES.source,
        empty: Cow::Borrowed(Self::LOCALES.empty),
        memo: Cow::Borrowed(Self::LOCALES.memo),
        tables: Strings::Compiled(Self::TABLES),
        keys: Self::KEYS,
    };
}

impl<L: Messages> Compiled for L {}

impl Texts {
    pub(super) fn prefer(&self, request: &str) -> Preference {
        let (count, canonical) = (self.tags.len(), &|at: usize| self.canonical.get(at));
        Offer { count, canonical, source: self.source, empty: &self.empty, memo: &self.memo }
            .prefer(request)
    }
}

impl Strings {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Compiled(list) => list.len(),
            #[cfg(feature = "catalog-load")]
            Self::Loaded(list) => list.len(),
        }
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> &str {
        match self {
            Self::Compiled(list) => list[index],
            #[cfg(feature = "catalog-load")]
            Self::Loaded(list) => &list[index],
        }
    }
}
