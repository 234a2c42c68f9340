//! `slashfmt add`
//!
//! Each of the source's files gets one for the new locale: `keys` writes those of TOML, JSON and YAML, and
//! `fluent` and `po` the others.

mod fluent;
mod keys;
mod po;

use std::fs::File;
use std::time::SystemTime;

use slashfmt_catalog::model::{CategoryCounts, FolderLocale};
use slashfmt_catalog::{FileFormat, Syntax, quoted};
use slashfmt_locale::{PluralRule, Tag};

use crate::command::Add;
use crate::edit::{Change, Editor, hides_entries, require_same};
use crate::error::Error;
use crate::terminal::Terminal;

pub fn run(command: &Add, out: &mut Terminal) -> Result<bool, Error> {
    let editor = Editor::open(&command.edit)?;
    let (catalog, name) = (editor.catalog(), &command.locale);
    let Some(tag) = Tag::parse_name(name).filter(|tag| tag.unknown_script().is_none()) else {
        return Err(Error::new(
            &format!("{} is no language tag", quoted(name)),
            "write one such as `fr`, `pt-BR` or `zh-Hans`",
        ));
    };
    // gettext has spellings of its own, such as `sr@latin`.
    let spelling =
        if name.contains('_') { tag.to_string().replace('-', "_") } else { tag.to_string() };
    let name = if name.contains('@') { name } else { &spelling };
    if let Some(known) = catalog.locales.iter().find(|it| it.tag.canonical() == tag.canonical()) {
        return Err(Error::new(
            &format!("the catalog already has `{}`", known.tag),
            "`slashfmt status` shows how far it is",
        ));
    }
    let source = catalog.locales[catalog.source].tag.to_string();
    editor.refuse_any(|it| {
        it.locale.as_ref().is_none_or(|tag| **tag == *source) && hides_entries(it)
    })?;

    let changes = if catalog.syntax == Syntax::Gettext {
        vec![po::file(&editor, name, tag)?]
    } else {
        copies(&editor, name, tag)?
    };
    if let Some(taken) = changes.iter().find(|it| it.before.is_some()) {
        return Err(Error::new(
            &format!("{} is there already", crate::error::shown(&taken.path)),
            "move it away first",
        ));
    }
    require_same(&editor.opened, &editor.with(&changes)?, &str::to_owned)?;
    let is_clean = editor.finish(changes, out)?;
    // Cargo watches only the files that the last build has read.
    let mut watched = editor
        .files([catalog.source])
        .into_iter()
        .map(|(name, _)| editor.snapshot.path_of(name))
        .chain(editor.target.declaration.as_ref().map(|it| it.file.clone()));
    let touch = |path| {
        File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now()))
    };
    if !command.edit.check && !watched.any(|path| touch(path).is_ok()) {
        out.line("For Cargo to notice the new locale, save the file that calls `catalog!`.");
    }
    Ok(is_clean)
}

/// An untranslated file for each of the source's.
fn copies(editor: &Editor, locale: &str, tag: Tag) -> Result<Vec<Change>, Error> {
    let catalog = editor.catalog();
    let (source, mut changes) =
        (catalog.locales[catalog.source].tag.canonical(), Vec::<Change>::new());
    let is_source = |part: &str| {
        part == "templates" || Tag::parse_name(part).map(Tag::canonical) == Some(source)
    };
    for (name, format) in editor.files([catalog.source]) {
        let mut parts = name
            .split_inclusive(['/', '.'])
            .map(|part| part.split_at(part.len() - usize::from(part.ends_with(['/', '.']))))
            .collect::<Vec<_>>();
        // rust-i18n has the locale before the extension, or has all locales in one file.
        let place = if catalog.syntax == Syntax::RustI18n { parts.len() - 2 } else { 0 };
        match (is_source(parts[place].0), catalog.syntax) {
            (true, _) => parts[place].0 = locale,
            (false, Syntax::RustI18n) => parts.insert(place + 1, (locale, ".")),
            // It has the terms that all locales share.
            (false, _) => continue,
        }
        let (model, has_english_default) = (
            editor.snapshot.draft(name)?,
            format == FileFormat::Fluent || catalog.syntax == Syntax::I18next,
        );
        let plural_tag = Tag::parse("en")
            .filter(|_| has_english_default && PluralRule::of(&tag).is_none())
            .unwrap_or(tag);
        let forms = CategoryCounts::of(&FolderLocale {
            plural_tag,
            tag,
            ..catalog.locales[catalog.source].clone()
        });
        let text = match format {
            FileFormat::Fluent => fluent::file(&model.document.text, &forms),
            _ => keys::file(editor, (name, format), &model.document, &forms),
        };
        changes.push(
            editor
                .snapshot
                .draft(&parts.into_iter().flat_map(<[_; 2]>::from).collect::<String>())?
                .rewrite(text),
        );
    }
    Ok(changes)
}
