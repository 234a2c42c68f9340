//! Keeping a `Vec` in registers on a fast path, though a slow path needs a reference to it.

use alloc::vec::Vec;

/// Calls `call(out)`, but on a moved copy of the `Vec`, which is moved back afterwards.
///
/// Once the address of `out` goes to a function that is not inlined, the compiler keeps `out` in
/// memory on every path. Reading it back from there stalls the CPU, which short text can't afford.
#[inline(always)]
pub(super) fn by_value<R>(out: &mut Vec<u8>, call: impl FnOnce(&mut Vec<u8>) -> R) -> R {
    /// Gives the bytes back, after a panic too.
    struct Loan<'a> {
        owner: &'a mut Vec<u8>,
        moved: &'a mut Vec<u8>,
    }

    impl Drop for Loan<'_> {
        #[inline(always)]
        fn drop(&mut self) {
            // What the owner holds meanwhile is empty, so there is nothing to free.
            core::mem::forget(core::mem::replace(self.owner, core::mem::take(self.moved)));
        }
    }

    let mut moved = core::mem::ManuallyDrop::new(core::mem::take(out));
    let loan = Loan { owner: out, moved: &mut moved };
    call(loan.moved)
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    #[test]
    fn a_lent_buffer_comes_back_after_a_panic() {
        let mut out = Vec::from("kept");
        let call = |lent: &mut Vec<u8>| {
            lent.extend_from_slice(b" and grown");
            panic!("on purpose");
        };
        assert!(catch_unwind(AssertUnwindSafe(|| by_value(&mut out, call))).is_err());
        assert_eq!(out, b"kept and grown");
    }
}
