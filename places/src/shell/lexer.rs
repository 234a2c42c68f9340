//! Quotes, operators, comments and the ends of words.

use slashfmt_core::bytes::is_name_byte;

use super::command::{ShellCommand, ShellRedirect};
use super::here_document::HereDocumentStep;
use super::programs::ShellRole;
use super::state::{Construct, Context, FrameOwner, Pending, Shell};
use super::usage::WordUsage;
use super::variables::{EMPTY, IS_ARRAY, extend};

impl Shell {
    pub(super) const fn byte(&mut self, byte: u8, context: &mut Context<'_, '_>) {
        if matches!(self.lost, Some([..])) {
            return;
        }
        if let Some(document) = self.here.open {
            match self.here.byte(&document, byte) {
                HereDocumentStep::GoesOn => {}
                HereDocumentStep::Ends
                    if matches!(self.frame.kind, Construct::HereDocument { .. }) =>
                {
                    self.resolve(byte, context);
                    self.pop();
                    return self.start_here_document();
                }
                HereDocumentStep::Ends | HereDocumentStep::Doubtful => {
                    self.lost = Some(document.opening)
                }
            }
        }
        if let Some(_start) = self.in_comment {
            if byte != b'\n' {
                return;
            }
            self.in_comment = None;
        }
        if self.is_escaped {
            self.is_escaped = false;
            return self.escaped(byte, context);
        }
        let is_verbatim = matches!(
            self.frame.kind,
            Construct::Single
                | Construct::DoubtfulSingle
                | Construct::HereDocument { expands: false }
        );
        if byte == b'\\' && !is_verbatim {
            self.is_escaped = true;
            return;
        }
        let previous = self.recent as u8;
        self.recent = self.recent << 8 | byte as u32;
        if !matches!(self.pending, Pending::Nothing) && self.resolve(byte, context) {
            return;
        }
        match (self.frame.kind, byte) {
            (Construct::Commands, _) => self.unquoted(previous, byte, context),
            (Construct::Single | Construct::DoubtfulSingle | Construct::Escapes, b'\'')
            | (Construct::Double, b'"') => {
                self.pop();
            }
            (
                Construct::DoubtfulSingle,
                b'"' | b'$' | b'`' | b'\\' | b'}' | b'(' | b')' | b'[' | b']',
            ) => {
                self.lose(context.at, 1);
            }
            (Construct::HereDocument { expands: false }, _) => {}
            (Construct::Backticks, b'`') => self.close_backticks(context),
            (Construct::Backticks, _) => self.in_backticks(byte, context),
            (Construct::Double | Construct::HereDocument { .. }, b'$') => {
                self.pending = Pending::Dollar
            }
            (Construct::Double | Construct::HereDocument { .. }, b'`') => {
                self.open_backticks(context)
            }
            (Construct::HereDocument { .. }, _) => {}
            (
                Construct::Single
                | Construct::DoubtfulSingle
                | Construct::Escapes
                | Construct::Double,
                _,
            ) => {
                self.literal(byte, context);
            }
            _ => self.in_expansion(previous, byte, context),
        }
    }

    /// Handles the end of the text.
    pub(super) const fn finish(&mut self, context: &mut Context<'_, '_>) {
        self.is_escaped = false;
        self.byte(b'\n', context);
    }

    /// Handles the byte after a backslash.
    pub(super) const fn escaped(&mut self, byte: u8, context: &mut Context<'_, '_>) {
        if byte == b'\n' {
            return;
        }
        self.resolve(b'\\', context);
        self.recent = self.recent << 8 | b'\\' as u32;
        match (self.frame.kind, byte) {
            // dash has no `$'…'`, and ends the quotes here.
            (Construct::Escapes, b'\'') => self.lose(context.at, 2),
            (Construct::Escapes, b'n') => self.literal(b'\n', context),
            (Construct::Escapes, b't') => self.literal(b'\t', context),
            (Construct::Escapes, b'\\' | b'"') => self.literal(byte, context),
            (Construct::Escapes, _) => self.unknown_escape(context),
            (Construct::Backticks, b'$' | b'`' | b'\\') => self.in_backticks(byte, context),
            (Construct::Backticks, _) => {
                self.in_backticks(b'\\', context);
                self.in_backticks(byte, context);
            }
            (Construct::Double, b'$' | b'`' | b'"' | b'\\') => self.literal(byte, context),
            (Construct::Double, _) => {
                self.literal(b'\\', context);
                self.literal(byte, context);
            }
            _ => {
                self.literal(byte, context);
                self.command.word.is_quoted |= matches!(self.frame.kind, Construct::Commands);
            }
        }
    }

