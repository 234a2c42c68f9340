//! A seeded catalog gives the same texts as with rust-i18n, whose macro must be in the crate's root.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use messages::Locale;

const LOCALES: [(Locale, &str); 4] =
    [(Locale::De, "de"), (Locale::DeAt, "de-AT"), (Locale::En, "en"), (Locale::ZhCn, "zh_CN")];

static COMPARED: AtomicUsize = AtomicUsize::new(0);

macro_rules! compare {
    ($key:tt $($arguments:tt)*) => {
        for (locale, name) in LOCALES {
            let expected = rust_i18n::t!($key, locale = name $($arguments)*);
            assert_eq!(messages::t!(locale, $key $($arguments)*), expected, "{name}: {}", $key);
            COMPARED.fetch_add(1, Relaxed);
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/rust_i18n.rs"));

#[test]
fn every_message_is_the_same_in_every_locale() {
    assert_eq!(Locale::ALL, LOCALES.map(|(locale, _)| locale));
    compare_all();
    assert_eq!(COMPARED.load(Relaxed), 480);
}
