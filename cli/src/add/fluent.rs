//! A new locale's file in Fluent: the source's, commented out, with the variants that the locale needs.

use slashfmt_catalog::model::CategoryCounts;
use slashfmt_locale::Category;

pub fn file(source: &str, forms: &[CategoryCounts; 2]) -> String {
    let lines = adapted(&source.lines().collect::<Vec<_>>(), forms);
    lines
        .iter()
        .map(|line| if line.is_empty() { "\n".to_owned() } else { format!("# {line}\n") })
        .collect()
}

/// The key of the variant that `line` starts, and the text after it.
fn variant(line: &str) -> Option<(&str, &str)> {
    line.trim_start()
        .trim_start_matches('*')
        .strip_prefix('[')?
        .split_once(']')
        .map(|(key, rest)| (key.trim(), rest))
}

fn adapted<'a>(mut lines: &'a [&'a str], forms: &[CategoryCounts; 2]) -> Vec<String> {
    let mut out: Vec<String> = Vec::new();
    while let [line, rest @ ..] = lines {
        out.push((*line).to_owned());
        lines = rest;
        if line.trim_end().ends_with("->")
            && !line.starts_with('#')
            && let Some((variants, rest)) = split_variants(rest)
        {
            out.extend(selector(&variants, line.contains("\"ordinal\""), forms));
            lines = rest;
        }
    }
    out
}

/// The lines of each variant, and those from the closing brace on. It is `None` unless that brace starts a line.
fn split_variants<'a>(lines: &'a [&'a str]) -> Option<(Vec<&'a [&'a str]>, &'a [&'a str])> {
    let (mut starts, mut depth) = (Vec::new(), 0_usize);
    for (at, line) in lines.iter().enumerate() {
        if depth == 0 && line.trim_start().starts_with('}') {
            starts.push(at);
            return (starts[0] == 0).then(|| {
                (starts.windows(2).map(|it| &lines[it[0]..it[1]]).collect(), &lines[at..])
            });
        }
        starts.extend((depth == 0 && variant(line).is_some()).then_some(at));
        depth = (depth + line.matches('{').count()).checked_sub(line.matches('}').count())?;
    }
    None
}

fn selector(variants: &[&[&str]], is_ordinal: bool, forms: &[CategoryCounts; 2]) -> Vec<String> {
    let own = &forms[usize::from(is_ordinal)];
    let key = |lines: &&[&str]| variant(lines[0]).unwrap_or_default().0.to_owned();
    let is_category = |lines: &&[&str]| Category::ALL.iter().any(|it| it.name() == key(lines));
    let is_plural = variants
        .iter()
        .any(|it| (is_category(it) && key(it) != "other") || key(it).parse::<u64>().is_ok());
    let default = variants.iter().find(|lines| lines[0].trim_start().starts_with('*'));
    let Some(default) = default.filter(|it| is_plural && is_category(it)) else {
        return variants.iter().flat_map(|lines| adapted(lines, forms)).collect();
    };
    let mut out: Vec<String> = variants
        .iter()
        .filter(|it| !is_category(it))
        .flat_map(|lines| adapted(lines, forms))
        .collect();
    let (needed, indent) = (own.needed(), default[0].find('*').unwrap_or(0));
    for category in &needed {
        // Ukrainian `one` also serves 21, so English "One file" would mislead.
        let fits = is_ordinal || own.implies_count(*category);
        let same = variants.iter().find(|it| fits && key(it) == category.name());
        let mut lines = adapted(same.unwrap_or(default), forms);
        let mark = if Some(category) == needed.last() { '*' } else { ' ' };
        lines[0] = format!(
            "{:indent$}{mark}[{}]{}",
            "",
            category.name(),
            variant(&lines[0]).unwrap_or_default().1
        );
        out.extend(lines);
    }
    out
}
