//! Adds, multiplies, divides and compares integers of a fixed width.

use super::fixed::{FixedInt, Operands, Repr, high, out_of_line};
use irkind::{Result, ensure};
use std::cmp::Ordering;

/// # Sums and products
///
/// An `overflowing` method gives the wrapped result, and whether the exact one is out of the signed or the unsigned
/// range. A `saturating` method gives the nearest value in that range. Each fails only if the widths differ.
impl FixedInt {
    /// `self + rhs`, wrapped.
    #[inline(always)]
    pub fn wrapping_add(&self, rhs: &Self) -> Result<Self> {
        Ok(match self.operands(rhs)? {
            Operands::Narrow(a, b) => self.with_narrow(a.wrapping_add(b)),
            Operands::Wide(a, b) => self.with_wide(|| a.carrying(b, u64::carrying_add)),
        })
    }

    /// `self - rhs`, wrapped.
    #[inline(always)]
    pub fn wrapping_sub(&self, rhs: &Self) -> Result<Self> {
        Ok(match self.operands(rhs)? {
            Operands::Narrow(a, b) => self.with_narrow(a.wrapping_sub(b)),
            Operands::Wide(a, b) => self.with_wide(|| a.carrying(b, u64::borrowing_sub)),
        })
    }

    /// `self * rhs`, wrapped.
    #[inline(always)]
    pub fn wrapping_mul(&self, rhs: &Self) -> Result<Self> {
        Ok(match self.operands(rhs)? {
            // With one factor at the top of its word and one at the bottom, the product is at the top.
            Operands::Narrow(a, b) => self.with_narrow(a.wrapping_mul(self.unsigned_of(b))),
            Operands::Wide(a, b) => self.with_wide(|| a.mul(b)),
        })
    }

    /// `-self`. The least signed value is its own negation.
    #[inline]
    #[must_use]
    pub fn wrapping_neg(&self) -> Self {
        match self.repr() {
            Repr::Narrow(bits) => self.with_narrow(bits.wrapping_neg()),
            Repr::Wide(bits) => {
                self.with_wide(|| bits.carrying(bits, |word, _, borrow| 0u64.borrowing_sub(word, borrow)))
            }
        }
    }

    /// The magnitude of the signed value. Read as unsigned, the result is always exact.
    #[inline]
    #[must_use]
    pub fn wrapping_abs(&self) -> Self {
        if self.is_negative() { self.wrapping_neg() } else { self.clone() }
    }

    #[inline]
    pub(super) fn negated_if(self, negate: bool) -> Self {
        if negate { self.wrapping_neg() } else { self }
    }

    /// `self + rhs`, and whether it carries.
    #[inline]
    pub fn unsigned_overflowing_add(&self, rhs: &Self) -> Result<(Self, bool)> {
        Ok(match self.operands(rhs)? {
            Operands::Narrow(a, b) => self.narrow_result(a.overflowing_add(b)),
            Operands::Wide(..) => {
                let sum = self.wrapping_add(rhs)?;
                let carries = sum.unsigned_cmp(self)?.is_lt();
                (sum, carries)
            }
        })
    }

    /// `self - rhs`, and whether it borrows.
    #[inline]
    pub fn unsigned_overflowing_sub(&self, rhs: &Self) -> Result<(Self, bool)> {
        Ok(match self.operands(rhs)? {
            Operands::Narrow(a, b) => self.narrow_result(a.overflowing_sub(b)),
            Operands::Wide(a, b) => (self.wrapping_sub(rhs)?, a.compare(b).is_lt()),
        })
    }

    /// `self * rhs`, and whether it is out of the unsigned range.
    #[inline]
    pub fn unsigned_overflowing_mul(&self, rhs: &Self) -> Result<(Self, bool)> {
        Ok(match self.operands(rhs)? {
            Operands::Narrow(a, b) => self.narrow_result(a.overflowing_mul(self.unsigned_of(b))),
            Operands::Wide(a, b) => {
                (self.wrapping_mul(rhs)?, out_of_line(|| (a.to_big() * b.to_big()).bits()) > self.width.into())
            }
        })
    }

    /// `self + rhs`, and whether it is out of the signed range.
    #[inline]
    pub fn signed_overflowing_add(&self, rhs: &Self) -> Result<(Self, bool)> {
        let sum = self.wrapping_add(rhs)?;
        let overflow = (self.is_negative() == rhs.is_negative()) & (sum.is_negative() != self.is_negative());
        Ok((sum, overflow))
    }

    /// `self - rhs`, and whether it is out of the signed range.
    #[inline]
    pub fn signed_overflowing_sub(&self, rhs: &Self) -> Result<(Self, bool)> {
        let difference = self.wrapping_sub(rhs)?;
        let overflow = (self.is_negative() != rhs.is_negative()) & (difference.is_negative() != self.is_negative());
        Ok((difference, overflow))
    }

