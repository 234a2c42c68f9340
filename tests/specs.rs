//! Generated specs and values against `format!` itself: in the macros, in constants and at run time.

use std::fmt::{self, Debug, Display};

use slashfmt::{
    Template, TemplateErrorKind, args, const_placeholders, fmt_escaped, fmt_placeholders,
    placeholders, write_placeholders,
};

include!(concat!(env!("OUT_DIR"), "/specs.rs"));

const WIDTH: usize = 14;
const PRECISION: usize = 4;

/// Ignores its width, and shows every option that reaches it.
struct Options;

impl Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flags = [f.sign_plus(), f.sign_minus(), f.alternate(), f.sign_aware_zero_pad()];
        write!(f, "{:?}", (f.fill(), f.align(), flags, f.width(), f.precision()))
    }
}

#[derive(Debug)]
#[expect(dead_code, reason = "only `Debug` reads it")]
struct Derived(u8, Option<f32>, &'static str);

fn doubles() -> Vec<f64> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut all =
        vec![f64::NAN, f64::INFINITY, 0.0, 5e-324, f64::MIN_POSITIVE, f64::MAX, 1e15, 1e16, 1e-7];
    all.extend([
        0.5,
        1.5,
        2.5,
        0.125,
        0.375,
        0.05,
        9.995,
        999.9996,
        1234.56,
        2_f64.powi(50) + 0.25,
    ]);
    all.extend((0..40).map(|_| f64::from(rng.u32(..)) / f64::from(1 << rng.u32(..30))));
    all.extend((0..10).map(|_| f64::from_bits(rng.u64(..))));
    all.iter().flat_map(|&value| [value, -value]).collect()
}

fn singles() -> Vec<f32> {
    doubles()
        .iter()
        .map(|&value| value as f32)
        .chain([1_223_594.0 + 0.25, 1e-45, f32::MAX])
        .collect()
}

const TEXTS: [&str; 6] = [
    "",
    "a",
    "名前",
    "e\u{301}\u{301}",
    "🎉 \"quoted\"\n",
    "a text that is longer than most of the widths",
];

/// Checks that every macro gives `format!`'s bytes, and returns them.
macro_rules! agree {
    ($name:ident, $template:literal, $value:expr) => {{
        let $name = $value;
        let expected = format!($template);
        let mut written = Vec::new();
        write_placeholders!(written, $template).unwrap();
        let results = [
            fmt_placeholders!($template),
            placeholders!($template).to_string(),
            String::from_utf8(written).unwrap(),
        ];
        assert_eq!(results, [&*expected; 3], "{}", $template);
        expected
    }};
}

#[track_caller]
fn at_run_time<T: Display>(template: &str, value: T, expected: &str) {
    if template.contains('$') || template.contains("x?") || template.contains("X?") {
        let error = Template::parse_named(template, &["value"]).unwrap_err();
        return assert_eq!(error.kind(), TemplateErrorKind::Malformed);
    }
    let parsed = Template::parse_named(template, &["value"]).unwrap();
    assert_eq!(parsed.format(&args![value]).unwrap(), expected, "{template}");
    assert_eq!(parsed.display(&[&value]).unwrap().to_string(), expected, "{template}");
}

/// Defines a function that tries a group of specs on one value.
macro_rules! group {
    ($function:ident, $group:ident, $($bound:tt)*) => {
        fn $function<T: $($bound)*>(value: T, run_time: fn(&str, &T, &str)) {
            macro_rules! check {
                ($name:ident, $template:literal) => {
                    run_time($template, &value, &agree!($name, $template, &value))
                };
            }
            $group!(check);
        }
    };
}

group!(display, displayed, Display);
group!(debug, debugged, Debug);
group!(radix, in_radix, fmt::LowerHex + fmt::UpperHex + fmt::Octal + fmt::Binary);
group!(exponent, in_exponent, fmt::LowerExp + fmt::UpperExp);

fn same<T: Display>(template: &str, value: &T, expected: &str) {
    at_run_time(template, value, expected);
}

fn macros_only<T>(_: &str, _: &T, _: &str) {}

#[test]
fn integers() {
    macro_rules! extremes {
        ($($type:ty)*) => {$(
            for value in [<$type>::MIN, <$type>::MIN / 3, 0, 7, 100, <$type>::MAX] {
                display(value, same);
                radix(value, same);
            }
        )*};
    }
    extremes!(i8 u32 i64 u64 i128 u128);
    debug(-255, macros_only);
    exponent(1200, macros_only);
}

#[test]
fn floats() {
    for value in doubles() {
        display(value, same);
        exponent(value, same);
        debug(value, macros_only);
    }
    for value in singles() {
        display(value, same);
        exponent(value, same);
    }
}

#[test]
fn texts() {
    for text in TEXTS {
        display(text.to_owned(), same);
        debug(text.to_owned(), same);
    }
    for c in ['a', '名', '\u{301}'] {
        display(c, same);
    }
    display(true, same);
}

#[test]
fn other_types_get_every_option() {
    display(Options, macros_only);
    debug(Derived(200, Some(1.0), "a"), macros_only);
    let boxed = Box::new(1);
    macro_rules! check {
        ($name:ident, $template:literal) => {
            agree!($name, $template, &raw const *boxed);
            agree!($name, $template, &boxed)
        };
    }
    pointed_to!(check);
}

#[test]
fn escaping_comes_after_the_spec() {
    let value = "<名>";
    macro_rules! check {
        ($name:ident, $template:literal) => {{
            let $name = value;
            let expected = format!($template).replace('<', "&lt;").replace('>', "&gt;");
            assert_eq!(fmt_escaped!([Html], $template).unwrap(), expected);
            if let Ok(parsed) = Template::parse_named($template, &["value"]) {
                assert_eq!(
                    parsed.format_escaping_args(&slashfmt::escaper!([Html]), &[value]).unwrap(),
                    expected
                );
            }
        }};
    }
    displayed!(check);
}

#[test]
fn constants() {
    macro_rules! check {
        ($template:literal, $value:expr) => {
            assert_eq!(
                const_placeholders!($template, $value),
                format!($template, $value),
                "{}",
                $template
            )
        };
    }
    constants!(check);
}

#[test]
fn the_widest_specs_work() {
    assert_eq!(fmt_placeholders!("{:65535.65535}", 0.1), format!("{:65535.65535}", 0.1));
    at_run_time("{value:名^65535.65535}", 0.1, &format!("{:名^65535.65535}", 0.1));
    assert_eq!(const_placeholders!("{:>65535}", 1), format!("{:>65535}", 1));
}
