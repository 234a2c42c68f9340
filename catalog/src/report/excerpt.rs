//! Draws a finding with its file, its line and a caret.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::model::{Document, Finding};
use crate::words::{is_unprintable, printable};

/// The most characters shown before the fault, of the fault, and after it. A minified file is one
/// line of megabytes.
const REACH: usize = 60;

/// The full text of a finding: its message, an excerpt if it has a span, its note and its help.
#[must_use]
pub fn render(finding: &Finding) -> String {
    if let Some(document) = &finding.document {
        return with_excerpt(finding, document);
    }
    let mut out = printable(&finding.message);
    for (label, text) in
        [("note", finding.note.as_deref().unwrap_or_default()), ("help", &finding.help)]
    {
        if !text.is_empty() {
            out += &format!("\n{label}: {}", printable(text));
        }
    }
    out
}

fn with_excerpt(fault: &Finding, document: &Document) -> String {
    let (text, span) = (&document.text, document.locate(fault.span));
    let (line, line_start) = document.line_at(span.start);
    let before = &text[line_start..span.start];
    let column = before.chars().count() + 1;

    let rest = text[span.start..].split('\n').next().unwrap_or_default();
    let (marked, after) = rest.split_at(span.len().min(rest.len()));
    let (before, marked) = (last_chars(before), first_chars(marked));
    let after = if marked.ends_with('…') { String::new() } else { first_chars(after) };
    let shown = format!("{before}{marked}{after}");

    let caret = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
    let snippet = Snippet::source(&shown).line_start(line).annotation(caret);
    let mut group = Group::with_level(Level::ERROR).element(snippet);
    if let Some(note) = &fault.note {
        group = group.element(Level::NOTE.message(printable(note)));
    }
    group = group.element(Level::HELP.message(printable(&fault.help)));
    if fault.span.content().is_some()
        && fault.help.contains('\\')
        && text[fault.span.range().start..].starts_with('"')
    {
        group = group.element(Level::NOTE.message(doubling(&fault.help)));
    }

    // The renderer would count the column in the shortened line, so the `-->` line is written here.
    let drawing = Renderer::plain().term_width(usize::from(u16::MAX)).render(&[group]);
    // The renderer has pictures for some control characters, and lets the others through.
    let drawing = drawing.replace(|c: char| c != '\n' && is_unprintable(c), "\u{FFFD}");
    let (title, path, gutter) =
        (printable(&fault.message), printable(&document.path), line.to_string().len());
    format!("{title}\n{:gutter$}--> {path}:{line}:{column}\n{drawing}", "")
}

/// A note for a help that mentions backslashes. Between double quotes, the file format turns two
/// into one before the text is parsed.
fn doubling(help: &str) -> &'static str {
    if help.contains(r"\\") {
        r"between double quotes, that is `\\\\`"
    } else {
        "between double quotes, write that backslash twice"
    }
}

fn first_chars(text: &str) -> String {
    match text.char_indices().nth(REACH) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

fn last_chars(text: &str) -> String {
    match text.char_indices().nth_back(REACH) {
        Some((start, cut)) => format!("…{}", &text[start + cut.len_utf8()..]),
        None => text.to_owned(),
    }
}
