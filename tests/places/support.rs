//! What the tests of every language share. In `code`, `§` is a placeholder and all else is text.

use slashfmt::{Escaper, Layer, Template, TemplateError};
use slashfmt_core::syntax::{Compiled, SlotBuilder};
use slashfmt_places::{Hole, Outline, Place, Verdict, read_places};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judged {
    Safe,
    Guarded,
    Refused,
}

/// How many templates to generate.
pub fn count(default: usize) -> usize {
    std::env::var("SLASHFMT_TEMPLATES").map_or(default, |count| count.parse().unwrap())
}

/// Makes a template of `code`. Each placeholder has an argument of its own.
pub fn template(code: &str) -> Template {
    let text = code.replace('\\', r"\\").replace('{', r"\{").replace('｛', r"\｛");
    let mut pieces = text.split('§');
    let first = pieces.next().unwrap().to_owned();
    pieces
        .zip(1..)
        .fold(first, |all, (piece, number)| format!("{all}{{{number}}}{piece}"))
        .parse()
        .unwrap()
}

/// Fills the placeholders with `values` in turn; the last also fills all later ones.
pub fn fill(layers: &[Layer], code: &str, values: &[&str]) -> Result<String, TemplateError> {
    let template = template(code);
    let values: Vec<&str> =
        (0..template.arity()).map(|index| values[index.min(values.len() - 1)]).collect();
    template.format_escaping_args(&Escaper::new(layers).unwrap(), &values)
}

/// The place of each placeholder, given a hole for each; the last also stands for all later ones.
pub fn places(holes: &[Hole], code: &str) -> Vec<Place> {
    let (text, mut builder) = (code.replace('§', ""), SlotBuilder::new());
    let starts = code.match_indices('§').zip(0..);
    let slots: Vec<_> = starts
        .map(|((at, mark), slot)| builder.slot(at - usize::from(slot) * mark.len(), slot))
        .collect();
    let mut places = vec![Place::SAFE; slots.len()];
    read_places(&Outline { template: Compiled { text: &text, slots: &slots }, holes }, &mut places);
    places
}

pub fn judged(place: &Place) -> Judged {
    match place.verdict {
        Verdict::Safe => Judged::Safe,
        Verdict::Guarded(_) | Verdict::Integer(..) | Verdict::Script(_) => Judged::Guarded,
        Verdict::Refused(_) => Judged::Refused,
    }
}

/// The verdict on each placeholder, if all are values with the same layers.
pub fn verdicts(layers: &[Layer], code: &str) -> Vec<Judged> {
    places(&[Hole::value(layers)], code).iter().map(judged).collect()
}

/// The number of reasons that `sources` define. `reports` must show each of them.
#[track_caller]
pub fn count_reasons(sources: &[&str], reports: &str) -> usize {
    let summaries = sources.iter().flat_map(|source| source.lines()).filter_map(|line| {
        let (name, text) = line.trim_start().split_once(": \"")?;
        let is_reason =
            name == "summary" || name.bytes().all(|b| b.is_ascii_uppercase() || b == b'_');
        text.split(['"', '\\']).next().filter(|_| is_reason)
    });
    let (shown, missing): (Vec<&str>, Vec<&str>) =
        summaries.partition(|summary| reports.contains(summary));
    assert!(missing.is_empty(), "{missing:#?}");
    shown.len()
}
