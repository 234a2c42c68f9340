//! Which guard each [`WordUsage`] calls for.

use core::ops::Range;

use slashfmt_core::guards;

use super::usage::WordUsage;
use crate::place::Place;

impl WordUsage {
    /// The verdict on a placeholder with this usage. `cause` is the construct that an error shows.
    pub(super) const fn place(self, cause: Range<usize>) -> Place {
        let (rule, data) = match self {
            Self::Data | Self::Script => return Place::SAFE,
            Self::Integer => (&guards::SHELL_NUMBER, 0),
            Self::Decimal => (&guards::SHELL_NUMBER, 1),
            Self::Name => (&guards::SHELL_NAME, guards::ASSIGNED),
            Self::Reference => (&guards::SHELL_NAME, 0),
            Self::Declaration => (&guards::SHELL_NAME, guards::ASSIGNED | guards::WITH_VALUE),
            Self::Array => (&guards::SHELL_ARRAY, 0),
            Self::Expanded => (&guards::SHELL_EXPANDED, 0),
            Self::NotOption => (&guards::SHELL_OPTION, 0),
            Self::Operator => (&guards::SHELL_OPERATOR, 0),
            Self::Format => (&guards::SHELL_FORMAT, 0),
            Self::Formatted => (&guards::SHELL_FORMATTED, 0),
            Self::Words { several } => (&guards::SHELL_WORDS, several as u64),
            Self::Quoted(quote) => (&guards::SHELL_QUOTED, quote as u64),
            Self::Foreign => (&guards::SHELL_FOREIGN, 0),
            Self::Plain | Self::Embedded(_) => (&guards::SHELL_PLAIN, 0),
        };
        Place::guarded(rule, data, cause)
    }
}
