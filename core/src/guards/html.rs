//! The guards for values in HTML.

use crate::escape::Layer;
use crate::guards::rule::{Candidate, rule};
use crate::html::vocabulary::{is_harmless_attribute, is_harmless_element};
use crate::html::{HtmlName, is_ignored, runs};

/// The text around a place, as the reader describes it to these guards. It is packed into the
/// guard's data.
#[derive(Clone, Copy)]
pub struct Around {
    /// How many bytes at the end of the text before the value belong to the same name or URL.
    pub part_len: usize,
    /// The attribute's quote, or 0.
    pub quote: u8,
    pub flags: u64,
}

impl Around {
    /// In an attribute's value without quotes.
    pub const UNQUOTED: u64 = 1;
    /// The value's first character decides how the rest is read, so the value must not be empty.
    pub const FIRST: u64 = 2;
    pub const END_TAG: u64 = 4;
    /// The previous value is a part of the same name or URL.
    pub const CONTINUES: u64 = 8;
    /// The next value is a part of the same name or URL.
    pub const GOES_ON: u64 = 16;

    pub const fn data(self) -> u64 {
        (self.part_len as u64) << 16 | (self.quote as u64) << 8 | self.flags
    }

    fn of(candidate: &Candidate<'_>) -> Self {
        let data = candidate.data;
        Self { part_len: (data >> 16) as usize, quote: (data >> 8) as u8, flags: data & 0xFF }
    }

    fn has(self, flag: u64) -> bool {
        self.flags & flag != 0
    }
}

rule!(HTML_TAG_NAME {
    joins: true,
    problem: "in a tag's name, which must be that of an ordinary element",
    help: "write each element out in a `fmt_html!` of its own",
    check: tag_name,
});

rule!(HTML_ATTRIBUTE_NAME {
    joins: true,
    problem: "in an attribute's name, which must be a harmless one such as `checked` or `data-id`",
    help: "write each attribute out in a `fmt_html!` of its own",
    check: attribute_name,
});

rule!(HTML_URL {
    joins: true,
    problem: "at the start of a URL, which must not get a scheme that runs code",
    help: "use `fmt_html!`, which replaces such a URL",
    check: url,
});

rule!(HTML_UNQUOTED {
    joins: false,
    problem: "in an attribute without quotes, which must be one word",
    help: "put the attribute's value in quotes, as `fmt_html!` requires",
    check: |candidate| only(candidate, |_| true),
});

rule!(HTML_COMMENT {
    joins: false,
    problem: "before a `>` in a comment, which it could close",
    help: "put a space after the placeholder; `fmt_html!` checks every place",
    check: |candidate| keeps_comment_open(candidate),
});

rule!(HTML_NUMBER {
    joins: false,
    problem: "where HTML takes it as code, so it must be a number, `true`, `false` or `null`",
    help: "use `fmt_html!`, which passes a value to a `<script>` or a `data-` attribute",
    check: number,
});

rule!(HTML_STRING {
    joins: false,
    problem: "in a script's string or in text that HTML does not decode once, so it can't have quotes, `\\`, `<`, `>`, `&` or a line break",
    help: "use `fmt_html!`, which passes a value to a `<script>` or a `data-` attribute",
    check: |candidate| only(candidate, |c| {
        !matches!(c, '"' | '\'' | '\\' | '<' | '>' | '&' | '\n' | '\r' | '\u{2028}' | '\u{2029}')
    }),
});

rule!(HTML_WORDS {
    joins: false,
    problem: "where HTML may take it as code, so it must be plain words",
    help: "use `fmt_html!`, which passes a value to a `<script>` or a `data-` attribute",
    check: words,
});

rule!(HTML_STYLE {
    joins: false,
    problem: "in a style, so it must be words, numbers or a color",
    help: "choose a `class` with it in `fmt_html!`",
    check: style,
});

rule!(HTML_UNKNOWN {
    joins: false,
    problem: "after HTML that can be read in more than one way, so it must be one plain word that completes no name or scheme",
    help: "use `fmt_html!`, which says what to change",
    check: unknown,
});

rule!(HTML_JSON_IN_SCRIPT {
    joins: false,
    problem: "in a `<script>`, which `</script` or `<!--` would break even inside a string",
    help: "use the layer `JavaScriptString`, or `fmt_html!`",
    check: |candidate| none_at(candidate.value, |rest| {
        let starts = |text: &[u8]| {
            rest.get(..text.len()).is_some_and(|start| start.eq_ignore_ascii_case(text))
        };
        starts(b"</script") || starts(b"<!--") || starts(b"</noscript")
    }),
});

