//! The findings of a whole folder.

use std::sync::Arc;

use super::document::Document;
use super::finding::Finding;

/// Findings in the order of the files, and in each from its top to its bottom.
#[derive(Debug)]
pub struct Findings {
    /// Those that are kept.
    pub list: Vec<Finding>,
    /// How many further faults there are.
    pub more: usize,
    /// If set, only this many faults are kept, and no notices.
    limit: Option<usize>,
}

impl Findings {
    /// The most faults that one compile shows.
    pub const SHOWN: usize = 100;

    /// Keeps everything, or else only the faults that a compile shows.
    #[must_use]
    pub fn new(keeps_all: bool) -> Self {
        Self { list: Vec::new(), more: 0, limit: (!keeps_all).then_some(Self::SHOWN) }
    }

    /// Adds one.
    pub fn push(&mut self, finding: Finding) {
        self.more += finding.more;
        match self.limit {
            Some(_) if !finding.is_fault() => {}
            Some(limit) if self.list.len() >= limit => self.more += 1,
            _ => self.list.push(finding),
        }
    }

    /// Adds those of one file. `locale` is for the ones that name none.
    pub fn add(&mut self, document: &Arc<Document>, locale: Option<&str>, mut found: Vec<Finding>) {
        found.sort_by_key(|finding| finding.span.range().start);
        let (file, locale): (Arc<str>, Option<Arc<str>>) =
            (document.path.as_str().into(), locale.map(Into::into));
        for finding in found {
            let locale = finding.locale.or_else(|| locale.clone());
            self.push(Finding {
                file: Some(file.clone()),
                document: Some(document.clone()),
                locale,
                ..finding
            });
        }
    }
}
