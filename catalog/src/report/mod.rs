//! Turns findings into text, for the compiler and for the terminal.

mod excerpt;

pub use excerpt::render;

use crate::model::{Blame, Catalog, Findings};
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

/// The one warning about all translations that `faults = "fallback"` skipped.
pub fn skipped(catalog: &Catalog) -> Option<String> {
    let counts = catalog
        .locales
        .iter()
        .zip(&catalog.translations)
        .filter(|(_, translation)| translation.faulty > 0);
    let files: Vec<String> = counts
        .map(|(locale, translation)| format!("{} in {}", translation.faulty, locale.files[0]))
        .collect();
    let total: usize = catalog.translations.iter().map(|translation| translation.faulty).sum();
    (total > 0).then(|| {
        format!(
            "skipped {}: {}; remove `faults = \"fallback\"` to see why, \
             or put `#[allow(deprecated)]` on the module to silence this",
            counted(total, "faulty translation"),
            list_briefly(files.into_iter()),
        )
    })
}
