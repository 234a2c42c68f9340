//! Finds a message that was indented by mistake, which Fluent joins to the text above it.

use super::definitions::Definition;
use super::library::Resources;
use super::scan::{self, LineKind};
use crate::model::{CatalogFinding, Code};
use crate::words::quoted;

/// Refuses each text of the locale `own` with a line `name = …`, where one of the `sources` defines
/// that name and the locale does not.
pub fn refuse(library: &mut [Resources], own: usize, sources: &[usize]) {
    let defines = |locale: usize, key: &str| library[locale].definitions.get(key).is_some();
    let is_missed =
        |key: &str| !defines(own, key) && sources.iter().any(|&source| defines(source, key));
    let faults: Vec<(usize, CatalogFinding)> = (library[own].definitions.list.iter().enumerate())
        .filter_map(|(index, definition)| Some((index, fault(definition, &is_missed)?)))
        .collect();
    for (index, fault) in faults {
        library[own].definitions.list[index].pattern = Err(Box::new(fault));
    }
}

fn fault(definition: &Definition, is_missed: &dyn Fn(&str) -> bool) -> Option<CatalogFinding> {
    let (text, start) = (&*definition.document.text, definition.span.range().start);
    let end = definition.pattern.as_ref().ok()?.span.range().end;
    text[start..end].match_indices("\n ").find_map(|(newline, _)| {
        let at = text.len() - text[start + newline + 1..].trim_start_matches(' ').len();
        let head = scan::head(text, at).filter(|head| head.kind != LineKind::Attribute)?;
        let key = Some(&text[at..head.name.end]).filter(|key| is_missed(key))?;
        let title = format!(
            "{} is indented, so its line is a part of {}",
            quoted(key),
            quoted(&definition.key)
        );
        let help = r#"start it in the first column; if the line is text, write its `=` as `{"="}`"#;
        Some(CatalogFinding::new(Code::Syntax, title, at..head.name.end, help))
    })
}
