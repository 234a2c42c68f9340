//! Which counts each of a language's plural categories covers. In Russian, `one` covers 1, 21, 31
//! and so on.

use std::cell::OnceCell;

use slashfmt_locale::{Category, PluralRule, Tag};

use super::catalog::FolderLocale;
use super::finding::{Code, Finding};
use super::span::Span;
use crate::words::{list_briefly, quoted};

/// A plural must have a form for each count up to this.
const NEEDED_UP_TO: u32 = 1000;

/// Past `NEEDED_UP_TO`, only multiples of a million have a category of their own.
const RARE: [u32; 2] = [1_000_000, 2_000_000];

/// How many counts of a category a finding gives as examples.
const EXAMPLES: usize = 3;

/// The categories of one rule.
pub struct CategoryCounts {
    /// The locale, for findings to name.
    tag: Tag,
    is_ordinal: bool,
    /// `None` if CLDR has no such rule for the language.
    rule: Option<PluralRule>,
    /// The first `EXAMPLES + 1` counts of each category. They are found lazily, since most files
    /// never need them.
    counts: OnceCell<[Vec<u32>; 6]>,
}

impl CategoryCounts {
    /// The cardinal and the ordinal categories of `locale`.
    pub fn of(locale: &FolderLocale) -> [Self; 2] {
        let tag = &locale.plural_tag;
        [false, true].map(|is_ordinal| Self {
            tag: locale.tag,
            is_ordinal,
            rule: if is_ordinal { PluralRule::ordinal_of(tag) } else { PluralRule::of(tag) },
            counts: OnceCell::new(),
        })
    }

    /// All of them, in CLDR's order.
    pub fn categories(&self) -> &'static [Category] {
        self.rule.unwrap_or(PluralRule::ROOT).categories()
    }

    /// Whether a plural must have `category`.
    pub fn is_needed(&self, category: Category) -> bool {
        self.counts(category).first().is_some_and(|&count| count <= NEEDED_UP_TO)
    }

    /// Whether no whole number has `category`, as with `other` in Polish.
    pub fn is_for_fractions(&self, category: Category) -> bool {
        self.counts(category).is_empty()
    }

    /// The categories that a plural must have.
    pub fn needed(&self) -> Vec<Category> {
        self.categories().iter().copied().filter(|&category| self.is_needed(category)).collect()
    }

    /// All counts of `category`, if they are only a few.
    pub fn few_counts(&self, category: Category) -> Option<&[u32]> {
        Some(self.counts(category)).filter(|counts| counts.len() <= EXAMPLES)
    }

    /// Whether the form alone tells the count, as English `one` does, so that its text may leave it
    /// out.
    pub fn implies_count(&self, category: Category) -> bool {
        matches!(self.counts(category), [_] | [0, 1])
    }

    /// "1", "0, 1", or "1, 21, 31, …".
    pub fn examples(&self, category: Category) -> String {
        let counts = self.counts(category);
        if counts.is_empty() {
            return "fractions".to_owned();
        }
        let mut examples: Vec<String> = counts.iter().take(EXAMPLES).map(u32::to_string).collect();
        if counts.len() > EXAMPLES || !self.is_needed(category) {
            examples.push("…".to_owned());
        }
        examples.join(", ")
    }

    /// "`one` (for 1) and `other` (for 0, 2, 3, …)".
    pub fn with_examples(&self, categories: &[Category]) -> String {
        let one = |&it: &Category| format!("`{}` (for {})", it.name(), self.examples(it));
        list_briefly(categories.iter().map(one))
    }

    /// A finding's note that lists the categories.
    pub fn note(&self) -> String {
        let tag = self.tag;
        let (scope, kind) =
            if self.is_ordinal { ("for ordinals, ", "ordinal") } else { ("", "plural") };
        match self.rule {
            Some(_) => format!("{scope}`{tag}` has {}", names(self.categories())),
            None => format!("CLDR has no {kind} rules for `{tag}`, so `other` serves every count"),
        }
    }

    /// The fault of the plural `label`, which has no form for the categories `lacking`.
    pub fn lacks(&self, label: &str, span: Span, lacking: &[Category]) -> Finding {
        let title =
            format!("the plural `{label}` lacks {}, which `{}` needs", names(lacking), self.tag);
        let help = format!("add {}", self.with_examples(lacking));
        Finding::new(Code::MissingForm, title, span, help)
    }

    fn counts(&self, category: Category) -> &[u32] {
        let counts = self.counts.get_or_init(|| {
            let rule = self.rule.unwrap_or(PluralRule::ROOT);
            let mut counts = [const { Vec::new() }; 6];
            for count in (0..=NEEDED_UP_TO).chain(RARE) {
                let seen = &mut counts[rule.category(count.into()) as usize];
                if seen.len() <= EXAMPLES {
                    seen.push(count);
                }
            }
            counts
        });
        &counts[category as usize]
    }
}

fn names(categories: &[Category]) -> String {
    list_briefly(categories.iter().map(|category| quoted(category.name())))
}
