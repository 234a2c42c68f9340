//! Stacks of layers against the model, their macros, and what they refuse.

#[path = "model/layers.rs"]
mod model;
#[path = "support/random.rs"]
mod random;

use std::error::Error;

use slashfmt::Layer::*;
use slashfmt::{
    EscapeError, EscapeErrorKind, Escaper, TemplateErrorKind, args, escape_for, escaper,
    fmt_escaped, template,
};

#[test]
fn each_layer_follows_its_rules_for_every_byte() {
    for layer in model::ALL {
        model::check(&[layer], b"");
        for byte in 0..=255 {
            model::check(&[layer], &[b'a', byte]);
        }
    }
}

#[test]
fn a_stack_is_its_layers_one_after_another() {
    let ascii: String = ('\x0B'..='\x7F').collect();
    let plain = "plain".repeat(30);
    let pieces =
        ["'", "\"", "\\", "$", "!", "&", "\n", ".", "é", "名", "word ", &ascii, &plain, &plain];
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..400 {
        let mut layers: Vec<_> = (0..rng.usize(..8)).map(|_| model::ALL[rng.usize(..7)]).collect();
        layers.extend(model::ALL.get(rng.usize(..16)));
        let mut text = random::text(&mut rng, &pieces, 30 / (layers.len() + 1));
        if round % 5 == 0 {
            text += "\0.";
        }
        model::check(&layers, text.as_bytes());
    }
}

#[test]
fn long_input_and_long_replacements() {
    for layers in [&[PosixShell][..], &[Html], &[JsonString, SqlLike]] {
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
    assert_eq!(
        format!("{:?}", escaper!([Layer::Html, slashfmt::Layer::Regex,])),
        "Escaper([Html, Regex])"
    );
}

#[test]
fn bad_stacks_are_refused_with_the_fix() {
    for (index, layer) in model::ALL.into_iter().enumerate() {
        let kind = Escaper::new(&[layer, Html]).err().map(|error| error.kind());
        assert_eq!(kind, (index >= 7).then_some(EscapeErrorKind::MisplacedLayer));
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
    const CONSTANT: &str = "grep -e {1} -e {2} {3} {1}";
    let expected = r"grep -e '\-5' -e '1\.5' 'it'\''s' '\-5'";
    assert_eq!(
        fmt_escaped!([PosixShell], CONSTANT, -5 => [Regex], 1.5 => [Regex], "it's").unwrap(),
        expected
    );
    assert_eq!(
        fmt_escaped!([], "{1} {3}{2}>", "a b" => [PosixShell], '<' => [Html], '<' => []).unwrap(),
        "'a b' <&lt;>"
    );
    let page = template!("<a title='{2}'>{1}{3}{4}</a>")
        .format_escaping_args(&escaper!([Html]), &args![20_u8, "'", '<', '>']);
    assert_eq!(page.unwrap(), "<a title='&#39;'>20&lt;&gt;</a>");
}

#[test]
fn a_refusal_names_the_byte_offset_layer_and_argument() {
    let (line, empty) = ("a\nb", "");
    let error =
        fmt_escaped!([PosixShell], "grep {1} -e {2}", "-n", line => [BasicRegex]).unwrap_err();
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
        failure("{1} '{01}'", &[PosixShell]),
        escape("{01}", EscapeErrorKind::QuotedPlaceholder)
    );
    assert_eq!(
        failure("x {1}", &[Html, JsonString]),
        escape("{1}", EscapeErrorKind::MisplacedLayer)
    );
    assert_eq!(failure("{3}", &[Html]), (TemplateErrorKind::MissingArgument, "{3}".into(), None));
}
