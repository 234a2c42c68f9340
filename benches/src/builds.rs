//! What users pay in code size and build time.

use std::collections::BTreeMap;
use std::path::Path;

use heck::ToSnakeCase;

use crate::report::Report;
use crate::report::Target::{self, AtMost};
use crate::scratch::{Scratch, slashfmt};
use crate::timing::median;

const RUST_I18N: &str = "rust-i18n = \"4\"";
const THISERROR: &str = "thiserror = \"2\"";

/// The median ratio of three pairs of builds, with the dependencies built before. The seconds go to
/// standard error.
pub fn build_ratio([ours, theirs]: &[Scratch; 2]) -> Option<f64> {
    let pairs = [(); 3].map(|()| (ours.own_build(), theirs.own_build()));
    eprintln!("seconds: {pairs:.2?}");
    Some(median(pairs.iter().map(|(ours, theirs)| ours / theirs)))
}

/// [`build_ratio`], for two programs that must print the same.
pub fn build_ratio_of_equals(programs: &[Scratch; 2]) -> Option<f64> {
    let ratio = build_ratio(programs);
    assert!(programs[0].output() == programs[1].output(), "the two programs print different text");
    ratio
}

/// The ratio of CPU times for one pair of clean builds, which are long enough to be steady.
fn clean_build_ratio([ours, theirs]: &[Scratch; 2]) -> Option<f64> {
    let pair = (ours.clean_build(), theirs.clean_build());
    eprintln!("seconds: {pair:.2?}");
    assert_eq!(ours.output(), theirs.output());
    Some(pair.0 / pair.1)
}

/// A `main` that prints what the functions `f0`, `f1` and so on give for `args`.
pub fn main_calling(count: usize, args: &str) -> String {
    let names: String = (0..count).map(|number| format!("f{number},")).collect();
    format!(
        "fn main() {{ for f in std::hint::black_box([{names}]) {{ println!(\"{{}}\", f({args})); }} }}"
    )
}

