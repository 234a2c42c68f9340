//! What the kernels must do, worked out one byte at a time, and without a table.

use std::prelude::rust_2024::*;

use slashfmt_core::escape::Stack;

pub(super) struct NaiveKernel {
    quotes: [Vec<u8>; 2],
    /// What each byte becomes. `None` is for a refused one.
    pieces: Vec<Option<Vec<u8>>>,
}

impl NaiveKernel {
    /// Runs each byte through the layers, one layer after another.
    pub(super) fn new(stack: &Stack) -> Self {
        let escape = |byte: u8| {
            let mut out = Vec::new();
            let mut write = |part: &[u8]| {
                out.extend_from_slice(part);
                Ok(())
            };
            stack.stream_bytes(&mut write, &[byte]).ok().map(|()| out)
        };
        // Every table keeps 0xFF, so what surrounds it is the quotes.
        let quoted = escape(0xFF).unwrap();
        let (prefix, suffix) =
            quoted.split_at(quoted.iter().position(|&byte| byte == 0xFF).unwrap());
        let (prefix, suffix) = (prefix.to_vec(), suffix[1..].to_vec());
        let unquote = |out: Vec<u8>| out[prefix.len()..out.len() - suffix.len()].to_vec();
        // A kernel stops at a byte that is like the first of a rare character, as if it were refused.
        let rare = stack.layers().last().map_or(&[][..], |layer| layer.rules().rare);
        let stops =
            |byte: u8| rare.iter().any(|(c, _)| c.to_string().as_bytes()[0] / 16 == byte / 16);
        let pieces =
            (0..=255).map(|byte| escape(byte).filter(|_| !stops(byte)).map(unquote)).collect();
        Self { quotes: [prefix, suffix], pieces }
    }

    pub(super) fn is_refused(&self, byte: u8) -> bool {
        self.pieces[usize::from(byte)].is_none()
    }

    pub(super) fn is_special(&self, byte: u8) -> bool {
        !matches!(self.pieces[usize::from(byte)].as_deref(), Some(&[same]) if same == byte)
    }

    pub(super) fn count(&self, input: &[u8]) -> usize {
        input.iter().filter(|&&byte| self.is_special(byte)).count()
    }

    pub(super) fn mask(&self, input: &[u8]) -> u64 {
        (0..input.len().min(64)).filter(|&at| self.is_special(input[at])).map(|at| 1 << at).sum()
    }

    /// How many bytes are taken before one is refused or does not fit, and their output.
    pub(super) fn expand(&self, input: &[u8], room: usize) -> (usize, Vec<u8>) {
        let mut out = Vec::new();
        for (read, &byte) in input.iter().enumerate() {
            match &self.pieces[usize::from(byte)] {
                Some(piece) if out.len() + piece.len() <= room => out.extend_from_slice(piece),
                _ => return (read, out),
            }
        }
        (input.len(), out)
    }

    /// All of `input` with its quotes, unless a byte is refused.
    pub(super) fn escape(&self, input: &[u8]) -> Option<Vec<u8>> {
        let (read, out) = self.expand(input, usize::MAX);
        (read == input.len()).then(|| [&self.quotes[0][..], &out, &self.quotes[1]].concat())
    }
}
