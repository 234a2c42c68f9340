//! POSIX shell, bash and zsh.

mod generated;
mod grammar;
mod help;
mod kinds;
mod nested;
mod scripts;

use slashfmt::Layer::*;
use slashfmt::{escaper, fmt_escaped};

use crate::commands::{FMT_SHELL, Macro};
use crate::programs;
use crate::support::Judged::{self, *};
use crate::support::{fill, verdicts};

const SHELLS: [&str; 3] = ["dash", "bash", "zsh"];

/// Asserts that no place asks for more than a guard, and that those let an awkward name through.
#[track_caller]
fn assert_takes_text(codes: &[&str]) {
    let escaped = Macro::escaped(&[PosixShell]);
    let errors = codes
        .iter()
        .filter_map(|code| Some((code, escaped.fill(code, &["my file's (1).txt"]).err()?)));
    let errors: Vec<_> = errors.collect();
    assert!(errors.is_empty(), "{errors:#?}");
}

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
fn places_for_any_text() {
    #[rustfmt::skip]
    assert_takes_text(&[
        "ls -- § §§", "a=§ tool --b=§", r#"echo 'it'\''s' "a \" b" §"#, r"echo \' \# \` §",
        "echo '#`$((' \"#'<<\" §", r#"cd "$(pwd)"/§"#, r#"echo "${HOME} $x $(date +%s)" §"#,
        "echo $(cat §) ${x} ${a[1]} §", "[ -f § ] && ( cat < § )", "tool 2>&1 § >& 2", "ls a[0-9] §",
        "echo {a..z}§ {1..9}§ ../§", "echo § # a comment", "echo '$'§ '\\'§", "a \\\n §", "{ cat §; }",
        "\"$(cat §)\"", r"echo \\§", r"echo \$§", "echo \"`a`\" §", "echo a # it's\necho §", "echo \"$[1]\" §",
        "git log HEAD..main -- §", "echo $# ${#x} a#b §", "[[ -f § && $x == § ]]",
        "[ § = § ]", "[ § ]", "[ ! -d § -a -n § ]", "[[ $x =~ ^(a|b)$ ]] && cat §", "[[ ( -f § ) || ! -d § ]]",
        "cat <<A <<-'B' §\n$(echo \")\")\nA\n\t$(\n\tB\ncat §", "cat <<< §", "diff <(cat §) §", "a=(§ §) b+=(§)",
        "case § in (§|b) cat §;; *) ;& esac; cat §", "x=\"$(case a in a) cat §;; esac)\"", "f() { cat §; }; f §",
        "for x in § §; do cat \"$x\"; done", "for ((i=0;i<3;i++)); do cat §; done", "n=$(wc -l < §); echo $((n))",
        "export A=§ APP_X=§", "local x=§", "declare -a x=(§)", "printf '%s %d\\n' § 1 § 2", "printf -- %s §",
        "sh -c 'cat \"$1\"' sh §", "x=§; trap 'rm \"$x\"' EXIT", "sed -n p ./§", "perl x.pl §", "sed -e p -- §", "awk -v a=§ 1 §",
        "apt install sed §", "\"$CC\" -c src/§", "IFS=$'\\n' cat §", "f() { echo $(($1)) \"$2\"; }; f 1 §",
        "x=§; [ \"$x\" = y ] || [ -n \"${x}\" ] || [[ $x =~ a ]]", "while read x; do :; done <<< §", "cd \"$(dirname §)\"",
        "f() { for x; do cat \"$x\"; done; }; f § §", "timeout 5 git grep sed §", "node --inspect app.js §",
        "declare -A m; k=§; echo \"${m[$k]}\"", "x=§; echo $((${#x} + 1))", "print -r -- §", "set -- §", "cat &>§",
    ]);
}

