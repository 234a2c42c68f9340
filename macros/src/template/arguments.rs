//! A call's arguments, and which of them each placeholder means.

use std::collections::HashMap;

use proc_macro2::{Ident, Span, TokenTree};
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
}

/// An argument together with a spec, also called a *field*. Placeholders with the same argument and
/// spec share one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StyledArgument {
    pub(crate) argument: usize,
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
}

impl StyledArgument {
    /// How each item of a list is printed.
    pub(crate) fn item(&self) -> Self {
        Self { is_list: false, ..self.clone() }
    }

    pub(super) fn plain(argument: usize) -> Self {
        Self {
            argument,
            spec: String::new(),
            style: Style::PLAIN.0,
            width: None,
            precision: None,
            reading: ArgumentMode::Value,
            is_trusted: false,
            is_list: false,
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
                    let problem = format_args!("there are two arguments named `{name}`");
                    errors.push(operand.error(problem, "remove or rename one"));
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
            list.all.push(CallArgument { value, name, is_captured: false, is_used: is_refused });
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
            spec: text.concat(),
            style: spec.style.0,
            width,
            precision,
            reading: spec.reading,
            is_trusted: spec.is_trusted,
            is_list: spec.is_list,
        })
    }

    fn bind(&mut self, reference: Reference<'_>, scope: Scope) -> Option<usize> {
        let index = match reference {
            Reference::Position(position) => position.into(),
            Reference::Name(name) => {
                let name = identifier(name, scope.span)?;
                let key = name.unraw().to_string();
                if let Some(&index) = self.by_name.get(&key) {
                    self.all[index].is_used = true;
                    return Some(index);
                }
                *self.captured.entry((key, scope.part)).or_insert_with(|| {
                    let value = Operand::new(TokenTree::from(name.clone()).into());
                    self.all.push(CallArgument {
                        value,
                        name: Some(name),
                        is_captured: true,
                        is_used: true,
                    });
                    self.all.len() - 1
                })
            }
        };
        self.all[index].is_used = true;
        Some(index)
    }
}

/// As in `format!`, `{type}` means `r#type`.
fn identifier(name: &str, span: Span) -> Option<Ident> {
    is_name(name).then(|| match name {
        "self" | "Self" | "super" | "crate" => Ident::new(name, span),
        _ => Ident::new_raw(name, span),
    })
}
