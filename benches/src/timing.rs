//! Timing two contenders against each other.

use std::hint::black_box;
use std::time::{Duration, Instant};

const SAMPLES: usize = 61;
const SAMPLE_TIME: Duration = Duration::from_millis(2);

/// The time of `ours` divided by that of `theirs`, each run over all of its inputs.
///
/// Samples alternate, and the result is the median of the pairs' ratios, so that a drifting clock
/// or a busy neighbour touches both alike. Dropping a result is part of the time.
pub fn ratio<A, B, X, Y>(
    (our_inputs, mut ours): (&[A], impl FnMut(&A) -> X),
    (their_inputs, mut theirs): (&[B], impl FnMut(&B) -> Y),
) -> f64 {
    let rounds = |once: f64| (SAMPLE_TIME.as_secs_f64() / once).ceil() as usize;
    let our_rounds = rounds(sample(our_inputs, &mut ours, 2) * our_inputs.len() as f64);
    let their_rounds = rounds(sample(their_inputs, &mut theirs, 2) * their_inputs.len() as f64);
    median((0..SAMPLES).map(|_| {
        sample(our_inputs, &mut ours, our_rounds) / sample(their_inputs, &mut theirs, their_rounds)
    }))
}

/// Seconds for one call.
#[inline(never)]
fn sample<T, R>(inputs: &[T], work: &mut impl FnMut(&T) -> R, rounds: usize) -> f64 {
    let start = Instant::now();
    for _ in 0..rounds {
        for input in inputs {
            black_box(&work(black_box(input)));
        }
    }
    start.elapsed().as_secs_f64() / (rounds * inputs.len()) as f64
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
