//! Keeping a `String` in registers on a fast path, though a slow path needs a reference to it.

use alloc::string::String;

/// Calls `call(out)`, but on a moved copy of the `String`, which is moved back afterwards.
///
/// Once the address of `out` goes to a function that is not inlined, the compiler keeps `out` in
/// memory on every path. Reading it back from there stalls the CPU, which short text can't afford.
#[inline(always)]
pub(super) fn by_value<R>(out: &mut String, call: impl FnOnce(&mut String) -> R) -> R {
    /// Gives the text back, after a panic too.
    struct Loan<'a> {
        owner: &'a mut String,
        moved: &'a mut String,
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

#[cfg(all(test, panic = "unwind"))]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    #[test]
    fn a_lent_buffer_comes_back_after_a_panic() {
        let mut out = String::from("kept");
        let call = |lent: &mut String| {
            lent.push_str(" and grown");
            panic!("on purpose");
        };
        assert!(catch_unwind(AssertUnwindSafe(|| by_value(&mut out, call))).is_err());
        assert_eq!(out, "kept and grown");
    }
}
