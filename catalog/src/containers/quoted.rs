//! Maps a byte range in a string's value back to the string as the TOML or JSON file has it, with
//! its quotes and escapes.

use std::ops::Range;

/// Past this offset, the whole string is marked instead. Each fault is traced from the string's
/// start, so a hundred in a huge string would take minutes.
const MAX_TRACED: usize = 64 << 10;

/// The range of `literal`, a valid string with its quotes, that produced the range `content` of its
/// value.
pub fn locate(literal: &str, content: &Range<usize>) -> Range<usize> {
    if content.start > MAX_TRACED && literal.contains('\\') {
        return 0..literal.len();
    }
    offset(literal, content.start)..offset(literal, content.end)
}

fn offset(literal: &str, target: usize) -> usize {
    let has_escapes = literal.starts_with('"');
    let mut rest = match literal.strip_prefix(r#"""""#).or_else(|| literal.strip_prefix("'''")) {
        // TOML drops a line break right after three quotes.
        Some(body) => body.strip_prefix('\n').unwrap_or(body),
        None => literal.get(1..).unwrap_or_default(),
    };
    let mut produced = 0;
    loop {
        let plain = if has_escapes { rest.find('\\') } else { None }.unwrap_or(rest.len());
        let start = literal.len() - rest.len();
        if produced + plain > target || plain == rest.len() {
            return start + (target - produced).min(plain);
        }
        let (read, written) = escape(&rest[plain..]);
        produced += plain + written;
        if produced > target {
            return start + plain;
        }
        rest = rest.get(plain + read..).unwrap_or_default();
    }
}

/// The length of the escape that starts `text`, and of what it stands for.
fn escape(text: &str) -> (usize, usize) {
    let digits = match text.as_bytes().get(1) {
        Some(b'x') => 2,
        Some(b'u') => 4,
        Some(b'U') => 8,
        // TOML's backslash at the end of a line swallows the blanks after it.
        Some(b' ' | b'\t' | b'\n') => return (text.len() - text[1..].trim_ascii_start().len(), 0),
        _ => return (2, 1),
    };
    let code = text.get(2..2 + digits).and_then(|hex| u32::from_str_radix(hex, 16).ok());
    match code.and_then(char::from_u32) {
        Some(character) => (2 + digits, character.len_utf8()),
        // JSON's surrogate pair.
        None => (12, 4),
    }
}

#[cfg(test)]
mod tests {
    use super::locate;

    #[test]
    fn finds_the_bytes_behind_every_kind_of_escape() {
        let cases = [
            (r#""ab{9}""#, "ab{9}", "{9}"),
            (r#""\"\n{9}\t""#, "\"\n{9}\t", "{9}"),
            (r#""\u00e9\ud83d\ude00{9}""#, "é😀{9}", "{9}"),
            (r#""\U0001F600\xe9\u007b9\u007d.""#, "😀é{9}.", r"\u007b9\u007d"),
            (r"'a\n{9}'", r"a\n{9}", "{9}"),
            ("'''\na\n{9}'''", "a\n{9}", "{9}"),
            ("\"\"\"\na \\\n   {9}\"\"\"", "a {9}", "{9}"),
        ];
        for (literal, content, expected) in cases {
            let start = content.find("{9}").unwrap();
            assert_eq!(&literal[locate(literal, &(start..start + 3))], expected, "{literal}");
        }
    }

    #[test]
    fn far_behind_escapes_the_whole_string_is_the_place() {
        let literal = format!("\"{}{{9}}\"", r"\n".repeat(100_000));
        assert_eq!(locate(&literal, &(100_000..100_003)), 0..literal.len());
    }
}
