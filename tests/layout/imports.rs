//! Which files of its crate each file imports. A name is followed through re-exports to the file
//! that defines it, so `use super::Arg` counts as an import of `arg.rs`, not of `mod.rs`.
//!
//! This reads text as rustfmt writes it, and is no parser. It does not see method calls, a `use`
//! with braces inside a function, or a parent module that calls `child::function()`.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use crate::sources::{Files, child};

pub struct Imports(BTreeMap<String, BTreeSet<String>>);

impl Imports {
    pub fn new(files: &Files) -> Self {
        let declaration = Regex::new(r"(?m)^(pub\S* )?use ([^;]+);").unwrap();
        let inline_module = Regex::new(r"\bmod \w+ \{").unwrap();
        // `$crate::` is left out: that path is used where the macro is called.
        let inline_path = Regex::new(r"[^$:\w]((crate|super)(?:::\w+)+)[^:\w]").unwrap();

        let mut resolver = Resolver { files, bindings: BTreeMap::new() };
        let mut used = Vec::new();
        for (module, code) in files {
            for found in declaration.captures_iter(code) {
                for (path, name) in flatten(&found[2]) {
                    if found.get(1).is_none() {
                        used.push((module, path.clone()));
                    }
                    resolver.bindings.insert(child(module, &name), path);
                }
            }
            let (body, is_flat) =
                (declaration.replace_all(code, ""), !inline_module.is_match(code));
            // Inside an inline module, `super` is the file itself.
            let paths = inline_path.captures_iter(&body);
            let paths = paths.filter(|found| is_flat || &found[2] == "crate");
            used.extend(paths.map(|found| (module, found[1].to_owned())));
        }

        let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
        for (module, path) in used {
            let definer = resolver.definer(module, &path).filter(|definer| definer != module);
            imports.entry(module.clone()).or_default().extend(definer);
        }
        Self(imports)
    }

    pub fn of(&self, module: &str) -> impl Iterator<Item = &str> {
        self.0.get(module).into_iter().flatten().map(String::as_str)
    }
}

struct Resolver<'a> {
    files: &'a Files,
    /// For each name that a `use` binds, such as `template::Arg`, the path in that `use`.
    bindings: BTreeMap<String, String>,
}

impl Resolver<'_> {
    /// The module that defines what `path` means in `module`, or `None` if another crate does.
    fn definer(&self, module: &str, path: &str) -> Option<String> {
        let mut at = module.to_owned();
        for (index, segment) in path.split("::").enumerate() {
            let inner = child(&at, segment);
            match segment {
                "crate" => at.clear(),
                "self" => {}
                "super" => at.truncate(at.rfind("::").unwrap_or(0)),
                _ if self.files.contains_key(&inner) => at = inner,
                _ if index == 0 => return None,
                _ => match self.bindings.get(&inner) {
                    Some(original) => return self.definer(&at, original),
                    None => break,
                },
            }
        }
        Some(at)
    }
}

/// Each path of a `use` tree, with the name that it binds: `a::{b, c as d}` gives `("a::b", "b")`
/// and `("a::c", "d")`.
fn flatten(tree: &str) -> Vec<(String, String)> {
    let (mut found, mut prefixes) = (Vec::new(), Vec::new());
    for token in tree.split_inclusive(['{', '}', ',']) {
        let text = token.trim_end_matches(['{', '}', ',']).trim();
        if token.ends_with('{') {
            prefixes.push(text);
        } else if !text.is_empty() {
            let path = text.split(" as ").next().unwrap();
            let name = text.rsplit([':', ' ']).next().unwrap();
            found.push((prefixes.concat() + path, name.to_owned()));
        }
        if token.ends_with('}') {
            prefixes.pop();
        }
    }
    found
}
