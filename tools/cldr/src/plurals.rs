//! The cardinal and ordinal plural rules, and their samples.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::condition::{self, NumberKind, Test};
use crate::error::Result;
use crate::package::{Package, string};
use crate::table::{Records, intern, pad, table};

const CATEGORIES: [&str; 6] = ["Zero", "One", "Two", "Few", "Many", "Other"];

/// One category of one language.
pub struct PluralForm {
    category: &'static str,
    condition: String,
    samples: String,
}

pub type Languages = BTreeMap<String, Vec<PluralForm>>;

/// The rules in the supplemental `file`, which are of the type `cardinal` or `ordinal`.
pub fn read(package: &Package, file: &str, kind: &str) -> Result<Languages> {
    let mut languages = Languages::new();
    for (tag, rules) in package.supplemental(file, &format!("plurals-type-{kind}"))? {
        let forms = languages.entry(tag).or_default();
        for category in CATEGORIES {
            let Some(rule) = rules.get(format!("pluralRule-count-{}", category.to_lowercase()))
            else {
                continue;
            };
            let mut parts = string(rule)?.split('@');
            let condition = parts.next().unwrap_or_default().trim().to_owned();
            // Each list of samples starts with its kind: `@integer 1, 21 @decimal 1.0`.
            let lists: Vec<&str> = parts.filter_map(|part| Some(part.split_once(' ')?.1)).collect();
            let samples = lists.join(",");
            forms.push(PluralForm { category, condition, samples });
        }
    }
    Ok(languages)
}

pub fn rules(cardinals: &Languages, ordinals: &Languages) -> Result<String> {
    let mut lists = Lists::default();
    // The root's rule comes first: it serves the languages that CLDR lacks.
    lists.add(cardinals.get("und").ok_or("no root rule")?)?;
    let cardinal_numbers = lists.add_all(cardinals)?;
    let cardinal_count = lists.integers.len();
    let ordinal_numbers = lists.add_all(ordinals)?;
    if lists.pairs.len() > 100 {
        return Err("a rule's number no longer fits in two digits".into());
    }

    let mut out = String::from(
        "#![allow(clippy::nonminimal_bool, reason = \"the conditions keep CLDR's form\")]\n\n\
         use super::fraction::Fraction;\n\
         use super::table::CldrTable;\n\
         use crate::category::Category::{self, Few, Many, One, Other, Two, Zero};\n\n\
         /// A language's categories, and the choice among them for a whole number.\n\
         pub type IntegerRule = (&'static [Category], fn(u64) -> Category);\n\n",
    );
    let doc = "Language and region: the index in `RULES`.";
    out += &table("CARDINAL_NUMBERS", doc, &cardinal_numbers)?;
    out += &table("ORDINAL_NUMBERS", doc, &ordinal_numbers)?;
    writeln!(
        out,
        "/// Each rule's index in `INTEGER_RULES` followed by `ORDINAL_RULES`, and in `FRACTION_RULES`.\n\
         pub static RULES: [[u8; 2]; {}] = {:?};\n",
        lists.pairs.len(),
        lists.pairs,
    )?;
    let (integers, only_ordinal) = lists.integers.split_at(cardinal_count);
    out += &array("INTEGER_RULES", "IntegerRule", 0, integers);
    out += &array("ORDINAL_RULES", "IntegerRule", cardinal_count, only_ordinal);
    Ok(out + &array("FRACTION_RULES", "fn(&Fraction) -> Category", 0, &lists.fractions))
}

fn array(name: &str, item: &str, first: usize, items: &[String]) -> String {
    let lines = (first..).zip(items).map(|(number, code)| format!("// {number:02}\n{code},\n"));
    format!("pub static {name}: [{item}; {}] = [\n{}];\n\n", items.len(), String::from_iter(lines))
}

/// The distinct rules. Whole numbers have code of their own, so that a program which counts only
/// with those links nothing else.
#[derive(Default)]
struct Lists {
    integers: Vec<String>,
    fractions: Vec<String>,
    pairs: Vec<[usize; 2]>,
}

impl Lists {
    fn add(&mut self, forms: &[PluralForm]) -> Result<usize> {
        let categories: Vec<&str> = forms.iter().map(|form| form.category).collect();
        let integer =
            format!("(&[{}], {})", categories.join(", "), choice(forms, NumberKind::Integer)?);
        let fraction = choice(forms, NumberKind::Fraction)?;
        let pair = [intern(&mut self.integers, integer), intern(&mut self.fractions, fraction)];
        Ok(intern(&mut self.pairs, pair))
    }

    fn add_all(&mut self, languages: &Languages) -> Result<Records> {
        let mut records = Records::new();
        for (tag, forms) in languages {
            let number = self.add(forms)?;
            let (language, rest) = tag.split_once('-').unwrap_or((tag, ""));
            if rest.len() < 4 {
                records.insert(pad(language, 3) + &pad(rest, 3), format!("{number:02}"));
            } else if number != self.add(&languages[language])? {
                return Err(format!("{tag}: the table has no room for a script's own rule").into());
            }
        }
        Ok(records)
    }
}

/// A closure that chooses the category of a number of the given kind.
fn choice(forms: &[PluralForm], kind: NumberKind) -> Result<String> {
    let (mut body, mut last) = (String::new(), "Other");
    for form in forms.iter().filter(|form| !form.condition.is_empty()) {
        match condition::translate(&form.condition, kind)? {
            Test::Known(false) => {}
            Test::Code(test) => write!(body, "if {test} {{ {} }} else ", form.category)?,
            Test::Known(true) => {
                last = form.category;
                break;
            }
        }
    }
    Ok(if body.is_empty() { format!("|_| {last}") } else { format!("|n| {body}{{ {last} }}") })
}

/// A line for each group of languages: their tags, then each category with its numbers.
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
