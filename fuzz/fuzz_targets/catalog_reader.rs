//! No file makes the catalog reader panic, and JSON means to it what it means to `serde_json`.
//!
//! The first byte chooses the options and the format. The rest is the source file, and after a
//! byte 0xFF, a translation.
#![no_main]

use std::collections::BTreeMap;
use std::io;

use libfuzzer_sys::fuzz_target;
use slashfmt::__private::Arg;
use slashfmt::__private::locale::Templates;
use slashfmt_catalog::{Packed, Folder, Member, Options, Syntax, Table, compile};

struct Memory<'a>(BTreeMap<String, &'a [u8]>);

impl Folder for Memory<'_> {
    fn label(&self) -> &str {
        "locales"
    }

    fn names(&self) -> Result<Vec<String>, String> {
        Ok(self.0.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(self.0[name].to_vec())
    }
}

fuzz_target!(|data: &[u8]| {
    let Some((&flags, data)) = data.split_first() else { return };
    let [json, dotnet, skip_faults, allow_unused, deny_missing] =
        [0, 1, 2, 3, 4].map(|bit| flags >> bit & 1 == 1);
    let syntax = if dotnet { Syntax::Dotnet } else { Syntax::Strict };
    let options =
        Options { source: "en".to_owned(), syntax, skip_faults, allow_unused, deny_missing, ..Options::default() };

    let files: Vec<&[u8]> = data.splitn(2, |&byte| byte == 0xFF).collect();
    let names = ["en", "ru"].map(|tag| format!("{tag}.{}", if json { "json" } else { "toml" }));
    let result = compile(&Memory(names.into_iter().zip(files.iter().copied()).collect()), &options);
    if let Err(errors) = &result {
        assert!((1..=101).contains(&errors.len()));
    }

    if json
        && !dotnet
        && let [source] = files[..]
        && let Ok(texts) = serde_json::from_slice::<BTreeMap<String, String>>(source)
    {
        match result {
            Ok(catalog) => compare(&catalog, &texts),
            Err(errors) => assert!(!errors[0].message.starts_with("bad JSON"), "{errors:?}"),
        }
    }
});

/// A message whose key is its own name equals the lenient `format` of `serde_json`'s text.
fn compare(catalog: &Packed, texts: &BTreeMap<String, String>) {
    for (key, text) in texts {
        if key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_lowercase()) {
            continue;
        }
        let function = catalog.members.iter().find_map(|member| match member {
            Member::Function(function) if function.name.trim_end_matches('_') == key => {
                Some(function)
            }
            _ => None,
        });
        let function = function.expect("every text has a function");
        let args: Vec<String> = (0..function.arity).map(|index| format!("<{index}>")).collect();
        let filled = match &function.table {
            Table::Plain { texts, .. } => texts.clone(),
            Table::Templates(one) => {
                let args: Vec<&String> = args.iter().collect();
                let args: Vec<Arg<'_>> = args.iter().map(Arg::of).collect();
                Templates { texts: &one.texts, slots: &one.slots, rows: &one.rows }.format(0, &args)
            }
            Table::Plurals { .. } => panic!("a text became a plural"),
        };
        assert_eq!(filled, slashfmt::format(text, &args));
    }
}
