//! The wording of each template error.
//!
//! Errors in the `Named` dialect are read by people who have no compiler, and never mention Rust.

use super::dialect::Dialect;
use super::fault::{Fault, TemplateProblem};
use super::lexer::{name_end, rest, slice, word_end};
use super::scanner::Scanner;
use crate::diagnostic::{BoundedText, nearest, report};

impl Fault {
    /// The cause, in one line.
    pub const fn summary(&self, template: &str) -> BoundedText {
        let (has_names, for_user) = (self.dialect.has_names(), self.dialect.is_for_users());
        let (before, after) = match self.problem {
            TemplateProblem::ZeroIndex => ("placeholder `", "` has index zero"),
            TemplateProblem::MissingArgument { .. } if for_user => {
                ("placeholder `", "` has no value: ")
            }
            TemplateProblem::MissingArgument { .. } => ("placeholder `", "` has no argument: "),
            TemplateProblem::IndexTooLarge => ("the index of placeholder `", "` is too large"),
            TemplateProblem::NotPlaceholder if has_names => ("`", "` is not a placeholder"),
            TemplateProblem::NotPlaceholder => ("`", "` is not a numbered placeholder"),
            TemplateProblem::FormatSpec => {
                ("`", "` has a format spec, which placeholders don't take")
            }
            TemplateProblem::BadSpec => ("the format after the colon in `", "` is not valid"),
            TemplateProblem::MisplacedTrust => {
                ("in `", "`, `:trusted` must come first, and stand by itself")
            }
            TemplateProblem::TrustedRaw => ("`", "` has both `:trusted` and `:raw`"),
            TemplateProblem::TrustWithoutNames => {
                ("`", "` has `:trusted`, which a template with only numbers doesn't take")
            }
            TemplateProblem::CountTooLarge => ("the width or precision in `", "` is too large"),
            TemplateProblem::TotalCountTooLarge => {
                ("at `", "`, the widths and precisions add up to more than 1,000,000")
            }
            TemplateProblem::CountFromArgument => {
                ("the width or precision in `", "` is not a number")
            }
            TemplateProblem::Mixed => {
                ("at `", "`, the template mixes numbered and unnumbered placeholders")
            }
            TemplateProblem::UnknownName => ("placeholder `", "` has an unknown name"),
            TemplateProblem::PaddedIndex => ("`", "` has a space or a sign beside its number"),
            TemplateProblem::Unclosed => ("placeholder `", "` is not closed"),
            TemplateProblem::NotAscii => {
                ("placeholder `", "` has a brace or digit that is not ASCII")
            }
            TemplateProblem::DoubledBrace | TemplateProblem::DoubledClose => {
                ("`", "` is no escape here")
            }
            TemplateProblem::BracedPlaceholder { .. } => {
                ("the doubled braces in `", "` are no escape here")
            }
            TemplateProblem::EscapedPlaceholder => {
                ("the backslash in `", "` would turn the placeholder into text")
            }
            TemplateProblem::NeedlessEscape => ("the backslash in `", "` would vanish"),
            TemplateProblem::TrailingBackslash => ("the template ends in a lone `", "`"),
            TemplateProblem::TooLong { limit } => return too_long(template.len(), limit),
        };
        let mut out = BoundedText::new(before);
        out.quote(template, self.start, self.end).text(after);
        match self.problem {
            TemplateProblem::MissingArgument { given: 0 } => out.text("none were given"),
            TemplateProblem::MissingArgument { given: 1 } => out.text("1 was given"),
            TemplateProblem::MissingArgument { given } => {
                out.number(given as u128).text(" were given")
            }
            _ => &mut out,
        };
        out
    }

