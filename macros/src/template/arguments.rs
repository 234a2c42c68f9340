//! A call's arguments, and which of them each placeholder means.

use std::collections::HashMap;

use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use slashfmt_core::syntax::{ArgumentMode, Placeholder, Reference, Style, is_name};
use syn::ext::IdentExt;

use super::text::Scope;
use crate::errors::Errors;
use crate::input::Operand;

/// One argument: written in the call, or captured from the scope by its name.
pub(crate) struct CallArgument {
    pub(crate) value: Operand,
    pub(crate) name: Option<Ident>,
    pub(crate) is_captured: bool,
    pub(super) is_used: bool,
    /// Whether it is a list that may be an iterator, which is then consumed.
    pub(super) may_be_iterator: bool,
    /// The fields after a captured name, as in `.name`. They are a part of `value`.
    pub(super) members: String,
}

impl CallArgument {
    fn new(value: Operand, name: Option<Ident>, is_used: bool) -> Self {
        Self {
            value,
            name,
            is_captured: false,
            is_used,
            may_be_iterator: false,
            members: String::new(),
        }
    }
}

/// An argument together with a spec, also called a *field*. Placeholders with the same argument and
/// spec share one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StyledArgument {
    pub(crate) argument: usize,
    /// The fields after the name of a named argument, as in `.name`.
    pub(super) members: String,
    /// The spec for `format_args!`, which is given the width and the precision by name.
    pub(crate) spec: String,
    /// The bits of the spec's `Style`.
    pub(super) style: u64,
    /// The arguments that hold the width and the precision.
    pub(super) width: Option<usize>,
    pub(super) precision: Option<usize>,
    pub(crate) reading: ArgumentMode,
    pub(crate) is_trusted: bool,
    pub(crate) is_list: bool,
    pub(crate) is_optional: bool,
}

impl StyledArgument {
    /// How each item of a list is printed.
    pub(crate) fn item(&self) -> Self {
        Self { is_list: false, ..self.clone() }
    }

    pub(super) fn plain(argument: usize) -> Self {
        Self {
            argument,
            members: String::new(),
            spec: String::new(),
            style: Style::PLAIN.0,
            width: None,
            precision: None,
            reading: ArgumentMode::Value,
            is_trusted: false,
            is_list: false,
            is_optional: false,
        }
    }
}

/// The arguments in the order of their evaluation: unnamed, named, then captured.
pub(super) struct Arguments {
    pub(super) all: Vec<CallArgument>,
    /// How many have no name.
    pub(super) unnamed: usize,
    by_name: HashMap<String, usize>,
    /// By name and by the part of the template.
    captured: HashMap<(String, usize), usize>,
}

impl Arguments {
    pub(super) fn new(operands: Vec<Operand>, errors: &mut Errors) -> Self {
        let mut list =
            Self { all: Vec::new(), unnamed: 0, by_name: HashMap::new(), captured: HashMap::new() };
        for operand in operands {
            let (mut is_refused, assignment) = (false, operand.assignment());
            if let Some((name, _)) = &assignment {
                is_refused = list.by_name.contains_key(&name.unraw().to_string());
                list.by_name.entry(name.unraw().to_string()).or_insert(list.all.len());
                if is_refused {
                    let summary = format_args!("there are two arguments named `{name}`");
                    errors.push(operand.error(summary, "remove or rename one"));
                }
            } else if list.by_name.is_empty() {
                list.unnamed += 1;
            } else {
                is_refused = true;
                errors.push(operand.error(
                    "an argument without a name follows a named one",
                    "move it before the named arguments",
                ));
            }
            let (name, value) =
                assignment.map_or((None, operand), |(name, value)| (Some(name), value));
            list.all.push(CallArgument::new(value, name, is_refused));
        }
        list
    }

    /// The field of `placeholder`, or `None` if its name is not an identifier. A captured name is
    /// looked up in `scope`.
    pub(super) fn field(
        &mut self,
        placeholder: &Placeholder<'_>,
        scope: Scope,
    ) -> Option<StyledArgument> {
        let spec = &placeholder.spec;
        let argument = self.bind(placeholder.argument, scope)?;
        let members = match placeholder.argument {
            Reference::Name(path) if !self.all[argument].is_captured => split(path).1.into(),
            _ => String::new(),
        };
        let mut count = |count: Option<Reference<'_>>| match count {
            Some(reference) => self.bind(reference, scope).map(Some),
            None => Some(None),
        };
        let (width, precision) = (count(spec.width)?, count(spec.precision)?);
        let mut text = spec.written;
        if width.is_some() {
            text[1] = "width$";
        }
        if precision.is_some() {
            text[2] = ".precision$";
        }
        Some(StyledArgument {
            argument,
            members,
            spec: text.concat(),
            style: spec.style.0,
            width,
            precision,
            reading: spec.reading,
            is_trusted: spec.is_trusted,
            is_list: spec.is_list,
            is_optional: spec.is_optional,
        })
    }

    fn bind(&mut self, reference: Reference<'_>, scope: Scope) -> Option<usize> {
        let index = match reference {
            Reference::Position(position) => position.into(),
            Reference::Name(path) => {
                let (name, members) = split(path);
                let (name, access) = (identifier(name, scope.span)?, access(members, scope.span)?);
                let key = name.unraw().to_string();
                if let Some(&index) = self.by_name.get(&key) {
                    self.all[index].is_used = true;
                    return Some(index);
                }
                // Only the field is borrowed, so that the destination may be another of its struct.
                *self.captured.entry((key + members, scope.part)).or_insert_with(|| {
                    let own =
                        CallArgument::new(Operand::new(quote!(#name #access)), Some(name), true);
                    self.all.push(CallArgument {
                        is_captured: true,
                        members: members.into(),
                        ..own
                    });
                    self.all.len() - 1
                })
            }
        };
        self.all[index].is_used = true;
        Some(index)
    }
}

/// `team.name` as `team` and `.name`.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.find('.').unwrap_or(path.len()))
}

/// The tokens for `members`, such as `.pair.0`, if each is a name or an index.
pub(super) fn access(members: &str, span: Span) -> Option<TokenStream> {
    let member = |text: &str| {
        let member: TokenTree = match text.parse::<u32>() {
            Ok(index) => {
                let mut index = Literal::u32_unsuffixed(index);
                index.set_span(span);
                index.into()
            }
            Err(_) => identifier(text, span)?.into(),
        };
        Some(quote_spanned!(span=> .#member))
    };
    members.split('.').skip(1).map(member).collect()
}

/// As in `format!`, `{type}` means `r#type`.
fn identifier(name: &str, span: Span) -> Option<Ident> {
    is_name(name).then(|| match name {
        "self" | "Self" | "super" | "crate" => Ident::new(name, span),
        _ => Ident::new_raw(name, span),
    })
}