    /// Decides what the pending bytes meant, now that `byte` follows them: `<` may turn out to be
    /// `<<` or `<(`. Returns whether `byte` was consumed as part of that token.
    pub(super) const fn resolve(&mut self, byte: u8, context: &mut Context<'_, '_>) -> bool {
        let pending = core::mem::replace(&mut self.pending, Pending::Nothing);
        match (pending, byte) {
            (Pending::Nothing, _) => return false,
            (Pending::Less | Pending::Greater, b'(') => self.open_substitution(false, context),
            (Pending::Less | Pending::Greater, _) => return self.redirect(pending, byte, context),
            (Pending::TwoLess, b'<') => self.command.redirect = Some(ShellRedirect::HereString),
            (Pending::TwoLess, _) => {
                self.command.redirect =
                    Some(ShellRedirect::Delimiter { strips_tabs: byte == b'-' });
                return byte == b'-';
            }
            (Pending::Redirection, _) => return matches!(byte, b'>' | b'|' | b'&'),
            (Pending::Ampersand, b'>') => {
                (self.command.redirect, self.pending) =
                    (Some(ShellRedirect::File), Pending::Redirection);
            }
            (Pending::Ampersand, _) => {
                self.end_command(context);
                return false;
            }
            (Pending::Semicolon, b';' | b'&' | b'|') if self.cases > 0 => {
                (self.command.role, self.pending) =
                    (ShellRole::CasePattern, Pending::TwoSemicolons);
            }
            (Pending::Semicolon, _) => return false,
            (Pending::TwoSemicolons, _) => return byte == b'&',
            _ => return self.resolve_expansion(pending, byte, context),
        }
        true
    }

    /// `byte` follows a `<` or a `>`. Returns whether it is a part of the operator.
    const fn redirect(&mut self, first: Pending, byte: u8, context: &mut Context<'_, '_>) -> bool {
        let names_descriptor =
            matches!(self.command.word.bare(), [b'0'..=b'9'] | [b'{', _, .., b'}']);
        if names_descriptor && self.command.redirect.is_none() {
            self.command.word.is_started = false;
        }
        self.end_word(context);
        if matches!(self.command.role, ShellRole::Conditional) {
            // dash has no `[[`, and would start a here-document.
            if matches!((first, byte), (Pending::Less, b'<')) {
                self.lose(context.at, 2);
            }
            self.command.condition = super::condition::Condition::START;
            return false;
        }
        let (redirect, pending) = match (first, byte) {
            (Pending::Less, b'<') => (ShellRedirect::File, Pending::TwoLess),
            (Pending::Less, b'&') => (ShellRedirect::Input, Pending::Nothing),
            (Pending::Greater, b'&') => (ShellRedirect::Output, Pending::Nothing),
            (Pending::Greater, b'>' | b'|') | (Pending::Less, b'>') => {
                (ShellRedirect::File, Pending::Redirection)
            }
            _ => {
                self.command.redirect = Some(ShellRedirect::File);
                return false;
            }
        };
        (self.command.redirect, self.pending) = (Some(redirect), pending);
        self.command.operator = context.at.saturating_sub(1);
        true
    }

    const fn unquoted(&mut self, previous: u8, byte: u8, context: &mut Context<'_, '_>) {
        let in_regex = self.command.condition.wants_regex && self.command.word.is_started;
        match byte {
            b' ' | b'\t' => self.end_word(context),
            b'\n' => {
                self.end_word(context);
                if !matches!(self.command.role, ShellRole::CaseIn | ShellRole::LoopName) {
                    self.end_command(context);
                }
                self.start_here_document();
            }
            b'|' if in_regex => self.literal(byte, context),
            b';' | b'|' => {
                self.end_word(context);
                self.end_command(context);
                if byte == b';' {
                    self.pending = Pending::Semicolon;
                }
            }
            b'&' => {
                self.end_word(context);
                self.pending = Pending::Ampersand;
            }
            b'<' => self.pending = Pending::Less,
            b'>' => self.pending = Pending::Greater,
            b'(' => self.open_parenthesis(previous, context),
            b')' => {
                self.end_word(context);
                match self.command.role {
                    ShellRole::Conditional => self.end_command(context),
                    ShellRole::CasePattern => self.command.role = ShellRole::Start,
                    _ => {
                        self.end_command(context);
                        self.pop_commands(context.at);
                        self.end_compound(context);
                    }
                }
            }
            b'#' if !self.command.word.is_started => self.in_comment = Some(context.at),
            b'\'' | b'"' => {
                self.start_word(context);
                self.command.word.is_quoted = true;
                let kind = if byte == b'"' { Construct::Double } else { Construct::Single };
                self.push(kind, FrameOwner::Word, context.at, 1);
            }
            b'`' => self.open_backticks(context),
            b'$' => {
                self.start_word(context);
                self.pending = Pending::Dollar;
            }
            b'[' => self.open_bracket(previous, context),
            _ => {
                self.literal(byte, context);
                let word = &mut self.command.word;
                word.has_brace |= byte == b'{';
                word.brackets -= (byte == b']' && word.brackets > 0) as usize;
                // `{Z..a}` yields a backslash and a backtick.
                if word.has_brace && is_mixed_range(self.recent) {
                    self.lose(context.at, 4);
                }
            }
        }
    }

