//! The macro style: what the macro gives, and every way to call it.

use std::borrow::Cow;
use std::cell::RefCell;

use slashfmt::__private::locale::{Key, MessageTable, Messages, name_bytes};
use slashfmt::{Markup, fmt_html};

use messages::{Locale, t};

mod messages {
    slashfmt::catalog!("catalog/keyed", source = "en", macro_name = "t", html = "*_html");
}

// No test of this program calls `set_locale`, so the current locale is the source.
#[test]
fn a_message_without_arguments_is_borrowed() {
    let text: Cow<'static, str> = t!("cancel");
    assert!(matches!(text, Cow::Borrowed("Cancel")));
    assert!(matches!(t!(Locale::De, "cancel",), Cow::Borrowed("Abbrechen")));
    assert_eq!(t!("Save as…? 100% \"sure\"; a|b"), "Save as");
    assert_eq!(t!("\u{63}ancel"), "Cancel");
}

#[test]
fn arguments_go_by_name_or_by_position() {
    let (from, to, locale) = ("a", String::from("b"), &Locale::De);
    assert_eq!(t!("copied", items = 3, from, to), "Copied 3 from a to b");
    assert_eq!(t!(locale, "copied", to, "items" => 3, from => *from), "Nach b kopiert: 3 aus a");
    assert_eq!(t!(Locale::De, "moved", "x", to), "Nach b verschoben: x");
    assert_eq!(t!("skipping", 1, 2, 3), "3 and 1");
    assert_eq!(t!("kind", r#type = "file", locale = "de"), "A file in de");
    assert_eq!(t!("kind", "type" => 1 == 2, locale), "A false in de");
    assert_eq!(t!("moved", std::cmp::max::<u8>(1, 2), "{1}"), "Moved 2 to {1}");
}

#[test]
fn dots_and_a_second_string_join_keys() {
    assert_eq!([t!("menu.open"), t!("menu", "open")], ["Open"; 2]);
    assert_eq!(t!(Locale::De, "menu", "recent", name = "a"), "Open a");
}

#[test]
fn a_selector_takes_the_number_then_the_category_then_the_text() {
    let folder = "f";
    assert_eq!(t!("summary", files = 0, folder), "No files in f");
    assert_eq!(t!("summary", files = -0.0, folder), "No files in f");
    assert_eq!(t!("summary", files = &&1_u128, folder), "One file in f");
    assert_eq!(t!("summary", files = &mut -1, folder), "One file in f");
    assert_eq!(t!("summary", files = 1.0, folder), "One file in f");
    assert_eq!(t!("summary", files = 1.5_f32, folder), "A file and a half in f");
    assert_eq!(t!("summary", files = f64::NAN, folder), "NaN files in f");
    assert_eq!([1, 2, 3, 11, 22].map(|n| t!("place", n)), ["1st", "2nd", "3rd", "11th", "22nd"]);
    assert_eq!([t!("status", code = 404), t!("status", code = "404")], ["not found"; 2]);
    assert_eq!([t!("status", code = true), t!("status", code = 2)], ["yes", "status 2"]);
    let shared = |gender: &str, count: u8| t!("shared", gender, count, name = "A");
    assert_eq!(shared("female", 1), "A shared one of hers");
    assert_eq!(shared("female", 2), "A shared 2 of hers");
    assert_eq!(shared("x", 1), "A shared 1 of theirs");
}

#[test]
fn a_translation_may_count_by_whatever_prints_as_a_number() {
    let copied = |items: &dyn std::fmt::Display| t!(Locale::Ru, "copied", items, from = 1, to = 2);
    assert_eq!(copied(&21), "Скопирован 21 файл из 1 в 2");
    assert_eq!(copied(&"22"), "Скопировано 22 файла из 1 в 2");
    assert_eq!(copied(&u128::MAX), format!("Скопировано {} файлов из 1 в 2", u128::MAX));
    assert_eq!(copied(&"1.0"), "Скопировано 1.0 файла (дробь) из 1 в 2");
    assert_eq!(copied(&"few"), "Скопировано few файла из 1 в 2");
}

#[test]
fn a_text_that_falls_back_keeps_its_own_plural_rules() {
    assert_eq!(t!(Locale::Ru, "summary", files = 21, folder = "f"), "21 files in f");
    assert_eq!(t!(Locale::DeCh, "moved", 1, 2), "Nach 2 verschoben: 1");
    assert_eq!(
        [t!(Locale::Ru, "menu.open"), t!("suffix"), t!(Locale::De, "suffix")],
        ["", "", "!"]
    );
}

#[test]
fn formats_pad_and_cut_as_format_does() {
    let (name, size) = ("名前です", 2.25);
    assert_eq!(t!("padded", name, size), format!("[{name:*^7.3}] [{size:>6.1}]"));
}

#[test]
fn numbers_follow_the_reader_while_the_text_is_in_their_language() {
    let size = |locale: Locale| t!(locale, "size", size = 1_234_567);
    assert_eq!(size(Locale::En), "1,234,567 bytes");
    assert_eq!(size(Locale::EnIn), "12,34,567 bytes");
    assert_eq!(size(Locale::De), "1.234.567 Bytes");
    assert_eq!(size(Locale::DeCh).replace('’', "'"), "1'234'567 Bytes");
    assert_eq!(size(Locale::Ru), "1,234,567 bytes");
    assert_eq!(
        [t!("rounded", size = 1234.56), t!("rounded", size = "1234.56")],
        ["[   1,234.6]"; 2]
    );
    assert_eq!(t!(Locale::De, "rounded", size = -1234.0), "[-1.234,0  ]");
    assert_eq!(t!("size", size = "many"), "many bytes");
}

#[test]
fn html_is_filled_as_fmt_html_fills_it() {
    for (id, name) in [("..", "<a&\"b>"), ("a/b", ""), ("7", "é ü")] {
        let html: Markup = t!("link_html", id, name);
        assert_eq!(html, fmt_html!(r#"<a href="/u/{id}?q={name}" title="{name:.3}">{name}</a>"#));
    }
    let sender = t!("rule_html");
    assert_eq!(t!("inbox_html", count = 1, sender).as_ref(), "<b>One</b> letter from <hr>");
    let many = t!("inbox_html", count = 1000, sender = "<hr>");
    assert_eq!(many.as_ref(), "<b>1,000</b> letters from &lt;hr&gt;");
}

#[test]
fn arguments_are_evaluated_once_in_the_order_written() {
    let order = RefCell::new(Vec::new());
    let note = |step: u8| {
        order.borrow_mut().push(step);
        step
    };
    let text =
        t!(Locale::ALL[note(0) as usize], "copied", to = note(1), items = note(2), from = note(3));
    assert_eq!(text, "Nach 1 kopiert: 2 aus 3");
    assert_eq!(t!("skipping", note(4), note(5), note(6)), "6 and 4");
    assert_eq!(*order.borrow(), [0, 1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_future_that_awaits_in_and_around_a_call_is_send() {
    fn run(
        future: impl Future<Output = Cow<'static, str>> + Send,
    ) -> std::task::Poll<Cow<'static, str>> {
        std::pin::pin!(future).poll(&mut std::task::Context::from_waker(std::task::Waker::noop()))
    }
    let future = async {
        let text = std::future::ready(t!("moved", 1, async { 2 }.await)).await;
        std::future::ready(t!("moved", text, std::rc::Rc::new(3))).await
    };
    assert_eq!(run(future), Cow::from("Moved Moved 1 to 2 to 3").into());
}

#[test]
fn the_wrapper_of_an_i18n_embed_user_gives_a_string() {
    macro_rules! fl {
        ($key:literal $(, $arg:expr)* $(,)?) => {
            $crate::by_key::messages::t!($key $(, $arg)*).into_owned()
        };
    }
    let from = 'a';
    let texts: [String; 3] = [
        fl!("cancel"),
        fl!("menu", "recent", name = 1 + 1),
        fl!("copied", items = -2, from, to = "b"),
    ];
    assert_eq!(texts, ["Cancel", "Open 2", "Copied -2 from a to b"]);
}

#[test]
fn a_macro_of_the_user_may_define_catalogs_and_pass_names() {
    macro_rules! catalogs {
        ($($module:ident)*) => {$(
            mod $module {
                slashfmt::catalog!("catalog/shop", source = "en", macro_name = "t");
            }
        )*};
    }
    macro_rules! recent {
        ($name:ident = $value:expr) => {
            t!("menu.recent", $name = $value)
        };
    }
    catalogs!(first second);
    assert_eq!(first::t!("save"), crate::shop::save(crate::shop::Locale::En));
    assert_eq!(second::t!(second::Locale::Fr, "save"), crate::shop::save(crate::shop::Locale::Fr));
    assert_eq!(recent!(name = 2 * 3), "Open 6");
}

#[test]
fn the_locale_is_ordered_and_names_itself() {
    assert!(Locale::ALL.is_sorted() && Locale::De < Locale::Ru);
    assert_eq!(Locale::De.native_name(), "Deutsch");
    assert_eq!(Locale::current(), Locale::En);
}

#[test]
fn negotiation_passes_over_a_locale_without_text() {
    assert_eq!(Locale::negotiate("fr, de;q=0.5"), Locale::De);
    assert_eq!("fr".parse(), Ok(Locale::Fr));
    assert_eq!(t!(Locale::Fr, "cancel"), "Cancel");
}

#[test]
fn a_key_leads_to_its_parameters_and_its_table() {
    let key = Key::find(Locale::KEYS, "copied").unwrap();
    let table = Locale::TABLES[key.index];
    assert!(
        key.parameters
            .iter()
            .map(|name| name_bytes(Locale::KEYS, name))
            .eq(["from", "items", "to"].map(str::as_bytes))
            && !key.is_html
    );
    let supplier =
        |locale: Locale| Locale::ALL[MessageTable(table).body(locale as usize).supplier()];
    assert_eq!(
        [Locale::DeCh, Locale::Fr, Locale::Ru].map(supplier),
        [Locale::De, Locale::En, Locale::Ru]
    );
}
