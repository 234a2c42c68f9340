//! `Fish`, against fish.

use slashfmt::{Layer, fmt_escaped};

use crate::comparison::Language;
use crate::programs::{installed, run};

/// `out` logs its arguments to a file, which no substitution captures.
const RUNNER: &str = r"
function out; printf '<%s>' $argv >>$log; end
function m; out R''AN; end
set -g log $PWD/log
set -g list one two
while read -z source
    set -e x
    eval $source </dev/null >/dev/null 2>&1
    printf '\0' >>$log
end <sources";

pub const FISH: Language = Language {
    layer: Layer::Fish,
    outer: &[
        ("out ", ""),
        ("out a ", " b"),
        ("set x ", "; out $x"),
        ("true; and out ", "\n"),
        ("eval out ", ""),
        ("for x in ", "; out $x; end"),
        ("if out ", "; end"),
        ("x=", " out $x"),
        ("begin; out ", "; end 2>&1"),
        ("# it's\nout ", " # a"),
        ("not builtin eval 'out '", ""),
        ("out \\\n# a\n", ""),
        ("true | out ", ""),
        ("set -l -- x", " 1"),
        ("out (math 1 + ", ")"),
        ("alias f ", "; functions -e f"),
    ],
    inner: &[
        ("'", "'"),
        ("\"", "\""),
        ("(out ", ") "),
        ("$(out ", ") "),
        ("\"$(out ", ")\""),
        ("{a,", "}"),
        ("$list[", "]"),
        (" # ", "\nout "),
        (" ", " "),
        ("a", "b"),
        ("'\\'", "'"),
        ("\"\\\"", "\""),
        ("; out ", ""),
        ("(eval out ", ") "),
    ],
    noise: &[
        " ", "\\", "\\\n", "'", "\"", "$", "#", "a", "\\'", "(", ")", "[", "]", "{", "}", "\\c",
        "\\\\", "$list", "§",
    ],
    hostile: &[";m;(m)", "\\';m;'\";m;\"$(m))\nm\n#"],
    observe,
};

fn observe(sources: &[String]) -> Vec<Option<String>> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("sources"), sources.join("\0") + "\0").unwrap();
    run(folder.path(), &["fish", "--no-config", "-c", RUNNER], "");
    let log =
        String::from_utf8_lossy(&std::fs::read(folder.path().join("log")).unwrap()).into_owned();
    log.split_terminator('\0').map(|text| (!text.is_empty()).then(|| text.into())).collect()
}

#[test]
fn verdicts() {
    #[rustfmt::skip]
    FISH.assert_takes_text(&[
        "ls -- § a§b §§", "echo 'it\\'s' \"a\\\"\" §", "# it's\ncat § >§ 2>>§", "echo (cat §) \"$(cat §)\" $a[1] {a,b} §",
        "set -gx NAME §", "for x in § §; echo $x; end", "A=§ tool", "[ -f § ]; and cat ~/§", "sh -c 'cat \"$1\"' sh §",
        "printf %s §", "complete -c a -d §", "tool 2>&1 §", "echo sh -c a§", "python3 tool.py --name=§", "sed -e s/a/b/ -- §",
        "eval a; echo §", "set f §; cat -- $f", "git commit -m §", "if test -f §; cat §; end", "string match -q -- 'a*' §",
        "function f; cat -- $argv; end; f §", "echo § | read -l x; echo $x",
    ]);
    #[rustfmt::skip]
    FISH.assert_refused(&[
        ("own quotes", &["echo '§'", "echo '\\'§'", "echo \"(§)\"", "echo \"$(echo \"§\")\"", "fish -c 'cat §'"]),
        ("comment", &["# §", "echo a;#§"]),
        ("index", &["echo $a[§]", "echo $a[(echo §)]", "echo (a)[§]"]),
        ("between", &["set a[ § ] 1", "echo {a,§}"]),
        ("after", &["echo \\§", "echo $§", "echo ~§", "echo >&§"]),
        ("chooses the program", &["a§", "§§", "and §a", "./§ a", "not §"]),
        ("name of a variable", &["set -g § 1", "set -e a §", "read §"]),
        ("whole script", &["eval §", "fish -c §", "fish --command=§"]),
        ("unknown", &["echo ) §", "echo a\\ # §", "x=#§ a", "echo \\c§", "echo a&b §", "echo (a # '\n) §"]),
    ]);
    #[rustfmt::skip]
    FISH.assert_takes_no_text(&[
        "eval echo §", "eval \\\n# a\necho §", "fish -c 'cat '§", "sudo -u a /bin/sh -ec 'cat '§", "ssh host cat §", "ssh host §",
        "python3.12 -c 'a'§", "echo (eval a §)", "math 1 + §", "printf §", "alias a §", "argparse 'n=!echo '§ -- -n 1",
        "sed -i.conf s/a/§/ f", "complete -c a -a §", "switch a; case §", "set c ssh host; $c cat §",
        "function f -a x; eval $x; end; f §", "fish -c 'eval $argv' -- §",
    ]);
    FISH.assert_guarded(&[
        ("fish -c 'echo $argv' §", &["a b"], &["-cm"]),
        ("ssh § ls", &["host"], &["-oa=b"]),
        ("ls (echo §)", &["a\nb"], &["a\n-l"]),
    ]);
    #[rustfmt::skip]
    FISH.assert_lists(&[("ls -- § a", true), ("set a §", true), ("§", false), ("ls a§", false), ("ls >§", false), ("eval §", false)]);
    FISH.assert_no_panic();
}

#[test]
fn a_value_arrives_through_a_posix_shell() {
    let value = FISH.hostile[1];
    let script = fmt_escaped!([Fish], "out \"$(sh -c 'printf %s '{1})\"", value => [PosixShell]);
    if installed(&["fish"]) {
        assert_eq!(observe(&[script.unwrap()]), [Some(format!("<{value}>"))]);
    }
}

#[test]
fn values_stay_data() {
    if installed(&["fish"]) {
        FISH.compare(300);
    }
}
