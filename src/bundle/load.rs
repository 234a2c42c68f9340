//! Laying a folder over the compiled messages.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use slashfmt_catalog::model::{self, Code, FolderLocale};
use slashfmt_catalog::{Disk, EmbeddedFolder, Options, counted, key_list, memo, overlay, tables};

use super::finding::Finding;
use super::handle::Bundle;
use super::locale::CatalogLocale;
use super::texts::{Strings, Texts};

impl<L: CatalogLocale> Bundle<L> {
    /// The compiled messages, with the files of `folder` laid over them.
    ///
    /// The files are in the catalog's own format, and are read with its options. One may replace some
    /// texts, or add a locale. Each is checked against the compiled source; a faulty text or file is
    /// left out, and reported in [`findings`](Self::findings).
    ///
    /// # Errors
    ///
    /// Only if the folder can't be listed.
    pub fn load(folder: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = folder.as_ref();
        fs::read_dir(path)
            .map_err(|error| LoadError { path: path.to_path_buf(), source: Arc::new(error) })?;
        let mut findings = Vec::new();

        let mut bundle = match read(L::ORIGIN, L::KEYS, path, &mut findings) {
            Ok(texts) => Self::of(texts),
            Err(fault) => {
                findings.push(*fault);
                Self::builtin()
            }
        };
        bundle.findings = findings.into_iter().map(Finding).collect();
        Ok(bundle)
    }

    /// The faults and notices of the loaded folder.
    #[must_use]
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }
}

/// The texts of the compiled `files` and the folder at `path`, or the fault that spoils all of it.
fn read(
    (options, files): (&str, &[(&str, &[u8])]),
    keys: &'static [u8],
    path: &Path,
    findings: &mut Vec<model::Finding>,
) -> Result<Texts, Box<model::Finding>> {
    // The macro and `include_bytes!` each read the files, and an editor may have saved in between.
    let (catalog, found) =
        overlay(&EmbeddedFolder(files), &Disk::at(path), &Options::decode(options))
            .filter(|(catalog, _)| {
                keys == key_list(
                    catalog.signatures.iter().map(|it| (&*it.key, &*it.parameters, it.is_html)),
                )
            })
            .ok_or_else(|| {
                let message =
                    "nothing is loaded: the program's own files changed while it was built";
                model::Finding::new(Code::Folder, message, 0..0, "build the program again")
            })?;
    *findings = found.list;
    if found.more > 0 {
        let message = format!("the folder has {}", counted(found.more, "more fault"));
        let help = "mend those that are listed, and load it again";
        findings.push(model::Finding::new(Code::Limit, message, 0..0, help));
    }
    let is_empty =
        |&at: &usize| at != catalog.source && catalog.translations[at].messages.is_empty();
    let empty: Vec<usize> = (0..catalog.locales.len()).filter(is_empty).collect();
    let each = |text: fn(&FolderLocale) -> String| {
        Strings::Loaded(catalog.locales.iter().map(|it| text(it).into()).collect())
    };
    Ok(Texts {
        tags: each(|locale| locale.tag.to_string()),
        canonical: each(|locale| locale.meaning.to_string()),
        names: each(FolderLocale::native_name),
        source: catalog.source,
        memo: memo(&catalog.locales, catalog.source, &empty).into(),
        empty: empty.into(),
        tables: Strings::Loaded(tables(&catalog)?.into_iter().map(Into::into).collect()),
        keys,
    })
}

/// The folder given to [`Bundle::load`] can't be read. Its `source()` is the `io::Error`.
#[derive(Clone, Debug)]
pub struct LoadError {
    path: PathBuf,
    source: Arc<io::Error>,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "can't read the folder of translations {:?}: {}", self.path, self.source)
    }
}

impl Error for LoadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&*self.source)
    }
}
