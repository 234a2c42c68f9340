//! `pseudo = true`

use slashfmt::Bundle;

mod m {
    slashfmt::catalog!(
        "catalog/pseudo",
        source = "de",
        macro_name = "t",
        html = "*_html",
        pseudo = true
    );
}

use m::{Locale, t};

#[test]
fn texts_are_disguised_and_values_and_tags_are_not() {
    assert_eq!(t!(Locale::EnXa, "hello", name = "Ana"), "[Ĥåļļö, Ana···]");
    assert_eq!(t!(Locale::EnXa, "files", count = 1), "[1 Ðåţéî····]");
    let link = t!(Locale::EnXa, "link_html", id = 7, name = "<").to_string();
    assert!(link.starts_with(r#"[<a href="/u/7" title="a > b">Ðû &amp; &lt;</a>·"#), "{link}");
    let reversed = t!(Locale::ArXb, "hello", name = "Ana");
    assert_eq!(reversed, "\u{200f}\u{202e}Hallo\u{202c}\u{200f}, Ana");
    assert!(Locale::ArXb.is_rtl() && !Locale::EnXa.is_rtl());
    // The plural's forms are the source's.
    assert!(t!(Locale::ArXb, "files", count = 2).contains("Dateien"));
}

#[test]
fn they_are_chosen_only_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let bundles = [Bundle::<Locale>::builtin(), Bundle::load(&folder).unwrap()];
    for (request, tag) in [
        ("en", "de"),
        ("en-GB, ar;q=0.5", "de"),
        ("ar-EG", "de"),
        ("*", "de"),
        ("en-XA", "en-XA"),
        ("ar_XB.UTF-8", "ar-XB"),
    ] {
        assert_eq!(Locale::negotiate(request).tag(), tag, "{request}");
        assert!(bundles.iter().all(|bundle| bundle.negotiate(request).tag() == tag), "{request}");
    }
    assert_eq!(("en-XA".parse(), Locale::ALL), (Ok(Locale::EnXa), &[Locale::De][..]));
    assert!(bundles.iter().all(|bundle| bundle.translators().len() == 1));
    assert_eq!(t!(bundles[1].negotiate("en-XA"), "hello", name = 1), "[Ĥåļļö, 1···]");
}
