//! Runs random templates of `fmt_shell!`, with each kind of quote at each depth, in five shells.

use std::collections::HashSet;
use std::process::Command;

use slashfmt::escaper;

use crate::commands::{FMT_SHELL, check_rewriting};
use crate::programs::installed;
use crate::random;
use crate::stand_ins::Sandbox;
use crate::support::count;

const SHELLS: [&str; 5] = ["dash", "bash", "zsh -f", "mksh", "busybox sh"];

#[rustfmt::skip]
const PIECES: [&str; 30] = [
    "'", "\"", "\\", " ", "\n", "$(:>M)", "`:>M`", ";:>M;", "\n:>M\n", "$HOME", "*", "~", "#", "&", "|",
    "/", ",", "!", "é", "a", "{a,b}", "[x]", ".", "^", "+", "\\1", "(", "%s", "-", "\t",
];

/// What runs a script. `ssh` and `eval` join their words, and so take it in several too.
#[rustfmt::skip]
const SENDERS: [(&str, &str); 11] = [
    ("dash -c ", ""), ("bash -ec ", " name"), ("zsh -fc ", ""), ("mksh -c ", ""), ("busybox sh -c ", ""),
    ("eval ", ""), ("ssh -p 22 host ", ""), ("sudo -u root sh -c ", ""), ("docker exec -i box sh -c ", ""),
    ("env A=1 timeout 60 sh -c ", ""), ("(trap ", " EXIT)"),
];

const FRAMES: [(&str, &str); 6] = [
    ("", ""),
    ("", ""),
    (": \"it's\"; ", ""),
    ("if :; then ", "; fi"),
    ("{ ", "; } | cat"),
    ("# \"\n", ""),
];

/// `text` as one word, in runs that each have a random kind of quotes. Placeholders stay in them.
fn quoted(rng: &mut fastrand::Rng, text: &str) -> String {
    let (mut word, mut rest) = (String::new(), text.chars().peekable());
    while rest.peek().is_some() {
        let len = if rng.bool() { usize::MAX } else { rng.usize(1..12) };
        let run: String = rest.by_ref().take(len).collect();
        let escape = |specials: &dyn Fn(char) -> bool| -> String {
            run.chars().flat_map(|c| specials(c).then_some('\\').into_iter().chain([c])).collect()
        };
        word += &match rng.u8(..5) {
            0 if !run.contains('\n') => escape(&|c| c.is_ascii() && !c.is_ascii_alphanumeric()),
            0..3 => format!("'{}'", run.replace('\'', r"'\''")),
            _ => format!("\"{}\"", escape(&|c| "$`\"\\".contains(c))),
        };
    }
    word
}

/// The innermost command, its value, and what it must print.
fn innermost(rng: &mut fastrand::Rng) -> (String, String, String) {
    let value = random::text(rng, &PIECES, 6);
    let (delimiter, sed) = (
        rng.choice(['/', '|', ',', '#', '+']).unwrap(),
        rng.choice(["sed", "sed -E", "busybox sed"]).unwrap(),
    );
    match rng.u8(..6) {
        0 => {
            let script = quoted(rng, &"s/x/a§b/".replace('/', &delimiter.to_string()));
            (format!("echo x | {sed} -e {script}"), value.clone(), format!("a{value}b\n"))
        }
        // The pattern must match its own text, and no other. sed reads one line at a time.
        1 => {
            let value = value.replace('\n', "") + "z";
            let (script, lines) =
                (quoted(rng, &"s/^§$/ok/p".replace('/', &delimiter.to_string())), quoted(rng, "§"));
            (
                format!("printf '%s\\n' {lines} az | {sed} -n {script} | sed 1q"),
                value,
                "ok\n".into(),
            )
        }
        2 => {
            let other = random::text(rng, &PIECES, 3);
            ("printf '<%s>' ¤".into(), format!("{value}¦{other}"), format!("<{value}><{other}>"))
        }
        3 => (
            format!("v={}; printf '<%s>' \"$v\"", quoted(rng, "§")),
            value.clone(),
            format!("<{value}>"),
        ),
        _ => (
            format!("printf '<%s>' {}", quoted(rng, "a §§ 'b\"§")),
            value.clone(),
            format!("<a {value}{value} 'b\"{value}>"),
        ),
    }
}

fn generate(rng: &mut fastrand::Rng) -> (String, String, String) {
    let (mut code, value, printed) = innermost(rng);
    let mut has_trap = false;
    for _ in 0..rng.usize(..4) {
        let ((open, close), (before, after)) =
            (rng.choice(FRAMES).unwrap(), rng.choice(SENDERS).unwrap());
        // zsh runs no trap inside another.
        if before.contains("trap") && std::mem::replace(&mut has_trap, true) {
            continue;
        }
        let script = format!("{open}{code}{close}");
        let joins = before.starts_with("ssh") || before.starts_with("eval");
        let words = match script
            .rsplit_once(' ')
            .filter(|(_, last)| joins && !last.is_empty() && rng.bool())
        {
            Some((first, last)) => format!("{} {}", quoted(rng, first), quoted(rng, last)),
            None => quoted(rng, &script),
        };
        code = format!("{before}{words}{after}");
    }
    (code, value, printed)
}

#[test]
fn a_value_arrives_unchanged_and_never_runs() {
    if !installed(&["dash", "bash", "zsh", "mksh", "busybox", "sed", "timeout"]) {
        return;
    }
    let (mut rng, mut seen, mut cases) = (fastrand::Rng::with_seed(16), HashSet::new(), Vec::new());
    while cases.len() < count(250) {
        let (code, value, printed) = generate(&mut rng);
        if seen.insert((code.clone(), value.clone())) {
            check_rewriting(&code);
            let script =
                FMT_SHELL.fill(&code, &[&value]).unwrap_or_else(|error| panic!("{code}\n{error}"));
            cases.push((code, script, printed));
        }
    }
    let quote = |script: &str| escaper!([PosixShell]).escape(script).unwrap().into_owned();
    for cases in cases.chunks(250) {
        let sandbox = Sandbox::new();
        let driver: String =
            cases.iter().map(|case| format!("(eval {}); printf '\\0'\n", quote(&case.1))).collect();
        std::fs::write(sandbox.path().join("driver"), driver).unwrap();
        for shell in SHELLS {
            let words: Vec<&str> = shell.split(' ').chain(["driver"]).collect();
            let output =
                String::from_utf8(sandbox.run(Command::new(words[0]).args(&words[1..])).stdout)
                    .unwrap();
            let outputs: Vec<&str> = output.split_terminator('\0').collect();
            assert_eq!(outputs.len(), cases.len(), "{shell}");
            for ((code, script, printed), output) in cases.iter().zip(outputs) {
                assert_eq!(output, printed, "{shell}\n{code}\n{script}");
            }
            assert!(!sandbox.path().join("M").exists(), "{shell}");
        }
    }
}

#[test]
fn any_text_is_rewritten_soundly() {
    let pieces: Vec<&str> =
        r#"§ § § ‡ ¤ ¶ ' ' " " \ $ ( ) ` ; # = - a $( << eval sed s/ / | { }"#.split(' ').collect();
    let pieces = [&pieces[..], &["sh -c ", "ssh h ", "cat ", " ", " ", " ", "\n"]].concat();
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..count(600) * 20 {
        check_rewriting(&format!(
            "{}{}",
            rng.choice(["cat ", "ssh h cat ", "sh -c 'cat '"]).unwrap(),
            random::text(&mut rng, &pieces, 10)
        ));
    }
}
