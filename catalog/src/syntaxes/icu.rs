//! ICU MessageFormat, as FormatJS reads it.

use std::collections::BTreeSet;
use std::ops::Range;

use slashfmt_locale::{Category, NumberFormat};

use super::fault::TextFault;
use crate::limits::{MAX_ARMS, MAX_DEPTH};
use crate::model::{
    ArgumentName, Arm, ArmKey, MessagePart, MessageTree, PrintedArgument, Selector, Span,
};
use crate::words::quoted;

/// The digits that JavaScript's `Intl.NumberFormat` shows by default.
pub const INTL_DIGITS: NumberFormat =
    NumberFormat { max_fraction: Some(3), ..NumberFormat::AS_PRINTED };

/// The most bytes in the name of a plural's argument. Each `#` repeats it.
const MAX_NAME: usize = 100;

const BRACE_HELP: &str = "write a placeholder as `{name}`, or `'{'` for a brace";
const TAG_HELP: &str =
    "write a tag as `<b>…</b>`, or `'<'` for the sign; for attributes, the message must be HTML";

/// Reads `text`, and gives the keys of its plurals' arms that no number can have.
pub fn read(
    text: &str,
    is_html: bool,
    message: &mut MessageTree,
) -> Result<Vec<Range<usize>>, TextFault> {
    let mut parser = IcuParser {
        text,
        at: 0,
        span: message.span,
        is_html,
        tags: BTreeSet::new(),
        unreached: Vec::new(),
    };
    parser.parts(message, None, 0)?;
    if parser.at < text.len() {
        return Err(parser.fault(parser.at..parser.at + 2, "closes no tag", TAG_HELP));
    }
    message.tags = parser.tags.into_iter().map(Into::into).collect();
    Ok(parser.unreached)
}

struct IcuParser<'a> {
    text: &'a str,
    at: usize,
    /// That of the whole string.
    span: Span,
    /// In an HTML message tags are text, which a later check reads as a browser would.
    is_html: bool,
    tags: BTreeSet<&'a str>,
    unreached: Vec<Range<usize>>,
}

