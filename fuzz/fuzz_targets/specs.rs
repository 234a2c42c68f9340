//! Numbers and strings under a spec that is read at run time, against `format!`.
//!
//! The first four bytes choose the flags, the value's type, the width and the precision. The rest
//! is the value.
#![no_main]

use std::fmt::{self, Display, Formatter};

use slashfmt::{Template, args};

/// A formatting trait's method, such as `LowerHex::fmt`, and the letter that asks for it in a spec.
type Style<T> = (&'static str, fn(&T, &mut Formatter<'_>) -> fmt::Result);

/// Prints a value in some style, so that one `format!` serves for every type and trait.
struct Styled<'a>(&'a dyn Fn(&mut Formatter<'_>) -> fmt::Result);

impl Display for Styled<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

/// The start of a spec, and `format!` with those flags, a width and perhaps a precision.
type Flags = (&'static str, fn(Styled<'_>, usize, Option<usize>) -> String);

macro_rules! flags {
    ($($flags:literal)*) => {
        &[$(($flags, |value, width, precision| match precision {
            None => format!(concat!("{0:", $flags, "1$}"), value, width),
            Some(digits) => format!(concat!("{0:", $flags, "1$.2$}"), value, width, digits),
        })),*]
    };
}

const FLAGS: &[Flags] =
    flags!("" "+" "#" "0" "+#" "+0" "#0" "+#0" "<" "^" ">" "名<+" "*^#" "0>" "🎉^+#0" "-<0");

fn check<T: Display>(spec: [u8; 4], value: T, others: &[Style<T>]) {
    let [flags, _, width, precision] = spec.map(usize::from);
    let (flags, format) = FLAGS[flags % FLAGS.len()];
    // A width of 0 would be read as the flag `0`.
    let (width, precision) = (width + 1, (precision < 200).then_some(precision));
    let digits = precision.map(|digits| format!(".{digits}")).unwrap_or_default();
    let display: Style<T> = ("", T::fmt);
    for (letter, print) in [display].iter().chain(others) {
        let source = format!("{{value:{flags}{width}{digits}{letter}}}");
        let template = Template::parse_named(&source, &["value"]).unwrap();
        let expected = format(Styled(&|f| print(&value, f)), width, precision);
        assert_eq!(template.format(&args![value]).unwrap(), expected, "{source}");
        assert_eq!(template.display(&[&value]).unwrap().to_string(), expected, "{source}");
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&spec, rest)) = data.split_first_chunk::<4>() else { return };
    let bits = u128::from_le_bytes(std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0)));
    macro_rules! integer {
        ($type:ty) => {{
            use fmt::{Binary, LowerHex, Octal, UpperHex};
            let styles: [Style<$type>; 4] =
                [("x", LowerHex::fmt), ("X", UpperHex::fmt), ("o", Octal::fmt), ("b", Binary::fmt)];
            check(spec, bits as $type, &styles)
        }};
    }
    macro_rules! float {
        ($value:expr) => {
            check(spec, $value, &[("e", fmt::LowerExp::fmt), ("E", fmt::UpperExp::fmt)])
        };
    }
    match spec[1] % 12 {
        0 => integer!(i8),
        1 => integer!(i32),
        2 => integer!(i64),
        3 => integer!(u64),
        4 => integer!(i128),
        5 => integer!(u128),
        6 => float!(f32::from_bits(bits as u32)),
        7 => float!(f64::from_bits(bits as u64)),
        // Random bits are seldom a short decimal, and those are where rounding has its ties.
        8 => float!(f64::from(bits as i32) / 10f64.powi(i32::from((bits >> 32) as u8 % 16))),
        9 => check(spec, char::from_u32(bits as u32).unwrap_or('名'), &[]),
        10 => check(spec, bits % 2 == 1, &[]),
        _ => check(spec, String::from_utf8_lossy(rest).into_owned(), &[("?", fmt::Debug::fmt)]),
    }
});
