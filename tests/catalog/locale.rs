use std::collections::HashSet;
use std::error::Error;

use slashfmt::UnknownLocale;

use crate::shop::Locale;

#[test]
fn there_is_a_variant_for_each_file() {
    let tags: Vec<&str> = Locale::ALL.iter().map(|locale| locale.tag()).collect();
    assert_eq!(tags, ["en", "es-419", "fr", "iw", "ru", "zh-Hans"]);
    assert_eq!(Locale::ALL.iter().copied().collect::<HashSet<_>>().len(), 6);
    assert_eq!(Locale::default(), Locale::En);
    assert_eq!(format!("{:>8} {:?}", Locale::Es419, Locale::ZhHans), "  es-419 ZhHans");
}

#[test]
fn only_hebrew_runs_from_right_to_left() {
    let rtl: Vec<&Locale> = Locale::ALL.iter().filter(|locale| locale.is_rtl()).collect();
    assert_eq!(rtl, [&Locale::Iw]);
}

#[test]
fn any_spelling_of_a_tag_parses() {
    for &locale in Locale::ALL {
        assert_eq!(locale.to_string().parse(), Ok(locale));
    }
    assert_eq!("ES_419".parse(), Ok(Locale::Es419));
    assert_eq!("zh_hans".parse(), Ok(Locale::ZhHans));
    assert_eq!("he".parse(), Ok(Locale::Iw));
}

#[test]
fn a_near_locale_does_not_parse() {
    fn show(error: impl Error + Clone + Eq + Send + Sync + 'static) -> String {
        error.to_string()
    }
    for text in ["en-US", "es", "zh-CN", "de", "", "en,fr", " en", "en.php", "zh-eng"] {
        let error: UnknownLocale = text.parse::<Locale>().unwrap_err();
        assert_eq!(show(error), "unknown locale: the catalog has en, es-419, fr, iw, ru, zh-Hans");
    }
}

#[test]
fn negotiation_always_answers() {
    assert_eq!(Locale::negotiate("de,fr-CA;q=0.9,en;q=0.5"), Locale::Fr);
    assert_eq!(Locale::negotiate("he_IL.UTF-8"), Locale::Iw);
    assert_eq!(Locale::negotiate("ja"), Locale::En);
}
