//! The guard of a pattern in Perl source.

use super::pattern::without;
use super::rule::rule;
use crate::escape::Layer;

rule!(PERL_PATTERN {
    joins: false,
    summary: "in a Perl pattern, where it must not hold the delimiter or `@`, nor be an empty pattern",
    help: "assign the value to a variable at the start, escaped for `PerlString`, and write `\\Q$v\\E` in the pattern",
    // The punctuation that `Regex` puts around Unicode's white space could be the delimiter.
    check: |candidate| without(candidate, |c| c == '@' || Layer::Regex.rules().is_rare(c)),
});
