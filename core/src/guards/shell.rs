//! The guards for places where a shell evaluates a word. Each accepts the values that are harmless
//! there.

use super::printf::PrintfFormat;
use super::shell_variables::special;
use crate::bytes::is_name_byte;
use crate::escape::Layer;
use crate::guards::rule::{Candidate, rule};

/// Flags in the data of `SHELL_NAME`. `ASSIGNED`: the variable gets a value. `WITH_VALUE`: `=value`
/// may follow the name.
pub const ASSIGNED: u64 = 1;
pub const WITH_VALUE: u64 = 2;
/// Flags in the data of `SHELL_FORMAT`. `FIRST`: no earlier value is part of this format.
/// `AT_START`: the value starts the word, so it could be an option.
pub const FIRST: u64 = 1;
pub const AT_START: u64 = 2;

rule!(SHELL_NUMBER {
    joins: false,
    problem: "where a shell evaluates arithmetic, so it must be a number",
    help: "pass a number",
    check: |candidate| number(candidate.value, candidate.data == 1),
});

rule!(SHELL_NAME {
    joins: false,
    problem: "where a shell takes a variable's name, so it must be an identifier without a special meaning",
    help: "pass letters, digits and `_`",
    check: name,
});

rule!(SHELL_ARRAY {
    joins: false,
    problem: "where bash declares an array, and would expand a value that starts with `(`",
    help: "put the placeholder in parentheses, as in `declare -a list=({1})`",
    check: |candidate| if candidate.value.starts_with('(') { Err(0) } else { Ok(()) },
});

rule!(SHELL_EXPANDED {
    joins: false,
    problem: "in text that a shell may expand a second time",
    help: "pass text without substitutions or subscripts",
    check: expanded,
});

rule!(SHELL_OPTION {
    joins: false,
    problem: "where a builtin would take it as an option",
    help: "write `--` before the placeholder",
    check: |candidate| if candidate.value.starts_with('-') { Err(0) } else { Ok(()) },
});

rule!(SHELL_OPERATOR {
    joins: false,
    problem: "where `test` would take it as an operator that evaluates the next word",
    help: "write the operator in the template, as in `[ -f {1} ]`",
    check: |candidate| match candidate.value {
        "-v" | "-t" | "-R" => Err(0),
        "v" | "t" | "R" | "-" | "" if !is_whole_word(candidate) => Err(0),
        _ => Ok(()),
    },
});

rule!(SHELL_FORMAT {
    joins: true,
    problem: "in the format of `printf`, where it must not be an option, use `%n` or leave a `%` open",
    help: "write the format in the template, as in `printf %s {1}`",
    check: format,
});

rule!(SHELL_FORMATTED {
    joins: true,
    problem: "after a format of `printf` that asks for a number, which zsh evaluates",
    help: "pass a number",
    check: |candidate| if candidate.carry.state == 0 {
        Ok(())
    } else {
        number(candidate.value, true)
    },
});

rule!(SHELL_WORDS {
    joins: false,
    problem: "in a script for a second shell, where only plain words and quoted literals are data",
    help: "quote it for that shell first, with `escaper!([PosixShell]).escape(value)`",
    check: words,
});

rule!(SHELL_QUOTED {
    joins: false,
    problem: "between the quotes of a script for a second shell, where it could end them or be expanded",
    help: "remove the script's quotes, and quote the value with `escaper!([PosixShell]).escape(value)`",
    check: |candidate| all(candidate.value, |byte| is_quotable(byte, candidate.data as u8)),
});

rule!(SHELL_FOREIGN {
    joins: false,
    problem: "in a script for another interpreter, where only plain words and simple string literals are data",
    help: "pass the value to the script as an argument of its own, after `--`",
    check: foreign,
});

rule!(SHELL_PLAIN {
    joins: false,
    problem: "in text that may be run as code, where only a plain word is data",
    help: "pass letters, digits and `_-.,/:@%+=`",
    check: |candidate| if candidate.value.starts_with('=') {
        Err(0)
    } else {
        all(candidate.value, is_plain)
    },
});

