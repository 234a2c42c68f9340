//! What `Bundle::load` found in a folder.

use core::fmt;

use slashfmt_catalog::{model, printable, render};

/// A fault or a notice about a loaded file.
///
/// `{}` prints one line. `{:#}` adds the excerpt and the help.
#[derive(Clone)]
pub struct Finding(pub(super) model::Finding);

impl Finding {
    /// Whether it is a fault, whose text or file was left out. Otherwise it is a notice.
    #[must_use]
    pub fn is_fault(&self) -> bool {
        self.0.is_fault()
    }

    /// What kind it is, such as `dropped-placeholder`.
    #[must_use]
    pub fn code(&self) -> &str {
        self.0.code.name()
    }

    /// The path of its file, as it is shown.
    #[must_use]
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// Its line in that file, counted from 1.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.0.position().map(|(line, _)| line)
    }

    /// The key of the message that it is about.
    #[must_use]
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (level, code) = (self.0.level.name(), self.code());
        if f.alternate() {
            return write!(f, "{level}[{code}]: {}", render(&self.0));
        }
        if let (Some(file), Some((line, column))) = (self.file(), self.0.position()) {
            write!(f, "{}:{line}:{column}: ", printable(file))?;
        }
        write!(f, "{level}[{code}]: {}", printable(&self.0.message))
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Finding").field(&format_args!("{self}")).finish()
    }
}
