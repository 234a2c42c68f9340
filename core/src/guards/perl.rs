//! The guards of Perl source.

use super::limits::check;
use super::rule::{Candidate, rule};

/// The help for most places in Perl.
pub const ASSIGN: &str = "assign the value to a variable at the start, escaped for `PerlString`, and use that: `$v` as text, `\\Q$v\\E` in a pattern; for a shell command, escape the value for `PosixShell` first";

rule!(PERL_ATTRIBUTE {
    joins: false,
    problem: "in an attribute's argument or a prototype, which a parenthesis ends even in quotes",
    help: ASSIGN,
    check: balanced,
});
rule!(PERL_CODE {
    joins: false,
    problem: "in Perl code, where only a word, a number or a complete string is data",
    help: ASSIGN,
    check: check,
});
rule!(PERL_QUOTED {
    joins: false,
    problem: "in a Perl string or pattern, which it would end or interpolate into",
    help: ASSIGN,
    check: check,
});
rule!(PERL_WORD {
    joins: false,
    problem: "in a part of a Perl script where only letters, digits and `_` are data",
    help: ASSIGN,
    check: check,
});

/// `PerlString` doubles every backslash, so each parenthesis of the value counts.
fn balanced(candidate: &mut Candidate<'_>) -> Result<(), usize> {
    let (mut depth, mut outermost) = (0_usize, 0);
    for (offset, byte) in candidate.value.bytes().enumerate() {
        match (byte, depth) {
            (b')', 0) => return Err(offset),
            (b')', _) => depth -= 1,
            (b'(', 0) => (depth, outermost) = (1, offset),
            (b'(', _) => depth += 1,
            _ => {}
        }
    }
    if depth == 0 { Ok(()) } else { Err(outermost) }
}
