//! What lets one locale serve the reader of another: other names for it, and near matches.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::error::Result;
use crate::package::{Package, string};
use crate::regions;
use crate::subtags::{common_languages, split};
use crate::table::{Records, pad, table};

/// Further away are pairs such as Tibetan and Chinese, where people may merely read the second.
const NEAR: u64 = 10;

/// One direction of one of CLDR's matching rules.
struct MatchingRule {
    wanted: String,
    offered: String,
    distance: u64,
}

pub fn tables(package: &Package) -> Result<String> {
    let rules = near_rules(package)?;
    let mut out = String::from("use super::table::CldrTable;\n\n");
    out += &retired_tags(package)?;
    out += &region_aliases(package)?;
    out += &near_languages(package, &rules)?;
    out += &script_parts(&rules)?;
    out += &regions::groups(package)?;
    Ok(out)
}

/// The rules up to the distance `NEAR`, nearest first.
fn near_rules(package: &Package) -> Result<Vec<MatchingRule>> {
    let pointer = "/supplemental/languageMatching/written-new/languageMatch";
    let entries = package.value("supplemental/languageMatching.json", pointer)?;
    let mut rules = Vec::new();
    for entry in serde_json::from_value::<Vec<Value>>(entries)? {
        let distance = entry["_distance"].as_u64().ok_or("a matching rule has no distance")?;
        let (wanted, offered) = (string(&entry["_desired"])?, string(&entry["_supported"])?);
        rules.push(MatchingRule { wanted: wanted.into(), offered: offered.into(), distance });
        if entry["_oneway"] != true {
            rules.push(MatchingRule { wanted: offered.into(), offered: wanted.into(), distance });
        }
    }
    rules.retain(|rule| rule.distance <= NEAR);
    rules.sort_by_key(|rule| rule.distance);
    Ok(rules)
}

fn retired_tags(package: &Package) -> Result<String> {
    let mut pairs = Vec::new();
    for (alias, entry) in package.supplemental("aliases", "metadata/alias/languageAlias")? {
        if alias.contains('-') && !alias.starts_with("und-") {
            pairs.push(format!("{alias}={} ", string(&entry["_replacement"])?));
        }
    }
    let lines: Vec<String> = pairs.chunks(4).map(<[_]>::concat).collect();
    Ok(format!(
        "/// Tags of several subtags that another has replaced: sorted pairs of `old=new`.\n\
         pub static RETIRED_TAGS: &str = \"{}\";\n\n",
        lines.join("\\\n    "),
    ))
}

fn region_aliases(package: &Package) -> Result<String> {
    let likely = package.supplemental("likelySubtags", "likelySubtags")?;
    let common = common_languages(package)?;
    let (mut aliases, mut successors) = (Records::new(), Records::new());
    for (alias, entry) in package.supplemental("aliases", "metadata/alias/territoryAlias")? {
        let regions: Vec<&str> = string(&entry["_replacement"])?.split(' ').collect();
        aliases.insert(pad(&alias, 3), pad(regions[0], 3));
        for (language, full) in &likely {
            let home = split(string(full)?).2;
            if regions[1..].contains(&home) && (language.len() == 2 || common.contains(language)) {
                successors.insert(pad(language, 3) + &pad(&alias, 3), pad(home, 3));
            }
        }
    }
    let doc = "Language and a region that was split: the language's part, unless the usual one.";
    Ok(table("REGION_ALIASES", "An old, long or numeric region code: the usual one.", &aliases)?
        + &table("SPLIT_REGIONS", doc, &successors)?)
}

fn near_languages(package: &Package, rules: &[MatchingRule]) -> Result<String> {
    let aliases = package.supplemental("aliases", "metadata/alias/languageAlias")?;
    let aliases: BTreeSet<&String> = aliases.keys().collect();
    let mut near = BTreeMap::<String, String>::new();
    // A catalog's tags are canonical, so it never offers an alias.
    for rule in rules.iter().filter(|rule| !aliases.contains(&rule.offered)) {
        if !rule.wanted.contains(['-', '*']) {
            *near.entry(pad(&rule.wanted, 3)).or_default() += &pad(&rule.offered, 3);
        }
    }
    let records = near.into_iter().map(|(key, codes)| (key, pad(&codes, 9))).collect();
    table("NEAR_LANGUAGES", "A language: up to three that are near it, nearest first.", &records)
}

fn script_parts(rules: &[MatchingRule]) -> Result<String> {
    let mut records = Records::new();
    for rule in rules {
        let ((language, part, region), (other, whole, _)) =
            (split(&rule.wanted), split(&rule.offered));
        // Latin is near Serbian Cyrillic and Japanese too, but is part of neither.
        let is_part = !part.is_empty() && part != "Latn" && whole != "Latn";
        if is_part && language == other && region.is_empty() {
            records.insert(format!("{part}{whole}"), String::new());
        }
    }
    table("SCRIPT_PARTS", "A script, and a mix of scripts that it is part of.", &records)
}
