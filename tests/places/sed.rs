//! sed scripts, by themselves and inside a shell word; and awk programs, which are only there.

use slashfmt::Layer::{self, PosixShell, SedPattern, SedReplacement};

use crate::languages::{self, assert_integer, assert_refused};
use crate::programs::{installed, run};
use crate::random;
use crate::scripts::{assert_all, assert_guards, in_shell, unguarded};
use crate::support::{Judged, count, fill};

#[test]
fn safe_places() {
    let scripts = [
        "s/a/§/",
        "/x/s/a/§/",
        r"s/\(a\)/\1§/g",
        "1d;/[/]/{s|a|b|;s/a/[§]/}",
        r"s/a/\\§/",
        "1a x§",
    ];
    assert_all(&[SedReplacement], Judged::Safe, &scripts);
    assert_all(
        &[SedPattern],
        Judged::Safe,
        &["s/§//", "/a/,/^§$/d", "# [\ns/{§}//", "y/[/]/;/§/p"],
    );
}

#[test]
fn a_piece_of_a_pattern_or_replacement_is_no_script() {
    let pieces = [
        "§",
        "<§>",
        "see §",
        "error: §",
        "width=§",
        "§ items",
        "§ and §",
        "$§",
        "§;§",
        "2 § apples",
        r"\/var\/www\/§",
        r"\(§\)",
    ];
    assert_all(&[SedPattern], Judged::Safe, &pieces);
    assert_all(&[SedReplacement], Judged::Safe, &pieces);
    assert_guards(&[SedPattern], &[("^[§]", &["ab"], &["a-z"]), (r"a\{§\}", &["2"], &["1,"])]);
}

#[test]
fn a_piece_has_no_slash() {
    for layer in [SedPattern, SedReplacement] {
        assert_refused(layer, "the template's `/`", &["/x/§", "/usr/§", "/var/www/§", "§/§"]);
    }
    // `ExtendedRegex` leaves a `/` as it is, so in a script the value could end the pattern.
    let script = |value| fill(&[Layer::ExtendedRegex], "s/§/x/", &[value]);
    assert_eq!(script("a+").unwrap(), r"s/a\+/x/");
    assert!(script("a/b/e;s/c").is_err());
}

#[test]
fn guarded_places() {
    assert_guards(
        &[SedReplacement],
        &[
            ("s|a|§|", &["a/b & c\n", ""], &["a|b"]),
            ("s&a&§&", &["b"], &["&"]),
            ("sxax§x", &["b"], &["x"]),
            ("1a §", &["a & b\nw M"], &["", " a", r"\a"]),
        ],
    );
    assert_guards(&[SedPattern], &[(r"\,§,d", &["a/b"], &[","])]);
}

#[test]
fn code_takes_only_an_integer() {
    assert_integer(SedReplacement, "flags", &["s/a/b/§", "1,§p", "§s/a/b/"]);
    assert_integer(
        SedReplacement,
        "expects a command",
        &["1§", "p;§", "$!N;2b\n1§", r"\|x|§", "s/a/b/;§"],
    );
    assert_integer(SedReplacement, "`e` may run", &["s/a/echo §/e", "s/a/§/;e", "e echo §"]);
    assert_integer(SedReplacement, "a file's name", &["s/a/b/w §", "y/a/§/", "s/a/b/ # §"]);
    assert_integer(SedReplacement, "unfinished or unknown", &["s/a/§/;k"]);
    assert_integer(SedReplacement, "not escaped for it", &["s/§/a/"]);
    assert_integer(SedPattern, "not escaped for it", &["s/a/§/"]);
}

#[test]
fn refused_places() {
    assert_refused(SedReplacement, "backslash", &[r"s/a/\§/", r"C:\§"]);
    assert_refused(SedReplacement, "unfinished escape", &[r"s/a/\x4§/"]);
    assert_refused(SedPattern, "quantifier", &["s/§*/a/"]);
    assert_refused(SedPattern, "delimiter", &["s1a1§1"]);
}

#[test]
fn a_trusted_value_may_be_a_command_or_a_flag() {
    let fill = |code: &str, value: &str| languages::fill(&[SedReplacement], code, &[value]).ok();
    assert_eq!(fill("/x/‡", "d").unwrap(), "/x/d");
    assert_eq!(fill("s/a/b/‡", "g").unwrap(), "s/a/b/g");
    assert_eq!(fill("s/a/‡/e", "/bin/date").unwrap(), r"s/a/\/bin\/date/e");
    assert_eq!(fill("s/a/b/w ‡", "a/b"), None);
}

#[test]
fn inside_a_shell_word() {
    assert_all(&[PosixShell, SedReplacement], Judged::Safe, &["sed -e s/a/§/ f"]);
    assert_guards(&[PosixShell, SedReplacement], &[("sed 's|a|'§'|'", &["b/c"], &["|"])]);
    for code in ["sed 's/a/'§/", "sed -n §p", "awk '$1 > '§"] {
        assert_guards(&[PosixShell], &[(code, &["3"], &["b", ""])]);
    }
}

/// How to write scripts for one program, and values that try to make a file called `ran…`.
struct Grammar {
    program: &'static str,
    statements: &'static [&'static str],
    /// In those with `<` and `>`, the value is printed between the two.
    places: &'static [&'static str],
    values: &'static [&'static str],
}

