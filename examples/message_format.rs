//! Reads a template and then one argument a line, and prints the template leniently filled.
//!
//! ```text
//! printf 'Last {1} login attempts by {2}\n20\nana\n' | cargo run --example message_format
//! ```

mod input;

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    input::run(fill)
}

fn fill(lines: &mut input::Lines, out: &mut dyn Write) -> io::Result<()> {
    let template = lines.expect("the template")?;
    let args: Vec<String> =
        std::iter::from_fn(|| lines.next().transpose()).collect::<io::Result<_>>()?;
    // The output can be far larger than the input, so it is streamed.
    writeln!(out, "{}", Filled { template: &template, args: &args })
}

struct Filled<'a> {
    template: &'a str,
    args: &'a [String],
}

impl std::fmt::Display for Filled<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        slashfmt::format_into(f, self.template, self.args)
    }
}
