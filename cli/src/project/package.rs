//! Cargo's packages and workspaces.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

pub struct Package {
    /// That of its `Cargo.toml`.
    pub folder: PathBuf,
    pub name: Option<String>,
    /// The name of each package that its code can use, by the word that a path starts with.
    pub crates: HashMap<String, String>,
}

impl Package {
    pub fn read(folder: &Path) -> Self {
        let manifest = Value::Table(manifest(folder));
        let name = |section: &str| Some(manifest.get(section)?.get("name")?.as_str()?.to_owned());
        let targets =
            manifest.get("target").and_then(Value::as_table).into_iter().flat_map(Table::values);
        let lists = targets
            .chain([&manifest])
            .flat_map(|it| ["dependencies", "dev-dependencies"].map(|list| it.get(list)));
        let used = lists.flatten().filter_map(Value::as_table).flatten().map(|(key, it)| {
            (key.clone(), it.get("package").and_then(Value::as_str).unwrap_or(key).to_owned())
        });
        let own = name("package").map(|own| (name("lib").unwrap_or(own.clone()), own));
        let crates = used.chain(own).map(|(word, name)| (word.replace('-', "_"), name)).collect();
        Self { folder: folder.to_owned(), name: name("package"), crates }
    }
}

fn manifest(folder: &Path) -> Table {
    fs::read_to_string(folder.join("Cargo.toml"))
        .ok()
        .and_then(|text| text.parse().ok())
        .unwrap_or_default()
}

/// The nearest folder at or above the absolute path `start` that has a `Cargo.toml`.
pub fn package_of(start: &Path) -> Option<&Path> {
    start.ancestors().find(|folder| folder.join("Cargo.toml").is_file())
}

/// The same for that package's workspace, if it is in one.
pub fn workspace_of(start: &Path) -> Option<&Path> {
    let package = package_of(start)?;
    package.ancestors().find(|folder| manifest(folder).contains_key("workspace")).or(Some(package))
}
