//! Turns the keys of one file into definitions.

use std::sync::Arc;

use slashfmt_locale::{Category, NumberFormat};

use super::plurals::{self, Gathered, Leaf};
use super::text;
use crate::containers::linked::{
    Definition, Definitions, Expression, NumberOptions, Pattern, Placeable, Resources, Variant,
};
use crate::containers::value::{FileEntry, FileValue, NULL};
use crate::containers::wrapped;
use crate::limits::MAX_PREFIX;
use crate::model::{ArmKey, CategoryCounts, Code, Document, Finding, Findings};
use crate::words::label;

/// The namespace whose keys have no prefix.
pub const DEFAULT_NAMESPACE: &str = "translation";

/// One file of a locale.
pub struct I18nextFile<'a> {
    pub document: &'a Arc<Document>,
    /// What its keys start with: nothing, or its namespace and a colon.
    pub prefix: &'a str,
    /// The source's definitions, unless this is the source.
    pub source: Option<&'a Definitions>,
    /// The locale's cardinal and ordinal categories.
    pub usage: &'a [CategoryCounts; 2],
}

impl I18nextFile<'_> {
    pub fn define(
        &self,
        entries: Vec<FileEntry<'_>>,
        own: &mut Resources,
        findings: &mut Findings,
    ) {
        if let (Some(source), [FileEntry { key, key_span, value: FileValue::Table(inner) }]) =
            (self.source, &entries[..])
        {
            let is_known = |key: &str| {
                source.list.iter().any(|it| {
                    it.key
                        .strip_prefix(self.prefix)
                        .is_some_and(|it| it.split('.').next() == Some(key))
                })
            };
            let holds_known =
                || inner.first().is_some_and(|it| it.key == DEFAULT_NAMESPACE || is_known(&it.key));
            if wrapped::is_locale(key, own.tag, holds_known) && !is_known(key) {
                return own.add_stray(
                    self.document,
                    wrapped::fault(key, key_span.clone().into()),
                    findings,
                );
            }
        }
        let mut leaves = Vec::new();
        self.flatten(entries, self.prefix, &mut leaves, findings);
        for message in plurals::gather(leaves, self.source) {
            let known = self.source.unwrap_or(&own.definitions);
            let definition = match message {
                Gathered::Single(leaf) => {
                    let (pattern, written) = (self.pattern(&leaf, known), Some(leaf.text().into()));
                    Definition {
                        written,
                        ..Definition::new(leaf.key.into(), self.document, leaf.span, pattern)
                    }
                }
                Gathered::Plural { key, is_ordinal, forms } => match self
                    .unfinished(&key, is_ordinal, &forms)
                {
                    Some(notice) => {
                        own.add_stray(
                            self.document,
                            Finding { key: Some(key.into()), ..notice },
                            findings,
                        );
                        continue;
                    }
                    None => {
                        let lines = forms
                            .iter()
                            .map(|(form, leaf)| format!("{}: {}", form.name(), leaf.text()));
                        let written = Some(lines.collect::<Vec<_>>().join("\n").into());
                        let pattern = self.plural(is_ordinal, &forms, known);
                        Definition {
                            written,
                            ..Definition::new(key.into(), self.document, forms[0].1.span, pattern)
                        }
                    }
                },
            };
            let fault = definition.pattern.as_ref().err();
            let weight = fault.map_or(0, |it| 2 * size_of_val(&**it) + it.message.len());
            if !findings.spend(weight, &self.document.path) {
                return;
            }
            own.definitions.push(definition);
        }
    }

    /// Adds each value that is no table, unless it is a translation that is left empty.
    fn flatten<'v>(
        &self,
        entries: Vec<FileEntry<'v>>,
        prefix: &str,
        out: &mut Vec<Leaf<'v>>,
        findings: &mut Findings,
    ) {
        for FileEntry { key, key_span, value } in entries {
            let (key, span) = (format!("{prefix}{key}"), key_span.clone().into());
            match value {
                FileValue::Text(text) if text.content.is_empty() && self.source.is_some() => {}
                FileValue::Other(NULL, _) if self.source.is_some() => {}
                _ if !findings.spend(size_of::<Definition>() + key.len(), &self.document.path) => {
                    return;
                }
                FileValue::Table(_) if key.len() > MAX_PREFIX => {
                    out.push(Leaf {
                        key,
                        span,
                        value: FileValue::Other("a table with too long a key", key_span),
                    });
                }
                FileValue::Table(inner) => self.flatten(inner, &(key + "."), out, findings),
                value => out.push(Leaf { key, span, value }),
            }
        }
    }

    /// A reference without a namespace is to the default one if `known` has it there, and else to this file's.
    fn pattern(&self, leaf: &Leaf<'_>, known: &Definitions) -> Result<Pattern, Finding> {
        let resolve = |key: &str| match key.split_once(':') {
            Some((DEFAULT_NAMESPACE, key)) => key.to_owned(),
            None if known.get(key).is_none() => format!("{}{key}", self.prefix),
            _ => key.to_owned(),
        };
        if self.source.is_none() && leaf.key.ends_with("_plural") && leaf.has_count() {
            let title = format!("`{}` is a plural of i18next's version 3", label(&leaf.key));
            return Err(Finding::new(
                Code::ForeignSyntax,
                title,
                leaf.span,
                "name its forms as version 4 does: `_one` and `_other`",
            ));
        }
        let (what, span) = match &leaf.value {
            FileValue::Text(text) => return text::pattern(text, &resolve),
            FileValue::Other(what, span) => (*what, span.clone().into()),
            FileValue::Table(_) => ("a table", leaf.span),
        };
        let help = "write a text in quotes; the option `keys` leaves out what Rust does not show";
        Err(Finding::new(
            Code::Shape,
            format!("`{}` is {what}, not a text", label(&leaf.key)),
            span,
            help,
        ))
    }

    /// The notice for a plural that lacks a form, and has no `_other` to stand in for it.
    fn unfinished(
        &self,
        key: &str,
        is_ordinal: bool,
        forms: &[(Category, Leaf<'_>)],
    ) -> Option<Finding> {
        let has = |category: Category| forms.iter().any(|(form, _)| *form == category);
        let usage = &self.usage[usize::from(is_ordinal)];
        let lacking: Vec<Category> = usage.needed().into_iter().filter(|&it| !has(it)).collect();
        (!has(Category::Other) && !lacking.is_empty()).then(|| {
            let notice = usage.lacks(&label(key), forms[0].1.span, &lacking).fault_if(false);
            notice.note("without `_other`, it counts as not translated")
        })
    }

    fn plural(
        &self,
        is_ordinal: bool,
        forms: &[(Category, Leaf<'_>)],
        known: &Definitions,
    ) -> Result<Pattern, Finding> {
        let (span, mut variants) = (forms[0].1.span, Vec::<Variant>::new());
        let has_zero = is_ordinal || self.usage[0].categories().contains(&Category::Zero);
        for (form, leaf) in forms {
            let key = if *form == Category::Zero && !has_zero {
                ArmKey::Exact("0".into())
            } else {
                ArmKey::Category(*form)
            };
            if variants.iter().any(|variant| variant.key == key) {
                let title = format!("duplicate key `{}`", label(&leaf.key));
                return Err(Finding::new(
                    Code::DuplicateKey,
                    title,
                    leaf.span,
                    "remove one of the two",
                ));
            }
            variants.push(Variant { key, span: leaf.span, pattern: self.pattern(leaf, known)? });
        }
        variants.sort_by(|a, b| a.key.cmp(&b.key));
        let options = NumberOptions { format: NumberFormat::AS_PRINTED, is_ordinal };
        let count = Expression::Number(Expression::Variable("count".into()).into(), options);
        let selector = Placeable {
            default: variants.len() - 1,
            variants: variants.into(),
            ..text::placeable(count, span)
        };
        Ok(Pattern { elements: [selector.into()].into(), span })
    }
}
