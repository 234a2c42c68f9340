//! Follows a script byte by byte, as GNU sed reads it.

use super::rules::{SED_COMMAND, SED_DELIMITER, SED_FLAGS, SED_LINE, SED_UNESCAPED, SED_WORD};
use crate::escape::Layer;
use crate::interpolate::place::Place;
use crate::interpolate::readers::limits::{Chars, Executed, First, Limits, NOT_EMPTY};
use crate::interpolate::readers::pattern::{Pattern, Syntax};

/// Text between two delimiters.
#[derive(Clone, Copy)]
enum Part {
    Address,
    Pattern,
    Replacement,
    /// The two lists of `y`.
    From,
    To,
}

/// What the rest of a line is for.
#[derive(Clone, Copy)]
enum Line {
    Text,
    File,
    Shell,
    Label,
    Comment,
}

#[derive(Clone, Copy)]
enum State {
    Start,
    Address,
    /// Before the first delimiter.
    Opening(Part),
    In(Part),
    Flags,
    /// After a command that takes at most a number.
    End,
    /// Right after the letter of a command that takes the rest of the line.
    Letter(Line),
    Line {
        line: Line,
        is_blank: bool,
    },
    Lost,
}

#[derive(Clone, Copy)]
pub(in crate::interpolate) struct Sed {
    state: State,
    delimiter: u8,
    /// Follows the open part or text.
    pattern: Pattern,
    /// Where the open command's letter, or the address, starts.
    start: usize,
    /// The number of the first hole of the last replacement.
    replacement: usize,
    executed: Executed,
    /// Whether it has an `s` or `y` with punctuation for a delimiter, which prose hardly has.
    is_certain: bool,
    /// Whether it has a command that matters, but could be chance, as in `w file`.
    is_likely: bool,
}

impl Sed {
    pub(in crate::interpolate) const START: Self = Self {
        state: State::Start,
        delimiter: 0,
        pattern: Pattern::new(Syntax::Sed),
        start: 0,
        replacement: 0,
        executed: Executed::NONE,
        is_certain: false,
        is_likely: false,
    };

    /// Whether the text so far is a script, and not just a piece of a pattern or replacement.
    pub(in crate::interpolate) const fn is_script(&self) -> bool {
        let is_open = matches!(self.state, State::Opening(_) | State::In(_) | State::Address);
        self.is_certain || (self.is_likely && !is_open && !matches!(self.state, State::Lost))
    }

    pub(in crate::interpolate) const fn is_at_statement(&self) -> bool {
        matches!(self.state, State::Start)
    }

    pub(in crate::interpolate) const fn byte(&mut self, byte: u8, offset: usize) {
        self.state = match (self.state, byte) {
            (State::Lost, _) => State::Lost,
            (State::In(part), _) => self.in_part(part, byte, offset),
            (State::Opening(_), b'\n' | b'\\' | 0x80..) => State::Lost,
            (State::Opening(part), _) => {
                self.is_likely = true;
                self.is_certain |= !matches!(part, Part::Address) && byte.is_ascii_punctuation();
                self.delimiter = byte;
                self.open(part)
            }
            (State::Letter(line), _) => {
                self.is_likely |= matches!((line, byte), (Line::File | Line::Shell, b' '));
                self.pattern = Pattern::new(Syntax::Replacement);
                self.in_line(line, true, byte, offset)
            }
            (State::Line { line, is_blank }, _) => self.in_line(line, is_blank, byte, offset),
            (_, b' ' | b'\t' | b'\r') => self.state,
            (State::Start | State::Flags | State::End, b';' | b'\n') => State::Start,
            (State::Start | State::Flags | State::End, b'}') => State::End,
            (_, b'#') => State::Letter(Line::Comment),
            (State::Flags, b'e') => {
                self.executed.mark(self.replacement, offset);
                State::Flags
            }
            (State::Flags, b'w') => State::Letter(Line::File),
            (State::Flags, b'g' | b'p' | b'i' | b'I' | b'm' | b'M')
            | (State::Flags | State::End, b'0'..=b'9') => self.state,
            (State::Flags | State::End, _) => {
                self.start = offset;
                State::Lost
            }
            (State::Start | State::Address, _) => self.command(byte, offset),
        };
    }

    const fn command(&mut self, byte: u8, offset: usize) -> State {
        self.start = offset;
        match byte {
            b'0'..=b'9' | b'$' | b',' | b'~' | b'+' | b'!' | b'I' | b'M' => State::Address,
            b'/' => {
                self.delimiter = byte;
                self.open(Part::Address)
            }
            b'\\' => State::Opening(Part::Address),
            b's' => State::Opening(Part::Pattern),
            b'y' => State::Opening(Part::From),
            // After a hole, which may have held the command.
            b'{' | b';' | b'\n' => State::Start,
            b'a' | b'i' | b'c' => State::Letter(Line::Text),
            b'r' | b'R' | b'w' | b'W' => State::Letter(Line::File),
            b'e' => State::Letter(Line::Shell),
            b':' | b'b' | b't' | b'T' | b'v' => State::Letter(Line::Label),
            b'=' | b'd' | b'D' | b'F' | b'g' | b'G' | b'h' | b'H' | b'l' | b'n' | b'N' | b'p'
            | b'P' | b'q' | b'Q' | b'x' | b'z' | b'}' => State::End,
            _ => State::Lost,
        }
    }

    const fn open(&mut self, part: Part) -> State {
        let is_regex = matches!(part, Part::Address | Part::Pattern);
        self.pattern = Pattern::new(if is_regex { Syntax::Sed } else { Syntax::Replacement });
        self.replacement = self.executed.holes;
        State::In(part)
    }

