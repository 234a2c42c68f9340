//! A catalog's answers to the names that browsers send, worked out when the catalog is compiled.
//!
//! The memo is a sorted list of records: a name, padded with zeros to seven bytes; its `Kinship` plus
//! one, or zero if no locale serves it; and its `Choice`. It has every two-letter language that a
//! locale might serve, alone and with each region that CLDR has for it.
//!
//! After the records stands an index: for each pair of letters, and once more for the end, how many
//! records come before those of that language. Each number has two bytes, the lowest first.

use super::offer::{Kinship, Offer, Served};
use super::preference::Choice;
use super::profile::Profile;
use super::{Tag, names};

const NAME: usize = 7;
const RECORD: usize = NAME + 1 + size_of::<Choice>();

/// How many numbers the index has.
const INDEX: usize = 26 * 26 + 1;

/// A catalog with more locales has no memo, since writing one would be slow.
const MAX_LOCALES: usize = 1024;

/// More than any language has. One that is left out only takes longer.
const MAX_REGIONS: usize = 160;

impl Offer<'_> {
    /// Writes the memo of these locales, piece by piece.
    pub fn write_memo(&self, out: &mut dyn FnMut(&[u8])) {
        if self.count > MAX_LOCALES {
            return;
        }
        let (mut index, mut written) = ([0_u16; INDEX], 0);
        let letters = || b'a'..=b'z';
        let codes = letters().flat_map(|first| letters().map(move |second| [first, second]));
        for (code, start) in codes.zip(&mut index) {
            *start = written;
            let Some(wanted) = str::from_utf8(&code).ok().and_then(Tag::parse).map(Profile::new)
            else {
                continue;
            };
            let near = wanted.near_languages();
            let is_related = |(_, offered): (usize, Profile)| {
                let mut codes = wanted.languages().iter().chain(near.as_slice());
                codes.any(|code| {
                    [offered.meaning.language.0, offered.name.language.0].contains(code)
                })
            };
            if !self.candidates(&wanted, near.as_slice()).any(is_related) {
                continue;
            }
            self.write_record(&[&code], out);
            written += 1;
            let mut regions = [""; MAX_REGIONS];
            let count = regions
                .iter_mut()
                .zip(names::regions(wanted.meaning.language.0))
                .map(|(slot, region)| *slot = region)
                .count();
            regions[..count].sort_unstable();
            for same in regions[..count].chunk_by(|a, b| a == b) {
                self.write_record(&[&code, b"-", same[0].as_bytes()], out);
                written += 1;
            }
        }
        index[INDEX - 1] = written;
        index.iter().for_each(|start| out(&start.to_le_bytes()));
    }

    fn write_record(&self, parts: &[&[u8]], out: &mut dyn FnMut(&[u8])) {
        let mut record = [0; RECORD];
        record
            .iter_mut()
            .zip(parts.iter().copied().flatten())
            .for_each(|(slot, byte)| *slot = *byte);
        let name = str::from_utf8(&record).unwrap_or_default().trim_end_matches('\0');
        if let Some(Served { kinship, choice }) = self.serve(name, &|_| false) {
            record[NAME] = kinship as u8 + 1;
            record[NAME + 1..].copy_from_slice(&choice.0.to_le_bytes());
        }
        out(&record);
    }

    /// What [`serve`](Self::serve) gives for `name` if nothing is refused.
    #[inline]
    pub(super) fn recall(&self, name: &str) -> Option<Served> {
        let key = match *name.as_bytes() {
            [a @ b'a'..=b'z', b @ b'a'..=b'z'] => [a, b, 0, 0, 0, 0, 0, 0],
            [a @ b'a'..=b'z', b @ b'a'..=b'z', b'-', c, d] => [a, b, b'-', c, d, 0, 0, 0],
            [a @ b'a'..=b'z', b @ b'a'..=b'z', b'-', c, d, e @ b'0'..=b'9'] => {
                [a, b, b'-', c, d, e, 0, 0]
            }
            _ => return self.serve(name, &|_| false),
        };
        let Some((records, index)) = self.memo.split_last_chunk::<{ 2 * INDEX }>() else {
            return self.serve(name, &|_| false);
        };
        let language = usize::from(key[0] - b'a') * 26 + usize::from(key[1] - b'a');
        let start = |at: usize| usize::from(u16::from_le_bytes(index.as_chunks().0[at]));
        let records = &records.as_chunks().0[start(language)..start(language + 1)];

        let key = u64::from_be_bytes(key) >> 8;
        let key_of = |record: &[u8; RECORD]| u64::from_be_bytes(record.as_chunks().0[0]) >> 8;
        // The language's own record is the first, so there is none only if no locale serves it.
        let found = records[..records.partition_point(|record| key_of(record) <= key)].last()?;
        if key_of(found) != key {
            return self.serve(name, &|_| false);
        }
        let [.., kinship, a, b, c, d] = *found;
        let all = [Kinship::SameLanguage, Kinship::OtherScript, Kinship::NearLanguage];
        let kinship = *all.get(usize::from(kinship).wrapping_sub(1))?;
        Some(Served { kinship, choice: Choice(u32::from_le_bytes([a, b, c, d])) })
    }
}
