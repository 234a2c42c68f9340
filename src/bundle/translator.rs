//! The texts that one user reads.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::marker::PhantomData;

use slashfmt_runtime::__private::locale::{
    Body, Key, Language, Message, MessageTable, Messages, Preference, Tag, is_named, name_bytes,
};

use super::locale::CatalogLocale;
use super::lookup_error::LookupError;
use super::texts::{Compiled, Strings, Texts};

/// One user's languages, from `Locale::translator` or a [`Bundle`](crate::Bundle). It goes where a
/// `Locale` does in the catalog's macro, which then gives a `Cow<'a, str>`.
///
/// A text that the best locale lacks comes from the user's next language, and numbers are written as
/// in the user's region.
pub struct Translator<'a, L> {
    texts: &'a Texts,
    preference: Preference,
    catalog: PhantomData<fn() -> L>,
}

/// `Locale::translator`
#[must_use]
pub fn translator<L: Messages>(request: &str) -> Translator<'static, L> {
    Translator::new(L::TEXTS, L::TEXTS.prefer(request))
}

impl<'a, L> Translator<'a, L> {
    pub(super) fn new(texts: &'a Texts, preference: Preference) -> Self {
        Self { texts, preference, catalog: PhantomData }
    }

    fn best(&self, of: &'a Strings) -> &'a str {
        of.get(self.preference.0[0].locale())
    }

    /// The language tag of the best locale, such as `en-US`.
    #[must_use]
    pub fn tag(self) -> &'a str {
        self.best(&self.texts.tags)
    }

    /// Whether that locale is written from right to left.
    #[must_use]
    pub fn is_rtl(self) -> bool {
        Tag::parse(self.best(&self.texts.canonical)).is_some_and(|tag| tag.is_rtl())
    }

    /// Its name in its own language, such as `Deutsch`, or else its tag.
    #[must_use]
    pub fn native_name(self) -> &'a str {
        self.best(&self.texts.names)
    }

    /// That locale, or for one that was loaded, the nearest that is compiled.
    #[must_use]
    pub fn locale(self) -> L
    where
        L: CatalogLocale,
    {
        let (texts, compiled) = (self.texts, L::LOCALES);
        let found = self.preference.choices().find_map(|choice| {
            let same = compiled.tags.binary_search(&texts.tags.get(choice.locale())).ok();
            same.or_else(|| {
                compiled.with_offer(|it| it.nearest(texts.canonical.get(choice.locale())))
            })
        });
        L::VARIANTS[found.unwrap_or(compiled.source)]
    }

    /// The message for a key that is known only at run time.
    ///
    /// `args` are pairs of a name and a value; numbered placeholders are named `"1"`, `"2"` and so on.
    /// Spare ones are fine. An argument is a number if it prints as one. An HTML message comes back
    /// with its arguments escaped, except for a `Markup`.
    ///
    /// # Errors
    ///
    /// `UnknownKey` or `MissingArgument`.
    ///
    /// # Panics
    ///
    /// If an argument's `Display` returns an error, as `format!` does.
    #[inline]
    #[track_caller]
    pub fn lookup(
        self,
        key: &str,
        args: &[(&str, &dyn Display)],
    ) -> Result<Cow<'a, str>, LookupError> {
        lookup(self.texts, &self.preference, key, args)
    }
}

#[track_caller]
fn lookup<'a>(
    texts: &'a Texts,
    preference: &Preference,
    key: &str,
    args: &[(&str, &dyn Display)],
) -> Result<Cow<'a, str>, LookupError> {
    let entry = Key::find(texts.keys, key).ok_or_else(|| LookupError::unknown_key(key))?;
    let body = MessageTable(texts.tables.get(entry.index)).preferred(preference, texts.source);
    if entry.parameters.is_empty() {
        Ok(body.text())
    } else {
        fill(body, (texts.keys, key, entry), args)
    }
}

/// It is apart from `lookup`, so that a message without arguments does not set up its stack frame.
#[inline(never)]
#[track_caller]
fn fill<'a>(
    body: Body<'a>,
    (keys, key, entry): (&'static [u8], &str, Key<'_>),
    args: &[(&str, &dyn Display)],
) -> Result<Cow<'a, str>, LookupError> {
    // The values go into the order of the parameters: on the stack, unless there are many.
    let (mut few, mut many) = ([&"" as &dyn Display; 6], Vec::new());
    let values = few.get_mut(..entry.parameters.len()).unwrap_or_else(|| {
        many.resize(entry.parameters.len(), &"" as &dyn Display);
        &mut many
    });
    for (value, name) in values.iter_mut().zip(entry.parameters) {
        let given = args.iter().find(|(given, _)| is_named(keys, name, given));
        *value = given.ok_or_else(|| LookupError::missing_argument(key, name_bytes(keys, name)))?.1;
    }
    if entry.is_html {
        return Ok(Cow::Owned(body.fill_html_displayed(values).into()));
    }
    Ok(body.fill_displayed(values))
}

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<'a, L: Messages> Language<'a, L> for Translator<'a, L> {
    #[inline]
    fn body(&self, message: Message<L>) -> Body<'a> {
        let (table, source) = match &self.texts.tables {
            Strings::Compiled(_) => (message.table, L::LOCALES.source),
            #[cfg(feature = "catalog-load")]
            Strings::Loaded(tables) => (
                tables.get(message.index).map_or(message.table, |table| MessageTable(table)),
                self.texts.source,
            ),
        };
        table.preferred(&self.preference, source)
    }
}

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<'a, L: Messages> Language<'a, L> for &Translator<'a, L> {
    #[inline]
    fn body(&self, message: Message<L>) -> Body<'a> {
        Translator::body(self, message)
    }
}

impl<L> Clone for Translator<'_, L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L> Copy for Translator<'_, L> {}

impl<L> fmt::Debug for Translator<'_, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Translator").field(&self.tag()).finish()
    }
}
