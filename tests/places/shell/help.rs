//! Follows each help of the reader of commands, and gives the result a hostile value.

use slashfmt::Layer::*;

use crate::commands::{FMT_SHELL, Macro};
use crate::programs::installed;
use crate::stand_ins::Sandbox;

const HOSTILE: &str =
    "-e PATH[$(touch M)]`touch M`';touch M;'\";touch M;\" *\\n,e;# @{[`touch M`]} |";

const SOURCES: [&str; 2] = [
    include_str!("../../../places/src/commands/reasons.rs"),
    include_str!("../../../core/src/guards/command.rs"),
];

const ESCAPED: Macro = Macro::escaped(&[PosixShell]);
const FISH: Macro = Macro::escaped(&[Fish]);
const PWSH: Macro = Macro::escaped(&[PowerShell]);

/// The macro, a template, and a value that they refuse; words of the help; then the macro and the
/// template after following it, their values, and what they print. `¬` stands for `HOSTILE`.
type Row = (
    Macro,
    &'static str,
    &'static str,
    &'static str,
    Macro,
    &'static str,
    &'static [&'static str],
    &'static str,
);

const fn posix(code: &'static str, help: &'static str, fixed: &'static str) -> Row {
    (FMT_SHELL, code, "¬", help, FMT_SHELL, fixed, &["¬"], "¬")
}

const fn within(shell: Macro, code: &'static str, help: &'static str, fixed: &'static str) -> Row {
    (shell, code, "¬", help, shell, fixed, &["¬"], "¬")
}

/// The help asks for another value, or for more than one.
const fn value(
    code: &'static str,
    bad: &'static str,
    help: &'static str,
    fixed: &'static str,
    values: &'static [&'static str],
    printed: &'static str,
) -> Row {
    (FMT_SHELL, code, bad, help, FMT_SHELL, fixed, values, printed)
}

