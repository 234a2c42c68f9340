//! Follows a script byte by byte, as GNU sed reads it.

use slashfmt_core::escape::Layer;
use slashfmt_core::guards::limits::{Chars, First, Limits, NOT_EMPTY};
use slashfmt_core::guards::{
    SED_COMMAND, SED_DELIMITER, SED_FLAGS, SED_LINE, SED_UNESCAPED, SED_WORD,
};

use crate::executed::Executed;
use crate::pattern::{PatternReader, PatternSyntax};
use crate::place::Place;

/// Text between two delimiters.
#[derive(Clone, Copy)]
enum SedPart {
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
enum SedState {
    Start,
    Address,
    /// Before the first delimiter.
    Opening(SedPart),
    In(SedPart),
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
pub(crate) struct Sed {
    state: SedState,
    delimiter: u8,
    /// Follows the open part or text.
    pattern: PatternReader,
    /// Where the open command's letter, or the address, starts.
    start: usize,
    /// The number of the first hole of the last replacement.
    replacement: usize,
    executed: Executed,
    /// Whether the text has an `s` or `y` with punctuation as its delimiter, which is rare outside
    /// a script.
    is_certain: bool,
    /// Whether the text has a command that matters, but that could be ordinary words, as `w file`
    /// could.
    is_likely: bool,
}

impl Sed {
    pub(crate) const START: Self = Self {
        state: SedState::Start,
        delimiter: 0,
        pattern: PatternReader::new(PatternSyntax::Sed),
        start: 0,
        replacement: 0,
        executed: Executed::NONE,
        is_certain: false,
        is_likely: false,
    };

    /// Whether the text so far is a script, and not just a piece of a pattern or replacement.
    pub(crate) const fn is_script(&self) -> bool {
        let is_open =
            matches!(self.state, SedState::Opening(_) | SedState::In(_) | SedState::Address);
        self.is_certain || (self.is_likely && !is_open && !matches!(self.state, SedState::Lost))
    }

    pub(crate) const fn is_at_statement(&self) -> bool {
        matches!(self.state, SedState::Start)
    }

    pub(crate) const fn byte(&mut self, byte: u8, offset: usize) {
        self.state = match (self.state, byte) {
            (SedState::Lost, _) => SedState::Lost,
            (SedState::In(part), _) => self.in_part(part, byte, offset),
            (SedState::Opening(_), b'\n' | b'\\' | 0x80..) => SedState::Lost,
            (SedState::Opening(part), _) => {
                self.is_likely = true;
                self.is_certain |= !matches!(part, SedPart::Address) && byte.is_ascii_punctuation();
                self.delimiter = byte;
                self.open(part)
            }
            (SedState::Letter(line), _) => {
                self.is_likely |= matches!((line, byte), (Line::File | Line::Shell, b' '));
                self.pattern = PatternReader::new(PatternSyntax::Replacement);
                self.in_line(line, true, byte, offset)
            }
            (SedState::Line { line, is_blank }, _) => self.in_line(line, is_blank, byte, offset),
            (_, b' ' | b'\t' | b'\r') => self.state,
            (SedState::Start | SedState::Flags | SedState::End, b';' | b'\n') => SedState::Start,
            (SedState::Start | SedState::Flags | SedState::End, b'}') => SedState::End,
            (_, b'#') => SedState::Letter(Line::Comment),
            (SedState::Flags, b'e') => {
                self.executed.mark(self.replacement, offset);
                SedState::Flags
            }
            (SedState::Flags, b'w') => SedState::Letter(Line::File),
            (SedState::Flags, b'g' | b'p' | b'i' | b'I' | b'm' | b'M')
            | (SedState::Flags | SedState::End, b'0'..=b'9') => self.state,
            (SedState::Flags | SedState::End, _) => {
                self.start = offset;
                SedState::Lost
            }
            (SedState::Start | SedState::Address, _) => self.command(byte, offset),
        };
    }

    const fn command(&mut self, byte: u8, offset: usize) -> SedState {
        self.start = offset;
        match byte {
            b'0'..=b'9' | b'$' | b',' | b'~' | b'+' | b'!' | b'I' | b'M' => SedState::Address,
            b'/' => {
                self.delimiter = byte;
                self.open(SedPart::Address)
            }
            b'\\' => SedState::Opening(SedPart::Address),
            b's' => SedState::Opening(SedPart::Pattern),
            b'y' => SedState::Opening(SedPart::From),
            // After a hole, which may have held the command.
            b'{' | b';' | b'\n' => SedState::Start,
            b'a' | b'i' | b'c' => SedState::Letter(Line::Text),
            b'r' | b'R' | b'w' | b'W' => SedState::Letter(Line::File),
            b'e' => SedState::Letter(Line::Shell),
            b':' | b'b' | b't' | b'T' | b'v' => SedState::Letter(Line::Label),
            b'=' | b'd' | b'D' | b'F' | b'g' | b'G' | b'h' | b'H' | b'l' | b'n' | b'N' | b'p'
            | b'P' | b'q' | b'Q' | b'x' | b'z' | b'}' => SedState::End,
            _ => SedState::Lost,
        }
    }

    const fn open(&mut self, part: SedPart) -> SedState {
        let is_regex = matches!(part, SedPart::Address | SedPart::Pattern);
        self.pattern = PatternReader::new(if is_regex {
            PatternSyntax::Sed
        } else {
            PatternSyntax::Replacement
        });
        self.replacement = self.executed.holes;
        SedState::In(part)
    }

