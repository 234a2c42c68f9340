//! The reader for Perl source.
//!
//! Perl can't be lexed without running it: whether `/` divides or opens a pattern may depend on a
//! function's prototype. The lexer (`state`, `code`, `quotes`) goes on wherever the tokens alone
//! decide, and otherwise gives up. `runs` finds what runs text, and this file gives the verdicts.

mod code;
mod quotes;
mod reasons;
mod runs;
mod state;

use alloc::vec::Vec;
use core::ops::Range;

use runs::{Piece, builtin};
use slashfmt_core::escape::{Layer, Reason};
use slashfmt_core::guards::{NOT_EMPTY, PERL_PATTERN};
use state::{Kind, Lexer, Token};

use crate::outline::{Form, Hole, Outline};
use crate::pattern::{self, Spot, Syntax};
use crate::place::{Place, Verdict};
use crate::text::{Text, UNKNOWN, Unit, find_unescaped, is_one_of, store};

/// Judges the holes with `PerlString`. Those show that the template is Perl, so it also judges the
/// holes that have only a pattern layer.
pub(crate) fn read(outline: &Outline<'_>, places: &mut [Place]) {
    let text = Text::of(outline);
    let source = lex(&text.bytes);
    let (tokens, pieces) = runs::code(&source.tokens, &text.bytes);
    let doubt = doubt(&source).map(|(reason, range)| Place::refused(reason, text.cause(range)));
    let or_doubt = |slot: usize, place: Place| match (place.verdict, doubt) {
        (Verdict::Refused(_) | Verdict::Script(_), _) | (_, None) => (slot, place),
        (_, Some(doubt)) => (slot, if outline.hole(slot).is_trusted { place } else { doubt }),
    };

    // Every hole starts as refused. The later lists replace the verdicts on those that are not.
    let mut verdicts = Vec::new();
    for Token { kind, span } in &source.tokens {
        let reason = misplaced(*kind, &text.bytes[span.clone()]);
        let refused = Place::refused(reason, text.cause(span.start..span.start + 1));
        verdicts.extend(text.holes(span.clone()).map(|(_, slot)| (slot, refused)));
    }
    store(verdicts, &[&pattern::LAYERS[..], &[Layer::PerlString]].concat(), outline, places);

    let strings = tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Value);
    let strings = strings.filter_map(|(at, token)| {
        let slot = text.slot(token.span.start)?;
        // What the value is given to, such as `system`.
        let back = if matches!(pieces[..at], [.., _, (_, b"(")]) { 2 } else { 1 };
        let cause = text.cause(tokens[at.saturating_sub(back)].span.clone());
        Some(or_doubt(slot, string(outline.hole(slot), &pieces[..at], &pieces[at + 1..], cause)))
    });
    store(strings, &[Layer::PerlString], outline, places);

    let regexes = source.patterns.iter().flat_map(|(body, x)| in_pattern(&text, body.clone(), *x));
    store(regexes.map(|(slot, place)| or_doubt(slot, place)), &[Layer::Regex], outline, places);
}

/// Whether the program runs or loads text, or can't be read.
pub(crate) fn runs_text(text: &[Unit]) -> bool {
    let text = Text::new(text.iter().copied());
    let source = lex(&text.bytes);
    let mut tokens = source.tokens.iter().chain(&source.inner_tokens);
    doubt(&source).is_some() || tokens.any(|token| token.kind == Kind::Unknown)
}

fn lex(bytes: &[u8]) -> Lexer<'_> {
    let mut lexer = Lexer { bytes, ..Lexer::default() };
    while lexer.at < bytes.len() {
        let (start, patterns) = (lexer.at, lexer.patterns.len());
        if lexer.step().is_none() {
            lexer.patterns.truncate(patterns);
            lexer.tokens.push(Token { kind: Kind::Unreadable, span: start..bytes.len() });
            break;
        }
    }
    lexer
}

