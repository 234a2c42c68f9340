//! Asks the operating system or the browser which languages the user reads.

use std::env;
use std::string::String;
use std::vec::Vec;

/// Whether the user's preferences are in environment variables.
const IS_POSIX: bool = cfg!(any(
    all(unix, not(target_vendor = "apple"), not(target_os = "android")),
    target_os = "wasi"
));

/// The user's preferred locales, best first, in a form that [`set_locale`](crate::set_locale) and a
/// catalog's `Locale::negotiate` take, such as `de-AT,en-US`. It is empty if there are none.
///
/// On macOS, iOS, Android, Windows and the web they come from the system's or the browser's
/// settings. On Linux and other Unix systems they are the list in `LANGUAGE`, and then the first of
/// `LC_ALL`, `LC_MESSAGES` and `LANG` that is set. If that one is `C` or `POSIX`, or `LC_ALL` is
/// `C.UTF-8`, the user wants no translation, and the result is empty. A `C` in `LANGUAGE` ends the list.
#[must_use]
pub fn system_locale() -> String {
    // On Unix, sys-locale drops the script from `sr_RS@latin`, and lists `LANG` even where
    // `LC_ALL=C` overrides it.
    let names = if IS_POSIX { from_environment() } else { sys_locale::get_locales().collect() };
    names.join(",")
}

fn from_environment() -> Vec<String> {
    let read = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let all = read("LC_ALL");
    // `LC_ALL=C.UTF-8` turns translation off. `LANG=C.UTF-8` does not: containers set it only to
    // choose an encoding, so `LANGUAGE` still counts.
    let is_forced = all.as_ref().is_some_and(|name| name.starts_with("C."));
    let locale = all.or_else(|| read("LC_MESSAGES")).or_else(|| read("LANG"));
    if is_forced || matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Vec::new();
    }
    let list = read("LANGUAGE").unwrap_or_default();
    let names = list.split(':').chain(locale.as_deref());
    // As in gettext, `C` in the list stands for the untranslated texts, so nothing after it counts.
    let names = names.take_while(|name| !matches!(*name, "C" | "POSIX"));
    names.filter(|name| !name.is_empty() && !name.starts_with("C.")).map(String::from).collect()
}
