//! A number as decimal text. Rounding works on the digits, so a number may have any length.

use core::iter;

use super::NumberFormat;

/// The digits on one side of the decimal point, after rounding. To avoid a copy, they are stored as
/// some zeros, a part of the original text, perhaps one raised digit, and some zeros again.
///
/// Rounding `1299.7` up keeps `1`, raises `2` to `3`, and ends in two zeros.
#[derive(Clone, Copy, Debug)]
pub struct RoundedDigits<'a> {
    padding: usize,
    kept: &'a [u8],
    raised: Option<u8>,
    zeros: usize,
}

impl<'a> RoundedDigits<'a> {
    fn new(kept: &'a [u8]) -> Self {
        Self { padding: 0, kept, raised: None, zeros: 0 }
    }

    pub fn len(&self) -> usize {
        self.padding + self.kept.len() + usize::from(self.raised.is_some()) + self.zeros
    }

    /// Each digit's value, from left to right.
    pub fn values(&self) -> impl Iterator<Item = u8> + use<'a> {
        let kept = self.kept.iter().map(|digit| digit - b'0');
        iter::repeat_n(0, self.padding)
            .chain(kept)
            .chain(self.raised)
            .chain(iter::repeat_n(0, self.zeros))
    }

    pub fn without_trailing_zeros(mut self) -> Self {
        while let ([rest @ .., b'0'], None) = (self.kept, self.raised) {
            self.kept = rest;
        }
        Self { zeros: 0, ..self }
    }

    /// `digits` plus one, or `None` if they are all nines, so that the sum needs another digit.
    fn successor(digits: &'a [u8]) -> Option<Self> {
        let index = digits.iter().rposition(|&digit| digit != b'9')?;
        let raised = Some(digits[index] - b'0' + 1);
        Some(Self { raised, zeros: digits.len() - index - 1, ..Self::new(&digits[..index]) })
    }
}

/// A number of the form `-12.50`, where the sign and the fraction are optional.
#[derive(Clone, Copy, Debug)]
pub struct DecimalText<'a> {
    pub is_negative: bool,
    pub whole: RoundedDigits<'a>,
    pub fraction: RoundedDigits<'a>,
}

impl<'a> DecimalText<'a> {
    /// Parses `printed`, and gives it the digits of `format`.
    pub fn parse(printed: &'a str, format: &NumberFormat) -> Option<Self> {
        let (is_negative, unsigned) = match printed.as_bytes() {
            [b'-', rest @ ..] => (true, rest),
            all => (false, all),
        };
        let length = unsigned.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (whole, fraction) = match unsigned.split_at(length) {
            ([], _) | (_, [b'.']) => return None,
            (whole, rest @ []) => (whole, rest),
            (whole, [b'.', rest @ ..]) if rest.iter().all(u8::is_ascii_digit) => (whole, rest),
            _ => return None,
        };
        let (mut whole, mut fraction) = match (format.significant, format.max_fraction) {
            (Some([_, max]), _) => round_significant(whole, fraction, max.into()),
            (None, Some(max)) => round(whole, fraction, max.max(format.min_fraction).into()),
            (None, None) => (RoundedDigits::new(whole), RoundedDigits::new(fraction)),
        };
        fraction.zeros += match format.significant {
            Some([min, _]) => {
                let shown = whole.values().chain(fraction.values()).skip_while(|&digit| digit == 0);
                usize::from(min).saturating_sub(shown.count().max(1))
            }
            None => usize::from(format.min_fraction).saturating_sub(fraction.len()),
        };
        whole.padding = usize::from(format.min_whole).saturating_sub(whole.len());
        Some(Self { is_negative, whole, fraction })
    }

    /// Whether the two numbers have the same value, as `1.50` and `01.5` do, or `0` and `-0`.
    pub fn equals(&self, other: &DecimalText<'_>) -> bool {
        let is_zero = |digit: &u8| *digit == 0;
        let fraction = self.fraction.without_trailing_zeros().values();
        self.whole.values().skip_while(is_zero).eq(other.whole.values().skip_while(is_zero))
            && fraction.eq(other.fraction.without_trailing_zeros().values())
            && (self.is_negative == other.is_negative || self.is_zero())
    }

    fn is_zero(&self) -> bool {
        self.whole.values().chain(self.fraction.values()).all(|digit| digit == 0)
    }
}

/// [`round`], to at most `max` digits from the first that is not zero.
fn round_significant<'a>(
    whole: &'a [u8],
    fraction: &'a [u8],
    max: usize,
) -> (RoundedDigits<'a>, RoundedDigits<'a>) {
    let end = max + whole.iter().chain(fraction).take_while(|&&digit| digit == b'0').count();
    if end >= whole.len() {
        return round(whole, fraction, end - whole.len());
    }
    let (kept, none) = round(&whole[..end], &whole[end..], 0);
    (RoundedDigits { zeros: kept.zeros + whole.len() - end, ..kept }, none)
}

/// Rounds to at most `max` digits after the point, and removes trailing zeros. Gives the whole part
/// and the fraction.
fn round<'a>(
    whole: &'a [u8],
    fraction: &'a [u8],
    max: usize,
) -> (RoundedDigits<'a>, RoundedDigits<'a>) {
    let (kept, dropped) = fraction.split_at(max.min(fraction.len()));
    let is_up = dropped.first().is_some_and(|&digit| digit >= b'5');
    match if is_up { RoundedDigits::successor(kept) } else { Some(RoundedDigits::new(kept)) } {
        Some(fraction) => (RoundedDigits::new(whole), fraction.without_trailing_zeros()),
        None => {
            let longer =
                RoundedDigits { padding: 0, kept: &[], raised: Some(1), zeros: whole.len() };
            (RoundedDigits::successor(whole).unwrap_or(longer), RoundedDigits::new(&[]))
        }
    }
}
