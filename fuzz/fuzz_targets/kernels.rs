//! Every kernel and output path against layers applied one by one.
//!
//! The first bytes choose the stack, and the rest are the text.
#![no_main]

#[path = "../../tests/model/layers.rs"]
mod model;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [depth, last, rest @ ..] = data else { return };
    let Some((outer, text)) = rest.split_at_checked(usize::from(depth % 4)) else { return };
    let mut layers: Vec<_> =
        outer.iter().map(|pick| model::ALL[usize::from(*pick) % model::HANDING_ON]).collect();
    layers.push(model::ALL[usize::from(*last) % model::ALL.len()]);
    model::check(&layers, text);
});
