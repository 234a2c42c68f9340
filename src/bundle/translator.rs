//! One locale of a bundle.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::marker::PhantomData;

use slashfmt_runtime::__private::locale::{Body, Language, Message, Messages};

use super::key_index::IndexedKey;
use super::lookup_error::LookupError;
use super::texts::Texts;

/// One locale of a [`Bundle`](crate::Bundle). It goes where a `Locale` does in the catalog's macro,
/// which then gives a `Cow<'a, str>`.
pub struct Translator<'a, L> {
    texts: &'a Texts,
    index: usize,
    catalog: PhantomData<fn() -> L>,
}

impl<'a, L> Translator<'a, L> {
    pub(super) fn new(texts: &'a Texts, index: usize) -> Self {
        Self { texts, index, catalog: PhantomData }
    }

    /// The language tag, such as `en-US`.
    #[must_use]
    pub fn tag(self) -> &'a str {
        &self.texts.locales[self.index].tag
    }

    /// Whether the locale is written from right to left.
    #[must_use]
    pub fn is_rtl(self) -> bool {
        self.texts.locales[self.index].is_rtl
    }

    /// The locale's name in its own language, such as `Deutsch`, or else its tag.
    #[must_use]
    pub fn native_name(self) -> &'a str {
        &self.texts.locales[self.index].name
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
    #[track_caller]
    pub fn lookup(
        self,
        key: &str,
        args: &[(&str, &dyn Display)],
    ) -> Result<Cow<'a, str>, LookupError> {
        lookup(self.texts, self.index, key, args)
    }
}

#[track_caller]
fn lookup<'a>(
    texts: &'a Texts,
    locale: usize,
    key: &str,
    args: &[(&str, &dyn Display)],
) -> Result<Cow<'a, str>, LookupError> {
    let (index, entry) = texts.keys.find(key).ok_or_else(|| LookupError::unknown_key(key))?;
    let body = texts.body(index, locale);
    if entry.parameters.is_empty() { Ok(body.text()) } else { fill(body, entry, args) }
}

/// It is apart from `lookup`, so that a message without arguments does not set up its stack frame.
#[inline(never)]
#[track_caller]
fn fill<'a>(
    body: Body<'a>,
    entry: &IndexedKey,
    args: &[(&str, &dyn Display)],
) -> Result<Cow<'a, str>, LookupError> {
    // The values go into the order of the parameters: on the stack, unless there are many.
    let (mut few, mut many) = ([&"" as &dyn Display; 6], Vec::new());
    let values = few.get_mut(..entry.parameters.len()).unwrap_or_else(|| {
        many.resize(entry.parameters.len(), &"" as &dyn Display);
        &mut many
    });
    for (value, name) in values.iter_mut().zip(&entry.parameters) {
        let given = args.iter().find(|(given, _)| name.is(given));
        *value = given.ok_or_else(|| LookupError::missing_argument(entry.name.text, name.text))?.1;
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
        self.texts.body(message.index, self.index)
    }
}

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<'a, L: Messages> Language<'a, L> for &Translator<'a, L> {
    #[inline]
    fn body(&self, message: Message<L>) -> Body<'a> {
        self.texts.body(message.index, self.index)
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
