//! Translates a plural condition of UTS #35 into a Rust expression over a number `n`.

use crate::error::Result;

/// What `n` is.
#[derive(Clone, Copy, PartialEq)]
pub enum NumberKind {
    /// A `u64`.
    Integer,
    /// The run time's `Fraction`: the operands of a number with at least one digit after its point.
    Fraction,
}

pub enum Test {
    /// The answer is the same for every number of the kind.
    Known(bool),
    Code(String),
}

pub fn translate(condition: &str, kind: NumberKind) -> Result<Test> {
    let conjunction =
        |source: &str| join(source.split(" and ").map(|part| relation(part, kind)), " && ", false);
    join(condition.split(" or ").map(conjunction), " || ", true)
}

/// Joins `tests` by an operator whose result is `decisive` as soon as one of them is.
fn join(tests: impl Iterator<Item = Result<Test>>, operator: &str, decisive: bool) -> Result<Test> {
    let mut codes = Vec::new();
    for test in tests {
        match test? {
            Test::Known(value) if value == decisive => return Ok(Test::Known(decisive)),
            Test::Known(_) => {}
            Test::Code(code) => codes.push(code),
        }
    }
    Ok(if codes.is_empty() { Test::Known(!decisive) } else { Test::Code(codes.join(operator)) })
}

fn relation(source: &str, kind: NumberKind) -> Result<Test> {
    let words: Vec<&str> = source.split_whitespace().collect();
    let (operand, remainder, operator, list) = match words[..] {
        [operand, operator @ ("=" | "!="), list] => (operand, String::new(), operator, list),
        [operand, "%", modulus, operator @ ("=" | "!="), list] => {
            (operand, format!(" % {}", literal(modulus.parse()?)), operator, list)
        }
        _ => return Err(format!("unknown relation `{source}`").into()),
    };
    let (ranges, is_equal) = (ranges(list)?, operator == "=");
    let (pattern, not) = (pattern(&ranges), if is_equal { "" } else { "!" });
    Ok(match (operand, kind) {
        ("n" | "i", NumberKind::Integer) => {
            Test::Code(format!("{not}matches!(n{remainder}, {pattern})"))
        }
        // A whole number has no fraction, and no number is printed with an exponent.
        ("v" | "w" | "f" | "t", NumberKind::Integer) | ("c" | "e", _) => {
            Test::Known(ranges.iter().any(|&(low, _)| low == 0) == is_equal)
        }
        ("v", _) if remainder.is_empty() && list == "0" => Test::Known(!is_equal),
        // A range holds only whole numbers, so the value is in it only if its fraction is all zeros.
        ("n", _) => Test::Code(format!("{not}matches!((n.t, n.i{remainder}), (0, {pattern}))")),
        ("i" | "v" | "f" | "t", _) => {
            Test::Code(format!("{not}matches!(n.{operand}{remainder}, {pattern})"))
        }
        _ => return Err(format!("unknown operand in `{source}`").into()),
    })
}

/// Reads `1,2,5..9`, and joins neighbours so that equal rules get equal code.
fn ranges(list: &str) -> Result<Vec<(u64, u64)>> {
    let mut ranges: Vec<(u64, u64)> = Vec::new();
    for item in list.split(',') {
        let (low, high) = item.split_once("..").unwrap_or((item, item));
        let (low, high) = (low.parse()?, high.parse()?);
        match ranges.last_mut() {
            Some(last) if last.1 + 1 == low => last.1 = high,
            _ => ranges.push((low, high)),
        }
    }
    Ok(ranges)
}

fn pattern(ranges: &[(u64, u64)]) -> String {
    let one = |&(low, high): &(u64, u64)| {
        if low == high { literal(low) } else { format!("{}..={}", literal(low), literal(high)) }
    };
    ranges.iter().map(one).collect::<Vec<_>>().join(" | ")
}

fn literal(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{}_{:03}", literal(number / 1000), number % 1000)
    }
}
