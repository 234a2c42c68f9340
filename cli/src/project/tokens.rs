//! Finds the macro calls among the tokens of a Rust file.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// A call of any macro.
pub struct Invocation {
    /// The last part of its path.
    pub name: String,
    /// The first part.
    pub first: String,
    /// Its arguments, split at the commas.
    pub arguments: Vec<Vec<TokenTree>>,
    /// Where its name starts.
    pub start: usize,
    pub line: usize,
    pub context: Context,
}

/// What a call stands inside.
#[derive(Clone, Default)]
pub struct Context {
    /// The innermost `mod` of the file.
    pub module: Option<String>,
    /// The name of a `macro_rules!`, and the pattern of its rule.
    pub definition: Option<(String, Option<Group>)>,
}

/// A string literal.
#[derive(Clone)]
pub struct Text {
    pub value: String,
    pub span: Range<usize>,
}

/// Shows `visit` the tokens between each pair of brackets. It does not recurse, so any depth will do.
pub fn each_list(stream: &TokenStream, visit: &mut dyn FnMut(&[TokenTree], &Context)) {
    let mut pending = vec![(stream.clone(), Context::default())];
    while let Some((stream, context)) = pending.pop() {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        visit(&tokens, &context);
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            let mut inner = context.clone();
            match (&tokens[..at], &mut inner.definition) {
                ([.., keyword, TokenTree::Ident(name)], _) if is_word(keyword, "mod") => {
                    inner.module = Some(name.to_string())
                }
                ([.., keyword, _, TokenTree::Ident(name)], _)
                    if is_word(keyword, "macro_rules") =>
                {
                    inner.definition = Some((name.to_string(), None));
                }
                ([.., TokenTree::Group(pattern), _, arrow], Some((_, rule @ None)))
                    if is_sign(arrow, '>') =>
                {
                    *rule = Some(pattern.clone())
                }
                _ => {}
            }
            pending.push((group.stream(), inner));
        }
    }
}

/// The calls in `stream`, in their order.
pub fn invocations(stream: &TokenStream) -> Vec<Invocation> {
    let mut found = Vec::new();
    each_list(stream, &mut |tokens, context| {
        for (at, window) in tokens.windows(3).enumerate() {
            if let [TokenTree::Ident(name), bang, TokenTree::Group(group)] = window
                && is_sign(bang, '!')
                && group.delimiter() != Delimiter::None
            {
                let (start, line) = (name.span().byte_range().start, name.span().start().line);
                found.push(Invocation {
                    name: name.to_string(),
                    first: tokens[path_start(tokens, at)].to_string(),
                    arguments: split(group),
                    start,
                    line,
                    context: context.clone(),
                });
            }
        }
    });
    found.sort_by_key(|call| call.start);
    found
}

/// Where the path starts that has the word at `at`.
pub fn path_start(tokens: &[TokenTree], mut at: usize) -> usize {
    while let [.., TokenTree::Ident(word), first, second] = &tokens[..at]
        && is_sign(first, ':')
        && is_sign(second, ':')
        && !["use", "return", "in"].iter().any(|keyword| word == keyword)
    {
        at -= 3;
    }
    at
}

/// Each word in a `use`, with the word that the `use` starts with.
pub fn imports(stream: &TokenStream) -> Vec<(String, String)> {
    let mut found = Vec::new();
    each_list(stream, &mut |tokens, _| {
        for statement in tokens.split(|token| is_sign(token, ';')) {
            let path = statement.iter().skip_while(|token| !is_word(token, "use")).skip(1);
            let mut words = Vec::new();
            each_list(&path.cloned().collect(), &mut |tokens, _| {
                words.extend(
                    tokens
                        .iter()
                        .filter(|it| matches!(it, TokenTree::Ident(_)))
                        .map(TokenTree::to_string),
                );
            });
            found.extend(words.iter().map(|word| (word.clone(), words[0].clone())));
        }
    });
    found
}

pub fn split(group: &Group) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
    tokens.split(|token| is_sign(token, ',')).map(<[_]>::to_vec).collect()
}

pub fn text(token: &TokenTree) -> Option<Text> {
    let TokenTree::Literal(literal) = token else { return None };
    let syn::Lit::Str(text) = syn::Lit::new(literal.clone()) else { return None };
    Some(Text { value: text.value(), span: literal.span().byte_range() })
}

pub fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(name) if name.to_string().trim_start_matches("r#") == word)
}
