//! The cardinal plural rules, and their samples.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::package::{Package, string};
use crate::table::{pad, table};
use crate::{Result, condition};

const CATEGORIES: [&str; 6] = ["Zero", "One", "Two", "Few", "Many", "Other"];

/// One category of one language.
pub struct Form {
    category: &'static str,
    condition: String,
    samples: String,
}

pub type Languages = BTreeMap<String, Vec<Form>>;

pub fn read(package: &Package) -> Result<Languages> {
    let mut languages = Languages::new();
    for (tag, rules) in package.supplemental("plurals", "plurals-type-cardinal")? {
        let forms = languages.entry(tag).or_default();
        for category in CATEGORIES {
            let Some(rule) = rules.get(format!("pluralRule-count-{}", category.to_lowercase()))
            else {
                continue;
            };
            let mut parts = string(rule)?.split('@');
            let condition = parts.next().unwrap_or_default().trim().to_owned();
            let samples = parts.find_map(|part| part.strip_prefix("integer"));
            let samples = samples.unwrap_or_default().to_owned();
            forms.push(Form { category, condition, samples });
        }
    }
    Ok(languages)
}

pub fn rules(languages: &Languages) -> Result<String> {
    // The root's rule comes first: it serves the languages that CLDR lacks.
    let mut rules = vec![rule(languages.get("und").ok_or("no root rule")?)?];
    let mut records = BTreeMap::new();
    for (tag, forms) in languages {
        let code = rule(forms)?;
        let (language, rest) = tag.split_once('-').unwrap_or((tag, ""));
        if rest.len() == 4 {
            if code != rule(&languages[language])? {
                return Err(format!("{tag}: the table has no room for a script's own rule").into());
            }
            continue;
        }
        let number = rules.iter().position(|known| *known == code).unwrap_or_else(|| {
            rules.push(code);
            rules.len() - 1
        });
        records.insert(pad(language, 3) + &pad(rest, 3), format!("{number:02}"));
    }

    let mut out = String::from(
        "use super::Table;\n\
         use crate::locale::plural::Category::{self, Few, Many, One, Other, Two, Zero};\n\n\
         /// A language's categories, and the choice among them for a whole number.\n\
         type Rule = (&'static [Category], fn(u64) -> Category);\n\n",
    );
    out += &table("RULE_NUMBERS", "Language and region: the place in `RULES`.", &records)?;
    writeln!(out, "pub static RULES: [Rule; {}] = [", rules.len())?;
    for (number, code) in rules.iter().enumerate() {
        writeln!(out, "// {number:02}\n{code},")?;
    }
    Ok(out + "];\n")
}

fn rule(forms: &[Form]) -> Result<String> {
    let mut body = String::new();
    for form in forms.iter().filter(|form| !form.condition.is_empty()) {
        if let Some(test) = condition::translate(&form.condition)? {
            write!(body, "if {test} {{ {} }} else ", form.category)?;
        }
    }
    let choose =
        if body.is_empty() { "|_| Other".into() } else { format!("|n| {body}{{ Other }}") };
    let categories: Vec<&str> = forms.iter().map(|form| form.category).collect();
    Ok(format!("(&[{}], {choose})", categories.join(", ")))
}

/// A line for each group of languages: their tags, then each category with its whole numbers.
pub fn samples(languages: &Languages) -> String {
    let mut groups: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for (tag, forms) in languages {
        let mut line = String::new();
        for form in forms {
            line = line + "; " + &form.category.to_lowercase();
            // `1c6` is a million in compact notation, which a count is never printed in.
            let samples = form.samples.split(',').map(str::trim);
            for sample in
                samples.filter(|sample| !sample.is_empty() && !sample.contains(['c', '…']))
            {
                line = line + " " + sample;
            }
        }
        groups.entry(line).or_default().push(tag);
    }
    groups.iter().map(|(line, tags)| tags.join(" ") + line + "\n").collect()
}
