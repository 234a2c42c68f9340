//! Reads `locale, "key", "attribute", arguments…`, where only the key is required.

use std::collections::VecDeque;

use proc_macro2::{Span, TokenTree};
use slashfmt_catalog::{Options, Suggester};
use syn::Lit;

use super::foreign;
use crate::catalog::index::{IndexEntry, IndexTokens};
use crate::input::{Call, Operand};

/// One call.
pub(super) struct Request {
    /// The number that identifies the catalog.
    pub(super) id: TokenTree,
    /// The macro's name.
    pub(super) name: String,
    pub(super) locale: Option<Operand>,
    /// Where the key stands.
    pub(super) key: Operand,
    pub(super) message: IndexEntry,
    /// The packed message, if the catalog does not list it.
    pub(super) table: Option<String>,
    pub(super) arguments: Vec<WrittenArgument>,
}

/// What stands between two commas: `first`, or `first => second`.
pub(super) struct WrittenArgument {
    pub(super) first: Operand,
    pub(super) second: Option<Operand>,
}

impl WrittenArgument {
    fn new(operand: &Operand) -> Option<Self> {
        let mut sides = operand.tokens().iter().filter_map(|side| match side {
            TokenTree::Group(group) => Some(Operand::new(group.stream())),
            _ => None,
        });
        Some(Self { first: sides.next()?, second: sides.next() })
    }

    /// The text, if this is only a string literal.
    fn string(&self) -> Option<String> {
        match (self.first.literal(), &self.second) {
            (Some(Lit::Str(text)), None) if text.suffix().is_empty() => Some(text.value()),
            _ => None,
        }
    }
}

/// What a call knows of its catalog.
pub(super) struct CallCatalog {
    /// The number that identifies it.
    pub(super) id: TokenTree,
    /// The macro's name.
    pub(super) name: String,
    pub(super) options: Options,
    index: Vec<TokenTree>,
}

impl CallCatalog {
    /// The catalog, and what the user wrote.
    pub(super) fn parse(call: &mut Call) -> syn::Result<(Self, VecDeque<WrittenArgument>)> {
        let (catalog, unparsed) = (call.take()?, call.take()?);
        let misused = || catalog.report("use the macro that `catalog!` defines");
        let [id, name, TokenTree::Literal(options), index @ ..] = catalog.tokens() else {
            return Err(misused());
        };
        let Lit::Str(options) = Lit::new(options.clone()) else { return Err(misused()) };
        let (name, options) =
            (name.to_string().replace('"', ""), Options::decode(&options.value()));
        if let [TokenTree::Group(tokens)] = unparsed.tokens() {
            return Err(foreign::unparsed(&name, tokens.stream()));
        }
        let written = call.take_rest().iter().filter_map(WrittenArgument::new).collect();
        Ok((Self { id: id.clone(), name, options, index: index.to_vec() }, written))
    }

    pub(super) fn index(&self) -> IndexTokens<'_> {
        IndexTokens(&self.index)
    }

    /// Checks that the call with this `key` has a `locale`, if it needs one.
    pub(super) fn check_locale(
        &self,
        locale: Option<&Operand>,
        (key, text): (&Operand, &str),
        has_std: bool,
    ) -> syn::Result<()> {
        let name = &self.name;
        if let Some(error) = locale.and_then(|locale| foreign::named_locale(name, locale)) {
            return Err(error);
        }
        if locale.is_none() && self.options.needs_locale {
            return Err(key.error(
                "this catalog has `locale = \"explicit\"`, so each call must say whose text it is",
                format_args!(
                    "keep `Locale::translator(accept_language)` for each request, and pass it \
                     first, as in `{name}!(user, {text:?})`"
                ),
            ));
        }
        if locale.is_none() && !has_std {
            return Err(key.error(
                "without the feature `std` there is no current locale",
                format_args!("pass one first, as in `{name}!(Locale::default(), {text:?})`"),
            ));
        }

        Ok(())
    }
}

