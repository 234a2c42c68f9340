//! The rules of each interpreter, as data.

use super::rules::{Numbered, Rules};

/// The most layers, or levels, that a stack has.
pub const MAX_DEPTH: usize = 8;

/// An interpreter that reads a text, and so one way of escaping it.
///
/// A stack lists layers in the order in which they read the text. The pattern layers,
/// `SedReplacement` and the layers for SQL names must come last.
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
    /// A word, or part of one, in fish source. Wraps in `'`, and refuses NUL.
    Fish,
    /// A single-quoted string in PowerShell source, where curly quotes count as quotes. Wraps in
    /// `'`, and refuses NUL and bytes that are not UTF-8.
    PowerShell,
    /// One argument of a Windows command line, as `CommandLineToArgvW` and the C runtime read it.
    /// It is not for cmd, batch files or the program's name. Wraps in `"`, and refuses NUL.
    WindowsArg,
    /// A URL's path segment or query value. Refuses `.` and `..`, except after a template's `?`
    /// or `#`.
    UrlComponent,
    /// A JavaScript string, which is safe inside `<script>` too. Wraps in `"`.
    JavaScriptString,
    /// An XML element's text, or a quoted attribute. Refuses what XML 1.0 can't hold, and bytes
    /// that are not UTF-8.
    Xml,
    /// The name of a table or column in standard SQL. Wraps in `"`. Refuses NUL, empty text, and a
    /// backslash, with which a value would escape its quotes in MySQL.
    SqlIdentifier,
    /// The name of a table or column in MySQL or MariaDB. Wraps in backticks, and refuses NUL and
    /// empty text.
    MySqlIdentifier,
    /// Can't be made. A variant with a field is what forbids casts.
    #[doc(hidden)]
    __NotAnInteger(Never),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Never {}

macro_rules! list_layers {
    ($($name:ident)*) => {
        /// Every layer.
        pub const LAYERS: [Layer; [$(Layer::$name),*].len()] = [$(Layer::$name),*];

        /// What macros and errors call a layer.
        #[must_use]
        pub const fn layer_name(layer: Layer) -> &'static str {
            match layer {
                $(Layer::$name => stringify!($name),)*
            }
        }
    };
}

list_layers! {
    Backslash PosixShell PosixShellDoubleQuoted Backticks BasicRegex ExtendedRegex SedPattern
    SedReplacement Regex PerlString Glob SqlLike JsonString Html Fish PowerShell WindowsArg
    UrlComponent JavaScriptString Xml SqlIdentifier MySqlIdentifier
}

const KEEP_ALL: Rules = Rules::KEEP_ALL;
const NO_NUL: Rules = Rules { refused: &['\0'..='\0'], ..KEEP_ALL };
const PATTERN: Rules = Rules { last: true, ..NO_NUL };
const LINE_PATTERN: Rules = Rules { refused: &['\0'..='\0', '\n'..='\n'], ..PATTERN };

macro_rules! without_flag_x {
    ($($space:literal)*) => { &[$(($space, concat!("(?-x:", $space, ")"))),*] };
}

/// The characters beyond ASCII that the regex crate, Perl or PCRE skips under `(?x)`. No escape
/// works in all of them and in Python, so each gets a group that turns the flag off.
#[rustfmt::skip]
const WIDE_SPACES: &[(char, &str)] = without_flag_x! {
    '\u{85}' '\u{A0}' '\u{1680}' '\u{2000}' '\u{2001}' '\u{2002}' '\u{2003}' '\u{2004}' '\u{2005}'
    '\u{2006}' '\u{2007}' '\u{2008}' '\u{2009}' '\u{200A}' '\u{200E}' '\u{200F}' '\u{2028}'
    '\u{2029}' '\u{202F}' '\u{205F}' '\u{3000}'
};

macro_rules! rules {
    ($($fields:tt)*) => { const { &Rules { $($fields)* }.finish() } };
}

