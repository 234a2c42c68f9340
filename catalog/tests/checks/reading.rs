//! What `read` makes of a folder, as text that a test can compare.

use slashfmt_catalog::model::{ArgumentName, Finding, MessagePart, MessageTree};
use slashfmt_catalog::{Audience, Folder, Options, read};

use crate::english;

pub fn by_key() -> Options {
    Options { audience: Audience::Loader, ..english() }
}

/// `locale key=text` for each message, with `<name>` for an argument.
pub fn texts(folder: &dyn Folder, options: &Options) -> Vec<String> {
    let Some(catalog) = read(folder, options).catalog else { return Vec::new() };
    let mut out = Vec::new();
    for (at, locale) in catalog.locales.iter().enumerate() {
        for (index, signature) in catalog.signatures.iter().enumerate() {
            let line = |message| format!("{} {}={}", locale.tag, signature.key, outline(message));
            out.extend(catalog.message(at, index).map(line));
        }
    }
    out
}

fn outline(message: &MessageTree) -> String {
    let part = |part: &MessagePart| match (part, part.argument().map(|argument| &argument.name)) {
        (MessagePart::Text(text), _) => text.clone(),
        (MessagePart::Argument(_), Some(ArgumentName::Named(name))) => format!("<{name}>"),
        _ => "<…>".to_owned(),
    };
    message.parts.iter().map(part).collect()
}

/// Each finding's code, file and locale, with `?` before a notice.
pub fn findings(folder: &dyn Folder, options: &Options) -> Vec<String> {
    let line = |finding: &Finding| {
        let mark = if finding.is_fault() { "" } else { "?" };
        let file = finding.file.as_deref().map_or("-", |file| file.trim_start_matches("locales/"));
        format!("{mark}{} {file} {}", finding.code.name(), finding.locale.as_deref().unwrap_or("-"))
    };
    read(folder, options).findings.list.iter().map(line).collect()
}

/// The only finding, and the text that it marks.
#[track_caller]
pub fn only_finding(folder: &dyn Folder, options: &Options) -> (Finding, String) {
    let [finding] = read(folder, options).findings.list.try_into().unwrap();
    let marked =
        finding.document.as_ref().map(|file| file.text[file.locate(finding.span)].to_owned());
    (finding, marked.unwrap_or_default())
}
