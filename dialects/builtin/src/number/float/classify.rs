//! Classifies floats, and changes their signs. Nothing here rounds.

use super::{
    encoding::{Magnitude, QUIET},
    format::Specials,
};
use crate::FloatValue;
use irkind::{Result, ensure};

/// # Classes and signs
impl FloatValue {
    /// Whether the value is neither infinite nor a NaN.
    #[inline]
    pub fn is_finite(self) -> bool {
        match self.format().layout().specials {
            // The bits of these two need more than a comparison.
            Specials::X87 | Specials::NanNegativeZero => matches!(self.decode().1, Magnitude::Finite { .. }),
            _ => self.unsigned_bits() <= self.format().layout().largest,
        }
    }

    /// Whether the value is an infinity of either sign.
    #[inline]
    pub fn is_infinite(self) -> bool {
        !self.is_finite() && self.decode().1 == Magnitude::Infinite
    }

    /// Whether the value is a NaN.
    #[inline]
    pub fn is_nan(self) -> bool {
        !self.is_finite() && self.decode().1 != Magnitude::Infinite
    }

    /// Whether the value is a signaling NaN.
    #[inline]
    pub fn is_signaling(self) -> bool {
        !self.is_finite() && matches!(self.decode().1, Magnitude::Nan { payload } if payload & QUIET == 0)
    }

    /// Whether the value is a zero of either sign.
    #[inline]
    pub fn is_zero(self) -> bool {
        self.unsigned_bits() == 0 && matches!(self.decode().1, Magnitude::Finite { significand: 0, .. })
    }

    /// Whether the value is not zero, but too small to have all of the format's precision.
    pub fn is_subnormal(self) -> bool {
        let leading_bit = 1 << (self.format().precision() - 1);
        matches!(self.decode().1, Magnitude::Finite { significand, .. } if (1..leading_bit).contains(&significand))
    }

    /// Whether the value has a negative sign, as `-0.0` does and a NaN may.
    #[inline]
    pub fn is_negative(self) -> bool {
        self.to_bits() & self.format().sign_bit() != 0 && !self.has_fixed_sign()
    }

    /// The value with the other sign. In a format with no negative zero, zero and NaN stay as they are.
    ///
    /// # Errors
    /// If the format has no sign.
    #[inline]
    pub fn negated(self) -> Result<Self> {
        ensure!(self.format().has_sign(), "`{}` has no negative values", self.format());
        Ok(self.with_sign(!self.is_negative()))
    }

    /// The value with a positive sign.
    #[inline]
    #[must_use]
    pub fn abs(self) -> Self {
        self.with_sign(false)
    }

    /// The value with the sign of `other`.
    ///
    /// # Errors
    /// If the formats differ.
    #[inline]
    pub fn copy_sign(self, other: Self) -> Result<Self> {
        self.check_format(other).map(|()| self.with_sign(other.is_negative()))
    }

    #[inline]
    fn with_sign(self, negative: bool) -> Self {
        let sign = if negative { self.format().sign_bit() } else { 0 };
        if self.has_fixed_sign() { self } else { Self::new(self.format(), self.unsigned_bits() | sign) }
    }

    /// Whether it is zero or NaN in a format where the sign bit is what tells those two apart.
    #[inline]
    fn has_fixed_sign(self) -> bool {
        self.format().layout().specials == Specials::NanNegativeZero && self.unsigned_bits() == 0
    }

    #[inline]
    pub(crate) fn unsigned_bits(self) -> u128 {
        self.to_bits() & !self.format().sign_bit()
    }
}
