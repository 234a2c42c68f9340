//! A new locale's PO file.

use slashfmt_catalog::po_entries;
use slashfmt_locale::{Category, PluralRule, Tag};

use crate::edit::{Change, Editor};
use crate::error::Error;
use crate::pot::{self, Message};

/// The file has the entries of the folder's `.pot`, or else the msgids of the other files.
pub fn file(editor: &Editor, locale: &str, tag: Tag) -> Result<Change, Error> {
    let catalog = editor.catalog();
    let (forms, rule) = plural_forms(PluralRule::of(&tag));
    let mut text = pot::header(Some((locale, &format!("nplurals={forms}; plural={rule};"))));
    let template = editor.snapshot.draft(&pot::name(editor))?;
    let entries = po_entries(&template.document.text).unwrap_or_default();
    let mut messages: Vec<Message> =
        entries.iter().filter_map(|it| Message::of(it, &template.document.text)).collect();
    if messages.is_empty() {
        messages.extend(catalog.signatures.iter().map(|it| Message::of_key(&it.key)));
    }
    messages.iter().for_each(|message| text += &message.entry(forms));
    let model =
        editor.files(0..catalog.locales.len()).first().and_then(|(name, _)| name.split_once('/'));
    let name = model.map_or_else(|| format!("{locale}.po"), |(_, rest)| format!("{locale}/{rest}"));
    Ok(editor.snapshot.draft(&name)?.rewrite(text))
}

/// The number of forms and a C expression for `rule`, as far as the last two digits decide.
fn plural_forms(rule: Option<PluralRule>) -> (usize, String) {
    let Some(rule) = rule else { return (2, "n != 1".to_owned()) };
    let used: Vec<Category> = rule
        .categories()
        .iter()
        .copied()
        .filter(|&it| (0..200).any(|n| rule.category(n) == it))
        .collect();
    let form = |n: u128| used.iter().position(|&it| it == rule.category(n)).unwrap_or(0);
    let default = (0..used.len())
        .max_by_key(|&it| (120..130).filter(|&n| form(n) == it).count())
        .unwrap_or(0);
    // Each level names only the counts for which the next would be wrong.
    type OwnAndNext<'a> = &'a dyn Fn(u128) -> [usize; 2];
    let levels: [(&str, u128, OwnAndNext<'_>); 3] = [
        ("n", 100, &|n| [form(n), form(100 + n)]),
        ("n%100", 100, &|n| [form(100 + n), form(120 + n % 10)]),
        ("n%10", 10, &|n| [form(120 + n), default]),
    ];
    let mut text = String::new();
    for (operand, end, forms) in levels {
        let counts: Vec<(u128, usize)> = (0..end)
            .map(|n| (n, forms(n)))
            .filter(|(_, it)| it[0] != it[1])
            .map(|(n, it)| (n, it[0]))
            .collect();
        for run in counts.chunk_by(|a, b| (a.0 + 1, a.1) == *b) {
            text += &match (run[0], run[run.len() - 1].0) {
                ((first, form), last) if first == last => format!("{operand}=={first} ? {form} : "),
                ((0, form), last) => format!("{operand}<={last} ? {form} : "),
                ((first, form), last) => {
                    format!("{operand}>={first} && {operand}<={last} ? {form} : ")
                }
            };
        }
    }
    (used.len(), format!("({text}{default})"))
}
