//! Adds, multiplies and divides floats of every format, with one correct rounding.
//!
//! `rustc_apfloat` lacks most of our formats, so it works in `f128`, which holds every value of the others exactly.
//! Rounding twice could give a wrong last bit. So the first step *rounds to odd*: it truncates, and sets the lowest
//! bit if anything was lost. Such a result rounds to any format at least two bits narrower as the exact one would.

use crate::number::float::encoding::{Magnitude, specialized};
use crate::{FloatFormat, FloatRounding, FloatStatus, FloatValue, Rounded};
use irkind::Result;
use rustc_apfloat::{Float, Round, Status, StatusAnd, ieee::Quad};

/// An operation on two floats, for [`FloatValue::apply`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum FloatOp {
    /// `a + b`
    Add,
    /// `a - b`
    Sub,
    /// `a * b`
    Mul,
    /// `a / b`
    Div,
    /// The remainder of a quotient rounded toward zero, as Rust's `%` and C's `fmod` give it.
    Rem,
    /// The remainder of a quotient rounded to the nearest integer, as IEEE 754 defines it.
    NearestRem,
}

/// # Arithmetic
///
/// As in IEEE 754, dividing by zero gives an infinity or a NaN. Each method fails if the formats differ, or if the
/// format has no value like the result: a negative one in a format without a sign, or an infinity or a NaN in a format
/// that has neither.
impl FloatValue {
    /// `self + rhs`, rounded to the nearest value, ties to even.
    #[inline]
    pub fn try_add(self, rhs: Self) -> Result<Self> {
        self.apply_nearest(FloatOp::Add, rhs, |a, b| a + b)
    }

    /// `self - rhs`, rounded to the nearest value, ties to even.
    #[inline]
    pub fn try_sub(self, rhs: Self) -> Result<Self> {
        self.apply_nearest(FloatOp::Sub, rhs, |a, b| a - b)
    }

    /// `self * rhs`, rounded to the nearest value, ties to even.
    #[inline]
    pub fn try_mul(self, rhs: Self) -> Result<Self> {
        self.apply_nearest(FloatOp::Mul, rhs, |a, b| a * b)
    }

    /// `self / rhs`, rounded to the nearest value, ties to even.
    #[inline]
    pub fn try_div(self, rhs: Self) -> Result<Self> {
        self.apply_nearest(FloatOp::Div, rhs, |a, b| a / b)
    }

    /// `self % rhs`, which is exact and has the sign of `self`.
    #[inline]
    pub fn try_rem(self, rhs: Self) -> Result<Self> {
        self.apply_nearest(FloatOp::Rem, rhs, |a, b| a % b)
    }

    /// `self op rhs`, rounded to nearest. The processor computes it for `f64` and `f32`, unless the result is a NaN,
    /// whose bits differ between processors.
    ///
    /// An `f32` is computed as an `f64` and rounded again. That gives the right bits for these operations, because an
    /// `f64` has over twice the precision.
    #[inline]
    fn apply_nearest(self, op: FloatOp, rhs: Self, native: impl FnOnce(f64, f64) -> f64) -> Result<Self> {
        let format = self.format();
        if format == rhs.format() && matches!(format, FloatFormat::F32 | FloatFormat::F64) {
            let result = native(self.to_f64(), rhs.to_f64());
            if !result.is_nan() {
                return Ok(if format == FloatFormat::F32 { (result as f32).into() } else { result.into() });
            }
        }
        Ok(self.apply(op, rhs, FloatRounding::NearestEven)?.value)
    }

