//! Packs one message's texts for the run time's `plain_text`, `Templates` and `Plurals`.

use slashfmt_runtime::__compiler::locale::PluralRule;
use slashfmt_runtime::__compiler::{SlotBuilder, message};

use crate::model::{ArmKey, Message, Name, Part};

/// One message in all locales.
#[derive(Debug)]
pub enum Table {
    /// A message without arguments.
    Plain {
        /// All of its texts, joined.
        texts: String,
        /// Each locale's start and end in `texts`.
        rows: Vec<u8>,
    },
    /// A message with arguments, and a row for each locale.
    Templates(Templates),
    /// A plural.
    Plurals {
        /// The forms of the locales that have it.
        forms: Templates,
        /// Each locale's rule and first form.
        rows: Vec<u8>,
    },
}

/// The fields of the run time's `Templates`.
#[derive(Debug)]
pub struct Templates {
    /// The literal text of all templates.
    pub texts: String,
    /// Each placeholder's distance from the one before, and its argument.
    pub slots: Vec<u8>,
    /// Each template's start and end in `texts`, then in `slots`.
    pub rows: Vec<u8>,
}

/// Each function takes every locale's own body and its supplier, and fails if an offset overflows.
impl Table {
    pub(super) fn plain(bodies: &[Option<&Message>], suppliers: &[usize]) -> Option<Self> {
        let joined = Joined::new(bodies, None);
        let rows = encode(suppliers.iter().map(|&supplier| &joined.first_row(supplier)[..2]))?;
        Some(Self::Plain { texts: joined.texts, rows })
    }

    pub(super) fn templates(bodies: &[Option<&Message>], suppliers: &[usize]) -> Option<Self> {
        let joined = Joined::new(bodies, None);
        let rows = encode(suppliers.iter().map(|&supplier| joined.first_row(supplier)))?;
        let slots = encode(joined.slots.iter())?;
        Some(Self::Templates(Templates { texts: joined.texts, slots, rows }))
    }

    pub(super) fn plurals(
        bodies: &[Option<&Message>],
        suppliers: &[usize],
        rules: &[PluralRule],
    ) -> Option<Self> {
        let Joined { texts, slots, rows, firsts } = Joined::new(bodies, Some(rules));
        let forms = Templates { texts, slots: encode(slots.iter())?, rows: encode(rows.iter())? };
        let rows = encode(
            suppliers.iter().map(|&supplier| [rules[supplier].integer_number(), firsts[supplier]]),
        )?;
        Some(Self::Plurals { forms, rows })
    }
}

/// All templates of a message, one after another.
#[derive(Default)]
struct Joined {
    texts: String,
    slots: Vec<[usize; 2]>,
    rows: Vec<[usize; 4]>,
    /// Where each locale's rows start.
    firsts: Vec<usize>,
}

impl Joined {
    /// With `rules`, each locale gets a template for every category of its own.
    fn new(bodies: &[Option<&Message>], rules: Option<&[PluralRule]>) -> Self {
        let mut joined = Self::default();
        for (locale, body) in bodies.iter().enumerate() {
            joined.firsts.push(joined.rows.len());
            let Some(body) = body else { continue };
            let Some(rules) = rules else {
                joined.push(body);
                continue;
            };
            for &category in rules[locale].categories() {
                let arm = body
                    .selectors()
                    .next()
                    .map(|plural| plural.arm(Some(&ArmKey::Category(category))));
                joined.push(arm.map_or(body, |arm| &arm.message));
            }
        }
        joined
    }

    fn push(&mut self, message: &Message) {
        let (start, first_slot, mut builder) =
            (self.texts.len(), self.slots.len(), SlotBuilder::new());
        for part in &message.parts {
            match part {
                Part::Text(text) => self.texts.push_str(text),
                Part::Argument(argument) => {
                    let Name::Number(position) = argument.name else {
                        unreachable!("the function style has no names")
                    };
                    let (len, _) = builder.slot(self.texts.len() - start, position);
                    self.slots.push([len as usize, position.into()]);
                }
                Part::Selector(_) => unreachable!("the function style has no nested selectors"),
            }
        }
        self.rows.push([start, self.texts.len(), first_slot, self.slots.len()]);
    }

    fn first_row(&self, locale: usize) -> &[usize; 4] {
        &self.rows[self.firsts[locale]]
    }
}

fn encode(rows: impl Iterator<Item = impl AsRef<[usize]>>) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for row in rows {
        for &cell in row.as_ref() {
            bytes.extend_from_slice(&message::cell(cell)?);
        }
    }
    Some(bytes)
}
