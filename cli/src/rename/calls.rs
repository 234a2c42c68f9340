//! Renames a key in the project's Rust files.

use std::collections::BTreeMap;
use std::ops::Range;

use slashfmt_catalog::{Disk, read, rust_name};

use super::Renaming;
use crate::edit::{Change, Draft, Editor};
use crate::error::{Error, shown};
use crate::project::{Call, Declaration, RustFile};

impl Renaming<'_> {
    /// The changes to the project's Rust files, and the number of calls in them.
    pub(super) fn code(&self, editor: &Editor) -> Result<(Vec<Change>, usize), Error> {
        let (project, Some(own)) = (&editor.project, &editor.target.declaration) else {
            return Ok((Vec::new(), 0));
        };
        let is_own =
            |it: &Declaration| it.folder == own.folder && it.options.domain == own.options.domain;
        let mut edits: Vec<(&RustFile, Range<usize>, String)> = Vec::new();
        for declaration in project.declarations.iter().filter(|it| is_own(it)) {
            let before = edits.len();
            edits.extend(project.calls(declaration).iter().flat_map(|call| self.call(call)));
            if declaration.macro_name.is_none() {
                let path = |key: &str| {
                    key.split('.').map(|part| rust_name(part).ok()).collect::<Option<Vec<_>>>()
                };
                let (old, new) = path(self.old)
                    .zip(path(self.new))
                    .ok_or_else(|| Error::new("the key gives no name in Rust", "choose another"))?;
                let raw = |name: &String| {
                    if syn::parse_str::<syn::Ident>(name).is_ok() {
                        name.clone()
                    } else {
                        format!("r#{name}")
                    }
                };
                let new = new.iter().map(raw).collect::<Vec<_>>().join("::");
                // An import keeps its name, under which the file calls it.
                let alias = format!("{new} as {}", raw(&old[old.len() - 1]));
                edits.extend(project.paths(declaration, &old).into_iter().map(
                    |(file, span, is_import)| {
                        (file, span, if is_import { &alias } else { &new }.clone())
                    },
                ));
            }
            let has_key = |it: &Declaration| {
                read(&Disk::at(&it.folder), &it.options)
                    .catalog
                    .is_none_or(|it| it.signatures.iter().any(|it| self.renamed(&it.key).is_some()))
            };
            if let Some(other) = project
                .namesakes(declaration)
                .find(|it| edits.len() > before && !is_own(it) && has_key(it))
            {
                let summary = format!(
                    "{} has that key too, and a macro or a module of the same name",
                    shown(&other.folder)
                );
                return Err(Error::new(
                    &summary,
                    "give one of them another name, so that their calls can be told apart",
                ));
            }
            project.require_readable(declaration)?;
        }
        let (mut drafts, count) = (BTreeMap::new(), edits.len());
        for (file, span, text) in edits {
            if !drafts.contains_key(&file.path) {
                drafts.insert(&file.path, Draft::new(&file.path, Some(file.bytes.clone()))?);
            }
            drafts.entry(&file.path).and_modify(|draft| draft.replace(span, text));
        }
        Ok((drafts.into_values().map(Draft::finish).collect(), count))
    }

    /// The edit to one call, if it needs any.
    fn call<'c>(&self, call: &Call<'c>) -> Option<(&'c RustFile, Range<usize>, String)> {
        let (text, key) = (&call.file.document.text, &call.key);
        let literal = |span: &Range<usize>, new: &str| match text[span.clone()].split_once('"') {
            Some((raw, _))
                if !raw.is_empty() && !new.contains(|c: char| c == '"' || c.is_control()) =>
            {
                format!("{raw}\"{new}\"{}", &raw[1..])
            }
            _ => proc_macro2::Literal::string(new).to_string(),
        };
        if let Some(new) = self.renamed(&key.value) {
            return Some((call.file, key.span.clone(), literal(&key.span, &new)));
        }
        // As in `t!("menu", "open")`.
        let next = call.next.as_ref()?;
        let new = self
            .renamed(&format!("{}.{}", key.value, next.value))
            .filter(|_| self.keys.contains(&*format!("{}.{}", key.value, next.value)))?;
        Some(match new.strip_prefix(&format!("{}.", key.value)) {
            Some(rest) => (call.file, next.span.clone(), literal(&next.span, rest)),
            None => (call.file, key.span.start..next.span.end, literal(&key.span, &new)),
        })
    }
}
