//! The commands of a POSIX shell, with what bash, zsh and mksh add to them.

use alloc::vec;
use alloc::vec::Vec;

use super::parser::{Parsed, Parser, PendingDocument};
use super::posix_word::ends_word;
use crate::commands::reasons;
use crate::commands::tree::{
    Assignment, Command, List, Name, Part, Pipeline, Redirect, Stage, Word, is_declaration,
    is_name_byte, literal,
};
use crate::text::{HOLE, UNKNOWN, is_one_of, run_len};

impl<'a> Parser<'a> {
    /// A whole script, which may close blocks that it did not open.
    pub(super) fn posix_script(&mut self) -> Parsed<List> {
        // A shell joins continued lines first, even in the middle of an operator or of a name.
        let joins = |a: u8, b: u8| {
            (b"<>([&|;".contains(&a) && b"<>([&|;-".contains(&b))
                || (is_name_byte(a) && is_name_byte(b))
        };
        if let Some(at) =
            self.rest().windows(4).position(|w| w[1..3] == *b"\\\n" && joins(w[0], w[3]))
        {
            return self.unclosed(self.at + at + 1);
        }
        let mut list = self.posix_list()?;
        while self.peek().is_some() {
            let closer = self.keyword().len();
            if closer == 0 {
                return self.give_up();
            }
            self.at += closer;
            let redirects = self.posix_redirects()?;
            let mut pipeline = vec![Stage { command: Command::Group(list), redirects }];
            self.rest_of_pipeline(&mut pipeline)?;
            list = vec![pipeline];
            list.extend(self.posix_list()?);
            // Each stray closer makes the tree one level deeper.
            self.nested(|_| Ok(()))?;
            self.nesting += 1;
        }
        Ok(list)
    }

    /// Pipelines, up to the end of the text or of a block.
    pub(super) fn posix_list(&mut self) -> Parsed<List> {
        self.nested(|parser| {
            let mut list = List::new();
            loop {
                parser.line_breaks()?;
                match (parser.rest(), parser.keyword()) {
                    ([] | [b')', ..] | [b';', b';' | b'&' | b'|', ..], _)
                    | (_, b"fi" | b"done" | b"esac" | b"}") => return Ok(list),
                    ([b'&', b'&', ..] | [b'|', b'|', ..], _) => parser.at += 2,
                    ([b';' | b'&', next @ ..], _) if next.first() != Some(&b'>') => parser.at += 1,
                    (_, word @ (b"then" | b"elif" | b"else" | b"do" | b"!")) => {
                        parser.at += word.len();
                    }
                    _ => {
                        let mut pipeline = vec![parser.posix_stage()?];
                        parser.rest_of_pipeline(&mut pipeline)?;
                        list.push(pipeline);
                    }
                }
            }
        })
    }

    fn rest_of_pipeline(&mut self, pipeline: &mut Pipeline) -> Parsed<()> {
        while !self.rest().starts_with(b"||") && (self.eat("|&") || self.eat("|")) {
            self.line_breaks()?;
            pipeline.push(self.posix_stage()?);
        }
        Ok(())
    }

    /// Skips blanks and line feeds, and reads the here-documents that start after one.
    fn line_breaks(&mut self) -> Parsed<()> {
        self.blanks();
        while self.eat("\n") {
            for document in core::mem::take(&mut self.pending) {
                self.here_document(&document)?;
            }
            self.blanks();
        }
        Ok(())
    }

