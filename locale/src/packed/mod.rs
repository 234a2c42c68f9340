//! The packed form of a catalog's messages.
//!
//! Each message is one string, its table. `layout` describes that format, `write` encodes it at
//! compile time, and `read` decodes it. `keys` is the list by which a message is found at run time, and a
//! `formula` is the plural rule of a gettext file.

mod formula;
mod keys;
mod layout;
mod read;
mod write;

pub use formula::{Instruction, OPERATORS, evaluate, repeats_by_hundreds};
pub use keys::{KEY_NAME, KEY_NUMBER, Key, ends, hash_key, is_named, name_bytes};
pub use layout::{ArmTest, Localized, PackedFormat, PackedPlaceholder};
pub use read::{AfterText, TableCursor};
pub use write::{Run, TableWriter};