rule!(SHELL_TEXT {
    joins: false,
    problem: "in a shell command without a shell layer, so the shell would change or run it",
    help: "put `PosixShell` before its layer, and the placeholder outside the template's quotes",
    check: text,
});

fn all(value: &str, is_allowed: impl Fn(u8) -> bool) -> Result<(), usize> {
    value.bytes().position(|byte| !is_allowed(byte)).map_or(Ok(()), Err)
}

fn is_plain(byte: u8) -> bool {
    is_name_byte(byte) || !byte.is_ascii() || b"-.,/:@%+=".contains(&byte)
}

fn is_quotable(byte: u8, quote: u8) -> bool {
    byte != quote && (quote == b'\'' || !b"$`\\".contains(&byte))
}

fn is_whole_word(candidate: &Candidate<'_>) -> bool {
    candidate.before.ends_with([' ', '\t']) && candidate.after.starts_with([' ', '\t'])
}

/// Accepts a number. An empty value passes too, since arithmetic takes it as 0.
fn number(value: &str, has_fraction: bool) -> Result<(), usize> {
    let digits = value.strip_prefix(['-', '+']).unwrap_or(value);
    let (digits, radix) = digits.strip_prefix("0x").map_or((digits, 10), |digits| (digits, 16));
    let mut rest = digits.trim_start_matches(|c: char| c.is_digit(radix));
    if has_fraction && (rest.len() < digits.len() || rest.starts_with('.')) {
        let is_digit = |c: char| c.is_ascii_digit();
        rest = rest.strip_prefix('.').map_or(rest, |rest| rest.trim_start_matches(is_digit));
        let exponent =
            rest.strip_prefix(['e', 'E']).map(|rest| rest.strip_prefix(['-', '+']).unwrap_or(rest));
        rest = exponent
            .filter(|rest| rest.starts_with(is_digit))
            .map_or(rest, |rest| rest.trim_start_matches(is_digit));
    }
    if rest.is_empty() { Ok(()) } else { Err(value.len() - rest.len()) }
}

fn name(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let may_have_value = candidate.data & WITH_VALUE != 0
        && (candidate.after.is_empty()
            || candidate.after.starts_with([' ', '\t', '\n', ';', '&', ')']));
    let (name, value) = match candidate.value.split_once('=') {
        Some(assignment) if may_have_value => assignment,
        _ => (candidate.value, ""),
    };
    all(name, is_name_byte)?;
    if candidate.data & ASSIGNED != 0 && special(name.as_bytes()).is_some() {
        return Err(0);
    }
    // The template may have declared the variable as an array or an integer.
    let substitution = value.find(['`', '(', '[']);
    substitution.map_or(Ok(()), |offset| Err(name.len() + 1 + offset))
}

/// Refuses whatever could start a substitution. It allows what prompts and word lists are made of,
/// such as `\u@\h \$ `.
fn expanded(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let bytes = candidate.value.as_bytes();
    let is_joined =
        !candidate.after.starts_with([' ', '\t', '\n', ';']) && !candidate.after.is_empty();
    let opens = |at: usize| match &bytes[at..] {
        [b'`', ..] | [b'$' | b'<' | b'>', b'(', ..] | [b'$', b'{' | b'[' | b'\\' | b'\'', ..] => {
            true
        }
        // A prompt decodes octal escapes before it expands.
        [b'\\', b'0'..=b'9', ..] => !bytes[at..].starts_with(b"\\033"),
        [b'$' | b'<' | b'>' | b'\\'] => is_joined,
        // The value before may end in `$`.
        [b'(' | b'{' | b'[' | b'0'..=b'9', ..] if at == 0 && candidate.before.is_empty() => true,
        [b'(', ..] => {
            at == 0 && candidate.before.trim_end_matches(['\'', '"']).ends_with(['<', '>'])
        }
        _ => false,
    };
    (0..bytes.len()).find(|&at| opens(at)).map_or(Ok(()), Err)
}

