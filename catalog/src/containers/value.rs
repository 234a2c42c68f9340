//! What the TOML, JSON and YAML readers all produce: keys and values, with their spans.

use std::borrow::Cow;
use std::ops::Range;

use crate::limits::MAX_DEPTH;
use crate::model::{Code, Finding};

// How errors describe the values that are not text.
pub const NUMBER: &str = "a number";
pub const BOOLEAN: &str = "a boolean";
pub const ARRAY: &str = "an array";
pub const NULL: &str = "null";

/// One key of a table.
#[derive(Clone)]
pub struct FileEntry<'a> {
    /// With its escapes resolved.
    pub key: Cow<'a, str>,
    /// With any quotes.
    pub key_span: Range<usize>,
    /// What it stands for.
    pub value: FileValue<'a>,
}

/// The value of a key.
#[derive(Clone)]
pub enum FileValue<'a> {
    /// A string.
    Text(FileText<'a>),
    /// More keys.
    Table(Vec<FileEntry<'a>>),
    /// A value that a catalog can't use, with its description, such as "a number".
    Other(&'static str, Range<usize>),
}

/// A string, with the file format's escapes resolved.
#[derive(Clone, Debug)]
pub struct FileText<'a> {
    pub content: Cow<'a, str>,
    /// The string in the file, quotes included.
    pub span: Range<usize>,
}

pub fn too_deep(span: Range<usize>) -> Finding {
    Finding::new(
        Code::Limit,
        format!("keys are nested more than {MAX_DEPTH} deep"),
        span,
        "use fewer levels; each dot in a key is one too",
    )
}

/// Whether `character` is white space that no format takes for it, such as a no-break space.
pub fn is_special_space(character: char) -> bool {
    character.is_whitespace() && !character.is_ascii()
}

/// The help for a syntax error at a character that looks like the right one, as word processors
/// and input methods produce.
pub fn lookalike(text: &str, at: usize) -> Option<&'static str> {
    match text.get(at..)?.chars().next()? {
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '＂' => {
            Some("put the text in straight quotes, `\"`")
        }
        '，' | '：' | '＝' => Some("this sign is full-width; type the ASCII one"),
        '\0' => Some("this is a zero byte; save the file with the encoding UTF-8"),
        space if is_special_space(space) => {
            Some("this is a no-break or other special space; type a plain one")
        }
        _ => None,
    }
}
