//! Templates that are read at run time.

#[path = "model/template.rs"]
mod model;
#[path = "support/random.rs"]
mod random;

use std::fmt::{self, Display};

use serde_json::Value;
use slashfmt::{Template, TemplateErrorKind, args, format, format_into};

#[test]
fn known_cases() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/templates.json")).unwrap();
    for case in cases {
        let template = case["template"].as_str().unwrap();
        let args: Vec<&str> =
            case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap()).collect();
        assert_eq!(format(template, &args), case["lenient"], "{template}");
        let strict = Template::parse(template).and_then(|parsed| parsed.format(&args));
        assert_eq!(
            strict.map_or_else(|error| format!("{:?}", error.kind()), |_| "ok".into()),
            case["strict"]
        );
        model::check(template, &args);
    }
}

#[test]
fn every_short_template_agrees_with_the_model() {
    let alphabet = ["{", "}", "\\", "0", "1", "a", " ", "｛"];
    for len in 0..=5 {
        for number in 0..alphabet.len().pow(len) {
            let template: String =
                (0..len).map(|index| alphabet[number >> (3 * index) & 7]).collect();
            model::check(&template, &["<{1}\\>"]);
        }
    }
}

#[test]
fn random_templates_agree_with_the_model() {
    let pieces = [
        "{",
        "}",
        "\\",
        "\\\\",
        "\\{",
        "{1}",
        "{2}",
        "{3}",
        "{02}",
        "0",
        "1",
        "65535",
        "65536",
        "x",
        "_",
        ":",
        "$",
        ",",
        " ",
        "-",
        "+",
        "\n",
        "｛",
        "｝",
        "１",
        "名",
        "é",
        "plain text that fills more than a block",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30_000 {
        model::check(&random::text(&mut rng, &pieces, 9), &["{2}", "名\\"]);
    }
}

#[test]
fn an_index_never_wraps() {
    for bits in [8, 16, 32, 64, 127] {
        let template = format!("{{{}}}", (1_u128 << bits) + 1);
        assert_eq!(format(&template, &["x"]), template);
        model::check(&template, &["x"]);
    }
    let many: Vec<usize> = (1..=70_000).collect();
    assert_eq!(format("{257} {65537} {70000} {70001}", &many), "257 65537 70000 {70001}");
    assert_eq!(Template::parse("{65535}").unwrap().format(&many).unwrap(), "65535");
    assert_eq!(format(&format!("{{{}1}}", "0".repeat(100)), &many), "1");
}

#[test]
fn every_kind_of_list_is_taken() {
    let mut vec = vec![1, 2];
    let boxed: Box<[String]> = ["1".into(), "2".into()].into();
    let mixed: [&dyn Display; 2] = [&1, &"2"];
    let bound = args![3 - 2, *"2"];
    let results = [
        format("{2}{1}", &vec),
        format("{2}{1}", &vec[..]),
        format("{2}{1}", &&mut vec),
        format("{2}{1}", &boxed),
        format("{2}{1}", &mixed),
        format("{2}{1}", &bound),
        format("{2}{1}", &&&bound),
        format("{2}{1}", &bound as &dyn slashfmt::Args),
    ];
    assert_eq!(results, ["21"; 8]);
    assert_eq!(format("{1}", &args![]), "{1}");
    assert_eq!(
        format("{7}{6}{5}{4}{3}{2}{1}{8}", &args![1, '2', "3", 4.0, 5_u8, 6_i128, -7,]),
        "-7654321{8}"
    );
}

#[test]
fn errors_teach() {
    let report = |template| format!("{:#}", Template::parse(template).unwrap_err());
    assert_eq!(
        report("最后{0}次"),
        "placeholder `{0}` has index zero\n最后{0}次\n    ^^^\n\
         help: placeholders count from 1, so start with `{1}`, or write `\\{0}` for the text `{0}`"
    );
    for (template, fault, advice) in [
        ("a {} b", "{}", "argument's number"),
        ("{名前} b", "{名前}", "argument's number"),
        ("{$x", "{$", "argument's number"),
        ("{1:>8} b", "{1:>8}", "format_args!"),
        ("{:?}", "{:?}", "format_args!(\"{value:?}\")"),
        ("{1,5}", "{1,5}", "format_args!"),
        ("{ 1 } b", "{ 1 }", "only the digits"),
        ("{1 } b", "{1 }", "only the digits"),
        ("{1 left {2}", "{1", "close the brace"),
        ("{1｝ b", "{1｝", "ASCII"),
        ("{１}", "{１}", "ASCII"),
        ("{०}", "{०}", "ASCII"),
        ("｛1 ｛2｝", "｛1", "ASCII"),
        ("{{x}}", "{{", "single"),
        ("a\\éb", "\\é", "keep it"),
    ] {
        assert_eq!(&template[Template::parse(template).unwrap_err().span()], fault);
        assert!(report(template).lines().last().unwrap().contains(advice), "{}", report(template));
    }

    let pair = Template::parse("{1} {3} {2}").unwrap();
    let error = pair.format(&["a"]).unwrap_err();
    assert_eq!((error.kind(), error.span()), (TemplateErrorKind::MissingArgument, 4..7));
    assert_eq!(error.to_string(), "placeholder `{3}` has no argument: 1 was given");
    assert_eq!(
        format!("{error:?}"),
        format!("TemplateError {{ kind: MissingArgument, span: 4..7, message: \"{error}\" }}")
    );
    assert_eq!(pair.display(&["a"]).err(), Some(error));
    assert!(pair.format(&["a", "b"]).unwrap_err().to_string().ends_with(": 2 were given"));
    assert!(pair.format(&[""; 0]).unwrap_err().to_string().ends_with(": none were given"));
}

#[test]
fn a_distant_brace_is_no_part_of_a_fault() {
    let span = |spec| {
        Template::parse(&format!("some text {{1:{}}}", ">".repeat(spec))).unwrap_err().span()
    };
    assert_eq!([span(46), span(47)], [10..60, 10..12]);
}

#[test]
fn the_size_limit_is_exact() {
    let mut template = "x".repeat(16 << 20);
    assert_eq!(Template::parse(&template).unwrap().as_str(), template);
    template.push('x');
    let error = Template::parse(&template).unwrap_err();
    assert_eq!((error.kind(), error.span()), (TemplateErrorKind::TooLong, 0..template.len()));
    assert_eq!(
        format!("{error:#}"),
        "the template has 16777217 bytes, and the limit is 16 MiB\nhelp: split it into smaller templates"
    );
}

struct Failing;

impl Display for Failing {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Err(fmt::Error)
    }
}

