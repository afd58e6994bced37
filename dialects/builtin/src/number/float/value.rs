//! A float of any format, held as its bits.

use super::{
    encoding::{Magnitude, specialized},
    print::literal,
};
use crate::{FloatFormat, FloatRounding, Rounded, number::word};
use irkind::{Error, Result, ensure};
use std::fmt;

/// A value of one of the [`FloatFormat`]s. Equality compares the format and the bits, so `-0.0` is
/// not `0.0` and a NaN equals itself.
///
/// It displays as MLIR prints a float: with six digits if those read back, else in full, else as
/// its bits in hexadecimal.
///
/// ```
/// use irkind_builtin::{FloatFormat, FloatValue};
///
/// assert_eq!(FloatValue::from(0.25).to_string(), "2.500000e-01");
/// assert_eq!(FloatValue::from(0.7f32).to_string(), "0.699999988");
/// assert_eq!(FloatValue::from(f32::INFINITY).to_string(), "0x7F800000");
///
/// let half = FloatValue::from(0.1).convert(FloatFormat::F16).unwrap();
/// assert_eq!((half.to_bits(), half.to_f64()), (0x2E66, 0.0999755859375));
///
/// let quad = |text| FloatValue::from_decimal(FloatFormat::F128, text).unwrap();
/// assert_eq!(quad("1.0").try_add(quad("1.0e-20")), Ok(quad("1.00000000000000000001")));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FloatValue {
    format: FloatFormat,
    /// Low half first. A `u128` would pad every stored value to a multiple of 16 bytes.
    halves: [u64; 2],
}

impl FloatValue {
    #[inline]
    pub(crate) fn new(format: FloatFormat, bits: u128) -> Self {
        Self { format, halves: [bits as u64, (bits >> 64) as u64] }
    }

    /// The value that `bits` encode, or `None` if they are wider than the format.
    #[inline]
    pub fn from_bits(format: FloatFormat, bits: u128) -> Option<Self> {
        (bits.unbounded_shr(format.width()) == 0).then_some(Self::new(format, bits))
    }

    /// A number in `format`, rounded to the nearest value, or `None` if the format has no value like it.
    pub(crate) fn nearest(format: FloatFormat, negative: bool, magnitude: Magnitude) -> Option<Self> {
        format.encode(negative, magnitude, FloatRounding::NearestEven).map(|bits| Self::new(format, bits.value))
    }

    /// A number in `format`, rounded in any mode.
    pub(crate) fn round(
        format: FloatFormat,
        negative: bool,
        magnitude: Magnitude,
        rounding: FloatRounding,
    ) -> Result<Rounded<Self>> {
        let Some(bits) = specialized!(format => format.encode(negative, magnitude, rounding)) else {
            let lacking = if format.has_sign() { "infinity or NaN" } else { "negative values" };
            return Err(Error::new(format_args!("`{format}` has no {lacking}")));
        };
        Ok(bits.map(|bits| Self::new(format, bits)))
    }

    /// Whether it is negative, and its magnitude.
    pub(crate) fn decode(self) -> (bool, Magnitude) {
        let format = self.format;
        specialized!(format => format.decode(self.to_bits()))
    }

    /// Checks that the two operands of an operation have one format.
    #[inline]
    pub(crate) fn check_format(self, other: Self) -> Result<()> {
        let (ours, theirs) = (self.format, other.format);
        ensure!(ours == theirs, "the formats differ: `{ours}` and `{theirs}`");
        Ok(())
    }

    /// Reads a little-endian encoding of at most 16 bytes, ignoring bits beyond the format's width.
    #[inline]
    pub(crate) fn from_le_bytes(format: FloatFormat, bytes: &[u8]) -> Self {
        let (low, high) = bytes.split_at(bytes.len().min(8));
        let mask = |bits: u32| !u64::MAX.unbounded_shl(bits);
        let high = if high.is_empty() { 0 } else { word::read(high) & mask(format.width() - 64) };
        Self { format, halves: [word::read(low) & mask(format.width()), high] }
    }

    /// Writes what [`from_le_bytes`](Self::from_le_bytes) reads.
    #[inline]
    pub(crate) fn write_le_bytes(self, bytes: &mut [u8]) {
        let (low, high) = bytes.split_at_mut(bytes.len().min(8));
        word::write(self.halves[0], low);
        word::write(self.halves[1], high);
    }

    /// The value's format.
    #[inline]
    pub fn format(self) -> FloatFormat {
        self.format
    }

    /// The value's encoding, in the low [`width`](FloatFormat::width) bits.
    #[inline]
    pub fn to_bits(self) -> u128 {
        u128::from(self.halves[1]) << 64 | u128::from(self.halves[0])
    }
}

impl FloatFormat {
    /// The largest finite value.
    pub fn largest(self) -> FloatValue {
        FloatValue::new(self, self.largest_bits())
    }

    /// The lowest finite value: the negation of the largest, or the smallest in a format without a sign.
    pub fn lowest(self) -> FloatValue {
        self.largest().negated().unwrap_or(FloatValue::new(self, 0))
    }

    /// The smallest value above zero.
    pub fn smallest(self) -> FloatValue {
        FloatValue::new(self, self.zero().is_some().into())
    }

    /// Positive zero, if the format has a zero.
    pub fn zero(self) -> Option<FloatValue> {
        Some(FloatValue::new(self, 0)).filter(|value| value.is_zero())
    }

    /// Positive infinity, if the format has infinities.
    pub fn infinity(self) -> Option<FloatValue> {
        FloatValue::nearest(self, false, Magnitude::Infinite).filter(|_| self.has_infinity())
    }

    /// A quiet NaN, if the format has a NaN.
    pub fn nan(self) -> Option<FloatValue> {
        FloatValue::nearest(self, false, Magnitude::NAN)
    }
}

impl From<f64> for FloatValue {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(FloatFormat::F64, value.to_bits().into())
    }
}

impl From<f32> for FloatValue {
    #[inline]
    fn from(value: f32) -> Self {
        Self::new(FloatFormat::F32, value.to_bits().into())
    }
}

impl fmt::Display for FloatValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(literal(*self).as_str())
    }
}

impl fmt::Debug for FloatValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : {}", self.format)
    }
}
