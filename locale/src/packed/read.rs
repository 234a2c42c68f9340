//! Decodes a table, as `layout` describes it.

use slashfmt_core::syntax::Style;

use super::layout::{
    ARGUMENT, ArmTest, BITS, COUNT, DEFAULT, DENSE, END, EXACT, FLAG_BITS, FORMULA, HAS_STYLE,
    IS_LOCALIZED, JUMP, LOCALE, LONG, Localized, NARROW, PRINT, PackedFormat, PackedPlaceholder,
    STYLE, TEXT, WIDE,
};
use crate::{Category, NumberFormat, NumberSymbols, PluralRule};

#[cold]
fn start_in_runs(table: &[u8], locale: usize) -> usize {
    let (count, runs) = (fixed_at::<LOCALE>(table, 1) as usize, &table[1 + LOCALE..]);
    let runs = &runs.as_chunks::<{ LOCALE + WIDE }>().0[..count];
    let next = runs.partition_point(|run| fixed_at::<LOCALE>(run, 0) as usize <= locale);
    fixed_at::<WIDE>(&runs[next - 1], LOCALE) as usize
}

/// What follows a text.
pub enum AfterText {
    /// The argument with this index is printed, without a format.
    Argument(usize),
    End,
    /// The cursor has left an arm.
    Jumped,
    /// A placeholder follows.
    Print,
    /// A short cut and a selector follow.
    Count,
    /// A placeholder, a rule and arms follow.
    Select,
    /// An index, a formula and arms follow.
    Formula,
}

/// A position in a table, which moves forward as fields are read.
#[derive(Clone, Copy, Debug)]
pub struct TableCursor<'a> {
    pub(super) table: &'a str,
    pub at: usize,
}

impl<'a> TableCursor<'a> {
    /// The start of `table`.
    #[inline(always)]
    pub fn new(table: &'a str) -> Self {
        Self { table, at: 0 }
    }

    /// The start of the message in `locale`, or in the locale that it falls back to.
    #[inline(always)]
    pub fn at_body(table: &'a str, locale: usize) -> Self {
        let bytes = table.as_bytes();
        let at = match bytes {
            [DENSE, starts @ ..] => fixed::<NARROW>(&starts.as_chunks().0[locale]) as usize,
            _ => start_in_runs(bytes, locale),
        };
        Self { table, at }
    }

    /// The locale whose file has the body that starts here.
    #[inline(always)]
    pub fn supplier(self) -> usize {
        let bytes = self.table.as_bytes()[..self.at].last_chunk::<LOCALE>();
        fixed(bytes.expect("a supplier stands before each body")) as usize
    }

    #[inline(always)]
    pub fn number(&mut self) -> usize {
        let byte = self.table.as_bytes()[self.at];
        self.at += 1;
        if byte != LONG {
            return byte.into();
        }
        self.at += WIDE;
        long_number(self.table, self.at - WIDE)
    }

    #[inline(always)]
    pub fn text(&mut self) -> &'a str {
        let (len, start) = (self.number(), self.at);
        self.at += len;
        &self.table[start..self.at]
    }

    /// Passes over an empty text, which is what stands at either end of many messages.
    #[inline(always)]
    pub fn skip_empty_text(&mut self) -> bool {
        let is_empty = self.table.as_bytes()[self.at] == 0;
        if is_empty {
            self.at += 1;
        }
        is_empty
    }

    #[inline(always)]
    pub fn step(&mut self) -> AfterText {
        let step = self.number();
        // The commonest steps are tested first, which is quicker than the `match`'s jump table.
        // `black_box` keeps the optimiser from merging these tests into that table.
        if step >= ARGUMENT {
            return AfterText::Argument(step - ARGUMENT);
        } else if step == END {
            return AfterText::End;
        }
        core::hint::black_box(());
        match step {
            COUNT => AfterText::Count,
            JUMP => {
                let distance = self.number();
                self.at += distance;
                AfterText::Jumped
            }
            PRINT => AfterText::Print,
            FORMULA => AfterText::Formula,
            _ => AfterText::Select,
        }
    }

    #[inline(always)]
    pub fn placeholder(&mut self) -> PackedPlaceholder<'a> {
        let (argument, flags) = (self.number(), self.number());
        let mut format = None;
        if flags & (HAS_STYLE | IS_LOCALIZED) != 0 {
            let found;
            (found, self.at) = self.format(flags);
            format = Some(found);
        }
        PackedPlaceholder { argument, format, html_place: (flags >> FLAG_BITS) as u8 }
    }

    /// The format here, and where it ends.
    #[inline(never)]
    fn format(mut self, flags: usize) -> (PackedFormat<'a>, usize) {
        let mut style = Style::PLAIN;
        if flags & HAS_STYLE != 0 {
            style = Style(fixed_at::<STYLE>(self.table.as_bytes(), self.at));
            self.at += STYLE;
        }
        let localized = (flags & IS_LOCALIZED != 0).then(|| Localized {
            format: NumberFormat {
                min_whole: self.number() as u16,
                min_fraction: self.number() as u8,
                max_fraction: self.number().checked_sub(1).map(|max| max as u8),
                significant: Some([self.number() as u8, self.number() as u8])
                    .filter(|it| it[0] > 0),
                is_grouped: self.number() != 0,
            },
            offset: self.number() as u16,
            symbols: NumberSymbols::from_encoded(self.text()),
        });
        (PackedFormat { style, localized }, self.at)
    }

    #[inline(always)]
    pub fn rule(&mut self) -> PluralRule {
        PluralRule::from_number(self.number())
    }

    /// Reads a `COUNT` step. Given the argument's index and the rule, `category` may name the arm to
    /// enter. If it does not, this moves to the selector's own step and returns `false`.
    #[inline(always)]
    pub fn cut_short(
        &mut self,
        category: impl FnOnce(usize, PluralRule) -> Option<Category>,
    ) -> bool {
        let (category, skips) = (category(self.number(), self.rule()), self.at);
        self.at += NARROW * Category::ALL.len();
        if let Some(category) = category {
            let skip = skips + NARROW * category as usize;
            self.at += fixed_at::<NARROW>(self.table.as_bytes(), skip) as usize;
        }
        category.is_some()
    }

    /// Moves to the steps of the first arm whose test `passes`, or else of the default arm.
    #[inline(always)]
    pub fn enter_arm(&mut self, passes: impl Fn(ArmTest<'a>) -> bool) {
        let mut wants_default = false;
        loop {
            let test = match self.number() {
                DEFAULT => return,
                EXACT => ArmTest::Exact(self.text()),
                TEXT => ArmTest::Text(self.text()),
                category => ArmTest::Category(Category::ALL[category]),
            };
            let len = self.number();
            if !wants_default && passes(test) {
                if len > 0 {
                    return;
                }
                wants_default = true;
            }
            self.at += len;
        }
    }
}

#[cold]
fn long_number(table: &str, at: usize) -> usize {
    fixed_at::<WIDE>(table.as_bytes(), at) as usize
}

#[inline(always)]
fn fixed<const N: usize>(digits: &[u8; N]) -> u64 {
    digits.iter().rev().fold(0, |number, &digit| (number << BITS) + u64::from(digit))
}

#[inline(always)]
fn fixed_at<const N: usize>(bytes: &[u8], at: usize) -> u64 {
    fixed::<N>(bytes[at..].first_chunk().expect("a table ends after its last number"))
}
