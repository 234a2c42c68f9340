//! The input that a `macro_rules!` wrapper passes: `[$crate]`, then each of the user's arguments in
//! brackets of its own. `fmt_placeholders!("{}", a + 1)` arrives as `[$crate] ["{}"] [a + 1]`.

use std::collections::VecDeque;
use std::fmt::Display;

use proc_macro2::{Delimiter, Group, Ident, Spacing, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt, quote};
use syn::{Lit, LitStr};

/// One invocation of a macro.
pub(crate) struct Call {
    /// The path of the `slashfmt` crate, whatever the user named it.
    krate: TokenStream,
    operands: VecDeque<Operand>,
}

impl Call {
    pub(crate) fn parse(input: TokenStream) -> syn::Result<Self> {
        let mut parts = input.into_iter().map(|part| match part {
            TokenTree::Group(group) => Ok(group.stream()),
            other => Err(misused(other.span())),
        });
        let krate = parts.next().ok_or_else(|| misused(Span::call_site()))??;
        let operands = parts.map(|part| part.map(Operand::new)).collect::<syn::Result<_>>()?;
        Ok(Self { krate, operands })
    }

    /// The path `slashfmt::__private`, with `span`, so that errors about its items point there.
    pub(crate) fn private(&self, span: Span) -> TokenStream {
        let krate = self.krate.clone().into_iter().map(|mut token| {
            token.set_span(token.span().located_at(span));
            token
        });
        quote::quote_spanned!(generated(span)=> #(#krate)*::__private)
    }

    /// The path of the `slashfmt` crate.
    #[cfg(feature = "catalog")]
    pub(crate) fn krate(&self) -> &TokenStream {
        &self.krate
    }

    pub(crate) fn take(&mut self) -> syn::Result<Operand> {
        self.operands.pop_front().ok_or_else(|| misused(Span::call_site()))
    }

    pub(crate) fn take_rest(&mut self) -> Vec<Operand> {
        self.operands.drain(..).collect()
    }
}

fn misused(span: Span) -> syn::Error {
    syn::Error::new(span, "use this macro through the `slashfmt` crate")
}

/// The span for generated code that stands for the user's code at `at`. Errors point there, but its
/// variables are hygienic, and lints know that the user did not write it.
pub(crate) fn generated(at: Span) -> Span {
    Span::mixed_site().located_at(at)
}

/// One of the user's arguments, most often an expression.
#[derive(Clone)]
pub(crate) struct Operand {
    /// Its tokens, without the invisible groups that other macros put around an `$expr`.
    tokens: Vec<TokenTree>,
}

impl Operand {
    pub(crate) fn new(stream: TokenStream) -> Self {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        match &tokens[..] {
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::None => {
                Self::new(group.stream())
            }
            _ => Self { tokens },
        }
    }

    pub(crate) fn span(&self) -> Span {
        self.tokens.first().map_or_else(Span::call_site, TokenTree::span)
    }

    pub(crate) fn error(&self, summary: impl Display, help: impl Display) -> syn::Error {
        self.report(format_args!("{summary}\nhelp: {help}"))
    }

    pub(crate) fn report(&self, message: impl Display) -> syn::Error {
        syn::Error::new_spanned(self.tokens.iter().cloned().collect::<TokenStream>(), message)
    }

    pub(crate) fn literal(&self) -> Option<Lit> {
        match &self.tokens[..] {
            [TokenTree::Literal(literal)] => Some(Lit::new(literal.clone())),
            [TokenTree::Ident(_)] | [TokenTree::Punct(_), _] => {
                syn::parse2(self.tokens.iter().cloned().collect()).ok()
            }
            _ => None,
        }
    }

