//! The example programs, run as a user runs them.

#[path = "support/programs.rs"]
mod programs;
#[cfg(unix)]
#[path = "support/stand_ins.rs"]
#[expect(dead_code, reason = "the tests of places use the rest")]
mod stand_ins;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// Builds the example, which a run of this test alone would not.
fn example(name: &str) -> PathBuf {
    example_with(name, "")
}

fn example_with(name: &str, features: &str) -> PathBuf {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--message-format=json", "--example", name])
        .args(["--features", features])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .output()
        .unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let mut messages =
        serde_json::Deserializer::from_slice(&built.stdout).into_iter::<serde_json::Value>();
    messages.find_map(|message| message.unwrap()["executable"].as_str().map(PathBuf::from)).unwrap()
}

/// The exit status, standard output and standard error. With `close`, nobody reads the output.
fn run(program: &PathBuf, input: &[u8], close: bool) -> (i32, String, String) {
    let pipe = Stdio::piped;
    let mut child =
        Command::new(program).stdin(pipe()).stdout(pipe()).stderr(pipe()).spawn().unwrap();
    child.stdout.take_if(|_| close);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn check(name: &str, good: &[(&str, &str)], bad: &[(&[u8], &str)]) {
    let program = example(name);
    for &(input, expected) in good {
        let mut saved =
            vec![input.to_owned(), format!("\u{FEFF}{input}"), input.replace('\n', "\r\n")];
        saved.extend(
            input.strip_suffix('\n').filter(|rest| !rest.ends_with('\n')).map(String::from),
        );
        for input in saved {
            assert_eq!(
                run(&program, input.as_bytes(), false),
                (0, expected.into(), String::new()),
                "{input:?}"
            );
        }
        assert_eq!(run(&program, input.as_bytes(), true), (0, String::new(), String::new()));
    }
    let encodings: [(&[u8], &str); 3] = [
        (b"1\na\xE9\n", "line 2: byte 2 is not UTF-8"),
        (b"\xFF\xFE1\0", "line 1: the input is UTF-16"),
        (b"1\ra\r", "line 1: the lines end in a bare CR"),
    ];
    for (input, message) in bad.iter().chain(&encodings) {
        let (status, _, error) = run(&program, input, false);
        assert!(status == 1 && error.starts_with(&format!("error: {message}")), "{status} {error}");
    }
}

#[test]
fn backslash() {
    check(
        "backslash",
        &[
            ("1\nthis is a 'test'\n2\n/:-)\n", "this is a \\'test\\'\n/:-\\\\\\)\n"),
            (" 1 \n  ( \n0\n\n\n \n", "  \\( \n\n"),
            ("", ""),
        ],
        &[
            (b"1\na\n9\nb\n", "line 3: expected levels from 0 to 8, but found \"9\""),
            (b"two\nb\n", "line 1: expected levels"),
            (b"\n1\nb\n", "line 1: expected levels"),
            (b"1\n", "line 2: expected the text"),
        ],
    );
}

#[test]
fn manipulate() {
    check(
        "manipulate",
        &[("11\nabcdefghijk\n", "ab#defgh#jk\n"), (" 4 \n 二三 \n0\n\n\n", " 二# \n\n")],
        &[
            (b"3\nabcd\n", "line 2: the message has 4 characters, but its length was given as 3"),
            (b"-1\n", "line 1: expected the message's length"),
            (b"", "line 1: expected the message's length"),
            (b"2\n", "line 2: expected the message"),
        ],
    );
}

#[test]
fn message_format() {
    let thousand: String = (1..=1000).map(|number| format!("a{number}\n")).collect();
    check(
        "message_format",
        &[
            ("{2}的最后{1}次登录尝试\n20\nana\n", "ana的最后20次登录尝试\n"),
            ("[{1}] [{2}] {3} {x}\n\n {1} \n", "[] [ {1} ] {3} {x}\n"),
            (&format!("{{1000}} {{1}}\n{thousand}"), "a1000 a1\n"),
        ],
        &[(b"", "line 1: expected the template")],
    );
}

#[test]
fn ls() {
    let (program, folder) = (example("ls"), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("b.txt"), [0; 1260]).unwrap();
    std::fs::write(folder.path().join("名"), "").unwrap();
    let ls = |args: &[&str]| {
        let output =
            programs::run(folder.path(), &[&[program.to_str().unwrap()], args].concat(), "");
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    };
    assert_eq!(ls(&[]).1, "file          1.3 kB  b.txt\nfile          0.0 kB  名\n");
    assert_eq!(
        ls(&["--format", r"{path:<9}{size:>5.1}\t{bytes:#x}"]).1,
        "./b.txt    1.3\t0x4ec\n./名        0.0\t0x0\n"
    );
    let (status, out, error) = ls(&["--format={name} {szie}"]);
    assert_eq!((status, &*out), (2, ""));
    assert!(error.contains("{name} {szie}\n       ^^^^^^\nhelp: did you mean `size`?"), "{error}");
    let statuses =
        [&["--format", "{size:x}"][..], &["--format"], &["-l"], &["absent"], &["--help"]];
    assert_eq!(statuses.map(|args| ls(args).0), [2, 2, 2, 1, 0]);
    assert_eq!(run(&program, b"", true), (0, String::new(), String::new()));
}

/// Other systems keep the language in their settings, not in the environment.
#[cfg(target_os = "linux")]
#[test]
fn photo_feed() {
    let program = example_with("photo_feed", "system-locale");
    let feed = |language: &str| {
        let output = Command::new(&program).env_clear().env("LANG", language).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let english = "New in Gallery
Ana added a photo to an album of hers.
Boris added 23 photos to 2 albums of his.
Kim added 1,205 photos to 21 albums of theirs.
1,536.3 GB used
";
    assert_eq!([feed("en_US.UTF-8"), feed("C"), feed("sv_SE")], [english; 3]);
    let german = "Neu in der Galerie
Ana hat ein Foto zu einem ihrer Alben hinzugefügt.
Boris hat 23 Fotos zu 2 seiner Alben hinzugefügt.
Kim hat 1.205 Fotos zu 21 der eigenen Alben hinzugefügt.
1.536,3 GB belegt
";
    assert_eq!(feed("de_DE.UTF-8"), german);
    let russian = "Новое в Галерее
Ana добавила 1 фотографию в свой альбом.
Boris добавил 23 фотографии в 2 альбома.
Kim добавляет 1\u{a0}205 фотографий в 21 альбом.
Занято 1\u{a0}536,3 ГБ
";
    assert_eq!(feed("ru_RU.UTF-8"), russian);
    assert_eq!(run(&program, b"", true), (0, String::new(), String::new()));
}

#[test]
fn tour() {
    let expected = r"Last 20 login attempts by frkstyc
frkstyc的最后20次登录尝试
Los últimos 20 intentos de frkstyc por acceder
/:-\\\)
grep -e '\$1\.50' -- 'it'\''s mine.txt'
ab#defgh#jk
";
    assert_eq!(run(&example("tour"), b"", false), (0, expected.into(), String::new()));
}

#[test]
fn the_readme_shows_a_real_compile_error() {
    let shown = include_str!("../README.md")
        .split("```text\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    assert!(
        include_str!("../ui-tests/cases/fmt_placeholders/missing_argument.stderr")
            .starts_with(shown)
    );
}

#[cfg(unix)]
#[test]
fn deploy_prints_its_commands_and_runs_them_only_if_asked() {
    if !programs::installed(&["sh", "sed", "tar"]) {
        return;
    }
    let (program, sandbox) = (example("deploy"), stand_ins::Sandbox::new());
    let (name, version) = ("it's \"my\" app; touch M", "1.2/&\\1 $(touch M)");
    let folder = sandbox.path().join(name);
    std::fs::create_dir(&folder).unwrap();
    let settings = || std::fs::read_to_string(folder.join("app.conf")).unwrap();
    std::fs::write(folder.join("app.conf"), "port=80\nversion=old\n").unwrap();
    let deploy = |args: &[&str]| sandbox.run(Command::new(&program).args(args));

    let shown = String::from_utf8(deploy(&["web1", "box", name, version]).stdout).unwrap();
    assert!(
        shown.lines().count() == 3 && shown.lines().all(|line| line.starts_with("ssh 'web1' ")),
        "{shown}"
    );
    assert_eq!(settings(), "port=80\nversion=old\n");

    let output = deploy(&["--run", "web1", "box", name, version]);
    assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("version={version}\n"));
    assert_eq!(settings(), format!("port=80\nversion={version}\n"));
    assert!(sandbox.path().join(format!("{name}.tar.gz")).exists());
    assert!(!sandbox.path().join("M").exists() && !folder.join("M").exists());

    // A host that ssh would take for an option stops the tool before its first command.
    let refused = deploy(&["--run", "-oProxyCommand=touch M", "box", name, "2"]);
    assert!(
        !refused.status.success() && String::from_utf8(refused.stderr).unwrap().contains("`host`")
    );
    assert!(settings().contains(version));
}

