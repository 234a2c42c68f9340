//! Every kernel that this CPU has against the portable one, and that against the layers' rules.
//!
//! Inputs and outputs are allocations of the exact size, so that a sanitizer sees a step outside.

use std::prelude::rust_2024::*;
use std::vec;

use super::Kernel;
use crate::escape::{EscapeTable, LAYERS, Layer, Stack, apply, escape_n};

const PORTABLE: Kernel = Kernel::PORTABLE;

/// Between them: only backslashes, only short replacements, both, long ones, refusals, nothing.
fn tables() -> Vec<EscapeTable> {
    use Layer::*;
    let stacks: [&[Layer]; 7] = [
        &[Backslash],
        &[Html],
        &[JsonString],
        &[BasicRegex],
        &[PerlString, PosixShell, PosixShell, PosixShell, SedPattern],
        &[Backslash; 4],
        &[],
    ];
    stacks.map(|layers| EscapeTable::compose(Stack::new(layers).unwrap())).into()
}

/// `percent` of the bytes are special. With `refusals`, those may be refused ones.
fn input(
    rng: &mut fastrand::Rng,
    table: &EscapeTable,
    len: usize,
    percent: u8,
    refusals: bool,
) -> Vec<u8> {
    let mut bytes = vec![0; len];
    let special = |byte: &u8| {
        table.specials().contains(*byte) && (refusals || !table.refused().contains(*byte))
    };
    let specials: Vec<u8> = (0..128).filter(special).collect();
    for byte in &mut bytes {
        *byte = match rng.choice(&specials) {
            Some(&special) if rng.u8(..100) < percent => special,
            _ => core::iter::repeat_with(|| rng.u8(..))
                .find(|&byte| !table.specials().contains(byte))
                .unwrap(),
        };
    }
    bytes
}

fn expanded(
    kernel: Kernel,
    table: &EscapeTable,
    input: &[u8],
    skip: usize,
    room: usize,
) -> (usize, Vec<u8>) {
    let mut out = Vec::with_capacity(skip + room);
    out.resize(skip, b'-');
    let read = kernel.expand(table, input, &mut out);
    assert_eq!(out.capacity(), skip + room);
    (read, out)
}

#[track_caller]
fn check(table: &EscapeTable, input: &[u8], skip: usize, room: usize) {
    let results = |kernel: Kernel| {
        let set = table.specials();
        (
            kernel.count(set, input),
            kernel.mask(set, input),
            expanded(kernel, table, input, skip, room),
        )
    };
    let expected = results(PORTABLE);
    for kernel in Kernel::available().filter(|_| input.len() <= super::SHORT) {
        let mut out = Vec::with_capacity(room);
        if kernel.shortcut(table, input, &mut out) {
            let (read, whole) = expanded(PORTABLE, table, input, 0, room);
            assert_eq!(
                (read, out),
                (input.len(), [table.prefix(), &whole, table.suffix()].concat())
            );
        }
    }
    for kernel in Kernel::available().filter(|kernel| kernel.name() != PORTABLE.name()) {
        assert_eq!(
            results(kernel),
            expected,
            "{} {:?} {room} {input:?}",
            kernel.name(),
            table.stack()
        );
    }
}

#[test]
fn the_expected_kernel_is_chosen() {
    // CI names the kernel that each emulated CPU is there to test.
    let best = Kernel::available().next().unwrap().name();
    assert_eq!(Kernel::best().name(), std::env::var("EXPECTED_KERNEL").as_deref().unwrap_or(best));
    // The other tests tell the kernels apart by name.
    assert_eq!(PORTABLE.name(), "portable");
    assert_eq!(Kernel::available().filter(|kernel| kernel.name() == "portable").count(), 1);
}

