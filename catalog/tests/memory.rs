//! Reading takes at most about 100 bytes of memory for each byte read, however odd the files are.
//!
//! For files of full size, with a line of figures for each:
//! `CATALOG_BYTES=16777000 cargo test --release -p slashfmt-catalog --test memory -- --nocapture`

#[path = "../../tests/support/allocator.rs"]
mod allocator;

use std::collections::BTreeMap;
use std::io;
use std::time::Instant;

use slashfmt_catalog::{Audience, Folder, FolderEntry, Options, Syntax, read};

struct Memory(BTreeMap<String, String>);

impl Folder for Memory {
    fn label(&self) -> &str {
        "locales"
    }

    fn entries(&self) -> Result<Box<dyn Iterator<Item = FolderEntry> + '_>, String> {
        Ok(Box::new(self.0.iter().map(|(name, bytes)| FolderEntry::file(name, bytes.len()))))
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.0.get(name).ok_or(io::ErrorKind::NotFound)?.clone().into_bytes())
    }
}

/// Files with a start, a piece that is repeated with a new name for each `@`, and an end.
const SHAPES: &[(&str, &str, &str, &str)] = &[
    ("en.toml", "", "@=''\n", ""),
    ("en.toml", "", "@='{1000}'\n", ""),
    ("en.toml", "", "@.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a=''\n", ""),
    ("en.toml", "", "[@.a.a.a.a.a.a.a.a.a.a.a.a.a.a]\n", ""),
    ("en.toml", "", "[@]\n", ""),
    ("en.toml", "", "@={one='',other='{1}'}\n", ""),
    ("en.toml", "[a]\n'$kind'='plural'\nother='x'\n", "@='x'\n", ""),
    ("en.toml", "[a]\n'$select'='s'\nother='x'\n", "@='x'\n", ""),
    ("en.toml", "", "a=1\n", ""),
    ("en.toml", "", "@=1\n", ""),
    ("en.toml", "", "@='{0}{0}{0}{0}{0}{0}{0}{0}'\n", ""),
    ("en.toml", "a='", "x{1}", "'"),
    ("en.toml", "a='", "{@}", "'"),
    ("en.toml", "a=[", "1,", "]"),
    ("en.toml", "", "=\n", ""),
    ("en.toml", "a='{0}{0}{0}{0}'", "\n", ""),
    ("de.toml", "", "@='x'\n", ""),
    ("de.toml", "a='", "{2}x", "'"),
    ("en.json", "{", r#""@":"","#, r#""":""}"#),
    ("en.json", "{", r#""@...............":"","#, r#""":""}"#),
    ("en.json", "{", r#""@.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a":"","#, r#""":""}"#),
    ("en.json", "{", r#""@":{"":{"":{"":{"":{"":{"":{"":{"":{}}}}}}}}},"#, r#""":""}"#),
    ("en.json", "{", r#""":1,"#, r#""":""}"#),
    ("en.json", r#"{"a":["#, "[[[[[[[[[[[[1]]]]]]]]]]]],", "1]}"),
    ("en.yml", "", "@:\n", ""),
    ("en.yml", "", "@...............:\n", ""),
    ("en.yml", "", ":\n", ""),
    ("en.yml", "a: {", "@,", "}"),
    ("en.yml", "{a: [", "a,", "]}"),
    ("en.yml", "", "@: &@ {a: {a: {a: {a: {a: x}}}}}\n", ""),
    ("en.yml", "_: &a {a: x, b: x, c: x, d: x}\n", "@: *a\n", ""),
    ("en.yml", "a: x", "%{a}x", ""),
    ("de.yml", "", "@: x\n", ""),
    ("app.yml", "_version: 2\n", "@: {de: x,fr: x,it: x,es: x}\n", ""),
    ("app.yml", "_version: 2\na:\n", " @: x\n", ""),
    ("app.yml", "_version: 2\na:\n", " de-x-@: x\n", ""),
    ("de.po", "", "msgid\"@\"msgstr\"x\"", ""),
    ("de.po", "", "msgid\"@\"msgid_plural\"\"msgstr[0]\"x\"msgstr[1]\"x\"", ""),
    ("de.po", "msgid\"{}\"msgstr\"", "{}", "\""),
    ("en.json", r#"{"a":""#, "{n,plural,other{#}}", r#""}"#),
    ("en.json", r#"{"a":"{n,plural,other{"#, "#", r#"}}"}"#),
    ("en.json", r#"{"a":""#, "$t(a)", r#""}"#),
    ("en.ftl", "", "@=x\n", ""),
    ("en.ftl", "", "@={$a}{$a}{$a}\n", ""),
    ("en.ftl", "-t={$a->\n[a]x\n*[b]y\n}\n", "@={-t}\n", ""),
];

/// A short name that no other number has.
fn name(mut number: usize) -> String {
    let mut name = String::new();
    while name.is_empty() || number > 0 {
        name.push(char::from(b'a' + (number % 26) as u8));
        number /= 26;
    }
    name
}

fn file(start: &str, piece: &str, end: &str, bytes: usize) -> String {
    let (mut text, mut number) = (start.to_owned(), 0);
    while text.len() < bytes {
        text += &piece.replace('@', &name(number));
        number += 1;
    }
    text + end
}

/// The most bytes that reading holds at once, and the number of findings.
fn peak(folder: &Memory, options: &Options) -> (usize, usize) {
    let (bytes, findings) = allocator::peak_bytes(|| read(folder, options).findings);
    (bytes, findings.list.len() + findings.more)
}

#[test]
fn memory_is_in_proportion_to_the_files() {
    let bytes = std::env::var("CATALOG_BYTES").map_or(64 << 10, |bytes| bytes.parse().unwrap());
    let functions = Options { source: "en".to_owned(), ..Options::default() };
    let by_key = Options { audience: Audience::Loader, ..functions.clone() };
    let rust_i18n = Options { syntax: Syntax::RustI18n, ..by_key.clone() };
    let [icu, i18next] =
        [Syntax::Icu, Syntax::I18next].map(|syntax| Options { syntax, ..by_key.clone() });
    let mut over = Vec::new();
    for &(name, start, piece, end) in SHAPES {
        let mut folder = Memory([(name.to_owned(), file(start, piece, end, bytes))].into());
        if name.starts_with("de") && name != "de.po" {
            folder.0.insert("en.toml".to_owned(), "a = '{1}'".to_owned());
        }
        let styles = match name.ends_with("yml") {
            true => vec![("macro", &by_key), ("rust-i18n", &rust_i18n)],
            false if name.ends_with("json") => {
                vec![("macro", &by_key), ("icu", &icu), ("i18next", &i18next)]
            }
            false => vec![("functions", &functions), ("macro", &by_key)],
        };
        for (style, options) in styles {
            let began = Instant::now();
            let ((peak, findings), time) = (peak(&folder, options), began.elapsed());
            let line = format!(
                "{:4} bytes a byte, {time:.1?}: {style} {name} {start:?} {piece:?}",
                peak / bytes
            );
            println!("{line}");
            // However small a file is, there is room for 20,000 findings, or for some aliases.
            let fixed = if findings > 1000 || start.contains('&') { 16 << 20 } else { 1 << 20 };
            if peak > 110 * bytes + fixed {
                over.push(line);
            }
        }
    }
    assert!(over.is_empty(), "{over:#?}");

    // A locale without texts costs the same however many messages the source has.
    let mut folder = Memory([("en.toml".to_owned(), file("", "@='x'\n", "", bytes))].into());
    let options = Options { deny_missing: true, ..functions };
    let alone = peak(&folder, &options).0;
    folder.0.extend((0..2000).map(|number| (format!("de-x-{}.toml", name(number)), String::new())));
    assert!(peak(&folder, &options).0 < alone + 2000 * 1000);
}

/// It takes minutes without `--release`.
#[test]
#[ignore = "CI runs it in a step of its own"]
fn no_folder_takes_a_gibibyte() {
    let loader =
        Options { source: "en".to_owned(), audience: Audience::Loader, ..Options::default() };
    let rust_i18n = Options { syntax: Syntax::RustI18n, ..loader.clone() };
    let measure = |folder: &Memory, options: &Options, label: &str| {
        let (peak, findings) = allocator::peak_bytes(|| read(folder, options).findings);
        let titles = findings.list.iter().map(|finding| &finding.message);
        let limits = titles.filter(|title| title.contains("past the limit of 640")).count();
        println!("{:4} MiB, {limits} limit: {label}", peak >> 20);
        assert!(peak < 900 << 20 && limits <= 1);
        findings.list.iter().any(|finding| finding.is_fault())
    };
    for &(name, start, piece, end) in SHAPES {
        // Many files of which each fits, and then a few of the largest.
        for (count, bytes) in [(21, 3_000_000), (2, 6_000_000), (4, 16_000_000)] {
            let (text, (stem, extension)) =
                (file(start, piece, end, bytes), name.split_once('.').unwrap());
            let names = (1..count).map(|number| format!("de-x-{number}.{extension}"));
            let mut folder = Memory(
                names.chain([format!("en.{extension}")]).map(|name| (name, text.clone())).collect(),
            );
            if stem == "de" {
                folder.0.insert(format!("en.{extension}"), String::new());
            }
            measure(
                &folder,
                if stem == "app" { &rust_i18n } else { &loader },
                &format!("{count} {name} {piece:?}"),
            );
            for syntax in [Syntax::Icu, Syntax::I18next].into_iter().filter(|_| extension == "json")
            {
                measure(
                    &folder,
                    &Options { syntax, ..loader.clone() },
                    &format!("{count} {syntax:?} {piece:?}"),
                );
            }
        }
    }
    // Small files, of which there can be many more.
    let table: String = (0..100).map(|number| format!("{}: x, ", name(number))).collect();
    let aliases = file(&format!("_: &_ {{{table}}}\n"), "@: *_\n", "", 1600);
    let many = |count, name: fn(usize) -> String, text: &str| {
        Memory((0..count).map(|number| (name(number), text.to_owned())).collect())
    };
    measure(&many(900, |number| format!("de-x-{number}.yml"), &aliases), &rust_i18n, "aliases");
    for name in [|number| format!("de/{number}.ftl"), |number| format!("de-x-{number}.ftl")] {
        measure(&many(40_000, name, &"a\n".repeat(100)), &loader, "junk");
    }
    for piece in ["key \"@\"\nfrom 0 \"\"\n", "from @ \"@\"\n", "@ 0 00000000\n"] {
        for bytes in [12_000_000, 64_000_000] {
            let lock = file("version 1\nkey \"a\"\nfrom 0 \"y\"\n", piece, "", bytes);
            let files = [("en.toml".into(), "a = 'x'".into()), ("slashfmt.lock".into(), lock)];
            measure(&Memory(files.into()), &loader, &format!("lock {piece:?}"));
        }
    }
    // Ordinary texts fit, up to the limit on the files' size.
    let sentence = "The file could not be saved, since the disk is full.";
    for (extension, start, piece, end) in [
        ("json", "{", format!("  \"error_@\": \"{sentence}\",\n"), "\"z\":\"z\"}"),
        ("ftl", "", format!("error-@ = {sentence} Free some space, and try again.\n"), ""),
    ] {
        let text = file(start, &piece, end, 1 << 20);
        let locales = |count| {
            let tags = (1..count).map(|number| format!("de-x-{number}")).chain(["en".to_owned()]);
            Memory(tags.map(|tag| (format!("{tag}.{extension}"), text.clone())).collect())
        };
        assert!(!measure(&locales(63), &loader, extension));
        assert!(measure(&locales(64), &loader, extension));
        assert!(extension == "ftl" || !measure(&locales(63), &rust_i18n, extension));
    }
}
