//! Reads `locale, "context" => "text" | "plural" % count, arguments…`, where only the text is required.

use std::collections::VecDeque;

use proc_macro2::{Ident, Span, TokenTree};
use slashfmt_catalog::model::{ArgumentName, Parameter};
use slashfmt_catalog::{COUNT, Keyed, Suggester, counted, literal};
use syn::ext::IdentExt;
use syn::{Lit, LitStr};

use super::bind::Bound;
use super::parse::{CallCatalog, Request, WrittenArgument};
use crate::catalog::index::IndexEntry;
use crate::input::{Operand, is_punct};

/// The texts of a call.
struct Texts {
    context: Option<String>,
    id: LitStr,
    /// The second msgid, and the count.
    plural: Option<(String, Operand)>,
    /// Where they stand.
    place: Operand,
}

pub(super) fn parse(
    catalog: &CallCatalog,
    mut rest: VecDeque<WrittenArgument>,
    has_std: bool,
) -> syn::Result<(Request, Vec<Bound>)> {
    let name = &catalog.name;
    let has_locale = rest.len() > 1
        && string(&rest[0].first, 0).is_none()
        && string(&rest[1].first, 0).is_some();
    let locale = has_locale.then(|| rest.pop_front()).flatten().map(|locale| locale.first);
    let missing = || {
        syn::Error::new(
            Span::call_site(),
            format!("the text is missing\nhelp: write `{name}!(\"Quit\")`"),
        )
    };
    let texts = Texts::parse(rest.pop_front().ok_or_else(missing)?, name)?;
    let (id, key) = (texts.id.value(), texts.place.clone());
    catalog.check_locale(locale.as_ref(), (&key, &id), has_std)?;

    let plural = texts.plural.as_ref().map(|(text, _)| &**text);
    let own = literal(texts.context.as_deref(), &id, plural, &catalog.options)
        .map_err(|fault| key.error(&fault.message, &fault.help))?;
    let listed = catalog.index().get(&own.key);
    if catalog.options.deny_missing && !listed.as_ref().is_some_and(|it| it.is_complete) {
        let help =
            "merge it into every `.po` file and translate it, or remove `missing = \"deny\"`";
        return Err(key.error("not every locale has a translation of this text", help));
    }
    let bound = bind(name, &texts, &own.parameters, rest)?;
    let Keyed { is_html, source_text, parameters, table, .. } = own;
    let table = listed.is_none().then_some(table);
    let message = listed.unwrap_or(IndexEntry {
        key: id,
        index: 0,
        is_html,
        is_complete: false,
        source_text,
        parameters,
    });
    let (id, name, arguments) = (catalog.id.clone(), name.clone(), Vec::new());
    Ok((Request { id, name, locale, key, message, table, arguments }, bound))
}

/// The token `at` of `operand`, if it is a string.
fn string(operand: &Operand, at: usize) -> Option<LitStr> {
    match Operand::new(operand.tokens().get(at)?.clone().into()).literal()? {
        Lit::Str(text) if text.suffix().is_empty() => Some(text),
        _ => None,
    }
}

impl Texts {
    fn parse(WrittenArgument { first, second }: WrittenArgument, name: &str) -> syn::Result<Self> {
        let no_literal = |at: &Operand| {
            let help = format!(
                "write `{name}!(\"Open {{}}\", path)`; to choose a text at run time, call `{name}!` in each arm of a `match`"
            );
            at.error("the text must be a string literal, so that the compiler can check it", help)
        };
        let context = second
            .as_ref()
            .map(|_| first.string("the context")?.ok_or_else(|| no_literal(&first)))
            .transpose()?;
        let place = second.unwrap_or(first);
        let Some(id) = string(&place, 0) else {
            return Err(place.string("the text").err().unwrap_or_else(|| no_literal(&place)));
        };
        let plural = match (place.tokens(), string(&place, 2)) {
            ([_], _) => None,
            ([_, bar, _, sign, count @ ..], Some(text))
                if is_punct(bar, '|') && is_punct(sign, '%') =>
            {
                Some((text.value(), Operand::new(count.iter().cloned().collect())))
            }
            _ => {
                let help =
                    format!("write a plural as `{name}!(\"One file\" | \"{{n}} files\" % count)`");
                return Err(place.error("expected a text, or two texts and a count", help));
            }
        };
        Ok(Self { context: context.map(|text| text.value()), id, plural, place })
    }
}

