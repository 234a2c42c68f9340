//! fish 3.4 and later.

use alloc::vec;
use alloc::vec::Vec;

use super::parser::{Parsed, Parser};
use crate::commands::flow::Relation;
use crate::commands::reasons;
use crate::commands::tree::{
    Assignment, Command, Expansion, List, Name, Redirect, Stage, Word, is_name_byte, literal,
};
use crate::text::{HOLE, is_one_of, run_len};

fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b';' | b'&' | b'|' | b')' | b'<' | b'>')
}

impl Parser<'_> {
    /// Pipelines, up to and including `closer`.
    pub(super) fn fish_list(&mut self, closer: Option<&str>) -> Parsed<List> {
        self.nested(|parser| {
            let mut list = List::new();
            loop {
                parser.fish_blanks();
                match parser.rest() {
                    [] if closer == Some(")") => return parser.give_up(),
                    [] => return Ok(list),
                    [b')', ..] if closer == Some(")") => return parser.expect(")").map(|()| list),
                    [b'&', b'&', ..] | [b'|', b'|', ..] => parser.at += 2,
                    [b';' | b'&' | b'\n' | b'\r', ..] => parser.at += 1,
                    _ if closer == Some("end") && parser.fish_keyword("end") => return Ok(list),
                    _ if parser.fish_keyword("else") => drop(parser.fish_keyword("if")),
                    _ => {
                        let mut pipeline = vec![parser.fish_stage()?];
                        while !parser.rest().starts_with(b"||")
                            && (parser.eat("|") || parser.eat("&|"))
                        {
                            parser.take_while(|byte| byte.is_ascii_whitespace());
                            pipeline.push(parser.fish_stage()?);
                        }
                        list.push(pipeline);
                    }
                }
            }
        })
    }

    /// Skips blanks and comments. A comment on a continued line does not end the command.
    fn fish_blanks(&mut self) {
        let mut is_continued = false;
        loop {
            let start = self.at;
            if self.eat("\\\n") {
                is_continued = true;
            } else if self.eat("#") {
                let comment = self.take_while(|byte| byte != b'\n');
                self.obstruct(start, 1, &reasons::COMMENT);
                if comment.iter().any(|byte| b"'\"()\\".contains(byte)) {
                    self.last_odd_comment = Some(start);
                }
                self.at += usize::from(is_continued && self.peek().is_some());
            } else if self.take_while(|byte| matches!(byte, b' ' | b'\t')).is_empty() {
                return;
            }
        }
    }

    /// Takes the next word if it is one of `keywords`.
    fn fish_keyword(&mut self, keywords: &str) -> bool {
        let len = run_len(self.rest(), |byte| !ends_word(byte));
        let is_next = is_one_of(&self.rest()[..len], keywords);
        if is_next {
            self.at += len;
            self.fish_blanks();
        }
        is_next
    }

    fn fish_stage(&mut self) -> Parsed<Stage> {
        while self.fish_keyword("and or not ! time") {}
        let (start, mut redirects) = (self.at, Vec::new());
        let command = if self.fish_keyword("begin if while") {
            Command::Group(self.fish_list(Some("end"))?)
        } else if self.fish_keyword("switch") {
            Command::Case {
                words: self.fish_words(&mut redirects)?,
                body: self.fish_list(Some("end"))?,
            }
        } else if self.fish_keyword("for") {
            let name = self.fish_name()?;
            self.fish_keyword("in");
            let words = Some(self.fish_words(&mut redirects)?);
            Command::For { name, words, body: self.fish_list(Some("end"))? }
        } else if self.fish_keyword("function") {
            let (name, header) = (self.fish_name()?, self.at);
            let words = self.fish_words(&mut redirects)?;
            self.obstruct(header, 0, &reasons::FIXED_NAME);
            self.notes.functions.insert(name.clone());
            // Any word of the header may name an argument, as after `-a`.
            let parameters = words.iter().filter_map(|word| literal(word)).collect();
            Command::Function { name, parameters, body: self.fish_list(Some("end"))? }
        } else {
            let mut assignments = Vec::new();
            while let len @ 1.. = run_len(self.rest(), is_name_byte)
                && self.rest().get(len) == Some(&b'=')
            {
                let name = self.rest()[..len].into();
                self.at += len + 1;
                let words = vec![self.fish_word()?];
                assignments.push(Assignment {
                    name,
                    subscript: Word::new(),
                    words,
                    is_array: false,
                });
                self.fish_blanks();
            }
            Command::Simple { assignments, words: self.fish_words(&mut redirects)? }
        };
        if !self.fish_words(&mut redirects)?.is_empty() || self.at == start {
            return self.give_up();
        }
        Ok(Stage { command, redirects })
    }

    fn fish_name(&mut self) -> Parsed<Name> {
        let (start, word) = (self.at, self.fish_word()?);
        self.obstruct(start, 0, &reasons::FIXED_NAME);
        self.fish_blanks();
        literal(&word).ok_or(self.span(start))
    }

    /// The words up to the end of a command. Its redirections are added to `redirects`.
    fn fish_words(&mut self, redirects: &mut Vec<Redirect>) -> Parsed<Vec<Word>> {
        let mut words = Vec::new();
        loop {
            self.fish_blanks();
            let (start, descriptor) = (self.at, self.take_while(|byte| byte.is_ascii_digit()));
            let operators = [">&", "<&", "&>>", "&>", ">>", ">?", ">", "<"];
            let Some(operator) = operators.into_iter().find(|operator| self.eat(operator)) else {
                self.at = start;
                if self.peek().is_none_or(ends_word) {
                    return Ok(words);
                }
                words.push(self.fish_word()?);
                continue;
            };
            // `2>|` pipes a descriptor.
            if self.peek() == Some(b'|') {
                return Ok(words);
            }
            let len = self.at - start;
            self.fish_blanks();
            let file = self.fish_word()?;
            redirects.push(match operator {
                "<" => Redirect::Read(file),
                ">&" | "<&" => {
                    self.obstruct(start, len, &reasons::DESCRIPTOR);
                    Redirect::Duplicate(file)
                }
                _ => Redirect::Write { file, takes_output: matches!(descriptor, b"" | b"1") },
            });
        }
    }

    fn fish_word(&mut self) -> Parsed<Word> {
        let (mut word, mut braces) = (Word::new(), Vec::new());
        while let Some(byte) = self.peek().filter(|&byte| !ends_word(byte) || !braces.is_empty()) {
            let start = self.at;
            match (byte, self.rest().get(1)) {
                (b'\'' | b'"', _) => self.fish_string(&mut word)?,
                (b'\\', Some(b'c')) => return self.give_up(),
                // An escape such as `\x76` could spell anything.
                (b'\\', Some(next)) if next.is_ascii_alphanumeric() => {
                    self.at += 2;
                    word.push(self.expansion(Expansion::Discarded(Word::new()), start, true));
                }
                (b'\\', _) => self.escaped(&mut word),
                (b'$' | b'(', _) => self.fish_expansion(&mut word, None)?,
                // Releases of fish differ on these inside a word.
                (b'#' | b')', _) => return self.give_up(),
                _ => {
                    word.push(self.part(None));
                    // Blanks do not end a word in braces, nor in an index.
                    if byte == b'{' || (byte == b'[' && word.len() > 1) {
                        braces.push(start);
                    } else if b"}]".contains(&byte)
                        && let Some(open) = braces.pop()
                        && braces.is_empty()
                    {
                        self.obstruct(
                            open,
                            1,
                            if byte == b'}' { &reasons::BRACES } else { &reasons::BRACKETS },
                        );
                    }
                }
            }
        }
        if matches!(self.rest(), [b'&', next, ..] if !ends_word(*next)) || !braces.is_empty() {
            return self.give_up();
        }
        self.check_word(&word);
        Ok(word)
    }

    fn fish_string(&mut self, word: &mut Word) -> Parsed<()> {
        let (start, mark) = (self.at, self.rest()[0]);
        self.at += 1;
        loop {
            match (self.rest(), mark) {
                ([], _) => return self.unclosed(start),
                ([byte, ..], _) if *byte == mark => break,
                ([b'\\', b'\\' | b'\'', ..], b'\'')
                | ([b'\\', b'\\' | b'"' | b'$' | b'\n', ..], b'"') => {
                    self.escaped(word);
                }
                ([b'$', ..], b'"') => self.fish_expansion(word, Some(start))?,
                _ => word.push(self.part(Some(start))),
            }
        }
        self.at += 1;
        Ok(())
    }

    /// A variable or a substitution, with its index. fish never splits either at spaces.
    fn fish_expansion(&mut self, word: &mut Word, quote: Option<usize>) -> Parsed<()> {
        let (start, dollars) = (self.at, self.take_while(|byte| byte == b'$').len());
        let kind = if self.eat("(") {
            let output = Expansion::Output(self.fish_list(Some(")"))?);
            // Releases of fish differ on whether such a comment can end the substitution.
            if let Some(comment) = self.last_odd_comment.filter(|&comment| comment > start) {
                return self.unclosed(comment);
            }
            let words = vec![vec![self.expansion(output, start, true)]];
            Expansion::Choice { words, relation: Relation::Line, assigns: None }
        } else {
            if self.peek() == Some(HOLE) {
                self.obstruct_next(&reasons::AFTER_DOLLAR);
            }
            let name = self.take_while(is_name_byte);
            let is_many = name == b"argv" && quote.is_none() && self.peek() != Some(b'[');
            Expansion::Variable { name: if name == b"argv" { b"@" } else { name }.into(), is_many }
        };
        let part = self.expansion(kind, start, true);
        word.push(if dollars > 1 {
            self.expansion(Expansion::Opaque(vec![part]), start, true)
        } else {
            part
        });
        let (bracket, mut index) = (self.at, Word::new());
        if self.eat("[") {
            while !self.eat("]") {
                match self.peek() {
                    None | Some(b'\'' | b'"' | b'\\') => return self.unclosed(bracket),
                    Some(b'$' | b'(') => {
                        self.nested(|parser| parser.fish_expansion(&mut index, quote))?
                    }
                    Some(_) => self.at += 1,
                }
            }
            self.obstruct(bracket, 1, &reasons::INDEX);
            word.push(self.expansion(Expansion::Arithmetic(index), bracket, true));
        }
        Ok(())
    }
}
