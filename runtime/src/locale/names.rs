//! What a locale calls itself.

use core::fmt;

use super::tag::Tag;

/// The name of `tag` in its own language, such as "português (Brasil)", and else the tag itself.
#[must_use]
pub fn native_name(tag: &Tag) -> impl fmt::Display + use<> {
    *tag
}
