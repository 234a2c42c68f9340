//! Gathers keys such as `files_one` and `files_other` into one message.

use std::collections::{HashMap, HashSet};

use slashfmt_locale::Category;

use crate::containers::linked::{Definition, Definitions, Element, Expression};
use crate::containers::value::FileValue;
use crate::model::Span;

/// A value of a file, with its whole key.
pub struct Leaf<'a> {
    pub key: String,
    pub span: Span,
    pub value: FileValue<'a>,
}

/// One message.
pub enum Gathered<'a> {
    Single(Leaf<'a>),
    Plural { key: String, is_ordinal: bool, forms: Vec<(Category, Leaf<'a>)> },
}

impl Leaf<'_> {
    pub fn text(&self) -> &str {
        if let FileValue::Text(text) = &self.value { &text.content } else { "" }
    }

    pub fn has_count(&self) -> bool {
        self.text()
            .split("{{")
            .skip(1)
            .any(|rest| rest.trim_start_matches(['-', ' ']).starts_with("count"))
    }
}

/// Whether a message of the source is a plural, or prints `count`.
fn takes_count(definition: &Definition) -> bool {
    let is_count = |expression: &Expression| matches!(expression, Expression::Variable(name) if &**name == "count");
    definition.pattern.iter().flat_map(|pattern| &pattern.elements).any(|element| match element {
        Element::Placeable(it) => match &it.expression {
            Expression::Number(inner, _) => is_count(inner),
            other => is_count(other),
        },
        Element::Text(_) => false,
    })
}

/// The key without its form, which for an ordinal ends in `_ordinal`, and the form.
fn split(key: &str) -> Option<(&str, Category)> {
    let (stem, form) = key.rsplit_once('_')?;
    Some((stem, Category::ALL.into_iter().find(|category| category.name() == form)?))
}

/// The messages of a file, in its order. A translation follows the definitions of the `source`.
pub fn gather<'a>(leaves: Vec<Leaf<'a>>, source: Option<&Definitions>) -> Vec<Gathered<'a>> {
    let mut forms: HashMap<&str, HashSet<Category>> = HashMap::new();
    for (stem, category) in leaves.iter().filter_map(|leaf| split(&leaf.key)) {
        forms.entry(stem).or_default().insert(category);
    }
    let texts: HashMap<&str, &Leaf<'_>> = leaves.iter().map(|leaf| (&*leaf.key, leaf)).collect();
    // i18next falls back to the plain key, so `item` and `item_other` are a plural too.
    let has_plain_form = |stem: &str| {
        texts.contains_key(stem)
            && texts.get(&*format!("{stem}_other")).is_some_and(|it| it.has_count())
    };
    let is_plural = |stem: &str| match source {
        Some(source) => source.get(stem).is_some_and(takes_count),
        None => forms.get(stem).is_some_and(|forms| {
            forms.contains(&Category::Other) && (forms.len() > 1 || has_plain_form(stem))
        }),
    };
    let key_of = |leaf: &Leaf<'_>| {
        let (stem, _) =
            split(&leaf.key).filter(|_| source.is_none_or(|it| it.get(&leaf.key).is_none()))?;
        // An ordinal has the plain key, unless a plural has that too.
        let plain = stem.strip_suffix("_ordinal").filter(|plain| match source {
            Some(_) => !is_plural(stem) && is_plural(plain) && !forms.contains_key(plain),
            None => is_plural(stem) && !is_plural(plain),
        });
        plain
            .or(is_plural(stem).then_some(stem))
            .map(|key| (key.to_owned(), stem.ends_with("_ordinal")))
    };
    let keys: Vec<Option<(String, bool)>> = leaves.iter().map(key_of).collect();
    let plurals: HashMap<&str, bool> =
        keys.iter().flatten().map(|(key, is_ordinal)| (&**key, *is_ordinal)).collect();
    let has_one: HashSet<&str> = (leaves.iter().zip(&keys))
        .filter(|(leaf, _)| leaf.key.ends_with("_one"))
        .filter_map(|(_, key)| Some(&*key.as_ref()?.0))
        .collect();
    let (mut messages, mut places) = (Vec::new(), HashMap::new());
    for (leaf, key) in leaves.into_iter().zip(&keys) {
        let (key, is_ordinal, category) =
            match (key, split(&leaf.key), plurals.get_key_value(&*leaf.key)) {
                (Some((key, is_ordinal)), Some((_, category)), _) => {
                    (&**key, *is_ordinal, category)
                }
                // Beside `_one`, the plain key is for a call without a count.
                (_, _, Some((key, _))) if has_one.contains(key) => continue,
                (_, _, Some((&key, &is_ordinal))) => (key, is_ordinal, Category::One),
                _ => {
                    messages.push(Gathered::Single(leaf));
                    continue;
                }
            };
        let place = *places.entry(key).or_insert_with(|| {
            messages.push(Gathered::Plural { key: key.to_owned(), is_ordinal, forms: Vec::new() });
            messages.len() - 1
        });
        if let Gathered::Plural { forms, .. } = &mut messages[place] {
            forms.push((category, leaf));
        }
    }
    messages
}
