//! Quoting in Perl source.
//!
//! Perl can't be lexed without running it, so this follows only plain strings, names, numbers and
//! operators that open nothing.

use super::{Hazard, Obstacle, is_word};

#[derive(Clone, Copy)]
enum Mode {
    Code,
    /// In a string that this byte closes.
    Quoted(u8),
    Lost(Obstacle),
}

/// What the code so far ends in, white space aside.
#[derive(Clone, Copy)]
enum Last {
    /// A number or a scalar variable, after which an operator must come.
    Operand,
    /// A sigil, which takes even a quote for its variable's name, as in `$"`.
    Sigil(u8),
    Other,
}

pub(super) struct Perl {
    mode: Mode,
    last: Last,
    /// The byte before the one to be read.
    previous: u8,
    /// Between `sub` and its body, the open parentheses. A prototype takes quotes for text.
    sub_head: Option<usize>,
}

impl Perl {
    pub(super) const START: Self =
        Self { mode: Mode::Code, last: Last::Other, previous: b'\n', sub_head: None };

    /// Reads the text up to a placeholder, and judges its place.
    pub(super) const fn hazard_after(&mut self, mut text: &[u8]) -> Option<Hazard> {
        while !text.is_empty() {
            let len = match (self.mode, text) {
                (Mode::Lost(_), _) => break,
                (Mode::Quoted(_), [b'\\', _, ..]) => 2,
                (Mode::Quoted(close), _) => {
                    if text[0] == close {
                        self.mode = Mode::Code;
                    }
                    1
                }
                (Mode::Code, _) => self.read_code(text),
            };
            self.previous = text[len - 1];
            text = text.split_at(len).1;
        }
        let last = self.last;
        (self.last, self.previous) = (Last::Other, b'"');
        match (self.mode, last) {
            (Mode::Lost(obstacle), _) => Some(Hazard::Beyond(obstacle)),
            (Mode::Quoted(_), _) => Some(Hazard::InQuotes),
            (Mode::Code, Last::Sigil(sigil)) => Some(Hazard::Behind(sigil)),
            (Mode::Code, _) if self.sub_head.is_some() => Some(Hazard::Beyond(Obstacle::Prototype)),
            (Mode::Code, _) => None,
        }
    }

    /// Reads one token, and returns its length.
    const fn read_code(&mut self, text: &[u8]) -> usize {
        let last = self.last;
        self.last = Last::Other;
        self.sub_head = match (self.sub_head, text[0]) {
            (Some(0), b'{' | b';') => None,
            (Some(open), b'(') => Some(open + 1),
            (Some(open), b')') => Some(open.saturating_sub(1)),
            (head, _) => head,
        };
        let obstacle = match (text, last) {
            ([b'"' | b'\'' | b'\\', ..], _) if self.sub_head.is_some() => Obstacle::Prototype,
            ([b' ' | b'\t'..=b'\r', ..], _) | ([b'{', ..], Last::Sigil(_)) => {
                self.last = last;
                return 1;
            }
            ([b'0'..=b'9', ..], _) => {
                self.last = Last::Operand;
                return 1;
            }
            ([first, ..], _) if is_word(*first) => return self.read_word(text),
            ([b'"' | b'\'', ..], Last::Sigil(_)) => Obstacle::QuoteInName,
            // `Old'Style` is `Old::Style`.
            ([b'\'', ..], _) if is_word(self.previous) || self.previous == b':' => {
                Obstacle::QuoteInName
            }
            ([quote @ (b'"' | b'\''), ..], _) => {
                self.mode = Mode::Quoted(*quote);
                return 1;
            }
            ([b'`', ..], _) => Obstacle::Backtick,
            ([b'/', ..], _) => Obstacle::Slash,
            ([b'#', ..], _) => Obstacle::Hash,
            ([b'<', b'<', ..], _) => Obstacle::HereDocument,
            ([b'<' | b'*' | b'%' | b'&', b' ' | b'=', ..], Last::Operand) => return 1,
            ([b'<', ..], _) => match file_handle_len(text) {
                Some(len) => return len,
                None => Obstacle::Angle,
            },
            ([b'=', b'A'..=b'Z' | b'a'..=b'z', ..], _) if self.previous == b'\n' => {
                Obstacle::NotCode
            }
            ([b'&', b'&', ..], Last::Operand | Last::Other) => return 2,
            ([sigil @ (b'$' | b'@' | b'%' | b'*' | b'&'), ..], _) => {
                self.last = Last::Sigil(*sigil);
                return 1;
            }
            _ => return 1,
        };
        self.mode = Mode::Lost(obstacle);
        1
    }

    const fn read_word(&mut self, text: &[u8]) -> usize {
        let len = word_end(text, 0);
        match (self.previous, text.split_at(len).0) {
            (b'$', _) => self.last = Last::Operand,
            (b'@', _) => {}
            (_, b"sub") if self.sub_head.is_none() => self.sub_head = Some(0),
            (_, b"q" | b"qq" | b"qw" | b"qx" | b"qr" | b"m" | b"s" | b"tr" | b"y") => {
                self.mode = Mode::Lost(Obstacle::QuoteLike);
            }
            (_, b"format" | b"__END__" | b"__DATA__") => self.mode = Mode::Lost(Obstacle::NotCode),
            _ => {}
        }
        len
    }
}

/// The length of `<>`, `<STDIN>` or `<$file>`.
const fn file_handle_len(text: &[u8]) -> Option<usize> {
    let end = word_end(text, if matches!(text, [_, b'$', ..]) { 2 } else { 1 });
    let name = text.split_at(end).0;
    // As a comparison, `<q>…` would open a string.
    let is_safe = matches!(name, [_] | [_, b'A'..=b'Z', ..] | [_, b'$', _, ..]);
    if is_safe && end < text.len() && text[end] == b'>' { Some(end + 1) } else { None }
}

const fn word_end(text: &[u8], mut at: usize) -> usize {
    while at < text.len() && is_word(text[at]) {
        at += 1;
    }
    at
}
