//! Turns findings into text, for the compiler and for the terminal.

mod excerpt;

pub use excerpt::render;

use crate::model::{Blame, Catalog, Findings, Translation};
use crate::words::{counted, list_briefly};

/// A compile error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The argument of `catalog!` that the error points at.
    pub blame: Blame,
    /// The message, with its excerpt and help.
    pub message: String,
}

/// An error for each fault that was kept, and one that counts the others.
pub fn errors(findings: &Findings) -> Vec<Error> {
    let faults = findings.list.iter().filter(|finding| finding.is_fault());
    let mut errors: Vec<Error> =
        faults.map(|fault| Error { blame: fault.blame, message: render(fault) }).collect();
    if findings.more > 0 {
        let (more, shown) = (counted(findings.more, "more fault"), Findings::SHOWN);
        let message = format!("the catalog has {more}; only the first {shown} are shown");
        errors.push(Error { blame: Blame::Folder, message });
    }
    errors
}

/// The one warning about all translations that are skipped: the stale ones, and with
/// `faults = "fallback"` the faulty ones.
pub fn skipped(catalog: &Catalog) -> Option<String> {
    let listed = |noun: &str, count: fn(&Translation) -> usize, help: &str| {
        let all = catalog.locales.iter().zip(catalog.translations.iter().map(count));
        let files: Vec<String> = (all.clone().filter(|(_, count)| *count > 0))
            .map(|(locale, count)| format!("{count} in {}", locale.files[0]))
            .collect();
        let total = counted(all.map(|(_, count)| count).sum(), noun);
        (!files.is_empty())
            .then(|| format!("skipped {total}: {}; {help}", list_briefly(files.into_iter())))
    };
    let faulty =
        listed("faulty translation", |it| it.faulty, "remove `faults = \"fallback\"` to see why");
    let stale = listed("stale translation", |it| it.stale, "run `slashfmt check` to see which");
    let both =
        [faulty, stale].into_iter().flatten().reduce(|first, second| first + "; " + &second)?;
    Some(both + ", or put `#[allow(deprecated)]` on the module to silence this")
}
