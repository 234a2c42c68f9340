//! HTML that is known to be escaped.

use alloc::string::String;
use core::fmt;

/// HTML that `fmt_html!` has made. In element text, another `fmt_html!` inserts it as it is.
///
/// ```
/// # use slashfmt_runtime::Markup;
/// assert_eq!(String::from(Markup::default()), "");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Markup(pub(super) String);

impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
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
