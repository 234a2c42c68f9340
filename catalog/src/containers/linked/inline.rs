//! Turns a pattern into a message: references are replaced with their text, and a selector whose
//! value is already known is replaced with its arm.

use slashfmt_locale::NumberSymbols;

use super::definitions::Definition;
use super::library::{Referent, Resources};
use super::limits::{self, MAX_PATHS_SIZE, MAX_SIZE, MAX_STEPS, PLACEABLE_SIZE};
use super::pattern::{Element, Expression, NumberOptions, Pattern, Placeable, TermArgument};
use super::scope::{Scope, Value};
use crate::model::{ArgumentName, Code, Finding, MessagePart, MessageTree, PrintedArgument, Span};
use crate::words::{clip, list_briefly, quoted};

/// FIRST STRONG ISOLATE and POP DIRECTIONAL ISOLATE.
const MARKS: [&str; 2] = ["\u{2068}", "\u{2069}"];

/// Makes the messages of one locale.
pub struct Inliner<'a> {
    library: &'a [Resources],
    /// The locale that will print them.
    pub(super) home: &'a Resources,
    isolate: bool,
    /// The bytes that references may still add to the locale, or `None` once they have added more.
    pub growth_left: Option<usize>,
    /// Whether the current message refers to something that is not compiled.
    pub uses_loaded: bool,
    /// The size of the current message so far.
    size: usize,
    /// An upper bound on the paths through the message so far, capped at `MAX_PATHS_SIZE`.
    paths: usize,
    /// The current message, and the references that lead from it to the current pattern.
    trail: Vec<&'a Definition>,
    /// Whether that message is a term. It is then only being checked, and its arguments are not
    /// known.
    is_trial: bool,
}

impl<'a> Inliner<'a> {
    pub fn new(
        library: &'a [Resources],
        home: &'a Resources,
        isolate: bool,
        growth_left: usize,
    ) -> Self {
        Self {
            library,
            home,
            isolate,
            growth_left: Some(growth_left),
            uses_loaded: false,
            size: 0,
            paths: 1,
            trail: Vec::new(),
            is_trial: false,
        }
    }

    /// The message for `definition`, or its first fault.
    pub fn message(&mut self, definition: &'a Definition) -> Result<MessageTree, Finding> {
        self.uses_loaded = false;
        let pattern = definition.pattern.as_ref().map_err(|fault| Finding::clone(fault))?;
        (self.size, self.paths, self.is_trial) = (0, 1, definition.is_term);
        self.trail.clear();
        self.trail.push(definition);
        let term_arguments = self.is_trial.then_some(&[][..]);
        self.whole(
            pattern,
            Scope { resources: self.home, term_arguments, site: None, steps: 0, selectors: 0 },
        )
    }

    /// A message, or an arm, of `pattern` alone.
    pub(super) fn whole(
        &mut self,
        pattern: &'a Pattern,
        scope: Scope<'a>,
    ) -> Result<MessageTree, Finding> {
        let mut message = MessageTree { span: scope.place(pattern.span), ..MessageTree::default() };
        self.pattern(pattern, scope, &mut message)?;
        message.parts.shrink_to_fit();
        Ok(message)
    }

    pub(super) fn pattern(
        &mut self,
        pattern: &'a Pattern,
        mut scope: Scope<'a>,
        out: &mut MessageTree,
    ) -> Result<(), Finding> {
        if scope.steps > MAX_STEPS {
            return Err(limits::too_deep("references", MAX_STEPS, scope.place(pattern.span)));
        }
        scope.steps += 1;
        for element in &pattern.elements {
            match element {
                Element::Text(text) => self.text(text, scope, out)?,
                Element::Placeable(placeable) => {
                    let [open, close] =
                        if self.isolate && placeable.is_isolated { MARKS } else { [""; 2] };
                    self.charge(PLACEABLE_SIZE, scope)?;
                    self.text(open, scope, out)?;
                    if placeable.variants.is_empty() {
                        self.print(placeable, scope, out)?;
                    } else {
                        self.select(placeable, scope, out)?;
                    }
                    self.text(close, scope, out)?;
                }
            }
        }
        Ok(())
    }

    fn print(
        &mut self,
        placeable: &'a Placeable,
        scope: Scope<'a>,
        out: &mut MessageTree,
    ) -> Result<(), Finding> {
        let span = scope.place(placeable.span);
        let (key, term_arguments) = match &placeable.expression {
            Expression::Message(key) => (key, scope.term_arguments),
            Expression::Term(key, arguments) => (key, Some(&**arguments)),
            other => return self.print_value(scope.value(other, span)?, span, scope, out),
        };
        self.charge(key.len(), scope)?;
        let target = self.find(key, span, scope)?;
        self.follow(&target, term_arguments, span, scope, out)
    }

