//! Converts floats in any rounding mode: to other formats, and to and from integers.

use crate::number::float::{
    encoding::{Magnitude, QUIET},
    format::Specials,
};
use crate::{FixedInt, FloatFormat, FloatRounding, FloatValue, IntValue, Rounded};
use irkind::{Error, Result, ensure};
use num_bigint::BigUint;

/// # Conversion in any rounding mode
impl FloatValue {
    /// The value in `format`, as an instruction would convert it: in any rounding mode, and making a NaN quiet.
    ///
    /// # Errors
    /// Where [`convert`](Self::convert) gives `None`.
    pub fn convert_with(self, format: FloatFormat, rounding: FloatRounding) -> Result<Rounded<Self>> {
        if format == self.format() {
            return Ok(Rounded::new(self, false));
        }
        let (negative, mut magnitude) = self.decode();
        // LLVM takes the fraction of this format's one NaN, which is all ones, for a payload.
        if self.format().layout().specials == Specials::NanAllOnes && magnitude == Magnitude::NAN {
            magnitude = Magnitude::Nan { payload: u128::MAX << (129 - self.format().precision()) };
        }
        Self::round_and_quiet(format, negative, magnitude, rounding)
    }

    /// [`round`](Self::round), which also makes a signaling NaN quiet and reports that as invalid.
    #[inline]
    fn round_and_quiet(
        format: FloatFormat,
        negative: bool,
        magnitude: Magnitude,
        rounding: FloatRounding,
    ) -> Result<Rounded<Self>> {
        let Magnitude::Nan { payload } = magnitude else { return Self::round(format, negative, magnitude, rounding) };
        let mut quiet = Self::round(format, negative, Magnitude::Nan { payload: payload | QUIET }, rounding)?;
        quiet.status.invalid = payload & QUIET == 0;
        Ok(quiet)
    }

    /// The float of `format` for an integer. For a [`FixedInt`], pass its `to_signed()` or `to_unsigned()`.
    ///
    /// # Errors
    /// If the integer is negative and the format has no sign.
    #[inline]
    pub fn from_int(format: FloatFormat, value: impl Into<IntValue>, rounding: FloatRounding) -> Result<Rounded<Self>> {
        let value = value.into();
        let magnitude = match value.to_i128() {
            Some(value) => Magnitude::Finite { significand: value.unsigned_abs(), exponent: 0 },
            None => top_bits(value.to_bigint().magnitude()),
        };
        Self::round(format, value.is_negative(), magnitude, rounding)
    }

    /// The whole number that it rounds to, in the same format. The modes give `floor`, `ceil`, `trunc`, `round` and
    /// `roundeven`. An infinity stays as it is, and a NaN is made quiet. In the few formats whose largest value is not
    /// whole, this can overflow.
    pub fn round_to_integral(self, rounding: FloatRounding) -> Rounded<Self> {
        let (negative, magnitude) = self.decode();
        let whole = whole_part(negative, magnitude, rounding);
        let mut result = Self::round_and_quiet(self.format(), negative, whole.value, rounding)
            .expect("the sign, and any infinity or NaN, came from this format");
        result.status.inexact |= whole.status.inexact;
        result
    }

    /// The integer that it rounds to.
    ///
    /// # Errors
    /// If it is infinite or a NaN.
    pub fn to_int(self, rounding: FloatRounding) -> Result<Rounded<IntValue>> {
        let (negative, magnitude) = self.decode();
        let whole = whole_part(negative, magnitude, rounding);
        let Magnitude::Finite { significand, exponent } = whole.value else {
            return Err(Error::new(format_args!("`{self:?}` is not finite, so it has no integer value")));
        };
        let shift = exponent.unsigned_abs();
        Ok(whole.map(|_| {
            if shift < significand.leading_zeros() {
                let value = (significand << shift).cast_signed();
                return if negative { -value } else { value }.into();
            }
            let value = num_bigint::BigInt::from(significand) << shift;
            if negative { -value } else { value }.into()
        }))
    }

    /// The signed integer of `width` bits that it rounds to. `fptosi` rounds toward zero.
    ///
    /// # Errors
    /// If it is not finite, or the integer is out of range.
    #[inline]
    pub fn to_signed(self, width: u32, rounding: FloatRounding) -> Result<Rounded<FixedInt>> {
        let whole = self.to_int(rounding)?;
        ensure!(whole.value.value_bits() < width.into(), "`{self:?}` is out of range for {width} signed bits");
        Ok(whole.map(|value| FixedInt::wrapping(width, value)))
    }

    /// The unsigned integer of `width` bits that it rounds to. `fptoui` rounds toward zero.
    ///
    /// # Errors
    /// If it is not finite, or the integer is out of range.
    #[inline]
    pub fn to_unsigned(self, width: u32, rounding: FloatRounding) -> Result<Rounded<FixedInt>> {
        let whole = self.to_int(rounding)?;
        let fits = !whole.value.is_negative() && whole.value.value_bits() <= width.into();
        ensure!(fits, "`{self:?}` is out of range for {width} unsigned bits");
        Ok(whole.map(|value| FixedInt::wrapping(width, value)))
    }
}

/// `magnitude` rounded to a whole number, so that a finite result has no negative exponent.
#[inline]
fn whole_part(negative: bool, magnitude: Magnitude, rounding: FloatRounding) -> Rounded<Magnitude> {
    match magnitude {
        Magnitude::Finite { significand, exponent: exponent @ ..0 } => rounding
            .drop_bits(negative, significand, exponent.unsigned_abs())
            .map(|significand| Magnitude::Finite { significand, exponent: 0 }),
        _ => Rounded::new(magnitude, false),
    }
}

/// The top 128 bits of an integer that has at least so many. The lowest of them is set if any dropped bit is, which
/// is all that rounding needs to know of the dropped bits.
fn top_bits(integer: &BigUint) -> Magnitude {
    /// An exponent past the range of every format.
    const HUGE: u64 = 1 << 20;
    let dropped = integer.bits() - 128;
    let top = u128::try_from(integer >> dropped).expect("128 bits are left");
    let is_inexact = integer.trailing_zeros() < Some(dropped);
    Magnitude::Finite { significand: top | u128::from(is_inexact), exponent: dropped.min(HUGE) as i32 }
}
