//! `fmt_shell!` and `Script`, as a user calls them. `places/shell` has the reader's tests.
#![cfg(unix)]

#[path = "support/stand_ins.rs"]
mod stand_ins;

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::Path;

use slashfmt::{EscapeErrorKind, Script, fmt_escaped, fmt_shell, write_escaped};
use stand_ins::Sandbox;

const AWKWARD: &str = "it's \"a\" $(touch M) `touch M`; touch M\n\\1 & é/|*";

#[track_caller]
fn printed(script: impl AsRef<str>) -> String {
    Sandbox::new().printed(&["sh", "-c"], script.as_ref())
}

#[test]
fn the_natural_remote_command_reads_any_file() {
    let (sandbox, host, file) = (Sandbox::new(), "web1", AWKWARD.replace('/', ""));
    std::fs::write(sandbox.path().join(&file), "found").unwrap();
    let script = fmt_shell!(r#"ssh {host} "cat {file}""#).unwrap();
    assert_eq!(sandbox.run(&mut script.command()).stdout, b"found");
    assert!(!sandbox.path().join("M").exists());
}

#[test]
fn empty_quotes_are_left_out() {
    let v = "a b";
    assert_eq!(
        fmt_shell!(r#"cat -- "{v}" '{v}{v}' "x{v}y" {v}"#).unwrap().to_string(),
        r#"cat -- 'a b' 'a b''a b' "x"'a b'"y" 'a b'"#
    );
}

#[test]
fn one_argument_is_escaped_for_each_of_its_places() {
    let script = fmt_shell!(
        r#"printf '<%s>' {AWKWARD}; ssh h "printf '<%s>' {AWKWARD}; sudo sh -c 'printf \\<%s\\> {AWKWARD}'""#
    );
    assert_eq!(printed(script.unwrap()), format!("<{AWKWARD}>").repeat(3));
}

#[test]
fn a_value_passes_eight_shells() {
    let script =
        fmt_shell!("ssh a ssh b ssh c ssh d ssh e ssh f ssh g printf %s {AWKWARD}").unwrap();
    assert_eq!(printed(script), AWKWARD);
}

#[test]
fn forms_and_specs_work_at_any_depth() {
    let (items, none, path) = ([AWKWARD, "", "b c"], None::<&str>, Path::new("d e"));
    let (number, more) = (1.5, "| cat");
    let expected = format!("{AWKWARD},,b c,d e,  1.50,");
    let scripts = [
        fmt_shell!("printf %s, {items...} {none...} {path:path} {number:6.2} {more:raw}"),
        fmt_shell!("ssh h printf %s, {items...} {none...} {path:path} {number:6.2} {more:raw}"),
        fmt_shell!(
            r#"ssh h "sh -c 'printf %s, {items...} {none...} {path:path} {number:6.2} {more:raw}'""#
        ),
        fmt_shell!("sh -c 'ssh h printf %s, {items...} {none...} {path:path} {number:6.2}'"),
    ];
    for script in scripts {
        assert_eq!(printed(script.unwrap()), expected);
    }
    let by_hand = fmt_escaped!([PosixShell, PosixShell], "sh -c 'printf %s, '{items...}");
    assert_eq!(printed(by_hand.unwrap()), format!("{AWKWARD},,b c,"));
}

#[test]
fn sed_gets_literal_text() {
    let (from, to) = ("a.b|c+(d)[e]/\\", AWKWARD);
    let line = format!("aXb {from}");
    for script in [
        fmt_shell!("printf '%s\\\\n' {line} | sed 's/{from}/{to}/'"),
        fmt_shell!(r#"ssh h "printf '%s\\n' {line} | sed -E 's|{from}|{to}|'""#),
    ] {
        assert_eq!(printed(script.unwrap()), format!("aXb {to}\n"));
    }
    assert_eq!(
        fmt_shell!("sed 's/{1}/x/'", String::new()).unwrap_err().kind(),
        EscapeErrorKind::Refused
    );
    assert_eq!(printed(fmt_shell!("seq 5 | sed -n {1}p", 2 + 2).unwrap()), "4\n");
}

#[test]
fn an_argument_may_have_a_layer_of_its_own() {
    let script =
        fmt_shell!("ssh h \"printf '%s\\\\n' a.c abc | grep -e '^{1}'\"", "a.c" => [BasicRegex]);
    assert_eq!(printed(script.unwrap()), "a.c\n");
}

#[test]
fn a_script_runs_as_one_command() {
    let inner = fmt_shell!("printf %s {AWKWARD}; printf , # a comment").unwrap();
    for script in [
        fmt_shell!("false && {inner}; {inner}"),
        fmt_shell!("ssh h {inner}"),
        fmt_shell!("timeout 60 sh -c {inner}"),
        fmt_shell!(r#"ssh h "cd / && {inner} | cat""#),
        fmt_shell!(r#"ssh h "sudo sh -c '{inner}'""#),
        fmt_shell!("printf %s {inner} | ssh h sh"),
    ] {
        assert_eq!(printed(script.unwrap()), format!("{AWKWARD},"));
    }
}

#[test]
fn a_trusted_value_is_still_one_word() {
    let (program, flags, whole) = ("printf", ["-q", "-p", "22"], "echo a; echo b");
    let script =
        fmt_shell!("ssh {flags:trusted...} h \"{program:trusted} %s {1:trusted}\"", AWKWARD);
    assert_eq!(printed(script.unwrap()), AWKWARD);
    assert_eq!(printed(fmt_shell!("ssh h {whole:trusted}").unwrap()), "a\nb\n");
    assert_eq!(printed(fmt_shell!("{whole:raw}").unwrap()), "a\nb\n");
}

#[test]
fn a_refusal_names_the_argument_the_reason_and_the_way_out() {
    let branch = String::from("--upload-pack=touch M");
    let error = fmt_shell!("ssh h 'git fetch origin {branch}'").unwrap_err();
    assert_eq!(error.kind(), EscapeErrorKind::Refused);
    let report = format!("{error:#}");
    for part in ["`branch`", "would make it an option", "help: write `--` before", ":trusted"] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn a_refusals_help_names_no_other_placeholder_than_the_refused_one() {
    let (flags, to) = (["-l"], "-t");
    for (result, example) in [
        (fmt_shell!("cp {1} {2}", "a", to), "`--name={2}`"),
        (fmt_shell!("cp a {to:.5}"), "`--name={to}`"),
        (fmt_shell!("ls {flags...}"), "`--name={flags}`"),
    ] {
        let error = result.unwrap_err();
        let text = format!("{error:#}");
        assert!(
            text.contains(example) && text.ends_with("`:trusted` in its placeholder"),
            "{text}"
        );
        assert!(format!("{error:?}").contains(&error.to_string()), "{error:?}");
    }
}

#[test]
fn a_refusal_writes_nothing() {
    let (mut out, branch) = (String::new(), String::from("-x"));
    let result =
        write_escaped!(out, [PosixShell], "rm -r -- {1}; git fetch origin {branch}", "old");
    assert!(result.is_err());
    assert_eq!(out, "");
}

#[test]
fn a_script_converts_to_text() {
    let script: Script = fmt_shell!("echo {1}", 7).unwrap();
    let (text, os): (&str, &OsStr) = (script.as_ref(), script.as_ref());
    assert_eq!((text, os), ("echo '7'", OsStr::new("echo '7'")));
    assert_eq!(HashSet::from([script.clone(), fmt_shell!("echo '7'").unwrap()]).len(), 1);
    assert_eq!(String::from(script), "echo '7'");
}

#[test]
fn a_help_names_the_placeholder_as_it_is_written() {
    let shell = slashfmt::Escaper::new(&[slashfmt::Layer::PosixShell]).unwrap();
    for (template, way_out) in [
        ("ls -- {dir}; {tool}", "`{tool:trusted}`"),
        ("ls -- {dir}; {tool:>9}", "`{tool:trusted:>9}`"),
        ("ls -- {1}; {2}", "`sh -c {2}`"),
    ] {
        let template = slashfmt::Template::parse_named(template, &["dir", "tool"]).unwrap();
        let report =
            format!("{:#}", template.format_escaping_args(&shell, &["a", "b"]).unwrap_err());
        assert!(report.contains(way_out), "{report}");
    }
}

#[test]
fn a_program_that_splits_a_word_gets_no_more_from_a_value() {
    let [tag, name, url, database] =
        ["5000/other", "./@options", "h.test/[1-9]", "host=other"].map(String::from);
    for result in [
        fmt_shell!("docker run app:{tag}"),
        fmt_shell!("gcc -c {name}"),
        fmt_shell!("curl {url}"),
        fmt_shell!("psql -d {database}"),
    ] {
        assert_eq!(result.unwrap_err().kind(), EscapeErrorKind::Refused);
    }
    assert_eq!(fmt_shell!("curl -g {url}").unwrap().to_string(), "curl -g 'h.test/[1-9]'");
}
