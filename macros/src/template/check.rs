//! Checking a template and its arguments.

use std::fmt::Display;

use slashfmt_runtime::__compiler::{Scanner, Slot, compile, unused_argument};
use slashfmt_runtime::TemplateErrorKind;
use syn::LitStr;

use crate::errors::Errors;
use crate::input::Operand;

/// More errors than this help nobody, and drawing each takes time.
pub(crate) const MAX_FAULTS: usize = 100;

/// A template and its arguments, with no fault that a procedural macro can see.
pub(crate) struct Checked {
    pub(crate) template: Operand,
    pub(crate) source: Source,
    /// `None` if the template is filled later.
    pub(crate) args: Option<Vec<Operand>>,
}

pub(crate) enum Source {
    Literal {
        template: String,
        text: String,
        slots: Vec<Slot>,
    },
    /// An expression, which constant evaluation will check.
    Constant,
}

impl Checked {
    pub(crate) fn new(template: Operand, args: Option<Vec<Operand>>) -> syn::Result<Self> {
        let mut errors = Errors::default();
        let source = match template.string("the template")? {
            Some(literal) => read(&template, &literal, args.as_deref(), &mut errors),
            None => {
                errors.keep(refuse_variable(&template));
                Source::Constant
            }
        };
        for (index, arg) in args.iter().flatten().enumerate() {
            if let Some(name) = arg.assigned_name() {
                let help =
                    format!("remove `{name} =`, and write `{{{}}}` in the template", index + 1);
                errors.push(arg.error("arguments have numbers, not names", help));
            }
        }
        errors.finish().map(|()| Self { template, source, args })
    }

    pub(crate) fn args(&self) -> &[Operand] {
        self.args.as_deref().unwrap_or_default()
    }
}

fn refuse_variable(template: &Operand) -> syn::Result<()> {
    match template.variable() {
        Some(name) => Err(template.error(
            format_args!("the template must be known at compile time, and `{name}` is a variable"),
            "use a literal or a `const`; for text that is read at run time, \
             call `slashfmt::format` or parse a `slashfmt::Template`",
        )),
        None => Ok(()),
    }
}

fn read(
    operand: &Operand,
    literal: &LitStr,
    args: Option<&[Operand]>,
    errors: &mut Errors,
) -> Source {
    let template = literal.value();
    let scanner = Scanner::new(&template).with_arguments(args.map_or(usize::MAX, <[_]>::len));
    let (mut text, mut slots) = (String::new(), Vec::new());
    let faults: Vec<_> = compile(&template, scanner, &mut text, &mut slots).collect();

    let mut meant_as_placeholders = 0;
    for fault in faults.iter().take(MAX_FAULTS) {
        match fault.kind() {
            TemplateErrorKind::NeedlessEscape | TemplateErrorKind::TrailingBackslash => {}
            TemplateErrorKind::TooLong => meant_as_placeholders = usize::MAX,
            _ => meant_as_placeholders += 1,
        }
        errors.push(operand.report(with_doubling(fault.report(&template), literal)));
    }
    if let Some(more @ 1..) = faults.len().checked_sub(MAX_FAULTS) {
        errors.push(operand.report(format_args!("the template has {more} more faults")));
    }

    let mut unused: Vec<_> = args.unwrap_or_default().iter().map(Some).collect();
    for &(_, argument) in &slots {
        if let Some(arg) = unused.get_mut(usize::from(argument)) {
            *arg = None;
        }
    }
    // In `"{0}", a` the one mistake is the placeholder: mending it will use the argument.
    if unused.iter().flatten().count() > meant_as_placeholders {
        for (argument, arg) in unused.iter().enumerate() {
            if let Some(arg) = arg {
                errors
                    .push(arg.report(with_doubling(unused_argument(&template, argument), literal)));
            }
        }
    }
    Source::Literal { template, text, slots }
}

/// A help shows the template's own backslashes, which is not how this literal would spell them.
fn with_doubling(report: impl Display, literal: &LitStr) -> String {
    let mut report = report.to_string();
    let has_backslash = report.lines().last().is_some_and(|help| help.contains('\\'));
    if has_backslash && !literal.token().to_string().starts_with('r') {
        report.push_str("\nnote: in a string that is not raw, each `\\` is typed `\\\\`");
    }
    report
}
