//! Whether a text is one token of Perl or awk: a word, a number, or a string that is only data.

use super::chars::is_word;

#[derive(Clone, Copy)]
enum State {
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

pub(super) struct Token {
    state: State,
    is_perl: bool,
}

impl Token {
    pub(super) fn new(is_perl: bool) -> Self {
        Self { state: State::Start, is_perl }
    }

    /// Whether the token can go on with `c`.
    pub(super) fn push(&mut self, c: char) -> bool {
        self.state = match (self.state, c) {
            (State::Start, '"') | (State::Escape, '\\' | '"' | 'n' | 'r' | 't') => State::String,
            (State::Escape, '$' | '@' | 'x') if self.is_perl => State::String,
            (State::String, '$' | '@') if self.is_perl => return false,
            (State::String, '\n') => return false,
            (State::String, '\\') => State::Escape,
            (State::String, '"') => State::Closed,
            (State::String, _) => State::String,
            (State::Start, '-') => State::Minus,
            (State::Start | State::Minus | State::Integer, '0'..='9') => State::Integer,
            (State::Integer, '.') => State::Point,
            (State::Point | State::Fraction, '0'..='9') => State::Fraction,
            (State::Start | State::Word, _) if is_word(c) => State::Word,
            _ => return false,
        };
        true
    }

    /// Whether the token has ended, and leaves the code after it as it was.
    pub(super) fn is_complete(&self, value: &str) -> bool {
        const OPENERS: &str = "q qq qw qx qr m s y tr format sub __END__ __DATA__";
        match self.state {
            State::Word => !self.is_perl || OPENERS.split(' ').all(|word| word != value),
            State::Integer | State::Fraction | State::Closed => true,
            _ => false,
        }
    }
}