    /// `self op rhs` in any rounding mode, with the exceptions that it raised.
    ///
    /// ```
    /// use irkind_builtin::{FloatOp, FloatRounding, FloatValue};
    ///
    /// let (one, tiny) = (FloatValue::from(1f32), FloatValue::from(1e-20f32));
    /// let sum = one.apply(FloatOp::Add, tiny, FloatRounding::TowardPositive)?;
    /// assert_eq!((sum.value.to_f32(), sum.status.inexact), (1f32.next_up(), true));
    /// # Ok::<(), irkind::Error>(())
    /// ```
    pub fn apply(self, op: FloatOp, rhs: Self, rounding: FloatRounding) -> Result<Rounded<Self>> {
        self.check_format(rhs)?;
        let format = self.format();
        if format.precision() <= 64
            && let Some(result) = specialized!(format => finite_result(format, op, [self, rhs], rounding))
        {
            return Ok(result);
        }
        let (a, b) = (self.to_quad(), rhs.to_quad());
        in_quad(format, rounding, |round| match op {
            FloatOp::Add => a.add_r(b, round),
            FloatOp::Sub => a.sub_r(b, round),
            FloatOp::Mul => a.mul_r(b, round),
            FloatOp::Div => a.div_r(b, round),
            FloatOp::Rem => a.c_fmod(b),
            FloatOp::NearestRem => a.ieee_rem(b),
        })
    }

    /// `self * factor + addend`, rounded once.
    pub fn mul_add(self, factor: Self, addend: Self, rounding: FloatRounding) -> Result<Rounded<Self>> {
        self.check_format(factor).and_then(|()| self.check_format(addend))?;
        let (format, operands) = (self.format(), [self, factor, addend]);
        if format.precision() <= 24
            && let Some(result) = finite_mul_add(format, operands, rounding)
        {
            return Ok(result);
        }
        let [a, b, c] = operands.map(Self::to_quad);
        in_quad(format, rounding, |round| a.mul_add_r(b, c, round))
    }

    fn to_quad(self) -> Quad {
        if self.format() == FloatFormat::F128 {
            return Quad::from_bits(self.to_bits());
        }
        let (negative, magnitude) = self.decode();
        let bits = FloatFormat::F128.encode(negative, magnitude, FloatRounding::TowardZero);
        Quad::from_bits(bits.expect("an f128 has a sign, infinities and NaNs").value)
    }
}

/// The result of `compute` in `format`. `compute` works in `f128` and rounds as it is told.
fn in_quad(
    format: FloatFormat,
    rounding: FloatRounding,
    compute: impl Fn(Round) -> StatusAnd<Quad>,
) -> Result<Rounded<FloatValue>> {
    let round = match rounding {
        FloatRounding::NearestEven => Round::NearestTiesToEven,
        FloatRounding::NearestAway => Round::NearestTiesToAway,
        FloatRounding::TowardZero => Round::TowardZero,
        FloatRounding::TowardPositive => Round::TowardPositive,
        FloatRounding::TowardNegative => Round::TowardNegative,
    };
    let is_quad = format == FloatFormat::F128;
    let StatusAnd { mut value, status: flags } = compute(if is_quad { round } else { Round::TowardZero });
    let status = FloatStatus {
        inexact: flags.contains(Status::INEXACT),
        overflow: flags.contains(Status::OVERFLOW),
        underflow: flags.contains(Status::UNDERFLOW),
        division_by_zero: flags.contains(Status::DIV_BY_ZERO),
        invalid: flags.contains(Status::INVALID_OP),
    };
    if is_quad {
        return Ok(Rounded { value: FloatValue::new(format, value.to_bits()), status });
    }
    // The sign of an exact zero such as `1 - 1` depends on the real mode.
    if value.is_zero() && !status.inexact {
        value = compute(round).value;
    }
    let (negative, odd) = FloatValue::new(FloatFormat::F128, value.to_bits() | u128::from(status.inexact)).decode();
    let mut result = FloatValue::round(format, negative, odd, rounding)?;
    result.status = FloatStatus { division_by_zero: status.division_by_zero, invalid: status.invalid, ..result.status };
    // A NaN that stands in for the infinity of `1 / 0` was not rounded.
    result.status.inexact &= !status.division_by_zero;
    Ok(result)
}

