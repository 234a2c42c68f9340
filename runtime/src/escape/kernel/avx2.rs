//! The AVX2 kernel: backslashes go in with one `pshufb` for each 8 bytes.

use core::arch::x86_64::*;

use slashfmt_core::escape::ByteSet;

use super::ssse3::{BELOW_16, Ssse3, has_features};
use super::vector::{BLOCK, LANE, SHUFFLES, Vector, loops};

loops!("AVX2", Avx2, "avx2,bmi1,bmi2,popcnt", has_features!("avx2", "bmi1", "bmi2", "popcnt"));

/// The bytes in one register.
const HALF: usize = BLOCK / 2;

#[derive(Clone, Copy)]
struct Avx2 {
    gaps: __m256i,
    columns: __m256i,
    narrow: Ssse3,
}

impl Avx2 {
    /// A vector that is not zero wherever `half` has a byte of the set.
    #[inline(always)]
    fn look_up(self, half: &[u8; HALF]) -> __m256i {
        // SAFETY: `self` shows that the CPU has AVX2, and the load is of `half` exactly.
        unsafe {
            let bytes = _mm256_loadu_si256(half.as_ptr().cast());
            let high = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(0x0F));
            _mm256_andnot_si256(
                _mm256_shuffle_epi8(self.gaps, bytes),
                _mm256_shuffle_epi8(self.columns, high),
            )
        }
    }
}

impl Vector for Avx2 {
    #[inline(always)]
    unsafe fn new(set: &ByteSet) -> Self {
        // SAFETY: the caller vouches for AVX2, which includes SSSE3, and both arrays have 16 bytes.
        unsafe {
            Self {
                gaps: _mm256_broadcastsi128_si256(_mm_loadu_si128(set.gaps.as_ptr().cast())),
                columns: _mm256_broadcastsi128_si256(_mm_loadu_si128(set.columns.as_ptr().cast())),
                narrow: Ssse3::new(set),
            }
        }
    }

    #[inline(always)]
    fn mask(self, block: &[u8; BLOCK]) -> u64 {
        let ([low, high], _) = block.as_chunks() else { unreachable!() };
        // SAFETY: `self` shows that the CPU has AVX2.
        unsafe {
            let low =
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(self.look_up(low), _mm256_setzero_si256()));
            let high =
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(self.look_up(high), _mm256_setzero_si256()));
            !(u64::from(high as u32) << HALF | u64::from(low as u32))
        }
    }

    #[inline(always)]
    fn lane_mask(self, lane: &[u8; LANE]) -> u16 {
        self.narrow.lane_mask(lane)
    }

    #[inline(always)]
    fn any(self, blocks: &[[u8; BLOCK]; 2]) -> bool {
        // SAFETY: `self` shows that the CPU has AVX2.
        unsafe {
            let mut found = _mm256_setzero_si256();
            for half in blocks.as_flattened().as_chunks().0 {
                found = _mm256_or_si256(found, self.look_up(half));
            }
            _mm256_testz_si256(found, found) == 0
        }
    }

    #[inline(always)]
    unsafe fn backslash(
        self,
        block: &[u8; BLOCK],
        letters: Option<[u8; 16]>,
        mask: u64,
        mut out: *mut u8,
    ) {
        for (half, first) in block.as_chunks::<HALF>().0.iter().zip([0, 4]) {
            // `array::map` is not always inlined, and a call here would spill the vectors.
            let [a, b] = [SHUFFLES.get(mask, first), SHUFFLES.get(mask, first + 1)];
            let [c, d] = [SHUFFLES.get(mask, first + 2), SHUFFLES.get(mask, first + 3)];
            // SAFETY: `self` shows that the CPU has AVX2. The loads are of `half`, the letters and
            // whole shuffles. The last store starts at most `56 + ones` bytes in, and writes 16.
            unsafe {
                let mut bytes = _mm256_loadu_si256(half.as_ptr().cast());
                if let Some(letters) = letters {
                    let letters =
                        _mm256_broadcastsi128_si256(_mm_loadu_si128(letters.as_ptr().cast()));
                    let index = _mm256_adds_epu8(bytes, _mm256_set1_epi8(BELOW_16));
                    bytes = _mm256_xor_si256(bytes, _mm256_shuffle_epi8(letters, index));
                }
                let slashes = _mm256_set1_epi8(b'\\' as i8);
                let even = _mm256_shuffle_epi8(
                    _mm256_unpacklo_epi64(bytes, slashes),
                    _mm256_loadu2_m128i(c.0.cast(), a.0.cast()),
                );
                let odd = _mm256_shuffle_epi8(
                    _mm256_unpackhi_epi64(bytes, slashes),
                    _mm256_loadu2_m128i(d.0.cast(), b.0.cast()),
                );
                for (group, len) in [
                    (_mm256_castsi256_si128(even), a.1),
                    (_mm256_castsi256_si128(odd), b.1),
                    (_mm256_extracti128_si256(even, 1), c.1),
                    (_mm256_extracti128_si256(odd, 1), d.1),
                ] {
                    _mm_storeu_si128(out.cast(), group);
                    out = out.add(len);
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn backslash_lane(
        self,
        lane: &[u8; LANE],
        letters: Option<[u8; 16]>,
        mask: u16,
        out: *mut u8,
    ) {
        // SAFETY: this is the caller's promise.
        unsafe { self.narrow.backslash_lane(lane, letters, mask, out) }
    }
}