    /// `self * rhs`, and whether it is out of the signed range.
    #[inline]
    pub fn signed_overflowing_mul(&self, rhs: &Self) -> Result<(Self, bool)> {
        let Operands::Narrow(a, b) = self.operands(rhs)? else { return self.wide_signed_product(rhs) };
        let (product, overflow) = a.cast_signed().overflowing_mul(self.signed_of(b));
        Ok(self.narrow_result((product.cast_unsigned(), overflow)))
    }

    fn wide_signed_product(&self, rhs: &Self) -> Result<(Self, bool)> {
        let (magnitude, overflow) = self.wrapping_abs().unsigned_overflowing_mul(&rhs.wrapping_abs())?;
        let negative = self.is_negative() != rhs.is_negative() && !magnitude.is_zero();
        let product = magnitude.negated_if(negative);
        let has_wrong_sign = product.is_negative() != negative;
        Ok((product, overflow || has_wrong_sign))
    }

    /// `self + rhs`, kept within the unsigned range.
    #[inline]
    pub fn unsigned_saturating_add(&self, rhs: &Self) -> Result<Self> {
        Ok(saturate(self.unsigned_overflowing_add(rhs)?, Self::all_ones))
    }

    /// `self - rhs`, kept within the unsigned range.
    #[inline]
    pub fn unsigned_saturating_sub(&self, rhs: &Self) -> Result<Self> {
        Ok(saturate(self.unsigned_overflowing_sub(rhs)?, Self::zero))
    }

    /// `self * rhs`, kept within the unsigned range.
    #[inline]
    pub fn unsigned_saturating_mul(&self, rhs: &Self) -> Result<Self> {
        Ok(saturate(self.unsigned_overflowing_mul(rhs)?, Self::all_ones))
    }

    /// `self + rhs`, kept within the signed range.
    #[inline]
    pub fn signed_saturating_add(&self, rhs: &Self) -> Result<Self> {
        Ok(saturate(self.signed_overflowing_add(rhs)?, signed_bound(self.is_negative())))
    }

    /// `self - rhs`, kept within the signed range.
    #[inline]
    pub fn signed_saturating_sub(&self, rhs: &Self) -> Result<Self> {
        Ok(saturate(self.signed_overflowing_sub(rhs)?, signed_bound(self.is_negative())))
    }

    /// `self * rhs`, kept within the signed range.
    #[inline]
    pub fn signed_saturating_mul(&self, rhs: &Self) -> Result<Self> {
        Ok(saturate(self.signed_overflowing_mul(rhs)?, signed_bound(self.is_negative() != rhs.is_negative())))
    }

    #[inline]
    fn narrow_result(&self, (bits, overflow): (u128, bool)) -> (Self, bool) {
        (self.with_narrow(bits), overflow)
    }
}

#[inline]
fn saturate((wrapped, overflow): (FixedInt, bool), bound: impl FnOnce(u32) -> FixedInt) -> FixedInt {
    if overflow { bound(wrapped.width) } else { wrapped }
}

#[inline]
fn signed_bound(negative: bool) -> impl FnOnce(u32) -> FixedInt {
    move |width| if negative { FixedInt::signed_lowest(width) } else { FixedInt::signed_largest(width) }
}

/// # Division
///
/// Each method fails if `rhs` is zero or the widths differ. The least signed value divided by -1 wraps to itself.
impl FixedInt {
    /// The unsigned quotient, rounded down, and the remainder.
    #[inline(always)]
    pub fn unsigned_div_rem(&self, rhs: &Self) -> Result<(Self, Self)> {
        let (quotient, remainder) = match self.division(rhs)? {
            Operands::Narrow(a, b) if self.width <= 64 => {
                let (a, b) = ((a >> 64) as u64, (b >> 64) as u64);
                (u128::from(a / b), high(a % b))
            }
            Operands::Narrow(a, b) => (a / b, a % b),
            Operands::Wide(a, b) => {
                let (quotient, remainder) = a.div_rem(b);
                return Ok((self.with_wide(|| quotient), self.with_wide(|| remainder)));
            }
        };
        Ok((Self::from_low_bits(self.width, quotient), self.with_narrow(remainder)))
    }

    /// The signed quotient, rounded toward zero, and the remainder, which has the sign of `self`.
    #[inline(always)]
    pub fn signed_div_rem(&self, rhs: &Self) -> Result<(Self, Self)> {
        let (quotient, remainder) = match self.division(rhs)? {
            Operands::Narrow(a, b) if self.width <= 64 => {
                let (a, b) = ((a >> 64) as i64, (b >> 64) as i64);
                (a.wrapping_div(b).into(), i128::from(a.wrapping_rem(b)) << 64)
            }
            Operands::Narrow(a, b) => {
                let (a, b) = (a.cast_signed(), b.cast_signed());
                (a.wrapping_div(b), a.wrapping_rem(b))
            }
            Operands::Wide(..) => return self.wide_signed_div_rem(rhs),
        };
        Ok((Self::from_low_bits(self.width, quotient.cast_unsigned()), self.with_narrow(remainder.cast_unsigned())))
    }

