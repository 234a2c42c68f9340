//! The vector algorithm, written once over [`Vector`].
//!
//! `scan` turns bytes into bit masks of the special ones, and `expand` writes the output.

pub(super) mod expand;
mod instructions;
pub(super) mod scan;
mod shuffles;

pub(super) use super::loops::LANE;
pub(super) use instructions::{BLOCK, Vector};
pub(super) use shuffles::SHUFFLES;

/// Defines `LOOPS` for a [`Vector`], compiled with its CPU features.
macro_rules! loops {
    ($name:literal, $vector:ty, $features:literal, $is_supported:expr) => {
        pub(super) static LOOPS: super::loops::Loops = {
            use alloc::vec::Vec;
            use core::mem::MaybeUninit;

            use super::vector::{expand, scan};
            use crate::escape::EscapeTable;
            use crate::escape::byte_set::ByteSet;

            #[target_feature(enable = $features)]
            #[inline]
            fn load(set: &ByteSet) -> $vector {
                // SAFETY: this function's own features are the vector's.
                unsafe { <$vector>::new(set) }
            }

            #[target_feature(enable = $features)]
            #[inline]
            fn load_both(table: &EscapeTable) -> [$vector; 2] {
                [load(table.specials()), load(table.irregular())]
            }

            #[target_feature(enable = $features)]
            fn count(set: &ByteSet, input: &[u8]) -> usize {
                scan::count(load(set), input)
            }

            #[target_feature(enable = $features)]
            fn mask(set: &ByteSet, input: &[u8]) -> u64 {
                scan::mask(load(set), input)
            }

            #[target_feature(enable = $features)]
            fn expand(table: &EscapeTable, input: &[u8], out: &mut Vec<u8>) -> usize {
                expand::run(load_both(table), table, input, out)
            }

            #[target_feature(enable = $features)]
            #[inline(never)]
            fn shortcut(
                table: &EscapeTable,
                input: &[u8],
                out: &mut [MaybeUninit<u8>],
            ) -> Option<usize> {
                expand::shortcut(load_both(table), table, input, out)
            }

            #[target_feature(enable = $features)]
            fn one_lane(
                table: &EscapeTable,
                input: &[u8],
                out: &mut [MaybeUninit<u8>],
            ) -> Option<usize> {
                match expand::one_lane(load_both(table), table, input, out) {
                    None => shortcut(table, input, out),
                    written => written,
                }
            }

            super::loops::Loops {
                name: $name,
                is_supported: || $is_supported,
                count,
                mask,
                expand,
                shortcut,
                one_lane,
            }
        };
    };
}
pub(super) use loops;
