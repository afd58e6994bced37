//! Compares floats as numbers.

use crate::{FloatFormat, FloatRounding, FloatValue};
use irkind::Result;
use std::cmp::Ordering;

/// # Comparison
///
/// Each method fails only if the formats differ. The least and the greatest are LLVM's, with `-0.0` below `0.0`.
impl FloatValue {
    /// Compares the numbers, where `==` compares bits. The two zeros are equal, and with a NaN the answer is `None`.
    #[inline]
    pub fn compare(self, rhs: Self) -> Result<Option<Ordering>> {
        self.check_format(rhs)?;
        Ok(match self.format() {
            FloatFormat::F32 => self.to_f32().partial_cmp(&rhs.to_f32()),
            FloatFormat::F64 => self.to_f64().partial_cmp(&rhs.to_f64()),
            _ => self.compare_bits(rhs),
        })
    }

    fn compare_bits(self, rhs: Self) -> Option<Ordering> {
        (!self.is_nan() && !rhs.is_nan()).then(|| self.rank().cmp(&rhs.rank()))
    }

    /// The lesser, or NaN if either is one.
    #[inline]
    pub fn minimum(self, rhs: Self) -> Result<Self> {
        self.extreme(rhs, Ordering::Less, Self::is_nan)
    }

    /// The greater, or NaN if either is one.
    #[inline]
    pub fn maximum(self, rhs: Self) -> Result<Self> {
        self.extreme(rhs, Ordering::Greater, Self::is_nan)
    }

    /// The lesser. A quiet NaN is passed over, and a signaling one gives NaN.
    #[inline]
    pub fn min_num(self, rhs: Self) -> Result<Self> {
        self.extreme(rhs, Ordering::Less, Self::is_signaling)
    }

    /// The greater. A quiet NaN is passed over, and a signaling one gives NaN.
    #[inline]
    pub fn max_num(self, rhs: Self) -> Result<Self> {
        self.extreme(rhs, Ordering::Greater, Self::is_signaling)
    }

    /// The operand that is on the `wanted` side of the other. A NaN that `spreads` is the result, made quiet.
    #[inline]
    fn extreme(self, rhs: Self, wanted: Ordering, spreads: impl Fn(Self) -> bool) -> Result<Self> {
        Ok(match self.compare(rhs)? {
            Some(order) if order.then(rhs.is_negative().cmp(&self.is_negative())) == wanted => self,
            Some(_) => rhs,
            None => match [self, rhs].into_iter().find(|&operand| spreads(operand)) {
                Some(nan) => nan.round_to_integral(FloatRounding::default()).value,
                None if self.is_nan() => rhs,
                None => self,
            },
        })
    }

    /// An integer that is in the same order as the number. In every format, greater bits are a greater magnitude.
    #[inline]
    fn rank(self) -> i128 {
        let magnitude = self.unsigned_bits().cast_signed();
        if self.is_negative() { -magnitude } else { magnitude }
    }
}
