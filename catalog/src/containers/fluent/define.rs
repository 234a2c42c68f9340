//! Cuts a file into its messages and terms, and parses each.

use std::ops::Range;
use std::sync::Arc;

use fluent_syntax::{ast, parser};

use super::junk;
use super::limits::MAX_NAME;
use super::lower::Lowering;
use super::scan::{self, DefinitionHead, LineKind};
use crate::containers::linked::{Definition, Definitions, Pattern};
use crate::limits::MAX_MESSAGES;
use crate::model::{Code, Document, Finding, Findings};
use crate::words::quoted;

/// Adds a file, and gives the faults of the lines that belong to no value.
///
/// # Errors
///
/// If the locale has too many values, or the file's lines can't be told apart.
pub fn add(own: &mut Definitions, document: &Arc<Document>) -> Result<Vec<Finding>, Finding> {
    let (text, mut at) = (&*document.text, 0);
    let is_alone = |&(at, _): &(usize, &str)| !text[at + 1..].starts_with(['\r', '\n']);
    if let Some((at, _)) = text.match_indices('\r').find(is_alone) {
        return Err(junk::fault(junk::CR_ALONE, at..at + 1));
    }
    own.size += text.len();
    let mut strays: Vec<Finding> = Vec::new();
    // The name of the message or term that an attribute would belong to.
    let mut owner: Option<&str> = None;
    let mut is_in_junk = false;
    while at < text.len() {
        let head = scan::head(text, at);
        if let Some(head) = head.filter(|head| head.kind != LineKind::Attribute || owner.is_some())
        {
            if own.list.len() == MAX_MESSAGES {
                let title = "the locale has more than 250,000 messages and terms";
                return Err(Finding::new(
                    Code::Limit,
                    title,
                    head.name,
                    "split the catalog into several",
                ));
            }
            let attribute_of = owner.filter(|_| head.kind == LineKind::Attribute);
            owner = attribute_of.or(Some(&text[at..head.name.end]));
            (at, is_in_junk) = (define(own, document, &head, attribute_of), false);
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
    own: &mut Definitions,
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
        fault = Some(Finding::new(Code::Limit, title, span.clone(), "shorten it"));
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
    // The checks find a duplicate message, but they never see terms.
    let pattern = match own.get(&key).filter(|first| first.is_term) {
        Some(first) => {
            let title = format!("duplicate term {}", quoted(&key));
            Err(Finding::new(
                Code::DuplicateKey,
                title,
                span.clone(),
                "remove or rename one of the two",
            )
            .note(format!("the first is in `{}`", first.document.path)))
        }
        None => pattern,
    };
    let is_term = key.starts_with('-');
    own.push(Definition { is_term, ..Definition::new(key, document, span.into(), pattern) });
    end
}

/// Parses `name = value` as a message. Without its `-` or `.`, a term or an attribute has that form
/// too.
fn parse(text: &str, head: &DefinitionHead, piece: Range<usize>) -> Result<Pattern, Finding> {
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
