//! Compiles the C expression of a `Plural-Forms` header.

use slashfmt_locale::packed::{Instruction, OPERATORS, TableWriter};

const MAX_LENGTH: usize = 2000;
const MAX_NESTING: usize = 64;

/// C's binary operators, from the one that binds least.
const LEVELS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];

/// The formula for `text`, or what is wrong with it.
pub fn compile(text: &str) -> Result<String, String> {
    if text.len() > MAX_LENGTH {
        return Err(format!("has more than {MAX_LENGTH} characters"));
    }
    let mut parser = ExpressionParser { rest: text, depth: 0 };
    let part = parser.choice()?;
    match parser.rest.trim_start() {
        "" => Ok(part.code + &code(Instruction::Done)),
        _ => Err(parser.unexpected()),
    }
}

fn code(instruction: Instruction) -> String {
    let mut code = String::new();
    TableWriter(&mut code).instruction(instruction);
    code
}

fn operator(sign: &str) -> usize {
    OPERATORS.iter().position(|&known| known == sign).expect("`LEVELS` has no others")
}

/// A compiled part of the expression.
#[derive(Default)]
struct Compiled {
    code: String,
    /// Its value, if it is only a number.
    number: Option<u32>,
    /// Whether its value is always 0 or 1.
    is_truth: bool,
}

impl Compiled {
    /// The code that gives 1 where the value is not 0.
    fn truth(self) -> String {
        if self.is_truth {
            self.code
        } else {
            self.code + &code(Instruction::WithNumber(operator("!="), 0))
        }
    }
}

struct ExpressionParser<'a> {
    rest: &'a str,
    depth: usize,
}

impl ExpressionParser<'_> {
    fn take(&mut self, sign: &str) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, sign: &str) -> Result<(), String> {
        if self.take(sign) { Ok(()) } else { Err(format!("lacks a `{sign}`")) }
    }

    fn unexpected(&self) -> String {
        match self.rest.trim_start().chars().next() {
            Some(found) => format!("has a `{found}` where none can stand"),
            None => "ends too early".to_owned(),
        }
    }

    fn nested(
        &mut self,
        read: fn(&mut Self) -> Result<Compiled, String>,
    ) -> Result<Compiled, String> {
        if self.depth == MAX_NESTING {
            return Err(format!("is nested more than {MAX_NESTING} deep"));
        }
        self.depth += 1;
        let part = read(self);
        self.depth -= 1;
        part
    }

    /// `a ? b : c`, or only `a`.
    fn choice(&mut self) -> Result<Compiled, String> {
        let condition = self.binary(0)?;
        if !self.take("?") {
            return Ok(condition);
        }
        let yes = self.nested(Self::choice)?.code;
        self.expect(":")?;
        let no = self.nested(Self::choice)?.code;
        let yes = yes + &code(Instruction::Skip(no.len()));
        let code = condition.code + &code(Instruction::SkipIfZero(yes.len())) + &yes + &no;
        Ok(Compiled { code, ..Compiled::default() })
    }

    fn binary(&mut self, level: usize) -> Result<Compiled, String> {
        let Some(signs) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(&sign) = signs.iter().find(|sign| self.take(sign)) {
            let right = self.binary(level + 1)?;
            let code = match (sign, right.number) {
                ("||" | "&&", _) => {
                    let skip = if sign == "||" {
                        Instruction::SkipUnlessZero
                    } else {
                        Instruction::SkipIfZero
                    };
                    let right = right.truth();
                    left.truth() + &code(skip(right.len())) + &right
                }
                (_, Some(number)) => {
                    left.code + &code(Instruction::WithNumber(operator(sign), number))
                }
                (_, None) => {
                    let start = code(Instruction::WithFormula(operator(sign)));
                    left.code + &start + &right.code + &code(Instruction::Done)
                }
            };
            left = Compiled { code, number: None, is_truth: !"+-*/%".contains(sign) };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Compiled, String> {
        if self.take("n") {
            return Ok(Compiled { code: code(Instruction::LoadCount), ..Compiled::default() });
        }
        if self.take("!") {
            let code = self.nested(Self::operand)?.code
                + &code(Instruction::WithNumber(operator("=="), 0));
            return Ok(Compiled { code, number: None, is_truth: true });
        }
        if self.take("(") {
            let inner = self.nested(Self::choice)?;
            return self.expect(")").map(|()| inner);
        }
        let text = self.rest.trim_start();
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        if digits.is_empty() {
            return Err(self.unexpected());
        }
        let number = digits.parse().map_err(|_| "has a number above four billion")?;
        self.rest = rest;
        Ok(Compiled {
            code: code(Instruction::Load(number)),
            number: Some(number),
            is_truth: false,
        })
    }
}
