use slashfmt_catalog::{Options, Syntax};

use crate::{english, first_text, run, titles_with};

fn dotnet() -> Options {
    Options { syntax: Syntax::Dotnet, ..english() }
}

fn source(text: &str) -> [(&'static str, String); 1] {
    [("en.toml", format!("a = '{text}'"))]
}

#[test]
fn valid_texts() {
    let cases = [
        ("{1} of {0}{00}", "<1> of <0><0>"),
        ("{{0}}", "{0}"),
        ("{{{0}}}", "{<0>}"),
        (r"C:\{0}\", r"C:\<0>\"),
        ("{path} {путь} {path", "{path} {путь} {path"),
        ("} ｛ ｝ ！", "} ｛ ｝ ！"),
    ];
    for (text, expected) in cases {
        assert_eq!(first_text(&run(&source(text), &dotnet()).unwrap()), expected);
    }
}

#[test]
fn faulty_texts() {
    let cases = [
        ("{0:N2}", "`{0:N2}` has a format spec, which placeholders don't take"),
        ("{0,5}", "`{0,5}` has a format spec, which placeholders don't take"),
        ("{०}", "`{०}` has a brace or digit that is not ASCII"),
        ("｛0｝", "`｛0｝` has a brace or digit that is not ASCII"),
        ("{0｝", "`{0｝` has a brace or digit that is not ASCII"),
        ("{0 left {1}", "`{0` is not closed"),
        ("{99999999999999999999}", "`{99999999999999999999}` has too large an index"),
        ("{}", "`{}` is not a numbered placeholder"),
        ("{ 0 }", "`{ 0 }` is not a numbered placeholder"),
        ("a {", "`{` is not a numbered placeholder"),
    ];
    for (text, expected) in cases {
        assert_eq!(titles_with(&source(text), &dotnet()), [format!("in `a`, {expected}")]);
    }
}