impl<'a> IcuParser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take_while(&mut self, is_part: fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.len() - rest.trim_start_matches(is_part).len()];
        self.at += taken.len();
        taken
    }

    /// Passes any blanks, and then `sign` if it comes next.
    fn take(&mut self, sign: &str) -> bool {
        self.take_while(|c| {
            matches!(
                c,
                '\t'..='\r' | ' ' | '\u{85}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}'
            )
        });
        let is_there = self.rest().starts_with(sign);
        self.at += if is_there { sign.len() } else { 0 };
        is_there
    }

    /// A name or a keyword, after any blanks.
    fn word(&mut self) -> &'a str {
        self.take("");
        self.take_while(|c| c == '_' || c.is_alphanumeric())
    }

    fn fault(&self, span: Range<usize>, ending: &str, help: &str) -> TextFault {
        let span = span.start
            ..(span.end..)
                .find(|&end| end >= self.text.len() || self.text.is_char_boundary(end))
                .unwrap_or(0)
                .min(self.text.len());
        TextFault {
            summary: format!("{} {ending}", quoted(&self.text[span.clone()])),
            span,
            help: help.to_owned(),
        }
    }

    /// Reads up to the end of the text, an arm or a tag. `count` is what `#` prints here.
    fn parts(
        &mut self,
        out: &mut MessageTree,
        count: Option<&PrintedArgument>,
        depth: usize,
    ) -> Result<(), TextFault> {
        if depth > MAX_DEPTH {
            let ending = format!("is nested more than {MAX_DEPTH} deep");
            return Err(self.fault(
                self.at - 1..self.at,
                &ending,
                "split the message into several",
            ));
        }
        loop {
            out.push_text(self.take_while(|c| !matches!(c, '{' | '}' | '#' | '<' | '\'')));
            let start = self.at;
            match (self.rest().as_bytes(), count) {
                ([], _) => return Ok(()),
                ([b'}', ..], _) if depth > 0 => return Ok(()),
                ([b'<', b'/', ..], _) if !self.is_html => return Ok(()),
                ([b'{', ..], _) => out.push(self.argument(depth)?),
                ([b'#', ..], Some(count)) => {
                    self.at += 1;
                    let span = self.span.within(start..self.at);
                    out.push(MessagePart::Argument(PrintedArgument { span, ..count.clone() }));
                }
                ([b'<', letter, ..], _) if letter.is_ascii_alphabetic() => {
                    self.tag(out, count, depth)?
                }
                ([b'\'', b'{' | b'}' | b'<' | b'>', ..], _) | ([b'\'', b'#', ..], Some(_)) => {
                    self.quote(out)?
                }
                (bytes, _) => {
                    out.push_text(&self.rest()[..1]);
                    self.at += 1 + usize::from(bytes.starts_with(b"''"));
                }
            }
        }
    }

    /// Text between apostrophes, in which no sign is special.
    fn quote(&mut self, out: &mut MessageTree) -> Result<(), TextFault> {
        let start = self.at;
        loop {
            self.at += 1;
            out.push_text(self.take_while(|c| c != '\''));
            self.at = self.text.len().min(self.at + 1);
            if !self.rest().starts_with('\'') {
                break;
            }
            out.push_text("'");
        }
        // As in `l'{name}`, which FormatJS prints as `l{name}`.
        let is_closed = self.at > start + 2
            && self.text[..self.at].ends_with('\'')
            && !self.rest().starts_with(char::is_alphabetic);
        if self.text[..start].ends_with(char::is_alphabetic) && !is_closed {
            let help = "write the apostrophe twice, or write `’`";
            return Err(self.fault(
                start..start + 2,
                "starts a quotation, which is plain text",
                help,
            ));
        }
        Ok(())
    }

    fn tag(
        &mut self,
        out: &mut MessageTree,
        count: Option<&PrintedArgument>,
        depth: usize,
    ) -> Result<(), TextFault> {
        let start = self.at;
        self.at += 1;
        let name = self.take_while(|c| c.is_alphanumeric() || matches!(c, '-' | '.' | '_'));
        out.push_text(&self.text[start..self.at]);
        let opening = start..self.at;
        if self.is_html {
            self.tags.insert(name);
        } else if self.take("/>") {
            out.push_text("/>");
        } else if self.take(">") {
            self.tags.insert(name);
            out.push_text(">");
            self.parts(out, count, depth + 1)?;
            if !(self.take(&format!("</{name}")) && self.take(">")) {
                return Err(self.fault(start..opening.end + 1, "is not closed", TAG_HELP));
            }
            out.push_text(&format!("</{name}>"));
        } else {
            return Err(self.fault(opening, "starts no plain tag", TAG_HELP));
        }
        Ok(())
    }

    /// From a `{` to its `}`.
    fn argument(&mut self, depth: usize) -> Result<MessagePart, TextFault> {
        let start = self.at;
        self.at += 1;
        let word = self.word();
        let name =
            word.parse().map_or_else(|_| ArgumentName::Named(word.into()), ArgumentName::Number);
        let mut argument = PrintedArgument::plain(name, self.span.within(start..self.at));
        let kind = if !word.is_empty() && self.take(",") { Some(self.word()) } else { None };
        let (head, has_more) = (start..self.at, kind.is_some() && self.take(","));
        match kind {
            Some(kind @ ("plural" | "selectordinal" | "select")) if has_more => {
                return Ok(MessagePart::Selector(Box::new(
                    self.selector(argument, kind, head, depth)?,
                )));
            }
            Some("plural" | "selectordinal" | "select") => {
                return Err(self.fault(head, "lacks a comma", "put one before its first arm"));
            }
            Some("number") => {
                let style = has_more.then(|| self.take_while(|c| c != '}').trim());
                argument.number = Some(match style {
                    None => INTL_DIGITS,
                    Some("integer") => NumberFormat { max_fraction: Some(0), ..INTL_DIGITS },
                    Some(_) => {
                        let help = "write `{n, number}` or `{n, number, integer}`, or format it in Rust and write `{n}`";
                        return Err(self.fault(
                            start..self.at + 1,
                            "has a style that is not supported",
                            help,
                        ));
                    }
                });
            }
            Some("date" | "time") if has_more => drop(self.take_while(|c| c != '}')),
            Some("date" | "time") | None => {}
            Some(_) => {
                let help = "write `plural`, `selectordinal`, `select`, `number`, `date` or `time`, in English";
                return Err(self.fault(head, "names no kind of placeholder", help));
            }
        }
        if word.is_empty() || !self.take("}") {
            return Err(self.fault(start..self.at + 1, "is no placeholder", BRACE_HELP));
        }
        argument.span = self.span.within(start..self.at);
        Ok(MessagePart::Argument(argument))
    }

    /// The arms of the selector that starts with `head`, and its `}`.
    fn selector(
        &mut self,
        mut argument: PrintedArgument,
        kind: &str,
        head: Range<usize>,
        depth: usize,
    ) -> Result<Selector, TextFault> {
        let is_plural = kind != "select";
        if matches!(&argument.name, ArgumentName::Named(name) if name.len() > MAX_NAME) {
            return Err(self.fault(
                head,
                &format!("has a name of more than {MAX_NAME} bytes"),
                "shorten it",
            ));
        }
        if is_plural && self.take("offset:") {
            let offset = self.word().parse();
            let help = "write a whole number from 0 to 65535";
            argument.offset =
                offset.map_err(|_| self.fault(head.start..self.at, "has a bad offset", help))?;
            argument.number = (argument.offset > 0).then_some(INTL_DIGITS);
        }
        let count =
            is_plural.then(|| PrintedArgument { number: Some(INTL_DIGITS), ..argument.clone() });
        let mut arms: Vec<Arm> = Vec::new();
        while !self.take("}") {
            let start = self.at;
            let key = if is_plural && self.take("=") {
                ArmKey::number(self.take_while(|c| c == '-' || c.is_ascii_digit()))
            } else {
                let word = Some(self.word()).filter(|word| !word.is_empty());
                word.map(|word| {
                    if is_plural || word == "other" {
                        ArmKey::word(word)
                    } else {
                        ArmKey::Text(word.into())
                    }
                })
            };
            let (name, opens) = (start..self.at, key.is_some() && self.take("{"));
            let (Some(key), true) = (key, opens) else {
                let help = "write each arm as in `one {…}` or `=0 {…}`, and a `}` after the last";
                return Err(match self.rest() {
                    "" => self.fault(head, "is not closed", help),
                    _ => self.fault(start..self.at + 1, "starts no arm", help),
                });
            };
            let (mut message, inside) = (MessageTree::default(), self.at);
            self.parts(&mut message, count.as_ref(), depth + 1)?;
            message.span = self.span.within(inside - 1..(self.at + 1).min(self.text.len()));
            if !self.take("}") {
                return Err(self.fault(
                    start..inside,
                    "is not closed",
                    "end the arm with `}`, after closing its tags",
                ));
            } else if arms.iter().any(|arm| arm.key == key) {
                return Err(self.fault(name, "stands twice", "remove one of the two arms"));
            } else if arms.len() == MAX_ARMS {
                return Err(self.fault(
                    head,
                    &format!("has more than {MAX_ARMS} arms"),
                    "split the message",
                ));
            } else if is_plural && matches!(key, ArmKey::Text(_)) {
                self.unreached.push(name);
            } else {
                arms.push(Arm { key, message, span: self.span.within(name) });
            }
        }
        let Some(default) =
            arms.iter().position(|arm| arm.key == ArmKey::Category(Category::Other))
        else {
            return Err(self.fault(
                head,
                "has no arm `other`",
                "add `other {…}`; the word is not translated",
            ));
        };
        let selector = Selector::new(argument, arms, default, self.span.within(head));
        Ok(Selector { is_plural, is_ordinal: kind == "selectordinal", ..selector })
    }
}
