//! How a catalog's texts are written, for findings to show them that way.

use crate::model::ArgumentName;
use crate::options::Syntax;
use crate::words::clip;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Strings in a container, each with this syntax.
    Strings(Syntax),
    Fluent,
}

impl Dialect {
    /// The option `syntax` that reads it.
    pub fn syntax(self) -> Syntax {
        if let Self::Strings(syntax) = self { syntax } else { Syntax::default() }
    }

    /// The placeholder for an argument, quoted for a message.
    pub fn spell(self, name: &ArgumentName) -> String {
        match (name, self) {
            (ArgumentName::Number(index), _) => {
                let first = u32::from(self == Self::Strings(Syntax::Strict));
                format!("`{{{}}}`", u32::from(*index) + first)
            }
            (ArgumentName::Named(name), Self::Fluent) => format!("`{{ ${} }}`", clip(name)),
            (ArgumentName::Named(name), Self::Strings(Syntax::RustI18n)) => {
                format!("`%{{{}}}`", clip(name))
            }
            (ArgumentName::Named(name), Self::Strings(Syntax::I18next)) => {
                format!("`{{{{{}}}}}`", clip(name))
            }
            (ArgumentName::Named(name), _) => format!("`{{{}}}`", clip(name)),
        }
    }
}
