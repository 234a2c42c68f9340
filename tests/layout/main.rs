//! The rules of the source tree, which docs/architecture.md states.

mod imports;
mod sources;

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use imports::Imports;
use sources::{CRATES, read_crate};

/// The runtime's folders and top-level files, each with those that it may import.
const RUNTIME_ORDER: &[(&str, &[&str])] = &[
    ("buffer", &[]),
    ("diagnostic", &[]),
    ("locale", &[]),
    ("manipulation", &[]),
    ("constant", &["diagnostic"]),
    ("syntax", &["diagnostic"]),
    ("escape", &["buffer", "constant", "diagnostic"]),
    // A `TemplateError` can hold an `EscapeError`.
    ("template", &["buffer", "constant", "diagnostic", "escape", "syntax"]),
    ("interpolate", &["buffer", "constant", "diagnostic", "escape", "syntax", "template"]),
    ("message", &["buffer", "interpolate", "locale", "syntax", "template"]),
];

#[test]
fn no_file_imports_itself_through_others() {
    for root in CRATES {
        let files = read_crate(root);
        let imports = Imports::new(&files);
        for start in files.keys() {
            let (mut paths, mut seen) = (vec![vec![start.as_str()]], BTreeSet::new());
            while let Some(path) = paths.pop() {
                for next in imports.of(path[path.len() - 1]) {
                    assert_ne!(next, start, "{root} has a cycle: {} → {next}", path.join(" → "));
                    if seen.insert(next) {
                        paths.push([&path[..], &[next]].concat());
                    }
                }
            }
        }
    }
}

#[test]
fn the_folders_of_the_runtime_depend_one_way() {
    let folder = |module: &str| module.split("::").next().unwrap().to_owned();
    let files = read_crate("runtime/src");
    let imports = Imports::new(&files);
    // The crate's root and `hidden` only re-export.
    for module in files.keys().filter(|module| !["", "hidden"].contains(&&*folder(module))) {
        let own = folder(module);
        let entry = RUNTIME_ORDER.iter().find(|(name, _)| *name == own);
        let (_, allowed) = entry.unwrap_or_else(|| panic!("add `{own}` to `RUNTIME_ORDER`"));
        for imported in imports.of(module) {
            let other = folder(imported);
            assert!(other == own || allowed.contains(&&*other), "{module} imports {imported}");
        }
    }
    assert!(imports.of("interpolate::outline").any(|module| module == "syntax::compiled"));
}

#[test]
fn no_two_types_share_a_name() {
    let definition = Regex::new(
        r"(?m)^(?:\s*(?:pub\S* )?(?:unsafe )?(?:struct|enum|trait)|(?:pub\S* )?type) (\w+)",
    )
    .unwrap();
    // A set, since one file may define a name once for each `cfg`.
    let mut definers = BTreeMap::<String, BTreeSet<String>>::new();
    for root in CRATES {
        for (module, code) in read_crate(root) {
            // The first only gives aliases to other types. The second stands in for `Escaper` and
            // `Shared` where there is no allocator.
            if ["hidden::expansion", "escape::heapless"].contains(&&*module) {
                continue;
            }
            for found in definition.captures_iter(&code) {
                definers
                    .entry(found[1].to_owned())
                    .or_default()
                    .insert(format!("{root}: {module}"));
            }
        }
    }
    assert!(definers.contains_key("Template"));
    definers.retain(|_, modules| modules.len() > 1);
    assert!(definers.is_empty(), "{definers:#?}");
}
