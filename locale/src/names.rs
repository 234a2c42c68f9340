//! A locale's name in its own language.

use core::fmt;

use super::cldr::NAMES;
use super::tag::Tag;

/// The name of `tag` in its own language, such as "português (Brasil)". If CLDR has none, it is the
/// tag itself.
///
/// To keep the table small, a language has names only for the scripts, regions and variants in its
/// own CLDR locales. Any other is shown by its code, as in "Deutsch (JP)".
#[must_use]
pub fn native_name(tag: &Tag) -> impl fmt::Display + use<> {
    NativeName(*tag)
}

struct NativeName(Tag);

impl fmt::Display for NativeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tag = self.0.for_country().unwrap_or(self.0).canonical();
        let Some(fields) = fields_of(&tag.language_and_script()) else { return self.0.fmt(f) };
        let name = |code: &str| {
            fields.split('|').find_map(|field| field.strip_prefix(code)?.strip_prefix('='))
        };
        f.write_str(name("").unwrap_or_default())?;
        let mut is_open = false;
        for code in [tag.script.as_str(), tag.region.as_str(), tag.variants.as_str()] {
            if !code.is_empty() {
                let before =
                    if is_open { name(",").unwrap_or(", ") } else { name("(").unwrap_or(" (") };
                write!(f, "{before}{}", name(code).unwrap_or(code))?;
                is_open = true;
            }
        }
        if is_open { f.write_str(name(")").unwrap_or(")")) } else { Ok(()) }
    }
}

/// Whether CLDR has a locale with the language and script of `tag`.
pub(crate) fn is_known(tag: &Tag) -> bool {
    fields_of(&tag.language_and_script()).is_some()
}

/// The regions of CLDR's locales of `language`, in any order and with repeats.
pub(crate) fn regions(language: [u8; 3]) -> impl Iterator<Item = &'static str> {
    let lines = lines_from(&language)
        .lines()
        .take_while(move |line| line.as_bytes().starts_with(&language));
    let fields = lines.flat_map(|line| line.split('|').skip(1));
    fields
        .filter_map(|field| Some(field.split_once('=')?.0))
        .filter(|code| matches!(code.len(), 2 | 3))
}

/// The rest of the line of `NAMES` that starts with `key`.
fn fields_of(key: &[u8; 7]) -> Option<&'static str> {
    let (own, fields) = lines_from(key).lines().next()?.split_at_checked(key.len())?;
    (own.as_bytes() == key).then_some(fields)
}

/// `NAMES` from the first line that does not sort before `key`, by binary search.
fn lines_from(key: &[u8]) -> &'static str {
    let (mut low, mut high) = (0, NAMES.len());
    while low < high {
        let first_half = &NAMES.as_bytes()[low..low.midpoint(high)];
        let start =
            low + first_half.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let line = NAMES[start..].split_inclusive('\n').next().unwrap_or_default();
        (low, high) = if line.as_bytes() < key { (start + line.len(), high) } else { (low, start) };
    }
    &NAMES[low..]
}
