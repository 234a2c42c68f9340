//! sed scripts, by themselves and inside a shell word; and awk programs, which are only there.

use slashfmt::Layer::{self, ExtendedRegex, PosixShell, SedPattern, SedReplacement};

use crate::programs::{installed, run};
use crate::random;
use crate::scripts::{assert_all, assert_guards, assert_help, in_shell, printed, unguarded};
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
    assert_all(&[PosixShell, SedReplacement], Judged::Safe, &["sed -e s/a/§/ f"]);
    assert_all(&[PosixShell], Judged::Safe, &["sed -e § f", "sed 's/a/b/;'§ f", "awk § f"]);
}

#[test]
fn a_piece_of_a_pattern_or_replacement_is_no_script() {
    let pieces = [
        "§",
        "<§>",
        "see §",
        "error: §",
        "width=§",
        "a §",
        "/var/www/§",
        "/usr/§",
        r"\(§\)",
        "§/§",
    ];
    assert_all(&[SedPattern], Judged::Safe, &pieces);
    assert_all(&[SedReplacement], Judged::Safe, &pieces);
    assert_guards(&[SedPattern], &[("^[§]", &["ab"], &["a-z"]), (r"a\{§\}", &["2"], &["1,"])]);
    assert_guards(&[SedReplacement], &[(r"C:\§", &["Program Files"], &["new", "/", "1", ""])]);
}

#[test]
fn guarded_places() {
    assert_guards(
        &[SedReplacement],
        &[
            ("s|a|§|", &["a/b & c\n", ""], &["a|b"]),
            ("s&a&§&", &["b"], &["&"]),
            ("sxax§x", &["b"], &["x"]),
            (r"s/a/\§/", &["Z"], &["/;e touch M;#", "n"]),
            (r"s/a/\x4§/", &["z"], &["1"]),
            ("s/a/b/§", &["", "2gI"], &["e", "wM", ";p"]),
            ("s/a/echo §/e", &["b"], &["b;c"]),
            ("s/a/§/;e", &["b"], &["b;c"]),
            ("s/a/b/w §", &["a b"], &["a\nb", " a"]),
            ("e echo §", &["b"], &["$(b)"]),
            ("s/a/b/;y/a/§/", &["b"], &["/"]),
        ],
    );
    assert_guards(&[SedPattern], &[(r"\,§,d", &["a/b"], &[","]), ("s/a/§/", &["b"], &["&"])]);
}

#[test]
fn inside_a_shell_word() {
    assert_guards(
        &[PosixShell],
        &[
            ("sed 's/a/'§/", &["b c", r"a\/b \& c", ""], &["/", "&", "\\", "\n", r"\1"]),
            ("sed s/§/b/", &["a.txt", r"\[a]"], &["", "a*", "["]),
            ("sed /x/§", &["d", "p"], &["e id", "wM"]),
            ("sed -n §p", &["3", "1,$"], &["1e id;", "wM"]),
            ("sed s/a/§/e", &["b"], &["b c"]),
            ("sed '1i '§", &["a & b/c"], &["a\nw M"]),
            ("awk '$1 > '§", &["1.5", "NF", r#""a \" b""#], &["1;", "\"a\" b", ""]),
            ("awk '{ print $1 / 2, \"'§'\" }'", &["a/b $c"], &["\"", "\\", "\n"]),
            ("awk /§/", &["a b"], &["/", "a|b"]),
        ],
    );
    assert_guards(&[PosixShell, SedReplacement], &[("$SED 's|a|'§'|'", &["b/c"], &["|"])]);
    assert_guards(&[PosixShell, ExtendedRegex], &[("sed -E s/§//", &["(a)+"], &["/"])]);
}

#[test]
fn help_is_safe_to_follow() {
    if !installed(&["sed", "sh", "awk"]) {
        return;
    }
    let value = "|/;e false # & \\1 \" '";
    assert_help(&[SedReplacement], "s|a|§|", value, "use `/` as the delimiter");
    assert_help(&[SedReplacement], "s/a/b/§", value, "two halves of `s/…/…/`");
    assert_help(&[SedReplacement], "s/a/§/e", value, "remove the `e`");
    assert_eq!(
        printed(&["sed", &fill(&[SedReplacement], "s/a/§/", &[value]).unwrap()], "a"),
        value
    );
    assert_eq!(printed(&["sed", &fill(&[SedPattern], "s/§/a/", &[value]).unwrap()], value), "a");

    assert_help(&[PosixShell], "awk 'BEGIN { print '§' }'", value, "ENVIRON");
    let command = r#"v=§ awk 'BEGIN { printf "%s", ENVIRON["v"] }'"#;
    assert_eq!(printed(&["sh", "-c", &fill(&[PosixShell], command, &[value]).unwrap()], ""), value);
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
        "word", "a b/c", "1.5", "\"a\"", "system(\"touch ran\")", "\" system(\"touch ran\") \"",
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
        // By itself, this is a piece of a replacement.
        if layers == inner && ["1§", "/§/p"].contains(place) {
            continue;
        }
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
