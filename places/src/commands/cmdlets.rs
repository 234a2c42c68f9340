//! PowerShell's own commands and operators. It binds parameters before it expands anything, so a
//! value is never taken for a parameter's name.

use alloc::vec::Vec;

use slashfmt_core::escape::Layer;
use slashfmt_core::guards::command::test;

use super::arg::{Arg, Piece};
use super::flow::{Key, Need, Parameter, Relation};
use super::reader::{Context, Reader};
use super::reasons;
use crate::text::is_one_of;

/// What starts the name of a cmdlet, before its `-`.
const VERBS: &str = "add clear close compare compress connect convert convertfrom convertto copy debug \
    disable disconnect enable enter exit expand export find foreach format get group import install \
    invoke join measure mount move new open out pop push read receive register remove rename reset \
    resolve restart resume save select send set show sort split start stop suspend tee test uninstall \
    unregister update wait where write";

/// The commands that run an argument, or choose code or a variable by it.
const RUNNERS: &str = "invoke-expression iex invoke-command icm invoke-item ii start-process saps start \
    start-job sajb start-threadjob add-type import-module ipmo new-object set-alias sal new-alias nal \
    set-variable sv new-variable nv get-variable gv new-module nmo invoke-sqlcmd register-engineevent \
    register-objectevent new-scheduledtaskaction new-service invoke-cimmethod";

/// The commands whose first argument is a path with wildcards.
const WITH_PATH: &str = "get-item gi get-childitem gci dir remove-item ri del erase rd copy-item cpi copy \
    move-item mi move set-item si clear-item cli get-content gc type set-content add-content ac \
    clear-content clc test-path resolve-path rvpa convert-path cvpa set-location sl cd chdir \
    push-location pushd out-file tee-object get-filehash get-acl set-acl import-csv ipcsv import-clixml \
    compress-archive expand-archive unblock-file get-itemproperty gp set-itemproperty sp \
    remove-itemproperty rp rename-item rni ren get-process gps stop-process spps get-service gsv \
    stop-service spsv start-service sasv restart-service remove-variable rv get-command gcm";

/// Aliases of such commands on Windows, and programs elsewhere.
const WITH_PATH_ON_WINDOWS: &str = "ls rm rmdir cp mv cat";

const WILDCARD_PARAMETERS: &str = "-path -filepath -filter -include -exclude -name -like";

/// The parameters whose value is plain text, where a switch might be expected too.
const TEXT_PARAMETERS: &str = "-literalpath -lp -pspath -value -destination -destinationpath -newname \
    -encoding -inputobject -id -algorithm -delimiter -totalcount -tail -depth -itemtype -pathtype";

