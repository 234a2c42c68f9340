//! The reader for a Windows command line, as `CommandLineToArgvW` and the C runtime split it.

use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards::WINDOWS_PROGRAM;

use super::launcher::Launcher;
use super::neighbours::{WordEnd, following, is_for};
use crate::outline::{Form, Outline};
use crate::place::Place;

const IN_QUOTES: Reason = Reason {
    problem: "inside the template's own quotes",
    help: "the argument brings its own quotes; remove the template's, and pass the whole word as the argument",
};
const JOINED: Reason = Reason {
    problem: "against other text, which would change what its quotes mean",
    help: "put spaces around the placeholder, and pass the whole word as the argument",
};
const AMBIGUOUS: Reason = Reason {
    problem: "after a quote that Windows programs read in different ways",
    help: "start with the program's name, in one pair of quotes or none, and write `\\\"` for a quote in an argument",
};

struct WindowsCommandLine {
    /// The offset of the quote that is open.
    quote: Option<usize>,
    /// The offset of the first quote that parsers disagree on.
    ambiguous: Option<usize>,
    /// The offset at which the present word started.
    word: Option<usize>,
    /// The word after its last slash, without quotes.
    name: WordEnd,
    /// Whether an odd number of backslashes came last.
    is_escaped: bool,
    /// The start and end of the first word, once it has ended.
    program: Option<[usize; 2]>,
    launcher: Launcher,
}

pub(super) const fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let mut line = WindowsCommandLine {
        quote: None,
        ambiguous: None,
        word: None,
        name: WordEnd::EMPTY,
        is_escaped: false,
        program: None,
        launcher: Launcher::None,
    };
    let mut cursor = outline.cursor();
    loop {
        let (mut text, mut offset) = (cursor.text(), cursor.offset());
        let Some((slot, hole)) = cursor.take_hole() else { return };
        while let [byte, rest @ ..] = text {
            line.byte(*byte, rest, offset);
            (text, offset) = (rest, offset + 1);
        }
        if is_for(&hole, Layer::WindowsArg) {
            places[slot] = line.place(hole.form, following(cursor), offset);
        }
        // Trusted text at the start is taken for the program.
        if line.word.is_none() && (!matches!(hole.form, Form::Raw) || line.program.is_none()) {
            line.word = Some(offset);
        }
    }
}

impl WindowsCommandLine {
    const fn byte(&mut self, byte: u8, rest: &[u8], offset: usize) {
        let is_escaped = self.is_escaped;
        self.is_escaped = byte == b'\\' && !is_escaped;
        if matches!((byte, self.quote), (b' ' | b'\t', None)) {
            return self.end_word(offset);
        }
        let start = if let Some(start) = self.word { start } else { offset };
        self.word = Some(start);
        // The program's name has no escapes, and `CommandLineToArgvW` honours a quote only at its
        // start. The parsers disagree on these cases.
        let is_ambiguous = match (byte, self.quote, self.program) {
            (b'"', _, None) if is_escaped => true,
            (b' ' | b'\t', Some(quote), None) => quote != start,
            (b'"', Some(_), _) => !is_escaped && matches!(rest, [b'"', ..]),
            _ => false,
        };
        if is_ambiguous && self.ambiguous.is_none() {
            self.ambiguous = if byte == b'"' { Some(offset) } else { self.quote };
        }
        match byte {
            b'"' if is_escaped => {}
            b'"' => self.quote = if self.quote.is_some() { None } else { Some(offset) },
            b'\\' | b'/' => self.name = WordEnd::EMPTY,
            _ => self.name.push(byte),
        }
    }

    const fn end_word(&mut self, offset: usize) {
        let Some(start) = self.word.take() else { return };
        if self.program.is_none() {
            (self.program, self.launcher) = (Some([start, offset]), Launcher::of(self.name.get()));
        } else {
            self.launcher = self.launcher.after(self.name.get());
        }
        self.name = WordEnd::EMPTY;
    }

    const fn place(&self, form: Form, after: Option<&[u8]>, offset: usize) -> Place {
        match (self.ambiguous, self.quote, self.word) {
            (Some(quote), ..) => return Place::refused(&AMBIGUOUS, quote..quote + 1),
            (_, Some(quote), _) => return Place::refused(&IN_QUOTES, quote..quote + 1),
            (.., Some(start)) => return Place::refused(&JOINED, start..offset),
            _ => {}
        }
        if !matches!(after, Some([] | [b' ' | b'\t', ..])) {
            return Place::refused(&JOINED, offset..offset + after.is_some() as usize);
        }
        match (self.program, self.launcher.refusal(matches!(form, Form::List))) {
            (None, _) => Place::guarded(&WINDOWS_PROGRAM, 0, offset..offset),
            (Some([start, end]), Some(reason)) => Place::refused(reason, start..end),
            (Some(_), None) => Place::SAFE,
        }
    }
}
