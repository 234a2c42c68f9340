//! Checks that an edit has changed nothing but what it meant to.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use slashfmt_catalog::model::{Catalog, Finding, MessagePart, MessageTree};
use slashfmt_catalog::{Syntax, label, render};

use crate::error::Error;
use crate::open::Opened;

/// Fails unless `after` has the texts of `before` under the keys that `renamed` gives, and no new finding.
pub fn require_same(
    before: &Opened,
    after: &Opened,
    renamed: &dyn Fn(&str) -> String,
) -> Result<(), Error> {
    let refuse = |why: String| {
        Error(format!("nothing was changed, since the result would have a new finding\n\n{why}"))
    };
    let kind = |it: &Finding| (it.is_fault(), it.code.name(), it.locale.clone());
    let mut known: HashMap<_, usize> = HashMap::new();
    for finding in &before.findings {
        *known.entry((kind(finding), finding.key.as_deref().map(renamed))).or_default() += 1;
    }
    // gettext's source is the msgids of all files, so a new file may add to it.
    let has_msgids = before.catalog()?.syntax == Syntax::Gettext;
    for finding in after.findings.iter().filter(|it| it.is_fault() || !has_msgids) {
        let left =
            known.entry((kind(finding), finding.key.as_deref().map(str::to_owned))).or_default();
        *left = left.checked_sub(1).ok_or_else(|| refuse(render(finding)))?;
    }
    let (old, new) = (texts(before.catalog()?, renamed), texts(after.catalog()?, &str::to_owned));
    match old
        .iter()
        .chain(new.iter().filter(|_| !has_msgids))
        .find(|(place, _)| old.get(place) != new.get(place))
    {
        Some(((tag, key), _)) => Err(Error::new(
            &format!(
                "this would change what `{}` prints in `{tag}`, so nothing was changed",
                label(key)
            ),
            "if that locale has a leftover with the new key, remove it; if the key is its own text, write that out",
        )),
        None => Ok(()),
    }
}

/// What each locale has for each key.
fn texts(
    catalog: &Catalog,
    renamed: &dyn Fn(&str) -> String,
) -> BTreeMap<(String, String), String> {
    let mut texts = BTreeMap::new();
    for (index, locale) in catalog.locales.iter().enumerate() {
        let tag = locale.tag.to_string();
        let sources = catalog
            .signatures
            .iter()
            .map(|it| &it.message)
            .enumerate()
            .filter(|_| index == catalog.source);
        for (at, message) in
            sources.chain(catalog.translations[index].messages.iter().map(|(at, it)| (*at, it)))
        {
            texts.insert((tag.clone(), renamed(&catalog.signatures[at].key)), outline(message));
        }
    }
    texts
}

/// All that decides what `message` prints, without its place in the file.
fn outline(message: &MessageTree) -> String {
    let mut out = String::new();
    message.walk(&mut |part| {
        let argument = part.argument().map(|it| (&it.name, it.style, it.number, it.offset));
        let _ = match part {
            MessagePart::Text(text) => write!(out, "{}:{text}", text.len()),
            MessagePart::Argument(_) => write!(out, "{argument:?}"),
            MessagePart::Selector(it) => {
                let arms: Vec<_> =
                    it.arms.iter().map(|arm| (&arm.key, arm.message.parts.len())).collect();
                write!(out, "{argument:?}{arms:?}{}{}", it.default, it.is_ordinal)
            }
        };
    });
    out
}
