//! The help for a name that is not a layer.
//!
//! A wrong layer compiles and then fails to protect, so a name is suggested only if it is very
//! close.

use slashfmt_core::diagnostic::edit_distance;

/// Advice for names for which the nearest spelling would give no layer, or a wrong one.
const ADVICE: [(&[&str], &str); 6] = [
    (&["sh", "bash", "dash", "zsh"], "use `PosixShell`"),
    (
        &["sql", "sqlstring", "sqlite"],
        "no layer makes an SQL value safe: bind it as a parameter; `SqlIdentifier` is for names only",
    ),
    (
        &["cmd", "bat", "batch"],
        "no layer suits cmd or a batch file, not even `WindowsArg`: use `std::process::Command`",
    ),
    (&["pwsh", "ps1"], "use `PowerShell`"),
    (&["js", "jsstring"], "use `JavaScriptString`"),
    (
        &["url", "uri", "percent", "urlencode"],
        "use `UrlComponent` for a path segment or a query value; no layer makes a whole URL safe",
    ),
];

pub(super) fn help(name: &str, known: &[&str]) -> String {
    let typed = letters(name.rsplit("::").next().unwrap_or(name));
    let advice = ADVICE.iter().find(|(names, _)| names.contains(&&*typed));
    let advice = advice.map(|(_, advice)| format!("{advice}; "));
    let nearest = || Some(format!("the nearest is `{}`; ", nearest(&typed, known)?));
    format!("{}the layers are {}", advice.or_else(nearest).unwrap_or_default(), known.join(", "))
}

/// The layer whose name contains `typed`, as with `Shell`, or is a typo away, as with `Htlm`.
fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let candidates = known.iter().filter_map(|name| {
        let meant = letters(name);
        let is_part = typed.len() >= 3 && meant.contains(typed);
        let edits = edit_distance(typed, &meant);
        (is_part || edits <= typed.len() / 3).then_some(((!is_part, edits), name))
    });
    candidates.min_by_key(|&(remoteness, _)| remoteness).map(|(_, name)| *name)
}

fn letters(name: &str) -> String {
    name.replace(['_', '"'], "").to_lowercase()
}
