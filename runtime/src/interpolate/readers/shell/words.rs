//! Builds words from bytes and expansions, and hands scripts on to the next shell.

use super::findings::Source;
use super::program_word::ProgramWord;
use super::programs::Role;
use super::reasons;
use super::state::{Context, Kind, Owner, Shell};
use super::usage::Usage;
use super::variables::{self, EMPTY, Key, SOME_ARGUMENT, extend, is_name_byte};
use super::word::Word;
use crate::interpolate::place::Place;
use crate::interpolate::readers::embedded::Program;

const SHELL_VARIABLES: [Key; 2] = [variables::key(b"SHELL"), variables::key(b"BASH")];

impl Shell {
    /// Something joins the current word, or starts one.
    pub(super) const fn start_word(&mut self, context: &mut Context<'_, '_>) {
        if !self.command.word.is_started {
            let usage = self.command.next_usage(context.findings);
            self.command.word = Word::new(context.at, usage);
            self.restart_embedded(context);
        } else if let Some(slot) = self.command.word.list {
            self.command.word.list = None;
            context.findings.places[slot] =
                Place::refused(&reasons::JOINED_LIST, context.at..context.at + 1);
        }
    }

    const fn restart_embedded(&mut self, context: &mut Context<'_, '_>) {
        match self.command.word.usage {
            Usage::Embedded(program) => self.embedded = ProgramWord::new(program),
            _ if context.findings.has_patterns => {
                self.embedded = const { ProgramWord::new(Program::Other) }
            }
            _ => {}
        }
    }

    /// A byte that stands for itself.
    pub(super) const fn literal(&mut self, byte: u8, context: &mut Context<'_, '_>) {
        match self.frame.owner {
            Owner::Word => {}
            Owner::Arithmetic | Owner::Subscript => return self.in_arithmetic(byte, context),
            _ => return,
        }
        if !self.command.word.is_started || matches!(self.command.word.list, Some(_slot)) {
            self.start_word(context);
        }
        if self.in_index {
            self.in_arithmetic(byte, context);
            self.in_index = !matches!(byte, b']' | b'\n');
        }
        let command = &mut self.command;
        if byte == b'+'
            && command.word.is_name
            && command.word.unknowns == 0
            && command.may_assign()
            && command.word.variable == EMPTY
        {
            // It may be the `+` of `+=`.
            command.word.variable = command.word.key;
        }
        let may_start_value = byte == b'=' || matches!(command.word.first, b'-' | b'+');
        let starts_value = may_start_value && command.starts_value(byte, context.findings);
        command.word.push(byte);
        if starts_value {
            if matches!(command.role, Role::Start) {
                command.cause = [command.word.start, context.at + 1];
            }
            // `+=` goes on with a script, where a command may be open.
            if matches!(
                (command.word.usage, self.recent.to_be_bytes()),
                (Usage::Script, [.., b'+', b'='])
            ) && let Some((shell, mut context)) = self.script(context)
            {
                shell.expansion(&mut context);
            }
            return self.restart_embedded(context);
        }
        if byte == b'-' && command.word.len == 1 {
            command.word.usage = command.option_usage();
        }
        let word = &mut command.word;
        word.has_content = true;
        match (word.usage, byte) {
            (Usage::Script, _) => {
                if let Some((shell, mut context)) = self.script(context) {
                    shell.byte(byte, &mut context);
                }
                return;
            }
            (Usage::Integer | Usage::Decimal, _) if !matches!(command.role, Role::Test) => {
                self.in_arithmetic(byte, context);
            }
            (Usage::Name | Usage::Reference | Usage::Declaration, b'[') => {
                word.usage = Usage::Integer
            }
            (Usage::Format, _) => command.format.byte(byte),
            (Usage::Expanded, b'$' | b'`') | (Usage::Array, b'(') => word.has_opener = true,
            (Usage::Foreign, b'\'' | b'"' | b'`' | b'/' | b'#') if word.foreign_quote == 0 => {
                word.foreign_quote = byte;
            }
            (Usage::Foreign, b'\\') => word.foreign_quote = byte,
            (Usage::Foreign, b'\'' | b'"') if word.foreign_quote == byte => word.foreign_quote = 0,
            _ => {}
        }
        if context.findings.has_patterns || matches!(self.command.word.usage, Usage::Embedded(_)) {
            self.embedded.reader.byte(byte, context.at);
        }
    }

