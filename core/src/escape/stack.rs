//! Layers in the order in which they read a text, and the stages that they form.

use core::fmt;

use super::error::EscapeDetail;
use super::layer::MAX_DEPTH;
use super::{EscapeError, LAYERS, Layer};

/// At most eight layers, outermost first, in an order that makes sense.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stack {
    layers: [Layer; MAX_DEPTH],
    depth: u8,
    /// Whether `UrlComponent` takes `.` and `..`, as it may in a query.
    in_query: bool,
}

impl Stack {
    /// Checks the number and the order of `layers`.
    pub const fn new(layers: &[Layer]) -> Result<Self, EscapeError> {
        if layers.len() > MAX_DEPTH {
            return Err(EscapeError::new(EscapeDetail::TooManyLayers(layers.len())));
        }
        let stack = Self::of(layers);
        let mut at = 0;
        while at + 1 < layers.len() {
            if layers[at].rules().last {
                let Self { layers, depth, .. } = stack;
                return Err(EscapeError::new(EscapeDetail::NotLast {
                    layers,
                    depth,
                    layer: layers[at],
                }));
            }
            at += 1;
        }
        Ok(stack)
    }

    /// For layers that are known to be a valid stack.
    pub const fn of(layers: &[Layer]) -> Self {
        let mut stack = Self::backslashes(layers.len() as u8);
        stack.layers.split_at_mut(layers.len()).0.copy_from_slice(layers);
        stack
    }

    pub const fn backslashes(depth: u8) -> Self {
        Self { layers: [Layer::Backslash; MAX_DEPTH], depth, in_query: false }
    }

    /// The layers, outermost first.
    pub const fn layers(&self) -> &[Layer] {
        self.layers.split_at(self.depth as usize).0
    }

    /// The same stack, for a place after a URL's `?` or `#`.
    #[must_use]
    pub const fn in_query(self) -> Self {
        Self { in_query: true, ..self }
    }

    /// The layers as a number, which can be a const parameter. Each is a byte, the outermost
    /// lowest, that holds its position in [`LAYERS`], counted from 1.
    #[must_use]
    pub fn code(&self) -> u64 {
        self.layers().iter().rev().fold(0, |code, layer| {
            code << 8 | (LAYERS.iter().take_while(|known| *known != layer).count() as u64 + 1)
        })
    }

    pub const fn from_code(mut code: u64) -> Self {
        let mut stack = Self::backslashes(0);
        while code != 0 {
            stack.layers[stack.depth as usize] = LAYERS[code as u8 as usize - 1];
            (stack.depth, code) = (stack.depth + 1, code >> 8);
        }
        stack
    }

    /// Whether all the layers merge into one table.
    pub const fn fits_table(&self) -> bool {
        let mut rest = self.layers();
        !matches!(Stage::take_innermost(&mut rest), Some(Stage::Code(_))) && rest.is_empty()
    }

    /// Why `text` is refused as a whole, though each of its characters may be fine.
    #[inline]
    pub const fn whole_refusal(&self, text: &[u8]) -> Option<EscapeError> {
        match (text, self.layers()) {
            // Only a layer that must be last refuses empty text.
            (b"", [.., layer]) if layer.rules().refuses_empty => {
                Some(EscapeError::new(EscapeDetail::Empty(*layer)))
            }
            (b"." | b"..", _) => self.dots_refusal(),
            _ => None,
        }
    }

    #[cold]
    const fn dots_refusal(&self) -> Option<EscapeError> {
        // In a query, dots are harmless. But the template's `?` belongs to the outermost URL, so an
        // inner `UrlComponent` still refuses them.
        let (mut rest, mut excused, mut refuser) = (self.layers(), self.in_query, None);
        while let [layer, inner @ ..] = rest {
            if layer.rules().refuses_dots {
                refuser =
                    if excused { None } else { Some(EscapeError::new(EscapeDetail::Dots(*layer))) };
                excused = false;
            } else if layer.wraps() || layer.rules().is_notable(b'.') {
                // This layer changes the dots, so the layers outside it no longer see `.` or `..`.
                refuser = None;
            }
            rest = inner;
        }
        refuser
    }
}

/// A part of a stack that runs in one pass over the text.
pub enum Stage<'a> {
    /// Neighbouring layers that merge into a table, which runs on the kernels.
    Table(&'a [Layer]),
    /// A layer that looks beyond ASCII or at a character's neighbours, and runs as safe code.
    Code(Layer),
}

impl<'a> Stage<'a> {
    #[inline]
    pub const fn take_innermost(layers: &mut &'a [Layer]) -> Option<Self> {
        let (all, mut start) = (*layers, layers.len());
        while start > 0 && all[start - 1].rules().fits_table {
            start -= 1;
        }
        let (outer, stage) = match all.split_at(start) {
            ([], []) => return None,
            ([outer @ .., layer], []) => (outer, Self::Code(*layer)),
            (outer, fused) => (outer, Self::Table(fused)),
        };
        *layers = outer;
        Some(stage)
    }
}

impl fmt::Debug for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layers().fmt(f)
    }
}
