//! Generates slashfmt's locale tables from CLDR's npm packages, unpacked.

mod condition;
mod error;
mod locales;
mod matching;
mod names;
mod numbers;
mod package;
mod plurals;
mod regions;
mod subtags;
mod table;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use error::Result;
use package::Package;

fn main() -> ExitCode {
    let packages: Vec<Package> =
        env::args_os().skip(1).map(|arg| Package::new(arg.into())).collect();
    let [core, numbers, names] = &packages[..] else {
        eprintln!("usage: slashfmt-cldr CORE NUMBERS NAMES");
        eprintln!(
            "These are the unpacked `cldr-core`, `cldr-numbers-full` and `cldr-localenames-full`."
        );
        return ExitCode::FAILURE;
    };
    match generate(core, numbers, names) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn generate(package: &Package, numbers: &Package, names: &Package) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let out = root.join("locale/src/cldr");
    let cardinals = plurals::read(package, "plurals", "cardinal")?;
    let ordinals = plurals::read(package, "ordinals", "ordinal")?;

    let notice = package.notice("//")?;
    write_rust(&out.join("plurals.rs"), &notice, &plurals::rules(&cardinals, &ordinals)?)?;
    write_rust(
        &out.join("numbers.rs"),
        &numbers.notice("//")?,
        &numbers::tables(package, numbers)?,
    )?;
    write_rust(&out.join("names.rs"), &names.notice("//")?, &names::table(package, names)?)?;
    write_rust(&out.join("subtags.rs"), &notice, &subtags::tables(package)?)?;
    write_rust(&out.join("matching.rs"), &notice, &matching::tables(package)?)?;
    fs::write(out.join("LICENSE"), package.text("LICENSE")?)?;

    let locales = numbers.notice("#")? + &numbers::locales(numbers)?;
    fs::write(root.join("tests/locale/cldr_locales.txt"), locales)?;
    for (file, languages) in
        [("cldr_samples.txt", cardinals), ("cldr_ordinal_samples.txt", ordinals)]
    {
        let samples = package.notice("#")? + &plurals::samples(&languages);
        fs::write(root.join("tests/locale").join(file), samples)?;
    }
    Ok(())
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
