//! Reads a line with a message's length and then the message, and prints it manipulated.
//! More pairs of lines may follow.
//!
//! ```text
//! printf '11\nabcdefghijk\n' | cargo run --example manipulate
//! ```

mod input;

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    input::run(manipulate_pairs)
}

fn manipulate_pairs(lines: &mut input::Lines, out: &mut dyn Write) -> io::Result<()> {
    let mut next = Some(lines.expect("the message's length")?);
    while let Some(line) = next {
        let Ok(length) = line.trim().parse::<usize>() else {
            return Err(lines.error(format_args!(
                "expected the message's length, but found {:.40}",
                format!("{line:?}")
            )));
        };
        let message = lines.expect("the message")?;
        let found = message.chars().count();
        if found != length {
            return Err(lines.error(format_args!(
                "the message has {found} characters, but its length was given as {length}"
            )));
        }
        writeln!(out, "{}", slashfmt::manipulate(&message))?;
        next = lines.next()?;
        while next.as_ref().is_some_and(|line| line.trim().is_empty()) {
            next = lines.next()?;
        }
    }
    Ok(())
}