/// A finite float as its sign, significand and exponent.
type Parts = (bool, u64, i32);

/// A fast path for finite operands of up to 64 significant bits, whose result, rounded to odd, fits a `u128`.
/// It takes a fraction of the time that converting to `f128` and back does. `None` leaves the work to [`in_quad`].
#[inline(always)]
fn finite_result(
    format: FloatFormat,
    op: FloatOp,
    [lhs, rhs]: [FloatValue; 2],
    rounding: FloatRounding,
) -> Option<Rounded<FloatValue>> {
    let (a, b) = (finite_parts(format, lhs)?, finite_parts(format, rhs)?);
    let odd = match op {
        FloatOp::Add | FloatOp::Sub => sum(a, (b.0 != (op == FloatOp::Sub), b.1, b.2), rounding),
        FloatOp::Mul => (a.0 != b.0, u128::from(a.1) * u128::from(b.1), a.2 + b.2),
        // The quotient has at least 64 bits, which is too few for an `f80`.
        FloatOp::Div if b.1 != 0 && format.width() <= 64 => {
            let shift = u128::from(a.1 | 1).leading_zeros();
            let (dividend, divisor) = (u128::from(a.1) << shift, u128::from(b.1));
            (a.0 != b.0, (dividend / divisor) | u128::from(dividend % divisor != 0), a.2 - b.2 - shift as i32)
        }
        _ => return None,
    };
    from_odd(format, odd, rounding)
}

/// A fast path for `a * b + c` on finite operands of up to 24 significant bits, whose product is exact in a `u64`.
/// `None` leaves the work to [`in_quad`].
fn finite_mul_add(
    format: FloatFormat,
    operands: [FloatValue; 3],
    rounding: FloatRounding,
) -> Option<Rounded<FloatValue>> {
    // A zero is left out, since its exponent says nothing of its size beside a product.
    let [a, b, c] = operands.map(|value| finite_parts(format, value).filter(|parts| parts.1 != 0));
    let (a, b) = (a?, b?);
    from_odd(format, sum((a.0 != b.0, a.1 * b.1, a.2 + b.2), c?, rounding), rounding)
}

/// Rounds a result that is exact, or rounded to odd, to `format`.
#[inline(always)]
fn from_odd(
    format: FloatFormat,
    (negative, significand, exponent): (bool, u128, i32),
    rounding: FloatRounding,
) -> Option<Rounded<FloatValue>> {
    let bits = format.encode(negative, Magnitude::Finite { significand, exponent }, rounding)?;
    Some(bits.map(|bits| FloatValue::new(format, bits)))
}

#[inline(always)]
fn finite_parts(format: FloatFormat, value: FloatValue) -> Option<Parts> {
    match format.decode(value.to_bits()) {
        (negative, Magnitude::Finite { significand, exponent }) => Some((negative, significand as u64, exponent)),
        _ => None,
    }
}

/// The sum, rounded to odd, of two floats of one format, or of two that are not zero and have at most 48 bits.
#[inline(always)]
fn sum(a: Parts, b: Parts, rounding: FloatRounding) -> (bool, u128, i32) {
    let (high, low) = if a.2 >= b.2 { (a, b) } else { (b, a) };
    // To line the two up, the higher one moves left as far as there is room, and the lower one right for the rest.
    let gap = high.2.abs_diff(low.2);
    let (left, right) = (gap.min(63), gap.saturating_sub(63));
    let is_inexact = low.1 != 0 && low.1.trailing_zeros() < right;
    let (x, y) = (u128::from(high.1) << left, u128::from(low.1.unbounded_shr(right) | u64::from(is_inexact)));
    let (negative, significand) = match (high.0 == low.0, x == y) {
        (true, _) => (high.0, x + y),
        (false, true) => (rounding == FloatRounding::TowardNegative, 0),
        (false, false) => (high.0 == (x > y), x.abs_diff(y)),
    };
    (negative, significand, high.2 - left as i32)
}
