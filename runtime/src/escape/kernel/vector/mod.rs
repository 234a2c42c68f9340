//! The vector algorithm, written once over [`Vector`].
//!
//! `scan` turns bytes into bit masks of the special ones. `expand` writes the output of any text,
//! and `clean` and `short` do so sooner for short text, without and with special bytes.

pub(super) mod clean;
pub(super) mod expand;
mod instructions;
pub(super) mod scan;
pub(super) mod short;
mod shuffles;

pub(super) use instructions::{BLOCK, Vector};
pub(super) use shuffles::SHUFFLES;

pub(super) use super::loops::LANE;

/// Defines `LOOPS` for a [`Vector`], compiled with its CPU features.
macro_rules! loops {
    ($name:literal, $vector:ty, $features:literal, $is_supported:expr) => {
        pub(super) static LOOPS: super::loops::Loops = {
            use alloc::vec::Vec;
            use core::mem::MaybeUninit;

            use slashfmt_core::escape::ByteSet;

            use super::loops::ShortOutput;
            use super::vector::{clean, expand, scan, short};
            use crate::escape::EscapeTable;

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
            fn spliced(
                table: &EscapeTable,
                input: &[u8],
                out: &mut [MaybeUninit<u8>],
            ) -> Option<usize> {
                expand::spliced(load_both(table), table, input, out)
            }

            #[target_feature(enable = $features)]
            #[inline(never)]
            fn with_specials(
                table: &EscapeTable,
                input: &[u8],
                out: &mut [MaybeUninit<u8>],
            ) -> Option<usize> {
                short::shortcut(load_both(table), table, input, out, |out| {
                    spliced(table, input, out)
                })
            }

            #[target_feature(enable = $features)]
            fn shortcut(
                table: &EscapeTable,
                input: &[u8],
                out: &mut [MaybeUninit<u8>],
            ) -> Option<usize> {
                // The test lets the compiler drop the cases for shorter input.
                if input.len() <= super::loops::INLINE {
                    return None;
                }
                match clean::copy(load(table.specials()), table, input, out) {
                    None if table.has_backslashed() => with_specials(table, input, out),
                    None => spliced(table, input, out),
                    written => written,
                }
            }

            #[target_feature(enable = $features)]
            fn one_lane(
                table: &EscapeTable,
                input: &[u8],
                out: &mut [MaybeUninit<u8>],
            ) -> Option<usize> {
                match short::one_lane(load_both(table), table, input, out) {
                    None => spliced(table, input, out),
                    written => written,
                }
            }

            #[target_feature(enable = $features)]
            fn escape_short(table: &EscapeTable, input: &[u8]) -> ShortOutput {
                short::escape(load_both(table), table, input, |out| spliced(table, input, out))
            }

            super::loops::Loops {
                name: $name,
                is_supported: || $is_supported,
                count,
                mask,
                expand,
                shortcut,
                with_specials,
                one_lane,
                spliced,
                escape_short,
            }
        };
    };
}
pub(super) use loops;
