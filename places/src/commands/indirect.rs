//! Options and file names that reach a command through an expansion. They are judged last, when all
//! that each variable may hold is known.

use alloc::vec::Vec;

use super::arg::{Arg, Count, Piece};
use super::flow::{Key, Need, Node, Relation};
use super::reader::{Context, OptionWord, Reader};
use super::reasons;
use super::role::{Program, Role, STRICT};

impl Reader<'_> {
    /// Notes that `arg` may hold options of `program`. `later` are the words after it.
    pub(super) fn may_hold_options(
        &mut self,
        program: &Program,
        arg: &Arg,
        later: &[Arg],
        cx: &Context,
    ) {
        let [Piece::Value(node), ..] = arg.pieces[..] else { return };
        let later = &later[..if program.has(STRICT) { later.len() } else { later.len().min(1) }];
        if !self.may_read(later, cx) {
            return;
        }
        let affected = [self.flow.node(), self.flow.node()];
        self.link(arg, Relation::Same, affected[0]);
        later.iter().for_each(|arg| self.link(arg, Relation::Same, affected[1]));
        let (program, count, cause) = (*program, arg.count, arg.span.clone());
        self.option_words.push(OptionWord { node, program, count, affected, cause });
    }

    /// The nodes whose whole text `node` may be, and the template's own texts that those may start with.
    fn origins(&mut self, node: Node) -> (Vec<Node>, Vec<Vec<u8>>) {
        let (nodes, mut work) = self.flow.copied_from(node);
        let mut texts = Vec::new();
        for spellings in nodes.iter().filter_map(|node| self.spellings.get(node)) {
            texts.extend(spellings.iter().cloned());
        }
        work += texts.iter().map(Vec::len).sum::<usize>();
        self.spend(work, 0..0);
        (nodes, texts)
    }

    /// Refuses the values around a stored option that takes code, or that moves the operands.
    pub(super) fn judge_option_words(&mut self) {
        while let Some(word) = self.option_words.pop().filter(|_| self.lost.is_none()) {
            let (_, texts) = self.origins(word.node);
            for text in &texts {
                let mut words = text.split(u8::is_ascii_whitespace);
                if !words.any(|option| changes_roles(&word.program, option)) {
                    continue;
                }
                self.flow.demand(
                    word.affected[0],
                    Need::Opaque,
                    &reasons::STORED_OPTION,
                    word.cause.clone(),
                );
                // In `opts=(-e ssh)`, the option has its value with it.
                self.spend(texts.len(), word.cause.clone());
                let has_value = |other: &Vec<u8>| {
                    other.windows(text.len() + 1).any(|part| part.strip_suffix(b" ") == Some(text))
                };
                let is_complete = text.contains(&b'=')
                    || text.contains(&b' ')
                    || word.count != Count::One && texts.iter().any(has_value);
                if word.program.has(STRICT) || !is_complete {
                    self.flow.demand(
                        word.affected[1],
                        Need::Opaque,
                        &reasons::STORED_OPTION,
                        word.cause.clone(),
                    );
                    break;
                }
                if self.lost.is_some() {
                    return;
                }
            }
        }
    }

    /// Makes one file of those whose names may be the same text.
    pub(super) fn join_files(&mut self, cx: &Context) {
        for (name, file) in core::mem::take(&mut self.named_files) {
            if self.lost.is_some() {
                return;
            }
            let (nodes, texts) = self.origins(name);
            let slots = self.slots.len();
            let piece =
                |node: Node| if node < slots { Piece::Hole(node) } else { Piece::Value(node) };
            let names = nodes
                .into_iter()
                .map(|node| Arg { pieces: alloc::vec![piece(node)], ..Arg::default() });
            let mut names: Vec<Arg> = names.collect();
            for text in texts {
                if text.iter().any(|byte| b"*?".contains(byte)) {
                    let all = self.flow.named(Key::Files);
                    self.flow.link(all, Relation::Same, file);
                }
                names.push(Arg::spelled(&text, 0..0));
            }
            for name in names {
                let other = self.file(&name, cx);
                self.flow.link(file, Relation::Same, other);
                self.flow.link(other, Relation::Same, file);
            }
        }
    }
}

/// Whether `word` is an option of `program` whose value is not plain text, or that gives its operands
/// other roles.
fn changes_roles(program: &Program, word: &[u8]) -> bool {
    let is_harmless = |name: &[u8]| match program.option(name) {
        // A shell's `-c` and `-s` choose what its first operand is.
        Some(Role::Flag) => {
            !(matches!(program.operands, [Role::Inline(_)]) && matches!(name, b"c" | b"s"))
        }
        None | Some(Role::Text | Role::Saved | Role::Attached(Role::Text)) => !program.has(STRICT),
        Some(_) => false,
    };
    let name = word.split(|&byte| byte == b'=').next().unwrap_or_default();
    match name {
        [b'-', b'-'] => false,
        [b'-', _, _, ..] if name[1] == b'-' || program.option(name).is_some() => !is_harmless(name),
        [b'-', letters @ ..] => !letters.chunks(1).all(is_harmless),
        _ => false,
    }
}
