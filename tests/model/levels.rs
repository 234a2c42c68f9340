//! Escaping, one level at a time.

fn is_special(c: char) -> bool {
    matches!(c, '!'..='*' | '['..=']')
}

pub fn escape(levels: u32, text: &str) -> String {
    let level = |text: String| {
        text.chars().flat_map(|c| is_special(c).then_some('\\').into_iter().chain([c])).collect()
    };
    (0..levels).fold(text.to_owned(), |text, _| level(text))
}

/// Undoes `escape` by trying each character's escaped form. An error is the offset at which none fits.
pub fn unescape(levels: u32, text: &str) -> Result<String, usize> {
    let (mut out, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let mut candidates = [first].into_iter().chain(('!'..=']').filter(|&c| is_special(c)));
        let found =
            candidates.find_map(|c| Some((c, rest.strip_prefix(&escape(levels, &c.to_string()))?)));
        let (c, after) = found.ok_or(text.len() - rest.len())?;
        out.push(c);
        rest = after;
    }
    Ok(out)
}

/// Checks both directions against the model.
pub fn check(levels: u32, text: &str) {
    let escaped = slashfmt::escape_n(levels, text).unwrap();
    assert_eq!(escaped, escape(levels, text));
    assert_eq!(slashfmt::unescape_n(levels, &escaped).unwrap(), text);
    let unescaped = slashfmt::unescape_n(levels, text).map(String::from);
    assert_eq!(
        unescaped.map_err(|error| error.offset().unwrap()),
        unescape(levels, text),
        "{levels} {text:?}"
    );
}
