//! The AVX2 kernel: backslashes go in with one `pshufb` for each 8 bytes.

use core::arch::x86_64::*;

use super::ByteSet;
use super::vector::{BLOCK, HALF, SHUFFLES, Vector, loops};

/// Whether the CPU has all of these features. Without `std`, whether the build's target has.
macro_rules! has_features {
    ($($feature:tt),*) => {{
        #[cfg(feature = "std")]
        let found = $(std::is_x86_feature_detected!($feature))&&*;
        #[cfg(not(feature = "std"))]
        let found = cfg!(all($(target_feature = $feature),*));
        found
    }};
}
pub(super) use has_features;

loops!("AVX2", Avx2, "avx2,bmi1,bmi2,popcnt", has_features!("avx2", "bmi1", "bmi2", "popcnt"));

#[derive(Clone, Copy)]
pub(super) struct Avx2 {
    rows: __m256i,
    columns: __m256i,
}

impl Avx2 {
    /// Lanes that are not zero for the bytes in the set.
    #[inline(always)]
    fn look_up(self, half: &[u8; HALF]) -> __m256i {
        // SAFETY: `self` shows that the CPU has AVX2, and the load is of `half` exactly.
        unsafe {
            let bytes = _mm256_loadu_si256(half.as_ptr().cast());
            let high = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(0x0F));
            _mm256_and_si256(
                _mm256_shuffle_epi8(self.rows, bytes),
                _mm256_shuffle_epi8(self.columns, high),
            )
        }
    }
}

impl Vector for Avx2 {
    #[inline(always)]
    unsafe fn new(set: &ByteSet) -> Self {
        // SAFETY: the caller vouches for AVX2, and both arrays have 16 bytes.
        unsafe {
            Self {
                rows: _mm256_broadcastsi128_si256(_mm_loadu_si128(set.rows.as_ptr().cast())),
                columns: _mm256_broadcastsi128_si256(_mm_loadu_si128(
                    ByteSet::COLUMNS.as_ptr().cast(),
                )),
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
    fn mask16(self, block: &[u8; 16]) -> u16 {
        // SAFETY: `self` shows that the CPU has AVX2, and the load is of `block` exactly.
        unsafe {
            let bytes = _mm_loadu_si128(block.as_ptr().cast());
            let high = _mm_and_si128(_mm_srli_epi16(bytes, 4), _mm_set1_epi8(0x0F));
            let found = _mm_and_si128(
                _mm_shuffle_epi8(_mm256_castsi256_si128(self.rows), bytes),
                _mm_shuffle_epi8(_mm256_castsi256_si128(self.columns), high),
            );
            !(_mm_movemask_epi8(_mm_cmpeq_epi8(found, _mm_setzero_si128())) as u16)
        }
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
    unsafe fn insert_backslashes(self, block: &[u8; HALF], mask: u32, mut out: *mut u8) {
        for (bytes, mask) in block.as_chunks::<8>().0.iter().zip(mask.to_le_bytes()) {
            // SAFETY: `self` shows that the CPU has AVX2. The loads are of 8 bytes and of one
            // shuffle. The last store starts at most `24 + ones` bytes in, and writes 16.
            unsafe {
                let lanes = _mm_unpacklo_epi64(
                    _mm_loadl_epi64(bytes.as_ptr().cast()),
                    _mm_set1_epi8(b'\\' as i8),
                );
                let shuffle = _mm_load_si128(SHUFFLES.0[usize::from(mask)].as_ptr().cast());
                _mm_storeu_si128(out.cast(), _mm_shuffle_epi8(lanes, shuffle));
                out = out.add(8 + mask.count_ones() as usize);
            }
        }
    }
}
