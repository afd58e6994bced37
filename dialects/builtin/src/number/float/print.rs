//! Writes a float with the digits that MLIR gives it.
//!
//! MLIR's digits are not always the correctly rounded ones. The exact decimal expansion is first cut, with no
//! rounding, to a length estimated from its size in bits; only if that leaves a digit to spare is it
//! rounded, half up. So the `f16` nearest to 0.1, 0.0999755859375, prints as `9.997550e-02`.
//!
//! Values of ordinary size need nothing wider than a `u128` and allocate nothing.

use super::{ascii::Ascii, encoding::Magnitude, parse};
use crate::FloatValue;
use irkind::Printer;
use num_bigint::BigUint;

/// The significant digits of the short form.
const SHORT_DIGITS: u32 = 6;

/// Six digits tell apart all values of a format with at most this many significant bits.
const SHORT_PRECISION: u32 = 11;

/// The most zeros that the full form adds to avoid an exponent.
const MAX_PADDING: i32 = 3;

/// Every power of five that fits a `u128`.
static POWERS_OF_FIVE: [u128; 56] = {
    let mut powers = [1; 56];
    let mut i = 1;
    while i < powers.len() {
        powers[i] = powers[i - 1] * 5;
        i += 1;
    }
    powers
};

impl FloatValue {
    /// Prints what `Display` shows.
    pub fn print(self, printer: &mut Printer<'_>) {
        printer.write(literal(self).as_str());
    }
}

/// The literal for `value`: a decimal if one reads back as the same value, and otherwise its bits after `0x`.
pub(crate) fn literal(value: FloatValue) -> Ascii {
    decimal_literal(value).unwrap_or_else(|| {
        let mut text = Ascii::new();
        text.push_bytes(b"0x");
        text.push_hex(value.to_bits());
        text
    })
}

fn decimal_literal(value: FloatValue) -> Option<Ascii> {
    let (negative, Magnitude::Finite { significand, exponent }) = value.decode() else { return None };
    let mut sign = Ascii::new();
    if negative {
        sign.push(b'-');
    }
    if significand == 0 {
        sign.push_bytes(b"0.000000e+00");
        return Some(sign);
    }
    let (format, binary) = (value.format(), Binary::new(significand, exponent));
    let short = binary.to_decimal(SHORT_DIGITS).short_form(sign);
    let reads_back = || parse::nearest(format, negative, &short.as_str()[usize::from(negative)..]) == Some(value);
    if format.precision() <= SHORT_PRECISION || binary.has_six_digits() || reads_back() {
        return Some(short);
    }
    let digits = 2 + digits_in(format.precision());
    binary.to_decimal(digits).full_form(sign, digits)
}

/// A slight underestimate of the decimal digits that `bits` are worth.
fn digits_in(bits: u32) -> u32 {
    bits * 59 / 196
}

/// The number `odd * 2^exponent`.
struct Binary {
    odd: u128,
    exponent: i32,
    /// The size in bits of the integer that spells its whole decimal expansion.
    expansion_bits: u32,
}

impl Binary {
    fn new(significand: u128, exponent: i32) -> Self {
        let zeros = significand.trailing_zeros();
        let (odd, exponent) = (significand >> zeros, exponent + zeros as i32);
        let expansion_bits = match u32::try_from(exponent) {
            Ok(shift) => odd.ilog2() + 1 + shift,
            Err(_) => bits_times_power_of_five(odd, exponent.unsigned_abs()),
        };
        Self { odd, exponent, expansion_bits }
    }

    /// A quick test for numbers like 1.5, whose whole expansion is under 2^19 and so under 10^6.
    fn has_six_digits(&self) -> bool {
        self.expansion_bits <= 19
    }

    /// The number to at most `precision` significant digits.
    fn to_decimal(&self, precision: u32) -> Decimal {
        let spare_bits = self.expansion_bits.saturating_sub((precision * 196).div_ceil(59));
        let last_place = self.exponent.min(0) + digits_in(spare_bits) as i32;
        let mut digits = Ascii::new();
        digits.push_decimal(self.over_power_of_ten(last_place));
        let mut decimal = Decimal { exponent: last_place + digits.len() as i32 - 1, digits };
        decimal.round(precision as usize);
        decimal
    }