#[test]
fn a_failing_display_is_passed_on_or_panics() {
    use std::fmt::Write;
    use std::panic::catch_unwind;

    let (mut out, one) = (String::new(), slashfmt::template!("{1}"));
    assert!(format_into(&mut out, "{1}", &[Failing]).is_err());
    assert!(slashfmt::write_placeholders!(out, "{1}", Failing).is_err());
    assert!(write!(out, "{}", one.display(&[Failing]).unwrap()).is_err());
    assert!(write!(out, "{:9}", slashfmt::placeholders!("{1}", Failing)).is_err());

    assert!(catch_unwind(|| format("{1}", &[Failing])).is_err());
    assert!(catch_unwind(|| one.format(&[Failing])).is_err());
    assert!(catch_unwind(|| slashfmt::fmt_placeholders!("{1}", Failing)).is_err());
    assert!(catch_unwind(|| slashfmt::fmt_escaped!([Html], "{1}", Failing)).is_err());
    assert!(catch_unwind(|| slashfmt::write_placeholders!(Vec::new(), "{1}", Failing)).is_err());
}

#[test]
fn the_runtime_has_an_args_macro_of_its_own() {
    let owned = String::from("3");
    let bound = slashfmt_runtime::args![3 - 2, *"2", owned, 4.5, '5',];
    assert_eq!(format("{5} {4} {3} {2} {1} {6}", &bound), "5 4.5 3 2 1 {6}");
    assert_eq!(format("{1}", &slashfmt_runtime::args![]), "{1}");
    assert_eq!(owned, "3");
}
