//! Each locale's digits, signs and grouping, in the encoding of the run time's `NumberSymbols`.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::Value;

use crate::error::Result;
use crate::locales::{Inheritance, Subtags};
use crate::package::{Package, string};
use crate::table::{Records, intern, pad, table};

pub fn tables(core: &Package, numbers: &Package) -> Result<String> {
    let inheritance = Inheritance::read(core)?;
    let (zeros, mut all, mut others) = (zeros(core)?, Records::new(), Records::new());
    // `sr-Cyrl` sorts after `sr`, so a locale that names its script has the last word.
    for tag in numbers.locales()? {
        let locale = Subtags::of(&tag);
        if locale.variant.is_empty() && tag != "und" {
            let (head, region) = (inheritance.language_and_script(&locale)?, pad(locale.region, 3));
            let data = numbers.of_locale(&tag, "numbers", "numbers")?;
            all.insert(format!("{head}{region}"), encode(&data, &tag, None, &zeros)?);
            for (index, system) in zeros.keys().enumerate() {
                if data.get(format!("symbols-numberSystem-{system}")).is_some() {
                    others.insert(
                        format!("{head}{index:02}{region}"),
                        encode(&data, &tag, Some(system), &zeros)?,
                    );
                }
            }
        }
    }

    let root = encode(&numbers.of_locale("und", "numbers", "numbers")?, "und", None, &zeros)?;
    let (mut symbols, mut records) = (vec![&root], Records::new());
    for (key, own) in &all {
        if inherited(&all, &inheritance, key).unwrap_or(&root) != own {
            records.insert(key.clone(), format!("{:02}", intern(&mut symbols, own)));
        }
    }

    // The run time takes the digits from the system, so only the other symbols matter here.
    let signs =
        |encoded: &str| encoded.chars().take(3).chain(encoded.chars().skip(4)).collect::<String>();
    let mut by_system = Records::new();
    for (key, own) in &others {
        let usual = &all[&format!("{}{}", &key[..7], &key[9..])];
        let parent = inherited(&by_system, &inheritance, key)
            .map(|index| index.parse::<usize>())
            .transpose()?;
        if signs(parent.map_or(usual, |index| symbols[index])) != signs(own) {
            let known = symbols.iter().position(|known| signs(known) == signs(own));
            by_system.insert(
                key.clone(),
                format!("{:02}", known.unwrap_or_else(|| intern(&mut symbols, own))),
            );
        }
    }

    let doc = "Language, script and region: the index in `SYMBOLS`, unless it is inherited.";
    let mut out =
        String::from("use super::table::CldrTable;\n\n") + &table("SYMBOL_NUMBERS", doc, &records)?;
    let doc =
        "The same with a numbering system's index before the region, where that changes them.";
    out += &table("SYSTEM_SYMBOL_NUMBERS", doc, &by_system)?;
    let names = zeros.keys().enumerate().map(|(index, name)| (pad(name, 8), format!("{index:02}")));
    out +=
        &table("NUMBERING_SYSTEMS", "A numbering system: its index in `ZEROS`.", &names.collect())?;
    writeln!(out, "/// The first of each system's ten consecutive digits.")?;
    let list: Vec<String> =
        zeros.values().map(|zero| format!("'{}'", zero.escape_default())).collect();
    writeln!(out, "#[rustfmt::skip]\npub static ZEROS: [char; {}] = [", list.len())?;
    for line in list.chunks(7) {
        writeln!(out, "    {},", line.join(", "))?;
    }
    writeln!(out, "];\n")?;
    writeln!(out, "/// Encoded `NumberSymbols`. The root's come first.")?;
    writeln!(out, "pub static SYMBOLS: [&str; {}] = [", symbols.len())?;
    for encoded in symbols {
        writeln!(out, "\"{}\",", encoded.escape_default().to_string().replace("\\'", "'"))?;
    }
    Ok(out + "];\n")
}

/// The tags of all locales, for the tests to go through.
pub fn locales(numbers: &Package) -> Result<String> {
    let tags = Vec::from_iter(numbers.locales()?);
    Ok(tags.chunks(12).map(|line| line.join(" ") + "\n").collect())
}

/// The symbols that the locale `key` would get without a record of its own, unless the root's.
fn inherited<'a>(all: &'a Records, inheritance: &Inheritance, key: &str) -> Option<&'a String> {
    let ((head, region), language) = (key.split_at(key.len() - 3), key[..3].trim_end_matches('.'));
    let mut region = region.trim_end_matches('.');
    while !region.is_empty() {
        region = inheritance.parent_region(language, region);
        if let Some(symbols) = all.get(&format!("{head}{}", pad(region, 3))) {
            return Some(symbols);
        }
    }
    None
}

/// The symbols in the `data` of the locale `tag`, for `system` or else for its usual one.
fn encode(
    data: &Value,
    tag: &str,
    system: Option<&str>,
    zeros: &BTreeMap<String, char>,
) -> Result<String> {
    let system = system.unwrap_or(string(&data["defaultNumberingSystem"])?);
    let symbols = &data[format!("symbols-numberSystem-{system}")];
    let (separator, point) = (string(&symbols["group"])?, string(&symbols["decimal"])?);
    if separator.chars().count() != 1 || point.chars().count() != 1 {
        return Err(format!("{tag}: a separator is not one character").into());
    }
    let pattern = string(&data[format!("decimalFormats-numberSystem-{system}")]["standard"])?;
    let sizes = match pattern {
        "#,##0.###" => "33",
        "#,##,##0.###" => "32",
        "#,#0.###" => "22",
        _ => return Err(format!("{tag}: unknown pattern `{pattern}`").into()),
    };
    let min_leading: u8 = string(&data["minimumGroupingDigits"])?.parse()?;
    let zero = zeros.get(system).ok_or(format!("{system} has no consecutive digits"))?;
    let minus = string(&symbols["minusSign"])?;
    Ok(format!("{sizes}{min_leading}{zero}{separator}{point}{minus}"))
}

/// The first digit of each numbering system whose digits are consecutive. The run time counts on from it.
fn zeros(core: &Package) -> Result<BTreeMap<String, char>> {
    let zero = |(name, facts): (String, Value)| {
        let digits = facts["_digits"].as_str()?;
        Some((name, digits.chars().next().filter(|&zero| digits.chars().eq((zero..).take(10)))?))
    };
    Ok(core
        .supplemental("numberingSystems", "numberingSystems")?
        .into_iter()
        .filter_map(zero)
        .collect())
}
