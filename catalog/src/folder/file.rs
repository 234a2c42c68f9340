//! A translation file, and the format that its name gives it.

use crate::model::{Code, Finding};

/// Unsupported formats that only ever hold translations. Such a file is reported, so that it is not
/// ignored in silence.
const NOT_READ: [(&str, &str); 12] = [
    ("properties", "Java properties"),
    ("mo", "gettext MO"),
    ("gmo", "gettext MO"),
    ("arb", "ARB (ICU MessageFormat)"),
    ("xlf", "XLIFF"),
    ("xliff", "XLIFF"),
    ("resx", ".NET resources"),
    ("resw", ".NET resources"),
    ("strings", "Apple strings"),
    ("stringsdict", "Apple strings"),
    ("xcstrings", "Apple strings"),
    ("qm", "Qt messages"),
];

/// Unsupported formats that have other uses too. Such a file is reported only if its path names a
/// locale.
const NOT_READ_GENERAL: [(&str, &str); 10] = [
    ("json5", "JSON5"),
    ("jsonc", "JSON with comments"),
    ("xml", "XML"),
    ("ts", "Qt Linguist or TypeScript"),
    ("js", "JavaScript"),
    ("php", "PHP"),
    ("ini", "INI"),
    ("csv", "CSV"),
    ("tsv", "TSV"),
    ("ron", "RON"),
];

/// A format that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum FileFormat {
    Toml,
    Json,
    Yaml,
    Fluent,
    Po,
}

/// A translation file.
#[derive(Clone, Debug)]
pub struct File {
    /// Its path from the catalog's folder, with `/` on every system.
    pub name: String,
    /// The path that messages show.
    pub path: String,
    pub format: FileFormat,
    /// Its bytes, as far as the folder's listing tells.
    pub size: u64,
}

impl FileFormat {
    /// The format of the file `name`, if it is one that is read.
    pub fn of(name: &str) -> Option<Self> {
        match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
            "toml" => Some(Self::Toml),
            "json" => Some(Self::Json),
            "yml" | "yaml" => Some(Self::Yaml),
            "ftl" => Some(Self::Fluent),
            "po" => Some(Self::Po),
            _ => None,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Toml => "TOML",
            Self::Json => "JSON",
            Self::Yaml => "YAML",
            Self::Fluent => "Fluent",
            Self::Po => "gettext PO",
        }
    }
}

impl File {
    /// Its name without folders, and its extension.
    pub fn stem_and_extension(&self) -> (&str, &str) {
        let name = self.name.rsplit('/').next().unwrap_or_default();
        name.rsplit_once('.').unwrap_or((name, ""))
    }

    /// The fault of a name or a format that keeps the file out of the catalog.
    pub fn refuse(&self, title: String, help: String) -> Finding {
        Finding::new(Code::FileName, title, 0..0, help).in_file(&self.path)
    }
}

/// The name of the file's format, if it holds translations but is not supported.
pub fn unread_format(name: &str, names_locale: bool) -> Option<&'static str> {
    let extension = name.rsplit_once('.')?.1;
    let general = if names_locale { &NOT_READ_GENERAL[..] } else { &[] };
    let mut formats = NOT_READ.iter().chain(general);
    formats.find(|(known, _)| known.eq_ignore_ascii_case(extension)).map(|&(_, format)| format)
}

/// The path that errors show for the file `name`. `folder` is the folder's label.
pub fn shown_path(folder: &str, name: &str) -> String {
    match folder.trim_end_matches(['/', '\\']) {
        "" => format!("{folder}{name}"),
        folder => format!("{folder}/{name}"),
    }
}
