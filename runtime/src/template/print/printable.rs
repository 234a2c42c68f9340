//! What the fill loop asks of an argument that prints itself.

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;

use super::value::Value;

/// An argument that is printed through its vtable, so that a program that prints no floats, say,
/// links no code for them.
pub trait Print {
    /// Room enough for [`append`](Self::append) and [`write`](Self::write), or a guess where the
    /// text comes from someone else's code.
    #[cfg(feature = "alloc")]
    fn size_hint(&self) -> usize;

    /// Appends the text if there is a quick way that needs no more capacity. Otherwise it leaves
    /// the string as it is and returns `false`.
    #[cfg(feature = "alloc")]
    fn append(&self, string: &mut String) -> bool;

    /// Writes the text.
    fn write(&self, out: &mut dyn fmt::Write) -> fmt::Result;

    /// Whether the text comes from someone else's code, which may work only once.
    #[cfg(feature = "alloc")]
    fn is_foreign(&self) -> bool {
        false
    }

    /// The value, if it has no spec yet.
    fn value(&self) -> Option<Value<'_>> {
        None
    }
}
