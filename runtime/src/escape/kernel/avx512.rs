//! The AVX-512 VBMI2 kernel: backslashes go in with one `vpexpandb` for each 32 bytes.

use core::arch::x86_64::*;

use super::ByteSet;
use super::avx2::{Avx2, has_features};
use super::vector::{BLOCK, HALF, Vector, loops};

loops!(
    "AVX-512 VBMI2",
    Avx512,
    "avx512f,avx512bw,avx512vbmi2,avx2,bmi1,bmi2,popcnt",
    has_features!("avx512f", "avx512bw", "avx512vbmi2", "avx2", "bmi1", "bmi2", "popcnt")
);

#[derive(Clone, Copy)]
struct Avx512 {
    rows: __m512i,
    columns: __m512i,
    narrow: Avx2,
}

impl Vector for Avx512 {
    #[inline(always)]
    unsafe fn new(set: &ByteSet) -> Self {
        // SAFETY: the caller vouches for the features, and both arrays have 16 bytes.
        unsafe {
            Self {
                rows: _mm512_broadcast_i32x4(_mm_loadu_si128(set.rows.as_ptr().cast())),
                columns: _mm512_broadcast_i32x4(_mm_loadu_si128(ByteSet::COLUMNS.as_ptr().cast())),
                narrow: Avx2::new(set),
            }
        }
    }

    #[inline(always)]
    fn mask(self, block: &[u8; BLOCK]) -> u64 {
        // SAFETY: `self` shows that the CPU has the features, and the load is of `block` exactly.
        unsafe {
            let bytes = _mm512_loadu_si512(block.as_ptr().cast());
            let high = _mm512_and_si512(_mm512_srli_epi16(bytes, 4), _mm512_set1_epi8(0x0F));
            _mm512_test_epi8_mask(
                _mm512_shuffle_epi8(self.rows, bytes),
                _mm512_shuffle_epi8(self.columns, high),
            )
        }
    }

    #[inline(always)]
    fn mask16(self, block: &[u8; 16]) -> u16 {
        self.narrow.mask16(block)
    }

    #[inline(always)]
    unsafe fn insert_backslashes(self, block: &[u8; HALF], mask: u32, out: *mut u8) {
        // Each byte has two lanes: an even one for a backslash, and an odd one for itself.
        const ODD: u64 = 0xAAAA_AAAA_AAAA_AAAA;
        // SAFETY: `self` shows that the CPU has the features, and the load is of `block` exactly.
        // A masked store touches only its lanes, which are `HALF + ones`.
        unsafe {
            let needed = _pdep_u64(mask.into(), !ODD) | ODD;
            let bytes = _mm512_castsi256_si512(_mm256_loadu_si256(block.as_ptr().cast()));
            let expanded = _mm512_mask_expand_epi8(
                _mm512_set1_epi8(b'\\' as i8),
                _pext_u64(ODD, needed),
                bytes,
            );
            _mm512_mask_storeu_epi8(out.cast(), _pext_u64(u64::MAX, needed), expanded);
        }
    }
}
