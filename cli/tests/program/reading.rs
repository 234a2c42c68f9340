//! `check`, `status` and `show`.

use std::ffi::OsStr;
use std::fs;
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::{PROGRAM, objects, package, project, run, run_os};

const EN: &str = "save = Save\ncopied = Copied { $items ->\n    [one] one item\n   *[other] { $items } items\n  } to { $to }\n";
const RU: &str = "copied = { $items ->\n [0] Ничего\n [one] { $items } файл\n [few] { $items } файла\n *[many] { $items } файлов\n } в { $to }\n";

fn fluent() -> TempDir {
    project(&[
        ("i18n/en.ftl", EN),
        ("i18n/ru.ftl", RU),
        ("i18n/de.ftl", "save = { $x }\n"),
        ("i18n/pl.ftl", "svae = Zapisz\n"),
    ])
}

#[test]
fn exit_statuses() {
    let root = fluent();
    for (args, status) in [
        ("check i18n", 1),
        ("check i18n --only ru,pl", 0),
        ("check i18n --only ru,PL --strict", 1),
        ("check i18n --only pl --unknown deny", 1),
        ("check i18n --only ru --missing deny", 1),
        ("check i18n --only ru --strict", 0),
        ("check i18n --source fr", 2),
        ("check i18n/en.ftl", 2),
        ("check i18n --plurals loose", 2),
        ("status i18n", 0),
        ("show i18n save --locale de", 1),
        ("show i18n save --locale pl", 0),
    ] {
        assert_eq!(run(&root, args).0, status, "{args}");
    }
    let broken = project(&[("i18n/en.toml", "a = "), ("i18n/de.toml", "a = 'x'")]);
    assert_eq!(
        ["check i18n --only de", "status i18n", "show i18n a"].map(|args| run(&broken, args).0),
        [1, 2, 2]
    );
}

#[test]
fn a_slip_gets_the_nearest_name() {
    let root = fluent();
    for (args, nearest) in [
        ("check i81n", "`i18n`"),
        ("check i81n/more", "`i18n`"),
        ("check i18n --used-in i18m", "`i18n`"),
        ("check i18n --only ry", "`ru`"),
        ("check i18n --source en-GB", "`en`"),
        ("show i18n coppied", "`copied`"),
        ("show i18n copied --locale ru-RU", "`ru`"),
        ("show i18n copied itmes=1", "`items`"),
    ] {
        let (status, out, error) = run(&root, args);
        assert!(status == 2 && out.is_empty() && error.contains(nearest), "{args}: {error}");
    }
}

#[test]
fn a_folder_that_is_no_catalog_gets_its_cause_briefly() {
    let nested =
        project(&[("app/assets/texts/en-US/a.ftl", EN), ("app/assets/texts/ru/a.ftl", RU)]);
    let (status, _, error) = run(&nested, "check app");
    assert_eq!((status, error.lines().count()), (2, 2), "{error}");
    assert!(error.ends_with("did you mean `app/assets/texts`?\n"), "{error}");

    let names: Vec<String> = (0..9).map(|number| format!("data/table{number}.json")).collect();
    let files: Vec<(&str, &str)> = names.iter().map(|name| (&**name, "{}")).collect();
    let error = run(&project(&files), "check data").2;
    assert_eq!(error.matches("is no language tag").count(), 3, "{error}");
    assert!(error.contains("6 more files"), "{error}");

    let rust_i18n = project(&[("locales/app.yml", "_version: 2\nsave:\n  en: Save\n")]);
    assert!(run(&rust_i18n, "check locales").2.contains("`--syntax rust-i18n`"));
    assert_eq!(run(&rust_i18n, "check locales --syntax rust-i18n").0, 0);
}

