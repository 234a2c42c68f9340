//! `slashfmt sync` and `slashfmt accept`

use std::collections::{BTreeMap, BTreeSet};

use slashfmt_catalog::{Syntax, counted, list_briefly, lock_key, printable, quoted};

use crate::command::{Accept, SyncCommand};
use crate::edit::Editor;
use crate::error::Error;
use crate::terminal::Terminal;
use crate::{prune, records};

const NO_LOCK: &str =
    "PO files need no lock: a changed msgid is a new message, which `msgmerge` marks as fuzzy";

pub fn sync(command: &SyncCommand, out: &mut Terminal) -> Result<bool, Error> {
    let editor = Editor::open(&command.edit)?;
    let catalog = editor.catalog();
    if catalog.syntax == Syntax::Gettext {
        out.line(NO_LOCK);
        return Ok(true);
    }
    let (mut lock, assumed) = records::synced(&editor, &|_| false);
    let (mut changes, mut removed) = (Vec::new(), BTreeSet::new());
    if command.prune {
        (changes, removed) = prune::changes(&editor)?;
        records::prune(&mut lock, &editor);
    }
    changes.push(records::store(&editor, &lock)?);
    let is_clean = editor.finish(changes, out)?;
    if !removed.is_empty() {
        let verb = if command.edit.check { "would remove" } else { "removed" };
        let keys = list_briefly(removed.iter().map(|key| quoted(key)));
        out.line(format_args!(
            "{verb} the translations of {}: {keys}",
            counted(removed.len(), "key")
        ));
    }

    let mut by_key: BTreeMap<String, Vec<String>> = BTreeMap::new();
    assumed.into_iter().for_each(|(key, tag)| by_key.entry(key).or_default().push(tag));
    if !by_key.is_empty() {
        out.line("These changed, and so did their source. They are taken to follow its new text:");
    }
    for (key, tags) in by_key {
        out.line(format_args!("  `{}` in {}", printable(&key), list_briefly(tags.into_iter())));
    }
    if let stale @ 1.. = catalog.translations.iter().map(|it| it.stale).sum() {
        out.line(format_args!(
            "{} left; `slashfmt check` lists them",
            counted(stale, "stale translation")
        ));
    }
    // Freeing every message and record would take a tenth of the program's time.
    std::mem::forget((editor, lock));
    Ok(is_clean)
}

pub fn accept(command: &Accept, out: &mut Terminal) -> Result<bool, Error> {
    let editor = Editor::open(&command.edit)?;
    let (catalog, options) = (editor.catalog(), &editor.target.options);
    let Some(mut lock) = editor.opened.lock.clone().filter(|_| catalog.syntax != Syntax::Gettext)
    else {
        let help =
            if catalog.syntax == Syntax::Gettext { NO_LOCK } else { "`slashfmt sync` starts one" };
        return Err(Error::new("nothing is stale, since the folder has no lock", help));
    };
    let keys: Vec<String> = catalog.signatures.iter().map(|it| it.key.to_string()).collect();
    if let Some(key) = command.names.iter().find(|key| !keys.contains(key)) {
        return Err(Error::no_key(key, &keys));
    }
    let tags: Vec<String> = editor
        .opened
        .chosen(&command.only)?
        .into_iter()
        .map(|it| catalog.locales[it].tag.to_string())
        .collect();
    let (mut accepted, _) = records::synced(&editor, &|tag| tags.iter().any(|it| it == tag));
    lock.0.extend(
        command.names.iter().filter_map(|key| accepted.0.remove_entry(&lock_key(key, options))),
    );
    editor.finish(vec![records::store(&editor, &lock)?], out)
}
