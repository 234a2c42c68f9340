//! The escaping macros.

/// Puts 2ⁿ − 1 backslashes before each of `!` to `*` and `[` to `]`, for n levels from 0 to 8.
///
/// The levels are a literal or a constant, and are checked at compile time. The text decides what
/// comes out:
///
/// ```
/// use std::borrow::Cow;
/// use slashfmt::escape_n;
///
/// // Two literals give a literal, which works in `concat!` and in patterns.
/// assert_eq!(concat!("x", escape_n!(2, "/:-)")), r"x/:-\\\)");
///
/// // Constants give a `&'static str`. `const { }` marks the text as constant.
/// const LEVELS: u32 = 1;
/// const TEXT: &str = "(a)";
/// const FROM_LITERAL: &str = escape_n!(LEVELS, "(a)");
/// const FROM_CONSTANT: &str = escape_n!(1, const { TEXT });
/// assert_eq!([FROM_LITERAL, FROM_CONSTANT], [r"\(a\)"; 2]);
///
/// // Any other text gives a `Cow<str>`, and needs the feature `alloc`. A `String` is moved.
/// let name = String::from("it's");
/// let escaped: Cow<str> = escape_n!(1, &name);
/// assert_eq!(escaped, r"it\'s");
/// ```
///
/// These 13 characters are not all that a shell treats specially: for a shell, use
/// [`Layer::PosixShell`](crate::Layer::PosixShell).
///
/// # Panics
///
/// If the output for run-time text can't be allocated. The function `escape_n` returns that error.
#[macro_export]
macro_rules! escape_n {
    ($levels:expr, $text:expr $(,)?) => {
        $crate::__private::macros::escape_n!([$crate][$levels][$text])
    };
    ($($other:tt)*) => {
        $crate::__private::compile_error!(
            "expected the levels and the text\nhelp: write `escape_n!(1, \"text\")`"
        )
    };
}

/// Checks and composes a stack of [`Layer`](crate::Layer)s at compile time, and gives a constant
/// [`Escaper`](crate::Escaper).
///
/// ```
/// use slashfmt::{Escaper, escaper};
///
/// static HTML: Escaper = escaper!([Html]);
/// assert_eq!(HTML.escape("R&D")?, "R&amp;D");
/// # Ok::<(), slashfmt::EscapeError>(())
/// ```
#[cfg(feature = "alloc")]
#[macro_export]
macro_rules! escaper {
    ($layers:expr $(,)?) => {
        $crate::__private::macros::escaper!([$crate][$layers])
    };
    ($($other:tt)*) => {
        $crate::__private::compile_error!(
            "expected one list of layers\nhelp: write `escaper!([PosixShell, SedPattern])`"
        )
    };
}

/// Escapes a string literal for a stack of [`Layer`](crate::Layer)s, and gives a literal.
/// With `const { TEXT }`, it escapes a constant, and gives a `&'static str`.
///
/// ```
/// const PATTERN: &str = slashfmt::escape_for!([PosixShell, SedPattern], "a.b");
/// assert_eq!(PATTERN, r"'a\.b'");
/// ```
#[macro_export]
macro_rules! escape_for {
    ($layers:expr, $text:expr $(,)?) => {
        $crate::__private::macros::escape_for!([$crate] [$layers] [$text])
    };
    ($($other:tt)*) => {
        $crate::__private::compile_error!(
            "expected a list of layers and a text\nhelp: write `escape_for!([PosixShell], \"text\")`"
        )
    };
}

