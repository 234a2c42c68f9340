//! The verdict on a placeholder, from the demands that reached it and the shells that read it.

use core::ops::Range;

use slashfmt_core::escape::{Layer, MAX_DEPTH, Reason};
use slashfmt_core::guards::command::test;
use slashfmt_core::guards::{
    COMMAND_WORD, Guard, INTEGER, JOINED_COMMAND_WORD, SED_EMPTY, UNSIGNED,
};

use super::flow::{Demand, Need};
use super::reader::{Slot, shell_layers};
use super::reasons;
use crate::outline::{Form, Hole};
use crate::place::{Place, Verdict};

pub(super) fn judge(hole: &Hole, slot: &Slot, demands: &[Demand], supplies_layers: bool) -> Place {
    let first =
        |is_wanted: &dyn Fn(Need) -> bool| demands.iter().find(|demand| is_wanted(demand.need));
    let refused = |demand: &Demand| Place::refused(demand.reason, demand.cause.clone());
    if let Some(demand) = first(&|need| need == Need::Quoting) {
        return refused(demand);
    }
    if let Some((reason, cause)) = quoting_fault(hole, slot, supplies_layers) {
        return Place::refused(reason, cause);
    }
    let (shells, layer) = shell_layers(hole);
    if shells == 0 {
        return Place::refused(&reasons::NO_SHELL_LAYER, 0..0);
    }
    let inner = slot.inner.unwrap_or(Place::SAFE);
    if hole.is_trusted {
        return if matches!(inner.verdict, Verdict::Integer(..)) { Place::SAFE } else { inner };
    }

    let (tests, cause) = tests(hole, demands, layer);
    let integer = |reason: &'static Reason, cause: Range<usize>| {
        let data = if tests & (test::DASH | test::SEGMENT) == 0 { 0 } else { UNSIGNED };
        Place::new(Verdict::Integer(reason, Guard { rule: &INTEGER, data }), cause)
    };
    let is_unmet = |need: Need| match need {
        Need::Pattern(wanted) => layer != Some(wanted),
        _ => need == Need::Opaque,
    };
    let is_missing = !supplies_layers && shells < slot.levels.len();
    let missing = &reasons::MISSING_LAYER;
    let code = first(&|need| need == Need::Code);
    if let Some(demand) = first(&|need| need == Need::Program) {
        // In a part of a script, trust is the wrong advice.
        if is_missing && code.is_none() {
            return Place::refused(missing, slot.sender.clone());
        }
        return refused(code.filter(|code| code.reason != &reasons::WHOLE_CODE).unwrap_or(demand));
    }
    if let Some(demand) = code.or(first(&is_unmet)) {
        let is_whole =
            demand.reason == &reasons::WHOLE_CODE || first(&|need| need == Need::Script).is_some();
        return if is_whole {
            refused(demand)
        } else {
            integer(demand.reason, demand.cause.clone())
        };
    }
    match (first(&|need| need == Need::Script), inner.verdict) {
        (Some(_), _) if is_missing => Place::refused(missing, slot.sender.clone()),
        (Some(demand), _) if layer.is_some() => refused(demand),
        (Some(demand), _) => Place::script(demand.reason, demand.cause.clone()),
        (_, Verdict::Refused(_)) => inner,
        _ if is_missing => integer(missing, slot.sender.clone()),
        (_, Verdict::Integer(reason, _)) => inner.with(integer(reason, 0..0).verdict),
        _ if tests == 0 => inner,
        (_, Verdict::Guarded(guard)) if guard.rule.name == SED_EMPTY.name => {
            Place::guarded(&COMMAND_WORD, tests | test::PATTERN, cause)
        }
        (_, Verdict::Guarded(_)) => integer(&reasons::TWO_GUARDS, cause),
        _ => Place::guarded(&COMMAND_WORD, tests, cause),
    }
}

/// Why the quotes of `hole` would not work, whatever its value.
fn quoting_fault(
    hole: &Hole,
    slot: &Slot,
    supplies_layers: bool,
) -> Option<(&'static Reason, Range<usize>)> {
    let (shells, depth) = (shell_layers(hole).0, slot.levels.len());
    let quotes = slot
        .levels
        .iter()
        .take(if supplies_layers { 0 } else { shells })
        .find_map(|level| level.quote);
    let is_list = hole.form == Form::List;
    let reason = if let Some(quote) = quotes {
        let reason = match hole.first() {
            Some(Layer::PosixShell) => &reasons::QUOTES,
            Some(Layer::PowerShell) => &reasons::POWERSHELL_QUOTES,
            _ => &reasons::OTHER_QUOTES,
        };
        return Some((reason, quote.offset..quote.offset + 1));
    } else if is_list
        && !slot.levels.last().is_some_and(|level| level.is_alone && level.quote.is_none())
    {
        &reasons::JOINED_LIST
    } else if is_list && slot.list_depth < depth {
        &reasons::MISPLACED_LIST
    } else if supplies_layers && depth + hole.stack.layers().len() - shells > MAX_DEPTH {
        &reasons::TOO_DEEP
    } else if !supplies_layers && shells > depth {
        &reasons::EXTRA_LAYER
    } else {
        return None;
    };
    Some((reason, 0..0))
}

/// The tests of the guard, and the use that asks for the first.
fn tests(hole: &Hole, demands: &[Demand], layer: Option<Layer>) -> (u64, Range<usize>) {
    let (mut tests, mut cause) = (0, None);
    for demand in demands {
        if let Need::Guard(more) = demand.need {
            tests |= more;
            cause.get_or_insert(demand.cause.clone());
        }
    }
    // That layer puts a backslash before a dash.
    if layer == Some(Layer::Regex) {
        tests &= !(test::OPTION | test::DASH);
    }
    if hole.is_path && tests & test::OPTION != 0 {
        tests |= test::STREAM;
    }
    (tests, cause.unwrap_or(0..0))
}

/// In `{a}{b}`, lets `b` start with a dash if `a` is not empty.
pub(super) fn join_guards(slots: &[Slot], places: &mut [Place]) {
    let starts_word = |place: &Place| match place.verdict {
        Verdict::Guarded(guard) => {
            guard.rule.name.ends_with(COMMAND_WORD.name) && guard.data & test::DASH != 0
        }
        _ => false,
    };
    for slot in (1..slots.len()).filter(|&slot| slots[slot].continues) {
        if places[slot - 1..=slot].iter().all(starts_word) {
            for (place, more) in places[slot - 1..=slot].iter_mut().zip([0, test::CONTINUES]) {
                if let Verdict::Guarded(guard) = &mut place.verdict {
                    *guard = Guard { rule: &JOINED_COMMAND_WORD, data: guard.data | more };
                }
            }
        }
    }
}
