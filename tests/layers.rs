//! Stacks of layers against the model, their macros, and what they refuse.

#[path = "model/layers.rs"]
mod model;
#[path = "support/random.rs"]
mod random;

use std::error::Error;
use std::fmt::{self, Write};

use slashfmt::Layer::*;
use slashfmt::{
    EscapeError, EscapeErrorKind, Escaper, TemplateErrorKind, args, escape_for, escaper,
    fmt_escaped, template, write_escaped,
};

#[test]
fn each_layer_follows_its_rules_for_every_byte() {
    for layer in model::ALL {
        model::check(&[layer], b"");
        for byte in 0..=255 {
            model::check(&[layer], &[b'a', byte]);
        }
        let around = ['\u{2018}', '\u{2028}', '\u{FFFE}']
            .map(u32::from)
            .into_iter()
            .flat_map(|c| c - 2..c + 6);
        for c in around.filter_map(char::from_u32) {
            model::check(&[layer], format!("é{c}").as_bytes());
        }
        // Cut short, too long, a surrogate, out of range, and a real quote after a broken start.
        let broken: [&[u8]; 7] = [
            b"\xE2\x80",
            b"\xC0\xA7",
            b"\xE0\x80\xA7",
            b"\xF0\x82\x80\x99",
            b"\xED\xA0\x80",
            b"\xF4\x90\x80\x80",
            b"\xE2\xE2\x80\xA8\xE2'",
        ];
        broken.iter().for_each(|bytes| model::check(&[layer], bytes));
    }
}

#[test]
fn every_pair_of_layers_takes_the_texts_that_need_context() {
    let texts: [&[u8]; 10] = [
        b"",
        b".",
        b"..",
        b"...",
        br"a\\",
        br#"\\"\a\""#,
        "’\u{2028}'".as_bytes(),
        "'\u{FFFF}".as_bytes(),
        b"'\xFF\x01",
        b"\"\n\0",
    ];
    for outer in &model::ALL[..model::HANDING_ON] {
        for inner in model::ALL {
            texts.iter().for_each(|text| model::check(&[*outer, inner], text));
        }
    }
}

#[test]
fn url_components_of_every_length_and_density() {
    let mut rng = fastrand::Rng::with_seed(2);
    for len in 0..270 {
        for percent in [2, 18, 100] {
            let byte = |_| if rng.u8(..100) < percent { rng.u8(0x7B..) } else { b'a' };
            model::check(&[UrlComponent], &(0..len).map(byte).collect::<Vec<u8>>());
        }
    }
}

/// Writes its text a character at a time, and goes on after an error.
struct Careless<'a>(&'a str);

impl fmt::Display for Careless<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().for_each(|c| _ = f.write_char(c));
        Ok(())
    }
}

#[test]
fn a_value_that_comes_in_parts_is_escaped_as_one() {
    macro_rules! agree {
        ($([$($layer:ident),*] $template:literal),*) => {$(
            for text in ["", ".", "..", "...", r#"a\\"\b\\"#, "’é\u{2028}'<", "ab\0c", "é\u{FFFE}"] {
                let mut out = String::new();
                let result = write_escaped!(out, [$($layer),*], $template, Careless(text));
                let expected = Escaper::new(&[$($layer),*]).unwrap().escape(text);
                let expected = expected.map(|escaped| $template.replace("{1}", &escaped));
                let fault = |error: EscapeError| (error.kind(), error.offset());
                assert_eq!(result.map(|()| &*out).map_err(fault), expected.as_deref().map_err(|error| fault(error.clone())));
                assert!(expected.is_ok() || out.is_empty());
            }
        )*};
    }
    agree!([Fish] "echo {1}", [PowerShell] "$x = {1}", [WindowsArg] "app {1}", [Xml] "<p>{1}</p>");
    agree!([UrlComponent] "/a/{1}", [JavaScriptString] "x = {1};", [SqlIdentifier] "DROP TABLE {1}");
    agree!([WindowsArg, Regex] "app {1}", [PosixShell, Xml] "echo {1}");
}

#[test]
fn the_refusals_say_what_and_why() {
    let report = |layers: &[_], bytes: &[u8]| {
        format!("{:#}", Escaper::new(layers).unwrap().escape_bytes(bytes).unwrap_err())
    };
    assert!(report(&[Xml], b"a\x1B").starts_with("layer `Xml` refuses byte 0x1B at offset 1\n"));
    assert!(
        report(&[Xml, Fish], "'\u{FFFE}".as_bytes())
            .starts_with("layer `Xml` refuses character U+FFFE at offset 1\n")
    );
    assert!(
        report(&[PowerShell], b"\x92")
            .starts_with("layer `PowerShell` refuses byte 0x92 (not UTF-8) at offset 0\n")
    );
    assert!(
        report(&[Html, UrlComponent], b"..")
            .starts_with("layer `UrlComponent` refuses `.` and `..`\n")
    );
    assert!(report(&[SqlIdentifier], b"").contains("an SQL name can't be empty"));
}