    /// The next word as it is written, to compare with the reserved words.
    fn keyword(&self) -> &'a [u8] {
        &self.rest()[..run_len(self.rest(), |byte| !ends_word(byte))]
    }

    fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.keyword() == keyword.as_bytes() && self.eat(keyword)
    }

    /// The rest of a block, with its closing word unless the text ends first.
    fn block(&mut self, closer: &str) -> Parsed<List> {
        let list = self.posix_list()?;
        if self.peek().is_some() {
            self.expect(closer)?;
        }
        Ok(list)
    }

    fn posix_stage(&mut self) -> Parsed<Stage> {
        let (start, keyword) = (self.at, self.keyword());
        self.at += keyword.len();
        let command = match keyword {
            b"" if self.eat("((") => arithmetic_command(self.arithmetic(start, "))", true)?),
            b"" if self.eat("(") => Command::Group(self.block(")")?),
            b"{" => Command::Group(self.block("}")?),
            b"if" => Command::Group(self.block("fi")?),
            b"while" | b"until" => Command::Group(self.block("done")?),
            b"for" | b"select" => self.posix_for()?,
            b"case" => self.posix_case()?,
            b"[[" => self.condition()?,
            b"function" => return self.posix_function(),
            b"time" if !self.rest().trim_ascii_start().starts_with(b"-") => {
                self.blanks();
                return self.nested(Self::posix_stage);
            }
            b"coproc" | b"repeat" | b"foreach" => return Err(self.span(start)),
            _ => {
                let is_function = self.rest().trim_ascii_start().starts_with(b"()");
                self.at = start;
                let is_named = !keyword.is_empty() && !keyword.contains(&b'=');
                return if is_function && is_named { self.posix_function() } else { self.simple() };
            }
        };
        let redirects = self.posix_redirects()?;
        // zsh runs what follows, as in `if { true } eval …`.
        let is_ended = self.peek().is_none_or(|byte| b"\n;&|)".contains(&byte));
        if !is_ended && !is_one_of(self.keyword(), "then do fi done esac else elif }") {
            return self.give_up();
        }
        Ok(Stage { command, redirects })
    }

    /// The name of a function or of a loop's variable.
    fn fixed_name(&mut self) -> Name {
        self.blanks();
        let (start, name) = (self.at, self.keyword());
        self.at += name.len();
        self.obstruct(start, 0, &reasons::FIXED_NAME);
        self.blanks();
        name.into()
    }

    fn posix_function(&mut self) -> Parsed<Stage> {
        let name = self.fixed_name();
        self.eat("()");
        self.line_breaks()?;
        self.notes.functions.insert(name.clone());
        let body = vec![vec![self.nested(Self::posix_stage)?]];
        Ok(Command::Function { name, parameters: Vec::new(), body }.into())
    }

    fn posix_for(&mut self) -> Parsed<Command> {
        self.blanks();
        let start = self.at;
        if self.eat("((") {
            let header = arithmetic_command(self.arithmetic(start, "))", true)?);
            return Ok(Command::Group(
                [vec![header.into()]].into_iter().chain(self.block("done")?).collect(),
            ));
        }
        let name = self.fixed_name();
        self.line_breaks()?;
        let words = if self.eat_keyword("in") { Some(self.posix_words()?) } else { None };
        self.eat(";");
        self.line_breaks()?;
        if self.peek().is_some() && !self.eat_keyword("do") {
            return self.give_up();
        }
        Ok(Command::For { name, words, body: self.block("done")? })
    }

    /// Words, up to the next operator or line feed.
    fn posix_words(&mut self) -> Parsed<Vec<Word>> {
        let mut words = Vec::new();
        self.blanks();
        while self.starts_word() {
            words.push(self.posix_word()?);
            self.blanks();
        }
        Ok(words)
    }

    fn posix_case(&mut self) -> Parsed<Command> {
        self.blanks();
        let (mut words, mut body) = (vec![self.posix_word()?], List::new());
        self.line_breaks()?;
        self.expect("in")?;
        loop {
            self.line_breaks()?;
            if self.peek().is_none() || self.eat_keyword("esac") {
                return Ok(Command::Case { words, body });
            }
            self.eat("(");
            words.extend(self.posix_words()?);
            while self.eat("|") {
                words.extend(self.posix_words()?);
            }
            self.expect(")")?;
            body.extend(self.posix_list()?);
            let _ = self.eat(";;&") || self.eat(";;") || self.eat(";&") || self.eat(";|");
        }
    }

    fn condition(&mut self) -> Parsed<Command> {
        let (start, mut words) = (self.at - 2, Vec::<Word>::new());
        loop {
            self.blanks();
            let is_regex = words.last().and_then(|last| literal(last)).is_some_and(|w| w == b"=~");
            words.push(match self.rest() {
                [] => return self.unclosed(start),
                _ if self.eat_keyword("]]") => return Ok(Command::Condition(words)),
                _ if is_regex => self.regex_word()?,
                [b'&', b'&', ..] | [b'|', b'|', ..] => self.token(2),
                [b'(' | b')' | b'<' | b'>' | b'\n', ..] => self.token(1),
                _ => self.posix_word()?,
            });
        }
    }

    fn simple(&mut self) -> Parsed<Stage> {
        let (mut assignments, mut words, mut redirects) =
            (Vec::new(), Vec::<Word>::new(), Vec::new());
        let (start, mut declares, mut has_keys, mut doubt) = (self.at, false, false, None);
        loop {
            self.blanks();
            let at = self.at;
            if let Some(redirect) = self.posix_redirect()? {
                // dash reads `a &>log b` as two commands.
                doubt = doubt.or((self.bytes(at..at + 1) == b"&").then(|| self.span(at)));
                redirects.push(redirect);
            } else if !self.starts_word() {
                break;
            } else if let Some(span) = doubt {
                return Err(span);
            } else if (words.is_empty() || declares)
                && let Some(assignment) = self.assignment(declares)?
            {
                self.notes.tables.extend(has_keys.then(|| assignment.name.clone()));
                assignments.push(assignment);
            } else {
                let is_brace = self.keyword() == b"}";
                words.push(self.posix_word()?);
                let text = literal(&words[words.len() - 1]).unwrap_or_default();
                declares |= words.len() == 1 && is_declaration(&text);
                has_keys |= declares && text.starts_with(b"-") && text.contains(&b'A');
                self.notes.tables.extend(has_keys.then_some(text));
                // zsh ends a block at a `}` that has no `;` before it.
                doubt = is_brace.then(|| self.span(at));
            }
        }
        if self.at == start || self.peek() == Some(b'(') {
            return self.give_up();
        }
        Ok(Stage { command: Command::Simple { assignments, words }, redirects })
    }

    /// An assignment, if one is next. A builtin that `declares` reads all but arrays itself.
    fn assignment(&mut self, declares: bool) -> Parsed<Option<Assignment>> {
        let (start, name) = (self.at, self.take_while(is_name_byte));
        let has_subscript = self.peek() == Some(b'[') && !declares;
        let mut subscript = Word::new();
        if !name.is_empty() && has_subscript {
            subscript.push(self.subscript(name)?);
        }
        let is_assignment = !name.is_empty() && (self.eat("=") || self.eat("+="));
        if !is_assignment && !subscript.is_empty() {
            return Err(self.span(start));
        }
        if !is_assignment || (declares && self.peek() != Some(b'(')) {
            self.at = start;
            return Ok(None);
        }
        let (is_array, mut words) = (self.eat("("), Vec::new());
        if !is_array && self.starts_word() {
            words.push(self.posix_word()?);
        }
        while is_array
            && !{
                self.line_breaks()?;
                self.eat(")")
            }
        {
            if self.peek() == Some(b'[') {
                subscript.push(self.subscript(name)?);
                self.eat("=");
            }
            words.push(self.posix_word()?);
        }
        Ok(Some(Assignment { name: name.into(), subscript, words, is_array }))
    }

    fn posix_redirects(&mut self) -> Parsed<Vec<Redirect>> {
        let mut redirects = Vec::new();
        self.blanks();
        while let Some(redirect) = self.posix_redirect()? {
            redirects.push(redirect);
            self.blanks();
        }
        Ok(redirects)
    }

    fn posix_redirect(&mut self) -> Parsed<Option<Redirect>> {
        const OPERATORS: [&str; 12] =
            ["<<<", "<<-", "<<", "<&", "<>", "<", ">>", ">&", ">|", ">", "&>>", "&>"];
        let (start, descriptor) = (self.at, self.take_while(|byte| byte.is_ascii_digit()));
        let is_pipe = matches!(self.rest(), [b'<' | b'>', b'(', ..]);
        let Some(operator) = OPERATORS.into_iter().find(|operator| !is_pipe && self.eat(operator))
        else {
            self.at = start;
            return Ok(None);
        };
        let (len, span) = (self.at - start, self.span(start));
        self.take_while(|byte| matches!(byte, b' ' | b'\t'));
        if self.peek() == Some(b'#') {
            return self.give_up();
        }
        let (written, word) = (self.at, self.posix_word()?);
        Ok(Some(match operator {
            "<<<" => Redirect::Text(word),
            "<" => Redirect::Read(word),
            "<&" | ">&" => {
                self.obstruct(start, len, &reasons::DESCRIPTOR);
                Redirect::Duplicate(word)
            }
            "<<" | "<<-" => {
                let written = self.bytes(written..self.at);
                self.obstruct(start, len, &reasons::DELIMITER);
                let is_known = !written.contains(&HOLE) && !written.contains(&UNKNOWN);
                let delimiter = literal(&word).filter(|_| is_known).ok_or(span.clone())?;
                let (index, is_quoted) = (self.notes.documents.len(), delimiter != written);
                let strips_tabs = operator == "<<-";
                self.notes.documents.push(Word::new());
                self.pending.push(PendingDocument {
                    index,
                    delimiter,
                    is_quoted,
                    strips_tabs,
                    operator: span,
                });
                Redirect::Document(index)
            }
            _ => Redirect::Write { file: word, takes_output: matches!(descriptor, b"" | b"1") },
        }))
    }
}

/// `(( … ))` only expands its text, as `case $(( … )) in esac` does.
fn arithmetic_command(expression: Part) -> Command {
    Command::Case { words: vec![vec![expression]], body: List::new() }
}
