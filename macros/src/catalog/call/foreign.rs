//! Errors for the forms that other translation macros take.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::{Ident, Lit};

use crate::input::{Operand, is_punct};

/// The error for arguments that are not expressions. `name` is the macro's.
pub(super) fn unparsed(name: &str, tokens: TokenStream) -> syn::Error {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (at, pair) in tokens.windows(2).enumerate() {
        let before = at.checked_sub(1).map(|before| &tokens[before]);
        match pair {
            // rust-i18n's `x = v : {:08}`.
            [colon, TokenTree::Group(spec)]
                if is_punct(colon, ':') && spec.delimiter() == Delimiter::Brace =>
            {
                let spec = spec.stream().to_string().replace(' ', "");
                return Operand::new(pair.iter().cloned().collect()).error(
                    "an argument takes no format here",
                    format_args!("pass `format_args!(\"{{{spec}}}\", value)` as its value"),
                );
            }
            [TokenTree::Ident(word), sign]
                if is_punct(sign, '=')
                    && before.is_some_and(|before| is_punct(before, ','))
                    && syn::parse2::<Ident>(pair[0].clone().into()).is_err() =>
            {
                let message = format!("`{word}` is a keyword\nhelp: write `\"{word}\" => value`");
                return syn::Error::new(word.span(), message);
            }
            _ => {}
        }
    }
    let message = format!(
        "expected a key and arguments, with commas between them\n\
         help: write `{name}!(\"key\", name = value)`, or `{name}!(locale, \"key\", name = value)`"
    );
    syn::Error::new(Span::call_site(), message)
}

/// The error for a call that has no string literal as its `first` or its `next` argument.
pub(super) fn no_literal(name: &str, first: &Operand, next: Option<&Operand>) -> syn::Error {
    let key = next.filter(|_| looks_like_locale(first)).unwrap_or(first);
    key.error(
        "the key must be a string literal, so that the compiler can check it",
        format_args!(
            "to choose a message at run time, `match`, and call `{name}!(\"key\")` in each arm"
        ),
    )
}

/// The error for rust-i18n's `locale = "de"`, if `argument` is that.
pub(super) fn named_locale(name: &str, argument: &Operand) -> Option<syn::Error> {
    let (_, value) = argument.assignment().filter(|(label, _)| label == "locale")?;
    let tag = match value.literal() {
        Some(Lit::Str(tag)) => format!("{:?}", tag.value()),
        _ => "tag".to_owned(),
    };
    Some(argument.error(
        "the locale is not a named argument",
        format_args!(
            "pass a `Locale` before the key, as in `{name}!(Locale::negotiate({tag}), \"key\")`"
        ),
    ))
}

/// Whether the operand seems to be a locale. A macro sees no types, so this looks for that word.
pub(super) fn looks_like_locale(operand: &Operand) -> bool {
    operand.tokens().iter().any(|token| token.to_string().to_lowercase().contains("locale"))
}
