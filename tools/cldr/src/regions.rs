//! The regions of a language that CLDR's matching rules hold to be nearer to each other than to the
//! rest, such as the Americas for Spanish.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::error::Result;
use crate::locales::{Inheritance, Subtags};
use crate::package::{Package, string};
use crate::table::{Records, pad, table};

pub fn groups(package: &Package) -> Result<String> {
    let rules = package.supplemental("languageMatching", "languageMatching/written-new")?;
    let parts = package.supplemental("territoryContainment", "territoryContainment")?;
    let (inheritance, mut records) = (Inheritance::read(package)?, Records::new());
    for rule in rules["languageMatch"].as_array().ok_or("there are no matching rules")? {
        let wanted = string(&rule["_desired"])?;
        let [language, script, regions] = wanted.split('-').collect::<Vec<_>>()[..] else {
            continue;
        };
        let distance = rule["_distance"].as_u64();
        // The run time has these distances in its code.
        let expected = match (language, regions, string(&rule["_supported"])?) {
            ("en", "$!enUS", "en-*-GB") => Some(3),
            (_, _, offered) if offered != wanted => None,
            ("*", ..) => Some(4),
            (_, "*", _) => Some(5),
            _ => Some(4),
        };
        if distance != expected {
            return Err(format!("the rule for {wanted} is of a new kind").into());
        }
        let Some(group) = rules["matchVariables"].get(regions) else { continue };
        let script = script.trim_matches('*');
        let head = inheritance.language_and_script(&Subtags { script, ..Subtags::of(language) })?;
        for region in string(&group["_value"])?.split('+') {
            add(&head, region, &parts, &mut records)?;
        }
    }
    let doc = "Language, script and region, for the regions in the language's group of near ones.";
    table("REGION_GROUPS", doc, &records)
}

/// Adds `region`, and all that it contains.
fn add(head: &str, region: &str, parts: &BTreeMap<String, Value>, out: &mut Records) -> Result<()> {
    out.insert(format!("{head}{}", pad(region, 3)), String::new());
    let entries = [region.to_owned(), format!("{region}-status-grouping")];
    let lists = entries.iter().filter_map(|entry| parts.get(entry)?["_contains"].as_array());
    lists.flatten().try_for_each(|part| add(head, string(part)?, parts, out))
}
