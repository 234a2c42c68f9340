//! JavaScript's words and white space.

/// What may come next, given the code so far.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// An expression, so a `/` opens a regular expression.
    Expression,
    /// An operator, so a `/` divides.
    Operator,
    /// A property's name, which is never a keyword.
    Property,
    /// The `(` of `if`, `for`, `while` or `with`. A statement follows its `)`.
    Condition,
    /// After `await`, `of` or `yield`. An expression follows if the word is a keyword, but it may
    /// be an ordinary name.
    MaybeExpression,
    /// Only a parser could tell, as after `}` or `++`.
    Unsure,
}

/// What may follow `word`, which came where `next` was expected.
pub(super) const fn after_word(word: &[u8], next: Next) -> Next {
    match (next, word) {
        (Next::Condition, b"await") => Next::Condition,
        (_, [b'0'..=b'9', digits @ .., b'.']) if !is_integer(digits) => Next::Property,
        (Next::Property, _) => Next::Operator,
        (_, b"if" | b"for" | b"while" | b"with") => Next::Condition,
        (_, b"await" | b"of" | b"yield") => Next::MaybeExpression,
        (
            _,
            b"case" | b"default" | b"delete" | b"do" | b"else" | b"extends" | b"in" | b"instanceof"
            | b"new" | b"return" | b"throw" | b"typeof" | b"void",
        ) => Next::Expression,
        _ => Next::Operator,
    }
}

const fn is_integer(mut digits: &[u8]) -> bool {
    while let [b'0'..=b'9' | b'_', rest @ ..] = digits {
        digits = rest;
    }
    digits.is_empty()
}

/// The length of the name or number that `text` starts with, or 0.
pub(super) const fn word_len(text: &[u8]) -> usize {
    let (mut rest, is_number) = (text, matches!(text, [b'0'..=b'9', ..]));
    while let [byte, others @ ..] = rest {
        match byte {
            b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_' | b'$' => {}
            b'.' if is_number => {}
            0x80.. if space_len(rest) == 0 && line_end_len(rest) == 0 => {}
            _ => break,
        }
        rest = others;
    }
    text.len() - rest.len()
}

/// The length of the line terminator that `text` starts with, or 0.
pub(super) const fn line_end_len(text: &[u8]) -> usize {
    match text {
        [b'\n' | b'\r', ..] => 1,
        [0xE2, 0x80, 0xA8 | 0xA9, ..] => 3,
        _ => 0,
    }
}

/// The length of the space that `text` starts with, or 0. Unicode's spaces and U+FEFF count.
pub(super) const fn space_len(text: &[u8]) -> usize {
    match text {
        [b' ' | b'\t' | 0x0B | 0x0C, ..] => 1,
        [0xC2, 0xA0, ..] => 2,
        [0xE1, 0x9A, 0x80, ..]
        | [0xE2, 0x80, 0x80..=0x8A | 0xAF, ..]
        | [0xE2, 0x81, 0x9F, ..]
        | [0xE3, 0x80, 0x80, ..]
        | [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

/// `text` from its first token on, and whether a line ends before that.
pub(super) const fn next_token(mut text: &[u8]) -> (&[u8], bool) {
    let (mut is_new_line, mut in_line_comment, mut in_block_comment) = (false, false, false);
    while !text.is_empty() {
        let len = match text {
            _ if line_end_len(text) > 0 => {
                (is_new_line, in_line_comment) = (true, false);
                line_end_len(text)
            }
            [b'*', b'/', ..] if in_block_comment => {
                in_block_comment = false;
                2
            }
            _ if in_line_comment || in_block_comment => 1,
            [b'/', second @ (b'/' | b'*'), ..] => {
                (in_line_comment, in_block_comment) = (*second == b'/', *second == b'*');
                2
            }
            _ if space_len(text) > 0 => space_len(text),
            _ => break,
        };
        text = text.split_at(len).1;
    }
    (text, is_new_line)
}
