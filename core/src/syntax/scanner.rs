//! The template grammar: what a placeholder is, and what strict reading refuses.
//!
//! Everything here is `const`, so the procedural macros, constant evaluation and
//! `Template::parse` all run this one scanner.

use super::dialect::Dialect;
use super::fault::{Fault, FaultDetail};
use super::guess;
use super::lexer::{char_end, name_end, opens_full_width, placeholder_at, rest};
use super::piece::{Piece, Placeholder, Spec, TextPiece};
use super::resolve::Resolver;
use super::written::{Mention, WrittenPlaceholder};

/// The longest template that strict reading accepts.
const MAX_LEN: usize = 16 << 20;

/// Reads a template strictly, piece by piece.
#[derive(Clone, Copy, Debug)]
pub struct Scanner<'a> {
    pub(super) template: &'a str,
    pub(super) resolver: Resolver<'a>,
    at: usize,
    max_len: usize,
    /// Whether the template has a name, `{}` or a spec. Its author may then be thinking of
    /// `format!`, so text that `format!` would read differently, such as `\{}`, is refused.
    is_like_format: bool,
    /// Whether a `}}` that closes nothing is refused. In a macro it always is, since any literal
    /// may have come from `format!`.
    checks_closing_braces: bool,
    /// How many `{` in the literal text are not yet closed. While there is one, `}}` is fine, as in
    /// `{"a": {"b": 1}}`.
    open_braces: usize,
}

impl<'a> Scanner<'a> {
    /// Starts at the beginning of `template`, with any number of arguments.
    pub const fn new(template: &'a str, dialect: Dialect) -> Self {
        let is_like_format = dialect.has_names() && is_like_format(template, dialect);
        Self {
            template,
            resolver: Resolver::new(dialect),
            at: 0,
            max_len: MAX_LEN,
            is_like_format,
            checks_closing_braces: is_like_format || matches!(dialect, Dialect::Macro),
            open_braces: 0,
        }
    }

    /// Reads the `Named` dialect, in which `names` are the arguments.
    pub const fn named(template: &'a str, names: &'a [&'a str]) -> Self {
        let mut scanner = Self::new(template, Dialect::Named).with_arguments(names.len());
        scanner.resolver.names = names;
        scanner
    }

    /// Lets names be found by binary search. `order` has the position of each name, sorted by name,
    /// or is empty.
    #[must_use]
    pub const fn with_name_order(mut self, order: &'a [usize]) -> Self {
        self.resolver.name_order = order;
        self
    }

    /// Sets the number of arguments, so that a higher index is a fault.
    #[must_use]
    pub const fn with_arguments(mut self, given: usize) -> Self {
        self.resolver.given = given;
        self
    }

    pub const fn with_max_len(self, max_len: usize) -> Self {
        Self { max_len, ..self }
    }

    pub const fn template(&self) -> &'a str {
        self.template
    }

