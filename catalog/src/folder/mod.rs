//! Finds a catalog's files. `walk` picks them from the entries of a `Folder`, which is on `disk` or
//! `embedded` in a program, and `listing` groups them by locale.

mod disk;
mod embedded;
mod entries;
mod file;
mod gettext;
mod listing;
mod walk;

pub use disk::Disk;
pub use embedded::EmbeddedFolder;
pub use entries::{Folder, FolderEntry};
pub use file::{File, FileFormat, shown_path};
pub use gettext::is_gettext;
pub use listing::{LocaleFiles, find_source, list, tag_of, variant};
pub use walk::files;
