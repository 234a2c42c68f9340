//! The words of `test`, `[` and `[[`. Here an operator also decides the usage of the word before
//! it: in `[[ {1} -eq 0 ]]`, only `-eq` shows that the value is arithmetic.

use core::ops::Range;

use super::findings::{ArgumentSource, ShellFindings};
use super::usage::WordUsage;

/// The placeholders and variables in one word, kept so that a later operator can guard them.
#[derive(Clone, Copy)]
pub(super) struct Sources([Option<ArgumentSource>; 4]);

impl Sources {
    pub(super) const NONE: Self = Self([None; 4]);

    /// Adds `source`. Returns `false` if the list is full.
    pub(super) const fn add(&mut self, source: ArgumentSource) -> bool {
        let [a, b, c, last] = self.0;
        if last.is_none() {
            self.0 = [Some(source), a, b, c];
        }
        last.is_none()
    }

    const fn tighten(
        &self,
        usage: WordUsage,
        cause: Range<usize>,
        findings: &mut ShellFindings<'_>,
    ) {
        let mut sources = self.0.as_slice();
        while let [Some(source), rest @ ..] = sources {
            findings.tighten(*source, usage, cause.start..cause.end);
            sources = rest;
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Condition {
    /// Whether an operator waits for its operand.
    wants_operand: bool,
    /// The sources of the previous word, unless that was already an operator's operand.
    loose: Sources,
    /// The usage of the next word.
    pub(super) next: WordUsage,
    /// Whether `[` evaluates the next word too, and not only `[[`, as after `-t`.
    pub(super) evaluates: bool,
    /// Whether the next word is the pattern of `=~`.
    pub(super) wants_regex: bool,
}

impl Condition {
    pub(super) const START: Self = Self {
        wants_operand: false,
        loose: Sources::NONE,
        next: WordUsage::Data,
        evaluates: false,
        wants_regex: false,
    };

    /// Handles a finished word: its `text` if it is known, and its `sources`. `is_keyword` is true
    /// for `[[`, which finds its operators before it expands anything, so that a value can't become
    /// one.
    pub(super) const fn word(
        &mut self,
        (text, sources, has_expansion): (&[u8], Sources, bool),
        is_keyword: bool,
        cause: Range<usize>,
        findings: &mut ShellFindings<'_>,
    ) {
        let before = core::mem::replace(self, Self::START);
        self.wants_operand = true;
        match text {
            b"-eq" | b"-ne" | b"-lt" | b"-le" | b"-gt" | b"-ge" => {
                // Unlike `[[`, `[` wants digits and does not evaluate a variable's value. So for
                // `[`, only placeholders are guarded.
                let mut loose = before.loose.0.as_slice();
                while let [Some(source), rest @ ..] = loose {
                    if is_keyword || matches!(source, ArgumentSource::Slot(_)) {
                        findings.tighten(*source, WordUsage::Integer, cause.start..cause.end);
                    }
                    loose = rest;
                }
                self.next = WordUsage::Integer;
            }
            _ if before.wants_operand && !matches!(text, b"-v" | b"-t" | b"-R") => {
                self.wants_operand = false;
            }
            b"=~" => {
                let usage =
                    findings.variables.usage_of_source(&[b"BASH_REMATCH", b"MATCH", b"match"]);
                if !usage.is_data() {
                    before.loose.tighten(usage, cause, findings);
                }
                self.wants_regex = true;
            }
            b"=" | b"==" | b"!=" | b"<" | b">" | b"-nt" | b"-ot" | b"-ef" => {}
            b"!" | b"(" | b")" | b"-a" | b"-o" | b"]" => self.wants_operand = false,
            _ => {
                if !is_keyword {
                    before.loose.tighten(WordUsage::Operator, cause, findings);
                }
                match text {
                    b"-t" => (self.next, self.evaluates) = (WordUsage::Integer, true),
                    b"-v" | b"-R" => self.next = WordUsage::Reference,
                    [b'-', b'a'..=b'z' | b'A'..=b'Z'] => {}
                    _ => {
                        (self.wants_operand, self.loose) = (false, sources);
                        if has_expansion && !is_keyword {
                            self.next = WordUsage::Expanded;
                        }
                    }
                }
            }
        }
    }
}
