//! A user's crate in a temporary folder, to be built and measured.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

pub struct Scratch(TempDir);

/// The line in a manifest that depends on this checkout.
pub fn slashfmt(features: &[&str]) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    format!("slashfmt = {{ path = {root:?}, features = {features:?} }}")
}

impl Scratch {
    pub fn new(dependency: &str, main: &str) -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        let manifest = format!(
            "[package]\nname = \"user\"\nedition = \"2024\"\n[dependencies]\n{dependency}\n"
        );
        scratch.write("Cargo.toml", &manifest);
        scratch.write("src/main.rs", main);
        scratch.run("cargo", &["fetch"]);
        scratch
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    /// Seconds for a debug build of the crate and all of its dependencies.
    pub fn clean_build(&self) -> f64 {
        self.run("cargo", &["clean"]);
        self.timed_build()
    }

    /// Seconds for a debug build of the crate alone, with no incremental state.
    pub fn own_build(&self) -> f64 {
        self.run("cargo", &["build", "--offline"]);
        self.run("cargo", &["clean", "--package", "user"]);
        self.timed_build()
    }

    /// The bytes of machine code in a release build, and of all that it loads. It needs `size`.
    pub fn release_size(&self) -> [f64; 2] {
        self.run("cargo", &["build", "--offline", "--release"]);
        let sections = self.run("size", &["-A", "target/release/user"]);
        [".text ", "Total "].map(|name| {
            let line = sections.lines().find_map(|line| line.strip_prefix(name)).unwrap();
            line.split_whitespace().next().unwrap().parse().unwrap()
        })
    }

    /// Builds a release program, and gives its path.
    pub fn release_program(&self) -> PathBuf {
        self.run("cargo", &["build", "--offline", "--release"]);
        self.0.path().join("target/release/user")
    }

    /// What the debug build prints.
    pub fn output(&self) -> String {
        self.run("cargo", &["run", "--offline"])
    }

    fn timed_build(&self) -> f64 {
        let start = Instant::now();
        self.run("cargo", &["build", "--offline"]);
        start.elapsed().as_secs_f64()
    }

    fn run(&self, program: &str, args: &[&str]) -> String {
        let mut command = Command::new(program);
        let output = command
            .args(args)
            .current_dir(&self.0)
            .env("CARGO_TARGET_DIR", "target")
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}
