//! How `fmt_shell!` makes a value literal text in a sed script.
//!
//! The layers `SedPattern` and `SedReplacement` assume the delimiter `/`, and no `-E`. Here the
//! reader has seen the script, so the delimiter is known, and the result is right in both dialects.

use core::fmt;

/// The part of a sed script that a value stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SedPart {
    /// The pattern of `s`, or of an address.
    Pattern,
    /// The replacement of `s`.
    Replacement,
    /// The text of `a`, `i` or `c`.
    Text,
}

/// The way to escape a value for one place in a sed script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SedLiteral {
    /// The part that it stands in.
    pub part: SedPart,
    /// The ASCII byte that ends the part, which for a text is a line feed. A backslash is for the
    /// start of a text as in `a {1}`: the value then moves to the next line, where sed keeps all of it.
    pub delimiter: u8,
}

impl SedLiteral {
    /// Whether GNU sed and BusyBox both read every value back. In a replacement, BusyBox takes an
    /// escaped delimiter such as `\1` or `\n` for a back-reference or a control character.
    #[must_use]
    pub fn is_portable(self) -> bool {
        self.part != SedPart::Replacement || !b"0123456789nrt".contains(&self.delimiter)
    }

    /// Writes `value`, escaped. Unless the delimiter is the backslash that opens a text, a value
    /// may be written in several pieces.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write(self, out: &mut dyn fmt::Write, value: &str) -> fmt::Result {
        if self.delimiter == b'\\' {
            out.write_str("\\\n")?;
        }
        let specials = match self.part {
            SedPart::Pattern => "\\\n.[*^$+?(){|",
            SedPart::Replacement => "\\\n&",
            SedPart::Text => "\\\n",
        };
        let (delimiter, mut written) = (char::from(self.delimiter), 0);
        for (at, special) in value.match_indices(|c| c == delimiter || specials.contains(c)) {
            out.write_str(&value[written..at])?;
            let pieces = self.escaped(special);
            pieces.iter().try_for_each(|piece| out.write_str(piece))?;
            written = at + special.len();
        }
        out.write_str(&value[written..])
    }

    /// What a special character becomes, in three pieces.
    fn escaped(self, special: &str) -> [&str; 3] {
        match (self.part, special.as_bytes()[0]) {
            (SedPart::Replacement | SedPart::Text, _) | (_, b'/') => ["\\", special, ""],
            (_, b'\n') if self.delimiter != b'n' => ["\\n", "", ""],
            // GNU sed drops the backslash of an escaped delimiter, which may leave an operator. In
            // a set, a delimiter is an ordinary member, but a `^` would negate it.
            (_, b'^') if self.delimiter == b'^' => ["[[.", special, ".]]"],
            (_, byte) if byte == self.delimiter => ["[", special, "]"],
            (_, b'\\' | b'\n' | b'.' | b'[' | b'*' | b'^' | b'$') => ["\\", special, ""],
            // `+` is an operator with `-E`, and `\+` without it.
            _ => ["[", special, "]"],
        }
    }
}
