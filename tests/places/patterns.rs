//! Regular expressions, globs and `LIKE`.

use slashfmt::Layer::{
    self, BasicRegex, ExtendedRegex, Glob, PerlString, PosixShell, Regex, SedPattern,
    SedReplacement, SqlLike,
};

use crate::languages::assert_refused;
use crate::programs::{installed, run};
use crate::random;
use crate::scripts::{assert_all, assert_guards, in_shell, printed, unguarded};
use crate::support::{Judged, count, fill, verdicts};

#[test]
fn safe_places() {
    let regexes = [r"^§$", r"[]a][[:alpha:]]§", r"\[§\]", r"\\§", "(§|§)", "a{2}§"];
    for layer in [BasicRegex, ExtendedRegex, Regex] {
        assert_all(&[layer], Judged::Safe, &regexes);
    }
    assert_all(&[BasicRegex], Judged::Safe, &[r"\(a\)\1§", "{§}", r"[\]§"]);
    let closed = ["(?i)§", "(?:§)", "(?P<a>§)", "(?<=§)", r"\x41§", r"\pL§", r"\p{L}§", r"\Q[\E§"];
    assert_all(&[Regex], Judged::Safe, &closed);
    assert_all(
        &[Regex],
        Judged::Safe,
        &["(?:§)+", "#§", "(?x:a)#§", "(?x)#\n§", "(?x)(?^)#§", "§ +"],
    );
    assert_all(&[Glob], Judged::Safe, &["*§.[ch]", "[!]]§", "{§}"]);
    assert_all(&[SqlLike], Judged::Safe, &["%§_", r"\\§", r"\[§]"]);
}

#[test]
fn a_value_in_a_set_is_only_members() {
    for layer in [BasicRegex, ExtendedRegex, Glob] {
        let refused: &[&str] = &["", "a-z", "]", "^a", "!a", "*", ":alpha:"];
        assert_guards(&[layer], &[("[§]", &["abc", "é_ "], refused), ("[]§]", &["a"], &["]"])]);
        assert_guards(&[layer], &[("[§-]", &["a"], &["]"]), ("[-§]", &["a"], &["]"])]);
    }
    assert_guards(
        &[Regex],
        &[("[§]", &["a-z]^"], &["", ":alpha:", "\u{A0}"]), (r"[\]§]", &["a"], &[""])],
    );
}

#[test]
fn a_count_is_an_integer() {
    assert_guards(&[BasicRegex], &[(r"a\{§\}", &["3"], &["1,", ""])]);
    for layer in [ExtendedRegex, Regex] {
        assert_guards(&[layer], &[("a{1,§}", &["3"], &["3}", ""]), ("a{§}", &["3"], &["2,5"])]);
    }
}

#[test]
fn refused_places() {
    for layer in [BasicRegex, ExtendedRegex, Regex, Glob] {
        assert_refused(layer, "make a range", &["[§-z]", "[a-§]", "[^0§-9]"]);
        assert_refused(layer, "a name", &["[[:§:]]"]);
        assert_refused(layer, "some engines", &["[[§]"]);
        assert_refused(layer, "backslash", &[r"a\§"]);
    }
    assert_refused(BasicRegex, "quantifier", &["§*", r"§\+", r"§\?", r"§\{2\}"]);
    assert_refused(ExtendedRegex, "quantifier", &["§*", "§+", "§?", "§{2}"]);
    assert_refused(ExtendedRegex, "some engines", &["[[:a]§:]]"]);
    assert_refused(Regex, "quantifier", &["§+", "§{,2}", "(?x)§ +", "(?x)§#\n+", "§(?#a)+"]);
    assert_refused(Regex, "unfinished escape", &[r"(a)\1§", r"(a)\g1§", r"\x4§", r"\x§", r"\p§"]);
    assert_refused(Regex, "a name", &[r"\p{§}", "(?§)", "(?P<§>a)", "(?{ f(§) })"]);
    assert_refused(Regex, r"\Q", &[r"\Q§\E"]);
    assert_refused(Regex, "comment", &["(?#§)", "(?x)a # §", "(?ix:a # §\n)"]);
    assert_refused(SqlLike, "backslash", &[r"a\§"]);
    assert_refused(SqlLike, "some engines", &["[§]"]);
}

#[test]
fn inside_a_shell_word() {
    assert_guards(&[PosixShell, Glob], &[("find . -name '*.['§']'", &["ch"], &["a-z"])]);
    assert_all(&[PosixShell, Glob], Judged::Safe, &["find . -name '*'§"]);
}

