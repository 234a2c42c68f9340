//! What the macro and catalog crates call while a user's crate compiles. None of it is public API.

pub use crate::constant::Constant;
pub use crate::diagnostic::{edit_distance, nearest, report};
pub use crate::escape::{LAYERS, Stack, checked_levels, in_argument, levels_of};
pub use crate::interpolate::{QuotedPlaceholders, wrapper};
pub use crate::manipulation::manipulate_with;
pub use crate::syntax::{
    Align, Compiled, Dialect, Fault, Notation, Piece, Placeholder, Reference, Scanner, Slot,
    SlotBuilder, Spec, Style, compile, is_name, name_fault, unused_argument,
};

/// What the catalog crate knows of languages.
#[cfg(feature = "locale")]
pub mod locale {
    pub use crate::locale::{Category, Distance, Locales, PluralRule, Tag};
}
