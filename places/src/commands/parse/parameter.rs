//! A POSIX shell's `$name` and `${…}`.

use alloc::vec;

use super::parser::{Parsed, Parser};
use crate::commands::flow::Relation;
use crate::commands::reasons;
use crate::commands::tree::{Expansion, Name, Part, Word, is_name_byte};

impl Parser<'_> {
    /// Adds the parameter at the next `$` to `word`. It gives `false` if that `$` is only text.
    pub(super) fn parameter(&mut self, word: &mut Word, quote: Option<usize>) -> Parsed<bool> {
        let (start, is_quoted) = (self.at, quote.is_some());
        if self.eat("${") {
            self.braced(word, start, quote)?;
            return Ok(true);
        }
        self.at += 1;
        // zsh's `$~name`, `$=name`, `$^name` and `$+name`.
        let has_flags = !self.take_while(|byte| b"~=^+".contains(&byte)).is_empty();
        let Some(name) = self.parameter_name(false) else {
            self.at = start;
            return Ok(false);
        };
        let variable = Expansion::Variable { is_many: name == b"@", name };
        let part = self.expansion(variable, start, is_quoted);
        word.push(if has_flags {
            self.expansion(Expansion::Opaque(vec![part]), start, false)
        } else {
            part
        });

        // zsh reads `$name[…]` as a subscript, and the other shells as text. So it is both.
        if self.peek() == Some(b'[') {
            let (bracket, mut names) = (self.at, Word::new());
            self.at += 1;
            self.take_while(|byte| !b"[]\"\n".contains(&byte));
            if self.peek() != Some(b']') {
                return self.unclosed(bracket);
            }
            let end = self.at;
            self.obstruct(bracket, 1, &reasons::SUBSCRIPT);
            self.at = bracket;
            while self.at < end {
                names.push(self.part(Some(bracket)));
            }
            word.push(self.expansion(Expansion::Arithmetic(names), bracket, true));
            self.at = bracket;
        }
        Ok(true)
    }

    fn parameter_name(&mut self, is_braced: bool) -> Option<Name> {
        match self.peek()? {
            byte if is_name_byte(byte) && (is_braced || !byte.is_ascii_digit()) => {
                Some(self.take_while(is_name_byte).into())
            }
            byte @ (b'0'..=b'9' | b'@' | b'*' | b'#' | b'?' | b'-' | b'$' | b'!') => {
                self.at += 1;
                Some(vec![byte])
            }
            _ => None,
        }
    }

    /// The rest of a `${…}` that opens at `start`.
    fn braced(&mut self, word: &mut Word, start: usize, quote: Option<usize>) -> Parsed<()> {
        let is_quoted = quote.is_some();
        let is_length = !self.rest().starts_with(b"#}") && self.eat("#");
        let is_indirect = matches!(self.rest(), [b'!', next, ..] if *next != b'}');
        let Some(name) = (!is_indirect).then(|| self.parameter_name(true)).flatten() else {
            // bash and mksh run the commands in `${ …;}`.
            if matches!(self.peek(), Some(b' ' | b'\t' | b'\n' | b'|')) {
                return self.unclosed(start);
            }
            let kind = Expansion::Opaque(self.operand(start, quote)?);
            word.push(self.expansion(kind, start, is_quoted));
            return Ok(());
        };
        let is_many = self.eat("[@]") || name == b"@";
        let mut beside = Word::new();
        if !self.eat("[*]") && self.peek() == Some(b'[') {
            beside.push(self.subscript(&name)?);
        }
        let variable = Expansion::Variable { name: name.clone(), is_many };
        if !is_length && self.eat("}") {
            word.push(self.expansion(variable, start, is_quoted));
            word.append(&mut beside);
            return Ok(());
        }
        let mut words = vec![vec![self.expansion(variable, start, true)]];
        let has_colon = self.eat(":");
        let operator = self.peek().unwrap_or_default();
        self.at += usize::from(b"-=+?#%/".contains(&operator));
        let operand = self.operand(start, quote)?;
        let (mut relation, mut assigns) = (Relation::Cut, None);
        match operator {
            b'}' if is_length => words.clear(),
            b'-' | b'=' | b'+' => {
                (relation, assigns) = (Relation::Same, (operator == b'=').then_some(name));
                words.retain(|_| operator != b'+');
                words.push(operand);
            }
            b'?' | b'%' | b'#' => {
                relation = if operator == b'#' { Relation::Cut } else { Relation::Prefix };
                beside.push(self.expansion(Expansion::Discarded(operand), start, true));
            }
            b'/' | b'^' | b',' => words.push(operand),
            _ if has_colon => {
                beside.push(self.expansion(Expansion::Arithmetic(operand), start, true))
            }
            _ => {
                words[0].extend(operand);
                let kind = Expansion::Opaque(words.remove(0));
                beside.push(self.expansion(kind, start, true));
            }
        }
        word.push(self.expansion(Expansion::Choice { words, relation, assigns }, start, is_quoted));
        word.append(&mut beside);
        Ok(())
    }

    /// The text up to and including the `}` of a `${…}`.
    fn operand(&mut self, start: usize, quote: Option<usize>) -> Parsed<Word> {
        let mut word = Word::new();
        while !self.eat("}") {
            match (self.rest(), quote) {
                ([], _) => return self.unclosed(start),
                // Shells differ on whether these two open anything here.
                ([b'\'', ..], Some(_)) | ([b'{', ..], _) => return self.give_up(),
                ([b'\\', b'}', ..], _) => self.escaped(&mut word),
                ([b'"', ..], _) | (_, None) => self.unquoted_part(&mut word)?,
                (_, Some(quote)) => self.expanded_part(&mut word, quote)?,
            }
        }
        // A `$(…)` inside it has quotes of its own again.
        let opening = self.span(start).start;
        for part in &word {
            if let Part::Hole { slot, .. } = *part {
                self.notes.obstacles.push((slot, &reasons::PARAMETER, opening..opening + 2));
            }
        }
        Ok(word)
    }
}
