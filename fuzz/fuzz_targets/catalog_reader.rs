//! No folder makes the catalog reader panic, every finding can be drawn, JSON means to it what it
//! means to `serde_json`, and selectors choose the arms that a naive model does.
//!
//! The first two bytes choose the options, and the third the files' names. The rest is the files,
//! with a byte 0xFF between them.
#![no_main]

#[path = "models/messages.rs"]
mod messages;

use std::collections::BTreeMap;
use std::io;

use libfuzzer_sys::fuzz_target;
use slashfmt::__private::Arg;
use slashfmt::__private::locale::{MessageTable, format_text};
use slashfmt_catalog::{
    Audience, Folder, FolderEntry, LOCK_FILE, Member, Options, Packed, Syntax, compile, functions,
    overlay, read, render,
};

const EXTENSIONS: [&str; 5] = ["toml", "json", "yml", "ftl", "po"];

/// A file for each locale, a folder for each, and the two layouts of rust-i18n.
const LAYOUTS: [[&str; 3]; 4] = [
    ["en", "ru", "ru-UA"],
    ["en/a", "ru/a", "en/b"],
    ["a.en", "b/ru", "b.en"],
    ["app", "more", "ru"],
];

struct Memory<'a>(BTreeMap<String, &'a [u8]>);

impl Folder for Memory<'_> {
    fn label(&self) -> &str {
        "locales"
    }

    fn entries(&self) -> Result<Box<dyn Iterator<Item = FolderEntry> + '_>, String> {
        Ok(Box::new(self.0.iter().map(|(name, bytes)| FolderEntry::file(name, bytes.len()))))
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.0.get(name).ok_or(io::ErrorKind::NotFound)?.to_vec())
    }
}

fuzz_target!(|data: &[u8]| {
    let &[low, high, layout, ref data @ ..] = data else { return };
    let options = options(u16::from_le_bytes([low, high]));
    let layout = usize::from(layout);
    let (extension, stems) =
        (EXTENSIONS[if layout < 192 { layout % 4 } else { 4 }], LAYOUTS[layout / 4 % 4]);
    let pieces = data.splitn(3, |&byte| byte == 0xFF);
    let files: Vec<Vec<u8>> = pieces
        .map(|piece| if low & 4 == 0 { piece.to_vec() } else { framed(piece, extension) })
        .collect();
    let files: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
    let mut names = stems.map(|stem| format!("{stem}.{extension}"));
    if layout & 16 != 0 {
        names[2] = LOCK_FILE.to_owned();
    }
    let folder = Memory(names.into_iter().zip(files.iter().copied()).collect());

    let result = compile(&folder, &options);
    if let Err(errors) = &result {
        assert!((1..=101).contains(&errors.len()));
    }
    let loaded = read(&folder, &Options { audience: Audience::Loader, ..options.clone() });
    let findings = &loaded.findings.list;
    assert!(findings.iter().take(100).all(|finding| !render(finding).is_empty()));
    if loaded.catalog.is_none() || findings.iter().any(|finding| finding.is_fault()) {
        assert!(result.is_err() && findings.iter().any(|finding| finding.is_fault()));
    }

    if let (Ok(_), Some(catalog)) = (&result, &loaded.catalog) {
        messages::check(catalog);
        // As `Bundle::load` would, lay the files over themselves, each under the next one's name.
        let mut names: Vec<String> = folder.0.keys().cloned().collect();
        names.rotate_left(1);
        let other = Memory(names.into_iter().zip(folder.0.values().copied()).collect());
        let syntax = result.as_ref().map_or(options.syntax, |it| it.syntax);
        let options = Options::decode(&Options { syntax, ..options.clone() }.encode());
        let (catalog, findings) = overlay(&folder, &other, &options).unwrap();
        assert!(findings.list.iter().take(100).all(|finding| !render(finding).is_empty()));
        messages::check(&catalog);
    }

    if folder.0.contains_key("en.json")
        && options.syntax == Syntax::Strict
        && options.html.is_none()
        && !options.pseudo
        && let [source] = files[..]
        && let Ok(texts) = serde_json::from_slice::<BTreeMap<String, String>>(source)
    {
        match result {
            Ok(catalog) => compare(catalog, &texts),
            Err(errors) => assert!(!errors[0].message.starts_with("bad JSON"), "{errors:?}"),
        }
    }
});

/// A valid file around the lines of `piece`, so that more runs reach the parsers of texts and of
/// plural rules.
fn framed(piece: &[u8], extension: &str) -> Vec<u8> {
    let text = String::from_utf8_lossy(piece);
    let mut lines = text.split('\n').map(|line| serde_json::Value::from(line).to_string());
    let [a, b, c, d, e] = [(); 5].map(|()| lines.next().unwrap_or_else(|| "\"n\"".into()));
    let file = match extension {
        "po" => format!(
            "msgid \"\" msgstr \"nplurals=2; plural=\" {a}\nmsgid {b} msgid_plural {c} msgstr[0] {d} msgstr[1] {e}"
        ),
        _ => format!(r#"{{"a": {a}, "b": {b}, "c_one": {c}, "c_other": {d}, "c_zero": {e}}}"#),
    };
    file.into_bytes()
}

fn options(flags: u16) -> Options {
    let flag = |bit: u8| flags >> bit & 1 == 1;
    let syntaxes = [Syntax::Strict, Syntax::Strict, Syntax::Dotnet, Syntax::RustI18n];
    Options {
        source: "en".to_owned(),
        syntax: match flags >> 11 & 3 {
            2 => Syntax::Icu,
            3 => Syntax::I18next,
            _ => syntaxes[usize::from(flags % 4)],
        },
        keys: (flags >> 13 == 7).then(|| "a*".to_owned()),
        pseudo: flags >> 13 == 6,
        skip_faults: flag(3),
        allow_unused: flag(4),
        deny_missing: flag(5),
        is_strict_on_purpose: flag(6),
        lenient_plurals: flag(7),
        deny_unknown: flag(8),
        isolate: flag(9),
        html: flag(10).then(|| "*".to_owned()),
        ..Options::default()
    }
}

/// A message whose key is its own name equals the lenient `format` of `serde_json`'s text.
fn compare(catalog: Packed, texts: &BTreeMap<String, String>) {
    let Ok(members) = functions(catalog.messages) else { return };
    for (key, text) in texts {
        if key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_lowercase()) {
            continue;
        }
        let function = members.iter().find_map(|member| match member {
            Member::Function(function) if function.name.trim_end_matches('_') == key => {
                Some(function)
            }
            _ => None,
        });
        let function = function.expect("every text has a function");
        if !function.is_simple {
            continue;
        }
        let args: Vec<String> = (0..function.arity).map(|index| format!("<{index}>")).collect();
        let used: Vec<Arg<'_>> =
            function.used.iter().map(|&position| Arg::Str(&args[usize::from(position)])).collect();
        let filled = match function.arity {
            0 => MessageTable(&function.table).body(0).as_str().to_owned(),
            _ => format_text(&function.table, 0, &used),
        };
        assert_eq!(filled, slashfmt::format(text, &args));
    }
}
