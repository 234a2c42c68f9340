//! rust-i18n's two layouts of a file: one locale's keys, or all locales under each key.

use std::borrow::Cow;
use std::ops::Range;

use crate::formats::value::{ARRAY, BOOLEAN, Entry, NULL, NUMBER, Text, Value};
use crate::model::{Code, Finding, thin};
use crate::words::quoted;

/// One text of a file.
pub struct Found<'a, 'b> {
    /// The whole key.
    pub key: &'b str,
    pub key_span: Range<usize>,
    /// Whether `key_span` holds the whole key, and not only its last part.
    pub is_flat: bool,
    /// In `_version: 2`, the name of its locale, and where that stands.
    pub locale: Option<(&'b str, Range<usize>)>,
    pub text: Text<'a>,
}

/// Takes `_version` out of `entries`, and says whether it puts all locales under each key.
pub fn has_all_locales(file: &str, entries: &mut Vec<Entry<'_>>) -> Result<bool, Box<Finding>> {
    let Some(index) = entries.iter().position(|entry| entry.key == "_version") else {
        return Ok(false);
    };
    let Entry { key_span, value, .. } = entries.remove(index);
    let span = match value {
        Value::Text(Text { span, .. }) | Value::Other(_, span) => span,
        Value::Table(_) => key_span,
    };
    match &file[span.clone()] {
        "2" => Ok(true),
        "1" | "\"1\"" | "'1'" => Ok(false),
        _ => {
            let help = "write 1 for a file of one locale, or 2 for all locales under each key, without quotes";
            Err(Box::new(Finding::new(Code::Shape, "`_version` is neither 1 nor 2", span, help)))
        }
    }
}

/// Goes through one file.
pub struct Walk<'a, 'b> {
    file: &'a str,
    has_all_locales: bool,
    /// The bytes that whole keys may still take. Each repeats its tables' keys, in each locale.
    room: usize,
    faults: &'b mut Vec<Finding>,
}

/// Takes each text, and gives `None` to stop.
pub type Sink<'a, 'b> = dyn FnMut(Found<'a, '_>, &mut Vec<Finding>) -> Option<()> + 'b;

impl<'a, 'b> Walk<'a, 'b> {
    pub fn new(file: &'a str, has_all_locales: bool, faults: &'b mut Vec<Finding>) -> Self {
        Self { file, has_all_locales, room: (64 << 10) + 8 * file.len(), faults }
    }

    /// Gives `sink` the texts below `parent`, a whole key with its place. `None` if it was stopped.
    pub fn table(
        &mut self,
        entries: Vec<Entry<'a>>,
        parent: Option<(&str, &Range<usize>, bool)>,
        sink: &mut Sink<'a, '_>,
    ) -> Option<()> {
        let prefix = parent.map_or("", |(key, ..)| key);
        for Entry { key: part, key_span, value } in entries {
            thin(self.faults);
            let is_locale = self.has_all_locales && !matches!(value, Value::Table(_));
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
            let text = match value {
                Value::Table(inner) => {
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
                Value::Text(text) if is_locale && text.span.is_empty() => continue,
                Value::Other(NULL, _) if is_locale => continue,
                Value::Text(text) => text,
                Value::Other(NULL, span) => Text { content: "".into(), span },
                Value::Other(NUMBER | BOOLEAN, span) => {
                    Text { content: self.file[span.clone()].into(), span }
                }
                // Catalogs that came from Rails have lists, which rust-i18n can't show either.
                Value::Other(what, span) => {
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
            sink(Found { key: &key, key_span, is_flat, locale, text }, self.faults)?;
        }
        Some(())
    }
}
