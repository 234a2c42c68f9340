//! The reader for POSIX shell, and for what bash and zsh add to it.
//!
//! Quoting a value is enough only where the shell takes the word as data. In `exit {1}` it
//! evaluates the word as arithmetic, and in `sh -c {1}` it runs it. So the reader finds the
//! [`WordUsage`](usage::WordUsage) of each word: what the shell will do with it.
//!
//! It takes one byte at a time, and keeps its `state` in a [`Shell`]:
//!
//! - `lexer` and `expansion` follow quotes, operators and `$…`, and `words` builds each `word`.
//! - `command`, `operands` and `compound` follow the grammar, and give each word its usage. They
//!   look up builtins and interpreters in `programs`.
//! - `variables` records how the template uses each variable, since `n={1}; echo $((n))` evaluates
//!   the value too.
//! - `holes` gives the verdict on a placeholder: safe, one of the `guards`, or refused for one of
//!   the `reasons`.
//!
//! The script in `sh -c '…'` is passed, without its quotes, to a second `Shell`.

mod assignment;
mod command;
mod compound;
mod condition;
mod expansion;
mod findings;
mod first_release;
mod here_document;
mod holes;
mod lexer;
mod operands;
mod printf;
mod program_word;
mod programs;
mod reasons;
mod script_option;
mod state;
mod usage;
mod variables;
mod verdicts;
mod word;
mod words;

use findings::ShellFindings;
use state::{Context, Shell};

use crate::outline::Outline;
use crate::place::Place;

/// A variable's use can come after its assignment, so the template is read again until nothing new
/// is learnt. `a=…; b=$a; echo $((b))` takes one more pass for each step back from the arithmetic.
/// To keep the time linear, the last pass assumes that every variable is evaluated.
const MAX_PASSES: usize = 6;

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let mut findings = ShellFindings::new(places, holes::has_patterns(outline));
    // One shell for the template, one for a script in it, and one for a script in that script.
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
