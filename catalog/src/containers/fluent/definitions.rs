//! The messages and terms that one locale's files define.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use fluent_syntax::{ast, parser};

use super::junk;
use super::limits::MAX_NAME;
use super::lower::Lowering;
use super::pattern::FluentPattern;
use super::scan::{self, DefinitionHead, LineKind};
use crate::limits::MAX_MESSAGES;
use crate::model::{CatalogFinding, Code, Document, Findings, Span};
use crate::words::quoted;

/// One value: that of a message, a term, or an attribute of either.
#[derive(Debug)]
pub struct Definition {
    /// As a reference spells it: `name`, `name.attribute`, `-name` or `-name.attribute`.
    pub key: Arc<str>,
    pub document: Arc<Document>,
    /// Where its name stands.
    pub span: Span,
    pub pattern: Result<FluentPattern, Box<CatalogFinding>>,
    /// Whether the checks refuse it.
    pub is_rejected: bool,
}

/// All values of a locale.
#[derive(Debug, Default)]
pub struct Definitions {
    /// In the order of the files, with duplicates.
    pub list: Vec<Definition>,
    /// The index of the first with each key.
    indices: HashMap<Arc<str>, usize>,
    /// The bytes of the files.
    pub size: usize,
}

impl Definition {
    pub fn is_term(&self) -> bool {
        self.key.starts_with('-')
    }
}

impl Definitions {
    pub fn get(&self, key: &str) -> Option<&Definition> {
        self.indices.get(key).map(|&index| &self.list[index])
    }

    /// Adds a file, and gives the faults of the lines that belong to no value.
    ///
    /// # Errors
    ///
    /// If the locale has too many values, or the file's lines can't be told apart.
    pub fn add(&mut self, document: &Arc<Document>) -> Result<Vec<CatalogFinding>, CatalogFinding> {
        let (text, mut at) = (&*document.text, 0);
        let is_alone = |&(at, _): &(usize, &str)| !text[at + 1..].starts_with(['\r', '\n']);
        if let Some((at, _)) = text.match_indices('\r').find(is_alone) {
            return Err(junk::fault(junk::CR_ALONE, at..at + 1));
        }
        self.size += text.len();
        let mut strays: Vec<CatalogFinding> = Vec::new();
        // The name of the message or term that an attribute would belong to.
        let mut owner: Option<&str> = None;
        let mut is_in_junk = false;
        while at < text.len() {
            let head = scan::head(text, at);
            if let Some(head) =
                head.filter(|head| head.kind != LineKind::Attribute || owner.is_some())
            {
                if self.list.len() == MAX_MESSAGES {
                    let title = "the locale has more than 250,000 messages and terms";
                    return Err(CatalogFinding::new(
                        Code::Limit,
                        title,
                        head.name,
                        "split the catalog into several",
                    ));
                }
                let attribute_of = owner.filter(|_| head.kind == LineKind::Attribute);
                owner = attribute_of.or(Some(&text[at..head.name.end]));
                (at, is_in_junk) = (self.define(document, &head, attribute_of), false);
                continue;
            }
            let line = scan::line(text, at);
            if !line.trim_start_matches(' ').is_empty() {
                // As in Fluent, unparsable text runs up to the next line that could start an entry.
                let goes_on = is_in_junk
                    && !matches!(line.as_bytes()[0], b'a'..=b'z' | b'A'..=b'Z' | b'-' | b'#');
                (owner, is_in_junk) = (None, !is_comment(line));
                if is_in_junk && !goes_on {
                    match strays.get_mut(Findings::SHOWN - 1) {
                        Some(last) => last.more += 1,
                        None => strays.push(junk::stray_line(text, at)),
                    }
                }
            }
            at += line.len() + 1;
        }
        Ok(strays)
    }

    /// Adds the value after `head`, and says where it ends.
    fn define(
        &mut self,
        document: &Arc<Document>,
        head: &DefinitionHead,
        owner: Option<&str>,
    ) -> usize {
        let text = &*document.text;
        let (end, mut fault) = scan::value_end(text, head);
        let span = head.name.start - usize::from(head.kind != LineKind::Message)..head.name.end;
        let prefix = owner.unwrap_or_default();
        if prefix.len() > MAX_NAME {
            let title =
                format!("the name of a message with attributes is longer than {MAX_NAME} bytes");
            fault = Some(CatalogFinding::new(Code::Limit, title, span.clone(), "shorten it"));
        }
        let key: Arc<str> =
            [&prefix[..prefix.len().min(MAX_NAME)], &text[span.clone()]].concat().into();
        let is_empty = text[head.value..end].bytes().all(|byte| byte == b' ' || byte == b'\n');
        let has_attribute =
            || scan::head(text, end).is_some_and(|next| next.kind == LineKind::Attribute);
        let pattern = match fault {
            Some(fault) => Err(fault),
            None if is_empty && head.kind == LineKind::Message && has_attribute() => return end,
            None if is_empty => Err(junk::no_value(&key, span.clone())),
            None => parse(text, head, head.name.start..end),
        };
        let first = *self.indices.entry(key.clone()).or_insert(self.list.len());
        // The checks find a duplicate message, but they never see terms.
        let pattern = match self.list.get(first).filter(|first| first.is_term()) {
            Some(first) => {
                let title = format!("duplicate term {}", quoted(&key));
                Err(CatalogFinding::new(
                    Code::DuplicateKey,
                    title,
                    span.clone(),
                    "remove or rename one of the two",
                )
                .note(format!("the first is in `{}`", first.document.path)))
            }
            None => pattern,
        };
        let pattern = pattern.map_err(Box::new);
        self.list.push(Definition {
            key,
            document: document.clone(),
            span: span.into(),
            pattern,
            is_rejected: false,
        });
        end
    }
}

/// Parses `name = value` as a message. Without its `-` or `.`, a term or an attribute has that form
/// too.
fn parse(
    text: &str,
    head: &DefinitionHead,
    piece: Range<usize>,
) -> Result<FluentPattern, CatalogFinding> {
    let resource = parser::parse_runtime(&text[piece.clone()])
        .map_err(|(_, errors)| junk::parse_error(text, head, &piece, &errors[0]))?;
    let Some(ast::Entry::Message(ast::Message { value: Some(pattern), .. })) =
        resource.body.first()
    else {
        return Err(junk::no_value(&text[head.name.clone()], head.name.clone()));
    };
    let value = text[head.value..piece.end].trim_ascii_start();
    let start = piece.end - value.len();
    Lowering(text).pattern(pattern, (start..start + value.trim_ascii_end().len()).into())
}

fn is_comment(line: &str) -> bool {
    let rest = line.trim_start_matches('#');
    matches!(line.len() - rest.len(), 1..=3) && (rest.is_empty() || rest.starts_with(' '))
}
