//! Checking a template and its arguments.

use slashfmt_core::syntax::{
    ArgumentMode, Dialect, Fault, Piece, Placeholder, Scanner, Slot, TemplateErrorKind, compile,
    unused_argument,
};
use syn::ext::IdentExt;

use super::arguments::{Arguments, CallArgument, StyledArgument};
use super::text::{TemplateText, Unread};
use crate::errors::Errors;
use crate::input::{Operand, is_punct};

/// The most errors that are reported for one template. More would not help, and drawing each takes
/// time.
pub(crate) const MAX_FAULTS: usize = 100;

/// A template and its arguments, with no fault that a procedural macro can see.
pub(crate) struct Checked {
    pub(crate) template: Operand,
    pub(crate) source: TemplateSource,
    pub(crate) args: Vec<CallArgument>,
    /// What the slots refer to. Without specs, there is one for each argument.
    pub(crate) fields: Vec<StyledArgument>,
}

pub(crate) enum TemplateSource {
    Known(KnownTemplate),
    /// An expression, which constant evaluation will check.
    Constant,
}

/// A template whose text the macro can read.
pub(crate) struct KnownTemplate {
    pub(crate) template: TemplateText,
    pub(crate) text: String,
    pub(crate) slots: Vec<Slot>,
    /// Where each slot's placeholder stands in `template`.
    pub(crate) spans: Vec<std::ops::Range<usize>>,
}

impl KnownTemplate {
    /// A scanner at the template's start.
    pub(crate) fn scanner(&self) -> Scanner<'_> {
        Scanner::new(self.template.as_str(), Dialect::Macro)
    }

    /// `report`, which is about the placeholder of `slot`, with a note on where that is written.
    pub(crate) fn annotate(&self, report: impl std::fmt::Display, slot: usize) -> String {
        self.template.annotate(report, self.spans[slot].start)
    }
}

impl Checked {
    /// Checks the call of a macro that does not escape. A template that it can't read is left to
    /// constant evaluation.
    pub(crate) fn new(template: Operand, args: Vec<Operand>) -> syn::Result<Self> {
        let text = match TemplateText::read(&template)? {
            Ok(text) => Some(text),
            // A constant can't have names, and the missing file is the better error.
            Err(Unread::Failed(error)) if args.iter().any(|arg| arg.assignment().is_some()) => {
                return Err(error);
            }
            Err(_) => None,
        };
        Self::with_text(template, text, args)
    }

    /// The same for a macro that escapes, whose readers need the template's text.
    pub(crate) fn for_escaping(template: Operand, args: Vec<Operand>) -> syn::Result<Self> {
        match TemplateText::read(&template)? {
            Ok(text) => Self::with_text(template, Some(text), args),
            Err(Unread::Failed(error)) => Err(error),
            Err(Unread::Opaque(part)) => Err(must_be_read(&part)),
        }
    }

    fn with_text(
        template: Operand,
        text: Option<TemplateText>,
        args: Vec<Operand>,
    ) -> syn::Result<Self> {
        let mut errors = Errors::default();
        let mut args = Arguments::new(args, &mut errors);
        let (source, fields) = match text {
            Some(text) => read(&template, text, &mut args, &mut errors),
            None => {
                errors.keep(refuse_variable(&template));
                for (index, arg) in args.all.iter().enumerate() {
                    errors.keep(refuse_name(index, arg));
                }
                (TemplateSource::Constant, (0..args.all.len()).map(StyledArgument::plain).collect())
            }
        };
        errors.finish().map(|()| Self { template, source, args: args.all, fields })
    }

    /// The template of a macro that escapes.
    pub(crate) fn known(&self) -> &KnownTemplate {
        match &self.source {
            TemplateSource::Known(known) => known,
            TemplateSource::Constant => unreachable!("`for_escaping` refuses a constant"),
        }
    }

