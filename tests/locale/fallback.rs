//! Aliases decide where a missing message comes from, and near languages don't.

mod messages {
    // A file that has the message gives its own name.
    slashfmt::catalog!("locale/kin", source = "en");
}

#[test]
fn a_message_falls_back_within_its_language_and_script() {
    let cases = [
        ("sr@ijekavianlatin", "sr@latin"),
        ("sr@ijekavian", "ср"),
        ("en-UK", "en-GB"),
        ("ja-Hira", "ja"),
        ("gsw", "en"),
    ];
    for (locale, supplier) in cases {
        assert_eq!(messages::name(locale.parse().unwrap()), supplier, "{locale}");
    }
}

#[test]
fn an_alias_keeps_its_own_name() {
    assert_eq!(messages::Locale::EnUk.tag(), "en-UK");
}
