//! Templates that an end user writes: `Template::parse_named` and the two-argument `template!`.

#[path = "model/named.rs"]
mod model;
#[path = "support/random.rs"]
mod random;

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;

use slashfmt::TemplateErrorKind::*;
use slashfmt::{Template, args, escaper, template};

const NAMES: &[&str] = &["path", "size"];

fn parse(template: &str) -> Template {
    Template::parse_named(template, NAMES).unwrap()
}

#[test]
fn random_templates_agree_with_the_model() {
    let pieces: Vec<&str> = r"{ } \ {a} {b-c.d} {名 {a: {: {} {2} {1: }} \t \n \{ a ^ > * 0 5 . .1 ? x $ ｛ ｝ - 65536 {a:>4} {:é^7.2}".split(' ').chain([" "]).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let accepted =
        (0..30_000).filter(|_| model::check(&random::text(&mut rng, &pieces, 6))).count();
    assert!((5_000..25_000).contains(&accepted), "{accepted}");
}

#[test]
fn names_numbers_and_order() {
    let values = args!["a", 2.5];
    for template in [r"{path}\t{size}\n", r"{1}\t{2}\n", r"{}\t{}\n", r"{}\t{size:}\n"] {
        assert_eq!(parse(template).format(&values).unwrap(), "a\t2.5\n");
    }
    assert_eq!(["", "{path}", "{size}"].map(|template| parse(template).arity()), [0, 1, 2]);
    assert_eq!(parse("{path}").format(&["only"]).unwrap(), "only");
    let error = parse("{path} {size:4}").format(&["only"]).unwrap_err();
    assert_eq!((error.kind(), error.span()), (MissingArgument, 7..15));
}

#[test]
fn the_macro_gives_what_parsing_does() {
    const TEXT: &str = r"{size:>5.1}\t{}";
    const ARRAY: [&str; 2] = ["path", "size"];
    static ALL: [Template; 4] = [
        template!(r"{size:>5.1}\t{}", ["path", "size"]),
        template!(TEXT, &["path", "size"],),
        template!(TEXT, NAMES),
        template!(r"{size:>5.1}\t{}", ARRAY),
    ];
    for template in &ALL {
        assert_eq!(*template, parse(TEXT));
        assert_eq!(template.format(&args!["a", 2.25]).unwrap(), "  2.2\ta");
    }
    assert_eq!(template!("{名}", ["名"]).format(&[1]).unwrap(), "1");
}

#[test]
fn names_are_part_of_equality() {
    let other = Template::parse_named("{1}", &["size", "path"]).unwrap();
    let all = [parse("{1}"), template!("{1}", NAMES), other, template!("{1}")];
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), 3);
    assert!(all[0] == all[1] && all[0] != all[2] && all[0] != all[3]);
    assert_eq!(format!("{:?}", all[0]), r#"Template("{1}", ["path", "size"])"#);
}

#[test]
fn lists_of_names_are_checked() {
    assert!(Template::parse_named("", &["_a", "a-b.c", "a1", "größe", "type"]).is_ok());
    for name in
        ["", "_", "1", "1a", "-a", "a-", "a.", "a b", "a:b", "a→b", "🎉", "\u{301}a", "path"]
    {
        let error = Template::parse_named("{path}", &["path", name]).unwrap_err();
        assert_eq!((error.kind(), error.span()), (InvalidName, 0..0), "{name}");
    }
}

#[test]
fn a_long_list_of_names_is_read_as_a_short_one_is() {
    let mut rng = fastrand::Rng::with_seed(2);
    let pool: Vec<String> = (0..300).map(|n| format!("{}{n}", ["a", "é", "a.b"][n % 3])).collect();
    for _ in 0..2000 {
        let mut names: Vec<&str> =
            (0..rng.usize(1..40)).map(|_| &*pool[rng.usize(..300)]).collect();
        if rng.usize(..4) == 0 {
            names.insert(rng.usize(..names.len()), "a b");
        }
        let wanted = &*pool[rng.usize(..300)];
        let faulty =
            (0..names.len()).find(|&at| names[at] == "a b" || names[..at].contains(&names[at]));
        let parsed = Template::parse_named(&format!("{{{wanted}}}"), &names);
        match (faulty, names.contains(&wanted)) {
            (Some(at), _) => {
                assert!(parsed.unwrap_err().to_string().starts_with(&format!("`{}` is", names[at])))
            }
            (None, true) => assert_eq!(parsed.unwrap().format(&names).unwrap(), wanted),
            (None, false) => assert_eq!(parsed.unwrap_err().kind(), UnknownName),
        }
    }
}

