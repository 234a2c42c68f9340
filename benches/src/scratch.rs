//! A user's crate in a temporary folder, to be built and measured.
//!
//! Crates with the same dependencies share a folder under `target/scratch`, so that those are built
//! once. Every crate is called `user`, and a build replaces the one before it.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

/// Cargo builds a dependency from a registry without incremental state, and one from a path with
/// it, which is slower. This has slashfmt built as its users and its peers have it.
const AS_FROM_A_REGISTRY: &str = "[profile.dev.package.\"*\"]\nincremental = false\n";

pub struct Scratch {
    folder: TempDir,
    target: PathBuf,
    main: String,
}

/// The line in a manifest that depends on this checkout.
pub fn slashfmt(features: &[&str]) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    format!("slashfmt = {{ path = {root:?}, features = {features:?} }}")
}

impl Scratch {
    /// `dependencies` are lines of the manifest, and `main` is the text of `src/main.rs`.
    pub fn new(dependencies: &str, main: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        dependencies.hash(&mut hasher);
        let target = format!("{}/target/scratch/{:x}", env!("CARGO_MANIFEST_DIR"), hasher.finish());
        let scratch =
            Self { folder: tempfile::tempdir().unwrap(), target: target.into(), main: main.into() };
        let package = "[package]\nname = \"user\"\nedition = \"2024\"\n";
        let manifest = format!("{package}{AS_FROM_A_REGISTRY}[dependencies]\n{dependencies}\n");
        scratch.write("Cargo.toml", &manifest);
        scratch.write("src/main.rs", main);
        scratch.run("cargo", &["fetch"]);
        scratch
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// CPU seconds for a debug build of the crate and all of its dependencies. It needs GNU `time`.
    pub fn clean_build(&self) -> f64 {
        self.run("cargo", &["clean", "--profile", "dev"]);
        self.run(
            "time",
            &["--format", "%U %S", "--output", "usage", "cargo", "build", "--offline"],
        );
        fs::copy(self.target.join("debug/user"), self.program("debug")).unwrap();
        let usage = fs::read_to_string(self.folder.path().join("usage")).unwrap();
        usage.split_whitespace().map(|seconds| seconds.parse::<f64>().unwrap()).sum()
    }

    /// Seconds for a debug build of the crate alone, with no incremental state.
    pub fn own_build(&self) -> f64 {
        // An empty program has the dependencies built, if they are not yet.
        self.write("src/main.rs", "fn main() {}");
        self.run("cargo", &["build", "--offline"]);
        self.write("src/main.rs", &self.main);
        self.build("dev", "debug")
    }

    /// Builds a release program, and gives its path.
    pub fn release_program(&self) -> PathBuf {
        self.build("release", "release");
        self.program("release")
    }

    /// The bytes of machine code in a release build, and of all that it loads. It needs `size`.
    pub fn release_size(&self) -> [f64; 2] {
        let sections = self.run("size", &["-A", self.release_program().to_str().unwrap()]);
        [".text ", "Total "].map(|name| {
            let line = sections.lines().find_map(|line| line.strip_prefix(name)).unwrap();
            line.split_whitespace().next().unwrap().parse().unwrap()
        })
    }

    /// What the latest debug build prints.
    pub fn output(&self) -> String {
        self.run(self.program("debug").to_str().unwrap(), &[])
    }

    /// Builds the crate afresh, and gives the seconds that took. Cargo puts what `profile` makes
    /// into `subfolder`.
    fn build(&self, profile: &str, subfolder: &str) -> f64 {
        self.run("cargo", &["clean", "--offline", "--package", "user", "--profile", profile]);
        let start = Instant::now();
        self.run("cargo", &["build", "--offline", "--profile", profile]);
        let seconds = start.elapsed().as_secs_f64();
        fs::copy(self.target.join(subfolder).join("user"), self.program(subfolder)).unwrap();
        seconds
    }

    /// Where this crate keeps a copy of its program, safe from the next crate's build.
    fn program(&self, subfolder: &str) -> PathBuf {
        self.folder.path().join(format!("user-{subfolder}"))
    }

    fn run(&self, program: &str, args: &[&str]) -> String {
        let mut command = Command::new(program);
        command.args(args).current_dir(&self.folder).env("CARGO_TARGET_DIR", &self.target);
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}
