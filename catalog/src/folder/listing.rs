//! Which files of a folder belong to which locale.

use std::collections::{HashMap, HashSet};

use heck::ToUpperCamelCase;
use slashfmt_locale::{PluralRule, Tag};

use super::entries::Folder;
use super::file::{File, FileFormat};
use super::walk::{self, locale_part};
use crate::meaning::{is_named_as_locale, names_language};
use crate::model::{Blame, Code, Finding, Findings, FolderLocale};
use crate::options::{Audience, Options};
use crate::words::{list_briefly, quoted};

/// The files of one locale.
#[derive(Clone, Debug)]
pub struct LocaleFiles {
    pub tag: Tag,
    /// Its name in the `Locale` enum.
    pub variant: String,
    /// At least one, except for the source of a gettext catalog.
    pub files: Vec<File>,
}

impl LocaleFiles {
    pub fn locale(&self) -> FolderLocale {
        let files = self.files.iter().map(|file| file.name.clone()).collect();
        FolderLocale::new(self.tag, self.variant.clone(), files)
    }
}

/// The name of a locale in the `Locale` enum.
pub fn variant(tag: &Tag) -> String {
    tag.to_string().to_ascii_lowercase().to_upper_camel_case()
}

/// The folder's locales, in the order of their tags. Either all files are Fluent, or none is. If
/// a `leader` is given, that decides. A Fluent file at the top that is named after no language is
/// offered to `share`, which tells whether it takes it.
pub fn list(
    folder: &dyn Folder,
    leader: Option<&File>,
    options: &Options,
    share: &mut dyn FnMut(&File) -> bool,
    findings: &mut Findings,
) -> Option<Vec<LocaleFiles>> {
    let entries = walk::files(folder, options, findings)?;
    let source = Tag::parse(&options.source).map(Tag::canonical);
    let names_source = |name: &str| {
        source.is_some() && Tag::parse_name(locale_part(name)).map(Tag::canonical) == source
    };
    let files = || entries.iter().flatten();
    // Pontoon and others keep the source's files in a folder of this name.
    let template_tag =
        Tag::parse(&options.source).filter(|_| !files().any(|file| names_source(&file.name)));
    let as_template = |name: &str| template_tag.filter(|_| name.starts_with("templates/"));
    let is_source = |name: &str| names_source(name) || as_template(name).is_some();
    let leader =
        leader.or_else(|| files().find(|file| is_source(&file.name))).or(files().next()).cloned();
    // A subfolder such as `old`, with locales of its own, is another catalog. Where its name is
    // that of a language with plural rules, only a source of its own shows that.
    let is_language =
        |name: &str| Tag::parse_name(name).and_then(|tag| PluralRule::of(&tag)).is_some();
    let nested: HashSet<String> = files()
        .filter_map(|file| file.name.split_once('/'))
        .filter(|(subfolder, rest)| {
            (is_source(rest) || (names_language(locale_part(rest)) && !is_language(subfolder)))
                && !is_source(subfolder)
                && !is_named_as_locale(subfolder)
        })
        .map(|(subfolder, _)| format!("{subfolder}/"))
        .collect();

    let mut locales = ListedLocales::default();
    for entry in entries {
        let added = entry.and_then(|file| {
            if let Some(end) =
                file.name.find('/').filter(|&end| nested.contains(&file.name[..=end]))
            {
                let title = format!(
                    "`{}` is not read: `{}` is a catalog of its own",
                    file.path,
                    &file.name[..end]
                );
                return Err(file.refuse(title, String::new()).fault_if(false));
            }
            let part = locale_part(&file.name);
            let may_share = [&file, leader.as_ref().unwrap_or(&file)]
                .iter()
                .all(|it| it.format == FileFormat::Fluent)
                && !(file.name.contains('/')
                    || is_source(part)
                    || is_named_as_locale(part)
                    || is_language(part));
            if may_share && share(&file) {
                return Ok(());
            }
            let tag = match as_template(&file.name).map_or_else(|| tag_of(&file, part), Ok) {
                Err(fault) if may_share => {
                    Err(fault.note("a file that all locales share may hold only terms"))
                }
                Err(_) if file.name.starts_with("templates/") => {
                    let title = format!(
                        "`{}` is not read, since the source has files of its own",
                        file.path
                    );
                    return Err(file.refuse(title, String::new()).fault_if(false));
                }
                // A subfolder that names no locale holds something else.
                Err(fault) if file.name.contains('/') && !is_named_as_locale(part) => {
                    return Err(fault.fault_if(false));
                }
                tag => tag,
            };
            let locale = tag.as_ref().ok().map(|tag| tag.to_string().into());
            check_format(&file, leader.as_ref().unwrap_or(&file))
                .and_then(|()| locales.add(tag?, file))
                .map_err(|fault| Finding { locale, ..fault })
        });
        added.unwrap_or_else(|finding| findings.push(finding));
    }
    locales.list.sort_by_cached_key(|locale| locale.tag.to_string());
    Some(locales.list)
}

#[derive(Default)]
struct ListedLocales {
    list: Vec<LocaleFiles>,
    by_tag: HashMap<Tag, usize>,
    by_variant: HashMap<String, usize>,
}