#[test]
fn kernels_agree_at_every_length_and_alignment() {
    let mut rng = fastrand::Rng::with_seed(1);
    for table in tables() {
        for len in 0..=200 {
            for skip in 0..64 {
                let percent = [0, 3, 25, 100][(skip + len) % 4];
                let bytes = input(&mut rng, &table, skip + len, percent, false);
                let specials = PORTABLE.count(table.specials(), &bytes[skip..]);
                check(
                    &table,
                    &bytes[skip..],
                    skip,
                    len + specials * table.growth() + table.wrapping() + super::SLACK,
                );
            }
        }
    }
}

#[test]
fn kernels_find_one_special_byte_anywhere() {
    let mut rng = fastrand::Rng::with_seed(2);
    for table in tables() {
        let clean = input(&mut rng, &table, 520, 0, false);
        for at in 0..clean.len() {
            let mut bytes = clean.clone();
            bytes[at] = input(&mut rng, &table, 1, 100, true)[0];
            check(&table, &bytes, 0, 1024);
            for len in (at + 1..=super::SHORT).step_by(5) {
                check(&table, &bytes[..len], 0, 1024);
            }
        }
    }
}

#[test]
fn kernels_stop_at_the_same_place_in_any_room() {
    let mut rng = fastrand::Rng::with_seed(3);
    for table in tables() {
        for (percent, refusals) in [(0, false), (2, false), (30, false), (100, false), (2, true)] {
            let bytes = input(&mut rng, &table, 400, percent, refusals);
            for room in (0..700).chain((700..8000).step_by(61)) {
                check(&table, &bytes, 0, room);
                check(&table, &bytes[..room % 131], 0, room / 3);
            }
        }
    }
}

#[test]
fn a_lane_is_written_only_within_its_room() {
    let mut rng = fastrand::Rng::with_seed(5);
    let long_quotes = EscapeTable::compose(Stack::new(&[Layer::JsonString; 4]).unwrap());
    for table in tables().into_iter().chain([long_quotes]) {
        for len in 1..=super::loops::LANE + 1 {
            for room in 0..64 {
                let percent = [10, 100][rng.usize(..2)];
                check(&table, &input(&mut rng, &table, len, percent, true), 0, room);
            }
        }
    }
}

#[test]
fn ordinary_input_takes_the_fast_paths() {
    let json = EscapeTable::compose(Stack::new(&[Layer::JsonString]).unwrap());
    assert!((0..=255).all(|byte| !json.word(byte).is_none()));
    assert!(!b"\"\\\n\t".iter().any(|&byte| json.irregular().contains(byte)));
    assert!(escape_n::table(1).unwrap().is_plain());
    for kernel in Kernel::available().filter(|kernel| kernel.name() != PORTABLE.name()) {
        for text in ["clean", "\"quoted\"\n", "\x01"] {
            assert!(kernel.shortcut(&json, text.as_bytes(), &mut Vec::with_capacity(100)));
        }
    }
}

#[test]
fn every_byte_is_classified() {
    let all: Vec<u8> = (0..=255).collect();
    for layer in LAYERS.into_iter().filter(|layer| layer.rules().fits_table) {
        let table = EscapeTable::compose(Stack::new(&[layer]).unwrap());
        for start in 0..all.len() {
            for len in [4, 8, 16, 64] {
                check(&table, &all[start..all.len().min(start + len)], 0, 512);
            }
        }
    }
}

#[test]
fn tables_agree_with_their_layers() {
    let mut rng = fastrand::Rng::with_seed(4);
    let levels = (0..=8).map(|levels| escape_n::table(levels).unwrap().clone());
    for table in tables().into_iter().chain(levels) {
        for (len, percent) in [(1, 100), (50, 30), (2000, 3), (600, 90)] {
            let bytes = input(&mut rng, &table, len, percent, false);
            let text = String::from_utf8_lossy(&bytes);
            let mut expected = String::new();
            table.stack().write_escaped(&mut expected, &text).unwrap();
            for kernel in Kernel::available() {
                assert_eq!(
                    apply::escape(kernel, &table, text.as_bytes()).unwrap(),
                    expected.as_bytes()
                );
            }
        }
    }
}
