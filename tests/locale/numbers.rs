use std::collections::BTreeSet;

use fixed_decimal::{Decimal, SignedRoundingMode, UnsignedRoundingMode};
use icu_decimal::DecimalFormatter;
use icu_decimal::options::DecimalFormatterOptions;
use icu_locale::Locale;
use slashfmt_locale::{NumberFormat, NumberSymbols, Operands, PluralRule};

use crate::{all_languages, all_regions, tag};

/// Enough to show every symbol, digit and group size.
const PROBES: [&str; 4] = ["1234", "12345", "123456", "-9876543210.05"];

/// Where ICU4X differs because it has CLDR 49, and our symbols are from 48.2. `ady` and `kbd` are
/// new, `ba` and `fr-RW` have another decimal sign, `bn-IN` has Latin digits, and the rest have
/// another group separator.
const CHANGED_IN_49: [&str; 9] =
    ["ady", "ba", "blo", "bn-IN", "fr-RW", "gl", "kbd", "kk-Arab", "to"];

fn fraction(min_fraction: u8, max_fraction: Option<u8>) -> NumberFormat {
    NumberFormat { min_fraction, max_fraction, ..NumberFormat::AS_PRINTED }
}

fn bounded(symbols: NumberSymbols<'_>, printed: &str, min: u8, max: Option<u8>) -> String {
    let mut out = String::new();
    symbols.write(&mut out, printed, &fraction(min, max)).unwrap();
    out
}

fn ours(locale: &str, printed: &str) -> String {
    bounded(NumberSymbols::of(&tag(locale)), printed, 0, None)
}

fn icu(locale: &str) -> DecimalFormatter {
    let locale: Locale = locale.parse().unwrap();
    DecimalFormatter::try_new(locale.into(), DecimalFormatterOptions::default()).unwrap()
}

fn ends_in_a_script(locale: &str) -> bool {
    locale.rsplit('-').next().is_some_and(|subtag| subtag.len() == 4)
}

#[test]
fn symbols_equal_icu_for_every_locale() {
    let probes = PROBES.map(|probe| probe.parse::<Decimal>().unwrap());
    let theirs = |locale: &str| {
        let formatter = icu(locale);
        probes.each_ref().map(|probe| formatter.format(probe).to_string())
    };
    let root = theirs("und");
    let (mut differing, mut compared) = (BTreeSet::new(), 0);
    // A difference is listed only at the first locale that has it, and not at those that inherit it.
    let mut compare = |locale: &str, parent: &str| {
        let both = |locale: &str| (PROBES.map(|probe| ours(locale, probe)), theirs(locale));
        let ((ours, theirs), inherited) = (both(locale), both(parent));
        // ICU4X answers with the root's symbols for a language or script that it does not bundle.
        let is_bundled = theirs != root || (inherited.1 != root && !ends_in_a_script(locale));
        if is_bundled && ours != theirs && (&ours, &theirs) != (&inherited.0, &inherited.1) {
            println!("{locale}: {ours:?} here, {theirs:?} in ICU4X");
            differing.insert(locale.to_owned());
        }
        compared += usize::from(is_bundled);
    };
    for language in all_languages().filter(|language| tag(language).canonical() == tag(language)) {
        compare(&language, "und");
    }
    for locale in include_str!("cldr_locales.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
    {
        compare(locale, locale.rsplit_once('-').map_or("und", |(parent, _)| parent));
    }
    for language in ["ar", "en", "es", "fr", "pt", "sr", "zh"] {
        all_regions().for_each(|region| compare(&format!("{language}-{region}"), language));
    }
    assert_eq!(Vec::from_iter(differing), CHANGED_IN_49);
    println!("compared {compared} locales");
    assert!(compared > 3000, "only {compared} locales were compared");
}

#[test]
fn regions_and_scripts_inherit() {
    for (locale, expected) in [
        ("de", "1.234.567,5"),
        ("de-CH", "1'234'567.5"),
        ("de-JP", "1.234.567,5"),
        ("en-IN", "12,34,567.5"),
        ("fr", "1\u{202f}234\u{202f}567,5"),
        ("es-MX", "1,234,567.5"),
        ("pt-AO", "1\u{a0}234\u{a0}567,5"),
        ("ar-EG", "١٬٢٣٤٬٥٦٧٫٥"),
        ("uz-AF", "۱٬۲۳۴٬۵۶۷٫۵"),
        ("in", "1.234.567,5"),
        ("sr@latin", "1.234.567,5"),
        ("qaa", "1,234,567.5"),
    ] {
        assert_eq!(ours(locale, "1234567.5"), expected, "{locale}");
    }
    assert_eq!([ours("es", "1234"), ours("es", "12345")], ["1234", "12.345"]);
    assert_eq!(ours("sv", "-1"), "\u{2212}1");
}

/// Mostly nines, fives and zeros, which is where rounding goes wrong.
fn random_number(random: &mut fastrand::Rng) -> String {
    let (is_negative, whole, fraction) = (random.bool(), random.usize(1..45), random.usize(0..8));
    let whole = if random.bool() { whole } else { whole % 3 + 1 };
    let mut digits = |count: usize| -> String {
        (0..count).map(|_| char::from(b"9999005412"[random.usize(..10)])).collect()
    };
    let (sign, point) = (if is_negative { "-" } else { "" }, if fraction > 0 { "." } else { "" });
    format!("{sign}{}{point}{}", digits(whole).replacen('0', "7", 1), digits(fraction))
}

#[test]
fn rounding_and_padding_equal_icu() {
    let mut random = fastrand::Rng::with_seed(7);
    for locale in ["en", "hi", "es", "ar-EG", "fa", "sv"] {
        let (symbols, formatter) = (NumberSymbols::of(&tag(locale)), icu(locale));
        for _ in 0..3000 {
            let (printed, min) = (random_number(&mut random), random.u8(0..4));
            let max = random.bool().then(|| min + random.u8(0..4));
            let mut expected: Decimal = printed.parse().unwrap();
            if let Some(max) = max {
                let mode = SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfExpand);
                expected.round_with_mode(-i16::from(max), mode);
                expected.trim_end();
            }
            if *expected.magnitude_range().start() > -i16::from(min) {
                expected.pad_end(-i16::from(min));
            }
            let case = format!("{locale} {printed} {min} {max:?}");
            let written = bounded(symbols, &printed, min, max);
            assert_eq!(written, formatter.format(&expected).to_string(), "{case}");

            let (operands, shown) =
                (Operands::parse_as(&printed, &fraction(min, max)), expected.to_string());
            assert!(operands.unwrap().equals(&shown), "{case}");
            for rule in ["lv", "hr", "is"].map(|language| PluralRule::of(&tag(language)).unwrap()) {
                let category = rule.category_of(&Operands::parse(&shown).unwrap());
                assert_eq!(rule.category_of(&operands.unwrap()), category, "{case}");
            }
        }
    }
}

