//! Checks that a value is a single token of Perl or awk: a word, a number, or a string in which
//! nothing is interpolated.

use super::chars::is_word_char;

#[derive(Clone, Copy)]
enum TokenState {
    Start,
    Minus,
    Integer,
    Point,
    Fraction,
    Word,
    String,
    Escape,
    Closed,
}

pub struct Token {
    state: TokenState,
    is_perl: bool,
}

impl Token {
    pub fn new(is_perl: bool) -> Self {
        Self { state: TokenState::Start, is_perl }
    }

    /// Adds `c`, and returns whether the text can still be one token.
    pub fn push(&mut self, c: char) -> bool {
        self.state = match (self.state, c) {
            (TokenState::Start, '"') | (TokenState::Escape, '\\' | '"' | 'n' | 'r' | 't') => {
                TokenState::String
            }
            (TokenState::Escape, '$' | '@' | 'x') if self.is_perl => TokenState::String,
            (TokenState::String, '$' | '@') if self.is_perl => return false,
            (TokenState::String, '\n') => return false,
            (TokenState::String, '\\') => TokenState::Escape,
            (TokenState::String, '"') => TokenState::Closed,
            (TokenState::String, _) => TokenState::String,
            (TokenState::Start, '-') => TokenState::Minus,
            (TokenState::Start | TokenState::Minus | TokenState::Integer, '0'..='9') => {
                TokenState::Integer
            }
            (TokenState::Integer, '.') => TokenState::Point,
            (TokenState::Point | TokenState::Fraction, '0'..='9') => TokenState::Fraction,
            (TokenState::Start | TokenState::Word, _) if is_word_char(c) => TokenState::Word,
            _ => return false,
        };
        true
    }

    /// Whether the token is whole, and does not change how the code after it is read, as Perl's `q`
    /// does.
    pub(super) fn is_complete(&self, value: &str) -> bool {
        const OPENERS: &str = "q qq qw qx qr m s y tr format sub __END__ __DATA__";
        match self.state {
            TokenState::Word => !self.is_perl || OPENERS.split(' ').all(|word| word != value),
            TokenState::Integer | TokenState::Fraction | TokenState::Closed => true,
            _ => false,
        }
    }
}
