//! The AVX-512 VBMI2 kernel: backslashes go in with one `vpexpandb` for each 32 bytes.

use core::arch::x86_64::*;

use slashfmt_core::escape::ByteSet;

use super::ssse3::{BELOW_16, Ssse3, has_features};
use super::vector::{BLOCK, LANE, Vector, loops};

loops!(
    "AVX-512 VBMI2",
    Avx512,
    "avx512f,avx512bw,avx512vbmi,avx512vbmi2,avx2,bmi1,bmi2,popcnt",
    has_features!(
        "avx512f",
        "avx512bw",
        "avx512vbmi",
        "avx512vbmi2",
        "avx2",
        "bmi1",
        "bmi2",
        "popcnt"
    )
);

#[derive(Clone, Copy)]
struct Avx512 {
    rows: __m512i,
    columns: __m512i,
    narrow: Ssse3,
}

impl Vector for Avx512 {
    #[inline(always)]
    unsafe fn new(set: &ByteSet) -> Self {
        // SAFETY: the caller vouches for the features, and both arrays have 16 bytes.
        unsafe {
            Self {
                rows: _mm512_broadcast_i32x4(_mm_loadu_si128(set.rows.as_ptr().cast())),
                columns: _mm512_broadcast_i32x4(_mm_loadu_si128(set.columns.as_ptr().cast())),
                narrow: Ssse3::new(set),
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
                // Unlike a shuffle, this finds the row of a byte from 0x80 up too.
                _mm512_permutexvar_epi8(bytes, self.rows),
                _mm512_shuffle_epi8(self.columns, high),
            )
        }
    }

    #[inline(always)]
    fn lane_mask(self, lane: &[u8; LANE]) -> u16 {
        self.narrow.lane_mask(lane)
    }

    #[inline(always)]
    unsafe fn backslash(
        self,
        block: &[u8; BLOCK],
        letters: Option<[u8; 16]>,
        mask: u64,
        mut out: *mut u8,
    ) {
        // Each byte has two positions: an even one for a backslash, and an odd one for itself.
        const ODD: u64 = 0xAAAA_AAAA_AAAA_AAAA;
        // SAFETY: `self` shows that the CPU has the features. The loads are of `block` and the
        // letters. A masked store touches only its own bytes, and the two have `BLOCK + ones`.
        unsafe {
            let mut bytes = _mm512_loadu_si512(block.as_ptr().cast());
            if let Some(letters) = letters {
                let letters = _mm512_broadcast_i32x4(_mm_loadu_si128(letters.as_ptr().cast()));
                let index = _mm512_adds_epu8(bytes, _mm512_set1_epi8(BELOW_16));
                bytes = _mm512_xor_si512(bytes, _mm512_shuffle_epi8(letters, index));
            }
            let high = _mm512_castsi256_si512(_mm512_extracti64x4_epi64(bytes, 1));
            for (half, mask) in [(bytes, mask), (high, mask >> 32)] {
                let needed = _pdep_u64(mask, !ODD) | ODD;
                let expanded = _mm512_mask_expand_epi8(
                    _mm512_set1_epi8(b'\\' as i8),
                    _pext_u64(ODD, needed),
                    half,
                );
                _mm512_mask_storeu_epi8(out.cast(), _pext_u64(u64::MAX, needed), expanded);
                out = out.add(needed.count_ones() as usize);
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
