//! A crate of its own that depends on slashfmt, and is built by Cargo as a user's would be.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub fn scratch() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

pub fn fresh_folder(path: PathBuf) -> PathBuf {
    if path.exists() {
        fs::remove_dir_all(&path).unwrap();
    }
    fs::create_dir_all(&path).unwrap();
    path
}

/// All such crates share it, so that the dependencies are built once.
pub fn target() -> PathBuf {
    scratch().join("user-target")
}

/// The crate's folder.
pub struct User(pub PathBuf);

impl User {
    /// The crate knows slashfmt by the name `alias`, and turns on only `features`.
    pub fn new(name: &str, edition: u16, alias: &str, features: &[&str]) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        let user = Self(fresh_folder(scratch().join(name)));
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '{edition}'\n[workspace]\n[dependencies.{alias}]\n\
             package = 'slashfmt'\npath = {root:?}\ndefault-features = false\nfeatures = {features:?}\n"
        );
        user.write("Cargo.toml", &manifest);
        fs::copy(root.join("Cargo.lock"), user.0.join("Cargo.lock")).unwrap();
        user
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.0.join(path).parent().unwrap()).unwrap();
        fs::write(self.0.join(path), text).unwrap();
    }

    pub fn cargo(&self, command: &str, args: &[&str]) -> Output {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([command, "--quiet", "--offline", "--color=never", "--target-dir"]);
        cargo.arg(target()).args(args).current_dir(&self.0).output().unwrap()
    }

    /// What `cargo check` prints about a crate that must not compile.
    #[track_caller]
    pub fn errors(&self) -> String {
        let output = self.cargo("check", &[]);
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success(), "it compiles\n{errors}");
        errors
    }
}
