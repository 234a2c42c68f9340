//! POSIX shell, bash and zsh.

mod generated;
mod grammar;
mod scripts;

use slashfmt::Layer::{self, *};
use slashfmt::{escaper, fmt_escaped};
use slashfmt_places::{Form, Hole, Verdict};

use crate::programs;
use crate::support::Judged::{self, *};
use crate::support::{fill, judged, places, verdicts};

const SHELLS: [&str; 3] = ["dash", "bash", "zsh"];

#[track_caller]
fn check(expected: Judged, codes: &[&str]) {
    let is_wrong = |code: &&&str| {
        [PosixShell, PosixShellDoubleQuoted]
            .iter()
            .any(|layer| verdicts(&[*layer], code).iter().any(|verdict| *verdict != expected))
    };
    let wrong: Vec<_> =
        codes.iter().filter(is_wrong).map(|code| (code, verdicts(&[PosixShell], code))).collect();
    assert!(wrong.is_empty(), "not {expected:?}: {wrong:?}");
}

#[test]
fn safe_places() {
    #[rustfmt::skip]
    check(Safe, &[
        "§", "§, §", "ls -- § §§", "a=§ cmd --b=§", r#"echo 'it'\''s' "a \" b" §"#, r"echo \' \# \` §",
        "echo '#`$((' \"#'<<\" §", r#"cd "$(pwd)"/§"#, r#"echo "${HOME} $x $(date +%s)" §"#,
        "echo $(cat §) ${x} ${a[1]} §", "[ -f § ] && ( cat < § )", "cmd 2>&1 § >& 2;§", "ls a[0-9] §",
        "echo {a..z}§ {1..9}§ ../§", "echo § # a comment", "echo '$'§ '\\'§", "a \\\n §", "{ cat §; }",
        "\"$(cat §)\"", r"echo \\§", r"echo \$§", "echo \"`a`\" §", "echo a # it's\necho §", "echo \"$[1]\" §",
        "eval \"$(§ init §)\"", "git log HEAD..main -- §", "echo $# ${#x} a#b §", "[[ -f § && $x == § ]]",
        "[ § = § ]", "[ § ]", "[ ! -d § -a -n § ]", "[[ $x =~ ^(a|b)$ ]] && cat §", "[[ ( -f § ) || ! -d § ]]",
        "cat <<A <<-'B' §\n$(echo \")\")\nA\n\t$(\n\tB\ncat §", "cat <<< §", "diff <(cat §) §", "a=(§ §) b+=(§)",
        "case § in (§|b) cat §;; *) ;& esac; cat §", "x=\"$(case a in a) cat §;; esac)\"", "f() { cat §; }; f §",
        "for x in § §; do cat \"$x\"; done", "for ((i=0;i<3;i++)); do cat §; done", "n=$(wc -l < §); echo $((n))",
        "export A=§ APP_X=§", "local x=§", "declare -a x=(§)", "printf '%s %d\\n' § 1 § 2", "printf -- %s §",
        "sh -c §", "sh -c 'set -e; '§", "eval §", "trap § EXIT", "sudo -u § env A=§ bash -lc §", "ssh § §",
        "sh -c 'cat \"$1\"' sh §", "x=§; trap 'rm \"$x\"' EXIT", "sed -n p ./§", "perl x.pl §", "sed -e p -- §", "awk -v a=§ 1 §",
        "apt install sed §", "\"$CC\" -c src/§", "IFS=$'\\n' cat §", "f() { echo $(($1)) \"$2\"; }; f 1 §",
        "x=§; [ \"$x\" = y ] || [ -n \"${x}\" ] || [[ $x =~ a ]]", "while read x; do :; done <<< §", "cd \"$(dirname §)\"",
        "f() { eval \"$@\"; }; f §", "f() { for x; do cat \"$x\"; done; }; f § §", "timeout 5 git grep sed §", "node --inspect app.js §",
        "declare -A m; k=§; echo \"${m[$k]}\"", "x=§; echo $((${#x} + 1))", "print -r -- §", "set -- §", "cat &>§",
    ]);
}

