//! Where values go. A node is a placeholder, a word, a variable, a file or a stream, and a link says
//! that one's text becomes a part of another's.
//!
//! A use makes a demand on a node, and the demand travels back along the links to the placeholders.
//! The order of the commands is ignored, which makes loops and functions need no care. Each node
//! takes each need once, so the work is linear.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards::command::test;

use super::reasons;

/// A node's index. That of a placeholder is its slot.
pub(super) type Node = usize;

/// A node that is found by name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Variable(Vec<u8>),
    /// What `declare` and its like assign to that variable.
    Declared(Vec<u8>),
    File(Vec<u8>),
    /// The scope of a function's parameters.
    Function(Vec<u8>),
    Parameter(Node, Parameter),
    /// Every file.
    Files,
    /// Every variable.
    Variables,
    /// Every argument of a program that the table does not have.
    Arguments,
}

/// What a function or a script exchanges with its caller.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Parameter {
    At(usize),
    All,
    /// The arguments whose positions are not certain.
    Shifted,
    Input,
    Output,
}

/// How much of a text arrives along a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    Same,
    /// All of it, as one of several words.
    Item,
    /// All of it, perhaps with its backslash escapes decoded.
    Decoded,
    /// Its start.
    Prefix,
    /// One of its lines, or of its segments as a path.
    Line,
    /// Any part of it.
    Cut,
    /// Whatever a program makes of it.
    Derived,
    /// None: the text has the name of the variable, which matters if it is evaluated.
    Mention,
}

/// Where a text stands in the word that it becomes a part of.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    /// It has more than this text.
    pub(super) is_shared: bool,
    /// It has text of the template's own before this one.
    pub(super) is_inner: bool,
    /// It starts with `-`, and no `=` comes before this text.
    pub(super) is_option_name: bool,
    /// It has white space of the template's own.
    pub(super) is_sentence: bool,
    /// It starts with `-` if this text is empty.
    pub(super) hides_dash: bool,
}

/// What a use requires of the values that reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// Nothing can stand there, since quotes don't work.
    Quoting,
    /// They choose what runs, and must be trusted.
    Program,
    /// They are run, even through another program's output. They must be trusted, or integers.
    Code,
    /// The reader can't tell what becomes of them. They must be trusted, or integers.
    Opaque,
    /// A value that is all of the text must be a `Script`. Any other is `Code`.
    Script,
    /// They must not be in a sentence, which an unknown program might run.
    Argument,
    /// They must have this layer.
    Pattern(Layer),
    /// They must pass these tests of the guard.
    Guard(u64),
}

#[derive(Clone, Debug)]
pub(super) struct Demand {
    pub(super) need: Need,
    pub(super) reason: &'static Reason,
    /// The use, as a span of the template's text.
    pub(super) cause: Range<usize>,
}

#[derive(Clone, Copy)]
struct Link {
    from: Node,
    relation: Relation,
    position: Position,
}

pub(super) struct Flow {
    /// For each node, the links that lead to it.
    sources: Vec<Vec<Link>>,
    named: BTreeMap<Key, Node>,
    demands: Vec<(Node, Demand)>,
    /// For a search, which leaves it all `false`.
    is_seen: Vec<bool>,
}

impl Flow {
    pub(super) fn new(slots: usize) -> Self {
        Self {
            sources: alloc::vec![Vec::new(); slots],
            named: BTreeMap::new(),
            demands: Vec::new(),
            is_seen: Vec::new(),
        }
    }

    /// The number of nodes.
    pub(super) fn len(&self) -> usize {
        self.sources.len()
    }

    pub(super) fn node(&mut self) -> Node {
        self.sources.push(Vec::new());
        self.sources.len() - 1
    }

    pub(super) fn named(&mut self, key: Key) -> Node {
        *self.named.entry(key).or_insert_with(|| {
            self.sources.push(Vec::new());
            self.sources.len() - 1
        })
    }

    pub(super) fn link(&mut self, from: Node, relation: Relation, to: Node) {
        self.sources[to].push(Link { from, relation, position: Position::default() });
    }

    /// Makes `from` a part of the word `to`.
    pub(super) fn place(&mut self, from: Node, position: Position, to: Node) {
        self.sources[to].push(Link { from, relation: Relation::Same, position });
    }

    pub(super) fn demand(
        &mut self,
        node: Node,
        need: Need,
        reason: &'static Reason,
        cause: Range<usize>,
    ) {
        self.demands.push((node, Demand { need, reason, cause }));
    }

