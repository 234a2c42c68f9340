//! Escaped text goes through the real interpreters and comes back unchanged. A pattern must match
//! its text and none of the near misses.
//!
//! `cargo test -p slashfmt-tests --test interpreters -- --nocapture` prints the number of round trips.

#[path = "support/programs.rs"]
mod programs;
#[path = "support/random.rs"]
mod random;
#[path = "support/readers.rs"]
mod readers;

use std::collections::BTreeSet;

use programs::installed;
use readers::{output, read};
use slashfmt::Layer::{self, *};
use slashfmt::{EscapeErrorKind, Escaper};

/// Every ASCII byte, alone and between letters, and `count` seeded strings.
fn samples(count: usize) -> Vec<String> {
    let ascii: Vec<String> = ('\0'..='\x7F').map(String::from).collect();
    let awkward = [
        "'", "\"", "\\", "$", "`", "!", "\n", " ", "é", "名", "$(x)", "${x}", "@x", "\\n", "\\1",
        "[a-z]", "a{2}", "&amp;", "\r\n",
    ];
    let pieces: Vec<&str> =
        ascii[1..].iter().map(String::as_str).chain(awkward.repeat(4)).collect();
    let mut rng = fastrand::Rng::with_seed(count as u64);
    let seeded = (0..count)
        .map(|round| random::text(&mut rng, &pieces, if round % 10 == 0 { 120 } else { 10 }));
    ascii
        .iter()
        .flat_map(|c| [c.clone(), format!("a{c}b")])
        .chain(seeded)
        .chain([String::new()])
        .collect()
}

/// [`samples`], with what some program treats specially beyond ASCII or in context.
fn odd_samples(count: usize) -> Vec<String> {
    let pieces = [
        "'",
        "‘",
        "’",
        "‚",
        "‛",
        "“",
        "”",
        "–",
        "\"",
        "\\",
        "\\\\",
        "\u{85}",
        "\u{A0}",
        "\u{2028}",
        "\u{2029}",
        "\u{FEFF}",
        "\u{F600}",
        "\u{F627}",
        "\u{FDD0}",
        "\u{FDD2}",
        "🦀",
        "\r",
        "\r\n",
        "\t",
        " ",
        ".",
        "%2e",
        "+",
        "$x",
        "]]>",
        "</script>",
        "<!--<script>",
        "--%",
    ];
    let mut rng = fastrand::Rng::with_seed(count as u64);
    let seeded = (0..count).map(|_| random::text(&mut rng, &pieces, 8));
    samples(count).into_iter().chain(pieces.map(String::from)).chain(seeded).collect()
}

/// Every character of the Basic Multilingual Plane beyond ASCII, and the very last ones.
fn all_characters() -> Vec<String> {
    let all: Vec<char> = ('\u{80}'..='\u{FFFD}').chain('\u{10FF00}'..=char::MAX).collect();
    all.chunks(500)
        .map(String::from_iter)
        .chain(['\u{FFFE}', '\u{FFFF}'].map(String::from))
        .collect()
}

/// Texts that a pattern for `text` would match if one of its characters were still special.
fn near_misses(text: &str) -> BTreeSet<String> {
    let mut misses = BTreeSet::from([format!("{text}x"), format!("x{text}")]);
    for (at, c) in text.char_indices().take(12) {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let previous = before.chars().last().map(String::from).unwrap_or_default();
        misses.extend(["", "x", "xy", &previous].map(|other| format!("{before}{other}{after}")));
        misses.extend([before.to_owned(), after.to_owned()]);
    }
    misses.retain(|miss| miss != text && !miss.is_empty());
    misses
}

/// Gives `check` each sample that the layers take, and its escaped form.
fn for_each(layers: &[Layer], samples: &[String], mut check: impl FnMut(&str, &str)) {
    let (escaper, mut trips) = (Escaper::new(layers).unwrap(), 0);
    for text in samples {
        match escaper.escape(text) {
            Ok(escaped) => {
                check(text, &escaped);
                trips += 1;
            }
            Err(error) => {
                assert!(matches!(error.kind(), EscapeErrorKind::Refused | EscapeErrorKind::Empty))
            }
        }
    }
    assert!(trips > samples.len() / 2);
    println!("round trips: {trips} for {layers:?}");
}

