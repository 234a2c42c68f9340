//! Tells a known program's options from its operands, and gives each word its role.

use alloc::vec::Vec;
use core::ops::Range;

use slashfmt_core::guards::command::test;

use super::arg::{Arg, Count};
use super::flow::Need;
use super::reader::{Context, Reader};
use super::reasons;
use super::role::{
    BUILTIN, BUNDLES, INTERPRETER, NO_OPTIONS, ORDERED, PLUS, Program, Role, STOPS, STRICT,
};

/// A program's arguments, sorted.
#[derive(Default)]
pub(super) struct Invocation {
    /// Every option as it was written, with a letter standing for `-x`.
    names: Vec<Vec<u8>>,
    /// The values of the options.
    pub(super) values: Vec<(Role, Arg)>,
    pub(super) operands: Vec<Arg>,
    /// The roles of the operands, of which the last stands for all later ones.
    pub(super) roles: &'static [Role],
}

impl Invocation {
    /// Whether one of `names` was given. They are written as in the table.
    pub(super) fn has(&self, names: &str) -> bool {
        names.split(' ').any(|known| match known.as_bytes() {
            long @ [b'-', ..] => {
                self.names.iter().any(|name| name.len() > 2 && long.starts_with(name))
            }
            letters => self.names.iter().any(|name| name.len() == 1 && letters.contains(&name[0])),
        })
    }

    pub(super) fn role(&self, index: usize) -> Role {
        self.roles[index.min(self.roles.len() - 1)]
    }

    /// Whether the operands from `index` on all have one role, so that their number is no matter.
    fn is_uniform(&self, index: usize) -> bool {
        index + 1 >= self.roles.len()
    }
}

