//! Commands for POSIX shells, fish and PowerShell.
//!
//! A template is parsed into a tree (`parse`, `tree`). The reader goes through that once (`walk`),
//! looks each command up in one table (`programs`), and parses any script that it hands to another
//! shell in the same way (`scripts`). It notes where values go, and what each use needs of them
//! (`flow`). A placeholder's verdict follows from the needs that reach it (`verdict`).

mod arg;
mod builtins;
mod call;
mod cmdlets;
mod conditions;
mod expand;
mod finders;
mod flow;
mod indirect;
mod known;
mod options;
mod parse;
mod printing;
mod programs;
mod reader;
mod reasons;
mod rewrite;
mod role;
mod scripts;
mod tree;
mod verdict;
mod walk;

use alloc::rc::Rc;
use alloc::vec::Vec;

use flow::Need;
use reader::{Context, Reader, Slot};
pub use rewrite::{Escapes, Rewritten};
use slashfmt_core::escape::Layer;
use tree::Shell;

use crate::outline::Outline;
use crate::place::Place;
use crate::text::{Unit, units};

/// Judges a template in which some value's first layer is a shell's.
pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let shells: [(&[Layer], Shell); 3] = [
        (&[Layer::PosixShell, Layer::PosixShellDoubleQuoted], Shell::Posix),
        (&[Layer::Fish], Shell::Fish),
        (&[Layer::PowerShell], Shell::Pwsh),
    ];
    for (layers, shell) in shells.into_iter().filter(|(layers, _)| outline.has_first(layers)) {
        judge(outline, shell, layers, false, places);
    }
    // Between backticks, the value is the command.
    for (slot, place) in places.iter_mut().enumerate() {
        let hole = outline.hole(slot);
        if hole.first() == Some(Layer::Backticks) && !hole.is_trusted {
            *place = Place::script(&reasons::WHOLE_SCRIPT, 0..0);
        }
    }
}

/// Judges a template of `fmt_shell!`, and works out how to escape its values. On entry, `places`
/// holds a [`Place::SAFE`] for each slot.
pub fn read_shell(outline: &Outline<'_>, places: &mut [Place]) -> Rewritten {
    let mut slots = judge(outline, Shell::Posix, &[Layer::PosixShell], true, places);
    crate::refuse_guarded_lists(outline, places);
    // The marks double with each level, so those of a refused place are not worked out.
    for (slot, _) in slots.iter_mut().zip(places).filter(|(_, place)| place.is_refused()) {
        slot.levels.clear();
    }
    rewrite::rewrite(outline, &slots)
}

/// Judges the holes whose first layer is one of `layers`, and those that lack a shell's.
fn judge(
    outline: &Outline<'_>,
    shell: Shell,
    layers: &[Layer],
    supplies_layers: bool,
    places: &mut [Place],
) -> Vec<Slot> {
    let is_judged = |slot: usize| {
        let hole = outline.hole(slot);
        hole.first().is_some_and(|first| {
            layers.contains(&first)
                || (first != Layer::Backticks && reader::shell_layers(&hole).0 == 0)
        })
    };
    let own = |unit: Unit| {
        if matches!(unit, Unit::Hole(slot) if !is_judged(slot)) { Unit::Unknown } else { unit }
    };
    let text: Vec<Unit> = units(outline).into_iter().map(own).collect();

    let mut reader = Reader::new(outline, supplies_layers);
    let cx = Context {
        shell,
        depth: 1,
        nesting: 0,
        scope: reader.flow.node(),
        input: reader.descriptors,
        output: reader.flow.node(),
        document: None,
        functions: Rc::default(),
        program: 0..0,
        is_guess: false,
        is_rewritten: false,
    };
    let parsed = reader.read(&text, cx.clone());
    reader.run_deferred();
    reader.judge_option_words();
    reader.join_files(&cx);
    let (lost, demands) = (parsed.err().or(reader.lost), reader.flow.solve());
    for (slot, known) in reader.slots.iter().enumerate().filter(|&(slot, _)| is_judged(slot)) {
        places[slot] = match &lost {
            // Only PowerShell skips the mark, and only in a file. It breaks a `#!` line too.
            _ if outline.mark_len() > 0 => Place::refused(&reasons::BYTE_ORDER_MARK, 0..0),
            Some(span) if demands[slot].iter().all(|demand| demand.need != Need::Quoting) => {
                Place::refused(&reasons::LOST, span.clone())
            }
            _ => verdict::judge(&outline.hole(slot), known, &demands[slot], supplies_layers),
        };
        let shells =
            if supplies_layers { usize::MAX } else { reader::shell_layers(&outline.hole(slot)).0 };
        places[slot].separator_depth =
            rewrite::separator_depth(&known.levels).min(shells.min(8) as u8);
    }
    verdict::join_guards(&reader.slots, places);
    reader.slots
}
