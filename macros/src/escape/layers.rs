//! Reading a list of layers, such as `[PosixShell, SedPattern]`.

use proc_macro2::{Delimiter, TokenTree};
use slashfmt_runtime::__private::{LAYERS, Stack};
use slashfmt_runtime::{EscapeError, Layer};

use crate::input::{Operand, is_punct};

/// A list as the user wrote it.
pub(super) struct LayerList {
    operand: Operand,
    pub(super) layers: Vec<Layer>,
}

impl LayerList {
    pub(super) fn parse(operand: Operand) -> syn::Result<Self> {
        let tokens: Vec<TokenTree> = match operand.tokens() {
            [TokenTree::Group(list)] if list.delimiter() == Delimiter::Bracket => {
                list.stream().into_iter().collect()
            }
            _ => {
                let help = match layer(&operand) {
                    Ok(layer) => format!("write `[{layer:?}]`"),
                    Err(_) => {
                        "list the interpreters in the order in which they read the text, as in \
                               `[PosixShell, SedPattern]`; for a list that is made at run time, \
                               call `Escaper::new`"
                            .to_owned()
                    }
                };
                return Err(operand.error("expected a list of layers in brackets", help));
            }
        };
        let items = tokens.split(|token| is_punct(token, ',')).filter(|item| !item.is_empty());
        let layers = items.map(|item| layer(&Operand::new(item.iter().cloned().collect())));
        Ok(Self { layers: layers.collect::<syn::Result<_>>()?, operand })
    }

    /// These layers inside the `outer` ones.
    pub(super) fn stack_within(&self, outer: &[Layer]) -> syn::Result<Stack> {
        Stack::new(&[outer, &self.layers].concat()).map_err(|error| self.error(&error))
    }

    pub(super) fn error(&self, error: &EscapeError) -> syn::Error {
        self.operand.report(format_args!("{error:#}"))
    }
}

fn layer(item: &Operand) -> syn::Result<Layer> {
    let written: String = item.tokens().iter().map(TokenTree::to_string).collect();
    let name = written.rsplit_once("Layer::").map_or(&*written, |(_, name)| name);
    let names = LAYERS.map(|layer| format!("{layer:?}"));
    if let Some(found) = names.iter().position(|known| known == name) {
        return Ok(LAYERS[found]);
    }
    let nearest =
        names.iter().min_by_key(|known| remoteness(name, known)).expect("there are layers");
    Err(item.error(
        format_args!("there is no layer `{name}`"),
        format_args!("the nearest is `{nearest}`; the layers are {}", names.join(", ")),
    ))
}

/// Orders the `known` names by how likely `typed` means them: `Shell` is part of one, and `Htlm` is
/// a few edits from one.
fn remoteness(typed: &str, known: &str) -> (bool, usize) {
    let letters = |name: &str| name.replace('_', "").to_lowercase();
    let (typed, known) = (letters(typed), letters(known));
    (!known.contains(&typed), edit_distance(typed.as_bytes(), known.as_bytes()))
}

fn edit_distance(from: &[u8], to: &[u8]) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for a in from {
        let mut diagonal = row[0];
        row[0] += 1;
        for (column, b) in to.iter().enumerate() {
            let cost =
                (diagonal + usize::from(a != b)).min(row[column] + 1).min(row[column + 1] + 1);
            diagonal = std::mem::replace(&mut row[column + 1], cost);
        }
    }
    row[to.len()]
}
