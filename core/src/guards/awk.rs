//! The guards of awk programs.

use super::limits::check;
use super::rule::rule;

const ENVIRON: &str =
    "put the value in the environment, as in `v={1} awk …`, and read `ENVIRON[\"v\"]` as text";

rule!(AWK_CODE {
    joins: false,
    problem: "in awk code, where only a word, a number or a complete string is data",
    help: ENVIRON,
    check: check,
});
rule!(AWK_QUOTED {
    joins: false,
    problem: "in an awk string, pattern or comment, which it would end or change",
    help: ENVIRON,
    check: check,
});
