//! The escaping macros: `levels` is `escape_n!`, `layers` reads a list of layers, `expand` is
//! `escaper!` and `escape_for!`, and `template` is `fmt_escaped!`.

pub(crate) mod expand;
mod layers;
pub(crate) mod levels;
pub(crate) mod template;
mod unknown_layer;
