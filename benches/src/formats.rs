//! gettext and ICU MessageFormat: calls against the tr crate and Fluent, and `check` against `msgfmt`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use gettextrs::{LocaleCategory, bind_textdomain_codeset, bindtextdomain, setlocale};
use tempfile::TempDir;

use crate::builds::made_up_catalog;
use crate::catalogs::compare;
use crate::program::build_program;
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::templates::{CallInput, inputs};
use crate::timing::median;

mod po {
    slashfmt::catalog!("locales/po", source = "en", macro_name = "tr");
}

mod icu {
    slashfmt::catalog!("locales/icu", source = "ru", syntax = "icu", macro_name = "t");
}

mod fluent {
    slashfmt::catalog!("locales/fluent", source = "ru", macro_name = "t");
}

pub fn run(report: &mut Report<'_>) {
    let (inputs, _installed) = (inputs(), install());
    slashfmt::set_locale("ru");
    report.table("Other formats: time ÷ the peer's, lower is better", &["ratio"]);
    report.row("`tr!` with two arguments ÷ the tr crate", &[AtMost(0.15)], |_| {
        Some(compare(
            &inputs,
            |input: &CallInput| {
                po::tr!("Last {} login attempts by {}", input.count, input.words[0])
            },
            |input: &CallInput| {
                tr::tr!("Last {} login attempts by {}", input.count, input.words[0])
            },
        ))
    });
    report.row("`tr!` with a Russian plural ÷ the tr crate", &[AtMost(0.15)], |_| {
        let ours = |&CallInput { count, words, .. }: &CallInput| {
            po::tr!("{} copies one file" | "{} copies {n} files" % count, words[0])
        };
        let theirs = |&CallInput { count, words, .. }: &CallInput| {
            tr::tr!("{} copies one file" | "{} copies {n} files" % count, words[0])
        };
        Some(compare(&inputs, ours, theirs))
    });
    report.row("an ICU plural ÷ the same in Fluent", &[AtMost(1.1)], |_| {
        Some(compare(
            &inputs,
            |input: &CallInput| icu::t!("copied", count = input.count, user = input.words[0]),
            |input: &CallInput| fluent::t!("copied", count = input.count, user = input.words[0]),
        ))
    });
    let given = report.options.po.clone();
    report.row("`slashfmt check` ÷ `msgfmt -c` on each file", &[AtMost(0.5)], |_| {
        let (program, made_up) = (build_program(), generated());
        let folder = given.as_deref().unwrap_or(made_up.path());
        let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let files: Vec<PathBuf> =
            files.filter(|it| it.extension().is_some_and(|it| it == "po")).collect();
        // Away from this repository, whose code it would otherwise search for `catalog!`.
        let ours = || seconds(Command::new(&program).args(["check", "."]).current_dir(folder));
        let msgfmt =
            |file: &PathBuf| seconds(Command::new("msgfmt").args(["-c", "-o", "-"]).arg(file));
        Some(median((0..15).map(|_| ours() / files.iter().map(msgfmt).sum::<f64>())))
    });
}

/// Gives the C library the Russian catalog, as an installed program has it.
fn install() -> TempDir {
    let root = tempfile::tempdir().unwrap();
    let (domain, folder) = (env!("CARGO_CRATE_NAME"), root.path().join("ru/LC_MESSAGES"));
    fs::create_dir_all(&folder).unwrap();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales/po/ru.po");
    seconds(Command::new("msgfmt").arg("-o").arg(folder.join(format!("{domain}.mo"))).arg(source));
    // SAFETY: the benchmarks have no other thread that could read the environment.
    unsafe { std::env::set_var("LANGUAGE", "ru") };
    setlocale(LocaleCategory::LcAll, "C.UTF-8").unwrap();
    bindtextdomain(domain, root.path()).unwrap();
    bind_textdomain_codeset(domain, "UTF-8").unwrap();
    root
}

/// 25 files of 300 entries.
fn generated() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let locales: Vec<_> = made_up_catalog(300).into_iter().take(25).collect();
    let string = |text: &String| serde_json::to_string(text).unwrap();
    for (name, texts) in &locales {
        let mut file =
            String::from("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");
        for (key, text) in texts {
            file += &format!("\nmsgctxt {}\nmsgid {1}\nmsgstr {1}\n", string(key), string(text));
        }
        fs::write(folder.path().join(name).with_extension("po"), file).unwrap();
    }
    folder
}

/// How long a command takes that may find faults, but must run.
fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    assert!(matches!(status.code(), Some(0 | 1)), "{command:?}");
    start.elapsed().as_secs_f64()
}
