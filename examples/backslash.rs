//! Reads pairs of lines, the levels and then a text, and prints each text escaped.
//!
//! ```text
//! printf '2\n/:-)\n' | cargo run --example backslash
//! ```

mod input;

use std::io::{self, Write};
use std::process::ExitCode;

use slashfmt::Escaper;

fn main() -> ExitCode {
    input::run(escape_pairs)
}

fn escape_pairs(lines: &mut input::Lines, out: &mut dyn Write) -> io::Result<()> {
    while let Some(levels) = lines.next()? {
        let Some(escaper) =
            levels.trim().parse().ok().and_then(|levels| Escaper::levels(levels).ok())
        else {
            let error = lines.error(format_args!(
                "expected levels from 0 to 8, but found {:.40}",
                format!("{levels:?}")
            ));
            return if levels.trim().is_empty() && only_blank_lines_follow(lines)? {
                Ok(())
            } else {
                Err(error)
            };
        };
        escaper.write_to(out, lines.expect("the text to escape")?.as_bytes())?;
        writeln!(out)?;
    }
    Ok(())
}

fn only_blank_lines_follow(lines: &mut input::Lines) -> io::Result<bool> {
    while let Some(line) = lines.next()? {
        if !line.trim().is_empty() {
            return Ok(false);
        }
    }
    Ok(true)
}
