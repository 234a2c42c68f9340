//! Checks the source locale, and each translation against it.

mod name;
mod outline;
mod placeholders;
mod plural;
mod shape;
mod source;
mod translation;
mod usage;

pub use outline::{Body, Item, Message, Outline, Role, Source};

use slashfmt_runtime::__compiler::locale::Tag;

use crate::options::Options;
use crate::read::{Key, Text};
use crate::report::Fault;
use crate::template::{Mistakes, Template};
use usage::Usage;

/// Checks the texts of one file.
pub struct Checker<'a> {
    options: &'a Options,
    tag: &'a Tag,
    usage: Usage,
    is_source: bool,
    pub faults: Vec<Fault>,
}

impl<'a> Checker<'a> {
    pub fn new(tag: &'a Tag, options: &'a Options) -> Self {
        Self { options, tag, usage: Usage::of(tag), is_source: false, faults: Vec::new() }
    }

    /// The template in `text`, if its syntax is sound.
    fn template(&mut self, key: &Key<'_>, text: &Text<'_>) -> Option<Template> {
        let mut mistakes = Mistakes::default();
        let template = self.options.syntax.read(&text.content, &mut mistakes);
        if mistakes.shown.is_empty() {
            return Some(template);
        }
        for mistake in mistakes.shown {
            let title = format!("in `{key}`, {}", mistake.summary);
            let counts_from_zero = self.is_source && &text.content[mistake.span.clone()] == "{0}";
            let mut fault = Fault::new(title, text.span.clone(), mistake.help).within(mistake.span);
            if counts_from_zero {
                fault = fault.note(r#"a catalog that counts from `{0}` needs `syntax = "dotnet"`"#);
            }
            self.faults.push(Fault { more: std::mem::take(&mut mistakes.more), ..fault });
        }
        None
    }
}