    /// Notes each name in arithmetic, since its value is evaluated too.
    pub(super) const fn in_arithmetic(&mut self, byte: u8, context: &mut Context<'_, '_>) {
        if is_name_byte(byte) {
            if self.operand != EMPTY || !byte.is_ascii_digit() {
                self.operand = extend(self.operand, byte);
            }
        } else if self.operand != EMPTY {
            context.findings.variables.note(self.operand, Usage::Integer);
            self.operand = EMPTY;
        }
    }

    /// The shell that reads the current word, unless it is busy or there is none left.
    pub(super) const fn script<'a, 'places>(
        &mut self,
        context: &'a mut Context<'_, 'places>,
    ) -> Option<(&'a mut Shell, Context<'a, 'places>)> {
        let Some((shell, context)) = context.descend() else { return None };
        match self.script_depth {
            Some(depth) if depth != self.depth => return None,
            Some(_) => {}
            None => {
                let is_own = matches!(self.command.role, Role::Shell);
                shell.restart(if is_own { self.command.name } else { self.function });
                self.script_depth = Some(self.depth);
            }
        }
        Some((shell, context))
    }

    pub(super) const fn end_script(&mut self, context: &mut Context<'_, '_>) {
        if matches!(self.script_depth, Some(depth) if depth == self.depth) {
            self.script_depth = None;
            if let Some((shell, mut context)) = context.descend() {
                shell.finish(&mut context);
            }
        }
    }

    /// An escape in `$'…'` that is not decoded here.
    pub(super) const fn unknown_escape(&mut self, context: &mut Context<'_, '_>) {
        if matches!(self.command.word.usage, Usage::Script) {
            let at = context.at;
            if let Some((shell, _)) = self.script(context) {
                shell.lose(at, 2);
            }
        }
        self.expansion(context);
    }

    /// Text that the template does not show. Returns its usage.
    pub(super) const fn expansion(&mut self, context: &mut Context<'_, '_>) -> Usage {
        self.unknown(None, context)
    }

    const fn unknown(&mut self, source: Option<Source>, context: &mut Context<'_, '_>) -> Usage {
        match self.frame.owner {
            Owner::Arithmetic | Owner::Subscript => return Usage::Integer,
            Owner::HereDocument(usage) => return usage,
            Owner::Key | Owner::Group => return Usage::Data,
            Owner::Word | Owner::Parameter => {}
        }
        let usage = self.piece(source, context);
        self.command.word.has_expansion = true;
        if context.findings.has_patterns || matches!(usage, Usage::Embedded(_)) {
            self.embedded.reader.unknown();
        }
        let usage = match self.command.role {
            _ if self.in_index => Usage::Integer,
            // `[` takes only digits from a variable.
            Role::Test if matches!(usage, Usage::Integer) && !self.command.condition.evaluates => {
                Usage::Data
            }
            _ => usage,
        };
        // Unquoted text is split into words, which `[` may take as `-v` and a subscript.
        let is_split = matches!(self.command.role, Role::Test) && !self.frame.in_quotes;
        if is_split { usage.and(Usage::Expanded) } else { usage }
    }

    /// `$name`. `first` is the name's first byte, which tells the arguments from the variables.
    pub(super) const fn variable(&mut self, key: Key, first: u8, context: &mut Context<'_, '_>) {
        let source = Source::Variable(self.key_of(key, first));
        let usage = self.unknown(Some(source), context).for_variable();
        self.note_variable(key, first, usage, context);
        self.command.word.is_shell = key == SHELL_VARIABLES[0] || key == SHELL_VARIABLES[1];
        if matches!(self.command.role, Role::Conditional) && !is_variable(first) {
            // An operator may follow, and note this argument.
            context.findings.variables.note(extend(self.function, SOME_ARGUMENT), Usage::Expanded);
        }
    }

