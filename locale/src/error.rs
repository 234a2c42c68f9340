//! The error of parsing a `Locale`.

use core::fmt;

/// The error of `Locale::from_str`: the text does not name any of the catalog's locales.
///
/// The message lists the tags. To get the nearest locale instead, use `Locale::negotiate`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownLocale {
    known: &'static [&'static str],
}

impl UnknownLocale {
    pub(super) fn new(known: &'static [&'static str]) -> Self {
        Self { known }
    }
}

impl fmt::Display for UnknownLocale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "unknown locale: the catalog has ";
        for tag in self.known {
            write!(f, "{separator}{tag}")?;
            separator = ", ";
        }
        Ok(())
    }
}

impl core::error::Error for UnknownLocale {}