impl Request {
    pub(super) fn parse(
        catalog: &CallCatalog,
        mut rest: VecDeque<WrittenArgument>,
        has_std: bool,
    ) -> syn::Result<Self> {
        let (name, index) = (catalog.name.clone(), catalog.index());
        let has_locale = rest.get(1).is_some_and(|second| second.string().is_some())
            && rest[0].second.is_none()
            && rest[0].first.literal().is_none();
        let locale = if has_locale { rest.pop_front().map(|locale| locale.first) } else { None };
        let Some(key) = rest.pop_front() else {
            let message = format!("the key is missing\nhelp: write `{name}!(\"key\")`");
            return Err(syn::Error::new(Span::call_site(), message));
        };
        let (text, key) = (key.string(), key.first);
        let Some(text) = text else {
            key.string("the key")?;
            return Err(foreign::no_literal(&name, &key, rest.front().map(|next| &next.first)));
        };
        catalog.check_locale(locale.as_ref(), (&key, &text), has_std)?;
        // A second string is an attribute, unless the message takes it as its first argument.
        let message = index.get(&text);
        let attribute =
            rest.front().and_then(WrittenArgument::string).map(|part| format!("{text}.{part}"));
        let message = match (message, attribute) {
            (Some(message), None) => message,
            (Some(message), _) if message.numbered().is_some() => message,
            (None, None) => return Err(unknown_key(catalog, &text, &key, None)),
            (message, Some(whole)) => match index.get(&whole) {
                Some(found) => {
                    rest.pop_front();
                    found
                }
                None => {
                    let has_parts = index.keys().iter().any(|key| is_below(key, &text));
                    match message {
                        _ if has_parts => {
                            return Err(unknown_key(catalog, &whole, &rest[0].first, None));
                        }
                        Some(message) => message,
                        None => return Err(unknown_key(catalog, &text, &key, Some(&whole))),
                    }
                }
            },
        };
        Ok(Self {
            id: catalog.id.clone(),
            name,
            locale,
            key,
            message,
            table: None,
            arguments: rest.into(),
        })
    }
}

fn is_below(key: &str, prefix: &str) -> bool {
    key.strip_prefix(prefix).is_some_and(|rest| rest.starts_with('.'))
}

/// `whole` is the key with the string after it as an attribute, if one follows.
fn unknown_key(catalog: &CallCatalog, key: &str, at: &Operand, whole: Option<&str>) -> syn::Error {
    const MAX_LISTED: usize = 5;
    let (name, index) = (&catalog.name, catalog.index());
    let keys = index.keys();
    let summary = format!("the catalog has no message {key:?}");
    let below: Vec<&String> = keys.iter().filter(|other| is_below(other, key)).collect();
    if !below.is_empty() {
        let listed: Vec<String> =
            below.iter().take(MAX_LISTED).map(|key| format!("{key:?}")).collect();
        let more = if below.len() > MAX_LISTED { ", …" } else { "" };
        return at.error(summary, format_args!("name one below it: {}{more}", listed.join(", ")));
    }
    // As in `t!("de", "title")`.
    if whole.is_some_and(|whole| index.get(&whole[key.len() + 1..]).is_some()) {
        let help = format!("if this is a locale, write `{name}!(Locale::negotiate({key:?}), …)`");
        return at.error(summary, help);
    }
    let mut suggester = Suggester::new(keys.iter().map(String::as_str));
    let nearest = suggester.nearest_key(key).or_else(|| suggester.nearest(whole?));
    match nearest.and_then(|nearest| index.get(nearest)) {
        Some(meant) => at
            .error(summary, format_args!("did you mean {:?}?\n{}", meant.key, source_note(&meant))),
        None => at.error(summary, catalog.options.help_for_unknown(key)),
    }
}

/// The last lines of an error about `message`.
pub(super) fn source_note(message: &IndexEntry) -> String {
    let text: String = (message.source_text.chars())
        .map(|c| if c.is_control() && c != '\n' { ' ' } else { c })
        .collect();
    match text.lines().nth(1) {
        Some(_) => format!("note: its source text is\n    {}", text.replace('\n', "\n    ")),
        None => format!("note: its source text is \"{text}\""),
    }
}
