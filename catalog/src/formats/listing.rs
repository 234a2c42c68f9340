//! Which files of a folder are locales.

use std::collections::HashMap;

use heck::ToUpperCamelCase;
use slashfmt_runtime::__compiler::locale::Tag;

use super::folder::Folder;
use crate::model::{Blame, Code, Finding, Findings, Locale};
use crate::words::{list_briefly, quoted};

/// Formats that hold translations too, and so must not be skipped in silence.
const NOT_READ: [&str; 5] = ["po", "ftl", "yml", "yaml", "properties"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Toml,
    Json,
}

/// A translation file.
#[derive(Clone, Debug)]
pub struct File {
    /// Its path from the catalog's folder.
    pub name: String,
    /// The path that messages show.
    pub path: String,
    pub format: Format,
}

/// The files of one locale.
#[derive(Clone, Debug)]
pub struct LocaleFiles {
    pub tag: Tag,
    /// Its name in the `Locale` enum.
    pub variant: String,
    /// At least one.
    pub files: Vec<File>,
}

impl LocaleFiles {
    pub fn locale(&self) -> Locale {
        let files = self.files.iter().map(|file| file.name.clone()).collect();
        Locale { tag: self.tag, plural_tag: self.tag, variant: self.variant.clone(), files }
    }
}

/// The folder's locales, in the order of their tags.
pub fn list(folder: &dyn Folder, findings: &mut Findings) -> Option<Vec<LocaleFiles>> {
    let mut names = folder
        .names()
        .map_err(|message| findings.push(Finding::unplaced(Code::Folder, &message)))
        .ok()?;
    names.sort();

    let mut files: Vec<LocaleFiles> = Vec::new();
    let (mut tags, mut variants) = (HashMap::new(), HashMap::new());
    for name in names {
        if is_named_as_locale(&name) && folder.is_folder(&name) {
            let message = format!(
                "the subfolder `{name}` is named as a locale, but `catalog!` reads no subfolders\n\
                 help: put its messages into one file, `{name}.toml`, or move it out of the folder"
            );
            findings.push(Finding::unplaced(Code::FileName, &message));
            continue;
        }
        let file = match classify(folder.label(), name) {
            Ok(Some(file)) => file,
            Ok(None) => continue,
            Err(message) => {
                findings.push(Finding::unplaced(Code::FileName, &message));
                continue;
            }
        };
        let tag = file.tag.canonical();
        if let Some(&first) = tags.get(&tag).or_else(|| variants.get(&file.variant)) {
            findings.push(Finding::unplaced(Code::FileName, &twins(&files[first], &file)));
            continue;
        }
        tags.insert(tag, files.len());
        variants.insert(file.variant.clone(), files.len());
        files.push(file);
    }
    files.sort_by_cached_key(|file| file.tag.to_string());
    Some(files)
}

/// The index of the source locale among `files`.
pub fn find_source(
    folder: &dyn Folder,
    files: &[LocaleFiles],
    source: &str,
    findings: &mut Findings,
) -> Option<usize> {
    let tag = Tag::parse(source).map(Tag::canonical);
    let place = files.iter().position(|file| Some(file.tag.canonical()) == tag);
    if place.is_none() {
        let fault = Finding::unplaced(Code::Folder, &no_source(folder.label(), files, source));
        findings.push(Finding { blame: Blame::Source, ..fault });
    }
    place
}

/// Three letters are a language code too, but more likely a name such as `old` or `src`.
fn is_named_as_locale(name: &str) -> bool {
    let language = name.split(['-', '_', '@']).next().unwrap_or_default();
    language.len() == 2 && !name.contains('.') && Tag::parse(name).is_some()
}

fn classify(folder: &str, name: String) -> Result<Option<LocaleFiles>, String> {
    let Some((stem, extension)) = name.rsplit_once('.').filter(|_| !name.starts_with('.')) else {
        return Ok(None);
    };
    let path = shown_path(folder, &name);
    let format = match extension.to_ascii_lowercase().as_str() {
        "toml" => Format::Toml,
        "json" => Format::Json,
        other if NOT_READ.contains(&other) => {
            return Err(format!(
                "`{path}` is in a format that `catalog!` does not read\n\
                 help: convert it to TOML or JSON, or move it out of the folder"
            ));
        }
        _ => return Ok(None),
    };
    let Some(tag) = Tag::parse_name(stem) else {
        return Err(format!(
            "the name of `{path}` is no language tag\n\
             help: name it as in `de.{extension}`, `pt-BR.{extension}` or `zh-Hans.{extension}`, \
             or move it out of the folder"
        ));
    };
    if let Some(script) = tag.unknown_script() {
        return Err(format!(
            "the name of `{path}` has `{script}` in the place of a script, such as `Latn` or `Hans`\n\
             help: correct it, write `x-{}` for a variant of your own, or move it out of the folder",
            script.to_ascii_lowercase(),
        ));
    }
    let variant = tag.to_string().to_ascii_lowercase().to_upper_camel_case();
    Ok(Some(LocaleFiles { tag, variant, files: vec![File { name, path, format }] }))
}

/// The path that messages show for the file `name` in the folder that they call `folder`.
pub fn shown_path(folder: &str, name: &str) -> String {
    match folder.trim_end_matches(['/', '\\']) {
        "" => format!("{folder}{name}"),
        folder => format!("{folder}/{name}"),
    }
}

fn twins(first: &LocaleFiles, second: &LocaleFiles) -> String {
    format!(
        "`{}` and `{}` are two files for one locale, `{}`\nhelp: merge them into one file",
        first.files[0].path, second.files[0].path, first.tag,
    )
}

fn no_source(folder: &str, files: &[LocaleFiles], source: &str) -> String {
    let found = if files.is_empty() {
        "the folder has no `.toml` or `.json` file that is named after a locale".to_owned()
    } else {
        // In a long list, the likely choices must not be the ones that are cut off.
        let language = source.split(['-', '_']).next().unwrap_or(source).to_ascii_lowercase();
        let mut tags: Vec<String> = files.iter().map(|file| file.tag.to_string()).collect();
        tags.sort_by_key(|tag| !tag.starts_with(&language));
        format!("the folder has {}", list_briefly(tags.iter().map(|tag| quoted(tag))))
    };
    let help = match Tag::parse(source) {
        Some(tag) if files.is_empty() => format!("add `{tag}.toml` or `{tag}.json`"),
        Some(tag) => format!("choose one of those, or add `{tag}.toml` or `{tag}.json`"),
        None => "`source` takes a language tag, such as \"en\" or \"pt-BR\"".to_owned(),
    };
    format!(
        "{} has no file for the source locale {}\nnote: {found}\nhelp: {help}",
        quoted(folder),
        quoted(source),
    )
}
