use std::path::Path;

use crate::shop::{self, Locale};

#[test]
fn a_message_without_arguments_is_static_text() {
    let save: &'static str = shop::save(Locale::Ru);
    assert_eq!(save, "Сохранить");
    assert!(std::ptr::eq(save, shop::save(Locale::Ru)));
    assert_eq!(shop::save(Locale::Iw), "\u{202b}שמור\u{202c}");
    assert_eq!(shop::plain_braces(Locale::En), "{1}");
    assert_eq!(shop::blank(Locale::Fr), "");
}

#[test]
fn a_translation_may_reorder_the_arguments() {
    let user = String::from("ana");
    assert_eq!(shop::last_logins(Locale::En, 20, &user), "Last 20 login attempts by ana");
    assert_eq!(shop::last_logins(Locale::ZhHans, 20, user), "ana的最后20次登录尝试");
}

#[test]
fn arguments_are_any_display_and_are_never_scanned() {
    assert_eq!(shop::twice(Locale::En, "{3}", 'x', 1.5), "{3}, {3} and 1.5");
    let text = shop::last_logins(Locale::En, format_args!("{:03}", 7), Path::new("a").display());
    assert_eq!(text, "Last 007 login attempts by a");
}

#[test]
fn a_text_means_what_it_means_in_any_template() {
    let expected =
        slashfmt::fmt_placeholders!(r#"\{1} is {1}, \\ is a backslash, { "json": {1} }"#, 5);
    assert_eq!(shop::braces(Locale::En, 5), expected);
}

#[test]
fn nesting_and_dots_give_the_same_modules() {
    assert_eq!(shop::menu::open(Locale::Ru), "Открыть");
    assert_eq!(shop::menu::recent::clear(Locale::Ru, 3), "Очистить 3");
}

#[test]
fn the_count_chooses_the_form() {
    let files = |locale: Locale, count: i64| shop::files(locale, count, "/");
    assert_eq!(files(Locale::En, 0), "0 files in /");
    assert_eq!(files(Locale::En, 1), "One file in /");
    assert_eq!(files(Locale::Fr, 0), "0 fichiers dans /");
    assert_eq!(shop::files(Locale::Fr, -1, "/"), "-1 fichiers dans /");
    assert_eq!(files(Locale::Fr, 1), "Au plus un fichier dans /");
    assert_eq!(files(Locale::Ru, 21), "21 файл в /");
    assert_eq!(files(Locale::Ru, -22), "-22 файла в /");
    assert_eq!(files(Locale::Ru, 111), "111 файлов в /");
    assert_eq!(files(Locale::ZhHans, 1), "/中有1个文件");
    assert_eq!(shop::items(Locale::En, 2), "items");
}

#[test]
fn other_serves_for_an_absent_rare_category() {
    assert_eq!(shop::days(Locale::Fr, 2_000_000), "2000000 de jours");
    assert_eq!(shop::files(Locale::Fr, 2_000_000, "/"), "2000000 fichiers dans /");
}

#[test]
#[allow(clippy::needless_borrows_for_generic_args, reason = "references are what is tested")]
fn the_count_is_any_integer_or_a_reference() {
    macro_rules! check {
        ($($integer:ty)*) => {$({
            let mut one: $integer = 1;
            assert_eq!(shop::days(Locale::En, one), "1 day");
            assert_eq!(shop::days(Locale::En, &&one), "1 day");
            assert_eq!(shop::days(Locale::En, &mut one), "1 day");
            for end in [<$integer>::MIN, <$integer>::MAX] {
                assert_eq!(shop::days(Locale::En, end), format!("{end} days"));
            }
        })*};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    assert_eq!(shop::days(Locale::En, -1), "-1 day");
}
