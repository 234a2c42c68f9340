//! What the macro and catalog crates call while a user's crate compiles. None of it is public API.

pub use crate::constant::Constant;
pub use crate::diagnostic::{edit_distance, nearest, report};
pub use crate::escape::{
    LAYERS, Label, Stack, checked_levels, in_argument, layer_name, levels_of, table_sizes,
};
pub use crate::interpolate::{Carry, Form, Hole, Outline, Place, Verdict, read_places, wrapper};
pub use crate::interpolate::{HtmlContext, HtmlRefusal, HtmlToken, html_contexts, html_tokens};
pub use crate::manipulation::manipulate_with;
pub use crate::syntax::{
    ArgumentMode, Compiled, Dialect, Fault, Notation, Piece, Placeholder, Reference, Scanner, Slot,
    SlotBuilder, Style, compile, is_name, name_fault, unused_argument,
};

/// What the catalog crate knows of languages.
#[cfg(feature = "locale")]
pub mod locale {
    pub use crate::locale::{Category, Distance, Locales, PluralRule, Profile, Tag};
    pub use crate::locale::{NumberSymbols, Operands, native_name};
}

/// The format of a packed message.
#[cfg(feature = "locale")]
pub mod message {
    pub use crate::message::{
        ArmTest, Key, Localized, PackedFormat, PackedPlaceholder, Run, TableWriter, keys, write_key,
    };
}
