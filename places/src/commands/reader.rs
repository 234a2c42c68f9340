//! What the reader knows while it goes through a tree, and the ways in which it adds to that.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::escape::{Layer, Reason, SedLiteral};
use slashfmt_core::guards::command::test;

use super::arg::{Arg, Count, Piece};
use super::flow::{Flow, Key, Need, Node, Parameter, Relation};
use super::parse::Notes;
use super::reasons;
use super::role::Program;
use super::tree::{Name, Quote, Shell};
use crate::outline::{Hole, Outline};
use crate::place::Place;
use crate::text::is_one_of;

/// How many times the reader may go over a template's text, through all its wrappers and scripts.
const PASSES: usize = 128;

/// How one shell sees a placeholder.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    pub(super) quote: Option<Quote>,
    /// Whether it is a whole word.
    pub(super) is_alone: bool,
}

/// What is known of one placeholder, besides the demands on it.
#[derive(Clone, Debug, Default)]
pub(super) struct Slot {
    /// One for each shell that reads it as a word, outermost first.
    pub(super) levels: Vec<Level>,
    /// The depth of the deepest script in which any number of words may stand in its place.
    pub(super) list_depth: usize,
    /// Whether it comes right after the placeholder before it.
    pub(super) continues: bool,
    /// Whether it is a whole command, which `fmt_shell!` hands to `eval`.
    pub(super) is_command: bool,
    /// The verdict of the pattern or the sed script that it is in.
    pub(super) inner: Option<Place>,
    pub(super) sed: Option<SedLiteral>,
    /// The command that hands it to the innermost shell.
    pub(super) sender: Range<usize>,
}

/// A word that starts with an expansion, where a known program reads options.
pub(super) struct OptionWord {
    pub(super) node: Node,
    pub(super) program: Program,
    pub(super) count: Count,
    /// The nodes of the word itself, and of the later words that it could give another role.
    pub(super) affected: [Node; 2],
    pub(super) cause: Range<usize>,
}

/// What surrounds a command.
#[derive(Clone)]
pub(super) struct Context {
    pub(super) shell: Shell,
    /// How many shells have read its text, this one included.
    pub(super) depth: usize,
    pub(super) nesting: usize,
    /// Whose parameters `$1` and `$@` are.
    pub(super) scope: Node,
    pub(super) input: Node,
    pub(super) output: Node,
    /// Its input, where the template shows that.
    pub(super) document: Option<Rc<Arg>>,
    /// The functions that this very shell defines.
    pub(super) functions: Rc<BTreeSet<Name>>,
    /// The program's name, for an error to show.
    pub(super) program: Range<usize>,
    /// Whether it is only a guess that this command runs.
    pub(super) is_guess: bool,
    /// Whether `find` or `xargs` edits its words first.
    pub(super) is_rewritten: bool,
}

