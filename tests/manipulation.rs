//! Manipulation against the textbook table.

#[path = "model/manipulation.rs"]
mod model;
#[path = "support/random.rs"]
mod random;

use serde_json::{Value, json};
use slashfmt::{ManipulationPlan, manipulate, manipulate_bytes};

#[test]
fn known_cases() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/manipulation.json")).unwrap();
    for case in cases {
        let length = case["length"].as_u64().unwrap();
        let plan = ManipulationPlan::new(length);
        let edits: Vec<_> = plan.edits().collect();
        assert_eq!(json!({ "length": length, "steps": plan.steps(), "edits": edits }), case);
    }
}

#[test]
fn every_length_agrees_with_the_table() {
    let table = model::Table::new(100_000);
    for length in 0..=100_000 {
        let plan = ManipulationPlan::new(length as u64);
        assert_eq!((plan.steps(), plan.edits().collect()), table.walk(length), "{length}");
    }
}

#[test]
fn huge_plans_are_walks_that_no_first_step_beats() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let length = rng.u64(1 << 40..) >> rng.u32(..24);
        let plan = ManipulationPlan::new(length);
        let (mut at, mut steps) = (length, 0);
        for (position, mark) in plan.edits() {
            let divisor = if mark == '#' { 3 } else { 2 };
            assert_eq!(position % divisor, 0);
            (at, steps) = (position / divisor, steps + at - position + 1);
        }
        assert_eq!(steps + at - 1, u64::from(plan.steps()));
        let jumps = [2, 3]
            .into_iter()
            .filter(|&divisor| length.is_multiple_of(divisor))
            .map(|divisor| length / divisor);
        let best = jumps.chain([length - 1]).map(|next| ManipulationPlan::new(next).steps()).min();
        assert_eq!(Some(plan.steps() - 1), best);
    }
}

#[test]
fn messages_are_marked_by_char_and_by_byte() {
    let (table, ascii) = (model::Table::new(20_000), "plain ".repeat(50));
    let mut rng = fastrand::Rng::with_seed(2);
    for pieces in [&["a", &ascii][..], &["a", "é", "名", "🎉", "e\u{301}"], &[&ascii, "名"]] {
        for most in (0..300).map(|round| if pieces.len() == 2 { round / 6 } else { round * 5 }) {
            let message = random::text(&mut rng, pieces, most);
            let (mut chars, mut bytes) =
                (Vec::from_iter(message.chars()), message.clone().into_bytes());
            table.walk(chars.len()).1.iter().for_each(|&(at, mark)| chars[at as usize - 1] = mark);
            table
                .walk(bytes.len())
                .1
                .iter()
                .for_each(|&(at, mark)| bytes[at as usize - 1] = mark as u8);
            assert_eq!(manipulate(&message), String::from_iter(chars));
            let mut marked = message.into_bytes();
            manipulate_bytes(&mut marked);
            assert_eq!(marked, bytes);
        }
    }
}

#[test]
fn the_macro_agrees() {
    macro_rules! agree {
        ($($message:literal => $marked:literal)*) => {$(
            assert_eq!([concat!(manipulate!($message)), &manipulate($message)], [$marked; 2]);
        )*};
    }
    agree!("abcdefghijk" => "ab#defgh#jk" "aabbcc" => "aa#bc_" "ab" => "ab" "一二三四" => "一二#四" "" => "");
}
