//! A plain count of quotes, as a model of the readers on simple code.

use slashfmt::Layer;

use crate::random;
use crate::support::{Judged, verdicts};

/// Whether every placeholder stands outside quotes, and not after a `\` that acts on it.
fn is_bare(layer: Layer, code: &str) -> bool {
    let is_shell = !matches!(layer, Layer::PerlString | Layer::JsonString);
    let (mut quote, mut escaped, mut previous) = (None, false, ' ');
    for c in code.chars() {
        match (quote, c) {
            (_, '§') if quote.is_some() || escaped || (!is_shell && previous == '\\') => {
                return false;
            }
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
    // A shell's reader gives up on a script that it can't parse to the end.
    !(is_shell && quote.is_some() && code.contains('§'))
}

#[test]
fn code_with_nothing_but_quotes_is_refused_as_a_count_says() {
    let pieces = ["§", "'", "\"", "\\", " ", "."];
    let mut rng = fastrand::Rng::with_seed(1);
    for layer in [Layer::PosixShell, Layer::PerlString, Layer::JsonString] {
        for _ in 0..3000 {
            let command = if layer == Layer::PosixShell { "echo " } else { "" };
            let code = command.to_owned() + &random::text(&mut rng, &pieces, 10);
            let is_accepted = !verdicts(&[layer], &code).contains(&Judged::Refused);
            assert_eq!(is_accepted, is_bare(layer, &code), "{layer:?} {code:?}");
        }
    }
}
