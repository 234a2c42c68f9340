//! The escaping macros: `levels` is `escape_n!`, `layers` reads a list of layers, and `expand` is
//! `escaper!` and `escape_for!`.

pub(crate) mod expand;
pub(crate) mod layers;
pub(crate) mod levels;
mod unknown_layer;
