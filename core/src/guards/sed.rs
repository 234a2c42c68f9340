//! The guards of sed scripts.

use crate::guards::limits::check;
use crate::guards::rule::rule;

const LAYER: &str = "use `/` as the delimiter, and escape a pattern for `SedPattern` and a replacement for `SedReplacement`";
const CHOOSE: &str = "choose among fixed scripts in Rust, and keep values to the two halves of `s/…/…/`, escaped for `SedPattern` and `SedReplacement`";

rule!(SED_DELIMITER {
    joins: false,
    problem: "in a sed command whose delimiter it holds",
    help: LAYER,
    check: check,
});
rule!(SED_UNESCAPED {
    joins: false,
    problem: "in a pattern or replacement of sed, and is not escaped for it",
    help: LAYER,
    check: check,
});
rule!(SED_FLAGS {
    joins: false,
    problem: "among sed's flags, where only numbers and `gpiImM` neither run nor write",
    help: CHOOSE,
    check: check,
});
rule!(SED_COMMAND {
    joins: false,
    problem: "where sed expects a line number or a command",
    help: CHOOSE,
    check: check,
});
rule!(SED_LINE {
    joins: false,
    problem: "in a line of a sed script, which it would end or change",
    help: CHOOSE,
    check: check,
});
rule!(SED_WORD {
    joins: false,
    problem: "in a part of a sed script where only letters, digits and `_` are data",
    help: CHOOSE,
    check: check,
});
