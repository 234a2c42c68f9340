//! `slashfmt rename`
//!
//! If the source has the new key and not the old one, the rename was begun by hand or was cut short, and
//! this does the rest. So the source's files are written first, and the lock last.

mod calls;
mod files;
mod stubs;

use std::collections::HashSet;

use slashfmt_catalog::model::{Catalog, Code};
use slashfmt_catalog::{Syntax, counted, quoted};
use slashfmt_locale::Category;

use crate::command::Rename;
use crate::edit::{Change, Editor, hides_entries, require_same};
use crate::error::Error;
use crate::open::Opened;
use crate::records;
use crate::terminal::Terminal;

struct Renaming<'a> {
    old: &'a str,
    new: &'a str,
    /// The source's keys before it.
    keys: HashSet<&'a str>,
    syntax: Syntax,
}

pub fn run(Rename { old, new, edit }: &Rename, out: &mut Terminal) -> Result<bool, Error> {
    let editor = Editor::open(edit)?;
    editor.refuse_any(hides_entries)?;
    let [forward, back] = [(old, new), (new, old)].map(|it| Renaming::new(it, editor.catalog()));
    forward.check_names()?;
    let undone = match (forward.first_key(), back.first_key()) {
        (None, Some(_)) => {
            Some(back.outcome(&editor, &editor.opened, &mut back.files(&editor)?)?)
        }
        (Some(_), Some(taken)) => {
            let summary = format!("the source already has {}", quoted(taken));
            return Err(Error::new(&summary, "choose another key"));
        }
        (_, None) => None,
    };
    let before = undone.as_ref().unwrap_or(&editor.opened);
    let renaming = Renaming::new((old, new), before.catalog()?);

    let mut changes = renaming.files(&editor)?;
    renaming.check_patterns(&editor)?;
    let (code, calls) = renaming.code(&editor)?;
    changes.extend(code);
    let after = renaming.outcome(&editor, before, &mut changes)?;
    if changes.iter().all(Change::is_empty) {
        let mut keys: Vec<String> = forward.keys.iter().map(|&it| it.to_owned()).collect();
        keys.sort();
        return Err(Error::no_key(old, &keys));
    }
    require_same(before, &after, &|key| renaming.applied(key))?;
    let is_clean = editor.finish(changes, out)?;
    if editor.target.declaration.is_none() {
        out.line("No `catalog!` was found for this folder, so no call was changed.");
    } else {
        out.line(format_args!("found {} in Rust files", counted(calls, "call")));
    }
    Ok(is_clean)
}

/// Fails if a locale would have the new key twice.
fn require_no_clash(
    before: &Opened,
    after: &Opened,
    (old, new): (&str, &str),
) -> Result<(), Error> {
    let [before, after] = [before, after].map(|opened| {
        let clashes =
            opened.findings.iter().filter(|it| it.code == Code::DuplicateKey || hides_entries(it));
        clashes.map(|it| it.file.clone()).collect::<Vec<_>>()
    });
    let Some(file) = after.iter().find(|file| !before.contains(file)) else { return Ok(()) };
    let [file, old, new] = [file.as_deref().unwrap_or_default(), old, new].map(quoted);
    Err(Error::new(
        &format!("in {file}, {old} can't become {new}, so nothing was changed"),
        "if that locale has both keys, remove one; otherwise the format does not allow the name",
    ))
}

impl<'a> Renaming<'a> {
    fn new((old, new): (&'a String, &'a String), catalog: &'a Catalog) -> Self {
        let keys = catalog.signatures.iter().map(|it| &*it.key).collect();
        Self { old, new, keys, syntax: catalog.syntax }
    }

    /// The first of the source's keys that it renames.
    fn first_key(&self) -> Option<&'a str> {
        self.keys.iter().copied().filter(|key| self.renamed(key).is_some()).min()
    }

    /// A change for each file of texts. Those of the source come first.
    fn files(&self, editor: &Editor) -> Result<Vec<Change>, Error> {
        let catalog = editor.catalog();
        let mut files = editor.files(0..catalog.locales.len());
        files.sort_by_key(|(name, _)| {
            !catalog.locales[catalog.source].files.iter().any(|it| it == name)
        });
        files
            .into_iter()
            .map(|(name, format)| self.file(editor.snapshot.draft(name)?, name, format))
            .collect()
    }

    /// Adds the change of the lock to `changes`, and reads the catalog that they give.
    fn outcome(
        &self,
        editor: &Editor,
        before: &Opened,
        changes: &mut Vec<Change>,
    ) -> Result<Opened, Error> {
        let after = editor.with(changes)?;
        require_no_clash(&editor.opened, &after, (self.old, self.new))?;
        let Some(lock) = before.lock.clone() else { return Ok(after) };
        let (catalogs, options) = ([before.catalog()?, after.catalog()?], &editor.target.options);
        let lock = records::carried_over(lock, catalogs, options, &|key| self.applied(key));
        changes.push(records::store(editor, &lock)?);
        editor.with(changes)
    }

    fn applied(&self, key: &str) -> String {
        self.renamed(key).unwrap_or_else(|| key.to_owned())
    }

    /// The new key, if `key` is the old one or lies below it.
    fn renamed(&self, key: &str) -> Option<String> {
        let rest = key.strip_prefix(self.old)?;
        // A sentence may go on after a full stop.
        let is_below =
            rest.starts_with('.') && !rest[1..].starts_with([' ', '.']) && rest.len() > 1;
        let is_form = || {
            let form = rest.strip_prefix("_ordinal").unwrap_or(rest).strip_prefix('_');
            let is_category = Category::ALL.iter().any(|it| Some(it.name()) == form);
            self.syntax == Syntax::I18next
                && is_category
                && self.keys.contains(self.old)
                && !self.keys.contains(key)
        };
        (rest.is_empty() || is_below || is_form()).then(|| format!("{}{rest}", self.new))
    }

    /// Fails if a key would no longer match an option's pattern, or would start to.
    fn check_patterns(&self, editor: &Editor) -> Result<(), Error> {
        for options in editor.declarations().map(|it| &it.options).chain([&editor.target.options]) {
            for (old, new) in self.keys.iter().filter_map(|&key| Some((key, self.renamed(key)?))) {
                let (name, effect) = match options {
                    it if it.is_html(old) != it.is_html(&new) => {
                        ("html", "how its values are escaped")
                    }
                    it if it.has_key(old) != it.has_key(&new) => ("keys", "whether it is compiled"),
                    _ => continue,
                };
                let summary =
                    format!("as {}, the option `{name}` would change {effect}", quoted(&new));
                let help = "choose a key that fits the pattern as the old one does, or change the pattern first";
                return Err(Error::new(&summary, help));
            }
        }
        Ok(())
    }

    fn check_names(&self) -> Result<(), Error> {
        if self.syntax == Syntax::Gettext {
            let help = "change the text in the code, and run `slashfmt extract` and `msgmerge`";
            Err(Error::new("a gettext message has no key to rename", help))
        } else if self.new.is_empty() {
            Err(Error::new("the new key is empty", "choose another"))
        } else {
            Ok(())
        }
    }
}
