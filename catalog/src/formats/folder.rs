//! Where a catalog's files come from.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::limits::MAX_BYTES;
use crate::words::{list_briefly, quoted};

/// A folder of translation files. Tests and fuzzers keep one in memory.
pub trait Folder {
    /// The folder's path as the user wrote it. Errors show this, so they are the same on any
    /// machine.
    fn label(&self) -> &str;

    /// The names of the folder's entries.
    ///
    /// # Errors
    ///
    /// A complete error message that says why they can't be listed.
    fn names(&self) -> Result<Vec<String>, String>;

    /// The bytes of one file.
    ///
    /// # Errors
    ///
    /// If it can't be read, or is not worth reading: `FileTooLarge`.
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;

    /// Whether an entry is a folder itself.
    fn is_folder(&self, _name: &str) -> bool {
        false
    }

    /// The names of the entries of a subfolder, whose path has `/` on every system. A folder in
    /// memory may give whole paths in [`names`](Self::names) instead.
    ///
    /// # Errors
    ///
    /// If they can't be listed.
    fn names_in(&self, _subfolder: &str) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }
}

/// A folder on disk.
#[derive(Clone, Debug)]
pub struct Disk {
    label: String,
    path: PathBuf,
}

impl Disk {
    /// The folder at `path`, which is relative to `root` unless it is absolute.
    #[must_use]
    pub fn new(root: &Path, path: &str) -> Self {
        Self { label: path.to_owned(), path: root.join(path) }
    }

    /// The folder at `path`, which need not be UTF-8.
    #[must_use]
    pub fn at(path: &Path) -> Self {
        Self { label: path.to_string_lossy().into_owned(), path: path.to_owned() }
    }

    /// The full path of one of the folder's files.
    #[must_use]
    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// The other folders in this one's parent, to suggest when this one does not exist.
    fn neighbours(&self) -> Vec<String> {
        let entries = self.path.parent().and_then(|parent| fs::read_dir(parent).ok());
        let mut names: Vec<String> = (entries.into_iter().flatten().flatten())
            .filter(|entry| entry.path().is_dir())
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .filter(|name| !name.starts_with('.'))
            .collect();
        names.sort();
        names
    }

    fn explain(&self, error: &io::Error) -> String {
        let label = quoted(&self.label);
        if self.path.is_file() {
            return format!(
                "{label} is a file, not a folder\nhelp: name the folder that holds a file for each locale"
            );
        }
        if error.kind() != ErrorKind::NotFound {
            return format!("can't read the folder {label}: {error}");
        }
        let neighbours = self.neighbours();
        let found = if neighbours.is_empty() {
            String::new()
        } else {
            let names = list_briefly(neighbours.iter().map(|name| quoted(name)));
            format!("\nnote: the folder above has {names}")
        };
        format!(
            "there is no folder {label}{found}\nhelp: the path counts from the folder of the crate's Cargo.toml"
        )
    }
}

fn entry_names(path: &Path) -> io::Result<Vec<String>> {
    let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    fs::read_dir(path)?.map(|entry| entry.map(name)).collect()
}

impl Folder for Disk {
    fn label(&self) -> &str {
        &self.label
    }

    fn names(&self) -> Result<Vec<String>, String> {
        entry_names(&self.path).map_err(|error| self.explain(&error))
    }

    fn names_in(&self, subfolder: &str) -> io::Result<Vec<String>> {
        let path = self.path_of(subfolder);
        if path.is_symlink() {
            let target = path.canonicalize()?;
            for above in Path::new(subfolder).ancestors().skip(1) {
                if self.path.join(above).canonicalize()?.starts_with(&target) {
                    return Err(io::Error::other("it is a link to a folder that holds it"));
                }
            }
        }
        entry_names(&path)
    }

    fn is_folder(&self, name: &str) -> bool {
        self.path_of(name).is_dir()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.path_of(name);
        let metadata = fs::metadata(&path)?;
        // Opening a named pipe would hang the compiler.
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let limit = MAX_BYTES as u64;
        if metadata.len() > limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
