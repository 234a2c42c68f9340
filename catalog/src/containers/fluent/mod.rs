//! Reads Fluent's `.ftl` files.
//!
//! `scan` cuts a file into values, and `define` has the fluent-syntax crate parse each. `junk` words
//! its errors, and `lower` turns its trees into the patterns of `linked`.

mod define;
mod indented;
mod junk;
mod limits;
mod lower;
mod references;
mod scan;

use slashfmt_locale::Tag;

pub use references::{FluentName, fluent_names};

use super::decode::document;
use super::linked::{Definitions, LinkedFiles, Resources};
use crate::folder::{File, Folder, LocaleFiles};
use crate::model::{Findings, FolderLocale};
use crate::options::Options;

/// Parses the locales' files and the `shared` ones.
pub fn read(
    (folder, options): (&dyn Folder, &Options),
    (listed, shared): (&[LocaleFiles], &[File]),
    locales: &mut [FolderLocale],
    base: Option<LinkedFiles>,
    findings: &mut Findings,
) -> LinkedFiles {
    let own = |(listed, locale): (&LocaleFiles, &mut FolderLocale)| {
        resources(folder, &listed.files, Resources::of(locale), findings)
    };
    let mut library: Vec<Resources> = listed.iter().zip(locales).map(own).collect();
    library.push(resources(folder, shared, Resources::shared(), findings));
    let mut files = LinkedFiles::new(library, base, options);
    (0..listed.len()).for_each(|index| indented::refuse(&mut files.library, index, &files.sources));
    files
}

/// Whether `file` has no message. If its name could be a locale's, it must have a term to show that it
/// is none.
pub fn has_only_terms(folder: &dyn Folder, file: &File) -> bool {
    let is_no_tag = Tag::parse_name(file.stem_and_extension().0).is_none();
    let Some(document) = document(folder, file, None, &mut Findings::new(false)) else {
        return is_no_tag;
    };
    let mut lines = document.text.lines();
    (is_no_tag || lines.clone().any(|line| line.starts_with('-')))
        && !lines.any(|line| line.starts_with(|c: char| c.is_ascii_alphabetic()))
}

/// `own`, with what the `files` define.
fn resources(
    folder: &dyn Folder,
    files: &[File],
    mut own: Resources,
    findings: &mut Findings,
) -> Resources {
    let tag = (!own.is_shared).then(|| own.tag.to_string());
    for file in files {
        let Some(document) = document(folder, file, tag.as_deref(), findings) else {
            own.is_partial = true;
            continue;
        };
        match define::add(&mut own.definitions, &document) {
            Ok(strays) => strays.into_iter().for_each(|it| own.add_stray(&document, it, findings)),
            Err(fault) => {
                findings.add(&document, tag.as_deref(), vec![fault]);
                return Resources { definitions: Definitions::default(), is_partial: true, ..own };
            }
        }
    }
    own
}
