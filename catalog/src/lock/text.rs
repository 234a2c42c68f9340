//! The text of the lock. Version 1 is this, sorted, with a blank line before each key:
//!
//! ```text
//! version 1
//!
//! key "cancel"
//! from 0a1d "Cancel"
//! de 0a1d 2d5d70e9
//! ```
//!
//! Each key has the source text of the last `sync`, and any earlier ones that a translation was made
//! from. A translation has its locale, the label of such a text above it, and its fingerprint.
//!
//! A key's line never changes. It keeps the changes to two keys apart, so that git can merge them. The
//! labels keep a line's meaning when a merge puts the lines of both sides together.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Write};
use std::io::ErrorKind;
use std::ops::Range;
use std::sync::Arc;

use super::{LOCK_FILE, Lock, hash};
use crate::folder::{Folder, shown_path};
use crate::model::{Code, Document, Finding, Findings};
use crate::words::is_unprintable;

const HEADING: &str =
    "# Which source text each translation was made from. `slashfmt sync` writes this file.";
const VERSION: &str = "version 1";

impl Lock {
    /// The lock of `folder`, if it has one that can be read.
    pub(crate) fn read(folder: &dyn Folder, findings: &mut Findings) -> Option<Self> {
        let path = shown_path(folder.label(), LOCK_FILE);
        let bytes = folder.read(LOCK_FILE).map_err(|error| {
            if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
                let title = format!("can't read `{path}`: {error}");
                findings.push(Finding::new(Code::Lock, title, 0..0, "").in_file(&path));
            }
        });
        let text = encoding_rs::UTF_8.decode(&bytes.ok()?).0.into_owned();
        // A key is a node of a map, and a line an item of a list and of `Suspects`.
        let weight =
            2 * text.len() + 640 * text.matches("key ").count() + 320 * text.lines().count();
        findings.spend(weight, &path).then_some(())?;
        let document = Arc::new(Document::new(&path, &text, |_, at| at.clone()));
        Self::parse(&document.text).map_err(|fault| findings.add(&document, None, vec![fault])).ok()
    }

    fn parse(text: &str) -> Result<Self, Finding> {
        let (mut lock, mut has_version) = (Self::default(), false);
        let (mut key, mut labels, mut start) = (None, BTreeMap::new(), 0);
        // The records of a locale share its tag, so that comparing them reads little memory.
        let mut tags: HashMap<&str, Arc<str>> = HashMap::new();
        for line in text.split_inclusive('\n') {
            let (whole, line) = (line.len(), line.trim_ascii_end());
            let span = start..start + line.len();
            start += whole;
            let damage = || damaged(line, span.clone());
            match first_word(line).unwrap_or((line, "")) {
                ("" | "#", _) => {}
                ("version", _) if !has_version && line != VERSION => {
                    let title = "the lock has a version that this slashfmt does not know";
                    return Err(Finding::new(Code::Lock, title, span, "update slashfmt"));
                }
                ("version", _) if !has_version => has_version = true,
                ("key", rest) if has_version => {
                    let name = unquoted(rest).ok_or_else(damage)?;
                    (key, labels) = (Some(lock.0.entry(name).or_default()), BTreeMap::new());
                }
                (word, rest) => {
                    let (origins, (label, rest)) =
                        key.as_mut().zip(first_word(rest)).ok_or_else(damage)?;
                    if word == "from" && rest.starts_with('"') {
                        let source: Arc<str> = unquoted(rest).ok_or_else(damage)?.into();
                        origins.entry(source.clone()).or_default();
                        labels.insert(label, source);
                    } else {
                        let hash = u32::from_str_radix(rest, 16).ok().filter(|_| rest.len() == 8);
                        let list = labels.get(label).and_then(|source| origins.get_mut(source));
                        let (list, hash) = list.zip(hash).ok_or_else(damage)?;
                        list.push((tags.entry(word).or_insert_with(|| word.into()).clone(), hash));
                    }
                }
            }
        }
        if has_version { Ok(lock) } else { Err(damaged("", 0..0)) }
    }
}

/// The words are so short that `split_once` would spend most of its time in setting up a search.
fn first_word(line: &str) -> Option<(&str, &str)> {
    line.bytes().position(|byte| byte == b' ').map(|at| (&line[..at], &line[at + 1..]))
}

fn damaged(line: &str, span: Range<usize>) -> Finding {
    let help = if line.starts_with(['<', '=', '>', '|']) {
        "this is left from a merge: keep the lines of both sides, remove the marks, and run `slashfmt sync`"
    } else {
        "restore it from version control; without it, no translation is known to be stale"
    };
    Finding::new(Code::Lock, "the lock is damaged here", span, help)
}

/// The reverse of `Quoted`.
fn unquoted(text: &str) -> Option<String> {
    let (mut rest, mut out) = (text.strip_prefix('"')?.strip_suffix('"')?, String::new());
    while let Some((plain, escape)) = rest.split_once('\\') {
        let (character, len) = match escape.as_bytes().first()? {
            b'n' => ('\n', 1),
            b'u' => (char::from_u32(u32::from_str_radix(escape.get(1..5)?, 16).ok()?)?, 5),
            &sign @ (b'\\' | b'"') => (sign.into(), 1),
            _ => return None,
        };
        out += plain;
        out.push(character);
        rest = &escape[len..];
    }
    Some(out + rest)
}

/// A text on one line.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.0.chars().try_for_each(|c| match c {
            '\n' => f.write_str(r"\n"),
            '\\' | '"' => write!(f, "\\{c}"),
            _ if is_unprintable(c) => write!(f, "\\u{:04x}", u32::from(c)),
            _ => f.write_char(c),
        })?;
        f.write_char('"')
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}\n{VERSION}")?;
        for (key, origins) in &self.0 {
            writeln!(f, "\nkey {}", Quoted(key))?;
            for (source, translations) in origins {
                let label = format!("{:04x}", hash(source) >> 16);
                writeln!(f, "from {label} {}", Quoted(source))?;
                for (tag, hash) in translations {
                    writeln!(f, "{tag} {label} {hash:08x}")?;
                }
            }
        }
        Ok(())
    }
}