    const fn key_of(&self, key: Key, first: u8) -> Key {
        match first {
            _ if is_variable(first) => key,
            b'0'..=b'9' if !self.has_shifted => {
                variables::argument(self.function, (first - b'0') as usize)
            }
            _ => variables::argument(self.function, usize::MAX),
        }
    }

    pub(super) const fn note_variable(
        &self,
        key: Key,
        first: u8,
        usage: Usage,
        context: &mut Context<'_, '_>,
    ) {
        context.findings.variables.note(self.key_of(key, first), usage);
        if !is_variable(first) {
            context.findings.variables.note(extend(self.function, SOME_ARGUMENT), usage);
        }
    }

    /// Adds a value or an expansion to the word. Returns its usage.
    pub(super) const fn piece(
        &mut self,
        source: Option<Source>,
        context: &mut Context<'_, '_>,
    ) -> Usage {
        self.start_word(context);
        let word = self.command.word;
        self.command.word.push_unknown();
        if let (Some(source), Role::Test | Role::Conditional) = (source, self.command.role)
            && !self.command.word.sources.add(source)
        {
            return word.usage.and(Usage::Expanded);
        }
        match word.usage {
            Usage::Script => match self.script(context) {
                Some((shell, mut context)) => shell.piece_of_script(source, &mut context),
                None if word.has_content
                    || self.command.joins_words() && self.command.operands > 0 =>
                {
                    Usage::Plain
                }
                None => Usage::Script,
            },
            Usage::Expanded | Usage::Array if word.has_opener => Usage::Plain,
            Usage::Words { .. } if !word.is_empty() => Usage::Plain,
            Usage::NotOption if word.len > 0 => self.command.output,
            Usage::Declaration if !word.is_empty() => Usage::Name,
            Usage::Format if self.command.format.in_conversion => Usage::Integer,
            Usage::Foreign if !word.has_content => Usage::Data,
            Usage::Foreign if word.foreign_quote != 0 => Usage::Plain,
            usage => usage,
        }
    }

    /// The same in the shell of a script, where nothing quotes the value any more.
    const fn piece_of_script(
        &mut self,
        source: Option<Source>,
        context: &mut Context<'_, '_>,
    ) -> Usage {
        let follows_sigil = self.settle(context).is_some();
        if self.lost.is_some() || self.in_comment.is_some() {
            return Usage::Plain;
        }
        match self.frame.owner {
            Owner::Word if !matches!(self.frame.kind, Kind::Backticks) => {}
            Owner::Arithmetic | Owner::Subscript => return Usage::Integer,
            _ => return Usage::Plain,
        }
        let command = self.command;
        let is_unquoted = matches!(self.frame.kind, Kind::Commands);
        let starts_word = !command.word.is_started && command.redirect.is_none();
        match (self.piece(source, context), self.frame.kind) {
            (usage @ (Usage::Integer | Usage::Decimal | Usage::Name | Usage::Reference), _) => {
                usage
            }
            _ if command.word.brackets > 0 => Usage::Integer,
            _ if follows_sigil || self.here.open.is_some() => Usage::Plain,
            (Usage::Data, _) if starts_word && matches!(command.role, Role::Start) => Usage::Script,
            (Usage::Data | Usage::Script, _) if is_unquoted => Usage::Words {
                several: command.redirect.is_none()
                    && matches!(command.role, Role::Ordinary | Role::Echo | Role::Elements(_)),
            },
            (Usage::Data, Kind::Single) => Usage::Quoted(b'\''),
            (Usage::Data, Kind::Double) => Usage::Quoted(b'"'),
            _ => Usage::Plain,
        }
    }
}

const fn is_variable(first: u8) -> bool {
    !matches!(first, b'0'..=b'9' | b'@' | b'*')
}
