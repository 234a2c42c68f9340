//! Floats of everyday size as exact decimals.
//!
//! A float is an integer divided by a power of two. Its first decimal places are that integer
//! times a power of ten, shifted, and for the sizes handled here the product fits in a `u128`.

use super::digits::FIVES;

/// The magnitude of a float: `mantissa` ÷ 2 ^ `shift`.
///
/// It is not right for subnormals, infinities and NaN, whose shifts are far out of range.
#[derive(Clone, Copy)]
pub(super) struct Binary {
    mantissa: u64,
    shift: i32,
}

/// `whole`, and `fraction` as `places` digits after the point.
#[derive(Clone, Copy)]
pub(super) struct Decimal {
    pub(super) whole: u64,
    pub(super) fraction: u64,
    pub(super) places: usize,
}

impl Binary {
    const ZERO: Self = Self { mantissa: 0, shift: 0 };

    #[inline(always)]
    pub(super) fn of_f64(number: f64) -> Self {
        Self::of_bits(number.abs().to_bits(), 52, 1023)
    }

    #[inline(always)]
    pub(super) fn of_f32(number: f32) -> Self {
        Self::of_bits(number.abs().to_bits().into(), 23, 127)
    }

    #[inline(always)]
    fn of_bits(bits: u64, stored: i32, bias: i32) -> Self {
        if bits == 0 {
            return Self::ZERO;
        }
        let mantissa = bits & ((1 << stored) - 1) | 1 << stored;
        Self { mantissa, shift: bias + stored - (bits >> stored) as i32 }
    }

    /// The whole part and the bits after the point, and how many places those have.
    #[inline(always)]
    fn split(self) -> Option<(u64, u64, usize)> {
        let shift = usize::try_from(self.shift).ok()?;
        // A mantissa has at most 53 bits, so longer shifts all give the same.
        let whole = self.mantissa >> shift.min(63);
        Some((whole, self.mantissa - (whole << shift.min(63)), shift))
    }

    /// Rounds to `places` digits, half to even.
    #[inline(always)]
    pub(super) fn rounded(self, places: usize) -> Option<Decimal> {
        /// 10¹⁹ is the last power of ten in a `u64`.
        const MOST_PLACES: usize = 19;
        if places > MOST_PLACES {
            return None;
        }
        let (whole, bits, shift) = self.split()?;
        let one = FIVES[places] << places;
        // The product is below 2¹¹⁷, so from there on every shift rounds to zero.
        let shift = shift.clamp(1, 127);
        let product = u128::from(bits) * u128::from(one);
        let last_digit = if places == 0 { whole } else { (product >> shift) as u64 };
        let just_under_half = (1 << (shift - 1)) - 1;
        let fraction = ((product + just_under_half + u128::from(last_digit & 1)) >> shift) as u64;
        Some(if fraction == one {
            Decimal { whole: whole + 1, fraction: 0, places }
        } else {
            Decimal { whole, fraction, places }
        })
    }

    /// The fewest digits that read back as this float, and of those the nearest.
    #[inline(always)]
    pub(super) fn shortest(self) -> Option<Decimal> {
        let (whole, bits, shift) = self.split()?;
        if bits == 0 {
            return Some(Decimal { whole, fraction: 0, places: 0 });
        }
        // With ⌈shift × log₁₀ 2⌉ places, the next float is from 1 to 10 last digits away.
        let places = ((shift * 1233) >> 12) + 1;
        let five = *FIVES.get(places)?;
        // Two more bits make room for a half and a quarter of that distance.
        let (exact, shift) = (u128::from(4 * bits) * u128::from(five), shift - places + 2);
        let to_digits = |scaled: u128| (scaled >> shift) as u64;
        // Below a power of two, floats are twice as dense.
        let reach_down = if self.mantissa & (self.mantissa - 1) == 0 { five } else { 2 * five };
        // What reads back is above `too_low` and up to `highest`. The true bounds have more than
        // `places` digits, so it does not matter whether they count.
        let too_low = to_digits(exact - u128::from(reach_down));
        let highest = to_digits(exact + u128::from(2 * five));
        let shorter = highest / 10;
        if shorter * 10 > too_low {
            return Some(Decimal { whole, fraction: shorter, places: places - 1 }.trimmed());
        }
        // A tie goes up, as it does in `core`. Only at a power of two can this be too low.
        let nearest = to_digits(2 * exact).div_ceil(2);
        (nearest > too_low).then_some(Decimal { whole, fraction: nearest, places })
    }
}

impl Decimal {
    /// Drops up to 15 zeros from the end of a fraction that is not zero.
    #[inline(always)]
    fn trimmed(mut self) -> Self {
        for (zeros, power) in [(8, 100_000_000), (4, 10_000), (2, 100), (1, 10)] {
            let quotient = self.fraction / power;
            let divides = quotient * power == self.fraction;
            self.fraction = core::hint::select_unpredictable(divides, quotient, self.fraction);
            self.places -= usize::from(divides) * zeros;
        }
        self
    }
}
