//! The list of a catalog's keys, for finding a message at run time without building anything first.
//!
//! ```text
//! list  = mask slot… entry… bytes…
//! entry = name index is_html count name…     the key, the message, and its parameters
//! name  = length offset ends                 its bytes are at `offset`
//! ```
//!
//! Every number has four bytes, the lowest first. The `mask + 1` slots are a hash table with linear
//! probing, at most half full. Each is the offset of an entry, or zero. The keys are the program's own
//! and never change, so an input can't make them collide, and a fast hash will do.

/// The bytes of a number.
pub const KEY_NUMBER: usize = 4;

/// The bytes of a `name`.
pub const KEY_NAME: usize = 2 * KEY_NUMBER + COVERED_BY_ENDS;

/// One message's entry.
#[derive(Clone, Copy, Debug)]
pub struct Key<'a> {
    /// The message's index.
    pub index: usize,
    /// Whether the message is HTML.
    pub is_html: bool,
    /// The names of the arguments, in the order in which the message takes them. A numbered one is
    /// named `1`, `2` and so on.
    pub parameters: &'a [[u8; KEY_NAME]],
}

impl<'a> Key<'a> {
    /// The entry of the key `name` in `list`.
    #[must_use]
    #[inline]
    pub fn find(list: &'a [u8], name: &str) -> Option<Self> {
        let (mask, mut at) = (number(list, 0), hash_key(name));
        loop {
            let offset = number(list, 1 + (at & mask));
            let (key, rest) = list[offset..].split_first_chunk().filter(|_| offset > 0)?;
            if is_named(list, key, name) {
                let (fields, rest) = rest.split_first_chunk::<{ 3 * KEY_NUMBER }>()?;
                let parameters = rest.get(..number(fields, 2) * KEY_NAME)?.as_chunks().0;
                return Some(Self {
                    index: number(fields, 0),
                    is_html: number(fields, 1) != 0,
                    parameters,
                });
            }
            at += 1;
        }
    }
}

#[inline(always)]
fn number(bytes: &[u8], index: usize) -> usize {
    u32::from_le_bytes(bytes.as_chunks().0[index]) as usize
}

/// Whether a `name` of `list` is `text`. Most are short, and are then compared without `memcmp`.
#[must_use]
#[inline(always)]
pub fn is_named(list: &[u8], name: &[u8; KEY_NAME], text: &str) -> bool {
    let own = |at: usize| u64::from_le_bytes(name.as_chunks().0[at]);
    number(name, 0) == text.len()
        && [own(1), own(2)] == ends(text)
        && (text.len() <= COVERED_BY_ENDS || name_bytes(list, name) == text.as_bytes())
}

/// The bytes of a `name` of `list`.
#[must_use]
pub fn name_bytes<'a>(list: &'a [u8], name: &[u8; KEY_NAME]) -> &'a [u8] {
    &list[number(name, 1)..][..number(name, 0)]
}

/// Up to this length, every byte of a text is in its [`ends`].
const COVERED_BY_ENDS: usize = 16;

/// The first and the last bytes, up to eight of each. They may overlap.
#[must_use]
#[inline(always)]
pub fn ends(text: &str) -> [u64; 2] {
    let bytes = text.as_bytes();
    if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        [first, last].map(u64::from_le_bytes)
    } else if let (Some(&first), Some(&last)) = (bytes.first_chunk(), bytes.last_chunk()) {
        [first, last].map(|half| u32::from_le_bytes(half).into())
    } else {
        [bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)), 0]
    }
}

/// Where the search for `name` starts. It is the same on the compiler's machine and the program's.
#[must_use]
#[inline(always)]
pub fn hash_key(name: &str) -> usize {
    /// 2⁶⁴ divided by the golden ratio, which spreads similar words far apart.
    const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mix = |state: u64, word: u64| {
        // Folding the product's halves together makes every bit depend on all of the input.
        let product = u128::from(state ^ word) * u128::from(SPREAD);
        (product >> 64) as u64 ^ product as u64
    };
    let [first, last] = ends(name);
    let mut state = mix(name.len() as u64, first);
    if name.len() > COVERED_BY_ENDS {
        let (words, _) = name.as_bytes()[8..].as_chunks();
        state = words.iter().fold(state, |state, &word| mix(state, u64::from_le_bytes(word)));
    }
    // The top bit is left clear, so that probing can count up without overflow.
    (mix(state, last) as u32 >> 1) as usize
}
