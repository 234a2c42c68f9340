//! Weights of zero, weights with a comma, and locales without text.

use slashfmt_locale::Locales;

use crate::negotiation::{check, locales};

#[test]
fn the_most_specific_range_accepts_or_refuses() {
    let cases = [
        ("de,de-CH;q=0", "de-AT"),
        ("de-CH,de;q=0", "de-CH"),
        ("de-LI,de;q=0,fr;q=0.1", "fr"),
        ("de-CH;q=0,de-AT;q=0.0,de,fr;q=0.1", "fr"),
        ("fr,fr-CA;q=0", "fr"),
        ("fr,fr;q=0", "fr"),
        ("fr-CA,fr;q=", "fr"),
        ("fr;q=0.0001", "fr"),
        ("fr-CA,*;q=0", "fr"),
        ("zh,zh-Hant;q=0", "en"),
        ("en;q=0", "en"),
        ("en;q=0,de;q=0,*", "fr"),
        ("de;q=0,*", "en"),
    ];
    check("en de-AT de-CH en-XA fr zh-TW", &cases);
}

#[test]
fn a_refusal_holds_anywhere_in_a_large_catalog() {
    let tags: Vec<String> = (0..600).map(|number| format!("de-x-n{number}")).collect();
    let mut locales = Locales { memo: &[], ..locales(&format!("en {}", tags.join(" "))) };
    for index in [1, 255, 256, 257, 511, 512, 599] {
        locales.empty = Vec::from_iter(1..index).leak();
        assert_eq!(locales.negotiate("de"), index);
        assert_eq!(locales.negotiate(&format!("de,{};q=0", locales.tags[index])), index + 1);
    }
}

#[test]
fn a_weight_may_have_a_decimal_comma() {
    let cases = [
        ("de;q=0,3,fr;q=0,75", "fr"),
        ("de;q=0,8;level=1,fr;q=0.7", "de"),
        ("de;q=1,0,fr", "de"),
        ("de;q=1,5,fr;q=0,1", "fr"),
        ("de-AT,de;q=0,0", "en"),
        ("de;q=0,fr", "fr"),
        ("de;q=0,,7", "en"),
    ];
    check("en de fr", &cases);
}

#[test]
fn a_locale_without_text_is_passed_over_but_can_be_named() {
    let locales = Locales { empty: &[2, 3], memo: &[], ..locales("en de de-AT fr") };
    assert_eq!(["de-AT", "fr", "fr,de;q=0.5"].map(|text| locales.negotiate(text)), [1, 0, 1]);
    assert_eq!(locales.find("fr"), Ok(3));
}
