//! The static tables behind a catalog's functions.

use alloc::string::String;

use super::layout::{Row, cells, split};
use crate::locale::{INTEGER_RULES, shorten};
use crate::syntax::{Compiled, Slot, StoredSlot};
use crate::template::Arg;

/// The text of a message without arguments. Each locale's row is a start and an end in `texts`.
#[must_use]
#[inline]
pub fn plain_text(texts: &'static str, rows: &[u8], locale: usize) -> &'static str {
    let [start, end] = cells(&split(rows)[locale]);
    &texts[start..end]
}

/// The templates of a message with arguments.
#[derive(Clone, Copy, Debug)]
pub struct Templates<'a> {
    /// The literal text of all templates.
    pub texts: &'a str,
    /// For each placeholder of all templates, the two numbers of its `Slot`.
    pub slots: &'a [u8],
    /// For each template, a start and an end in `texts`, then in `slots`.
    pub rows: &'a [u8],
}

impl Templates<'_> {
    /// Fills the template in row `place`, which is a locale unless the message is a plural.
    #[must_use]
    #[inline(never)]
    #[track_caller]
    pub fn format(&self, place: usize, args: &[Arg<'_>]) -> String {
        let [start, end, first_slot, end_slot] = cells(&split(self.rows)[place]);
        let slots = &split::<2>(self.slots)[first_slot..end_slot];
        Compiled { text: &self.texts[start..end], slots }.format(args)
    }
}

/// The forms of a plural message.
#[derive(Clone, Copy, Debug)]
pub struct Plurals<'a> {
    /// For each locale that supplies the message, a form for every category of its rule.
    pub forms: Templates<'a>,
    /// For each locale, its supplier's `PluralRule::integer_number` and first form.
    pub rows: &'a [u8],
}

impl Plurals<'_> {
    /// Fills the form for `count` in `locale`.
    #[must_use]
    #[inline]
    #[track_caller]
    pub fn format(&self, locale: usize, count: u128, args: &[Arg<'_>]) -> String {
        let [rule, first_form] = cells(&split(self.rows)[locale]);
        let (categories, choose) = INTEGER_RULES[rule];
        let category = choose(shorten(count));
        let before = categories.iter().take_while(|&&other| other != category).count();
        self.forms.format(first_form + before, args)
    }
}

impl StoredSlot for Row<2> {
    #[inline(always)]
    fn get(&self) -> Slot {
        let &[len, [low, high, ..]] = self;
        (u32::from_le_bytes(len), u16::from_le_bytes([low, high]))
    }
}
