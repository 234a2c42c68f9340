//! Filling templates, against `format!`.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display, Write};
use std::hint::black_box;

use dyn_fmt::AsStrFormatExt;
use icu_pattern::MultiNamedPlaceholderPattern;
use slashfmt::{Template, args, fmt_placeholders, write_placeholders};
use writeable::TryWriteable;

use crate::report::{Report, Target, Target::AtMost};
use crate::timing::ratio;

/// One call's arguments.
#[derive(Debug)]
pub struct CallInput {
    pub count: u32,
    pub bytes: u64,
    pub words: [&'static str; 10],
    pub price: f64,
    point: Point,
}

#[derive(Debug)]
struct Point(i32, i32);

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.0, self.1)
    }
}

/// Numbers of one to five digits and words of 3 to 20 letters, too many for a branch predictor to learn.
pub fn inputs() -> Vec<CallInput> {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
    let mut rng = fastrand::Rng::with_seed(1);
    let input = |_: usize| CallInput {
        count: rng.u32(..100_000) >> rng.u32(..16),
        bytes: rng.u64(..1 << 32) >> rng.u32(..24),
        words: [(); 10].map(|()| &LETTERS[rng.usize(..6)..][..rng.usize(3..=20)]),
        price: f64::from(rng.u32(..100_000)) / 100.0,
        point: Point(rng.i32(-999..999), rng.i32(-999..999)),
    };
    (0..16_384).map(input).collect()
}

/// How a programmer would append each type by hand.
trait Push {
    fn push_to(&self, out: &mut String);
}

macro_rules! push {
    ($($type:ty),* => |$value:ident, $out:ident| $body:expr) => {$(
        impl Push for $type {
            #[inline(always)]
            fn push_to(&self, $out: &mut String) {
                let $value = self;
                $body;
            }
        }
    )*};
}
push!(&str => |text, out| out.push_str(text));
push!(u32, u64 => |number, out| out.push_str(itoa::Buffer::new().format(*number)));
push!(f64, Point => |value, out| write!(out, "{value}").unwrap());

#[derive(Clone, Copy)]
enum Contender {
    Macro,
    Parsed,
    Lenient,
    Write,
    ByHand,
    Ufmt,
    Formatx,
    IcuPattern,
    DynFmt,
    Strfmt,
}

/// Checks that `ours` gives what `theirs` does, and then times them.
pub fn against(
    inputs: &[CallInput],
    mut ours: impl FnMut(&CallInput) -> String,
    theirs: impl Fn(&CallInput) -> String,
) -> f64 {
    inputs.iter().for_each(|input| assert_eq!(ours(input), theirs(input)));
    ratio((inputs, ours), (inputs, theirs))
}

/// Defines a function that measures any contender on one template: text, then a placeholder, and
/// so on. Every peer gets the template in its own syntax.
macro_rules! workload {
    ($name:ident, |$input:ident| $($text:literal $index:literal $value:expr;)* end $end:literal, ufmt: $ufmt:expr) => {
        fn $name(contender: Contender, inputs: &[CallInput]) -> Option<f64> {
            const NUMBERED: &str = concat!($($text, "{", $index, "}",)* $end);
            const PLAIN: &str = concat!($($text, "{}",)* $end);
            let std = |$input: &CallInput| format!(concat!($($text, "{}",)* $end), $($value),*);
            Some(match contender {
                Contender::Macro => against(inputs, |$input| fmt_placeholders!(NUMBERED, $($value),*), std),
                Contender::Parsed => {
                    let template = Template::parse(black_box(NUMBERED)).unwrap();
                    against(inputs, |$input| template.format(&args![$($value),*]).unwrap(), std)
                }
                Contender::Lenient => {
                    against(inputs, |$input| slashfmt::format(black_box(NUMBERED), &args![$($value),*]), std)
                }
                Contender::Write => {
                    let (mut ours, mut theirs) = (String::new(), String::new());
                    let ratio = ratio(
                        (inputs, |$input: &CallInput| {
                            ours.clear();
                            write_placeholders!(black_box(&mut ours), NUMBERED, $($value),*)
                        }),
                        (inputs, |$input: &CallInput| {
                            theirs.clear();
                            write!(black_box(&mut theirs), concat!($($text, "{}",)* $end), $($value),*)
                        }),
                    );
                    assert_eq!(ours, theirs);
                    ratio
                }
                Contender::ByHand => against(inputs, |$input| {
                    let mut out = String::with_capacity(PLAIN.len() + 20 * [$($index),*].len());
                    $(out.push_str($text); $value.push_to(&mut out);)*
                    out + $end
                }, std),
                Contender::Ufmt => {
                    let write: Option<fn(&mut String, &CallInput)> = $ufmt;
                    let write = write?;
                    against(inputs, |input| {
                        let mut out = String::new();
                        write(&mut out, input);
                        out
                    }, std)
                }
                Contender::Formatx => {
                    let template = formatx::Template::new(PLAIN).unwrap();
                    against(inputs, |$input| template.render()$(.arg(&$value))*.finish().unwrap(), std)
                }
                Contender::IcuPattern => {
                    let pattern = MultiNamedPlaceholderPattern::try_from_str(NUMBERED, Default::default()).unwrap();
                    against(inputs, |$input| {
                        pattern
                            .try_interpolate(BTreeMap::from([$((stringify!($index), AnyWriteable(&$value))),*]))
                            .try_write_to_string()
                            .ok()
                            .unwrap()
                            .into_owned()
                    }, std)
                }
                Contender::DynFmt => {
                    against(inputs, |$input| black_box(PLAIN).format([$(&$value as &dyn Display),*]), std)
                }
                Contender::Strfmt => against(inputs, |$input| {
                    let values = HashMap::from([$(($index, $value.to_string())),*]);
                    strfmt::strfmt::<u8, String>(black_box(NUMBERED), &values).unwrap()
                }, std),
            })
        }
    };
}

