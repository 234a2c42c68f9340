//! Each locale's digits, signs and grouping, in the encoding of the run time's `NumberSymbols`.

use std::fmt::Write;

use crate::error::Result;
use crate::locales::{Inheritance, Subtags};
use crate::package::{Package, string};
use crate::table::{Records, intern, pad, table};

pub fn tables(core: &Package, numbers: &Package) -> Result<String> {
    let inheritance = Inheritance::read(core)?;
    let mut all = Records::new();
    // `sr-Cyrl` sorts after `sr`, so a locale that names its script has the last word.
    for tag in numbers.locales()? {
        let locale = Subtags::of(&tag);
        if locale.variant.is_empty() && tag != "und" {
            let key = inheritance.language_and_script(&locale)? + &pad(locale.region, 3);
            all.insert(key, encode(core, numbers, &tag)?);
        }
    }

    let root = encode(core, numbers, "und")?;
    let (mut symbols, mut records) = (vec![&root], Records::new());
    for (key, own) in &all {
        if inherited(&all, &inheritance, key).unwrap_or(&root) != own {
            records.insert(key.clone(), format!("{:02}", intern(&mut symbols, own)));
        }
    }

    let doc = "Language, script and region: the index in `SYMBOLS`, unless it is inherited.";
    let mut out =
        String::from("use super::table::CldrTable;\n\n") + &table("SYMBOL_NUMBERS", doc, &records)?;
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
    let (head, language) = (&key[..7], key[..3].trim_end_matches('.'));
    let mut region = key[7..].trim_end_matches('.');
    while !region.is_empty() {
        region = inheritance.parent_region(language, region);
        if let Some(symbols) = all.get(&format!("{head}{}", pad(region, 3))) {
            return Some(symbols);
        }
    }
    None
}

fn encode(core: &Package, numbers: &Package, tag: &str) -> Result<String> {
    let data = numbers.of_locale(tag, "numbers", "numbers")?;
    let system = string(&data["defaultNumberingSystem"])?;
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
    let (zero, minus) = (zero(core, system)?, string(&symbols["minusSign"])?);
    Ok(format!("{sizes}{min_leading}{zero}{separator}{point}{minus}"))
}

/// The first digit of a numbering system. The run time counts on from it.
fn zero(core: &Package, system: &str) -> Result<char> {
    let facts = core.supplemental("numberingSystems", &format!("numberingSystems/{system}"))?;
    let digits = string(facts.get("_digits").ok_or(format!("{system} has no digits"))?)?;
    let zero = digits.chars().next().filter(|&zero| digits.chars().eq((zero..).take(10)));
    zero.ok_or_else(|| format!("the digits of {system} are not consecutive").into())
}