/// Fills a template and escapes every argument. Gives a `Result<String, EscapeError>`.
///
/// The template is trusted, and is as for `fmt_placeholders!`. The list names the
/// [`Layer`](crate::Layer)s in the order in which they read the result, and `=> [Layer]` adds inner
/// ones for a single argument. A layer that wraps in quotes must be the first. If the list is empty
/// and one argument has layers, all need a list of their own.
///
/// ```
/// use slashfmt::fmt_escaped;
///
/// let (from, to, file) = ("1.5", "R&D", "my notes");
/// let command = fmt_escaped!(
///     [PosixShell],
///     "sed -e s/{}/{}/ -- {file}",
///     from => [SedPattern],
///     to => [SedReplacement],
/// )?;
/// assert_eq!(command, r"sed -e s/'1\.5'/'R\&D'/ -- 'my notes'");
///
/// let (files, redirect) = ([std::path::Path::new("a b"), "c".as_ref()], "> /dev/null");
/// let command = fmt_escaped!([PosixShell], "ls -- {files:path...} {redirect:raw}")?;
/// assert_eq!(command, "ls -- 'a b' 'c' > /dev/null");
/// # Ok::<(), slashfmt::EscapeError>(())
/// ```
///
/// | Placeholder | Argument | Result |
/// |---|---|---|
/// | `{x...}` | a slice, array, `Vec`, `VecDeque`, set or `Option` | each item, escaped by itself |
/// | `{x:path}` | an `AsRef<OsStr>` | escaped as text, or `Refused` if it is not UTF-8 |
/// | `{x:raw}` | a `Display` that you trust | inserted as it is |
///
/// The macro reads the template as the first layer's interpreter would. A placeholder where no
/// value would be data, as in `echo '{1}'`, is a compile error. Where only some would, as in
/// `exit {1}`, the others are `Refused`. The other errors at run time are `Empty` and `OutOfMemory`.
///
/// # Panics
///
/// If an argument's `Display` returns an error, as `format!` does.
#[cfg(feature = "alloc")]
#[macro_export]
macro_rules! fmt_escaped {
    ($layers:expr, $template:expr $(, $arg:expr $(=> $own:expr)?)* $(,)?) => {
        $crate::__private::macros::fmt_escaped!([$crate] [$layers] [$template] $([$arg] [$($own)?])*)
    };
    ($($only:expr $(,)?)?) => {
        $crate::__private::compile_error!(
            "expected a list of layers and a template\n\
             help: write `fmt_escaped!([PosixShell], \"ls -- {1}\", path)`"
        )
    };
}

/// Fills a template as [`fmt_escaped!`] does, into a `fmt::Write` or an `io::Write`. It needs no
/// allocator.
///
/// ```
/// let (mut out, id, celsius) = (String::new(), "probe \"A\"", 21.55);
/// slashfmt::write_escaped!(out, [JsonString], r#"{"id": {id}, "t": {celsius:.1}}"#)?;
/// assert_eq!(out, r#"{"id": "probe \"A\"", "t": "21.6"}"#);
/// # Ok::<(), slashfmt::EscapeError>(())
/// ```
///
/// For a `fmt::Write` it gives a `Result<(), EscapeError>`, whose kind is `Write` if the destination
/// or a `Display` fails. For an `io::Write` it gives an `io::Result<()>`, and a refusal is an
/// `InvalidInput` that wraps the `EscapeError`.
///
/// A refusal is found before anything is written, for which each `Display` is called twice. The
/// pass that writes checks again. In a guarded place, a value that is not a string and prints more
/// than 256 bytes needs the feature `alloc`, and is `Refused` without it.
///
/// # Panics
///
/// If an argument's `Display` returns an error and the destination is an `io::Write`, as `write!`
/// does.
#[macro_export]
macro_rules! write_escaped {
    ($destination:expr, $layers:expr, $template:expr $(, $arg:expr $(=> $own:expr)?)* $(,)?) => {
        $crate::__private::macros::write_escaped!([$crate] [$destination] [$layers] [$template] $([$arg] [$($own)?])*)
    };
    ($($first:expr $(, $second:expr)? $(,)?)?) => {
        $crate::__private::compile_error!(
            "expected a destination, a list of layers and a template\n\
             help: write `write_escaped!(out, [PosixShell], \"ls -- {1}\", path)`"
        )
    };
}