impl Reader<'_> {
    /// `tar cf out x` as `tar -c -f out x`.
    pub(super) fn unbundled(
        &mut self,
        program: &Program,
        args: &[Arg],
        cx: &Context,
    ) -> Option<Vec<Arg>> {
        let (first, mut rest) = args.split_first().filter(|_| program.has(BUNDLES))?;
        if first.prefix().starts_with(b"-") {
            return None;
        }
        if first.holes().next().is_some() {
            self.demand(first, Need::Opaque, &reasons::OPTION_NAME, cx);
        }
        let mut words = Vec::new();
        for letter in first.literal()? {
            words.push(Arg::spelled(&[b'-', letter], first.span.clone()));
            if program.option(&[letter]).is_some_and(|role| role != Role::Flag) {
                words.extend(rest.split_off_first().cloned());
            }
        }
        words.extend_from_slice(rest);
        Some(words)
    }

    /// Sorts `args`, and guards each word that a value could turn into an option.
    pub(super) fn invocation(
        &mut self,
        program: &Program,
        args: &[Arg],
        cx: &Context,
    ) -> Invocation {
        let mut call = Invocation { roles: program.operands, ..Invocation::default() };
        let (mut rest, mut has_options, mut has_script) = (args, !program.has(NO_OPTIONS), false);
        // The word after which it is not certain which operand is which.
        let mut doubt: Option<(Range<usize>, &[Arg])> = None;
        while let [arg, later @ ..] = rest {
            let (prefix, index) = (arg.prefix(), call.operands.len());
            let is_option = has_options
                && match prefix[..] {
                    [b'-'] if arg.pieces.len() == 1 => program.option(b"-").is_some(),
                    [b'-', ..] => true,
                    [b'+', ..] => program.has(PLUS),
                    _ => false,
                };
            rest = later;
            if is_option && arg.is("--") {
                has_options = false;
                if let Some(Role::Then(roles)) = program.option(b"--") {
                    (call.roles, call.operands) = (roles, Vec::new());
                }
            } else if is_option {
                let is_known = self.option(program, arg, &mut rest, &mut call, cx);
                let may_take_next =
                    rest.first().is_some_and(|next| !next.prefix().starts_with(b"-"));
                if !is_known && may_take_next && program.has(STRICT) {
                    doubt = doubt.or(Some((arg.span.clone(), rest)));
                }
                if !has_script
                    && program.has(INTERPRETER)
                    && call.values.last().is_some_and(|(role, _)| role.is_script())
                {
                    (has_script, has_options) = (true, !program.has(STOPS));
                    call.roles = &call.roles[usize::from(call.roles.len() > 1)..];
                }
            } else if has_options
                && arg.count == Count::List
                && self.is_trusted(arg)
                && !call.is_uniform(index)
            {
                // Trusted words before the operands are options.
                self.allow_lists(core::slice::from_ref(arg), cx);
            } else {
                if has_options {
                    // Even `-4` would make the next word the host, and the one after it the command.
                    let dash = if program.has(STRICT) && !call.is_uniform(index) {
                        test::DASH
                    } else {
                        test::OPTION
                    };
                    self.guard(arg, dash | if program.has(PLUS) { test::PLUS } else { 0 }, cx);
                    if !program.has(BUILTIN) {
                        self.may_hold_options(program, arg, rest, cx);
                    }
                }
                let is_last = call.is_uniform(index) || call.role(index).takes_rest();
                if is_last {
                    self.allow_lists(core::slice::from_ref(arg), cx);
                }
                // An expansion may hold a builtin's option that evaluates the next word.
                let may_evaluate = has_options
                    && program.has(BUILTIN)
                    && !program.options.is_empty()
                    && !call.role(index).takes_rest();
                if (!is_last && arg.count == Count::Spread)
                    || ((!is_last || may_evaluate) && arg.count == Count::Split)
                {
                    doubt =
                        doubt.or(Some((arg.span.clone(), &args[args.len() - rest.len() - 1..])));
                }
                call.operands.push(arg.clone());
                has_options &= !program.has(ORDERED);
                if call.role(index).takes_rest() {
                    call.operands.extend_from_slice(core::mem::take(&mut rest));
                }
            }
        }
        if let Some((program, later)) = doubt {
            self.demand_all(
                later,
                Need::Opaque,
                &reasons::UNCERTAIN,
                &Context { program, ..cx.clone() },
            );
        }
        call
    }

    /// Reads one word of options, and perhaps a value from `rest`. It gives `false` if the table
    /// does not say whether the next word is a value.
    fn option(
        &mut self,
        program: &Program,
        arg: &Arg,
        rest: &mut &[Arg],
        call: &mut Invocation,
        cx: &Context,
    ) -> bool {
        let prefix = arg.prefix();
        let (long, value) =
            arg.assignment().map_or((prefix.clone(), None), |(name, value)| (name, Some(value)));
        let is_long = prefix.starts_with(b"--")
            || (long.starts_with(b"-") && program.option(&long).is_some());
        let mut is_known = true;
        for at in 1..if is_long { 2 } else { prefix.len() } {
            let name = if is_long { &long[..] } else { &prefix[at..=at] };
            let is_whole = !is_long || value.is_some() || arg.pieces.len() == long.len();
            let Some(role) = program.option(name).filter(|_| is_whole) else {
                is_known = false;
                call.names.push(name.into());
                continue;
            };
            call.names.push(name.into());
            let attached = if is_long {
                value.clone()
            } else {
                (at + 1 < arg.pieces.len()).then(|| arg.after(at + 1))
            };
            match role {
                Role::Flag => continue,
                Role::Then(roles) => {
                    call.roles = roles;
                    continue;
                }
                Role::Named => *rest = rest.get(2..).unwrap_or_default(),
                Role::Attached(role) => call.values.extend(attached.map(|value| (*role, value))),
                _ if attached.is_some() => {
                    // If the value is empty, a letter takes the next word in its place.
                    let may_be_empty = attached.as_ref().filter(|value| {
                        !is_long && value.pieces.iter().all(|piece| piece.byte().is_none())
                    });
                    may_be_empty
                        .into_iter()
                        .for_each(|value| self.guard(value, test::ATTACHED, cx));
                    call.values.extend(attached.map(|value| (role, value)));
                }
                _ => {
                    if let Some(next) = rest.split_off_first() {
                        // An unknown letter may have taken this one as its value.
                        if !is_known {
                            self.guard(next, test::OPTION, cx);
                        }
                        call.values.push((role, next.clone()));
                    }
                }
            }
            return true;
        }
        self.guard(arg, test::OPTION, cx);
        // The value of an unknown option is taken to be of the operands' kind.
        match program.operands.last() {
            _ if prefix.starts_with(b"+") => self.demand(arg, Need::Code, &reasons::FOREIGN, cx),
            Some(Role::Text | Role::Copied | Role::Ranged) => {}
            Some(role @ (Role::Code | Role::Typed)) => call.values.push((*role, arg.clone())),
            _ => self.demand(arg, Need::Argument, &reasons::SENTENCE, cx),
        }
        is_known || value.is_some()
    }
}
