//! The words for what is wrong with a template.
//!
//! Errors in the `Named` dialect are read by people who have no compiler, and never mention Rust.

use super::dialect::Dialect;
use super::fault::{Fault, Problem};
use super::lexer::{name_end, rest, slice, word_end};
use super::scanner::Scanner;
use crate::diagnostic::{Message, nearest, report};

impl Fault {
    /// The cause, in one line.
    pub const fn summary(&self, template: &str) -> Message {
        let (has_names, for_user) = (self.dialect.has_names(), self.dialect.is_for_users());
        let (before, after) = match self.problem {
            Problem::ZeroIndex => ("placeholder `", "` has index zero"),
            Problem::MissingArgument { .. } if for_user => ("placeholder `", "` has no value: "),
            Problem::MissingArgument { .. } => ("placeholder `", "` has no argument: "),
            Problem::IndexTooLarge => ("the index of placeholder `", "` is too large"),
            Problem::NotPlaceholder if has_names => ("`", "` is not a placeholder"),
            Problem::NotPlaceholder => ("`", "` is not a numbered placeholder"),
            Problem::FormatSpec => ("`", "` has a format spec, which placeholders don't take"),
            Problem::BadSpec => ("the format after the colon in `", "` is not valid"),
            Problem::CountTooLarge => ("the width or precision in `", "` is too large"),
            Problem::CountFromArgument => ("the width or precision in `", "` is not a number"),
            Problem::Mixed => {
                ("at `", "`, the template mixes numbered and unnumbered placeholders")
            }
            Problem::UnknownName => ("placeholder `", "` has an unknown name"),
            Problem::PaddedIndex => ("`", "` has a space or a sign beside its number"),
            Problem::Unclosed => ("placeholder `", "` is not closed"),
            Problem::NotAscii => ("placeholder `", "` has a brace or digit that is not ASCII"),
            Problem::DoubledBrace | Problem::DoubledClose => ("`", "` is no escape here"),
            Problem::BracedPlaceholder { .. } => {
                ("the doubled braces in `", "` are no escape here")
            }
            Problem::EscapedPlaceholder => {
                ("the backslash in `", "` would turn the placeholder into text")
            }
            Problem::NeedlessEscape => ("the backslash in `", "` would vanish"),
            Problem::TrailingBackslash => ("the template ends in a lone `", "`"),
            Problem::TooLong { limit } => return too_long(template.len(), limit),
        };
        let mut out = Message::new(before);
        out.quote(template, self.start, self.end).text(after);
        match self.problem {
            Problem::MissingArgument { given: 0 } => out.text("none were given"),
            Problem::MissingArgument { given: 1 } => out.text("1 was given"),
            Problem::MissingArgument { given } => out.number(given as u128).text(" were given"),
            _ => &mut out,
        };
        out
    }