rule!(HTML_JSON_IN_MARKUP {
    joins: false,
    problem: "in HTML, where JSON's escapes don't keep it from being read as markup",
    help: "make the JSON in a call of its own, and insert that with `fmt_html!`",
    check: |candidate| {
        let quote = Around::of(candidate).quote;
        none_at(candidate.value, |rest| match rest {
            // No named character reference is shorter than two characters.
            [b'&', b'#', ..] => true,
            [b'&', a, b, ..] => a.is_ascii_alphabetic() && b.is_ascii_alphanumeric(),
            [b'<' | b'>', ..] => quote == 0,
            _ => quote != 0 && rest[0] == quote,
        })
    },
});

fn none_at(value: &str, is_refused: impl Fn(&[u8]) -> bool) -> Result<(), usize> {
    (0..value.len()).find(|&at| is_refused(&value.as_bytes()[at..])).map_or(Ok(()), Err)
}

/// Checks each character, and that a value without quotes stays one value.
fn only(candidate: &Candidate<'_>, is_allowed: impl Fn(char) -> bool) -> Result<(), usize> {
    let around = Around::of(candidate);
    let is_unquoted = around.has(Around::UNQUOTED);
    // With an empty value, `a={1} b` would make `b` the value of `a`.
    if is_unquoted && around.has(Around::FIRST) && candidate.value.is_empty() {
        let next = candidate.after.bytes().next();
        return next
            .filter(|byte| !byte.is_ascii_whitespace() && !b"\"'".contains(byte))
            .map(drop)
            .ok_or(0);
    }
    // With an empty value, a script's backslash would escape the text that follows.
    if candidate.value.is_empty() && candidate.before.ends_with('\\') {
        return Err(0);
    }
    let is_refused = |c: char| !is_allowed(c) || is_unquoted && c.is_ascii_whitespace();
    candidate.value.find(is_refused).map_or(Ok(()), Err)
}

fn keeps_comment_open(candidate: &Candidate<'_>) -> Result<(), usize> {
    let (value, after) = (candidate.value, candidate.after);
    let is_near_end = [">", "->", "!>", "-!>", "]>"].iter().any(|end| after.starts_with(end));
    let is_unquoted = Around::of(candidate).has(Around::UNQUOTED);
    if is_near_end && !is_unquoted && (value.is_empty() || value.ends_with(['-', '!', ']'])) {
        return Err(value.len().saturating_sub(1));
    }
    Ok(())
}

fn number(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let value = candidate.value;
    // After another `-`, a sign would make `--`.
    let digits =
        value.strip_prefix('-').filter(|_| !candidate.before.ends_with('-')).unwrap_or(value);
    let is_number =
        digits.starts_with(|c: char| c.is_ascii_digit()) && digits.parse::<f64>().is_ok();
    if is_number || matches!(value, "true" | "false" | "null") { Ok(()) } else { Err(0) }
}

fn words(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let around = Around::of(candidate);
    if around.flags == Around::FIRST && !candidate.value.starts_with(char::is_alphanumeric) {
        return Err(0);
    }
    only(candidate, |c| c.is_alphanumeric() || matches!(c, ' ' | '_' | '-' | '.' | ','))?;
    keeps_comment_open(candidate)
}

/// The guard for when the tokenizer is lost. The text around the value has to show whether it may
/// be part of a name or a scheme.
fn unknown(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    only(candidate, |c| c.is_alphanumeric() || matches!(c, '_' | '-' | '.'))?;
    let (value, is_letter) = (candidate.value, |c: char| c.is_ascii_alphabetic());
    let next = candidate.after.trim_start_matches(is_letter);
    let before = candidate.before.trim_end_matches(is_letter);
    let is_in_name =
        before.ends_with('<') || before.ends_with("</") || next.trim_ascii_start().starts_with('=');
    let word =
        value.bytes().chain(candidate.after.bytes().take(candidate.after.len() - next.len()));
    let mut tail = HtmlName::EMPTY;
    word.for_each(|byte| tail.push(byte));
    let ends_scheme = next.starts_with(':')
        && ["javascript", "vbscript", "data"]
            .iter()
            .any(|scheme| scheme.as_bytes().ends_with(tail.get()));
    if ends_scheme || is_in_name && !value.starts_with(|c: char| c.is_ascii_digit()) {
        return Err(0);
    }
    keeps_comment_open(candidate)
}