    fn print_value(
        &mut self,
        value: Value<'a>,
        span: Span,
        scope: Scope<'a>,
        out: &mut MessageTree,
    ) -> Result<(), Finding> {
        match value {
            Value::Known(literal, None) => self.text(literal.printed(), scope, out),
            Value::Known(number, Some(NumberOptions { format, .. })) => {
                self.charge(number.printed().len(), scope)?;
                let (symbols, mut text) = (NumberSymbols::of(&self.home.tag), String::new());
                symbols
                    .write(&mut text, number.printed(), &format)
                    .expect("a string takes any text");
                self.text(&text, scope, out)
            }
            Value::Argument(name, options) => {
                self.charge(name.len(), scope)?;
                let number = options.map(|options| options.format);
                out.push(MessagePart::Argument(PrintedArgument {
                    number,
                    ..PrintedArgument::plain(ArgumentName::Named(name.into()), span)
                }));
                Ok(())
            }
            Value::Absent(_) if self.is_trial => Ok(()),
            Value::Absent(name) => {
                let term =
                    self.trail.iter().rfind(|step| step.is_term).map_or("", |term| &term.key);
                let (term, name) = (clip(term), clip(name));
                let title = format!("`{term}` prints `{{ ${name} }}`, which it is not given");
                let help = format!(
                    "write `{term}({name}: \"…\")`, or move `{{ ${name} }}` into the message"
                );
                Err(Finding::new(Code::Reference, title, span, help)
                    .note("a term does not see the arguments of the message"))
            }
        }
    }

    /// The text of the attribute `key` of a term, if it has one.
    pub(super) fn term_attribute(
        &mut self,
        key: &str,
        arguments: &'a [TermArgument],
        span: Span,
        scope: Scope<'a>,
    ) -> Result<Option<String>, Finding> {
        self.charge(key.len(), scope)?;
        let term = self.find(key.split_once('.').map_or(key, |(term, _)| term), span, scope)?;
        let Some(target) = term.resources.attribute(key, span)? else {
            return Ok(None);
        };
        let mut value = MessageTree::default();
        self.follow(&target, Some(arguments), span, scope, &mut value)?;
        // A term sees only literal arguments, so its value is plain text.
        Ok(Some(if let Some(MessagePart::Text(text)) = value.parts.pop() {
            text
        } else {
            String::new()
        }))
    }

    fn find(&mut self, key: &str, span: Span, scope: Scope<'a>) -> Result<Referent<'a>, Finding> {
        let found = scope.resources.find(self.library, key, span)?;
        self.uses_loaded |= !found.resources.is_compiled;
        Ok(found)
    }

    /// Writes out the reference at `span`.
    fn follow(
        &mut self,
        target: &Referent<'a>,
        term_arguments: Option<&'a [TermArgument]>,
        span: Span,
        scope: Scope<'a>,
        out: &mut MessageTree,
    ) -> Result<(), Finding> {
        if let Some(start) =
            self.trail.iter().position(|&step| std::ptr::eq(step, target.definition))
        {
            let others = &self.trail[start + 1..];
            let mut title = format!("{} refers to itself", quoted(&target.definition.key));
            if !others.is_empty() {
                title += &format!(
                    ", through {}",
                    list_briefly(others.iter().map(|step| quoted(&step.key)))
                );
            }
            let hint =
                if self.home.is_fluent { "; an argument has a `$`, as in `{ $name }`" } else { "" };
            let help = format!("write a text in place of one reference{hint}");
            return Err(Finding::new(Code::Reference, title, span, help));
        }
        self.trail.push(target.definition);
        // A shared term is a part of the locale that refers to it.
        let resources = if target.resources.is_shared { scope.resources } else { target.resources };
        let scope = Scope { resources, term_arguments, site: Some(span), ..scope };
        self.pattern(target.pattern, scope, out)?;
        self.trail.pop();
        Ok(())
    }

    fn text(&mut self, text: &str, scope: Scope<'a>, out: &mut MessageTree) -> Result<(), Finding> {
        self.charge(text.len(), scope)?;
        out.push_text(text);
        Ok(())
    }

    /// Counts `bytes` toward the limits. They stay counted if the message fails, which bounds the
    /// time too.
    pub(super) fn charge(&mut self, bytes: usize, scope: Scope<'a>) -> Result<(), Finding> {
        self.size += bytes;
        if self.size > MAX_SIZE {
            return Err(limits::too_large(scope.place(self.trail[0].span)));
        }
        self.grow(bytes, scope)
    }

    /// Counts a selector toward the limits. The checks follow every path through a message, which
    /// can take far longer than its size suggests.
    pub(super) fn branch(&mut self, arms: usize, scope: Scope<'a>) -> Result<(), Finding> {
        self.paths = self.paths.saturating_mul(arms).min(MAX_PATHS_SIZE);
        self.grow(self.paths, scope)
    }

    fn grow(&mut self, bytes: usize, scope: Scope<'a>) -> Result<(), Finding> {
        if let Some(site) = scope.site {
            self.growth_left = self.growth_left.and_then(|left| left.checked_sub(bytes));
            self.growth_left.ok_or_else(|| limits::too_much_growth(site))?;
        }
        Ok(())
    }
}
