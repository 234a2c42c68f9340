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
    FISH.assert_safe(&[
        "ls -- § a§b §§",
        "echo 'it\\'s' \"a\\\"\" §",
        "# it's\ncat § >§ 2>>§",
        "echo (cat §) \"$(cat §)\" $a[1] {a,b} §",
        "set -gx NAME §",
        "for x in §; end",
        "A=§ cmd",
        "./§ a",
        "[ -f § ]; and cat ~/§",
        "eval §",
        "fish -c §",
        "sh -c 'cat \"$1\"' sh §",
        "ssh -p 22 host §",
        "printf %s §",
        "complete -c a -d §",
        "cmd 2>&1 §",
        "echo sh -c a§",
        "python3 tool.py --name=§",
        "sed -e s/a/b/ -- §",
        "eval a; echo §",
    ]);
    FISH.assert_refused(&[
        (
            "own quotes",
            &[
                "echo '§'",
                "echo '\\'§'",
                "echo \"(§)\"",
                "echo \"$(echo \"§\")\"",
                "fish -c 'cat §'",
            ],
        ),
        ("comment", &["# §", "echo a;#§"]),
        (
            "index",
            &["echo $a[§]", "set a[ § ] 1", "echo {a,§}", "echo $a[(echo §)]", "echo (a)[§]"],
        ),
        ("would act on it", &["echo \\§", "echo $§", "echo ~§", "echo >&§"]),
        ("command's name", &["a§", "§§", "and §a"]),
        (
            "another interpreter",
            &[
                "eval echo §",
                "eval 'echo '§",
                "eval \\\n# a\necho §",
                "fish -c 'cat '§",
                "fish --command=§",
                "sudo -u a /bin/sh -ec 'cat '§",
                "2>a A=b command bash -c -x a§",
                "ssh host cat §",
                "python3.12 -c 'a'§",
                "awk -v a=§ 1",
                "echo (eval a §)",
            ],
        ),
        (
            "hard to follow",
            &[
                "echo ) §",
                "echo a\\ # §",
                "x=#§ a",
                "echo \\c§",
                "echo a&b §",
                "echo (a # '\n) §",
                &format!("{}§", "(a ".repeat(33)),
            ],
        ),
    ]);
    FISH.assert_guarded(&[
        ("§ a", &["/bin/ls"], &["eval"]),
        ("not §", &["ls"], &["/bin/sh"]),
        ("set -g § 1", &["name"], &["PATH[1]"]),
        ("set -e a §", &["name"], &["a[1]"]),
        ("read §", &["name"], &["-pm"]),
        ("math 1 + §", &["-2.5"], &["1) * (2"]),
        ("printf §", &["word"], &["%s"]),
        ("alias a §", &["ls"], &["a;m"]),
        ("argparse 'n=!echo '§ -- -n 1", &["ls"], &["a;m"]),
        ("sed -i.conf s/a/§/ f", &["b"], &["m/e;#"]),
        ("taskset 1 sed s/a/§/ f", &["b"], &["m/e;#"]),
        ("complete -c a -a §", &["word"], &["(m)"]),
        ("switch a; case §", &["a"], &["*"]),
        ("fish -c 'echo $argv' §", &["a b"], &["-cm"]),
        ("sed -n §p f", &["3"], &["e m;"]),
        ("echo §; sed s/a/§/e", &["a"], &["a", "b;m"]),
        ("ssh § ls", &["host"], &["-oa=b"]),
        ("sed 's/a/'§/ f", &["b"], &["m/e;#"]),
    ]);
    FISH.assert_lists(&[
        ("ls § a", true),
        ("set a §", true),
        ("§", false),
        ("ls a§", false),
        ("ls >§", false),
        ("eval §", false),
    ]);
    FISH.assert_no_panic();
}

#[test]
fn a_pattern_without_the_fish_layer_is_guarded() {
    let command = |pattern| fmt_escaped!([], "ls {1} {2}", "a" => [Fish], pattern => [Glob]);
    assert_eq!(command("b").unwrap(), "ls 'a' b");
    assert!(command("b;m").is_err());
}

#[test]
fn help_is_safe_to_follow() {
    if !installed(&["fish"]) {
        return;
    }
    FISH.follow_help(&[
        ("out 'a§'", "close them", "out 'a'§", "<a§>"),
        ("fish -c 'echo §'", "`$argv`", "out \"$(fish -N -c 'echo $argv' -- §)\"", "<§>"),
        ("out § # §", "remove the placeholder", "out § #", "<§>"),
        ("out a[§]", "in quotes", "out a'['§']'", "<a[§]>"),
        ("out $§", "quotes of its own", "out '$'§", "<$§>"),
        ("out a&b §", "at the start", "set value §; out a&b $value", "<§>"),
        (r"e\x76al out §", "at the start", "set value §; out $value", "<§>"),
        ("set § 1", "name in the template", "set name §; out $name", "<§>"),
        ("printf §", "set value", "set value §; out \"$(printf %s $value)\"", "<§>"),
    ]);
    let (value, index, number, items) = (FISH.hostile[0], 2, -3, ["a b", ";m"]);
    let script = fmt_escaped!([Fish], "out {value}").unwrap();
    let cases = [
        (fmt_escaped!([Fish], "eval {script}"), "<;m;(m)>"),
        (fmt_escaped!([Fish], "out $list[{index:raw}]"), "<two>"),
        (fmt_escaped!([Fish], "out (math 1 + {number})"), "<-2>"),
        (fmt_escaped!([Fish], "out {items...}"), "<a b><;m>"),
        (fmt_escaped!([Fish], "out {1}", "eval"), "<eval>"),
        (fmt_escaped!([Fish], "./{value}; out $status"), "<127>"),
        (fmt_escaped!([Fish], "out (fish -N -c 'echo $argv' -- {1})", "-cm"), "<-cm>"),
    ];
    let (sources, expected): (Vec<_>, Vec<_>) =
        cases.into_iter().map(|(source, log)| (source.unwrap(), Some(log.to_owned()))).unzip();
    assert_eq!(observe(&sources), expected);
}

#[test]
fn values_stay_data() {
    if installed(&["fish"]) {
        FISH.compare(300);
    }
}
