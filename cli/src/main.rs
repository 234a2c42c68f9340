//! The `slashfmt` program: `catalog!`'s readers and checks, for people who have no compiler.
//!
//! `command` parses the command line, `target` finds the catalog's options in the `project`, and
//! `open` reads it. `check`, `status` and `show` print through `terminal`. The other commands `edit` files.

#![forbid(unsafe_code)]

mod add;
mod check;
mod command;
mod edit;
mod error;
mod extract;
mod json;
mod open;
mod pot;
mod project;
mod prune;
mod records;
mod rename;
mod show;
mod status;
mod sync;
mod target;
mod terminal;
mod unknown_calls;
mod unused;

use std::process::ExitCode;

use clap::Parser;

use command::{Cli, CliCommand};
use error::Error;
use terminal::Terminal;

fn main() -> ExitCode {
    let (cli, mut out) = (Cli::parse(), Terminal::new());
    let result = match cli.command {
        CliCommand::Check(command) => check::run(&command, &mut out),
        CliCommand::Status(command) => status::run(&command, &mut out),
        CliCommand::Show(command) => show::run(&command, &mut out),
        CliCommand::Sync(command) => sync::sync(&command, &mut out),
        CliCommand::Accept(command) => sync::accept(&command, &mut out),
        CliCommand::Add(command) => add::run(&command, &mut out),
        CliCommand::Rename(command) => rename::run(&command, &mut out),
        CliCommand::Extract(flags) => extract::run(&flags, &mut out),
    };
    match result.and_then(|is_clean| out.finish().map(|()| is_clean)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(Error(message)) => {
            // What is in the buffer came first.
            let _ = out.finish();
            terminal::note(&format!("error: {message}"));
            ExitCode::from(2)
        }
    }
}
