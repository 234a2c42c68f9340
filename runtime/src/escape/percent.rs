//! The stage of `UrlComponent`, where so many bytes change that a branch for each would be slow.

use alloc::borrow::Cow;

use super::rules::Action;
use super::{EscapeError, Layer, OUT_OF_MEMORY};
use crate::buffer;

/// The input is taken in blocks whose output a `u8` can index, which spares the bounds checks.
const BLOCK: usize = 80;

/// What each byte becomes: up to three bytes, and then how many of them count.
static ENCODED: [[u8; 4]; 256] = {
    let (mut encoded, mut byte) = ([[0; 4]; 256], 0);
    while byte < encoded.len() {
        encoded[byte] = match Layer::UrlComponent.rules().action(&[byte as u8]).0 {
            Action::Replace(replacement) => match *replacement.bytes() {
                [percent, high, low] => [percent, high, low, 3],
                _ => unreachable!(),
            },
            _ => [byte as u8, 0, 0, 1],
        };
        byte += 1;
    }
    encoded
};

/// Encodes every byte by itself. The caller has refused `.` and `..`.
pub(super) fn encode(input: &[u8]) -> Result<Cow<'_, [u8]>, EscapeError> {
    let clean = input.chunks(16).take_while(|chunk| encoded_len(chunk) == chunk.len()).count() * 16;
    let Some((clean, rest @ [_, ..])) = input.split_at_checked(clean) else {
        return Ok(Cow::Borrowed(input));
    };
    // A guess saves a pass over the input. For short input, it is the worst case.
    let room = input.len().saturating_add(rest.len() / 2 + 2 * rest.len().min(256));
    let mut out = buffer::try_vec(room).ok_or(OUT_OF_MEMORY)?;
    buffer::extend(&mut out, clean);
    let mut stage = [0; 256 + 4];
    for block in rest.chunks(BLOCK) {
        let mut len = 0_u8;
        let mut store = |byte: &u8| {
            let encoded = &ENCODED[usize::from(*byte)];
            stage[usize::from(len)..][..4].copy_from_slice(encoded);
            len += encoded[3];
        };
        let (groups, last) = block.as_chunks::<8>();
        groups.iter().for_each(|group| group.iter().for_each(&mut store));
        last.iter().for_each(store);
        out.try_reserve(len.into()).map_err(|_| OUT_OF_MEMORY)?;
        buffer::extend(&mut out, &stage[..len.into()]);
    }
    Ok(Cow::Owned(out))
}

#[inline(always)]
fn encoded_len(bytes: &[u8]) -> usize {
    bytes.iter().map(|&byte| usize::from(ENCODED[usize::from(byte)][3])).sum()
}
