//! The check for placeholders in unsafe places: what it refuses, and that what it accepts is safe.
//!
//! `SLASHFMT_TEMPLATES=10000 cargo test -p slashfmt-tests --test quoted_placeholders -- --nocapture` runs that many
//! accepted templates for each language.

#[path = "model/quoting.rs"]
mod model;
#[path = "support/programs.rs"]
mod programs;
#[path = "support/random.rs"]
mod random;

use std::collections::HashSet;

use model::{fill, template};
use slashfmt::Layer::{self, *};
use slashfmt::{Escaper, TemplateErrorKind};

#[track_caller]
fn check(layer: Layer, accepted: &[&str], refused: &[(&str, &[&str])]) {
    for code in accepted {
        assert_eq!(fill(layer, code, "x").err(), None, "{code}");
    }
    for (reason, codes) in refused {
        for code in *codes {
            let error = fill(layer, code, "x").expect_err(code);
            assert_eq!(error.kind(), TemplateErrorKind::Escape);
            assert!(error.to_string().contains(reason), "{code}: {error}");
            assert!(format!("{error:#}").lines().last().unwrap().len() > "help: ".len());
        }
    }
}

#[test]
fn perl_rules() {
    let accepted = [
        "print §;",
        r#"print "a\"b/#`q", 'c\'d' . §, §;"#,
        "my ($s, @y) = (§); $s && §",
        "$x < 2 * § if $y % § <= 1",
        "while (<STDIN>) { print § } <> . <$f> . §",
        "$h{§} = §; # done",
        "quit(§); $x =\n§",
        "$x=lc(§)",
        "sub f($) { print 'a', § } sub g; §",
    ];
    let refused: &[(&str, &[&str])] = &[
        ("own quotes", &["print \"§\"", "print '§'", r#"print "a\"§"#]),
        (
            "quote-like",
            &[
                "q§",
                "qq(§)",
                "qx{§}",
                "qw(§)",
                "qr(§)",
                "m(§)",
                "s(a)(§)",
                "tr(a)(§)",
                "y(a)(§)",
                "CORE::q(§)",
                "1q(§)",
            ],
        ),
        ("backtick", &["`§`"]),
        ("`/`", &["/§/"]),
        ("`#`", &["# §"]),
        ("`<<`", &["<<§", "$x <<E;\n§\nE"]),
        ("`<`", &["<§>", "print < §>", "$x <q>§>", "<A§>"]),
        ("right after", &["$§", "$ §", "@{§}", "*§", "&§", "\\§"]),
        (
            "part of a name",
            &["$\" . \"§\"", "$' . '§'", "a'b . '§'", "a::'b . '§'", "${\"} . \"§\""],
        ),
        ("`sub`", &["sub f(\") { } print \"§\";", "sub f($;') { } print '§';", "sub f(§) { }"]),
        ("`sub`", &["sub f(\"\") { } print §;", "sub f(sub;§) { }"]),
        ("POD", &["=pod\n§", "1;\n=head1 §", "format =\n§", "__END__\n§"]),
    ];
    check(PerlString, &accepted, refused);
}

#[test]
fn the_check_is_at_least_a_count_of_quotes() {
    let pieces = ["§", "'", "\"", "\\", " ", ".", "$", "(", ")", "{", "}", "a", "\n", "<"];
    let mut rng = fastrand::Rng::with_seed(1);
    for layer in [PerlString, JsonString] {
        for round in 0..3000 {
            model::check(layer, &random::text(&mut rng, &pieces[..6 + round % 2 * 8], 10));
        }
    }
}

/// How to write programs in one language, and arguments that try to get out of their quotes.
struct Language {
    layers: &'static [Layer],
    interpreters: &'static [&'static str],
    /// Pairs that go around code, and so make for programs that parse.
    frames: &'static [(&'static str, &'static str)],
    noise: &'static [&'static str],
    /// Each makes the file `ran`, if it is run.
    markers: &'static [&'static str],
}

