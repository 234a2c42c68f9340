//! Every way to print is compared with `format!`.

use std::prelude::rust_2024::*;
use std::{format, vec};

use slashfmt_core::syntax::{Align, Notation, Style};

use super::*;
use crate::template::Arg;
use crate::template::output::Output;
use crate::template::sink::Sink;

fn in_capacity(arg: Arg<'_>, capacity: usize) -> String {
    let mut string = String::with_capacity(capacity);
    Output::new(&mut string).arg(arg).unwrap();
    string
}

/// Checks both sinks, and that the hint is enough.
#[track_caller]
fn check(arg: Arg<'_>, expected: &str) {
    let string = in_capacity(arg, arg.size_hint());
    assert_eq!(string, expected);
    assert_eq!(string.capacity(), arg.size_hint(), "{expected}");
    let mut written = String::new();
    (&mut written).arg(arg).unwrap();
    assert_eq!(written, expected);
}

#[track_caller]
fn check_styled<T: ?Sized>(value: &T, style: Style, expected: &str) {
    check({ Styled::EMPTY }.of(&value, style, format_args!("the fallback")), expected);
}

/// Checks a value in one notation with each alignment and all flags.
macro_rules! check_specs {
    ($value:expr, $notation:ident $type:literal, $widths:expr, $precisions:expr) => {
        for (width, precision) in $widths.into_iter().flat_map(|w| $precisions.map(|p| (w, p))) {
            let style = Style::PLAIN.with_notation(Notation::$notation).with_width(width);
            let style = precision.map_or(style, |precision| style.with_precision(precision));
            check_specs!(@flags $value, $type, style, "");
            check_specs!(@flags $value, $type, style.with_padding(' ', Align::Left), "<");
            check_specs!(@flags $value, $type, style.with_padding('*', Align::Center), "*^");
            check_specs!(@flags $value, $type, style.with_padding('名', Align::Right), "名>");
        }
    };
    (@flags $value:expr, $type:literal, $style:expr, $align:literal) => {
        check_specs!(@each $value, $type, $style, $align, "" "+" "#" "0" "+#" "+0" "#0" "+#0")
    };
    (@each $value:expr, $type:literal, $style:expr, $align:literal, $($flags:literal)*) => {$(
        let style = $style.with_flags($flags.contains('+'), $flags.contains('#'), $flags.contains('0'));
        let expected = match style.precision() {
            None => format!(concat!("{0:", $align, $flags, "1$", $type, "}"), $value, style.width()),
            Some(precision) => format!(
                concat!("{0:", $align, $flags, "1$.2$", $type, "}"),
                $value, style.width(), precision
            ),
        };
        check_styled(&$value, style, &expected);
    )*};
}

#[test]
fn integers_agree_with_every_spec() {
    use core::fmt::{Binary, Display, LowerHex, Octal, UpperHex};
    fn check_integer<T: Display + LowerHex + UpperHex + Octal + Binary>(number: T) {
        check_specs!(number, Display "", [0, 7, 41], [None, Some(1)]);
        check_specs!(number, LowerHex "x", [0, 10], [None]);
        check_specs!(number, UpperHex "X", [21], [None]);
        check_specs!(number, Octal "o", [0, 30], [None]);
        check_specs!(number, Binary "b", [0, 140], [None]);
    }
    [i8::MIN, -1, 0].into_iter().for_each(check_integer);
    [i32::MIN, 48_879].into_iter().for_each(check_integer);
    [i64::MIN, -2].into_iter().for_each(check_integer);
    [i128::MIN, -1, 5, i128::MAX].into_iter().for_each(check_integer);
    [9, u128::MAX].into_iter().for_each(check_integer);
    check_integer(u64::MAX);
}

#[test]
fn integers_of_every_length_agree() {
    let style = |notation| Style::PLAIN.with_notation(notation).with_width(22);
    let powers = (0..20).map(|power| 10_u64.pow(power)).chain((0..64).map(|power| 1 << power));
    let mut rng = fastrand::Rng::with_seed(1);
    let random = (0..500).map(|_| rng.u64(..) >> rng.u32(..64));
    for number in powers.flat_map(|power| [power - 1, power]).chain(random).chain(0..100) {
        check_styled(&number, style(Notation::Display), &format!("{number:22}"));
        check_styled(&number, style(Notation::LowerHex), &format!("{number:22x}"));
        check_styled(&number, style(Notation::Octal), &format!("{number:22o}"));
        for width in 0..10 {
            let zeros = Style::PLAIN.with_width(width).with_flags(false, false, true);
            check_styled(&number, zeros, &format!("{number:00$}", usize::from(width)));
        }
        let (short, word) = (number as i16, number as isize);
        check_styled(&short, style(Notation::Binary), &format!("{short:22b}"));
        check_styled(&word, style(Notation::UpperHex), &format!("{word:22X}"));
    }
}

