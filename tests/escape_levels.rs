//! `escape_n` in all of its forms, and its inverse.

#[path = "model/levels.rs"]
mod model;
#[path = "support/random.rs"]
mod random;

use std::borrow::Cow;

use serde_json::Value;
use slashfmt::{EscapeErrorKind, Escaper, Layer, escape_n, unescape_n};

#[test]
fn known_cases() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/escape.json")).unwrap();
    for case in cases {
        let (levels, text) =
            (case["levels"].as_u64().unwrap() as u32, case["text"].as_str().unwrap());
        assert_eq!(*escape_n(levels, text).unwrap(), case["escaped"]);
        model::check(levels, text);
    }
}

#[test]
fn random_text_agrees_with_the_model() {
    let ascii: String = ('\0'..='\x7F').collect();
    let pieces = [
        "\\",
        "\\\\\\",
        "!",
        "*",
        "[",
        "]",
        " ",
        "+",
        "Z",
        "^",
        "é",
        "名",
        "some plain words",
        &ascii,
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for levels in 0..=8 {
        let escapers =
            [Escaper::levels(levels), Escaper::new(&vec![Layer::Backslash; levels as usize])];
        for _ in 0..600 >> levels {
            let text = random::text(&mut rng, &pieces, 12);
            model::check(levels, &text);
            for escaper in &escapers {
                assert_eq!(escaper.as_ref().unwrap().escape(&text), escape_n(levels, &text));
            }
        }
    }
}

#[test]
fn damaged_text_is_refused_where_its_sequence_starts() {
    for levels in [1, 2, 3, 7] {
        for padding in [0, 1, 61, 62, 63, 64] {
            let escaped = model::escape(levels, &format!("{}(\\)x", "a".repeat(padding)));
            for at in (padding..escaped.len()).step_by(levels as usize * 2 - 1) {
                for damaged in
                    [escaped[..at].to_owned(), [&escaped[..at], &escaped[at + 1..]].concat()]
                {
                    let result = unescape_n(levels, &damaged).map(String::from);
                    assert_eq!(
                        result.map_err(|error| error.offset().unwrap()),
                        model::unescape(levels, &damaged)
                    );
                }
            }
        }
    }
    let error = unescape_n(2, r"é\(").unwrap_err();
    assert_eq!(error.kind(), EscapeErrorKind::NotEscaped);
    assert_eq!(error.to_string(), "the text at offset 2 is not escaped to level 2");
}

#[test]
fn more_than_eight_levels_are_refused() {
    for levels in [9, 32, 256, u32::MAX] {
        let errors = [
            escape_n(levels, "").err(),
            unescape_n(levels, "").err(),
            Escaper::levels(levels).err(),
        ];
        for error in errors.map(Option::unwrap) {
            assert_eq!((error.kind(), error.offset()), (EscapeErrorKind::TooManyLevels, None));
            assert_eq!(error.to_string(), format!("{levels} levels of escaping are too many"));
        }
    }
}

#[test]
fn the_five_macro_forms_agree() {
    macro_rules! agree {
        ($text:literal: $($levels:literal)*) => {$({
            const LEVELS: u32 = $levels;
            const TEXT: &str = $text;
            const CONSTANTS: [&str; 4] = [
                concat!(escape_n!($levels, $text)),
                escape_n!(LEVELS, $text),
                escape_n!($levels, const { TEXT }),
                escape_n!(LEVELS, const { TEXT }),
            ];
            let (owned, expected) = (String::from(TEXT), model::escape($levels, TEXT));
            assert_eq!(CONSTANTS, [&expected; 4]);
            assert_eq!([escape_n!($levels, TEXT), escape_n!(LEVELS, &owned)], [expected.as_str(); 2]);
            assert_eq!(escape_n!($levels, owned), expected);
        })*};
    }
    agree!(" !\"#$%&'()*+ Z[\\]^ é名\0": 0 1 2 3 4 5 6 7 8);
    agree!("": 0 8);
    assert!(matches!(r"\(", escape_n!(1, "(")));
}

#[test]
fn clean_text_is_not_copied() {
    assert!(matches!(escape_n(8, "clean"), Ok(Cow::Borrowed("clean"))));
    assert!(matches!(escape_n(0, "(a)"), Ok(Cow::Borrowed("(a)"))));
    assert!(matches!(unescape_n(8, "clean"), Ok(Cow::Borrowed("clean"))));
    let mut owned = String::from("clean");
    assert!(matches!(escape_n!(1, &mut owned), Cow::Borrowed("clean")));
    assert_eq!(escape_n!(1, Cow::Borrowed("(")), r"\(");
    let address = owned.as_ptr();
    let escaped: Cow<'static, str> = escape_n!(1, owned);
    assert_eq!(escaped.as_ptr(), address);
}
