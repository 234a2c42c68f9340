//! Plural rules, numbers, names, tags and negotiation, against CLDR's samples and ICU4X.

mod current;
mod fallback;
mod names;
mod negotiation;
mod numbers;
mod platforms;
mod plurals;
mod preferences;
#[path = "../support/programs.rs"]
mod programs;
mod refusals;
mod tags;

use slashfmt_locale::Tag;

fn tag(text: &str) -> Tag {
    Tag::parse(text).unwrap_or_else(|| panic!("`{text}` is no tag"))
}

/// Every code of two or three letters.
fn all_languages() -> impl Iterator<Item = String> {
    let pairs = || ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")));
    pairs().chain(pairs().flat_map(|pair| ('a'..='z').map(move |c| format!("{pair}{c}"))))
}

/// Every code of two capitals, and the two groups of regions that locales inherit from.
fn all_regions() -> impl Iterator<Item = String> {
    let pairs = ('A'..='Z').flat_map(|a| ('A'..='Z').map(move |b| format!("{a}{b}")));
    pairs.chain(["150", "419"].map(String::from))
}