    /// The string, if this is a string literal, or `None` if it is not a literal. Any other literal
    /// is an error, in which `role` names the operand, as in "the template".
    pub(crate) fn string(&self, role: &str) -> syn::Result<Option<LitStr>> {
        let help = match self.literal() {
            None => return Ok(None),
            Some(Lit::Str(string)) if string.suffix().is_empty() => return Ok(Some(string)),
            // rustc reports this too, but its advice is for `format!`.
            Some(Lit::Verbatim(token)) if token.to_string().starts_with('"') => {
                return Err(self.error(
                    format_args!("{role} has an escape that Rust does not know"),
                    "type each backslash twice, or use a raw string, `r\"…\"`",
                ));
            }
            Some(Lit::Str(_)) => "remove the suffix",
            Some(Lit::ByteStr(_) | Lit::CStr(_)) => "remove the letter before the quotes",
            Some(_) => "write it in double quotes",
        };
        Err(self.error(
            format_args!("{role} must be a string, but this is another kind of literal"),
            help,
        ))
    }

    /// The name of the local variable that this starts with. A macro can't resolve names, so it
    /// takes a lower-case one for a variable.
    pub(crate) fn variable(&self) -> Option<String> {
        if self.literal().is_some() {
            return None;
        }
        let is_prefix = |token: &&TokenTree| is_punct(token, '&') || is_punct(token, '*');
        let mut tokens = self.tokens.iter().skip_while(is_prefix);
        let name = match tokens.next()? {
            TokenTree::Ident(name) => name.to_string(),
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                return Self::new(group.stream()).variable();
            }
            _ => return None,
        };
        let lower_case = name.trim_start_matches('_').starts_with(char::is_lowercase);
        let is_value = tokens.next().is_none_or(|next| match next {
            TokenTree::Group(index) => index.delimiter() == Delimiter::Bracket,
            _ => is_punct(next, '.'),
        });
        (lower_case && is_value).then_some(name)
    }

    pub(crate) fn tokens(&self) -> &[TokenTree] {
        &self.tokens
    }

    /// Whether this is a `const { }` block.
    pub(crate) fn is_const_block(&self) -> bool {
        matches!(&self.tokens[..], [TokenTree::Ident(keyword), TokenTree::Group(_)] if keyword == "const")
    }

    /// The two sides of `name = value`, which is how `format!` takes named arguments.
    pub(crate) fn assignment(&self) -> Option<(Ident, Self)> {
        let [name, TokenTree::Punct(sign), value @ ..] = &self.tokens[..] else { return None };
        let is_comparison = sign.spacing() == Spacing::Joint && is_punct(value.first()?, '=');
        match Self::new(name.clone().into()).tokens() {
            [TokenTree::Ident(name)] if sign.as_char() == '=' && !is_comparison => {
                Some((name.clone(), Self::new(value.iter().cloned().collect())))
            }
            _ => None,
        }
    }

    /// The items, if this is a list in brackets.
    pub(crate) fn list(&self) -> Option<Vec<Self>> {
        let [TokenTree::Group(list)] = &self.tokens[..] else { return None };
        (list.delimiter() == Delimiter::Bracket).then(|| Self::items(list))
    }

    /// The name and the arguments, if this calls a macro by its bare name, or through `core` or
    /// `std`.
    pub(crate) fn std_macro(&self) -> Option<(String, Vec<Self>)> {
        let [path @ .., TokenTree::Ident(name), bang, TokenTree::Group(args)] = &self.tokens[..]
        else {
            return None;
        };
        let path: String = path.iter().map(TokenTree::to_string).collect();
        let is_std = matches!(&*path, "" | "core::" | "std::" | "::core::" | "::std::");
        (is_std && is_punct(bang, '!')).then(|| (name.to_string(), Self::items(args)))
    }

    fn items(group: &Group) -> Vec<Self> {
        let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
        let items = tokens.split(|token| is_punct(token, ',')).filter(|item| !item.is_empty());
        items.map(|item| Self::new(item.iter().cloned().collect())).collect()
    }
}

pub(crate) fn is_punct(token: &TokenTree, c: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == c)
}

/// Emits the operand, in parentheses if needed, so that it keeps its meaning next to any operator.
impl ToTokens for Operand {
    fn to_tokens(&self, out: &mut TokenStream) {
        if let [token] = &self.tokens[..] {
            return token.to_tokens(out);
        }
        let tokens = &self.tokens;
        let mut group = Group::new(Delimiter::Parenthesis, quote!(#(#tokens)*));
        group.set_span(generated(self.span()));
        out.append(group);
    }
}
