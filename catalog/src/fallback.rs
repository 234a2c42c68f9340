//! Which locale supplies a message that another lacks.

use slashfmt_runtime::__compiler::locale::{Distance, Tag};

/// For each locale, those of its language and script in negotiation's order, and then the source.
///
/// A variant serves only itself: texts from `de-formal` or `de-backup` don't belong among `de`'s.
pub fn chains(tags: impl Iterator<Item = Tag>, source: usize) -> Vec<Vec<usize>> {
    let tags: Vec<Tag> = tags.map(Tag::canonical).collect();
    let chain = |wanted: &Tag| {
        let mut near: Vec<(Distance, usize)> = (tags.iter().enumerate())
            .filter_map(|(index, offered)| Some((Distance::between(wanted, offered)?, index)))
            .filter(|(distance, _)| !distance.crosses_scripts() && !distance.adds_variant())
            .collect();
        near.sort_by_key(|&(distance, index)| (distance, index != source));
        near.into_iter().map(|(_, index)| index).chain([source]).collect()
    };
    tags.iter().map(chain).collect()
}
