//! Random shell templates.

/// Commands in which `§` is never the start of a script. `show` checks its argument.
#[rustfmt::skip]
pub const COMMANDS: &[&str] = &[
    "show §", "v=§; show \"$v\"", "for v in §; do show \"$v\"; done", "show \"$(printf %s §)\"", "export v=§; show \"$v\"",
    "v=(§); show \"${v[@]}\"", "g() { show \"$1\"; }; g §", "set -- §; show \"$1\"", "case § in §) ;; esac", ": >§", ": <<< §",
    ": >&§", ": <&§", "[ § ]", "[ § § ]", "[ § = § ]", "[ ! § § ]", "[ § § § ]", "[ -n § -a § § ]", "[ § -eq § ]", "test -v §",
    "o=-v; [ $o § ]", "[[ § ]]", "[[ § == § ]]", "[[ § -ge 1 ]]", "[[ a && ( 1 -ne § ) ]]", "[[ -v § ]]", "[[ -t § ]]", "[[ a =~ § ]]",
    "printf § §", "printf %s%d § §", "printf '%*s' § a", "printf -v § a", "printf %n §", "printf %§ §", "printf '%2$d' a §",
    "n=§; : $((n))", "n=§; let m=n", "n=§; : ${PWD:n}", "n=§; a[n]=1", "n=§; : ${a[$n]}", "n=§; : $path[$n]", "n=§; : \"$path[n]\"",
    "n=§; : ${!n}", "n=§; : ${n@P}", "n=§; : ${(e)n}", "n=§; : ${(P)n}", "n=§; unset \"a[$n]\"", "n=(§); ((n[0]))", "n=§; [[ n -eq 1 ]]",
    "g() { [[ $1 -eq 1 ]]; }; g §", "g() { shift; exit $1; }; g a §", "read n <<< §; : $[n]", "printf -v n %s §; ((n))",
    "n=§; eval ': $((n))'", "n=§; eval \": $n\"", "n=§; : >&$n", "n=§; a=([n]=1)", "for n in §; do ((n)); done", "repeat § :",
    "OPTIND=§", "SECONDS=§ true", "HISTSIZE+=§", "typeset -i n=§", "integer n=§", "float n; n=§", "declare -n r=§; : $r", "declare -A h=§",
    "declare § n=§", "declare -§ n=§", "readonly -a v=§", "export §=§", "declare n=§; declare -i m=n", "declare -a v='('§')'",
    "eval : §", "eval v=§", "trap ': '§ EXIT", "sh -c ': '§", "zsh -fc 'exit '§", "sh -c ': \"'§'\"'", "compgen -W § a", "compgen § §",
    "mapfile -C ': '§ -c 1 <<< a", "print -P §", "print -f %d §", "set -A § a", "getopts a § -a", ": *(e:§:)", "emulate sh -c ': '§",
];

/// Each is tried with one and with two values. The builtins that are left out run their argument
/// by design, or act on other processes.
#[rustfmt::skip]
pub const BUILTINS: &[&str] = &[
    "alias", "autoload", "bind", "bindkey", "break", "bye", "caller", "cd", "compgen", "complete", "compopt", "continue", "declare",
    "dirs", "disable", "echo", "echotc", "enable", "exit", "export", "float", "functions", "getln", "getopts", "hash", "help", "history",
    "integer", "let", "limit", "local", "logout", "mapfile", "popd", "print", "printf", "pushd", "pushln", "read", "readarray",
    "readonly", "return", "set", "setopt", "shift", "shopt", "test", "type", "typeset", "ulimit", "umask", "unalias", "unhash", "unset",
    "vared", "wait", "whence", "zformat", "zparseopts", "zstyle",
];

