//! The tokens of Perl code: names, variables and operators.

use super::state::{Declaration, Kind, Last, Lexer, Token};
use crate::text::{HOLE, UNKNOWN, is_one_of, is_word, run_len};

const QUOTE_OPERATORS: &str = "q qq qw qx qr m s y tr";
/// The words that end a declaration. A term follows each.
const CONTROL: &str = "if elsif unless while until for foreach and or";
const OPERATORS: &str = "not xor eq ne lt gt le ge cmp";
const LIST_FUNCTIONS: &str =
    "print printf return split grep map join push die warn scalar keys values";

impl Lexer<'_> {
    /// Reads a token or a space.
    pub(super) fn step(&mut self) -> Option<()> {
        let (start, had_here) = (self.at, self.here.is_some());
        let kind = match self.rest() {
            [b'\n', ..] if had_here => self.here_body()?,
            [b' ' | b'\t'..=b'\r', ..] => {
                self.at += 1;
                return Some(());
            }
            [b'"' | b'\'' | b'`' | b'#' | b'/', ..] if self.last == Last::SigilBrace => {
                return None;
            }
            [b'#', ..] => self.comment()?,
            [b'=', b'A'..=b'Z' | b'a'..=b'z', ..] if self.previous() == b'\n' => self.pod()?,
            _ => self.token()?,
        };
        // Perl would cut the here-document out of the middle of this token.
        if had_here && self.here.is_some() && self.bytes[start..self.at].contains(&b'\n') {
            return None;
        }
        self.tokens.push(Token { kind, span: start..self.at });
        Some(())
    }

    fn token(&mut self) -> Option<Kind> {
        let (rest, previous, last) = (self.rest(), self.previous(), self.last);
        self.declaration = match (self.declaration, rest[0]) {
            (Declaration::Sub, b'(') => return self.parentheses(),
            (Declaration::Attributes, b'(') if is_word(previous) => return self.parentheses(),
            (Declaration::Variable, b':') => Declaration::Attributes,
            (Declaration::Variable, b'$' | b'@' | b'%' | b'\\' | b'(' | b')' | b',' | UNKNOWN) => {
                Declaration::Variable
            }
            (declaration, byte) if is_word(byte) || byte == b':' => declaration,
            _ => Declaration::None,
        };
        match rest {
            [b'\\', HOLE, ..] => self.take(2, Kind::Variable, Last::Operand),
            [HOLE, ..] if last == Last::SigilBrace => self.take(1, Kind::Variable, Last::Operand),
            [HOLE, ..] => self.take(1, Kind::Value, Last::Operand),
            [UNKNOWN, ..] if last == Last::Semicolon => self.take(1, Kind::Unknown, last),
            [UNKNOWN, ..] => self.take(1, Kind::Unknown, Last::Unsure),
            [b'0'..=b'9', ..] => self.take(number_len(rest), Kind::Symbol, Last::Operand),
            [byte, ..] if is_word(*byte) => self.word(),
            // `Old'Style` is `Old::Style`.
            [b'\'', ..] if is_word(previous) || previous == b':' => None,
            [b'\'', ..] => self.quoted(b"q").and(Some(Kind::String)),
            [b'"', ..] => self.quoted(b"qq").and(Some(Kind::String)),
            [b'`', ..] => self.quoted(b"qx"),
            [b'$' | b'@', ..] => self.variable(true),
            [b'+', b'+', ..] | [b'-', b'-', ..] => self.take(2, Kind::Symbol, last),
            [b'-', b'>', ..] => self.take(2, Kind::Symbol, Last::Arrow),
            [b'/' | b'<' | b'%' | b'&' | b'*', ..] => self.operator_or_term(),
            _ => {
                let last = self.after_symbol(rest[0], previous);
                self.take(1, Kind::Symbol, last)
            }
        }
    }

    fn after_symbol(&mut self, symbol: u8, previous: u8) -> Last {
        let follows_subscript = self.last == Last::Variable
            && self.tokens.last().is_some_and(|token| token.kind == Kind::Symbol);
        match (symbol, self.last) {
            (b'{', last) => {
                self.brackets.push(matches!(last, Last::Variable | Last::Handle | Last::Arrow));
                Last::Brace
            }
            (b'[', _) => {
                self.brackets.push(true);
                Last::Operator
            }
            (b'}' | b']', _) if self.brackets.pop() == Some(true) => Last::Variable,
            (b'}' | b']', _) => Last::Block,
            (b'(', Last::Call | Last::Unsure) => Last::Call,
            // `$handlers{a}(…)` calls what the element holds.
            (b'(', _) if follows_subscript => {
                self.runs.get_or_insert(self.at);
                Last::Operator
            }
            (b')', _) => Last::Operand,
            (b';', _) => Last::Semicolon,
            // `1.` is a number.
            (b'.', _) if previous.is_ascii_digit() => Last::Unsure,
            _ => Last::Operator,
        }
    }

    fn word(&mut self) -> Option<Kind> {
        let rest = self.rest();
        let mut len = run_len(rest, is_word);
        // `s::a:` is a substitution, and `Shape::s` a name.
        let is_quote = is_one_of(&rest[..len], QUOTE_OPERATORS);
        while !is_quote && rest[len..].starts_with(b"::") {
            len += 2 + run_len(&rest[len + 2..], is_word);
        }
        let (word, after) = rest.split_at(len);
        let next = &after[run_len(after, |byte| matches!(byte, b' ' | b'\t'))..];
        let in_subscript = matches!(self.last, Last::Brace | Last::SigilBrace)
            && self.brackets.last() == Some(&true);
        if next.starts_with(b"=>") || (in_subscript && next.starts_with(b"}")) {
            return self.take(len, Kind::Name, Last::Unsure);
        }
        let last = match (self.last, self.declaration) {
            (Last::Arrow, _) => return self.take(len, Kind::Name, Last::Operand),
            (_, Declaration::Sub) => return self.take(len, Kind::Name, Last::Unsure),
            _ if is_one_of(word, CONTROL) => {
                self.declaration = Declaration::None;
                Last::Operator
            }
            (_, Declaration::Attributes) => Last::Unsure,
            _ if is_one_of(word, "__END__ __DATA__") && self.last == Last::Semicolon => {
                return self.take(rest.len(), Kind::Comment, Last::Semicolon);
            }
            _ if is_one_of(word, "format __END__ __DATA__") => return None,
            _ if word.strip_prefix(b"CORE::").is_some_and(|w| is_one_of(w, QUOTE_OPERATORS)) => {
                return None;
            }
            _ if is_quote => match (&self.bytes[..self.at], word) {
                ([.., b':', b':'] | [.., b'-', b'-'], _) => return None,
                // The file test `-s`.
                ([.., b'-'], b"s") => Last::Unsure,
                _ => return self.quote_operator(word),
            },
            _ if is_one_of(word, OPERATORS) => Last::Operator,
            _ if is_one_of(word, LIST_FUNCTIONS) => Last::Call,
            _ => Last::Unsure,
        };
        if word == b"sub" {
            self.declaration = Declaration::Sub;
        } else if is_one_of(word, "my our state field class method") {
            self.declaration = Declaration::Variable;
        }
        self.take(len, Kind::Word, last)
    }

    /// Reads a sigil and its name. `is_sure` is false if the sigil may be an operator, as `%` may.
    fn variable(&mut self, is_sure: bool) -> Option<Kind> {
        let rest = self.rest();
        let sigils = if rest.starts_with(b"$#") { 2 } else { 1 };
        let sigils = sigils + run_len(&rest[sigils..], |byte| byte == b'$');
        let start = sigils + run_len(&rest[sigils..], |byte| byte.is_ascii_whitespace());
        let (name, is_argument) = (&rest[start..], matches!(self.last, Last::Call | Last::Unsure));
        let is_sure = (is_sure || sigils > 1) && start == sigils;
        let mut len = run_len(name, |byte| is_word(byte) || byte == UNKNOWN);
        while name[len..].starts_with(b"::") {
            len += 2 + run_len(&name[len + 2..], is_word);
        }
        let (len, last) = match &name[len..] {
            // With no name between them, the sigil acts on the value's opening quote.
            [HOLE, ..] if name[..len].iter().all(|&b| b == UNKNOWN) => (len + 1, Last::Operand),
            // `f * q(a)` is a product with a string, or has the glob `*q`.
            _ if !is_sure && is_one_of(&name[..len], QUOTE_OPERATORS) => return None,
            _ if len > 0 && name[0].is_ascii_digit() => (number_len(name), Last::Operand),
            _ if len > 0 && !is_sure => (len, Last::Unsure),
            _ if len > 0 => (len, if is_argument { Last::Handle } else { Last::Variable }),
            [b'{', ..] => {
                self.brackets.push(is_sure && !is_argument);
                (1, Last::SigilBrace)
            }
            [b'"' | b'\'' | b'`' | b'/', ..] if &rest[..start] == b"$" => (1, Last::Unsure),
            [b'"' | b'\'' | b'`' | b'/' | b'#', ..] if !rest[..sigils].ends_with(b"$$") => {
                return None;
            }
            [b'"' | b'\'' | b'`' | b'#', ..] => return None,
            [b'@', HOLE | b'"' | b'\'' | b'`' | b'#', ..] => return None,
            [b'^' | b':' | b'@', ..] if is_sure && sigils == 1 => (1, Last::Unsure),
            [_, ..] if is_sure && sigils == 1 => (1, Last::Variable),
            _ => (0, Last::Unsure),
        };
        self.take(start + len, Kind::Variable, last)
    }

    /// Reads a byte that is an operator after a term, and otherwise starts one.
    fn operator_or_term(&mut self) -> Option<Kind> {
        let rest = self.rest();
        let is_spaced = self.previous().is_ascii_whitespace();
        let wants_term = match self.last {
            Last::Handle if is_spaced && !matches!(rest.get(1), Some(b' ' | b'=')) => None,
            Last::Operand | Last::Variable | Last::Handle => Some(false),
            Last::Block | Last::Unsure | Last::SigilBrace => None,
            _ => Some(true),
        };
        match (rest, wants_term) {
            ([b'&', b'&', ..], _) => self.take(2, Kind::Symbol, Last::Operator),
            ([first, second, ..], Some(false)) if first == second => {
                self.take(2, Kind::Symbol, Last::Operator)
            }
            (_, Some(false)) => self.take(1, Kind::Symbol, Last::Operator),
            // An empty pattern or the operator `//`: either way, it ends here.
            ([b'/', b'/', ..], None) => self.take(2, Kind::Symbol, Last::Unsure),
            ([b'/', ..], _) => wants_term.and_then(|_| self.quoted(b"m")),
            ([b'<', b'<', b'>', b'>', ..], _) => self.take(4, Kind::Symbol, Last::Operand),
            ([b'<', b'<', ..], _) => self.here_start(),
            ([b'<', ..], Some(true)) => self.quoted(b"<"),
            // A comparison, unless it looks like `<STDIN>` or `<$file>`.
            ([b'<', b'>' | b'$' | b'A'..=b'Z', name @ ..], None) => {
                let len = if rest[1] == b'>' { 2 } else { 3 + run_len(name, is_word) };
                (rest.get(len - 1) == Some(&b'>')).then_some(())?;
                self.take(len, Kind::QuoteLike, Last::Unsure)
            }
            ([b'<', ..], None) => None,
            _ => self.variable(wants_term.is_some()),
        }
    }
}

/// The length of a number, without a fraction. A word may follow with no space, as in `1if`.
fn number_len(rest: &[u8]) -> usize {
    let digits = |bytes: &[u8]| run_len(bytes, |byte| byte.is_ascii_digit() || byte == b'_');
    match (rest, &rest[digits(rest)..]) {
        ([b'0', b'x', hex @ ..], _) => 2 + run_len(hex, |b| b.is_ascii_hexdigit() || b == b'_'),
        (_, [b'e', exponent @ ..]) if digits(exponent) > 0 => digits(rest) + 1 + digits(exponent),
        _ => digits(rest),
    }
}
