//! The SSSE3 kernel, for an x86-64 without AVX2: backslashes go in with one `pshufb` for each 8
//! bytes. The wider x86 kernels use it for single lanes.

use core::arch::x86_64::*;

use slashfmt_core::escape::ByteSet;

use super::vector::{BLOCK, LANE, SHUFFLES, Vector, loops};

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

loops!("SSSE3", Ssse3, "ssse3", has_features!("ssse3"));

/// Added with saturation, this sets the top bit of every byte from 16 up. A shuffle gives 0 for such
/// an index, so only the bytes below 16 look anything up.
pub(super) const BELOW_16: i8 = 0x70;

/// With `ANYWHERE`, it can be inlined into a function that is compiled for plain x86-64. Rust does
/// not inline an SSSE3 intrinsic there, so `shuffle` then uses `asm!`. AVX code must use the
/// intrinsic, since some CPUs stall when the two encodings are mixed.
#[derive(Clone, Copy)]
pub(super) struct Ssse3<const ANYWHERE: bool = false> {
    gaps: __m128i,
    columns: __m128i,
}

impl<const ANYWHERE: bool> Ssse3<ANYWHERE> {
    /// `pshufb`, the only instruction here that SSE2 lacks.
    ///
    /// # Safety
    ///
    /// The CPU has SSSE3.
    #[inline(always)]
    unsafe fn shuffle(mut source: __m128i, indices: __m128i) -> __m128i {
        if !ANYWHERE || cfg!(target_feature = "ssse3") {
            // SAFETY: this is the caller's promise.
            return unsafe { _mm_shuffle_epi8(source, indices) };
        }
        // SAFETY: the CPU has the instruction, which touches only these two registers. It is not
        // `pure`, so the compiler can't move it before the test for SSSE3.
        unsafe {
            core::arch::asm!(
                "pshufb {source}, {indices}",
                source = inout(xmm_reg) source,
                indices = in(xmm_reg) indices,
                options(nomem, nostack, preserves_flags),
            );
        }
        source
    }

    /// A vector that is not zero wherever `lane` has a byte of the set.
    #[inline(always)]
    fn look_up(self, lane: &[u8; LANE]) -> __m128i {
        // SAFETY: `self` shows that the CPU has SSSE3, and the load is of `lane` exactly.
        unsafe {
            let bytes = _mm_loadu_si128(lane.as_ptr().cast());
            let high = _mm_and_si128(_mm_srli_epi16(bytes, 4), _mm_set1_epi8(0x0F));
            _mm_andnot_si128(Self::shuffle(self.gaps, bytes), Self::shuffle(self.columns, high))
        }
    }

    /// A bit for each byte of `found` that is not zero.
    #[inline(always)]
    fn bits(found: __m128i) -> u16 {
        // SAFETY: the module is only built for targets with SSE2.
        unsafe { !(_mm_movemask_epi8(_mm_cmpeq_epi8(found, _mm_setzero_si128())) as u16) }
    }
}

impl<const ANYWHERE: bool> Vector for Ssse3<ANYWHERE> {
    #[inline(always)]
    unsafe fn new(set: &ByteSet) -> Self {
        // SAFETY: both arrays have 16 bytes.
        unsafe {
            Self {
                gaps: _mm_loadu_si128(set.gaps.as_ptr().cast()),
                columns: _mm_loadu_si128(set.columns.as_ptr().cast()),
            }
        }
    }

    #[inline(always)]
    fn lane_mask(self, lane: &[u8; LANE]) -> u16 {
        Self::bits(self.look_up(lane))
    }

    #[inline(always)]
    fn any(self, blocks: &[[u8; BLOCK]; 2]) -> bool {
        // SAFETY: the module is only built for targets with SSE2.
        unsafe {
            let mut found = _mm_setzero_si128();
            for lane in blocks.as_flattened().as_chunks().0 {
                found = _mm_or_si128(found, self.look_up(lane));
            }
            Self::bits(found) != 0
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
        let ([low, high], low_len) = SHUFFLES.for_lane(mask);
        // SAFETY: `self` shows that the CPU has SSSE3. The loads are of `lane`, the letters and whole
        // shuffles. The second store starts at most `8 + ones` bytes in, and writes 16.
        unsafe {
            let mut bytes = _mm_loadu_si128(lane.as_ptr().cast());
            if let Some(letters) = letters {
                let letters = _mm_loadu_si128(letters.as_ptr().cast());
                let index = _mm_adds_epu8(bytes, _mm_set1_epi8(BELOW_16));
                bytes = _mm_xor_si128(bytes, Self::shuffle(letters, index));
            }
            let slashes = _mm_set1_epi8(b'\\' as i8);
            let low = Self::shuffle(
                _mm_unpacklo_epi64(bytes, slashes),
                _mm_loadu_si128(low.as_ptr().cast()),
            );
            let high = Self::shuffle(
                _mm_unpackhi_epi64(bytes, slashes),
                _mm_loadu_si128(high.as_ptr().cast()),
            );
            _mm_storeu_si128(out.cast(), low);
            _mm_storeu_si128(out.add(low_len).cast(), high);
        }
    }
}
