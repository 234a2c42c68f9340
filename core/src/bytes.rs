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
