//! Carries awkward text through Perl, a shell and sed, and shows it arrive. It needs all three.
//!
//! ```text
//! cargo run --example perl_shell_sed -- 'any $text & `more`'
//! ```

use std::error::Error;
use std::process::{Command, ExitCode};

use slashfmt::{fmt_escaped, fmt_shell};

const AWKWARD: &str = r#"it's "5" & $HOME `date` @list a/b \n (100%) *"#;

fn main() -> ExitCode {
    let text = std::env::args_os().nth(1).map_or(Ok(AWKWARD.into()), |text| text.into_string());
    match text.map_err(|_| "the text is not UTF-8".into()).and_then(|text| carry(&text)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn carry(text: &str) -> Result<(), Box<dyn Error>> {
    // The first call escapes for sed and the shell, and the second for Perl.
    let shell = fmt_shell!("echo HERE | sed -e 's/HERE/{text}/'")?;
    let perl = fmt_escaped!([PerlString], "exec {1};", shell)?;
    println!("sent:       {text}\nshell runs: {shell}\nPerl runs:  {perl}");

    let output = Command::new("perl").args(["-e", &perl]).output();
    let output = output.map_err(|error| format!("can't run perl: {error}"))?;
    let arrived = String::from_utf8(output.stdout)?;
    print!("arrived:    {arrived}");
    if arrived.strip_suffix('\n') != Some(text) {
        return Err(format!(
            "the text changed on its way. {}",
            String::from_utf8_lossy(&output.stderr)
        )
        .into());
    }
    Ok(())
}
