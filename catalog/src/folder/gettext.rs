//! Tells a folder of gettext's files, which needs no option to be read as one.

use slashfmt_locale::Tag;

use super::entries::Folder;
use super::file::FileFormat;
use super::walk::locale_part;
use crate::limits::MAX_ENTRIES;
use crate::options::{Options, Syntax};

/// Whether `folder` has a `.po` or a `.pot`, and no file in another format for the source locale.
pub fn is_gettext(folder: &dyn Folder, options: &Options) -> bool {
    if options.syntax != Syntax::Strict || options.is_strict_on_purpose {
        return options.syntax == Syntax::Gettext;
    }
    let (source, mut has_po) = (Tag::parse(&options.source).map(Tag::canonical), false);
    for entry in folder.entries().into_iter().flatten().take(MAX_ENTRIES) {
        let part = locale_part(&entry.name);
        let is_source = part == "templates"
            || Tag::parse_name(part).map(Tag::canonical).is_some_and(|it| Some(it) == source);
        match FileFormat::of(&entry.name) {
            Some(FileFormat::Po) => has_po = true,
            Some(_) if is_source => return false,
            _ => has_po |= entry.name.ends_with(".pot"),
        }
    }
    has_po
}
