//! The calls of a catalog's macro, also through the `macro_rules!` that pass a key on to it.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenTree;

use super::files::RustFile;
use super::tokens::{self, Invocation, Text, is_sign, is_word};

/// A call whose key is a literal.
pub struct Call<'a> {
    pub file: &'a RustFile,
    /// Where the macro's name stands.
    pub start: usize,
    pub line: usize,
    /// The key, or gettext's msgid.
    pub key: Text,
    /// A string that follows it, and may name an attribute.
    pub next: Option<Text>,
    /// gettext's context and second msgid.
    pub context: Option<String>,
    pub plural: Option<String>,
}

/// For each macro, which of its arguments may be the key.
type Places = BTreeMap<String, BTreeSet<usize>>;

/// The calls of the macro `name` in `files`.
pub fn calls<'a>(files: &[&'a RustFile], name: &str) -> Vec<Call<'a>> {
    // The key comes first, or after a locale.
    let mut places = Places::from([(name.to_owned(), [0, 1].into())]);
    loop {
        let (known, mut found) = (places.clone(), Vec::new());
        let words: Vec<String> = known.keys().map(|name| format!("{name}!")).collect();
        for file in files {
            let Some(stream) = file.tokens(words.iter().map(String::as_str)) else { continue };
            for call in tokens::invocations(stream) {
                let Some(own) = known.get(&call.name) else { continue };
                match own.iter().find_map(|&at| read(file, &call, at)) {
                    Some(call) => found.push(call),
                    None => {
                        if let Some((wrapper, at)) = passed_on(&call, own) {
                            places.entry(wrapper).or_default().extend(at);
                        }
                    }
                }
            }
        }
        if places == known {
            return found;
        }
    }
}

/// `call`, if its argument `at` starts with a string.
fn read<'a>(file: &'a RustFile, call: &Invocation, at: usize) -> Option<Call<'a>> {
    let (context, rest) = match &call.arguments.get(at)?[..] {
        [context, _, arrow, rest @ ..] if is_sign(arrow, '>') => {
            (Some(tokens::text(context)?.value), rest)
        }
        all => (None, all),
    };
    let plural = match rest {
        [_] => None,
        [_, bar, plural, ..] if is_sign(bar, '|') => Some(tokens::text(plural)?.value),
        _ => return None,
    };
    let next =
        call.arguments.get(at + 1).filter(|it| it.len() == 1).and_then(|it| tokens::text(&it[0]));
    Some(Call {
        file,
        start: call.start,
        line: call.line,
        key: tokens::text(&rest[0])?,
        next,
        context,
        plural,
    })
}

/// If `call` stands in a `macro_rules!` and gets its key from there: that macro, and which of its
/// arguments may be the key. `own` are those of `call`.
fn passed_on(call: &Invocation, own: &BTreeSet<usize>) -> Option<(String, BTreeSet<usize>)> {
    let (name, pattern) = call.context.definition.as_ref()?;
    let parameters = tokens::split(pattern.as_ref()?);
    let variable = |&at: &usize| match &call.arguments.get(at)?[..] {
        [dollar, variable, ..] if is_sign(dollar, '$') => Some(variable),
        _ => None,
    };
    let mut best = None;
    for variable in own.iter().filter_map(variable) {
        // A repetition passes all arguments on as they are.
        let TokenTree::Ident(variable) = variable else {
            return best.or(Some(own.clone())).map(|at| (name.clone(), at));
        };
        let variable = variable.to_string();
        let Some(at) =
            parameters.iter().position(|it| it.get(1).is_some_and(|it| is_word(it, &variable)))
        else {
            continue;
        };
        let is_literal = parameters[at].get(3).is_some_and(|kind| is_word(kind, "literal"));
        if is_literal {
            return Some((name.clone(), [at].into()));
        }
        best.get_or_insert_with(BTreeSet::new).insert(at);
    }
    best.map(|at| (name.clone(), at))
}
