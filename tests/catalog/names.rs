mod keys {
    slashfmt::catalog!("catalog/names", source = "en");
}
use keys::Locale::{De, En};

#[test]
fn a_name_is_its_key_in_snake_case() {
    assert_eq!(keys::log_level::trace(En), "trace");
    assert_eq!(keys::http_error(En), "http");
    assert_eq!(keys::kebab_case_key(En), "kebab");
    assert_eq!(keys::größe(En), "not ASCII");
}

#[test]
fn keywords_and_digits_are_made_legal() {
    assert_eq!(keys::r#type(En), "keyword");
    assert_eq!(keys::r#gen(En), "new keyword");
    assert_eq!(keys::self_(En), "self");
    assert_eq!(keys::crate_(En), "crate");
    assert_eq!(keys::super_::r#mod(En), "nested keyword");
    assert_eq!(keys::_404(En), "digit");
}

#[test]
fn keys_may_be_names_that_the_expansion_uses() {
    assert_eq!(keys::locale(En, 1), "1");
    assert_eq!(keys::arg1(En, 2), "2");
    assert_eq!(keys::core::str(En), "core");
    assert_eq!(keys::str::usize(En, 3), "3");
}

#[test]
fn a_message_and_a_namespace_may_share_a_key() {
    assert_eq!([keys::menu(De), keys::menu::open(De)], ["function", "Modul"]);
}

#[test]
fn a_namespace_may_hold_category_names() {
    assert_eq!(keys::gender::other(En), "they");
    assert_eq!(keys::steps::one(De), "erster");
}

#[test]
fn a_message_may_have_many_placeholders() {
    assert_eq!(keys::many(En, 1, 2, 3, 4, 5, 6, 7, 8, 9), "123456789 987654321.");
}
