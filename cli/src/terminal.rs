//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::Style;

use crate::error::Error;

/// Buffers lines. If the pipe is closed, it drops them and goes on, so that the exit status still
/// gives the result.
pub struct Terminal {
    out: BufWriter<AutoStream<StdoutLock<'static>>>,
    error: Option<io::Error>,
    /// Whether a person is looking, and not another program.
    pub is_terminal: bool,
    has_color: bool,
}

/// Writes to standard error. If that fails, there is nowhere to say so.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", defused(text));
}

/// `text` without what GitHub Actions would take for a command: `##[` anywhere, or `::` at the start
/// of a line. The escapes are JSON's, so that JSON keeps its meaning.
fn defused(text: &str) -> String {
    let line = |line: &str| match line.trim_start().starts_with("::") {
        true => line.replacen(':', r"\u003a", 1),
        false => line.to_owned(),
    };
    text.replace("##[", r"##\u005b").split_inclusive('\n').map(line).collect()
}

impl Terminal {
    pub fn new() -> Self {
        let out = io::stdout().lock();
        let (is_terminal, has_color) =
            (out.is_terminal(), AutoStream::choice(&out) != ColorChoice::Never);
        // Without colour nothing is stripped: a text that `show` gives to a program must arrive whole.
        let out = if has_color { AutoStream::always(out) } else { AutoStream::always_ansi(out) };
        Self { out: BufWriter::new(out), error: None, is_terminal, has_color }
    }

    /// Whether nothing more will be seen.
    pub fn is_closed(&self) -> bool {
        self.error.is_some()
    }

    pub fn line(&mut self, line: impl Display) {
        self.workflow_command(&defused(&line.to_string()));
    }

    /// Writes a line as it is, for GitHub Actions to obey.
    pub fn workflow_command(&mut self, line: &str) {
        if self.error.is_none() {
            self.error = writeln!(self.out, "{line}").err();
        }
    }

    pub fn paint(&self, style: Style, text: impl Display) -> String {
        if self.has_color { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        match self.error.take().or_else(|| self.out.flush().err()) {
            Some(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Error(format!("can't write the output: {error}")))
            }
            _ => Ok(()),
        }
    }
}
