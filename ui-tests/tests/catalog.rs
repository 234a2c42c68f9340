//! The compile errors of `catalog!`, and what only a build by Cargo can show.

mod support;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use support::cases::compile_fail;
use support::user::{User, fresh_folder, target};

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
    fs::write(folder.join("de.toml"), b"# Latin-1\nsave = \"Schlie\xdfen\"\n").unwrap();
    fs::create_dir(folder.join("es.json")).unwrap();
    File::create(folder.join("fr.json")).unwrap().set_len((16 << 20) + 1).unwrap();
}

#[test]
fn errors() {
    // A catalog's path counts from the crate that is compiled, so the folders are put there.
    compile_fail(&["catalog"], |project| {
        let folders = fresh_folder(project.join("catalog"));
        copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("cases/catalog"), &folders);
        write_unreadable_files(&folders.join("unreadable"));
    });
}

impl User {
    /// A crate of edition 2021, which renames the dependency.
    fn renaming(name: &str, features: &[&str]) -> Self {
        Self::new(name, 2021, "renamed", features)
    }

    fn run(&self) -> String {
        printed(self.cargo("run", &[]))
    }
}

#[track_caller]
fn printed(output: Output) -> String {
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(output.status.success(), "{out}{errors}");
    out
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

/// The crate has no `std` and no prelude.
#[test]
fn a_crate_follows_its_files() {
    let user = User::renaming("user", &["catalog"]);
    user.write("src/lib.rs", LIBRARY);
    user.write("src/main.rs", PROGRAM);
    user.write("locales/en.toml", "gen = 'first {1}'");
    assert_eq!(user.run(), "first 1;");

    user.write("locales/en.toml", "gen = 'edited {1}'");
    assert_eq!(user.run(), "edited 1;");

    // It notices a change of the lock alone, as `slashfmt accept` makes.
    let lock = |from: &str| format!("version 1\nkey \"gen\"\nfrom 0 \"{from}\"\nde 0 6d952f40\n");
    user.write("locales/de.toml", "gen = 'neu {1}'");
    user.write("locales/slashfmt.lock", &lock("first {1}"));
    user.write("src/lib.rs", &LIBRARY.replace(", warnings", ""));
    assert_eq!(user.run(), "edited 1;edited 1;");
    user.write("locales/slashfmt.lock", &lock("edited {1}"));
    assert_eq!(user.run(), "neu 1;edited 1;");
    fs::remove_file(user.0.join("locales/de.toml")).unwrap();

    user.write("build.rs", r#"fn main() { println!("cargo::rerun-if-changed=locales"); }"#);
    assert_eq!(user.run(), "edited 1;");
    user.write("locales/fr.json", r#"{ "gen": "ajouté {1}" }"#);
    assert_eq!(user.run(), "edited 1;ajouté 1;");
}

const KEYED_LIBRARY: &str = r#"
//! ```
//! mod own {
//!     renamed::catalog!("locales", source = "en", macro_name = "t");
//! }
//! assert_eq!(own::t!("shown", x = 1), keyed::messages::t!("shown", x = 1));
//! ```
#![forbid(unsafe_code, warnings)]
pub mod messages {
    renamed::catalog!("locales", source = "en", macro_name = "t");
}
"#;

const KEYED_PROGRAM: &str = r#"
mod own {
    renamed::catalog!("locales", source = "en", macro_name = "t");
}
use keyed::messages::t;
fn main() {
    renamed::set_locale("de");
    print!("{};{}", t!("shown", x = 1), own::t!(own::Locale::En, "shown", x = 2));
}
"#;

#[test]
fn the_macro_crosses_crates_and_brings_only_the_messages_that_are_used() {
    let user = User::renaming("keyed", &["catalog", "std"]);
    user.write("src/lib.rs", KEYED_LIBRARY);
    user.write("src/main.rs", KEYED_PROGRAM);
    user.write("locales/en.toml", "shown = 'in use {x}'\nspare_key = 'spare text'");
    user.write("locales/de.toml", "shown = 'benutzt {x}'\nspare_key = 'spare text too'");
    assert_eq!(user.run(), "benutzt 1;in use 2");
    assert!(printed(user.cargo("test", &["--doc"])).contains("1 passed"));

    let program = target().join(format!("debug/keyed{}", std::env::consts::EXE_SUFFIX));
    let program = String::from_utf8_lossy(&fs::read(program).unwrap()).into_owned();
    let found = ["benutzt ", "spare text", "spare_key"].map(|text| program.contains(text));
    assert_eq!(found, [true, false, false]);
}

#[test]
fn without_std_a_call_needs_its_locale() {
    let user = User::renaming("bare", &["catalog"]);
    user.write("locales/en.toml", "title = 'Title'");
    let program = |call: &str| {
        let catalog = r#"renamed::catalog!("locales", source = "en", macro_name = "t");"#;
        format!("mod m {{ {catalog} }} use m::*; fn main() {{ print!(\"{{}}\", {call}); }}")
    };
    user.write("src/main.rs", &program(r#"t!("title")"#));
    let errors = user.errors();
    let fix = r#"t!(Locale::default(), "title")"#;
    assert!(errors.contains("there is no current locale") && errors.contains(fix), "{errors}");
    user.write("src/main.rs", &program(fix));
    assert_eq!(user.run(), "Title");
}

/// Build systems other than Cargo set the variable so.
#[test]
fn the_folder_of_the_crate_may_be_relative() {
    let user = User::renaming("relative", &["catalog"]);
    user.write("src/lib.rs", "pub use renamed::catalog;");
    user.write("app/locales/en.toml", "title = 'Title'");
    user.write(
        "app/src/lib.rs",
        r#"pub mod functions { relative::catalog!("locales", source = "en"); }
           pub mod keyed { relative::catalog!("locales", source = "en", macro_name = "t"); }"#,
    );
    printed(user.cargo("build", &[]));
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2021", "--crate-type=lib", "--emit=metadata", "app/src/lib.rs"]);
    rustc.arg("-L").arg(target().join("debug/deps")).arg("--extern");
    rustc.arg(format!("relative={}", target().join("debug/librelative.rlib").display()));
    printed(rustc.env("CARGO_MANIFEST_DIR", "app").current_dir(&user.0).output().unwrap());
}
