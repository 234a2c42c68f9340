//! A message in all locales, and in one. The other files here add the methods that fill it.

use slashfmt_locale::packed::TableCursor;

/// One message in all locales.
#[derive(Clone, Copy, Debug)]
pub struct MessageTable<'a>(pub &'a str);

/// One message in one locale.
#[derive(Clone, Copy, Debug)]
pub struct Body<'a>(pub(super) TableCursor<'a>);

impl<'a> MessageTable<'a> {
    /// The message in `locale`, or in the locale that it falls back to.
    #[must_use]
    #[inline(always)]
    pub fn body(self, locale: usize) -> Body<'a> {
        Body(TableCursor::at_body(self.0, locale))
    }
}

impl<'a> Body<'a> {
    /// The text of a message that has no arguments.
    #[must_use]
    #[inline(always)]
    pub fn as_str(mut self) -> &'a str {
        self.0.text()
    }

    /// The locale whose file has this text.
    #[must_use]
    pub fn supplier(self) -> usize {
        self.0.supplier()
    }
}