const PERL: Language = Language {
    layers: &[PerlString],
    interpreters: &["perl"],
    frames: &[
        ("print ", ";\n"),
        ("$x = ", ";\n"),
        ("'", "'"),
        ("\"", "\""),
        ("lc(", ")"),
        ("q(", ")"),
        ("qq(", ")"),
        ("q", ""),
        ("/", "/"),
        ("m(", ")"),
        ("<", ">"),
        ("$x < ", ""),
        ("$x * ", ""),
        ("$x && ", ""),
        ("# ", "\n"),
        ("$h{", "}"),
        ("<<E;\n", "\nE\n"),
        ("\"@{[", "]}\""),
        ("$\" . \"", "\""),
        ("$' . '", "'"),
        ("a'b . '", "'"),
        ("\n=pod\n", "\n=cut\n"),
        ("<STDIN> . ", ""),
        ("'a' . ", " . \"b\""),
        ("@{", "}"),
        ("[", "]"),
        ("do { ", " }"),
        ("sub f(\") { } \"", "\""),
        ("sub { ", " }->()"),
    ],
    noise: &[
        "", "", "", "", "", "", "", " ", "1 . ", "\\", "$", "'", "\"", "*", "%", "&", "$s . ",
        "'\\'' . ", ";",
    ],
    markers: &[
        ".mkdir(ran).",
        "'.mkdir(ran).'",
        ").mkdir(ran).q(",
        ">.mkdir(ran).<",
        "/.mkdir(ran)./",
        "@{[mkdir ran]}\".mkdir(ran).\"\nBEGIN{mkdir ran}\n",
        ";BEGIN{mkdir ran}';BEGIN{mkdir ran});BEGIN{mkdir ran}",
    ],
};

fn generate(language: &Language, rng: &mut fastrand::Rng) -> String {
    let mut code = String::from("§");
    for depth in (0..rng.usize(1..=4)).rev() {
        // The first two frames are whole statements.
        let frames = if depth == 0 && rng.bool() { &language.frames[..2] } else { language.frames };
        let (open, close) = rng.choice(frames).unwrap();
        let [before, after] = [(); 2].map(|()| random::text(rng, language.noise, 2));
        code = match rng.u8(..4) {
            0 if depth > 0 => format!("{open}{before}{close}{code}"),
            _ => format!("{open}{before}{code}{after}{close}"),
        };
    }
    code
}

fn runs_marker(interpreter: &str, source: &str) -> bool {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("script"), source).unwrap();
    programs::run(folder.path(), &[interpreter, "script"], "");
    folder.path().join("ran").exists()
}

fn accepted_templates_never_run_the_argument(language: &Language) {
    if !programs::installed(language.interpreters) {
        return;
    }
    let wanted = std::env::var("SLASHFMT_TEMPLATES").map_or(200, |count| count.parse().unwrap());
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(1), HashSet::new());
    let (mut accepted, mut exploited) = (0, 0);
    while accepted < wanted {
        let (code, layer) = (generate(language, &mut rng), *rng.choice(language.layers).unwrap());
        if !seen.insert(code.clone()) {
            continue;
        }
        let escaper = Escaper::new(&[layer]).unwrap();
        let is_exploited = || {
            let mut sources = language
                .markers
                .iter()
                .map(|marker| template(&code).format(&[escaper.escape(marker).unwrap()]).unwrap());
            sources.any(|source| {
                language.interpreters.iter().any(|interpreter| runs_marker(interpreter, &source))
            })
        };
        if fill(layer, &code, "x").is_ok() {
            assert!(!is_exploited(), "{layer:?} in {code:?}");
            accepted += 1;
        } else if exploited < 10 {
            exploited += usize::from(is_exploited());
        }
    }
    // The markers do run where the check says no, so the assertion above can fail.
    assert_eq!(exploited, 10);
    println!(
        "{:?}: {accepted} of {} templates accepted, and none ran a marker",
        language.interpreters,
        seen.len()
    );
}

#[test]
fn perl_never_runs_the_argument() {
    accepted_templates_never_run_the_argument(&PERL);
}
