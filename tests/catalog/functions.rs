//! Functions read the same files as the macro, by the same rules.

mod plain {
    slashfmt::catalog!("catalog/rich", source = "en");
}
mod keyed {
    slashfmt::catalog!("catalog/rich", source = "en", macro_name = "t");
}
use keyed::t;
use plain::Locale;

#[test]
fn a_function_prints_what_the_macro_prints() {
    for (&locale, same) in Locale::ALL.iter().zip(keyed::Locale::ALL) {
        for n in [0, 1, 2, 12_345] {
            assert_eq!(plain::size(locale, n), t!(same, "size", n));
            assert_eq!(plain::items(locale, n), t!(same, "items", count = n));
            assert_eq!(plain::inbox(locale, "Ana", n), t!(same, "inbox", "Ana", n));
            assert_eq!(plain::steps(locale, n), t!(same, "steps", n));
        }
    }
    assert_eq!(plain::size(Locale::De, 1234.56), " 1.234,6 MB");
    assert_eq!(plain::items(Locale::De, 3), "3 Einträge");
    assert_eq!(plain::steps(Locale::De, 1), "Ein Schritt");
    assert_eq!(plain::inbox(Locale::En, "Ana", 0), "Ana has no mail");
    assert_eq!(plain::shared(Locale::En, "female", "Ana"), "Ana shared her album");
}

#[test]
fn the_locale_is_the_same_in_both() {
    assert_eq!(Locale::De.native_name(), "Deutsch");
    assert!(Locale::De < Locale::En);
    assert_eq!(Locale::negotiate("fr, de"), Locale::De);
    assert_eq!(Locale::current().tag(), keyed::Locale::current().tag());
}
