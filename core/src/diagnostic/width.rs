//! Characters as a terminal shows them.
//!
//! `unicode-width` can't run in constant evaluation, so the ranges that matter for lining up a
//! caret are listed here, and the tests compare them with that crate.

/// Characters that are two columns wide: CJK, Hangul, full-width forms and emoji.
#[rustfmt::skip]
const WIDE: &[(u32, u32)] = &[
    (0x1100, 0x115F), (0x231A, 0x231B), (0x23E9, 0x23EC), (0x23F0, 0x23F0), (0x23F3, 0x23F3),
    (0x26A1, 0x26A1), (0x26D4, 0x26D4), (0x2705, 0x2705), (0x2728, 0x2728), (0x274C, 0x274C),
    (0x2753, 0x2755), (0x2757, 0x2757), (0x2B50, 0x2B50), (0x2E80, 0x303E), (0x3041, 0xA4CF),
    (0xAC00, 0xD7A3), (0xF900, 0xFAFF), (0xFE10, 0xFE19), (0xFE30, 0xFE6F), (0xFF01, 0xFF60),
    (0xFFE0, 0xFFE6), (0x1F300, 0x1F64F), (0x1F680, 0x1F6FF), (0x1F7E0, 0x1F7EB),
    (0x1F90C, 0x1FAFF), (0x20000, 0x3FFFD),
];

/// Characters of zero width: the combining marks of widely used scripts, joiners and variation
/// selectors.
#[rustfmt::skip]
const COMBINING: &[(u32, u32)] = &[
    (0xAD, 0xAD), (0x300, 0x36F), (0x483, 0x489), (0x591, 0x5BD), (0x5BF, 0x5BF), (0x5C1, 0x5C2),
    (0x610, 0x61A), (0x64B, 0x65F), (0x670, 0x670), (0x900, 0x902), (0x93C, 0x93C), (0x941, 0x948),
    (0x94D, 0x94D), (0x981, 0x981), (0x9BC, 0x9BC), (0x9BE, 0x9BE), (0x9C1, 0x9C4), (0x9CD, 0x9CD),
    (0xBBE, 0xBBE), (0xBC0, 0xBC0), (0xBCD, 0xBCD), (0xE31, 0xE31), (0xE34, 0xE3A), (0xE47, 0xE4E),
    (0x1160, 0x11FF), (0x1AB0, 0x1ACE), (0x1DC0, 0x1DFF), (0x200B, 0x200F), (0x2060, 0x2064),
    (0x20D0, 0x20F0), (0x3099, 0x309A), (0xFE00, 0xFE0F), (0xFEFF, 0xFEFF),
];

/// The character that starts at byte `at`.
pub(crate) const fn char_at(text: &str, at: usize) -> char {
    let bytes = text.as_bytes();
    let len = bytes[at].leading_ones() as usize;
    let mut code = (bytes[at] & (0x7F >> len)) as u32;
    let mut i = 1;
    while i < len {
        code = code << 6 | (bytes[at + i] & 0x3F) as u32;
        i += 1;
    }
    char::from_u32(code).expect("`at` is a character boundary")
}

/// `c`, or a visible stand-in if it would move the cursor or reorder the line. A tab becomes `␉`.
pub(super) const fn visible(c: char) -> char {
    match c {
        '\0'..='\x1F' => char::from_u32(0x2400 + c as u32).expect("a control picture"),
        '\x7F'..='\u{9F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => '\u{FFFD}',
        _ => c,
    }
}

pub(super) const fn columns(c: char) -> usize {
    if c.is_ascii() {
        1
    } else if within(COMBINING, c) {
        0
    } else if within(WIDE, c) {
        2
    } else {
        1
    }
}

const fn within(mut ranges: &[(u32, u32)], c: char) -> bool {
    while let [(first, last), rest @ ..] = ranges {
        if c as u32 <= *last {
            return c as u32 >= *first;
        }
        ranges = rest;
    }
    false
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthChar;

    use super::*;

    #[test]
    fn columns_agree_with_unicode_width() {
        let samples = "a~é e\u{301}ñ привет 的最后次登录，｛１｝ ログインか\u{3099}ｶ 로그인 שָׁלוֹם مُحَاوَلَة \
            लॉगिन प्रयास ছবি নাম கடவுச்சொல் เข้าสู่ระบบ 🎉🚀✅🤖𠮷\u{200D}\u{FEFF}…\u{FFFD}␉";
        for c in samples.chars() {
            assert_eq!(Some(columns(c)), c.width(), "{c:?}");
        }
    }

    #[test]
    fn every_character_decodes_and_has_a_printable_stand_in() {
        for c in '\0'..=char::MAX {
            assert_eq!(char_at(c.encode_utf8(&mut [0; 4]), 0), c);
            assert!(!visible(c).is_control());
        }
        assert_eq!(['\t', '\u{202E}', 'x'].map(visible), ['␉', '\u{FFFD}', 'x']);
    }
}