    const fn in_part(&mut self, part: SedPart, byte: u8, offset: usize) -> SedState {
        if byte != self.delimiter || self.pattern.is_escaped() || self.pattern.is_in_set() {
            self.pattern.byte(byte, offset);
            return SedState::In(part);
        }
        match part {
            SedPart::Address => SedState::Address,
            SedPart::Pattern => self.open(SedPart::Replacement),
            SedPart::Replacement => SedState::Flags,
            SedPart::From => self.open(SedPart::To),
            SedPart::To => SedState::End,
        }
    }

    const fn in_line(&mut self, line: Line, is_blank: bool, byte: u8, offset: usize) -> SedState {
        let is_continued = matches!(line, Line::Text | Line::Shell) && self.pattern.is_escaped();
        match (line, byte) {
            (Line::Shell, b'\n') if is_blank && !is_continued => {
                // Without a command, `e` runs the pattern space.
                self.executed.mark(0, self.start);
                SedState::Start
            }
            (_, b'\n') if !is_continued => SedState::Start,
            (Line::Label, b';') => SedState::Start,
            (Line::Label, b' ' | b'\t') if !is_blank => SedState::Start,
            _ => {
                self.pattern.byte(byte, offset);
                SedState::Line { line, is_blank: is_blank && matches!(byte, b' ' | b'\t' | b'\\') }
            }
        }
    }

    /// Handles a shell expansion, whose text is not known. Inside a part or a line, it is trusted
    /// not to end it.
    pub(crate) const fn unknown(&mut self) {
        match self.state {
            SedState::In(_) | SedState::Line { .. } => {
                self.pattern.own_hole(&[]);
            }
            _ => self.state = SedState::Lost,
        }
    }

    /// Judges a hole that sed sees escaped for `inner`.
    pub(crate) const fn hole(&mut self, inner: &[Layer]) -> Place {
        self.executed.holes += 1;
        let (rule, limits) = match self.state {
            SedState::In(part) => return self.hole_in(part, inner),
            SedState::Start | SedState::Address | SedState::End => {
                if matches!(self.state, SedState::Start) {
                    self.state = SedState::Address;
                }
                return Place::limited(Limits::of(Chars::SedCommands), &SED_COMMAND, inner, 0..0);
            }
            SedState::Flags => (&SED_FLAGS, Limits::of(Chars::SedFlags)),
            SedState::Letter(line) => {
                self.pattern = PatternReader::new(PatternSyntax::Replacement);
                return self.hole_in_line(line, true, inner);
            }
            SedState::Line { line, is_blank } => return self.hole_in_line(line, is_blank, inner),
            // The value would choose the delimiter, and a second character could close the part.
            SedState::Opening(_) => {
                self.state = SedState::Lost;
                (&SED_WORD, Limits { len: 1, ..Limits::WORD })
            }
            SedState::Lost => (&SED_WORD, Limits::of(Chars::Word)),
        };
        Place::limited(limits, rule, inner, self.start..self.start + 1)
    }

    const fn hole_in_line(&mut self, line: Line, is_blank: bool, inner: &[Layer]) -> Place {
        self.state = SedState::Line { line, is_blank: false };
        let (rule, mut limits) = match line {
            Line::Text => (&SED_LINE, Limits::of(Chars::SedText)),
            Line::File | Line::Comment => (&SED_LINE, Limits::of(Chars::Line)),
            Line::Shell | Line::Label => (&SED_WORD, Limits::WORD),
        };
        if is_blank && matches!(line, Line::Text | Line::File) {
            // sed skips blanks here. In `a\text`, the backslash only marks where the text starts.
            limits = Limits { first: First::NoBlank, ..limits.with(NOT_EMPTY) };
            self.pattern = PatternReader::new(PatternSyntax::Replacement);
        }
        match (self.pattern.hole(inner, limits), line, inner) {
            (Some(place), Line::Text | Line::Shell, _) => place,
            (None, Line::Text, [Layer::SedReplacement]) if !is_blank => Place::SAFE,
            _ => Place::limited(limits, rule, inner, self.start..self.start + 1),
        }
    }

    const fn hole_in(&mut self, part: SedPart, inner: &[Layer]) -> Place {
        let chars = match (part, inner) {
            (SedPart::Replacement, [Layer::SedReplacement])
            | (SedPart::Address | SedPart::Pattern, [Layer::SedPattern]) => Chars::Any,
            // These layers escape everything but the delimiter. `ExtendedRegex` is for `sed -E`.
            (SedPart::Address | SedPart::Pattern, [Layer::BasicRegex | Layer::ExtendedRegex]) => {
                Chars::Any
            }
            (SedPart::Address | SedPart::Pattern, _) => Chars::SedPattern,
            (SedPart::Replacement, _) => Chars::SedReplacement,
            (SedPart::From | SedPart::To, _) => Chars::Line,
        };
        let mut limits = Limits { ends: [self.delimiter; 2], ..Limits::of(chars) };
        if matches!(part, SedPart::Address | SedPart::Pattern) && self.pattern.is_empty() {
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
        let len = if matches!(part, SedPart::Address) && self.delimiter == b'/' { 1 } else { 2 };
        Place::limited(limits, rule, inner, self.start..self.start + len)
    }

    /// The final verdict on the hole with the index `nth`, which was given `place`. Call it at the
    /// script's end.
    pub(crate) const fn amend(&self, nth: usize, place: Place) -> Place {
        let mut executed = self.executed;
        if let SedState::Letter(Line::Shell)
        | SedState::Line { line: Line::Shell, is_blank: true } = self.state
        {
            executed.mark(0, self.start);
        }
        executed.amend(nth, place)
    }
}