#[test]
fn stages_that_change_nothing_borrow() {
    for layers in [&[UrlComponent][..], &[Xml], &[Html, UrlComponent, Xml, Glob]] {
        let escaped = Escaper::new(layers).unwrap().escape("plain-text");
        assert!(matches!(escaped, Ok(std::borrow::Cow::Borrowed("plain-text"))));
    }
}

#[test]
fn a_stack_is_its_layers_one_after_another() {
    let ascii: String = ('\x0B'..='\x7F').collect();
    let plain = "plain".repeat(30);
    let pieces = [
        "'", "\"", "\\", "$", "!", "&", "\n", ".", "é", "名", "’", "\u{2028}", "word ", &ascii,
        &plain, &plain,
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..400 {
        let mut layers: Vec<_> =
            (0..rng.usize(..8)).map(|_| model::ALL[rng.usize(..model::HANDING_ON)]).collect();
        layers.extend(model::ALL.get(rng.usize(..model::ALL.len() + 2)));
        let mut text = random::text(&mut rng, &pieces, 30 / (layers.len() + 1));
        if round % 5 == 0 {
            text += "\0.";
        }
        model::check(&layers, text.as_bytes());
    }
}

#[test]
fn long_input_and_long_replacements() {
    for layers in [
        &[PosixShell][..],
        &[Html],
        &[JsonString, SqlLike],
        &[Fish, UrlComponent],
        &[WindowsArg, Xml],
    ] {
        for text in ["a".repeat(40_000), "'\"é".repeat(9_000), "'\"".repeat(9_000) + "a\0"] {
            model::check(layers, text.as_bytes());
        }
    }
    // The suffix falls on each side of the end of `write_to`'s buffer.
    for len in 16_600..16_630 {
        model::check(&[PosixShell], "a".repeat(len).as_bytes());
    }
    model::check(&[PosixShell; 8], "'a".repeat(70).as_bytes());
    let deep = escaper!([
        PosixShell, PosixShell, PosixShell, PosixShell, PosixShell, PosixShell, PosixShell,
        PosixShell
    ]);
    assert_eq!(deep.escape("'").unwrap().len() - deep.escape("").unwrap().len(), 9_841);
}

#[test]
fn macros_agree_with_run_time() {
    macro_rules! agree {
        ($([$($layer:ident),*])*) => {$({
            const LITERAL: &str = concat!(escape_for!([$($layer),*], " !\"#$%&'()*+-./<>?@[\\]^_`{|}~\t\ré"));
            const TEXT: &str = "\\\"’'a.é\u{2028}<\t\\";
            const CONSTANT: &str = escape_for!([$($layer),*], const { TEXT });
            assert_eq!(CONSTANT.as_bytes(), model::escape(&[$($layer),*], TEXT.as_bytes()).unwrap());
            static ESCAPER: Escaper = escaper!([$($layer),*]);
            let text = " !\"#$%&'()*+-./<>?@[\\]^_`{|}~\t\ré";
            assert_eq!(LITERAL.as_bytes(), model::escape(&[$($layer),*], text.as_bytes()).unwrap());
            assert_eq!(ESCAPER.escape(text).unwrap(), LITERAL);
            let built = Escaper::new(&[$($layer),*]).unwrap();
            assert_eq!([ESCAPER.escape(""), ESCAPER.escape("\n\0")], [built.escape(""), built.escape("\n\0")]);
        })*};
    }
    agree!([][Backslash][PosixShell][PosixShellDoubleQuoted][Backticks][BasicRegex][ExtendedRegex]);
    agree!([SedPattern][SedReplacement][Regex][PerlString][Glob][SqlLike][JsonString][Html]);
    agree!([PerlString, PosixShell, SedPattern] [Html, JsonString, Regex] [PosixShell, PerlString]);
    agree!([Fish][PowerShell][WindowsArg][UrlComponent][JavaScriptString][Xml]);
    agree!([MySqlIdentifier][PosixShell, MySqlIdentifier]);
    assert_eq!(concat!(escape_for!([SqlIdentifier], "a\"é")), "\"a\"\"é\"");
    agree!([Html, Fish, WindowsArg, PosixShell, Xml, PowerShell, Regex] [WindowsArg, WindowsArg]);
    assert_eq!(
        format!("{:?}", escaper!([Layer::Html, slashfmt::Layer::Regex,])),
        "Escaper([Html, Regex])"
    );
}

#[test]
fn bad_stacks_are_refused_with_the_fix() {
    for (index, layer) in model::ALL.into_iter().enumerate() {
        let kind = Escaper::new(&[layer, Html]).err().map(|error| error.kind());
        assert_eq!(kind, (index >= model::HANDING_ON).then_some(EscapeErrorKind::MisplacedLayer));
    }
    let report = |layers| format!("{:#}", Escaper::new(layers).unwrap_err());
    assert!(
        report(&[SedPattern, PosixShell, PerlString])
            .ends_with("`[PerlString, PosixShell, SedPattern]`")
    );
    assert!(
        report(&[PerlString, SedPattern, PosixShell])
            .ends_with("`[PerlString, PosixShell, SedPattern]`")
    );
    assert!(report(&[Glob, Regex]).contains("keep only"));
    assert_eq!(Escaper::new(&[Html; 9]).unwrap_err().kind(), EscapeErrorKind::TooManyLevels);
}

#[test]
fn every_argument_is_escaped_and_the_template_is_not() {
    let expected = r"grep -e '\-5' -e '1\.5' 'it'\''s' '\-5'";
    assert_eq!(
        fmt_escaped!([PosixShell], "grep -e {1} -e {2} {3} {1}", -5 => [Regex], 1.5 => [Regex], "it's").unwrap(),
        expected
    );
    assert_eq!(
        fmt_escaped!([], "{1} {3}{2}>", "a(b" => [Backslash], '<' => [Html], '<' => []).unwrap(),
        r"a\(b <&lt;>"
    );
    let page = template!("<a title='{2}'>{1}{3}{4}</a>")
        .format_escaping_args(&escaper!([Html]), &args![20_u8, "'", '<', '>']);
    assert_eq!(page.unwrap(), "<a title='&#39;'>20&lt;&gt;</a>");
}

/// Short strings have a path of their own, which gives up when room runs out or a byte is refused.
#[test]
fn a_template_gives_the_same_for_strings_of_any_length() {
    let word = |text: &str| model::escape(&[PosixShell], text.as_bytes());
    for len in 0..140 {
        for last in ["a".repeat(len), "'".repeat(len), "é".repeat(len / 2) + "\0"] {
            let filled = fmt_escaped!([PosixShell], "cp {1} {2} .", "it's".to_owned(), last);
            let expected = word(&last).map(|last| [&br"cp 'it'\''s' "[..], &last, b" ."].concat());
            assert_eq!(filled.map(String::into_bytes).map_err(|error| error.kind()), expected);
        }
    }
}

#[test]
fn a_refusal_names_the_byte_offset_layer_and_argument() {
    let (line, empty) = ("a\nb", "");
    let error = fmt_escaped!([PosixShell], "grep {1:trusted} -e {2}", "-n", line => [BasicRegex])
        .unwrap_err();
    assert_eq!((error.kind(), error.offset()), (EscapeErrorKind::Refused, Some(1)));
    assert_eq!(
        error.to_string(),
        "layer `BasicRegex` refuses byte 0x0A (line feed) at offset 1, in argument 2"
    );
    assert!(format!("{error:#}").ends_with("split the text into lines"));
    let error = fmt_escaped!([SedPattern], "s/{1}//", empty).unwrap_err();
    assert_eq!(error.to_string(), "layer `SedPattern` refuses empty text, in argument 1");
    let error = escaper!([Html, Backslash]).escape("\0").unwrap_err();
    assert!(error.to_string().starts_with("layer `Html`"));
}

#[test]
fn a_template_error_has_the_placeholder_and_the_source() {
    let failure = |template: &str, layers: &[_]| {
        let parsed: slashfmt::Template = template.parse().unwrap();
        let error =
            parsed.format_escaping_args(&Escaper::new(layers).unwrap(), &["a", "b\0"]).unwrap_err();
        let source = error.source().and_then(|source| source.downcast_ref::<EscapeError>());
        (error.kind(), template[error.span()].to_owned(), source.map(EscapeError::kind))
    };
    let escape = |at: &str, kind| (TemplateErrorKind::Escape, at.to_owned(), Some(kind));
    assert_eq!(failure(r"\{ {1} {02}", &[Html]), escape("{02}", EscapeErrorKind::Refused));
    assert_eq!(
        failure("ls {1} '{01}'", &[PosixShell]),
        escape("{01}", EscapeErrorKind::QuotedPlaceholder)
    );
    assert_eq!(
        failure("x {1}", &[Html, JsonString]),
        escape("{1}", EscapeErrorKind::MisplacedLayer)
    );
    assert_eq!(failure("{3}", &[Html]), (TemplateErrorKind::MissingArgument, "{3}".into(), None));
}
