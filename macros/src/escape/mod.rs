//! The macros that escape one text. `levels` is `escape_n!`, and `expand` is `escaper!` and
//! `escape_for!`. `layers` parses a list of layers, and `unknown_layer` helps with a wrong name.

pub(crate) mod expand;
pub(crate) mod layers;
pub(crate) mod levels;
mod unknown_layer;
