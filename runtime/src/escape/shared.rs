//! The escapers that expansions name.
//!
//! rustc evaluates a generic constant once for each set of parameters, so all the call sites of a
//! crate that have the same stack share one escaper and its tables.

use alloc::borrow::Cow;

use slashfmt_core::escape::{Pool, Recipe, Stack, Stage};

use super::pipeline::Pipeline;
use super::{EscapeTable, Escaper};

/// The escaper of the stack with this [code](Stack::code), whose tables have the sizes that follow.
pub struct Shared<const CODE: u64, const POOL: usize, const TABLES: usize = 1>;

impl<const CODE: u64, const POOL: usize, const TABLES: usize> Shared<CODE, POOL, TABLES> {
    const STACK: Stack = Stack::from_code(CODE);

    const COMPOSED: &'static ([u8; POOL], [(Stack, Recipe); TABLES]) = &{
        let (mut room, mut stages) = ([0; POOL], [(Self::STACK, Recipe::KEEP_ALL); TABLES]);
        let (stack, mut pool, mut at) = (Self::STACK, Pool::new(&mut room), 0);
        let mut rest = stack.layers();
        while let Some(stage) = Stage::take_innermost(&mut rest) {
            if let Stage::Table(layers) = stage {
                stages[at] = (Stack::of(layers), Recipe::of(layers, &mut pool));
                at += 1;
            }
        }
        (room, stages)
    };

    const STAGES: &'static [EscapeTable] = &{
        let mut tables = [EscapeTable::KEEP_ALL; TABLES];
        let ((pool, stages), mut at) = (Self::COMPOSED, 0);
        while at < TABLES {
            let table = EscapeTable::borrowed(stages[at].0, &stages[at].1, pool);
            // Constant evaluation can't drop, and a borrowed table has nothing to free.
            core::mem::forget(core::mem::replace(&mut tables[at], table));
            at += 1;
        }
        tables
    };

    const PIPELINE: &'static Pipeline =
        &Pipeline { stack: Self::STACK, tables: Cow::Borrowed(Self::STAGES) };

    /// What `escaper!` gives.
    pub const VALUE: Escaper = if Self::STACK.fits_table() {
        Escaper::of_table(&Self::STAGES[0])
    } else {
        Escaper::of_pipeline(Self::PIPELINE)
    };

    /// What a template's argument is escaped with.
    pub const ESCAPER: &'static Escaper = &Self::VALUE;
}
