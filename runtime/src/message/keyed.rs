//! What the macro of a catalog calls.
//!
//! A macro can't name the module that defines it, so a call finds its catalog by inference: each
//! catalog has a number of its own, and only its `Locale` is an [`Owner`] for that [`Anchor`].

use alloc::borrow::Cow;
use core::fmt;
use core::marker::PhantomData;

use slashfmt_locale::packed::{PackedPlaceholder, TableCursor};
use slashfmt_locale::{Category, Locales, PluralRule, UserSymbols};

use super::body::{Body, MessageTable};
use super::fill::{self, Features};
use super::print::Formatted;
use super::select::{by_formula, select};
#[cfg(feature = "std")]
use crate::locale::CurrentLocale;
use crate::template::{Arg, Output, Sink};

/// The `Locale` of a catalog in the macro style. A constant is linked only if the program uses it.
pub trait Messages: Copy + 'static {
    /// The catalog's locales.
    #[doc(hidden)]
    const LOCALES: Locales;
    /// The table of each message.
    #[doc(hidden)]
    const TABLES: &'static [&'static str];
    /// The key and the parameters of each message, as `Key::find` reads them.
    #[doc(hidden)]
    const KEYS: &'static [u8];
    /// Every locale.
    #[doc(hidden)]
    const VARIANTS: &'static [Self];
    /// The same without the pseudo-locales.
    #[doc(hidden)]
    const REAL: &'static [Self];
    /// Each locale's name in its own language.
    #[doc(hidden)]
    const NAMES: &'static [&'static str];
    /// With the feature `catalog-load`, the options and the files that the catalog was compiled from.
    #[doc(hidden)]
    const ORIGIN: (&'static str, &'static [(&'static str, &'static [u8])]) = ("", &[]);

    /// The locale's index.
    #[doc(hidden)]
    fn __slashfmt_index(self) -> usize;
}

/// A catalog in a program that has `set_locale`.
#[cfg(feature = "std")]
pub trait HasCurrent {
    /// The catalog's match for the current request.
    fn __slashfmt_current() -> &'static CurrentLocale;
}

/// Stands for the catalog with the number `ID`.
pub struct Anchor<const ID: u64>;

/// Says that `L` is the `Locale` of an [`Anchor`]'s catalog.
pub trait Owner<L> {}

/// Names the message `INDEX` of the catalog `ID`.
pub struct MessageAt<L, const ID: u64, const INDEX: usize>(PhantomData<L>);

impl<L: Messages, const ID: u64, const INDEX: usize> MessageAt<L, ID, INDEX>
where
    Anchor<ID>: Owner<L>,
{
    /// The compiler picks the table from the list, so the list and the other tables are not linked.
    pub const MESSAGE: Message<L> =
        Message { index: INDEX, table: MessageTable(L::TABLES[INDEX]), catalog: PhantomData };
}

/// Makes a message that the catalog `ID` does not list: a literal of `tr!` that is in no file.
pub struct Unlisted<L, const ID: u64>(PhantomData<L>);

impl<L: Messages, const ID: u64> Unlisted<L, ID>
where
    Anchor<ID>: Owner<L>,
{
    /// `table` has one text for all locales.
    #[must_use]
    #[inline]
    pub const fn message(table: &'static str) -> Message<L> {
        Message { index: usize::MAX, table: MessageTable(table), catalog: PhantomData }
    }
}

/// A message of the catalog whose `Locale` is `L`.
pub struct Message<L> {
    /// Its index in [`Messages::TABLES`], if it is there.
    pub index: usize,
    /// Its compiled texts.
    pub table: MessageTable<'static>,
    catalog: PhantomData<L>,
}

/// What may stand before the key in `t!`: a `Locale` or a `Translator`. Its texts live for `'a`.
#[diagnostic::on_unimplemented(
    message = "what stands before the key must be this catalog's `Locale`, not `{Self}`",
    label = "this is not a `{L}`",
    note = "`Locale::negotiate(\"de\")` gives the locale for a tag"
)]
pub trait Language<'a, L> {
    /// `message` in this language.
    fn body(&self, message: Message<L>) -> Body<'a>;
}

#[diagnostic::do_not_recommend]
impl<L: Messages> Language<'static, L> for L {
    #[inline(always)]
    fn body(&self, message: Message<L>) -> Body<'static> {
        message.table.body(self.__slashfmt_index())
    }
}

#[diagnostic::do_not_recommend]
impl<L: Messages> Language<'static, L> for &L {
    #[inline(always)]
    fn body(&self, message: Message<L>) -> Body<'static> {
        L::body(self, message)
    }
}

impl<L> Message<L> {
    /// The message in the current locale.
    #[cfg(feature = "std")]
    #[inline]
    pub fn current(self) -> Body<'static>
    where
        L: HasCurrent + Messages,
    {
        self.table.current(L::__slashfmt_current(), const { &L::LOCALES })
    }

    /// The message in `language`.
    #[inline]
    pub fn in_locale<'a, T: Language<'a, L> + ?Sized>(self, language: &T) -> Body<'a> {
        language.body(self)
    }
}

impl<'a> Body<'a> {
    /// The text of a message that has no arguments.
    #[must_use]
    #[inline]
    pub fn text(self) -> Cow<'a, str> {
        Cow::Borrowed(self.as_str())
    }

    /// The text of a message that has arguments, given in the order of its parameters.
    #[must_use]
    #[inline(never)]
    #[track_caller]
    pub fn fill(self, args: &[Arg<'_>]) -> Cow<'a, str> {
        Cow::Owned(fill::to_string(self.0, args, Everything(self.1)))
    }
}

struct Everything(UserSymbols);

impl Features for Everything {
    #[inline(always)]
    fn print(&self, out: &mut Output<'_>, arg: Arg<'_>, at: PackedPlaceholder<'_>) -> fmt::Result {
        match at.format {
            None => out.arg(arg),
            Some(format) => out.arg(Arg::Other(&Formatted::new(arg, format, self.0))),
        }
    }

    #[inline(always)]
    fn category(&self, arg: Arg<'_>, rule: PluralRule) -> Option<Category> {
        let Arg::Integer(number) = arg else { return None };
        Some(rule.category(number.magnitude().into()))
    }

    #[inline(always)]
    fn select(&self, cursor: &mut TableCursor<'_>, args: &[Arg<'_>]) -> fmt::Result {
        select(cursor, |index| args[index])
    }

    #[inline(always)]
    fn formula(&self, cursor: &mut TableCursor<'_>, args: &[Arg<'_>]) -> fmt::Result {
        by_formula(cursor, |index| args[index])
    }
}
