//! What each language calls itself, and the scripts, regions and variants of its own locales.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::Value;

use crate::error::Result;
use crate::locales::{Inheritance, Subtags};
use crate::package::{Package, string};
use crate::table::Records;

/// The parts of the display pattern that a line leaves out, as most languages share them.
const USUAL: [(&str, &str); 3] = [("(", " ("), (",", ", "), (")", ")")];

pub fn table(core: &Package, names: &Package) -> Result<String> {
    let inheritance = Inheritance::read(core)?;
    let folders = names.locales()?;
    // A locale such as `pt-BR` has no folder, because it is what its parent means by default.
    let defaults = core.value("defaultContent.json", "/defaultContent")?;
    let defaults: Vec<String> = serde_json::from_value(defaults)?;

    let mut lines: BTreeMap<String, Records> = BTreeMap::new();
    for tag in folders.iter().chain(&defaults) {
        let mut ancestors =
            std::iter::successors(Some(&**tag), |tag| Some(tag.rsplit_once('-')?.0));
        let Some(folder) = ancestors.find(|&tag| folders.contains(tag)) else { continue };
        let locale = Subtags::of(tag);
        let name = |kind: &str, code: &str| -> Result<Option<String>> {
            if code.is_empty() || !names.has(&format!("main/{folder}/{kind}.json")) {
                return Ok(None);
            }
            let all = names.of_locale(folder, kind, &format!("localeDisplayNames/{kind}"))?;
            let name = all.get(code).or_else(|| all.get(code.to_uppercase()));
            Ok(name.and_then(Value::as_str).filter(|&name| name != code).map(str::to_owned))
        };
        let Some(language) = name("languages", locale.language)? else { continue };
        let fields = lines.entry(inheritance.language_and_script(&locale)?).or_default();
        if locale.region.is_empty() && locale.variant.is_empty() {
            fields.insert(String::new(), language);
            fields.extend(pattern(names, folder)?);
        }
        let codes = [locale.script, locale.region, locale.variant];
        for (kind, code) in ["scripts", "territories", "variants"].into_iter().zip(codes) {
            if let Some(name) = name(kind, code)? {
                fields.entry(code.to_owned()).or_insert(with_square_brackets(&name));
            }
        }
    }
    write(&lines)
}

/// UTS #35 asks for this in a name that itself stands in brackets: "English (Cocos [Keeling] Islands)".
fn with_square_brackets(name: &str) -> String {
    name.replace('(', "[").replace(')', "]").replace('（', "［").replace('）', "］")
}

/// What stands before the first subtag's name, between two, and after the last, where unusual.
fn pattern(names: &Package, folder: &str) -> Result<Records> {
    let pointer = "localeDisplayNames/localeDisplayPattern";
    let patterns = names.of_locale(folder, "localeDisplayNames", pointer)?;
    let split = |name: &str| -> Result<(&str, &str)> {
        let rest = string(&patterns[name])?.strip_prefix("{0}");
        let parts = rest.and_then(|rest| rest.split_once("{1}"));
        parts.ok_or_else(|| format!("{folder}: unknown form of {name}").into())
    };
    let ((open, close), (between, "")) = (split("localePattern")?, split("localeSeparator")?)
    else {
        return Err(format!("{folder}: localeSeparator does not end in `{{1}}`").into());
    };
    let parts = USUAL.into_iter().zip([open, between, close]);
    let unusual = parts.filter(|((_, usual), own)| usual != own);
    Ok(unusual.map(|((code, _), own)| (code.to_owned(), own.to_owned())).collect())
}

fn write(lines: &BTreeMap<String, Records>) -> Result<String> {
    let mut out = String::from(
        "/// Sorted lines: a language and a script, `=` and the language's name, then fields `|code=name`.\n\
         /// The codes `(`, `,` and `)` stand for the parts of the display pattern.\n\
         pub static NAMES: &str = \"\\\n",
    );
    for (key, fields) in lines.iter().filter(|(_, fields)| fields.contains_key("")) {
        if let Some(name) = fields.values().find(|name| name.contains(['|', '"', '\\', '\n'])) {
            return Err(format!("{key}: the table has no way to hold `{name}`").into());
        }
        let fields: Vec<String> =
            fields.iter().map(|(code, name)| format!("{code}={name}")).collect();
        // Clippy refuses these invisible characters in a literal.
        let line =
            ['\u{ad}', '\u{200b}', '\u{2060}'].iter().fold(fields.join("|"), |line, &mark| {
                line.replace(mark, &mark.escape_unicode().to_string())
            });
        writeln!(out, "{key}{line}")?;
    }
    Ok(out + "\";\n")
}
