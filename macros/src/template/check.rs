//! Checking a template and its arguments.

use std::fmt::Display;

use slashfmt_core::syntax::{
    ArgumentMode, Dialect, Fault, Piece, Placeholder, Scanner, Slot, TemplateErrorKind, compile,
    unused_argument,
};
use syn::LitStr;
use syn::ext::IdentExt;

use super::arguments::{Arguments, CallArgument, StyledArgument};
use crate::errors::Errors;
use crate::input::Operand;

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
    pub(crate) literal: LitStr,
    pub(crate) template: String,
    pub(crate) text: String,
    pub(crate) slots: Vec<Slot>,
    /// Where each slot's placeholder stands in `template`.
    pub(crate) spans: Vec<std::ops::Range<usize>>,
}

impl Checked {
    pub(crate) fn new(template: Operand, args: Vec<Operand>) -> syn::Result<Self> {
        let mut errors = Errors::default();
        let literal = template.string("the template")?;
        let mut args = Arguments::new(args, &mut errors);
        let (source, fields) = match literal {
            Some(literal) => read(&template, literal, &mut args, &mut errors),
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

    /// [`new`](Self::new) for a macro that escapes. Its readers need the template's text, so it
    /// refuses a constant.
    pub(crate) fn for_escaping(template: Operand, args: Vec<Operand>) -> syn::Result<Self> {
        if template.string("the template")?.is_some() {
            return Self::new(template, args);
        }
        let problem = match template.variable() {
            Some(name) => {
                format!("the template must be known at compile time, and `{name}` is a variable")
            }
            None => "a macro that escapes must read its template, and it can't see into a constant"
                .into(),
        };
        Err(template.error(
            problem,
            "write the template here, as a literal or as `include_str!(\"file\")`; to check it at \
             run time instead, call `Template::parse(text)?.format_escaping_args(&escaper, &args)`",
        ))
    }

    /// The template of a macro that escapes.
    pub(crate) fn known(&self) -> &KnownTemplate {
        match &self.source {
            TemplateSource::Known(known) => known,
            TemplateSource::Constant => unreachable!("`for_escaping` refuses a constant"),
        }
    }

    /// Refuses `:raw`, `:trusted`, `:path` and `...`, for a macro that does not escape. There they would
    /// suggest that the other arguments are escaped.
    pub(crate) fn without_escaping(self) -> syn::Result<Self> {
        let mut errors = Errors::default();
        for (slot, field) in self.slot_fields().enumerate() {
            let (form, instead) = match field.reading {
                _ if field.is_list => ("`...`", "join the items first"),
                ArgumentMode::Path => ("`:path`", "pass `path.display()` to show a path"),
                ArgumentMode::Raw => ("`:raw`", "remove it"),
                ArgumentMode::Value if field.is_trusted => ("`:trusted`", "remove it"),
                ArgumentMode::Value => continue,
            };
            let problem = format!("{form} is for the macros that escape, and this one does not");
            errors.push(self.slot_error(
                slot,
                &problem,
                &format!("use `fmt_escaped!`, or {instead}"),
            ));
        }
        errors.finish().map(|()| self)
    }

    pub(crate) fn has_specs(&self) -> bool {
        self.fields.iter().any(|field| !field.spec.is_empty())
    }

    /// An error about the placeholder of `slot`, with an excerpt if the template is a literal.
    pub(crate) fn slot_error(&self, slot: usize, problem: &str, help: &str) -> syn::Error {
        let TemplateSource::Known(KnownTemplate { literal, template, spans, .. }) = &self.source
        else {
            return self.template.error(problem, help);
        };
        let report =
            slashfmt_core::diagnostic::report(problem, template, spans[slot].clone(), help);
        self.template.report(with_doubling(report, literal))
    }

    /// The field of each slot of a literal template.
    pub(crate) fn slot_fields(&self) -> impl Iterator<Item = &StyledArgument> {
        let slots = match &self.source {
            TemplateSource::Known(known) => &known.slots[..],
            TemplateSource::Constant => &[],
        };
        slots.iter().map(|&(_, field)| &self.fields[usize::from(field)])
    }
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
        "a named argument needs a literal template, since the macro can't see into a constant\n\
         help: write the template as a string literal, or remove `{name} =` and write `{{{}}}` in it",
        index + 1
    );
    Err(syn::Error::new(name.span(), message))
}

fn read(
    operand: &Operand,
    literal: LitStr,
    args: &mut Arguments,
    errors: &mut Errors,
) -> (TemplateSource, Vec<StyledArgument>) {
    let template = literal.value();
    let (mut fields, mut spans) = (Vec::new(), Vec::new());
    let scanner = Scanner::new(&template, Dialect::Macro).with_arguments(args.unnamed);
    let pieces = scanner.map(|piece| match &piece {
        Piece::Placeholder(placeholder) => match args.field(placeholder, literal.span()) {
            Some(field) => {
                fields.push(field);
                spans.push(placeholder.span.clone());
                piece
            }
            None => {
                Piece::Fault(Fault::not_an_identifier(placeholder.span.clone(), Dialect::Macro))
            }
        },
        _ => piece,
    });
    let (mut text, mut slots): (String, Vec<Slot>) = Default::default();
    let faults: Vec<Fault> =
        compile(pieces, &mut text, &mut slots, |_: Placeholder<'_>| 0).collect();

    let has_named = args.all.iter().any(|arg| arg.name.is_some() && !arg.is_captured);
    report_faults(operand, &literal, &faults, errors, |fault| {
        let mut report = fault.report(&template).to_string();
        if has_named && fault.kind() == TemplateErrorKind::MissingArgument {
            report = report.replacen('\n', " without a name\n", 1);
        }
        report
    });
    report_unused(&literal, &faults, &args.all, errors);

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
    (TemplateSource::Known(KnownTemplate { literal, template, text, slots, spans }), distinct)
}

pub(super) fn report_faults(
    operand: &Operand,
    literal: &LitStr,
    faults: &[Fault],
    errors: &mut Errors,
    explain: impl Fn(&Fault) -> String,
) {
    for fault in faults.iter().take(MAX_FAULTS) {
        errors.push(operand.report(with_doubling(explain(fault), literal)));
    }
    if let Some(more @ 1..) = faults.len().checked_sub(MAX_FAULTS) {
        errors.push(operand.report(format_args!("the template has {more} more faults")));
    }
}

fn report_unused(literal: &LitStr, faults: &[Fault], args: &[CallArgument], errors: &mut Errors) {
    if args.iter().all(|arg| arg.is_used) {
        return;
    }
    let template = literal.value();
    // In `"{0}", a` there is only one mistake: fixing the placeholder will use the argument. So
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
        let report = unused_argument(&template, index, name.as_deref());
        errors.push(arg.value.report(with_doubling(report, literal)));
    }
}

/// Adds a note if the help has a backslash and the literal is not raw. The help shows the
/// template's text, in which each backslash has to be typed twice.
pub(crate) fn with_doubling(report: impl Display, literal: &LitStr) -> String {
    let mut report = report.to_string();
    let has_backslash =
        report.lines().any(|line| line.starts_with("help: ") && line.contains('\\'));
    if has_backslash && !literal.token().to_string().starts_with('r') {
        report.push_str("\nnote: in a string that is not raw, each `\\` is typed `\\\\`");
    }
    report
}
