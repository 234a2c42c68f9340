//! `slashfmt check`

use clap::builder::styling::AnsiColor;
use slashfmt_catalog::model::Finding;
use slashfmt_catalog::{counted, printable, render};

use crate::command::{Check, CheckFormat};
use crate::error::Error;
use crate::json;
use crate::open::open;
use crate::project::Project;
use crate::target::{self, Target};
use crate::terminal::Terminal;
use crate::{unknown_calls, unused};

/// Returns whether the check passed.
pub fn run(command: &Check, out: &mut Terminal) -> Result<bool, Error> {
    let (project, targets) = target::all(command.folder.path(), &command.catalog)?;
    target::each(&targets, |target, heading| check(command, (&project, target), heading, out))
}

fn check(
    command: &Check,
    (project, target): (&Project, &Target),
    heading: Option<String>,
    out: &mut Terminal,
) -> Result<bool, Error> {
    let mut opened = open(target)?;
    if let (None, Some(declaration), Some(catalog)) =
        (command.folder.path(), &target.declaration, &opened.catalog)
    {
        opened.findings.extend(unknown_calls::find(project, declaration, catalog));
    }
    let chosen: Vec<String> = opened
        .chosen(&command.only)?
        .into_iter()
        .map(|index| opened.locales[index].tag.to_string())
        .collect();
    if let Some(catalog) = opened.catalog.as_ref().filter(|_| !command.used_in.is_empty()) {
        let unused = unused::keys(catalog, &command.used_in, &target.folder)?;
        opened.findings.extend(unused);
    }
    // `--only` hides no finding if the source can't be read, since nothing was then compared. It
    // also keeps a fault that belongs to no locale, which may affect any.
    let mut hidden_in_source = 0;
    if let Some(catalog) = opened.catalog.as_ref().filter(|_| !command.only.is_empty()) {
        let source = catalog.locales[catalog.source].tag.to_string();
        if !chosen.contains(&source) {
            hidden_in_source = (opened.findings.iter())
                .filter(|finding| finding.is_fault() && finding.locale.as_deref() == Some(&*source))
                .count();
        }
        opened.findings.retain(|finding| {
            finding.locale.as_deref().is_none_or(|locale| chosen.iter().any(|tag| tag == locale))
        });
    }
    for finding in &opened.findings {
        if out.is_closed() {
            break;
        }
        match command.format {
            CheckFormat::Text => out.line(text(finding, out)),
            CheckFormat::Json => out.line(object(finding)),
            CheckFormat::Github => out.workflow_command(&annotation(finding)),
        }
    }
    let faults = opened.findings.iter().filter(|finding| finding.is_fault()).count();
    let notices = opened.findings.len() - faults;
    if command.format == CheckFormat::Text {
        let [faults, notices, locales] =
            [(faults, "fault"), (notices, "notice"), (chosen.len(), "locale")]
                .map(|(count, noun)| counted(count, noun));
        let folder = heading.map(|it| format!(" of {it}")).unwrap_or_default();
        out.line(format_args!("{faults} and {notices} in {locales}{folder}"));
        if hidden_in_source > 0 {
            out.line(format_args!(
                "The source locale has {}, which may hide others or cause them. \
                 Check without `--only` to see why.",
                counted(hidden_in_source, "fault")
            ));
        }
        if opened.unlisted > 0 {
            out.line(format_args!(
                "Texts or files with very many faults have {} more.",
                opened.unlisted
            ));
        }
    }
    // Freeing every message would take a tenth of the program's time.
    std::mem::forget(opened);
    Ok(faults == 0 && !(command.strict && notices > 0))
}

fn text(finding: &Finding, out: &Terminal) -> String {
    let color = if finding.is_fault() { AnsiColor::Red } else { AnsiColor::Yellow };
    let heading = out.paint(
        color.on_default().bold(),
        format_args!("{}[{}]", finding.level.name(), finding.code.name()),
    );
    format!("{heading}: {}\n", render(finding))
}

fn object(finding: &Finding) -> String {
    let position = finding.position();
    json::line(&serde_json::json!({
        "level": finding.level.name(),
        "code": finding.code.name(),
        "file": finding.file.as_deref(),
        "line": position.map(|(line, _)| line),
        "column": position.map(|(_, column)| column),
        "locale": finding.locale.as_deref(),
        "key": finding.key.as_deref(),
        "message": &finding.message,
        "help": Some(&*finding.help).filter(|help| !help.is_empty()),
    }))
}

/// A workflow command of GitHub Actions. In it, `%` and line breaks are percent-encoded, and in a
/// property also `:` and `,`.
fn annotation(finding: &Finding) -> String {
    let data = |text: &str| printable(text).replace('%', "%25");
    let mut properties = Vec::new();
    if let Some(file) = &finding.file {
        properties.push(format!("file={}", data(file).replace(':', "%3A").replace(',', "%2C")));
    }
    if let Some((line, column)) = finding.position() {
        properties.push(format!("line={line},col={column}"));
    }
    properties.push(format!("title={}", finding.code.name()));
    // GitHub attaches only ten annotations to their lines, and the log shows just the message.
    let mut place = finding.file.as_deref().unwrap_or_default().to_owned();
    place.extend(finding.position().map(|(line, _)| format!(":{line}")));
    place.extend(finding.locale.as_ref().map(|locale| format!(" ({locale})")));
    let colon = if place.is_empty() { "" } else { ": " };
    let mut message = data(&format!("{}{colon}{}", place.trim_start(), finding.message));
    for (label, text) in
        [("note", finding.note.as_deref().unwrap_or_default()), ("help", &finding.help)]
    {
        if !text.is_empty() {
            message += &format!("%0A{label}: {}", data(text));
        }
    }
    format!(
        "::{} {}::{message}",
        if finding.is_fault() { "error" } else { "notice" },
        properties.join(",")
    )
}
