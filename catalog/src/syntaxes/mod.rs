//! Parses the placeholders in one text.
//!
//! A *syntax* is independent of the file format: `strict` is slashfmt's own, and `dotnet` counts
//! from `{0}`. `foreign` recognises other tools' placeholders, to explain them. Fluent and
//! rust-i18n are parsed in `formats`.

mod dotnet;
pub mod foreign;
mod mistake;
mod strict;

pub use mistake::Mistakes;

use crate::model::{ArgumentName, MessageTree, Span};
use crate::options::Syntax;
use crate::words::clip;

impl Syntax {
    /// Parses `text`, the value of the string at `span`. It goes on after a mistake, and gives what
    /// it could read.
    pub(crate) fn read(self, text: &str, span: Span, mistakes: &mut Mistakes) -> MessageTree {
        let mut message = MessageTree { span, ..MessageTree::default() };
        match self {
            Self::Strict => strict::read(text, &mut message, mistakes),
            Self::Dotnet => dotnet::read(text, &mut message, mistakes),
            Self::RustI18n | Self::Fluent => unreachable!("their formats make entries themselves"),
        }
        message
    }

    /// The placeholder for an argument, quoted for a message.
    pub(crate) fn spell(self, name: &ArgumentName) -> String {
        match name {
            ArgumentName::Number(index) => {
                format!("`{{{}}}`", u32::from(*index) + u32::from(self == Self::Strict))
            }
            ArgumentName::Named(name) if self == Self::Fluent => format!("`{{ ${} }}`", clip(name)),
            ArgumentName::Named(name) if self == Self::RustI18n => format!("`%{{{}}}`", clip(name)),
            ArgumentName::Named(name) => format!("`{{{}}}`", clip(name)),
        }
    }
}