    /// Refuses `:raw`, `:trusted`, `...` and the other forms, for a macro that does not escape. There they would
    /// suggest that the other arguments are escaped.
    pub(crate) fn without_escaping(self) -> syn::Result<Self> {
        let mut errors = Errors::default();
        for (slot, field) in self.slot_fields().enumerate() {
            let (form, instead) = match field.reading {
                _ if field.is_list => ("`...`", "join the items first"),
                _ if field.is_optional => (
                    "`?`",
                    "remove it and pass `option.unwrap_or_default()`; for `Debug`, write `:?`",
                ),
                ArgumentMode::Json => ("`:json`", "pass the result of `serde_json::to_string`"),
                ArgumentMode::Path => ("`:path`", "pass `path.display()` to show a path"),
                ArgumentMode::Raw => ("`:raw`", "remove it"),
                ArgumentMode::Value if field.is_trusted => ("`:trusted`", "remove it"),
                ArgumentMode::Value => continue,
            };
            let is_for_html = field.is_optional || field.reading == ArgumentMode::Json;
            let (other, summary) = match is_for_html {
                true => ("fmt_html", format!("{form} is for `fmt_html!`")),
                false => (
                    "fmt_escaped",
                    format!("{form} is for the macros that escape, and this one does not"),
                ),
            };
            errors.push(self.slot_error(slot, &summary, &format!("use `{other}!`, or {instead}")));
        }
        errors.finish().map(|()| self)
    }

    /// Lets each argument be an iterator whose only use is one placeholder with `...`.
    pub(crate) fn consuming_iterators(mut self) -> Self {
        let mut uses = vec![(0, false); self.args.len()];
        for field in self.slot_fields() {
            uses[field.argument] =
                (uses[field.argument].0 + 1, field.is_list && field.members.is_empty());
        }
        for (arg, uses) in self.args.iter_mut().zip(uses) {
            arg.may_be_iterator = uses == (1, true);
        }
        self
    }

    /// Whether each field is just its argument.
    pub(crate) fn is_plain(&self) -> bool {
        self.fields.iter().all(|field| field.spec.is_empty() && field.members.is_empty())
    }

    /// The name by which the template refers to the value of the field with this index.
    pub(crate) fn label(&self, field: usize) -> Option<String> {
        let field = &self.fields[field];
        let arg = &self.args[field.argument];
        Some(format!("{}{}{}", arg.name.as_ref()?.unraw(), arg.members, field.members))
    }

    /// An error about the placeholder of `slot`, with an excerpt if the template is known.
    pub(crate) fn slot_error(&self, slot: usize, summary: &str, help: &str) -> syn::Error {
        let TemplateSource::Known(known) = &self.source else {
            return self.template.error(summary, help);
        };
        let report = slashfmt_core::diagnostic::report(
            summary,
            known.template.as_str(),
            known.spans[slot].clone(),
            help,
        );
        self.template.report(known.annotate(report, slot))
    }

    /// The field of each slot of a known template.
    pub(crate) fn slot_fields(&self) -> impl Iterator<Item = &StyledArgument> {
        let slots = match &self.source {
            TemplateSource::Known(known) => &known.slots[..],
            TemplateSource::Constant => &[],
        };
        slots.iter().map(|&(_, field)| &self.fields[usize::from(field)])
    }
}

/// The error of a macro that escapes, for a `part` of its template that it can't read.
fn must_be_read(part: &Operand) -> syn::Error {
    let summary = match (part.variable(), part.tokens()) {
        (Some(name), _) => format!("the template must be known at compile time, and `{name}` is a variable"),
        (None, [.., bang, _]) if is_punct(bang, '!') => {
            "a macro that escapes must read its template, and the only macros that it can expand are \
             `include_str!`, `concat!` and `env!`".into()
        }
        (None, _) => "a macro that escapes must read its template, and it can't see into a constant".into(),
    };
    part.error(
        summary,
        "write the template here, as a literal or as `include_str!(\"file\")`; to check it at \
         run time instead, call `Template::parse(text)?.format_escaping_args(&escaper, &args)`",
    )
}

pub(super) fn refuse_variable(template: &Operand) -> syn::Result<()> {
    match template.variable() {
        Some(name) => Err(template.error(
            format_args!("the template must be known at compile time, and `{name}` is a variable"),
            "use a literal or a `const`; for text that is read at run time, \
             call `slashfmt::format` or parse a `slashfmt::Template`",
        )),
        None => Ok(()),
    }
}

