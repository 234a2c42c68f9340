//! `Bundle`: messages found by key, and folders loaded over them. Each folder here is a catalog.

#[path = "../support/allocator.rs"]
mod allocator;
mod bad_files;
mod findings;
mod layering;
mod lookup;
mod reloads;
mod seeded;

use std::fs;

use slashfmt::{Bundle, CatalogLocale};
use tempfile::TempDir;

mod counts {
    slashfmt::catalog!("bundle/counts", source = "en", macro_name = "t");
}

mod plain {
    slashfmt::catalog!("bundle/plain", source = "en", macro_name = "t", html = "*_html");
}

mod terms {
    slashfmt::catalog!("bundle/terms", source = "en", macro_name = "t");
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

fn load<L: CatalogLocale>(files: &[(&str, &str)]) -> Bundle<L> {
    Bundle::load(folder(files)).unwrap()
}

fn codes<L: CatalogLocale>(bundle: &Bundle<L>) -> Vec<&str> {
    bundle.findings().iter().map(|finding| finding.code()).collect()
}

fn tags<L: CatalogLocale>(bundle: &Bundle<L>) -> Vec<&str> {
    bundle.translators().map(|translator| translator.tag()).collect()
}
