//! `fmt_shell!`, which rewrites its template so that every value can bring its own quotes.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use slashfmt_core::escape::{Layer, Stack};
use slashfmt_places::{Escapes, Place, Rewritten, read_shell};

use super::check::EscapedTemplate;
use super::expand::{Output, expand};
use super::places;
use crate::input::Call;

pub(crate) fn format(mut call: Call) -> syn::Result<TokenStream> {
    let escaped = EscapedTemplate::new(&mut call)?.consuming_iterators();
    let (places, rewritten) = places::check(&escaped, read_shell)?;
    let private = call.private(Span::call_site());
    Ok(expand(
        &call,
        &escaped,
        &output(&escaped, places, &rewritten),
        |args| quote!(#private::format_script(#args)),
    ))
}

fn output(escaped: &EscapedTemplate, places: Vec<Place>, rewritten: &Rewritten) -> Output {
    let mut output = Output::unchanged(escaped, places);
    output.text = rewritten.texts.concat();
    for (slot, Escapes { sed, shells }) in rewritten.escapes.iter().enumerate() {
        output.slots[slot].0 = rewritten.texts[slot].len() as u32;
        let (stack, literal) = &mut output.escapes[slot];
        // `:raw` text has no layers.
        if !stack.layers().is_empty() {
            let is_shell =
                |layer: &&Layer| matches!(layer, Layer::PosixShell | Layer::PosixShellDoubleQuoted);
            let own = stack.layers().iter().skip_while(is_shell).copied();
            let layers: Vec<Layer> =
                std::iter::repeat_n(Layer::PosixShell, *shells).chain(own).collect();
            (*stack, *literal) = (Stack::of(&layers), *sed);
        }
    }
    output
}