/// Why no value in this script is sure to stay data. What can't be read may run text too.
fn doubt(source: &Lexer<'_>) -> Option<(&'static Reason, Range<usize>)> {
    match source.tokens.last() {
        Some(Token { kind: Kind::Unreadable, span }) => {
            Some((&reasons::UNREADABLE, span.start..span.start + 1))
        }
        _ => runs::find(source).map(|range| {
            let opens = is_one_of(builtin(&source.bytes[range.clone()]), "open <> <ARGV>");
            (if opens { &reasons::OPENS } else { &reasons::RUNS_TEXT }, range)
        }),
    }
}

/// Why a hole inside this token is refused.
fn misplaced(kind: Kind, token: &[u8]) -> &'static Reason {
    match kind {
        // A variable would not help here, since the shell would read its text.
        Kind::QuoteLike if matches!(token, [b'`', ..] | [b'q', b'x', ..]) => &reasons::RUNS_TEXT,
        Kind::String => &reasons::IN_QUOTES,
        Kind::QuoteLike => &reasons::IN_QUOTE_LIKE,
        Kind::HereDocument => &reasons::IN_HERE_DOCUMENT,
        Kind::Comment => &reasons::IN_COMMENT,
        Kind::Attribute => &reasons::IN_ATTRIBUTE,
        Kind::Variable => &reasons::AFTER_SIGIL,
        Kind::Unreadable => &reasons::UNREADABLE,
        Kind::Word | Kind::Name | Kind::Symbol | Kind::Value | Kind::Unknown => &reasons::NO_STRING,
    }
}

/// Judges a `PerlString` that stands where Perl takes a string.
fn string(hole: Hole, before: &[Piece<'_>], after: &[Piece<'_>], cause: Range<usize>) -> Place {
    let next = after.first().map_or(&b";"[..], |piece| piece.1);
    let (function, is_whole) = match before {
        [.., (Kind::Word, function), (_, b"(")] => (builtin(function), next == b")"),
        [.., (Kind::Word, function)] => (builtin(function), is_one_of(next, "; } ) or and if")),
        _ => (&b""[..], false),
    };
    let is_whole = is_whole && hole.form == Form::Value && hole.stack.layers().len() == 1;
    let operand = if let [outside @ .., (_, b"(")] = before { outside } else { before };
    let is_pattern = function == b"split" || matches!(operand, [.., (_, b"=" | b"!"), (_, b"~")]);
    if hole.form == Form::List && b"/<%&*".contains(&next[0]) {
        Place::refused(&reasons::LIST, 0..0)
    } else if hole.is_trusted {
        Place::SAFE
    } else if is_whole && is_one_of(function, "system exec") {
        Place::script(&reasons::COMMAND, cause)
    } else if next == b"->" || (is_whole && is_one_of(function, "eval require do")) {
        Place::refused(&reasons::CODE, cause)
    } else if is_pattern && hole.stack.layers().last() != Some(&Layer::Regex) {
        Place::refused(&reasons::AS_PATTERN, cause)
    } else {
        Place::SAFE
    }
}

/// Judges the holes of a pattern as values that are escaped for `Regex` alone. It leaves out those
/// after a variable, whose name or subscript a value could continue.
fn in_pattern(text: &Text, body: Range<usize>, is_verbose: bool) -> Vec<(usize, Place)> {
    let bytes = &text.bytes[body.clone()];
    let variable = [b'$', b'@'].iter().filter_map(|&sigil| find_unescaped(bytes, sigil)).min();
    let delimiters = [text.bytes[body.start - 1], text.bytes.get(body.end).copied().unwrap_or(0)];
    let not_empty = if bytes.iter().all(|&byte| byte >= UNKNOWN) { NOT_EMPTY } else { 0 };
    let data = not_empty | u64::from(u16::from_le_bytes(delimiters));
    let guarded = Place::guarded(&PERL_PATTERN, data, text.cause(body.start - 1..body.start));
    let found =
        pattern::scan(text, body.clone(), Syntax { is_verbose, ..Syntax::of(Layer::Regex) });
    let clear = found.iter().filter(|hole| variable.is_none_or(|at| hole.at < body.start + at));
    let verdict = |hole: &pattern::Found| match hole.spot {
        Spot::Text => Some((hole.slot, guarded)),
        Spot::Set { .. } => None,
        Spot::Count | Spot::Refused(_) => Some((hole.slot, pattern::place(hole, 0))),
    };
    clear.filter_map(verdict).collect()
}
