//! Finds a folder's translation files, and reports what looks like one but is not read.

use slashfmt_locale::Tag;

use super::file::{File, FileFormat, shown_path, unread_format};
use super::folder::Folder;
use super::limits::{MAX_ENTRIES, MAX_FOLDER_DEPTH};
use crate::model::{CatalogFinding, Code, Findings};
use crate::options::{Options, Syntax};

/// The files in a format that is read, sorted by name, and the faults of other entries.
pub fn files(
    folder: &dyn Folder,
    options: &Options,
    findings: &mut Findings,
) -> Option<Vec<Result<File, CatalogFinding>>> {
    let names = folder
        .names()
        .map_err(|message| findings.push(CatalogFinding::unplaced(Code::Folder, &message)))
        .ok()?;
    let mut walk = FileWalk { folder, options, found: Vec::new(), entries: 0 };
    if walk.visit_all("", names).is_none() {
        let title = format!("`{}` has more than {MAX_ENTRIES} files and folders", folder.label());
        let help = "name a folder that holds only the translations";
        findings.push(CatalogFinding::new(Code::Limit, title, 0..0, help));
        return None;
    }
    Some(walk.found)
}

/// Whether `name` looks like a locale. It must have a two-letter language: three letters can be a
/// code too, but are more likely a name such as `old` or `src`.
pub fn is_named_as_locale(name: &str) -> bool {
    let language = name.split(['-', '_', '@']).next().unwrap_or_default();
    language.len() == 2 && !name.contains('.') && Tag::parse(name).is_some()
}

/// The first folder of the path `name`, or else its stem.
pub fn locale_part(name: &str) -> &str {
    name.split_once('/').or_else(|| name.rsplit_once('.')).map_or(name, |(part, _)| part)
}

/// Whether the entry `name`, which is not read, was surely meant as a translation of this catalog.
/// Others, such as an export for a phone or a folder of backups, get only a notice.
fn is_surely_meant(name: &str) -> bool {
    match name.split_once('/') {
        Some((folder, _)) => is_named_as_locale(folder),
        None => {
            let extension = name.rsplit_once('.').unwrap_or_default().1.to_ascii_lowercase();
            FileFormat::of(name).is_some() || matches!(&*extension, "po" | "properties")
        }
    }
}

struct FileWalk<'a> {
    folder: &'a dyn Folder,
    options: &'a Options,
    found: Vec<Result<File, CatalogFinding>>,
    entries: usize,
}

impl FileWalk<'_> {
    /// Gives `None` past the limit on entries, which symbolic links between folders could soon
    /// exceed.
    fn visit_all(&mut self, prefix: &str, mut names: Vec<String>) -> Option<()> {
        self.entries += names.len();
        if self.entries > MAX_ENTRIES {
            return None;
        }
        names.sort();
        let mut visible = names.iter().filter(|name| !name.starts_with('.'));
        visible.try_for_each(|name| self.visit(format!("{prefix}{name}")))
    }

    fn visit(&mut self, name: String) -> Option<()> {
        let path = shown_path(self.folder.label(), &name);
        let own_name = name.rsplit('/').next().unwrap_or_default();
        if self.is_of_other_domain(&name, own_name) {
            return Some(());
        }
        let format = FileFormat::of(own_name);
        let has_bad_name = own_name.contains(char::REPLACEMENT_CHARACTER)
            && (format.is_some() || !own_name.contains('.'));
        let fault = if has_bad_name {
            Some((Code::FileName, format!("the name of `{path}` is not UTF-8"), "rename it".into()))
        } else if let Some(format) = format {
            self.found.push(Ok(File { name, path, format }));
            return Some(());
        } else if self.folder.is_folder(&name) {
            if name.matches('/').count() >= MAX_FOLDER_DEPTH {
                let title = format!("`{path}` is more than {MAX_FOLDER_DEPTH} folders deep");
                Some((Code::Limit, title, "move its files up".into()))
            } else {
                match self.folder.names_in(&name) {
                    Ok(names) => return self.visit_all(&format!("{name}/"), names),
                    Err(error) => {
                        Some((Code::Unreadable, format!("can't read `{path}`: {error}"), "".into()))
                    }
                }
            }
        } else {
            self.passed_over(&name, &path)
        };
        if let Some((code, title, help)) = fault {
            let is_lost_locale = code == Code::Unreadable && is_named_as_locale(&name);
            let tag = Tag::parse_name(locale_part(&name));
            let locale = tag.map(|tag| tag.to_string().into());
            let fault = CatalogFinding::new(code, title, 0..0, help).in_file(&path);
            let fault = fault.fault_if(is_lost_locale || is_surely_meant(&name));
            self.found.push(Err(CatalogFinding { locale, ..fault }));
        }
        Some(())
    }

    /// Whether the option `domain` leaves the file `name` out. A file at the top is a whole locale,
    /// except that rust-i18n's have a domain too, as in `app.de.yml`.
    fn is_of_other_domain(&self, name: &str, own_name: &str) -> bool {
        let Some(domain) = &self.options.domain else { return false };
        (name != own_name || self.options.syntax == Syntax::RustI18n)
            && !own_name.strip_prefix(domain).is_some_and(|rest| rest.starts_with('.'))
            && !self.folder.is_folder(name)
    }

    /// The fault of an entry that is not read, if it looks like a translation.
    fn passed_over(&self, name: &str, path: &str) -> Option<(Code, String, String)> {
        let names_locale = is_named_as_locale(locale_part(name));
        let (title, help) = if let Some(format) = unread_format(name, names_locale) {
            (
                format!("`{path}` is in a format that is not read: {format}"),
                "convert it to Fluent, TOML, YAML or JSON, or move it out of the folder".to_owned(),
            )
        } else if let Some(meant) = path.strip_suffix(".txt")
            && FileFormat::of(meant).is_some()
        {
            (
                format!("`{path}` ends in `.txt`, so it is not read"),
                format!("rename it to `{meant}`"),
            )
        } else if is_named_as_locale(name) {
            if let Err(error) = self.folder.read(name) {
                return Some((
                    Code::Unreadable,
                    format!("can't read `{path}`: {error}"),
                    "".into(),
                ));
            }
            (
                format!("`{path}` is named as a locale, but has no extension"),
                "add that of its format, or move it out of the folder".to_owned(),
            )
        } else {
            return None;
        };
        Some((Code::FileName, title, help))
    }
}
