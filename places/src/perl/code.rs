//! The tokens of Perl code: names, variables and operators.
//!
//! Each function that returns a `bool` says whether it has consumed the byte. If not, it has
//! switched to another mode, which reads the byte again.

use slashfmt_core::bytes::is_word;

use super::quoted::QuoteKind;
use super::skipped::Pod;
use super::state::{Declaration, Last, Perl, PerlMode};

impl Perl {
    /// Reads the first byte of a token.
    pub(super) const fn code(&mut self, byte: u8, offset: usize) {
        if matches!(byte, b' ' | b'\t'..=b'\r') {
            return;
        }
        (self.start, self.before) = (offset, self.recent);
        if self.parentheses == 0 && !matches!(self.head, Declaration::None) {
            self.follow_head(byte);
        }
        let previous = self.recent[1];
        match (byte, self.last) {
            (b'0'..=b'9', _) => self.last = Last::Operand,
            (b'A'..=b'Z' | b'a'..=b'z' | b'_' | 0x80.., _) => self.start_word(byte, false),
            (b'"' | b'\'' | b'`' | b'#' | b'/', Last::SigilBrace) => self.mode = PerlMode::Lost,
            // `Old'Style` is `Old::Style`.
            (b'\'', _) if is_word(previous) || previous == b':' => self.mode = PerlMode::Lost,
            (b'\'', _) => self.open(QuoteKind::Single, byte),
            (b'"', _) => self.open(QuoteKind::Double, byte),
            (b'`', _) => self.open(QuoteKind::Words, byte),
            (b'#', _) => self.mode = PerlMode::Comment,
            (b'$' | b'@', _) => self.mode = PerlMode::Sigil { is_sure: true },
            (b'/' | b'<' | b'%' | b'&' | b'*' | b'+' | b'-', _) => {
                self.mode = PerlMode::Operator(byte)
            }
            (b'=', _) if previous == b'\n' => self.mode = PerlMode::Operator(byte),
            (b'{', last) => {
                let is_subscript = matches!(last, Last::Variable | Last::Handle | Last::Arrow);
                (self.braces, self.last) = (self.braces << 1 | is_subscript as u64, Last::Brace);
            }
            (b'}', _) => {
                self.last = if self.braces & 1 == 1 { Last::Variable } else { Last::Block };
                self.braces >>= 1;
            }
            (b']', _) => self.last = Last::Variable,
            (b')', _) => self.last = Last::Operand,
            (b'(', Last::Call | Last::Unsure) => self.last = Last::Call,
            (b';', _) => self.last = Last::Semicolon,
            // `1.` is a number.
            (b'.', _) if previous.is_ascii_digit() => self.last = Last::Unsure,
            _ => self.last = Last::Operator,
        }
    }

    const fn follow_head(&mut self, byte: u8) {
        let previous = self.recent[1];
        match (self.head, byte) {
            (Declaration::Sub, b'(') => (self.parentheses, self.parenthesis) = (1, self.start),
            (Declaration::Attributes, b'(') if is_word(previous) => {
                (self.parentheses, self.parenthesis) = (1, self.start)
            }
            (Declaration::Attributes, b':') if previous == b':' => {
                self.head = Declaration::Variable
            }
            (Declaration::Variable, b':') => self.head = Declaration::Attributes,
            // The list of `for my $x (…)`.
            (_, b'(') if matches!(self.last, Last::Variable | Last::Handle) => {
                self.head = Declaration::None;
            }
            (Declaration::Sub, b')' | b',') => self.head = Declaration::None,
            (_, b'$' | b'@' | b'%' | b'\\' | b'(' | b')' | b',' | b':' | b'#') => {}
            _ if is_word(byte) => {}
            _ => self.head = Declaration::None,
        }
    }

    const fn start_word(&mut self, byte: u8, is_variable: bool) {
        (self.mode, self.is_variable) = (PerlMode::Word, is_variable);
        (self.word[0], self.word_len) = (byte, 1);
    }

    pub(super) const fn end_word(&mut self) {
        if self.is_variable {
            let is_argument = matches!(self.last, Last::Call | Last::Unsure);
            return self.end_token(if is_argument { Last::Handle } else { Last::Variable });
        }
        let opener = match self.word.split_at(self.word_len).0 {
            _ if matches!(self.last, Last::Arrow) => return self.end_token(Last::Operand),
            b"q" => Some(QuoteKind::Single),
            b"qq" => Some(QuoteKind::Double),
            b"qw" | b"qx" => Some(QuoteKind::Words),
            b"m" | b"qr" => Some(QuoteKind::Match),
            b"s" => Some(QuoteKind::Search),
            b"y" | b"tr" => Some(QuoteKind::From),
            b"format" | b"__END__" | b"__DATA__" => None,
            _ => return self.end_plain_word(),
        };
        self.mode = match (self.before, self.head, opener) {
            // `CORE::q` opens a string, and `Shape::q` doesn't.
            ([b':', b':'], ..) | ([b'-', b'-'], ..) => PerlMode::Lost,
            // The name of a function, and the file test `-s`.
            (_, Declaration::Sub, _) if self.parentheses == 0 => {
                return self.end_token(Last::Unsure);
            }
            ([_, b'-'], _, Some(QuoteKind::Search)) => return self.end_token(Last::Unsure),
            _ => PerlMode::Opener(opener),
        };
    }

