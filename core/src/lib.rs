#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(test)]
extern crate std;

pub mod bytes;
pub mod constant;
pub mod diagnostic;
pub mod escape;
pub mod guards;
pub mod html;
pub mod manipulation;
pub mod syntax;