/// Pairs the count and the `arguments` with the `parameters`. A name that gets none is captured.
fn bind(
    macro_name: &str,
    texts: &Texts,
    parameters: &[Parameter],
    arguments: VecDeque<WrittenArgument>,
) -> syn::Result<Vec<Bound>> {
    let find = |name: ArgumentName| parameters.binary_search_by(|it| it.name.cmp(&name)).ok();
    let named = |name: &str| find(ArgumentName::Named(name.into()));
    let mut bound: Vec<Bound> = Vec::new();
    bound.extend(texts.plural.as_ref().map(|(_, count)| Bound {
        value: count.clone(),
        parameters: named(COUNT).into_iter().collect(),
    }));
    let is_bound =
        |bound: &[Bound], index: usize| bound.iter().any(|it| it.parameters.contains(&index));
    let has_second_text = arguments.front().is_some_and(|it| string(&it.first, 0).is_some());
    let mut position = 0;
    for WrittenArgument { first, second } in arguments {
        if second.is_some() {
            return Err(
                first.error("only the context stands before a `=>`", "write `name = value`")
            );
        }
        let own_name = match first.tokens() {
            [TokenTree::Ident(name)] => {
                named(&name.unraw().to_string()).filter(|&it| !is_bound(&bound, it))
            }
            _ => None,
        };
        let (index, value) = match (first.assignment(), own_name) {
            (Some((name, value)), _) => match named(&name.unraw().to_string()) {
                Some(index) if is_bound(&bound, index) => {
                    let help = if name == COUNT {
                        "remove it: `{n}` is the count after the `%`"
                    } else {
                        "remove one"
                    };
                    return Err(first.error(format_args!("`{name}` is given twice"), help));
                }
                Some(index) => (index, value),
                None => return Err(unknown_name(&first, &name, parameters)),
            },
            (None, Some(index)) => (index, first),
            (None, None) => {
                let index = find(ArgumentName::Number(position)).ok_or_else(|| {
                    let help = spare_help(macro_name, &texts.id.value(), has_second_text);
                    first.error("the text has no placeholder for this argument", help)
                })?;
                position += 1;
                (index, first)
            }
        };
        bound.push(Bound { value, parameters: vec![index] });
    }
    let given = usize::from(position);
    for (index, parameter) in parameters
        .iter()
        .enumerate()
        .filter(|&(index, _)| !is_bound(&bound, index))
        .collect::<Vec<_>>()
    {
        match parameter.name {
            // As in the tr crate, the count follows the other arguments.
            ArgumentName::Number(number) if number == position && texts.plural.is_some() => {
                bound[0].parameters.push(index)
            }
            ArgumentName::Number(_) => {
                let last = parameters
                    .iter()
                    .filter_map(|it| {
                        if let ArgumentName::Number(it) = it.name { Some(it) } else { None }
                    })
                    .max();
                let summary = format!(
                    "the text takes {}, but the call has {given}",
                    counted(usize::from(last.unwrap_or(0)) + 1, "argument")
                );
                return Err(texts
                    .place
                    .error(summary, "pass a value for each `{}`, or write `{{}}` for the braces"));
            }
            ArgumentName::Named(ref name) => {
                bound.push(Bound { value: captured(name, texts)?, parameters: vec![index] })
            }
        }
    }
    Ok(bound)
}

/// What to do about an argument that the text `id` has no placeholder for. Most come from gettext's
/// own functions: a `%s`, or a second text as for `pgettext` and `ngettext`.
fn spare_help(name: &str, id: &str, has_second_text: bool) -> String {
    if has_second_text {
        format!(
            "write a context as `{name}!(\"menu\" => \"Open\")`, and a plural as \
             `{name}!(\"One file\" | \"{{n}} files\" % count)`; a value needs a `{{}}` in the text"
        )
    } else if ["%s", "%d", "%1$"].iter().any(|printf| id.contains(printf)) {
        "printf's placeholders are text here; write `{}` for each, in the `.po` files too"
            .to_owned()
    } else {
        "remove it, or give it a `{}`, or write `name = value` for a `{name}`".to_owned()
    }
}

/// The variable `name`, as the place of the literal sees it.
fn captured(name: &str, texts: &Texts) -> syn::Result<Operand> {
    let ident = match name {
        "self" => Ident::new(name, texts.id.span()),
        "Self" | "super" | "crate" | "_" => {
            return Err(texts
                .place
                .error(format_args!("`{{{name}}}` can't name a variable"), "choose another name"));
        }
        _ => Ident::new_raw(name, texts.id.span()),
    };
    Ok(Operand::new(TokenTree::from(ident).into()))
}

fn unknown_name(argument: &Operand, name: &Ident, parameters: &[Parameter]) -> syn::Error {
    let names = parameters.iter().filter_map(|it| {
        if let ArgumentName::Named(name) = &it.name { Some(&**name) } else { None }
    });
    let help = match Suggester::new(names).nearest(&name.to_string()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "put it into the text, or remove the name to fill a `{}`".to_owned(),
    };
    argument.error(format_args!("the text has no `{{{name}}}`"), help)
}
