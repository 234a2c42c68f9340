//! What the generated plural rules ask about a number that has a fraction.

/// CLDR's plural operands, under CLDR's one-letter names. Each example is for `12.50`.
pub struct Fraction {
    /// The digits before the point: 12.
    pub i: u64,
    /// How many digits follow the point: 2.
    pub v: usize,
    /// The digits after the point: 50.
    pub f: u64,
    /// The same without the zeros at their end: 5.
    pub t: u64,
}
