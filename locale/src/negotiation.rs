//! Finds the locale that serves a request best, without allocating.

use core::cmp::Reverse;
use core::ops::Range;

use super::profile::{PaddedCode, Profile};
use super::{Distance, Tag, request};

/// Which locales a request refuses with `q=0` is kept in an array on the stack. So a catalog is
/// searched this many locales at a time.
const BATCH: usize = 256;

/// What negotiation needs of a catalog. Both `Locales` and a loaded bundle can give it.
pub struct Offer<'a> {
    /// The number of locales.
    pub count: usize,
    /// The tag of the locale with an index, in its canonical form.
    pub canonical: &'a dyn Fn(usize) -> &'a str,
    /// The index of the source locale.
    pub source: usize,
    /// The sorted indices of the locales that have no text, and so are never chosen.
    pub empty: &'a [usize],
}

/// How good one locale is for one range of the request. Less is better, field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Any language that the user listed goes before one that is only near it,
    is_other_language: bool,
    /// and before a script that they may not read.
    crosses_scripts: bool,
    weight: Reverse<u16>,
    position_in_request: usize,
    distance: Distance,
    is_translation: bool,
    index: usize,
}

impl Rank {
    /// Whether no later range of this weight can give a better locale.
    fn beats_later_ranges(&self, weight: u16) -> bool {
        !self.is_other_language && !self.crosses_scripts && self.weight.0 >= weight
    }
}

/// Some of a catalog's locales, and what the request says of each.
struct Batch {
    indices: Range<usize>,
    /// For each locale, the most specific range that covers it: its number of subtags besides the
    /// language, and whether it accepts. So `de-CH, de;q=0` accepts `de-CH` and refuses `de-AT`.
    verdicts: [Option<(u8, bool)>; BATCH],
}

impl Batch {
    fn is_refused(&self, index: usize) -> bool {
        matches!(self.verdicts[index - self.indices.start], Some((_, false)))
    }
}

impl Offer<'_> {
    /// The index of the locale that serves `request` best.
    pub fn negotiate(&self, request: &str) -> usize {
        let best = self.batches(request).filter_map(|batch| self.best(&batch, request)).min();
        best.map(|rank| rank.index).or_else(|| self.any_other(request)).unwrap_or(self.source)
    }

    fn batches(&self, request: &str) -> impl Iterator<Item = Batch> {
        let count = self.count;
        // Only a `q=` can refuse, and looking for its `=` is much quicker than reading the ranges.
        let refuses =
            request.contains('=') && request::ranges(request).any(|(_, weight)| weight == 0);
        (0..count).step_by(BATCH).map(move |start| {
            let indices = start..count.min(start + BATCH);
            let mut batch = Batch { indices, verdicts: [None; BATCH] };
            if refuses {
                self.note_verdicts(&mut batch, request);
            }
            batch
        })
    }

    fn note_verdicts(&self, batch: &mut Batch, request: &str) {
        for (name, weight) in request::ranges(request) {
            // `*` is no tag, so `de-AT, *;q=0` still gets `de`.
            let Some(range) = Tag::parse_request(name).map(Profile::new) else { continue };
            for (index, locale) in self.candidates(batch.indices.clone(), range.languages(), &[]) {
                let verdict = &mut batch.verdicts[index - batch.indices.start];
                *verdict = range.coverage(&locale).map(|count| (count, weight > 0)).max(*verdict);
            }
        }
    }

    fn best(&self, batch: &Batch, request: &str) -> Option<Rank> {
        let mut best: Option<Rank> = None;
        for (position_in_request, (name, weight)) in request::ranges(request).enumerate() {
            // Browsers list the best first, so most ranges need not even be parsed.
            if weight == 0 || best.as_ref().is_some_and(|best| best.beats_later_ranges(weight)) {
                continue;
            }
            let Some(wanted) = Tag::parse_request(name).map(Profile::new) else { continue };
            let near = wanted.near_languages();
            let near = near.as_slice();
            let candidates = self.candidates(batch.indices.clone(), wanted.languages(), near);
            let ranks = candidates.filter_map(|(index, offered)| {
                let own = Distance::between(&wanted, &offered);
                let distance = own.or_else(|| Distance::to_near(&wanted, near, &offered))?;
                (!batch.is_refused(index)).then_some(Rank {
                    is_other_language: own.is_none(),
                    crosses_scripts: distance.crosses_scripts(),
                    weight: Reverse(weight),
                    position_in_request,
                    distance,
                    is_translation: index != self.source,
                    index,
                })
            });
            best = ranks.chain(best).min();
        }
        best
    }

    /// For `en;q=0, *`, which asks for anything but English: the source if it is not refused, or
    /// else the first locale that is not.
    fn any_other(&self, request: &str) -> Option<usize> {
        let accepts_any = |(name, weight): (&str, u16)| name == "*" && weight > 0;
        if !request.contains('*') || !request::ranges(request).any(accepts_any) {
            return None;
        }
        let is_real = |index: usize| {
            self.has_text(index)
                && Tag::parse((self.canonical)(index)).is_some_and(|tag| !tag.is_pseudo())
        };
        let mut first = None;
        for batch in self.batches(request) {
            if batch.indices.contains(&self.source) && !batch.is_refused(self.source) {
                return Some(self.source);
            }
            let mut indices = batch.indices.clone();
            first =
                first.or_else(|| indices.find(|&index| !batch.is_refused(index) && is_real(index)));
        }
        first
    }

    /// The locales with text that may be of one of these languages. The tests on the tag's text
    /// spare parsing all the others.
    fn candidates(
        &self,
        indices: Range<usize>,
        own: &[PaddedCode],
        near: &[PaddedCode],
    ) -> impl Iterator<Item = (usize, Profile)> {
        // One bit for each letter that starts one of the languages, which rules most tags out.
        let bit = |name: &[u8]| name.first().map_or(0, |letter| 1_u32 << (letter % 32));
        let initials = own.iter().chain(near).fold(0, |bits, code| bits | bit(code));
        let may_match = move |tag: &str| {
            let starts =
                |code: &PaddedCode| tag.as_bytes().first_chunk::<2>() == code.first_chunk();
            (initials & bit(tag.as_bytes()) != 0 && own.iter().chain(near).any(starts))
                || Tag::may_change_language(tag)
        };
        indices
            .filter(move |&index| may_match((self.canonical)(index)) && self.has_text(index))
            .filter_map(|index| Some((index, Profile::new(Tag::parse((self.canonical)(index))?))))
    }

    fn has_text(&self, index: usize) -> bool {
        self.empty.binary_search(&index).is_err()
    }
}
