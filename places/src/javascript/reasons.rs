//! Why a place in a script is refused.

use slashfmt_core::escape::Reason;

const ASSIGN: &str = "assign the value to a constant at the start of the script, as in `const value = {1};`, and use that here";

pub(super) const IN_STRING: Reason = Reason {
    summary: "inside a JavaScript string",
    help: "the value brings its own quotes; remove the template's, or close them and join with `+`, as in `'Hello, ' + {1}`",
};
pub(super) const IN_TEMPLATE_LITERAL: Reason = Reason {
    summary: "in the text of a JavaScript template literal",
    help: "close the literal and join with `+`, as in `'Hello, ' + {1}`",
};
pub(super) const IN_COMMENT: Reason =
    Reason { summary: "in a JavaScript comment", help: "remove the placeholder from the comment" };
pub(super) const IN_REGEX: Reason = Reason {
    summary: "in a JavaScript regular expression",
    help: "search for the value with a string method, as in `text.includes({1})`",
};
pub(super) const NO_EXPRESSION: Reason = Reason {
    summary: "at a point that takes no expression in JavaScript",
    help: "put an operator before it, as in `name + {1}`, or write `object[{1}]` for a property",
};
pub(super) const KEY: Reason = Reason {
    summary: "as the key of a JavaScript object (`__proto__` would set its prototype)",
    help: "put it in square brackets, as in `[{1}]: value`",
};
pub(super) const STATEMENT: Reason = Reason {
    summary: "as a whole JavaScript statement (`use strict` would be a directive)",
    help: "assign the value to a constant, as in `const value = {1};`",
};
pub(super) const UNSURE_SLASH: Reason =
    Reason { summary: "after a `/` that may divide or open a regular expression", help: ASSIGN };
pub(super) const UNKNOWN: Reason =
    Reason { summary: "after JavaScript that is malformed or hard to follow", help: ASSIGN };
pub(super) const LIST: Reason = Reason {
    summary: "as a list outside an array or a call's arguments",
    help: "put it in square brackets, as in `[{1...}]`",
};

/// Why a value can't be all that a sink gets, and why it can't be a part of that.
pub(super) struct Sink {
    pub(super) whole: Reason,
    pub(super) part: Reason,
}

// Only the help for a whole offers `:trusted`: a part that is marked so could end the text around it.
macro_rules! sink {
    ($summary:literal, $help:literal) => {
        Sink {
            whole: Reason {
                summary: $summary,
                help: concat!($help, "; or, if you vouch for the value, mark it `:trusted`"),
            },
            part: Reason { summary: $summary, help: $help },
        }
    };
}

pub(super) const CODE: Sink = sink!(
    "in text that JavaScript runs as code",
    "write the code itself and not a string of it, as in `setTimeout(() => show({1}), 10)`"
);
pub(super) const MODULE: Sink = sink!(
    "in the name of a script that JavaScript loads",
    "write each name in the template, and choose among them with the value"
);
pub(super) const COMMAND: Sink = sink!(
    "in a command that JavaScript runs",
    "name the program in the template, and pass the value as an argument, as in `execFileSync('cat', ['--', {1}])`"
);
pub(super) const HTML: Sink =
    sink!("in text that a browser parses as HTML", "assign it to an element's `textContent`");
pub(super) const LOCATION: Sink = sink!(
    "in an address that a browser opens, where `javascript:` would run",
    "write a link with `fmt_html!`, or set one part of the address, such as `location.pathname`"
);