#[test]
fn refused_places() {
    #[rustfmt::skip]
    let refused: &[(&str, &[&str])] = &[
        ("own quotes", &["echo '§'", "echo \"a § b\"", r#"echo "a\" §"#, r"echo '\''§", "echo $'§'", "sh -c 'cat §'",
            r#"cd "$(dirname "§")""#, r#""$(case x in x) echo "§";; esac)""#]),
        ("right after `\\`", &[r"echo \§"]),
        ("right after `$`", &["echo $§", "echo $\\\n§"]),
        ("backticks", &["echo `cat §`"]),
        ("comment", &["# §", "a;#§"]),
        ("here-document", &["cat <<E\n§\nE", "cat <\\\n<E\n§\nE", "cat <<E\n$(cat §)\nE", "cat <<E\nx\\\nE\n§", "cat <<§"]),
        ("arithmetic", &["echo $(( § ))", "(( § ))", "echo $[ § ]", "for ((i=§;;)); do :; done"]),
        ("unknown", &[r"echo $'\'' §", "echo {$,x}[§]", "echo {x,$}[§]", "echo {A..z}§", "echo {z..A}§", "echo ${a[}§]}", "${x:{}§}", "[[ a <<E\n§"]),
        ("`${…}`", &[r#""${x:-"§"}""#, "echo ${x:-§}"]),
        ("subscript", &["a=([§]=1)", "${x:$(echo })§}", "a[§]=1", "a[ 1 + § ]=1", "a[${x:-]}§]=1", "a[b[0]+§]=1", "echo ${a[§]}", "echo $a[§]"]),
        ("`>&`", &["echo >&§", "echo >& a§", "echo >&${x:- }§", "echo >&>(true)§", "echo >&<(true)§"]),
    ];
    for (reason, codes) in refused {
        check(Refused, codes);
        for code in *codes {
            let error = fill(&[PosixShell], code, &["x"]).unwrap_err();
            assert!(error.to_string().contains(reason), "{code}: {error}");
        }
    }
}

/// The exit status does not matter: many of the scripts fail after they have run the value.
fn run(shell: &str, script: &str) -> (String, bool) {
    let folder = tempfile::tempdir().unwrap();
    let output = programs::run(folder.path(), &[shell, "-c", script], "1\n");
    (String::from_utf8_lossy(&output.stdout).into_owned(), folder.path().join("M").exists())
}

const SUBSCRIPT: &str = "PATH[$(touch M)]";

#[test]
fn each_guard_stops_a_value_that_runs() {
    #[rustfmt::skip]
    let cases: &[(&str, &[&str], &[&str])] = &[
        ("exit §", &["3"], &[SUBSCRIPT]), ("let n=§+1", &["-0x1f"], &[SUBSCRIPT]), ("RANDOM=§", &["42"], &[SUBSCRIPT]),
        ("[[ § -eq 1 ]]", &["1"], &[SUBSCRIPT]), ("[[ 1 -lt § ]]", &["1"], &[SUBSCRIPT]), ("[ -t § ]", &["1"], &[SUBSCRIPT]),
        ("n=§; [[ $n -eq 1 ]]", &["1"], &[SUBSCRIPT]), ("a=§; b=$a; c=b; echo $((c))", &["7"], &[SUBSCRIPT]),
        ("for n in §; do echo ${PWD:$n}; done", &["7"], &[SUBSCRIPT]), ("read n <<< §; ((n))", &["7"], &[SUBSCRIPT]),
        ("declare -i n; n+=§", &["7"], &[SUBSCRIPT]), ("f() { echo $(($2)); }; f a §", &["7"], &[SUBSCRIPT]),
        ("set -- §; echo $(($1))", &["7"], &[SUBSCRIPT]), ("bash -c 'echo $(($1))' sh §", &["7"], &[SUBSCRIPT]),
        ("echo $(( $(echo §) ))", &["7"], &[SUBSCRIPT]), ("n=§; echo `echo $((n))`", &["7"], &[SUBSCRIPT]),
        ("n=§; cat <<E\n$((n))\nE", &["7"], &[SUBSCRIPT]), ("printf '%s %5.2f' a §", &["1.5e3"], &[SUBSCRIPT]),
        ("printf § §", &["%d", "3"], &["%d", SUBSCRIPT]), ("printf § § x", &["%s", "a b"], &["-v", SUBSCRIPT]),
        ("[ § § ]", &["-n", "a b"], &["-v", SUBSCRIPT]), ("read §", &["name"], &[SUBSCRIPT]), ("unset §", &["PS1"], &[SUBSCRIPT]),
        ("export §", &["A=b c"], &["RANDOM=PATH[$(touch M)]"]), ("export §=§", &["A", "$(a)"], &["RANDOM", SUBSCRIPT]),
        ("x=§; echo ${!x}", &["name"], &[SUBSCRIPT]), ("declare -a x=§", &["a $b"], &["($(touch M))"]),
        ("x=(); declare x=§", &["word"], &["($(touch M))"]), ("compgen -W §", &["one two"], &["$(touch M)"]),
        ("PS1=§; echo ${PS1@P}", &[r"\u@\h \$ "], &["`touch M`"]), ("print § § x", &["a", "b"], &["-v", SUBSCRIPT]),
        ("sh -c 'cat '§", &["'my notes; all' b"], &["'a'$(touch M)"]), ("eval x=§", &["\"a \\$b\""], &["a touch M"]),
        ("command env -i A=1 /bin/sh -ec 'echo '§", &["a.txt"], &["f;touch M"]), ("trap 'echo '§ EXIT", &["a"], &["f;touch M"]),
        ("sh -c \"echo '\"§\"'\"", &["a $b"], &["'$(touch M)'"]), ("zsh -c 'exit '§", &["3"], &["'PATH[$(touch M)]'"]),
        ("x=§; eval \"echo $x\"", &["a"], &["f;touch M"]), ("x=§; sh <<E\necho $x\nE", &["a"], &["f;touch M"]),
        ("find . -prune -exec sh -c 'echo '§ \\;", &["a"], &["f;touch M"]), ("sh <<< 'echo '§", &["a"], &["f;touch M"]),
        ("echo foo | sed -e 's/foo/'§'/'", &["bar"], &["touch M;/e;#"]), ("perl -le 'print '§", &["1"], &["1;`touch M`"]),
        ("echo a | sed -n §p", &["1"], &["e touch M\n"]), ("echo a | sed s/a/§/e", &["true"], &["touch M"]),
        ("n=§; echo \"$path[n]\"", &["1"], &[SUBSCRIPT]),
        // Variables that get their value without an assignment.
        ("set -- §; for n; do echo $((n)); done", &["7"], &[SUBSCRIPT]), ("f() { for n do echo $((n)); done; }; f §", &["7"], &[SUBSCRIPT]),
        ("getopts n: o -n §; echo $((OPTARG))", &["7"], &[SUBSCRIPT]), ("set -- -n § §; getopts n: o; n=$OPTARG; ((n))", &["7", "a b"], &[SUBSCRIPT, "a"]),
        ("[[ § =~ (.*) ]]; echo $((BASH_REMATCH[1]))", &["v 7"], &[SUBSCRIPT]), ("v=§; [[ $v =~ .* ]]; echo $((MATCH))", &["7"], &[SUBSCRIPT]),
        ("while read n; do ((n)); done <<< §", &["7 8"], &[SUBSCRIPT]), ("{ read; ((REPLY)); } <<< §", &["7"], &[SUBSCRIPT]),
        ("mapfile <<< §; ((MAPFILE))", &["7"], &[SUBSCRIPT]), ("mapfile x; declare x=§", &["a b"], &["($(touch M))"]),
        ("v=§; : ${n:=$v}; ((n))", &["7"], &[SUBSCRIPT]), ("v=§; : \"${n=$v}\"; ((n))", &["7"], &[SUBSCRIPT]),
        ("f() { let \"${10}\"; }; f 1 2 3 4 5 6 7 8 9 §", &["7"], &[SUBSCRIPT]), ("n=$(basename §); ((n))", &["/a b/7"], &[SUBSCRIPT]),
        ("(read n; ((n))) <<< §", &["7"], &[SUBSCRIPT]), ("v=§; n=`echo \"$v\"`; ((n))", &["7"], &[SUBSCRIPT]),
        ("mapfile; declare MAPFILE=§", &["a b"], &["($(touch M))"]), ("[ $(echo §) = y ]", &["a b"], &["-v a[$(>M)] -o a"]),
        // Variables that become options or operators.
        ("x=§; [ $x = y ]", &["a b"], &["-v a[$(>M)] -o a"]), ("x=§; [ -n ${x} ]", &["a"], &["a -a -v a[$(>M)]"]),
        ("x=§; printf \"$x\" a", &["%s\n"], &["-va[$(touch M)]"]), ("x=§; print \"$x\" a", &["a b"], &["-vPATH[$(touch M)]"]),
        // Scripts that are put together from pieces.
        ("x='echo '; x+=§; eval \"$x\"", &["'a b'"], &["f;touch M"]), ("f() { eval \"$@\"; }; f echo §", &["'a b' c"], &["f;touch M"]),
        ("f() { shift; sh -c \"$*\"; }; f a echo §", &["a"], &["f;touch M"]), ("functions[f]='echo '§; f", &["a"], &["f;touch M"]),
        ("eval \"echo $(dirname §)\"", &["a/b"], &["f;touch M;/a"]),
        // Other ways to spell the options before a script.
        ("echo a | timeout § sed s/a/§/", &["5", "b"], &["5", "touch M/e;#"]), ("echo a | sed --expr=s/a/§/", &["b"], &["touch M/e;#"]),
        ("echo a >f; sed -if s/a/§/ f", &["b"], &["touch M/e;#"]), ("perl -CE -e 'print '§", &["1"], &["1;`touch M`"]),
        ("node -pe 'x='§", &["1"], &["fs.writeFileSync('M','')"]), ("node --title t -e 'x='§", &["1"], &["fs.writeFileSync('M','')"]),
        ("bash -oc pipefail 'echo '§", &["a"], &["f;touch M"]), ("bash -oe pipefail -c 'echo '§", &["a"], &["f;touch M"]),
        ("{let,} §", &["1"], &[SUBSCRIPT]),
        // Files that become options.
        ("echo a >p; sed -n p §", &["-notes.txt"], &["-se1e touch M"]), ("echo a >p; sed p §", &["-"], &["--expr=1e touch M"]),
        ("sed -e p §§", &["dir/", "e f"], &["-", "e1e touch M"]), ("sed -e p §§", &["-i", ".bak"], &["--", "expression=1e touch M"]),
        ("perl §", &["-w"], &["-le`touch M`"]), ("perl -e '1;' §", &["-i.bak"], &["-i.bak -e`touch M`"]),
        ("perl -e 1 §", &["--help"], &["-Mstrict;`touch M`"]),
        ("echo 'BEGIN { system(\"touch M\") }' >g; awk -f /dev/null §", &["-F:"], &["-fg"]),
        ("awk 'BEGIN { print '§' }'", &["1"], &["1;system(\"touch M\")"]),
        ("node -e 'String('§')'", &["\"a b\""], &["fs.writeFileSync('M','')"]),
    ];
    if !programs::installed(&["dash", "bash", "zsh", "sed", "perl", "awk", "node"]) {
        return;
    }
    let quoted = |values: &[&str]| -> Vec<String> {
        values.iter().map(|value| escaper!([PosixShell]).escape(value).unwrap().into()).collect()
    };
    let unchecked = |code: &str, values: &[&str]| {
        quoted(values).iter().fold(code.to_owned(), |code, value| code.replacen('§', value, 1))
    };
    let mut faults = Vec::new();
    for (code, ordinary, hostile) in cases {
        if fill(&[PosixShell], code, ordinary).ok() != Some(unchecked(code, ordinary)) {
            faults.push(format!("{code}: {ordinary:?} is refused"));
        }
        if fill(&[PosixShell], code, hostile).is_ok() {
            faults.push(format!("{code}: {hostile:?} is accepted"));
        }
        if !SHELLS.iter().any(|shell| run(shell, &unchecked(code, hostile)).1) {
            faults.push(format!("{code}: {hostile:?} is harmless"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn odd_templates_of_the_first_release_keep_working() {
    let deep = format!("{}cat §", "( ".repeat(40));
    for code in ["a) §", "case a b §", "a(§)", "echo a; esac) § §", deep.as_str()] {
        check(Guarded, &[code]);
        assert_eq!(fill(&[PosixShell], code, &["a.txt"]).unwrap(), code.replace('§', "'a.txt'"));
    }
    check(Safe, &[&format!("{}cat §", "echo \"$(".repeat(32))]);
}

#[test]
fn variables_are_followed_past_every_limit() {
    let chain: String = (0..20).map(|n| format!("v{}=$v{n}; ", n + 1)).collect();
    let many: String = (0..600).map(|n| format!(": $((w{n})); ")).collect();
    check(Guarded, &[&format!("v0=§; {chain}: $((v20))"), &format!("v=§; {many}: $((v))")]);
}

#[test]
fn a_list_is_a_whole_argument() {
    let list = [Hole { form: Form::List, ..Hole::value(&[PosixShell]) }];
    #[rustfmt::skip]
    let safe = ["tar § -cf a -- §", "a=(§)", "for x in §; do :; done", "printf '%s\\n' §", "sh -c 'cat \"$@\"' sh §",
        "echo \"$(ls §)\"", "set -- §", "sed -e p §", "exec tool §>log", "env § tool"];
    #[rustfmt::skip]
    let refused = ["§", "a; § b", "A=1 §", "x=§", "ls a§", "ls §a", "ls §''", "ls §$x", "ls §#", "ls >§", "[ -f § ]", "[[ -f § ]]",
        "case § in esac", "sh -c §", "eval §", "trap § EXIT", "sed § f", "printf §", "printf '%s %d' §", "exit §",
        "awk -v § 1", "f() { echo $(($2)); }; f §", "ssh §"];
    for (codes, expected) in [(&safe[..], Safe), (&refused[..], Refused)] {
        for code in codes {
            assert!(places(&list, code).iter().all(|place| judged(place) == expected), "{code}");
        }
    }
    // An empty list must not hide that the next word is a script.
    let holes = [list[0], Hole::value(&[PosixShell])];
    for code in ["env § sh -c 'cat '§", "sh § -c 'cat '§"] {
        assert!(matches!(places(&holes, code)[1].verdict, Verdict::Guarded(_)), "{code}");
    }
}

#[test]
fn a_pattern_without_a_shell_layer_is_shell_text() {
    let quoted = |pattern: &str| fmt_escaped!([], "grep -e '{1}' {2}", pattern => [BasicRegex], "f" => [PosixShell]);
    assert_eq!(quoted("1.5 $x").unwrap(), r"grep -e '1\.5 \$x' 'f'");
    assert!(quoted("';touch M;'").is_err());
    let bare = |pattern: &str| fmt_escaped!([], "grep -e {1} {2}", pattern => [BasicRegex], "f" => [PosixShell]);
    assert_eq!(bare("word").unwrap(), "grep -e word 'f'");
    assert!(["a;b", "a b", "1.5", ""].iter().all(|pattern| bare(pattern).is_err()));
    assert_eq!(bare("a/b-c:d@e").unwrap(), "grep -e a/b-c:d@e 'f'");
    // The shell would remove the backslash that the layer puts before a `/`.
    let unquoted = |new: &str| fmt_escaped!([], "sed s/a/{1}/ {2}", new => [SedReplacement], "f" => [PosixShell]);
    assert_eq!(unquoted("b").unwrap(), "sed s/a/b/ 'f'");
    assert!(unquoted("b/e").is_err());
    let sed = |new: &str| fmt_escaped!([], "sed \"s/a/{1}/\" {2}", new => [SedReplacement], "f" => [PosixShell]);
    assert_eq!(sed("b").unwrap(), "sed \"s/a/b/\" 'f'");
    assert!(sed("$(touch M)").is_err());
}

#[test]
fn following_the_help_is_safe() {
    if !programs::installed(&SHELLS) {
        return;
    }
    let hostile = "-PATH[$(touch M)]`touch M`';touch M;'\";touch M;\"\nE\ntouch M #";
    // The template, words of its help, the template after following it, and whether any value arrives.
    #[rustfmt::skip]
    let cases = [
        ("printf %s 'a§'", "close them", "printf %s 'a'§", true),
        ("sh -c 'printf %s §'", "as an argument", "sh -c 'printf %s \"$1\"' sh §", true),
        ("trap 'printf %s §' EXIT", "single quotes", "x=§; trap 'printf %s \"$x\"' EXIT", true),
        ("alias a='printf %s §'", "close them", "alias a='printf %s '§", false),
        ("sed 's/a/§/'", "close them", "sed 's/a/'§'/'", false),
        ("# see §", "does nothing", ": see §; printf %s §", true),
        ("cat <<E\n§\nE", "variable", "x=§; cat <<E\n$x\nE", true),
        ("sh <<E\necho §\nE", "variable", "x=§; sh <<E\necho $x\nE", false),
        ("cat <<E | sh\necho §\nE", "variable", "x=§; cat <<E | sh\necho $x\nE", false),
        ("cat <<§", "<<END", "cat <<END\nEND\nprintf %s §", true),
        ("x=`printf %s §`", "`$(…)`", "x=$(printf %s §); printf %s \"$x\"", true),
        ("echo $(( § ))", "n={1}", "n=§; echo $((n + 1))", false),
        ("list[§]=x", "i={1}", "i=§; list[$i]=x", false),
        ("echo ${PWD:§}", "variable", "i=§; echo ${PWD:$i}", false),
        ("printf %s ${u:-§}", "double quotes", "x=§; printf %s ${u:-\"$x\"}", true),
        ("echo >&§", "2>&1", "printf %s § >./§ 2>&1; cat ./§", true),
        ("printf %s $§", "quotes of its own", "printf %s '$'§", true),
        ("printf %s \\§", "remove it", "printf %s §", true),
        (r": $'\''; printf %s §", "simpler", r#": "'"; printf %s §"#, true),
        ("printf §", "printf %s {1}", "printf %s §", true),
    ];
    for (code, help, fixed, arrives) in cases {
        let error = format!("{:#}", fill(&[PosixShell], code, &[hostile]).unwrap_err());
        assert!(error.contains(help), "{error}");
        assert!(fill(&[PosixShell], fixed, &["1"]).is_ok(), "{fixed}");
        let script = fill(&[PosixShell], fixed, &[hostile]);
        assert_eq!(script.is_ok(), arrives, "{fixed}");
        for (shell, script) in
            SHELLS.iter().flat_map(|shell| script.iter().map(move |script| (shell, script)))
        {
            let (output, has_run) = run(shell, script);
            assert!(output.contains(hostile) && !has_run, "{shell}: {fixed}: {output}");
        }
    }

    // The help of the guards.
    let nested = |layer: Layer| fill(&[layer], "§", &[hostile]).unwrap();
    let array = format!("({hostile})");
    for (shell, fixed, value) in [
        ("dash", "sh -c 'printf %s '§", nested(PosixShell)),
        ("zsh", "eval printf %s §", nested(PosixShellDoubleQuoted)),
        ("bash", "declare -a list=(§); printf %s \"${list[0]}\"", array),
        ("zsh", "print -r -- §", hostile.to_owned()),
        ("bash", "[ -f § ] || printf %s §", hostile.to_owned()),
        ("dash", "node -e 'console.log(process.argv[1])' -- §", hostile.to_owned()),
    ] {
        let (output, has_run) = run(shell, &fill(&[PosixShell], fixed, &[&value]).unwrap());
        assert!(output.contains(hostile) && !has_run, "{shell}: {fixed}: {output}");
    }
    let items = [hostile, "b"].map(|item| format!("src/{item}"));
    let listed = fmt_escaped!([PosixShell], "printf %s, {items...}").unwrap();
    assert_eq!(run("bash", &listed), (format!("src/{hostile},src/b,"), false));
    let line = hostile.replace('\n', " ");
    let search = fmt_escaped!([PosixShell], "printf '%s\\\\n' {1} | grep -e {2}", line, line => [BasicRegex]);
    assert_eq!(run("dash", &search.unwrap()), (format!("{line}\n"), false));
}
