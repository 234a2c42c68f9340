//! rust-i18n's two layouts of a file: one locale's keys, or all locales under each key.

use std::borrow::Cow;
use std::ops::Range;

use crate::containers::value::{ARRAY, BOOLEAN, FileEntry, FileText, FileValue, NULL, NUMBER};
use crate::model::{Code, Finding, thin};
use crate::words::quoted;

/// One text of a file.
pub struct FoundText<'a, 'b> {
    /// The whole key.
    pub key: &'b str,
    pub key_span: Range<usize>,
    /// Whether `key_span` holds the whole key, and not only its last part.
    pub is_flat: bool,
    /// In `_version: 2`, the name of its locale, and where that stands.
    pub locale: Option<(&'b str, Range<usize>)>,
    pub text: FileText<'a>,
    /// Whether the value is null or left out, and `text` therefore empty.
    pub is_null: bool,
}

/// Removes `_version` from `entries`, and returns whether it is 2, which puts all locales under
/// each key.
pub fn has_all_locales(file: &str, entries: &mut Vec<FileEntry<'_>>) -> Result<bool, Box<Finding>> {
    let Some(index) = entries.iter().position(|entry| entry.key == "_version") else {
        return Ok(false);
    };
    let FileEntry { key_span, value, .. } = entries.remove(index);
    let span = match value {
        FileValue::Text(FileText { span, .. }) | FileValue::Other(_, span) => span,
        FileValue::Table(_) => key_span,
    };
    match &file[span.clone()] {
        "2" | "2.0" => Ok(true),
        "1" | "1.0" | "\"1\"" | "'1'" => Ok(false),
        _ => {
            let help = "write 1 for a file of one locale, or 2 for all locales under each key, without quotes";
            Err(Box::new(Finding::new(Code::Shape, "`_version` is neither 1 nor 2", span, help)))
        }
    }
}

/// Goes through one file.
pub struct LayoutWalk<'a, 'b> {
    file: &'a str,
    has_all_locales: bool,
    /// How many more bytes the whole keys may take. Each repeats the keys of its tables, for each
    /// locale, so they can be far larger than the file.
    room: usize,
    faults: &'b mut Vec<Finding>,
}

/// Takes each text, and gives `None` to stop.
pub type TextSink<'a, 'b> = dyn FnMut(FoundText<'a, '_>, &mut Vec<Finding>) -> Option<()> + 'b;

impl<'a, 'b> LayoutWalk<'a, 'b> {
    pub fn new(file: &'a str, has_all_locales: bool, faults: &'b mut Vec<Finding>) -> Self {
        Self { file, has_all_locales, room: (64 << 10) + 8 * file.len(), faults }
    }

    /// Passes each text below `parent` to `sink`. `parent` is a whole key, with its span. Gives
    /// `None` if the sink stopped it.
    pub fn table(
        &mut self,
        entries: Vec<FileEntry<'a>>,
        parent: Option<(&str, &Range<usize>, bool)>,
        sink: &mut TextSink<'a, '_>,
    ) -> Option<()> {
        let prefix = parent.map_or("", |(key, ..)| key);
        for FileEntry { key: part, key_span, value } in entries {
            thin(self.faults);
            let is_locale = self.has_all_locales && !matches!(value, FileValue::Table(_));
            let key: Cow<'_, str> = match prefix {
                "" if !is_locale || parent.is_none() => (*part).into(),
                _ if is_locale || (self.has_all_locales && part.is_empty()) => prefix.into(),
                _ => format!("{prefix}.{part}").into(),
            };
            let Some(room) = self.room.checked_sub(key.len()) else {
                let title = "written out for each text, the keys are over 8 times the file's size";
                self.faults.push(Finding::new(Code::Limit, title, key_span, "use shorter keys"));
                return None;
            };
            self.room = room;
            let is_null = match &value {
                FileValue::Text(text) => text.span.is_empty(),
                other => matches!(other, FileValue::Other(NULL, _)),
            };
            let text = match value {
                FileValue::Table(inner) => {
                    self.table(inner, Some((&key, &key_span, prefix.is_empty())), sink)?;
                    continue;
                }
                _ if is_locale && parent.is_none() => {
                    let title = format!("{} has no locales, so it is not read", quoted(&key));
                    let help = "in `_version: 2`, put each text under its locale's name";
                    self.faults
                        .push(Finding::new(Code::Shape, title, key_span, help).fault_if(false));
                    continue;
                }
                _ if is_locale && is_null => continue,
                FileValue::Text(text) => text,
                FileValue::Other(NULL, span) => FileText { content: "".into(), span },
                FileValue::Other(NUMBER | BOOLEAN, span) => {
                    FileText { content: self.file[span.clone()].into(), span }
                }
                // Catalogs that came from Rails have lists, which rust-i18n can't show either.
                FileValue::Other(what, span) => {
                    let title = format!("{} is {what}, not a text", quoted(&key));
                    let fault = Finding::new(Code::Shape, title, span, "write a text in quotes");
                    self.faults.push(Finding {
                        key: Some((*key).into()),
                        ..fault.fault_if(what != ARRAY)
                    });
                    continue;
                }
            };
            let (key_span, is_flat, locale) = match parent.filter(|_| is_locale) {
                Some((_, span, is_flat)) => (span.clone(), is_flat, Some((&*part, key_span))),
                None => (key_span, prefix.is_empty(), None),
            };
            sink(FoundText { key: &key, key_span, is_flat, locale, text, is_null }, self.faults)?;
        }
        Some(())
    }
}
