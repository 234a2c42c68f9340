//! `template!`

use proc_macro2::{Span, TokenStream};
use quote::{quote, quote_spanned};
use slashfmt_core::syntax::{
    Dialect, Fault, Piece, Placeholder, Scanner, compile, is_name, name_fault,
};

use super::check::{refuse_variable, report_faults};
use super::text::TemplateText;
use super::{constant, values};
use crate::errors::Errors;
use crate::input::{Call, Operand, generated, is_punct};

pub(crate) fn expand(mut call: Call) -> syn::Result<TokenStream> {
    let template = call.take()?;
    let source = TemplateText::read(&template)?.ok();
    refuse_variable(&template)?;
    let private = call.private(Span::call_site());
    let Some(names) = call.take_rest().pop() else {
        let compiled = match &source {
            Some(source) => numbered(&call, &template, source)?,
            None => {
                let items = constant::storage(&call, &template, None, None);
                quote!({ #items __SLASHFMT_COMPILED })
            }
        };
        return Ok(quote!(const { #private::static_template(#template, #compiled) }));
    };

    // Constant evaluation builds the template in any case. Readable text is checked here as well,
    // because a macro's errors are better.
    let list = match literal_names(&names)? {
        Some(list) => {
            let list: Vec<&str> = list.iter().map(String::as_str).collect();
            if let Some(source) = &source {
                check_named(&template, source, &list)?;
            }
            quote!(&[#(#list),*])
        }
        None => {
            let private = call.private(names.span());
            quote_spanned!(generated(names.span())=> #private::checked_names(&#names))
        }
    };
    let items = constant::storage(&call, &template, None, Some(quote!(__SLASHFMT_NAMES)));
    Ok(quote!(const {
        const __SLASHFMT_NAMES: &[&#private::str] = #list;
        #items
        #private::static_named_template(__SLASHFMT_SOURCE, __SLASHFMT_COMPILED, __SLASHFMT_NAMES, __SLASHFMT_STORAGE.fields())
    }))
}

fn numbered(call: &Call, operand: &Operand, source: &TemplateText) -> syn::Result<TokenStream> {
    let (template, mut text, mut slots) = (source.as_str(), String::new(), Vec::new());
    let scanner = Scanner::new(template, Dialect::Numbered);
    let position = |placeholder: Placeholder<'_>| placeholder.position();
    let faults: Vec<Fault> = compile(scanner, &mut text, &mut slots, position).collect();
    let mut errors = Errors::default();
    report_faults(operand, source, &faults, &mut errors, |fault| {
        let mut report = fault.report(template).to_string();
        let mut alone = Scanner::new(&template[fault.span()], Dialect::Macro);
        if let Some(Piece::Placeholder(_)) = alone.next() {
            report += "\nnote: names, `{}` and specs need a list of names, as in `template!(\"{size:>8}\", [\"size\"])`";
        }
        report
    });
    errors.finish().map(|()| source.watched(call, operand, values::compiled(call, &text, &slots)))
}

/// The names, checked, if they are a list of literals.
fn literal_names(operand: &Operand) -> syn::Result<Option<Vec<String>>> {
    let tokens = operand.tokens().iter().skip_while(|token| is_punct(token, '&'));
    let Some(items) = Operand::new(tokens.cloned().collect()).list() else {
        return match operand.literal().is_some() || operand.variable().is_some() {
            true => Err(not_names(operand)),
            false => Ok(None),
        };
    };
    let mut names = Vec::new();
    for item in &items {
        match item.string("a name")? {
            Some(name) => names.push(name.value()),
            None if item.variable().is_some() => return Err(not_names(item)),
            None => return Ok(None),
        }
    }
    let (list, mut errors): (Vec<&str>, _) =
        (names.iter().map(String::as_str).collect(), Errors::default());
    for (position, item) in items.iter().enumerate() {
        if let Some(fault) = name_fault(&list, position, is_name(list[position])) {
            errors.push(item.report(fault));
        }
    }
    errors.finish().map(|()| Some(names))
}

fn not_names(operand: &Operand) -> syn::Error {
    operand.error(
        "expected a constant list of names",
        "write `template!(\"{size}\", [\"size\"])` and fill it with `.format(&args![value])`, or use `fmt_placeholders!`",
    )
}

fn check_named(operand: &Operand, source: &TemplateText, names: &[&str]) -> syn::Result<()> {
    let (template, mut errors) = (source.as_str(), Errors::default());
    let scanner = Scanner::named(template, names);
    let faults = scanner.filter_map(|piece| match piece {
        Piece::Fault(fault) => Some(fault),
        _ => None,
    });
    let faults: Vec<Fault> = faults.collect();
    report_faults(operand, source, &faults, &mut errors, |fault| {
        scanner.explain(fault).to_string()
    });
    errors.finish()
}
