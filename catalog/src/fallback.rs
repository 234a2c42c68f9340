//! Which locale supplies a message that another lacks.

use std::collections::HashMap;

use slashfmt_locale::{Distance, Profile, Tag};

/// The fallback chain of each locale: the indices of the locales of its language and script,
/// nearest first, and then the source. For `de-AT`, that might be `de-AT`, `de`, `de-CH`, `en`.
///
/// A locale with a variant is never a fallback for one without it: texts from `de-formal` or
/// `de-backup` don't belong among those of `de`.
pub fn chains(tags: impl Iterator<Item = Tag>, source: usize) -> Vec<Vec<usize>> {
    let profiles: Vec<Profile> = tags.map(Profile::new).collect();
    // Grouping by language avoids comparing each locale with all the others.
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
