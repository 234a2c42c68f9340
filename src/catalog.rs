//! The `catalog!` wrapper, which passes `$crate` and its split arguments to the procedural macro.

/// Compiles a folder of translation files into a `Locale` enum and one function per message.
///
/// Every `.toml` or `.json` file in the folder is a locale. The path counts from the crate's
/// `Cargo.toml`. A translation with a lost, foreign or mangled placeholder, or a plural with the
/// wrong categories, is a compile error that shows its file, line and key. Give the macro a module
/// of its own.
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
/// ```
/// mod messages {
///     slashfmt::catalog!("examples/login_page/locales", source = "en");
/// }
/// use messages::Locale;
///
/// let locale = Locale::negotiate("es-MX,es;q=0.9,en;q=0.5");
/// assert_eq!(locale.tag(), "es");
///
/// let title: &'static str = messages::title(locale);
/// assert_eq!(title, "Historial de accesos");
/// assert_eq!(messages::greeting(locale, "Ana"), "Hola de nuevo, Ana.");
/// assert_eq!(messages::failures(Locale::Ru, 21), "Не удалась 21 попытка.");
/// assert_eq!(messages::column::time(Locale::Zh), "时间");
/// ```
///
/// # Options
///
/// | Option | Effect |
/// |---|---|
/// | `source = "en"` | Required. The locale that decides the messages and their shapes, and the last fallback. |
/// | `syntax = "dotnet"` | Placeholders count from `{0}`, `{{` and `}}` are braces, and a backslash is text. |
/// | `faults = "fallback"` | A faulty translation counts as absent, and the build gets one warning. |
/// | `unused = "allow"` | A translation may drop a placeholder. |
/// | `missing = "deny"` | A message that a locale lacks is an error. |
///
/// # What it defines
///
/// - A function for each message, named by its key in snake case. It takes the locale, then an
///   `impl Display` for each index up to the highest. A plural's first argument is its count: any
///   primitive integer, or a reference to one. Without arguments it gives a `&'static str`, and
///   otherwise a `String`.
/// - A module for each namespace, which is a table or a dot in a key.
/// - `Locale`, a `Copy + Eq + Hash` enum with a variant per file. It has `ALL`, `tag()`, `is_rtl()`,
///   `negotiate()`, `Default` (the source), `Display`, and `FromStr` with the error
///   [`UnknownLocale`](crate::UnknownLocale).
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

/// Splits the arguments of a catalog's macro. The second rule takes other tools' forms, so that the
/// procedural macro can explain them.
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

/// Keeps the items that need `set_locale`.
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

/// Keeps the items that only `Bundle::load` needs.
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
