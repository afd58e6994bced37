//! Rounding modes, and what an operation reports about its rounding.

use std::cmp::Ordering;

/// Which way a result goes when the format cannot hold it exactly. These are the five modes of IEEE 754.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub enum FloatRounding {
    /// To the nearest value. A tie goes to the one whose last bit is zero.
    #[default]
    NearestEven,
    /// To the nearest value. A tie goes away from zero.
    NearestAway,
    /// Toward zero.
    TowardZero,
    /// Up.
    TowardPositive,
    /// Down.
    TowardNegative,
}

/// The exceptions of IEEE 754 that an operation raised. The default has none.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub struct FloatStatus {
    /// The result differs from the exact one.
    pub inexact: bool,
    /// The result is too large for the format.
    pub overflow: bool,
    /// The result is inexact, and is zero or subnormal.
    pub underflow: bool,
    /// A finite number other than zero was divided by zero.
    pub division_by_zero: bool,
    /// The operation has no meaningful result, as `0 / 0` has none, or an operand is a signaling NaN.
    pub invalid: bool,
}

/// The result of an operation that may round.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Rounded<T> {
    /// The result.
    pub value: T,
    /// What happened on the way to it.
    pub status: FloatStatus,
}

impl<T> Rounded<T> {
    /// The value, if the operation raised no exception.
    #[inline]
    pub fn exact(self) -> Option<T> {
        (self.status == FloatStatus::default()).then_some(self.value)
    }

    #[inline]
    pub(crate) fn new(value: T, inexact: bool) -> Self {
        Self { value, status: FloatStatus { inexact, ..FloatStatus::default() } }
    }

    #[inline]
    pub(crate) fn map<U>(self, map: impl FnOnce(T) -> U) -> Rounded<U> {
        Rounded { value: map(self.value), status: self.status }
    }
}

impl FloatRounding {
    /// Drops the low `count` bits of the magnitude of a number, and rounds what is left. `count` is at least 1.
    #[inline]
    pub(crate) fn drop_bits(self, negative: bool, magnitude: u128, count: u32) -> Rounded<u128> {
        let kept = magnitude.unbounded_shr(count);
        let dropped = magnitude - kept.unbounded_shl(count);
        let against_half = if count > 128 { Ordering::Less } else { dropped.cmp(&(1 << (count - 1))) };
        let grows = match self {
            Self::NearestEven => against_half.is_gt() | (against_half.is_eq() & (kept & 1 == 1)),
            Self::NearestAway => against_half.is_ge(),
            _ => dropped != 0 && self.can_grow(negative),
        };
        Rounded::new(kept + u128::from(grows), dropped != 0)
    }

    /// Whether this mode ever rounds a number of this sign away from zero.
    #[inline]
    pub(crate) fn can_grow(self, negative: bool) -> bool {
        self != Self::TowardZero && self != if negative { Self::TowardPositive } else { Self::TowardNegative }
    }
}
