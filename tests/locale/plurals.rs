use fixed_decimal::Decimal;
use icu_locale::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use slashfmt_locale::{Category, Operands, PluralRule};

use crate::{all_languages, all_regions, tag};

fn rule(text: &str) -> PluralRule {
    PluralRule::of(&tag(text)).unwrap_or_else(|| panic!("`{text}` has no rule"))
}

fn ordinal_rule(text: &str) -> PluralRule {
    PluralRule::ordinal_of(&tag(text)).unwrap_or_else(|| panic!("`{text}` has no ordinal rule"))
}

fn category(rule: PluralRule, printed: &str) -> Category {
    rule.category_of(&Operands::parse(printed).unwrap())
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

/// Small numbers with one to three digits after the point, zeros at the end included.
fn fractions() -> Vec<String> {
    let short =
        (0..10).map(|digit| digit.to_string()).chain((0..30).map(|digits| format!("{digits:02}")));
    let tails: Vec<String> =
        short.chain(["000", "001", "011", "100", "101", "111", "120"].map(String::from)).collect();
    let wholes = (0..=23).chain([40, 80, 100, 101, 102, 111, 800, 1000, 100_000, 1_000_000]);
    wholes.flat_map(|whole| tails.iter().map(move |tail| format!("{whole}.{tail}"))).collect()
}

/// The lines of CLDR's samples: languages, then each category with its numbers.
fn samples_in(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.lines().filter(|line| !line.starts_with('#')).flat_map(|line| {
        let (languages, forms) = line.split_once("; ").unwrap();
        languages.split(' ').map(move |language| (language, forms))
    })
}

fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
    samples_in(include_str!("cldr_samples.txt"))
}

fn ordinal_samples() -> impl Iterator<Item = (&'static str, &'static str)> {
    samples_in(include_str!("cldr_ordinal_samples.txt"))
}

/// The numbers of a sample such as `3`, `2~4` or `0.8~1.1`, which goes in steps of its last digit.
fn expand(range: &str) -> impl Iterator<Item = String> {
    let (low, high) = range.split_once('~').unwrap_or((range, range));
    let places = low.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let [low, high] = [low, high].map(|end| end.replace('.', "").parse::<u64>().unwrap());
    (low..=high).map(move |steps| {
        let mut digits = format!("{steps:0width$}", width = places + 1);
        if places > 0 {
            digits.insert(digits.len() - places, '.');
        }
        digits
    })
}

#[test]
fn every_language_of_cldr_gives_its_own_samples() {
    assert!(samples().count() > 200 && ordinal_samples().count() > 100);
    assert!(samples().all(|(_, forms)| forms.contains('.')));
    let cardinals = samples().map(|(language, forms)| (language, forms, rule(language)));
    let ordinals =
        ordinal_samples().map(|(language, forms)| (language, forms, ordinal_rule(language)));
    for (language, forms, rule) in cardinals.chain(ordinals) {
        assert_eq!(PluralRule::from_number(rule.number()), rule);
        let names: Vec<&str> =
            forms.split("; ").filter_map(|form| form.split(' ').next()).collect();
        assert_eq!(rule.categories().iter().map(|c| c.name()).collect::<Vec<_>>(), names);
        for (form, &expected) in forms.split("; ").zip(rule.categories()) {
            for printed in form.split(' ').skip(1).flat_map(expand) {
                assert_eq!(category(rule, &printed), expected, "{language} {printed}");
                assert_eq!(
                    category(rule, &format!("-{printed}")),
                    expected,
                    "{language} -{printed}"
                );
                if let Ok(count) = printed.parse() {
                    assert_eq!(rule.category(count), expected, "{language} {count}");
                    assert_eq!(rule.category_of(&Operands::from_integer(true, count)), expected);
                }
            }
        }
    }
}

#[test]
fn fractions_and_ordinals_equal_icu_for_every_language_that_both_have() {
    let printed = fractions().into_iter().chain((0..=1100).map(|count| count.to_string()));
    let numbers: Vec<(Decimal, String)> =
        printed.map(|text| (text.parse().unwrap(), text)).collect();
    let mut compared = [0, 0];
    for language in all_languages() {
        let ordinals = PluralRules::try_new_ordinal(language.parse::<Locale>().unwrap().into());
        for (kind, icu) in [icu_rules(&language), ordinals.unwrap()].into_iter().enumerate() {
            if icu.categories().count() == 1 {
                continue;
            }
            let rule = [rule, ordinal_rule][kind](&language);
            assert_eq!(
                icu.categories().map(ours).collect::<Vec<_>>(),
                rule.categories(),
                "{language}"
            );
            for (decimal, printed) in &numbers {
                let expected = ours(icu.category_for(decimal));
                assert_eq!(category(rule, printed), expected, "{language} {kind} {printed}");
            }
            compared[kind] += 1;
        }
    }
    println!("compared {compared:?} languages");
    assert!(compared[0] >= 100 && compared[1] >= 30, "only {compared:?} languages were compared");
}

#[test]
fn printed_numbers_of_any_length_go_by_their_last_digits() {
    let zeros = "0".repeat(60);
    for (language, _) in samples() {
        let rule = rule(language);
        for low in ["000", "001", "002", "011", "021", "103", "001.0", "001.5"] {
            let expected = category(rule, &format!("1000000000{low}"));
            assert_eq!(category(rule, &format!("1{zeros}{low}")), expected, "{language} {low}");
            assert_eq!(category(rule, &format!("{zeros}{low}")), category(rule, low), "{language}");
        }
        for (long, short) in [(format!("0.1{zeros}"), "0.1000"), (format!("1.1{zeros}1"), "1.1001")]
        {
            assert_eq!(category(rule, &long), category(rule, short), "{language} {short}");
        }
    }
}

/// The checks rely on this: they learn what a category serves from the counts up to 1,000.
#[test]
fn no_ordinal_category_hides_past_a_thousand() {
    for (language, _) in ordinal_samples() {
        let rule = ordinal_rule(language);
        let mut seen = [0; 6];
        (0..=1000).for_each(|count| seen[rule.category(count) as usize] += 1);
        assert!(
            rule.categories().iter().all(|&category| seen[category as usize] > 0),
            "{language}"
        );
        for count in counts().filter(|&count| count > 1000) {
            assert!(seen[rule.category(count.into()) as usize] > 3, "{language} {count}");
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
