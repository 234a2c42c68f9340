//! Which catalogs a command is about, and with which options.

use std::fs;
use std::path::{Path, PathBuf};

use slashfmt_catalog::{Audience, Disk, Options, list_briefly, printable, quoted, tags};

use crate::command::CatalogFlags;
use crate::failure::{Failure, require_folder, shown};
use crate::project::{Declaration, Project, package_of};
use crate::terminal::note;

/// A folder, and how to read it.
pub struct Target {
    pub folder: PathBuf,
    pub options: Options,
    /// Its `catalog!`, if that was found.
    pub declaration: Option<Declaration>,
}

/// The project's code, and the catalog in `folder`, or without one each that the code declares.
pub fn all(folder: Option<&Path>, flags: &CatalogFlags) -> Result<(Project, Vec<Target>), Failure> {
    folder.map_or(Ok(()), require_folder)?;
    let project = Project::scan(&roots(folder));
    let real = folder.and_then(|folder| fs::canonicalize(folder).ok());
    let mut targets: Vec<Target> = Vec::new();
    for declared in &project.declarations {
        let is_other_domain = flags
            .domain
            .as_ref()
            .zip(declared.options.domain.as_ref())
            .is_some_and(|(a, b)| a != b);
        let target = Target::new(folder.unwrap_or(&declared.folder), Some(declared), flags);
        let is_known = |it: &Target| {
            it.folder == target.folder && it.options.encode() == target.options.encode()
        };
        if (folder.is_none() || fs::canonicalize(&declared.folder).ok() == real)
            && !is_other_domain
            && !targets.iter().any(is_known)
        {
            targets.push(target);
        }
    }
    match (folder, &targets[..]) {
        (Some(folder), []) => targets.push(Target::new(folder, None, flags)),
        (None, []) => {
            return Err(Failure::new(
                "no Rust file here or below calls `catalog!`",
                "name the folder of translations, or run this in the project's folder",
            ));
        }
        _ => {}
    }
    Ok((project, targets))
}

/// Runs `work` on each of `targets`, and tells whether all have passed. If there are several, `work` gets a
/// heading to print, and one that can't be read does not stop the others.
pub fn each(
    targets: &[Target],
    mut work: impl FnMut(&Target, Option<String>) -> Result<bool, Failure>,
) -> Result<bool, Failure> {
    let results: Vec<_> = targets
        .iter()
        .map(|it| work(it, (targets.len() > 1).then(|| printable(&it.label()))))
        .collect();
    let failures: Vec<&str> =
        results.iter().filter_map(|it| Some(&*it.as_ref().err()?.0)).collect();
    if failures.is_empty() {
        Ok(results.iter().all(|it| matches!(it, Ok(true))))
    } else {
        Err(Failure(failures.join("\n\nerror: ")))
    }
}

/// [`all`] for a command that edits, and so must know which catalog is meant.
pub fn one(folder: Option<&Path>, flags: &CatalogFlags) -> Result<(Project, Target), Failure> {
    let (project, mut targets) = all(folder, flags)?;
    targets.dedup_by(|a, b| (&a.folder, &a.options.domain) == (&b.folder, &b.options.domain));
    if targets.len() > 1 {
        let flag = if targets.iter().all(|it| it.folder == targets[0].folder) {
            "--domain"
        } else {
            "--folder"
        };
        let problem = format!(
            "there are several catalogs: {}",
            list_briefly(targets.iter().map(Target::label))
        );
        return Err(Failure::new(&problem, &format!("choose one with `{flag}`")));
    }
    Ok((project, targets.remove(0)))
}

/// Where the code that uses `folder` may be: in the working directory if that is a project's, and in the
/// package that holds the folder.
fn roots(folder: Option<&Path>) -> Vec<PathBuf> {
    let here = PathBuf::from(".");
    let Some(folder) = folder else { return vec![here] };
    let is_project = ["Cargo.toml", ".git"].iter().any(|name| here.join(name).exists());
    let holds = |outer: &Path, inner: &Path| {
        fs::canonicalize(outer)
            .ok()
            .zip(fs::canonicalize(inner).ok())
            .is_some_and(|(outer, inner)| inner.starts_with(outer))
    };
    match package_of(folder) {
        Some(package) if !is_project || holds(&package, &here) => vec![package],
        Some(package) if !holds(&here, &package) => vec![here, package],
        _ => Vec::from_iter(is_project.then_some(here)),
    }
}

impl Target {
    fn new(folder: &Path, declaration: Option<&Declaration>, flags: &CatalogFlags) -> Self {
        let declared = declaration.map_or_else(
            || Options { source: "en".to_owned(), ..Options::default() },
            |it| it.options.clone(),
        );
        // The program shows the faults that a build may skip.
        let mut options = Options {
            audience: Audience::Translator,
            skip_faults: false,
            pseudo: false,
            ..declared
        };
        for (name, value) in flags.pairs() {
            options.set(name, value);
        }
        if declaration.is_none()
            && flags.source.is_none()
            && let Some(english) = only_english(folder, &options).filter(|it| it != "en")
        {
            note(&format!(
                "note: `{english}` is taken for the source locale; `--source` names another"
            ));
            options.source = english;
        }
        Self { folder: folder.to_owned(), options, declaration: declaration.cloned() }
    }

    /// Its folder, and any domain.
    pub fn label(&self) -> String {
        let domain = self
            .options
            .domain
            .as_ref()
            .map(|domain| format!(" with the domain {}", quoted(domain)));
        shown(&self.folder) + &domain.unwrap_or_default()
    }
}

/// The tag of the folder's English locale, if it has just one.
fn only_english(folder: &Path, options: &Options) -> Option<String> {
    let mut english =
        tags(&Disk::at(folder), options).into_iter().filter(|tag| tag.language() == "en");
    english.next().filter(|_| english.next().is_none()).map(|tag| tag.to_string())
}
