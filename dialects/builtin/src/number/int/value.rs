//! An integer of any size.

use num_bigint::{BigInt, BigUint, Sign};
use std::fmt;

/// An integer of any size. One that fits an `i128` allocates nothing.
///
/// Every Rust integer, `bool`, [`BigInt`] and [`BigUint`] converts into it, so functions that take
/// `impl Into<IntValue>` take them all.
///
/// ```
/// use irkind_builtin::{BigInt, IntValue};
///
/// assert_eq!(IntValue::from(200u8), IntValue::from(BigInt::from(200)));
/// assert_eq!(IntValue::from(u64::MAX).to_i64(), None);
/// assert_eq!(IntValue::from(u128::MAX).to_string(), u128::MAX.to_string());
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct IntValue(Repr);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small(i128),
    /// Never a value that `Small` can hold.
    Big(BigInt),
}

/// A magnitude of up to this many bits has at most [`IntValue::MAX_DECIMAL_DIGITS`] digits.
const MAX_DECIMAL_BITS: u64 = 332_192;

impl IntValue {
    /// The most digits that a value is printed with in decimal. Converting to and from decimal takes quadratic time,
    /// so a magnitude of 2^332,192 or more is printed in hexadecimal.
    pub const MAX_DECIMAL_DIGITS: usize = 100_000;

    /// The value as an `i64`, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        self.to_i128()?.try_into().ok()
    }

    /// The value as a `u64`, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        self.to_i128()?.try_into().ok()
    }

    /// The value as an `i128`, if it fits.
    #[inline]
    pub fn to_i128(&self) -> Option<i128> {
        match self.0 {
            Repr::Small(value) => Some(value),
            Repr::Big(_) => None,
        }
    }

    /// The value as a `u128`, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        match &self.0 {
            Repr::Small(value) => u128::try_from(*value).ok(),
            Repr::Big(value) => u128::try_from(value).ok(),
        }
    }

    /// The value as a [`BigInt`].
    pub fn to_bigint(&self) -> BigInt {
        match &self.0 {
            Repr::Small(value) => BigInt::from(*value),
            Repr::Big(value) => value.clone(),
        }
    }

    /// Whether the value is below zero.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small(value) => *value < 0,
            Repr::Big(value) => value.sign() == Sign::Minus,
        }
    }

    /// How many bits the value takes in two's complement, not counting the sign bit.
    #[inline]
    pub(crate) fn value_bits(&self) -> u64 {
        match &self.0 {
            Repr::Small(value) => (128 - (value ^ (value >> 127)).leading_zeros()).into(),
            Repr::Big(value) => {
                // Like -128 in a byte, a negative power of two needs one bit less than its magnitude.
                let is_lowest = self.is_negative() && value.trailing_zeros() == Some(value.bits() - 1);
                value.bits() - u64::from(is_lowest)
            }
        }
    }

    /// Reads little-endian `bytes`, in two's complement if `signed`.
    #[inline]
    pub(super) fn from_le_bytes(bytes: &[u8], signed: bool) -> Self {
        let negative = signed && bytes.last().is_some_and(|&top| top >= 0x80);
        if bytes.len() < 16 || (bytes.len() == 16 && signed) {
            // Two overlapping words cover 8 to 16 bytes, with no loop over them.
            if let (Some(&low), Some(&high)) = (bytes.first_chunk(), bytes.last_chunk()) {
                let high = if signed { i128::from(i64::from_le_bytes(high)) } else { u64::from_le_bytes(high).into() };
                return (high << (8 * (bytes.len() - 8)) | i128::from(u64::from_le_bytes(low))).into();
            }
            bytes.iter().rev().fold(-i128::from(negative), |value, &byte| value << 8 | i128::from(byte)).into()
        } else if let (Some((&low, [] | [0])), false) = (bytes.split_first_chunk(), negative) {
            u128::from_le_bytes(low).into()
        } else if negative {
            BigInt::from_signed_bytes_le(bytes).into()
        } else {
            BigUint::from_bytes_le(bytes).into()
        }
    }

    /// Fills `bytes` with the low end of the value's two's complement, little-endian.
    #[inline]
    pub(super) fn write_le_bytes(&self, bytes: &mut [u8]) {
        let mut write = |own: &[u8]| {
            let (low, high) = bytes.split_at_mut(own.len().min(bytes.len()));
            low.copy_from_slice(&own[..low.len()]);
            high.fill(if self.is_negative() { 0xFF } else { 0 });
        };
        match &self.0 {
            Repr::Small(value) => write(&value.to_le_bytes()),
            Repr::Big(value) => write(&value.to_signed_bytes_le()),
        }
    }
}

macro_rules! from_primitives {
    ($($primitive:ty),*) => {$(
        impl From<$primitive> for IntValue {
            #[inline]
            fn from(value: $primitive) -> Self {
                Self(Repr::Small(value as i128))
            }
        }
    )*};
}

from_primitives!(bool, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, usize);

impl From<u128> for IntValue {
    #[inline]
    fn from(value: u128) -> Self {
        Self(i128::try_from(value).map_or_else(|_| Repr::Big(value.into()), Repr::Small))
    }
}

impl From<BigInt> for IntValue {
    fn from(value: BigInt) -> Self {
        Self(i128::try_from(&value).map_or(Repr::Big(value), Repr::Small))
    }
}

impl From<&BigInt> for IntValue {
    fn from(value: &BigInt) -> Self {
        value.clone().into()
    }
}

impl From<BigUint> for IntValue {
    fn from(value: BigUint) -> Self {
        BigInt::from(value).into()
    }
}

impl From<IntValue> for BigInt {
    fn from(value: IntValue) -> Self {
        match value.0 {
            Repr::Small(value) => value.into(),
            Repr::Big(value) => value,
        }
    }
}

impl fmt::Display for IntValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(value) => value.fmt(f),
            Repr::Big(value) if value.bits() <= MAX_DECIMAL_BITS => value.fmt(f),
            Repr::Big(value) => write!(f, "{value:#X}"),
        }
    }
}

/// The same as `Display`, except that a very long value shows only its number of bits.
impl fmt::Debug for IntValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Big(value) if value.bits() > 256 => write!(f, "an integer of {} bits", value.bits()),
            _ => fmt::Display::fmt(self, f),
        }
    }
}
