//! The NEON kernel: backslashes go in with one `tbl` for each 8 bytes.

use core::arch::aarch64::*;

use super::ByteSet;
use super::vector::{BLOCK, HALF, SHUFFLES, Vector, loops};

// The module is only built for targets that always have NEON.
loops!("NEON", Neon, "neon", true);

#[derive(Clone, Copy)]
struct Neon {
    rows: uint8x16_t,
    columns: uint8x16_t,
}

impl Neon {
    /// Lane `i` is `1 << (i % 8)` if its byte is in the set. NEON has no `movemask`, so masks are
    /// made by adding neighbouring lanes.
    #[inline(always)]
    fn bits(self, block: &[u8; 16]) -> uint8x16_t {
        // SAFETY: the target has NEON, and the load is of `block` exactly.
        unsafe {
            let bytes = vld1q_u8(block.as_ptr());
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
            Self { rows: vld1q_u8(set.rows.as_ptr()), columns: vld1q_u8(ByteSet::COLUMNS.as_ptr()) }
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
    fn mask16(self, block: &[u8; 16]) -> u16 {
        let bits = self.bits(block);
        // SAFETY: the target has NEON.
        unsafe { u16::from_le_bytes([vaddv_u8(vget_low_u8(bits)), vaddv_u8(vget_high_u8(bits))]) }
    }

    #[inline(always)]
    unsafe fn insert_backslashes(self, block: &[u8; HALF], mask: u32, mut out: *mut u8) {
        for (bytes, mask) in block.as_chunks::<8>().0.iter().zip(mask.to_le_bytes()) {
            // SAFETY: the target has NEON. The loads are of 8 bytes and of one shuffle. The last
            // store starts at most `24 + ones` bytes in, and writes 16.
            unsafe {
                let lanes = vcombine_u8(vld1_u8(bytes.as_ptr()), vdup_n_u8(b'\\'));
                vst1q_u8(out, vqtbl1q_u8(lanes, vld1q_u8(SHUFFLES.0[usize::from(mask)].as_ptr())));
                out = out.add(8 + mask.count_ones() as usize);
            }
        }
    }
}