    fn wide_signed_div_rem(&self, rhs: &Self) -> Result<(Self, Self)> {
        let (quotient, remainder) = self.wrapping_abs().unsigned_div_rem(&rhs.wrapping_abs())?;
        Ok((quotient.negated_if(self.is_negative() != rhs.is_negative()), remainder.negated_if(self.is_negative())))
    }

    /// The operands of a division, if it is defined.
    #[inline(always)]
    fn division<'a>(&'a self, rhs: &'a Self) -> Result<Operands<'a>> {
        let operands = self.operands(rhs)?;
        ensure!(!rhs.is_zero(), "division by zero");
        Ok(operands)
    }

    /// The unsigned quotient, rounded down.
    #[inline(always)]
    pub fn unsigned_div(&self, rhs: &Self) -> Result<Self> {
        Ok(self.unsigned_div_rem(rhs)?.0)
    }

    /// The unsigned remainder.
    #[inline(always)]
    pub fn unsigned_rem(&self, rhs: &Self) -> Result<Self> {
        Ok(self.unsigned_div_rem(rhs)?.1)
    }

    /// The unsigned quotient, rounded up.
    #[inline]
    pub fn unsigned_div_ceil(&self, rhs: &Self) -> Result<Self> {
        let (quotient, remainder) = self.unsigned_div_rem(rhs)?;
        quotient.wrapping_add(&Self::wrapping(self.width, !remainder.is_zero()))
    }

    /// The signed quotient, rounded toward zero.
    #[inline(always)]
    pub fn signed_div(&self, rhs: &Self) -> Result<Self> {
        Ok(self.signed_div_rem(rhs)?.0)
    }

    /// The signed quotient, rounded toward zero, and whether it wrapped.
    #[inline]
    pub fn signed_overflowing_div(&self, rhs: &Self) -> Result<(Self, bool)> {
        let quotient = self.signed_div(rhs)?;
        let overflow = self.is_negative() && rhs.is_negative() && quotient.is_negative();
        Ok((quotient, overflow))
    }

    /// The signed remainder, which has the sign of `self`.
    #[inline(always)]
    pub fn signed_rem(&self, rhs: &Self) -> Result<Self> {
        Ok(self.signed_div_rem(rhs)?.1)
    }

    /// The signed quotient, rounded down.
    #[inline]
    pub fn signed_div_floor(&self, rhs: &Self) -> Result<Self> {
        let (quotient, remainder) = self.signed_div_rem(rhs)?;
        let was_rounded_up = !remainder.is_zero() && self.is_negative() != rhs.is_negative();
        quotient.wrapping_sub(&Self::wrapping(self.width, was_rounded_up))
    }

    /// The signed quotient, rounded up.
    #[inline]
    pub fn signed_div_ceil(&self, rhs: &Self) -> Result<Self> {
        let (quotient, remainder) = self.signed_div_rem(rhs)?;
        let was_rounded_down = !remainder.is_zero() && self.is_negative() == rhs.is_negative();
        quotient.wrapping_add(&Self::wrapping(self.width, was_rounded_down))
    }
}

/// # Comparison
///
/// Each method fails only if the widths differ. Read as signed, a single set bit is -1, so `true` is below `false`.
impl FixedInt {
    /// Compares the unsigned values.
    #[inline]
    pub fn unsigned_cmp(&self, rhs: &Self) -> Result<Ordering> {
        Ok(match self.operands(rhs)? {
            Operands::Narrow(a, b) => a.cmp(&b),
            Operands::Wide(a, b) => a.compare(b),
        })
    }

    /// Compares the signed values.
    #[inline]
    pub fn signed_cmp(&self, rhs: &Self) -> Result<Ordering> {
        Ok(match self.operands(rhs)? {
            Operands::Narrow(a, b) => a.cast_signed().cmp(&b.cast_signed()),
            Operands::Wide(a, b) => rhs.is_negative().cmp(&self.is_negative()).then_with(|| a.compare(b)),
        })
    }

    /// The lesser unsigned value.
    #[inline]
    pub fn unsigned_min(&self, rhs: &Self) -> Result<Self> {
        Ok(if self.unsigned_cmp(rhs)?.is_le() { self } else { rhs }.clone())
    }

    /// The greater unsigned value.
    #[inline]
    pub fn unsigned_max(&self, rhs: &Self) -> Result<Self> {
        Ok(if self.unsigned_cmp(rhs)?.is_ge() { self } else { rhs }.clone())
    }

    /// The lesser signed value.
    #[inline]
    pub fn signed_min(&self, rhs: &Self) -> Result<Self> {
        Ok(if self.signed_cmp(rhs)?.is_le() { self } else { rhs }.clone())
    }

    /// The greater signed value.
    #[inline]
    pub fn signed_max(&self, rhs: &Self) -> Result<Self> {
        Ok(if self.signed_cmp(rhs)?.is_ge() { self } else { rhs }.clone())
    }
}
