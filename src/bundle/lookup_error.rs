//! Why `lookup` has no text.

use alloc::boxed::Box;
use core::error::Error;
use core::fmt;

/// What kind of failure a [`LookupError`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LookupErrorKind {
    /// The source has no message with that key.
    UnknownKey,
    /// The message takes an argument that was not given.
    MissingArgument,
}

/// Why [`Translator::lookup`](crate::Translator::lookup) has no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LookupError {
    key: Box<str>,
    argument: Option<&'static str>,
}

impl LookupError {
    #[cold]
    pub(super) fn unknown_key(key: &str) -> Self {
        Self { key: key.into(), argument: None }
    }

    #[cold]
    pub(super) fn missing_argument(key: &str, argument: &'static [u8]) -> Self {
        Self { key: key.into(), argument: str::from_utf8(argument).ok() }
    }

    /// What kind of failure it is.
    #[must_use]
    pub fn kind(&self) -> LookupErrorKind {
        self.argument.map_or(LookupErrorKind::UnknownKey, |_| LookupErrorKind::MissingArgument)
    }
}

impl fmt::Display for LookupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The key may come from anywhere, and must not break a line of a log.
        match self.argument {
            Some(name) => write!(f, "the message {:?} needs the argument {name:?}", self.key),
            None => write!(f, "there is no message {:?}", self.key),
        }
    }
}

impl Error for LookupError {}