    const fn in_part(&mut self, part: Part, byte: u8, offset: usize) -> State {
        if byte != self.delimiter || self.pattern.is_escaped() || self.pattern.is_in_set() {
            self.pattern.byte(byte, offset);
            return State::In(part);
        }
        match part {
            Part::Address => State::Address,
            Part::Pattern => self.open(Part::Replacement),
            Part::Replacement => State::Flags,
            Part::From => self.open(Part::To),
            Part::To => State::End,
        }
    }

    const fn in_line(&mut self, line: Line, is_blank: bool, byte: u8, offset: usize) -> State {
        let is_continued = matches!(line, Line::Text | Line::Shell) && self.pattern.is_escaped();
        match (line, byte) {
            (Line::Shell, b'\n') if is_blank && !is_continued => {
                // Without a command, `e` runs the pattern space.
                self.executed.mark(0, self.start);
                State::Start
            }
            (_, b'\n') if !is_continued => State::Start,
            (Line::Label, b';') => State::Start,
            (Line::Label, b' ' | b'\t') if !is_blank => State::Start,
            _ => {
                self.pattern.byte(byte, offset);
                State::Line { line, is_blank: is_blank && matches!(byte, b' ' | b'\t' | b'\\') }
            }
        }
    }

    /// Text that is not known. Inside a part or a line, it is trusted to stay there.
    pub(in crate::interpolate) const fn unknown(&mut self) {
        match self.state {
            State::In(_) | State::Line { .. } => {
                self.pattern.own_hole(&[]);
            }
            _ => self.state = State::Lost,
        }
    }

    /// Judges a hole that sed sees escaped for `inner`.
    pub(in crate::interpolate) const fn hole(&mut self, inner: &[Layer]) -> Place {
        self.executed.holes += 1;
        let (rule, limits) = match self.state {
            State::In(part) => return self.hole_in(part, inner),
            State::Start | State::Address | State::End => {
                if matches!(self.state, State::Start) {
                    self.state = State::Address;
                }
                return Limits::of(Chars::SedCommands).place(&SED_COMMAND, inner, 0..0);
            }
            State::Flags => (&SED_FLAGS, Limits::of(Chars::SedFlags)),
            State::Letter(line) => {
                self.pattern = Pattern::new(Syntax::Replacement);
                return self.hole_in_line(line, true, inner);
            }
            State::Line { line, is_blank } => return self.hole_in_line(line, is_blank, inner),
            // The value would choose the delimiter, and a second character could close the part.
            State::Opening(_) => {
                self.state = State::Lost;
                (&SED_WORD, Limits { len: 1, ..Limits::WORD })
            }
            State::Lost => (&SED_WORD, Limits::of(Chars::Word)),
        };
        limits.place(rule, inner, self.start..self.start + 1)
    }

    const fn hole_in_line(&mut self, line: Line, is_blank: bool, inner: &[Layer]) -> Place {
        self.state = State::Line { line, is_blank: false };
        let (rule, mut limits) = match line {
            Line::Text => (&SED_LINE, Limits::of(Chars::SedText)),
            Line::File | Line::Comment => (&SED_LINE, Limits::of(Chars::Line)),
            Line::Shell | Line::Label => (&SED_WORD, Limits::WORD),
        };
        if is_blank && matches!(line, Line::Text | Line::File) {
            // sed skips blanks here. In `a\text`, the backslash only marks where the text starts.
            limits = Limits { first: First::NoBlank, ..limits.with(NOT_EMPTY) };
            self.pattern = Pattern::new(Syntax::Replacement);
        }
        match (self.pattern.hole(inner, limits), line, inner) {
            (Some(place), Line::Text | Line::Shell, _) => place,
            (None, Line::Text, [Layer::SedReplacement]) if !is_blank => Place::SAFE,
            _ => limits.place(rule, inner, self.start..self.start + 1),
        }
    }

    const fn hole_in(&mut self, part: Part, inner: &[Layer]) -> Place {
        let chars = match (part, inner) {
            (Part::Replacement, [Layer::SedReplacement])
            | (Part::Address | Part::Pattern, [Layer::SedPattern]) => Chars::Any,
            // These leave out only the delimiter. The second is for `sed -E`.
            (Part::Address | Part::Pattern, [Layer::BasicRegex | Layer::ExtendedRegex]) => {
                Chars::Any
            }
            (Part::Address | Part::Pattern, _) => Chars::SedPattern,
            (Part::Replacement, _) => Chars::SedReplacement,
            (Part::From | Part::To, _) => Chars::Line,
        };
        let mut limits = Limits { ends: [self.delimiter; 2], ..Limits::of(chars) };
        if matches!(part, Part::Address | Part::Pattern) && self.pattern.is_empty() {
            // An empty pattern stands for the last one used.
            limits = limits.with(NOT_EMPTY);
        }
        let rule = match (self.pattern.hole(inner, limits), chars, inner) {
            (Some(place), ..) => return place,
            (None, Chars::Any, [Layer::SedPattern | Layer::SedReplacement]) => {
                if self.delimiter == b'/' {
                    return Place::SAFE;
                }
                &SED_DELIMITER
            }
            _ => &SED_UNESCAPED,
        };
        let len = if matches!(part, Part::Address) && self.delimiter == b'/' { 1 } else { 2 };
        limits.place(rule, inner, self.start..self.start + len)
    }

    /// At the script's end, the final verdict on its hole number `nth`, which was given `place`.
    pub(in crate::interpolate) const fn amend(&self, nth: usize, place: Place) -> Place {
        let mut executed = self.executed;
        if let State::Letter(Line::Shell) | State::Line { line: Line::Shell, is_blank: true } =
            self.state
        {
            executed.mark(0, self.start);
        }
        executed.amend(nth, place)
    }
}
