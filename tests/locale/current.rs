//! The locale of the process. Only one test here may set it.

use std::process::Command;
use std::sync::Barrier;
use std::{env, thread};

use slashfmt::{set_locale, system_locale};
use slashfmt_runtime::__private::locale::CurrentLocale;

use crate::negotiation::locales;

#[test]
fn every_catalog_and_thread_follows_set_locale() {
    let (app, library) = (locales("en de fr ja"), locales("es fr"));
    let (in_app, in_library) = (CurrentLocale::new(), CurrentLocale::new());
    let current = || (app.tags[in_app.get(&app)], library.tags[in_library.get(&library)]);
    assert_eq!(current(), ("en", "es"));
    set_locale("de-AT,fr;q=0.5");
    assert_eq!(current(), ("de", "fr"));
    // A second match would find `fr`, which has another index here.
    assert_eq!(in_library.get(&app), 1);
    set_locale("");
    assert_eq!(current(), ("en", "es"));

    // After each race, all threads must agree with a catalog that has not matched before.
    let barrier = Barrier::new(3);
    let race = |request: &str| {
        let mut mistakes = 0;
        for _ in 0..500 {
            set_locale(request);
            mistakes += usize::from(current().0 == "en");
            barrier.wait();
            mistakes += usize::from(in_app.get(&app) != CurrentLocale::new().get(&app));
            barrier.wait();
        }
        mistakes
    };
    let mistakes = thread::scope(|scope| {
        let threads = ["de", "fr", "ja"].map(|request| scope.spawn(move || race(request)));
        threads.map(|thread| thread.join().unwrap())
    });
    assert_eq!(mistakes, [0; 3]);
}

/// Runs itself again in each environment.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems have settings of their own")]
fn the_system_locale_follows_the_environment() {
    if let Ok(expected) = env::var("EXPECTED_LOCALE") {
        return assert_eq!(system_locale(), expected);
    }
    let cases = [
        ("", ""),
        ("LANG=sr_RS.UTF-8@latin", "sr_RS.UTF-8@latin"),
        ("LANG=de_DE LC_MESSAGES=fr_FR", "fr_FR"),
        ("LANG=de_DE LC_MESSAGES=fr_FR LC_ALL=ja_JP", "ja_JP"),
        ("LANG=de_DE LC_ALL= LANGUAGE=", "de_DE"),
        ("LANG=de_DE LANGUAGE=ca@valencia::es", "ca@valencia,es,de_DE"),
        ("LANGUAGE=fr", "fr"),
        ("LANG=de_DE LANGUAGE=C", ""),
        ("LANG=de_DE LANGUAGE=fr:C:es", "fr"),
        ("LANG=C.UTF-8 LANGUAGE=fr", "fr"),
        ("LANG=de_DE LANGUAGE=fr LC_ALL=C", ""),
        ("LANG=de_DE LANGUAGE=fr LC_ALL=C.UTF-8", ""),
        ("LANG=de_DE LANGUAGE=fr LC_MESSAGES=POSIX", ""),
    ];
    for (variables, expected) in cases {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", thread::current().name().unwrap()]);
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(name);
        }
        command.envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
        let output = command.env("EXPECTED_LOCALE", expected).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains("ok. 1 passed"), "{variables}: {report}");
    }
}
