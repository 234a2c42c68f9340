//! The reader for POSIX shell, and for what bash and zsh add to it.
//!
//! It takes one byte at a time. `lexer` and `expansion` find the quotes and constructs, and
//! `command` finds the [`WordUsage`](usage::WordUsage) of each word: what the shell will do with it. The
//! script in `sh -c '…'` is handed on, without its quotes, to a second [`Shell`].

mod assignment;
mod command;
mod compound;
mod condition;
mod expansion;
mod findings;
mod first_release;
pub(super) mod guards;
mod here_document;
mod holes;
mod lexer;
mod operands;
mod printf;
mod program_word;
mod programs;
mod reasons;
pub(super) mod script_option;
mod state;
mod usage;
mod variables;
mod verdicts;
mod word;
mod words;

use crate::interpolate::outline::Outline;
use crate::interpolate::place::Place;
use findings::ShellFindings;
use state::{Context, Shell};

/// `a=…; b=$a; echo $((b))` takes a pass for each step back from the arithmetic. The last pass
/// takes every variable to be evaluated.
const MAX_PASSES: usize = 6;

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let mut findings = ShellFindings::new(places, holes::has_patterns(outline));
    // The template, a script in it, and a script in that.
    let mut shells = [Shell::START; 3];
    let mut passes = 1;
    loop {
        pass(outline, &mut shells, &mut findings);
        if !findings.variables.take_news() {
            break;
        }
        passes += 1;
        if passes == MAX_PASSES {
            findings.variables.distrust_all();
        }
    }
    first_release::keep_accepting(outline, places);
}

const fn pass(outline: &Outline<'_>, shells: &mut [Shell; 3], findings: &mut ShellFindings<'_>) {
    let [shell, inner @ ..] = shells;
    shell.restart(0);
    let (mut cursor, mut context) = (outline.cursor(), Context { inner, findings, at: 0 });
    loop {
        let mut text = cursor.text();
        while let [byte, rest @ ..] = text {
            shell.byte(*byte, &mut context);
            (text, context.at) = (rest, context.at + 1);
        }
        match cursor.take_hole() {
            Some((slot, hole)) => shell.hole(slot, &hole, &mut context),
            None => return shell.finish(&mut context),
        }
    }
}
