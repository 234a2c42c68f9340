//! Tables from the Unicode Common Locale Data Repository (CLDR). `LICENSE` has their terms.
//!
//! `tools/cldr` generates every file here except this one, `table` and `fraction`.

mod fraction;
mod matching;
mod names;
mod numbers;
mod plurals;
mod subtags;
mod table;

pub use fraction::Fraction;
pub use matching::{
    NEAR_LANGUAGES, REGION_ALIASES, REGION_GROUPS, RETIRED_TAGS, SCRIPT_PARTS, SPLIT_REGIONS,
};
pub use names::NAMES;
pub use numbers::{NUMBERING_SYSTEMS, SYMBOL_NUMBERS, SYMBOLS, SYSTEM_SYMBOL_NUMBERS, ZEROS};
pub use plurals::{
    CARDINAL_NUMBERS, FRACTION_RULES, INTEGER_RULES, IntegerRule, ORDINAL_NUMBERS, ORDINAL_RULES,
    RULES,
};
pub use subtags::{
    ALIAS_EXTRAS, ALIASES, CHINESE, HOME_REGIONS, KNOWN_SCRIPTS, PARENT_REGIONS, REGIONAL_SCRIPTS,
    RIGHT_TO_LEFT, SCRIPTS,
};
pub use table::CldrTable;
