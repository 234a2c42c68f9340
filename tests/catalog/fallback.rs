use crate::shop;

mod regions {
    slashfmt::catalog!("catalog/regions", source = "en");
}
use regions::Locale;

/// Each text names the file that it is from.
fn suppliers(locale: Locale) -> [&'static str; 4] {
    [regions::a, regions::b, regions::c, regions::d].map(|message| message(locale))
}

#[test]
fn a_message_comes_from_the_nearest_locale_that_has_it() {
    assert_eq!(suppliers(Locale::PtBr), ["pt-BR", "pt", "en", "en"]);
    assert_eq!(suppliers(Locale::PtAo), ["pt-PT", "pt", "en", "en"]);
}

#[test]
fn it_never_comes_from_another_script() {
    assert_eq!(suppliers(Locale::ZhHk), ["zh-HK", "zh-TW", "en", "en"]);
    assert_eq!(suppliers(Locale::SrLatn), ["sr-Latn", "en", "en", "en"]);
}

#[test]
fn a_variant_or_a_pseudo_locale_serves_only_itself() {
    assert_eq!(suppliers(Locale::Pt), ["pt", "pt", "en", "en"]);
    assert_eq!(suppliers(Locale::PtFormal), ["pt", "pt", "pt-formal", "en"]);
    assert_eq!(suppliers(Locale::PtXa), ["pt", "pt", "pt-XA", "en"]);
}

#[test]
fn an_empty_message_is_absent() {
    assert_eq!(shop::only_in_source(shop::Locale::Ru), "Only here");
    assert_eq!(shop::save(shop::Locale::Es419), "Save");
}

#[test]
fn the_supplier_chooses_the_plural_form() {
    // 21 is `one` in Russian, and 0 is `one` in `pt` but not in `pt-PT`.
    assert_eq!(shop::days(shop::Locale::Ru, 21), "21 days");
    assert_eq!(regions::n(Locale::PtPt, 0), "pt one");
    assert_eq!(regions::n(Locale::ZhCn, 1), "en one");
}
