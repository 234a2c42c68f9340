//! What a variable means at one point in a message. Inside a term, it is an argument of the term.

use super::library::Resources;
use super::pattern::{Expression, Literal, NumberOptions, TermArgument};
use crate::model::{Code, Finding, Span};

/// The context in which a pattern is inlined.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// The resources that define the pattern.
    pub resources: &'a Resources,
    /// A term sees these, and not the arguments of the message.
    pub term_arguments: Option<&'a [TermArgument]>,
    /// The span of the reference in the message itself. The pattern may be in another file, so all
    /// its parts get this span.
    pub site: Option<Span>,
    /// The references and variants that lead here.
    pub steps: usize,
    /// The selectors of the finished message that lead here.
    pub selectors: usize,
}

/// A literal, a variable, or `NUMBER` of either.
pub enum Value<'a> {
    Known(&'a Literal, Option<NumberOptions>),
    Argument(&'a str, Option<NumberOptions>),
    /// An argument of a term that the reference does not give.
    Absent(&'a str),
}

impl<'a> Scope<'a> {
    pub fn place(&self, span: Span) -> Span {
        self.site.unwrap_or(span)
    }

    /// The value of `expression`, unless it is a reference.
    pub fn value(&self, expression: &'a Expression, span: Span) -> Result<Value<'a>, Finding> {
        Ok(match (expression, self.term_arguments) {
            (Expression::Literal(literal), _) => Value::Known(literal, None),
            (Expression::Variable(name), None) => Value::Argument(name, None),
            (Expression::Variable(name), Some(given)) => {
                match given.iter().find(|(other, _)| other == name) {
                    Some((_, literal)) => Value::Known(literal, None),
                    None => Value::Absent(name),
                }
            }
            (Expression::Number(operand, options), _) => match self.value(operand, span)? {
                Value::Known(Literal::Text(_), _) => return Err(no_number(span)),
                Value::Known(number, _) => Value::Known(number, Some(*options)),
                Value::Argument(name, _) => Value::Argument(name, Some(*options)),
                absent @ Value::Absent(_) => absent,
            },
            (Expression::Message(_) | Expression::Term(..), _) => return Err(no_number(span)),
        })
    }
}

pub fn no_number(span: impl Into<Span>) -> Finding {
    let help = "write it as in `NUMBER($size, maximumFractionDigits: 1)`";
    Finding::new(Code::Function, "`NUMBER` takes one number, and then its options", span, help)
}
