//! Replaces files: each at once, and none unless all can be.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use crate::error::{Error, shown};

/// A file's new content.
pub struct Change {
    pub path: PathBuf,
    /// What it was made from, or `None` for a new file.
    pub before: Option<Vec<u8>>,
    pub after: Vec<u8>,
}

impl Change {
    pub fn is_empty(&self) -> bool {
        self.before.as_ref() == Some(&self.after)
    }
}

/// The bytes of `path`, or `None` if there is no such file.
fn content(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// Writes the `changes`, once `is_current` has found that nothing else they were made from has changed.
pub fn write(
    changes: &[Change],
    is_current: impl FnOnce() -> Result<(), Error>,
) -> Result<(), Error> {
    let mut made = Vec::new();
    let result = stage_all(changes, &mut made).and_then(|staged| {
        is_current()?;
        changes
            .iter()
            .try_for_each(|change| require_same(&change.path, change.before.as_deref()))?;
        put_all(staged)
    });
    if result.is_err() {
        made.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
    result
}

pub fn require_same(path: &Path, expected: Option<&[u8]>) -> Result<(), Error> {
    if content(path).is_ok_and(|now| now.as_deref() == expected) {
        return Ok(());
    }
    Err(Error::new(
        &format!("{} changed while this ran, so nothing was written", shown(path)),
        "run it again",
    ))
}

/// A change, with the file that is its target after any links, and its new content beside that.
type Staged<'a> = (&'a Change, PathBuf, TempPath);

fn stage_all<'a>(changes: &'a [Change], made: &mut Vec<PathBuf>) -> Result<Vec<Staged<'a>>, Error> {
    let mut staged: Vec<Staged<'a>> = Vec::new();
    for change in changes {
        let one = |made: &mut Vec<PathBuf>| {
            let real = if change.before.is_some() {
                fs::canonicalize(&change.path)?
            } else {
                make_room(&change.path, made)?
            };
            // Two locales may be links to one file.
            match staged.iter().find(|(_, other, _)| *other == real) {
                Some((other, ..)) if other.after == change.after => Ok(None),
                Some(_) => Err(io::Error::other(
                    "it is the same file as another, which needs a different change",
                )),
                None => Ok(Some((change, real.clone(), stage(&real, &change.after)?))),
            }
        };
        let next = one(made).map_err(|error| unwritten(change, &error, "nothing was changed"))?;
        staged.extend(next);
    }
    Ok(staged)
}

/// Makes the folders of a new file, and notes them in `made`.
fn make_room(path: &Path, made: &mut Vec<PathBuf>) -> io::Result<PathBuf> {
    let missing: Vec<&Path> = path
        .ancestors()
        .skip(1)
        .take_while(|it| !it.as_os_str().is_empty() && !it.exists())
        .collect();
    missing
        .into_iter()
        .rev()
        .try_for_each(|folder| fs::create_dir(folder).map(|()| made.push(folder.to_owned())))?;
    std::path::absolute(path)
}

/// A hidden file beside `real` with its permissions and the `bytes`, which are on the disk.
fn stage(real: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let old = fs::metadata(real).ok();
    if old.as_ref().is_some_and(|it| it.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    #[cfg(unix)]
    if old.as_ref().is_some_and(|it| std::os::unix::fs::MetadataExt::nlink(it) > 1) {
        return Err(io::Error::other("it has hard links, which would keep the old text"));
    }
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let (mut file, path): (File, _) = Builder::new()
        .prefix(".slashfmt-")
        .make_in(real.parent().unwrap_or(real), create)?
        .into_parts();
    if let Some(old) = old {
        // Only root can give a file away, and anyone else's is theirs as with an editor.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()));
        }
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all().map(|()| path)
}

/// Moves each new content into its place. If one can't be moved, the earlier files are put back.
fn put_all(staged: Vec<Staged<'_>>) -> Result<(), Error> {
    let mut done: Vec<(&Change, PathBuf)> = Vec::new();
    for (change, real, new) in staged {
        let Err(error) = (if change.before.is_some() {
            new.persist(&real)
        } else {
            new.persist_noclobber(&real)
        }) else {
            done.push((change, real));
            continue;
        };
        let undo = |(change, real): &(&Change, PathBuf)| match &change.before {
            Some(bytes) => stage(real, bytes).and_then(|old| Ok(old.persist(real)?)),
            None => fs::remove_file(real),
        };
        let stuck: Vec<String> =
            done.iter().filter(|it| undo(it).is_err()).map(|(it, _)| shown(&it.path)).collect();
        let state = if stuck.is_empty() {
            "nothing was changed".to_owned()
        } else {
            format!("only {} changed", stuck.join(", "))
        };
        return Err(unwritten(change, &error.error, &state));
    }
    Ok(())
}

fn unwritten(change: &Change, error: &io::Error, state: &str) -> Error {
    Error::new(
        &format!("can't write {}: {error}", shown(&change.path)),
        &format!("{state}; mend that, and run it again"),
    )
}
