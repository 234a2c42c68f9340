//! Translates a plural condition of UTS #35 into a Rust expression over a whole number `n`.

use crate::Result;

/// The expression, or `None` where no whole number meets the condition.
pub fn translate(condition: &str) -> Result<Option<String>> {
    let mut alternatives = Vec::new();
    for alternative in condition.split(" or ") {
        alternatives.extend(conjunction(alternative)?);
    }
    Ok((!alternatives.is_empty()).then(|| alternatives.join(" || ")))
}

fn conjunction(source: &str) -> Result<Option<String>> {
    let mut tests = Vec::new();
    for part in source.split(" and ") {
        match relation(part)? {
            Relation::Known(false) => return Ok(None),
            Relation::Known(true) => {}
            Relation::Test(test) => tests.push(test),
        }
    }
    if tests.is_empty() {
        return Err(format!("`{source}` holds for every whole number").into());
    }
    Ok(Some(tests.join(" && ")))
}

enum Relation {
    Known(bool),
    Test(String),
}

fn relation(source: &str) -> Result<Relation> {
    let words: Vec<&str> = source.split_whitespace().collect();
    let (operand, value, operator, list) = match words[..] {
        [operand, operator @ ("=" | "!="), list] => (operand, "n".to_owned(), operator, list),
        [operand, "%", modulus, operator @ ("=" | "!="), list] => {
            (operand, format!("n % {}", literal(modulus.parse()?)), operator, list)
        }
        _ => return Err(format!("unknown relation `{source}`").into()),
    };
    let ranges = ranges(list)?;
    match operand {
        "n" | "i" => {
            let not = if operator == "=" { "" } else { "!" };
            Ok(Relation::Test(format!("{not}matches!({value}, {})", pattern(&ranges))))
        }
        // These describe a fraction or an exponent, so they are 0 for a whole number.
        "v" | "w" | "f" | "t" | "c" | "e" => {
            let holds_zero = ranges.iter().any(|&(low, _)| low == 0);
            Ok(Relation::Known(holds_zero == (operator == "=")))
        }
        _ => Err(format!("unknown operand in `{source}`").into()),
    }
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
