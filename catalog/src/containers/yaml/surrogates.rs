//! A character past U+FFFF, written as two escapes: `"\ud83d\ude00"`. Tools that write YAML with a
//! JSON encoder do that, and the parser refuses it.
//!
//! So the parser is given a [`MARK`] in place of both backslashes, which keeps every position, and
//! its scalars are put right afterwards.

/// One of Unicode's noncharacters, which are set aside for such use.
pub const MARK: char = '\u{fdd0}';

/// The characters in one half, after its backslash.
const HALF: usize = "ud83d".len();

/// The character that `text` starts with, if it goes on from a `sign` as a pair does.
pub fn pair(text: &str, sign: char) -> Option<char> {
    let unit = |half: &str| {
        let digits = half.strip_prefix('u')?.get(..HALF - 1)?;
        u16::from_str_radix(digits, 16).ok().filter(|unit| (0xD800..0xE000).contains(unit))
    };
    let units = [unit(text)?, unit(text[HALF..].strip_prefix(sign)?)?];
    char::decode_utf16(units).next()?.ok()
}

/// `content` without the marks. Only between double quotes is a backslash an escape.
pub fn restore(mut content: &str, has_escapes: bool) -> String {
    let mut out = String::with_capacity(content.len());
    while let Some((before, after)) = content.split_once(MARK) {
        out.push_str(before);
        let Some(character) = pair(after, MARK) else {
            out.push(MARK);
            content = after;
            continue;
        };
        let (marked, rest) = after.split_at(2 * HALF + MARK.len_utf8());
        if has_escapes {
            out.push(character);
        } else {
            out.push('\\');
            out.push_str(&marked.replace(MARK, "\\"));
        }
        content = rest;
    }
    out + content
}