/// Three placeholders as we write them, and as `format!` does.
type Placeholders = [[&'static str; 3]; 2];

const NUMBERED: Placeholders = [["{1}", "{2}", "{3}"], ["{}"; 3]];
const WITH_SPECS: Placeholders = [["{:#06x}", "{:<12}", "{:>8.3}"]; 2];

/// Programs with `count` calls of `fmt_placeholders!`, and of `format!`, each in its own function.
fn call_sites(count: usize, [ours, theirs]: Placeholders) -> [Scratch; 2] {
    [(slashfmt(&[]), "slashfmt::fmt_placeholders", ours), (String::new(), "format", theirs)].map(
        |(dependency, name, [a, b, c])| {
            let function = |site: usize| {
                format!(
                    "fn f{site}(n: u32, user: &str, host: &String) -> String {{ \
                     {name}!(\"Site {site}: {a} attempts by {b} on {c}\", n, user, host) }}\n"
                )
            };
            let main = main_calling(count, r#"1, "a", &"b".into()"#);
            Scratch::new(&dependency, &((0..count).map(function).collect::<String>() + &main))
        },
    )
}

/// Programs with `count` calls of `fmt_escaped!` that take turns with two stacks, and of `format!`.
fn escaping_call_sites(count: usize) -> [Scratch; 2] {
    let calls = [
        r#"slashfmt::fmt_escaped!([PosixShell], "cp -- {1} {2} siteN", user, host).unwrap()"#,
        r#"slashfmt::fmt_escaped!([Html], "<p>Site N: {1} on {2}</p>", user, host).unwrap()"#,
        r#"format!("cp -- '{}' '{}' siteN", user, host)"#,
        r#"format!("<p>Site N: {} on {}</p>", user, host)"#,
    ];
    [
        sites_with(&slashfmt(&[]), count, &calls[..2], "String"),
        sites_with("", count, &calls[2..], "String"),
    ]
}

/// Programs with `count` calls of `fmt_shell!` on a remote command, and of `format!`.
fn shell_call_sites(count: usize) -> [Scratch; 2] {
    let ours = r#"slashfmt::fmt_shell!("ssh {1} 'cat siteN/{2}'", host, user).unwrap()"#;
    let theirs = r#"format!(r"ssh '{}' 'cat siteN/'''\''{}'\'''", host, user)"#;
    [
        sites_with(&slashfmt(&[]), count, &[ours], "slashfmt::Script"),
        sites_with("", count, &[theirs], "String"),
    ]
}

/// A program of `count` functions that take turns with `calls`, in which `N` is their number.
/// Each returns the type `result`.
fn sites_with(dependency: &str, count: usize, calls: &[&str], result: &str) -> Scratch {
    let function = |site: usize| {
        let call = calls[site % calls.len()].replace('N', &site.to_string());
        format!("fn f{site}(user: &str, host: &String) -> {result} {{ {call} }}\n")
    };
    let main = main_calling(count, r#""a", &"b".into()"#);
    Scratch::new(dependency, &((0..count).map(function).collect::<String>() + &main))
}

/// The growth of each size from 100 call sites to 1,100, ours ÷ theirs.
fn size_per_site(placeholders: Placeholders) -> [f64; 2] {
    let [few, many] = [100, 1100]
        .map(|count| call_sites(count, placeholders).map(|program| program.release_size()));
    [0, 1].map(|size| {
        let [ours, theirs] = [0, 1].map(|side| (many[side][size] - few[side][size]) / 1000.0);
        eprintln!("bytes a call site: {ours:.0} and {theirs:.0}");
        ours / theirs
    })
}

/// Messages by key, by file name, with placeholders that count from `{0}`.
pub type MessagesByFile = BTreeMap<String, BTreeMap<String, String>>;

fn read_catalog(folder: &Path) -> MessagesByFile {
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let entry = entry.unwrap();
        let messages = serde_json::from_slice(&std::fs::read(entry.path()).unwrap()).unwrap();
        (entry.file_name().into_string().unwrap(), messages)
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

/// 106 locales, in which every tenth message has an argument.
pub fn made_up_catalog(messages: usize) -> MessagesByFile {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut message = |key: usize| {
        let text: String = (0..rng.usize(5..70)).map(|_| rng.lowercase()).collect();
        (format!("Message{key}"), text + if key.is_multiple_of(10) { " {0}" } else { "" })
    };
    let tags = (100..205).map(|region| format!("de-{region}")).chain(["en-us".into()]);
    tags.map(|tag| (tag + ".json", (0..messages).map(&mut message).collect())).collect()
}

/// A program that prints the first `used` messages through `catalog!`, or else through rust-i18n.
fn translated(catalog: &MessagesByFile, used: usize, ours: bool) -> Scratch {
    let call = |(number, (key, text)): (usize, (&String, &String))| {
        let arity = (0..10)
            .rfind(|index| text.contains(&format!("{{{index}}}")))
            .map_or(0, |last| last + 1);
        let call = if ours {
            let path: String =
                key.split('.').map(|part| format!("::r#{}", part.to_snake_case())).collect();
            format!("m{path}(Default::default(){})", ", 7".repeat(arity))
        } else {
            let args: String = (0..arity).map(|index| format!(", a{index} = 7")).collect();
            format!("rust_i18n::t!({key:?}, locale = \"en-us\"{args})")
        };
        format!("fn f{number}() -> String {{ {call}.to_string() }}\n")
    };
    let calls: Vec<String> =
        catalog["en-us.json"].iter().take(used).enumerate().map(call).collect();
    let main = calls.concat() + &main_calling(calls.len(), "");
    let program = if ours {
        let options = r#""locales", source = "en-us", syntax = "dotnet", faults = "fallback""#;
        Scratch::new(
            &slashfmt(&["catalog"]),
            &format!("mod m {{ slashfmt::catalog!({options}); }}\n{main}"),
        )
    } else {
        Scratch::new(RUST_I18N, &format!("rust_i18n::i18n!(\"locales\");\n{main}"))
    };
    for (name, messages) in catalog {
        let json = serde_json::to_string_pretty(messages).unwrap();
        let named = |json: String, index: usize| {
            json.replace(&format!("{{{index}}}"), &format!("%{{a{index}}}"))
        };
        program
            .write(&format!("locales/{name}"), &(0..if ours { 0 } else { 10 }).fold(json, named));
    }
    program
}

/// The same program through `catalog!` and through rust-i18n.
fn with_rust_i18n(catalog: &MessagesByFile, used: usize) -> [Scratch; 2] {
    [true, false].map(|ours| translated(catalog, used, ours))
}

pub fn run(report: &mut Report<'_>) {
    report.table("Size and build time, lower is better", &["ratio"]);
    // The clean builds go first, since they leave the dependencies built for the other rows.
    report.row("clean debug build ÷ thiserror, CPU time", &[AtMost(1.8)], |_| {
        let ours = r#"fn main() { println!("{}", slashfmt::fmt_placeholders!("code {1}", 7)); }"#;
        let theirs = r#"#[derive(Debug, thiserror::Error)] #[error("code {0}")] struct E(u8);
            fn main() { println!("{}", E(7)); }"#;
        clean_build_ratio(&[Scratch::new(&slashfmt(&[]), ours), Scratch::new(THISERROR, theirs)])
    });
    report.row("clean debug build with `catalog` ÷ rust-i18n, CPU time", &[AtMost(0.4)], |_| {
        clean_build_ratio(&with_rust_i18n(&made_up_catalog(2), 1))
    });

    for (placeholders, with, code, time) in
        [(NUMBERED, "", 2.5, 4.0), (WITH_SPECS, " with specs", 1.5, 2.0)]
    {
        let sizes = std::cell::LazyCell::new(|| size_per_site(placeholders));
        let name = format!("release code per three-argument call site{with} ÷ `format!`");
        report.row(&name, &[AtMost(code)], |_| Some(sizes[0]));
        let name = format!("release code and data per call site{with} ÷ `format!`");
        report.row(&name, &[Target::None], |_| Some(sizes[1]));
        let name = format!("debug build of 1,000 call sites{with} ÷ `format!`");
        report.row(&name, &[AtMost(time)], |_| {
            build_ratio_of_equals(&call_sites(1000, placeholders))
        });
    }
    let name = "debug build of 5,000 `fmt_escaped!` call sites ÷ `format!`";
    report.row(name, &[AtMost(3.0)], |_| build_ratio_of_equals(&escaping_call_sites(5000)));
    let name = "debug build of 5,000 `fmt_shell!` call sites ÷ `format!`";
    report.row(name, &[AtMost(3.0)], |_| build_ratio_of_equals(&shell_call_sites(5000)));

    let catalog =
        report.options.catalog.as_deref().map_or_else(|| made_up_catalog(1946), read_catalog);
    for (used, name) in [(1, "one message used"), (usize::MAX, "all messages used")] {
        let name = format!("debug build of a large catalog, {name} ÷ rust-i18n");
        report
            .row(&name, &[AtMost(2.0)], |_| build_ratio_of_equals(&with_rust_i18n(&catalog, used)));
    }
    report.row("debug build of a catalog of 5,000 messages ÷ one of 500", &[Target::None], |_| {
        build_ratio(&[5000, 500].map(|count| translated(&made_up_catalog(count), usize::MAX, true)))
    });
}
