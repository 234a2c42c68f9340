//! The NEON kernel: backslashes go in with one `tbl` for each 8 bytes.

use core::arch::aarch64::*;

use slashfmt_core::escape::ByteSet;

use super::vector::{BLOCK, LANE, SHUFFLES, Vector, loops};

// The module is only built for targets that always have NEON.
loops!("NEON", Neon, "neon", true);

#[derive(Clone, Copy)]
pub(super) struct Neon {
    rows: uint8x16_t,
    columns: uint8x16_t,
}

impl Neon {
    /// Byte `i` is `1 << (i % 8)` if it is in the set. NEON has no `movemask`, so masks are
    /// made by adding neighbours.
    #[inline(always)]
    fn bits(self, lane: &[u8; LANE]) -> uint8x16_t {
        // SAFETY: the target has NEON, and the load is of `lane` exactly.
        unsafe {
            let bytes = vld1q_u8(lane.as_ptr());
            let row = vqtbl1q_u8(self.rows, vandq_u8(bytes, vdupq_n_u8(0x0F)));
            let column = vqtbl1q_u8(self.columns, vshrq_n_u8(bytes, 4));
            vandq_u8(
                vtstq_u8(row, column),
                vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201)),
            )
        }
    }
}

impl Vector for Neon {
    #[inline(always)]
    unsafe fn new(set: &ByteSet) -> Self {
        // SAFETY: the target has NEON, and both arrays have 16 bytes.
        unsafe {
            Self { rows: vld1q_u8(set.rows.as_ptr()), columns: vld1q_u8(set.columns.as_ptr()) }
        }
    }

    #[inline(always)]
    fn mask(self, block: &[u8; BLOCK]) -> u64 {
        let ([a, b, c, d], _) = block.as_chunks() else { unreachable!() };
        // SAFETY: the target has NEON.
        unsafe {
            let fours = vpaddq_u8(
                vpaddq_u8(self.bits(a), self.bits(b)),
                vpaddq_u8(self.bits(c), self.bits(d)),
            );
            vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)), 0)
        }
    }

    #[inline(always)]
    fn lane_mask(self, lane: &[u8; LANE]) -> u16 {
        let bits = self.bits(lane);
        // SAFETY: the target has NEON.
        unsafe { u16::from_le_bytes([vaddv_u8(vget_low_u8(bits)), vaddv_u8(vget_high_u8(bits))]) }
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
        // SAFETY: the target has NEON. The loads are of `lane`, the letters and whole shuffles. The
        // second store starts at most `8 + ones` bytes in, and writes 16.
        unsafe {
            let mut bytes = vld1q_u8(lane.as_ptr());
            if let Some(letters) = letters {
                // An index from 16 up looks up 0.
                bytes = veorq_u8(bytes, vqtbl1q_u8(vld1q_u8(letters.as_ptr()), bytes));
            }
            let slashes = vdup_n_u8(b'\\');
            vst1q_u8(
                out,
                vqtbl1q_u8(vcombine_u8(vget_low_u8(bytes), slashes), vld1q_u8(low.as_ptr())),
            );
            vst1q_u8(
                out.add(low_len),
                vqtbl1q_u8(vcombine_u8(vget_high_u8(bytes), slashes), vld1q_u8(high.as_ptr())),
            );
        }
    }
}
