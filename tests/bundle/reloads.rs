//! A server that builds a new bundle, and drops the old.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, RwLock};
use std::thread;

use slashfmt::{Bundle, Finding, LoadError, LookupError, Translator};

use crate::plain::{Locale, t};
use crate::{folder, load, terms};

thread_local! {
    /// The bytes that this thread has taken, less those that it gave back.
    static LIVE: Cell<usize> = const { Cell::new(0) };
}

struct Metered;

// SAFETY: it passes every request on to the system's allocator.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE.set(LIVE.get().wrapping_add(layout.size()));
        // SAFETY: the caller's promise is passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get().wrapping_sub(layout.size()));
        // SAFETY: the caller's promise is passed on.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Metered = Metered;

const _: fn() = || {
    fn is_shared<T: Send + Sync>() {}
    is_shared::<(Bundle<Locale>, Translator<'_, Locale>, Finding, LoadError, LookupError)>();
};

#[test]
fn memory_does_not_grow_over_a_thousand_reloads() {
    let root = folder(&[]);
    let reload = |round: usize| {
        let text = format!("about = {round} {{ -brand }}\nwelcome = {{ $x{round} }}\n");
        fs::write(root.path().join("sv.ftl"), text).unwrap();
        let before = LIVE.get();
        let bundle = Bundle::<terms::Locale>::load(&root).unwrap();
        assert_ne!(LIVE.get(), before);
        assert_eq!(terms::t!(bundle.negotiate("sv"), "about"), format!("{round} Acme"));
        assert!(format!("{:#}", bundle.findings()[0]).contains("foreign-placeholder"));
    };
    reload(0);
    let before = LIVE.get();
    (1..=1000).for_each(reload);
    assert_eq!(LIVE.get(), before);
}

#[test]
fn threads_format_while_bundles_come_and_go() {
    const ROUNDS: usize = 30;
    let build = |round: usize| {
        let text = format!("save = '{round}'\nhello = '{round} {{name}}'");
        Arc::new(load::<Locale>(&[("sv.toml", &text)]))
    };
    let (shared, formatted) = (RwLock::new(build(0)), AtomicUsize::new(0));
    let format = || {
        loop {
            let bundle = Arc::clone(&shared.read().unwrap());
            let swedish = bundle.negotiate("sv");
            let round = t!(swedish, "save");
            thread::yield_now();
            assert_eq!(swedish.lookup("hello", &[("name", &"A")]).unwrap(), format!("{round} A"));
            formatted.fetch_add(1, Ordering::Relaxed);
            if round == ROUNDS.to_string() {
                break;
            }
        }
    };
    thread::scope(|scope| {
        let readers = [(); 3].map(|()| scope.spawn(format));
        for round in 1..=ROUNDS {
            // Waits for the readers, so that the two kinds of work do overlap.
            let seen = formatted.load(Ordering::Relaxed);
            while formatted.load(Ordering::Relaxed) == seen && !readers[0].is_finished() {
                thread::yield_now();
            }
            let bundle = build(round);
            *shared.write().unwrap() = bundle;
        }
    });
}
