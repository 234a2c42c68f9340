//! Escaping, against the fastest crates for each job. Every call makes a new string, except that
//! `escape_n` borrows clean text.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use slashfmt::{Escaper, escape_n, escaper, unescape_n};
use slashfmt_runtime::__testing::{Kernel, escape_on};

use crate::report::{Report, Target, Target::AtLeast, Target::AtMost};
use crate::texts::{LEVELS, LONG, texts};
use crate::timing::ratio;

pub const DENSITIES: &[&str] = &["0%", "3%", "25%"];

/// Two bytes each in JSON, as the specials of level 1 are.
const JSON: &str = "\"\\\n\t";
/// v_htmlescape spells `'` another way, which would keep the outputs from being compared.
const HTML: &str = "&<>\"";
const REGEX: &str = r"\.+*?()|[]{}^$";
const URL: &str = " /?&=#%+:@";

static SHELL: Escaper = escaper!([PosixShell]);

/// Always a new string, as the peers make, even where `escape` would borrow.
fn new_string(escaper: &Escaper, text: &str) -> String {
    let mut out = String::new();
    escaper.escape_into(&mut out, text).unwrap();
    out
}

fn html_peer(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    v_htmlescape::escape_string(text, &mut out);
    out
}

/// Our throughput ÷ the peer's, for the same texts and once `agree` has accepted the outputs.
fn versus<R: AsRef<str>>(
    texts: &[String],
    ours: impl Fn(&str) -> String,
    theirs: impl Fn(&str) -> R,
    agree: fn(&str, &str) -> bool,
) -> Option<f64> {
    texts.iter().for_each(|text| assert!(agree(&ours(text), theirs(text).as_ref())));
    Some(1.0 / ratio((texts, |text: &String| ours(text)), (texts, |text: &String| theirs(text))))
}

