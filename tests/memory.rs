//! What allocates, how often, and what happens when memory runs out.

#[path = "support/allocator.rs"]
mod allocator;
#[path = "support/counter.rs"]
mod counter;

use std::fmt::Write;
use std::hint::black_box;

use allocator::{allocations, capped};
use counter::ByteCounter;
use slashfmt::{
    EscapeErrorKind, Escaper, ManipulationPlan, TemplateErrorKind, args, escape_n, escaper,
    fmt_placeholders, placeholders, template, write_placeholders,
};

#[test]
fn strings_and_integers_take_one_allocation() {
    const CONSTANT: &str = "{1} {1} {1} and {2}";
    let parsed = template!(CONSTANT);
    macro_rules! once {
        ($($value:expr),*) => {$({
            let value = $value;
            let list = [&value; 2];
            assert_eq!(allocations(|| fmt_placeholders!("{1} {1} {1} and {2}", value, &value)), 1);
            assert_eq!(allocations(|| fmt_placeholders!(CONSTANT, value, &value)), 1);
            assert_eq!(allocations(|| parsed.format(&args![value, &value])), 1);
            assert_eq!(allocations(|| parsed.format(&list)), 1);
            assert_eq!(allocations(|| slashfmt::format("{1} and {2}", &list)), 1);
        })*};
    }
    once!("short", "long".repeat(200), std::sync::Arc::<str>::from("long".repeat(200)));
    once!(0, u8::MAX, i64::MIN, u64::MAX, usize::MAX, i128::MIN, u128::MAX);
}

#[test]
fn floats_columns_and_hex_take_one_allocation() {
    let parsed = template!("{a} {a:.2} {b:名<40} {c:#034b}", ["a", "b", "c"]);
    for a in [0.0, 1234.56, 0.1 + 0.2, -1e300, 5e-324, f64::NAN] {
        let (b, c) = ("name", -7);
        assert_eq!(allocations(|| fmt_placeholders!("total {a} EUR")), 1, "{a}");
        assert_eq!(
            allocations(|| fmt_placeholders!("{a:.2} {b:名<40} {c:#010x} {a:>+90.60}")),
            1,
            "{a}"
        );
        assert_eq!(allocations(|| parsed.format(&args![a, b, c])), 1, "{a}");
    }
}

#[test]
fn a_width_past_the_limit_is_never_allocated() {
    let parse = || slashfmt::Template::parse_named("{a:4000000000}", &["a"]);
    assert_eq!(capped(4 << 10, parse).unwrap_err().kind(), TemplateErrorKind::Malformed);
    let wide = slashfmt::Template::parse_named(&"{a:65535}".repeat(15), &["a"]).unwrap();
    assert_eq!(
        capped(1 << 19, || wide.format(&[1])).unwrap_err().kind(),
        TemplateErrorKind::OutOfMemory
    );
}

#[test]
fn lazy_and_streaming_forms_allocate_nothing() {
    let (mut out, parsed) = (String::with_capacity(200), template!("{1}"));
    assert_eq!(allocations(|| write_placeholders!(out, "{1} {2}", 1, 2.5)), 0);
    assert_eq!(allocations(|| write!(out, "{:^20}", placeholders!("{1} {2}", 1, "a"))), 0);
    assert_eq!(allocations(|| write!(out, "{}", parsed.display(&args![1]).unwrap())), 0);
    let named = template!("{a:>4} {b:>4.1}", ["a", "b"]);
    assert_eq!(
        allocations(|| write!(
            out,
            "{}",
            named.display(&args![placeholders!("{:x}", 1), 1.0]).unwrap()
        )),
        0
    );
    assert_eq!(allocations(|| slashfmt::format_into(&mut out, "{1} {x}", &[1])), 0);
    assert_eq!(allocations(|| escaper!([PosixShell]).escape_into(&mut out, "it's")), 0);
    assert_eq!(
        allocations(|| slashfmt::write_escaped!(out, [JsonString], "[{:.1}, {:...}]", 0.5, ["\n"])),
        0
    );
    let (long, address) = ("a".repeat(1000), std::net::Ipv4Addr::LOCALHOST);
    let mut out = String::with_capacity(4000);
    assert_eq!(allocations(|| slashfmt::write_escaped!(out, [Html], "{long} {:.1}", 0.5)), 0);
    assert_eq!(allocations(|| slashfmt::write_escaped!(out, [Html], "{address}")), 0);
    assert_eq!(allocations(|| write!(out, "{:>20}", placeholders!("{address}{long}"))), 0);
    assert_eq!(allocations(|| ManipulationPlan::new(black_box(u64::MAX)).edits().count()), 0);
}

