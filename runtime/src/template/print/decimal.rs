//! Floats of everyday size as exact decimals.
//!
//! A float is an integer divided by a power of two. Its first decimal places are that integer
//! times a power of ten, shifted, and for the sizes handled here the product fits in a `u128`. The
//! factors are shifted first, so that its high half is the digits and its low half the remainder.

use super::digits::FIVES;
use crate::template::integer::WORD;

/// The magnitude of a float: `mantissa` ÷ 2 ^ `shift`.
///
/// Zero and the subnormals come out as other tiny numbers, which round to the same. Infinities and
/// NaN come out as huge ones, which are declined.
#[derive(Clone, Copy)]
pub(super) struct Binary {
    mantissa: u64,
    shift: i32,
}

/// `whole`, and `fraction` as `places` digits after the point.
#[derive(Clone, Copy)]
pub(super) struct FixedPoint {
    pub(super) whole: u64,
    pub(super) fraction: u64,
    pub(super) places: usize,
}

impl FixedPoint {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn integer(whole: u64) -> Self {
        Self { whole, fraction: 0, places: 0 }
    }
}

impl Binary {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of_f64(number: f64) -> Self {
        Self::of_bits(number.abs().to_bits(), 52, 1023)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of_f32(number: f32) -> Self {
        Self::of_bits(number.abs().to_bits().into(), 23, 127)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of_bits(bits: u64, stored: i32, bias: i32) -> Self {
        let mantissa = bits & ((1 << stored) - 1) | 1 << stored;
        Self { mantissa, shift: bias + stored - (bits >> stored) as i32 }
    }

    /// The whole part and the bits after the point, and how many places those have.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn split(self) -> Option<(u64, u64, usize)> {
        let shift = usize::try_from(self.shift).ok()?;
        // A mantissa has at most 53 bits, so longer shifts all give the same.
        let whole = self.mantissa >> shift.min(63);
        Some((whole, self.mantissa - (whole << shift.min(63)), shift))
    }

    /// Rounds to `places` digits, half to even.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn rounded(self, places: usize) -> Option<FixedPoint> {
        /// 10¹⁹ is the last power of ten in a `u64`.
        const MOST_PLACES: usize = 19;
        if places > MOST_PLACES {
            return None;
        }
        let (whole, bits, shift) = self.split()?;
        let one = FIVES[places] << places;
        let mut exact = u128::from(bits << (64 - shift.clamp(1, 64))) * u128::from(one);
        if shift > 64 {
            let excess = (shift - 64).min(127);
            // Any bit that is shifted out still tells a tie from just over one.
            exact = exact >> excess | u128::from(exact & ((1 << excess) - 1) != 0);
        }
        let last_digit = if places == 0 { whole } else { digits_of(exact) };
        let fraction = digits_of(exact + u128::from(HALF - 1 + (last_digit & 1)));
        let (whole, fraction) = if fraction == one { (whole + 1, 0) } else { (whole, fraction) };
        Some(FixedPoint { whole, fraction, places })
    }

    /// Rounds to one digit before the point and `places` after it, and gives the power of ten.
    pub(super) fn scientific(self, places: usize) -> Option<(FixedPoint, i32)> {
        let ten_to = |power: usize| FIVES[power] << power;
        let (whole, bits, _) = self.split().filter(|_| places <= 17)?;
        // If rounding to 19 places makes this one too large, rounding to fewer does as well.
        let exponent = match whole {
            0 => self.rounded(19)?.fraction.checked_ilog10()?.cast_signed() - 19,
            _ => whole.ilog10().cast_signed(),
        };
        let digits = match usize::try_from(places as i32 - exponent) {
            Ok(19..) => return None,
            Ok(kept) => self.rounded(kept).map(|it| it.whole * ten_to(kept) + it.fraction)?,
            Err(_) => {
                let unit = ten_to(exponent as usize - places);
                let (digits, rest) = (whole / unit, whole % unit);
                digits + u64::from(2 * rest + u64::from(bits != 0 || digits % 2 == 1) > unit)
            }
        };
        let one = ten_to(places);
        let (digits, exponent) =
            if digits == 10 * one { (one, exponent + 1) } else { (digits, exponent) };
        Some((FixedPoint { whole: digits / one, fraction: digits % one, places }, exponent))
    }

    /// What [`shortest`](Self::shortest) gives, with zeros after it, if that has one to four
    /// places, as prices and most measurements do. It takes one multiplication instead of a chain.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn with_four_places(self) -> Option<FixedPoint> {
        const ONE: u64 = 10_000;
        // From a shift of 14 on, floats are less than 0.0001 apart. So at most one number with
        // four places reads back as this float, and any shorter one is that without its last zeros.
        if !(14..64).contains(&self.shift) {
            return None;
        }
        let exact = u128::from(self.mantissa << (64 - self.shift)) * u128::from(ONE);
        let fraction = digits_of(exact + u128::from(HALF));
        // The low half, taken as signed, is the distance to that number. It reads back if it is
        // less than half the way to the next float.
        let reads_back = (exact as u64).cast_signed().unsigned_abs() < ONE << (63 - self.shift);
        let whole = self.mantissa >> self.shift;
        (reads_back && fraction != 0).then_some(FixedPoint { whole, fraction, places: 4 })
    }

    /// The fewest digits that read back as this float, and of those the nearest. Up to seven zeros
    /// may follow them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn shortest(self) -> Option<FixedPoint> {
        /// Up to here, `shift - places` below is at most 60.
        const LONGEST_SHIFT: usize = 86;
        let (whole, bits, shift) = self.split()?;
        if bits == 0 {
            return Some(FixedPoint::integer(whole));
        }
        if shift > LONGEST_SHIFT {
            return None;
        }
        // With ⌈shift × log₁₀ 2⌉ places, the next float is from 1 to 10 last digits away. `step`
        // is a sixteenth of that distance, which fits in a word.
        let places = ((shift * 1233) >> 12) + 1;
        let step = u128::from(FIVES[places] << (60 + places - shift));
        let exact = u128::from(16 * bits) * step;
        // Half the distance still reads back. Below a power of two, floats are twice as dense.
        let reach_down = if self.mantissa & (self.mantissa - 1) == 0 { 4 } else { 8 };
        // These bounds have more than `places` digits, so it does not matter whether they count.
        let too_low = digits_of(u128::from(16 * bits - reach_down) * step);
        let highest = digits_of(u128::from(16 * bits + 8) * step);
        let shorter = highest / 10;
        if shorter * 10 > too_low {
            // It is below 10¹⁶, so it can't end in eight zeros twice.
            return Some(if shorter.is_multiple_of(WORD) {
                FixedPoint { whole, fraction: shorter / WORD, places: places - 9 }
            } else {
                FixedPoint { whole, fraction: shorter, places: places - 1 }
            });
        }
        // A tie goes up, as it does in `core`. Only at a power of two can this be too low.
        let nearest = digits_of(exact + u128::from(HALF));
        (nearest > too_low).then_some(FixedPoint { whole, fraction: nearest, places })
    }
}

/// Half a last digit, in the low half of a product.
const HALF: u64 = 1 << 63;

#[cfg_attr(not(debug_assertions), inline(always))]
fn digits_of(product: u128) -> u64 {
    (product >> 64) as u64
}