/// Checks a part of `printf`'s format. It records in the carry whether the format asks for a
/// number, for `SHELL_FORMATTED` to check the arguments.
fn format(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    if candidate.data & AT_START != 0 && candidate.value.starts_with('-') {
        return Err(0);
    }
    let mut format = PrintfFormat::START;
    candidate.value.bytes().for_each(|byte| format.byte(byte));
    if format.is_irregular || format.in_conversion && !candidate.after.starts_with([' ', '\n', ';'])
    {
        return Err(candidate.value.rfind('%').unwrap_or(0));
    }
    let earlier = if candidate.data & FIRST == 0 { candidate.carry.state } else { 0 };
    candidate.carry.state = earlier | u64::from(!format.is_textual());
    Ok(())
}

/// Accepts plain words, and quoted literals as the two shell layers write them.
fn words(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let bytes = candidate.value.as_bytes();
    let (mut at, mut quote, mut opening) = (0, 0, 0);
    while at < bytes.len() {
        match (quote, &bytes[at..]) {
            (0, [b'\\', b'\'' | b'!', ..]) | (b'"', [b'\\', b'\\' | b'$' | b'`' | b'"', ..]) => {
                at += 1
            }
            (0, [byte @ (b'\'' | b'"'), ..]) => (quote, opening) = (*byte, at),
            // zsh expands `=name` to a path.
            (0, [b'=', ..]) if at == 0 || bytes[at - 1] == b' ' => return Err(at),
            (0, [b' ', ..]) if candidate.data == 1 => {}
            (0, [byte, ..]) if is_plain(*byte) => {}
            (1.., [byte, ..]) if *byte == quote => quote = 0,
            (1.., [byte, ..]) if is_quotable(*byte, quote) => {}
            _ => return Err(at),
        }
        at += 1;
    }
    if quote == 0 { Ok(()) } else { Err(opening) }
}

/// Accepts a word, or a string literal that Python, JavaScript, Ruby, PHP, SQL and fish all end at
/// the same quote.
fn foreign(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let value = candidate.value;
    let [quote @ (b'\'' | b'"'), inside @ .., last] = value.as_bytes() else {
        return all(value, |byte| is_name_byte(byte) || b"-.".contains(&byte));
    };
    let mut at = 0;
    while at < inside.len() {
        match &inside[at..] {
            [b'\\', b'\\' | b'n' | b'r' | b't' | b'u', ..] => at += 1,
            [b'\\' | b'\n' | b'\r' | b'`', ..] => return Err(at + 1),
            [b'$', ..] | [b'#', b'{' | b'@', ..] if *quote == b'"' => return Err(at + 1),
            // PowerShell takes curly quotes as quotes.
            [0xe2, 0x80, 0x98..=0x9e, ..] => return Err(at + 1),
            [byte, ..] if byte == quote => return Err(at + 1),
            _ => {}
        }
        at += 1;
    }
    if last == quote { Ok(()) } else { Err(0) }
}

/// Checks a value that has a pattern layer but no shell layer. The shell reads it after that layer
/// has added backslashes, so only what neither changes is accepted. The data is the open quote, or
/// 0.
fn text(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let escapes_slash =
        matches!(candidate.stack.layers(), [.., Layer::SedPattern | Layer::SedReplacement]);
    match candidate.data as u8 {
        // An empty word vanishes, and the next one would be taken as the pattern.
        0 if candidate.value.is_empty() && is_whole_word(candidate) => Err(0),
        0 => all(candidate.value, |byte| {
            is_name_byte(byte)
                || !byte.is_ascii()
                || b"-:@".contains(&byte)
                || byte == b'/' && !escapes_slash
        }),
        quote => all(candidate.value, |byte| is_quotable(byte, quote)),
    }
}
