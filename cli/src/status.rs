//! `slashfmt status`

use std::collections::HashMap;

use clap::builder::styling::AnsiColor;
use slashfmt_catalog::model::Code;
use slashfmt_catalog::render;

use crate::command::{Status, StatusFormat};
use crate::error::Error;
use crate::json;
use crate::open::open;
use crate::target::{self, Target};
use crate::terminal::Terminal;

/// The characters in a bar.
const BAR: usize = 20;

struct StatusRow {
    tag: String,
    translated: usize,
    /// Those that the locale can't supply, because they are absent or have a fault.
    missing: usize,
    stale: usize,
    faults: usize,
    notices: usize,
}

pub fn run(command: &Status, out: &mut Terminal) -> Result<bool, Error> {
    let (_, targets) = target::all(command.folder.path(), &command.catalog)?;
    target::each(&targets, |target, heading| status(command, target, heading, out))
}

fn status(
    command: &Status,
    target: &Target,
    heading: Option<String>,
    out: &mut Terminal,
) -> Result<bool, Error> {
    let opened = open(target)?;
    let catalog = opened.catalog()?;
    // Stale translations would count as done.
    if let Some(fault) = opened.findings.iter().find(|it| it.code == Code::Lock) {
        return Err(Error(render(fault)));
    }
    let mut counts: HashMap<&str, [usize; 2]> = HashMap::new();
    for finding in &opened.findings {
        counts.entry(finding.locale.as_deref().unwrap_or_default()).or_default()
            [usize::from(!finding.is_fault())] += 1;
    }
    let row = |index: usize| {
        let tag = catalog.locales[index].tag.to_string();
        let translated = match index == catalog.source {
            true => catalog.signatures.iter().filter(|signature| signature.is_valid).count(),
            false => catalog.translations[index].messages.len(),
        };
        let [faults, notices] = counts.get(&*tag).copied().unwrap_or_default();
        let stale = catalog.translations[index].stale;
        StatusRow {
            tag,
            translated,
            stale,
            missing: catalog.translations[index].own_total.unwrap_or(catalog.signatures.len())
                - translated
                - stale,
            faults,
            notices,
        }
    };
    let rows: Vec<StatusRow> = opened.chosen(&command.only)?.into_iter().map(row).collect();
    if command.format == StatusFormat::Json {
        rows.iter().for_each(|row| out.line(row.object(target)));
        return Ok(true);
    }
    heading.into_iter().for_each(|heading| out.line(heading));
    let width = rows.iter().map(|row| row.tag.len()).fold("locale".len(), usize::max);
    out.line(format_args!(
        "{:width$}  {:BAR$}  done  translated  missing  stale  faults  notices",
        "locale", ""
    ));
    for row in &rows {
        let StatusRow { tag, translated, missing, stale, faults, notices } = row;
        let (bar, percent) = (row.bar(out), row.share(100));
        let counts = format!("{translated:10}  {missing:7}  {stale:5}  {faults:6}  {notices:7}");
        out.line(format_args!("{tag:width$}  {bar}  {percent:3}%  {counts}"));
    }
    if let Some([faults @ (1..), _]) = counts.get("") {
        out.line(format_args!(
            "\nFaults that belong to no locale: {faults}. `slashfmt check` lists them."
        ));
    }
    Ok(true)
}

impl StatusRow {
    /// The translated share, on a scale up to `whole`. It is rounded down, so 100% means complete.
    fn share(&self, whole: usize) -> usize {
        (self.translated * whole)
            .checked_div(self.translated + self.missing + self.stale)
            .unwrap_or(whole)
    }

    fn bar(&self, out: &Terminal) -> String {
        let ([full, empty], filled) =
            (if out.is_terminal { ["█", "░"] } else { ["#", "."] }, self.share(BAR));
        let color = if self.faults > 0 { AnsiColor::Red } else { AnsiColor::Green };
        out.paint(color.on_default(), full.repeat(filled)) + &empty.repeat(BAR - filled)
    }

    fn object(&self, target: &Target) -> String {
        json::line(&serde_json::json!({
            "locale": &self.tag,
            "translated": self.translated,
            "missing": self.missing,
            "faults": self.faults,
            "notices": self.notices,
            "stale": self.stale,
            "folder": target.folder.to_string_lossy(),
        }))
    }
}