/// Searching the list for each name and each placeholder would take billions of comparisons.
#[test]
fn many_names_take_little_time() {
    let names: Vec<String> = (0..65_535).map(|number| format!("name{number:05}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let text: String = names.iter().rev().map(|name| format!("{{{name}}}")).collect();
    let start = std::time::Instant::now();
    let filled = Template::parse_named(&text, &names).unwrap().format(&names).unwrap();
    assert!(start.elapsed().as_secs() < 15);
    assert!(filled == text.replace(['{', '}'], ""));
}

#[test]
fn widths_and_precisions_add_up_to_a_million_at_most() {
    let full = "{path:30000.20000}".repeat(20);
    assert!(parse(&full).format(&["a"]).unwrap() == format!("{:30000.20000}", "a").repeat(20));
    for last in ["{path:1}", "{size:.1}", "{1:01}"] {
        let text = format!("{full}{{path}}{last}{{path:9}}");
        let error = Template::parse_named(&text, NAMES).unwrap_err();
        assert_eq!((error.kind(), &text[error.span()]), (Malformed, last));
        assert!(error.to_string().ends_with("add up to more than 1,000,000"));
    }
}

#[test]
fn errors_teach() {
    let error = Template::parse_named("{path} {siez:>8}", NAMES).unwrap_err();
    assert_eq!(
        format!("{error:#}"),
        "placeholder `{siez:>8}` has an unknown name\n{path} {siez:>8}\n       ^^^^^^^^^\n\
         help: did you mean `size`? the names are `path`, `size`"
    );
    for (template, kind, fault, advice) in [
        ("{owner}", UnknownName, "{owner}", "help: the names are"),
        ("{3}", MissingArgument, "{3}", "the names are"),
        ("{} {} {}", MissingArgument, "{}", "the names are"),
        ("{0}", ZeroIndex, "{0}", "count from 1"),
        ("{1} {}", Malformed, "{}", "use names"),
        ("{} {1}", Malformed, "{1}", "use names"),
        ("{size:n}", Malformed, "{size:n}", "help: "),
        ("{path", Malformed, "{path", "close it"),
        ("{path }", Malformed, "{path }", "only a name"),
        ("{size:8.1f}", Malformed, "{size:8.1f}", "in this order"),
        ("{size:5d}", Malformed, "{size:5d}", "help: leave out the `d`: write"),
        ("{path:red}", Malformed, "{path:red}", "help: write"),
        ("{path:raw}", Malformed, "{path:raw}", "in this order"),
        ("{path...}", Malformed, "{path...}", "only a name"),
        ("{path:size$}", Malformed, "{path:size$}", "digits"),
        ("{size:.*}", Malformed, "{size:.*}", "digits"),
        ("{path:65536}", Malformed, "{path:65536}", "65,535"),
        ("{size:.99999999999999999999}", Malformed, "{size:.99999999999999999999}", "65,535"),
        ("{{path}}", Malformed, "{{path}}", r"`\{{path}\}`"),
        ("{path} }}", Malformed, "}}", r"`\}\}`"),
        (r"{path}\{size}", Malformed, r"\{size}", r"`\\{size}`"),
        (r"C:\{path}", Malformed, r"\{path}", r"`\\{path}`"),
        (r"{1}\{other.name:>4}", Malformed, r"\{other.name:>4}", r"`\{other.name:>4\}`"),
        (r"{path}\r", NeedlessEscape, r"\r", r"`\n`"),
    ] {
        let error = Template::parse_named(template, NAMES).unwrap_err();
        assert_eq!((error.kind(), &template[error.span()]), (kind, fault));
        assert!(format!("{error:#}").lines().last().unwrap().contains(advice), "{error:#}");
    }

    let many: Vec<String> = (0..1000).map(|number| format!("name{number}")).collect();
    let many: Vec<&str> = many.iter().map(String::as_str).collect();
    assert!(format!("{:#}", Template::parse_named("{x}", &many).unwrap_err()).ends_with(" more"));
}

#[test]
fn escaped_braces_of_other_languages_are_text() {
    let text = r"$\{HOME} $\{user.name} \{} \{2} \{path\} }} {1}";
    assert_eq!(parse(text).format(&["a"]).unwrap(), slashfmt::format(text, &["a"]));
    assert_eq!(Template::parse(r"C:\{path}").unwrap().format(&["a"]).unwrap(), "C:{path}");
}

#[test]
fn a_spec_must_suit_its_value() {
    let values = args![1_u128, 1.5, "a", 'c', true, std::net::Ipv4Addr::LOCALHOST];
    for (number, suitable) in (1..).zip(["xXob", "eE", "?", "", "", ""]) {
        for letter in "xXobeE?".chars() {
            let template = format!("a {{{number}:{letter}}}");
            let parsed = Template::parse_named(&template, &["a", "b", "c", "d", "e", "f"]).unwrap();
            let errors = [
                parsed.format(&values).err(),
                parsed.display(&values).err(),
                parsed.format_escaping_args(&escaper!([Html]), &values).err(),
            ];
            for error in errors {
                let expected = (!suitable.contains(letter)).then_some((WrongType, 2..7));
                assert_eq!(error.map(|error| (error.kind(), error.span())), expected, "{template}");
            }
        }
    }
    let error = parse("{path:>4x}").format(&["a"]).unwrap_err();
    assert_eq!(
        format!("{error:#}"),
        "placeholder `{path:>4x}` needs an integer, and its value is text\n{path:>4x}\n^^^^^^^^^^\nhelp: remove the `x`"
    );
}

#[test]
fn any_other_display_gets_the_precision_and_is_padded_as_a_string() {
    struct Pair(Cell<u32>);
    impl fmt::Display for Pair {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.set(self.0.get() + 1);
            write!(f, "名{:.*}é", f.precision().unwrap_or(0), 1.0)
        }
    }
    for (template, expected) in [
        ("{path:5}|", "名1é  |"),
        ("{path:*>+7.2}", "*名1.00é"),
        ("{path:^06}", " 名1é  "),
        ("{path:>2.1}", "名1.0é"),
        ("{path:>3}", "名1é"),
    ] {
        let pair = [Pair(Cell::new(0))];
        assert_eq!((&*parse(template).format(&pair).unwrap(), pair[0].0.get()), (expected, 1));
        assert_eq!(parse(template).display(&pair).unwrap().to_string(), expected);
    }
}

#[test]
fn any_other_display_gets_the_flags_as_in_format() {
    /// Shows whether it was given `#`.
    struct Alternate;
    impl fmt::Display for Alternate {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.pad(if f.alternate() { "long" } else { "l" })
        }
    }
    /// A float that slashfmt does not know as one.
    struct Metres(f64);
    impl fmt::Display for Metres {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.fmt(f)
        }
    }
    let (count, debt) = (std::num::NonZeroU32::new(7).unwrap(), std::num::Wrapping(-12));
    let values: [&dyn fmt::Display; 5] =
        [&count, &debt, &Metres(1.256), &Alternate, &std::net::Ipv4Addr::LOCALHOST];
    macro_rules! agree {
        ($($spec:literal)*) => {$(
            for value in values {
                let (parsed, expected) = (parse($spec), format!($spec, value));
                assert_eq!(parsed.format(&[value]).unwrap(), expected, "{}", $spec);
                assert_eq!(parsed.display(&[value]).unwrap().to_string(), expected);
                let escaped = parsed.format_escaping_args(&escaper!([Backslash]), &[value]);
                assert_eq!(escaped.unwrap(), escaper!([Backslash]).escape(&expected).unwrap());
            }
        )*};
    }
    agree!("{:+}" "{:#}" "{:+#.2}" "{:+.1}" "{:+12}" "{:#12}" "{:+#12.2}" "{:*^+12}" "{:<+12.1}");
    agree!("{:01}" "{:012}" "{:+012}" "{:#012.2}" "{:<012}" "{:^+012.1}" "{:>+#012}" "{:0>+12}");

    let both = parse("a {path:*>05}");
    assert_eq!(both.format(&[7]).unwrap(), format!("a {:*>05}", 7));
    for error in [both.format(&[count]).unwrap_err(), both.display(&[count]).unwrap_err()] {
        assert_eq!((error.kind(), error.span()), (WrongType, 2..13));
    }
}

#[test]
fn escaping_errors_have_the_placeholder_span() {
    let shell = escaper!([PosixShell]);
    for (template, span) in
        [(r": \t{size} {path}", 11..17), (r": \t{size:3} {path:2}", 13..21), ("'{size}'", 1..7)]
    {
        let error = parse(template).format_escaping_args(&shell, &["\0", "1"]).unwrap_err();
        assert_eq!((error.kind(), error.span()), (Escape, span));
    }
}
