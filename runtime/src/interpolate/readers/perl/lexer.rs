//! Feeds each byte to the mode that is open, and follows the text that is not code.

use super::quoted::Kind;
use super::skipped::HereDocument;
use super::state::{Head, Last, Mode, Perl, is_word};

impl Perl {
    pub(in crate::interpolate) const fn byte(&mut self, byte: u8, offset: usize) {
        let was_in_parentheses = self.parentheses > 0;
        while !self.step(byte, offset) {}
        if was_in_parentheses {
            self.count_parentheses(byte);
        }
        if let (b'\n', Some(here)) = (byte, self.here) {
            match self.mode {
                Mode::Code => (self.mode, self.start) = (Mode::HereBody, here.start),
                Mode::HereBody => {}
                _ => self.mode = Mode::Lost,
            }
        }
        self.recent = [self.recent[1], byte];
    }

    /// Perl ends an attribute's argument or a prototype by its parentheses alone. The text is also
    /// followed as code, since it may be run later, or be a signature. Both readings must agree.
    const fn count_parentheses(&mut self, byte: u8) {
        let is_escaped = self.is_escaped;
        self.is_escaped = !is_escaped && byte == b'\\';
        match byte {
            b'(' if !is_escaped => self.parentheses += 1,
            b')' if !is_escaped => self.parentheses -= 1,
            _ => {}
        }
        match (self.parentheses, self.mode, self.head) {
            (1.., ..) | (_, Mode::Code | Mode::Lost, _) => {}
            (_, _, Head::Sub) => self.mode = Mode::Lost,
            _ => self.mode = Mode::LostInAttribute,
        }
    }

    /// Returns whether the byte is used. If not, the mode has changed and must read it again.
    pub(super) const fn step(&mut self, byte: u8, offset: usize) -> bool {
        match self.mode {
            Mode::Code => self.code(byte, offset),
            Mode::Word if is_word(byte) => {
                if self.word_len < 9 {
                    self.word[self.word_len] = byte;
                    self.word_len += 1;
                }
            }
            Mode::Word => {
                self.end_word();
                return false;
            }
            Mode::Sigil { is_sure } => return self.after_sigil(is_sure, byte),
            Mode::Sigils => return self.after_sigils(byte),
            Mode::Operator(operator) => return self.after_operator(operator, byte),
            Mode::Handle if byte == b'>' => self.end_token(Last::Unsure),
            Mode::Handle if is_word(byte) || (byte == b'$' && self.recent[1] == b'<') => {}
            Mode::Handle => self.mode = Mode::Lost,
            Mode::Opener(kind) => return self.after_opener(kind, byte),
            Mode::OpenerEquals(_) if byte == b'>' => self.end_token(Last::Operator),
            Mode::OpenerEquals(Some(kind)) => {
                self.open(kind, b'=');
                return false;
            }
            Mode::OpenerEquals(None) => self.mode = Mode::Lost,
            Mode::Quoted => {
                if self.quoted.byte(byte, offset) {
                    self.close();
                }
            }
            Mode::Flags if byte.is_ascii_alphabetic() => {
                if matches!((byte, self.quoted.kind), (b'e', Kind::Replacement)) {
                    self.executed.mark(self.first_hole, offset);
                }
            }
            Mode::Flags => {
                self.end_token(Last::Operand);
                return false;
            }
            Mode::HereStart | Mode::HereTag(_) => return self.here_tag(byte),
            Mode::HereBody => {
                if let Some(here) = &mut self.here
                    && here.byte(byte)
                {
                    (self.mode, self.here) = (Mode::Code, None);
                }
            }
            Mode::Comment if byte == b'\n' => self.mode = Mode::Code,
            Mode::Pod(pod) => {
                self.mode =
                    if let Some(pod) = pod.after(byte) { Mode::Pod(pod) } else { Mode::Code };
            }
            Mode::Comment | Mode::Lost | Mode::LostInAttribute => {}
        }
        true
    }

    const fn after_opener(&mut self, kind: Option<Kind>, byte: u8) -> bool {
        let is_second = matches!(kind, Some(Kind::Replacement | Kind::To));
        let previous = self.recent[1];
        match (byte, kind) {
            (b' ' | b'\t', _) => {}
            (b'\n' | b'\r', _) if is_second => {}
            (b'=', _) if !is_second => self.mode = Mode::OpenerEquals(kind),
            (b'}', _) if !is_second && matches!(self.last, Last::Brace | Last::SigilBrace) => {
                // In a block, as in `{ q }a} }`, the brace would be a delimiter.
                if self.braces & 1 == 1 {
                    self.end_token(Last::Unsure);
                    return false;
                }
                self.mode = Mode::Lost;
            }
            (b'#', _) if is_second || !is_word(previous) => self.mode = Mode::Lost,
            (_, Some(kind)) if byte.is_ascii_punctuation() && !matches!(byte, b'\\' | b'_') => {
                self.open(kind, byte);
            }
            _ => self.mode = Mode::Lost,
        }
        true
    }

    const fn close(&mut self) {
        let second = match self.quoted.kind {
            Kind::Search => Kind::Replacement,
            Kind::From => Kind::To,
            Kind::Match | Kind::Replacement | Kind::To => return self.mode = Mode::Flags,
            Kind::Single | Kind::Double | Kind::Words => return self.end_token(Last::Operand),
        };
        if self.quoted.open == self.quoted.close {
            self.open(second, self.quoted.open);
        } else {
            self.mode = Mode::Opener(Some(second));
        }
    }

    const fn here_tag(&mut self, byte: u8) -> bool {
        let mut here = match (self.here, self.mode) {
            (Some(here), _) if here.start == self.start => here,
            (None, _) => HereDocument::new(self.start),
            // A second one on the same line.
            _ => {
                self.mode = Mode::Lost;
                return true;
            }
        };
        let mut is_used = true;
        match (self.mode, byte) {
            (Mode::HereStart, b'~') if !here.is_indented => here.is_indented = true,
            (Mode::HereStart, b'"' | b'\'' | b'`') => self.mode = Mode::HereTag(Some(byte)),
            (Mode::HereStart, b'A'..=b'Z' | b'a'..=b'z' | b'_') => {
                (self.mode, is_used) = (Mode::HereTag(None), false);
            }
            (Mode::HereStart, _) | (Mode::HereTag(Some(_)), b'\\' | b'\n') => {
                self.mode = Mode::Lost
            }
            (Mode::HereTag(Some(quote)), _) if byte == quote => self.end_token(Last::Operand),
            (Mode::HereTag(None), _) if !is_word(byte) => {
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