    /// The fix, in one line.
    pub const fn help(&self, template: &str) -> Message {
        let (has_names, for_user) = (self.dialect.has_names(), self.dialect.is_for_users());
        Message::new(match self.problem {
            Problem::DoubledBrace if has_names => {
                r"write `\{` for each `{{`, and `\}` for each `}}`"
            }
            Problem::DoubledBrace => {
                r"write a single `{`, or `\{` where it could open a placeholder"
            }
            Problem::DoubledClose => r"write `}` for one brace, or `\}\}` for two",
            Problem::NeedlessEscape if matches!(self.dialect, Dialect::Named) => {
                r"write `\\` to keep it; only `\t`, `\n`, `\{` and `\}` stand for other characters"
            }
            Problem::NeedlessEscape | Problem::TrailingBackslash => r"write `\\` to keep it",
            Problem::TooLong { .. } => "split it into smaller templates",
            Problem::CountTooLarge => "the limit is 65,535",
            Problem::CountFromArgument => "write it in digits, as in `:8.2`",
            Problem::Mixed if for_user => "use names, or number every placeholder from `{1}`",
            Problem::Mixed => {
                "number them all, from `{1}`, or use names in place of the numbers; `{}` and `.*` count as unnumbered"
            }
            Problem::BracedPlaceholder { extra } => return self.braced_help(template, extra),
            Problem::EscapedPlaceholder => {
                let mut out = Message::new("");
                as_text(&mut out, slice(template, self.start + 1, self.end), true);
                out.text(r", or `\").quote(template, self.start, self.end);
                out.text("` for a backslash and the value");
                return out;
            }
            _ => return self.fix_or_text(template),
        })
    }

    /// How to make it a placeholder, and how to make it text.
    const fn fix_or_text(&self, template: &str) -> Message {
        let (has_names, for_user) = (self.dialect.has_names(), self.dialect.is_for_users());
        let bytes = template.as_bytes();
        let mut out = Message::new(match self.problem {
            Problem::ZeroIndex => "placeholders count from 1, so start with `{1}`",
            Problem::MissingArgument { .. } if for_user => "remove it",
            Problem::MissingArgument { .. } => "add an argument",
            Problem::IndexTooLarge => "the limit is 65,535; use a smaller index",
            Problem::UnknownName => "use one of the names",
            Problem::NotPlaceholder if for_user => {
                "put only a name between the braces, and any format after a colon"
            }
            Problem::NotPlaceholder if has_names => match rest(bytes, self.start + 1) {
                [b'r', b'#', ..] => "leave out the `r#`",
                _ if bytes[self.end - 2] == b' ' => "remove the space before the `}`",
                _ => {
                    "put only a name between the braces, and pass any other expression as `name = value`"
                }
            },
            Problem::NotPlaceholder => "give the argument's number, as in `{1}`",
            Problem::FormatSpec => "use a plain `{1}` and pass `format_args!(\"{value",
            Problem::BadSpec if matches!(self.dialect, Dialect::Catalog) => {
                "write any of an alignment `<`, `^` or `>` with a fill character before it, a width, \
                 `.` and a precision, and `n` for a localised number, as in `:>8.1n`"
            }
            Problem::BadSpec if for_user => {
                "write, in this order, any of: an alignment `<`, `^` or `>` with a fill character before it, \
                 `+`, `#`, `0`, a width, `.` and a precision, and one of `x X o b e E ?`, as in `:>8.1`"
            }
            Problem::BadSpec => {
                "write `[[fill]align][sign][#][0][width][.precision][type]`, as in `:>8.1`, \
                 where the type is one of `? x? X? x X o b e E p`"
            }
            Problem::PaddedIndex => "keep only the digits, as in `{1}`",
            Problem::Unclosed if has_names => "close it with `}`",
            Problem::Unclosed => "close the brace after the number, as in `{1}`",
            _ => "spell it in ASCII, as in `{1}`",
        });
        if matches!(self.problem, Problem::FormatSpec) {
            let spec = word_end(bytes, self.start + 1);
            match bytes[spec] {
                b':' => out.quote(template, spec, self.end),
                _ => out.text(":>8}"),
            };
            out.text("\")` as its argument");
        }
        as_text(out.text(", or "), slice(template, self.start, self.end), has_names);
        out
    }

    const fn braced_help(&self, template: &str, extra: usize) -> Message {
        let (start, end) = (self.start + extra, self.end - extra);
        let mut out = Message::new("");
        if extra == 1 {
            as_text(&mut out, slice(template, start, end), true);
            out.text(", or ");
        } else {
            out.text("write ");
        }
        out.text(r"`\{").quote(template, start, end).text(r"\}` for the value in braces");
        out
    }

    /// The summary, an excerpt with carets, and the help.
    pub const fn report(&self, template: &str) -> Message {
        self.report_with(template, &self.help(template))
    }

    const fn report_with(&self, template: &str, help: &Message) -> Message {
        let shown =
            if matches!(self.problem, Problem::TooLong { .. }) { 0..0 } else { self.span() };
        let mut out = report(self.summary(template).as_str(), template, shown, help.as_str());
        if matches!(self.dialect, Dialect::Constant)
            && matches!(self.problem, Problem::NotPlaceholder | Problem::FormatSpec)
        {
            out.text("\nnote: names, `{}` and specs need a string literal, since the macro can't see into a constant");
        }
        out
    }
}

impl Scanner<'_> {
    /// The report for a fault that this scanner found. It can list the valid names.
    pub const fn explain(&self, fault: &Fault) -> Message {
        /// The bytes of help after which the list of names is cut.
        const LISTED: usize = 500;
        let (template, names) = (self.template, self.resolver.names);
        if names.is_empty()
            || !matches!(fault.problem, Problem::UnknownName | Problem::MissingArgument { .. })
        {
            return fault.report(template);
        }
        let start = fault.start + 1;
        let typed = slice(template, start, name_end(template.as_bytes(), start, true));
        let mut help = Message::new("");
        if let Some(name) = nearest(typed, names) {
            help.text("did you mean `").quote(name, 0, name.len()).text("`? ");
        }
        help.text("the names are ");
        let mut at = 0;
        while at < names.len() && help.as_str().len() < LISTED {
            help.text(if at == 0 { "`" } else { ", `" })
                .quote(names[at], 0, names[at].len())
                .text("`");
            at += 1;
        }
        if at < names.len() {
            help.text(" and ").number((names.len() - at) as u128).text(" more");
        }
        fault.report_with(template, &help)
    }
}

/// Says how to write `text`, which starts with a brace. Where there are names, `\{name}` may be
/// refused too, so the closing brace is escaped as well.
const fn as_text(out: &mut Message, text: &str, escape_close: bool) {
    let len = text.len();
    out.text(r"write `\");
    if escape_close && text.as_bytes()[len - 1] == b'}' {
        out.quote(text, 0, len - 1).text(r"\}");
    } else {
        out.quote(text, 0, len);
    }
    out.text("` for the text `").quote(text, 0, len).text("`");
}

const fn too_long(len: usize, limit: usize) -> Message {
    let (count, unit) =
        if limit >= 1 << 20 { (limit >> 20, " MiB") } else { (limit >> 10, " KiB") };
    let mut out = Message::new("the template has ");
    out.number(len as u128).text(" bytes, and the limit is ").number(count as u128).text(unit);
    out
}
