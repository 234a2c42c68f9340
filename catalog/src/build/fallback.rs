//! Which locale supplies a message that another lacks.

use slashfmt_runtime::__compiler::locale::{Distance, Tag};

use crate::check::Body;
use crate::read::LocaleFile;

/// For each locale, those of its language and script in negotiation's order, and then the source.
///
/// A variant serves only itself: texts from `de-formal` or `de-backup` don't belong among `de`'s.
pub fn chains(files: &[LocaleFile], source: usize) -> Vec<Vec<usize>> {
    let tags: Vec<Tag> = files.iter().map(|file| file.tag.canonical()).collect();
    let chain = |wanted: &Tag| {
        let mut near: Vec<(Distance, usize)> = (tags.iter().enumerate())
            .filter_map(|(place, offered)| Some((Distance::between(wanted, offered)?, place)))
            .filter(|(distance, _)| !distance.crosses_scripts() && !distance.adds_variant())
            .collect();
        near.sort_by_key(|&(distance, place)| (distance, place != source));
        near.into_iter().map(|(_, place)| place).chain([source]).collect()
    };
    tags.iter().map(chain).collect()
}

/// For each locale, the first of its chain that has the message. The source has them all.
pub fn suppliers(chains: &[Vec<usize>], bodies: &[Option<&Body>]) -> Vec<usize> {
    let supplier =
        |chain: &Vec<usize>| chain.iter().copied().find(|&place| bodies[place].is_some());
    chains.iter().filter_map(supplier).collect()
}
