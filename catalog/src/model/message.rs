//! A message: text, arguments, and selectors whose arms are messages.

use std::sync::Arc;

use slashfmt_core::syntax::Style;
use slashfmt_locale::{Category, NumberFormat};

use super::formula::Formula;
use super::span::Span;

/// One message in one locale, or one arm of it.
#[derive(Clone, Debug, Default)]
pub struct MessageTree {
    /// Its parts. Adjacent texts are joined into one.
    pub parts: Vec<MessagePart>,
    /// Where it stands.
    pub span: Span,
    /// In the source locale, and where there is a lock, the text as it was written.
    /// It is empty for a table.
    pub written: Box<str>,
    /// Whether it has a fault that makes its parts unreliable.
    pub is_broken: bool,
    /// In ICU's syntax, the sorted names of the tags in the whole message.
    pub tags: Box<[Box<str>]>,
}

/// A piece of a message.
#[derive(Clone, Debug)]
pub enum MessagePart {
    /// Text, with all escapes resolved.
    Text(String),
    /// An argument is printed.
    Argument(PrintedArgument),
    /// An argument chooses among messages.
    Selector(Box<Selector>),
}

/// Which argument is meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ArgumentName {
    /// Its position, counted from 0.
    Number(u16),
    /// Its name.
    Named(Box<str>),
}

/// An argument, and how it is printed.
#[derive(Clone, Debug)]
pub struct PrintedArgument {
    /// Which one.
    pub name: ArgumentName,
    /// Fill, alignment, width and precision.
    pub style: Style,
    /// Set if a number is written as the locale does.
    pub number: Option<NumberFormat>,
    /// What is taken from such a number first.
    pub offset: u16,
    /// In an HTML message, how it is escaped: a stored `HtmlSlot`.
    pub html_place: u8,
    /// Where it stands.
    pub span: Span,
}

/// A choice among messages. It takes the arm with the exact number, else the number's plural
/// category, else the arm that equals the argument's text, else the default.
#[derive(Clone, Debug)]
pub struct Selector {
    /// The argument that chooses. A number is judged as it is printed, so `1.0` may differ from
    /// `1`.
    pub argument: PrintedArgument,
    /// Whether the categories are those of "first, second" and not of "one, two".
    pub is_ordinal: bool,
    /// Whether the file declares it a plural or an ordinal, whatever its arms are.
    pub is_plural: bool,
    /// Whether its arms are mere words, even if they are named as another language's categories.
    pub takes_text: bool,
    /// The rule that chooses, where that is not the language's.
    pub formula: Option<Arc<Formula>>,
    /// At least one.
    pub arms: Vec<Arm>,
    /// The index of the default arm.
    pub default: usize,
    /// The span for a finding about the selector as a whole.
    pub span: Span,
}

/// One choice of a selector.
#[derive(Clone, Debug)]
pub struct Arm {
    /// When it is taken.
    pub key: ArmKey,
    /// What it gives.
    pub message: MessageTree,
    /// Where its key stands.
    pub span: Span,
}

/// When an arm is taken.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ArmKey {
    /// For this number, written without needless zeros: `-1.5`.
    Exact(Box<str>),
    /// For a number of this category, or for the text that is its name.
    Category(Category),
    /// For this text.
    Text(Box<str>),
    /// For a number to which the selector's formula gives this form.
    Form(u8),
}

impl MessageTree {
    /// Appends text.
    pub fn push_text(&mut self, text: &str) {
        match self.parts.last_mut() {
            Some(MessagePart::Text(last)) => last.push_str(text),
            _ if text.is_empty() => {}
            _ => self.push(MessagePart::Text(text.to_owned())),
        }
    }

    /// Appends a part that is not text.
    pub fn push(&mut self, part: MessagePart) {
        // Most messages have one part, and a vector would start with room for four.
        if self.parts.is_empty() {
            self.parts.reserve_exact(1);
        }
        self.parts.push(part);
    }

    /// Its own selectors, without those inside them.
    pub fn selectors(&self) -> impl Iterator<Item = &Selector> + Clone {
        self.parts.iter().filter_map(|part| match part {
            MessagePart::Selector(selector) => Some(&**selector),
            _ => None,
        })
    }

