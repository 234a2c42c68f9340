//! The help for a name that is no layer.
//!
//! A wrong layer compiles and then fails to protect, so a name is suggested only if it is close.

/// Names that no spelling rule would lead to their layer, or that it would lead to a wrong one.
const ADVICE: [(&[&str], &str); 3] = [
    (&["sh", "bash", "dash"], "use `PosixShell`"),
    (
        &["sql", "sqlstring", "sqlite"],
        "no layer makes SQL source safe: bind the value as a parameter",
    ),
    (
        &["powershell", "cmd", "fish"],
        "no layer suits that shell, and `PosixShell` is wrong for it: use `std::process::Command`",
    ),
];

pub(super) fn help(name: &str, known: &[String]) -> String {
    let typed = letters(name.rsplit("::").next().unwrap_or(name));
    let advice = ADVICE.iter().find(|(names, _)| names.contains(&&*typed));
    let advice = advice.map(|(_, advice)| format!("{advice}; "));
    let nearest = || Some(format!("the nearest is `{}`; ", nearest(&typed, known)?));
    format!("{}the layers are {}", advice.or_else(nearest).unwrap_or_default(), known.join(", "))
}

/// `Shell` is part of a name, and `Htlm` is a slip away from one.
fn nearest<'a>(typed: &str, known: &'a [String]) -> Option<&'a String> {
    let candidates = known.iter().filter_map(|name| {
        let meant = letters(name);
        let is_part = typed.len() >= 3 && meant.contains(typed);
        let edits = edit_distance(typed.as_bytes(), meant.as_bytes());
        (is_part || edits <= typed.len() / 3).then_some(((!is_part, edits), name))
    });
    candidates.min_by_key(|&(remoteness, _)| remoteness).map(|(_, name)| name)
}

fn letters(name: &str) -> String {
    name.replace(['_', '"'], "").to_lowercase()
}

/// Swapping two neighbours counts as one edit.
fn edit_distance(from: &[u8], to: &[u8]) -> usize {
    let (mut older, mut above) = (Vec::new(), Vec::from_iter(0..=to.len()));
    for (i, a) in from.iter().enumerate() {
        let mut row = vec![i + 1];
        for (j, b) in to.iter().enumerate() {
            let mut cost = (above[j] + usize::from(a != b)).min(above[j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && (from[i - 1], *a) == (*b, to[j - 1]) {
                cost = cost.min(older[j - 1] + 1);
            }
            row.push(cost);
        }
        older = std::mem::replace(&mut above, row);
    }
    above[to.len()]
}
