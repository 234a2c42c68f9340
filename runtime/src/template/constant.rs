//! Templates that are constant expressions, which a procedural macro can't read.
//!
//! An expansion checks and measures with [`Shape`], then compiles into a [`Storage`] of that size.

use crate::constant::{Constant, Text, fail};
use crate::syntax::{Compiled, Piece, Scanner, Slot, SlotBuilder, unused_argument};

/// Constant evaluation is slow, so these templates have a lower limit than the others.
const MAX_LEN: usize = 64 << 10;

/// The sizes of a sound template, and which of its `ARGS` arguments it uses.
pub struct Shape<const ARGS: usize> {
    /// Bytes of text.
    pub text: usize,
    /// Placeholders.
    pub slots: usize,
    template: &'static str,
    used: [bool; ARGS],
}

impl<const ARGS: usize> Shape<ARGS> {
    /// Fails the build at the first fault. `given` is `ARGS`, or `usize::MAX` if it is not known yet.
    #[track_caller]
    pub const fn of(template: &'static str, given: usize) -> Self {
        let mut shape = Self { text: 0, slots: 0, template, used: [false; ARGS] };
        let mut scanner = Scanner::new(template).with_arguments(given).with_max_len(MAX_LEN);
        while let Some(piece) = scanner.next_piece() {
            match piece {
                Piece::Text(span) => shape.text += span.end - span.start,
                Piece::Placeholder { argument, .. } => {
                    shape.slots += 1;
                    if (argument as usize) < ARGS {
                        shape.used[argument as usize] = true;
                    }
                }
                Piece::Fault(fault) => fail(&fault.report(template)),
            }
        }
        shape
    }

    /// Fails the build unless a placeholder uses `argument`. The call is placed on that argument.
    #[track_caller]
    pub const fn assert_uses(&self, argument: usize) {
        if !self.used[argument] {
            fail(&unused_argument(self.template, argument));
        }
    }
}

/// What a [`Compiled`] points to.
pub struct Storage<const TEXT: usize, const SLOTS: usize> {
    text: Text<TEXT>,
    slots: [Slot; SLOTS],
}

impl<const TEXT: usize, const SLOTS: usize> Storage<TEXT, SLOTS> {
    /// Compiles a template whose [`Shape`] has these sizes.
    pub const fn of(template: &str) -> Self {
        let mut storage = Self { text: Text::new(), slots: [(0, 0); SLOTS] };
        let (mut slot, mut builder) = (0, SlotBuilder::new());
        let mut scanner = Scanner::new(template);
        while let Some(piece) = scanner.next_piece() {
            if let Piece::Text(span) = piece {
                storage.text.push(template.as_bytes(), span.start, span.end);
            } else if let Piece::Placeholder { argument, .. } = piece {
                storage.slots[slot] = builder.slot(storage.text.size(), argument);
                slot += 1;
            }
        }
        storage
    }

    /// The compiled template.
    pub const fn compiled(&self) -> Compiled<'_> {
        Compiled { text: self.text.as_str(), slots: &self.slots }
    }
}

/// Fills a template with constants: what `const_placeholders!` calls, once for each pass of [`Text`].
pub const fn fill_constant<const N: usize>(template: &Compiled<'_>, args: &[Constant]) -> Text<N> {
    let mut out = Text::new();
    let mut parts = template.parts();
    while let Some((text, argument)) = parts.next_part() {
        out.push_str(text);
        out.push_constant(args[argument]);
    }
    out.push_str(parts.rest());
    out
}
