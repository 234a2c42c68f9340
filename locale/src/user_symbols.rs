//! How one user writes numbers, where that is not how the catalog's locale does.

use super::{NumberSymbols, Tag, cldr};

/// An index in `cldr::SYMBOLS`, and above it one in `cldr::ZEROS`. Each is stored as one more, and 0
/// leaves that part as the catalog has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UserSymbols(pub(super) u16);

const SIGN_BITS: u32 = 6;
const DIGIT_BITS: u32 = 7;

const _: () = assert!(cldr::SYMBOLS.len() < 1 << SIGN_BITS && cldr::ZEROS.len() < 1 << DIGIT_BITS);

impl UserSymbols {
    pub(super) const BITS: u32 = SIGN_BITS + DIGIT_BITS;

    /// The catalog's own symbols.
    pub const NONE: Self = Self(0);

    /// The symbols of someone who asks for `name`, which means `tag`. A bare language says nothing
    /// about them.
    pub(super) fn of(tag: &Tag, name: &str) -> Self {
        let system = numbering_system(name).and_then(|name| {
            let mut key = [b'.'; 8];
            key.get_mut(..name.len())?.copy_from_slice(name.as_bytes());
            key.make_ascii_lowercase();
            cldr::NUMBERING_SYSTEMS.index(&key, &[])
        });
        let own = || NumberSymbols::index_of(tag);
        let Some(system) = system else {
            return if tag.region.is_empty() { Self::NONE } else { Self(own() as u16 + 1) };
        };
        let [a, b, c, d, e, f, g] = tag.language_and_script();
        let head = [a, b, c, d, e, f, g, b'0' + (system / 10) as u8, b'0' + (system % 10) as u8];
        let mut regions = tag.regions().chain([*b"..."]);
        let signs = regions.find_map(|region| cldr::SYSTEM_SYMBOL_NUMBERS.index(&head, &region));
        Self((signs.unwrap_or_else(own) + 1 + ((system + 1) << SIGN_BITS)) as u16)
    }

    /// The symbols for a text that the catalog writes with `own`.
    #[must_use]
    pub fn or(self, own: NumberSymbols<'_>) -> NumberSymbols<'_> {
        let [signs, digits] = [self.0 % (1 << SIGN_BITS), self.0 >> SIGN_BITS]
            .map(|it| usize::from(it).wrapping_sub(1));
        let symbols =
            cldr::SYMBOLS.get(signs).map_or(own, |text| NumberSymbols::from_encoded(text));
        symbols.with_zero(cldr::ZEROS.get(digits).copied())
    }
}

/// The `latn` of BCP 47's `ar-EG-u-nu-latn`, or of ICU's `ar_EG@numbers=latn`.
fn numbering_system(name: &str) -> Option<&str> {
    if let Some((_, rest)) = name.split_once("@numbers=") {
        return Some(rest);
    }
    let is = |subtag: &str, word: &str| subtag.eq_ignore_ascii_case(word);
    let subtags = name.split(['-', '_', '#', '.']).take_while(|subtag| !is(subtag, "x"));
    let extension = subtags.skip_while(|subtag| !is(subtag, "u")).skip(1);
    extension.take_while(|subtag| subtag.len() > 1).skip_while(|subtag| !is(subtag, "nu")).nth(1)
}
