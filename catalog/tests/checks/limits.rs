use slashfmt_catalog::{Disk, Folder};

use crate::{NONE, english, run, titles};

const TOO_DEEP: [&str; 1] = ["keys are nested more than 16 deep"];

/// A key of `depth` parts, in every way that there is to write one.
fn nested(depth: usize) -> [(&'static str, String); 5] {
    let dotted = vec!["a"; depth].join(".");
    [
        ("en.json", format!("{}\"\"{}", "{\"a\":".repeat(depth), "}".repeat(depth))),
        ("en.json", format!("{{\"{dotted}\":\"\"}}")),
        ("en.toml", format!("{dotted} = ''")),
        ("en.toml", format!("[{}]\na = ''", &dotted[2..])),
        ("en.toml", format!("a = {}''{}", "{a = ".repeat(depth - 1), "}".repeat(depth - 1))),
    ]
}

#[test]
fn nesting_ends_at_16() {
    for file in nested(16) {
        assert_eq!(titles(&[file]), NONE);
    }
    for file in [17, 100, 100_000].into_iter().flat_map(nested) {
        assert_eq!(titles(&[file]), TOO_DEEP);
    }
}

#[test]
fn a_key_of_16_parts_may_hold_an_empty_table() {
    let toml = |parts: usize| {
        format!("{}{{}}{}", "a = {".repeat(parts - 1) + "a = ", "}".repeat(parts - 1))
    };
    assert_eq!(titles(&[("en.toml", toml(16))]), NONE);
    assert_eq!(titles(&[("en.toml", toml(17))]), TOO_DEEP);
}

#[test]
fn the_deepest_that_the_parsers_allow_does_not_overflow_the_stack() {
    for depth in [16, 79] {
        let key = vec!["a"; depth].join(".");
        let toml =
            format!("{key} = {}''{}", format!("{{{key} = ").repeat(depth), "}".repeat(depth));
        assert_eq!(titles(&[("en.toml", toml)]), TOO_DEEP);
    }
    assert_eq!(titles(&[("en.json", "[".repeat(100_000))]), TOO_DEEP);
    assert_eq!(titles(&[("en.toml", format!("a = {}", "[".repeat(100_000)))]), TOO_DEEP);
}

#[test]
fn a_file_ends_at_16_mib() {
    let mut text = " ".repeat(16 << 20);
    assert_eq!(titles(&[("en.json", &text)]), NONE);
    text.push(' ');
    assert_eq!(
        titles(&[("en.json", &text)]),
        ["`locales/en.json` is larger than the limit of 16 MiB"]
    );
}

#[test]
fn a_file_on_disk_is_read_to_its_last_byte_up_to_16_mib() {
    let root = tempfile::tempdir().unwrap();
    let file = std::fs::File::create(root.path().join("en.json")).unwrap();
    let folder = Disk::new(root.path(), ".");
    file.set_len(16 << 20).unwrap();
    assert_eq!(folder.read("en.json").unwrap().len(), 16 << 20);
    file.set_len((16 << 20) + 1).unwrap();
    assert_eq!(folder.read("en.json").unwrap_err().kind(), std::io::ErrorKind::FileTooLarge);
}

#[test]
fn a_message_ends_at_1000_arguments() {
    assert_eq!(titles(&[("en.toml", "a = '{1000}'")]), NONE);
    let expected = "`a` uses `{1001}`, but a message takes at most 1000 arguments";
    assert_eq!(titles(&[("en.toml", "a = '{1001}'")]), [expected]);
}

#[test]
fn the_first_100_faults_are_shown_and_the_others_counted() {
    let lines = |count: usize| (0..count).map(|n| format!("k{n} = '{{0}}'\n")).collect::<String>();
    assert_eq!(titles(&[("en.toml", lines(100))]).len(), 100);

    let shown = titles(&[("en.toml", lines(60)), ("de.toml", lines(41))]);
    assert_eq!(shown[99], "in `k39`, placeholder `{0}` has index zero");
    assert_eq!(shown[100..], ["the catalog has 1 more fault; only the first 100 are shown"]);

    let shown = titles(&[("en.toml", format!("a = '{}'", "{0}".repeat(100_100)))]);
    assert_eq!(shown[100..], ["the catalog has 100000 more faults; only the first 100 are shown"]);
}

#[test]
fn missing_translations_past_the_first_100_are_counted() {
    let source: String = (0..150).map(|n| format!("k{n} = 'x'\n")).collect();
    let files = [
        ("de.toml", ""),
        ("en.toml", &(source + "empty = ''")),
        ("fr.toml", "k0 = 'x'\nempty = 'x'"),
    ];
    let shown =
        crate::titles_with(&files, &slashfmt_catalog::Options { deny_missing: true, ..english() });
    assert_eq!(shown[100..], ["the catalog has 199 more faults; only the first 100 are shown"]);
}

#[test]
fn a_loader_keeps_a_bounded_number_of_faults_and_counts_the_others() {
    for (name, line) in [("en.toml", "a=''\n"), ("en.yml", "a:\n")] {
        let files = [(name, line.repeat(30_001))];
        let found =
            slashfmt_catalog::read(&crate::Memory(&files), &crate::reading::by_key()).findings;
        assert!((10_000..=20_001).contains(&found.list.len()));
        assert_eq!(found.list.len() + found.more, 30_000);
    }
}

#[test]
fn messages_stay_short_however_long_a_key_or_text_is() {
    let long = "x".repeat(100_000);
    let source = format!("{long} = '{long} {{1}}'");
    let errors = run(&[("en.toml", source), ("de.toml", format!("{long} = '{long}'"))], &english());
    assert!(errors.unwrap_err()[0].message.len() < 1000);
}

#[test]
fn too_many_bytes_in_all_are_one_fault_before_any_is_read() {
    let text = "=".repeat(13 << 20);
    let files = ["de.toml", "en.toml", "es.toml", "fr.toml", "it.toml"].map(|name| (name, &text));
    assert_eq!(titles(&files), ["the files of `locales` come to more than the limit of 64 MiB"]);
    let expands = "at `locales/en.toml`, the catalog expands past the limit of 640 MiB";
    assert_eq!(titles(&files[..4]), [expands]);
}
