//! The format of a packed message, for both the encoder and the decoder.
//!
//! Each message has its own table, so that the linker drops the messages that a program never uses. Its
//! texts are joined into one string, and all else is rows of little-endian `u32`s in byte strings:
//! a few long literals compile far faster than a token for every text or placeholder.

/// `N` numbers.
pub type Row<const N: usize> = [[u8; 4]; N];

/// The rows in `bytes`.
#[inline]
pub fn split<const N: usize>(bytes: &[u8]) -> &[Row<N>] {
    bytes.as_chunks().0.as_chunks().0
}

/// The numbers of a row.
#[inline]
pub fn cells<const N: usize>(row: &Row<N>) -> [usize; N] {
    row.map(|cell| u32::from_le_bytes(cell) as usize)
}

/// The bytes of one number, if it fits.
pub fn cell(number: usize) -> Option<[u8; 4]> {
    u32::try_from(number).ok().map(u32::to_le_bytes)
}