    /// Its text as it was written. A table has a line for each arm.
    #[must_use]
    pub fn as_written(&self) -> String {
        fn lines(message: &MessageTree, path: &str, out: &mut Vec<String>) {
            match message.selectors().next().filter(|_| message.written.is_empty()) {
                Some(table) => table
                    .arms
                    .iter()
                    .for_each(|arm| lines(&arm.message, &format!("{path}{}: ", arm.key), out)),
                None => out.push(format!("{path}{}", message.written)),
            }
        }
        let mut out = Vec::new();
        lines(self, "", &mut out);
        out.join("\n")
    }

    /// [`walk`](Self::walk), for changing the parts.
    pub fn walk_mut(&mut self, visit: &mut dyn FnMut(&mut MessagePart)) {
        for part in &mut self.parts {
            visit(part);
            if let MessagePart::Selector(selector) = part {
                selector.arms.iter_mut().for_each(|arm| arm.message.walk_mut(visit));
            }
        }
    }

    /// Calls `visit` with every part, at any depth, in the order in which they were written.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a MessagePart)) {
        for part in &self.parts {
            visit(part);
            if let MessagePart::Selector(selector) = part {
                selector.arms.iter().for_each(|arm| arm.message.walk(visit));
            }
        }
    }
}

impl MessagePart {
    /// The argument that it prints or selects by.
    #[must_use]
    pub fn argument(&self) -> Option<&PrintedArgument> {
        match self {
            Self::Text(_) => None,
            Self::Argument(argument) => Some(argument),
            Self::Selector(selector) => Some(&selector.argument),
        }
    }
}

impl PrintedArgument {
    /// An argument without a spec.
    #[must_use]
    pub fn plain(name: ArgumentName, span: Span) -> Self {
        Self { name, style: Style::PLAIN, number: None, offset: 0, html_place: 0, span }
    }
}

impl Selector {
    /// One that goes by its arms alone.
    #[must_use]
    pub fn new(argument: PrintedArgument, arms: Vec<Arm>, default: usize, span: Span) -> Self {
        Self {
            argument,
            is_ordinal: false,
            is_plural: false,
            takes_text: false,
            formula: None,
            arms,
            default,
            span,
        }
    }

    /// Whether its argument must be a number: it is a plural, or has an arm for a number or for a
    /// category besides `other`.
    #[must_use]
    pub fn counts(&self) -> bool {
        let is_for_number =
            |arm: &Arm| !matches!(arm.key, ArmKey::Text(_) | ArmKey::Category(Category::Other));
        self.is_plural || (!self.takes_text && self.arms.iter().any(is_for_number))
    }

    /// The arm with `key`, or else the default.
    #[must_use]
    pub fn arm(&self, key: Option<&ArmKey>) -> &Arm {
        self.arms.iter().find(|arm| Some(&arm.key) == key).unwrap_or(&self.arms[self.default])
    }
}

impl ArmKey {
    /// The key for a word: a category, or else text.
    #[must_use]
    pub fn word(word: &str) -> Self {
        let category = Category::ALL.into_iter().find(|category| category.name() == word);
        category.map_or_else(|| Self::Text(word.into()), Self::Category)
    }

    /// The key for a number in decimal, if `text` is one.
    #[must_use]
    pub fn number(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('-').unwrap_or(text);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
        if [whole, fraction]
            .iter()
            .any(|part| part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit()))
        {
            return None;
        }
        let (whole, fraction) = (whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
        let sign =
            if digits.len() < text.len() && whole.len() + fraction.len() > 0 { "-" } else { "" };
        let (whole, point) = (
            if whole.is_empty() { "0" } else { whole },
            if fraction.is_empty() { "" } else { "." },
        );
        Some(Self::Exact(format!("{sign}{whole}{point}{fraction}").into()))
    }
}

/// As a placeholder spells it, counting from 1.
impl std::fmt::Display for ArgumentName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(position) => (position + 1).fmt(f),
            Self::Named(name) => name.fmt(f),
        }
    }
}

/// As a table spells it.
impl std::fmt::Display for ArmKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Exact(number) => write!(f, "={number}"),
            Self::Category(category) => f.write_str(category.name()),
            Self::Text(text) => f.write_str(text),
            Self::Form(form) => form.fmt(f),
        }
    }
}