    /// The number divided by `10^place` and rounded down, which must fit a `u128`.
    fn over_power_of_ten(&self, place: i32) -> u128 {
        let (fives, twos) = (place.unsigned_abs(), self.exponent - place);
        let (left, right) = (twos.max(0).unsigned_abs(), twos.min(0).unsigned_abs());
        let narrow = || {
            let power = *POWERS_OF_FIVE.get(fives as usize)?;
            let shifted = (left <= self.odd.leading_zeros()).then(|| self.odd << left)?;
            let scaled = if place > 0 { shifted / power } else { shifted.checked_mul(power)? };
            scaled.checked_shr(right)
        };
        narrow().unwrap_or_else(|| {
            let (shifted, power) = (BigUint::from(self.odd) << left, big_power_of_five(fives));
            let scaled = if place > 0 { shifted / power } else { shifted * power };
            u128::try_from(scaled >> right).expect("the 36 digits of an f128 and those to spare fit 128 bits")
        })
    }
}

/// The size in bits of `factor * 5^count`.
fn bits_times_power_of_five(factor: u128, count: u32) -> u32 {
    if let Some(product) = POWERS_OF_FIVE.get(count as usize).and_then(|power| power.checked_mul(factor)) {
        return product.ilog2() + 1;
    }
    // The logarithm is good to 1e-10, so it decides unless the product is all but a power of two.
    let log = (factor as f64).log2() + f64::from(count) * (std::f64::consts::LOG2_10 - 1.0);
    let (low, high) = ((log - 1e-6) as u32, (log + 1e-6) as u32);
    if low == high { low + 1 } else { (big_power_of_five(count) * factor).bits() as u32 }
}

fn big_power_of_five(count: u32) -> BigUint {
    let step = POWERS_OF_FIVE.len() as u32 - 1;
    let power = |count: u32| BigUint::from(POWERS_OF_FIVE[count as usize]);
    power(step).pow(count / step) * power(count % step)
}

/// The number `d.ddd * 10^exponent`.
struct Decimal {
    digits: Ascii,
    exponent: i32,
}

impl Decimal {
    /// Rounds half up to `precision` digits, and drops trailing zeros.
    fn round(&mut self, precision: usize) {
        let up = self.digits.as_bytes().get(precision).is_some_and(|&digit| digit >= b'5');
        let kept = &self.digits.as_bytes()[..precision.min(self.digits.len())];
        let vanishing = if up { b'9' } else { b'0' };
        let (place, last) = match kept.iter().rposition(|&digit| digit != vanishing) {
            Some(place) => (place, kept[place] + u8::from(up)),
            None => {
                self.exponent += 1;
                (0, b'1')
            }
        };
        self.digits.truncate(place);
        self.digits.push(last);
    }

    /// Appends the form `1.500000e+00`.
    fn short_form(&self, mut text: Ascii) -> Ascii {
        self.push_scientific(&mut text, SHORT_DIGITS as usize, b'e', 2);
        text
    }

    /// Appends the form `1.5`, `0.0015` or `1.5E-7`. An integer that would go without an exponent
    /// has no such form, since it would not read as a float.
    fn full_form(&self, mut text: Ascii, precision: u32) -> Option<Ascii> {
        let digits = self.digits.as_bytes();
        let whole_digits = self.exponent + 1;
        let trailing_zeros = whole_digits - digits.len() as i32;
        let is_integer = trailing_zeros >= 0;
        if trailing_zeros > MAX_PADDING
            || self.exponent < -MAX_PADDING
            || (is_integer && whole_digits > precision as i32)
        {
            self.push_scientific(&mut text, 1, b'E', 1);
        } else if is_integer {
            return None;
        } else if whole_digits > 0 {
            let (whole, fraction) = digits.split_at(whole_digits as usize);
            text.push_bytes(whole);
            text.push(b'.');
            text.push_bytes(fraction);
        } else {
            text.push_bytes(b"0.");
            text.push_zeros(whole_digits.unsigned_abs() as usize);
            text.push_bytes(digits);
        }
        Some(text)
    }

    #[inline(always)]
    fn push_scientific(&self, text: &mut Ascii, min_fraction: usize, letter: u8, min_exponent: usize) {
        let (first, fraction) = (self.digits.as_bytes()[0], &self.digits.as_bytes()[1..]);
        text.push_bytes(&[first, b'.']);
        text.push_bytes(fraction);
        text.push_zeros(min_fraction.saturating_sub(fraction.len()));
        text.push_bytes(&[letter, if self.exponent < 0 { b'-' } else { b'+' }]);
        match self.exponent.unsigned_abs() {
            exponent @ ..10 => text.push_bytes(&[b'0', b'0' + exponent as u8][2 - min_exponent..]),
            exponent => text.push_decimal(exponent.into()),
        }
    }
}