#[test]
fn a_message_allocates_only_for_arguments() {
    mod messages {
        slashfmt::catalog!("../examples/login_page/locales", source = "en");
    }
    mod keys {
        slashfmt::catalog!("catalog/names", source = "en");
    }
    assert_eq!(allocations(|| keys::many(keys::Locale::En, 1, 2, 3, 4, 5, 6, 7, 8, 9)), 1);
    assert_eq!(allocations(|| messages::Locale::negotiate("zh-HK,ru;q=0.9")), 0);
    assert_eq!(allocations(|| messages::Locale::negotiate("no-nyn,sr__#Latn,en;q=0,*")), 0);
    for &locale in messages::Locale::ALL {
        assert_eq!(allocations(|| messages::title(locale)), 0);
        assert_eq!(allocations(|| messages::last_logins(locale, 21, "ana")), 1);
    }
}

#[test]
fn escaping_allocates_only_if_something_changes() {
    let (clean, dense) = ("clean ".repeat(10_000), "(<'".repeat(10_000));
    assert_eq!(allocations(|| escape_n(3, &clean)), 0);
    assert_eq!(allocations(|| slashfmt::unescape_n(3, &clean)), 0);
    assert_eq!(allocations(|| Escaper::levels(3).unwrap().escape_bytes(clean.as_bytes())), 0);
    assert_eq!(
        allocations(|| escaper!([Html]).write_to(&mut std::io::sink(), clean.as_bytes())),
        0
    );
    assert_eq!(allocations(|| escape_n(3, &dense)), 1);
    assert_eq!(allocations(|| escaper!([Html]).escape(&dense)), 1);
    assert_eq!(allocations(|| escaper!([PosixShell]).escape(&clean)), 1);
    assert_eq!(allocations(|| escaper!([PosixShell]).escape(&dense[..200])), 1);
    assert_eq!(allocations(|| escaper!([PosixShell]).escape(&dense)), 2);
    // These quotes are too long for the kernels' short paths.
    assert_eq!(allocations(|| escaper!([PosixShell, PosixShell, PosixShell]).escape("abc")), 1);
}

#[test]
fn a_few_escapes_take_one_allocation() {
    let (html, parsed) = (escaper!([Html]), template!("<b>{1}</b> <i>{1}</i>"));
    for repeats in [1, 3, 30, 3000] {
        let text = "fish & chips, with salt and vinegar".repeat(repeats);
        let (mut out, escaped) = (String::new(), escape_n(2, &text).unwrap());
        assert_eq!(allocations(|| html.escape(&text)), 1, "{repeats}");
        assert_eq!(allocations(|| html.escape_into(&mut out, &text)), 1, "{repeats}");
        assert_eq!(allocations(|| slashfmt::unescape_n(2, &escaped)), 1, "{repeats}");
    }
    // The first call reads the template's places, and later ones find them in the cache.
    parsed.format_escaping_args(&html, &[""]).unwrap();
    assert_eq!(allocations(|| parsed.format_escaping_args(&html, &["fish & chips"])), 1);
}

