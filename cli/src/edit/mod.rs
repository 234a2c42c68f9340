//! What the commands that edit files share. They edit people's work, so they must lose nothing.
//!
//! An `Editor` reads a `snapshot` of the folder. A command finds its places in an `outline`, and changes
//! a `draft` of each file. The result is read back, to check its `meaning`, before `write` replaces the files.

mod draft;
mod meaning;
mod outline;
mod snapshot;
mod write;

pub use draft::Draft;
pub use meaning::require_same;
pub use outline::{Item, items, spelled};
pub use write::Change;

use similar::TextDiff;
use slashfmt_catalog::model::{Catalog, Code, Finding};
use slashfmt_catalog::{FileFormat, Options, counted, lock_key, printable, render};

use self::snapshot::{Changed, Snapshot};
use crate::command::EditFlags;
use crate::error::{Error, shown};
use crate::open::{Opened, open_in};
use crate::project::{Declaration, Project};
use crate::target::{self, Target};
use crate::terminal::Terminal;

pub struct Editor {
    pub project: Project,
    pub target: Target,
    pub snapshot: Snapshot,
    /// The catalog as it is, with all of its keys.
    pub opened: Opened,
    only_checks: bool,
}

impl Editor {
    pub fn open(flags: &EditFlags) -> Result<Self, Error> {
        let (project, target) = target::one(flags.folder.as_deref(), &flags.catalog)?;
        let snapshot = Snapshot::new(&target.folder);
        let opened = read(&target, &snapshot, &[])?;
        let editor = Self { project, target, snapshot, opened, only_checks: flags.check };
        editor.refuse_any(|fault| fault.code == Code::Lock)?;
        editor.opened.catalog()?;
        Ok(editor)
    }

    pub fn catalog(&self) -> &Catalog {
        self.opened.catalog.as_ref().expect("`open` has checked that there is one")
    }

    /// The calls of `catalog!` that read this folder.
    pub fn declarations(&self) -> impl Iterator<Item = &Declaration> {
        let own = self.target.declaration.as_ref().map(|it| &it.folder);
        self.project.declarations.iter().filter(move |it| Some(&it.folder) == own)
    }

    /// Whether a key of the lock is this catalog's, and not that of another domain in its folder.
    pub fn owns(&self, key: &str) -> bool {
        let is_in =
            |options: &Options| options.domain.is_some() && key.starts_with(&lock_key("", options));
        match self.target.options.domain {
            Some(_) => is_in(&self.target.options),
            None => !self.declarations().any(|it| is_in(&it.options)),
        }
    }

    /// The catalog as it would be with `changes`.
    pub fn with(&self, changes: &[Change]) -> Result<Opened, Error> {
        read(&self.target, &self.snapshot, changes)
    }

    /// Fails if the catalog has a fault that `is_in_the_way`.
    pub fn refuse_any(&self, is_in_the_way: impl Fn(&Finding) -> bool) -> Result<(), Error> {
        match self.opened.findings.iter().find(|it| it.is_fault() && is_in_the_way(it)) {
            Some(fault) => {
                Err(Error(format!("{}\n\nNothing was changed. Mend this first.", render(fault))))
            }
            None => Ok(()),
        }
    }

    /// The name and the format of each file of texts that the locales have.
    pub fn files(&self, locales: impl IntoIterator<Item = usize>) -> Vec<(&str, FileFormat)> {
        let names = locales.into_iter().flat_map(|index| &self.catalog().locales[index].files);
        let mut files: Vec<_> =
            names.filter_map(|name| Some((&**name, FileFormat::of(name)?))).collect();
        files.sort_by_key(|(name, _)| *name);
        files.dedup();
        files
    }

    /// Writes the `changes`, or with `--check` shows them. It tells whether the command has passed.
    pub fn finish(&self, mut changes: Vec<Change>, out: &mut Terminal) -> Result<bool, Error> {
        changes.retain(|change| !change.is_empty());
        if self.only_checks {
            changes.iter().for_each(|change| show(change, out));
            return Ok(changes.is_empty());
        }
        write::write(&changes, || self.snapshot.require_current())?;
        match &changes[..] {
            [] => out.line("nothing to change"),
            [one] => out.line(format_args!("wrote {}", printable(&shown(&one.path)))),
            all => out.line(format_args!("wrote {}", counted(all.len(), "file"))),
        }
        Ok(true)
    }
}

fn read(target: &Target, snapshot: &Snapshot, changes: &[Change]) -> Result<Opened, Error> {
    let options =
        Options { keys: None, is_locked: true, deny_missing: false, ..target.options.clone() };
    open_in(&Changed(snapshot, changes), &target.folder, &options)
}

/// Whether `fault` means that a part of its file could not be parsed.
pub fn hides_entries(fault: &Finding) -> bool {
    let is_fluent = fault.file.as_deref().and_then(FileFormat::of) == Some(FileFormat::Fluent);
    matches!(fault.code, Code::Syntax | Code::Unreadable | Code::Limit)
        && (fault.key.is_none() || is_fluent)
}

fn show(change: &Change, out: &mut Terminal) {
    let [before, after] = [change.before.as_deref().unwrap_or_default(), &change.after]
        .map(|it| encoding_rs::UTF_8.decode(it).0);
    let path = printable(&change.path.to_string_lossy());
    let diff = TextDiff::configure()
        .timeout(std::time::Duration::from_secs(1))
        .diff_lines(&*before, &*after);
    let diff = diff
        .unified_diff()
        .header(if change.before.is_some() { &path } else { "/dev/null" }, &path)
        .to_string();
    diff.lines()
        .for_each(|line| out.line(line.split('\t').map(printable).collect::<Vec<_>>().join("\t")));
}
