//! The `Plural-Forms` of a gettext file, as data: a formula that gives a count's form.
//!
//! ```text
//! formula     = instruction… DONE
//! instruction = LOAD_COUNT | LOAD number
//!             | SKIP distance | SKIP_IF_ZERO distance | SKIP_UNLESS_ZERO distance
//!             | WITH_NUMBER + operator, number
//!             | WITH_FORMULA + operator, formula
//! ```
//!
//! Each instruction changes one value, or skips forward. So the time is linear in the length.

use super::read::TableCursor;
use super::write::TableWriter;

const DONE: usize = 0;
const LOAD_COUNT: usize = 1;
const LOAD: usize = 2;
const SKIP: usize = 3;
const SKIP_IF_ZERO: usize = 4;
const SKIP_UNLESS_ZERO: usize = 5;
const WITH_NUMBER: usize = 16;
const WITH_FORMULA: usize = 32;

/// C's operators that take two values. An operator's number is its index here.
pub const OPERATORS: [&str; 11] = ["%", "==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/"];

/// One step of a formula.
#[derive(Clone, Copy, Debug)]
pub enum Instruction {
    /// The value is the result.
    Done,
    /// The value becomes the count.
    LoadCount,
    /// It becomes this number.
    Load(u32),
    /// Skips this many bytes.
    Skip(usize),
    /// The same, if the value is zero.
    SkipIfZero(usize),
    /// The same, if it is not.
    SkipUnlessZero(usize),
    /// Applies one of the [`OPERATORS`] to the value and this number.
    WithNumber(usize, u32),
    /// Applies one to the value and the result of the formula that follows.
    WithFormula(usize),
}

impl TableWriter<'_> {
    /// A step of a formula.
    pub fn instruction(&mut self, instruction: Instruction) {
        let (code, operand) = match instruction {
            Instruction::Done => (DONE, None),
            Instruction::LoadCount => (LOAD_COUNT, None),
            Instruction::Load(number) => (LOAD, Some(number as usize)),
            Instruction::Skip(distance) => (SKIP, Some(distance)),
            Instruction::SkipIfZero(distance) => (SKIP_IF_ZERO, Some(distance)),
            Instruction::SkipUnlessZero(distance) => (SKIP_UNLESS_ZERO, Some(distance)),
            Instruction::WithNumber(operator, number) => {
                (WITH_NUMBER + operator, Some(number as usize))
            }
            Instruction::WithFormula(operator) => (WITH_FORMULA + operator, None),
        };
        [code].into_iter().chain(operand).for_each(|number| self.number(number));
    }
}

/// The result of `formula` for `count`, or `None` if it divides by zero.
#[must_use]
pub fn evaluate(formula: &str, count: u64) -> Option<u64> {
    run(&mut TableCursor::new(formula), count)
}

/// Whether `formula` only compares the count with numbers below 100, and takes its remainder by
/// divisors of 100. From 100 on, its results then repeat with that period.
#[must_use]
pub fn repeats_by_hundreds(formula: &str) -> bool {
    let (mut cursor, mut is_count) = (TableCursor::new(formula), false);
    while cursor.at < formula.len() {
        let code = cursor.number();
        let number = if (LOAD..WITH_FORMULA).contains(&code) { cursor.number() } else { 0 };
        let is_periodic = match OPERATORS.get(code.wrapping_sub(WITH_NUMBER)) {
            Some(&"%") => 100_usize.checked_rem(number) == Some(0),
            Some(&("==" | "!=" | "<=" | ">=" | "<" | ">")) => number < 100,
            _ => false,
        };
        if is_count && !is_periodic {
            return false;
        }
        is_count = code == LOAD_COUNT;
    }
    true
}

fn run(formula: &mut TableCursor<'_>, count: u64) -> Option<u64> {
    let (mut cursor, mut value) = (*formula, 0);
    loop {
        match cursor.number() {
            DONE => break,
            LOAD_COUNT => value = count,
            LOAD => value = cursor.number() as u64,
            code @ SKIP..=SKIP_UNLESS_ZERO => {
                let distance = cursor.number();
                if code == SKIP || (code == SKIP_IF_ZERO) == (value == 0) {
                    cursor.at += distance;
                }
            }
            code @ ..WITH_FORMULA => {
                value = apply(code - WITH_NUMBER, value, cursor.number() as u64)?
            }
            code => {
                formula.at = cursor.at;
                value = apply(code - WITH_FORMULA, value, run(formula, count)?)?;
                cursor.at = formula.at;
            }
        }
    }
    formula.at = cursor.at;
    Some(value)
}

/// As C does for an `unsigned long`.
#[inline(always)]
fn apply(operator: usize, left: u64, right: u64) -> Option<u64> {
    Some(match operator {
        0 => left.checked_rem(right)?,
        1 => (left == right).into(),
        2 => (left != right).into(),
        3 => (left <= right).into(),
        4 => (left >= right).into(),
        5 => (left < right).into(),
        6 => (left > right).into(),
        7 => left.wrapping_add(right),
        8 => left.wrapping_sub(right),
        9 => left.wrapping_mul(right),
        _ => left.checked_div(right)?,
    })
}