impl Reader<'_> {
    /// Judges the arguments of a cmdlet. It gives `false` if `name` may be a program.
    pub(super) fn cmdlet(&mut self, name: &[u8], args: &[Arg], cx: &Context) -> bool {
        let verb = name.iter().position(|&byte| byte == b'-').map(|len| &name[..len]);
        let (has_path, is_alias) =
            (is_one_of(name, WITH_PATH), is_one_of(name, WITH_PATH_ON_WINDOWS));
        if has_path || is_alias || is_one_of(name, "select-string sls") {
            self.paths(name, args, cx);
        }
        if is_one_of(name, RUNNERS) {
            args.iter().for_each(|arg| self.foreign(arg, &reasons::CMDLET, cx));
            self.flow.demand(cx.input, Need::Code, &reasons::PIPED, cx.program.clone());
        } else if is_one_of(name, "foreach-object % foreach") {
            // An argument that is not a block names a method.
            for slot in args.iter().filter_map(Arg::only_hole) {
                self.flow.demand(slot, Need::Program, &reasons::PROGRAM, cx.program.clone());
            }
        } else if !has_path
            && !verb.is_some_and(|verb| is_one_of(verb, VERBS))
            && !is_one_of(name, "echo write ? where select sls ni md")
        {
            return false;
        }
        self.operators(args, cx);
        let is_echo = is_one_of(name, "echo write write-output");
        let is_path = is_one_of(name, "join-path split-path");
        let relation = if is_echo {
            Relation::Same
        } else if is_path {
            Relation::Cut
        } else {
            Relation::Derived
        };
        let is_saved = is_one_of(
            name,
            "set-content add-content ac out-file tee-object new-item ni invoke-webrequest",
        );
        for arg in args {
            self.link(arg, relation, cx.output);
            let file = self.file(arg, cx);
            let (from, to) = if is_saved { (cx.output, file) } else { (file, cx.output) };
            self.flow.link(from, Relation::Cut, to);
        }
        self.flow.link(cx.input, Relation::Cut, cx.output);
        self.allow_lists(args, cx);
        true
    }

    /// The arguments of a program. Outside Windows, PowerShell expands wildcards in any that was not
    /// written in quotes.
    pub(super) fn native_arguments(&mut self, args: &[Arg], cx: &Context) {
        let text = self.outline.template.text.as_bytes();
        for arg in args {
            let is_quoted = arg.only_hole().is_some() || text[..arg.span.start].ends_with(b"\"");
            self.guard(arg, test::STOP_PARSING | if is_quoted { 0 } else { test::WILDCARD }, cx);
        }
    }

    fn paths(&mut self, name: &[u8], args: &[Arg], cx: &Context) {
        let wildcard = (Need::Pattern(Layer::Glob), &reasons::PATH_WILDCARD);
        let is_search = name.starts_with(b"select-s") || name == b"sls";
        let is_simple = args.iter().any(|arg| parameter(arg) == b"-simplematch");
        let regex = (is_search && !is_simple)
            .then_some((Need::Pattern(Layer::Regex), &reasons::DOTNET_REGEX));
        // What the words without a parameter's name are, in order.
        let mut positions = if is_search {
            alloc::vec![Some(wildcard), regex]
        } else {
            alloc::vec![Some(wildcard)]
        };
        if is_one_of(name, "get-childitem gci dir ls") {
            positions.insert(0, Some(wildcard));
        }
        let (mut named, mut last, mut has_path) = (None, None, false);
        for arg in args {
            let own = parameter(arg);
            if arg.is(",") {
                named = Some(last);
                continue;
            } else if !own.is_empty() {
                named = match &own[..] {
                    b"-pattern" => Some(regex),
                    own if is_one_of(own, TEXT_PARAMETERS) => Some(None),
                    own => WILDCARD_PARAMETERS
                        .split(' ')
                        .any(|known| known.as_bytes().starts_with(own))
                        .then_some(Some(wildcard)),
                };
                if is_one_of(&own, "-path -filepath -literalpath -lp -pspath") {
                    has_path = true;
                    positions.truncate(if is_search {
                        2
                    } else {
                        positions.len() - 1.min(positions.len())
                    });
                }
                if !arg.varies() {
                    continue;
                }
            }
            has_path |= named.is_none();
            last = named.take().unwrap_or_else(|| positions.pop().flatten());
            if let Some((need, reason)) = last {
                self.demand(arg, need, reason, cx);
            }
        }
        if !has_path && !is_search {
            self.flow.demand(cx.input, wildcard.0, wildcard.1, cx.program.clone());
        }
    }

    /// An expression, with its operators as words.
    pub(super) fn expression(&mut self, args: &[Arg], cx: &Context) {
        self.operators(args, cx);
        self.allow_lists(args, cx);
        let is_plain = |arg: &Arg| {
            arg.is(",")
                || !arg
                    .pieces
                    .iter()
                    .any(|piece| matches!(piece, Piece::Byte { is_quoted: false, .. }))
        };
        let is_sum = args
            .iter()
            .enumerate()
            .all(|(at, arg)| if at % 2 == 0 { is_plain(arg) && !arg.is(",") } else { arg.is("+") });
        // Only if the first term is a string does `+` join the texts.
        if is_sum && args.len() > 1 && !matches!(args[0].pieces[..], [Piece::Value(_)]) {
            let pieces = args.iter().step_by(2).flat_map(|term| term.pieces.clone()).collect();
            self.link(&Arg { pieces, ..Arg::default() }, Relation::Same, cx.output);
        } else {
            let relation = if args.iter().all(is_plain) { Relation::Same } else { Relation::Cut };
            args.iter().for_each(|arg| self.link(arg, relation, cx.output));
        }
        for arg in args {
            self.members(arg, cx);
            self.mention(arg, cx.output, cx);
        }
        // `switch (x) {…}` hands `x` to its blocks.
        if args.first().is_some_and(|keyword| keyword.prefix().eq_ignore_ascii_case(b"switch")) {
            let item = self.variable(b"_", cx);
            args.iter().for_each(|arg| self.link(arg, Relation::Same, item));
        }
    }

    fn operators(&mut self, args: &[Arg], cx: &Context) {
        for (at, operator) in args.iter().enumerate() {
            let name = parameter(operator);
            let name =
                name.strip_prefix(b"-c").or(name.strip_prefix(b"-i")).or(name.strip_prefix(b"-"));
            let cx = &Context { program: operator.span.clone(), ..cx.clone() };
            let (need, reason) = match name.unwrap_or_default() {
                b"match" | b"notmatch" | b"replace" | b"split" => {
                    (Need::Pattern(Layer::Regex), &reasons::DOTNET_REGEX)
                }
                b"like" | b"notlike" => (Need::Pattern(Layer::Glob), &reasons::WILDCARD),
                _ => continue,
            };
            args.get(at + 1).into_iter().for_each(|pattern| self.demand(pattern, need, reason, cx));
            if let (Some(b"replace"), Some([comma, replacement])) = (name, args.get(at + 2..at + 4))
                && comma.is(",")
            {
                self.demand(replacement, Need::Opaque, &reasons::DOTNET_REPLACEMENT, cx);
            }
        }
    }

    /// Judges a word that calls a method which runs text, or that names a member with a value.
    pub(super) fn members(&mut self, arg: &Arg, cx: &Context) {
        const METHODS: [&[u8]; 7] = [
            b".invoke",
            b"expandstring",
            b"scriptblock",
            b"addscript",
            b"addcommand",
            b"::start",
            b"::load",
        ];
        let bare = |piece: &Piece| match *piece {
            Piece::Byte { byte, is_quoted: false, .. } => byte.to_ascii_lowercase(),
            _ => b' ',
        };
        let text: Vec<u8> = arg.pieces.iter().map(bare).collect();
        let cx = &Context { program: arg.span.clone(), ..cx.clone() };
        if METHODS.iter().any(|method| text.windows(method.len()).any(|part| part == *method)) {
            self.demand(arg, Need::Code, &reasons::CMDLET, cx);
        }
        for pair in arg.pieces.windows(2).filter(|_| !arg.prefix().starts_with(b"-")) {
            if let Some(node) =
                pair[1].node().filter(|_| pair[0].is_bare(b".:") && !text.starts_with(b"."))
            {
                self.flow.demand(node, Need::Program, &reasons::PROGRAM, cx.program.clone());
            }
        }
    }

    /// Gives a pipeline's items to the variables through which blocks read them.
    pub(super) fn pipe_to_blocks(&mut self, cx: &Context) {
        for name in ["_", "psitem", "input"] {
            let variable = self.variable(name.as_bytes(), cx);
            self.flow.link(cx.input, Relation::Same, variable);
        }
    }

    /// A function's parameters are variables that the tree does not tell from others. So any
    /// variable in a function may be any of its arguments.
    pub(super) fn powershell_variable(&mut self, name: &[u8], cx: &Context) {
        let (all, variable) =
            (self.parameter(cx.scope, Parameter::All), self.flow.named(Key::Variable(name.into())));
        self.flow.link(all, Relation::Same, variable);
    }
}

/// `-name` or `-name:`, in lower case and without the colon. It is empty for any other word.
fn parameter(arg: &Arg) -> Vec<u8> {
    let is_named = arg.pieces.first().is_some_and(|piece| piece.is_bare(b"-"));
    arg.prefix()
        .into_iter()
        .take_while(|&byte| is_named && byte != b':')
        .map(|byte| byte.to_ascii_lowercase())
        .collect()
}
