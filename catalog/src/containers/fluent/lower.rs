//! Converts fluent-syntax's tree into a pattern, and finds the faults that need no other message.

use std::collections::HashSet;
use std::ops::Range;

use fluent_syntax::ast::{self, InlineExpression as Inline};
use fluent_syntax::unicode::unescape_unicode_to_string;
use slashfmt_locale::NumberFormat;

use super::{junk, scan};
use crate::containers::linked::{
    Element, Expression, Literal, NumberOptions, Pattern, Placeable, TermArgument, Variant,
    no_number,
};
use crate::model::{ArmKey, Code, Finding, Span};
use crate::words::quoted;

/// The most digits after the point that `NUMBER` can ask for.
const MAX_FRACTION: u8 = 20;

/// The most significant digits, and digits before the point, that it can ask for.
const MAX_DIGITS: u8 = 21;

/// The text of a file, from which the tree borrows its strings.
pub struct Lowering<'a>(pub &'a str);

impl Lowering<'_> {
    pub fn pattern(&self, pattern: &ast::Pattern<&str>, span: Span) -> Result<Pattern, Finding> {
        let mut elements = Vec::with_capacity(pattern.elements.len());
        for element in &pattern.elements {
            elements.push(match element {
                ast::PatternElement::TextElement { value } => Element::Text((*value).into()),
                ast::PatternElement::Placeable { expression } => {
                    let is_plain = matches!(
                        expression,
                        ast::Expression::Inline(
                            Inline::MessageReference { .. }
                                | Inline::TermReference { .. }
                                | Inline::StringLiteral { .. }
                        )
                    );
                    let is_isolated = pattern.elements.len() > 1 && !is_plain;
                    Element::Placeable(Box::new(self.placeable(expression, is_isolated)?))
                }
            });
        }
        Ok(Pattern { elements: elements.into(), span })
    }

    fn placeable(
        &self,
        expression: &ast::Expression<&str>,
        is_isolated: bool,
    ) -> Result<Placeable, Finding> {
        let (inline, variants, default) = match expression {
            ast::Expression::Inline(Inline::Placeable { expression }) => {
                return self.placeable(expression, is_isolated);
            }
            ast::Expression::Inline(inline) => (inline, Box::default(), 0),
            ast::Expression::Select { selector, variants } => {
                // The parser accepts a `*` with no variant after it as the default, so there may be
                // none.
                let default = variants.iter().position(|variant| variant.default);
                let default =
                    default.ok_or_else(|| junk::fault(junk::NO_DEFAULT, self.place(selector)))?;
                (selector, self.variants(variants)?, default)
            }
        };
        let (expression, span) = (self.expression(inline)?, self.place(inline).into());
        Ok(Placeable { expression, span, variants, default, is_isolated })
    }

    fn variants(&self, variants: &[ast::Variant<&str>]) -> Result<Box<[Variant]>, Finding> {
        let (mut lowered, mut seen) = (Vec::with_capacity(variants.len()), HashSet::new());
        for variant in variants {
            let (ast::VariantKey::Identifier { name: written }
            | ast::VariantKey::NumberLiteral { value: written }) = variant.key;
            let key = ArmKey::number(written).unwrap_or_else(|| ArmKey::word(written));
            let place = self.range(written);
            if !seen.insert(key.clone()) {
                let title = format!("the selector has the variant {} twice", quoted(written));
                return Err(Finding::new(
                    Code::DuplicateKey,
                    title,
                    place,
                    "remove or rename one of the two",
                ));
            }
            let rest =
                self.0[place.end..].trim_ascii_start().trim_start_matches(']').trim_ascii_start();
            let pattern = self.pattern(&variant.value, self.range(scan::line(rest, 0)).into())?;
            lowered.push(Variant { key, span: place.into(), pattern });
        }
        Ok(lowered.into())
    }

    fn expression(&self, inline: &Inline<&str>) -> Result<Expression, Finding> {
        let key = || self.0[self.place(inline)].into();
        Ok(match inline {
            Inline::StringLiteral { .. } | Inline::NumberLiteral { .. } => {
                Expression::Literal(self.literal(inline)?)
            }
            Inline::VariableReference { id } => Expression::Variable(id.name.into()),
            Inline::MessageReference { .. } => Expression::Message(key()),
            // Fluent ignores a term's positional arguments.
            Inline::TermReference { arguments, .. } => {
                let named = arguments.iter().flat_map(|arguments| &arguments.named);
                let argument = |named: &ast::NamedArgument<&str>| -> Result<TermArgument, Finding> {
                    Ok((named.name.name.into(), self.literal(&named.value)?))
                };
                Expression::Term(key(), named.map(argument).collect::<Result<_, _>>()?)
            }
            Inline::FunctionReference { id, arguments } => self.call(id.name, arguments)?,
            Inline::Placeable { expression } => match &**expression {
                ast::Expression::Inline(inner) => self.expression(inner)?,
                ast::Expression::Select { selector, .. } => {
                    return Err(no_number(self.place(selector)));
                }
            },
        })
    }

    fn literal(&self, inline: &Inline<&str>) -> Result<Literal, Finding> {
        match inline {
            Inline::StringLiteral { value } => {
                Ok(Literal::Text(unescape_unicode_to_string(value).into()))
            }
            Inline::NumberLiteral { value } => {
                // Zeros at the start are dropped, and those at the end are kept.
                let digits = value.trim_start_matches('-');
                let (sign, kept) =
                    (&value[..value.len() - digits.len()], digits.trim_start_matches('0'));
                let zero = if kept.is_empty() || kept.starts_with('.') { "0" } else { "" };
                Ok(Literal::Number([sign, zero, kept].concat().into()))
            }
            _ => Err(junk::fault(junk::NO_LITERAL, self.place(inline))),
        }
    }

    fn call(
        &self,
        name: &str,
        arguments: &ast::CallArguments<&str>,
    ) -> Result<Expression, Finding> {
        if name != "NUMBER" {
            let title = format!("unknown function {}", quoted(name));
            let help =
                "work the value out in Rust, pass it as an argument, and write `{ $name }` here";
            return Err(Finding::new(Code::Function, title, self.range(name), help)
                .note("the only function is `NUMBER`"));
        }
        let [operand] = &arguments.positional[..] else { return Err(no_number(self.range(name))) };
        let (operand, mut options) = match self.expression(operand)? {
            Expression::Number(operand, options) => (operand, options),
            operand @ (Expression::Variable(_) | Expression::Literal(Literal::Number(_))) => (
                Box::new(operand),
                NumberOptions { format: NumberFormat::AS_PRINTED, is_ordinal: false },
            ),
            _ => return Err(no_number(self.place(operand))),
        };
        for named in &arguments.named {
            self.option(named, &mut options)?;
        }
        let NumberFormat { min_fraction, max_fraction, significant, .. } = options.format;
        let bounds = [
            ("Fraction", max_fraction.map(|max| [min_fraction, max])),
            ("Significant", significant),
        ];
        if let Some((kind, _)) =
            bounds.iter().find(|(_, bounds)| bounds.is_some_and(|[min, max]| max < min))
        {
            let title = format!("`maximum{kind}Digits` is less than `minimum{kind}Digits`");
            return Err(Finding::new(
                Code::Function,
                title,
                self.range(name),
                "swap them, or remove one",
            ));
        }
        Ok(Expression::Number(operand, options))
    }

    fn option(
        &self,
        named: &ast::NamedArgument<&str>,
        options: &mut NumberOptions,
    ) -> Result<(), Finding> {
        let (name, value) = (named.name.name, self.literal(&named.value)?);
        let refuse = |allowed: &str| {
            let title = format!("`{name}` can't be {}", quoted(&self.0[self.place(&named.value)]));
            Finding::new(
                Code::Function,
                title,
                self.place(&named.value),
                format!("write {allowed}"),
            )
        };
        let digits = |min: u8, max: u8| {
            let count =
                if let Literal::Number(number) = &value { number.parse().ok() } else { None };
            count.filter(|&count| (min..=max).contains(&count)).ok_or_else(|| {
                refuse(&format!("a whole number from {min} to {max}, without quotes"))
            })
        };
        let is_first = |first: &str, second: &str| match value.printed() {
            word if word == first || word == second => Ok(word == first),
            _ => Err(refuse(&format!("`\"{first}\"` or `\"{second}\"`"))),
        };
        let format = &mut options.format;
        match name {
            "minimumIntegerDigits" => format.min_whole = digits(1, MAX_DIGITS)?.into(),
            "minimumFractionDigits" => format.min_fraction = digits(0, MAX_FRACTION)?,
            "maximumFractionDigits" => format.max_fraction = Some(digits(0, MAX_FRACTION)?),
            "minimumSignificantDigits" | "maximumSignificantDigits" => {
                let bounds = format.significant.get_or_insert([1, MAX_DIGITS]);
                bounds[usize::from(name.starts_with("max"))] = digits(1, MAX_DIGITS)?;
            }
            "useGrouping" => format.is_grouped = is_first("true", "false")?,
            "type" => options.is_ordinal = is_first("ordinal", "cardinal")?,
            _ => {
                let title = format!("`NUMBER` has no option {}", quoted(name));
                let help = "remove it, or format the number in Rust and write `{ $name }` here";
                let note = "it has `minimumIntegerDigits`, the minimum and maximum `FractionDigits` and \
                    `SignificantDigits`, `useGrouping` and `type`";
                return Err(Finding::new(Code::Function, title, self.range(name), help).note(note));
            }
        }
        Ok(())
    }

    /// Where `inline` stands, without any arguments.
    fn place(&self, inline: &Inline<&str>) -> Range<usize> {
        let (first, last, [before, after]) = match inline {
            Inline::StringLiteral { value } => (value, value, [1, 1]),
            Inline::NumberLiteral { value } => (value, value, [0, 0]),
            Inline::FunctionReference { id, .. } => (&id.name, &id.name, [0, 0]),
            Inline::VariableReference { id } => (&id.name, &id.name, [1, 0]),
            Inline::MessageReference { id, attribute } => {
                (&id.name, &attribute.as_ref().unwrap_or(id).name, [0, 0])
            }
            Inline::TermReference { id, attribute, .. } => {
                (&id.name, &attribute.as_ref().unwrap_or(id).name, [1, 0])
            }
            Inline::Placeable { expression } => {
                let (ast::Expression::Inline(inner)
                | ast::Expression::Select { selector: inner, .. }) = &**expression;
                return self.place(inner);
            }
        };
        self.range(first).start - before..self.range(last).end + after
    }

    /// Where `slice` stands. The tree keeps no offsets, but its strings point into the file.
    fn range(&self, slice: &str) -> Range<usize> {
        let start = slice.as_ptr().addr() - self.0.as_ptr().addr();
        start..start + slice.len()
    }
}
