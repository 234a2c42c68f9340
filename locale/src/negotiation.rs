//! Ranks a catalog's locales for a whole request, without allocating.

use core::cmp::Reverse;

use super::offer::{Kinship, Offer, Served};
use super::preference::{Choice, Preference};
use super::profile::Profile;
use super::request::{self, MAX_NAMES};
use super::{Tag, UserSymbols};

/// How good a locale is for a request. Less is better, and of two equals the earlier name wins.
type Rank = (Kinship, Reverse<u16>);

/// The best `N` locales so far, best first.
struct Ranking<const N: usize> {
    entries: [(Rank, Choice); N],
    len: usize,
}

impl<const N: usize> Ranking<N> {
    fn new() -> Self {
        Self { entries: [((Kinship::SameLanguage, Reverse(0)), Choice(0)); N], len: 0 }
    }

    fn entries(&self) -> &[(Rank, Choice)] {
        &self.entries[..self.len]
    }

    /// Whether a later name of this weight could change anything. Browsers list the best first, so
    /// most names need not be looked up.
    #[inline]
    fn is_open_to(&self, weight: u16) -> bool {
        self.entries().last().is_none_or(|&(rank, choice)| {
            let is_settled = choice.is_last() && choice.symbols() != UserSymbols::NONE;
            (self.len < N && !is_settled) || rank > (Kinship::SameLanguage, Reverse(weight))
        })
    }

    /// Adds a locale. One that is listed twice keeps its better place, and in `es, es-MX` gets the
    /// only region that is named.
    #[inline]
    fn add(&mut self, Served { kinship, choice }: Served, weight: u16) {
        let rank = (kinship, Reverse(weight));
        let place = self.entries().iter().take_while(|(other, _)| *other <= rank).count();
        let twin = self.entries().iter().position(|(_, other)| other.locale() == choice.locale());
        if let Some(twin) = twin.filter(|&twin| twin < place) {
            if self.entries[twin].1.symbols() == UserSymbols::NONE {
                self.entries[twin].1 = choice;
            }
            return;
        }
        if place == N {
            return;
        }
        let end = twin.unwrap_or(self.len.min(N - 1));
        (place..end).rev().for_each(|at| self.entries[at + 1] = self.entries[at]);
        self.entries[place] = (rank, choice);
        self.len = self.len.max(end + 1);
    }
}

impl Offer<'_> {
    /// The index of the locale that serves `request` best.
    #[must_use]
    pub fn negotiate(&self, request: &str) -> usize {
        self.rank::<1>(request).entries().first().map_or(self.source, |(_, best)| best.locale())
    }

    /// The locales that serve `request`, and then the source.
    #[must_use]
    pub fn prefer(&self, request: &str) -> Preference {
        let ranking = self.rank::<{ Preference::LEN - 1 }>(request);
        let mut preference = Preference::only(self.source);
        for (slot, (_, choice)) in preference.0.iter_mut().zip(ranking.entries()) {
            *slot = *choice;
        }
        preference
    }

    /// The index of the locale that serves the one `name` best, if any does.
    #[must_use]
    pub fn nearest(&self, name: &str) -> Option<usize> {
        self.recall(name).map(|served| served.choice.locale())
    }

    #[inline]
    fn rank<const N: usize>(&self, request: &str) -> Ranking<N> {
        let mut ranking = Ranking::new();
        for (name, weight) in request::ranges(request) {
            if weight == 0 {
                ranking.len = 0;
                self.rank_with_refusals(request, &mut |served, weight| ranking.add(served, weight));
                break;
            }
            if ranking.is_open_to(weight)
                && let Some(served) = self.recall(name)
            {
                ranking.add(served, weight);
            }
        }
        ranking
    }

    /// Gives `add` the locales for a request that has a `q=0`.
    #[cold]
    #[inline(never)]
    fn rank_with_refusals(&self, request: &str, add: &mut dyn FnMut(Served, u16)) {
        // `*` is no tag, so `de-AT, *;q=0` still gets `de`.
        let mut ranges = [None; MAX_NAMES];
        for (slot, (name, weight)) in ranges.iter_mut().zip(request::ranges(request)) {
            *slot = Tag::parse_request(name).map(|tag| (Profile::new(tag), weight > 0));
        }
        // The most specific range that covers a locale decides. So `de-CH, de;q=0` accepts `de-CH`
        // and refuses `de-AT`.
        let is_refused = |locale: &Profile| {
            let verdict =
                |(range, accepts): &(Profile, bool)| Some((range.coverage(locale)?, *accepts));
            matches!(ranges.iter().flatten().filter_map(verdict).max(), Some((_, false)))
        };
        let (mut is_served, mut accepts_any) = (false, false);
        for (name, weight) in request::ranges(request).filter(|&(_, weight)| weight > 0) {
            accepts_any |= name == "*";
            if let Some(served) = self.serve(name, &is_refused) {
                is_served = true;
                add(served, weight);
            }
        }
        // `en;q=0, *` asks for anything but English: the source if it is not refused, or else the
        // first locale that is not.
        let will_do = |&index: &usize| {
            self.profile(index).is_some_and(|it| {
                !is_refused(&it) && (index == self.source || !it.name.is_pseudo())
            })
        };
        if accepts_any
            && !is_served
            && let Some(index) = [self.source].into_iter().chain(0..self.count).find(will_do)
        {
            add(
                Served {
                    kinship: Kinship::NearLanguage,
                    choice: Choice::new(index, UserSymbols::NONE, true),
                },
                1,
            );
        }
    }
}