fn refuse_name(index: usize, arg: &CallArgument) -> syn::Result<()> {
    let Some(name) = &arg.name else { return Ok(()) };
    let message = format!(
        "a named argument needs a template that the macro can read, and it can't see into a constant\n\
         help: write the template as a string literal or `include_str!(…)`, or remove `{name} =` and write `{{{}}}` in it",
        index + 1
    );
    Err(syn::Error::new(name.span(), message))
}

fn read(
    operand: &Operand,
    source: TemplateText,
    args: &mut Arguments,
    errors: &mut Errors,
) -> (TemplateSource, Vec<StyledArgument>) {
    let template = source.as_str();
    let (mut fields, mut spans) = (Vec::new(), Vec::new());
    let scanner = Scanner::new(template, Dialect::Macro).with_arguments(args.unnamed);
    let pieces = scanner.map(|piece| match &piece {
        Piece::Placeholder(placeholder) => {
            match args.field(placeholder, source.scope_at(placeholder.span.start)) {
                Some(field) => {
                    fields.push(field);
                    spans.push(placeholder.span.clone());
                    piece
                }
                None => {
                    Piece::Fault(Fault::not_an_identifier(placeholder.span.clone(), Dialect::Macro))
                }
            }
        }
        _ => piece,
    });
    let (mut text, mut slots): (String, Vec<Slot>) = Default::default();
    let faults: Vec<Fault> =
        compile(pieces, &mut text, &mut slots, |_: Placeholder<'_>| 0).collect();

    let has_named = args.all.iter().any(|arg| arg.name.is_some() && !arg.is_captured);
    report_faults(operand, &source, &faults, errors, |fault| {
        let mut report = fault.report(template).to_string();
        if has_named && fault.kind() == TemplateErrorKind::MissingArgument {
            report = report.replacen('\n', " without a name\n", 1);
        }
        report
    });
    report_unused(&source, &faults, &args.all, errors);

    let mut distinct = fields.clone();
    distinct.sort();
    distinct.dedup();
    if distinct.len() > usize::from(u16::MAX) {
        errors.push(
            operand.error("the template has more than 65,535 different placeholders", "split it"),
        );
    }
    for (slot, field) in slots.iter_mut().zip(&fields) {
        slot.1 = distinct.partition_point(|other| other < field) as u16;
    }
    (TemplateSource::Known(KnownTemplate { template: source, text, slots, spans }), distinct)
}

pub(super) fn report_faults(
    operand: &Operand,
    source: &TemplateText,
    faults: &[Fault],
    errors: &mut Errors,
    explain: impl Fn(&Fault) -> String,
) {
    for fault in faults.iter().take(MAX_FAULTS) {
        errors.push(operand.report(source.annotate(explain(fault), fault.span().start)));
    }
    if let Some(more @ 1..) = faults.len().checked_sub(MAX_FAULTS) {
        errors.push(operand.report(format_args!("the template has {more} more faults")));
    }
}

fn report_unused(
    source: &TemplateText,
    faults: &[Fault],
    args: &[CallArgument],
    errors: &mut Errors,
) {
    if args.iter().all(|arg| arg.is_used) {
        return;
    }
    let template = source.as_str();
    // In `"{0}", a` there is only one fault: fixing the placeholder will use the argument. So
    // each faulty placeholder excuses an unused argument.
    let meant_as_placeholders = faults.iter().fold(0, |count: usize, fault| match fault.kind() {
        TemplateErrorKind::NeedlessEscape | TemplateErrorKind::TrailingBackslash => count,
        TemplateErrorKind::TooLong => usize::MAX,
        _ => count.saturating_add(1 + template[fault.span()].matches(['$', '*']).count()),
    });
    let unused = || args.iter().enumerate().filter(|(_, arg)| !arg.is_used);
    if unused().count() <= meant_as_placeholders {
        return;
    }
    for (index, arg) in unused().take(MAX_FAULTS) {
        let name = arg.name.as_ref().map(|name| name.unraw().to_string());
        let report = unused_argument(template, index, name.as_deref());
        errors.push(arg.value.report(source.annotate(report, 0)));
    }
}
