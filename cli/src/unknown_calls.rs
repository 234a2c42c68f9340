//! The calls whose key the source lacks. The compiler sees only those of the platform that it builds for.

use std::collections::HashSet;

use slashfmt_catalog::model::{Catalog, Code, Finding};
use slashfmt_catalog::{Disk, Suggester, Syntax, quoted, read};

use crate::project::{Call, Declaration, Project};

pub fn find(project: &Project, declaration: &Declaration, catalog: &Catalog) -> Vec<Finding> {
    let others: Option<Vec<Catalog>> = project
        .namesakes(declaration)
        .map(|it| read(&Disk::at(&it.folder), &it.options).catalog)
        .collect();
    let Some(others) = others else { return Vec::new() };
    let all = || others.iter().chain([catalog]);
    // With gettext, a text that is in no file prints itself.
    if all().any(|it| it.syntax == Syntax::Gettext) {
        return Vec::new();
    }
    let keys: HashSet<&str> = all().flat_map(|it| &it.signatures).map(|it| &*it.key).collect();
    let mut suggester = Suggester::new(catalog.signatures.iter().map(|it| &*it.key));
    let fault = |call: Call<'_>| {
        let whole = call.next.as_ref().map(|next| format!("{}.{}", call.key.value, next.value));
        if [Some(&call.key.value), whole.as_ref()]
            .into_iter()
            .flatten()
            .any(|key| keys.contains(&**key))
        {
            return None;
        }
        let help = match suggester
            .nearest_key(&call.key.value)
            .or_else(|| suggester.nearest(whole.as_ref()?))
        {
            Some(meant) => format!("did you mean {}?", quoted(meant)),
            None => declaration.options.help_for_unknown(&call.key.value).to_owned(),
        };
        let title = format!("the catalog has no message {}", quoted(&call.key.value));
        Some(Finding {
            document: Some(call.file.document.clone()),
            key: Some(call.key.value.into()),
            ..Finding::new(Code::UnknownCall, title, call.key.span, help)
                .in_file(&call.file.document.path)
        })
    };
    project.calls(declaration).into_iter().filter_map(fault).collect()
}
