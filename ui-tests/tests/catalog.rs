//! The compile errors of `catalog!`, and what only a build by Cargo can show.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

fn scratch() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

fn fresh_folder(path: PathBuf) -> PathBuf {
    if path.exists() {
        fs::remove_dir_all(&path).unwrap();
    }
    fs::create_dir_all(&path).unwrap();
    path
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// The files that an editor or Git would mend, or that are too large to check in.
fn write_unreadable_files(folder: &Path) {
    let utf16: Vec<u8> = "\u{feff}save = 'x'".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.join("da.toml"), utf16).unwrap();
    fs::write(folder.join("de.toml"), b"# Latin-1\nsave = \"Schlie\xdfen\"\n").unwrap();
    fs::create_dir(folder.join("es.json")).unwrap();
    File::create(folder.join("fr.json")).unwrap().set_len((16 << 20) + 1).unwrap();
}

#[test]
fn errors() {
    // A catalog's path counts from the crate that trybuild makes, so the folders are put there.
    let project = scratch().with_file_name("tests").join("trybuild").join(env!("CARGO_PKG_NAME"));
    let folders = fresh_folder(project.join("catalog"));
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("cases/catalog"), &folders);
    write_unreadable_files(&folders.join("unreadable"));

    trybuild::TestCases::new().compile_fail("cases/catalog/*.rs");
}

const LIBRARY: &str = r#"
#![no_std]
#![no_implicit_prelude]
#![forbid(unsafe_code, warnings)]
pub mod messages {
    ::renamed::catalog!("locales", source = "en");
}
"#;

const PROGRAM: &str = r#"
fn main() {
    for &locale in user::messages::Locale::ALL {
        print!("{};", user::messages::gen(locale, 1));
    }
}
"#;

/// The crate is of edition 2021, has no `std` and no prelude, and renames the dependency.
#[test]
fn a_crate_follows_its_files() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let user = fresh_folder(scratch().join("catalog-user"));
    let write = |path: &str, text: &str| {
        fs::create_dir_all(user.join(path).parent().unwrap()).unwrap();
        fs::write(user.join(path), text).unwrap();
    };
    let run = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["run", "--quiet", "--offline", "--target-dir"])
            .arg(scratch().join("catalog-target"));
        let output = cargo.current_dir(&user).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };

    let manifest = format!(
        "[package]\nname = 'user'\nedition = '2021'\n[workspace]\n[dependencies.renamed]\n\
         package = 'slashfmt'\npath = {root:?}\ndefault-features = false\nfeatures = ['catalog']\n"
    );
    write("Cargo.toml", &manifest);
    fs::copy(root.join("Cargo.lock"), user.join("Cargo.lock")).unwrap();
    write("src/lib.rs", LIBRARY);
    write("src/main.rs", PROGRAM);
    write("locales/en.toml", "gen = 'first {1}'");
    assert_eq!(run(), "first 1;");

    write("locales/en.toml", "gen = 'edited {1}'");
    assert_eq!(run(), "edited 1;");

    write("build.rs", r#"fn main() { println!("cargo::rerun-if-changed=locales"); }"#);
    assert_eq!(run(), "edited 1;");
    write("locales/fr.json", r#"{ "gen": "ajouté {1}" }"#);
    assert_eq!(run(), "edited 1;ajouté 1;");
}
