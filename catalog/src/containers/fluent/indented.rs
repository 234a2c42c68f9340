//! Finds a message that was indented by mistake, which Fluent joins to the text above it.

use std::collections::HashSet;
use std::ops::Range;

use super::scan::{self, LineKind};
use crate::containers::linked::{Definition, Resources};
use crate::model::{Code, Finding};
use crate::words::quoted;

/// Refuses each text of the locale `own` with a line `name = …`, where one of the `sources` defines
/// that name and the locale does not, unless the source's text has such a line too.
pub fn refuse(library: &mut [Resources], own: usize, sources: &[usize]) {
    let in_source = |key: &str| sources.iter().find_map(|&at| library[at].definitions.get(key));
    let fault = |definition: &Definition| {
        let is_missed =
            |key: &str| library[own].definitions.get(key).is_none() && in_source(key).is_some();
        let mut missed = indented_names(definition).filter(|(key, _)| is_missed(key)).peekable();
        missed.peek()?;
        let model = in_source(&definition.key).into_iter().flat_map(indented_names);
        let meant: HashSet<&str> = model.map(|(key, _)| key).collect();
        let (key, span) = missed.find(|(key, _)| !meant.contains(key))?;
        let (key, above) = (quoted(key), quoted(&definition.key));
        let title = format!("{key} is indented, so its line is a part of {above}");
        let help = r#"start it in the first column; if the line is text, write its `=` as `{"="}`"#;
        Some(Finding::new(Code::Syntax, title, span, help))
    };
    let faults: Vec<(usize, Finding)> = (library[own].definitions.list.iter().enumerate())
        .filter_map(|(index, definition)| Some((index, fault(definition)?)))
        .collect();
    for (index, fault) in faults {
        library[own].definitions.list[index].pattern = Err(Box::new(fault));
    }
}

/// The name that starts each line of `definition` which would be a message without its indent.
fn indented_names(definition: &Definition) -> impl Iterator<Item = (&str, Range<usize>)> {
    let (text, start) = (&*definition.document.text, definition.span.range().start);
    let end = definition.pattern.as_ref().map_or(start, |pattern| pattern.span.range().end);
    text[start..end].match_indices("\n ").filter_map(move |(newline, _)| {
        let at = text.len() - text[start + newline + 1..].trim_start_matches(' ').len();
        let head = scan::head(text, at).filter(|head| head.kind != LineKind::Attribute)?;
        Some((&text[at..head.name.end], at..head.name.end))
    })
}
