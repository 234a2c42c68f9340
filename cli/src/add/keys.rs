//! A new locale's file in TOML, JSON or YAML.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Map, Value};
use slashfmt_catalog::model::{ArmKey, CategoryCounts, Document, MessageTree, Selector, Signature};
use slashfmt_catalog::{FileFormat, Syntax, i18next_prefix, shown_path};
use slashfmt_locale::Category;

use crate::edit::{Editor, items, spelled};
use crate::json;

/// The file for the messages of `model`, which is the source's file `name`.
pub fn file(
    editor: &Editor,
    (name, format): (&str, FileFormat),
    model: &Arc<Document>,
    forms: &[CategoryCounts; 2],
) -> String {
    let (catalog, path) =
        (editor.catalog(), shown_path(&editor.target.folder.to_string_lossy(), name));
    let all = items(model, format);
    let paths: HashMap<usize, &[String]> =
        all.iter().rev().map(|it| (it.span.start, &it.path[..])).collect();
    let prefix =
        if catalog.syntax == Syntax::I18next { i18next_prefix(name) } else { String::new() };
    // A tree like the source's, with its texts.
    let mut tree = Map::new();
    for signature in catalog.signatures.iter().filter(|it| it.document.path == path) {
        let (mut table, mut key) =
            (&mut tree, signature.key.strip_prefix(&prefix).unwrap_or(&signature.key));
        let tables = paths
            .get(&signature.span.range().start)
            .and_then(|path| path.split_last())
            .map_or(&[][..], |it| it.1);
        for part in tables {
            let Some(rest) = key
                .strip_prefix(part)
                .and_then(|rest| rest.strip_prefix('.'))
                .filter(|_| table.get(part).is_none_or(Value::is_object))
            else {
                break;
            };
            (table, key) = (
                table
                    .entry(part)
                    .or_insert_with(|| Map::new().into())
                    .as_object_mut()
                    .expect("it is a table"),
                rest,
            );
        }
        table.extend(entries(key, signature, catalog.syntax, forms));
    }
    let mut out = String::new();
    match format {
        FileFormat::Toml => toml(&tree, "", &mut out),
        FileFormat::Yaml => yaml(&tree, 0, &mut out),
        _ => out = json_text(tree, &model.text),
    }
    out.trim_start().to_owned()
}

/// The keys of one message, each with the source's text for it.
fn entries(
    key: &str,
    signature: &Signature,
    syntax: Syntax,
    forms: &[CategoryCounts; 2],
) -> Vec<(String, Value)> {
    let message = &signature.message;
    // A text may also have a plural from a reference.
    let has_forms = message.written.lines().any(|line| line.starts_with("other: "));
    let Some(selector) =
        message.selectors().next().filter(|_| syntax == Syntax::I18next && has_forms)
    else {
        return vec![(key.to_owned(), arms(message, forms))];
    };
    // i18next itself has no default form, so it needs even the rare ones.
    let kind = if selector.is_ordinal && !key.ends_with("_ordinal") { "_ordinal" } else { "" };
    let mut categories = forms[usize::from(selector.is_ordinal)].categories().to_vec();
    if !categories.contains(&Category::Zero)
        && selector.arms.iter().any(|arm| matches!(arm.key, ArmKey::Exact(_)))
    {
        categories.insert(0, Category::Zero);
    }
    let text = |form: &str| {
        message.written.lines().find_map(|line| line.strip_prefix(form)?.strip_prefix(": "))
    };
    let entry = |category: Category| {
        let own = text(category.name()).filter(|_| !needs_count(selector, category, forms));
        (format!("{key}{kind}_{}", category.name()), own.or(text("other")).into())
    };
    categories.into_iter().map(entry).collect()
}

/// Whether a form must start from the source's `other`. Ukrainian `one` also serves 21, so English
/// "One file" would mislead.
fn needs_count(selector: &Selector, category: Category, forms: &[CategoryCounts; 2]) -> bool {
    selector.is_plural
        && !selector.is_ordinal
        && forms[0].categories().contains(&category)
        && !forms[0].implies_count(category)
}

/// A text, or a table with the arms that the new locale needs.
fn arms(message: &MessageTree, forms: &[CategoryCounts; 2]) -> Value {
    let Some(selector) = message.selectors().next().filter(|_| message.written.is_empty()) else {
        return (*message.written).into();
    };
    let arm = |key: ArmKey| {
        let is_general = matches!(key, ArmKey::Category(it) if needs_count(selector, it, forms));
        let model = selector.arm(Some(&key).filter(|_| !is_general));
        (key.to_string(), arms(&model.message, forms))
    };
    Value::Object(keys(selector, forms).into_iter().map(arm).collect())
}

fn keys(selector: &Selector, forms: &[CategoryCounts; 2]) -> Vec<ArmKey> {
    let own = selector.arms.iter().map(|arm| arm.key.clone());
    if !selector.is_plural {
        return own.collect();
    }
    let needed = forms[usize::from(selector.is_ordinal)].needed().into_iter().map(ArmKey::Category);
    own.filter(|key| matches!(key, ArmKey::Exact(_))).chain(needed).collect()
}

/// Each text is commented out.
fn toml(table: &Map<String, Value>, header: &str, out: &mut String) {
    let name = |key: &str| spelled(key, FileFormat::Toml, ("", ""));
    for (key, text) in table.iter().filter(|(_, value)| !value.is_object()) {
        *out += &format!("# {} = {}\n", name(key), json::line(text));
    }
    for (key, inner) in table.iter().filter_map(|(key, value)| Some((key, value.as_object()?))) {
        let header = format!("{header}{}", name(key));
        *out += &format!("\n[{header}]\n");
        toml(inner, &(header + "."), out);
    }
}

fn yaml(table: &Map<String, Value>, indent: usize, out: &mut String) {
    for (key, value) in table {
        // Other programs take these for something else than text.
        let is_special = key.starts_with(|c: char| c.is_ascii_digit())
            || ["y", "n", "yes", "no", "on", "off", "true", "false", "null"]
                .contains(&&*key.to_lowercase());
        let name = if is_special {
            json::line(&key.as_str().into())
        } else {
            spelled(key, FileFormat::Yaml, ("", ""))
        };
        *out += &format!("{:indent$}{name}:", "");
        *out += if value.is_object() { "\n" } else { " null\n" };
        value.as_object().into_iter().for_each(|inner| yaml(inner, indent + 2, out));
    }
}

/// With the indent of `model`.
fn json_text(table: Map<String, Value>, model: &str) -> String {
    fn blank(value: Value) -> Value {
        match value {
            Value::Object(table) => {
                Value::Object(table.into_iter().map(|(key, value)| (key, blank(value))).collect())
            }
            _ => Value::Null,
        }
    }
    let unit = model
        .lines()
        .nth(1)
        .map(|line| &line[..line.len() - line.trim_start().len()])
        .filter(|it| !it.is_empty());
    let line = |line: &str| {
        unit.unwrap_or("  ").repeat((line.len() - line.trim_start().len()) / 2)
            + line.trim_start()
            + "\n"
    };
    format!("{:#}", blank(table.into())).lines().map(line).collect()
}