    const fn end_plain_word(&mut self) {
        let (head, last) = match self.word.split_at(self.word_len).0 {
            _ if matches!(self.before, [b':', b':']) => (self.head, Last::Unsure),
            // The rest of a number.
            [b'_', ..] | [b'x' | b'e', b'0'..=b'9' | b'A'..=b'F', ..]
                if self.before[1].is_ascii_digit() =>
            {
                (self.head, Last::Operand)
            }
            _ if matches!(self.head, Declaration::Sub) => (self.head, Last::Unsure),
            b"sub" => (Declaration::Sub, Last::Unsure),
            b"my" | b"our" | b"state" | b"field" | b"class" | b"method" => {
                (Declaration::Variable, Last::Unsure)
            }
            b"if" | b"elsif" | b"unless" | b"while" | b"until" | b"for" | b"foreach" | b"and"
            | b"or" => (Declaration::None, Last::Operator),
            b"not" | b"xor" | b"eq" | b"ne" | b"lt" | b"gt" | b"le" | b"ge" | b"cmp" => {
                (self.head, Last::Operator)
            }
            b"print" | b"printf" | b"return" | b"split" | b"grep" | b"map" | b"join" | b"push"
            | b"die" | b"warn" | b"scalar" | b"keys" | b"values" => (self.head, Last::Call),
            _ => (self.head, Last::Unsure),
        };
        if self.parentheses == 0 {
            self.head = head;
        }
        self.end_token(last);
    }

    pub(super) const fn after_sigil(&mut self, is_sure: bool, byte: u8) -> bool {
        let previous = self.recent[1];
        match byte {
            b' ' | b'\t'..=b'\r' => self.mode = PerlMode::Sigil { is_sure: false },
            b'$' | b'@' => self.mode = PerlMode::Sigils,
            b'#' if previous == b'$' => self.mode = PerlMode::Sigils,
            b'{' => {
                let is_operand = is_sure && !matches!(self.last, Last::Call | Last::Unsure);
                self.braces = self.braces << 1 | is_operand as u64;
                self.end_token(Last::SigilBrace);
            }
            b'"' | b'\'' | b'`' | b'/' if previous == b'$' => self.end_token(Last::Unsure),
            b'"' | b'\'' | b'`' | b'/' | b'#' => self.mode = PerlMode::Lost,
            b'0'..=b'9' => self.end_token(Last::Operand),
            _ if is_sure && is_word(byte) => self.start_word(byte, true),
            _ if !is_sure && (is_word(byte) || byte == b'<') => {
                // `* q(a)` may be a product with a string, or the glob `*q`. Pretending that `::`
                // came before keeps the word from being taken for either.
                self.recent = [b':'; 2];
                self.end_token(Last::Unsure);
                return false;
            }
            _ => self.end_token(if is_sure { Last::Variable } else { Last::Unsure }),
        }
        if matches!((self.mode, byte), (PerlMode::Code, b'^' | b':')) {
            self.last = Last::Unsure;
        }
        true
    }

    pub(super) const fn after_sigils(&mut self, byte: u8) -> bool {
        match byte {
            b'$' | b'{' => return self.after_sigil(true, byte),
            b'"' | b'\'' | b'`' | b'#' => self.mode = PerlMode::Lost,
            _ if is_word(byte) => self.start_word(byte, true),
            _ => {
                self.end_token(Last::Unsure);
                return false;
            }
        }
        true
    }

    /// Decides what `operator` is, now that the byte after it is known.
    pub(super) const fn after_operator(&mut self, operator: u8, byte: u8) -> bool {
        let is_spaced = matches!(self.before[1], b' ' | b'\t'..=b'\r');
        let wants_term = match self.last {
            Last::Handle if is_spaced && !matches!(byte, b' ' | b'=') => None,
            Last::Operand | Last::Variable | Last::Handle => Some(false),
            Last::Block | Last::Unsure | Last::SigilBrace => None,
            _ => Some(true),
        };
        let is_used = matches!(
            (operator, byte),
            (b'+', b'+') | (b'-', b'-' | b'>') | (b'&', b'&') | (b'/', b'/') | (b'<', b'<')
        );
        match (operator, byte, wants_term) {
            (b'=', b'A'..=b'Z' | b'a'..=b'z', _) => {
                let is_pod = matches!(self.last, Last::Semicolon | Last::Block | Last::Brace);
                // Perl's ways of reading a file and a string differ on a lone `=cut`.
                let pod = PerlMode::Pod(Pod::Text);
                self.mode = if is_pod && byte != b'c' { pod } else { PerlMode::Lost };
            }
            (b'+', b'+', _) | (b'-', b'-', _) => self.mode = PerlMode::Code,
            (b'-', b'>', _) => self.end_token(Last::Arrow),
            // An empty pattern or the operator `//`: either way, it ends here.
            (b'/', b'/', None) => self.end_token(Last::Unsure),
            (b'/', _, None) => self.mode = PerlMode::Lost,
            (b'/', _, Some(true)) => {
                self.open(QuoteKind::Match, b'/');
                return false;
            }
            (b'<', b'<', None | Some(true)) => self.mode = PerlMode::HereStart,
            (b'<', _, Some(true)) => self.open(QuoteKind::Words, b'<'),
            (b'<', b'>' | b'$' | b'A'..=b'Z', None) => self.mode = PerlMode::Handle,
            (b'<', _, None) => self.mode = PerlMode::Lost,
            (b'%' | b'&' | b'*', _, None | Some(true)) if !is_used => {
                self.mode = PerlMode::Sigil { is_sure: wants_term.is_some() };
            }
            (b'*', b'*', _) => {
                self.end_token(Last::Operator);
                return true;
            }
            _ => self.end_token(Last::Operator),
        }
        is_used
    }
}
