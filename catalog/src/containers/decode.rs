//! From a file's bytes to its text.

use std::io::ErrorKind;
use std::sync::Arc;

use super::{po, quoted, yaml};
use crate::folder::Folder;
use crate::folder::{File, FileFormat};
use crate::limits::MAX_BYTES;
use crate::model::{Code, Document, Finding, Findings};

/// The text of `file`, which belongs to `locale` if that is known.
pub fn document(
    folder: &dyn Folder,
    file: &File,
    locale: Option<&str>,
    findings: &mut Findings,
) -> Option<Arc<Document>> {
    if findings.is_spent() {
        return None;
    }
    let tracer = match file.format {
        FileFormat::Toml | FileFormat::Json => quoted::locate,
        FileFormat::Yaml => yaml::locate,
        FileFormat::Po => po::locate,
        FileFormat::Fluent => |_: &str, content: &std::ops::Range<usize>| content.clone(),
    };
    let mut refuse = |fault: Finding| {
        findings.push(Finding { locale: locale.map(Into::into), ..fault.in_file(&file.path) })
    };
    let bytes = bytes(folder, file).map_err(&mut refuse).ok()?;
    let named =
        if file.format == FileFormat::Po { po::charset(&bytes) } else { Ok(encoding_rs::UTF_8) };
    let named = named
        .map_err(|(summary, help)| {
            refuse(Finding::new(Code::Unreadable, format!("`{}` {summary}", file.path), 0..0, help))
        })
        .ok()?;
    findings.make_room(bytes.len());
    // A byte order mark may make it UTF-16.
    let (text, encoding, is_damaged) = named.decode(&bytes);
    let mut document = Document::new(&file.path, &text, tracer);
    document.parsing_weight = parsing_weight(&document.text, file.format);
    let document = Arc::new(document);
    if !is_damaged {
        let weight = 2 * text.len() + document.parsing_weight;
        return findings.spend(weight, &file.path).then_some(document);
    }
    // The file may have that character as text before its first bad byte.
    let good = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let mut marks = document.text.match_indices(char::REPLACEMENT_CHARACTER);
    let start =
        marks.nth(good.matches(char::REPLACEMENT_CHARACTER).count()).map_or(0, |mark| mark.0);
    let fault = Finding::new(
        Code::Unreadable,
        format!("the file is not {} here", encoding.name()),
        start..start + char::REPLACEMENT_CHARACTER.len_utf8(),
        "save the file with the encoding UTF-8",
    );
    findings.add(&document, locale, vec![fault]);
    None
}

/// A bound on the memory that parsing `text` takes, besides that for the texts themselves. It counts
/// each character that may start a key or a value.
fn parsing_weight(text: &str, format: FileFormat) -> usize {
    let (marks, each): (&[u8], usize) = match format {
        FileFormat::Po => (b"\"{", 128),
        FileFormat::Fluent => (b"={[", 256),
        _ => (b"={[,:.\n$#", 256),
    };
    let (mut weights, bytes) = ([0; 256], text.as_bytes());
    marks.iter().for_each(|&mark| weights[usize::from(mark)] = each);
    // A plain loop, since a procedural macro is built without optimisation.
    let (mut at, mut weight, len) = (0, 0, bytes.len());
    while at < len {
        weight += weights[bytes[at] as usize];
        at += 1;
    }
    weight
}

fn bytes(folder: &dyn Folder, file: &File) -> Result<Vec<u8>, Finding> {
    let path = &file.path;
    let too_large = || {
        let limit = MAX_BYTES >> 20;
        let title = format!("`{path}` is larger than the limit of {limit} MiB");
        Finding::new(Code::Limit, title, 0..0, "split the catalog into several folders")
    };
    let bytes = folder.read(&file.name).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => too_large(),
        _ => Finding::new(Code::Unreadable, format!("can't read `{path}`: {error}"), 0..0, ""),
    })?;
    if bytes.len() > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}
