//! Skips plain text eight bytes at a time, for the loops that visit every byte of a catalog.
//!
//! It is arithmetic on a word, with no iterator, since a procedural macro is built without
//! optimisation.

const ONES: u64 = u64::MAX / 0xFF;

/// The bytes to stop at.
pub struct Stops {
    /// Each has its byte eight times.
    bytes: [u64; 3],
    below: u64,
}

impl Stops {
    /// These `bytes`, and all that are less than `below`, which is at most 0x80.
    pub const fn new([a, b, c]: [u8; 3], below: u8) -> Self {
        let bytes = [ONES * a as u64, ONES * b as u64, ONES * c as u64];
        Self { bytes, below: ONES * below as u64 }
    }

    /// The offset of the first stop from `at` on.
    pub fn next(&self, text: &[u8], mut at: usize) -> Option<usize> {
        while at < text.len() {
            let word = match text[at..] {
                [a, b, c, d, e, f, g, h, ..] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
                ref rest => rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
            };
            let [a, b, c] = self.bytes;
            let (a, b, c) = (word ^ a, word ^ b, word ^ c);
            // A byte that is too small borrows, which sets its top bit. That may mark the later
            // ones too, but only the first counts.
            let marks = (a.wrapping_sub(ONES) & !a
                | b.wrapping_sub(ONES) & !b
                | c.wrapping_sub(ONES) & !c
                | word.wrapping_sub(self.below) & !word)
                & (ONES << 7);
            if marks != 0 {
                at += marks.trailing_zeros() as usize / 8;
                return (at < text.len()).then_some(at);
            }
            at += 8;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::Stops;

    #[test]
    fn it_stops_where_a_plain_search_does() {
        for (bytes, below) in [([b'{', b'}', 0xEF], 0), ([b'"', b'\\', b'"'], b' ')] {
            let stops = Stops::new(bytes, below);
            for (filler, byte) in [b' ', b'|', 0x80, 0xFF]
                .into_iter()
                .flat_map(|filler| (0..=255).map(move |byte| (filler, byte)))
            {
                for (len, place) in (1..19).flat_map(|len| (0..len).map(move |place| (len, place)))
                {
                    let mut text = vec![filler; len];
                    text[place] = byte;
                    let is_stop = bytes.contains(&byte) || byte < below;
                    for at in [0, place, place + 1] {
                        assert_eq!(
                            stops.next(&text, at),
                            (is_stop && at <= place).then_some(place)
                        );
                    }
                }
            }
        }
    }
}
