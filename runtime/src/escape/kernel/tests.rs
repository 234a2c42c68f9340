//! Every kernel that this CPU has, the portable one included, against the naive model.
//!
//! Inputs and outputs are allocations of the exact size, so that a sanitizer sees a step outside.

use core::mem::MaybeUninit;
use std::prelude::rust_2024::*;

use slashfmt_core::escape::{LAYERS, Layer, Stack};

use super::model::NaiveKernel;
use super::{Kernel, SHORT, SLACK, ShortOutput};
use crate::escape::{EscapeTable, apply, escape_n};

/// A stack's table, and the model of the same stack.
struct Subject {
    table: EscapeTable,
    model: NaiveKernel,
    kept: Vec<u8>,
    replaced: Vec<u8>,
    specials: Vec<u8>,
}

impl Subject {
    fn of(layers: &[Layer]) -> Self {
        Self::new(EscapeTable::compose(Stack::new(layers).unwrap()))
    }

    fn new(table: EscapeTable) -> Self {
        let model = NaiveKernel::new(table.stack());
        let (specials, kept): (Vec<u8>, _) = (0..=255).partition(|&byte| model.is_special(byte));
        let replaced = specials.iter().copied().filter(|&byte| !model.is_refused(byte)).collect();
        Self { table, model, kept, replaced, specials }
    }

    /// `percent` of the bytes are special. With `refusals`, those may be refused ones.
    fn input(&self, rng: &mut fastrand::Rng, len: usize, percent: u8, refusals: bool) -> Vec<u8> {
        let specials = if refusals { &self.specials } else { &self.replaced };
        let byte = |_| {
            let is_special = !specials.is_empty() && rng.u8(..100) < percent;
            *rng.choice(if is_special { specials } else { &self.kept }).unwrap()
        };
        (0..len).map(byte).collect()
    }

    /// The output has `skip` bytes already, and `room` for more.
    #[track_caller]
    fn check(&self, input: &[u8], skip: usize, room: usize) {
        let Self { table, model, .. } = self;
        let output = || {
            // Fresh memory may still hold the last kernel's right answer, which would hide a gap.
            let mut out = std::vec![b'-'; skip + room];
            out.truncate(skip);
            out
        };
        let (found, expanded) =
            ((model.count(input), model.mask(input)), model.expand(input, room));
        let short = (input.len() <= SHORT + 1).then(|| model.escape(input));
        for kernel in Kernel::available() {
            let case = (kernel.name(), table.stack(), room, input);
            let set = table.specials();
            assert_eq!((kernel.count(set, input), kernel.mask(set, input)), found, "{case:?}");

            let mut out = output();
            let read = kernel.expand(table, input, &mut out);
            assert_eq!((read, &out[skip..]), (expanded.0, &expanded.1[..]), "{case:?}");
            assert_eq!((out.capacity(), &out[..skip]), (skip + room, &output()[..]), "{case:?}");

            // The short paths may give up, which `ordinary_input_takes_the_fast_paths` limits.
            let Some(escaped) = &short else { continue };
            let mut out = output();
            let added = if kernel.shortcut(table, input, &mut out) {
                escaped.as_deref()
            } else {
                Some(&[][..])
            };
            assert_eq!((Some(&out[skip..]), &out[..skip]), (added, &output()[..]), "{case:?}");
            match kernel.escape_short(table, input) {
                ShortOutput::Unchanged => assert_eq!(Some(input), escaped.as_deref(), "{case:?}"),
                ShortOutput::Escaped(out) => {
                    assert_eq!(Some(&out), escaped.as_ref(), "{case:?}");
                    assert_ne!(out, input);
                }
                ShortOutput::Unusual => {}
            }
        }
    }
}

/// Between them: only backslashes, only short replacements, both, long ones, refusals, stops beyond
/// ASCII, nothing.
fn subjects() -> [Subject; 8] {
    use Layer::*;
    let stacks: [&[Layer]; 8] = [
        &[Backslash],
        &[Html],
        &[JsonString],
        &[BasicRegex],
        &[PerlString, PosixShell, PosixShell, PosixShell, SedPattern],
        &[Backslash; 4],
        &[PerlString, Regex],
        &[],
    ];
    stacks.map(Subject::of)
}

/// All of `cases`, or, for a slow emulator, every `KERNEL_TEST_STRIDE`th. A varying `offset` makes
/// that sample start at different cases.
fn sample(cases: impl Iterator<Item = usize>, offset: usize) -> impl Iterator<Item = usize> {
    let stride = std::env::var("KERNEL_TEST_STRIDE").map_or(1, |stride| stride.parse().unwrap());
    cases.skip(offset % stride).step_by(stride)
}

#[test]
fn the_expected_kernel_is_chosen() {
    let names: Vec<&str> = Kernel::available().map(Kernel::name).collect();
    // CI names the kernel that each emulated CPU is there to test.
    assert_eq!(
        Kernel::best().name(),
        std::env::var("EXPECTED_KERNEL").as_deref().unwrap_or(names[0])
    );
    // So the other tests have something to compare, on any CPU.
    assert_eq!(names.last(), Some(&"portable"));
}

