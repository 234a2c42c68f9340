//! Line-by-line standard input, and the error handling that the example programs share.

use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, IsTerminal, StdinLock, Write};
use std::process::ExitCode;

/// Standard input, without its byte order mark and line ends.
pub struct Lines {
    input: StdinLock<'static>,
    number: usize,
}

impl Lines {
    /// The next line, or `None` at the end of the input.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        self.number += 1;
        let mut bytes = Vec::new();
        self.input.read_until(b'\n', &mut bytes)?;
        let mut line = &bytes[..];
        if self.number == 1 {
            if line.starts_with(b"\xFF\xFE") || line.starts_with(b"\xFE\xFF") {
                return Err(self.error("the input is UTF-16; save it as UTF-8"));
            }
            if !line.ends_with(b"\n") && line.trim_ascii_end().contains(&b'\r') {
                return Err(self.error("the lines end in a bare CR; save them with LF or CRLF"));
            }
            line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
        }
        if line.is_empty() {
            return Ok(None);
        }
        line = line.strip_suffix(b"\n").unwrap_or(line);
        line = line.strip_suffix(b"\r").unwrap_or(line);
        match str::from_utf8(line) {
            Ok(text) => Ok(Some(text.to_owned())),
            Err(error) => {
                let byte = error.valid_up_to() + 1;
                Err(self.error(format_args!("byte {byte} is not UTF-8; save the input as UTF-8")))
            }
        }
    }

    /// The next line, which has to be there and hold `what`.
    pub fn expect(&mut self, what: &str) -> io::Result<String> {
        self.next()?
            .ok_or_else(|| self.error(format_args!("expected {what}, but the input has ended")))
    }

    /// An error about the line that was read last.
    pub fn error(&self, message: impl Display) -> io::Error {
        io::Error::new(io::ErrorKind::InvalidData, format!("line {}: {message}", self.number))
    }
}

/// Runs `program` on standard input and output. A closed pipe ends it quietly.
pub fn run(program: fn(&mut Lines, &mut dyn Write) -> io::Result<()>) -> ExitCode {
    let mut lines = Lines { input: io::stdin().lock(), number: 0 };
    // Someone who types wants each answer at once.
    let buffer = if lines.input.is_terminal() { 0 } else { 64 << 10 };
    let mut out = BufWriter::with_capacity(buffer, io::stdout().lock());
    match program(&mut lines, &mut out).and(out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            // There is nowhere left to report a failure to report.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