pub(super) struct Reader<'a> {
    pub(super) outline: &'a Outline<'a>,
    /// Whether the template is one of `fmt_shell!`, which supplies the layers.
    pub(super) supplies_layers: bool,
    pub(super) flow: Flow,
    pub(super) slots: Vec<Slot>,
    pub(super) notes: Notes,
    /// The functions and the aliases that any of the shells defines.
    pub(super) functions: BTreeSet<Name>,
    pub(super) aliases: BTreeSet<Name>,
    /// The commands that an expansion may stand for, as far as the template shows.
    pub(super) spellings: BTreeMap<Node, BTreeSet<Vec<u8>>>,
    /// The commands whose name is an expansion. They wait until all spellings are known.
    pub(super) deferred: Vec<(Vec<Arg>, Context)>,
    pub(super) option_words: Vec<OptionWord>,
    /// The expansions that name a file, each with the node of its contents.
    pub(super) named_files: Vec<(Node, Node)>,
    /// The input of the whole template, which also stands for every other descriptor.
    pub(super) descriptors: Node,
    /// Where the reader gave up on the whole template.
    pub(super) lost: Option<Range<usize>>,
    fuel: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(outline: &'a Outline<'a>, supplies_layers: bool) -> Self {
        let slots = outline.template.slots.len();
        let mut flow = Flow::new(slots);
        Self {
            outline,
            supplies_layers,
            descriptors: flow.node(),
            flow,
            slots: alloc::vec![Slot::default(); slots],
            notes: Notes::default(),
            functions: BTreeSet::new(),
            aliases: BTreeSet::new(),
            spellings: BTreeMap::new(),
            deferred: Vec::new(),
            option_words: Vec::new(),
            named_files: Vec::new(),
            lost: None,
            fuel: (outline.template.text.len() + slots + 64).saturating_mul(PASSES),
        }
    }

    /// Accounts for going over `args` once more. If that is too much, the reader gives up.
    pub(super) fn may_read(&mut self, args: &[Arg], cx: &Context) -> bool {
        let work = args.iter().map(|arg| arg.pieces.len() + 1).sum();
        self.spend(
            if cx.nesting > super::parse::MAX_NESTING { usize::MAX } else { work },
            cx.program.clone(),
        );
        self.lost.is_none()
    }

    pub(super) fn spend(&mut self, work: usize, cause: Range<usize>) {
        match self.fuel.checked_sub(work) {
            Some(left) => self.fuel = left,
            None => drop(self.lost.get_or_insert(cause)),
        }
    }

    pub(super) fn demand(&mut self, arg: &Arg, need: Need, reason: &'static Reason, cx: &Context) {
        if let Some(node) = arg.node(&mut self.flow) {
            self.flow.demand(node, need, reason, cx.program.clone());
        }
    }

    pub(super) fn demand_all(
        &mut self,
        args: &[Arg],
        need: Need,
        reason: &'static Reason,
        cx: &Context,
    ) {
        args.iter().for_each(|arg| self.demand(arg, need, reason, cx));
    }

    pub(super) fn guard(&mut self, arg: &Arg, tests: u64, cx: &Context) {
        self.demand(arg, Need::Guard(tests), &reasons::GUARDED, cx);
    }

    pub(super) fn link(&mut self, arg: &Arg, relation: Relation, to: Node) {
        if let Some(node) = arg.node(&mut self.flow) {
            self.flow.link(node, relation, to);
        }
    }

    /// Notes that any number of words may stand for each of `args`.
    pub(super) fn allow_lists(&mut self, args: &[Arg], cx: &Context) {
        for slot in args.iter().filter_map(Arg::only_hole) {
            self.slots[slot].list_depth = self.slots[slot].list_depth.max(cx.depth);
        }
    }

    pub(super) fn is_trusted(&self, arg: &Arg) -> bool {
        arg.only_hole().is_some_and(|slot| self.outline.hole(slot).is_trusted)
    }

    pub(super) fn parameter(&mut self, scope: Node, parameter: Parameter) -> Node {
        self.flow.named(Key::Parameter(scope, parameter))
    }

    /// The node that `$name` reads.
    pub(super) fn variable(&mut self, name: &[u8], cx: &Context) -> Node {
        let number = core::str::from_utf8(name).ok().and_then(|digits| digits.parse().ok());
        match (name, number) {
            (b"@" | b"*" | b"argv" | b"args" | b"BASH_ARGV", _) => {
                self.parameter(cx.scope, Parameter::All)
            }
            (_, Some(number)) => {
                let node = self.parameter(cx.scope, Parameter::At(number));
                let shifted = self.parameter(cx.scope, Parameter::Shifted);
                self.flow.link(shifted, Relation::Same, node);
                node
            }
            _ => self.flow.named(Key::Variable(name.into())),
        }
    }

    /// The node of a variable that is given a value. Some variables mean something to programs.
    pub(super) fn assigned(&mut self, name: &[u8], cx: &Context) -> Node {
        const NUMBERS: &str = "RANDOM SRANDOM SECONDS OPTIND HISTCMD BASHPID LINENO MAILCHECK LINES \
            COLUMNS SHLVL HISTSIZE SAVEHIST FUNCNEST UID EUID GID EGID ERRNO KEYTIMEOUT LISTMAX TMOUT \
            TRY_BLOCK_ERROR TRY_BLOCK_INTERRUPT DIRSTACKSIZE PERIOD BAUD REPORTTIME REPORTMEMORY \
            LOGCHECK ZLE_RPROMPT_INDENT PPID PGRP KSHUID KSHEGID KSHGID USER_ID";
        const CODE: &str = "PS0 PS1 PS2 PS3 PS4 PROMPT PROMPT2 PROMPT3 PROMPT4 prompt RPROMPT RPROMPT2 \
            RPS1 RPS2 SPROMPT PROMPT_EOL_MARK ENV BASH_ENV MAILPATH mailpath FCEDIT STTY NULLCMD \
            READNULLCMD functions aliases galiases saliases commands BASH_ALIASES BASH_CMDS";
        const PROGRAMS: &str = "SHELL EDITOR VISUAL PAGER BROWSER MANPAGER GIT_EDITOR GIT_PAGER \
            GIT_SEQUENCE_EDITOR GIT_SSH GIT_EXTERNAL_DIFF GIT_ASKPASS SSH_ASKPASS SUDO_ASKPASS \
            SUDO_EDITOR RSYNC_RSH LESSOPEN LD_PRELOAD LD_AUDIT DYLD_INSERT_LIBRARIES PYTHONSTARTUP \
            PERL5OPT RUBYOPT NODE_OPTIONS JAVA_TOOL_OPTIONS TAR_OPTIONS MAKEFLAGS RUSTC_WRAPPER \
            GIT_EXEC_PATH GIT_TEMPLATE_DIR KUBECONFIG COMPOSE_FILE DOCKER_CONFIG PSQLRC WGETRC";
        let (node, all) = (self.variable(name, cx), self.flow.named(Key::Variables));
        self.flow.link(node, Relation::Same, all);
        if name == b"argv" {
            let shifted = self.parameter(cx.scope, Parameter::Shifted);
            self.flow.link(node, Relation::Same, shifted);
        } else if is_one_of(name, NUMBERS) {
            self.flow.demand(
                node,
                Need::Guard(test::ARITHMETIC),
                &reasons::GUARDED,
                cx.program.clone(),
            );
        } else if is_one_of(name, CODE) || name.ends_with(b"_COMMAND") {
            self.flow.demand(node, Need::Code, &reasons::RUN_VARIABLE, cx.program.clone());
        } else if is_one_of(name, PROGRAMS) {
            self.flow.demand(node, Need::Program, &reasons::PROGRAM_VARIABLE, cx.program.clone());
        }
        node
    }

    /// Stores `values` in a variable.
    pub(super) fn assign(&mut self, name: &[u8], values: &[Arg], cx: &Context) {
        let variable = self.assigned(name, cx);
        if let [script] = values
            && name.ends_with(b"_COMMAND")
            && script.literal().is_some()
        {
            return self.script(script, Some(Shell::Posix), (&[], 0), cx);
        }
        self.store_all(values, variable, cx);
    }

    /// Stores the words of an array, or all the arguments of a function.
    pub(super) fn store_all(&mut self, values: &[Arg], to: Node, cx: &Context) {
        for value in values {
            // One of several words is not the whole script of `eval "$@"`.
            self.link(value, if values.len() > 1 { Relation::Item } else { Relation::Same }, to);
            self.spell(value, to);
            self.mention(value, to, cx);
        }
        self.spell(&Arg::join(values, b' '), to);
    }

    /// Links `value`, and the variables that it names, to `to`.
    pub(super) fn store(&mut self, value: &Arg, to: Node, cx: &Context) {
        self.store_all(core::slice::from_ref(value), to, cx);
    }

    pub(super) fn mention(&mut self, text: &Arg, to: Node, cx: &Context) {
        let has_dollar = text.pieces.iter().any(|piece| piece.byte() == Some(b'$'));
        let names = text.names().filter(|name| !name[0].is_ascii_digit());
        for name in names.chain(has_dollar.then(|| b"@".into())) {
            let named = self.variable(&name, cx);
            self.flow.link(named, Relation::Mention, to);
        }
    }

    /// Notes the commands that `to` may stand for, now that it may be `value`.
    pub(super) fn spell(&mut self, value: &Arg, to: Node) {
        let spellings = match value.pieces[..] {
            [Piece::Value(node)] => {
                self.spellings.get(&node).into_iter().flatten().take(8).cloned().collect()
            }
            [Piece::Byte { .. }, ..] => alloc::vec![value.prefix()],
            _ => alloc::vec![value.last_segment().prefix()],
        };
        // Only a short text is taken for a command, so that copying them stays linear.
        let short = spellings.into_iter().filter(|text| (1..256).contains(&text.len()));
        self.spellings.entry(to).or_default().extend(short);
    }

    /// Text that a shell evaluates as arithmetic, with the variables that it names.
    pub(super) fn arithmetic(&mut self, text: &Arg, cx: &Context) {
        let node = self.flow.node();
        self.link(text, Relation::Same, node);
        self.mention(text, node, cx);
        self.flow.demand(
            node,
            Need::Guard(test::ARITHMETIC),
            &reasons::GUARDED,
            cx.program.clone(),
        );
    }

    /// Text that is run, but that the reader can't parse. Any variable that it names may be run too.
    pub(super) fn evaluate(&mut self, text: &Arg, reason: &'static Reason, cx: &Context) {
        let node = self.flow.node();
        self.link(text, Relation::Same, node);
        self.mention(text, node, cx);
        self.flow.demand(node, Need::Code, reason, cx.program.clone());
    }

    /// Hands `args` to a function or a script. The first is its parameter number `first`.
    pub(super) fn pass_arguments(&mut self, args: &[Arg], first: usize, scope: Node, cx: &Context) {
        let mut is_shifted = false;
        for (arg, number) in args.iter().zip(first..) {
            is_shifted |= arg.count != Count::One;
            let own = if is_shifted { Parameter::Shifted } else { Parameter::At(number) };
            let node = self.parameter(scope, own);
            self.store(arg, node, cx);
        }
        let has_name = first == 0 && args.first().is_some_and(|name| name.count == Count::One);
        let all = self.parameter(scope, Parameter::All);
        self.store_all(&args[usize::from(has_name)..], all, cx);
        self.allow_lists(args, cx);
    }

    /// The node for the contents of the file `name`. Files with the same last segment count as one.
    pub(super) fn file(&mut self, name: &Arg, cx: &Context) -> Node {
        let prefix = name.prefix();
        if name.is("- /dev/stdin")
            || prefix.starts_with(b"/dev/fd/")
            || prefix.starts_with(b"/proc/self/fd/")
        {
            return cx.input;
        }
        let (mut key, segment) = (Vec::new(), name.last_segment());
        for &piece in &segment.pieces {
            let (kind, number) = match piece {
                Piece::Byte { byte, .. } => {
                    key.push(byte);
                    continue;
                }
                Piece::Hole(slot) => (0xFD, self.outline.template.slots[slot].1.into()),
                Piece::Value(node) => (0xFE, node),
                Piece::Unknown => (0xFF, 0),
            };
            key.push(kind);
            key.extend(usize::to_le_bytes(number));
        }
        let (known, all) = (self.flow.len(), self.flow.named(Key::Files));
        let file = self.flow.named(Key::File(key));
        if file >= known {
            self.flow.link(file, Relation::Same, all);
            if let [Piece::Value(node)] = segment.pieces[..] {
                self.named_files.push((node, file));
            }
        }
        if segment.pieces.iter().any(|piece| piece.is_bare(b"*?")) {
            self.flow.link(all, Relation::Same, file);
        }
        file
    }
}

/// How many of the first layers of `hole` are for shells, and the layer after those.
pub(super) fn shell_layers(hole: &Hole) -> (usize, Option<Layer>) {
    use Layer::{Fish, PosixShell, PosixShellDoubleQuoted, PowerShell};
    let layers = hole.stack.layers();
    let is_shell =
        |layer: &&Layer| matches!(layer, PosixShell | PosixShellDoubleQuoted | Fish | PowerShell);
    let shells = layers.iter().take_while(is_shell).count();
    (shells, layers.get(shells).copied())
}
