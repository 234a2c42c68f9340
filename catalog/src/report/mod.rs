//! Collects faults, and turns them into messages.

mod excerpt;
mod fault;
mod literal;
pub mod words;

pub use fault::Fault;

use crate::read::Document;
use words::{counted, list_briefly};

/// The most faults that are shown in full.
pub const MAX_SHOWN: usize = 100;

/// A compile error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The macro's argument that the error belongs on.
    pub blame: Blame,
    /// The message, with its excerpt and help.
    pub message: String,
}

/// An argument of `catalog!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The path of the folder.
    Folder,
    /// The value of `source`.
    Source,
}

#[derive(Debug, Default)]
pub struct Report {
    errors: Vec<Error>,
    not_shown: usize,
    /// The files in which `faults = "fallback"` skipped translations, and how many.
    skipped: Vec<(String, usize)>,
}

impl Report {
    pub fn error(&mut self, blame: Blame, message: String) {
        if self.errors.len() < MAX_SHOWN {
            self.errors.push(Error { blame, message });
        } else {
            self.not_shown += 1;
        }
    }

    /// Adds the faults of one file, from its top to its bottom.
    pub fn faults(&mut self, document: &Document, mut faults: Vec<Fault>) {
        let room = MAX_SHOWN - self.errors.len();
        self.not_shown += faults.len().saturating_sub(room);
        self.not_shown += faults.iter().map(|fault| fault.more).sum::<usize>();
        faults.sort_by_key(|fault| fault.span.start);
        for fault in faults.iter().take(room) {
            self.error(Blame::Folder, excerpt::render(fault, document));
        }
    }

    pub fn skipped(&mut self, file: &str, translations: usize) {
        if translations > 0 {
            self.skipped.push((file.to_owned(), translations));
        }
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// The one warning about all skipped translations.
    pub fn warning(&self) -> Option<String> {
        let total: usize = self.skipped.iter().map(|(_, count)| count).sum();
        let files = self.skipped.iter().map(|(file, count)| format!("{count} in {file}"));
        (total > 0).then(|| {
            format!(
                "skipped {}: {}; remove `faults = \"fallback\"` to see why, \
                 or put `#[allow(deprecated)]` on the module to silence this",
                counted(total, "faulty translation"),
                list_briefly(files),
            )
        })
    }

    pub fn finish<T>(mut self, result: Option<T>) -> Result<T, Vec<Error>> {
        if self.not_shown > 0 {
            let more = counted(self.not_shown, "more fault");
            let message = format!("the catalog has {more}; only the first {MAX_SHOWN} are shown");
            self.errors.push(Error { blame: Blame::Folder, message });
        }
        result.ok_or(self.errors)
    }
}
