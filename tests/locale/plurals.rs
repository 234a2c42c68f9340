use icu_locale::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use slashfmt_runtime::__compiler::locale::{Category, PluralRule};

use crate::{all_languages, all_regions, tag};

fn rule(text: &str) -> PluralRule {
    PluralRule::of(&tag(text)).unwrap_or_else(|| panic!("`{text}` has no rule"))
}

fn icu_rules(text: &str) -> PluralRules {
    PluralRules::try_new_cardinal(text.parse::<Locale>().unwrap().into()).unwrap()
}

fn ours(category: PluralCategory) -> Category {
    match category {
        PluralCategory::Zero => Category::Zero,
        PluralCategory::One => Category::One,
        PluralCategory::Two => Category::Two,
        PluralCategory::Few => Category::Few,
        PluralCategory::Many => Category::Many,
        PluralCategory::Other => Category::Other,
    }
}

/// 0 to 2,000, and the neighbours of each power of ten and of its small multiples.
fn counts() -> impl Iterator<Item = u64> {
    let round = (3..=18).flat_map(|power| [1, 2, 4, 11].map(|times| times * 10u64.pow(power)));
    (0..=2000).chain(round.flat_map(|count| count - 25..=count + 25))
}

/// The lines of CLDR's samples: languages, then each category with its numbers.
fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("cldr_samples.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(|line| {
        let (languages, forms) = line.split_once("; ").unwrap();
        languages.split(' ').map(move |language| (language, forms))
    })
}

#[test]
fn every_language_of_cldr_gives_its_own_samples() {
    assert!(samples().count() > 200);
    for (language, forms) in samples() {
        let rule = rule(language);
        let names: Vec<&str> =
            forms.split("; ").filter_map(|form| form.split(' ').next()).collect();
        assert_eq!(rule.categories().iter().map(|c| c.name()).collect::<Vec<_>>(), names);
        for (form, &category) in forms.split("; ").zip(rule.categories()) {
            for range in form.split(' ').skip(1) {
                let (low, high) = range.split_once('~').unwrap_or((range, range));
                for count in low.parse().unwrap()..=high.parse().unwrap() {
                    assert_eq!(rule.category(count), category, "{language} {count}");
                }
            }
        }
    }
}

#[test]
fn categories_equal_icu_for_every_language_that_both_have() {
    let mut compared = 0;
    for language in all_languages() {
        let icu = icu_rules(&language);
        // ICU4X answers with the root's rule for a language that it does not bundle.
        if icu.categories().count() == 1 {
            continue;
        }
        let rule = rule(&language);
        assert_eq!(icu.categories().map(ours).collect::<Vec<_>>(), rule.categories(), "{language}");
        for count in counts() {
            assert_eq!(
                rule.category(count.into()),
                ours(icu.category_for(count)),
                "{language} {count}"
            );
        }
        compared += 1;
    }
    println!("compared {compared} languages");
    assert!(compared >= 100, "only {compared} languages were compared");
}

#[test]
fn portuguese_regions_equal_icu() {
    for text in all_regions().map(|region| format!("pt-{region}")) {
        assert_eq!(rule(&text).category(0), ours(icu_rules(&text).category_for(0u8)), "{text}");
    }
    assert_eq!(rule("pt-BR").category(0), Category::One);
    assert_eq!(rule("pt-PT").category(0), Category::Other);
}

#[test]
fn counts_beyond_64_bits_go_by_their_last_digits() {
    for (language, _) in samples() {
        let rule = rule(language);
        for low in [0, 1, 2, 3, 11, 21, 22, 103, 1000, 100_000] {
            let category = rule.category(10u128.pow(12) + low);
            assert_eq!(rule.category(10u128.pow(38) + low), category, "{language} {low}");
        }
    }
    assert_eq!(rule("en").category((1 << 64) + 1), Category::Other);
}

/// The checks rely on this: a plural that passes them has a text for every count.
#[test]
fn other_is_needed_wherever_a_category_is_rare() {
    for (language, _) in samples() {
        let rule = rule(language);
        let needed: Vec<Category> = (0..=1000).map(|count| rule.category(count)).collect();
        for count in counts() {
            let category = rule.category(count.into());
            if !needed.contains(&category) {
                assert!(needed.contains(&Category::Other), "{language} {count}");
                assert_eq!(count % 1_000_000, 0, "{language}");
            }
        }
    }
}

#[test]
fn old_codes_get_the_rule_and_unknown_ones_none() {
    assert_eq!(rule("iw_IL"), rule("he"));
    assert_eq!(rule("sr@latin"), rule("sr"));
    assert_eq!(PluralRule::of(&tag("pr")), None);
    assert_eq!(PluralRule::ROOT.categories(), [Category::Other]);
}
