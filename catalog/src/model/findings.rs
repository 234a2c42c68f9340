//! The findings of a whole folder.

use std::sync::Arc;

use super::document::Document;
use super::finding::Finding;

/// How many findings are always kept, however small the files are. One file may keep this many too.
const KEPT: usize = 10_000;

/// One more finding is kept for this many bytes that have been read.
const BYTES_PER_FINDING: usize = 32;

/// The most findings that are kept, however large the files are.
const MAX_KEPT: usize = 250_000;

/// The most bytes that a catalog may expand to, by the estimates in `budget` and `containers::decode`.
pub(super) const MAX_MEMORY: usize = 640 << 20;

/// Findings in the order of the files, and in each from its top to its bottom.
#[derive(Debug)]
pub struct Findings {
    /// Those that are kept.
    pub list: Vec<Finding>,
    /// How many further faults there are.
    pub more: usize,
    /// If set, only this many faults are kept, and no notices.
    limit: Option<usize>,
    /// The bytes of the files read so far, which bound the number of findings. Without a bound,
    /// memory would run out: two bytes of input can cause a finding of hundreds.
    bytes: usize,
    /// How many faults are in `list`.
    faults: usize,
    /// What reading may still take, or `None` once it has asked for more.
    pub(super) memory_left: Option<usize>,
}

impl Findings {
    /// The most faults that one compile shows.
    pub const SHOWN: usize = 100;

    /// Keeps everything, or else only the faults that a compile shows.
    #[must_use]
    pub fn new(keeps_all: bool) -> Self {
        Self {
            list: Vec::new(),
            more: 0,
            bytes: 0,
            faults: 0,
            memory_left: Some(MAX_MEMORY),
            limit: (!keeps_all).then_some(Self::SHOWN),
        }
    }

    /// Adds one.
    pub fn push(&mut self, finding: Finding) {
        self.more += finding.more;
        if self.has_room(finding.is_fault()) {
            self.faults += usize::from(finding.is_fault());
            self.list.push(finding);
        } else {
            self.more += usize::from(finding.is_fault());
        }
    }

    /// Whether one more fault, or notice, would be kept.
    pub(crate) fn has_room(&self, is_fault: bool) -> bool {
        match self.limit {
            Some(limit) => is_fault && self.list.len() < limit,
            None => {
                self.list.len() < MAX_KEPT.min(2 * KEPT + self.bytes / BYTES_PER_FINDING)
                    || (is_fault && self.faults < Self::SHOWN)
            }
        }
    }

    /// Notes that a file of this size has been read.
    pub(crate) fn make_room(&mut self, bytes: usize) {
        self.bytes += bytes;
    }

    /// Adds the findings of one file. Those that name no locale get `locale`.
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

/// Limits the findings of one file while it is read. It keeps the first faults, and only counts the
/// others.
pub(crate) fn thin(found: &mut Vec<Finding>) {
    if found.len() > 2 * KEPT {
        found.sort_by_key(|finding| (!finding.is_fault(), finding.span.range().start));
        let more: usize =
            found.drain(KEPT..).map(|finding| usize::from(finding.is_fault()) + finding.more).sum();
        found[KEPT - 1].more += more;
    }
}
