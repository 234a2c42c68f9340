//! Writes what a program searches at run time: the list of keys, and the memo of negotiation.

use slashfmt_locale::Offer;
use slashfmt_locale::packed::{KEY_NAME, KEY_NUMBER, ends, hash_key};

use crate::model::{FolderLocale, Parameter};

/// The list that `Key::find` reads, for messages with these keys and parameters, and whether each is HTML.
pub fn key_list<'a>(
    messages: impl Iterator<Item = (&'a str, &'a [Parameter], bool)> + Clone,
) -> Vec<u8> {
    // A plural of gettext also answers to its first msgid alone, unless another message has that key.
    let short = messages.clone().enumerate().filter_map(|(index, (key, parameters, is_html))| {
        Some((index, (key.split_once('\0')?.0, parameters, is_html)))
    });
    let messages = messages.enumerate().chain(short);
    let number = |value: usize| (value as u32).to_le_bytes();
    let mask = (2 * messages.clone().count() + 1).next_power_of_two() - 1;
    let mut list = number(mask).to_vec();
    list.resize((mask + 2) * KEY_NUMBER, 0);
    let sizes = messages
        .clone()
        .map(|(_, (_, parameters, _))| KEY_NAME * (1 + parameters.len()) + 3 * KEY_NUMBER);
    let (end, mut texts) = (list.len() + sizes.sum::<usize>(), String::new());
    let mut name = |text: &str, list: &mut Vec<u8>| {
        list.extend([text.len(), end + texts.len()].map(number).as_flattened());
        list.extend(ends(text).map(u64::to_le_bytes).as_flattened());
        texts += text;
    };
    for (index, (key, parameters, is_html)) in messages {
        let (offset, mut at) = (list.len(), hash_key(key));
        let slots = list[KEY_NUMBER..].as_chunks_mut().0;
        while slots[at & mask] != number(0) {
            at += 1;
        }
        slots[at & mask] = number(offset);
        name(key, &mut list);
        list.extend([index, is_html.into(), parameters.len()].map(number).as_flattened());
        parameters.iter().for_each(|parameter| name(&parameter.name.to_string(), &mut list));
    }
    list.extend(texts.bytes());
    list
}

/// The memo of a catalog with these `locales`, of which those in `empty` have no text.
#[must_use]
pub fn memo(locales: &[FolderLocale], source: usize, empty: &[usize]) -> Vec<u8> {
    let tags: Vec<String> = locales.iter().map(|locale| locale.meaning.to_string()).collect();
    let offer =
        Offer { count: tags.len(), canonical: &|index| &tags[index], source, empty, memo: &[] };
    let mut memo = Vec::new();
    offer.write_memo(&mut |record| memo.extend_from_slice(record));
    memo
}
