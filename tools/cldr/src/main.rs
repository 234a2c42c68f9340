//! Generates slashfmt's locale tables from an unpacked `cldr-core` package.

mod condition;
mod package;
mod plurals;
mod subtags;
mod table;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use package::Package;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let Some(folder) = env::args_os().nth(1) else {
        eprintln!("usage: slashfmt-cldr FOLDER, where FOLDER is the unpacked `cldr-core` package");
        return ExitCode::FAILURE;
    };
    match generate(&Package::new(folder.into())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn generate(package: &Package) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let out = root.join("runtime/src/locale/cldr");
    let languages = plurals::read(package)?;

    let notice = package.notice("//")?;
    write_rust(&out.join("plurals.rs"), &notice, &plurals::rules(&languages)?)?;
    write_rust(&out.join("subtags.rs"), &notice, &subtags::tables(package)?)?;
    fs::write(out.join("LICENSE"), package.text("LICENSE")?)?;

    let samples = package.notice("#")? + &plurals::samples(&languages);
    Ok(fs::write(root.join("tests/locale/cldr_samples.txt"), samples)?)
}

fn write_rust(path: &Path, notice: &str, code: &str) -> Result<()> {
    fs::write(path, format!("{notice}\n{code}"))?;
    let status = Command::new("rustfmt").arg("--edition=2024").arg(path).status()?;
    if status.success() {
        Ok(())
    } else {
        Err(format!("rustfmt refused {}", path.display()).into())
    }
}