fn style(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    only(candidate, |c| c.is_alphanumeric() || " _-+.,#%()/".contains(c))?;
    let (value, mut depth) = (candidate.value, 0_usize);
    for (at, mark) in value.match_indices(['(', ')', '/']) {
        let is_harmless = |name: &&str| value[..at].ends_with(name);
        match mark {
            "(" if ["rgb", "rgba", "hsl", "hsla", "calc", "var"].iter().any(is_harmless) => {
                depth += 1
            }
            ")" if depth > 0 => depth -= 1,
            "/" if at > 0 && at + 1 < value.len() && !value[at + 1..].starts_with('/') => {}
            _ => return Err(at),
        }
    }
    if depth == 0 { Ok(()) } else { Err(value.len() - 1) }
}

/// Runs `check` with the part of the name that earlier values made, which is kept in the carry, and
/// with the template's text between the previous value and this one.
fn joined(
    candidate: &mut Candidate<'_>,
    check: impl FnOnce(&Candidate<'_>, &mut HtmlName, &[u8]) -> Result<(), usize>,
) -> Result<(), usize> {
    let (around, mut name) = (Around::of(candidate), HtmlName::EMPTY);
    if around.has(Around::CONTINUES) {
        (name.bytes, name.len) = (candidate.carry.bytes, (candidate.carry.state as usize).min(32));
    }
    let before = candidate.before.as_bytes();
    let result =
        check(candidate, &mut name, &before[before.len().saturating_sub(around.part_len)..]);
    (candidate.carry.bytes, candidate.carry.state) = (name.bytes, name.len as u64);
    result
}

/// Adds the rest of the name from `after`, and gives the text that follows it.
fn finish_name<'a>(name: &mut HtmlName, after: &'a str, ends: &str) -> &'a str {
    let len =
        after.find(|c: char| c.is_ascii_whitespace() || ends.contains(c)).unwrap_or(after.len());
    after[..len].bytes().for_each(|byte| name.push(byte));
    &after[len..]
}

fn tag_name(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    only(candidate, |c| c.is_ascii_alphanumeric() || matches!(c, '-' | '.' | '_'))?;
    joined(candidate, |candidate, name, before| {
        before.iter().copied().chain(candidate.value.bytes()).for_each(|byte| name.push(byte));
        let around = Around::of(candidate);
        if around.has(Around::GOES_ON) {
            return Ok(());
        }
        finish_name(name, candidate.after, "/>");
        let is_harmless = match name.get() {
            [b'a'..=b'z', ..] => is_harmless_element(name.get()),
            // As in `x <3`, this is text.
            [b'0'..=b'9' | b'-' | b'.', ..] => !around.has(Around::END_TAG),
            _ => false,
        };
        if is_harmless { Ok(()) } else { Err(0) }
    })
}

fn attribute_name(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    only(candidate, |c| c.is_ascii_alphanumeric() || matches!(c, '-' | '.' | '_' | ' '))?;
    joined(candidate, |candidate, name, before| {
        before.iter().for_each(|&byte| name.push(byte));
        for (at, byte) in candidate.value.bytes().enumerate() {
            match byte {
                b' ' if name.len == 0 || is_harmless_attribute(name.get()) => {
                    *name = HtmlName::EMPTY
                }
                b' ' => return Err(at),
                _ => name.push(byte),
            }
        }
        if Around::of(candidate).has(Around::GOES_ON) {
            return Ok(());
        }
        let rest = finish_name(name, candidate.after, "/>=");
        // With an empty name, a following `=` would belong to the previous attribute.
        let is_absent = name.len == 0 && !rest.trim_ascii_start().starts_with('=');
        if is_absent || is_harmless_attribute(name.get()) { Ok(()) } else { Err(0) }
    })
}

fn url(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    fn push(head: &mut HtmlName, byte: u8) {
        if !is_ignored(byte, head.len == 0) {
            head.push(byte);
        }
    }
    only(candidate, |_| true)?;
    joined(candidate, |candidate, head, before| {
        let around = Around::of(candidate);
        // The template's `&` may start `&colon;`.
        let written = |byte: u8| if byte == b'&' { b':' } else { byte };
        before.iter().for_each(|&byte| push(head, written(byte)));
        let is_encoded = candidate.stack.layers().contains(&Layer::UrlComponent);
        for byte in candidate.value.bytes() {
            push(head, if is_encoded && !byte.is_ascii_alphanumeric() { b'%' } else { byte });
        }
        if around.has(Around::GOES_ON) {
            return Ok(());
        }
        let is_inside = |byte: &u8| match around.quote {
            0 => *byte != b'>' && !byte.is_ascii_whitespace(),
            quote => *byte != quote,
        };
        candidate.after.bytes().take_while(is_inside).for_each(|byte| push(head, written(byte)));
        if runs(head.get()) { Err(0) } else { Ok(()) }
    })
}