#[test]
fn significant_digits_and_leading_zeros_equal_icu() {
    let mut random = fastrand::Rng::with_seed(8);
    let (symbols, formatter) = (NumberSymbols::of(&tag("hi")), icu("hi"));
    for _ in 0..10_000 {
        let mut expected: Decimal = random_number(&mut random).parse().unwrap();
        expected.multiply_pow10(-random.i16(0..5));
        expected.trim_start();
        let (printed, min, min_whole) = (expected.to_string(), random.u8(1..6), random.u16(0..7));
        let max = min + random.u8(0..4);
        let mode = SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfExpand);
        expected.round_with_mode(expected.nonzero_magnitude_start() + 1 - i16::from(max), mode);
        expected.trim_end();
        let last = expected.nonzero_magnitude_start() + 1 - i16::from(min);
        if *expected.magnitude_range().start() > last {
            expected.pad_end(last);
        }
        if *expected.magnitude_range().end() < min_whole as i16 {
            expected.pad_start(min_whole as i16);
        }

        let format =
            NumberFormat { min_whole, significant: Some([min, max]), ..fraction(1, Some(1)) };
        let mut written = String::new();
        symbols.write(&mut written, &printed, &format).unwrap();
        assert_eq!(written, formatter.format(&expected).to_string(), "{printed} {format:?}");
    }
}

#[test]
fn halves_round_away_from_zero() {
    for (printed, min, max, expected) in [
        ("0.25", 1, 1, "0.3"),
        ("-2.5", 0, 0, "-3"),
        ("999.96", 1, 1, "1,000.0"),
        ("-0.04", 1, 1, "-0.0"),
        ("1.50", 0, 3, "1.5"),
        ("1.255", 2, 0, "1.26"),
    ] {
        assert_eq!(bounded(NumberSymbols::ROOT, printed, min, Some(max)), expected);
    }
}

#[test]
fn a_text_that_is_no_number_passes_unchanged() {
    let german = NumberSymbols::of(&tag("de"));
    for text in ["", "-", "NaN", "-inf", "1e3", "1.", ".5", "+1", " 1", "1.2.3", "1,5", "--1", "١"]
    {
        assert_eq!(bounded(german, text, 2, Some(2)), text);
        assert!(Operands::parse(text).is_none(), "{text}");
    }
}

#[test]
fn grouping_can_be_turned_off() {
    let mut out = String::new();
    let format = NumberFormat { is_grouped: false, ..NumberFormat::AS_PRINTED };
    NumberSymbols::of(&tag("de")).write(&mut out, "-12345.5", &format).unwrap();
    assert_eq!(out, "-12345,5");
}

#[test]
fn the_encoding_round_trips_and_a_wrong_one_does_no_harm() {
    for locale in ["en", "fa", "ff-Adlm", "hi"] {
        let symbols = NumberSymbols::of(&tag(locale));
        let copy = symbols.encoded().to_owned();
        let written = bounded(NumberSymbols::from_encoded(&copy), PROBES[3], 0, None);
        assert_eq!(written, ours(locale, PROBES[3]));
    }
    for wrong in ["", "331", "3010,.-", "abcdefg"] {
        assert_eq!(bounded(NumberSymbols::from_encoded(wrong), "12345", 0, None), "12345");
    }
}

#[test]
fn exact_arms_go_by_value() {
    let groups: [&[&str]; 7] = [
        &["0", "-0", "0.00", "000"],
        &["1", "1.0", "01"],
        &["-1", "-1.000"],
        &["1.5", "01.50"],
        &["10", "10.0"],
        &["340282366920938463463374607431768211455"],
        &["340282366920938463463374607431768211456"],
    ];
    let all = || {
        groups
            .iter()
            .enumerate()
            .flat_map(|(group, all)| all.iter().map(move |text| (group, *text)))
    };
    for (group, text) in all() {
        let magnitude = text.trim_start_matches('-').parse().ok();
        let integer =
            magnitude.map(|magnitude| Operands::from_integer(text.starts_with('-'), magnitude));
        for operands in integer.into_iter().chain([Operands::parse(text).unwrap()]) {
            for (other_group, exact) in all() {
                assert_eq!(operands.equals(exact), group == other_group, "{text} = {exact}");
            }
            assert!(!operands.equals("one"));
        }
    }
}
