//! Expansions: `$name`, `${…}`, `$(…)`, backticks, arithmetic and subscripts.

use slashfmt_core::bytes::is_name_byte;

use super::command::ShellCommand;
use super::programs::ShellRole;
use super::state::{Construct, Context, FrameOwner, Pending, Shell, ShellParameter};
use super::usage::WordUsage;
use super::variables::{EMPTY, IS_ASSOCIATIVE, VariableKey, extend};

impl Shell {
    /// The part of `resolve` that is about expansions.
    pub(super) const fn resolve_expansion(
        &mut self,
        pending: Pending,
        byte: u8,
        context: &mut Context<'_, '_>,
    ) -> bool {
        let (at, owner) = (context.at, self.frame.owner);
        match (pending, byte) {
            (Pending::Dollar, b'(') => self.open_substitution(true, context),
            (Pending::Dollar, b'{') => {
                self.parameter = ShellParameter::START;
                self.push(Construct::ParameterName, owner, at, 2);
            }
            (Pending::Dollar, b'[') => {
                self.expansion(context);
                self.push(Construct::Subscript, FrameOwner::Arithmetic, at, 2);
            }
            (Pending::Dollar, b'\'') if !self.frame.in_quotes => {
                self.command.word.is_quoted = true;
                self.push(Construct::Escapes, owner, at, 2);
            }
            (Pending::Dollar, b'"') if !self.frame.in_quotes => return false,
            (Pending::Dollar, b'0'..=b'9' | b'@' | b'*') => self.variable(EMPTY, byte, context),
            (Pending::Dollar, b'#' | b'?' | b'$' | b'!' | b'-') => {
                self.expansion(context);
            }
            (Pending::Dollar, b'a'..=b'z' | b'A'..=b'Z' | b'_') => {
                self.pending = Pending::Name(extend(EMPTY, byte));
            }
            // zsh's `$=name` and its like.
            (Pending::Dollar, b'=' | b'~' | b'^' | b'+') => {
                self.expansion(context);
            }
            // Brace expansion can put this `$` before any text: `{$,}x` gives `$x`.
            (Pending::Dollar, b',' | b'}')
                if self.command.word.has_brace && !self.frame.in_quotes =>
            {
                self.lose(at, 2);
            }
            (Pending::Dollar, _) => {
                self.literal(b'$', context);
                return false;
            }
            (Pending::Name(key), _) if is_name_byte(byte) => {
                self.pending = Pending::Name(extend(key, byte));
            }
            (Pending::Name(key), _) => {
                self.variable(key, b'_', context);
                self.in_index |= byte == b'[' && matches!(owner, FrameOwner::Word);
                return false;
            }
            (Pending::Open { is_expansion }, b'(') => {
                let start = self.opening().start;
                self.pop_commands(at);
                self.push(
                    Construct::Arithmetic { is_expansion },
                    FrameOwner::Arithmetic,
                    at,
                    at + 1 - start,
                );
            }
            // zsh's function without a name, or the parentheses in `function name ()`.
            (Pending::Open { .. }, _) => return false,
            (Pending::Close, b')') => self.pop(),
            // `((a) b)` was two subshells, not arithmetic, so its text has been misread.
            (Pending::Close, _) => self.lost = Some([self.opening().start, self.opening().end]),
            (Pending::Colon, b'=') => self.assign_default(context),
            (Pending::Colon, b'-' | b'?' | b'+' | b'#') => {}
            _ => {
                self.frame.owner = FrameOwner::Subscript;
                return false;
            }
        }
        true
    }

    /// After `${name=` or `${name:=`, the word goes on with a value for that variable.
    const fn assign_default(&mut self, context: &mut Context<'_, '_>) {
        let usage = match context.findings.variables.usage(self.parameter.key) {
            WordUsage::Script => WordUsage::Plain,
            usage => usage,
        };
        self.command.word.usage = self.command.word.usage.and(usage);
    }

