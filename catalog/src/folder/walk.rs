//! Finds a folder's translation files, and reports what looks like one but is not read.

use slashfmt_locale::Tag;

use super::entries::{Folder, FolderEntry};
use super::file::{File, FileFormat, shown_path, unread_format};
use crate::limits::{MAX_BYTES, MAX_ENTRIES, MAX_FOLDER_DEPTH, MAX_TOTAL_BYTES};
use crate::meaning::is_named_as_locale;
use crate::model::{Code, Finding, Findings};
use crate::options::{Options, Syntax};

/// The files in a format that is read, sorted by name, and the faults of other entries.
pub fn files(
    folder: &dyn Folder,
    options: &Options,
    findings: &mut Findings,
) -> Option<Vec<Result<File, Finding>>> {
    let entries = folder
        .entries()
        .map_err(|message| findings.push(Finding::unplaced(Code::Folder, &message)))
        .ok()?;
    // Symbolic links between folders could soon exceed the limit.
    let mut entries: Vec<FolderEntry> = entries.take(MAX_ENTRIES + 1).collect();
    if entries.len() > MAX_ENTRIES {
        let title = format!("`{}` has more than {MAX_ENTRIES} files and folders", folder.label());
        let help = "name a folder that holds only the translations";
        findings.push(Finding::new(Code::Limit, title, 0..0, help));
        return None;
    }
    entries.retain(|entry| !entry.name.split('/').any(|part| part.starts_with('.')));
    entries.sort_by(|a, b| a.name.split('/').cmp(b.name.split('/')));
    let visit = |entry: FolderEntry| visit(entry, folder.label(), options);
    let files: Vec<_> = entries.into_iter().filter_map(visit).collect();
    // A file that is too large by itself has a fault of its own, and is not read.
    let sizes =
        files.iter().flatten().map(|file| file.size).filter(|&size| size <= MAX_BYTES as u64);
    if sizes.sum::<u64>() > MAX_TOTAL_BYTES as u64 {
        let (label, limit) = (folder.label(), MAX_TOTAL_BYTES >> 20);
        let title = format!("the files of `{label}` come to more than the limit of {limit} MiB");
        findings.push(Finding::new(Code::Limit, title, 0..0, "split the catalog into several"));
        return None;
    }
    Some(files)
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
            FileFormat::of(name).is_some() || extension == "properties"
        }
    }
}

/// The file that `entry` is, or its fault, unless it has nothing to do with the catalog.
fn visit(
    FolderEntry { name, size }: FolderEntry,
    label: &str,
    options: &Options,
) -> Option<Result<File, Finding>> {
    let path = shown_path(label, &name);
    let own_name = name.rsplit('/').next().unwrap_or_default();
    let format = FileFormat::of(own_name);
    let may_be_folder = format.is_none() && !matches!(size, Ok(Some(_)));
    if !may_be_folder && is_of_other_domain(&name, own_name, options) {
        return None;
    }
    // Beside gettext's files stand many others, such as `LINGUAS`, `.mo` files and those of a build.
    let is_gettext = options.syntax == Syntax::Gettext;
    if is_gettext && !may_be_folder && format.is_none() && !own_name.ends_with(".po.txt") {
        return None;
    }
    let has_bad_name = own_name.contains(char::REPLACEMENT_CHARACTER)
        && (format.is_some() || !own_name.contains('.'));
    let (code, title, help) = match (format, size) {
        _ if has_bad_name => {
            (Code::FileName, format!("the name of `{path}` is not UTF-8"), "rename it".into())
        }
        (Some(format), _) if (format == FileFormat::Po) != is_gettext => {
            if is_gettext && !is_named_as_locale(locale_part(&name)) {
                return None;
            }
            let title = format!(
                "`{path}` is {}, but the catalog is {}",
                format.name(),
                if is_gettext { "gettext's" } else { "not" }
            );
            (
                Code::FileName,
                title,
                "convert it, or move it out of the folder: PO does not mix with other formats"
                    .into(),
            )
        }
        (Some(format), size) => {
            let size = size.ok().flatten().unwrap_or_default();
            return Some(Ok(File { name, path, format, size }));
        }
        (None, Ok(None)) if name.matches('/').count() < MAX_FOLDER_DEPTH => return None,
        (None, Ok(None)) => {
            let title = format!("`{path}` is more than {MAX_FOLDER_DEPTH} folders deep");
            (Code::Limit, title, "move its files up".into())
        }
        (None, Err(error)) if !own_name.contains('.') => {
            (Code::Unreadable, format!("can't read `{path}`: {error}"), String::new())
        }
        (None, _) => passed_over(&name, &path)?,
    };
    let is_lost_locale = code == Code::Unreadable && is_named_as_locale(&name);
    let locale = Tag::parse_name(locale_part(&name)).map(|tag| tag.to_string().into());
    let fault = Finding::new(code, title, 0..0, help).in_file(&path);
    Some(Err(Finding { locale, ..fault.fault_if(is_lost_locale || is_surely_meant(&name)) }))
}

/// Whether the option `domain` leaves the file `name` out. A file at the top is a whole locale,
/// except that rust-i18n's have a domain too, as in `app.de.yml`.
fn is_of_other_domain(name: &str, own_name: &str, options: &Options) -> bool {
    let Some(domain) = &options.domain else { return false };
    (name != own_name || options.syntax == Syntax::RustI18n)
        && !own_name.strip_prefix(domain).is_some_and(|rest| rest.starts_with('.'))
}

/// The fault of a file that is not read, if it looks like a translation.
fn passed_over(name: &str, path: &str) -> Option<(Code, String, String)> {
    let names_locale = is_named_as_locale(locale_part(name));
    let (title, help) = if let Some(format) = unread_format(name, names_locale) {
        (
            format!("`{path}` is in a format that is not read: {format}"),
            "convert it to Fluent, PO, TOML, YAML or JSON, or move it out of the folder".to_owned(),
        )
    } else if let Some(meant) = path.strip_suffix(".txt")
        && FileFormat::of(meant).is_some()
    {
        (format!("`{path}` ends in `.txt`, so it is not read"), format!("rename it to `{meant}`"))
    } else if is_named_as_locale(name) {
        (
            format!("`{path}` is named as a locale, but has no extension"),
            "add that of its format, or move it out of the folder".to_owned(),
        )
    } else {
        return None;
    };
    Some((Code::FileName, title, help))
}
