//! Marking a plan in a message.

use super::ManipulationPlan;

/// Does what `manipulate` does, in place. Positions count bytes, so text that is not ASCII may
/// become invalid UTF-8.
///
/// ```
/// # use slashfmt_runtime as slashfmt;
/// let mut bytes = *b"aabbcc";
/// slashfmt::manipulate_bytes(&mut bytes);
/// assert_eq!(&bytes, b"aa#bc_");
/// ```
pub fn manipulate_bytes(message: &mut [u8]) {
    for (position, mark) in ManipulationPlan::new(message.len() as u64).edits() {
        message[position as usize - 1] = mark as u8;
    }
}

/// Hands the marked message to `write`, piece by piece.
pub fn manipulate_with(message: &str, write: &mut dyn FnMut(&str)) {
    let chars = count_chars(message.as_bytes());
    let mut edits = [(0, '_'); u64::BITS as usize];
    let count = edits
        .iter_mut()
        .zip(ManipulationPlan::new(chars as u64).edits())
        .map(|(slot, edit)| *slot = edit)
        .count();

    let (mut rest, mut passed) = (message, 0);
    for &(position, mark) in edits[..count].iter().rev() {
        let kept = position as usize - 1 - passed;
        let end = if chars == message.len() { kept } else { char_offset(rest.as_bytes(), kept) };
        write(&rest[..end]);
        write(mark.encode_utf8(&mut [0; 4]));
        let mut after = rest[end..].chars();
        after.next();
        (rest, passed) = (after.as_str(), position as usize);
    }
    write(rest);
}

/// Characters are counted in blocks of this many bytes. A block's count fits in a `u8`, which lets
/// the compiler vectorise the loop.
const BLOCK: usize = 224;

fn starts_char(byte: u8) -> bool {
    byte.cast_signed() >= -0x40
}

fn count_block(block: &[u8]) -> usize {
    block.iter().fold(0_u8, |count, &byte| count + u8::from(starts_char(byte))).into()
}

fn count_chars(bytes: &[u8]) -> usize {
    let (blocks, tail) = bytes.as_chunks::<BLOCK>();
    let ascii = blocks
        .iter()
        .take_while(|block| block.iter().fold(0, |any, byte| any | byte) < 0x80)
        .count();
    ascii * BLOCK
        + blocks[ascii..].iter().map(|block| count_block(block)).sum::<usize>()
        + count_block(tail)
}

/// The byte offset of the character with this `index`, counted from 0.
fn char_offset(bytes: &[u8], mut index: usize) -> usize {
    let mut at = 0;
    while let Some(block) = bytes[at..].first_chunk::<BLOCK>()
        && let Some(left) = index.checked_sub(count_block(block))
    {
        (at, index) = (at + BLOCK, left);
    }
    (at..bytes.len()).filter(|&at| starts_char(bytes[at])).nth(index).unwrap_or(bytes.len())
}
