//! Decides whether a table is a plural or a namespace. `{ one = "…", other = "…" }` is a plural,
//! and `{ open = "…", save = "…" }` is a namespace.

use slashfmt_locale::Category;

use super::tree::{TableKind, Tree};
use crate::model::{ArmKey, CategoryCounts};
use crate::suggest::edit_distance;
use crate::words::quoted;

pub fn category(part: &str) -> Option<Category> {
    Category::ALL.into_iter().find(|category| category.name() == part)
}

/// Whether `part` could be an arm of a plural.
pub fn is_form(part: &str) -> bool {
    category(part).is_some() || part.strip_prefix('=').and_then(ArmKey::number).is_some()
}

/// [`kind`] for the source locale. Russian needs no `other` for whole numbers, so a table without
/// it may well be meant as a plural.
pub fn source_kind(table: &Tree<'_>, usage: &CategoryCounts) -> Result<TableKind, String> {
    let has = |category: Category| table.get(category.name()).is_some();
    if table.kind.is_none()
        && table.selects.is_none()
        && !has(Category::Other)
        && table.nodes.iter().all(|node| is_form(&node.part))
        && Category::ALL.into_iter().all(|category| has(category) || !usage.is_needed(category))
    {
        return Err("it has every form that its language needs, but no `other`".to_owned());
    }
    kind(table)
}

/// What kind of table this is. The error says why that is ambiguous.
pub fn kind(table: &Tree<'_>) -> Result<TableKind, String> {
    if let Some(kind) = table.selects.as_ref().map(|_| TableKind::Plural).or(table.kind) {
        return Ok(kind);
    }
    if table.get("other").is_none() {
        if table.nodes.iter().any(|node| node.part.starts_with('=') && is_form(&node.part)) {
            return Ok(TableKind::Plural);
        }
        return misspelt_other(table).map_or(Ok(TableKind::Namespace), Err);
    }
    let parts = table.nodes.iter().map(|node| &*node.part).filter(|&part| part != "other");
    let (categories, foreign): (Vec<&str>, Vec<&str>) = parts.partition(|part| is_form(part));
    match (categories.first(), foreign.first()) {
        (Some(_), None) => Ok(TableKind::Plural),
        (None, None) => Err("`other` is its only key".to_owned()),
        (Some(category), Some(part)) => Err(format!(
            "`{category}` and `other` are plural categories, but {} is none",
            quoted(part)
        )),
        (None, Some(_)) => match foreign.iter().find_map(|part| Some((part, near_miss(part)?))) {
            Some((part, meant)) => {
                Err(format!("beside `other`, {} looks like `{}`", quoted(part), meant.name()))
            }
            None => Ok(TableKind::Namespace),
        },
    }
}

/// The error for a table that has no `other`, but a misspelling of it, and otherwise only
/// categories.
fn misspelt_other(table: &Tree<'_>) -> Option<String> {
    let parts = table.nodes.iter().map(|node| &*node.part);
    let (slips, rest): (Vec<&str>, Vec<&str>) =
        parts.partition(|part| near_miss(part) == Some(Category::Other));
    let are_categories =
        !rest.is_empty() && rest.iter().all(|part| category(&part.to_lowercase()).is_some());
    let slip = slips.first().filter(|_| are_categories)?;
    Some(format!("beside `{}`, {} looks like `other`", rest[0], quoted(slip)))
}

/// The category that is at most one edit from `part`, ignoring case.
pub fn near_miss(part: &str) -> Option<Category> {
    let typed: String = part.chars().take(8).flat_map(char::to_lowercase).collect();
    Category::ALL.into_iter().find(|category| edit_distance(&typed, category.name()) <= 1)
}
