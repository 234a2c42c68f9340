//! Compares a text's placeholders with the source's.

use std::collections::BTreeSet;

use super::plural::ReadForm;
use super::{Checker, Message};
use crate::report::Fault;
use crate::report::words::{list_briefly, quoted};

/// The most arguments of a message. Each is a parameter of its function, and a slip such as
/// `{65000}` would keep the compiler busy for minutes.
const MAX_ARGUMENTS: u16 = 1000;

/// A plural's count is its first argument.
const COUNT: u16 = 0;

impl Checker<'_> {
    pub(super) fn check_limit(&mut self, form: &ReadForm<'_>) {
        let mut placeholders = form.template.placeholders();
        if let Some((argument, span)) =
            placeholders.find(|&(argument, _)| argument >= MAX_ARGUMENTS)
        {
            let title = format!(
                "`{}` uses {}, but a message takes at most {MAX_ARGUMENTS} arguments",
                form.key,
                self.options.syntax.spell(argument),
            );
            let help = format!("number the arguments from {} up", self.options.syntax.spell(0));
            self.faults.push(Fault::new(title, form.text.span.clone(), help).within(span.clone()));
        }
    }

    pub(super) fn compare(&mut self, form: &ReadForm<'_>, message: &Message) {
        // Most texts have no placeholder on either side.
        if !message.is_sound || (message.arguments.is_empty() && form.template.slots.is_empty()) {
            return;
        }
        // `{3}` in place of `{2}` is one mistake, not two.
        if !self.check_foreign(form, message) {
            self.check_dropped(form, message);
            self.check_count(form, message);
        }
    }

    /// Reports the placeholders that the source lacks, and says whether there are any.
    fn check_foreign(&mut self, form: &ReadForm<'_>, message: &Message) -> bool {
        let mut foreign = BTreeSet::new();
        for (argument, span) in form.template.placeholders() {
            if message.arguments.binary_search(&argument).is_ok() || !foreign.insert(argument) {
                continue;
            }
            let title = format!(
                "`{}` uses {}, which the source lacks",
                form.key,
                self.options.syntax.spell(argument)
            );
            let help = match &message.arguments[..] {
                [] => "remove it: the source has no placeholders".to_owned(),
                arguments => format!("use only {}", self.spell_all(arguments)),
            };
            let fault = Fault::new(title, form.text.span.clone(), help).within(span.clone());
            self.faults.push(with_source(fault, form, message));
        }
        !foreign.is_empty()
    }

    fn check_dropped(&mut self, form: &ReadForm<'_>, message: &Message) {
        let Some(model) = message.model(form.category).filter(|_| !self.options.allow_unused)
        else {
            return;
        };
        let used = form.template.arguments();
        let is_dropped = |argument: &u16| {
            used.binary_search(argument).is_err() && !(message.is_plural && *argument == COUNT)
        };
        let dropped: Vec<u16> = model.arguments.iter().copied().filter(is_dropped).collect();
        if !dropped.is_empty() {
            let dropped = self.spell_all(&dropped);
            let title = format!("`{}` drops {dropped}, which the source has", form.key);
            let help = format!(r#"put {dropped} into the text, or pass `unused = "allow"`"#);
            let fault = Fault::new(title, form.text.span.clone(), help);
            self.faults.push(with_source(fault, form, message));
        }
    }

    /// If the source shows the count at all, a form needs it unless its category tells the count.
    pub(super) fn check_count(&mut self, form: &ReadForm<'_>, message: &Message) {
        let is_needed = message.is_plural
            && !self.options.allow_unused
            && message.arguments.first() == Some(&COUNT)
            && !self.usage.implies_count(form.category);
        if is_needed && form.template.placeholders().all(|(argument, _)| argument != COUNT) {
            let count = self.options.syntax.spell(COUNT);
            let title = format!("`{}` drops the count, {count}", form.key);
            let note = format!(
                "in `{}` this form serves {}",
                self.tag,
                self.usage.examples(form.category)
            );
            let help = format!(r#"put {count} into the text, or pass `unused = "allow"`"#);
            self.faults.push(Fault::new(title, form.text.span.clone(), help).note(note));
        }
    }

    fn spell_all(&self, arguments: &[u16]) -> String {
        list_briefly(arguments.iter().map(|&argument| self.options.syntax.spell(argument)))
    }
}

fn with_source(fault: Fault, form: &ReadForm<'_>, message: &Message) -> Fault {
    match message.model(form.category) {
        Some(model) => fault.note(format!("the source is {}", quoted(&model.written))),
        None => fault,
    }
}
