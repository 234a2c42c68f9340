//! The examples in `cases/places.json`, and what holds for every reader.

use std::error::Error;

use serde_json::Value;
use slashfmt::{EscapeError, EscapeErrorKind, Escaper, Layer, Template};
use slashfmt_core::escape::{LAYERS, layer_name};

use crate::support::{Judged, verdicts};
use crate::{any_reader, random};

#[test]
fn known_cases() {
    let file: Value = serde_json::from_str(include_str!("../cases/places.json")).unwrap();
    for case in file["cases"].as_array().unwrap() {
        let names =
            ["layers", "own"].into_iter().filter_map(|list| case[list].as_array()).flatten();
        let layers: Vec<Layer> = names
            .map(|name| LAYERS.into_iter().find(|&layer| name == layer_name(layer)).unwrap())
            .collect();
        let (template, escaper) = (
            Template::parse(case["template"].as_str().unwrap()).unwrap(),
            Escaper::new(&layers).unwrap(),
        );
        let fill = |value: &str| {
            let result = template.format_escaping_args(&escaper, &[value]);
            result.map_err(|error| {
                error.source().unwrap().downcast_ref::<EscapeError>().unwrap().kind()
            })
        };
        let plain = |value: &str| Ok(template.format(&[escaper.escape(value).unwrap()]).unwrap());
        let verdict = verdicts(&layers, &template.format(&["§"]).unwrap());
        match case["verdict"].as_str().unwrap() {
            "safe" => assert_eq!(
                (verdict, fill("a'$(b)")),
                (vec![Judged::Safe], plain("a'$(b)")),
                "{case}"
            ),
            "refused" => assert_eq!(fill("a"), Err(EscapeErrorKind::QuotedPlaceholder), "{case}"),
            _ => {
                assert_eq!(verdict, [Judged::Guarded], "{case}");
                assert_eq!(
                    fill(case["hostile"].as_str().unwrap()),
                    Err(EscapeErrorKind::Refused),
                    "{case}"
                );
                if let Some(ordinary) = case["ordinary"].as_str() {
                    assert_eq!(fill(ordinary), plain(ordinary), "{case}");
                }
            }
        }
    }
}

#[test]
fn every_reader_takes_any_text() {
    let pieces: Vec<&str> = r#"§ § ' " \ $ ( ) { } [ ] < > / # ` ; = & % ? a 1 é ’ sh -c sed s/ <script> <a href= <!-- <<E"#.split(' ').chain([" ", " ", "\n"]).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..600 {
        let (code, value) =
            (random::text(&mut rng, &pieces, 12), random::text(&mut rng, &pieces[2..], 2));
        any_reader::check(&code, &value);
    }
}
