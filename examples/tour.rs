//! The three jobs, with no input: `cargo run --example tour`

use std::io::{self, Write};

use slashfmt::{escape_n, fmt_escaped, fmt_placeholders, manipulate};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (attempts, user, file) = (20, "frkstyc", "it's mine.txt");
    let lines = [
        fmt_placeholders!("Last {1} login attempts by {2}", attempts, user),
        fmt_placeholders!("{2}的最后{1}次登录尝试", attempts, user),
        fmt_placeholders!("Los últimos {1} intentos de {2} por acceder", attempts, user),
        escape_n!(2, "/:-)").to_owned(),
        fmt_escaped!([PosixShell], "grep -e {1} -- {2}", "$1.50" => [BasicRegex], file)?,
        manipulate!("abcdefghijk").to_owned(),
    ];
    match writeln!(io::stdout(), "{}", lines.join("\n")) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