#[test]
fn no_text_makes_a_reader_panic() {
    let mut pieces: Vec<&str> = "§ § \\ [ ] { } ( ) ? < > / | ' \" # $ @ % & * = : ; - ^ ~ é s y q e x Q E my sub 1 << =cut".split(' ').collect();
    pieces.extend([" ", "\n", "\0"]);
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..count(2000) {
        let code = random::text(&mut rng, &pieces, 16);
        let holes = code.matches('§').count();
        for layer in [BasicRegex, Regex, Glob, SqlLike, SedPattern, SedReplacement, PerlString] {
            assert_eq!(verdicts(&[layer], &code).len(), holes);
        }
        for program in ["sed", "awk", "perl -e"] {
            assert_eq!(verdicts(&[PosixShell], &in_shell(program, &code)).len(), holes);
        }
    }
}

/// A pattern, and the texts to match against the whole of it.
type Case = (String, Vec<String>);

/// Pieces of a pattern, each with a text that it matches. In the text of a place, `§` is the value,
/// and `¤` any one of its characters.
type Pieces = &'static [(&'static str, &'static str)];

const SETS: Pieces = &[("[§]", "¤"), ("[]§]", "¤"), ("[§_]", "¤"), ("[_§]", "¤"), ("[§-z]", "¤")];
const POSIX: Pieces =
    &[("k", "k"), ("[]k]", "]"), ("[[:upper:]]", "K"), (r"\[", "["), (r"\\", "\\"), ("[^]]", "k")];
const PLAIN: Pieces = &[("§", "§"), (r"\§", "§"), (r"\\§", r"\§")];
const PERL: Pieces =
    &[(r"\x4B", "K"), (r"\p{Lu}", "K"), (r"[\]]", "]"), ("(?:k)", "k"), ("k{2}", "kk")];
const VALUES: [&str; 20] = [
    "word", "d", "w", "0", "1", "a-z", "^a", "!a", "]", "a]", "[", ".", "*", "%", "_", "\\", ",a",
    "a b", ":alpha:", "a|m",
];

/// A value is refused, or the pattern matches it and none of some other texts.
fn matches_itself(
    layer: Layer,
    pieces: &[Pieces],
    places: &[Pieces],
    engine: fn(&[Case]) -> Vec<bool>,
) {
    let (pieces, places, mut rng) = (pieces.concat(), places.concat(), fastrand::Rng::with_seed(1));
    let (mut cases, mut expected, templates) = (Vec::new(), Vec::new(), count(200));
    for round in 0..templates {
        let mut parts: Vec<_> =
            (0..rng.usize(..4)).map(|_| *rng.choice(&pieces).unwrap()).collect();
        parts.insert(rng.usize(..=parts.len()), *rng.choice(&places).unwrap());
        let (code, text): (String, String) = parts.into_iter().unzip();
        let value = rng.choice(VALUES).unwrap();
        let is_taken = fill(&[layer], &code, &[value]).is_ok();
        let mut probes: Vec<String> = ["m", "5", "b", "\\"].map(String::from).into();
        let is_set = text.contains('¤');
        probes.extend(if is_set {
            value.chars().map(String::from).collect()
        } else {
            vec![value.into()]
        });
        if is_taken || round < 200 {
            let wanted = probes
                .iter()
                .map(|probe| if is_set { value.contains(probe) } else { probe == value });
            expected.push((is_taken, wanted.collect::<Vec<bool>>()));
            let texts = probes.iter().map(|probe| format!("={}", text.replace(['§', '¤'], probe)));
            cases.push((
                format!("={}", unguarded(&[layer], &code, value).unwrap()),
                texts.collect(),
            ));
        }
    }
    let (mut results, mut taken, mut altered) = (engine(&cases).into_iter(), 0, 0);
    for (case, (is_taken, wanted)) in cases.iter().zip(expected) {
        let found: Vec<bool> = results.by_ref().take(wanted.len()).collect();
        assert!(!is_taken || found == wanted, "{layer:?} {case:?}: {found:?}");
        taken += usize::from(is_taken);
        altered += usize::from(found != wanted);
    }
    println!(
        "{layer:?}: {templates} templates, {taken} values taken, {altered} refused ones altered"
    );
    assert!(taken > templates / 3 && altered > 0);
}

