//! A catalog for rust-i18n in both layouts and all three formats, and a call for each message.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use fastrand::Rng;

const LOCALES: [&str; 4] = ["en", "de", "de-AT", "zh_CN"];
const NAMES: [&str; 4] = ["name", "count", "type", "first-name"];
const WORDS: [&str; 16] = [
    "word", "größe", "名前", "😀", "it's", "\"", "\\n", "{x}", "100%", "%s", "$kind", "#", ":",
    "\n", "%{}", "}",
];
const MESSAGES_PER_FILE: usize = 20;

pub fn write(out: &Path) {
    let folder = out.join("rust_i18n");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(folder.join("inner")).unwrap();
    let (mut rng, mut calls) = (Rng::with_seed(18), String::new());
    for format in ["yml", "json", "toml"] {
        for version in [1, 2] {
            let mut texts: Vec<(Vec<String>, String)> = Vec::new();
            let mut by_locale = LOCALES.map(|_| Vec::new());
            for number in 0..MESSAGES_PER_FILE {
                let names: Vec<&str> = NAMES.into_iter().filter(|_| rng.u8(..3) == 0).collect();
                let first = format!("{format}{version}_{number}");
                let is_own_text = version == 2 && number % 5 == 0;
                let path = match rng.u8(..4) {
                    _ if is_own_text => vec![format!("{first}{}", text(&names, &mut rng))],
                    0 => vec![first],
                    1 => vec![format!("{first}. A sentence...")],
                    2 => vec![first, "other".to_owned()],
                    _ => vec![first, "a.b".to_owned(), "$plural".to_owned()],
                };
                for (at, locale) in LOCALES.into_iter().enumerate() {
                    // The second locale is never left out, so that every key is in a file.
                    if (at == 0 && is_own_text) || (at > 1 && rng.bool()) {
                        continue;
                    }
                    let text = text(&names, &mut rng);
                    by_locale[at].push((path.clone(), text.clone()));
                    texts.push(([&path[..], &[locale.to_owned()]].concat(), text));
                }
                let arguments: String = names
                    .iter()
                    .map(|name| format!(", {name:?} => \"<{name}%{{count}}>\""))
                    .collect();
                writeln!(calls, "compare!({:?}{arguments});", path.join(".")).unwrap();
            }
            let mut save = |name: String, texts: &[(Vec<String>, String)]| {
                fs::write(folder.join(name), file(format, version, texts, &mut rng)).unwrap();
            };
            if version == 2 {
                save(format!("app.{format}"), &texts);
                continue;
            }
            for (locale, texts) in LOCALES.iter().zip(&by_locale) {
                let start = if format == "yml" { "" } else { "inner/part." };
                save(format!("{start}{locale}.{format}"), texts);
            }
        }
    }
    let code = format!(
        "rust_i18n::i18n!({folder:?}, fallback = \"en\");
        mod messages {{
            slashfmt::catalog!({folder:?}, source = \"en\", syntax = \"rust-i18n\", macro_name = \"t\");
        }}
        fn compare_all() {{ {calls} }}"
    );
    fs::write(out.join("rust_i18n.rs"), code).unwrap();
}

/// A text with each of `names`, which may be empty if there are none.
fn text(names: &[&str], rng: &mut Rng) -> String {
    let mut pieces: Vec<String> = names.iter().map(|name| format!("%{{{name}}}")).collect();
    pieces.extend(rng.choice(&pieces).cloned());
    pieces.extend((0..rng.usize(..4)).map(|_| rng.choice(WORDS).unwrap().to_owned()));
    rng.shuffle(&mut pieces);
    pieces.join(rng.choice(["", " "]).unwrap())
}

fn file(format: &str, version: u8, texts: &[(Vec<String>, String)], rng: &mut Rng) -> String {
    match format {
        "toml" => {
            let line = |(path, text): &(Vec<String>, String)| {
                let parts: Vec<String> = path.iter().map(|part| format!("{part:?}")).collect();
                format!("{} = {text:?}\n", parts.join("."))
            };
            format!("_version = {version}\n{}", texts.iter().map(line).collect::<String>())
        }
        "json" => format!("{{\"_version\": {version}, {}}}", nested(texts, 0, None)),
        _ => format!("_version: {version}\n{}\n", nested(texts, 0, Some(rng))),
    }
}

/// The keys from `depth` on: as YAML, whose styles `yaml` chooses, or else as JSON.
fn nested(texts: &[(Vec<String>, String)], depth: usize, mut yaml: Option<&mut Rng>) -> String {
    let (indent, mut members) = ("  ".repeat(depth), Vec::new());
    for group in texts.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
        let (path, text) = &group[0];
        let value = match (path.len() == depth + 1, yaml.as_deref_mut()) {
            (true, Some(rng)) => scalar(text, &indent, rng),
            (true, None) => format!(" {text:?}"),
            (false, Some(rng)) => format!("\n{}", nested(group, depth + 1, Some(rng))),
            (false, None) => format!(" {{{}}}", nested(group, depth + 1, None)),
        };
        members.push(format!("{indent}{:?}:{value}", path[depth]));
    }
    members.join(if yaml.is_some() { "\n" } else { ",\n" })
}

fn scalar(text: &str, indent: &str, rng: &mut Rng) -> String {
    let starts_plain = text.starts_with(char::is_alphabetic) && !text.ends_with([' ', '\n']);
    match rng.u8(..4) {
        0 if !text.contains('\n') => format!(" '{}' # why", text.replace('\'', "''")),
        1 if starts_plain && !text.contains(['\n', ':', '#']) => format!(" {text}"),
        2 if starts_plain => {
            let line_break = format!("\n{indent}  ");
            format!(
                " {}{line_break}{}",
                rng.choice(["|", "|-", ">", ">-"]).unwrap(),
                text.replace('\n', &line_break)
            )
        }
        _ => format!(" {text:?}"),
    }
}
