//! A shell script whose values are known to be escaped.

use alloc::string::String;
use core::any::TypeId;
use core::fmt;

use slashfmt_core::escape::EscapeError;
use slashfmt_core::syntax::Compiled;

use super::{Inserted, Insertion, format_escaped};

/// A script for a POSIX shell that `fmt_shell!` has made.
///
/// Where a placeholder is a whole script, as in `ssh host {script}`, it takes only this type. So
/// `fn deploy(script: &Script)` can't be handed the result of `format!`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Script(pub(super) String);

/// What `fmt_shell!` calls, once it has rewritten its template and checked the places.
#[inline]
#[track_caller]
pub fn format_script(
    template: &Compiled<'_>,
    insertions: &[Insertion<'_>],
    labels: &'static str,
    args: &[Inserted<'_>],
) -> Result<Script, EscapeError> {
    format_escaped(template, insertions, labels, args).map(Script)
}

/// Whether `id` is that of a [`Script`], behind up to two references.
pub(super) fn is_script(id: TypeId) -> bool {
    [
        TypeId::of::<Script>(),
        TypeId::of::<&Script>(),
        TypeId::of::<&mut Script>(),
        TypeId::of::<&&Script>(),
    ]
    .contains(&id)
}

#[cfg(feature = "std")]
impl Script {
    /// A command that runs the script with `sh -c`.
    #[must_use]
    pub fn command(&self) -> std::process::Command {
        let mut command = std::process::Command::new("sh");
        command.arg("-c");
        // The shell would take such a script for options, and not every `sh` knows `-c --`.
        if self.0.starts_with(['-', '+']) {
            command.arg([" ", &self.0].concat());
        } else {
            command.arg(&self.0);
        }
        command
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl AsRef<str> for Script {
    #[inline]
    fn as_ref(&self) -> &str {
        &self.0
    }
}

#[cfg(feature = "std")]
impl AsRef<std::ffi::OsStr> for Script {
    #[inline]
    fn as_ref(&self) -> &std::ffi::OsStr {
        self.0.as_ref()
    }
}

impl From<Script> for String {
    #[inline]
    fn from(script: Script) -> Self {
        script.0
    }
}

#[cfg(all(test, unix, feature = "std"))]
mod tests {
    use super::Script;

    #[test]
    fn a_script_is_never_taken_for_options() {
        for text in ["echo ran", "-x 2>/dev/null; echo ran", "+x 2>/dev/null; echo ran"] {
            let output = Script(text.into()).command().output().unwrap();
            assert_eq!(output.stdout, b"ran\n", "{text}");
        }
    }
}
