//! What locale matching needs to know of languages, scripts and regions.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::error::Result;
use crate::locales::Subtags;
use crate::package::{Package, string};
use crate::table::{Records, pad, table};

pub fn tables(package: &Package) -> Result<String> {
    let mut out = String::from("use super::table::CldrTable;\n\n");
    out += &aliases(package)?;
    out += &likely(package)?;
    out += &parents(package)?;
    out += &scripts(package)?;
    out += &chinese(package)?;
    Ok(out)
}

/// The language, script and region of a tag, each empty where it is absent.
pub fn split(tag: &str) -> (&str, &str, &str) {
    let Subtags { language, script, region, .. } = Subtags::of(tag);
    (language, script, region)
}

fn aliases(package: &Package) -> Result<String> {
    let (mut languages, mut extras) = (Records::new(), Records::new());
    for (alias, entry) in package.supplemental("aliases", "metadata/alias/languageAlias")? {
        if alias.len() > 3 {
            continue;
        }
        let (language, script, region) = split(string(&entry["_replacement"])?);
        languages.insert(pad(&alias, 3), pad(language, 3));
        if !script.is_empty() || !region.is_empty() {
            extras.insert(pad(&alias, 3), pad(script, 4) + &pad(region, 3));
        }
    }
    Ok(table("ALIASES", "An old or long language code: the usual one.", &languages)?
        + &table("ALIAS_EXTRAS", "An alias: the script and region that it implies.", &extras)?)
}

/// The languages that CLDR has a locale for.
pub fn common_languages(package: &Package) -> Result<BTreeSet<String>> {
    let available = package.value("availableLocales.json", "/availableLocales/full")?;
    let available: Vec<String> = serde_json::from_value(available)?;
    Ok(available.iter().map(|tag| split(tag).0.to_owned()).collect())
}

fn likely(package: &Package) -> Result<String> {
    let common = common_languages(package)?;
    let [mut scripts, mut regional, mut homes] = [const { Records::new() }; 3];
    for (tag, full) in package.supplemental("likelySubtags", "likelySubtags")? {
        let (language, script, region) = split(&tag);
        let (_, likely_script, likely_region) = split(string(&full)?);
        if language == "und" {
            continue;
        }
        let key = pad(language, 3);
        if !region.is_empty() {
            regional.insert(key + &pad(region, 3), likely_script.to_owned());
            continue;
        }
        if script.is_empty() && likely_script != "Latn" {
            scripts.insert(key.clone(), likely_script.to_owned());
        }
        // A home region only breaks ties, which is not worth seven thousand more records.
        if language.len() == 2 || common.contains(language) {
            homes.insert(key + likely_script, pad(likely_region, 3));
        }
    }
    Ok(table("SCRIPTS", "A language: its script, unless that is Latin.", &scripts)?
        + &table("REGIONAL_SCRIPTS", "Language and region: the script used there.", &regional)?
        + &table("HOME_REGIONS", "Language and script: the likeliest region.", &homes)?)
}

fn parents(package: &Package) -> Result<String> {
    let mut records = Records::new();
    for (tag, parent) in package.supplemental("parentLocales", "parentLocales/parentLocale")? {
        let (language, _, region) = split(&tag);
        let (parent_language, _, parent_region) = split(string(&parent)?);
        if language == parent_language && !region.is_empty() && !parent_region.is_empty() {
            records.insert(pad(language, 3) + &pad(region, 3), pad(parent_region, 3));
        }
    }
    table("PARENT_REGIONS", "Language and region: the region that it inherits from.", &records)
}

fn scripts(package: &Package) -> Result<String> {
    let scripts = package.value("scriptMetadata.json", "/scriptMetadata")?;
    let scripts: BTreeMap<String, Value> = serde_json::from_value(scripts)?;
    let [mut known, mut right_to_left] = [const { Records::new() }; 2];
    for (script, facts) in scripts {
        if facts["rtl"] == "YES" {
            right_to_left.insert(script.clone(), String::new());
        }
        known.insert(script, String::new());
    }
    Ok(table("KNOWN_SCRIPTS", "The scripts that CLDR has facts on.", &known)?
        + &table("RIGHT_TO_LEFT", "The scripts that run from right to left.", &right_to_left)?)
}

fn chinese(package: &Package) -> Result<String> {
    let pointer = "/supplemental/languageMatching/written-new/languageMatch";
    let matches = package.value("supplemental/languageMatching.json", pointer)?;
    let mut records = Records::new();
    for entry in serde_json::from_value::<Vec<Value>>(matches)? {
        // Further away are languages such as Tibetan, whose speakers may merely read Chinese.
        if entry["_supported"] == "zh" && entry["_distance"] == 10 {
            records.insert(pad(string(&entry["_desired"])?, 3), String::new());
        }
    }
    table("CHINESE", "The languages besides Mandarin that `zh` covers.", &records)
}
