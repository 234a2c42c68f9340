//! JavaScript source. A value is a string literal, so it must stand where an expression may.

mod lexer;
mod reasons;
mod words;

pub(in crate::interpolate) use lexer::JavaScript;
