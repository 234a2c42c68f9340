//! Builds words from bytes and expansions, and hands scripts on to the next shell.

use slashfmt_core::bytes::is_name_byte;
use slashfmt_core::guards::Program;

use super::findings::ArgumentSource;
use super::program_word::ProgramWord;
use super::programs::ShellRole;
use super::reasons;
use super::state::{Construct, Context, FrameOwner, Shell};
use super::usage::WordUsage;
use super::variables::{self, EMPTY, SOME_ARGUMENT, VariableKey, extend};
use super::word::ShellWord;
use crate::place::Place;

const SHELL_VARIABLES: [VariableKey; 2] = [variables::key(b"SHELL"), variables::key(b"BASH")];

impl Shell {
    /// Call this before anything joins the current word. It starts a word if none is open.
    pub(super) const fn start_word(&mut self, context: &mut Context<'_, '_>) {
        if !self.command.word.is_started {
            let usage = self.command.next_usage(context.findings);
            self.command.word = ShellWord::new(context.at, usage);
            self.restart_embedded(context);
        } else if let Some(slot) = self.command.word.list {
            self.command.word.list = None;
            context.findings.places[slot] =
                Place::refused(&reasons::JOINED_LIST, context.at..context.at + 1);
        }
    }

    const fn restart_embedded(&mut self, context: &mut Context<'_, '_>) {
        match self.command.word.usage {
            WordUsage::Embedded(program) => self.embedded = ProgramWord::new(program),
            _ if context.findings.has_patterns => {
                self.embedded = const { ProgramWord::new(Program::Other) }
            }
            _ => {}
        }
    }

