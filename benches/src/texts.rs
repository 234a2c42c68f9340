//! The texts that are escaped. The wasm benchmark compiles this file too.

pub const LONG: usize = 64 << 10;

/// The bytes that `escape_n` escapes.
pub const LEVELS: &str = "!\"#$%&'()*[\\]";

/// Texts of `len` bytes, of which 0, 3 or 25% are special, by `column`. The seed puts the special bytes at the same
/// places whatever they are, and there are too many for a branch predictor to learn.
pub fn texts(len: usize, column: usize, specials: &str) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(len as u64);
    let mut byte = |_: usize| match (rng.u8(..100), rng.usize(..1 << 20)) {
        (roll, pick) if roll < [0, 3, 25][column] => {
            char::from(specials.as_bytes()[pick % specials.len()])
        }
        (_, pick) => char::from(b'a' + (pick % 26) as u8),
    };
    (0..(512 << 10) / len.max(32)).map(|_| (0..len).map(&mut byte).collect()).collect()
}
