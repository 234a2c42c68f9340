//! `Template::parse_named` against a reading that knows only text values, straight from the docs.

use slashfmt::{Template, TemplateErrorKind};

const NAMES: [&str; 3] = ["a", "b-c.d", "名"];
const VALUES: [&str; 3] = ["{a}", "名e\u{301}\\", ""];

/// Takes the digits that `text` starts with.
fn number(text: &mut &str) -> Option<usize> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
}

fn eat(text: &mut &str, any: &str) -> Option<char> {
    let first = text.chars().next().filter(|&c| any.contains(c))?;
    *text = &text[first.len_utf8()..];
    Some(first)
}

/// Fills the placeholder whose inside `text` starts with, and takes it up to its brace.
fn placeholder(text: &mut &str, next: &mut usize) -> Option<String> {
    let (name, mut rest) = text.split_at(text.find([':', '}'])?);
    let index = match NAMES.iter().position(|known| *known == name) {
        Some(index) => index,
        None if name.is_empty() => *next,
        None if name.bytes().all(|byte| byte.is_ascii_digit()) => {
            number(&mut { name })?.checked_sub(1)?
        }
        None => return None,
    };
    let mut value = VALUES.get(index)?.to_string();
    if eat(&mut rest, ":").is_some() {
        let mut fill = ' ';
        if rest.chars().nth(1).is_some_and(|c| "<^>".contains(c)) {
            fill = rest.chars().next()?;
            rest = &rest[fill.len_utf8()..];
        }
        let align = eat(&mut rest, "<^>");
        for flag in ["+-", "#", "0"] {
            eat(&mut rest, flag);
        }
        let mut width = number(&mut rest).unwrap_or(0);
        let precision = if eat(&mut rest, ".").is_some() { number(&mut rest)? } else { 65_535 };
        if width.max(precision) > 65_535 {
            return None;
        }
        if eat(&mut rest, "?").is_some() {
            // `format!` neither cuts nor pads a quoted string.
            (value, width) = (format!("{value:?}"), 0);
        } else {
            value = value.chars().take(precision).collect();
        }
        let padding = width.saturating_sub(value.chars().count());
        let before = align.map_or(0, |align| padding * "<^>".find(align).unwrap() / 2);
        value =
            fill.to_string().repeat(before) + &value + &fill.to_string().repeat(padding - before);
    }
    *text = rest.strip_prefix('}')?;
    *next += usize::from(name.is_empty());
    Some(value)
}

/// The text, if the template is accepted. Whatever is no placeholder is text here.
fn fill(mut template: &str) -> String {
    let (mut out, mut next) = (String::new(), 0);
    while let Some(c) = template.chars().next() {
        template = &template[c.len_utf8()..];
        match c {
            '\\' => {
                let is_name = NAMES.iter().any(|name| template.starts_with(&format!("{{{name}}}")));
                assert!(
                    !is_name || out.ends_with('$'),
                    "an escaped name is accepted: {template:?}"
                );
                let escaped = template.chars().next().unwrap();
                template = &template[escaped.len_utf8()..];
                out.push(match escaped {
                    't' => '\t',
                    'n' => '\n',
                    other => other,
                });
            }
            '{' => out += &placeholder(&mut template, &mut next).unwrap_or("{".into()),
            _ => out.push(c),
        }
    }
    out
}

/// Whether `text` starts with a backslash and a whole placeholder that has a name, as `\{a:4}` does.
fn starts_with_escaped_name(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(r"\{") else { return false };
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || !c.is_ascii() || "_-.".contains(c);
    let rest = inside.trim_start_matches(is_in_name);
    inside.starts_with(|c: char| is_in_name(c) && !"0123456789-.".contains(c))
        && (rest.starts_with('}') || rest.starts_with(':') && rest.contains('}'))
}

/// An accepted template gives the model's text, and a refused one a whole report. Returns which.
pub fn check(template: &str) -> bool {
    let filled = Template::parse_named(template, &NAMES)
        .and_then(|parsed| Ok([parsed.format(&VALUES)?, parsed.display(&VALUES)?.to_string()]));
    // Numbered templates are a part of the grammar, with the same meaning. Only `\{name}` is text
    // there and a mistake here.
    let numbered = Template::parse(template).and_then(|parsed| parsed.format(&VALUES));
    match &filled {
        Ok(both) => {
            assert_eq!(*both, [&*fill(template); 2], "{template:?}");
            assert!(numbered.is_err() || numbered.as_ref() == Ok(&both[0]), "{template:?}");
        }
        Err(error) => {
            let is_escaped_name = starts_with_escaped_name(&template[error.span()]);
            assert!(numbered.is_err() || is_escaped_name, "{template:?}");
            assert!(!template[error.span()].is_empty(), "{template:?}");
            assert_ne!(error.kind(), TemplateErrorKind::InvalidName);
            let report = format!("{error:#}");
            let lines: Vec<&str> = report.lines().collect();
            assert!(
                lines.len() == 4 && lines[2].ends_with('^') && lines[3].starts_with("help: "),
                "{report}"
            );
            for word in ["Rust", "format_args", "macro", "Template", "r#"] {
                assert!(!report.contains(word) || template.contains(word), "{report}");
            }
        }
    }
    filled.is_ok()
}
