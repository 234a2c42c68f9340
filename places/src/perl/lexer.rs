//! Feeds each byte to the mode that is open, and follows the text that is not code.

use slashfmt_core::bytes::is_word;

use super::quoted::QuoteKind;
use super::skipped::PerlHereDocument;
use super::state::{Declaration, Last, Perl, PerlMode};

impl Perl {
    pub(crate) const fn byte(&mut self, byte: u8, offset: usize) {
        let was_in_parentheses = self.parentheses > 0;
        while !self.step(byte, offset) {}
        if was_in_parentheses {
            self.count_parentheses(byte);
        }
        if let (b'\n', Some(here)) = (byte, self.here) {
            match self.mode {
                PerlMode::Code => (self.mode, self.start) = (PerlMode::HereBody, here.start),
                PerlMode::HereBody => {}
                _ => self.mode = PerlMode::Lost,
            }
        }
        self.recent = [self.recent[1], byte];
    }

    /// Perl finds the end of an attribute's argument or a prototype by counting parentheses alone.
    /// The same text is also read as code, since it may be run later, or be a signature. Both
    /// readings must agree.
    const fn count_parentheses(&mut self, byte: u8) {
        let is_escaped = self.is_escaped;
        self.is_escaped = !is_escaped && byte == b'\\';
        match byte {
            b'(' if !is_escaped => self.parentheses += 1,
            b')' if !is_escaped => self.parentheses -= 1,
            _ => {}
        }
        match (self.parentheses, self.mode, self.head) {
            (1.., ..) | (_, PerlMode::Code | PerlMode::Lost, _) => {}
            (_, _, Declaration::Sub) => self.mode = PerlMode::Lost,
            _ => self.mode = PerlMode::LostInAttribute,
        }
    }

    /// Returns whether the byte is used. If not, the mode has changed and must read it again.
    pub(super) const fn step(&mut self, byte: u8, offset: usize) -> bool {
        match self.mode {
            PerlMode::Code => self.code(byte, offset),
            PerlMode::Word if is_word(byte) => {
                if self.word_len < 9 {
                    self.word[self.word_len] = byte;
                    self.word_len += 1;
                }
            }
            PerlMode::Word => {
                self.end_word();
                return false;
            }
            PerlMode::Sigil { is_sure } => return self.after_sigil(is_sure, byte),
            PerlMode::Sigils => return self.after_sigils(byte),
            PerlMode::Operator(operator) => return self.after_operator(operator, byte),
            PerlMode::Handle if byte == b'>' => self.end_token(Last::Unsure),
            PerlMode::Handle if is_word(byte) || (byte == b'$' && self.recent[1] == b'<') => {}
            PerlMode::Handle => self.mode = PerlMode::Lost,
            PerlMode::Opener(kind) => return self.after_opener(kind, byte),
            PerlMode::OpenerEquals(_) if byte == b'>' => self.end_token(Last::Operator),
            PerlMode::OpenerEquals(Some(kind)) => {
                self.open(kind, b'=');
                return false;
            }
            PerlMode::OpenerEquals(None) => self.mode = PerlMode::Lost,
            PerlMode::Quoted => {
                if self.quoted.byte(byte, offset) {
                    self.close();
                }
            }
            PerlMode::Flags if byte.is_ascii_alphabetic() => {
                if matches!((byte, self.quoted.kind), (b'e', QuoteKind::Replacement)) {
                    self.executed.mark(self.first_hole, offset);
                }
            }
            PerlMode::Flags => {
                self.end_token(Last::Operand);
                return false;
            }
            PerlMode::HereStart | PerlMode::HereTag(_) => return self.here_tag(byte),
            PerlMode::HereBody => {
                if let Some(here) = &mut self.here
                    && here.byte(byte)
                {
                    (self.mode, self.here) = (PerlMode::Code, None);
                }
            }
            PerlMode::Comment if byte == b'\n' => self.mode = PerlMode::Code,
            PerlMode::Pod(pod) => {
                self.mode = if let Some(pod) = pod.after(byte) {
                    PerlMode::Pod(pod)
                } else {
                    PerlMode::Code
                };
            }
            PerlMode::Comment | PerlMode::Lost | PerlMode::LostInAttribute => {}
        }
        true
    }

    const fn after_opener(&mut self, kind: Option<QuoteKind>, byte: u8) -> bool {
        let is_second = matches!(kind, Some(QuoteKind::Replacement | QuoteKind::To));
        let previous = self.recent[1];
        match (byte, kind) {
            (b' ' | b'\t', _) => {}
            (b'\n' | b'\r', _) if is_second => {}
            (b'=', _) if !is_second => self.mode = PerlMode::OpenerEquals(kind),
            (b'}', _) if !is_second && matches!(self.last, Last::Brace | Last::SigilBrace) => {
                // In a block, as in `{ q }a} }`, the brace would be a delimiter.
                if self.braces & 1 == 1 {
                    self.end_token(Last::Unsure);
                    return false;
                }
                self.mode = PerlMode::Lost;
            }
            (b'#', _) if is_second || !is_word(previous) => self.mode = PerlMode::Lost,
            (_, Some(kind)) if byte.is_ascii_punctuation() && !matches!(byte, b'\\' | b'_') => {
                self.open(kind, byte);
            }
            _ => self.mode = PerlMode::Lost,
        }
        true
    }

    const fn close(&mut self) {
        let second = match self.quoted.kind {
            QuoteKind::Search => QuoteKind::Replacement,
            QuoteKind::From => QuoteKind::To,
            QuoteKind::Match | QuoteKind::Replacement | QuoteKind::To => {
                return self.mode = PerlMode::Flags;
            }
            QuoteKind::Single | QuoteKind::Double | QuoteKind::Words => {
                return self.end_token(Last::Operand);
            }
        };
        if self.quoted.open == self.quoted.close {
            self.open(second, self.quoted.open);
        } else {
            self.mode = PerlMode::Opener(Some(second));
        }
    }

    const fn here_tag(&mut self, byte: u8) -> bool {
        let mut here = match (self.here, self.mode) {
            (Some(here), _) if here.start == self.start => here,
            (None, _) => PerlHereDocument::new(self.start),
            // A second one on the same line.
            _ => {
                self.mode = PerlMode::Lost;
                return true;
            }
        };
        let mut is_used = true;
        match (self.mode, byte) {
            (PerlMode::HereStart, b'~') if !here.is_indented => here.is_indented = true,
            (PerlMode::HereStart, b'"' | b'\'' | b'`') => self.mode = PerlMode::HereTag(Some(byte)),
            (PerlMode::HereStart, b'A'..=b'Z' | b'a'..=b'z' | b'_') => {
                (self.mode, is_used) = (PerlMode::HereTag(None), false);
            }
            (PerlMode::HereStart, _) | (PerlMode::HereTag(Some(_)), b'\\' | b'\n') => {
                self.mode = PerlMode::Lost
            }
            (PerlMode::HereTag(Some(quote)), _) if byte == quote => self.end_token(Last::Operand),
            (PerlMode::HereTag(None), _) if !is_word(byte) => {
                self.end_token(Last::Operand);
                is_used = false;
            }
            _ => {
                here.terminator.push(byte);
                here.last = byte;
            }
        }
        self.here = Some(here);
        is_used
    }
}
