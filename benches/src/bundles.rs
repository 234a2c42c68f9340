//! Translations at run time: a `Bundle` against compiled messages.

use std::fmt::Display;
use std::hint::black_box;

use slashfmt::Bundle;

use crate::catalogs::compare;
use crate::catalogs::keyed::{Locale, t};
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::templates::{CallInput, inputs};

pub fn run(report: &mut Report<'_>) {
    let inputs = inputs();
    // The catalog is laid over itself, so that every text is a loaded one.
    let bundle = Bundle::<Locale>::load(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/keyed"));
    let bundle = bundle.unwrap();
    assert!(bundle.findings().is_empty());
    report.table(
        "A message for a `Translator`: time ÷ `t!` with a `Locale`, lower is better",
        &["`t!`", "`t!`, loaded", "`lookup`"],
    );

    macro_rules! row {
        ($name:literal, $targets:expr, $tag:literal, $key:literal, |$input:tt| $($arg:ident = $value:expr),*) => {
            report.row($name, &$targets.map(AtMost), |column| {
                let (locale, loaded) = (Locale::negotiate($tag), bundle.negotiate($tag));
                let compiled = |$input: &CallInput| t!(black_box(locale), $key $(, $arg = $value)*);
                Some(match column {
                    0 | 1 => {
                        let user = [Locale::translator($tag), loaded][column];
                        compare(&inputs, |$input| t!(black_box(&user), $key $(, $arg = $value)*), compiled)
                    }
                    _ => compare(
                        &inputs,
                        |$input| {
                            let args: &[(&str, &dyn Display)] = &[$((stringify!($arg), &$value)),*];
                            black_box(&loaded).lookup(black_box($key), black_box(args)).unwrap()
                        },
                        compiled,
                    ),
                })
            })
        };
    }
    row!(
        "two arguments",
        [1.15, 1.15, 1.8],
        "en",
        "last_logins",
        |input| count = input.count,
        user = input.words[0]
    );
    row!(
        "a Russian plural",
        [1.15, 1.15, 2.5],
        "ru",
        "copied",
        |input| count = input.count,
        user = input.words[0]
    );
    row!("no arguments", [1.3, 1.3, 2.5], "ru", "cancel", |_| );
}