    /// The next piece. This is `Iterator::next` for constant evaluation.
    pub const fn next_piece(&mut self) -> Option<Piece<'a>> {
        let bytes = self.template.as_bytes();
        let (start, len) = (self.at, bytes.len());
        if start == len {
            return None;
        }
        if len > self.max_len {
            return Some(self.fault(FaultDetail::TooLong { limit: self.max_len }, len));
        }
        Some(match bytes[start] {
            b'\\' => self.escape(),
            b'{' => self.brace(),
            b'}' if self.checks_closing_braces
                && self.open_braces == 0
                && matches!(rest(bytes, start + 1), [b'}', ..]) =>
            {
                self.fault(FaultDetail::DoubledClose, start + 2)
            }
            0xEF if opens_full_width(bytes, start) => {
                let inside = start + "｛".len();
                let (detail, end) =
                    guess::malformed(self.template, start, inside, self.resolver.dialect);
                self.fault(detail, end)
            }
            _ => self.text(start),
        })
    }

    /// Reads a run of text. The character at `start` counts as text even if it is a brace or a
    /// backslash.
    const fn text(&mut self, start: usize) -> Piece<'a> {
        let bytes = self.template.as_bytes();
        match bytes[start] {
            b'{' => self.open_braces += 1,
            b'}' if self.open_braces > 0 => self.open_braces -= 1,
            _ => {}
        }
        let (mut end, len) = (start + 1, bytes.len());
        while end < len {
            match bytes[end] {
                b'\\' | b'{' => break,
                b'}' if self.checks_closing_braces => break,
                0xEF if opens_full_width(bytes, end) => break,
                _ => end += 1,
            }
        }
        self.at = end;
        Piece::Text(TextPiece { source: self.template, range: start..end, start })
    }

    const fn escape(&mut self) -> Piece<'a> {
        let (bytes, dialect) = (self.template.as_bytes(), self.resolver.dialect);
        let next = self.at + 1;
        match rest(bytes, next) {
            [] => self.fault(FaultDetail::TrailingBackslash, next),
            [b'{', ..] if self.is_like_format || dialect.refuses_escaped_names() => {
                match WrittenPlaceholder::at(self.template, next, dialect) {
                    Some(written) if self.is_escaped_by_mistake(written.argument) => {
                        self.fault(FaultDetail::EscapedPlaceholder, written.end)
                    }
                    _ => self.text(next),
                }
            }
            [b'\\' | b'{' | b'}', ..] | [0xEF, 0xBD, 0x9B, ..] => self.text(next),
            [b'0'..=b'9', ..] if follows_brace_and_digits(bytes, self.at) => self.text(next),
            [letter @ (b't' | b'n'), ..] if matches!(dialect, Dialect::Named) => {
                self.at = next + 1;
                Piece::Text(TextPiece {
                    source: if *letter == b't' { "\t" } else { "\n" },
                    range: 0..1,
                    start: next,
                })
            }
            _ => self.fault(FaultDetail::NeedlessEscape, char_end(self.template, next)),
        }
    }

    /// Whether the backslash at `self.at`, which stands before a whole placeholder for `argument`,
    /// was probably meant as text, as in `C:\{dir}`.
    const fn is_escaped_by_mistake(&self, argument: Mention<'_>) -> bool {
        let follows_dollar = self.at > 0 && self.template.as_bytes()[self.at - 1] == b'$';
        match argument {
            Mention::Name(_) if !follows_dollar => true,
            // As in JavaScript's `$\{user.name}`.
            Mention::Name(name) if name_end(name.as_bytes(), 0, false) < name.len() => false,
            // The shell's `$\{HOME}`, find's `\{}` and a pattern's `\{2}`.
            _ => self.is_like_format,
        }
    }

    const fn brace(&mut self) -> Piece<'a> {
        let (open, dialect) = (self.at, self.resolver.dialect);
        let (resolved, end) =
            if let Some((index, end)) = placeholder_at(self.template.as_bytes(), open) {
                match self.resolver.argument(Mention::Number(index)) {
                    Ok(argument) => (Ok((argument, Spec::NONE)), end),
                    Err(detail) => (Err(detail), end),
                }
            } else if self.is_like_format
                && let Some(written) = WrittenPlaceholder::at(self.template, open, dialect)
            {
                (self.resolver.placeholder(&written), written.end)
            } else if let Some((detail, end)) = guess::stray_brace(self.template, open, dialect) {
                (Err(detail), end)
            } else {
                return self.text(open);
            };
        match resolved {
            Ok((argument, spec)) => {
                self.at = end;
                Piece::Placeholder(Placeholder { argument, spec, span: open..end })
            }
            Err(detail) => self.fault(detail, end),
        }
    }

    const fn fault(&mut self, detail: FaultDetail, end: usize) -> Piece<'a> {
        let fault = Fault { detail, dialect: self.resolver.dialect, start: self.at, end };
        self.at = end;
        Piece::Fault(fault)
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        self.next_piece()
    }
}

/// Whether the template has a placeholder other than a bare number: a name, `{}` or a spec.
const fn is_like_format(template: &str, dialect: Dialect) -> bool {
    let (bytes, mut at) = (template.as_bytes(), 0);
    while at < bytes.len() && bytes.len() <= MAX_LEN {
        if bytes[at] == b'{'
            && placeholder_at(bytes, at).is_none()
            && WrittenPlaceholder::at(template, at, dialect).is_some()
        {
            return true;
        }
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    false
}

const fn follows_brace_and_digits(bytes: &[u8], mut at: usize) -> bool {
    while at > 0 && bytes[at - 1].is_ascii_digit() {
        at -= 1;
    }
    at > 0 && bytes[at - 1] == b'{'
}