impl Layer {
    #[rustfmt::skip]
    #[doc(hidden)]
    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Backslash => rules! {
                backslashed: r##"!"#$%&'()*[\]"##, ..KEEP_ALL
            },
            Self::PosixShell => rules! {
                open: "'", close: "'", replaced: &[('\'', r"'\''")], ..NO_NUL
            },
            // Inside double quotes, a backslash stops history expansion but is then kept.
            Self::PosixShellDoubleQuoted => rules! {
                open: "\"", close: "\"", backslashed: r#"\$`""#,
                replaced: &[('!', r#""\!""#)], ..NO_NUL
            },
            Self::Backticks => rules! {
                backslashed: r"\`$", ..NO_NUL
            },
            Self::BasicRegex => rules! {
                backslashed: r"\.[*^$", ..LINE_PATTERN
            },
            Self::ExtendedRegex => rules! {
                backslashed: r"\.[*^$()+?{|", ..LINE_PATTERN
            },
            Self::SedPattern => rules! {
                backslashed: r"\.[*^$/", replaced: &[('\n', r"\n")],
                refuses_empty: true, ..PATTERN
            },
            Self::SedReplacement => rules! {
                backslashed: "\\&/\n", ..PATTERN
            },
            Self::Regex => rules! {
                backslashed: r"\.+*?()|[]{}^$#&-~", numbered: Numbered::Hex,
                rare: WIDE_SPACES, refused: &[], ..PATTERN
            },
            Self::PerlString => rules! {
                open: "\"", close: "\"", backslashed: r#"\"$@"#,
                replaced: &[('\0', r"\x00"), ('\r', r"\r"), ('\n', r"\n")], ..KEEP_ALL
            },
            Self::Glob => rules! {
                replaced: &[('*', "[*]"), ('?', "[?]"), ('[', "[[]"), ('\\', r"[\\]")], ..PATTERN
            },
            // To SQL Server, `[` opens a set.
            Self::SqlLike => rules! {
                backslashed: r"\%_[", ..PATTERN
            },
            Self::JsonString => rules! {
                open: "\"", close: "\"", backslashed: r#"\""#,
                replaced: &[
                    ('\x08', r"\b"), ('\t', r"\t"), ('\n', r"\n"), ('\x0C', r"\f"), ('\r', r"\r"),
                ],
                numbered: Numbered::Unicode, ..KEEP_ALL
            },
            // An HTML parser turns a bare CR into LF.
            Self::Html => rules! {
                replaced: &[
                    ('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;"),
                    ('\r', "&#13;"),
                ],
                ..NO_NUL
            },
            Self::Fish => rules! {
                open: "'", close: "'", backslashed: r"\'", ..NO_NUL
            },
            // In a legacy code page, single bytes stand for the curly quotes.
            Self::PowerShell => rules! {
                open: "'", close: "'",
                replaced: &[('\'', "''"), ('‘', "‘‘"), ('’', "’’"), ('‚', "‚‚"), ('‛', "‛‛")],
                needs_utf8: true, ..NO_NUL
            },
            Self::WindowsArg => rules! {
                open: "\"", close: "\"", backslashed: "\"", doubles_backslash_runs: true, ..NO_NUL
            },
            // A URL parser takes `%2E%2E` for `..` too.
            Self::UrlComponent => rules! {
                numbered: Numbered::Percent, refuses_dots: true, ..KEEP_ALL
            },
            // Before ES2019, U+2028 and U+2029 end a line even inside a string.
            Self::JavaScriptString => rules! {
                open: "\"", close: "\"", backslashed: r#"\""#,
                replaced: &[
                    ('\x08', r"\b"), ('\t', r"\t"), ('\n', r"\n"), ('\x0C', r"\f"), ('\r', r"\r"),
                    ('<', r"\u003c"), ('>', r"\u003e"), ('&', r"\u0026"), ('\'', r"\u0027"),
                    ('\u{2028}', r"\u2028"), ('\u{2029}', r"\u2029"),
                ],
                numbered: Numbered::Unicode, ..KEEP_ALL
            },
            // In an attribute, a parser turns bare tabs and line ends into spaces.
            Self::Xml => rules! {
                replaced: &[
                    ('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&apos;"),
                    ('\t', "&#9;"), ('\n', "&#10;"), ('\r', "&#13;"),
                ],
                refused: &['\0'..='\x08', '\x0B'..='\x0C', '\x0E'..='\x1F', '\u{FFFE}'..='\u{FFFF}'],
                needs_utf8: true, ..KEEP_ALL
            },
            // MySQL reads `"…"` as a string with backslash escapes, and the others keep a backslash.
            Self::SqlIdentifier => rules! {
                open: "\"", close: "\"", replaced: &[('"', "\"\"")],
                refused: &['\0'..='\0', '\\'..='\\'], refuses_empty: true, last: true, ..KEEP_ALL
            },
            Self::MySqlIdentifier => rules! {
                open: "`", close: "`", replaced: &[('`', "``")], refuses_empty: true,
                last: true, ..NO_NUL
            },
        }
    }
}

impl Layer {
    /// What stands between the items of a list, if it takes one.
    #[doc(hidden)]
    pub const fn separator(self) -> Option<&'static str> {
        match self {
            Self::PosixShell | Self::PosixShellDoubleQuoted | Self::Fish | Self::WindowsArg => {
                Some(" ")
            }
            Self::PerlString
            | Self::JsonString
            | Self::PowerShell
            | Self::JavaScriptString
            | Self::SqlIdentifier
            | Self::MySqlIdentifier => Some(", "),
            Self::Html | Self::Xml => Some(""),
            _ => None,
        }
    }

    /// Whether it puts the text in quotes.
    #[doc(hidden)]
    pub const fn wraps(self) -> bool {
        !self.rules().open.is_empty()
    }
}
