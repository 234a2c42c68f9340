//! The escaping macros.

/// Puts 2ⁿ − 1 backslashes before each of `!` to `*` and `[` to `]`, for n levels from 0 to 8.
///
/// The number of levels is a literal or a constant, and is checked at compile time. The type of the
/// result depends on the kind of text:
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

/// Builds a constant [`Escaper`](crate::Escaper) for a list of [`Layer`](crate::Layer)s, and checks
/// the list at compile time. List the layers in the order in which the interpreters read the text.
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

/// Fills a command for a POSIX shell, and escapes each value for every interpreter that will read
/// it. Gives a `Result<`[`Script`](crate::Script)`, EscapeError>`.
///
/// Write the command as you would type it. A placeholder may stand inside quotes, in a script for
/// another shell, or in a pattern of sed.
///
/// ```
/// use slashfmt::fmt_shell;
///
/// let (host, file) = ("web1", "my notes");
/// let read = fmt_shell!(r#"ssh {host} "cat {file}""#)?;
/// assert_eq!(read.to_string(), r#"ssh 'web1' "cat "''\''my notes'\'''"#);
///
/// let (from, to) = ("1.5", "R&D");
/// let edit = fmt_shell!("sed -i 's/{from}/{to}/' -- {file}")?;
/// let both = fmt_shell!("cd /srv && {edit}")?;
/// assert!(both.to_string().starts_with("cd /srv && eval 'sed -i "));
/// # Ok::<(), slashfmt::EscapeError>(())
/// ```
///
/// A value arrives as data. One that would be an option is `Refused` at run time, and a placeholder
/// that would be a program or code is a compile error. `{x:trusted}` lifts both.
///
/// ```
/// let branch = "--upload-pack=reboot";
/// assert!(slashfmt::fmt_shell!("git fetch origin {branch}").is_err());
/// ```
///
/// It takes the forms, and the `argument => [Layer]`, of [`fmt_escaped!`](crate::fmt_escaped).
///
/// # Panics
///
/// If an argument's `Display` returns an error, as `format!` does.
#[cfg(feature = "alloc")]
#[macro_export]
macro_rules! fmt_shell {
    ($template:expr $(, $arg:expr $(=> $own:expr)?)* $(,)?) => {
        $crate::__private::macros::fmt_shell!([$crate] [[PosixShell]] [$template] $([$arg] [$($own)?])*)
    };
    () => {
        $crate::__private::compile_error!(
            "expected a template\nhelp: write `fmt_shell!(\"ls -- {1}\", path)`"
        )
    };
}

/// Fills a template and escapes every argument. Gives a `Result<String, EscapeError>`.
///
/// For a POSIX shell, [`fmt_shell!`](crate::fmt_shell) works out the layers itself.
///
/// The template is written as for `fmt_placeholders!`, but it can't be a named `const`. Its own
/// text is trusted, and is not escaped.
///
/// List the [`Layer`](crate::Layer)s in the order in which the interpreters read the result. A
/// layer that wraps the value in quotes must be the first. `argument => [Layer]` adds inner layers
/// for that argument alone: below, the shell reads `from` first, and sed reads it next. If the main
/// list is empty and one argument has layers of its own, every argument needs a list.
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
/// | `{x...}` | a slice, array, `Vec`, `VecDeque`, set or `Option`; an iterator, except in `write_escaped!` | each item, escaped by itself |
/// | `{x:path}` | an `AsRef<OsStr>` | escaped as text, or `Refused` if it is not UTF-8 |
/// | `{x:trusted}` | a value that you vouch for | escaped, but it may be an option, a program or a script |
/// | `{x:raw}` | a `Display` that you trust | inserted as it is |
///
/// The macro reads the template as the first layer's interpreter would, and checks where each
/// placeholder stands:
///
/// - In `ls -- {1}`, any value arrives as data.
/// - In `ls {1}`, a value that starts with `-` would be an option, so it is `Refused` at run time.
/// - In `echo '{1}'`, the template's quotes would undo the escaping, so it is a compile error.
///
/// The other errors at run time are `Empty` and `OutOfMemory`.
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
    // The layers are forgotten, and a `=>` keeps the first rule from matching.
    ($template:literal, $arg:expr => $($rest:tt)*) => {
        $crate::fmt_escaped!()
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
/// Nothing is written if a value is refused. With the feature `alloc`, a `Display` is called once
/// for each placeholder: if an argument is neither a string nor a primitive, the output is held
/// until all is checked, on the heap if it has more than 256 bytes. Without `alloc`, each `Display`
/// is called twice, and its text is checked both times.
///
/// Where only some values are allowed, as in `exit {1}`, the value is printed into a buffer to be
/// checked. If it is not a string and prints more than 256 bytes, that needs the feature `alloc`,
/// and it is `Refused` without it.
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
    ($destination:expr, $template:literal, $arg:expr => $($rest:tt)*) => {
        $crate::write_escaped!()
    };
}
