//! Makes messages of an entry's msgids and of its translation.

use std::sync::Arc;

use super::entries::{PoEntry, PoText};
use crate::model::{
    ArgumentName, Arm, ArmKey, Code, Finding, Formula, MessagePart, MessageTree, PrintedArgument,
    Selector, Signature, Span,
};
use crate::options::Options;
use crate::syntaxes::TextReader;
use crate::words::{counted, label};

/// The argument that a plural counts by.
pub const COUNT: &str = "n";

/// The key of a message. Its separators are those of gettext's `.mo` files.
#[must_use]
pub fn gettext_key(context: Option<&str>, id: &str, plural: Option<&str>) -> String {
    let [context, plural] = [context.map(|text| [text, "\u{4}"]), plural.map(|text| ["\0", text])];
    [context.unwrap_or_default(), [id, ""], plural.unwrap_or_default()].as_flattened().concat()
}

/// Reads the texts of one message.
pub struct PoReader<'a> {
    pub options: &'a Options,
    pub key: &'a str,
    pub found: Vec<Finding>,
}

impl PoReader<'_> {
    /// The source's message. A text with a fault stands as it is.
    pub fn source(&mut self, id: &PoText, plural: Option<&PoText>) -> MessageTree {
        let mut read = |text: &PoText| match self.text(text, true) {
            message if message.is_broken => {
                MessageTree { written: message.written, ..verbatim(text) }
            }
            message => message,
        };
        match plural {
            Some(plural) => {
                choice(Arc::new(Formula::english()), vec![(0, read(id)), (1, read(plural))], id)
            }
            None => read(id),
        }
    }

    /// The translation in `entry` of the message `model`, whose forms follow `formula`.
    pub fn translation(
        &mut self,
        entry: &PoEntry,
        model: &Signature,
        formula: &Arc<Formula>,
    ) -> MessageTree {
        let is_compared = entry.is_rust_format || model.parameters.iter().any(|it| it.is_printed);
        let mut read = |text: &PoText| {
            if is_compared { self.text(text, false) } else { self.prose(text, model) }
        };
        if entry.plural.is_none() {
            return read(&entry.texts[0]);
        }
        let forms = entry.texts.iter().enumerate().filter(|(form, text)| {
            !text.value.is_empty()
                && formula.counts.get(*form).is_some_and(|counts| !counts.is_empty())
        });
        let arms: Vec<_> = forms.map(|(form, text)| (form as u8, read(text))).collect();
        self.check_forms(entry, formula);
        if arms.is_empty() { verbatim(&entry.id) } else { choice(formula.clone(), arms, &entry.id) }
    }

    fn check_forms(&mut self, entry: &PoEntry, formula: &Formula) {
        let (label, forms) = (label(self.key), formula.counts.len());
        let note = format!(
            "the file's `Plural-Forms`, or else gettext's default, has {}",
            counted(forms, "form")
        );
        let is_lacking = |&form: &usize| {
            !formula.counts[form].is_empty()
                && entry.texts.get(form).is_none_or(|it| it.value.is_empty())
        };
        let finding = if let Some(form) = (0..forms).find(is_lacking) {
            let title = format!("the plural `{label}` has no text in `msgstr[{form}]`");
            let span = entry.texts.get(form).unwrap_or(&entry.id).span.clone();
            let help = format!("write the form for {}", formula.examples(form));
            Finding::new(Code::MissingForm, title, span, help)
                .fault_if(!self.options.lenient_plurals)
        } else if let Some(spare) = entry.texts.iter().skip(forms).find(|it| !it.value.is_empty()) {
            let title = format!("the plural `{label}` has a form that would never be used");
            let help = "remove it, or correct `Plural-Forms` in the header";
            Finding::new(Code::SpareForm, title, spare.span.clone(), help)
                .fault_if(!self.options.lenient_plurals)
        } else {
            return;
        };
        self.found.push(finding.note(note));
    }

    fn text(&mut self, text: &PoText, is_source: bool) -> MessageTree {
        let reader = TextReader { options: self.options, is_source };
        reader.read(&Label(self.key), (&text.value, text.span.clone().into()), &mut self.found)
    }

    /// The translation of a text that need not be a template. In it, what `model` lacks is text.
    fn prose(&mut self, text: &PoText, model: &Signature) -> MessageTree {
        let (before, read) = (self.found.len(), self.text(text, false));
        self.found.truncate(before);
        if read.is_broken {
            return verbatim(text);
        }
        let mut message = MessageTree { span: read.span, ..MessageTree::default() };
        for part in read.parts {
            match &part {
                MessagePart::Text(piece) => message.push_text(piece),
                MessagePart::Argument(it) if model.parameter(&it.name).is_none() => {
                    message.push_text(&text.value[it.span.content().unwrap_or_default()]);
                }
                _ => message.push(part),
            }
        }
        message
    }
}

/// A key, which is worded only if a finding shows it.
struct Label<'a>(&'a str);

impl std::fmt::Display for Label<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&label(self.0))
    }
}

fn verbatim(text: &PoText) -> MessageTree {
    let mut message = MessageTree { span: text.span.clone().into(), ..MessageTree::default() };
    message.push_text(&text.value);
    message
}

/// A plural with these `forms`. As in gettext, the first stands in for one that is not there.
fn choice(formula: Arc<Formula>, forms: Vec<(u8, MessageTree)>, id: &PoText) -> MessageTree {
    let span = Span::from(id.span.clone());
    let arm = |(form, message): (u8, MessageTree)| Arm {
        key: ArmKey::Form(form),
        span: message.span,
        message,
    };
    let argument = PrintedArgument::plain(ArgumentName::Named(COUNT.into()), span);
    let selector = Selector {
        formula: Some(formula),
        is_plural: true,
        ..Selector::new(argument, forms.into_iter().map(arm).collect(), 0, span)
    };
    let mut message = MessageTree { span, ..MessageTree::default() };
    message.push(MessagePart::Selector(Box::new(selector)));
    message
}
