//! `Bundle`

use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

#[cfg(feature = "std")]
use slashfmt_runtime::__private::locale::CurrentLocale;
use slashfmt_runtime::__private::locale::Preference;

#[cfg(feature = "catalog-load")]
use super::finding::Finding;
use super::locale::CatalogLocale;
use super::texts::{Compiled, Texts};
use super::translator::Translator;

/// A catalog's messages, for keys and translations that are known only at run time.
///
/// It is `Send + Sync`. A server reloads by building a new one and dropping the old.
///
/// ```
/// mod messages {
///     slashfmt::catalog!("docs/i18n", source = "en", macro_name = "t");
/// }
///
/// # fn main() -> Result<(), slashfmt::LookupError> {
/// let bundle = slashfmt::Bundle::<messages::Locale>::builtin();
/// let german = bundle.negotiate("de-DE");
/// assert_eq!(messages::t!(german, "cancel"), "Abbrechen");
/// assert_eq!(german.lookup("size", &[("bytes", &1234)])?, "1.234 Bytes");
/// # Ok(())
/// # }
/// ```
pub struct Bundle<L: CatalogLocale> {
    texts: Texts,
    #[cfg(feature = "catalog-load")]
    pub(super) findings: Vec<Finding>,
    #[cfg(feature = "std")]
    current: CurrentLocale,
    catalog: PhantomData<fn() -> L>,
}

impl<L: CatalogLocale> Bundle<L> {
    /// The compiled messages alone.
    #[must_use]
    pub fn builtin() -> Self {
        Self::of(L::TEXTS.clone())
    }

    pub(super) fn of(texts: Texts) -> Self {
        Self {
            texts,
            #[cfg(feature = "catalog-load")]
            findings: Vec::new(),
            #[cfg(feature = "std")]
            current: CurrentLocale::new(),
            catalog: PhantomData,
        }
    }

    /// What `Locale::translator` gives for `request`, with the loaded texts and locales too.
    #[must_use]
    pub fn negotiate(&self, request: &str) -> Translator<'_, L> {
        Translator::new(&self.texts, self.texts.prefer(request))
    }

    /// The same for the request given to [`set_locale`](crate::set_locale).
    #[cfg(feature = "std")]
    #[must_use]
    pub fn current(&self) -> Translator<'_, L> {
        Translator::new(&self.texts, self.current.all(&|request| self.texts.prefer(request)))
    }

    /// Every locale, compiled or loaded, in the order of their tags, without the pseudo-locales.
    pub fn translators(
        &self,
    ) -> impl ExactSizeIterator<Item = Translator<'_, L>> + DoubleEndedIterator + Clone {
        let made_up = L::VARIANTS.iter().map(|it| it.__slashfmt_index()).filter(|&index| {
            L::REAL.binary_search_by_key(&index, |it| it.__slashfmt_index()).is_err()
        });
        let made_up: Vec<&str> = made_up.map(|index| L::LOCALES.tags[index]).collect();
        let all = (0..self.texts.tags.len())
            .map(|index| Translator::new(&self.texts, Preference::only(index)));
        all.filter(|it| !made_up.contains(&it.tag())).collect::<Vec<_>>().into_iter()
    }
}

impl<L: CatalogLocale> Clone for Bundle<L> {
    fn clone(&self) -> Self {
        Self {
            #[cfg(feature = "catalog-load")]
            findings: self.findings.clone(),
            ..Self::of(self.texts.clone())
        }
    }
}

impl<L: CatalogLocale> fmt::Debug for Bundle<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tags: Vec<&str> = self.translators().map(|translator| translator.tag()).collect();
        f.debug_struct("Bundle").field("locales", &tags).finish_non_exhaustive()
    }
}