    const fn open_bracket(&mut self, previous: u8, context: &mut Context<'_, '_>) {
        let (command, word) = (&self.command, &self.command.word);
        let is_element = !word.is_started && self.is_in_array();
        let is_assignment = word.is_started
            && word.is_name
            && word.unknowns == 0
            && !word.is_quoted
            && command.may_assign();
        if is_element || is_assignment {
            let array = if is_element { command.name } else { word.key };
            self.start_word(context);
            self.command.word.variable = array;
            context.findings.variables.note(extend(array, IS_ARRAY), WordUsage::Plain);
            return self.open_subscript(array, context);
        }
        let follows_name = word.is_started && (is_name_byte(previous) || previous >= 0x80);
        if word.brackets == 0 && follows_name {
            self.command.operator = context.at;
        }
        let is_nested = self.command.word.brackets > 0;
        self.literal(b'[', context);
        self.command.word.brackets += (follows_name || is_nested) as usize;
    }

    pub(super) const fn is_in_array(&self) -> bool {
        matches!(self.command.role, ShellRole::Elements(_)) && self.command.name != EMPTY
    }

    const fn open_parenthesis(&mut self, previous: u8, context: &mut Context<'_, '_>) {
        let word = self.command.word;
        if word.is_started && word.in_value && !word.has_content && previous == b'=' {
            context.findings.variables.note(extend(word.variable, IS_ARRAY), WordUsage::Plain);
            let usage = match word.usage {
                WordUsage::Array => WordUsage::Data,
                WordUsage::Script => WordUsage::Plain,
                usage => usage,
            };
            let mut elements = ShellCommand::new(ShellRole::Elements(usage), WordUsage::Data);
            (elements.name, elements.cause) = (word.variable, [word.start, context.at]);
            return self.push_commands(elements, context.at, 2);
        }
        let is_reserved = matches!(self.command.role, ShellRole::Start)
            && matches!(
                word.bare(),
                b"if"
                    | b"elif"
                    | b"then"
                    | b"else"
                    | b"while"
                    | b"until"
                    | b"do"
                    | b"for"
                    | b"!"
                    | b"{"
                    | b"time"
            );
        if is_reserved
            || matches!(self.command.role, ShellRole::Conditional) && matches!(word.bare(), b"!")
        {
            self.end_word(context);
        }
        match self.command.role {
            _ if self.command.word.is_started || self.command.condition.wants_regex => {}
            ShellRole::Conditional | ShellRole::CasePattern => return,
            ShellRole::Start | ShellRole::LoopName if self.command.operands == 0 => {
                self.command.role = ShellRole::Start;
                self.push_commands(
                    ShellCommand::new(ShellRole::Start, self.command.output),
                    context.at,
                    1,
                );
                self.pending = Pending::Open { is_expansion: false };
                return;
            }
            _ => {}
        }
        self.push(Construct::Group, FrameOwner::Group, context.at, 1);
    }

    const fn start_here_document(&mut self) {
        if let Some(document) = self.here.open_next() {
            let [start, end] = document.opening;
            let owner = FrameOwner::HereDocument(document.usage);
            self.push(
                Construct::HereDocument { expands: document.expands },
                owner,
                end - 1,
                end - start,
            );
            // The shells disagree on where the text starts if a `$(` is open, or has been closed.
            if document.depth != self.depth {
                self.lost = Some(document.opening);
            }
        }
    }
}

pub(super) const fn is_mixed_range(recent: u32) -> bool {
    matches!(
        recent.to_be_bytes(),
        [b'A'..=b'Z', b'.', b'.', b'a'..=b'z'] | [b'a'..=b'z', b'.', b'.', b'A'..=b'Z']
    )
}
