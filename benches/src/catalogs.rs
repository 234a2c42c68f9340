//! Translated messages, against `format!`, rust-i18n and fluent-bundle.

use std::hint::black_box;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::report::{Report, Target};
use crate::templates::{CallInput, against, inputs};
use crate::timing;
use keyed::t;

pub mod messages {
    slashfmt::catalog!("locales/slashfmt", source = "en");
}

pub mod keyed {
    slashfmt::catalog!("locales/keyed", source = "en", macro_name = "t");
}

pub fn run(report: &mut Report<'_>) {
    let inputs = inputs();
    let std =
        |input: &CallInput| format!("Last {} login attempts by {}", input.count, input.words[0]);
    report.table("A translated message: time ÷ `format!`, lower is better", &["caption"]);
    report.chart("Catalogs, against format!");

    report.row("a `catalog!` function", &[Target::AtMost(0.9)], |_| {
        let ours = |input: &CallInput| {
            messages::last_logins(black_box(messages::Locale::En), input.count, input.words[0])
        };
        Some(against(&inputs, ours, std))
    });
    report.row("rust-i18n", &[], |_| {
        let theirs = |input: &CallInput| {
            rust_i18n::t!(
                "last_logins",
                locale = black_box("en"),
                count = input.count,
                user = input.words[0]
            )
            .into_owned()
        };
        Some(against(&inputs, theirs, std))
    });
    let english = bundle("en", "last-logins = Last { $count } login attempts by { $user }");
    let last_logins = fluent(&english, "last-logins");
    report.row("fluent-bundle", &[], |_| Some(against(&inputs, &last_logins, std)));

    report.table("`t!` in the current locale: time ÷ the peer's, lower is better", &["ratio"]);
    slashfmt::set_locale("en");
    rust_i18n::set_locale("en");
    let ours = |input: &CallInput| t!("last_logins", count = input.count, user = input.words[0]);
    report.row("`t!` with two arguments ÷ `format!`", &[Target::AtMost(0.65)], |_| {
        Some(compare(&inputs, ours, std))
    });
    report.row("`t!` with two arguments ÷ rust-i18n", &[Target::AtMost(0.25)], |_| {
        let theirs = |input: &CallInput| {
            rust_i18n::t!("last_logins", count = input.count, user = input.words[0])
        };
        Some(compare(&inputs, ours, theirs))
    });
    report.row("`t!` with two arguments ÷ fluent-bundle", &[Target::AtMost(0.17)], |_| {
        Some(compare(&inputs, ours, &last_logins))
    });
    report.row("`t!` without arguments ÷ rust-i18n", &[Target::AtMost(0.15)], |_| {
        Some(compare(&inputs, |_| t!("cancel"), |_| rust_i18n::t!("cancel")))
    });

    slashfmt::set_locale("ru");
    report.row("`t!` with a Russian plural ÷ fluent-bundle", &[Target::AtMost(0.15)], |_| {
        let russian = bundle("ru", include_str!("../locales/keyed/ru/main.ftl"));
        let ours = |input: &CallInput| t!("copied", count = input.count, user = input.words[0]);
        Some(compare(&inputs, ours, fluent(&russian, "copied")))
    });
}

/// The time of `ours` divided by that of `theirs`, which must give the same texts.
pub fn compare<A: AsRef<str>, B: AsRef<str>>(
    inputs: &[CallInput],
    ours: impl Fn(&CallInput) -> A,
    theirs: impl Fn(&CallInput) -> B,
) -> f64 {
    inputs.iter().for_each(|input| assert_eq!(ours(input).as_ref(), theirs(input).as_ref()));
    timing::ratio((inputs, ours), (inputs, theirs))
}

fn bundle(tag: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();
    bundle
}

/// Fills the message `id`. The peer is spared looking it up.
fn fluent(bundle: &FluentBundle<FluentResource>, id: &str) -> impl Fn(&CallInput) -> String {
    let pattern = bundle.get_message(id).unwrap().value().unwrap();
    move |input| {
        let mut args = FluentArgs::with_capacity(2);
        args.set("count", input.count);
        args.set("user", input.words[0]);
        bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
    }
}
