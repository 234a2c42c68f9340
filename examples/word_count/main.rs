//! Counts the words of files, in English, German or Polish, from gettext's PO files.
//!
//! ```sh
//! cargo run --example word_count --features system-locale -- README.md CHANGELOG.md
//! LANGUAGE=pl cargo run --example word_count --features system-locale -- README.md
//! ```
//!
//! The system's language decides. The translations in `po/` are model-written.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

mod messages {
    slashfmt::catalog!(
        "examples/word_count/po",
        source = "en",
        macro_name = "tr",
        missing = "deny"
    );
}
use messages::tr;

fn main() -> ExitCode {
    slashfmt::set_locale(&slashfmt::system_locale());
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    match report(&paths).and_then(|lines| print(&lines)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

/// A line for each file, and one for all.
fn report(paths: &[PathBuf]) -> Result<String, String> {
    if paths.is_empty() {
        return Err(tr!("Name at least one file.").into());
    }
    let (mut lines, mut total) = (String::new(), 0);
    for path in paths {
        // A name may have characters that would control the terminal.
        let name = path.to_string_lossy().replace(char::is_control, "?");
        let text = fs::read(path).map_err(|error| tr!("Could not read {name}: {}", error))?;
        let words = String::from_utf8_lossy(&text).split_whitespace().count();
        lines += &tr!("{name} has one word" | "{name} has {n} words" % words);
        lines.push('\n');
        total += words;
    }
    // TRANSLATORS: a noun, before the sum of all files' words.
    let label = tr!("last line" => "Count");
    Ok(format!("{lines}{label}: {total}\n"))
}

fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}
