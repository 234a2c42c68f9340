//! Locales whose names mean something else than they say.

mod messages {
    slashfmt::catalog!("catalog/misnamed", source = "en", macro_name = "t");
}
use messages::{Locale, t};

#[test]
fn a_country_serves_its_language_unless_the_catalog_has_that() {
    for (request, locale) in [
        ("ja-JP, en;q=0.5", Locale::Jp),
        ("jp, en", Locale::Jp),
        ("uk", Locale::Ua),
        ("cs-CZ", Locale::Cs),
        ("cz", Locale::Cz),
    ] {
        assert_eq!(Locale::negotiate(request), locale, "{request}");
    }
    assert_eq!((Locale::Jp.tag(), Locale::Jp.native_name()), ("jp", "日本語"));
    assert_eq!(t!(Locale::Ua, "files", count = 12_343), "12\u{a0}343 файли");
}

#[test]
fn the_letters_decide_the_script() {
    assert_eq!(Locale::negotiate("sr-Latn, en"), Locale::SrCs);
    assert_eq!(Locale::negotiate("sr-Cyrl-RS"), Locale::Sr);
    assert_eq!("sr_cs".parse::<Locale>().unwrap().tag(), "sr-CS");
    assert_eq!(t!(Locale::Sr, "open"), "Open the file");
    assert_eq!(Locale::negotiate("hi-IN, en"), Locale::Hi);
}
