//! The catalogs of gettext, ICU MessageFormat and i18next, against each format's own library.

#[path = "../support/allocator.rs"]
mod allocator;
mod calls;
mod gettext;
mod i18next;
mod icu;
mod keys;
mod limits;
mod po_files;
#[path = "../support/programs.rs"]
mod programs;

use std::fmt::Display;
use std::path::Path;

use serde_json::Value;
use slashfmt_catalog::model::{Catalog, Finding};
use slashfmt_catalog::{Audience, EmbeddedFolder, Options, read, tables};
use slashfmt_runtime::__private::Arg;
use slashfmt_runtime::__private::locale::MessageTable;

fn options(syntax: &str) -> Options {
    let mut options =
        Options { source: "en".into(), audience: Audience::Loader, ..Options::default() };
    assert!(syntax.is_empty() || options.set("syntax", syntax));
    options
}

/// A folder that has been read and packed.
struct Opened {
    catalog: Option<Catalog>,
    tables: Vec<String>,
    findings: Vec<Finding>,
}

fn open(files: &[(impl AsRef<str>, impl AsRef<[u8]>)], options: &Options) -> Opened {
    let mut files: Vec<_> =
        files.iter().map(|(name, text)| (name.as_ref(), text.as_ref())).collect();
    files.sort();
    let folder = read(&EmbeddedFolder(&files), options);
    let tables =
        folder.catalog.as_ref().map(|catalog| tables(catalog).unwrap()).unwrap_or_default();
    Opened { catalog: folder.catalog, tables, findings: folder.findings.list }
}

impl Opened {
    /// The text for `values`, an object, unless the source's has a fault. `t!` and `lookup` must agree.
    fn text(&self, locale: &str, key: &str, values: &Value) -> Option<String> {
        let catalog = self.catalog.as_ref().unwrap();
        let locale = catalog.locales.iter().position(|it| it.tag.to_string() == locale).unwrap();
        let index = catalog.signatures.iter().position(|it| &*it.key == key && it.is_valid)?;
        let body = MessageTable(&self.tables[index]).body(locale);
        let parameters = catalog.signatures[index].parameters.iter();
        let values: Vec<&Value> = parameters.map(|it| &values[it.name.to_string()]).collect();
        if values.is_empty() {
            return Some(body.as_str().to_owned());
        }
        let texts: Vec<String> = values
            .iter()
            .map(|it| it.as_str().map_or_else(|| it.to_string(), Into::into))
            .collect();
        let integers: Vec<Option<i64>> = values.iter().map(|it| it.as_i64()).collect();
        let integers: Vec<Option<&i64>> = integers.iter().map(Option::as_ref).collect();
        let args: Vec<Arg<'_>> = integers
            .iter()
            .zip(&texts)
            .map(|(it, text)| it.as_ref().map_or(Arg::Str(text), Arg::of))
            .collect();
        let displayed: Vec<&dyn Display> = texts.iter().map(|text| text as _).collect();
        assert_eq!(body.fill(&args), body.fill_displayed(&displayed));
        Some(body.fill(&args).into_owned())
    }

    /// Each finding's level and code, and the text that it points at.
    fn found(&self) -> Vec<String> {
        let shown = |it: &Finding| {
            let place = it.document.as_ref().map_or("", |file| &file.text[file.locate(it.span)]);
            format!("{} {} @{place}", it.level.name(), it.code.name())
        };
        self.findings.iter().map(shown).collect()
    }
}

const NOTHING: [&str; 0] = [];

/// What the `script` in `oracles` prints for `input`, unless that can't be run here.
fn oracle(script: &str, input: &Value) -> Option<Vec<Option<String>>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("formats/oracles");
    let has_packages = folder.join("node_modules").is_dir();
    if !programs::installed(&[if has_packages {
        "node"
    } else {
        "npm install --prefix tests/formats/oracles"
    }]) {
        return None;
    }
    let output = programs::run(&folder, &["node", script], &input.to_string());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Some(serde_json::from_slice(&output.stdout).unwrap())
}
