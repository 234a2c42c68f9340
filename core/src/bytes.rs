//! The `const` helpers for bytes that several readers share.

/// Whether `byte` may be part of an ASCII identifier.
pub const fn is_name_byte(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_')
}

/// Whether `byte` may be part of an identifier, counting every non-ASCII character as a letter.
pub const fn is_word(byte: u8) -> bool {
    // Calling `is_name_byte` would cost constant evaluation more steps for every byte.
    matches!(byte, b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_' | 0x80..)
}

pub const fn starts_with(mut text: &[u8], mut prefix: &[u8]) -> bool {
    while let ([a, text_rest @ ..], [b, prefix_rest @ ..]) = (text, prefix) {
        if *a != *b {
            return false;
        }
        (text, prefix) = (text_rest, prefix_rest);
    }
    prefix.is_empty()
}

/// Whether `name` is one of `words`, which have a space after each.
pub(super) const fn is_one_of(name: &[u8], words: &str) -> bool {
    let (mut words, mut matched, mut is_alike) = (words.as_bytes(), 0, true);
    while let [byte, rest @ ..] = words {
        if *byte != b' ' {
            is_alike = is_alike && matched < name.len() && name[matched] == *byte;
            matched += 1;
        } else if is_alike && matched == name.len() {
            return true;
        } else {
            (matched, is_alike) = (0, true);
        }
        words = rest;
    }
    false
}

/// The hash of an empty text.
pub const EMPTY_HASH: u64 = 0xcbf2_9ce4_8422_2325;

/// The FNV-1a hash of a text with one more byte. With no heap to keep a long name in, the readers
/// compare hashes.
pub const fn hash_byte(hash: u64, byte: u8) -> u64 {
    ((hash ^ byte as u64) as u128 * 0x100_0000_01b3) as u64
}