/// Sends the samples through `layers`, and gives the last reader's input and the original.
fn carry(
    layers: &[Layer],
    readers: usize,
    shell: &str,
    samples: &[String],
) -> Vec<(String, String)> {
    let (mut originals, mut texts) = (Vec::new(), Vec::new());
    for_each(layers, samples, |text, escaped| {
        originals.push(text.to_owned());
        texts.push(escaped.to_owned());
    });
    let texts = layers[..readers].iter().fold(texts, |texts, &layer| read(layer, shell, &texts));
    assert_eq!(texts.len(), originals.len(), "{layers:?}");
    texts.into_iter().zip(originals).collect()
}

fn round_trip(layers: &[Layer], shell: &str, samples: &[String]) {
    for (arrived, sent) in carry(layers, layers.len(), shell, samples) {
        assert_eq!(arrived, sent, "{layers:?} through {shell}");
    }
}

#[test]
fn shells() {
    for shell in ["dash", "bash", "zsh"].into_iter().filter(|shell| installed(&[shell])) {
        round_trip(&[PosixShell], shell, &samples(1000));
        round_trip(&[PosixShellDoubleQuoted], shell, &samples(1000));
        round_trip(&[Backticks], shell, &samples(100));
    }
}

#[test]
fn backslash() {
    if installed(&["bash"]) {
        // `read` can't return NUL, and bash uses 0x01 and 0x7F as marks of its own.
        let mut samples = samples(1000);
        samples.retain(|text| !text.contains(['\0', '\x01', '\x7F']));
        round_trip(&[Backslash], "bash", &samples);
        round_trip(&[Backslash; 3], "bash", &samples);
    }
}

#[test]
fn perl() {
    if installed(&["perl"]) {
        round_trip(&[PerlString], "", &samples(1000));
    }
}

#[test]
fn json_and_html() {
    round_trip(&[JsonString], "", &samples(1000));
    round_trip(&[Html], "", &samples(1000));
    for_each(&[JsonString], &samples(100), |text, escaped| {
        assert_eq!(escaped, serde_json::to_string(text).unwrap())
    });
}

#[test]
fn stacks_two_to_four_deep() {
    if installed(&["dash", "bash", "perl"]) {
        let layers = [PosixShell, PosixShellDoubleQuoted, PerlString, JsonString, Html];
        let mut rng = fastrand::Rng::with_seed(1);
        let pairs = layers.iter().flat_map(|&outer| layers.map(|inner| vec![outer, inner]));
        let deeper =
            (0..20).map(|round| (0..3 + round % 2).map(|_| rng.choice(layers).unwrap()).collect());
        for (round, stack) in pairs.chain(deeper).chain([vec![Backticks, PosixShell]]).enumerate() {
            round_trip(&stack, ["dash", "bash"][round % 2], &samples(40 + round));
        }
    }
}

fn alone(layer: Layer, programs: &[&str]) {
    if installed(programs) {
        round_trip(&[layer], "", &[odd_samples(500), all_characters()].concat());
    }
}

#[test]
fn fish() {
    alone(Fish, &["fish"]);
}

#[test]
fn powershell() {
    alone(PowerShell, &["pwsh"]);
}

#[test]
fn windows_arguments() {
    alone(WindowsArg, &["pwsh", "printf"]);
}

#[test]
fn javascript() {
    alone(JavaScriptString, &["node"]);
}

#[test]
fn urls_and_xml() {
    alone(UrlComponent, &[]);
    alone(Xml, &[]);
}

#[test]
fn sql_names() {
    alone(SqlIdentifier, &["sqlite3"]);
}

#[test]
fn stacks_of_several_stages() {
    let stacks: [&[Layer]; 9] = [
        &[Fish, PosixShell, Fish],
        &[PosixShell, SqlIdentifier],
        &[Xml, WindowsArg, PowerShell],
        &[JsonString, WindowsArg, WindowsArg],
        &[Html, JavaScriptString, UrlComponent],
        &[UrlComponent, UrlComponent, JsonString],
        &[JavaScriptString, Html],
        &[PerlString, Fish, Xml, Xml],
        &[PowerShell, JsonString, SqlIdentifier],
    ];
    if installed(&["dash", "fish", "node", "perl", "pwsh", "sqlite3"]) {
        stacks.iter().for_each(|stack| round_trip(stack, "dash", &odd_samples(60)));
    }
}

/// Runs `check` on the pattern that arrives through each stack that ends in `layer`.
fn patterns(layer: Layer, program: &str, check: impl Fn(&str, &str)) {
    let stacks: [&[Layer]; 4] = [
        &[],
        &[PosixShell],
        &[PerlString, PosixShell],
        &[JsonString, PerlString, PosixShellDoubleQuoted],
    ];
    for outer in stacks {
        if installed(&[program]) && (outer.is_empty() || installed(&["dash", "perl"])) {
            let samples = if outer.is_empty() { samples(150) } else { samples(40).split_off(256) };
            for (pattern, text) in carry(&[outer, &[layer]].concat(), outer.len(), "dash", &samples)
            {
                check(&pattern, &text);
            }
        }
    }
}

