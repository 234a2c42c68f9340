//! The WebAssembly kernel: backslashes go in with one `i8x16.swizzle` for each 8 bytes.

use core::arch::wasm32::*;

use slashfmt_core::escape::ByteSet;

use super::vector::{BLOCK, LANE, SHUFFLES, Vector, loops};

// WebAssembly can't detect features, so the module is only built for targets that have `simd128`.
loops!("simd128", Simd128, "simd128", true);

#[derive(Clone, Copy)]
pub(super) struct Simd128 {
    rows: v128,
    columns: v128,
}

#[inline(always)]
fn load(bytes: &[u8; 16]) -> v128 {
    // SAFETY: the load is of `bytes` exactly, and needs no alignment.
    unsafe { v128_load(bytes.as_ptr().cast()) }
}

impl Simd128 {
    /// A vector that is not zero wherever `lane` has a byte of the set.
    #[inline(always)]
    fn look_up(self, lane: &[u8; LANE]) -> v128 {
        let bytes = load(lane);
        let row = u8x16_swizzle(self.rows, v128_and(bytes, u8x16_splat(0x0F)));
        v128_and(row, u8x16_swizzle(self.columns, u8x16_shr(bytes, 4)))
    }
}

impl Vector for Simd128 {
    #[inline(always)]
    unsafe fn new(set: &ByteSet) -> Self {
        Self { rows: load(&set.rows), columns: load(&set.columns) }
    }

    #[inline(always)]
    fn lane_mask(self, lane: &[u8; LANE]) -> u16 {
        !u8x16_bitmask(u8x16_eq(self.look_up(lane), u8x16_splat(0)))
    }

    #[inline(always)]
    fn any(self, blocks: &[[u8; BLOCK]; 2]) -> bool {
        let lanes = blocks.as_flattened().as_chunks().0.iter();
        v128_any_true(lanes.fold(u8x16_splat(0), |found, lane| v128_or(found, self.look_up(lane))))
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
        let (mut bytes, slashes) = (load(lane), u8x16_splat(b'\\'));
        if let Some(letters) = letters {
            // An index from 16 up looks up 0.
            bytes = v128_xor(bytes, u8x16_swizzle(load(&letters), bytes));
        }
        let low = u8x16_swizzle(u64x2_shuffle::<0, 2>(bytes, slashes), load(low));
        let high = u8x16_swizzle(u64x2_shuffle::<1, 3>(bytes, slashes), load(high));
        // SAFETY: the second store starts at most `8 + ones` bytes in, and writes 16.
        unsafe {
            v128_store(out.cast(), low);
            v128_store(out.add(low_len).cast(), high);
        }
    }
}