#[test]
fn kernels_agree_at_every_length_and_alignment() {
    let mut rng = fastrand::Rng::with_seed(1);
    for subject in subjects() {
        let table = &subject.table;
        for len in 0..=200 {
            for skip in sample(0..64, len) {
                let percent = [0, 3, 25, 100][(skip + len) % 4];
                let bytes = subject.input(&mut rng, skip + len, percent, false);
                let growth = subject.model.count(&bytes[skip..]) * table.growth();
                subject.check(&bytes[skip..], skip, len + growth + table.wrapping() + SLACK);
            }
        }
    }
}

#[test]
fn kernels_find_one_special_byte_anywhere() {
    let mut rng = fastrand::Rng::with_seed(2);
    for subject in subjects() {
        for len in (1..=SHORT + 1).chain([520]) {
            let clean = subject.input(&mut rng, len, 0, false);
            for at in sample(0..len, len) {
                let mut bytes = clean.clone();
                bytes[at] = subject.input(&mut rng, 1, 100, true)[0];
                subject.check(&bytes, 0, 1024);
            }
        }
    }
}

#[test]
fn kernels_stop_at_the_same_place_in_any_room() {
    let mut rng = fastrand::Rng::with_seed(3);
    for subject in subjects() {
        for (percent, refusals) in [(0, false), (2, false), (30, false), (100, false), (2, true)] {
            let bytes = subject.input(&mut rng, 400, percent, refusals);
            for room in sample((0..700).chain((700..8000).step_by(61)), percent.into()) {
                subject.check(&bytes, 0, room);
                subject.check(&Vec::from(&bytes[..room % 131]), 0, room / 3);
            }
        }
    }
}

#[test]
fn short_text_is_written_only_within_its_room() {
    let mut rng = fastrand::Rng::with_seed(5);
    let quoted = [2, 3, 4].map(|depth| Subject::of(&[Layer::JsonString; 4][..depth]));
    for subject in subjects().into_iter().chain(quoted) {
        for len in (1..=17).chain([32, 33, 64, 65, 100, SHORT]) {
            for spare in sample(0..72, len) {
                let percent = [0, 10, 100][rng.usize(..3)];
                let bytes = subject.input(&mut rng, len, percent, spare % 2 == 0);
                let needed = subject.model.expand(&bytes, usize::MAX).1.len();
                subject.check(&bytes, 0, needed + spare);
                // No sanitizer runs on the emulated CPUs, so look at the bytes after the room.
                for kernel in Kernel::available() {
                    let mut buffer = std::vec![MaybeUninit::new(b'-'); needed + spare + 128];
                    let (room, after) = buffer.split_at_mut(needed + spare);
                    kernel.write_short(&subject.table, &bytes, room);
                    // SAFETY: these bytes were set above, and are not the kernel's to change.
                    assert!(after.iter().all(|byte| unsafe { byte.assume_init() } == b'-'));
                }
            }
        }
    }
}

#[test]
fn ordinary_input_takes_the_fast_paths() {
    let (json, html) = (Subject::of(&[Layer::JsonString]).table, Subject::of(&[Layer::Html]).table);
    assert!((0..=255).all(|byte| !json.word(byte).is_none()));
    assert!(!b"\"\\\n\t".iter().any(|&byte| json.irregular().contains(byte)));
    assert!(escape_n::table(1).unwrap().is_plain());
    for kernel in Kernel::available().filter(|kernel| kernel.name() != "portable") {
        // With so little room, the slower splicing would give up on all but the shortest line feeds.
        for (text, len) in (1..=SHORT).flat_map(|len| [("a", len), ("\n", len)]) {
            let input = text.repeat(len).into_bytes();
            let room = len * if text == "a" { 1 } else { 2 } + SLACK;
            assert!(kernel.shortcut(&json, &input, &mut Vec::with_capacity(room)), "{input:?}");
            assert!(text != "a" || kernel.shortcut(&html, &input, &mut Vec::with_capacity(room)));
        }
        for text in ["clean", "\"quoted\"\n", "\x01<"] {
            for (table, len) in (1..=SHORT).flat_map(|len| [(&json, len), (&html, len)]) {
                let input: Vec<u8> = text.bytes().cycle().take(len).collect();
                assert!(kernel.shortcut(table, &input, &mut Vec::with_capacity(1024)));
                assert!(!matches!(kernel.escape_short(table, &input), ShortOutput::Unusual));
            }
        }
    }
}

#[test]
fn every_byte_is_classified() {
    let all: Vec<u8> = (0..=255).collect();
    for layer in LAYERS.into_iter().filter(|layer| layer.rules().fits_table) {
        let subject = Subject::of(&[layer]);
        for start in sample(0..all.len(), 0) {
            for len in [1, 4, 8, 16, 64] {
                subject.check(&all[start..all.len().min(start + len)], 0, 512);
            }
        }
    }
}

#[test]
fn whole_texts_agree_with_their_layers() {
    let mut rng = fastrand::Rng::with_seed(4);
    let levels = (0..=8).map(|levels| Subject::new(escape_n::table(levels).unwrap().clone()));
    for subject in subjects().into_iter().chain(levels) {
        for (len, percent) in [(1, 100), (50, 30), (2000, 3), (600, 90)] {
            let bytes = subject.input(&mut rng, len, percent, false);
            let text = String::from_utf8_lossy(&bytes);
            let mut expected = String::new();
            subject.table.stack().write_escaped(&mut expected, &text).unwrap();
            for kernel in Kernel::available() {
                let escaped = apply::escape(kernel, &subject.table, text.as_bytes());
                assert_eq!(escaped.unwrap(), expected.as_bytes());
            }
        }
    }
}