fn candidates(text: &str, end: char) -> String {
    near_misses(text)
        .iter()
        .map(String::as_str)
        .chain([text])
        .map(|line| format!("{line}{end}"))
        .collect()
}

#[test]
fn grep() {
    for (layer, flags) in [(BasicRegex, "-x"), (ExtendedRegex, "-Ex")] {
        patterns(layer, "grep", |pattern, text| {
            assert_eq!(
                output(&["grep", flags, "-e", pattern], &candidates(text, '\n')),
                format!("{text}\n")
            );
        });
    }
}

#[test]
fn sed() {
    patterns(SedPattern, "sed", |pattern, text| {
        // POSIX sed has no `-z`, so all lines are joined in the hold space.
        for candidate in near_misses(text).iter().map(String::as_str).step_by(7).chain([text]) {
            let script = format!("1h;1!H;${{x;s/^{pattern}$/found/p;}}");
            let expected = if candidate == text { "found\n" } else { "" };
            assert_eq!(
                output(&["sed", "-n", "-e", &script], &format!("{candidate}\n")),
                expected,
                "{pattern:?}"
            );
        }
        if !text.contains('\n') {
            assert_eq!(
                output(
                    &["sed", "-n", "-e", &format!("s/^{pattern}$/found/p")],
                    &candidates(text, '\n')
                ),
                "found\n"
            );
        }
    });
    patterns(SedReplacement, "sed", |replacement, text| {
        assert_eq!(
            output(&["sed", "-e", &format!("s/x/{replacement}/")], "<x>\n"),
            format!("<{text}>\n")
        );
    });
}

#[test]
fn regexes() {
    patterns(Regex, "sh", |pattern, text| {
        let regex = regex::Regex::new(&format!(r"(?x)\A{pattern}\z")).unwrap();
        assert!(
            regex.is_match(text) && !near_misses(text).iter().any(|miss| regex.is_match(miss)),
            "{pattern:?}"
        );
    });
}

#[test]
fn a_verbose_regex_keeps_every_kind_of_white_space() {
    let spaces = ('\0'..='\u{3000}').filter(|c| c.is_whitespace()).chain(['\u{200E}', '\u{200F}']);
    let text: String = spaces.collect();
    let pattern = format!(r"(?x)\A{}\z", Escaper::new(&[Regex]).unwrap().escape(&text).unwrap());
    assert!(regex::Regex::new(&pattern).unwrap().is_match(&text));
    if installed(&["perl"]) {
        let script = "print $ARGV[0] =~ $ARGV[1]";
        assert_eq!(output(&["perl", "-CA", "-e", script, &text, &pattern], ""), "1");
    }
}

#[test]
fn find() {
    patterns(Glob, "find", |pattern, text| {
        let is_name = |name: &str| {
            !matches!(name, "" | "." | "..") && !name.contains('/') && name.len() < 250
        };
        if is_name(text) {
            let folder = tempfile::tempdir().unwrap();
            for name in candidates(text, '\0').split('\0').filter(|name| is_name(name)) {
                std::fs::write(folder.path().join(name), "").unwrap();
            }
            let found =
                programs::run(folder.path(), &["find", ".", "-type", "f", "-name", pattern], "")
                    .stdout;
            assert_eq!(String::from_utf8(found).unwrap(), format!("./{text}\n"));
        }
    });
}

#[test]
fn sqlite() {
    let value = |text: &str| {
        format!(
            "CAST(x'{}' AS TEXT)",
            text.bytes().map(|byte| format!("{byte:02x}")).collect::<String>()
        )
    };
    for (layer, operator, tail) in [(SqlLike, "LIKE", r"ESCAPE '\'"), (Glob, "GLOB", "")] {
        patterns(layer, "sqlite3", |pattern, text| {
            let test = |candidate: &str| {
                format!("SELECT {} {operator} {} {tail};\n", value(candidate), value(pattern))
            };
            let misses = near_misses(text);
            let script: String =
                misses.iter().map(String::as_str).chain([text]).map(test).collect();
            let answers =
                output(&["sqlite3"], &format!("PRAGMA case_sensitive_like = true;\n{script}"));
            assert_eq!(answers, "0\n".repeat(misses.len()) + "1\n", "{pattern:?}");
        });
    }
}
