//! The verdict on a hole, from the state that the reader is in.

use core::ops::Range;

use slashfmt_core::bytes::is_word;
use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards::limits::{Chars, Limits, PERL_TOKEN};
use slashfmt_core::guards::{PERL_ATTRIBUTE, PERL_CODE, PERL_QUOTED, PERL_WORD};

use super::quoted::QuoteKind;
use super::rules::{
    AFTER_SIGIL, AFTER_UNKNOWN, IN_COMMENT, IN_HERE_DOCUMENT, IN_QUOTE_LIKE, IN_QUOTES,
};
use super::state::{Declaration, Last, Perl, PerlMode};
use crate::place::Place;

impl Perl {
    pub(crate) const fn is_at_statement(&self) -> bool {
        matches!((self.mode, self.last, self.parentheses), (PerlMode::Code, Last::Semicolon, 0))
    }

    /// Handles a shell expansion, whose text is not known. Inside quotes or a comment, it is
    /// trusted not to end them.
    pub(crate) const fn unknown(&mut self) {
        self.settle();
        match self.mode {
            PerlMode::Quoted => {
                self.quoted.hole(&[], 0..0);
            }
            PerlMode::Comment => {}
            _ => self.mode = PerlMode::Lost,
        }
    }

    /// Handles `:raw` or a list, which may be a whole term or nothing.
    pub(super) const fn optional_term(&mut self) {
        if matches!(self.mode, PerlMode::Code) && !matches!(self.last, Last::Semicolon) {
            self.last = Last::Unsure;
        }
    }

    /// Judges a hole whose first layer is `PerlString`.
    pub(super) const fn string_hole(&mut self) -> Place {
        self.settle();
        let place = match (self.mode, self.hazard()) {
            (PerlMode::LostInAttribute, _) => {
                Place::limited(Limits::of(Chars::Word), &PERL_WORD, &[], self.cause())
            }
            (_, Some(reason)) => Place::refused(reason, self.cause()),
            _ if self.parentheses > 0 => {
                Place::guarded(&PERL_ATTRIBUTE, 0, self.parenthesis..self.parenthesis + 1)
            }
            _ => Place::SAFE,
        };
        self.pass_hole(Last::Operand);
        place
    }

    /// Judges a hole that Perl sees escaped for `inner`. It never refuses.
    pub(crate) const fn hole(&mut self, inner: &[Layer]) -> Place {
        let is_joined = is_word(self.recent[1]);
        let is_flag = matches!(self.mode, PerlMode::Flags);
        self.settle();
        let (is_code, cause) = (self.hazard().is_none(), self.cause());
        let place = match self.mode {
            PerlMode::Quoted if self.parentheses == 0 => self.quoted.hole(inner, cause),
            PerlMode::Comment if self.parentheses == 0 => {
                Place::limited(Limits::of(Chars::Line), &PERL_QUOTED, inner, cause)
            }
            PerlMode::Code if is_flag => {
                // An `e` would run the replacement.
                Place::limited(
                    Limits { ends: [b'e'; 2], ..Limits::of(Chars::Word) },
                    &PERL_CODE,
                    inner,
                    cause,
                )
            }
            PerlMode::Code if is_code && !is_joined && self.parentheses == 0 => {
                Place::limited(Limits::of(Chars::Any).with(PERL_TOKEN), &PERL_CODE, inner, 0..0)
            }
            _ => {
                let last = if let Some(here) = self.here { here.last } else { 0 };
                Place::limited(Limits { ends: [last; 2], ..Limits::WORD }, &PERL_WORD, inner, cause)
            }
        };
        self.pass_hole(Last::Unsure);
        place
    }

    /// The final verdict on the hole with the index `nth`, which was given `place`. Call it at the
    /// script's end.
    pub(crate) const fn amend(&self, nth: usize, place: Place) -> Place {
        self.executed.amend(nth, place)
    }

    /// Ends the token that was waiting for one more byte, as an opening quote would.
    const fn settle(&mut self) {
        while let PerlMode::Word
        | PerlMode::Operator(_)
        | PerlMode::Flags
        | PerlMode::OpenerEquals(_) = self.mode
        {
            if self.step(b'"', self.start) {
                break;
            }
        }
    }

    /// Why a string's opening quote might not open a string here.
    const fn hazard(&self) -> Option<&'static Reason> {
        Some(match self.mode {
            PerlMode::Code if self.recent[1] == b'\\' => &AFTER_SIGIL,
            PerlMode::Code if matches!(self.last, Last::SigilBrace) => &AFTER_SIGIL,
            PerlMode::Code => return None,
            PerlMode::Sigil { .. } | PerlMode::Sigils => &AFTER_SIGIL,
            PerlMode::Quoted => match (self.quoted.kind, self.quoted.open) {
                (QuoteKind::Single | QuoteKind::Double, b'"' | b'\'') => &IN_QUOTES,
                _ => &IN_QUOTE_LIKE,
            },
            PerlMode::Opener(Some(_)) => &IN_QUOTE_LIKE,
            PerlMode::HereStart | PerlMode::HereTag(_) | PerlMode::HereBody => &IN_HERE_DOCUMENT,
            PerlMode::Comment | PerlMode::Pod(_) => &IN_COMMENT,
            _ => &AFTER_UNKNOWN,
        })
    }

    const fn cause(&self) -> Range<usize> {
        self.start..self.start + 1
    }

    const fn pass_hole(&mut self, last: Last) {
        self.executed.holes += 1;
        (self.recent, self.is_escaped) = ([b'"'; 2], false);
        if self.parentheses == 0 {
            self.head = Declaration::None;
        }
        match (self.mode, &mut self.here) {
            (PerlMode::Code | PerlMode::Sigil { .. } | PerlMode::Sigils, _) => self.end_token(last),
            (PerlMode::HereBody, Some(here)) => {
                here.byte(b'"');
            }
            (
                PerlMode::Quoted | PerlMode::Comment | PerlMode::Pod(_) | PerlMode::LostInAttribute,
                _,
            ) => {}
            _ => self.mode = PerlMode::Lost,
        }
    }
}
