//! What the tests of the languages other than shells share. In `code`, `§` is a placeholder, and `‡`
//! one that says `:trusted`.

use slashfmt::{Escaper, Layer, Script, Template, TemplateError};
use slashfmt_places::{Hole, Verdict};

use crate::support::places;

/// Fills the placeholders with `values` in turn; the last also fills all later ones.
pub fn fill(layers: &[Layer], code: &str, values: &[&str]) -> Result<String, TemplateError> {
    let (mut source, mut names) = (String::new(), Vec::new());
    for c in code.chars() {
        match c {
            '§' | '‡' => {
                let name = format!("v{}", names.len());
                source += &format!("{{{name}{}}}", if c == '‡' { ":trusted" } else { "" });
                names.push(name);
            }
            '\\' | '{' | '}' => source.extend(['\\', c]),
            _ => source.push(c),
        }
    }
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let values: Vec<&str> = (0..names.len()).map(|at| values[at.min(values.len() - 1)]).collect();
    let template = Template::parse_named(&source, &names).unwrap();
    template.format_escaping_args(&Escaper::new(layers).unwrap(), &values)
}

/// The help of the error that `code` gives with the first of `values` that it refuses.
#[track_caller]
pub fn help(layers: &[Layer], code: &str, values: &[&str]) -> String {
    let error = values.iter().find_map(|value| fill(layers, code, &[value]).err()).expect(code);
    format!("{error:#}").rsplit_once("\nhelp: ").unwrap().1.to_owned()
}

/// Asserts that no value may stand in the first place of each code, for a reason that holds `summary`.
#[track_caller]
pub fn assert_refused(layer: Layer, summary: &str, codes: &[&str]) {
    for code in codes {
        let verdict = places(&[Hole::value(&[layer])], code)[0].verdict;
        let fits = matches!(verdict, Verdict::Refused(reason) if reason.summary.contains(summary));
        assert!(fits, "{layer:?} {code:?}: {verdict:?}");
    }
}

/// The same, but an integer may.
#[track_caller]
pub fn assert_integer(layer: Layer, summary: &str, codes: &[&str]) {
    for code in codes {
        assert!(fill(&[layer], code, &["12"]).is_ok(), "{layer:?} {code:?}");
        let error = fill(&[layer], code, &["p"]).expect_err(code).to_string();
        assert!(error.contains(summary), "{layer:?} {code:?}: {error}");
    }
}

/// A shell script that prints `text`.
pub fn printing(text: &str) -> Script {
    slashfmt::fmt_shell!("printf %s {text}").unwrap()
}
