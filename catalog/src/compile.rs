//! What `catalog!` calls: a folder becomes tables, or compile errors.

use crate::folder::Folder;
use crate::model::{Finding, Findings};
use crate::options::Options;
use crate::pack::{self, Packed};
use crate::pseudo::add_pseudo;
use crate::read::{CheckedFolder, read};
use crate::report::{self, Error};

/// Reads, checks and packs the catalog in `folder`.
///
/// # Errors
///
/// The first hundred faults, each ready to be shown, and then a count of the others.
pub fn compile(folder: &dyn Folder, options: &Options) -> Result<Packed, Vec<Error>> {
    let CheckedFolder { catalog, findings, .. } = read(folder, options);
    let mut catalog = catalog
        .filter(|_| !findings.list.iter().any(Finding::is_fault))
        .ok_or_else(|| report::errors(&findings))?;
    if options.pseudo {
        add_pseudo(&mut catalog);
    }
    let warning = report::skipped(&catalog);
    pack::pack(catalog, warning).map_err(|fault| {
        let mut findings = Findings::new(false);
        findings.push(*fault);
        report::errors(&findings)
    })
}
