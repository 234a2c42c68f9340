//! A server that builds a new bundle, and drops the old.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, RwLock};
use std::thread;

use slashfmt::{Bundle, Finding, LoadError, LookupError, Translator};

use crate::allocator::live_bytes;
use crate::plain::{Locale, t};
use crate::{folder, load, terms};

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
        let before = live_bytes();
        let bundle = Bundle::<terms::Locale>::load(&root).unwrap();
        assert_ne!(live_bytes(), before);
        assert_eq!(terms::t!(bundle.negotiate("sv"), "about"), format!("{round} Acme"));
        assert!(format!("{:#}", bundle.findings()[0]).contains("foreign-placeholder"));
    };
    reload(0);
    let before = live_bytes();
    (1..=1000).for_each(reload);
    assert_eq!(live_bytes(), before);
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
