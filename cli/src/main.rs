//! The `slashfmt` program: `catalog!`'s readers and checks, for people who have no compiler.
//!
//! `command` parses the command line, and `open` reads the catalog. `check`, `status` and `show`
//! are the commands, which print through `terminal`.

#![forbid(unsafe_code)]

mod check;
mod command;
mod failure;
mod json;
mod open;
mod show;
mod status;
mod terminal;
mod unused;

use std::process::ExitCode;

use clap::Parser;

use command::{Cli, CliCommand};
use failure::Failure;
use terminal::Terminal;

fn main() -> ExitCode {
    let (cli, mut out) = (Cli::parse(), Terminal::new());
    let result = match cli.command {
        CliCommand::Check(command) => check::run(&command, &mut out),
        CliCommand::Status(command) => status::run(&command, &mut out),
        CliCommand::Show(command) => show::run(&command, &mut out),
    };
    match result.and_then(|is_clean| out.finish().map(|()| is_clean)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(Failure(message)) => {
            terminal::note(&format!("error: {message}"));
            ExitCode::from(2)
        }
    }
}
