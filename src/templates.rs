//! The template macros. Each passes `$crate` and its split arguments to a procedural macro.
//!
//! The only mistake with a rule of its own here is a missing template. For a missing comma, rustc's
//! own message is better, since it points at the exact token.

/// Fills a template and gives a `String`.
///
/// A literal template takes what `format!` takes: `{name}`, `{}` and specs such as `{size:>8.1}`.
/// Numbers count from 1, and a backslash escapes the next character, so a brace is `\{`.
///
/// ```
/// use slashfmt::fmt_placeholders;
///
/// let (user, size) = ("ana", 1234.56);
/// assert_eq!(fmt_placeholders!("{user}: {size:>8.1} kB"), "ana:   1234.6 kB");
/// assert_eq!(fmt_placeholders!("{} of {}: {why:?}", 1, 2, why = Some(3)), "1 of 2: Some(3)");
/// assert_eq!(fmt_placeholders!("{2}的最后{1}次登录尝试", 20, user), "ana的最后20次登录尝试");
///
/// const PRICE: &str = r"{1} \{net}";
/// assert_eq!(fmt_placeholders!(PRICE, 9.5), "9.5 {net}");
/// ```
///
/// `include_str!(…)`, `concat!(…)` and `env!(…)` count as a literal. The template may also be any
/// other constant `&str` expression of at most 64 KiB, with numbered placeholders only. One that
/// depends on a generic parameter or on `Self` can't be checked, and does not compile.
///
/// Each argument is evaluated once, left to right, and borrowed. Braces and backslashes in an
/// argument are inserted as they are. If the arguments are strings and numbers, the call allocates
/// once.
///
/// # Panics
///
/// If an argument's `Display` returns an error, or a width or precision that comes from an
/// argument is above 65,535, as `format!` does.
#[cfg(feature = "alloc")]
#[macro_export]
macro_rules! fmt_placeholders {
    ($template:expr $(, $arg:expr)* $(,)?) => {
        $crate::__private::macros::fmt_placeholders!([$crate] [$template] $([$arg])*)
    };
    () => {
        $crate::__private::compile_error!(
            "the template is missing\nhelp: write `fmt_placeholders!(\"{1}\", value)`"
        )
    };
}

/// Fills a template into a `fmt::Write` or an `io::Write`, and gives its `Result`.
///
/// No trait has to be in scope. For a type with both, `fmt::Write` wins. The arguments are
/// evaluated before the destination. Each piece is written by itself, so buffer a file, and lock
/// a stream that threads share. The template and arguments are as for `fmt_placeholders!`.
///
/// ```
/// use slashfmt::write_placeholders;
///
/// let mut text = String::new();
/// write_placeholders!(text, "{2}: {1}", 20, "ana")?;
/// assert_eq!(text, "ana: 20");
///
/// write_placeholders!(std::io::stdout().lock(), "{1}\n", text)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// If an argument's `Display` returns an error and the destination is an `io::Write`, as `write!`
/// does.
#[macro_export]
macro_rules! write_placeholders {
    ($destination:expr, $template:expr $(, $arg:expr)* $(,)?) => {
        $crate::__private::macros::write_placeholders!([$crate] [$destination] [$template] $([$arg])*)
    };
    ($($only:expr $(,)?)?) => {
        $crate::__private::compile_error!(
            "expected a destination and a template\nhelp: write `write_placeholders!(out, \"{1}\", value)`"
        )
    };
}

/// Fills a template lazily: the result is a `Display`, and no `String` is built.
///
/// It borrows the arguments, and can be bound with `let`. It takes a width and a precision as a
/// `str` does. The template and arguments are as for `fmt_placeholders!`.
///
/// It allocates only to right-align or centre more than 256 bytes of text. Without the feature
/// `alloc`, those two alignments call each argument's `Display` twice: first to count the characters.
///
/// ```
/// let (index, count) = (2, 7);
/// let progress = slashfmt::placeholders!("{1} of {2}", index + 1, count);
/// assert_eq!(format!("[{progress:^10}]"), "[  3 of 7  ]");
/// ```
#[macro_export]
macro_rules! placeholders {
    ($template:expr $(, $arg:expr)* $(,)?) => {
        $crate::__private::macros::placeholders!([$crate] [$template] $([$arg])*)
    };
    () => {
        $crate::__private::compile_error!(
            "the template is missing\nhelp: write `placeholders!(\"{1}\", value)`"
        )
    };
}

/// Fills a template at compile time and gives a `&'static str`.
///
/// The arguments are constants: `&str`, integers, `char` and `bool`. They can't depend on a
/// generic parameter or on `Self`. A spec may have fill, alignment, sign, `#`, `0`, a literal
/// width, a string's precision, and `x`, `X`, `o` or `b`.
///
/// ```
/// const NAME: &str = "slashfmt";
/// const BANNER: &str = slashfmt::const_placeholders!("{NAME} v{:02}", 3);
/// assert_eq!(BANNER, "slashfmt v03");
/// ```
#[macro_export]
macro_rules! const_placeholders {
    ($template:expr $(, $arg:expr)* $(,)?) => {
        $crate::__private::macros::const_placeholders!([$crate] [$template] $([$arg])*)
    };
    () => {
        $crate::__private::compile_error!(
            "the template is missing\nhelp: write `const_placeholders!(\"{1}\", VALUE)`"
        )
    };
}

/// Checks a template at compile time and gives a constant [`Template`](crate::Template), to be
/// filled later.
///
/// ```
/// use slashfmt::{Template, args, template};
///
/// static CAPTION: Template = template!("{2}的最后{1}次登录尝试");
/// assert_eq!(CAPTION.format(&args![20, "ana"])?, "ana的最后20次登录尝试");
///
/// static ROW: Template = template!("{path}: {size:.1}", ["path", "size"]);
/// assert_eq!(ROW.format(&args!["a.txt", 1.26])?, "a.txt: 1.3");
/// # Ok::<(), slashfmt::TemplateError>(())
/// ```
///
/// With one argument, it reads the template as [`Template::parse`](crate::Template::parse) does.
/// With a constant list of names, it reads it as
/// [`Template::parse_named`](crate::Template::parse_named) does, up to 64 KiB.
#[cfg(feature = "alloc")]
#[macro_export]
macro_rules! template {
    ($template:expr $(, $names:expr)? $(,)?) => {
        $crate::__private::macros::template!([$crate] [$template] $([$names])?)
    };
    ($($other:tt)*) => {
        $crate::__private::compile_error!(
            "expected a template, and at most a list of names\n\
             help: write `template!(\"{1}\")` and fill it with `.format(&args![value])`, \
             or use `fmt_placeholders!`"
        )
    };
}

/// Makes a list of arguments of mixed types, for [`Args`](crate::Args).
///
/// Each argument is evaluated once, left to right, and borrowed. The list can be bound with `let`,
/// allocates nothing, and is `Send` if the arguments are `Sync`.
///
/// ```
/// let user = String::from("ana");
/// let values = slashfmt::args![19 + 1, user];
/// assert_eq!(slashfmt::format("{2}: {1}", &values), "ana: 20");
/// ```
// This gives the same list as the runtime's `args!`. It is a procedural macro so that an error can
// point at the argument that is not `Display`.
#[macro_export]
macro_rules! args {
    ($($arg:expr),* $(,)?) => {
        $crate::__private::macros::args!([$crate] $([$arg])*)
    };
}
