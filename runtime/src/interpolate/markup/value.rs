//! HTML that is known to be escaped.

use alloc::string::String;
use core::fmt;

/// HTML that `fmt_html!` has made. In element text, another `fmt_html!` inserts it as it is, and
/// `write_html!` appends to it.
///
/// ```
/// # use slashfmt_runtime::Markup;
/// let page: Markup = [Markup::default(), Markup::with_capacity(4096)].into_iter().collect();
/// assert_eq!(String::from(page), "");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Markup(pub(super) String);

impl Markup {
    /// Empty markup with room for `bytes`.
    #[inline]
    pub fn with_capacity(bytes: usize) -> Self {
        Self(String::with_capacity(bytes))
    }
}

impl Extend<Self> for Markup {
    fn extend<I: IntoIterator<Item = Self>>(&mut self, pieces: I) {
        self.0.extend(pieces.into_iter().map(|piece| piece.0));
    }
}

impl FromIterator<Self> for Markup {
    fn from_iter<I: IntoIterator<Item = Self>>(pieces: I) -> Self {
        Self(pieces.into_iter().map(|piece| piece.0).collect())
    }
}

/// An empty string with an address that no other text has. `Markup` prints it before its text,
/// for `probe` to find.
pub(super) fn edge() -> &'static str {
    // It lies inside this, so the end of a neighbouring text can't be taken for it.
    static HOLDER: &str = "the edge of markup";
    &HOLDER[1..1]
}

impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // What is cut or padded is markup no more.
        if f.width().is_some() || f.precision().is_some() {
            return self.0.fmt(f);
        }
        let text = &*self.0;
        [edge(), &text[..0], text, &text[text.len()..]]
            .into_iter()
            .try_for_each(|piece| f.write_str(piece))
    }
}

impl AsRef<str> for Markup {
    #[inline]
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl From<Markup> for String {
    #[inline]
    fn from(markup: Markup) -> Self {
        markup.0
    }
}

/// The destination of `write_html!`. A method call borrows a `Markup` and a `&mut Markup` alike.
pub trait MarkupDestination {
    /// If the destination has another type, rustc's error shows this method's name.
    fn must_be_markup_from_fmt_html(&mut self) -> &mut Markup;
}

#[doc(hidden)]
impl MarkupDestination for Markup {
    #[inline(always)]
    fn must_be_markup_from_fmt_html(&mut self) -> &mut Markup {
        self
    }
}
