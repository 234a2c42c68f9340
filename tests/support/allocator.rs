//! The global allocator of the tests that measure memory. Each thread has its own counts and its own
//! cap, so tests that run side by side don't disturb each other.
#![allow(unsafe_code)]
#![allow(dead_code, reason = "each test program uses only some of the measures")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use std::ptr::null_mut;

thread_local! {
    static COUNT: Cell<usize> = const { Cell::new(0) };
    static CAP: Cell<usize> = const { Cell::new(usize::MAX) };
    /// Signed, because a thread may free what another allocated.
    static LIVE: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
}

/// How many times `work` allocates. Growing a block counts too.
pub fn allocations<T>(work: impl FnOnce() -> T) -> usize {
    let before = COUNT.get();
    black_box(work());
    COUNT.get() - before
}

/// Runs `work`, and fails each of its requests for a block of more than `bytes`.
pub fn capped<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    CAP.set(bytes);
    let result = work();
    CAP.set(usize::MAX);
    result
}

/// The bytes that this thread has allocated, less those that it has freed.
pub fn live_bytes() -> isize {
    LIVE.get()
}

/// The most bytes that `work` holds at once, and its result.
pub fn peak_bytes<T>(work: impl FnOnce() -> T) -> (usize, T) {
    let before = LIVE.get();
    PEAK.set(before);
    let result = work();
    (PEAK.get().abs_diff(before), result)
}

/// Records that a block goes from `old` to `new` bytes. Gives `false` if the cap forbids that.
fn admit(old: usize, new: usize) -> bool {
    COUNT.set(COUNT.get() + 1);
    if new > CAP.get() {
        return false;
    }
    LIVE.set(LIVE.get() - old.cast_signed() + new.cast_signed());
    PEAK.set(PEAK.get().max(LIVE.get()));
    true
}

struct Metered;

#[global_allocator]
static ALLOCATOR: Metered = Metered;

// SAFETY: every request goes to the system's allocator unchanged, or fails with a null pointer.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        if admit(0, layout.size()) { unsafe { System.alloc(layout) } } else { null_mut() }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - layout.size().cast_signed());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if !admit(layout.size(), size) {
            return null_mut();
        }
        // SAFETY: the caller keeps the same contract.
        unsafe { System.realloc(block, layout, size) }
    }
}
