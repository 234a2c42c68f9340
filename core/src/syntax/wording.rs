//! The wording of each template error.
//!
//! Errors in the `Named` dialect are read by people who have no compiler, and never mention Rust.

use super::dialect::Dialect;
use super::fault::{Fault, FaultDetail};
use super::lexer::{name_end, rest, slice, word_end};
use super::scanner::Scanner;
use crate::diagnostic::{BoundedText, nearest, report};

impl Fault {
    /// The cause, in one line.
    pub const fn summary(&self, template: &str) -> BoundedText {
        let (has_names, for_user) = (self.dialect.has_names(), self.dialect.is_for_users());
        let (before, after) = match self.detail {
            FaultDetail::ZeroIndex => ("placeholder `", "` has index zero"),
            FaultDetail::MissingArgument { .. } if for_user => {
                ("placeholder `", "` has no value: ")
            }
            FaultDetail::MissingArgument { .. } => ("placeholder `", "` has no argument: "),
            FaultDetail::IndexTooLarge => ("the index of placeholder `", "` is too large"),
            FaultDetail::NotPlaceholder if has_names => ("`", "` is not a placeholder"),
            FaultDetail::NotPlaceholder => ("`", "` is not a numbered placeholder"),
            FaultDetail::FormatSpec => ("`", "` has a format spec, which placeholders don't take"),
            FaultDetail::BadSpec => ("the format after the colon in `", "` is not valid"),
            FaultDetail::MisplacedTrust => {
                ("in `", "`, `:trusted` must come first, and stand by itself")
            }
            FaultDetail::TrustedRaw => ("`", "` has both `:trusted` and `:raw`"),
            FaultDetail::TrustWithoutNames => {
                ("`", "` has `:trusted`, which a template with only numbers doesn't take")
            }
            FaultDetail::CountTooLarge => ("the width or precision in `", "` is too large"),
            FaultDetail::TotalCountTooLarge => {
                ("at `", "`, the widths and precisions add up to more than 1,000,000")
            }
            FaultDetail::CountFromArgument => ("the width or precision in `", "` is not a number"),
            FaultDetail::Mixed => {
                ("at `", "`, the template mixes numbered and unnumbered placeholders")
            }
            FaultDetail::UnknownName => ("placeholder `", "` has an unknown name"),
            FaultDetail::PaddedIndex => ("`", "` has a space or a sign beside its number"),
            FaultDetail::Unclosed => ("placeholder `", "` is not closed"),
            FaultDetail::NotAscii => ("placeholder `", "` has a brace or digit that is not ASCII"),
            FaultDetail::DoubledBrace | FaultDetail::DoubledClose => ("`", "` is no escape here"),
            FaultDetail::BracedPlaceholder { .. } => {
                ("the doubled braces in `", "` are no escape here")
            }
            FaultDetail::EscapedPlaceholder => {
                ("the backslash in `", "` would turn the placeholder into text")
            }
            FaultDetail::NeedlessEscape => ("the backslash in `", "` would vanish"),
            FaultDetail::TrailingBackslash => ("the template ends in a lone `", "`"),
            FaultDetail::TooLong { limit } => return too_long(template.len(), limit),
        };
        let mut out = BoundedText::new(before);
        out.quote(template, self.start, self.end).text(after);
        match self.detail {
            FaultDetail::MissingArgument { given: 0 } => out.text("none were given"),
            FaultDetail::MissingArgument { given: 1 } => out.text("1 was given"),
            FaultDetail::MissingArgument { given } => out.number(given as u128).text(" were given"),
            _ => &mut out,
        };
        out
    }

