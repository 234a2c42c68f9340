//! A folder in which `ssh`, `sudo` and `docker` are scripts that run their command right there.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Output, Stdio};

/// Each treats its words as the real program does: only `ssh` joins them for a shell.
const PROGRAMS: [(&str, &str); 3] = [
    ("ssh", r#"while getopts i:l:o:p:qt _; do :; done; shift "$OPTIND"; exec sh -c "$*""#),
    ("sudo", r#"while getopts u:n _; do :; done; shift $((OPTIND - 1)); exec "$@""#),
    (
        "docker",
        r#"[ "$1" = exec ] || exit 2; shift; while getopts u:it _; do :; done; shift "$OPTIND"; exec "$@""#,
    ),
];

pub struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join(".bin")).unwrap();
        for (name, script) in PROGRAMS {
            // A file that this process writes could still be open in another thread's child.
            let (source, path) =
                (folder.path().join(".source"), folder.path().join(".bin").join(name));
            std::fs::write(&source, format!("#!/bin/sh\n{script}\n")).unwrap();
            assert!(Command::new("cp").args([&source, &path]).status().unwrap().success());
            std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
        }
        Self(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Runs `command` in the folder, with the stand-ins first in its `PATH`.
    pub fn run(&self, command: &mut Command) -> Output {
        let path = format!("{}/.bin:{}", self.path().display(), std::env::var("PATH").unwrap());
        command.current_dir(self.path()).env("PATH", path).env("HOME", self.path());
        command.env("LC_ALL", "C").stdin(Stdio::null()).output().unwrap()
    }

    /// What `script` prints. It must not make the file `M`, as hostile values try to.
    #[track_caller]
    pub fn printed(&self, shell: &[&str], script: &str) -> String {
        let output = self.run(Command::new(shell[0]).args(&shell[1..]).arg(script));
        assert!(!self.path().join("M").exists(), "{shell:?} ran a value: {script}");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}
