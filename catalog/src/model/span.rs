//! A byte range in a file.

use std::ops::Range;

/// A byte range in a file. The limit on a file's size keeps the offsets within `u32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    outer: [u32; 2],
    inner: Option<[u32; 2]>,
}

impl Span {
    /// Narrows the span of a string to the range `content` of its value. Mapping that back through
    /// the string's escapes takes time, so it is put off until a finding is shown.
    #[must_use]
    pub fn within(self, content: Range<usize>) -> Self {
        Self { inner: Some([content.start as u32, content.end as u32]), ..self }
    }

    /// The bytes of the file; for a narrowed span, those of the whole string.
    #[must_use]
    pub fn range(self) -> Range<usize> {
        self.outer[0] as usize..self.outer[1] as usize
    }

    /// What it was narrowed to.
    #[must_use]
    pub fn content(self) -> Option<Range<usize>> {
        self.inner.map(|[start, end]| start as usize..end as usize)
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { outer: [range.start as u32, range.end as u32], inner: None }
    }
}