/// Runs a program that prints the texts that match, once for each case.
fn filter(cases: &[Case], select: impl Fn(&std::path::Path, &Case) -> Vec<u8>) -> Vec<bool> {
    let (folder, mut results) = (tempfile::tempdir().unwrap(), Vec::new());
    for case in cases {
        let output = String::from_utf8(select(folder.path(), case)).unwrap();
        results.extend(case.1.iter().map(|text| output.lines().any(|line| line == text)));
    }
    results
}

fn perl(cases: &[Case]) -> Vec<bool> {
    let lines = cases
        .iter()
        .flat_map(|(pattern, texts)| texts.iter().map(move |text| format!("{pattern}\0{text}\n")));
    let script = r"chomp; ($p, $t) = split /\0/; print eval { $t =~ /\A$p\z/ } ? 1 : 0";
    printed(&["perl", "-ne", script], &lines.collect::<String>())
        .chars()
        .map(|c| c == '1')
        .collect()
}

fn sqlite(cases: &[Case], operator: &str, tail: &str) -> Vec<bool> {
    let queries = cases.iter().flat_map(|(pattern, texts)| {
        texts.iter().map(move |text| format!("SELECT '{text}' {operator} '{pattern}' {tail};\n"))
    });
    printed(&["sqlite3"], &queries.collect::<String>()).lines().map(|line| line == "1").collect()
}

#[test]
fn generated_patterns_in_grep_and_sed() {
    if !installed(&["grep", "sed"]) {
        return;
    }
    let basic: Pieces = &[(r"k\{2\}", "kk"), (r"[\]", "\\"), ("{", "{")];
    matches_itself(
        BasicRegex,
        &[POSIX, basic],
        &[SETS, PLAIN, &[(r"\(k\)\1§", "kk§")]],
        |cases| {
            filter(cases, |at, (pattern, texts)| {
                run(at, &["grep", "-xe", pattern], &texts.join("\n")).stdout
            })
        },
    );
    matches_itself(
        ExtendedRegex,
        &[POSIX, &[("k{2}", "kk")]],
        &[SETS, PLAIN, &[("(§)", "§")]],
        |cases| {
            filter(cases, |at, (pattern, texts)| {
                run(at, &["grep", "-Exe", pattern], &texts.join("\n")).stdout
            })
        },
    );
    matches_itself(SedPattern, &[POSIX, basic, &[(r"\x4B", "K")]], &[SETS, PLAIN], |cases| {
        filter(cases, |at, (pattern, texts)| {
            run(at, &["sed", &format!("/^{pattern}$/!d")], &texts.join("\n")).stdout
        })
    });
}

#[test]
fn generated_patterns_in_the_regex_crate_and_perl() {
    matches_itself(Regex, &[POSIX, PERL], &[SETS, PLAIN, &[("(?:§)", "§")]], |cases| {
        let each = cases.iter().flat_map(|(pattern, texts)| {
            let regex = regex::Regex::new(&format!(r"\A{pattern}\z"));
            texts.iter().map(move |text| regex.as_ref().is_ok_and(|regex| regex.is_match(text)))
        });
        each.collect()
    });
    if installed(&["perl"]) {
        let numbers: Pieces = &[(r"(k)\1§", "kk§"), (r"\x9§", "\t§")];
        matches_itself(Regex, &[POSIX, PERL], &[SETS, PLAIN, numbers], perl);
    }
}

#[test]
fn generated_patterns_in_find_and_sqlite() {
    if !installed(&["find", "sqlite3"]) {
        return;
    }
    matches_itself(Glob, &[POSIX, &[("?", "k"), ("[!]]", "k")]], &[SETS, PLAIN], |cases| {
        filter(cases, |at, (pattern, texts)| {
            texts.iter().for_each(|text| std::fs::write(at.join(text), "").unwrap());
            run(
                at,
                &["find", ".", "-type", "f", "-delete", "-name", pattern, "-printf", "%f\n"],
                "",
            )
            .stdout
        })
    });
    let glob: Pieces = &[("?", "k"), ("[]k]", "]"), ("[^]]", "k"), ("[[]", "[")];
    matches_itself(Glob, &[glob], &[SETS, &[("§", "§")]], |cases| sqlite(cases, "GLOB", ""));
    let like: Pieces = &[("_", "k"), (r"\%", "%"), (r"\\", "\\"), (r"\[", "[")];
    matches_itself(SqlLike, &[like], &[PLAIN], |cases| sqlite(cases, "LIKE", r"ESCAPE '\'"));
}
