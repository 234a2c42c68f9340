//! Which digits of a number are shown.

/// How a number is localised. Without bounds, it keeps the digits that `Display` gives. With them it
/// is rounded, with halves away from zero, as JavaScript's `Intl.NumberFormat` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberFormat {
    /// Zeros are added up to this many digits before the point.
    pub min_whole: u16,
    /// Zeros are added up to this many digits after the point.
    pub min_fraction: u8,
    /// It is rounded to this many digits after the point, and zeros past the minimum are dropped.
    pub max_fraction: Option<u8>,
    /// The fewest and the most significant digits. They override the bounds on the fraction.
    pub significant: Option<[u8; 2]>,
    /// Whether the digits are grouped.
    pub is_grouped: bool,
}

impl NumberFormat {
    /// The format of `{size:n}`.
    pub const AS_PRINTED: Self = Self {
        min_whole: 0,
        min_fraction: 0,
        max_fraction: None,
        significant: None,
        is_grouped: true,
    };

    /// Whether it shows a whole number's own digits.
    #[must_use]
    pub fn keeps_integers(&self) -> bool {
        self.min_fraction == 0 && self.significant.is_none()
    }

    /// Whether it may change a number's plural category.
    #[must_use]
    pub fn changes_digits(&self) -> bool {
        self.min_fraction > 0 || self.max_fraction.is_some() || self.significant.is_some()
    }
}
