//! A seeded Fluent catalog, with fluent-bundle as the oracle.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

include!(concat!(env!("OUT_DIR"), "/fluent.rs"));

const WHO: &str = "{ $who } שלום";

type Texts<N> = fn(&str, N, u32, &str, &str) -> Vec<(&'static str, String)>;

fn bundle(tag: &str, isolate: bool) -> FluentBundle<FluentResource> {
    let text = std::fs::read_to_string(format!("{}/fluent/{tag}.ftl", env!("OUT_DIR"))).unwrap();
    let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(text).unwrap()).unwrap();
    bundle.add_builtins().unwrap();
    bundle.set_use_isolating(isolate);
    bundle
}

fn expected(bundle: &FluentBundle<FluentResource>, key: &str, args: &FluentArgs<'_>) -> String {
    let pattern = match key.split_once('.') {
        Some((id, name)) => bundle.get_message(id).unwrap().get_attribute(name).unwrap().value(),
        None => bundle.get_message(key).unwrap().value().unwrap(),
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
    assert_eq!(errors, [], "{key}");
    text
}

fn compare<N: Copy + Into<FluentValue<'static>>>(texts: Texts<N>, numbers: &[N], isolate: bool) {
    for tag in LOCALES {
        let bundle = bundle(tag, isolate);
        for &n in numbers {
            for (k, g) in
                [(0, "male"), (1, "female"), (2, "other"), (3, "x"), (21, "male"), (1012, "")]
            {
                let args = FluentArgs::from_iter([
                    ("n", n.into()),
                    ("k", k.into()),
                    ("who", WHO.into()),
                    ("g", g.into()),
                ]);
                for (key, text) in texts(tag, n, k, WHO, g) {
                    assert_eq!(text, expected(&bundle, key, &args), "{tag} {key} {args:?}");
                }
            }
        }
    }
}

#[test]
fn texts_are_those_of_fluent_bundle() {
    compare(plain::texts, &[0.0, 1.0, -1.0, 1.5, 0.25, 2.0, 5.0, 21.0, 1234.5], false);
}

#[test]
fn isolation_marks_are_those_of_fluent_bundle() {
    compare(isolated::texts, &[0, 1, -1, 2, 5, 11, 21, 22, 112, 1_000_000], true);
}
