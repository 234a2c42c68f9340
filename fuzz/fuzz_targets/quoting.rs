//! Every reader of templates that escape, on a template and a value. It runs no interpreter.
//!
//! The first byte chooses one check, which keeps a run short. Then come a template with `§` for each placeholder, a NUL, and the value.
#![no_main]

#[path = "../../tests/model/commands.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod commands;
#[path = "../../tests/model/any_reader.rs"]
mod model;
#[path = "../../tests/places/support.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod support;

use slashfmt::Layer::{self, *};
use slashfmt_places::{Form, Hole, Verdict};

/// The layers of a template, and those of its arguments, as in `value => [SedPattern]`.
const OUTER: [&[Layer]; 6] =
    [&[], &[PosixShell], &[PosixShellDoubleQuoted], &[Fish], &[Html], &[PowerShell]];
const INNER: [&[Layer]; 12] = [
    &[],
    &[PosixShell],
    &[PosixShell, SedPattern],
    &[SedPattern],
    &[SedReplacement],
    &[Regex],
    &[ExtendedRegex],
    &[PerlString],
    &[JavaScriptString],
    &[JsonString],
    &[UrlComponent],
    &[Html],
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, rest @ ..] = data else { return };
    let Ok(input) = str::from_utf8(rest) else { return };
    let (code, value) = input.split_once('\0').unwrap_or((input, "a'"));
    match usize::from(choice % 32) {
        at if at < model::STACKS.len() => model::check(&model::STACKS[at..=at], code, value),
        at if at % 2 == 0 => commands::check_rewriting(&code.replace('¢', "§")),
        _ => mixed_arguments(code, value.as_bytes()),
    }
});

/// The macros allow what a `Template` does not: lists, `:raw`, and other layers for each argument.
/// The first byte chooses the template's layers, and each later one an argument.
fn mixed_arguments(code: &str, choices: &[u8]) {
    let [outer, arguments @ ..] = choices else { return };
    let outer = OUTER[usize::from(*outer) % OUTER.len()];
    let hole = |&choice: &u8| {
        let hole = Hole::value(&[outer, INNER[usize::from(choice) % INNER.len()]].concat());
        match choice / 16 {
            2 if hole.separator().is_some() => Hole { form: Form::List, ..hole },
            3 => Hole { form: Form::Raw, ..Hole::value(&[]) },
            _ => hole,
        }
    };
    let holes: Vec<Hole> = arguments.iter().take(8).map(hole).collect();
    let Some(last) = holes.last() else { return };
    for (slot, place) in support::places(&holes, code).iter().enumerate() {
        match (holes.get(slot).unwrap_or(last).form, place.verdict) {
            (Form::Raw, verdict) => assert!(matches!(verdict, Verdict::Safe)),
            (Form::List, Verdict::Guarded(guard) | Verdict::Integer(_, guard)) => {
                assert!(guard.rule.takes_lists)
            }
            (Form::Value | Form::List, _) => {}
        }
    }
    // With a pattern's layer under another shell's, the guards see the value too.
    let stack = [outer, INNER[usize::from(arguments[0]) % INNER.len()]].concat();
    if !stack.is_empty()
        && let Err(error) = support::fill(&stack, code, &[&String::from_utf8_lossy(arguments)])
    {
        assert!(format!("{error:#}").contains("\nhelp: "), "{stack:?} {code:?}");
    }
}
