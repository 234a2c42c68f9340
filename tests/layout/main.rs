//! The rules of the source tree, which docs/architecture.md states.

mod imports;
mod sources;

use std::collections::BTreeSet;

use imports::Imports;
use sources::{CRATES, read_crate, read_manifest};

/// A crate's folders and top-level files, each with those that it may import.
type Order = &'static [(&'static str, &'static [&'static str])];

const CORE_ORDER: Order = &[
    ("bytes", &[]),
    ("diagnostic", &[]),
    ("manipulation", &[]),
    ("constant", &["diagnostic"]),
    ("html", &["bytes"]),
    ("syntax", &["bytes", "diagnostic"]),
    ("escape", &["constant", "diagnostic"]),
    ("guards", &["bytes", "escape", "html"]),
];

const RUNTIME_ORDER: Order = &[
    ("buffer", &[]),
    ("locale", &[]),
    ("manipulation", &[]),
    ("escape", &["buffer"]),
    ("template", &["buffer"]),
    ("interpolate", &["buffer", "escape", "template"]),
    ("message", &["buffer", "interpolate", "locale", "template"]),
];

/// Each library's folder, with those of ours that it may depend on.
const DEPENDENCIES: Order = &[
    ("core", &[]),
    ("places", &["core"]),
    ("locale", &["core"]),
    ("runtime", &["core", "locale", "places"]),
    ("catalog", &["core", "locale", "places"]),
    ("macros", &["catalog", "core", "locale", "places"]),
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
fn the_folders_of_a_crate_depend_one_way() {
    let folder = |module: &str| module.split("::").next().unwrap().to_owned();
    for (root, order) in [("core/src", CORE_ORDER), ("runtime/src", RUNTIME_ORDER)] {
        let files = read_crate(root);
        let (imports, mut crossings) = (Imports::new(&files), 0);
        // The crate's root and `hidden` only re-export.
        for module in files.keys().filter(|module| !["", "hidden"].contains(&&*folder(module))) {
            let own = folder(module);
            let entry = order.iter().find(|(name, _)| *name == own);
            let (_, allowed) =
                entry.unwrap_or_else(|| panic!("add `{own}` to the order of {root}"));
            for imported in imports.of(module).filter(|imported| folder(imported) != own) {
                assert!(allowed.contains(&&*folder(imported)), "{module} imports {imported}");
                crossings += 1;
            }
        }
        assert!(crossings > 0, "no import was found in {root}");
    }
}

#[test]
fn the_crates_depend_one_way() {
    for (folder, allowed) in DEPENDENCIES {
        let manifest = read_manifest(folder);
        let needed = manifest.split("[dev-dependencies]").next().unwrap();
        let ours = needed.lines().filter_map(|line| line.strip_prefix("slashfmt-"));
        let found: Vec<&str> = ours.filter_map(|line| line.split(['.', ' ']).next()).collect();
        assert_eq!(found, *allowed, "the dependencies of {folder}");
    }
}

/// Cargo builds a crate twice if the macros and the program ask it for different features.
#[test]
fn the_crates_that_macros_and_programs_share_have_no_features() {
    for folder in ["core", "places", "locale", "catalog"] {
        let manifest = read_manifest(folder);
        assert!(!manifest.contains("[features]") && !manifest.contains("optional"), "{folder}");
    }
}
