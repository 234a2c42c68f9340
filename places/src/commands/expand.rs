//! A word of the tree → the argument that a command gets.

use alloc::vec::Vec;

use slashfmt_core::escape::Layer;

use super::arg::{Arg, Count, Piece};
use super::flow::{Need, Node, Relation};
use super::reader::{Context, Level, Reader, shell_layers};
use super::reasons;
use super::tree::{Command, Expansion, List, Part, Shell, Word, literal};
use crate::outline::Form;
use crate::{pattern, sed};

impl Reader<'_> {
    /// Expands words that a POSIX shell splits, as it does a command's.
    pub(super) fn split_words(&mut self, words: &[Word], cx: &Context) -> Vec<Arg> {
        words.iter().map(|word| self.expand(word, true, cx)).collect()
    }

    /// Expands a word that stays one, such as the value of an assignment.
    pub(super) fn whole_word(&mut self, word: &[Part], cx: &Context) -> Arg {
        self.expand(word, false, cx)
    }

    pub(super) fn expand(&mut self, word: &[Part], splits: bool, cx: &Context) -> Arg {
        let (mut arg, mut span) = (Arg::default(), None);
        let mut cover =
            |start: usize, end: usize| span = Some((span.map_or(start, |(first, _)| first), end));
        for part in word {
            let piece = match *part {
                Part::Byte { byte, offset, is_quoted } => {
                    cover(offset, offset + 1);
                    Piece::Byte { byte, offset, is_quoted }
                }
                Part::Unknown { is_quoted } => {
                    arg.count = arg.count.max(if is_quoted { Count::One } else { Count::Split });
                    Piece::Unknown
                }
                Part::Hole { slot, quote } => {
                    let known = &mut self.slots[slot];
                    if known.levels.len() < cx.depth && !(cx.is_guess && self.supplies_layers) {
                        known.levels.push(Level { quote, is_alone: word.len() == 1 });
                        known.continues = matches!(arg.pieces.last(), Some(Piece::Hole(_)));
                    }
                    if self.outline.hole(slot).form == Form::List {
                        arg.count = Count::List;
                    }
                    Piece::Hole(slot)
                }
                Part::Expansion { ref kind, is_quoted, span: ref own } => {
                    cover(own.start, own.end);
                    let cx =
                        Context { program: own.clone(), nesting: cx.nesting + 1, ..cx.clone() };
                    let node = self.expansion(kind, &mut arg.count, &cx);
                    if splits && !is_quoted && !matches!(**kind, Expansion::Arithmetic(_)) {
                        self.flow.demand(node, Need::Opaque, &reasons::UNQUOTED, own.clone());
                        arg.count = arg.count.max(Count::Split);
                    }
                    Piece::Value(node)
                }
            };
            arg.pieces.push(piece);
        }
        arg.span = span.map_or(0..0, |(start, end)| start..end.max(start));
        self.judge_patterns(&arg);
        arg
    }

    /// A value with a pattern's layer shows that its word is such a pattern.
    fn judge_patterns(&mut self, arg: &Arg) {
        let layer_of = |slot: usize| shell_layers(&self.outline.hole(slot)).1;
        for layer in pattern::LAYERS {
            if arg.holes().any(|slot| layer_of(slot) == Some(layer)) {
                let is_sed = matches!(layer, Layer::SedPattern | Layer::SedReplacement);
                let places = if is_sed && sed::is_script(&arg.units(), layer) {
                    let holes =
                        sed::judge_script(&arg.units(), false, &|_| sed::Escaping::Layer(layer))
                            .holes;
                    holes.into_iter().map(|hole| (hole.slot, hole.place)).collect()
                } else {
                    pattern::judge(&arg.units(), layer)
                };
                for (slot, place) in
                    places.into_iter().filter(|&(slot, _)| layer_of(slot) == Some(layer))
                {
                    self.slots[slot].inner = Some(place);
                }
            }
        }
    }

    /// The node of what an expansion gives.
    fn expansion(&mut self, kind: &Expansion, count: &mut Count, cx: &Context) -> Node {
        let node = self.flow.node();
        match kind {
            Expansion::Variable { name, is_many } => {
                *count = (*count).max(if *is_many { Count::Spread } else { Count::One });
                let variable = self.variable(name, cx);
                if cx.shell == Shell::Pwsh {
                    self.powershell_variable(name, cx);
                }
                // `$SSH` and `$PYTHON` mostly hold what their names say.
                let guess = if name == b"SHELL" { b"sh".into() } else { name.to_ascii_lowercase() };
                self.spellings.entry(variable).or_default().insert(guess);
                return variable;
            }
            Expansion::Output(list) => {
                self.list(list, &Context { output: node, ..cx.clone() });
                self.spellings.entry(node).or_default().extend(last_word(list));
            }
            Expansion::Pipe { list, is_written } => {
                let pipe = self
                    .file(&Arg { pieces: alloc::vec![Piece::Value(node)], ..Arg::default() }, cx);
                let (input, output) =
                    if *is_written { (pipe, cx.output) } else { (cx.input, pipe) };
                self.list(list, &Context { input, output, ..cx.clone() });
            }
            Expansion::Choice { words, relation, assigns } => {
                let choices = self.flow.node();
                for word in words {
                    let choice = self.whole_word(word, cx);
                    *count = (*count).max(if choice.count == Count::Spread {
                        Count::Spread
                    } else {
                        Count::One
                    });
                    self.store(&choice, choices, cx);
                    self.spell(&choice, node);
                }
                self.flow.link(choices, *relation, node);
                if let Some(name) = assigns {
                    let variable = self.assigned(name, cx);
                    self.flow.link(node, Relation::Same, variable);
                }
            }
            Expansion::Arithmetic(word) => {
                let text = self.whole_word(word, cx);
                self.arithmetic(&text, cx);
            }
            Expansion::Discarded(word) => drop(self.whole_word(word, cx)),
            Expansion::Opaque(word) => {
                let text = self.whole_word(word, cx);
                self.evaluate(&text, &reasons::INDIRECT, cx);
            }
        }
        node
    }
}

/// The last word of `list`, which in `$(which ssh)` is what it prints.
fn last_word(list: &List) -> Option<Vec<u8>> {
    match &list.last()?.last()?.command {
        Command::Simple { words, .. } | Command::Expression(words) => literal(words.last()?),
        _ => None,
    }
}