/// Level 1 against JSON: each has its own special bytes, at the same places.
fn level_one<'a, R: AsRef<[u8]>>(
    [our_texts, their_texts]: &'a [Vec<String>; 2],
    ours: impl Fn(&'a str) -> R,
) -> Option<f64> {
    let [our_texts, their_texts] =
        [our_texts, their_texts].map(|texts| texts.iter().map(String::as_str).collect::<Vec<_>>());
    for (our_text, their_text) in our_texts.iter().zip(&their_texts) {
        assert_eq!(ours(our_text).as_ref().len() + 2, json_escape_simd::escape(their_text).len());
    }
    let theirs = |text: &&str| json_escape_simd::escape(text);
    Some(1.0 / ratio((&our_texts, |text: &&'a str| ours(text)), (&their_texts, theirs)))
}

fn level_texts(len: usize, column: usize) -> [Vec<String>; 2] {
    [texts(len, column, LEVELS), texts(len, column, JSON)]
}

/// A `Cow<str>` is not `AsRef<[u8]>`.
struct EscapedText<'a>(Cow<'a, str>);

impl AsRef<[u8]> for EscapedText<'_> {
    fn as_ref(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

fn against_peers(report: &mut Report<'_>, len: usize, size: &str) {
    let targets =
        |long: [f64; 3]| if len == LONG { long.map(AtLeast).to_vec() } else { vec![AtLeast(1.0)] };
    // The AVX2 loop is bound by the vector units.
    let sparse = if Kernel::available().next().unwrap().name() == "AVX2" { 1.7 } else { 2.5 };
    let level = Escaper::levels(1).unwrap();
    report.row(
        &format!("`escape_n(1, …)` ÷ json-escape-simd, {size}"),
        &if len == 100 {
            [1.0, 1.2, 1.0].map(AtLeast).to_vec()
        } else {
            targets([1.0, sparse, 12.0])
        },
        |column| {
            level_one(&level_texts(len, column), |text| EscapedText(escape_n(1, text).unwrap()))
        },
    );
    report.row(
        &format!("level 1 ÷ json-escape-simd, {size}"),
        &targets([1.0, sparse, 12.0]),
        |column| level_one(&level_texts(len, column), |text| new_string(&level, text)),
    );
    report.row(&format!("`Html` ÷ v_htmlescape, {size}"), &targets([1.0, 2.5, 5.0]), |column| {
        versus(
            &texts(len, column, HTML),
            |text| new_string(&escaper!([Html]), text),
            html_peer,
            str::eq,
        )
    });
    report.row(
        &format!("`JsonString` ÷ json-escape-simd, {size}"),
        &targets([1.0, 1.5, 3.0]),
        |column| {
            let ours = |text: &str| new_string(&escaper!([JsonString]), text);
            versus(&texts(len, column, JSON), ours, json_escape_simd::escape, str::eq)
        },
    );
    report.row(&format!("`PosixShell` ÷ shlex, {size}"), &targets([5.0; 3]), |column| {
        let theirs = |text: &str| shlex::try_quote(text).unwrap().into_owned();
        let same_word =
            |ours: &str, theirs: &str| shlex::split(ours).unwrap() == shlex::split(theirs).unwrap();
        versus(&texts(len, column, "'"), |text| new_string(&SHELL, text), theirs, same_word)
    });
    report.row(&format!("`Regex` ÷ regex-syntax, {size}"), &targets([5.0; 3]), |column| {
        let ours = |text: &str| new_string(&escaper!([Regex]), text);
        versus(&texts(len, column, REGEX), ours, regex_syntax::escape, str::eq)
    });
}

/// Each kernel by itself. Clean text is borrowed here, so that column would say little.
fn kernels(report: &mut Report<'_>) {
    let level = Escaper::levels(1).unwrap();
    for kernel in Kernel::available() {
        let name = kernel.name();
        let targets: &[Target] =
            if name == "AVX2" { &[Target::None, AtLeast(1.7), AtLeast(12.0)] } else { &[] };
        report.row(&format!("{name} kernel, level 1 ÷ json-escape-simd"), targets, |column| {
            (column > 0).then(|| {
                level_one(&level_texts(LONG, column), |text| {
                    escape_on(kernel, &level, text.as_bytes()).unwrap()
                })
            })?
        });
        if name == "SSSE3" {
            let portable = Kernel::available().last().unwrap();
            let targets = [Target::None, AtLeast(3.0), Target::None];
            report.row("SSSE3 kernel, level 1 ÷ the portable kernel", &targets, |column| {
                let texts = texts(LONG, column, LEVELS);
                let on = |kernel: Kernel, text: &String| {
                    escape_on(kernel, &level, text.as_bytes()).unwrap().into_owned()
                };
                texts.iter().for_each(|text| assert_eq!(on(kernel, text), on(portable, text)));
                let (ours, theirs) =
                    (|text: &String| on(kernel, text), |text: &String| on(portable, text));
                Some(1.0 / ratio((&texts, ours), (&texts, theirs)))
            });
        }
        let targets: &[Target] =
            if name.contains("VBMI2") { &[Target::None, AtLeast(0.25)] } else { &[] };
        report.row(&format!("{name} kernel, level 1 ÷ memcpy"), targets, |column| {
            let texts = texts(LONG, column, LEVELS);
            let ours =
                |text: &String| escape_on(kernel, &level, text.as_bytes()).unwrap().into_owned();
            Some(1.0 / ratio((&texts, ours), (&texts, String::clone)))
        });
    }
}

fn against_floors(report: &mut Report<'_>) {
    report.row(
        "level 8 ÷ memset of the output",
        &[Target::None, AtLeast(0.5), AtLeast(0.5)],
        |column| {
            let texts = (column > 0).then(|| texts(LONG, column, LEVELS))?;
            let ours = |text: &String| escape_n(8, text).unwrap().into_owned();
            let sizes: Vec<usize> = texts.iter().map(|text| ours(text).len()).collect();
            Some(1.0 / ratio((&texts, ours), (&sizes, |&size: &usize| vec![b'\\'; size])))
        },
    );
    report.row("three layers ÷ one with as much output", &[AtLeast(0.7)], |column| {
        // Through these three, `'` becomes five bytes, as `&` does in HTML.
        let (three, one) = (escaper!([PerlString, PosixShell, SedPattern]), escaper!([Html]));
        let (ours, theirs) = (texts(LONG, column, "'"), texts(LONG, column, "&"));
        assert_eq!(new_string(&three, &ours[0]).len(), new_string(&one, &theirs[0]).len() + 4);
        let (three, one) =
            (|text: &String| new_string(&three, text), |text: &String| new_string(&one, text));
        Some(1.0 / ratio((&ours, three), (&theirs, one)))
    });
    report.row("`unescape_n(1, …)` ÷ serde_json reading a string", &[], |column| {
        let ours: Vec<String> = texts(LONG, column, LEVELS)
            .iter()
            .map(|text| escape_n(1, text).unwrap().into())
            .collect();
        let theirs: Vec<String> =
            texts(LONG, column, JSON).iter().map(|text| json_escape_simd::escape(text)).collect();
        let unescape = |text: &String| unescape_n(1, text).unwrap().into_owned();
        let parse = |text: &String| serde_json::from_str::<String>(text).unwrap();
        assert_eq!([unescape(&ours[0]).len(), parse(&theirs[0]).len()], [LONG; 2]);
        Some(1.0 / ratio((&ours, unescape), (&theirs, parse)))
    });
}

fn urls(report: &mut Report<'_>) {
    const RESERVED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    static COMPONENT: Escaper = escaper!([UrlComponent]);
    for (len, size) in [(100, "100 B"), (LONG, "64 KiB")] {
        report.row(
            &format!("`UrlComponent` ÷ percent-encoding, {size}"),
            &[AtMost(0.5)],
            |column| {
                let ours = |text: &str| COMPONENT.escape(text).unwrap().into_owned();
                // This is the peer's fastest way to a string: it skips `core::fmt`.
                let theirs =
                    |text: &str| Cow::from(utf8_percent_encode(text, RESERVED)).into_owned();
                versus(&texts(len, column, URL), ours, theirs, str::eq).map(f64::recip)
            },
        );
    }
}

pub fn run(report: &mut Report<'_>) {
    report.table("Throughput ratio by share of special bytes, higher is better", DENSITIES);
    report.chart("Escaping, by share of special bytes");
    against_peers(report, LONG, "64 KiB");
    against_peers(report, 100, "100 B");
    against_peers(report, 16, "16 B");
    report.table("Throughput ratio on 64 KiB, higher is better", DENSITIES);
    kernels(report);
    against_floors(report);
    report.table("Time ratio by share of special bytes, lower is better", DENSITIES);
    urls(report);
}
