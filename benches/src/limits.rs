//! Hostile input, under a cap of 1 GiB on memory: ten times the bytes should take ten times as long.

#[path = "../../tests/support/counter.rs"]
mod counter;

use std::process::Command;

use slashfmt::{EscapeErrorKind, Escaper, Layer, Template, escape_n, unescape_n};

use self::counter::ByteCounter;
use crate::catalogs::messages::Locale;
use crate::report::{Report, Target};
use crate::timing::ratio;

/// Set for the process that runs under the cap.
const CAPPED: &str = "SLASHFMT_BENCHES_CAPPED";

/// A name, the input's start and its repeated part, and the work, which gives any number.
type Workload = (&'static str, &'static str, &'static str, fn(&str) -> usize);

const SHAPES: &[Workload] = &[
    ("templates, `{{{{…`", "", "{", template),
    ("templates, `{1111…`", "{", "1", template),
    ("templates, `{` and spaces", "{", " ", template),
    ("templates, `{ { { …`", "", "{ ", template),
    ("templates, only backslashes", "", "\\", template),
    ("templates, `{1}{1}…`", "", "{1}", template),
    ("named templates, `{a{a…`", "", "{a", |text| {
        Template::parse_named(text, &["a"]).map_or(0, |parsed| parsed.arity())
    }),
    ("the shell reader, `'a'\"b\"{1} …`", "ls ", "'a'\"b\"{1} ", |text| {
        places(Layer::PosixShell, text)
    }),
    ("the shell reader, `a={1};…`", "", "a={1};: $((b));", |text| {
        places(Layer::PosixShell, text)
    }),
    ("the shell reader, inner scripts", "", "sh -c 'ls \"$1\"' _ {1};", |text| {
        places(Layer::PosixShell, text)
    }),
    ("the Perl reader", "", "print {1}, q(a); # b\n", |text| places(Layer::PerlString, text)),
    ("the sed reader", "", "s|{1}|b|g;", |text| places(Layer::SedPattern, text)),
    ("the pattern reader", "", "[a{1}](b)", |text| places(Layer::Regex, text)),
    ("the HTML reader", "", "<a href=\"{1}\">{1}</a>", |text| places(Layer::Html, text)),
    ("the HTML reader, one long tag", "", "id=\"{1}\" ", |text| {
        places(Layer::Html, &format!("<p {text}>"))
    }),
    ("the JSON reader", "[", "\"a\", {1}, ", |text| places(Layer::JsonString, text)),
    ("the JavaScript reader", "", "f({1}, /a/, `b`);", |text| {
        places(Layer::JavaScriptString, text)
    }),
    ("the XML reader", "", "<a b='{1}'>{1}</a>", |text| places(Layer::Xml, text)),
    ("the URL reader", "/a", "/.{1}", |text| places(Layer::UrlComponent, text)),
    ("the fish reader", "", "ls (cat {1}) {1};", |text| places(Layer::Fish, text)),
    ("the PowerShell reader", "", "tool {1} \"a\";", |text| places(Layer::PowerShell, text)),
    ("the Windows reader", "a", " {1} \"b\"", |text| places(Layer::WindowsArg, text)),
    ("the SQL reader", "select 1", ", {1} /* a */", |text| places(Layer::SqlIdentifier, text)),
    ("`escape_n(2, …)`, only backslashes", "", "\\", |text| escape_n(2, text).unwrap().len()),
    ("`unescape_n(2, …)`, only backslashes", "", "\\", |text| unescape_n(2, text).unwrap().len()),
    ("`manipulate`", "", "é", |text| slashfmt::manipulate(text).len()),
    ("`negotiate`, one endless tag", "en", "-abcde", |text| Locale::negotiate(text) as usize),
];

fn template(text: &str) -> usize {
    slashfmt::format(text, &["x"]).len() + Template::parse(text).map_or(0, |parsed| parsed.arity())
}

fn places(layer: Layer, text: &str) -> usize {
    let escaper = Escaper::new(&[layer]).unwrap();
    Template::parse(text).unwrap().format_escaping_args(&escaper, &["x"]).unwrap().len()
}

pub fn run(report: &mut Report<'_>) {
    if std::env::var_os(CAPPED).is_none() {
        let output = Command::new("sh")
            .args(["-c", r#"ulimit -v 1048576 && exec "$0" limits --only "$1""#])
            .args([std::env::current_exe().unwrap().as_os_str(), report.options.only.as_ref()])
            .env(CAPPED, "")
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        // Its first line names the machine again.
        return String::from_utf8(output.stdout)
            .unwrap()
            .lines()
            .skip(1)
            .for_each(|line| println!("{line}"));
    }

    report.table("Time for 1 MB ÷ time for 100 KB, under a 1 GiB cap", &["ratio"]);
    for &(name, start, unit, work) in SHAPES {
        report.row(name, &[Target::None], |_| {
            let [large, small] =
                [1_000_000, 100_000].map(|len| [start.to_owned() + &unit.repeat(len / unit.len())]);
            Some(ratio((&large, |text: &String| work(text)), (&small, |text: &String| work(text))))
        });
    }

    report.row("the shell reader, a new variable on each line", &[Target::AtMost(12.0)], |_| {
        let line = |number: usize| format!("v{number:06}={{1}}; ls \"$v{number:06}\"\n");
        let [large, small] = [40_000, 4_000].map(|lines| [(0..lines).map(line).collect()]);
        let work = |text: &String| places(Layer::PosixShell, text);
        Some(ratio((&large, work), (&small, work)))
    });

    let (stars, mut counter) = ("*".repeat(20 << 20), ByteCounter(0));
    assert_eq!(
        escape_n(8, &stars).err().map(|error| error.kind()),
        Some(EscapeErrorKind::OutOfMemory)
    );
    Escaper::levels(8).unwrap().write_to(&mut counter, stars.as_bytes()).unwrap();
    assert_eq!(counter.0, 5 << 30);
    println!(
        "\n20 MiB of `*` at level 8: `escape_n` gives `OutOfMemory`, and `write_to` streams 5 GiB."
    );
}