/// Gives values of different types one type, which `icu_pattern` needs.
struct AnyWriteable<'a>(&'a dyn Display);

impl writeable::Writeable for AnyWriteable<'_> {
    fn write_to<W: Write + ?Sized>(&self, out: &mut W) -> fmt::Result {
        write!(out, "{}", self.0)
    }
}

workload!(caption, |input|
    "Last " 1 input.count; " login attempts by " 2 input.words[0]; end "",
    ufmt: Some(|out, input| {
        ufmt::uwrite!(out, "Last {} login attempts by {}", input.count, input.words[0]).unwrap();
    })
);

workload!(log_line, |input|
    "[" 1 input.words[0]; "] user " 2 input.words[1]; " fetched /" 3 input.words[2];
    " in " 4 input.count; " ms, " 5 input.bytes; end " bytes",
    ufmt: Some(|out, input| {
        let [level, user, path, ..] = input.words;
        ufmt::uwrite!(out, "[{}] user {} fetched /{} in {} ms, {} bytes", level, user, path, input.count, input.bytes).unwrap();
    })
);

macro_rules! letter {
    ($line:literal: $($index:literal)*) => {
        workload!(letter, |input| $($line $index input.words[$index - 1];)* end ".",
            ufmt: Some(|out, input| {
                $(ufmt::uwrite!(out, "{}{}", $line, input.words[$index - 1]).unwrap();)*
                out.push('.');
            })
        );
    };
}
letter!(". We have looked into the matter with the care that it deserves, and will write again to ": 1 2 3 4 5 6 7 8 9 10);

workload!(display, |input| "Paid " 1 input.price; " at " 2 input.point; end "", ufmt: None);

pub fn run(report: &mut Report<'_>) {
    let inputs = inputs();
    report
        .table("Time ÷ `format!`, lower is better", &["caption", "log line", "1 KB", "`Display`"]);
    report.chart("Templates, against format!");
    let rows: [(&str, Contender, &[Target]); 10] = [
        (
            "`fmt_placeholders!`",
            Contender::Macro,
            &[AtMost(0.55), AtMost(0.55), AtMost(0.55), AtMost(1.0)],
        ),
        (
            "`Template::format`",
            Contender::Parsed,
            &[AtMost(0.75), AtMost(0.75), AtMost(0.75), Target::None],
        ),
        (
            "`format`, parsing each call",
            Contender::Lenient,
            &[AtMost(1.0), AtMost(1.0), AtMost(1.0), Target::None],
        ),
        (
            "`write_placeholders!` ÷ `write!`",
            Contender::Write,
            &[AtMost(0.6), AtMost(0.6), AtMost(0.6), Target::None],
        ),
        ("`push_str` and itoa, by hand", Contender::ByHand, &[]),
        ("ufmt", Contender::Ufmt, &[]),
        ("formatx, parsed before", Contender::Formatx, &[]),
        ("icu_pattern, parsed before", Contender::IcuPattern, &[]),
        ("dyn-fmt", Contender::DynFmt, &[]),
        ("strfmt", Contender::Strfmt, &[]),
    ];
    for (name, contender, targets) in rows {
        report.row(name, targets, |column| {
            [caption, log_line, letter, display][column](contender, &inputs)
        });
    }
}