impl ListedLocales {
    fn add(&mut self, tag: Tag, file: File) -> Result<(), Finding> {
        let (canonical, variant) = (tag.canonical(), variant(&tag));
        let Some(&index) = self.by_tag.get(&canonical).or_else(|| self.by_variant.get(&variant))
        else {
            self.by_tag.insert(canonical, self.list.len());
            self.by_variant.insert(variant.clone(), self.list.len());
            self.list.push(LocaleFiles { tag, variant, files: vec![file] });
            return Ok(());
        };
        let LocaleFiles { tag, files, .. } = &mut self.list[index];
        let [first, second] =
            [&files[0], &file].map(|file| file.name.split_once('/').map(|(folder, _)| folder));
        if first.is_some() && first == second {
            files.push(file);
            return Ok(());
        }
        let title = format!(
            "`{}` and `{}` are two files for one locale, `{tag}`",
            files[0].path, file.path
        );
        let help = match first.or(second) {
            Some(folder) => format!("keep all of its files in `{folder}`"),
            None => "merge them into one file".to_owned(),
        };
        Err(file.refuse(title, help))
    }
}

/// Checks that the format of `file` can be mixed with that of `leader`.
fn check_format(file: &File, leader: &File) -> Result<(), Finding> {
    let (path, format) = (&file.path, file.format.name());
    if (file.format == FileFormat::Fluent) != (leader.format == FileFormat::Fluent) {
        let title =
            format!("`{path}` is {format}, but `{}` is {}", leader.path, leader.format.name());
        let help =
            "convert it, or move it out of the folder: Fluent does not mix with other formats";
        return Err(file.refuse(title, help.to_owned()));
    }
    Ok(())
}

/// The locale that `part`, which is the file's stem or its folder, names.
pub fn tag_of(file: &File, part: &str) -> Result<Tag, Finding> {
    let (path, extension) = (&file.path, file.stem_and_extension().1);
    let (subject, end) = match file.name.split_once('/') {
        Some((folder, _)) if folder == part => (format!("the folder of `{path}`"), "/".to_owned()),
        _ => (format!("`{path}`"), format!(".{extension}")),
    };
    let Some(tag) = Tag::parse_name(part) else {
        return Err(file.refuse(
            format!("the name of {subject} is no language tag"),
            format!("name it as in `de{end}`, `pt-BR{end}` or `zh-Hans{end}`, or move it out of the folder"),
        ));
    };
    if let Some(script) = tag.unknown_script() {
        return Err(file.refuse(
            format!("the name of {subject} has `{script}` in the place of a script, such as `Latn` or `Hans`"),
            format!(
                "correct it, write `x-{}` for a variant of your own, or move it out of the folder",
                script.to_ascii_lowercase(),
            ),
        ));
    }
    Ok(tag)
}

/// The index of the source locale among `locales`.
pub fn find_source(
    folder: &dyn Folder,
    locales: &[FolderLocale],
    options: &Options,
    findings: &mut Findings,
) -> Option<usize> {
    let tag = Tag::parse(&options.source).map(Tag::canonical);
    let index = locales.iter().position(|locale| Some(locale.tag.canonical()) == tag);
    if index.is_none() && !options.is_overlay {
        let fault = Finding::unplaced(Code::Folder, &no_source(folder.label(), locales, options));
        findings.push(Finding { blame: Blame::Source, ..fault });
    }
    index
}

fn no_source(folder: &str, locales: &[FolderLocale], options: &Options) -> String {
    let source = &*options.source;
    let found = if locales.is_empty() {
        "the folder has no `.ftl`, `.po`, `.yml`, `.toml` or `.json` file that is named after a locale"
            .to_owned()
    } else {
        // In a long list, the likely choices must not be the ones that are cut off.
        let language = source.split(['-', '_']).next().unwrap_or(source).to_ascii_lowercase();
        let mut tags: Vec<String> = locales.iter().map(|locale| locale.tag.to_string()).collect();
        tags.sort_by_key(|tag| !tag.starts_with(&language));
        format!("the folder has {}", list_briefly(tags.iter().map(|tag| quoted(tag))))
    };
    let example = locales.first().and_then(|locale| locale.files.first());
    let new_file = |tag: Tag| match example {
        Some(name) => format!("`{tag}{}`", &name[locale_part(name).len()..]),
        None => format!("`{tag}.toml` or `{tag}.json`"),
    };
    // `i18n/en` is one locale's folder, and a file in it, such as `app.ftl`, may pass for a locale.
    let parent = (folder.trim_end_matches(['/', '\\']).rsplit_once(['/', '\\']))
        .filter(|&(parent, name)| !parent.is_empty() && is_named_as_locale(name));
    let mut help = match Tag::parse(source) {
        Some(tag) if locales.is_empty() => {
            format!("name the folder that holds the translations, or add {}", new_file(tag))
        }
        Some(_) if options.audience == Audience::Translator => {
            "name one of those with `--source`".to_owned()
        }
        Some(tag) => format!("choose one of those, or add {}", new_file(tag)),
        None if options.audience == Audience::Translator => {
            "`--source` takes a language tag, such as `en` or `pt-BR`".to_owned()
        }
        None => "`source` takes a language tag, such as \"en\" or \"pt-BR\"".to_owned(),
    };
    if let Some(domain) = &options.domain {
        help = format!(
            "check the domain, since only the files {} are read; or {help}",
            quoted(&format!("{domain}.*"))
        );
    }
    if let Some((parent, name)) = parent {
        let (name, parent) = (quoted(name), quoted(parent));
        help = format!(
            "if {name} is one locale's folder, name the one above it, {parent}; otherwise, {help}"
        );
    }
    format!(
        "{} has no file for the source locale {}\nnote: {found}\nhelp: {help}",
        quoted(folder),
        quoted(source),
    )
}
