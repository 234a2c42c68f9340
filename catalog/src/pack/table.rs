//! Packs one message in all locales. Fallback is resolved here: each locale's entry points to the
//! text that it will show, whether its own or another locale's.
//!
//! The work for a message grows with its own texts and the locales that fall back to them, and not
//! with all of the catalog's locales.

use slashfmt_locale::packed::{Run, TableWriter};
use slashfmt_locale::{NumberSymbols, PluralRule};

use super::body::Encoder;
use super::forms;
use crate::fallback;
use crate::limits::MAX_ENTRIES;
use crate::model::{Catalog, Code, Finding, MessageTree, Signature};

/// The table of each message, in the order of the signatures.
///
/// # Errors
///
/// If a message is too large for a table.
pub fn tables(catalog: &Catalog) -> Result<Vec<String>, Box<Finding>> {
    let mut texts: Vec<Vec<(usize, &MessageTree)>> = vec![Vec::new(); catalog.signatures.len()];
    for (locale, translation) in catalog.translations.iter().enumerate() {
        for (index, message) in &translation.messages {
            texts[*index].push((locale, message));
        }
    }
    let languages = languages(catalog);
    let table = |(signature, texts): (&Signature, Vec<(usize, &MessageTree)>)| {
        let table = table(signature, &texts, &languages, catalog.source);
        if u32::try_from(table.len()).is_err() {
            let title = format!("the texts of `{}` come to more than 4 GiB", signature.label());
            return Err(Finding::new(Code::Limit, title, 0..0, "split the message").into());
        }
        Ok(table)
    };
    catalog.signatures.iter().zip(texts).map(table).collect()
}

/// The table that gives every locale the source's text, which must need no data of its language.
pub(super) fn alone(signature: &Signature) -> String {
    let (mut body, mut table) = (String::new(), String::new());
    TableWriter(&mut body).supplier(0);
    let (start, parameters) = (body.len(), &signature.parameters);
    Encoder { parameters, rules: [PluralRule::ROOT; 2], symbols: NumberSymbols::ROOT }
        .body(&signature.message, &mut body);
    TableWriter(&mut table).directory(&[Run { first: 0, start }], MAX_ENTRIES, body.len());
    table + &body
}

/// What packing needs to know of one locale.
struct PackedLocale {
    rules: [PluralRule; 2],
    symbols: NumberSymbols<'static>,
    /// The locales of the same language that may fall back to this one, each with this one's rank
    /// in its fallback chain.
    serves: Vec<(usize, usize)>,
}

fn languages(catalog: &Catalog) -> Vec<PackedLocale> {
    let mut languages: Vec<PackedLocale> = (catalog.locales.iter())
        .map(|locale| PackedLocale {
            rules: [PluralRule::of(&locale.plural_tag), PluralRule::ordinal_of(&locale.plural_tag)]
                .map(|rule| rule.unwrap_or(PluralRule::ROOT)),
            symbols: NumberSymbols::of(&locale.meaning),
            serves: Vec::new(),
        })
        .collect();
    let chains =
        fallback::chains(catalog.locales.iter().map(|locale| locale.meaning), catalog.source);
    for (locale, chain) in chains.iter().enumerate() {
        // A chain ends with the source as the last resort, whatever its language is.
        for (rank, &supplier) in chain[..chain.len() - 1].iter().enumerate() {
            let differs = languages[locale].symbols != languages[supplier].symbols;
            if supplier != catalog.source || differs {
                languages[supplier].serves.push((locale, rank));
            }
            if supplier == catalog.source {
                break;
            }
        }
    }
    languages
}

/// `translations` are the texts of all locales but the source.
fn table(
    signature: &Signature,
    translations: &[(usize, &MessageTree)],
    languages: &[PackedLocale],
    source: usize,
) -> String {
    let mut texts: Vec<OwnText<'_>> = Vec::with_capacity(translations.len() + 1);
    // Each locale with the rank and the index of a text that could serve it.
    let mut offers: Vec<[usize; 3]> = Vec::new();
    for &(supplier, message) in [(source, &signature.message)].iter().chain(translations) {
        let has_numbers = !signature.parameters.is_empty() && has_numbers(message);
        if supplier != source || has_numbers {
            for &(locale, rank) in &languages[supplier].serves {
                offers.push([locale, rank, texts.len()]);
            }
        }
        texts.push(OwnText { supplier, message, has_numbers, starts: Vec::new() });
    }
    offers.sort_unstable();
    offers.dedup_by_key(|offer| offer[0]);

    let (mut bodies, mut runs) = (String::new(), Vec::<Run>::new());
    let mut add = |first: usize, text: usize, reader: usize| {
        let start = texts[text].start(signature, languages, reader, &mut bodies);
        if runs.last().is_none_or(|last| last.start != start) {
            runs.push(Run { first, start });
        }
    };
    let mut next = 0;
    for [locale, _, text] in offers {
        if next < locale {
            add(next, 0, source);
        }
        add(locale, text, locale);
        next = locale + 1;
    }
    if next < languages.len() {
        add(next, 0, source);
    }
    let mut table = String::new();
    TableWriter(&mut table).directory(&runs, languages.len(), bodies.len());
    table.reserve_exact(bodies.len());
    table + &bodies
}

/// One locale's own text of a message.
struct OwnText<'a> {
    supplier: usize,
    message: &'a MessageTree,
    has_numbers: bool,
    /// The offset at which it has been packed, for each set of number symbols.
    starts: Vec<(NumberSymbols<'static>, usize)>,
}

impl OwnText<'_> {
    /// The offset in `bodies` of this text as the locale `reader` shows it. It is packed if it is
    /// new.
    ///
    /// The plural rules are those of the text's language, but the number symbols are the reader's:
    /// `de-CH` shows a text of `de` with Swiss grouping.
    fn start(
        &mut self,
        signature: &Signature,
        languages: &[PackedLocale],
        reader: usize,
        bodies: &mut String,
    ) -> usize {
        let symbols = languages[if self.has_numbers { reader } else { self.supplier }].symbols;
        if let Some(&(_, start)) = self.starts.iter().find(|(other, _)| *other == symbols) {
            return start;
        }
        TableWriter(bodies).supplier(self.supplier);
        let (start, rules) = (bodies.len(), languages[self.supplier].rules);
        let message = forms::agreeing(self.message, rules[0]);
        Encoder { parameters: &signature.parameters, rules, symbols }.body(&message, bodies);
        self.starts.push((symbols, start));
        start
    }
}

fn has_numbers(message: &MessageTree) -> bool {
    let mut found = false;
    message.walk(&mut |part| {
        found |= part.argument().is_some_and(|argument| argument.number.is_some());
    });
    found
}
