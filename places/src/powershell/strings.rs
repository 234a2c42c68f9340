//! The inside of PowerShell's strings.

/// A kind of quote. PowerShell treats curly quotes as straight ones.
#[derive(Clone, Copy)]
pub(super) enum Quote {
    Single,
    Double,
}

/// The quote that `text` starts with, and its length.
pub(super) const fn quote(text: &[u8]) -> Option<(Quote, usize)> {
    match text {
        [b'\'', ..] => Some((Quote::Single, 1)),
        [b'"', ..] => Some((Quote::Double, 1)),
        [0xE2, 0x80, 0x98..=0x9B, ..] => Some((Quote::Single, 3)),
        [0xE2, 0x80, 0x9C..=0x9E, ..] => Some((Quote::Double, 3)),
        _ => None,
    }
}

/// The length of the `${name}` that `text` starts with, if its name is plain.
pub(super) const fn braced_variable_len(text: &[u8]) -> Option<usize> {
    let mut rest = text.split_at(2).1;
    while let [b' ' | b'('..=b':' | b'A'..=b'Z' | b'\\' | b'_' | b'a'..=b'z', others @ ..] = rest {
        rest = others;
    }
    if let [b'}', ..] = rest { Some(text.len() - rest.len() + 1) } else { None }
}

/// A string or here-string that is open.
#[derive(Clone, Copy)]
pub(super) struct OpenString {
    quote: Quote,
    is_here: bool,
    /// Open parentheses of a `$(…)`. PowerShell finds its end by counting them, even those in
    /// quotes, so a value is not safe in there.
    parentheses: usize,
}

/// The result of one step through a string, with the number of bytes consumed.
pub(super) enum StringStep {
    Inside(usize),
    Closed(usize),
    Unknown,
}

impl OpenString {
    pub(super) const fn new(quote: Quote, is_here: bool) -> Self {
        Self { quote, is_here, parentheses: 0 }
    }

    pub(super) const fn step(&mut self, text: &[u8]) -> StringStep {
        match (self.quote, text) {
            (_, [byte, ..]) if self.parentheses > 0 => {
                self.parentheses += (*byte == b'(') as usize;
                self.parentheses -= (*byte == b')') as usize;
            }
            (Quote::Double, [b'`', b'\r' | b'\n', ..]) if self.is_here => {
                return StringStep::Unknown;
            }
            (Quote::Double, [b'`', _, ..] | [b'$', b'$', ..]) => return StringStep::Inside(2),
            (Quote::Double, [b'$', b'(', ..]) => {
                self.parentheses = 1;
                return StringStep::Inside(2);
            }
            (Quote::Double, [b'$', b'{', ..]) => {
                let Some(len) = braced_variable_len(text) else { return StringStep::Unknown };
                return StringStep::Inside(len);
            }
            (_, [b'\r' | b'\n', line @ ..]) if self.is_here => {
                let len = self.closing_quote_len(line);
                if len > 0 && matches!(line.split_at(len).1, [b'@', ..]) {
                    return StringStep::Closed(len + 2);
                }
            }
            // A doubled quote reads as the end of one string and the start of the next.
            (_, [b'\'' | b'"' | 0xE2, ..]) if !self.is_here && self.closing_quote_len(text) > 0 => {
                return StringStep::Closed(self.closing_quote_len(text));
            }
            _ => {}
        }
        StringStep::Inside(1)
    }

    const fn closing_quote_len(&self, text: &[u8]) -> usize {
        match (self.quote, quote(text)) {
            (Quote::Single, Some((Quote::Single, len)))
            | (Quote::Double, Some((Quote::Double, len))) => len,
            _ => 0,
        }
    }
}
