//! From a file's bytes to its text.

use std::cell::OnceCell;
use std::io::ErrorKind;

use super::{Folder, LocaleFile, MAX_BYTES};
use crate::report::{Blame, Fault, Report};

const SAVE_AS_UTF8: &str = "save the file with the encoding UTF-8";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Toml,
    Json,
}

/// The text of a file.
#[derive(Debug)]
pub struct Document {
    pub path: String,
    pub format: Format,
    pub text: String,
    line_starts: OnceCell<Vec<usize>>,
}

impl Document {
    /// Drops the BOM and the CR of CRLF, so that a text of several lines is the same on every system.
    fn new(file: &LocaleFile, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text.to_owned() };
        Self { path: file.path.clone(), format: file.format, text, line_starts: OnceCell::new() }
    }

    /// The number, from 1, and the start of the line that holds `offset`.
    pub fn line_at(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| {
            let after_newlines = self.text.match_indices('\n').map(|(at, _)| at + 1);
            [0].into_iter().chain(after_newlines).collect()
        });
        let number = starts.partition_point(|&start| start <= offset);
        (number, starts[number - 1])
    }
}

pub fn document(folder: &dyn Folder, file: &LocaleFile, report: &mut Report) -> Option<Document> {
    let bytes = bytes(folder, file).map_err(|message| report.error(Blame::Folder, message)).ok()?;
    match str::from_utf8(&bytes) {
        Ok(text) => Some(Document::new(file, text)),
        Err(error) => {
            let (good, bad) = bytes.split_at(error.valid_up_to());
            let start = Document::new(file, &String::from_utf8_lossy(good)).text.len();
            let title = format!("the file is not UTF-8: it has the byte 0x{:02X} here", bad[0]);
            let fault = Fault::new(title, start..start + '\u{fffd}'.len_utf8(), SAVE_AS_UTF8);
            report.faults(&Document::new(file, &String::from_utf8_lossy(&bytes)), vec![fault]);
            None
        }
    }
}

fn bytes(folder: &dyn Folder, file: &LocaleFile) -> Result<Vec<u8>, String> {
    let path = &file.path;
    let too_large = || {
        let limit = MAX_BYTES >> 20;
        format!(
            "`{path}` is larger than the limit of {limit} MiB\nhelp: split the catalog into several folders"
        )
    };
    let bytes = folder.read(&file.name).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => too_large(),
        _ => format!("can't read `{path}`: {error}"),
    })?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    match wide_encoding(&bytes) {
        Some(encoding) => Err(format!("`{path}` is {encoding}, not UTF-8\nhelp: {SAVE_AS_UTF8}")),
        None => Ok(bytes),
    }
}

/// Without a BOM these can pass for UTF-8, but the file's first character, which is ASCII, has zeros.
fn wide_encoding(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xFF, 0xFE, 0, 0, ..]
        | [0, 0, 0xFE, 0xFF, ..]
        | [1..=255, 0, 0, 0, ..]
        | [0, 0, 0, 1..=255, ..] => Some("UTF-32"),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=255, 0, ..] | [0, 1..=255, ..] => Some("UTF-16"),
        _ => None,
    }
}
