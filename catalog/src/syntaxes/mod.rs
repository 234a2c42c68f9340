//! Reads one text in the catalog's syntax.

mod dotnet;
mod mistake;
mod strict;

pub use mistake::Mistakes;

use crate::model::{Message, Name, Span};
use crate::options::Syntax;
use crate::words::clip;

impl Syntax {
    /// Reads `text`, the content of the string at `span`, as far as it makes sense.
    pub(crate) fn read(self, text: &str, span: Span, mistakes: &mut Mistakes) -> Message {
        let mut message = Message { span, ..Message::default() };
        match self {
            Self::Strict => strict::read(text, &mut message, mistakes),
            Self::Dotnet => dotnet::read(text, &mut message, mistakes),
        }
        message
    }

    /// The placeholder for an argument, quoted for a message.
    pub(crate) fn spell(self, name: &Name) -> String {
        match name {
            Name::Number(index) => {
                format!("`{{{}}}`", u32::from(*index) + u32::from(self == Self::Strict))
            }
            Name::Named(name) => format!("`{{{}}}`", clip(name)),
        }
    }
}