/// `SCRIPT` stands for a `Script` that prints `HOSTILE`.
#[rustfmt::skip]
const ROWS: &[Row] = &[
    (ESCAPED, "printf %s 'a§'", "¬", "`fmt_shell!`", FMT_SHELL, "printf %s 'a§'", &["¬"], "a¬"),
    (ESCAPED, "sh -c 'printf %s '§", "¬", "`fmt_shell!`", FMT_SHELL, "sh -c 'printf %s '§", &["¬"], "¬"),
    (ESCAPED, "echo a | sed s/a/§/", "¬", "`fmt_shell!`", FMT_SHELL, "echo a | sed s/a/§/", &["¬"], "¬"),
    (Macro::escaped(&[PosixShell, PosixShell]), "printf %s §", "¬", "counts the shells", FMT_SHELL, "printf %s §", &["¬"], "¬"),
    (ESCAPED.with(&[BasicRegex]), "printf %s § | grep -e '¢'", "¬", "first", ESCAPED.with(&[PosixShell, BasicRegex]), "printf %s § | grep -e ¢", &["¬"], "¬"),
    posix("# see §", "out of the comment", "printf %s § # see"),
    posix("cat <<E\n§\nE", "`name={1}`", "name=§; cat <<E\n$name\nE"),
    posix("cat <<§", "<<END", "cat <<END\nEND\nprintf %s §"),
    posix("for § in a; do :; done", "write the name", "for a in §; do printf %s \"$a\"; done"),
    posix("x=`printf %s §`", "`$(…)`", "x=$(printf %s §); printf %s \"$x\""),
    value("echo $(( § ))", "1", "`n={1}", "n=§; echo $((n + 1))", &["41"], "42"),
    value("list[§]=x", "1", "`i={1}", "i=§; list[$i]=x; echo \"${list[2]}\"", &["2"], "x"),
    posix("printf %s ${u:-§}", "double quotes", "x=§; printf %s \"${u:-\"$x\"}\""),
    posix("echo >&§", "2>&1", "printf %s § >§ 2>&1; cat -- §"),
    posix("printf %s \\§", "remove it", "printf %s §"),
    posix("printf %s $§", "quotes of its own", "printf %s '$'§"),
    posix("printf %s ~§", "`~/{1}`", "printf %s ~/§"),
    posix("printf %s [§]", "`'['{1}']'`", "printf %s '['§']'"),
    posix("printf %s $'a§'", "close that string", "printf %s $'a'§"),
    posix(r": $'\''; printf %s §", "simpler", r#": "'"; printf %s §"#),
    posix("\u{FEFF}# it's\nprintf %s §", "without a byte order mark", "# it's\nprintf %s §"),
    posix("printf %s a¤", "a word of its own", "printf %s ¤"),
    posix("cat <<< ¤", "remove the `...`", "cat <<< §"),
    value("find . -exec sed 's/[§]/x/' {} +", "a", "plain text", "printf %s § >f; find f -exec sed 's/§/ok/' {} +", &["¬"], "ok"),
    posix("eval eval eval eval eval eval eval eval printf %s §", "as an argument", "sh -c 'eval eval eval printf %s \\\\\\\\\\\\\\\"\\\\\\\\\\\\\\$1\\\\\\\\\\\\\\\"' sh §"),
    posix("[[ a =~ § ]]", "*{1}*", "text=a§b; [[ $text == *§* ]] && printf %s \"$text\""),
    (FMT_SHELL, "[[ a =~ § ]]", "¬", "`re={1};", FMT_SHELL.with(&[PosixShell, ExtendedRegex]), "re=¢; text=§; [[ $text =~ $re ]] && printf %s \"$text\"", &["¬"], "¬"),

    posix("ls §", "`--`", ": >./§; ls -- §"),
    posix("git --§", "`--name={1}`", "printf %s --name=§"),
    posix("x=§; ls \"${x%%,*}\" \"${x#a}\"", "`--`", "x=§; : >./§; ls -- \"${x#a}\""),
    posix("sudo --odd a printf %s §", "`--name=value`", "sudo -u a -- printf %s §"),
    posix("[ $x § ]", "write the operator", "x=§; [ § = \"$x\" ] && printf %s \"$x\""),
    value("§ %s §", "printf", "`{1:trusted}`", "‡ %s -- §", &["printf", "¬"], "¬"),
    value("timeout 9 §", "¬", "`sh -c {1}`", "timeout 9 sh -c ∫", &["SCRIPT"], "¬"),
    value("git §", "version", "`{1:trusted}`", "git ‡", &["version"], "git version"),
    value("sh §", "x.sh", "`{1:trusted}`", "echo 'printf %s \"$2\"' >x.sh; sh ‡ -- §", &["x.sh", "¬"], "¬"),
    posix("export §=a", "`NAME={1}`", "export NAME=§; printenv NAME"),
    posix("[[ a == b || § == x ]]", "one `[ … ]`", "[ a = b ] || [ § = x ] || printf %s §"),

    value("sh -c §", "¬", "pass the `Script`", "sh -c ∫", &["SCRIPT"], "¬"),
    value("cd . && §", "¬", "pass the `Script`", "cd . && ∫", &["SCRIPT"], "¬"),
    value("python3 -c §", "¬", "`{1:trusted}`", "python3 -c ‡", &["print('it' \"'s\")"], "it's"),
    value("python3 -c 'print(§)'", "¬", "sys.argv[1]", "python3 -c 'import sys; print(sys.argv[1])' §", &["a¬"], "a¬"),
    value("jq -n '\"§\"'", "¬", "--arg v", "jq -rn --arg v § '$v'", &["¬"], "¬"),
    posix("awk '$0 == \"§\"'", "ENVIRON", "printf '%s\\n' § | v=§ awk '$0 == ENVIRON[\"v\"]'"),
    posix("perl -pe 's/old/§/'", "$ENV", "echo old | v=§ perl -pe 's/old/$ENV{v}/'"),
    posix("perl -ne print -- §", "`< {1}`", "printf %s § >§; perl -ne print < §"),
    posix("perl -e 'system \"echo @ARGV\"' -- §", "from the shell", "printf %s §"),
    posix("printf %s § | sed e", "remove the script's `e`", "printf %s § | sed p"),
    posix("v=§; echo old | sed \"s/old/$v/\"", "`sed 's/old/{1}/'`", "echo old | sed 's/old/§/'"),
    posix("fish -c 'printf %s §'", "$argv[1]", "fish -N -c 'printf %s $argv[1]' -- §"),
    value("compgen -W §", "¬", "pass an integer", "compgen -W §", &["12"], ""),
    posix("make V=§", "a file", "printf %s § >v; printf 'a:\\n\\t@cat v' >Makefile; make"),
    value("ssh -o ProxyCommand=§ h true", "¬", "`ssh -l {1}`", "ssh -l § h printf %s §", &["¬"], "¬"),
    value("tool -x 'printf %s §'", "¬", "its own `fmt_shell!`", "echo 'eval \"$2\"' >tool; sh tool -x ∫", &["SCRIPT"], "¬"),
    value("tool ssh h printf %s §", "¬", "as one word", "echo '\"$@\"' >tool; sh tool ssh h ∫", &["SCRIPT"], "¬"),
    value("tmux new-session 'cat §'", "¬", "-e file={1}",
        "tmux -S ./s new-session -d -e file=§ 'printf %s \"$file\" >out; tmux wait -S done' ';' wait done; cat out", &["$(touch M);' x"], "$(touch M);' x"),
    posix("find . -exec sh -c 'printf %s §' ';'", "as arguments", "find . -prune -exec sh -c 'printf %s \"$2\"' sh {} § ';'"),
    posix("ls | xargs -I % printf %s §", "`-I \\{\\}`", "echo a | xargs -I {} printf %s {} §"),
    posix("alias show='printf %s §'", "a function", "file=§; show() { printf %s \"$file\"; }; show"),
    value("GIT_SSH_COMMAND='ssh -i §' git fetch", "¬", "\"$key\"",
        "key=§ GIT_SSH_COMMAND='printf %s \"$key\" >out; :' git ls-remote host:r; cat out", &["¬"], "¬"),
    posix("printf \"Hello §\"", "'Hello %s'", "printf 'Hello %s' §"),

    posix("x=§; printf %s $x", "double quotes", "x=§; printf %s \"$x\""),
    posix("file=§; n=file; echo \"${!n}\"", "\"$file\"", "file=§; printf %s \"$file\""),
    value("retry() { \"$@\"; }; retry printf %s §", "¬", "eval \"$1\"", "retry() { eval \"$1\"; }; retry ∫", &["SCRIPT"], "¬"),
    posix("x=§; ssh host \"printf %s $x\"", "the placeholder itself", "ssh host \"printf %s §\""),
    posix("ssh host \"cd $HOME; printf %s §\"", "single quotes", "ssh host 'cd \"$HOME\"; printf %s §'"),
    value("cat § | sh", "a", "`{1:trusted}`", "echo 'echo ran' >'a;>M'; cat ‡ | sh", &["a;>M"], "ran"),
    posix("printf 'printf %%s %s' § | sh", "run it directly", "sh -c 'printf %s §'"),
    posix("printf %s § | xargs printf %s", "an argument", "printf %s ¤"),

    value("ls §-x", "", "`--`", ": >./-x; ls -- §-x", &[""], "-x"),
    value("cat ∂", "-", "`./-`", "echo file >./-; cat ∂", &["./-"], "file"),
    value("ls \"$(basename -- §)\"", "a/-l", "`--`", ": >./-l; ls -- \"$(basename -- §)\"", &["a/-l"], "-l"),
    value("head -n§ f", "", "a space", "echo a | head -n §", &["1"], "a"),
    value("echo §", "-n", "printf", "printf '%s\\n' §", &["-n"], "-n"),
    value("exit §", "¬", "an integer", "(exit §); echo $?", &["3"], "3"),
    value("printf %d §", "¬", "`%s`", "printf %s §", &["¬"], "¬"),
    value("unset -- §", "¬", "letters", "a_1=x; unset -- §; echo \"<$a_1>\"", &["a_1"], "<>"),
    value("declare -a list=§", "($(touch M))", "list=({1})", "declare -a list=(§); printf %s \"${list[@]}\"", &["($(touch M))"], "($(touch M))"),
    value("awk -v a=§ 1", "¬", "ENVIRON", "name=§ awk 'BEGIN { print ENVIRON[\"name\"] }'", &["¬"], "¬"),
    value("make §", "V=$(shell touch M)", "without `=`", "printf 'a:\\n\\t@echo made' >Makefile; make §", &["a"], "made"),
    value("awk 1 §", "a=b", "`< {1}`", "echo read >§; awk 1 < §", &["a=b"], "read"),
    value("find §", "!", "`./`", ": >./!; find §", &["./!"], "./!"),
    value("find . -exec cp {} § ';'", "a{}", "environment", "to=§ find . -prune -exec sh -c 'printf %s \"$to\"' sh {} ';'", &["{} ¬"], "{} ¬"),
    value("tmux has -t §", "#(touch M)", "without those", "tmux -S ./s has -t §; echo $?", &["$(touch M)"], "1"),
    value("strace -o § true", "|touch M", "`./`", ": strace -o §", &["./|touch M"], ""),
    value("curl -d § url", "@/etc/passwd", "--data-raw", "curl() { printf %s \"$2\"; }; curl --data-raw §", &["@¬"], "@¬"),
    value("pwsh -File x.ps1 §", "–x", "environment", "cat >x.ps1 <<'E'\n$env:name\nE\nname=§ pwsh -File x.ps1", &["¬"], "¬"),
    value("curl -F a=§ url", "@f", "--form-string", "curl() { printf %s \"$2\"; }; curl --form-string a=§", &["@¬"], "a=@¬"),
    value("curl -F a=§ url", "b;headers=@f", "--form-string", "curl() { printf %s \"$2\"; }; curl --form-string a=§", &["b;¬"], "a=b;¬"),
    value("curl -F a=@§ url", "b,c", "upload' < {1}", "echo sent >§; curl() { cat; }; curl -F 'a=@-;filename=upload' < §", &["b,c"], "sent"),
    value("curl -H A:§ url", "a\r\nB: c", "without line breaks", "curl() { printf %s \"$2\"; }; curl -H A:§", &["a b"], "A:a b"),
    value("docker run --mount src=§ app", "a,type=bind", "without those", "docker() { printf %s \"$3\"; }; docker run --mount src=§ app", &["/a b"], "src=/a b"),
    value("docker run app:§", "1/other", "only a tag", "docker() { printf %s \"$2\"; }; docker run app:§", &["1.0"], "app:1.0"),
    value("gcc -c §", "./@a.c", "another name", "gcc() { printf %s \"$2\"; }; gcc -c §", &["a@b.c"], "a@b.c"),
    value("curl §", "a/[1-9]", "`-g`", "curl() { printf %s \"$2\"; }; curl -g §", &["a/[1-9]"], "a/[1-9]"),
    posix("curl -w § url", "printf %s {1}", "printf %s §"),
    value("psql -d §", "host=other", "only the name", "psql() { printf %s \"$2\"; }; psql -d §", &["a b"], "a b"),
    value("psql postgres://db/§", "app", "-d {1}", "psql() { printf %s \"$6\"; }; psql -h db -U app -d §", &["a b"], "a b"),
    value("docker run §", "¬", "`app:{1}`", "docker() { printf %s \"$2\"; }; docker run app:§", &["1"], "app:1"),
    posix("o=(-c); sh \"${o[@]}\" §", "the command itself", "sh -c 'printf %s §'"),
    posix("EDITOR=§ git commit", "`{1:trusted}`", "EDITOR=‡ printenv EDITOR"),
    posix("sudo -i printf %s §", "leave out `-i`", "sudo printf %s §"),
    value("set §", "+x", "`--`", "set -- §; printf %s \"$1\"", &["+x"], "+x"),

    within(FISH, "printf %s 'a§'", "close them", "printf %s 'a'§"),
    (FISH, "echo $list[§]", "1", "`set i {1};", FISH, "set list a b; set i §; echo $list[$i]", &["2"], "b"),
    within(PWSH, "echo 'a§'", "in parentheses", "echo ('a' + §)"),
    within(FISH, "printf %s {a,§}", "one word for each", "printf %s a §"),
    within(FISH, "string match -- § a", "`=`", "test § = §; and printf %s §"),
    (FISH, "string match -r -- § a", "¬", "[Regex]", FISH.with(&[Fish, Regex]), "string match -r -- ¢ §", &["¬"], "¬"),
    (PWSH, "printf %s a§", "¬", "in parentheses", PWSH, "printf %s ('--a=' + §)", &["' $(touch M)"], "--a=' $(touch M)"),
    (PWSH, "$v = §; printf %s $v", "*", "double quotes", PWSH, "touch a; $v = §; printf '<%s>' \"$v\"", &["*"], "<*>"),
    (PWSH, "printf %s §", "--%", "'./'", PWSH, "printf %s ('./' + §)", &["--%"], "./--%"),
    within(PWSH, "Write-Output a§", "in parentheses", "Write-Output ('a' + §)"),
    within(PWSH, "\"$(echo §)\"", "$name", "$name = §; \"$(echo $name)\""),
    within(PWSH, "iex ('printf %s ' + §)", "`&`", "& 'printf' %s §"),
    within(PWSH, "'a' -replace 'a', §", ".Replace(", "'old'.Replace('old', §)"),
    (PWSH, "Get-Content §", "[a]*", "-LiteralPath", PWSH, "'no' >a; 'yes' | Out-File -LiteralPath §; Get-Content -LiteralPath §", &["[a]*"], "yes"),
    (PWSH, "Get-Content §", "[a]*", "[Glob]", PWSH.with(&[PowerShell, Glob]), "'yes' | Out-File -LiteralPath §; Get-Content ¢", &["[a]*"], "yes"),
    (PWSH, "'a' > §", "[a]*", "Out-File", PWSH, "'yes' | Out-File -LiteralPath §; Get-Content -LiteralPath §", &["[a]*"], "yes"),
];

#[test]
fn following_a_help_gives_a_command_that_is_right() {
    let programs = ["bash", "fish", "pwsh", "python3", "jq", "awk", "perl", "make", "git", "tmux"];
    if !installed(&programs) {
        return;
    }
    let script = slashfmt::fmt_shell!("printf %s {HOSTILE}").unwrap();
    let spelled = |text: &str| text.replace('¬', HOSTILE).replace("SCRIPT", script.as_ref());
    let mut faults = Vec::new();
    for &(first, code, bad, help, second, fixed, values, printed) in ROWS {
        match first.fill(code, &[&spelled(bad)]) {
            Err(error) if error.split_once("\nhelp: ").unwrap().1.contains(help) => {}
            other => faults.push(format!("{code}: {other:?}")),
        }
        let values: Vec<String> = values.iter().map(|value| spelled(value)).collect();
        let shell: &[&str] = match second.layers {
            [Fish] => &["fish", "-N", "-c"],
            [PowerShell] => &["pwsh", "-NoProfile", "-Command"],
            _ => &["bash", "-c"],
        };
        let filled = second.fill(fixed, &values.iter().map(String::as_str).collect::<Vec<_>>());
        match filled.map(|script| Sandbox::new().printed(shell, &script)) {
            Ok(output) if output.contains(&spelled(printed)) => {}
            other => faults.push(format!("{fixed}: {other:?}")),
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// A help shows a template's text, in which find's `{}` and Perl's `$ENV{v}` need two backslashes.
#[test]
fn no_help_escapes_half_a_pair_of_braces() {
    let half = regex::Regex::new(r"\\\{\w*\}").unwrap();
    assert!(half.is_match(r"sh \\{} a") && !SOURCES.iter().any(|source| half.is_match(source)));
}

#[test]
fn every_reason_has_a_row() {
    let errors =
        ROWS.iter().filter_map(|row| row.0.fill(row.1, &[&row.2.replace('¬', HOSTILE)]).err());
    let errors: String = errors.collect();
    assert!(crate::support::count_reasons(&SOURCES, &errors) > 70);
}
