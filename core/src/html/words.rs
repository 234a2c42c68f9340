//! The words and numbers that are data in a style or in code.

/// What a style gets in place of a value that is not one word.
pub const UNSET: &str = "unset";

/// What makes htmx run the rest of `hx-confirm`.
pub const CODE_PREFIXES: [&str; 2] = ["js:", "javascript:"];

/// The largest integer that JavaScript tells from its neighbours.
pub const MAX_EXACT: u128 = (1 << 53) - 1;

/// Whether `text` is one word, a number with any unit, or a `#hex` colour.
pub fn is_style_word(text: &str) -> bool {
    if let Some(digits) = text.strip_prefix('#') {
        return matches!(digits.len(), 3 | 4 | 6 | 8)
            && digits.bytes().all(|b| b.is_ascii_hexdigit());
    }
    !text.is_empty() && text.chars().all(is_in_number)
}

/// Whether `c` can be a part of a printed number and its unit. None of these ends a word, a string
/// or an attribute.
pub fn is_in_number(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '-' | '+' | '_' | '.' | '%')
}

/// Whether SVG's `fill` or the like would load nothing for `text`: its only functions are those of
/// colours, and `url(#id)`.
pub fn is_paint(text: &str) -> bool {
    const FUNCTIONS: [&str; 12] = [
        "rgb",
        "rgba",
        "hsl",
        "hsla",
        "hwb",
        "lab",
        "lch",
        "oklab",
        "oklch",
        "color",
        "color-mix",
        "var",
    ];
    let is_harmless = |(at, _): (usize, &str)| {
        let name = text[..at].rsplit([' ', ',', '(']).next().unwrap_or_default();
        FUNCTIONS.contains(&name) || name == "url" && text[at..].starts_with("(#")
    };
    text.chars().all(|c| is_in_number(c) || " #,()/".contains(c))
        && text.match_indices('(').all(is_harmless)
}
