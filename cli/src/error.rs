//! Why the program could not run.

use std::fs;
use std::path::Path;

use slashfmt_catalog::{Suggester, list_briefly, printable, quoted};

/// A message for standard error. The exit status is 2.
pub struct Error(pub String);

impl Error {
    pub fn new(summary: &str, help: &str) -> Self {
        Self(format!("{}\nhelp: {}", printable(summary), printable(help)))
    }

    /// The error for a `typed` name that is not in `names`. `plural` says what they are, as in
    /// "keys".
    pub fn not_among(summary: &str, typed: &str, plural: &str, names: &[String]) -> Self {
        let help = match Suggester::new(names.iter().map(String::as_str)).nearest(typed) {
            Some(nearest) => format!("did you mean {}?", quoted(nearest)),
            None if names.is_empty() => format!("there are no {plural}"),
            None => {
                format!("the {plural} are {}", list_briefly(names.iter().map(|name| quoted(name))))
            }
        };
        Self::new(summary, &help)
    }

    /// The error for a `typed` key that is not among the source's `keys`.
    pub fn no_key(typed: &str, keys: &[String]) -> Self {
        Self::not_among(&format!("the source has no key {}", quoted(typed)), typed, "keys", keys)
    }
}

/// A path, as a message quotes it.
pub fn shown(path: &Path) -> String {
    format!("`{}`", path.display())
}

/// Fails unless `path` is a folder, and suggests the most similar name in the same parent.
pub fn require_folder(path: &Path) -> Result<(), Error> {
    let shown = shown(path);
    if path.is_file() {
        return Err(Error::new(
            &format!("{shown} is a file, not a folder"),
            "name the folder that holds it",
        ));
    }
    // The first part of the path that is not there is the mistyped one.
    let is_absent =
        |part: &&Path| !part.as_os_str().is_empty() && matches!(part.try_exists(), Ok(false));
    let Some(absent) = path.ancestors().take_while(is_absent).last() else { return Ok(()) };
    let parent =
        absent.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let entries =
        fs::read_dir(parent).into_iter().flatten().flatten().filter(|entry| entry.path().is_dir());
    let mut names: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    let typed = absent.file_name().unwrap_or_default().to_string_lossy();
    Err(Error::not_among(&format!("there is no folder {shown}"), &typed, "folders there", &names))
}
