//! Encodes the pieces of a table, as `layout` describes them.

use core::fmt::Write;

use slashfmt_core::syntax::Style;

use super::layout::{
    ARGUMENT, ArmTest, BITS, COUNT, DEFAULT, DENSE, END, EXACT, FLAG_BITS, FORMULA, HAS_STYLE,
    IS_LOCALIZED, JUMP, LOCALE, LONG, Localized, NARROW, PRINT, PackedPlaceholder, RUNS, SELECT,
    STYLE, TEXT, WIDE,
};
use crate::{Category, PluralRule};

/// Neighbouring locales that share a body.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// The first of them. The run lasts until the next one's first.
    pub first: usize,
    /// Where the body starts, counted from the directory's end.
    pub start: usize,
}

/// Appends to a table. Its destination is a `String`, which this crate may be built without.
pub struct TableWriter<'a>(pub &'a mut dyn Write);

impl TableWriter<'_> {
    /// The directory for `locales` locales, whose bodies have `bodies` bytes.
    ///
    /// A dense one is quicker to read. It is not used where few locales have a text of their own,
    /// since a catalog would then grow with its locales times its messages.
    pub fn directory(&mut self, runs: &[Run], locales: usize, bodies: usize) {
        const MAX_LOCALES_PER_RUN: usize = 16;
        let len = 1 + locales * NARROW;
        if locales <= runs.len() * MAX_LOCALES_PER_RUN && len + bodies < 1 << (BITS * NARROW) {
            self.fixed(DENSE.into(), 1);
            for (index, run) in runs.iter().enumerate() {
                for _ in run.first..runs.get(index + 1).map_or(locales, |next| next.first) {
                    self.fixed((len + run.start) as u64, NARROW);
                }
            }
            return;
        }
        let len = 1 + LOCALE + runs.len() * (LOCALE + WIDE);
        self.fixed(RUNS.into(), 1);
        self.fixed(runs.len() as u64, LOCALE);
        for run in runs {
            self.fixed(run.first as u64, LOCALE);
            self.fixed((len + run.start) as u64, WIDE);
        }
    }

    /// What stands before a body: the locale whose file it comes from.
    pub fn supplier(&mut self, locale: usize) {
        self.fixed(locale as u64, LOCALE);
    }

    /// A number of any size.
    pub fn number(&mut self, number: usize) {
        if number < LONG as usize {
            return self.fixed(number as u64, 1);
        }
        self.fixed(LONG.into(), 1);
        self.fixed(number as u64, WIDE);
    }

    /// A text, which may be empty.
    pub fn text(&mut self, text: &str) {
        self.number(text.len());
        self.0.write_str(text).expect("a string takes any text");
    }

    /// The step that ends the message.
    pub fn end(&mut self) {
        self.number(END);
    }

    /// The step that skips the `distance` bytes after it.
    pub fn jump(&mut self, distance: usize) {
        self.number(JUMP);
        self.number(distance);
    }

    /// The step that prints an argument.
    pub fn print(&mut self, placeholder: &PackedPlaceholder<'_>) {
        if placeholder.format.is_none() && placeholder.html_place == 0 {
            return self.number(ARGUMENT + placeholder.argument);
        }
        self.number(PRINT);
        self.placeholder(placeholder);
    }

    /// The `COUNT` step, with which an integer jumps straight to the arm for its plural category.
    /// `skips` are those distances. If one is too long, nothing is written.
    pub fn count(
        &mut self,
        argument: usize,
        rule: PluralRule,
        skips: [usize; Category::ALL.len()],
    ) {
        if skips.iter().all(|&skip| skip < 1 << (BITS * NARROW)) {
            [COUNT, argument, rule.number()].into_iter().for_each(|number| self.number(number));
            skips.into_iter().for_each(|skip| self.fixed(skip as u64, NARROW));
        }
    }

    /// The step that chooses among the arms that follow it.
    pub fn select(&mut self, placeholder: &PackedPlaceholder<'_>, rule: PluralRule) {
        self.number(SELECT);
        self.placeholder(placeholder);
        self.number(rule.number());
    }

    /// The step that chooses among the arms that follow it by a `formula` of the argument.
    pub fn formula(&mut self, argument: usize, formula: &str) {
        self.number(FORMULA);
        self.number(argument);
        self.text(formula);
    }

    /// What stands before the `len` bytes of an arm's steps.
    pub fn arm(&mut self, test: ArmTest<'_>, len: usize) {
        match test {
            ArmTest::Category(category) => self.number(category as usize),
            ArmTest::Exact(text) | ArmTest::Text(text) => {
                self.number(if matches!(test, ArmTest::Exact(_)) { EXACT } else { TEXT });
                self.text(text);
            }
        }
        self.number(len);
    }

    /// What stands before the steps of the last arm.
    pub fn default_arm(&mut self) {
        self.number(DEFAULT);
    }

    fn placeholder(&mut self, placeholder: &PackedPlaceholder<'_>) {
        let PackedPlaceholder { argument, format, html_place } = *placeholder;
        let style = format.map(|format| format.style).filter(|&style| style != Style::PLAIN);
        let localized = format.and_then(|format| format.localized);
        let flags = style.map_or(0, |_| HAS_STYLE) | localized.map_or(0, |_| IS_LOCALIZED);
        self.number(argument);
        self.number(flags | usize::from(html_place) << FLAG_BITS);
        if let Some(style) = style {
            self.fixed(style.0, STYLE);
        }
        if let Some(Localized { symbols, format, offset }) = localized {
            self.number(format.min_whole.into());
            self.number(format.min_fraction.into());
            self.number(format.max_fraction.map_or(0, |max| usize::from(max) + 1));
            format
                .significant
                .unwrap_or_default()
                .into_iter()
                .for_each(|bound| self.number(bound.into()));
            self.number(format.is_grouped.into());
            self.number(offset.into());
            self.text(symbols.encoded());
        }
    }

    fn fixed(&mut self, mut number: u64, mut len: usize) {
        while len > 0 {
            let digit = number as u8 & ((1 << BITS) - 1);
            self.0.write_char(digit as char).expect("a string takes any text");
            (number, len) = (number >> BITS, len - 1);
        }
    }
}
