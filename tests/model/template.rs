//! The template grammar, character by character, straight from its description.

use slashfmt::TemplateErrorKind as Kind;

fn digits(chars: &[char]) -> usize {
    chars.iter().take_while(|c| c.is_ascii_digit()).count()
}

/// The index and the length of the `{digits}` that `chars` starts with.
fn placeholder(chars: &[char]) -> Option<(u128, usize)> {
    let ['{', inside @ ..] = chars else { return None };
    let len = digits(inside);
    let number: String = inside[..len].iter().collect();
    (len > 0 && inside.get(len) == Some(&'}'))
        .then(|| (number.parse().unwrap_or(u128::MAX), len + 2))
}

pub fn lenient(template: &str, args: &[&str]) -> String {
    let chars: Vec<char> = template.chars().collect();
    let (mut out, mut at) = (String::new(), 0);
    while at < chars.len() {
        match placeholder(&chars[at..]) {
            Some((index, len)) if index >= 1 && index <= args.len() as u128 => {
                out += args[index as usize - 1];
                at += len;
            }
            _ if chars[at] == '\\' && at + 1 < chars.len() => {
                out.push(chars[at + 1]);
                at += 2;
            }
            _ => {
                out.push(chars[at]);
                at += 1;
            }
        }
    }
    out
}

/// Whether a `{` that opens no placeholder is a mistake, given what follows it.
fn is_malformed(after: &[char]) -> bool {
    let word = after.iter().take_while(|c| c.is_ascii_alphanumeric() || **c == '_').count();
    if word > 0 {
        return !matches!(after[word..], ['\\', '}' | '0'..='9', ..]);
    }
    let inside: String = after.iter().take_while(|c| **c != '}').collect();
    let number = inside.trim_matches([' ', '+', '-']);
    match after.first() {
        None => false,
        Some(':' | '$' | '}') => true,
        Some('{') => placeholder(after).is_none(),
        Some(c) if !c.is_ascii() => true,
        _ => {
            after.contains(&'}') && !number.is_empty() && number.chars().all(|c| c.is_ascii_digit())
        }
    }
}

/// The arity, or the first fault's kind and byte offset.
pub fn strict(template: &str) -> Result<usize, (Kind, usize)> {
    let (offsets, chars): (Vec<usize>, Vec<char>) = template.char_indices().unzip();
    let (mut arity, mut at) = (0, 0);
    while at < chars.len() {
        let fault = |kind| Err((kind, offsets[at]));
        let before_digits = chars[..at].iter().rfind(|c| !c.is_ascii_digit());
        at += match (placeholder(&chars[at..]), &chars[at..]) {
            (Some((0, _)), _) => return fault(Kind::ZeroIndex),
            (Some((65_536.., _)), _) => return fault(Kind::IndexTooLarge),
            (Some((index, len)), _) => {
                arity = arity.max(index as usize);
                len
            }
            (_, ['{', after @ ..]) if is_malformed(after) => return fault(Kind::Malformed),
            (_, ['｛', '0'..='9' | '０'..='９', ..]) => return fault(Kind::Malformed),
            (_, ['\\']) => return fault(Kind::TrailingBackslash),
            (_, ['\\', '\\' | '{' | '}' | '｛', ..]) => 2,
            (_, ['\\', '0'..='9', ..]) if before_digits == Some(&'{') => 2,
            (_, ['\\', ..]) => return fault(Kind::NeedlessEscape),
            _ => 1,
        };
    }
    Ok(arity)
}

/// Checks every run-time reading of `template` against the model.
pub fn check(template: &str, args: &[&str]) {
    let expected = lenient(template, args);
    assert_eq!(slashfmt::format(template, args), expected, "{template:?}");
    let mut written = String::new();
    slashfmt::format_into(&mut written, template, args).unwrap();
    assert_eq!(written, expected, "{template:?}");

    let parsed = slashfmt::Template::parse(template);
    let outcome = parsed.as_ref().map(|parsed| parsed.arity());
    assert_eq!(
        outcome.map_err(|error| (error.kind(), error.span().start)),
        strict(template),
        "{template:?}"
    );
    match parsed.and_then(|parsed| Ok((parsed.format(args)?, parsed.display(args)?.to_string()))) {
        Ok(both) => assert_eq!(both, (expected.clone(), expected), "{template:?}"),
        Err(error) => {
            assert!(!template[error.span()].is_empty(), "{template:?}");
            assert!(strict(template).is_err() || strict(template).unwrap() > args.len());
            let report = format!("{error:#}");
            let lines: Vec<&str> = report.lines().collect();
            assert!(
                lines.len() == 4 && lines[2].ends_with('^') && lines[3].starts_with("help: "),
                "{report}"
            );
        }
    }
}
