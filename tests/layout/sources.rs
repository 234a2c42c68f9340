//! Reads a crate's source files, without their comments, literals, `(in path)`s and unit tests.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use regex::Regex;

pub const CRATES: [&str; 10] = [
    "src",
    "core/src",
    "places/src",
    "locale/src",
    "runtime/src",
    "catalog/src",
    "macros/src",
    "cli/src",
    "tools/cldr/src",
    "benches/src",
];

/// The code of each file, by its module's path, such as `escape::table`. The root's path is empty.
pub type Files = BTreeMap<String, String>;

pub fn read_crate(root: &str) -> Files {
    let prose = r##"(?s)//[^\n]*|\(in crate[:\w]*\)|\br#".*?"#|\bb?r"[^"]*"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'"##;
    let mut files = Files::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(root);
    read_folder(&root, "", &Regex::new(prose).unwrap(), &mut files);
    files
}

pub fn read_manifest(folder: &str) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    fs::read_to_string(root.join(folder).join("Cargo.toml")).unwrap()
}

/// The path of the module `name` inside `module`.
pub fn child(module: &str, name: &str) -> String {
    if module.is_empty() { name.to_owned() } else { format!("{module}::{name}") }
}

fn read_folder(folder: &Path, module: &str, prose: &Regex, files: &mut Files) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            read_folder(&path, &child(module, name), prose, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") && name != "tests" {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("\nmod tests {").next().unwrap();
            let is_index = ["mod", "lib", "main"].contains(&name);
            let module = if is_index { module.to_owned() } else { child(module, name) };
            files.insert(module, prose.replace_all(code, "").into_owned());
        }
    }
}
