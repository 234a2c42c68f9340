//! Reads `"folder", name = "value", …`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;
use slashfmt_catalog::{ADD_MACRO_NAME, Options};
use slashfmt_core::diagnostic::nearest;
use slashfmt_core::syntax::is_name;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Lit, LitStr, Token};

use crate::errors::Errors;
use crate::input::{Call, Operand};

const USAGE: &str = r#"write `catalog!("locales", source = "en")`"#;

/// An option that takes one of a few values besides its default.
struct Switch {
    name: &'static str,
    values: &'static [&'static str],
    /// What happens without it.
    default: &'static str,
}

const SWITCHES: [Switch; 7] = [
    Switch {
        name: "syntax",
        values: &["dotnet", "rust-i18n", "icu", "i18next", "gettext", "strict"],
        default: "placeholders count from `{1}`",
    },
    Switch { name: "faults", values: &["fallback"], default: "a faulty translation is an error" },
    Switch { name: "unused", values: &["allow"], default: "a dropped placeholder is a fault" },
    Switch { name: "missing", values: &["deny"], default: "an absent message falls back" },
    Switch {
        name: "plurals",
        values: &["lenient"],
        default: "a plural must have just the forms of its language",
    },
    Switch {
        name: "unknown",
        values: &["deny"],
        default: "a key that the source lacks is passed over",
    },
    Switch {
        name: "locale",
        values: &["explicit"],
        default: "a call without a locale uses the current one",
    },
];

/// The other options, each with an example of its value.
const OTHERS: [(&str, &str); 7] = [
    ("source", r#""en""#),
    ("macro_name", r#""t""#),
    ("html", r#""*_html""#),
    ("isolate", "true"),
    ("pseudo", "true"),
    ("domain", r#""app""#),
    ("keys", r#""tray.*""#),
];

pub(super) struct CatalogInput {
    pub(super) folder: LitStr,
    pub(super) options: Options,
    /// In the macro style, the macro's name, with the span of the option's value.
    pub(super) macro_name: Option<Ident>,
    /// The value of `source`.
    pub(super) source: Span,
    /// The value of `faults`, where the warning belongs.
    pub(super) faults: Span,
}

impl CatalogInput {
    pub(super) fn parse(call: &mut Call) -> syn::Result<Self> {
        let folder = call.take()?;
        let literal = folder.string("the folder")?;
        let literal =
            literal.ok_or_else(|| folder.error("the folder must be a string literal", USAGE))?;
        let (span, options) = (literal.span(), Options::default());
        let mut input =
            Self { folder: literal, options, macro_name: None, source: span, faults: span };

        let mut errors = Errors::default();
        let mut seen: Vec<(String, Operand)> = Vec::new();
        for operand in call.take_rest() {
            errors.keep(input.set(operand, &mut seen));
        }
        errors.finish()?;
        if !seen.iter().any(|(name, _)| name == "source") {
            let help =
                r#"add the locale that the others are translated from, as in `source = "en"`"#;
            return Err(folder.error("the option `source` is missing", help));
        }
        input.check_style(&seen).map(|()| input)
    }

    fn set(&mut self, operand: Operand, seen: &mut Vec<(String, Operand)>) -> syn::Result<()> {
        let (ident, value) = assignment
            .parse2(operand.to_token_stream())
            .map_err(|_| operand.error(r#"an option has the form `name = "value"`"#, USAGE))?;
        let name = ident.to_string();
        let switch = SWITCHES.iter().find(|switch| switch.name == name);
        let example = match (switch, OTHERS.iter().find(|(other, _)| *other == name)) {
            (Some(switch), _) => format!("{:?}", switch.values[0]),
            (None, Some((_, example))) => (*example).to_owned(),
            (None, None) => return Err(unknown_option(&ident)),
        };
        if seen.iter().any(|(other, _)| *other == name) {
            return Err(operand.error(format_args!("`{name}` is given twice"), "remove one"));
        }

        let role = format!("the value of `{name}`");
        let must_be = |kind: &str| {
            value.error(
                format_args!("{role} must be {kind}"),
                format_args!("write `{name} = {example}`"),
            )
        };
        if example == "true" {
            let Some(Lit::Bool(flag)) = value.literal() else {
                return Err(must_be("`true` or `false`"));
            };
            self.options.set(&name, &flag.value.to_string());
        } else {
            let literal = value.string(&role)?.ok_or_else(|| must_be("a string literal"))?;
            let (text, span) = (literal.value(), literal.span());
            match (self.options.set(&name, &text), switch, &*name) {
                (true, _, "source") => self.source = span,
                (true, _, "faults") => self.faults = span,
                (true, ..) => {}
                (false, Some(switch), _) => return Err(unknown_value(switch, &value, &literal)),
                (false, None, _) => {
                    self.macro_name =
                        Some(macro_name(&text, span).ok_or_else(|| must_be("an identifier"))?)
                }
            }
        }
        seen.push((name, operand));
        Ok(())
    }

    /// Refuses `html` without `macro_name`, since functions give strings.
    fn check_style(&self, seen: &[(String, Operand)]) -> syn::Result<()> {
        match seen.iter().find(|(name, _)| name == "html" && self.macro_name.is_none()) {
            Some((_, operand)) => {
                Err(operand.error("`html` needs the macro style", ADD_MACRO_NAME))
            }
            None => Ok(()),
        }
    }
}

/// `text` as an identifier, or `None` if it is not one or is a keyword.
fn macro_name(text: &str, span: Span) -> Option<Ident> {
    let name = (is_name(text) && text != "_").then(|| Ident::new(text, span))?;
    syn::parse2(name.into_token_stream()).ok()
}

/// Parses `name = value`. It comes in parentheses, as every operand of several tokens does.
fn assignment(operand: ParseStream<'_>) -> syn::Result<(Ident, Operand)> {
    let input;
    syn::parenthesized!(input in operand);
    let name = Ident::parse_any(&input)?;
    input.parse::<Token![=]>()?;
    Ok((name, Operand::new(input.parse::<TokenStream>()?)))
}

fn unknown_option(name: &Ident) -> syn::Error {
    let names = OTHERS.iter().map(|(name, _)| *name);
    let names: Vec<&str> = names.chain(SWITCHES.iter().map(|switch| switch.name)).collect();
    // These are what other libraries call the source locale.
    let is_source = ["fallback", "fallback_language", "default", "default_locale"]
        .iter()
        .any(|other| name == other);
    let guess = (is_source.then_some("source").or_else(|| nearest(&name.to_string(), &names)))
        .map_or_else(|| "the".to_owned(), |meant| format!("did you mean `{meant}`? The"));
    let message =
        format!("unknown option `{name}`\nhelp: {guess} options are `{}`", names.join("`, `"));
    syn::Error::new(name.span(), message)
}

fn unknown_value(switch: &Switch, value: &Operand, literal: &LitStr) -> syn::Error {
    let Switch { name, values, default } = switch;
    let known: Vec<String> = values.iter().map(|value| format!("{value:?}")).collect();
    let subject = if known.len() == 1 { "the only value is" } else { "the values are" };
    value.error(
        format_args!("unknown value {:?} for `{name}`", literal.value()),
        format_args!("{subject} {}; without the option, {default}", known.join(", ")),
    )
}
