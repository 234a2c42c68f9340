//! Manipulation, against the textbook table and against a plain copy.

#[path = "../../tests/model/manipulation.rs"]
mod model;

use slashfmt::{ManipulationPlan, manipulate};

use crate::report::Report;
use crate::report::Target::{AtLeast, AtMost};
use crate::timing::ratio;

/// The time of plans for the lengths up to `ours` ÷ that of the table for those up to `theirs`.
fn plan_over_table(ours: u64, theirs: usize) -> f64 {
    let plan = ManipulationPlan::new(theirs as u64);
    assert_eq!(model::Table::new(theirs).walk(theirs), (plan.steps(), plan.edits().collect()));
    let our_lengths: Vec<u64> = (0..256).map(|less| ours - less * (ours / 10_000)).collect();
    ratio(
        (&our_lengths, |&length: &u64| ManipulationPlan::new(length)),
        (&[theirs], |&length: &usize| model::Table::new(length)),
    )
}

pub fn run(report: &mut Report<'_>) {
    report.table("Manipulation", &["ratio"]);
    report.row("plan near `u64::MAX`: time ÷ the table's for 5,000", &[AtMost(1.0)], |_| {
        Some(plan_over_table(u64::MAX, 5_000))
    });
    report.row("plan near 1,000,000: times faster than the table", &[AtLeast(2000.0)], |_| {
        Some(1.0 / plan_over_table(1_000_000, 1_000_000))
    });
    for (name, unit, limit) in [("ASCII", "message ", 2.0), ("CJK", "登录尝试", 8.0)] {
        report.row(
            &format!("`manipulate` on 1 MiB of {name}: time ÷ `to_owned`"),
            &[AtMost(limit)],
            |_| {
                let texts = [0, 1, 2, 3].map(|less| unit.repeat((1 << 20) / unit.len() - less));
                Some(ratio((&texts, |text: &String| manipulate(text)), (&texts, String::clone)))
            },
        );
    }
}
