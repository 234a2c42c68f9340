//! The text of a file.

use std::ops::Range;
use std::sync::OnceLock;

use super::span::Span;

/// Maps a byte range in a string's value to the range in the string as the file has it, with its
/// quotes and escapes. Each format has one.
pub type Tracer = fn(&str, &Range<usize>) -> Range<usize>;

/// A file that has been decoded.
#[derive(Debug)]
pub struct Document {
    /// The path that messages show.
    pub path: String,
    /// Without a BOM, and with LF for CRLF.
    pub text: String,
    /// The memory that has been counted for parsing it.
    pub(crate) parsing_weight: usize,
    tracer: Tracer,
    line_starts: OnceLock<Vec<u32>>,
    /// The end of the last line that is not empty.
    end: usize,
}

impl Document {
    /// Drops the BOM and the CR of CRLF, so that a text of several lines is the same on every system.
    #[must_use]
    pub fn new(path: &str, text: &str, tracer: Tracer) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text.to_owned() };
        let end = text.trim_end_matches('\n').len();
        Self {
            path: path.to_owned(),
            text,
            parsing_weight: 0,
            tracer,
            line_starts: OnceLock::new(),
            end,
        }
    }

    /// The number, from 1, and the start of the line that holds `offset`.
    pub fn line_at(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| {
            let after_newlines =
                self.text[..self.end].match_indices('\n').map(|(at, _)| at as u32 + 1);
            [0].into_iter().chain(after_newlines).collect()
        });
        let number = starts.partition_point(|&start| start as usize <= offset);
        (number, starts[number - 1] as usize)
    }

    /// The byte range of `span` in the text, made safe to slice: a parser's span may split a
    /// character, or lie past the last line.
    pub fn locate(&self, span: Span) -> Range<usize> {
        let mut range = span.range();
        if let (Some(content), Some(string)) = (span.content(), self.text.get(range.clone())) {
            let inner = (self.tracer)(string, &content);
            range = range.start + inner.start..range.start + inner.end;
        }
        let mut start = range.start.min(self.end);
        let mut end = range.end.clamp(start, self.text.len());
        while !self.text.is_char_boundary(start) {
            start -= 1;
        }
        while !self.text.is_char_boundary(end) {
            end += 1;
        }
        start..end
    }
}