    /// Opens a `$(` if `has_dollar`, and otherwise a `<(` or `>(`.
    pub(super) const fn open_substitution(
        &mut self,
        has_dollar: bool,
        context: &mut Context<'_, '_>,
    ) {
        let usage = self.expansion(context);
        let output = match self.command.role {
            // An operator such as `-eq` may follow, and make the output arithmetic.
            ShellRole::Conditional if usage.is_data() => WordUsage::Expanded,
            _ if has_dollar => usage.for_output(),
            _ => WordUsage::Data,
        };
        self.push_commands(ShellCommand::new(ShellRole::Start, output), context.at, 2);
        if has_dollar {
            self.pending = Pending::Open { is_expansion: true };
        }
    }

    pub(super) const fn open_backticks(&mut self, context: &mut Context<'_, '_>) {
        let output = self.expansion(context).for_output();
        self.push(Construct::Backticks, self.frame.owner, context.at, 1);
        // Placeholders inside backticks are refused, but the text is still read, for what it does
        // with variables.
        if let (None, Some((shell, _))) = (self.script_depth, context.descend()) {
            shell.restart(self.function);
            shell.command.output = output;
        }
    }

    pub(super) const fn in_backticks(&mut self, byte: u8, context: &mut Context<'_, '_>) {
        if let (None, Some((shell, mut context))) = (self.script_depth, context.descend()) {
            shell.byte(byte, &mut context);
        }
    }

    pub(super) const fn close_backticks(&mut self, context: &mut Context<'_, '_>) {
        self.in_backticks(b'\n', context);
        self.pop();
    }

    pub(super) const fn open_subscript(
        &mut self,
        array: VariableKey,
        context: &mut Context<'_, '_>,
    ) {
        let is_key = context.findings.variables.has(extend(array, IS_ASSOCIATIVE));
        self.push(
            Construct::Subscript,
            if is_key { FrameOwner::Key } else { FrameOwner::Subscript },
            context.at,
            1,
        );
    }

    /// A byte in `${…}`, in arithmetic, in a subscript or in a pattern's parentheses.
    pub(super) const fn in_expansion(
        &mut self,
        previous: u8,
        byte: u8,
        context: &mut Context<'_, '_>,
    ) {
        let (at, kind, owner) = (context.at, self.frame.kind, self.frame.owner);
        if matches!(kind, Construct::ParameterName) && self.in_parameter_name(byte, context) {
            return;
        }
        self.literal(byte, context);
        let is_parameter = matches!(self.frame.kind, Construct::Parameter);
        match (self.frame.kind, byte) {
            (_, b'$') => self.pending = Pending::Dollar,
            (_, b'`') => self.open_backticks(context),
            (_, b'"') => self.push(Construct::Double, owner, at, 1),
            (Construct::Parameter | Construct::Group, b'\'') if !self.frame.in_quotes => {
                self.push(Construct::Single, self.frame.owner, at, 1);
            }
            (_, b'\'') => self.push(Construct::DoubtfulSingle, self.frame.owner, at, 1),
            (Construct::Parameter, b'}')
            | (Construct::Parentheses, b')')
            | (Construct::Subscript, b']') => self.pop(),
            // Only zsh pairs up braces here, so the shells disagree on where `${` ends.
            (Construct::Parameter, b'{') if !self.frame.in_quotes => self.lose(at, 1),
            (Construct::Parameter, b'(') if matches!(previous, b'<' | b'>') => self.lose(at, 2),
            _ if is_parameter => {}
            (Construct::Group, b')') => self.close_group(previous, context),
            (Construct::Group, b'(') => self.push(Construct::Group, owner, at, 1),
            (Construct::Arithmetic { .. }, b')') => self.pending = Pending::Close,
            (Construct::Subscript, b'[') => self.push(Construct::Subscript, owner, at, 1),
            (_, b'(') => self.push(Construct::Parentheses, owner, at, 1),
            // A shell without this construct would take `#` for a comment, and `<<` for a
            // here-document.
            (_, b'#') if matches!(previous, b' ' | b'\t' | b'\n' | b';') => self.lose(at, 1),
            (
                Construct::Arithmetic { is_expansion: false }
                | Construct::Subscript
                | Construct::Group,
                b'<',
            ) if previous == b'<' => {
                self.lose(at, 2);
            }
            (Construct::Subscript, b'}' | b')' | b';' | b'\n')
            | (Construct::Group, b';' | b'\n') => self.lose(at, 1),
            _ => {}
        }
    }

