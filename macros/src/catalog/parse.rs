//! Reads `"folder", name = "value", …`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;
use slashfmt_catalog::{Options, Syntax};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{LitStr, Token};

use crate::errors::Errors;
use crate::input::{Call, Operand};

const USAGE: &str = r#"write `catalog!("locales", source = "en")`"#;

/// An option that has one value besides its default.
struct Switch {
    name: &'static str,
    value: &'static str,
    /// What happens without it.
    default: &'static str,
    set: fn(&mut Options),
}

const SWITCHES: [Switch; 4] = [
    Switch {
        name: "syntax",
        value: "dotnet",
        default: "placeholders count from `{1}`",
        set: |options| options.syntax = Syntax::Dotnet,
    },
    Switch {
        name: "faults",
        value: "fallback",
        default: "a faulty translation is an error",
        set: |options| options.skip_faults = true,
    },
    Switch {
        name: "unused",
        value: "allow",
        default: "a dropped placeholder is a fault",
        set: |options| options.allow_unused = true,
    },
    Switch {
        name: "missing",
        value: "deny",
        default: "an absent message falls back",
        set: |options| options.deny_missing = true,
    },
];

pub(super) struct Input {
    pub(super) folder: LitStr,
    pub(super) options: Options,
    /// The value of `source`.
    pub(super) source: Span,
    /// The value of `faults`, where the warning belongs.
    pub(super) faults: Span,
}

impl Input {
    pub(super) fn parse(call: &mut Call) -> syn::Result<Self> {
        let folder = call.take()?;
        let literal = folder.string("the folder")?;
        let literal =
            literal.ok_or_else(|| folder.error("the folder must be a string literal", USAGE))?;
        let span = literal.span();
        let mut input =
            Self { folder: literal, options: Options::default(), source: span, faults: span };

        let mut errors = Errors::default();
        let mut seen: Vec<String> = Vec::new();
        for operand in call.take_rest() {
            errors.keep(input.set(&operand, &mut seen));
        }
        errors.finish()?;
        if !seen.iter().any(|name| name == "source") {
            let help =
                r#"add the locale that the others are translated from, as in `source = "en"`"#;
            return Err(folder.error("the option `source` is missing", help));
        }
        Ok(input)
    }

    fn set(&mut self, operand: &Operand, seen: &mut Vec<String>) -> syn::Result<()> {
        let (ident, value) = assignment
            .parse2(operand.to_token_stream())
            .map_err(|_| operand.error(r#"an option has the form `name = "value"`"#, USAGE))?;
        let name = ident.to_string();
        let switch = SWITCHES.iter().find(|switch| switch.name == name);
        if switch.is_none() && name != "source" {
            return Err(unknown_option(&ident));
        }
        if seen.contains(&name) {
            return Err(operand.error(format_args!("`{name}` is given twice"), "remove one"));
        }

        let role = format!("the value of `{name}`");
        let literal = value.string(&role)?.ok_or_else(|| {
            let example = switch.map_or("en", |switch| switch.value);
            value.error(
                format_args!("{role} must be a string literal"),
                format_args!("write `{name} = {example:?}`"),
            )
        })?;
        match switch {
            None => (self.options.source, self.source) = (literal.value(), literal.span()),
            Some(switch) if literal.value() == switch.value => (switch.set)(&mut self.options),
            Some(switch) => return Err(unknown_value(switch, &value, &literal)),
        }
        if name == "faults" {
            self.faults = literal.span();
        }
        seen.push(name);
        Ok(())
    }
}

/// An operand of several tokens prints itself in parentheses.
fn assignment(operand: ParseStream<'_>) -> syn::Result<(Ident, Operand)> {
    let input;
    syn::parenthesized!(input in operand);
    let name = Ident::parse_any(&input)?;
    input.parse::<Token![=]>()?;
    Ok((name, Operand::new(input.parse::<TokenStream>()?)))
}

fn unknown_option(name: &Ident) -> syn::Error {
    let others: String =
        SWITCHES.iter().map(|switch| format!(", `{} = {:?}`", switch.name, switch.value)).collect();
    let message =
        format!("unknown option `{name}`\nhelp: the options are `source = \"…\"`{others}");
    syn::Error::new(name.span(), message)
}

fn unknown_value(switch: &Switch, value: &Operand, literal: &LitStr) -> syn::Error {
    let Switch { name, default, .. } = switch;
    value.error(
        format_args!("unknown value {:?} for `{name}`", literal.value()),
        format_args!("the only value is {:?}; without the option, {default}", switch.value),
    )
}