#[test]
fn long_text_is_sized_from_a_sample() {
    let even = "(a few specials in some plain text)".repeat(3000);
    assert_eq!(allocations(|| escape_n(1, &even)), 1);
    let escaped = escape_n(1, &even).unwrap().into_owned();
    assert!(escaped.capacity() < escaped.len() * 9 / 8);

    let misleading = format!("({}{}", "a".repeat(5000), "(".repeat(50_000));
    assert_eq!(escape_n(1, &misleading).unwrap(), misleading.replace('(', r"\("));
}

#[test]
fn a_string_that_can_not_grow_is_filled_or_left_alone() {
    for text in ["", "it's", &"it's".repeat(50)] {
        let expected = format!("é'{}'", text.replace('\'', r"'\''"));
        for capacity in 2..expected.len() + 3 {
            let mut out = String::with_capacity(capacity) + "é";
            match capped(0, || escaper!([PosixShell]).escape_into(&mut out, text)) {
                Ok(()) => assert_eq!(out, expected),
                Err(error) => {
                    assert_eq!((error.kind(), &*out), (EscapeErrorKind::OutOfMemory, "é"));
                    assert!(capacity < expected.len());
                }
            }
        }
    }
}

#[test]
fn output_too_large_is_an_error_but_streams() {
    let (stars, escaper) = ("*".repeat(1 << 20), Escaper::levels(8).unwrap());
    let (mut out, mut counter) = (String::from("kept"), ByteCounter(0));
    let errors = capped(32 << 20, || {
        [escape_n(8, &stars).err(), escaper.escape_into(&mut out, &stars).err()]
    });
    assert_eq!(errors.map(|error| error.unwrap().kind()), [EscapeErrorKind::OutOfMemory; 2]);
    assert_eq!(out, "kept");
    capped(64 << 10, || escaper.write_to(&mut counter, stars.as_bytes())).unwrap();
    assert_eq!(counter.0, 256 << 20);
}

#[test]
fn output_that_fits_is_not_refused_for_a_high_estimate() {
    // `&` grows far more than `*` does here.
    let escaper = escaper!([Html, Html, Html, Html, Backslash]);
    let (stars, mut out) = ("*".repeat(100_000), String::new());
    let expected = r"\*".repeat(100_000);
    assert_eq!(capped(200_000, || escaper.escape(&stars)).unwrap(), expected);
    capped(200_000, || escaper.escape_into(&mut out, &stars)).unwrap();
    assert_eq!(out, expected);
}

#[test]
fn templates_report_output_too_large() {
    let (large, four) = ("<".repeat(1 << 20), template!("{1}{1}{1}{1}"));
    let errors = capped(2 << 20, || {
        [
            four.format(&[&large]),
            four.format(&[format_args!("{large}")]),
            four.format_escaping_args(&escaper!([Html]), &[&large]),
            four.format_escaping_args(&escaper!([Html]), &[format_args!("{large}")]),
        ]
    });
    assert_eq!(
        errors.map(|result| result.unwrap_err().kind()),
        [TemplateErrorKind::OutOfMemory; 4]
    );
    assert_eq!(capped(2 << 10, || slashfmt::format("{2}", &[large.as_str(), "b"])), "b");
}

mod messages {
    slashfmt::catalog!("catalog/keyed", source = "en", macro_name = "t");
}

/// The first message counts too: there is nothing to parse or to set up.
#[test]
fn a_message_allocates_only_its_result() {
    use messages::{Locale, t};
    assert_eq!(allocations(|| t!("cancel")), 0);
    slashfmt::set_locale("ru-RU, de;q=0.5");
    assert_eq!(allocations(|| [t!("cancel"), t!(Locale::DeCh, "menu.open")]), 0);
    let (from, to) = ("long".repeat(200), "short");
    assert_eq!(allocations(|| t!("copied", items = u64::MAX, from, to)), 1);
    assert_eq!(allocations(|| t!("shared", gender = "female", count = 2, name = from)), 1);
    assert_eq!(allocations(|| t!("size", size = 1_234_567)), 1);
}