    /// The fix, in one line.
    pub const fn help(&self, template: &str) -> BoundedText {
        let (has_names, for_user) = (self.dialect.has_names(), self.dialect.is_for_users());
        BoundedText::new(match self.detail {
            FaultDetail::DoubledBrace if has_names => {
                r"write `\{` for each `{{`, and `\}` for each `}}`"
            }
            FaultDetail::DoubledBrace => {
                r"write a single `{`, or `\{` where it could open a placeholder"
            }
            FaultDetail::DoubledClose => r"write `}` for one brace, or `\}\}` for two",
            FaultDetail::NeedlessEscape if matches!(self.dialect, Dialect::Named) => {
                r"write `\\` to keep it; only `\t`, `\n`, `\{` and `\}` stand for other characters"
            }
            FaultDetail::NeedlessEscape | FaultDetail::TrailingBackslash => {
                r"write `\\` to keep it"
            }
            FaultDetail::MisplacedTrust if for_user => {
                "write it right after the name, and any format after another colon, as in `{n:trusted:03}`"
            }
            FaultDetail::MisplacedTrust => {
                "write it right after the name, as in `{x:trusted:path}`, `{n:trusted:03}` or `{x:trusted...}`"
            }
            FaultDetail::TrustedRaw => {
                "keep one: a `:trusted` value is escaped, and a `:raw` one is inserted as it is"
            }
            FaultDetail::TrustWithoutNames => {
                "give the template a list of names, as `Template::parse_named` takes, or remove `:trusted`"
            }
            FaultDetail::TooLong { .. } => "split it into smaller templates",
            FaultDetail::CountTooLarge => "the limit is 65,535",
            FaultDetail::TotalCountTooLarge => "use smaller ones, or fewer placeholders",
            FaultDetail::CountFromArgument => "write it in digits, as in `:8.2`",
            FaultDetail::Mixed if for_user => "use names, or number every placeholder from `{1}`",
            FaultDetail::Mixed => {
                "number them all, from `{1}`, or use names in place of the numbers; `{}` and `.*` count as unnumbered"
            }
            FaultDetail::BracedPlaceholder { extra } => {
                return self.braced_help(template, extra);
            }
            FaultDetail::EscapedPlaceholder => {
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
        if let (FaultDetail::BadSpec, [.., b':' | b'0'..=b'9', b'd' | b'f' | b's', b'}']) =
            (self.detail, slice(template, self.start, self.end).as_bytes())
        {
            out.text("leave out the `").quote(template, self.end - 2, self.end - 1).text("`: ");
        }
        out.text(match self.detail {
            FaultDetail::ZeroIndex => "placeholders count from 1, so start with `{1}`",
            FaultDetail::MissingArgument { .. } if for_user => "remove it",
            FaultDetail::MissingArgument { .. } => "add an argument",
            FaultDetail::IndexTooLarge => "the limit is 65,535; use a smaller index",
            FaultDetail::UnknownName => "use one of the names",
            FaultDetail::NotPlaceholder if for_user => {
                "put only a name between the braces, and any format after a colon"
            }
            FaultDetail::NotPlaceholder if has_names => match rest(bytes, self.start + 1) {
                [b'r', b'#', ..] => "leave out the `r#`",
                _ if bytes[self.end - 2] == b' ' => "remove the space before the `}`",
                _ => {
                    "put only a name and its fields between the braces, and pass any other expression as `name = value`"
                }
            },
            FaultDetail::NotPlaceholder => "give the argument's number, as in `{1}`",
            FaultDetail::FormatSpec => "use a plain `{1}` and pass `format_args!(\"{value",
            FaultDetail::BadSpec if matches!(self.dialect, Dialect::Catalog) => {
                "write any of an alignment `<`, `^` or `>` with a fill character before it, or else \
                 `0`; a width, `.` and a precision, and `n` for a localised number, as in `:>8.1n`"
            }
            FaultDetail::BadSpec if for_user => {
                "write, in this order, any of: an alignment `<`, `^` or `>` with a fill character before it, \
                 `+`, `#`, `0`, a width, `.` and a precision, and one of `x X o b e E ?`, as in `:>8.1`"
            }
            FaultDetail::BadSpec => {
                "write `[[fill]align][sign][#][0][width][.precision][type]`, as in `:>8.1`, \
                 where the type is one of `? x? X? x X o b e E p`"
            }
            FaultDetail::PaddedIndex => "keep only the digits, as in `{1}`",
            FaultDetail::Unclosed if has_names => "close it with `}`",
            FaultDetail::Unclosed => "close the brace after the number, as in `{1}`",
            _ => "spell it in ASCII, as in `{1}`",
        });
        if matches!(self.detail, FaultDetail::FormatSpec) {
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
        let shown =
            if matches!(self.detail, FaultDetail::TooLong { .. }) { 0..0 } else { self.span() };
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
                fault.detail,
                FaultDetail::UnknownName | FaultDetail::MissingArgument { .. }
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
