//! The entries that are commented out, as `add` writes them in TOML and Fluent.

use std::ops::Range;
use std::sync::Arc;

use slashfmt_catalog::FileFormat;
use slashfmt_catalog::model::Document;

const SIGN: &str = "# ";

pub struct Stubs {
    /// The file without the sign before those entries.
    pub document: Arc<Document>,
    /// The lines of `document` that have lost it.
    lines: Vec<Range<usize>>,
}

impl Stubs {
    /// It is `None` if the file has no such entry.
    pub fn of(file: &Document, format: FileFormat) -> Option<Self> {
        let (mut text, mut lines) = (String::new(), Vec::<Range<usize>>::new());
        for line in file.text.split_inclusive('\n') {
            let is_name = |name: &str| {
                name.trim_end().chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
            };
            let goes_on = lines.last().is_some_and(|last| last.end == text.len());
            let entry = line.strip_prefix(SIGN).filter(|rest| match format {
                FileFormat::Toml => {
                    rest.parse::<toml::Table>().is_ok_and(|it| it.len() == 1)
                        && !rest.starts_with('[')
                }
                FileFormat::Fluent if rest.starts_with([' ', '}']) => goes_on,
                FileFormat::Fluent => rest.split_once('=').is_some_and(|(name, _)| is_name(name)),
                _ => false,
            });
            lines.extend(entry.map(|it| text.len()..text.len() + it.len()));
            text += entry.unwrap_or(line);
        }
        let document = || Arc::new(Document::new(&file.path, &text, |_, at| at.clone()));
        (!lines.is_empty()).then(|| Self { document: document(), lines })
    }

    /// Where `span` of the document is in the file, if it lies in one of those entries.
    pub fn in_file(&self, span: Range<usize>) -> Option<Range<usize>> {
        let count = self.lines.partition_point(|line| line.start <= span.start);
        let shift = count * SIGN.len();
        (span.end <= self.lines[..count].last()?.end).then(|| span.start + shift..span.end + shift)
    }
}