#[test]
fn refused_places() {
    #[rustfmt::skip]
    let refused: &[(&str, &[&str])] = &[
        ("own quotes", &["echo '§'", "echo \"a § b\"", r#"echo "a\" §""#, r"echo '\''§'", "sh -c 'cat §'",
            r#"cd "$(dirname "§")""#, r#""$(case x in x) echo "§";; esac)""#]),
        ("escape character", &[r"echo \§"]),
        ("right after `$`", &["echo $§"]),
        ("`$'…'`", &["echo $'§'"]),
        ("backticks", &["echo `cat §`"]),
        ("comment", &["# §", "a;#§"]),
        ("here-document", &["cat <<E\n§\nE", "cat <<E\n$(cat §)\nE", "cat <<§"]),
        ("arithmetic", &["echo $(( § ))", "(( § ))", "echo $[ § ]", "for ((i=§;;)); do :; done"]),
        ("unknown", &[r"echo $'\'' §", "echo $\\\n§", "cat <<E\nx\\\nE\n§", "cat <\\\n<E\n: §\nE", "(\\\n( a + § ))", "ab=§; eval \"$a\\\nb\"", "echo {A..z}§", "echo {z..A}§", "${x:{}§}", "[[ a <<E\n§"]),
        ("`${…}`", &[r#""${x:-"§"}""#, "echo ${x:-§}", "${x:$(echo })§}"]),
        ("subscript", &["a=([§]=1)", "a[§]=1", "a[ 1 + § ]=1", "a[${x:-]}§]=1", "a[b[0]+§]=1", "echo ${a[§]}", "echo ${a[}§]}", "echo $a[§]"]),
        ("brackets", &["echo {$,x}[§]", "echo {x,$}[§]"]),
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

/// Whether `script` makes the file `M`. The exit status does not matter: many of the scripts fail after they have run the value.
fn run(shell: &str, script: &str) -> bool {
    let folder = tempfile::tempdir().unwrap();
    programs::run(folder.path(), &[shell, "-c", script], "1\n");
    folder.path().join("M").exists()
}

const SUBSCRIPT: &str = "PATH[$(touch M)]";

#[test]
fn a_value_that_would_run_is_refused() {
    #[rustfmt::skip]
    let cases: &[(&str, &[&str])] = &[
        ("exit §", &[SUBSCRIPT]), ("let n=§+1", &[SUBSCRIPT]), ("RANDOM=§", &[SUBSCRIPT]),
        ("[[ § -eq 1 ]]", &[SUBSCRIPT]), ("[[ 1 -lt § ]]", &[SUBSCRIPT]), ("[ -t § ]", &[SUBSCRIPT]),
        ("n=§; [[ $n -eq 1 ]]", &[SUBSCRIPT]), ("a=§; b=$a; c=b; echo $((c))", &[SUBSCRIPT]),
        ("for n in §; do echo ${PWD:$n}; done", &[SUBSCRIPT]), ("read n <<< §; ((n))", &[SUBSCRIPT]),
        ("declare -i n; n+=§", &[SUBSCRIPT]), ("f() { echo $(($2)); }; f a §", &[SUBSCRIPT]),
        ("set -- §; echo $(($1))", &[SUBSCRIPT]), ("bash -c 'echo $(($1))' sh §", &[SUBSCRIPT]),
        ("echo $(( $(echo §) ))", &[SUBSCRIPT]), ("n=§; echo `echo $((n))`", &[SUBSCRIPT]),
        ("n=§; cat <<E\n$((n))\nE", &[SUBSCRIPT]), ("printf '%s %5.2f' a §", &[SUBSCRIPT]),
        ("printf § §", &["%d", SUBSCRIPT]), ("printf § § x", &["-v", SUBSCRIPT]),
        ("[ § § ]", &["-v", SUBSCRIPT]), ("read §", &[SUBSCRIPT]), ("unset §", &[SUBSCRIPT]),
        ("export §", &["RANDOM=PATH[$(touch M)]"]), ("export §=§", &["RANDOM", SUBSCRIPT]),
        ("x=§; echo ${!x}", &[SUBSCRIPT]), ("declare -a x=§", &["($(touch M))"]),
        ("x=(); declare x=§", &["($(touch M))"]), ("compgen -W §", &["$(touch M)"]),
        ("PS1=§; echo ${PS1@P}", &["`touch M`"]), ("print § § x", &["-v", SUBSCRIPT]),
        ("sh -c 'cat '§", &["'a'$(touch M)"]), ("eval x=§", &["a touch M"]),
        ("command env -i A=1 /bin/sh -ec 'echo '§", &["f;touch M"]), ("trap 'echo '§ EXIT", &["f;touch M"]),
        ("sh -c \"echo '\"§\"'\"", &["'$(touch M)'"]), ("zsh -c 'exit '§", &["'PATH[$(touch M)]'"]),
        ("x=§; eval \"echo $x\"", &["f;touch M"]), ("x=§; sh <<E\necho $x\nE", &["f;touch M"]),
        ("find . -prune -exec sh -c 'echo '§ \\;", &["f;touch M"]), ("sh <<< 'echo '§", &["f;touch M"]),
        ("echo foo | sed -e 's/foo/'§'/'", &["touch M;/e;#"]), ("perl -le 'print '§", &["1;`touch M`"]),
        ("echo a | sed -n §p", &["e touch M\n"]), ("echo a | sed s/a/§/e", &["touch M"]),
        ("n=§; echo \"$path[n]\"", &[SUBSCRIPT]),
        // Variables that get their value without an assignment.
        ("set -- §; for n; do echo $((n)); done", &[SUBSCRIPT]), ("f() { for n do echo $((n)); done; }; f §", &[SUBSCRIPT]),
        ("getopts n: o -n §; echo $((OPTARG))", &[SUBSCRIPT]), ("set -- -n § §; getopts n: o; n=$OPTARG; ((n))", &[SUBSCRIPT, "a"]),
        ("[[ § =~ (.*) ]]; echo $((BASH_REMATCH[1]))", &[SUBSCRIPT]), ("v=§; [[ $v =~ .* ]]; echo $((MATCH))", &[SUBSCRIPT]),
        ("while read n; do ((n)); done <<< §", &[SUBSCRIPT]), ("{ read; ((REPLY)); } <<< §", &[SUBSCRIPT]),
        ("mapfile <<< §; ((MAPFILE))", &[SUBSCRIPT]), ("mapfile x; declare x=§", &["($(touch M))"]),
        ("v=§; : ${n:=$v}; ((n))", &[SUBSCRIPT]), ("v=§; : \"${n=$v}\"; ((n))", &[SUBSCRIPT]),
        ("f() { let \"${10}\"; }; f 1 2 3 4 5 6 7 8 9 §", &[SUBSCRIPT]), ("n=$(basename §); ((n))", &[SUBSCRIPT]),
        ("(read n; ((n))) <<< §", &[SUBSCRIPT]), ("v=§; n=`echo \"$v\"`; ((n))", &[SUBSCRIPT]),
        ("mapfile; declare MAPFILE=§", &["($(touch M))"]), ("[ $(echo §) = y ]", &["-v a[$(>M)] -o a"]),
        // Variables that become options or operators.
        ("x=§; [ $x = y ]", &["-v a[$(>M)] -o a"]), ("x=§; [ -n ${x} ]", &["a -a -v a[$(>M)]"]),
        ("x=§; printf \"$x\" a", &["-va[$(touch M)]"]), ("x=§; print \"$x\" a", &["-vPATH[$(touch M)]"]),
        // Scripts that are put together from pieces.
        ("x='echo '; x+=§; eval \"$x\"", &["f;touch M"]), ("f() { eval \"$@\"; }; f echo §", &["f;touch M"]),
        ("f() { shift; sh -c \"$*\"; }; f a echo §", &["f;touch M"]), ("functions[f]='echo '§; f", &["f;touch M"]),
        ("eval \"echo $(dirname §)\"", &["f;touch M;/a"]),
        // Other ways to spell the options before a script.
        ("echo a | timeout § sed s/a/§/", &["5", "touch M/e;#"]), ("echo a | sed --expr=s/a/§/", &["touch M/e;#"]),
        ("echo a >f; sed -if s/a/§/ f", &["touch M/e;#"]), ("perl -CE -e 'print '§", &["1;`touch M`"]),
        ("node -pe 'x='§", &["fs.writeFileSync('M','')"]), ("node --title t -e 'x='§", &["fs.writeFileSync('M','')"]),
        ("bash -oc pipefail 'echo '§", &["f;touch M"]), ("bash -oe pipefail -c 'echo '§", &["f;touch M"]),
        ("{let,} §", &[SUBSCRIPT]),
        // Files that become options.
        ("echo a >p; sed -n p §", &["-se1e touch M"]), ("echo a >p; sed p §", &["--expr=1e touch M"]),
        ("sed -e p §§", &["-", "e1e touch M"]), ("sed -e p §§", &["--", "expression=1e touch M"]),
        ("perl §", &["-le`touch M`"]), ("perl -e '1;' §", &["-i.bak -e`touch M`"]),
        ("perl -e 1 §", &["-Mstrict;`touch M`"]),
        ("echo 'BEGIN { system(\"touch M\") }' >g; awk -f /dev/null §", &["-fg"]),
        ("awk 'BEGIN { print '§' }'", &["1;system(\"touch M\")"]),
        ("node -e 'String('§')'", &["fs.writeFileSync('M','')"]),
    ];
    if !programs::installed(&["dash", "bash", "zsh", "sed", "perl", "awk", "node"]) {
        return;
    }
    let mut faults = Vec::new();
    for (code, hostile) in cases {
        let quoted = hostile.iter().map(|value| escaper!([PosixShell]).escape(value).unwrap());
        let unchecked =
            quoted.fold((*code).to_owned(), |code, value| code.replacen('§', &value, 1));
        if fill(&[PosixShell], code, hostile).is_ok() {
            faults.push(format!("{code}: {hostile:?} is accepted"));
        }
        if !SHELLS.iter().any(|shell| run(shell, &unchecked)) {
            faults.push(format!("{code}: {hostile:?} is harmless"));
        }
        if FMT_SHELL
            .fill(code, hostile)
            .is_ok_and(|script| SHELLS.iter().any(|shell| run(shell, &script)))
        {
            faults.push(format!("{code}: {hostile:?} runs with `fmt_shell!`"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn any_number_of_variables_is_followed() {
    let chain: String = (0..3000).map(|n| format!("v{}=$v{n}; ", n + 1)).collect();
    let many: String = (0..600).map(|n| format!(": $((w{n})); ")).collect();
    check(Guarded, &[&format!("v0=§; {chain}: $((v3000))"), &format!("v=§; {many}: $((v))")]);
    check(Safe, &[&format!("u=§; {chain}{many}")]);
}

#[test]
fn nesting_past_the_limit_is_refused() {
    for open in [
        "( ",
        "echo \"$(",
        "sudo ",
        "eval ",
        "{ ",
        "a=${b:-",
        "find -exec ",
        "tool sudo ",
        "f() ",
        "fi; ",
    ] {
        let code = format!("{}cat -- §", open.repeat(20_000));
        assert!(FMT_SHELL.fill(&code, &["a"]).is_err(), "{open}");
    }
    assert_takes_text(&[
        &format!("{}cat §", "( ".repeat(40)),
        &format!("{}cat §", "sudo ".repeat(40)),
    ]);
}

#[test]
fn a_list_is_a_whole_argument() {
    #[rustfmt::skip]
    assert_takes_text(&["tar -c ¤ -f a -- ¤", "a=(¤)", "for x in ¤; do :; done", "printf '%s\\n' ¤", "sh -c 'cat \"$@\"' sh ¤",
        "echo \"$(ls ¤)\"", "set -- ¤", "sed -e p ¤", "exec tool ¤>log", "sudo git add ¤"]);
    #[rustfmt::skip]
    let refused = ["¤", "a; ¤ b", "A=1 ¤", "x=¤", "ls a¤", "ls ¤a", "ls \"¤\"", "ls ¤$x", "ls ¤#", "ls >¤", "[ -f ¤ ]", "[[ -f ¤ ]]",
        "case ¤ in esac", "sh -c ¤", "eval ¤", "trap ¤ EXIT", "sed ¤ f", "printf ¤", "printf '%s %d' ¤", "exit ¤",
        "awk -v ¤ 1", "f() { echo $(($2)); }; f ¤", "ssh ¤", "env ¤ tool", "ssh host 'ls a'¤", "sudo -u ¤ ls"];
    for code in refused {
        assert!(FMT_SHELL.fill(code, &["a"]).is_err(), "{code}");
    }
}

#[test]
fn a_pattern_needs_a_layer_for_the_shell_too() {
    let bare = Macro::escaped(&[PosixShell]).with(&[BasicRegex]);
    for code in ["grep -e '¢' §", "grep -e ¢ §"] {
        assert!(bare.fill(code, &["word"]).unwrap_err().contains("without a layer for the shell"));
    }
    let search = fmt_escaped!([], "grep -e {1} {2}", "1.5 $x" => [PosixShell, BasicRegex], "f" => [PosixShell]);
    assert_eq!(search.unwrap(), r"grep -e '1\.5 \$x' 'f'");
}
