//! From a file's bytes to its text.

use std::io::ErrorKind;
use std::sync::Arc;

use super::file::{File, FileFormat};
use super::folder::Folder;
use super::limits::MAX_BYTES;
use super::{quoted, yaml};
use crate::model::{CatalogFinding, Code, Document, Findings};

const SAVE_AS_UTF8: &str = "save the file with the encoding UTF-8";

/// The text of `file`, which belongs to `locale` if that is known.
pub fn document(
    folder: &dyn Folder,
    file: &File,
    locale: Option<&str>,
    findings: &mut Findings,
) -> Option<Arc<Document>> {
    let tracer = match file.format {
        FileFormat::Toml | FileFormat::Json => quoted::locate,
        FileFormat::Yaml => yaml::locate,
        FileFormat::Fluent => |_: &str, content: &std::ops::Range<usize>| content.clone(),
    };
    let document = |text: &str| Arc::new(Document::new(&file.path, text, tracer));
    let refuse = |fault: CatalogFinding| {
        findings
            .push(CatalogFinding { locale: locale.map(Into::into), ..fault.in_file(&file.path) })
    };
    let bytes = bytes(folder, file).map_err(refuse).ok()?;
    findings.make_room(bytes.len());
    match str::from_utf8(&bytes) {
        Ok(text) => Some(document(text)),
        Err(error) => {
            let (good, bad) = bytes.split_at(error.valid_up_to());
            let start = document(&String::from_utf8_lossy(good)).text.len();
            let title = format!("the file is not UTF-8: it has the byte 0x{:02X} here", bad[0]);
            let fault = CatalogFinding::new(
                Code::Unreadable,
                title,
                start..start + '\u{fffd}'.len_utf8(),
                SAVE_AS_UTF8,
            );
            findings.add(&document(&String::from_utf8_lossy(&bytes)), locale, vec![fault]);
            None
        }
    }
}

fn bytes(folder: &dyn Folder, file: &File) -> Result<Vec<u8>, CatalogFinding> {
    let path = &file.path;
    let too_large = || {
        let limit = MAX_BYTES >> 20;
        let title = format!("`{path}` is larger than the limit of {limit} MiB");
        CatalogFinding::new(Code::Limit, title, 0..0, "split the catalog into several folders")
    };
    let bytes = folder.read(&file.name).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => too_large(),
        _ => {
            CatalogFinding::new(Code::Unreadable, format!("can't read `{path}`: {error}"), 0..0, "")
        }
    })?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    match wide_encoding(&bytes) {
        Some(encoding) => Err(CatalogFinding::new(
            Code::Unreadable,
            format!("`{path}` is {encoding}, not UTF-8"),
            0..0,
            SAVE_AS_UTF8,
        )),
        None => Ok(bytes),
    }
}

/// Recognises UTF-16 and UTF-32. Without a BOM they can pass for UTF-8, but a file's first
/// character is ASCII, and in these encodings it has zero bytes.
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
