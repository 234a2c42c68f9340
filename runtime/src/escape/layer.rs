//! The rules of each interpreter, as data.

use core::fmt;

/// An interpreter that reads a text, and so one way of escaping it.
///
/// A stack lists layers in the order in which they read the text. The pattern layers and
/// `SedReplacement` must come last.
///
/// ```
/// # use slashfmt_runtime::{Escaper, Layer};
/// // A shell reads the command line first, and hands the pattern to grep.
/// let escaper = Escaper::new(&[Layer::PosixShell, Layer::BasicRegex])?;
/// assert_eq!(escaper.escape("it's 1.5")?, r"'it'\''s 1\.5'");
/// # Ok::<(), slashfmt_runtime::EscapeError>(())
/// ```
///
/// A layer can't be cast to an integer, so that one with data can be added:
///
/// ```compile_fail,E0605
/// # use slashfmt_runtime::Layer;
/// let number = Layer::Html as u8;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layer {
    /// One level of `escape_n`: a backslash before `!` to `*` and `[` to `]`.
    Backslash,
    /// A word, or part of one, in POSIX shell source. Wraps in `'`, and refuses NUL.
    PosixShell,
    /// The same, but wrapped in `"`. It is unsafe in GBK-like locales, where `PosixShell` is not.
    PosixShellDoubleQuoted,
    /// Command text in backticks that are not inside `"`. It is run, so quote values with
    /// `PosixShell` first. Refuses NUL.
    Backticks,
    /// A pattern for `grep -e`. Refuses NUL and line feeds.
    BasicRegex,
    /// A pattern for `grep -E -e`. Refuses NUL and line feeds.
    ExtendedRegex,
    /// The pattern in sed's `s/HERE/…/`, without `-E`. Refuses NUL and empty text.
    SedPattern,
    /// The replacement in sed's `s/…/HERE/`. Refuses NUL.
    SedReplacement,
    /// A pattern for the `regex` crate, PCRE or Python.
    Regex,
    /// A string in Perl source. Wraps in `"`.
    PerlString,
    /// A pattern for `fnmatch`, `find -name` or SQLite's `GLOB`. Refuses NUL.
    Glob,
    /// A bound parameter of `LIKE ? ESCAPE '\'`. Refuses NUL.
    SqlLike,
    /// A JSON string. Wraps in `"`.
    JsonString,
    /// An HTML element's text, or a quoted attribute. Refuses NUL.
    Html,
    /// Can't be made. A variant with a field is what forbids casts.
    #[doc(hidden)]
    __NotAnInteger(Never),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Never {}

/// Every layer. The macros know them by their `Debug` names.
pub const LAYERS: [Layer; 14] = [
    Layer::Backslash,
    Layer::PosixShell,
    Layer::PosixShellDoubleQuoted,
    Layer::Backticks,
    Layer::BasicRegex,
    Layer::ExtendedRegex,
    Layer::SedPattern,
    Layer::SedReplacement,
    Layer::Regex,
    Layer::PerlString,
    Layer::Glob,
    Layer::SqlLike,
    Layer::JsonString,
    Layer::Html,
];

/// What a layer does. Rules only ever name and produce ASCII, so escaping keeps UTF-8 valid.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub(super) name: &'static str,
    /// What goes before and after the text.
    pub(super) quote: &'static str,
    pub(super) backslashed: &'static str,
    replaced: &'static [(char, &'static str)],
    numbered: Numbered,
    refused: &'static str,
    pub(super) refuses_empty: bool,
    /// The interpreter uses the text itself, and hands nothing on.
    pub(super) last: bool,
}

/// Which of the bytes that have no other rule are written as numbers.
#[derive(Clone, Copy)]
enum Numbered {
    None,
    /// Controls and space, as `\x1F`.
    Hex,
    /// Controls below space, as `\u001f`.
    Unicode,
}

const KEEP_ALL: Rules = Rules {
    name: "",
    quote: "",
    backslashed: "",
    replaced: &[],
    numbered: Numbered::None,
    refused: "",
    refuses_empty: false,
    last: false,
};
const NO_NUL: Rules = Rules { refused: "\0", ..KEEP_ALL };
const PATTERN: Rules = Rules { last: true, ..NO_NUL };

