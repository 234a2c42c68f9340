//! Quoting in JSON.

use super::Hazard;

pub(super) struct Json {
    in_string: bool,
    escaped: bool,
}

impl Json {
    pub(super) const START: Self = Self { in_string: false, escaped: false };

    /// Reads the text up to a placeholder, and judges its place.
    pub(super) const fn hazard_after(&mut self, mut text: &[u8]) -> Option<Hazard> {
        while let [byte, rest @ ..] = text {
            self.in_string ^= *byte == b'"' && !self.escaped;
            self.escaped = *byte == b'\\' && self.in_string && !self.escaped;
            text = rest;
        }
        self.escaped = false;
        if self.in_string { Some(Hazard::InQuotes) } else { None }
    }
}
