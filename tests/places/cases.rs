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
            "safe" => assert_eq!(fill("a'$(b)"), plain("a'$(b)"), "{case}"),
            "refused" => assert!(fill("a").is_err(), "{case}"),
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
fn values_that_ran_are_refused_and_ordinary_commands_are_not() {
    let file: Value = serde_json::from_str(include_str!("../cases/scripts.json")).unwrap();
    let fill = |layer: &Value, template: &Value, values: &[&str]| {
        let layer = LAYERS.into_iter().find(|&known| layer == layer_name(known)).unwrap();
        let template = Template::parse(template.as_str().unwrap()).unwrap();
        let values: Vec<_> =
            (0..template.arity()).map(|at| values[at.min(values.len() - 1)]).collect();
        template.format_escaping_args(&Escaper::new(&[layer]).unwrap(), &values)
    };
    for hole in file["holes"].as_array().unwrap() {
        let values: Vec<_> =
            hole["values"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        assert!(fill(&hole["layer"], &hole["template"], &values).is_err(), "{hole}");
    }
    for template in file["ordinary"].as_array().unwrap() {
        fill(&"PosixShell".into(), template, &["my file's (1).txt"]).unwrap();
    }
}

#[test]
fn every_reader_takes_any_text() {
    let pieces: Vec<&str> = r#"§ § ' " \ $ ( ) { } [ ] < > / # ` ; = & % ? a 1 é ’ sh -c sed s/ <script> <a href= <!-- <<E"#.split(' ').chain([" ", " ", "\n"]).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..600 {
        let (code, value) =
            (random::text(&mut rng, &pieces, 12), random::text(&mut rng, &pieces[2..], 2));
        any_reader::check(any_reader::STACKS, &code, &value);
    }
}
