//! A plain count of quotes, as a bound on the check for placeholders in unsafe places.

use slashfmt::{Escaper, Layer, Template, TemplateError};

/// Makes a template of `code`, in which `§` is the placeholder and all else is text.
pub fn template(code: &str) -> Template {
    code.replace('\\', r"\\")
        .replace('{', r"\{")
        .replace('｛', r"\｛")
        .replace('§', "{1}")
        .parse()
        .unwrap()
}

pub fn fill(layer: Layer, code: &str, argument: &str) -> Result<String, TemplateError> {
    template(code).format_escaping_args(&Escaper::new(&[layer]).unwrap(), &[argument])
}

/// Whether every placeholder stands outside quotes, and after neither `\` nor `$`.
fn is_bare(layer: Layer, code: &str) -> bool {
    let is_shell = !matches!(layer, Layer::PerlString | Layer::JsonString);
    let (mut quote, mut escaped, mut previous) = (None, false, ' ');
    for c in code.chars() {
        match (quote, c) {
            (_, '§') if quote.is_some() || matches!(previous, '\\' | '$') => return false,
            _ if escaped => escaped = false,
            (None, '\\') => escaped = is_shell,
            (Some(open), '\\') => escaped = open == '"' || !is_shell,
            (None, '\'') if layer == Layer::JsonString => {}
            (None, '\'' | '"') => quote = Some(c),
            (Some(open), _) if open == c => quote = None,
            _ => {}
        }
        previous = c;
    }
    true
}

/// What the count refuses is always refused. Code with nothing but quotes is refused for no more.
pub fn check(layer: Layer, code: &str) {
    let (accepted, bare) = (fill(layer, code, "x").is_ok(), is_bare(layer, code));
    let is_simple = layer == Layer::JsonString || code.chars().all(|c| "§'\"\\ .;".contains(c));
    assert!(if is_simple { accepted == bare } else { !accepted || bare }, "{layer:?} {code:?}");
}
