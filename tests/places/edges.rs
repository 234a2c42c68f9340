//! The rows in `cases/edges`: places at the edge of a reader's grammar, where one byte more or less
//! changes the verdict. Most were written to catch a change that `cargo mutants` made unnoticed.
//!
//! A row is `[template, verdicts, taken, refused]`, and the last two may be left out.
//! - In the template, `§` is a value, `‡` a trusted one, `¤` a list and `¶` is `:raw`. `¢` is a value
//!   that has the group's `other` layers in place of its `layers`.
//! - There is a verdict for each of those: `safe`, `integer`, `script`, `refused`, `guarded` for a
//!   word of a command, or the name of another guard. With the
//!   layer `Html`, a `/` follows, and then what `fmt_html!` makes of the same template.
//! - `taken` and `refused` are values. A `¦` separates those of several placeholders.
//!
//! The verdicts are model-labelled. In a group with `"run": true`, the real program checks them too.

use serde_json::Value;
use slashfmt::{Escaper, Layer};
use slashfmt_core::escape::{LAYERS, layer_name};
use slashfmt_places::{Form, Hole, Verdict};

use crate::programs::{installed, run};
use crate::support::{fill, places};
use crate::{fish, html, javascript, powershell, sql, url, windows, xml};

struct Row {
    layers: Vec<Layer>,
    other: Vec<Layer>,
    code: String,
    verdicts: String,
    taken: Vec<String>,
    refused: Vec<String>,
    is_run: bool,
}

fn rows(file: &str) -> Vec<Row> {
    let path = format!("{}/cases/edges/{file}.json", env!("CARGO_MANIFEST_DIR"));
    let groups: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let text = |text: &Value| text.as_str().unwrap().to_owned();
    let texts = |list: &Value| list.as_array().into_iter().flatten().map(text).collect::<Vec<_>>();
    let layer = |name: &String| LAYERS.into_iter().find(|&layer| layer_name(layer) == name);
    let layers = |list: &Value| texts(list).iter().map(|name| layer(name).unwrap()).collect();
    let mut rows = Vec::new();
    for group in &groups {
        rows.extend(group["rows"].as_array().unwrap().iter().map(|row| Row {
            layers: layers(&group["layers"]),
            other: layers(&group["other"]),
            code: text(&row[0]),
            verdicts: text(&row[1]),
            taken: texts(&row[2]),
            refused: texts(&row[3]),
            is_run: group["run"] == true,
        }));
    }
    assert!(!rows.is_empty());
    rows
}

/// The verdicts on a row's template, written as the files write them.
fn verdicts(row: &Row) -> String {
    let hole = |mark: char| match mark {
        '§' => Some(Hole::value(&row.layers)),
        '‡' => Some(Hole { is_trusted: true, ..Hole::value(&row.layers) }),
        '¤' => Some(Hole { form: Form::List, ..Hole::value(&row.layers) }),
        '¢' => Some(Hole::value(&row.other)),
        '¶' => Some(Hole { form: Form::Raw, ..Hole::value(&[]) }),
        _ => None,
    };
    let holes: Vec<Hole> = row.code.chars().filter_map(hole).collect();
    let mut words: Vec<String> = places(&holes, &row.code.replace(['‡', '¤', '¶', '¢'], "§"))
        .iter()
        .map(|place| match place.verdict {
            Verdict::Safe => "safe".to_owned(),
            Verdict::Guarded(guard) if guard.rule.name.ends_with("COMMAND_WORD") => {
                "guarded".to_owned()
            }
            Verdict::Guarded(guard) => guard.rule.name.to_owned(),
            Verdict::Integer(..) => "integer".to_owned(),
            Verdict::Script(_) => "script".to_owned(),
            Verdict::Refused(_) => "refused".to_owned(),
        })
        .collect();
    if row.layers == [Layer::Html] && !row.code.contains(['¤', '¶', '¢']) {
        words.push("/".to_owned());
        words.push(html::contexts(&row.code));
    }
    words.join(" ")
}

fn check(file: &str) {
    let mut faults = Vec::new();
    for row in rows(file) {
        let (code, found) = (&row.code, verdicts(&row));
        if found != row.verdicts {
            faults.push(format!("{:?} {code:?} is {found}, not {}", row.layers, row.verdicts));
        }
        for (values, is_taken) in [(&row.taken, true), (&row.refused, false)] {
            for value in values {
                let result = fill(&row.layers, code, &value.split('¦').collect::<Vec<_>>());
                if result.is_ok() != is_taken {
                    faults.push(format!("{:?} {code:?} with {value:?}: {result:?}", row.layers));
                }
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn shell() {
    check("shell");
}

#[test]
fn pages() {
    check("pages");
}

#[test]
fn other_languages() {
    check("others");
}

/// Whether one of the shells makes the file `M`, when `values` are escaped but not guarded.
fn makes_marker(row: &Row, values: &str) -> bool {
    let escaper = Escaper::new(&row.layers).unwrap();
    let values: Vec<_> = values.split('¦').map(|value| escaper.escape(value).unwrap()).collect();
    let mut pieces = row.code.split('§');
    let mut script = pieces.next().unwrap().to_owned();
    for (index, piece) in pieces.enumerate() {
        script += &values[index.min(values.len() - 1)];
        script += piece;
    }
    let folder = tempfile::tempdir().unwrap();
    ["bash", "zsh", "dash"].iter().any(|shell| {
        run(folder.path(), &[shell, "-c", &script], "1\n");
        folder.path().join("M").exists()
    })
}

/// A refused value that holds `>M` does run without its guard, and none runs that is accepted.
#[test]
fn shells_agree() {
    if !installed(&["bash", "zsh", "dash"]) {
        return;
    }
    let mut faults = Vec::new();
    for row in rows("shell").iter().filter(|row| row.is_run) {
        for value in row.refused.iter().filter(|value| value.contains(">M")) {
            if !makes_marker(row, value) {
                faults.push(format!("{:?}: {value:?} is harmless", row.code));
            }
        }
        let hostile = "PATH[$(:>M)]';:>M;'\";:>M;\"\n:>M";
        if fill(&row.layers, &row.code, &[hostile]).is_ok() && makes_marker(row, hostile) {
            faults.push(format!("{:?} is not safe", row.code));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn other_programs_agree() {
    let languages: [(_, &[&str]); 7] = [
        (fish::FISH, &["fish"]),
        (javascript::JAVASCRIPT, &["node"]),
        (powershell::POWERSHELL, &["pwsh"]),
        (sql::SQL, &["sqlite3"]),
        (url::URL, &[]),
        (windows::WINDOWS, &["pwsh"]),
        (xml::XML, &[]),
    ];
    let rows = rows("others");
    for (language, programs) in languages {
        let is_safe =
            |row: &&Row| row.verdicts.split(' ').all(|word| matches!(word, "safe" | "guarded"));
        let own = rows.iter().filter(|row| row.is_run && row.layers == [language.layer]);
        let codes: Vec<&str> = own.filter(is_safe).map(|row| &*row.code).collect();
        if installed(programs) {
            language.assert_values_arrive(&codes);
        }
    }
}
