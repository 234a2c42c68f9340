//! A catalog's folder in the file system.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::entries::{Folder, FolderEntry};
use crate::limits::{MAX_BYTES, MAX_FOLDER_DEPTH};
use crate::lock::{LOCK_FILE, MAX_LOCK_BYTES};
use crate::words::{list_briefly, quoted};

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

    fn entry(&self, entry: walkdir::Result<DirEntry>) -> FolderEntry {
        let path = entry.as_ref().map_or_else(walkdir::Error::path, |entry| Some(entry.path()));
        let below = path.and_then(|path| path.strip_prefix(&self.path).ok());
        let parts: Vec<_> =
            below.into_iter().flatten().map(|part| part.to_string_lossy()).collect();
        let name = parts.join("/");
        let size = entry.and_then(|entry| entry.metadata());
        let size = size.map(|it| (!it.is_dir()).then_some(it.len())).map_err(|error| {
            let is_loop = || io::Error::other("it is a link to a folder that holds it");
            error.into_io_error().unwrap_or_else(is_loop)
        });
        FolderEntry { name, size }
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

impl Folder for Disk {
    fn label(&self) -> &str {
        &self.label
    }

    fn entries(&self) -> Result<Box<dyn Iterator<Item = FolderEntry> + '_>, String> {
        fs::read_dir(&self.path).map_err(|error| self.explain(&error))?;
        let walk = WalkDir::new(&self.path).follow_links(true).min_depth(1);
        let walk = walk.max_depth(MAX_FOLDER_DEPTH + 1).into_iter();
        let visible =
            walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        Ok(Box::new(visible.map(|entry| self.entry(entry))))
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.path_of(name);
        let metadata = fs::metadata(&path)?;
        // Opening a named pipe would hang the compiler.
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let limit = if name == LOCK_FILE { MAX_LOCK_BYTES } else { MAX_BYTES } as u64;
        if metadata.len() > limit {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