#[test]
fn text_arrives_through_perl_a_shell_and_sed() {
    if programs::installed(&["perl", "sh", "sed"]) {
        let (program, folder) = (example("perl_shell_sed"), tempfile::tempdir().unwrap());
        let text = "two\nlines: 'é' \"$x\" \\1 &/";
        let output = programs::run(folder.path(), &[program.to_str().unwrap(), text], "");
        assert!(
            String::from_utf8(output.stdout).unwrap().ends_with(&format!("arrived:    {text}\n"))
        );
        assert_eq!(run(&program, b"", false).0, 0);
    }
}

#[test]
fn word_count() {
    let (program, root) =
        (example_with("word_count", "system-locale"), tempfile::tempdir().unwrap());
    for (name, words) in [("a", 1), ("b", 22), ("c", 5)] {
        std::fs::write(root.path().join(name), "word ".repeat(words)).unwrap();
    }
    let count = |language: &str, names: &[&str]| {
        let mut command = Command::new(&program);
        let output = command
            .env_clear()
            .env("LANG", language)
            .current_dir(&root)
            .args(names)
            .output()
            .unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    assert_eq!(count("C", &["a", "c"]), (true, "a has one word\nc has 5 words\nCount: 6\n".into()));
    let polish = "a ma jedno słowo\nb ma 22 słowa\nc ma 5 słów\nRazem: 28\n";
    assert_eq!(count("pl_PL.UTF-8", &["a", "b", "c"]), (true, polish.into()));
    let (is_ok, error) = count("de_AT", &["a", "none"]);
    assert!(!is_ok && error.starts_with("none konnte nicht gelesen werden: "), "{error}");
}
