//! A translated message with two arguments, against `format!`.

use std::hint::black_box;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::report::{Report, Target};
use crate::templates::{Input, against, inputs};

pub mod messages {
    slashfmt::catalog!("locales/slashfmt", source = "en");
}

pub fn run(report: &mut Report<'_>) {
    let inputs = inputs();
    let std = |input: &Input| format!("Last {} login attempts by {}", input.count, input.words[0]);
    report.table("A translated message: time ÷ `format!`, lower is better", &["caption"]);
    report.chart("Catalogs, against format!");

    report.row("a `catalog!` function", &[Target::AtMost(0.9)], |_| {
        let ours = |input: &Input| {
            messages::last_logins(black_box(messages::Locale::En), input.count, input.words[0])
        };
        Some(against(&inputs, ours, std))
    });
    report.row("rust-i18n", &[], |_| {
        let theirs = |input: &Input| {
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
    report.row("fluent-bundle", &[], |_| {
        let source = "last-logins = Last { $count } login attempts by { $user }";
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();
        let pattern = bundle.get_message("last-logins")?.value()?;
        let theirs = |input: &Input| {
            let mut args = FluentArgs::with_capacity(2);
            args.set("count", input.count);
            args.set("user", input.words[0]);
            bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
        };
        Some(against(&inputs, theirs, std))
    });
}
