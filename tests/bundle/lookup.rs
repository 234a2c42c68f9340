//! Keys and arguments that are known only at run time.

use std::borrow::Cow;
use std::fmt::{self, Display};

use slashfmt::{Bundle, LookupErrorKind, fmt_html};

use crate::load;
use crate::plain::{Locale, t};

#[test]
fn an_error_names_the_key_or_the_argument() {
    let bundle = Bundle::<Locale>::builtin();
    let english = bundle.negotiate("en");
    for key in ["", "Cancel", "cancel ", "files.one", "a\nb"] {
        let error = english.lookup(key, &[]).unwrap_err();
        assert_eq!(error.kind(), LookupErrorKind::UnknownKey);
        assert_eq!(error.to_string(), format!("there is no message {key:?}"));
    }
    let error = english.lookup("moved", &[("1", &1), ("2", &2)]).unwrap_err();
    assert_eq!(error.kind(), LookupErrorKind::MissingArgument);
    assert_eq!(error.to_string(), r#"the message "moved" needs the argument "3""#);
}

#[test]
fn arguments_go_by_name_in_any_order_and_spare_ones_are_fine() {
    let bundle = Bundle::<Locale>::builtin();
    let english = bundle.negotiate("en");
    assert!(matches!(english.lookup("cancel", &[("x", &1)]), Ok(Cow::Borrowed("Cancel"))));
    assert_eq!(english.lookup("moved", &[("3", &'c'), ("x", &0), ("1", &'a')]).unwrap(), "c and a");
    let seven = english.lookup(
        "many",
        &[("g", &7), ("f", &6), ("e", &5), ("d", &4), ("c", &3), ("b", &2), ("a", &1)],
    );
    assert_eq!(seven.unwrap(), "1234567");
    let files = |count: &str| english.lookup("files", &[("count", &count)]).unwrap();
    assert_eq!(["1", "1234", "some"].map(files), ["One file", "1,234 files", "some files"]);
}

#[test]
fn an_argument_stays_text() {
    let text = "hello = 'Hej, {name}'\nlink_html = '<a href=\"/u/{name}\">se {name}</a>'";
    let bundle = load::<Locale>(&[("sv.toml", text)]);
    let (swedish, name) = (bundle.negotiate("sv"), r"{name} {1} \n <b>");
    assert_eq!(swedish.lookup("hello", &[("name", &name)]).unwrap(), format!("Hej, {name}"));
    assert_eq!(
        swedish.lookup("link_html", &[("name", &"<b>/")]).unwrap(),
        r#"<a href="/u/%3Cb%3E%2F">se &lt;b&gt;/</a>"#
    );
}

#[test]
fn a_value_is_padded_as_the_macro_pads_it() {
    let text = "hello = '[{name:5}] [{name:>5}] [{name:05}] [{name:07.1}] [{name:07n}]'";
    let bundle = load::<Locale>(&[("de.toml", text)]);
    let german = bundle.negotiate("de");
    macro_rules! check {
        ($value:expr, $expected:expr) => {
            assert_eq!(t!(german, "hello", name = $value), $expected);
            assert_eq!(german.lookup("hello", &[("name", &$value)]).unwrap(), $expected);
        };
    }
    check!(7, "[    7] [    7] [00007] [00007.0] [0.000.007]");
    check!(-1.25, "[-1.25] [-1.25] [-1.25] [-0001.2] [-001,25]");
    check!(std::num::NonZeroU8::MIN, "[    1] [    1] [00001] [00001.0] [0.000.001]");
    check!("7", "[7    ] [    7] [00007] [00007.0] [0.000.007]");
    check!("1.25", "[1.25 ] [ 1.25] [01.25] [00001.2] [0.001,25]");
    check!("ab", "[ab   ] [   ab] [   ab] [     ab] [     ab]");
}

/// Turns markup back into text, piece by piece.
struct Decoded(slashfmt::Markup);

impl Display for Decoded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        struct Decoder<'a>(&'a mut dyn fmt::Write);
        impl fmt::Write for Decoder<'_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                let decoded = text.replace("&lt;", "<");
                self.0.write_str(if decoded == text { text } else { &decoded })
            }
        }
        fmt::write(&mut Decoder(f), format_args!("{}", self.0))
    }
}

#[test]
fn markup_stays_markup_and_nothing_beside_it_does() {
    let bundle = load::<Locale>(&[("sv.toml", "link_html = '<a href=\"/u/{name}\">{name}</a>'")]);
    let swedish = bundle.negotiate("sv");
    let text = |name: &dyn Display| swedish.lookup("link_html", &[("name", name)]).unwrap();
    let (bold, empty, typed) = (fmt_html!("<b>x</b>"), fmt_html!(""), String::from("<i>"));
    assert_eq!(text(&bold), t!(swedish, "link_html", name = bold).to_string());
    assert!(text(&bold).ends_with("><b>x</b></a>"));
    for mixed in [
        text(&format_args!("{bold}{typed}")),
        text(&format_args!("{typed}{bold}")),
        text(&format_args!("{empty}{typed}{empty}")),
        text(&format_args!("{0}{typed}{0}", &typed[..0])),
        text(&format_args!("{bold:<>20}")),
        text(&format_args!("{bold:.2}")),
        text(&Decoded(fmt_html!("{typed}"))),
    ] {
        assert_eq!(mixed.matches('<').count(), 2, "{mixed}");
    }
}

#[test]
fn a_localised_precision_rounds_a_string_and_never_cuts_it() {
    let bundle = load::<Locale>(&[("en.toml", "hello = '{name:.1n}'")]);
    let text = |name: &str| bundle.negotiate("en").lookup("hello", &[("name", &name)]).unwrap();
    assert_eq!(["1234.56", "many"].map(text), ["1,234.6", "many"]);
}

#[test]
fn a_count_keeps_its_own_spelling_wherever_the_selector_stands() {
    let choice = "{ $n ->\n [one] one\n *[other] other\n}";
    let inside = "{ $n ->\n [one] one { $n }\n *[other] other { $n }\n}";
    for (text, shape) in [
        (format!("{{ $n }} {choice} {{ $n }} {{ $m }}"), "N C N 1"),
        (format!("{choice} {{ $n }} {choice} {{ $m }}"), "C N C 1"),
        (format!("{{ $m }} {inside} {{ $m }}"), "1 C N 1"),
    ] {
        let bundle = load::<crate::counts::Locale>(&[("en.ftl", &format!("count = {text}\n"))]);
        assert!(bundle.findings().iter().all(|finding| !finding.is_fault()), "{text}");
        for (n, category) in [
            ("1", "one"),
            ("0", "other"),
            ("21", "other"),
            ("01", "one"),
            ("-1", "one"),
            ("1.0", "other"),
            ("18446744073709551617", "other"),
            ("one", "one"),
            ("", "other"),
        ] {
            let found = bundle.negotiate("en").lookup("count", &[("n", &n), ("m", &1)]).unwrap();
            assert_eq!(found, shape.replace('N', n).replace('C', category), "{text}");
        }
    }
}
