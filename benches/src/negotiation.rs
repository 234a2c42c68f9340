//! Choosing among 40 locales for a browser's `Accept-Language`, as a server does for each request.

use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};

use crate::report::Report;
use crate::report::Target::AtMost;
use crate::timing;

mod many {
    slashfmt::catalog!("locales/many", source = "en-US", macro_name = "t");
}
use many::Locale;

/// As Chrome, Firefox and Safari send them. The last ones name what the catalog lacks.
const HEADERS: [&str; 16] = [
    "en-US,en;q=0.9",
    "en-US,en;q=0.5",
    "en-GB,en-US;q=0.9,en;q=0.8",
    "de-DE,de;q=0.9,en-US;q=0.8,en;q=0.7",
    "de,en-US;q=0.7,en;q=0.3",
    "fr-FR,fr;q=0.9",
    "es-ES,es;q=0.9,ca;q=0.8,en;q=0.7",
    "pt-BR,pt;q=0.9,en-US;q=0.8,en;q=0.7",
    "zh-CN,zh;q=0.9",
    "zh-CN,zh;q=0.8,zh-TW;q=0.7,zh-HK;q=0.5,en-US;q=0.3,en;q=0.2",
    "ja",
    "ru-RU,ru;q=0.9,en-US;q=0.8,en;q=0.7",
    "uk-UA,uk;q=0.9,ru;q=0.8,en-US;q=0.7,en;q=0.6",
    "de-AT,de;q=0.9,en;q=0.8",
    "sw-KE,sw;q=0.9,en-US;q=0.8,en;q=0.7",
    "fil-PH,fil;q=0.9,en-US;q=0.8,en;q=0.7",
];

pub fn run(report: &mut Report<'_>) {
    let parse = |locale: &Locale| accepted_languages::parse(locale.tag()).remove(0);
    let offered: Vec<_> = Locale::ALL.iter().map(parse).collect();
    let source = &offered[Locale::default() as usize];
    let theirs = |header: &str, strategy: NegotiationStrategy| {
        negotiate_languages(&accepted_languages::parse(header), &offered, Some(source), strategy)
    };
    for header in HEADERS {
        let best = theirs(header, NegotiationStrategy::Lookup)[0].to_string();
        assert_eq!([Locale::negotiate(header).tag(), Locale::translator(header).tag()], [&best; 2]);
    }
    report.table("A request's languages: time ÷ fluent-langneg, lower is better", &["ratio"]);
    report.row("`negotiate`, against its best match", &[AtMost(0.3)], |_| {
        Some(timing::ratio(
            (&HEADERS, |header: &&str| Locale::negotiate(header)),
            (&HEADERS, |header: &&str| theirs(header, NegotiationStrategy::Lookup)),
        ))
    });
    report.row("`translator`, against its best match", &[AtMost(0.3)], |_| {
        Some(timing::ratio(
            (&HEADERS, |header: &&str| Locale::translator(header)),
            (&HEADERS, |header: &&str| theirs(header, NegotiationStrategy::Lookup)),
        ))
    });
    report.row("`translator`, against its match for each name", &[AtMost(0.3)], |_| {
        Some(timing::ratio(
            (&HEADERS, |header: &&str| Locale::translator(header)),
            (&HEADERS, |header: &&str| theirs(header, NegotiationStrategy::Matching)),
        ))
    });
}
