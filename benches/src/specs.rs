//! Templates with names and format specs, against `format!`.

use std::collections::HashMap;
use std::hint::black_box;

use slashfmt::{Template, args, fmt_placeholders};
use strfmt::DisplayStr;

use crate::report::{Report, Target, Target::AtMost};
use crate::templates::{CallInput, against, inputs};
use crate::timing::ratio;

const COLUMNS: &[&str] = &["macro", "`parse_named`", "formatx", "strfmt"];

/// Measures one column of `COLUMNS` on a template that all of them read alike.
macro_rules! workload {
    ($inputs:expr, $template:literal, |$input:ident| $($name:ident = $value:expr),*) => {
        |column: usize| {
            let std = |$input: &CallInput| format!($template, $($name = $value),*);
            match column {
                0 => Some(against($inputs, |$input| fmt_placeholders!($template, $($name = $value),*), std)),
                1 => {
                    let names = [$(stringify!($name)),*];
                    let template = Template::parse_named(black_box($template), &names).unwrap();
                    Some(against($inputs, |$input| template.format(&args![$($value),*]).unwrap(), std))
                }
                2 => {
                    let template = formatx::Template::new(black_box($template)).ok()?;
                    peer($inputs, std, |$input| {
                        template.render()$(.named(stringify!($name), &$value))*.finish().ok()
                    })
                }
                _ => peer($inputs, std, |$input| {
                    $(let $name = $value;)*
                    let values = HashMap::from([
                        $((stringify!($name).to_owned(), &$name as &dyn DisplayStr)),*
                    ]);
                    strfmt::strfmt(black_box($template), &values).ok()
                }),
            }
        }
    };
}

/// Times a peer, unless it refuses the template or prints something else than `format!`.
fn peer(
    inputs: &[CallInput],
    std: impl Fn(&CallInput) -> String,
    peer: impl Fn(&CallInput) -> Option<String>,
) -> Option<f64> {
    let agrees = inputs.iter().all(|input| peer(input) == Some(std(input)));
    agrees.then(|| ratio((inputs, peer), (inputs, std)))
}

#[derive(Debug)]
#[expect(dead_code, reason = "only `Debug` reads the fields")]
struct Login {
    user: &'static str,
    attempts: u32,
}

pub fn run(report: &mut Report<'_>) {
    let inputs = &inputs();
    let targets = |ours: f64, named: f64| [AtMost(ours), AtMost(named), Target::None, Target::None];
    report.table("Names and specs: time ÷ `format!`, lower is better", COLUMNS);
    report.row(
        "the caption, with names",
        &targets(0.55, 0.75),
        workload!(
            inputs,
            "Last {count} login attempts by {user}",
            |input| count = input.count,
            user = input.words[0]
        ),
    );
    report.row(
        "`total {price:.2} EUR`",
        &targets(0.45, 0.55),
        workload!(inputs, "total {price:.2} EUR", |input| price = input.price),
    );
    report.row(
        "`total {price} EUR`",
        &targets(0.4, 0.5),
        workload!(inputs, "total {price} EUR", |input| price = input.price),
    );
    report.row(
        "`mean {mean} EUR`, with about 16 digits",
        &[],
        workload!(inputs, "mean {mean} EUR", |input| mean = input.price / 7.3),
    );
    report.row(
        "`{user:<24} {bytes:>10}`",
        &targets(0.4, 0.5),
        workload!(
            inputs,
            "{user:<24} {bytes:>10}",
            |input| user = input.words[0],
            bytes = input.bytes
        ),
    );
    report.row(
        "`{bytes:#010x}`",
        &targets(0.5, 0.6),
        workload!(inputs, "{bytes:#010x}", |input| bytes = input.bytes),
    );
    report.row(
        "`{h:02}:{m:02}:{s:02}`",
        &targets(0.45, 0.6),
        workload!(
            inputs,
            "{h:02}:{m:02}:{s:02}",
            |input| h = input.bytes / 3600 % 24,
            m = input.bytes / 60 % 60,
            s = input.bytes % 60
        ),
    );
    report.row(
        "`{price:.2e}`",
        &targets(1.0, 1.0),
        workload!(inputs, "{price:.2e}", |input| price = input.price),
    );
    report.row("`{login:?}`, a derived struct", &[AtMost(1.05)], |column| {
        let login = |input: &CallInput| Login { user: input.words[0], attempts: input.count };
        (column == 0).then(|| {
            against(
                inputs,
                |input| fmt_placeholders!("{login:?}", login = login(input)),
                |input| format!("{login:?}", login = login(input)),
            )
        })
    });
}