#[rustfmt::skip]
const SED: Grammar = Grammar {
    program: "sed",
    statements: &[
        "s/x/y/;", "s|/|\\||g\n", "s/[/]/x/;", "s,[],[:digit:]],/,;", "/x/d;", "\\%/%I!h;", "y/[/|/;", "2,+1{p};",
        "# s/\n", "2a s|\\\ns/\n", ":l\n", "2b;", "2q5;", "2r none/\n", "s/x/\\\n/;", "$!N;", "s/\\[/]/;",
    ],
    places: &[
        "s/a/<§>/", "s|a|<§>|", "s,a,<§>,g", "1{s#a#<§>#}", "s/a/\\§/", "s/a/\\\\§/", "s/§/b/", "s|§|b|",
        "s/[§]/b/", "s/\\§/b/", "/§/p", "\\|§|p", "s/a/b/§", "s/a/§/e", "s/a/§/;e", "1§", "s/x/y/;1,§p",
        "s/x/y/;a <§>", "s/x/y/;i\\\n<§>", "s/a/b/w out§", "s/x/y/ # §", "y/a/§/", "e echo §",
    ],
    values: &[
        "word", "a b/c", "&\\1", "2", "touch ran", ";touch ran", "w ran", "\nw ran", "/w ran", "|w ran",
        ",w ran", "#w ran", "/b/w ran", "|b|w ran", "]/b/w ran", "\\", "b/;w ran", "p;w ran",
    ],
};

#[rustfmt::skip]
const AWK: Grammar = Grammar {
    program: "awk",
    statements: &[
        "/\"/ { }\n", "{ x = NR / 2 }\n", "{ x = \"/\\\"\" }\n", "# \"\n", "{ x = (1) / 2; y[1] /= 2 }\n",
        "{ if (0) print /\"/ }\n", "{ x = x++ + 1 / 2 }\n", "$1 ~ /[\"]\\// { }\n",
    ],
    places: &[
        "{ print \"<§>\" }", "{ x = § }", "NR > § { }", "/§/ { }", "/[§]/ { }", "{ } # §", "{ x = \"\\§\" }",
    ],
    values: &[
        "word", "a b/c", "2", "1.5", "\"a\"", "system(\"touch ran\")", "\" system(\"touch ran\") \"",
        "/ + system(\"touch ran\") + /", "\n{ system(\"touch ran\") }", "\"\" system(\"touch ran\") \"\"",
    ],
};

/// `inner` are the layers that the program sees. Those of `layers` before them are the shell's.
fn never_runs(grammar: &Grammar, layers: &[Layer], inner: &[Layer], templates: usize) {
    if !installed(&[grammar.program]) {
        return;
    }
    let (mut rng, folder) = (fastrand::Rng::with_seed(1), tempfile::tempdir().unwrap());
    let (mut taken, mut exploited) = (0, 0);
    for _ in 0..templates {
        let place = rng.choice(grammar.places).unwrap();
        let script = random::text(&mut rng, grammar.statements, 3) + place;
        let code =
            if layers == inner { script.clone() } else { in_shell(grammar.program, &script) };
        let mut values = grammar.values.to_vec();
        rng.shuffle(&mut values);
        let (good, mut bad): (Vec<&str>, Vec<&str>) =
            values.into_iter().partition(|value| fill(layers, &code, &[value]).is_ok());
        bad.truncate(if exploited < 3 { 4 } else { 0 });
        for value in good.iter().take(1).chain(&bad) {
            let script = unguarded(inner, &script, value).unwrap();
            let output = run(folder.path(), &[grammar.program, &script], "a\n");
            let mut ran = false;
            for file in folder.path().read_dir().unwrap().map(Result::unwrap) {
                ran |= file.file_name().to_string_lossy().starts_with("ran");
                std::fs::remove_file(file.path()).unwrap();
            }
            if bad.contains(value) {
                exploited += usize::from(ran);
                continue;
            }
            taken += 1;
            assert!(!ran, "{layers:?} {script}");
            if place.contains("<§>") && (inner == [SedReplacement] || !value.contains('\\')) {
                let text = String::from_utf8_lossy(&output.stdout);
                assert!(text.contains(&format!("<{value}>")), "{layers:?} {script}: {output:?}");
            }
        }
    }
    println!("{} {layers:?}: {templates} templates, {taken} run", grammar.program);
    assert!(taken > templates / 2 && exploited >= 3);
}

#[test]
fn generated_scripts_never_run_a_value() {
    never_runs(&SED, &[SedReplacement], &[SedReplacement], count(400) / 2);
    never_runs(&SED, &[SedPattern], &[SedPattern], count(400) / 2);
}

#[test]
fn generated_scripts_in_a_shell_never_run_a_value() {
    never_runs(&SED, &[PosixShell], &[], count(400) / 2);
    never_runs(&SED, &[PosixShell, SedReplacement], &[SedReplacement], count(400) / 2);
}

#[test]
fn generated_awk_programs_never_run_a_value() {
    never_runs(&AWK, &[PosixShell], &[], count(200));
}
