//! A file's text with changes, which gives back every other byte as it was.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use slashfmt_catalog::model::Document;

use super::write::Change;
use crate::error::{Error, shown};

pub struct Draft {
    change: Change,
    encoding: &'static Encoding,
    /// The text with its byte order mark and its line ends.
    raw: String,
    /// The text as the readers see it. Edits refer to this.
    pub document: Arc<Document>,
    edits: Vec<(Range<usize>, String)>,
}

impl Draft {
    /// The file at `path`, which has the `bytes` if it is there.
    pub fn new(path: &Path, bytes: Option<Vec<u8>>) -> Result<Self, Error> {
        let content = bytes.as_deref().unwrap_or_default();
        let encoding = Encoding::for_bom(content).map_or(UTF_8, |(encoding, _)| encoding);
        let raw = encoding.decode_without_bom_handling_and_without_replacement(content);
        let summary =
            || Error::new(&format!("{} is not UTF-8", shown(path)), "save it with that encoding");
        let raw = raw.ok_or_else(summary)?.into_owned();
        let document = Arc::new(Document::new(&path.to_string_lossy(), &raw, |_, at| at.clone()));
        let change = Change { path: path.to_owned(), before: bytes, after: Vec::new() };
        Ok(Self { change, encoding, raw, document, edits: Vec::new() })
    }

    /// Where two edits overlap, the one that starts first has the part that they share.
    pub fn replace(&mut self, span: Range<usize>, text: impl Into<String>) {
        self.edits.push((span, text.into()));
    }

    /// Replaces all of the text, and keeps its encoding and its kind of line end.
    pub fn rewrite(mut self, text: String) -> Change {
        self.replace(0..self.document.text.len(), text);
        self.finish()
    }

    pub fn finish(mut self) -> Change {
        let start = self.raw.len() - self.raw.trim_start_matches('\u{feff}').len();
        // Where the document has a line feed for a CRLF.
        let shortened: Vec<usize> = self.raw[start..]
            .match_indices("\r\n")
            .enumerate()
            .map(|(count, (at, _))| at - count)
            .collect();
        let in_raw = |at: usize| start + at + shortened.partition_point(|&end| end < at);
        self.edits.sort_by_key(|(span, _)| (span.start, span.end));
        self.edits.dedup();
        let (mut text, mut copied) = (String::new(), 0);
        for (span, new) in &self.edits {
            text += &self.raw[copied..in_raw(span.start).max(copied)];
            text += &if shortened.is_empty() { new.clone() } else { new.replace('\n', "\r\n") };
            copied = in_raw(span.end).max(copied);
        }
        text += &self.raw[copied..];
        let after = match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into_bytes(),
        };
        Change { after, ..self.change }
    }
}
