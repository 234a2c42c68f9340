//! Gathers keys such as `files_one` and `files_other` into one message.

use std::collections::{HashMap, HashSet};

use slashfmt_locale::Category;

use crate::containers::linked::Definitions;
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
    let is_plural = |stem: &str| match source {
        Some(source) => source.get(stem).is_some(),
        None => {
            forms.get(stem).is_some_and(|forms| forms.len() > 1 && forms.contains(&Category::Other))
        }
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
    let plurals: HashSet<&str> = keys.iter().flatten().map(|(key, _)| &**key).collect();
    let (mut messages, mut places) = (Vec::new(), HashMap::new());
    for (leaf, key) in leaves.into_iter().zip(&keys) {
        let (Some((key, is_ordinal)), Some((_, category))) = (key, split(&leaf.key)) else {
            // Beside its forms, the plain key is for a call without a count.
            messages.extend((!plurals.contains(&*leaf.key)).then_some(Gathered::Single(leaf)));
            continue;
        };
        let place = *places.entry(key).or_insert_with(|| {
            messages.push(Gathered::Plural {
                key: key.clone(),
                is_ordinal: *is_ordinal,
                forms: Vec::new(),
            });
            messages.len() - 1
        });
        if let Gathered::Plural { forms, .. } = &mut messages[place] {
            forms.push((category, leaf));
        }
    }
    messages
}
