//! Which catalogs a command is about, and with which options.

use std::fs;
use std::path::{Path, PathBuf};

use slashfmt_catalog::{Audience, Disk, Options, list_briefly, printable, quoted, tags};

use crate::command::CatalogFlags;
use crate::error::{Error, require_folder, shown};
use crate::project::{Declaration, Project, package_of, workspace_of};
use crate::terminal::note;

/// A folder, and how to read it.
pub struct Target {
    pub folder: PathBuf,
    pub options: Options,
    /// Its `catalog!`, if that was found.
    pub declaration: Option<Declaration>,
}

/// The project's code, and the catalog in `folder`, or without one each that the code declares.
pub fn all(folder: Option<&Path>, flags: &CatalogFlags) -> Result<(Project, Vec<Target>), Error> {
    folder.map_or(Ok(()), require_folder)?;
    let (here, real) = (
        fs::canonicalize(".").unwrap_or_default(),
        folder.and_then(|it| fs::canonicalize(it).ok()),
    );
    let project = Project::scan(&roots(&here, real.as_deref()));
    let below = |outer: &Path| {
        let is_below =
            |it: &&Declaration| fs::canonicalize(&it.file).is_ok_and(|it| it.starts_with(outer));
        Some(project.declarations.iter().filter(is_below).collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
    };
    let declarations = match folder {
        Some(_) => project
            .declarations
            .iter()
            .filter(|it| fs::canonicalize(&it.folder).ok() == real)
            .collect(),
        None => below(&here).or_else(|| below(package_of(&here)?)).unwrap_or_default(),
    };
    let mut targets: Vec<Target> = Vec::new();
    for declared in declarations {
        let is_other_domain = flags
            .domain
            .as_ref()
            .zip(declared.options.domain.as_ref())
            .is_some_and(|(a, b)| a != b);
        let target = Target::new(folder.unwrap_or(&declared.folder), Some(declared), flags);
        let is_known = |it: &Target| {
            it.folder == target.folder && it.options.encode() == target.options.encode()
        };
        if !is_other_domain && !targets.iter().any(is_known) {
            targets.push(target);
        }
    }
    match (folder, &targets[..]) {
        (Some(folder), []) => targets.push(Target::new(folder, None, flags)),
        (None, []) => {
            return Err(Error::new(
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
    mut work: impl FnMut(&Target, Option<String>) -> Result<bool, Error>,
) -> Result<bool, Error> {
    let results: Vec<_> = targets
        .iter()
        .map(|it| work(it, (targets.len() > 1).then(|| printable(&it.label()))))
        .collect();
    let errors: Vec<&str> = results.iter().filter_map(|it| Some(&*it.as_ref().err()?.0)).collect();
    if errors.is_empty() {
        Ok(results.iter().all(|it| matches!(it, Ok(true))))
    } else {
        Err(Error(errors.join("\n\nerror: ")))
    }
}

/// [`all`] for a command that edits, and so must know which catalog is meant.
pub fn one(folder: Option<&Path>, flags: &CatalogFlags) -> Result<(Project, Target), Error> {
    let (project, mut targets) = all(folder, flags)?;
    targets.dedup_by(|a, b| (&a.folder, &a.options.domain) == (&b.folder, &b.options.domain));
    // No flag names the one that reads all of a folder's domains.
    if let Some(whole) = targets.iter().position(|it| it.options.domain.is_none())
        && targets.iter().all(|it| it.folder == targets[0].folder)
    {
        return Ok((project, targets.remove(whole)));
    }
    if targets.len() > 1 {
        let flag = if targets.iter().all(|it| it.folder == targets[0].folder) {
            "--domain"
        } else {
            "--folder"
        };
        let summary = format!(
            "there are several catalogs: {}",
            list_briefly(targets.iter().map(Target::label))
        );
        return Err(Error::new(&summary, &format!("choose one with `{flag}`")));
    }
    Ok((project, targets.remove(0)))
}

/// Where the code that uses `folder` may be: in the workspace of the working directory or of that folder. The
/// working directory will do as well if it is all there is to go by, or a repository's.
fn roots<'a>(here: &'a Path, folder: Option<&'a Path>) -> Vec<&'a Path> {
    let own =
        workspace_of(here).or((folder.is_none() || here.join(".git").exists()).then_some(here));
    let mut roots: Vec<&Path> = own.into_iter().chain(folder.and_then(workspace_of)).collect();
    roots.sort();
    roots.dedup_by(|inner, outer| inner.starts_with(outer));
    roots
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