#[test]
fn floats_agree_with_every_spec() {
    let ends = [f64::NAN, -f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MIN, 5e-324];
    for number in ends.into_iter().chain([0.0, -0.0, -0.001, 2.5, 1234.56, -99.999]) {
        check_specs!(number, Display "", [0, 12], [None, Some(0), Some(2), Some(25)]);
        check_specs!(number, LowerExp "e", [0, 13], [None, Some(3)]);
        check_specs!(number as f32, UpperExp "E", [14], [None, Some(0)]);
        check_specs!(number as f32, Display "", [9], [None, Some(1)]);
    }
}

fn check_float<F: core::fmt::Display + core::fmt::LowerExp>(number: F, places: u16) {
    check(Arg::of_sized(&number), &format!("{number}"));
    let expected = format!("{number:.*}", usize::from(places));
    let style = Style::PLAIN.with_precision(places);
    check_styled(&number, style, &expected);
    let expected = format!("{number:.*e}", usize::from(places));
    check_styled(&number, style.with_notation(Notation::LowerExp), &expected);
}

#[test]
fn ties_and_carries_before_an_exponent_agree() {
    for (digits, power) in [5, 15, 25, 95, 125, 135, 995, 9995]
        .into_iter()
        .flat_map(|it| (-20..16).map(move |power| (it, power)))
    {
        let number: f64 = format!("{digits}e{power}").parse().unwrap();
        for near in [number.next_down(), number, number.next_up()] {
            [0, 1, 2, 15, 17].into_iter().for_each(|places| check_float(near, places));
        }
    }
}

#[test]
fn powers_of_two_and_ten_and_their_neighbours_agree() {
    let twos = (-100..70).map(|power| 2_f64.powi(power));
    let tens = (-323..=308).step_by(7).chain(-30..30).map(|p| format!("1e{p}").parse().unwrap());
    for (number, places) in twos.chain(tens).zip((0..22).cycle()) {
        for near in [number.next_down(), number, number.next_up()] {
            check_float(near, places);
        }
        let number = number as f32;
        for near in [number.next_down(), number, number.next_up()] {
            check_float(near, places);
        }
    }
}

#[test]
fn seeded_floats_agree() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..4_000 {
        let places = rng.u16(..22);
        let everyday = f64::from_bits(rng.u64(960 << 52..1090 << 52));
        let price = f64::from(rng.i32(..) >> rng.u32(..31)) / 10_f64.powi(rng.i32(0..12));
        for number in [everyday, price] {
            check_float(number, places);
            check_float(number as f32, places);
        }
    }
    for _ in 0..200 {
        check_float(f64::from_bits(rng.u64(..)), 3);
        check_float(f32::from_bits(rng.u32(..)), 3);
    }
}

#[test]
fn floats_with_up_to_five_places_and_their_neighbours_agree() {
    let mut rng = fastrand::Rng::with_seed(4);
    for digits in (1..300).chain((0..3_000).map(|_| rng.u64(..1 << 34) >> rng.u32(..30))) {
        for number in [digits as f64 / 1e4, digits as f64 / 1e5] {
            for near in [number.next_down(), number, number.next_up()] {
                check(Arg::of_sized(&near), &format!("{near}"));
            }
            let number = number as f32;
            for near in [number.next_down(), number, number.next_up()] {
                check(Arg::of_sized(&near), &format!("{near}"));
            }
        }
    }
}

#[test]
fn ties_go_the_way_they_do_in_core() {
    check(Arg::of_sized(&(1_223_594.0_f32 + 0.25)), "1223594.3");
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..3_000 {
        // An odd number of halves, quarters and so on ends in a 5, which is a tie one place before.
        let places = rng.u16(..12);
        let scale = f64::from(2 << places);
        check_float((rng.u64(..1 << 53) >> rng.u32(..12) | 1) as f64 / scale, places);
        check_float((rng.u32(..1 << 24) >> rng.u32(..12) | 1) as f32 / scale as f32, places);
        check_float(f64::from(rng.u8(..) | 1) / scale, places);
    }
}

