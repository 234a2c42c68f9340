//! A text whose references have not been resolved yet.
//!
//! fluent-syntax's own tree is not kept, because it has no spans, borrows its file, and is several
//! times as large.

use slashfmt_locale::NumberFormat;

use crate::model::{ArmKey, Span};

/// The value of a message, a term, an attribute or a variant.
#[derive(Debug)]
pub struct Pattern {
    pub elements: Box<[Element]>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Element {
    Text(Box<str>),
    Placeable(Box<Placeable>),
}

/// What stands between braces.
#[derive(Debug)]
pub struct Placeable {
    pub expression: Expression,
    /// The span of `expression`.
    pub span: Span,
    /// If there are any, `expression` chooses one of them, and is not printed.
    pub variants: Box<[Variant]>,
    /// The index of the default variant.
    pub default: usize,
    /// Whether fluent-bundle would put isolation marks around it.
    pub is_isolated: bool,
}

#[derive(Debug)]
pub struct Variant {
    pub key: ArmKey,
    pub span: Span,
    pub pattern: Pattern,
}

#[derive(Debug)]
pub enum Expression {
    Literal(Literal),
    Variable(Box<str>),
    /// `NUMBER(…)` of a literal or a variable.
    Number(Box<Expression>, NumberOptions),
    /// The key of a message: `name` or `name.attribute`.
    Message(Box<str>),
    /// The key of a term, `-name` or `-name.attribute`, and its arguments.
    Term(Box<str>, Box<[TermArgument]>),
}

pub type TermArgument = (Box<str>, Literal);

#[derive(Debug)]
pub enum Literal {
    /// With its escapes resolved.
    Text(Box<str>),
    /// As it prints.
    Number(Box<str>),
}

/// The named arguments of `NUMBER`.
#[derive(Clone, Copy, Debug)]
pub struct NumberOptions {
    pub format: NumberFormat,
    pub is_ordinal: bool,
}

impl From<Placeable> for Element {
    fn from(placeable: Placeable) -> Self {
        Self::Placeable(Box::new(placeable))
    }
}

impl Pattern {
    /// Shows `visit` the key and the span of each reference.
    pub fn references(&self, visit: &mut dyn FnMut(&str, Span)) {
        for element in &self.elements {
            let Element::Placeable(placeable) = element else { continue };
            if let Expression::Message(key) | Expression::Term(key, _) = &placeable.expression {
                visit(key, placeable.span);
            }
            placeable.variants.iter().for_each(|variant| variant.pattern.references(visit));
        }
    }
}

impl Literal {
    pub fn printed(&self) -> &str {
        match self {
            Self::Text(text) | Self::Number(text) => text,
        }
    }
}
