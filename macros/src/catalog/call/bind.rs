//! Pairs a call's arguments with its message's parameters.

use std::fmt::Display;

use proc_macro2::TokenTree;
use slashfmt_catalog::Suggester;
use slashfmt_catalog::model::ArgumentName;
use slashfmt_core::syntax::is_name;
use syn::Lit;
use syn::ext::IdentExt;

use super::foreign;
use super::parse::{Request, WrittenArgument, source_note};

use crate::errors::Errors;
use crate::input::Operand;

/// An argument, paired with its parameter. They stay in the order in which they were written, which
/// is the order of evaluation.
pub(super) struct Bound {
    pub(super) value: Operand,
    /// The index of its parameter. There is none if the message's numbered placeholders skip it, and
    /// gettext's count may fill two.
    pub(super) parameters: Vec<usize>,
}

pub(super) fn bind(request: &Request) -> syn::Result<Vec<Bound>> {
    match request.message.numbered() {
        Some(arity) => by_position(request, arity),
        None => by_name(request),
    }
}

fn error(request: &Request, at: &Operand, summary: impl Display, help: impl Display) -> syn::Error {
    at.error(summary, format_args!("{help}\n{}", source_note(&request.message)))
}

fn by_position(request: &Request, arity: usize) -> syn::Result<Vec<Bound>> {
    let (key, given) = (&request.message.key, request.arguments.len());
    for WrittenArgument { first, second } in &request.arguments {
        if second.is_some() || first.assignment().is_some() {
            return Err(foreign::named_locale(&request.name, first).unwrap_or_else(|| {
                let summary = format!("the placeholders of {key:?} have numbers, not names");
                error(request, first, summary, "pass only the values, in order")
            }));
        }
    }
    if given != arity {
        let plural = if arity == 1 { "" } else { "s" };
        let summary = format!("{key:?} takes {arity} argument{plural}, but the call has {given}");
        return Err(match request.arguments.get(arity) {
            Some(spare) => error(request, &spare.first, summary, "remove this one"),
            None => {
                error(request, &request.key, summary, "pass the values after the key, in order")
            }
        });
    }
    let parameters = &request.message.parameters;
    let bound = (0..).zip(&request.arguments).map(|(position, argument)| Bound {
        value: argument.first.clone(),
        parameters: parameters
            .binary_search_by(|other| other.name.cmp(&ArgumentName::Number(position)))
            .into_iter()
            .collect(),
    });
    Ok(bound.collect())
}

fn by_name(request: &Request) -> syn::Result<Vec<Bound>> {
    let key = &request.message.key;
    let names: Vec<String> =
        request.message.parameters.iter().map(|it| it.name.to_string()).collect();
    let (mut bound, mut strays, mut errors) = (Vec::new(), Vec::new(), Errors::default());
    let mut is_given = vec![false; names.len()];
    for argument in &request.arguments {
        let Some((name, label, value)) = named(argument) else {
            strays.push((argument, None));
            continue;
        };
        let found = names.binary_search(&name).ok();
        match found.or_else(|| names.iter().position(|other| other.replace('-', "_") == name)) {
            Some(index) if std::mem::replace(&mut is_given[index], true) => {
                errors.push(label.error(format_args!("`{name}` is given twice"), "remove one"));
            }
            Some(index) => bound.push(Bound { value, parameters: vec![index] }),
            None => strays.push((argument, Some((name, label)))),
        }
    }

    let missing = names.iter().zip(is_given).filter(|(_, is_given)| !is_given);
    let missing: Vec<&str> = missing.map(|(name, _)| &**name).collect();
    // An unknown argument is usually the missing one misspelt, so the missing one is not reported
    // too.
    if strays.is_empty() && !missing.is_empty() {
        let plural = if missing.len() == 1 { "" } else { "s" };
        let summary = format!("{key:?} needs the argument{plural} `{}`", missing.join("`, `"));
        errors.push(error(
            request,
            &request.key,
            summary,
            format_args!("add {}", example(&missing)),
        ));
    }
    for (argument, name) in strays {
        errors.push(stray(request, argument, name, &missing));
    }
    errors.finish().map(|()| bound)
}

/// The name, its token and the value of `name = value`, `"name" => value`, or `name` alone.
fn named(
    WrittenArgument { first, second }: &WrittenArgument,
) -> Option<(String, Operand, Operand)> {
    if let (Some((name, value)), None) = (first.assignment(), second) {
        return Some((name.unraw().to_string(), Operand::new(TokenTree::from(name).into()), value));
    }
    let name = match (first.tokens(), first.literal()) {
        (_, Some(Lit::Str(name))) if second.is_some() => name.value(),
        ([TokenTree::Ident(name)], None) => name.unraw().to_string(),
        _ => return None,
    };
    Some((name, first.clone(), second.as_ref().unwrap_or(first).clone()))
}

/// The error for an argument that names no parameter.
fn stray(
    request: &Request,
    argument: &WrittenArgument,
    name: Option<(String, Operand)>,
    missing: &[&str],
) -> syn::Error {
    if let Some(error) = foreign::named_locale(&request.name, &argument.first) {
        return error;
    }
    let key = &request.message.key;
    let is_bare = argument.second.is_none() && argument.first.assignment().is_none();
    let meant =
        name.as_ref().and_then(|(name, _)| Suggester::new(missing.iter().copied()).nearest(name));
    let help = match (meant, missing) {
        (Some(meant), _) if is_bare => format!("did you mean {}?", example(&[meant])),
        (Some(meant), _) => format!("did you mean `{meant}`?"),
        (None, []) if is_bare && foreign::looks_like_locale(&argument.first) => {
            format!("a locale goes before the key, as in `{}!(locale, {key:?})`", request.name)
        }
        (None, []) if name.as_ref().is_some_and(|(name, _)| name == "context") => {
            format!("remove it; i18next's context goes into the key, as in \"{key}_male\"")
        }
        (None, []) => "remove it".to_owned(),
        (None, _)
            if is_bare && request.arguments.len() == 1 && argument.first.literal().is_none() =>
        {
            format!(
                "write {}; a map of arguments can't be checked, so pass each by name",
                example(missing)
            )
        }
        (None, _) => format!("write {}", example(missing)),
    };
    match name {
        Some((name, label)) => {
            error(request, &label, format_args!("{key:?} has no argument `{name}`"), help)
        }
        None if request.message.parameters.is_empty() => {
            error(request, &argument.first, format_args!("{key:?} takes no arguments"), help)
        }
        None => error(
            request,
            &argument.first,
            format_args!("{key:?} takes its arguments by name"),
            help,
        ),
    }
}

/// How a call passes the arguments `names`.
fn example(names: &[&str]) -> String {
    let one = |name: &&str| {
        let word = name.replace('-', "_");
        if is_name(&word) && syn::parse_str::<syn::Ident>(&word).is_ok() {
            format!("{word} = …")
        } else {
            format!("{name:?} => …")
        }
    };
    format!("`{}`", names.iter().map(one).collect::<Vec<_>>().join(", "))
}
