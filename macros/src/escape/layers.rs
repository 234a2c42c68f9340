//! Reading a list of layers, such as `[PosixShell, SedPattern]`.

use proc_macro2::TokenTree;
use slashfmt_core::escape::{EscapeError, LAYERS, Layer, Stack, layer_name};

use super::unknown_layer;
use crate::input::Operand;

/// A list as the user wrote it.
pub(crate) struct LayerList {
    operand: Operand,
    pub(crate) layers: Vec<Layer>,
}

impl LayerList {
    pub(crate) fn parse(operand: Operand) -> syn::Result<Self> {
        let Some(items) = operand.list() else {
            let help = match layer(&operand) {
                Ok(layer) => format!("write `[{}]`", layer_name(layer)),
                Err(_) => "list the interpreters in the order in which they read the text, as in \
                           `[PosixShell, SedPattern]`; for a list that is made at run time, \
                           call `Escaper::new`"
                    .to_owned(),
            };
            return Err(operand.error("expected a list of layers in brackets", help));
        };
        Ok(Self { layers: items.iter().map(layer).collect::<syn::Result<_>>()?, operand })
    }

    /// The stack of the `outer` layers followed by these.
    pub(crate) fn stack_within(&self, outer: &[Layer]) -> syn::Result<Stack> {
        Stack::new(&[outer, &self.layers].concat()).map_err(|error| self.error(&error))
    }

    pub(crate) fn error(&self, error: &EscapeError) -> syn::Error {
        self.operand.report(format_args!("{error:#}"))
    }
}

fn layer(item: &Operand) -> syn::Result<Layer> {
    let written: String = item.tokens().iter().map(TokenTree::to_string).collect();
    let name = match written.rsplit_once("::") {
        Some((path, name)) if path.rsplit("::").next() == Some("Layer") => name,
        _ => &written,
    };
    let names = LAYERS.map(layer_name);
    match names.iter().position(|known| *known == name) {
        Some(found) => Ok(LAYERS[found]),
        None => Err(item
            .error(format_args!("there is no layer `{name}`"), unknown_layer::help(name, &names))),
    }
}
