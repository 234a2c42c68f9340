//! The calls of a catalog's macro, also through the `macro_rules!` that pass a key on to it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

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

/// A rule of a macro that takes a key.
struct Rule {
    /// How many arguments it takes.
    counts: RangeInclusive<usize>,
    /// The key is the first of these arguments that is a string.
    places: Vec<usize>,
}

/// The calls of the macro `name` in `files`. `is_own` tells by the first word of a path whether that is the
/// catalog's, and not another crate's.
pub fn calls<'a>(
    files: &[&'a RustFile],
    name: &str,
    is_own: &dyn Fn(&RustFile, &str) -> bool,
) -> Vec<Call<'a>> {
    // Each macro's rules, by where they stand. The key comes first, or after a locale.
    let own = BTreeMap::from([(0, Rule { counts: 0..=usize::MAX, places: vec![0, 1] })]);
    let mut macros = BTreeMap::from([(name.to_owned(), own)]);
    loop {
        let (mut found, mut new) = (Vec::new(), Vec::new());
        let words: Vec<String> = macros.keys().map(|name| format!("{name}!")).collect();
        for file in files {
            let Some(stream) = file.tokens(words.iter().map(String::as_str)) else { continue };
            for call in tokens::invocations(stream) {
                let Some(rules) = macros.get(&call.name).filter(|_| is_own(file, &call.first))
                else {
                    continue;
                };
                let counts = counts(&call.arguments);
                let fits = |it: &&Rule| {
                    it.counts.start() <= counts.end() && counts.start() <= it.counts.end()
                };
                let Some(Rule { places, .. }) = rules.values().find(fits) else { continue };
                let passed = passed_on(&call, places);
                if passed.is_none() {
                    found.extend(places.iter().find_map(|&at| read(file, &call, at)));
                }
                new.extend(passed.filter(|(name, at, _)| {
                    macros.get(name).is_none_or(|it| !it.contains_key(at))
                }));
            }
        }
        if new.is_empty() {
            return found;
        }
        for (name, at, rule) in new {
            macros.entry(name).or_default().entry(at).or_insert(rule);
        }
    }
}

/// Where `tokens` has a repetition, unless that is only for a comma at the end.
fn repetition(tokens: &[TokenTree]) -> Option<usize> {
    tokens.windows(2).position(|pair| match pair {
        [dollar, TokenTree::Group(group)] => {
            is_sign(dollar, '$') && group.stream().into_iter().count() > 1
        }
        _ => false,
    })
}

/// How many arguments a call, or a rule's pattern, may have.
fn counts(arguments: &[Vec<TokenTree>]) -> RangeInclusive<usize> {
    let least =
        arguments.iter().take_while(|it| !it.is_empty() && repetition(it) != Some(0)).count();
    least..=if arguments.iter().any(|it| repetition(it).is_some()) { usize::MAX } else { least }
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

/// If `call` stands in a `macro_rules!` and gets its key from there: that macro, and the place of its
/// rule with that rule. `own` are the places of `call`.
fn passed_on(call: &Invocation, own: &[usize]) -> Option<(String, usize, Rule)> {
    let (name, pattern) = call.context.definition.as_ref()?;
    let pattern = pattern.as_ref()?;
    let (parameters, mut places) = (tokens::split(pattern), Vec::new());
    // Where the call's arguments start to be those of the wrapper's repetition, and where that starts.
    let tail = |list: &[Vec<TokenTree>]| {
        list.iter().enumerate().find_map(|(at, it)| Some(at + usize::from(repetition(it)? > 0)))
    };
    let shift = tail(&call.arguments).zip(tail(&parameters));
    for &at in own {
        if let Some((from, to)) = shift.filter(|(from, _)| at >= *from) {
            places.push(to + at - from);
            continue;
        }
        match call.arguments.get(at).map(Vec::as_slice) {
            Some([dollar, TokenTree::Ident(variable), ..]) if is_sign(dollar, '$') => {
                let variable = variable.to_string();
                let is_named =
                    |it: &Vec<TokenTree>| it.get(1).is_some_and(|it| is_word(it, &variable));
                let Some(place) = parameters.iter().position(is_named) else { continue };
                places.push(place);
                if parameters[place].get(3).is_some_and(|kind| is_word(kind, "literal")) {
                    break;
                }
            }
            Some([first, ..]) if tokens::text(first).is_some() => return None,
            _ => {}
        }
    }
    let rule = Rule { counts: counts(&parameters), places };
    (!rule.places.is_empty()).then(|| (name.clone(), pattern.span().byte_range().start, rule))
}