    /// The fix, in one line.
    pub const fn help(&self, template: &str) -> BoundedText {
        let (has_names, for_user) = (self.dialect.has_names(), self.dialect.is_for_users());
        BoundedText::new(match self.problem {
            TemplateProblem::DoubledBrace if has_names => {
                r"write `\{` for each `{{`, and `\}` for each `}}`"
            }
            TemplateProblem::DoubledBrace => {
                r"write a single `{`, or `\{` where it could open a placeholder"
            }
            TemplateProblem::DoubledClose => r"write `}` for one brace, or `\}\}` for two",
            TemplateProblem::NeedlessEscape if matches!(self.dialect, Dialect::Named) => {
                r"write `\\` to keep it; only `\t`, `\n`, `\{` and `\}` stand for other characters"
            }
            TemplateProblem::NeedlessEscape | TemplateProblem::TrailingBackslash => {
                r"write `\\` to keep it"
            }
            TemplateProblem::MisplacedTrust if for_user => {
                "write it right after the name, and any format after another colon, as in `{n:trusted:03}`"
            }
            TemplateProblem::MisplacedTrust => {
                "write it right after the name, as in `{x:trusted:path}`, `{n:trusted:03}` or `{x:trusted...}`"
            }
            TemplateProblem::TrustedRaw => {
                "keep one: a `:trusted` value is escaped, and a `:raw` one is inserted as it is"
            }
            TemplateProblem::TrustWithoutNames => {
                "give the template a list of names, as `Template::parse_named` takes, or remove `:trusted`"
            }
            TemplateProblem::TooLong { .. } => "split it into smaller templates",
            TemplateProblem::CountTooLarge => "the limit is 65,535",
            TemplateProblem::TotalCountTooLarge => "use smaller ones, or fewer placeholders",
            TemplateProblem::CountFromArgument => "write it in digits, as in `:8.2`",
            TemplateProblem::Mixed if for_user => {
                "use names, or number every placeholder from `{1}`"
            }
            TemplateProblem::Mixed => {
                "number them all, from `{1}`, or use names in place of the numbers; `{}` and `.*` count as unnumbered"
            }
            TemplateProblem::BracedPlaceholder { extra } => {
                return self.braced_help(template, extra);
            }
            TemplateProblem::EscapedPlaceholder => {
                let mut out = BoundedText::new("");
                as_text(&mut out, slice(template, self.start + 1, self.end), true);
                out.text(r", or `\").quote(template, self.start, self.end);
                out.text("` for a backslash and the value");
                return out;
            }
            _ => return self.fix_or_text(template),
        })
    }

    /// How to make it a placeholder, and how to make it text.
    const fn fix_or_text(&self, template: &str) -> BoundedText {
        let (has_names, for_user) = (self.dialect.has_names(), self.dialect.is_for_users());
        let bytes = template.as_bytes();
        let mut out = BoundedText::new("");
        // C and Python end a spec with these letters, as in `{:.2f}`.
        if let (TemplateProblem::BadSpec, [.., b':' | b'0'..=b'9', b'd' | b'f' | b's', b'}']) =
            (self.problem, slice(template, self.start, self.end).as_bytes())
        {
            out.text("leave out the `").quote(template, self.end - 2, self.end - 1).text("`: ");
        }
        out.text(match self.problem {
            TemplateProblem::ZeroIndex => "placeholders count from 1, so start with `{1}`",
            TemplateProblem::MissingArgument { .. } if for_user => "remove it",
            TemplateProblem::MissingArgument { .. } => "add an argument",
            TemplateProblem::IndexTooLarge => "the limit is 65,535; use a smaller index",
            TemplateProblem::UnknownName => "use one of the names",
            TemplateProblem::NotPlaceholder if for_user => {
                "put only a name between the braces, and any format after a colon"
            }
            TemplateProblem::NotPlaceholder if has_names => match rest(bytes, self.start + 1) {
                [b'r', b'#', ..] => "leave out the `r#`",
                _ if bytes[self.end - 2] == b' ' => "remove the space before the `}`",
                _ => {
                    "put only a name and its fields between the braces, and pass any other expression as `name = value`"
                }
            },
            TemplateProblem::NotPlaceholder => "give the argument's number, as in `{1}`",
            TemplateProblem::FormatSpec => "use a plain `{1}` and pass `format_args!(\"{value",
            TemplateProblem::BadSpec if matches!(self.dialect, Dialect::Catalog) => {
                "write any of an alignment `<`, `^` or `>` with a fill character before it, or else \
                 `0`; a width, `.` and a precision, and `n` for a localised number, as in `:>8.1n`"
            }
            TemplateProblem::BadSpec if for_user => {
                "write, in this order, any of: an alignment `<`, `^` or `>` with a fill character before it, \
                 `+`, `#`, `0`, a width, `.` and a precision, and one of `x X o b e E ?`, as in `:>8.1`"
            }
            TemplateProblem::BadSpec => {
                "write `[[fill]align][sign][#][0][width][.precision][type]`, as in `:>8.1`, \
                 where the type is one of `? x? X? x X o b e E p`"
            }
            TemplateProblem::PaddedIndex => "keep only the digits, as in `{1}`",
            TemplateProblem::Unclosed if has_names => "close it with `}`",
            TemplateProblem::Unclosed => "close the brace after the number, as in `{1}`",
            _ => "spell it in ASCII, as in `{1}`",
        });
        if matches!(self.problem, TemplateProblem::FormatSpec) {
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

    const fn braced_help(&self, template: &str, extra: usize) -> BoundedText {
        let (start, end) = (self.start + extra, self.end - extra);
        let mut out = BoundedText::new("");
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
    pub const fn report(&self, template: &str) -> BoundedText {
        self.report_with(template, &self.help(template))
    }

    const fn report_with(&self, template: &str, help: &BoundedText) -> BoundedText {
        let shown = if matches!(self.problem, TemplateProblem::TooLong { .. }) {
            0..0
        } else {
            self.span()
        };
        report(self.summary(template).as_str(), template, shown, help.as_str())
    }
}

impl Scanner<'_> {
    /// The report for a fault that this scanner found. It can list the valid names.
    pub const fn explain(&self, fault: &Fault) -> BoundedText {
        /// The bytes of help after which the list of names is cut.
        const LISTED: usize = 500;
        let (template, names) = (self.template, self.resolver.names);
        if names.is_empty()
            || !matches!(
                fault.problem,
                TemplateProblem::UnknownName | TemplateProblem::MissingArgument { .. }
            )
        {
            return fault.report(template);
        }
        let start = fault.start + 1;
        let typed = slice(template, start, name_end(template.as_bytes(), start, true));
        let mut help = BoundedText::new("");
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
const fn as_text(out: &mut BoundedText, text: &str, escape_close: bool) {
    let len = text.len();
    out.text(r"write `\");
    if escape_close && text.as_bytes()[len - 1] == b'}' {
        out.quote(text, 0, len - 1).text(r"\}");
    } else {
        out.quote(text, 0, len);
    }
    out.text("` for the text `").quote(text, 0, len).text("`");
}

const fn too_long(len: usize, limit: usize) -> BoundedText {
    let (count, unit) =
        if limit >= 1 << 20 { (limit >> 20, " MiB") } else { (limit >> 10, " KiB") };
    let mut out = BoundedText::new("the template has ");
    out.number(len as u128).text(" bytes, and the limit is ").number(count as u128).text(unit);
    out
}
