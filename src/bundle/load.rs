//! Laying a folder over the compiled messages.

use alloc::format;
use alloc::string::ToString;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use slashfmt_catalog::model::{self, Code, Locale};
use slashfmt_catalog::{Disk, Embedded, Options, overlay, tables};
use slashfmt_runtime::__private::locale::native_name;

use super::finding::Finding;
use super::handle::{Bundle, CatalogLocale};
use super::texts::{Language, Texts};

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
        let (options, files) = L::ORIGIN;
        let (catalog, found) =
            overlay(&Embedded(files), &Disk::at(path), &Options::decode(options))
                .expect("the compiler has read these files");
        let mut findings = found.list;
        if found.more > 0 {
            let message =
                format!("the folder has {} more faults, which are not listed", found.more);
            findings.push(model::Finding::new(
                Code::Limit,
                message,
                0..0,
                "mend those that are, and load it again",
            ));
        }
        let mut bundle = match tables(&catalog) {
            Ok(tables) => {
                let mut texts = Texts::new::<L>(tables.into_iter().map(Into::into).collect());
                texts.empty.retain(|&index| catalog.translations[index].messages.is_empty());
                texts.locales.extend(catalog.locales[L::LOCALES.tags.len()..].iter().map(language));
                Self::of(texts)
            }
            // A message is too large to be stored.
            Err(fault) => {
                findings.push(*fault);
                Self::builtin()
            }
        };
        bundle.findings = findings.into_iter().map(Finding).collect::<Vec<_>>();
        Ok(bundle)
    }

    /// The faults and notices of the loaded folder.
    #[must_use]
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }
}

fn language(Locale { tag, .. }: &Locale) -> Language {
    Language {
        tag: tag.to_string().into(),
        canonical: tag.canonical().to_string().into(),
        name: native_name(tag).to_string().into(),
        is_rtl: tag.is_rtl(),
    }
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
