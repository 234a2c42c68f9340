//! Names a locale as the run time looks it up: by language, likely script and region.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::error::Result;
use crate::package::{Package, string};
use crate::table::pad;

/// A locale's subtags, each empty where it is absent.
pub struct Subtags<'a> {
    pub language: &'a str,
    pub script: &'a str,
    pub region: &'a str,
    pub variant: &'a str,
}

impl<'a> Subtags<'a> {
    pub fn of(tag: &'a str) -> Self {
        let mut subtags = tag.split('-').peekable();
        let language = subtags.next().unwrap_or_default();
        let script = subtags.next_if(|subtag| subtag.len() == 4).unwrap_or_default();
        // A matching rule names a set of regions as `$americas`.
        let region = subtags
            .next_if(|subtag| subtag.len() < 4 || subtag.starts_with('$'))
            .unwrap_or_default();
        Self { language, script, region, variant: subtags.next().unwrap_or_default() }
    }
}

pub struct Inheritance {
    likely: BTreeMap<String, Value>,
    parents: BTreeMap<String, Value>,
}

impl Inheritance {
    pub fn read(core: &Package) -> Result<Self> {
        Ok(Self {
            likely: core.supplemental("likelySubtags", "likelySubtags")?,
            parents: core.supplemental("parentLocales", "parentLocales/parentLocale")?,
        })
    }

    /// The language, padded, and the script that the locale names or is likely to use.
    pub fn language_and_script(&self, locale: &Subtags<'_>) -> Result<String> {
        let Subtags { language, mut script, region, .. } = *locale;
        if script.is_empty() {
            let regional = self.likely.get(&format!("{language}-{region}"));
            let full = regional.or_else(|| self.likely.get(language));
            script = Subtags::of(string(full.ok_or(format!("{language} has no script"))?)?).script;
        }
        Ok(pad(language, 3) + script)
    }

    /// The region that the locale inherits from, which is empty if that is just its language.
    pub fn parent_region(&self, language: &str, region: &str) -> &str {
        let parent = self.parents.get(&format!("{language}-{region}")).and_then(Value::as_str);
        let parent = parent.map(Subtags::of).filter(|parent| parent.language == language);
        parent.map_or("", |parent| parent.region)
    }
}
