//! The `catalog!` wrapper, and the wrappers behind the macro that it defines.

/// Compiles a folder of translation files into a `Locale` enum and checked messages.
///
/// The folder holds a file or a subfolder for each locale, in TOML, JSON, YAML, Fluent or PO. Its path
/// is relative to the crate's `Cargo.toml`. One locale is the *source*, which decides the messages
/// and their arguments.
///
/// A translation that drops a placeholder, has one that the source lacks, or misspells one is a
/// compile error that shows its file, line and key. Call `catalog!` in a module of its own, since
/// it defines several names.
///
/// ```toml
/// # examples/login_page/locales/en.toml
/// title = "Login history"
/// greeting = "Welcome back, {1}."
///
/// [failures]           # a plural: {1} is the count
/// one = "One attempt failed."
/// other = "{1} attempts failed."
///
/// [column]             # a namespace
/// time = "Time"
/// ```
///
/// # The macro style
///
/// With `macro_name`, `catalog!` defines a macro that looks up a message by its key:
///
/// ```
/// mod messages {
///     slashfmt::catalog!("examples/login_page/locales", source = "en", macro_name = "t");
/// }
/// use messages::{Locale, t};
///
/// assert_eq!(t!(Locale::Zh, "column.time"), "时间");
/// assert_eq!(t!(Locale::Ru, "failures", 21), "Не удалась 21 попытка.");
///
/// # #[cfg(feature = "std")] {
/// slashfmt::set_locale("es-MX");
/// assert_eq!(t!("greeting", "Ana"), "Hola de nuevo, Ana.");
/// # }
/// ```
///
/// | Call | Meaning |
/// |---|---|
/// | `t!("cancel")` | In the locale that `set_locale` chose, or else the source. This needs `std`. |
/// | `t!(locale, "cancel")` | In the given `Locale`, or for the user of a [`Translator`](crate::Translator). |
/// | `t!("copied", items = 3, folder)` | Fills `{items}` and `{folder}`. `folder` is short for `folder = folder`. |
/// | `t!("played", "total-games" => 3)` | For a name that is not an identifier. `total_games = 3` works too. |
/// | `t!("moved", a, b)` | Fills `{1}` and `{2}`. |
/// | `t!("menu.open")`, `t!("menu", "open")` | A nested key, or a Fluent attribute. |
///
/// The result is a `Cow<'static, str>`, which is borrowed if the message has no arguments. An
/// unknown key, and a missing, unknown or repeated argument, are compile errors. Arguments are
/// `Display`, borrowed, and evaluated once in the order written. An argument that chooses a plural
/// form in the source must be a primitive number, or a reference to one.
///
/// The macro can be imported, called by its path, and used from other crates. A program carries only
/// the messages that it uses, and parses nothing when it starts.
///
/// # gettext
///
/// With PO files, the macro takes the source text in place of a key, as the tr crate's does:
///
/// ```
/// mod messages {
///     slashfmt::catalog!("examples/word_count/po", source = "en", macro_name = "tr");
/// }
/// use messages::{Locale, tr};
///
/// let name = "a.txt";
/// assert_eq!(tr!(Locale::De, "{name} has one word" | "{name} has {n} words" % 3), "a.txt hat 3 Wörter");
/// assert_eq!(tr!(Locale::De, "last line" => "Count"), "Anzahl");
/// assert_eq!(tr!(Locale::De, "In no file: {}", name), "In no file: a.txt");
/// ```
///
/// # The function style
///
/// Without `macro_name`, `catalog!` defines a function for each message, named by its key in snake
/// case, and a module for each namespace:
///
/// ```
/// mod messages {
///     slashfmt::catalog!("examples/login_page/locales", source = "en");
/// }
/// use messages::Locale;
///
/// let locale = Locale::negotiate("es-MX,es;q=0.9,en;q=0.5");
/// assert_eq!(messages::title(locale), "Historial de accesos");
/// assert_eq!(messages::greeting(locale, "Ana"), "Hola de nuevo, Ana.");
/// assert_eq!(messages::failures(Locale::Ru, 21), "Не удалась 21 попытка.");
/// assert_eq!(messages::column::time(Locale::Zh), "时间");
/// ```
///
/// A function takes the locale, then an `impl Display` for each of `{1}`, `{2}` and so on, up to
/// the highest that the message uses. A plural's count, which is its first argument unless
/// it names another, is any primitive integer, or a reference to one. The result is a `&'static str` if the message has no arguments,
/// and otherwise a `String`.
///
/// A message with named placeholders needs the macro style.
///
/// # `Locale`
///
/// `Locale` is a `Copy + Ord + Hash` enum with a variant for each locale. It has `ALL`, `tag()`,
/// `is_rtl()`, `negotiate()`, `Default` (the source), `Display`, and `FromStr` with the error
/// [`UnknownLocale`](crate::UnknownLocale).
///
/// It also has `native_name()` and, with `std`, `current()`. `negotiate()` skips a locale that has no
/// text yet. In the macro style, `translator()` gives what a server passes for each request.
///
/// # Options
///
/// | Option | Effect |
/// |---|---|
/// | `source = "en"` | Required. The locale that decides the messages and their arguments, and the last fallback. |
/// | `macro_name = "t"` | Chooses the macro style, and names the macro. |
/// | `syntax = "dotnet"` | Placeholders count from `{0}`, `{{` and `}}` are braces, and a backslash is text. |
/// | `syntax = "rust-i18n"` | Reads rust-i18n's files, with `%{name}`. |
/// | `syntax = "icu"` | Reads ICU MessageFormat, as FormatJS does. |
/// | `syntax = "i18next"` | Reads i18next's files, with `{{name}}` and a key for each form of a plural. |
/// | `syntax = "gettext"` | Reads PO files. It is needed only while the folder has none. |
/// | `keys = "tray.*"` | Checks and compiles only the messages whose keys match. |
/// | `syntax = "strict"` | The default syntax, but what looks like another tool's, such as `%s`, is text. |
/// | `faults = "fallback"` | A faulty translation counts as absent, and the build gets one warning. |
/// | `unused = "allow"` | A translation may drop a placeholder. |
/// | `missing = "deny"` | A message that a locale lacks is an error. |
/// | `unknown = "deny"` | A key that the source lacks is an error. |
/// | `plurals = "lenient"` | A plural may lack a form or have a spare one. Its default form stands in. |
/// | `html = "*_html"` | Messages whose keys match give a [`Markup`](crate::Markup), with arguments escaped as by [`fmt_html!`](crate::fmt_html). Macro style only. |
/// | `locale = "explicit"` | A call of the macro without a locale is an error. |
/// | `domain = "app"` | Of the files in each locale's folder, reads only `app.*`. |
/// | `isolate = true` | Puts Unicode's isolation marks around Fluent's placeables, as fluent-bundle does. |
/// | `pseudo = true` | Adds the locales `en-XA` and `ar-XB`, which are made from the source, to try a layout. |
///
/// If the folder has a `slashfmt.lock`, a translation whose source text has changed is skipped.
///
/// Editing a file rebuilds the crate. For Cargo to notice a new file as well, add a `build.rs` with
/// `fn main() { println!("cargo::rerun-if-changed=locales"); }`.
#[macro_export]
macro_rules! catalog {
    ($folder:expr $(, $option:expr)* $(,)?) => {
        $crate::__private::macros::catalog! { [$crate] [$folder] $([$option])* }
    };
    () => {
        $crate::__private::compile_error! {
            "the folder is missing\nhelp: write `catalog!(\"locales\", source = \"en\")`"
        }
    };
}

/// Splits the arguments of a catalog's macro, such as `t!`. The second rule accepts any tokens, so
/// that the procedural macro can explain a call that was written for another library.
#[doc(hidden)]
#[macro_export]
macro_rules! __message {
    ($catalog:tt $($argument:expr $(=> $value:expr)?),* $(,)?) => {
        $crate::__private::message! { [$crate] $catalog [] $([[$argument] $([$value])?])* }
    };
    ($catalog:tt $($tokens:tt)*) => {
        $crate::__private::message! { [$crate] $catalog [[$($tokens)*]] }
    };
}

/// Emits its items only if slashfmt has the feature `std`, which `set_locale` needs. A `#[cfg]` in
/// an expansion would test the user's features instead.
#[cfg(feature = "std")]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_std {
    ($($items:tt)*) => { $($items)* };
}

#[cfg(not(feature = "std"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_std {
    ($($items:tt)*) => {};
}

/// Emits its items only if slashfmt has the feature `catalog-load`, for `Bundle::load`.
#[cfg(feature = "catalog-load")]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_load {
    ($($items:tt)*) => { $($items)* };
}

#[cfg(not(feature = "catalog-load"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_load {
    ($($items:tt)*) => {};
}