    const fn close_group(&mut self, previous: u8, context: &mut Context<'_, '_>) {
        let is_empty = previous == b'(' || previous == b' ' && self.opening().end + 1 == context.at;
        self.pop();
        if !matches!(self.frame.kind, Construct::Commands) {
            return;
        }
        let command = &self.command;
        if is_empty
            && !matches!(
                command.role,
                ShellRole::Conditional | ShellRole::CasePattern | ShellRole::Elements(_)
            )
        {
            let name = if command.word.is_started { command.word.key } else { command.name };
            self.command.word.is_started = false;
            self.end_command(context);
            self.start_function(name);
        } else {
            self.expansion(context);
        }
    }

    /// Handles a byte at the start of `${…}`. Returns whether it is part of the name, or of the
    /// subscript or `:` after it.
    const fn in_parameter_name(&mut self, byte: u8, context: &mut Context<'_, '_>) -> bool {
        let parameter = &mut self.parameter;
        let is_start = parameter.first == 0 && !parameter.is_noted;
        match byte {
            b'$' | b'`' | b'"' | b'\'' | b'{' | b'}' if parameter.in_flags => {
                self.lose(context.at, 1)
            }
            b')' if parameter.in_flags => parameter.in_flags = false,
            // zsh's flags to expand the value again, and to take it as a name.
            b'e' | b'P' | b'%' | b'#' if parameter.in_flags => parameter.prefix = b'(',
            _ if parameter.in_flags => {}
            b'(' if is_start => parameter.in_flags = true,
            b'#' | b'!' | b'~' if is_start && parameter.prefix == 0 => parameter.prefix = byte,
            b'=' | b'^' | b'+' if is_start => {}
            // bash runs the commands in `${ …; }`.
            b' ' | b'\t' | b'\n' | b'|' if is_start => self.lose(context.at, 3),
            b'@' | b'*' | b'?' | b'-' if is_start => parameter.first = byte,
            _ if is_name_byte(byte) && !parameter.is_noted => {
                parameter.key = extend(parameter.key, byte);
                parameter.first = match parameter.first {
                    _ if is_start => byte,
                    // Arguments from `${10}` on are not told apart.
                    b'0'..=b'9' => b'@',
                    first => first,
                };
            }
            _ => return self.after_parameter_name(byte, context),
        }
        true
    }

    const fn after_parameter_name(&mut self, byte: u8, context: &mut Context<'_, '_>) -> bool {
        let ShellParameter { key, first, prefix, is_noted, .. } = self.parameter;
        if !is_noted {
            let usage = match (prefix, byte) {
                // `${!array[@]}` and `${!prefix*}` list names.
                (b'!', b'[' | b'*' | b'@') => WordUsage::Data,
                (b'!', _) => WordUsage::Reference,
                (b'(' | b'~', _) => WordUsage::Plain,
                _ => WordUsage::Data,
            };
            self.note_variable(key, first, usage, context);
            if prefix == b'#' || prefix == b'!' || first == 0 {
                self.expansion(context);
            } else {
                self.variable(key, first, context);
            }
        }
        self.parameter.is_noted = true;
        match byte {
            b'[' => self.open_subscript(key, context),
            b'@' => self.parameter.prefix = b'@',
            _ => {
                if prefix == b'@' && byte == b'P' {
                    self.note_variable(key, first, WordUsage::Expanded, context);
                }
                (self.frame.kind, self.frame.owner) = (
                    Construct::Parameter,
                    match self.frame.owner {
                        FrameOwner::Word | FrameOwner::Group => FrameOwner::Parameter,
                        owner => owner,
                    },
                );
                if byte == b':' {
                    self.pending = Pending::Colon;
                } else if byte == b'=' {
                    self.assign_default(context);
                }
                return byte == b':';
            }
        }
        true
    }
}
