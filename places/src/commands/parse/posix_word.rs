//! The words of a POSIX shell: quotes, substitutions, arithmetic and here-documents.

use alloc::vec::Vec;

use super::parser::{Parsed, Parser, PendingDocument};
use crate::commands::reasons;
use crate::commands::tree::{Expansion, Part, Word};
use crate::text::{HOLE, Text, Unit, find_unescaped};

/// Whether `byte` ends a word when it is not quoted.
pub(super) fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b';' | b'&' | b'|' | b'(' | b')' | b'<' | b'>')
}

impl Parser<'_> {
    pub(super) fn starts_word(&self) -> bool {
        matches!(self.rest(), [b'<' | b'>', b'(', ..]) || self.peek().is_some_and(|b| !ends_word(b))
    }

    pub(super) fn posix_word(&mut self) -> Parsed<Word> {
        if !self.starts_word() {
            return self.give_up();
        }
        let mut word = Word::new();
        while self.starts_word() {
            self.unquoted_part(&mut word)?;
        }
        self.check_word(&word);
        Ok(word)
    }

    /// The word after `=~`, in which `(`, `)` and `|` are text.
    pub(super) fn regex_word(&mut self) -> Parsed<Word> {
        let (mut word, mut open) = (Word::new(), 0_usize);
        while let Some(byte) = self.peek() {
            match byte {
                b'(' => open += 1,
                b')' if open > 0 => open -= 1,
                _ if byte != b'|' && open == 0 && ends_word(byte) => break,
                _ => {}
            }
            self.unquoted_part(&mut word)?;
        }
        Ok(word)
    }

    /// Adds the next byte, quoted string or expansion to `word`.
    pub(super) fn unquoted_part(&mut self, word: &mut Word) -> Parsed<()> {
        let start = self.at;
        match self.rest() {
            [b'\\', ..] => self.escaped(word),
            [mark @ (b'\'' | b'"'), ..] => {
                self.at += 1;
                while self.peek().map_or_else(|| self.unclosed(start), Ok)? != *mark {
                    if *mark == b'"' {
                        self.expanded_part(word, start)?;
                    } else {
                        word.push(self.part(Some(start)));
                    }
                }
                self.at += 1;
            }
            [b'$', b'\'', rest @ ..] => {
                // dash has no such string, and ends it at a `\'`.
                let len = find_unescaped(rest, b'\'').filter(|&len| !rest[..len].contains(&b'\''));
                let Some(len) = len else { return self.unclosed(start) };
                self.at += 2;
                while self.at < start + 2 + len {
                    word.push(self.c_escape(start + 1));
                }
                self.at += 1;
                self.obstruct(start, 2, &reasons::DOLLAR_STRING);
            }
            [b'$', b'"', ..] => {
                self.at += 1;
                self.unquoted_part(word)?;
                self.obstruct(start, 2, &reasons::DOLLAR_STRING);
            }
            [b'$', ..] => self.dollar(word, None)?,
            // bash puts a backslash and a backtick between `Z` and `a`, and then acts on them.
            [b'{', from, b'.', b'.', to, ..]
                if from.is_ascii_alphabetic()
                    && to.is_ascii_alphabetic()
                    && from.is_ascii_lowercase() != to.is_ascii_lowercase() =>
            {
                return self.give_up();
            }
            [b'`', ..] => word.push(self.backticks(false)?),
            [arrow @ (b'<' | b'>'), b'(', ..] => {
                self.at += 2;
                let kind = Expansion::Pipe { list: self.posix_list()?, is_written: *arrow == b'>' };
                self.expect(")")?;
                word.push(self.expansion(kind, start, true));
            }
            _ => word.push(self.part(None)),
        }
        Ok(())
    }

    /// One character of `$'…'`. An escape by number could spell anything, and is unknown.
    fn c_escape(&mut self, quote: usize) -> Part {
        if !self.eat("\\") {
            return self.part(Some(quote));
        }
        let start = self.at - 1;
        match self.part(Some(quote)) {
            Part::Byte { byte: byte @ (b'n' | b't' | b'\\' | b'"'), offset, is_quoted } => {
                let byte = match byte {
                    b'n' => b'\n',
                    b't' => b'\t',
                    other => other,
                };
                Part::Byte { byte, offset, is_quoted }
            }
            _ => self.expansion(Expansion::Discarded(Word::new()), start, true),
        }
    }

    /// Adds the next byte or expansion of text in the double quotes that open at `quote`.
    pub(super) fn expanded_part(&mut self, word: &mut Word, quote: usize) -> Parsed<()> {
        match self.rest() {
            [b'\\', b'$' | b'`' | b'"' | b'\\' | b'\n' | HOLE, ..] => self.escaped(word),
            [b'$', ..] => self.dollar(word, Some(quote))?,
            [b'`', ..] => word.push(self.backticks(true)?),
            _ => word.push(self.part(Some(quote))),
        }
        Ok(())
    }

    fn dollar(&mut self, word: &mut Word, quote: Option<usize>) -> Parsed<()> {
        let (start, is_quoted) = (self.at, quote.is_some());
        // Shells join the lines first, so that anything could follow the `$`.
        if self.rest().starts_with(b"$\\\n") {
            return self.give_up();
        } else if self.eat("$((") {
            word.push(self.arithmetic(start, "))", is_quoted)?);
        } else if self.eat("$[") {
            word.push(self.arithmetic(start, "]", is_quoted)?);
        } else if self.eat("$(") {
            let kind = Expansion::Output(self.posix_list()?);
            self.expect(")").or_else(|_| self.unclosed(start))?;
            word.push(self.expansion(kind, start, is_quoted));
        } else if !self.nested(|parser| parser.parameter(word, quote))? {
            word.push(self.part(quote));
            self.obstruct_next(&reasons::AFTER_DOLLAR);
        }
        Ok(())
    }

    /// Arithmetic that opens at `start`, from after its opening up to and including `closer`.
    pub(super) fn arithmetic(
        &mut self,
        start: usize,
        closer: &str,
        is_quoted: bool,
    ) -> Parsed<Part> {
        let len = self.at - start;
        let word = self.nested(|parser| parser.bracketed(start, closer))?;
        self.obstruct(start, len, &reasons::ARITHMETIC);
        Ok(self.expansion(Expansion::Arithmetic(word), start, is_quoted))
    }

    /// `[…]` after the name of an array.
    pub(super) fn subscript(&mut self, array: &[u8]) -> Parsed<Part> {
        let start = self.at;
        self.at += 1;
        let word = self.nested(|parser| parser.bracketed(start, "]"))?;
        self.obstruct(start, 1, &reasons::SUBSCRIPT);
        let kind = if self.notes.tables.contains(array) {
            Expansion::Discarded
        } else {
            Expansion::Arithmetic
        };
        Ok(self.expansion(kind(word), start, true))
    }

    fn bracketed(&mut self, start: usize, closer: &str) -> Parsed<Word> {
        let (mut word, mut open) = (Word::new(), 0_usize);
        while open > 0 || !self.eat(closer) {
            match self.peek() {
                None => return self.unclosed(start),
                Some(b'(' | b'[') => open += 1,
                Some(b')' | b']') => {
                    open = open.checked_sub(1).map_or_else(|| self.give_up(), Ok)?
                }
                Some(b'\'' | b'"') => {
                    self.unquoted_part(&mut word)?;
                    continue;
                }
                _ => {}
            }
            self.expanded_part(&mut word, start)?;
        }
        Ok(word)
    }

    fn backticks(&mut self, is_quoted: bool) -> Parsed<Part> {
        let (start, mut inner) = (self.at, Vec::new());
        self.at += 1;
        while !self.eat("`") {
            match self.rest() {
                [] => return self.unclosed(start),
                [b'\\', b'$' | b'`' | b'\\', ..] => self.at += 1,
                [b'\\', b'"', ..] if is_quoted => self.at += 1,
                _ => {}
            }
            inner.push(self.units[self.at]);
            self.at += 1;
        }
        self.obstruct(start, 1, &reasons::BACKTICKS);
        let list = self.reparse(&inner, |parser| parser.posix_script())?;
        Ok(self.expansion(Expansion::Output(list), start, is_quoted))
    }

    fn reparse<T>(
        &mut self,
        units: &[Unit],
        parse: impl FnOnce(&mut Parser<'_>) -> Parsed<T>,
    ) -> Parsed<T> {
        let text = Text::new(units.iter().copied());
        self.nested(|outer| parse(&mut Parser::new(&text, units, outer.nesting, outer.notes)))
    }

    /// Reads the lines of a here-document, and its closing line.
    pub(super) fn here_document(&mut self, document: &PendingDocument) -> Parsed<()> {
        let start = self.at;
        let end = loop {
            let (end, line) = (self.at, self.take_while(|byte| byte != b'\n'));
            let tabs = line.iter().take_while(|&&b| b == b'\t' && document.strips_tabs).count();
            let is_last = !self.eat("\n");
            if line[tabs..] == document.delimiter {
                break end;
            } else if is_last {
                break self.at;
            }
            // Shells differ on whether a line that is joined from two can be the closing one.
            let backslashes = line.iter().rev().take_while(|&&byte| byte == b'\\').count();
            let is_continued = !document.is_quoted && backslashes % 2 == 1;
            let next = self.rest().trim_ascii_start();
            if is_continued
                && (next.starts_with(&document.delimiter)
                    || document.delimiter.starts_with(&line[tabs..line.len() - 1]))
            {
                return Err(document.operator.clone());
            }
        };
        let units = &self.units[start..end];
        for unit in units {
            if let Unit::Hole(slot) = *unit {
                self.notes.obstacles.push((slot, &reasons::DOCUMENT, document.operator.clone()));
            }
        }
        self.notes.documents[document.index] = self.reparse(units, |parser| {
            let mut word = Word::new();
            while parser.peek().is_some() {
                if document.is_quoted {
                    word.push(parser.part(Some(0)));
                } else {
                    parser.expanded_part(&mut word, 0)?;
                }
            }
            Ok(word)
        })?;
        Ok(())
    }
}
