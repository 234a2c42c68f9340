//! Sinks: the functions and properties that take a string for code, HTML or an address to open. A
//! value is refused anywhere in the expression that one of them gets.

use core::ops::Range;

use slashfmt_core::escape::Reason;

use super::reasons::{CODE, COMMAND, HTML, LOCATION, MODULE, Sink};
use super::words::word;
use crate::text::is_one_of;

/// The expression that a sink gets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Takes {
    Arguments,
    FirstArgument,
    /// The first argument, unless that is a function.
    Callback,
    Assignment,
}

/// The objects that a name must be a property of, if any; the names; and what they do.
type Row = (&'static str, &'static str, Takes, &'static Sink);

#[rustfmt::skip]
const SINKS: &[Row] = &[
    ("", "eval Function runInThisContext runInNewContext runInContext", Takes::Arguments, &CODE),
    ("vm", "Script compileFunction", Takes::FirstArgument, &CODE),
    ("", "setTimeout setInterval", Takes::Callback, &CODE),
    ("", "require import importScripts Worker", Takes::FirstArgument, &MODULE),
    ("", "execSync", Takes::Arguments, &COMMAND),
    ("", "execFileSync spawnSync", Takes::FirstArgument, &COMMAND),
    ("child_process cp", "exec execFile spawn fork", Takes::FirstArgument, &COMMAND),
    ("document contentDocument ownerDocument doc", "write writeln", Takes::Arguments, &HTML),
    ("", "insertAdjacentHTML setHTMLUnsafe createContextualFragment", Takes::Arguments, &HTML),
    ("", "innerHTML outerHTML srcdoc", Takes::Assignment, &HTML),
    ("", "location", Takes::Assignment, &LOCATION),
    ("location", "href", Takes::Assignment, &LOCATION),
    ("location", "assign replace", Takes::Arguments, &LOCATION),
    ("window", "open", Takes::FirstArgument, &LOCATION),
];

/// A sink that the script names.
#[derive(Clone, Copy)]
struct Named {
    takes: Takes,
    sink: &'static Sink,
    /// The start and end of its name in the template.
    span: [usize; 2],
}

/// Watches a script's tokens for sinks.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    /// The last name, if it is the object of some sink.
    object: &'static str,
    /// The sink that the last name is, until it is called or assigned to.
    named: Option<Named>,
    /// The outermost sink whose expression is open, and the depth of brackets in that expression.
    open: Option<(Named, usize)>,
    /// Whether the last token opened that expression.
    is_fresh: bool,
    /// Whether the last token was `let` or `const`, or `[`.
    is_declared: bool,
    is_indexed: bool,
    /// Whether the script names Node's `child_process`, whose functions may then go by any object.
    starts_processes: bool,
}

impl Watch {
    pub(super) const START: Self = Self {
        object: "",
        named: None,
        open: None,
        is_fresh: false,
        is_declared: false,
        is_indexed: false,
        starts_processes: false,
    };

    /// Why a value is refused here, if it is. `next` starts with the token after it.
    pub(super) fn refusal(&self, next: &[u8]) -> Option<(&'static Reason, Range<usize>)> {
        let (Named { sink, span: [start, end], .. }, _) = self.open?;
        let is_whole = self.is_fresh && matches!(next, [] | [b')' | b',' | b';' | b'}', ..]);
        Some((if is_whole { &sink.whole } else { &sink.part }, start..end))
    }

    /// Takes the token that `text` starts with, which `depth` brackets are around.
    pub(super) fn token(&mut self, text: &[u8], offset: usize, depth: usize, starts_line: bool) {
        let name = word(text);
        if let Some((Named { takes, .. }, inner)) = self.open {
            let ends = match text[0] {
                b')' | b']' | b'}' | b';' => true,
                b',' => takes != Takes::Arguments,
                _ if takes == Takes::Callback => text.starts_with(b"=>") || name == b"function",
                // A name after a complete expression and a line end starts the next statement.
                _ => starts_line && !name.is_empty() && !is_one_of(name, "in instanceof"),
            };
            self.open = self.open.filter(|_| !ends || depth != inner);
        }
        let opened = self.named.filter(|_| self.open.is_none()).and_then(|named| {
            match (named.takes, text) {
                (Takes::Assignment, [b'=', b'=' | b'>', ..]) => None,
                (Takes::Assignment, _) => (text[0] == b'=').then_some((named, depth)),
                // A tag is called with the template literal's substitutions.
                (_, [b'`', ..]) => Some((named, depth)),
                _ => (text[0] == b'(').then_some((named, depth + 1)),
            }
        });
        (self.open, self.is_fresh) = (self.open.or(opened), opened.is_some());
        self.follow_names(text, offset);
        (self.is_declared, self.is_indexed) = (is_one_of(name, "let const"), text[0] == b'[');
    }

    fn follow_names(&mut self, text: &[u8], offset: usize) {
        let is_quoted = matches!(text[0], b'"' | b'\'' | b'`');
        let (start, name) = (offset + usize::from(is_quoted), word(&text[is_quoted.into()..]));
        self.starts_processes |= name == b"child_process" || text[1..].starts_with(b"node:child_p");
        match (name, text) {
            // `eval.call(…)`, `(0, eval)(…)`, `eval?.(…)` and `innerHTML += …` are still the sink.
            // The first argument of `call` is `this`, so the sink may get any of the others.
            (b"call" | b"apply" | b"bind", _) if !is_quoted => {
                self.named = self.named.map(|named| Named { takes: Takes::Arguments, ..named });
            }
            (_, [b'.' | b')' | b']' | b'[', ..] | [b'?', b'.', ..] | [b'+', b'=', ..]) => {}
            (_, [b'|' | b'&' | b'?', b'=', ..] | [b'|' | b'&' | b'?', _, b'=', ..]) => {}
            // `window['eval']` has its name in a string.
            ([_, ..], _) if !self.is_declared && (!is_quoted || self.is_indexed) => {
                let is_owned = |objects: &str| {
                    objects.is_empty()
                        || is_one_of(self.object.as_bytes(), objects)
                        || (self.starts_processes && objects.starts_with("child_process"))
                };
                let row = SINKS.iter().find(|row| is_one_of(name, row.1) && is_owned(row.0));
                let span = [start, start + name.len()];
                self.named = row.map(|&(.., takes, sink)| Named { takes, sink, span });
                let mut objects = SINKS.iter().flat_map(|row| row.0.split(' '));
                self.object = objects.find(|object| object.as_bytes() == name).unwrap_or("");
            }
            _ => (self.named, self.object) = (None, ""),
        }
    }
}