impl Layer {
    #[rustfmt::skip]
    pub(super) const fn rules(self) -> &'static Rules {
        match self {
            Self::Backslash => &Rules {
                name: "Backslash", backslashed: r##"!"#$%&'()*[\]"##, ..KEEP_ALL
            },
            Self::PosixShell => &Rules {
                name: "PosixShell", quote: "'", replaced: &[('\'', r"'\''")], ..NO_NUL
            },
            // Inside double quotes, a backslash stops history expansion but is then kept.
            Self::PosixShellDoubleQuoted => &Rules {
                name: "PosixShellDoubleQuoted", quote: "\"", backslashed: r#"\$`""#,
                replaced: &[('!', r#""\!""#)], ..NO_NUL
            },
            Self::Backticks => &Rules {
                name: "Backticks", backslashed: r"\`$", ..NO_NUL
            },
            Self::BasicRegex => &Rules {
                name: "BasicRegex", backslashed: r"\.[*^$", refused: "\0\n", ..PATTERN
            },
            Self::ExtendedRegex => &Rules {
                name: "ExtendedRegex", backslashed: r"\.[*^$()+?{|", refused: "\0\n", ..PATTERN
            },
            Self::SedPattern => &Rules {
                name: "SedPattern", backslashed: r"\.[*^$/", replaced: &[('\n', r"\n")],
                refuses_empty: true, ..PATTERN
            },
            Self::SedReplacement => &Rules {
                name: "SedReplacement", backslashed: "\\&/\n", ..PATTERN
            },
            Self::Regex => &Rules {
                name: "Regex", backslashed: r"\.+*?()|[]{}^$#&-~", numbered: Numbered::Hex,
                refused: "", ..PATTERN
            },
            Self::PerlString => &Rules {
                name: "PerlString", quote: "\"", backslashed: r#"\"$@"#,
                replaced: &[('\0', r"\x00"), ('\r', r"\r"), ('\n', r"\n")], ..KEEP_ALL
            },
            Self::Glob => &Rules {
                name: "Glob",
                replaced: &[('*', "[*]"), ('?', "[?]"), ('[', "[[]"), ('\\', r"[\\]")], ..PATTERN
            },
            Self::SqlLike => &Rules {
                name: "SqlLike", backslashed: r"\%_", ..PATTERN
            },
            Self::JsonString => &Rules {
                name: "JsonString", quote: "\"", backslashed: r#"\""#,
                replaced: &[
                    ('\x08', r"\b"), ('\t', r"\t"), ('\n', r"\n"), ('\x0C', r"\f"), ('\r', r"\r"),
                ],
                numbered: Numbered::Unicode, ..KEEP_ALL
            },
            // An HTML parser turns a bare CR into LF.
            Self::Html => &Rules {
                name: "Html",
                replaced: &[
                    ('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;"),
                    ('\r', "&#13;"),
                ],
                ..NO_NUL
            },
        }
    }
}

impl Layer {
    /// `==`, for constant evaluation.
    pub(crate) const fn is(self, other: Self) -> bool {
        crate::diagnostic::equal(self.rules().name, other.rules().name)
    }

    /// What stands between the items of a list, if it takes one.
    pub(crate) const fn separator(self) -> Option<&'static str> {
        match self {
            Self::PosixShell | Self::PosixShellDoubleQuoted => Some(" "),
            Self::PerlString | Self::JsonString => Some(", "),
            Self::Html => Some(""),
            _ => None,
        }
    }

    /// Whether it puts the text in quotes.
    pub(crate) const fn wraps(self) -> bool {
        !self.rules().quote.is_empty()
    }
}

impl Rules {
    pub(super) fn refuses(&self, c: char) -> bool {
        self.refused.contains(c)
    }

    /// Whether `c` is anything but kept.
    pub(super) fn touches(&self, c: char) -> bool {
        self.refuses(c) || !matches!(self.rule(c), Rule::Keep)
    }

    /// Writes what `c` becomes.
    pub(super) fn write(&self, out: &mut dyn fmt::Write, c: char) -> fmt::Result {
        match self.rule(c) {
            Rule::Keep => out.write_char(c),
            Rule::Backslash => write!(out, "\\{c}"),
            Rule::Replace(replacement) => out.write_str(replacement),
            Rule::Hex => write!(out, "\\x{:02X}", c as u8),
            Rule::Unicode => write!(out, "\\u{:04x}", c as u8),
        }
    }

    fn rule(&self, c: char) -> Rule {
        if let Some((_, replacement)) = self.replaced.iter().find(|(from, _)| *from == c) {
            return Rule::Replace(replacement);
        }
        match (self.numbered, c) {
            (Numbered::Hex, '\0'..=' ' | '\x7F') => Rule::Hex,
            (Numbered::Unicode, '\0'..' ') => Rule::Unicode,
            _ if self.backslashed.contains(c) => Rule::Backslash,
            _ => Rule::Keep,
        }
    }
}

enum Rule {
    Keep,
    Backslash,
    Replace(&'static str),
    Hex,
    Unicode,
}
