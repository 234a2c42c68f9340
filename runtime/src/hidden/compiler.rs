//! What the macro and catalog crates call while a user's crate compiles. None of it is public API.

/// What the catalog crate knows of languages.
#[cfg(feature = "locale")]
pub mod locale {
    pub use crate::locale::{
        Category, Distance, Locales, NumberSymbols, Operands, PluralRule, Profile, Tag, native_name,
    };
}

/// The format of a packed message.
#[cfg(feature = "locale")]
pub mod message {
    pub use crate::message::{
        ArmTest, Key, Localized, PackedFormat, PackedPlaceholder, Run, TableWriter, keys, write_key,
    };
}