#[test]
fn show_names_the_fault_that_keeps_a_key_out_of_the_source() {
    let root = project(&[("i18n/en.json", r#"{"title": null, "save": "Save"}"#)]);
    let error = run(&root, "show i18n title").2;
    assert!(error.contains("`title` is null"), "{error}");
}

#[test]
fn only_tells_of_the_faults_of_the_source() {
    let root = project(&[("i18n/en.toml", "a = 'Added {0}'"), ("i18n/de.toml", "a = 'Neu'")]);
    let out = run(&root, "check i18n --only de").1;
    assert!(out.contains("The source locale has 1 fault,"), "{out}");
    assert!(!run(&fluent(), "check i18n --only ru").1.contains("The source locale"));
}

#[test]
fn the_source_is_en_or_the_only_english() {
    let status = |names: &[&str]| {
        run(&project(&names.iter().map(|&name| (name, "")).collect::<Vec<_>>()), "check .").0
    };
    assert_eq!([status(&["en-US.toml", "de.toml"]), status(&["en.toml", "en-GB.toml"])], [0, 0]);
    assert_eq!([status(&["en-US.toml", "en-GB.toml"]), status(&["de.toml"])], [2, 2]);
}

#[test]
fn the_three_formats_of_check() {
    let root = fluent();
    let text = run(&root, "check i18n").1;
    assert!(
        text.starts_with("fault[foreign-placeholder]: `save` uses `{ $x }`")
            && text.contains("--> i18n/de.ftl:1:"),
        "{text}"
    );
    assert!(text.ends_with("\n1 fault and 1 notice in 4 locales\n"), "{text}");
    assert_eq!(
        objects(&run(&root, "check i18n --only pl --format json").1),
        [
            json!({"level": "notice", "code": "unknown-key", "file": "i18n/pl.ftl", "line": 1, "column": 1, "locale": "pl", "key": "svae",
            "message": "the source has no key `svae`", "help": "did you mean `save`? If not, remove it"})
        ]
    );
    assert_eq!(
        run(&root, "check i18n --only pl --format github").1,
        "::notice file=i18n/pl.ftl,line=1,col=1,title=unknown-key::i18n/pl.ftl:1 (pl): the source has no key `svae`%0Ahelp: did you mean `save`? If not, remove it\n"
    );
}

#[test]
fn no_text_passes_for_a_workflow_command() {
    let root = project(&[
        ("l/en.toml", "a = ' ::error::x'\nb = 'x ##[error]y'"),
        ("l/de.toml", "'##[error]z' = 'x'"),
    ]);
    for args in ["show l a", "show l b", "show l ##[c]", "check l", "check l --format json"] {
        let (_, out, error) =
            run_os(root.path(), &args.split(' ').map(OsStr::new).collect::<Vec<_>>());
        let all = out + &error;
        assert!(all.contains(r"\u00") && !all.contains("##["), "{all}");
        assert!(!all.lines().any(|line| line.trim_start().starts_with("::")), "{all}");
    }
    assert_eq!(objects(&run(&root, "check l --format json").1)[0]["key"], "##[error]z");
}

#[test]
fn the_help_for_merged_domains_leads_to_one() {
    let root = project(&[("l/en/app.ftl", "title = App"), ("l/en/daemon.ftl", "title = Daemon")]);
    assert!(run(&root, "check l").1.contains("read one with `--domain app`"));
    assert_eq!(run(&root, "show l title --domain app").1, "App\n");
}

#[test]
fn there_is_no_cap_and_a_help_names_what_mends_the_build() {
    let lines = |text: &str| (0..150).map(|n| format!("k{n} = '{text}'\n")).collect::<String>();
    let root = project(&[("l/en.toml", &lines("{a}")), ("l/de.toml", &lines("b"))]);
    let found = objects(&run(&root, "check l --format json").1);
    assert_eq!(found.len(), 150);
    assert!(found[0]["help"].as_str().unwrap().ends_with(r#"for `unused = "allow"`"#));
    assert_eq!(run(&root, "check l --format json --unused allow").1, "");
}

#[test]
fn status_is_plain_text_in_a_pipe() {
    let root = fluent();
    let expected = "\
locale                        done  translated  missing  stale  faults  notices
de      ....................    0%           0        2      0       1        0
en      ####################  100%           2        0      0       0        0
pl      ....................    0%           0        2      0       0        1
ru      ##########..........   50%           1        1      0       0        0
";
    assert_eq!(run(&root, "status i18n").1, expected);
    assert_eq!(
        objects(&run(&root, "status i18n --only ru --format json").1),
        [
            json!({"locale": "ru", "translated": 1, "missing": 1, "faults": 0, "notices": 0, "stale": 0, "folder": "i18n"})
        ]
    );
}

#[test]
fn show_gives_every_form_or_the_one_asked_for() {
    let root = fluent();
    assert_eq!(
        run(&root, "show i18n copied --locale ru").1,
        "items=0  Ничего в {to}\nitems=1  1 файл в {to}\nitems=2  2 файла в {to}\nitems=5  5 файлов в {to}\n"
    );
    assert_eq!(run(&root, "show i18n copied --locale ru items=21 to=a=b").1, "21 файл в a=b\n");
    let (_, out, note) = run(&root, "show i18n save --locale ru");
    assert!(out == "Save\n" && note.contains("`en`"), "{out}{note}");
    let numbered = project(&[("l/en.json", r#"{"a": "{1} by {0}"}"#)]);
    assert_eq!(run(&numbered, "show l a --syntax dotnet 0=x").1, "{1} by x\n");
}

#[test]
fn unused_keys() {
    let en = "a = x\nb = { c }\nc = x\nd =\n .label = x\ngone = x\nin-page = x\n";
    let code = r#"fn f() { let _ = '"'; t!("a"); fl!("b"); t!("d", "label"); }"#;
    let root = project(&[
        ("i18n/en.ftl", en),
        ("src/x/main.rs", code),
        ("page.html", "{{ t('in-page') }}"),
        ("target/old.rs", "\"gone\""),
    ]);
    let (status, out, _) = run(&root, "check i18n --used-in . --format json");
    let found = objects(&out);
    assert_eq!(
        (status, found.len(), &found[0]["key"], &found[0]["code"], &found[0]["line"]),
        (0, 1, &json!("gone"), &json!("unused-key"), &json!(6))
    );

    let root = project(&[
        ("l/en.json", r#"{"Say \"hi\"\n": "x", "It's": "y", "LastSeen": "z"}"#),
        ("src/a.rs", r#"t!("Say \"hi\"\n"); t!("It's"); m::last_seen(l)"#),
    ]);
    assert_eq!(run(&root, "check l --used-in src --strict").0, 0);
}

#[test]
fn text_from_the_files_stays_text() {
    let hostile = "\u{1b}[2J\u{9b}31m\u{202e}\n::error::x\r%0A";
    let (en, de) = (
        json!({hostile: format!("{hostile} {{a}}")}),
        json!({hostile: hostile, format!("b{hostile}"): "x"}),
    );
    // A C1 control and a bidirectional override stand in the file as they are.
    let root = project(&[
        ("l/en.json", &en.to_string()),
        ("l/de.json", &de.to_string()),
        ("l/\u{1b}\n::x,.json", "{}"),
    ]);
    let mut outputs = ["text", "json", "github"]
        .map(|format| run(&root, &format!("check l --format {format}")).1)
        .to_vec();
    assert_eq!(objects(&outputs[1]).iter().filter(|found| found["key"] == hostile).count(), 1);
    assert_eq!(
        outputs[2].lines().map(|line| line.split(' ').next().unwrap()).collect::<Vec<_>>(),
        objects(&outputs[1])
            .iter()
            .map(|found| if found["level"] == "fault" { "::error" } else { "::notice" })
            .collect::<Vec<_>>()
    );
    assert!(outputs[2].contains("%250A") && !outputs[0].contains("\n::"), "{outputs:?}");
    for args in [
        &["show", "l", hostile][..],
        &["show", "l", hostile, "--locale", "de"],
        &["show", "l", &hostile[1..]],
        &["status", "l"],
    ] {
        let (_, out, error) = run_os(root.path(), &args.iter().map(OsStr::new).collect::<Vec<_>>());
        assert!(!out.contains("\n::") && !error.contains("\n::"), "{out}{error}");
        outputs.push(out + &error);
    }
    for output in outputs {
        assert!(
            !output.is_empty()
                && !output.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'),
            "{output:?}"
        );
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let root = project(&[(
        "l/en.toml",
        &(0..2000).map(|n| format!("k{n} = '{{0}}'\n")).collect::<String>(),
    )]);
    let mut child = Command::new(PROGRAM)
        .args(["check", "l"])
        .current_dir(&root)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(1), &b""[..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let (root, name) = (fluent(), OsStr::from_bytes(b"caf\xE9"));
    fs::rename(root.path().join("i18n"), root.path().join(name)).unwrap();
    let (status, out, _) = run_os(root.path(), &["check".as_ref(), name]);
    assert!(status == 1 && out.contains("caf\u{FFFD}/de.ftl:1:"), "{out}");
    assert_eq!(run_os(root.path(), &["show".as_ref(), name, "save".as_ref()]).1, "Save\n");
    let (status, _, error) = run_os(root.path(), &["show".as_ref(), name, name]);
    assert!(status == 2 && error.contains("is not UTF-8"), "{error}");
}

/// util-linux's `script` gives the program a terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_color_unless_no_color_is_set() {
    let root = fluent();
    let on_terminal = |no_color: &str| {
        let mut script = Command::new("script");
        script.args(["-qec", "\"$PROGRAM\" status i18n; \"$PROGRAM\" check i18n", "/dev/null"]);
        script.envs([
            ("PROGRAM", PROGRAM),
            ("NO_COLOR", no_color),
            ("TERM", "xterm"),
            ("SHELL", "/bin/sh"),
        ]);
        String::from_utf8(script.current_dir(&root).output().expect("`script` is installed").stdout)
            .unwrap()
    };
    let (colored, plain) = (on_terminal(""), on_terminal("1"));
    assert!(colored.contains("\u{1b}[31m") && colored.contains('█'), "{colored}");
    assert!(!plain.contains('\u{1b}') && plain.contains('█'), "{plain}");
}

#[test]
fn the_examples_in_the_help_run() {
    let root = project(&[
        ("i18n/en.ftl", &EN.replace("} to", "} from { $from } to")),
        ("i18n/ru.ftl", ""),
        ("i18n/pl.ftl", ""),
        ("Cargo.toml", ""),
        ("src/a.rs", r#"catalog!("i18n", source = "en");"#),
    ]);
    for help in ["--help", "check --help", "status --help", "show --help"] {
        let text = run(&root, help).1;
        let examples: Vec<&str> = text
            .lines()
            .filter_map(|line| line.strip_prefix("  slashfmt ")?.split("  ").next())
            .collect();
        assert!(
            examples.len() >= 2 && examples.iter().all(|example| run(&root, example).0 == 0),
            "{text}"
        );
    }
}

#[test]
fn a_po_folder_needs_no_flags() {
    let plural = "msgid \"One file\"\nmsgid_plural \"{n} files\"\nmsgstr[0] \"Datei\"\nmsgstr[1] \"{n} Dateien\"\n";
    let de = format!(
        "{plural}\nmsgctxt \"menu\"\nmsgid \"Open\"\nmsgstr \"Öffnen\"\n\nmsgid \"Quit\"\nmsgstr \"\"\n"
    );
    let root = project(&[
        ("po/de.po", &de),
        ("po/en_GB.po", "msgid \"Old {}\"\nmsgstr \"Olde\"\n"),
        ("po/LINGUAS", "de"),
    ]);
    let (status, out, _) = run(&root, "check po");
    assert!(
        status == 1 && out.contains("`Old {}` drops `{}`") && out.contains("po/en_GB.po:2:8"),
        "{out}"
    );
    let german = json!({"locale": "de", "translated": 2, "missing": 1, "faults": 0, "notices": 0, "stale": 0, "folder": "po"});
    assert_eq!(run(&root, "status po --only de --format json").1.trim(), german.to_string());
    assert_eq!(run(&root, "show po Open --context menu --locale de").1, "Öffnen\n");
    let forms = run_os(root.path(), &["show", "po", "One file", "--locale", "de"].map(OsStr::new));
    assert_eq!(forms.1, "n=1  Datei\nn=2  2 Dateien\n");
}

#[test]
fn icu_and_i18next_take_a_flag_that_the_fault_names() {
    let icu = r#"{"a": "{n, plural, offset:1 =0 {nobody} one {you and # other} other {you and # others}}", "b": "{"}"#;
    let root = project(&[("icu/en.json", icu), ("next/en/login.json", r#"{"a": "Hi {{name}}"}"#)]);
    assert!(run(&root, "check icu").1.contains("pass `--syntax icu`"));
    assert_eq!(
        run(&root, "show icu a --syntax icu --keys a").1,
        "n=0  nobody\nn=2  you and 1 other\nn=1  you and 0 others\n"
    );
    assert!(run(&root, "check next").1.contains("pass `--syntax i18next`"));
    assert_eq!(run(&root, "show next login:a name=Ana --syntax i18next").1, "Hi Ana\n");
}

#[test]
fn the_folder_may_be_found_named_first_or_named_by_a_flag() {
    let root = package("", &[("l/en.toml", "hi = 'Hi {a}'\n'a=b' = 'Equal'")]);
    for args in ["show hi a=b", "show l hi a=b", "show --folder l hi a=b"] {
        assert_eq!(run(&root, args).1, "Hi b\n");
    }
    assert_eq!(run(&root, "show l a=b").1, "Equal\n");
    assert!(run(&root, "show m hi").2.contains("there is no folder `m`"));
    for command in ["check", "status"] {
        let [first, flag] = ["l", "--folder l"].map(|it| run(&root, &format!("{command} {it}")));
        assert_eq!((first.0, &first.1), (0, &flag.1));
    }
}

#[test]
fn show_finds_a_key_in_any_catalog_even_if_a_folder_has_its_name() {
    let root = package("", &[("l/en.toml", "src_all = 'L'"), ("m/en.toml", "src = 'M {n}'")]);
    crate::write(&root, "src/m.rs", r#"slashfmt::catalog!("m", source = "en", macro_name = "u");"#);
    assert_eq!(run(&root, "show src n=1").1, "M 1\n");
    assert_eq!(run(&root, "show src_all").1, "L\n");
}

#[test]
fn a_key_that_is_mistyped_or_has_a_fault_is_explained_in_any_catalog() {
    let root =
        package("", &[("l/en.toml", "hello = 'A'"), ("m/en.toml", "menu.open = 'O'\nbad = 3")]);
    crate::write(&root, "src/m.rs", r#"slashfmt::catalog!("m", source = "en", macro_name = "u");"#);
    assert!(run(&root, "show menu.ope").2.contains("did you mean `menu.open`"));
    assert!(run(&root, "show helo").2.contains("did you mean `hello`"));
    assert!(run(&root, "show bad").2.contains("`bad` is a number"));
    assert!(run(&root, "check m --keys menu.*|bad").1.contains("`bad` is a number"));
}
