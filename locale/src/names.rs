//! A locale's name in its own language.

use core::cmp::Ordering;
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
    let is_own = move |line: &&str| line.as_bytes().starts_with(&language);
    let start: usize = NAMES
        .split_inclusive('\n')
        .take_while(|line| line.as_bytes() < &language[..])
        .map(str::len)
        .sum();
    let fields = NAMES[start..].lines().take_while(is_own).flat_map(|line| line.split('|').skip(1));
    fields
        .filter_map(|field| Some(field.split_once('=')?.0))
        .filter(|code| matches!(code.len(), 2 | 3))
}

/// The rest of the line of `NAMES` that starts with `key`, by binary search.
fn fields_of(key: &[u8; 7]) -> Option<&'static str> {
    let mut lines = NAMES;
    while !lines.is_empty() {
        let first_half = &lines.as_bytes()[..lines.len() / 2];
        let start = first_half.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let (line, later) = lines[start..].split_once('\n')?;
        let (own, fields) = line.split_at_checked(key.len())?;
        match own.as_bytes().cmp(key) {
            Ordering::Less => lines = later,
            Ordering::Greater => lines = &lines[..start],
            Ordering::Equal => return Some(fields),
        }
    }
    None
}
