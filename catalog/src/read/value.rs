//! What the TOML and JSON readers have in common: entries with their places.

use std::borrow::Cow;
use std::ops::Range;

use super::MAX_DEPTH;
use crate::report::Fault;

pub struct Entry<'a> {
    pub key: Cow<'a, str>,
    pub key_span: Range<usize>,
    pub value: Value<'a>,
}

pub enum Value<'a> {
    Text(Text<'a>),
    Table(Vec<Entry<'a>>),
    /// What a catalog has no use for, such as "a number".
    Other(&'static str, Range<usize>),
}

/// A string, with the file format's escapes resolved.
#[derive(Debug)]
pub struct Text<'a> {
    pub content: Cow<'a, str>,
    /// The string in the file, quotes included.
    pub span: Range<usize>,
}

pub fn too_deep(span: Range<usize>) -> Fault {
    Fault::new(
        format!("keys are nested more than {MAX_DEPTH} deep"),
        span,
        "use fewer levels; each dot in a key is one too",
    )
}
