//! Localised numbers, fractions in plurals, ordinals and the names of locales.

use std::fmt;

mod messages {
    slashfmt::catalog!("catalog/numbers", source = "en", macro_name = "t");
}
use messages::{Locale, t};

#[test]
fn n_uses_the_symbols_of_the_locale() {
    for (locale, expected) in [
        (Locale::En, "-1,234,567.5"),
        (Locale::De, "-1.234.567,5"),
        (Locale::Hi, "-12,34,567.5"),
        (Locale::Sv, "\u{2212}1\u{a0}234\u{a0}567,5"),
        (Locale::ArEg, "\u{61c}-١٬٢٣٤٬٥٦٧٫٥"),
    ] {
        assert_eq!(t!(locale, "local", n = -1_234_567.5), expected);
        assert_eq!(t!(locale, "plain", n = -1_234_567.5), "-1234567.5");
    }
    assert_eq!(t!(Locale::Es, "local", n = 1234), "1234");
    assert_eq!(t!(Locale::Es, "local", n = 12345), "12.345");
}

#[test]
fn whatever_prints_as_a_number_is_one() {
    assert_eq!(t!(Locale::De, "local", n = i64::MIN), "-9.223.372.036.854.775.808");
    assert_eq!(t!(Locale::De, "local", n = "1234.50"), "1.234,50");
    assert_eq!(t!(Locale::De, "local", n = 1e300), format!("1{}", ".000".repeat(100)));
    assert_eq!(t!(Locale::De, "tenths", n = f64::NAN), "NaN");
    assert_eq!(t!(Locale::De, "local", n = "about 1.25"), "about 1.25");
}

#[test]
fn a_precision_gives_the_digits_that_rust_does() {
    for n in [0.25, 0.35, 7.0, -12.349] {
        assert_eq!(t!(Locale::De, "tenths", n), format!("{n:.1}").replace('.', ","));
    }
    assert_eq!(t!(Locale::De, "tenths", n = 1234), "1.234,0");
    assert_eq!(t!(Locale::De, "tenths", n = 999.96_f32), "1.000,0");
}

#[test]
fn a_precision_rounds_and_pads_the_digits_of_a_string() {
    assert_eq!(t!(Locale::De, "tenths", n = "0.251"), "0,3");
    for n in (-40..40).map(|eighths| f64::from(eighths) / 8.0) {
        assert_eq!(t!(Locale::De, "tenths", n = n.to_string()), t!(Locale::De, "tenths", n));
    }
    assert_eq!(t!(Locale::De, "tenths", n = "7"), "7,0");
    assert_eq!(t!(Locale::De, "tenths", n = "1234"), "1.234,0");
    assert_eq!(t!(Locale::De, "tenths", n = "1234.449"), "1.234,4");
}

#[test]
fn a_precision_leaves_a_text_that_is_no_number_whole() {
    for n in ["unknown", "about 1.25", "1.2.3", "1,5", "—", ""] {
        assert_eq!(t!(Locale::De, "tenths", n), n);
    }
    assert_eq!(t!(Locale::De, "tenths", n = String::from("n/a")), "n/a");
    assert_eq!(t!(Locale::De, "tenths", n = true), "true");
}

#[test]
fn a_precision_does_not_cut_a_type_that_prints_as_a_string_does() {
    struct Wrapped<T>(T);
    impl<T: fmt::Display> fmt::Display for Wrapped<T> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.fmt(f)
        }
    }
    assert_eq!(t!(Locale::De, "tenths", n = Wrapped("1234.56")), "1.234,6");
    assert_eq!(t!(Locale::De, "tenths", n = Wrapped("unknown")), "unknown");
    assert_eq!(t!(Locale::De, "tenths", n = Wrapped(0.25)), "0,2");
    assert_eq!(t!(Locale::De, "tenths", n = Wrapped(7)), "7,0");
}

#[test]
fn a_width_counts_the_characters_that_are_shown() {
    assert_eq!(t!(Locale::En, "padded", n = 12345.0), "[****12,345|12,345.00   ]");
    assert_eq!(t!(Locale::ArEg, "padded", n = 12345.0), "[****١٢٬٣٤٥|١٢٬٣٤٥٫٠٠   ]");
}

#[test]
fn a_plural_goes_by_the_fraction_too() {
    assert_eq!(t!(Locale::En, "files", count = 1.0), "1 file");
    assert_eq!(t!(Locale::En, "files", count = 1.5), "1.5 files");
    assert_eq!(t!(Locale::En, "files", count = -1), "-1 file");
    assert_eq!(t!(Locale::En, "files", count = -0.0), "none");
    assert_eq!(t!(Locale::En, "files", count = 2.5_f32), "two and a half");
    assert_eq!(t!(Locale::En, "files", count = f64::INFINITY), "inf files");
    assert_eq!(t!(Locale::Ru, "files", count = 21.0), "21 файл");
    assert_eq!(t!(Locale::Ru, "files", count = 21.5), "21,5 файла (дробь)");
    assert!(t!(Locale::Ru, "files", count = u128::MAX).ends_with("455 файлов"));
    assert!(t!(Locale::Ru, "files", count = 1e300).ends_with("000 файлов"));
}

#[test]
fn ordinals_have_rules_of_their_own() {
    let places = |locale: Locale| [1, 2, 3, 11, 22, 1011].map(|n| t!(locale, "place", n)).join(" ");
    assert_eq!(places(Locale::En), "1st 2nd 3rd 11th 22nd 1,011th");
    assert_eq!(places(Locale::Sv), "1:a 2:a 3:e 11:e 22:a 1011:e");
    assert_eq!(places(Locale::De), "1. 2. 3. 11. 22. 1011.");
}

#[test]
fn a_message_that_falls_back_keeps_the_rules_of_its_own_language() {
    assert_eq!(t!(Locale::Ru, "place", n = 22), "22nd");
    assert_eq!(t!(Locale::Hi, "files", count = 0.5), "0.5 files");
    assert_eq!(t!(Locale::De, "untranslated", n = 1234.5), "1,234.5");
}

#[test]
fn a_locale_names_itself() {
    assert_eq!(Locale::De.native_name(), "Deutsch");
    assert_eq!(Locale::PtBr.native_name(), "português (Brasil)");
    assert_eq!(Locale::Ru.native_name(), "русский");
}

#[test]
fn the_manual_shows_the_files_that_its_examples_read() {
    let page = include_str!("../../docs/catalog-numbers.md");
    assert!(page.contains(concat!("# en.toml\n", include_str!("backup/en.toml"), "```")));
    assert!(page.contains(concat!("# fr.toml\n", include_str!("backup/fr.toml"), "```")));
}