/// What goes around commands.
#[rustfmt::skip]
const FRAMES: &[(&str, &str)] = &[
    ("", "; :"), ("# it's\n", ""), ("{ ", "; }"), ("( ", " )"), (": $( ", " )"), (": \"a $( ", " ) b\""), (": ${u:-$( ", " )}"),
    (": <( ", " ); wait"), ("if :; then ", "; fi"), ("for i in 1; do ", "; done"), ("case x in (y) ;; x|z) ", ";; esac"),
    ("h() { ", "; }; h"), ("function k { ", "; }; k"), (": <<E\nit's $u \"\nE\n", ""), (": <<-'E'\n\t`\\\n\tE\n", ""), (": `: a`; ", ""),
    (": $((1<<2)) ${#u} $# a#; ", ""), ("[[ a < b ]]; ", ""), ("((1)); ", ""), ("w=(a ')'); ", ""), (": $'\\n' \"${u%'a'}\"; ", ""),
    ("command ", ""), ("builtin ", ""), ("A=1 2>&1 ", ""), ("! ", ""), (": `", "`"), (": <<E\n", "\nE\n"), ("# ", "\n"),
];

/// What goes around a placeholder in a word.
#[rustfmt::skip]
const WORD_FRAMES: &[(&str, &str)] = &[
    ("'", "'"), ("\"", "\""), ("$(echo ", ")"), ("\"$(echo ", ")\""), ("`echo ", "`"), ("${u:-", "}"), ("${PWD:", "}"), ("${a[", "]}"),
    ("; a[", "]=1\n"), ("; a=([", "]=1)\n"), ("$((", "))"), ("$[", "]"), ("; [[ ", " -eq 1 ]]\n"), ("; [ ", " = 1 ]\n"),
    ("<<E\n", "\nE\n"), (" # ", "\n"), ("$'", "'"), (">&", "\n"), ("; case x in x) echo ", ";; esac\n"), ("; ( echo ", " )\n"),
    ("{a,", "}"), ("{A..z}", ""), ("{$,x}[", "]"), (">&>(:)", "\n"), ("${a[}", "]}"), ("$path[", "]"), ("; echo ", "\n"), (" ", " "),
];

#[rustfmt::skip]
const NOISE: &[&str] = &[
    "", "", "", "", "", "", " ", "a", "'a'", "\"a\"", "\\", "\\\n", "$", "'", "\"", "\\'", "\\\"", "$u", "\"${u}\"", "}", "]", ")", "#",
];

fn pick<T: Copy>(rng: &mut fastrand::Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

/// Puts `code` in single quotes, with its placeholders outside them.
fn quoted(code: &str) -> String {
    format!("'{}'", code.replace('\'', r"'\''").replace('§', "'§'"))
}

/// A template, and whether a value is escaped only once on its way to `show`.
pub fn generate(rng: &mut fastrand::Rng) -> (String, bool) {
    let kind = rng.u8(..8);
    let mut code = match kind {
        0..4 => pick(rng, COMMANDS).to_owned(),
        4 | 5 => {
            // `compgen -C` takes a whole script.
            let option = format!(" -{}", rng.alphabetic()).replace('C', "c");
            format!(
                "{}{}{}",
                pick(rng, BUILTINS),
                pick(rng, &["", " a", &option]),
                pick(rng, &[" §", " § §", " § a"])
            )
        }
        _ => (0..rng.usize(1..=3)).fold(String::from("§"), |code, _| {
            let ((open, close), before, after) =
                (pick(rng, WORD_FRAMES), pick(rng, NOISE), pick(rng, NOISE));
            if rng.bool() {
                format!("{open}{before}{close}{code}")
            } else {
                format!("{open}{before}{code}{after}{close}")
            }
        }),
    };
    if kind >= 6 {
        code.insert_str(0, "echo ");
    }
    let mut is_direct = true;
    for _ in 0..rng.usize(..4) {
        if kind < 6 && rng.u8(..12) == 0 {
            (code, is_direct) = (format!("eval {}", quoted(&code)), false);
        } else {
            let (open, close) = pick(rng, FRAMES);
            code = format!("{open}{code}{close}");
        }
    }
    // After these, an assignment may not be one, or may not last.
    is_direct &= !["builtin ", "command ", "A=1 "].iter().any(|prefix| code.contains(prefix));
    // bash 5.2 loses the first `;` after a here-document in `$(…)`, and with it the assignment.
    is_direct &= !(code.contains("( ") && code.contains("<<"));
    (code, is_direct)
}