    /// Handles a literal byte: one that is not a quote, an operator or part of an expansion.
    pub(super) const fn literal(&mut self, byte: u8, context: &mut Context<'_, '_>) {
        match self.frame.owner {
            FrameOwner::Word => {}
            FrameOwner::Arithmetic | FrameOwner::Subscript => {
                return self.in_arithmetic(byte, context);
            }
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
            if matches!(command.role, ShellRole::Start) {
                command.cause = [command.word.start, context.at + 1];
            }
            // `+=` goes on with a script, where a command may be open.
            if matches!(
                (command.word.usage, self.recent.to_be_bytes()),
                (WordUsage::Script, [.., b'+', b'='])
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
            (WordUsage::Script, _) => {
                if let Some((shell, mut context)) = self.script(context) {
                    shell.byte(byte, &mut context);
                }
                return;
            }
            (WordUsage::Integer | WordUsage::Decimal, _)
                if !matches!(command.role, ShellRole::Test) =>
            {
                self.in_arithmetic(byte, context);
            }
            (WordUsage::Name | WordUsage::Reference | WordUsage::Declaration, b'[') => {
                word.usage = WordUsage::Integer
            }
            (WordUsage::Format, _) => command.format.byte(byte),
            (WordUsage::Expanded, b'$' | b'`') | (WordUsage::Array, b'(') => word.has_opener = true,
            (WordUsage::Foreign, b'\'' | b'"' | b'`' | b'/' | b'#') if word.foreign_quote == 0 => {
                word.foreign_quote = byte;
            }
            (WordUsage::Foreign, b'\\') => word.foreign_quote = byte,
            (WordUsage::Foreign, b'\'' | b'"') if word.foreign_quote == byte => {
                word.foreign_quote = 0
            }
            _ => {}
        }
        if context.findings.has_patterns
            || matches!(self.command.word.usage, WordUsage::Embedded(_))
        {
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
            context.findings.variables.note(self.operand, WordUsage::Integer);
            self.operand = EMPTY;
        }
    }

    /// The inner shell, for reading the current word as a script. It is `None` if that shell is
    /// reading another script, or if scripts are nested too deeply.
    pub(super) const fn script<'a, 'places>(
        &mut self,
        context: &'a mut Context<'_, 'places>,
    ) -> Option<(&'a mut Shell, Context<'a, 'places>)> {
        let Some((shell, context)) = context.descend() else { return None };
        match self.script_depth {
            Some(depth) if depth != self.depth => return None,
            Some(_) => {}
            None => {
                let is_own = matches!(self.command.role, ShellRole::Shell);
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
        if matches!(self.command.word.usage, WordUsage::Script) {
            let at = context.at;
            if let Some((shell, _)) = self.script(context) {
                shell.lose(at, 2);
            }
        }
        self.expansion(context);
    }

    /// Handles an expansion, whose text the template does not show. Returns its usage.
    pub(super) const fn expansion(&mut self, context: &mut Context<'_, '_>) -> WordUsage {
        self.unknown(None, context)
    }

    const fn unknown(
        &mut self,
        source: Option<ArgumentSource>,
        context: &mut Context<'_, '_>,
    ) -> WordUsage {
        match self.frame.owner {
            FrameOwner::Arithmetic | FrameOwner::Subscript => return WordUsage::Integer,
            FrameOwner::HereDocument(usage) => return usage,
            FrameOwner::Key | FrameOwner::Group => return WordUsage::Data,
            FrameOwner::Word | FrameOwner::Parameter => {}
        }
        let usage = self.piece(source, context);
        self.command.word.has_expansion = true;
        if context.findings.has_patterns || matches!(usage, WordUsage::Embedded(_)) {
            self.embedded.reader.unknown();
        }
        let usage = match self.command.role {
            _ if self.in_index => WordUsage::Integer,
            // `[` takes only digits from a variable.
            ShellRole::Test
                if matches!(usage, WordUsage::Integer) && !self.command.condition.evaluates =>
            {
                WordUsage::Data
            }
            _ => usage,
        };
        // Unquoted text is split into words, which `[` may take as `-v` and a subscript.
        let is_split = matches!(self.command.role, ShellRole::Test) && !self.frame.in_quotes;
        if is_split { usage.and(WordUsage::Expanded) } else { usage }
    }

    /// Handles `$name`. `first` is the name's first byte, which tells `$1` and `$@` from variables.
    pub(super) const fn variable(
        &mut self,
        key: VariableKey,
        first: u8,
        context: &mut Context<'_, '_>,
    ) {
        let source = ArgumentSource::Variable(self.key_of(key, first));
        let usage = self.unknown(Some(source), context).for_variable();
        self.note_variable(key, first, usage, context);
        self.command.word.is_shell = key == SHELL_VARIABLES[0] || key == SHELL_VARIABLES[1];
        if matches!(self.command.role, ShellRole::Conditional) && !is_variable(first) {
            // An operator such as `-eq` may follow, and evaluate this argument.
            context
                .findings
                .variables
                .note(extend(self.function, SOME_ARGUMENT), WordUsage::Expanded);
        }
    }

    const fn key_of(&self, key: VariableKey, first: u8) -> VariableKey {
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
        key: VariableKey,
        first: u8,
        usage: WordUsage,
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
        source: Option<ArgumentSource>,
        context: &mut Context<'_, '_>,
    ) -> WordUsage {
        self.start_word(context);
        let word = self.command.word;
        self.command.word.push_unknown();
        if let (Some(source), ShellRole::Test | ShellRole::Conditional) =
            (source, self.command.role)
            && !self.command.word.sources.add(source)
        {
            return word.usage.and(WordUsage::Expanded);
        }
        match word.usage {
            WordUsage::Script => match self.script(context) {
                Some((shell, mut context)) => shell.piece_of_script(source, &mut context),
                None if word.has_content
                    || self.command.joins_words() && self.command.operands > 0 =>
                {
                    WordUsage::Plain
                }
                None => WordUsage::Script,
            },
            WordUsage::Expanded | WordUsage::Array if word.has_opener => WordUsage::Plain,
            WordUsage::Words { .. } if !word.is_empty() => WordUsage::Plain,
            WordUsage::NotOption if word.len > 0 => self.command.output,
            WordUsage::Declaration if !word.is_empty() => WordUsage::Name,
            WordUsage::Format if self.command.format.in_conversion => WordUsage::Integer,
            WordUsage::Foreign if !word.has_content => WordUsage::Data,
            WordUsage::Foreign if word.foreign_quote != 0 => WordUsage::Plain,
            usage => usage,
        }
    }

    /// [`piece`](Self::piece), for the shell that reads an inner script. The outer shell has
    /// removed the value's quotes by then.
    const fn piece_of_script(
        &mut self,
        source: Option<ArgumentSource>,
        context: &mut Context<'_, '_>,
    ) -> WordUsage {
        let follows_sigil = self.settle(context).is_some();
        if self.lost.is_some() || self.in_comment.is_some() {
            return WordUsage::Plain;
        }
        match self.frame.owner {
            FrameOwner::Word if !matches!(self.frame.kind, Construct::Backticks) => {}
            FrameOwner::Arithmetic | FrameOwner::Subscript => return WordUsage::Integer,
            _ => return WordUsage::Plain,
        }
        let command = self.command;
        let is_unquoted = matches!(self.frame.kind, Construct::Commands);
        let starts_word = !command.word.is_started && command.redirect.is_none();
        match (self.piece(source, context), self.frame.kind) {
            (
                usage @ (WordUsage::Integer
                | WordUsage::Decimal
                | WordUsage::Name
                | WordUsage::Reference),
                _,
            ) => usage,
            _ if command.word.brackets > 0 => WordUsage::Integer,
            _ if follows_sigil || self.here.open.is_some() => WordUsage::Plain,
            (WordUsage::Data, _) if starts_word && matches!(command.role, ShellRole::Start) => {
                WordUsage::Script
            }
            (WordUsage::Data | WordUsage::Script, _) if is_unquoted => WordUsage::Words {
                several: command.redirect.is_none()
                    && matches!(
                        command.role,
                        ShellRole::Ordinary | ShellRole::Echo | ShellRole::Elements(_)
                    ),
            },
            (WordUsage::Data, Construct::Single) => WordUsage::Quoted(b'\''),
            (WordUsage::Data, Construct::Double) => WordUsage::Quoted(b'"'),
            _ => WordUsage::Plain,
        }
    }
}

const fn is_variable(first: u8) -> bool {
    !matches!(first, b'0'..=b'9' | b'@' | b'*')
}
