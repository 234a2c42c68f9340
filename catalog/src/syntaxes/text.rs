//! Reads one string of a file into a message, in the catalog's syntax.

use std::fmt::Display;
use std::ops::Range;

use super::fault::TextFaults;
use super::foreign::{self, Tool};
use super::{dotnet, gettext, icu, rust_i18n, strict};
use crate::model::{Code, Finding, Findings, MessagePart, MessageTree, PrintedArgument, Span};
use crate::options::{Options, Syntax};
use crate::words::quoted;

/// The most characters that a text's widths and precisions may add up to. Without a limit, a
/// customer's file of a megabyte could make one call ask for gigabytes.
const MAX_PADDING: u64 = 1_000_000;

fn padding(message: &MessageTree) -> u64 {
    let of = |part: &MessagePart| match part {
        MessagePart::Argument(PrintedArgument { style, .. }) => {
            style.width() + style.precision().unwrap_or(0)
        }
        _ => 0,
    };
    message.parts.iter().map(|part| of(part) as u64).sum()
}

/// Reads the texts of one locale.
#[derive(Clone, Copy)]
pub struct TextReader<'a> {
    pub options: &'a Options,
    pub is_source: bool,
}

impl TextReader<'_> {
    /// The message in `content`, the value of the string at `span`. It is broken if its syntax is.
    pub fn read(
        self,
        key: &dyn Display,
        (content, span): (&str, Span),
        found: &mut Vec<Finding>,
    ) -> MessageTree {
        let (options, mut faults) = (self.options, TextFaults::default());
        let mut message = MessageTree { span, ..MessageTree::default() };
        match options.syntax {
            Syntax::Strict => strict::read(content, &mut message, &mut faults),
            Syntax::Dotnet => dotnet::read(content, &mut message, &mut faults),
            Syntax::RustI18n => rust_i18n::read(content, &mut message),
            Syntax::Gettext => gettext::read(content, &mut message, &mut faults),
            Syntax::Icu => {
                let is_html = options.html.is_some() && options.is_html(&key.to_string());
                match icu::read(content, is_html, &mut message) {
Ok(unreached) => found.extend(unreached.into_iter().take(Findings::SHOWN).map(|arm| {
let title = format!("in `{key}`, no number takes the arm {}", quoted(&content[arm.clone()]));
let help = "name a plural form in English, as in `one`, or a number, as in `=1`";
Finding::new(Code::SpareForm, title, span.within(arm), help).fault_if(false)
})),
Err(fault) => faults.push(|| fault),
}
            }
            Syntax::I18next => unreachable!("its container parses its texts"),
        }
        let is_too_wide = padding(&message) > MAX_PADDING;
        if is_too_wide {
            let title = format!("in `{key}`, widths and precisions add up to more than 1,000,000");
            found.push(Finding::new(Code::Limit, title, message.span, "use smaller ones"));
        }
        let is_broken = is_too_wide || !faults.shown.is_empty();
        if is_broken {
            (message.parts, message.is_broken) = (Vec::new(), true);
        }
        if self.is_source || options.is_locked {
            message.written = content.into();
        }
        if self.is_source {
            let foreign = foreign::find(content).filter(|_| options.syntax == Syntax::Strict);
            // Naming the tool helps more than the faults that follow from it.
            if let Some((tool, span)) =
                foreign.filter(|(tool, _)| !is_broken || *tool != Tool::Printf)
            {
                let is_fault = is_broken || !options.is_strict_on_purpose;
                found.push(self.foreign(key, &message, tool, span).fault_if(is_fault));
                return message;
            }
        }
        for fault in faults.shown {
            let (title, faulty) =
                (format!("in `{key}`, {}", fault.summary), &content[fault.span.clone()]);
            let mut fault =
                Finding::new(Code::Syntax, title, message.span.within(fault.span), fault.help);
            if self.is_source && faulty == "{0}" && options.syntax == Syntax::Strict {
                fault = fault.note(format!(
                    "a catalog that counts from `{{0}}` needs {}",
                    options.spell("syntax", "dotnet")
                ));
            }
            found.push(Finding { more: std::mem::take(&mut faults.more), ..fault });
        }
        message
    }

    fn foreign(
        self,
        key: &dyn Display,
        message: &MessageTree,
        tool: Tool,
        span: Range<usize>,
    ) -> Finding {
        let options = self.options;
        let own = "`{name}` or `{1}`";
        let (looks, mut help) = match tool {
            Tool::Fluent => {
                ("Fluent's syntax", format!("write {own}, or keep Fluent messages in `.ftl` files"))
            }
            Tool::Spaced => ("a placeholder, but its spaces make it text", format!("write {own}")),
            Tool::RustI18n => (
                "rust-i18n's syntax",
                format!("pass {}, or write {own}", options.spell("syntax", "rust-i18n")),
            ),
            Tool::Printf => {
                ("a printf or gettext placeholder, which is text here", format!("write {own}"))
            }
            Tool::Icu => (
                "ICU MessageFormat",
                format!(
                    "pass {}, or write {own} and tables for plurals",
                    options.spell("syntax", "icu")
                ),
            ),
            Tool::I18next => (
                "i18next's syntax",
                format!("pass {}, or write {own}", options.spell("syntax", "i18next")),
            ),
        };
        if !options.is_strict_on_purpose && !message.is_broken {
            help += &format!(
                "; if it is meant as it stands, pass {}",
                options.spell("syntax", "strict")
            );
        }
        let title =
            format!("in `{key}`, {} looks like {looks}", quoted(&message.written[span.clone()]));
        Finding::new(Code::ForeignSyntax, title, message.span.within(span), help)
    }
}
