//! Which locale supplies a message that another lacks.

use std::collections::HashMap;

use slashfmt_runtime::__compiler::locale::{Distance, Profile, Tag};

/// For each locale, those of its language and script in negotiation's order, and then the source.
///
/// A variant serves only itself: texts from `de-formal` or `de-backup` don't belong among `de`'s.
pub fn chains(tags: impl Iterator<Item = Tag>, source: usize) -> Vec<Vec<usize>> {
    let profiles: Vec<Profile> = tags.map(Profile::new).collect();
    // Grouping spares comparing each locale with all the others.
    let mut groups: HashMap<([u8; 3], &str), Vec<usize>> = HashMap::new();
    for (index, profile) in profiles.iter().enumerate() {
        groups.entry((profile.languages()[0], profile.variants())).or_default().push(index);
    }

    let chain = |wanted: &Profile| {
        let own = Some(wanted.variants()).filter(|variants| !variants.is_empty());
        let mut near: Vec<(Distance, bool, usize)> = Vec::new();
        for &language in wanted.languages() {
            for variants in own.into_iter().chain([""]) {
                for &index in groups.get(&(language, variants)).into_iter().flatten() {
                    let distance = Distance::between(wanted, &profiles[index]);
                    if let Some(distance) = distance.filter(|found| !found.crosses_scripts()) {
                        near.push((distance, index != source, index));
                    }
                }
            }
        }
        near.sort();
        near.into_iter().map(|(_, _, index)| index).chain([source]).collect()
    };
    profiles.iter().map(chain).collect()
}
