//! Finds the next `{` or `\` in a template.
//!
//! The text between placeholders is short, so this search is inlined. Calling `memchr`, which first
//! dispatches on the CPU, would cost as much as the search itself.

/// The first `{` or `\` from `at` on.
#[inline(always)]
pub(super) fn find_syntax(bytes: &[u8], at: usize) -> Option<usize> {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    return sse2::find(bytes, at);
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    find_by(bytes, at, first_in)
}

#[inline(always)]
fn find_by(bytes: &[u8], mut at: usize, first_in: fn(&[u8; 16]) -> Option<usize>) -> Option<usize> {
    while let Some(block) = bytes.get(at..)?.first_chunk() {
        if let Some(offset) = first_in(block) {
            return Some(at + offset);
        }
        at += block.len();
    }
    bytes[at..].iter().position(|byte| matches!(byte, b'{' | b'\\')).map(|offset| at + offset)
}

/// The search without vector instructions, on eight bytes at a time.
#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
#[inline(always)]
fn first_in(block: &[u8; 16]) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    block.as_chunks().0.iter().zip([0, 8]).find_map(|(&word, start)| {
        // A matching byte becomes zero, and the usual test for a zero byte sets its high bit. The
        // test can also flag later bytes, but the lowest flag is always a true match.
        let [braces, backslashes] = [b'{', b'\\'].map(|byte| {
            let difference = u64::from_le_bytes(word) ^ (ONES * u64::from(byte));
            difference.wrapping_sub(ONES) & !difference & (ONES << 7)
        });
        let found = braces | backslashes;
        (found != 0).then(|| start + found.trailing_zeros() as usize / 8)
    })
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
mod sse2 {
    use core::arch::x86_64::*;

    /// Takes two blocks a step while they last, which halves the tests in a long text.
    #[inline(always)]
    pub(super) fn find(bytes: &[u8], mut at: usize) -> Option<usize> {
        while let [low, high, ..] = bytes.get(at..)?.as_chunks().0 {
            if let Some(offset) = lowest(matches_in(low) | matches_in(high) << 16) {
                return Some(at + offset);
            }
            at += 32;
        }
        super::find_by(bytes, at, |block| lowest(matches_in(block)))
    }

    #[inline(always)]
    fn lowest(bits: u32) -> Option<usize> {
        (bits != 0).then(|| bits.trailing_zeros() as usize)
    }

    /// One bit for each byte, set if it is `{` or `\`.
    #[inline(always)]
    fn matches_in(block: &[u8; 16]) -> u32 {
        // SAFETY: the target has SSE2, and the load is of `block` exactly.
        let found = unsafe {
            let bytes = _mm_loadu_si128(block.as_ptr().cast());
            let braces = _mm_cmpeq_epi8(bytes, _mm_set1_epi8(b'{' as i8));
            _mm_movemask_epi8(_mm_or_si128(
                braces,
                _mm_cmpeq_epi8(bytes, _mm_set1_epi8(b'\\' as i8)),
            ))
        };
        found.cast_unsigned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_searches_agree_with_a_plain_one() {
        let mut rng = fastrand::Rng::with_seed(1);
        for len in (0..100).cycle().take(6000) {
            let mut byte = |_| if rng.u8(..40) == 0 { b"{\\"[rng.usize(..2)] } else { rng.u8(..) };
            let bytes: std::vec::Vec<u8> = (0..len).map(&mut byte).collect();
            let at = rng.usize(..=len);
            let expected = (at..len).find(|&at| b"{\\".contains(&bytes[at]));
            assert_eq!([find_syntax(&bytes, at), find_by(&bytes, at, first_in)], [expected; 2]);
        }
    }
}
