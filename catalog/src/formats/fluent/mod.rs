//! Reads Fluent's `.ftl` files.

use super::folder::Folder;
use super::listing::LocaleFiles;
use super::open::{Contents, Listing};
use crate::model::{Code, Finding, Findings};
use crate::options::{Options, Syntax};

/// The messages of every locale.
pub fn read(
    _folder: &dyn Folder,
    listed: &[LocaleFiles],
    source: Option<usize>,
    _options: &Options,
    findings: &mut Findings,
) -> Listing {
    findings.push(Finding::unplaced(Code::FileName, "Fluent files are not read yet"));
    let unread = |_| Contents { is_partial: true, ..Contents::default() };
    let locales = listed.iter().map(LocaleFiles::locale).collect();
    Listing {
        locales,
        contents: listed.iter().map(unread).collect(),
        source,
        syntax: Syntax::Fluent,
    }
}