/// Below 2⁻¹², the product that holds the digits is shifted once more before it is rounded.
#[test]
fn ties_of_small_numbers_go_the_way_they_do_in_core() {
    for (places, odd) in (12..20).flat_map(|places| [1, 3, 5, 7].map(|odd| (places, odd))) {
        let tie = f64::from(odd) / f64::from(2 << places);
        for near in [tie.next_down(), tie, tie.next_up()] {
            check_float(near, places);
        }
    }
}

#[test]
fn debug_escapes_each_ascii_character_as_core_does() {
    let debug = Style::PLAIN.with_notation(Notation::Debug);
    for text in ('\0'..='\x7f').map(String::from) {
        check_styled(text.as_str(), debug, &format!("{text:?}"));
    }
}

#[test]
fn text_agrees_with_every_spec() {
    let long = "long ".repeat(40);
    for text in ["", "a", "word", "名前", "e\u{301}🦀", "\"\\\n\u{7f}'", "\u{1}\u{1}", &long] {
        check_specs!(text, Display "", [0, 3, 20, 40], [None, Some(0), Some(2), Some(5)]);
        check_specs!(text, Debug "?", [0, 20], [None, Some(1)]);
    }
    for character in ['a', '🦀'] {
        check_specs!(character, Display "", [0, 4], [None, Some(0), Some(1)]);
    }
    for truth in [true, false] {
        check_specs!(truth, Display "", [0, 8], [None, Some(2)]);
    }
}

#[test]
fn a_wide_character_is_seen_wherever_it_stands() {
    for (before, after) in (0..36).flat_map(|before| (0..36).map(move |after| (before, after))) {
        let text = "a".repeat(before) + "é" + &"b".repeat(after);
        check_styled(text.as_str(), Style::PLAIN.with_width(40), &format!("{text:40}"));
    }
}

#[test]
fn the_largest_width_and_precision_work() {
    let style = Style::PLAIN.with_width(u16::MAX);
    check_styled("é", style.with_padding('🦀', Align::Center), &format!("{:🦀^65535}", "é"));
    check_styled(&-7, style.with_flags(false, false, true), &format!("{:065535}", -7));
    check_styled(&0.1, style.with_precision(u16::MAX), &format!("{:65535.65535}", 0.1));
    let exponent = Style::PLAIN.with_notation(Notation::LowerExp);
    for number in [f64::MIN_POSITIVE.next_down(), 0.0, 1e300, f64::INFINITY] {
        let most = format!("{number:.65534e}");
        check_styled(&number, exponent.with_precision(65_534), &most);
        check_styled(&number, exponent.with_precision(65_535), &most.replace('e', "0e"));
    }
}

#[test]
fn any_capacity_gives_the_same_text() {
    let values = [Value::Str("añb"), Value::F64(-1.0 / 3e5), Value::I128(-5), Value::Char('名')];
    for (value, width) in values.into_iter().flat_map(|value| [0, 9, 30, 60].map(|w| (value, w))) {
        let style = Style::PLAIN.with_width(width).with_padding('.', Align::Center);
        let styled = StyledValue::new(value, style);
        let expected = in_capacity(styled.arg(), 200);
        for capacity in 0..90 {
            assert_eq!(in_capacity(styled.arg(), capacity), expected);
        }
    }
}

#[test]
fn other_types_and_notations_print_the_fallback() {
    let debug = Style::PLAIN.with_notation(Notation::Debug);
    check_styled(&vec![1], debug, "the fallback");
    check_styled(&[1][..], debug, "the fallback");
    check_styled(&1.0, debug, "the fallback");
    check_styled(&"a", Style::PLAIN.with_notation(Notation::Pointer), "the fallback");
}

#[test]
fn any_text_is_counted_and_padded_as_a_string() {
    let mut body = |out: &mut dyn core::fmt::Write| write!(out, "é{}", u8::MAX);
    let (chars, mut padded) = (count_chars(&mut body).unwrap(), String::new());
    write_padded(&mut padded, Style::PLAIN.with_width(6), chars, &mut body).unwrap();
    assert_eq!(padded, "é255  ");
}