    /// `node`, and those whose whole text it may be; and how many links that took to find.
    pub(super) fn copied_from(&mut self, node: Node) -> (Vec<Node>, usize) {
        self.is_seen.resize(self.sources.len(), false);
        self.is_seen[node] = true;
        let (mut nodes, mut next, mut work) = (alloc::vec![node], 0, 0);
        while let Some(&node) = nodes.get(next) {
            for link in &self.sources[node] {
                let is_copy = matches!(link.relation, Relation::Same | Relation::Item)
                    && !link.position.is_shared;
                if is_copy && !core::mem::replace(&mut self.is_seen[link.from], true) {
                    nodes.push(link.from);
                }
            }
            (next, work) = (next + 1, work + 1 + self.sources[node].len());
        }
        nodes.iter().for_each(|&node| self.is_seen[node] = false);
        (nodes, work)
    }

    /// The demands that reach each node, with the earliest use of each kind.
    pub(super) fn solve(mut self) -> Vec<Vec<Demand>> {
        let mut reached: Vec<Vec<Demand>> = alloc::vec![Vec::new(); self.sources.len()];
        let mut tested = alloc::vec![0; self.sources.len()];
        self.demands.reverse();
        while let Some((node, mut demand)) = self.demands.pop() {
            if let Need::Guard(tests) = &mut demand.need {
                *tests &= !tested[node];
                tested[node] |= *tests;
            }
            if demand.need == Need::Guard(0) || reached[node].iter().any(|d| d.need == demand.need)
            {
                continue;
            }
            for link in &self.sources[node] {
                link.pass(&demand, &mut |need, reason| {
                    self.demands
                        .push((link.from, Demand { need, reason, cause: demand.cause.clone() }));
                });
            }
            reached[node].push(demand);
        }
        reached
    }
}

impl Link {
    /// Gives `pass` what `demand` on this link's end requires of its start.
    fn pass(&self, demand: &Demand, pass: &mut dyn FnMut(Need, &'static Reason)) {
        use Relation::{Derived, Mention, Same};
        match (demand.need, self.relation) {
            (Need::Code | Need::Script, Derived) => pass(Need::Code, &reasons::FED),
            (Need::Code, Mention) => pass(Need::Code, demand.reason),
            (Need::Script, Mention) => pass(Need::Code, &reasons::EVALUATED),
            (Need::Guard(tests), Mention) if tests & (test::ARITHMETIC | test::NUMBER) != 0 => {
                pass(Need::Guard(test::ARITHMETIC), demand.reason);
            }
            (_, Derived | Mention) => {}
            (Need::Script, relation) if relation != Same || self.position.is_shared => {
                let is_whole = demand.reason == &reasons::WHOLE_SCRIPT;
                pass(Need::Code, if is_whole { &reasons::EVALUATED } else { demand.reason });
            }
            (Need::Argument, _) if self.position.is_sentence => pass(Need::Opaque, demand.reason),
            (Need::Guard(tests), _) => self.pass_tests(tests, demand.reason, pass),
            (need, _) => pass(need, demand.reason),
        }
    }

    fn pass_tests(
        &self,
        mut tests: u64,
        reason: &'static Reason,
        pass: &mut dyn FnMut(Need, &'static Reason),
    ) {
        const OPTIONS: u64 = test::OPTION | test::DASH | test::ECHO;
        let (position, is_option) = (self.position, tests & OPTIONS != 0);
        if is_option && position.is_option_name {
            pass(Need::Opaque, &reasons::OPTION_NAME);
            tests |= test::SEGMENT;
        }
        if position.is_inner {
            if tests & test::FORM != 0 {
                tests |= test::FORM_FILE;
            }
            tests &= !(OPTIONS
                | test::FILLED
                | test::ATTACHED
                | test::ARRAY
                | test::PLUS
                | test::PIPE
                | test::AT
                | test::FORM
                | test::STOP_PARSING
                | test::OPERATOR);
        } else if is_option && position.hides_dash {
            tests |= test::FILLED;
        }
        let is_whole = !position.is_shared
            && matches!(self.relation, Relation::Same | Relation::Item | Relation::Decoded);
        if !is_whole && tests & OPTIONS != 0 {
            tests = tests & !OPTIONS | test::DASH;
        }
        if !is_whole && tests & test::ASSIGNMENT != 0 {
            tests |= test::EQUALS;
        }
        let may_vanish = tests & test::FILLED != 0;
        match self.relation {
            Relation::Prefix | Relation::Line | Relation::Cut if may_vanish => {
                pass(Need::Opaque, &reasons::CUT)
            }
            Relation::Cut if tests & (test::DASH | test::SEGMENT) != 0 => {
                pass(Need::Opaque, &reasons::CUT)
            }
            Relation::Line if tests & test::DASH != 0 => {
                tests = tests & !test::DASH | test::SEGMENT
            }
            Relation::Decoded if tests != test::ECHO => tests |= test::BACKSLASH,
            _ => {}
        }
        pass(Need::Guard(tests), reason);
    }
}
