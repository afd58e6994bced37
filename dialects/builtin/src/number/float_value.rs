//! A float of any format, held as its bits.

use super::{FloatFormat, float_format::Magnitude, float_parse, float_print};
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
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FloatValue {
    format: FloatFormat,
    /// Low half first. A `u128` would pad every stored value to a multiple of 16 bytes.
    halves: [u64; 2],
}

impl FloatValue {
    #[inline]
    fn new(format: FloatFormat, bits: u128) -> Self {
        Self { format, halves: [bits as u64, (bits >> 64) as u64] }
    }

    /// The value that `bits` encode, or `None` if they are wider than the format.
    #[inline]
    pub fn from_bits(format: FloatFormat, bits: u128) -> Option<Self> {
        (bits.unbounded_shr(format.width()) == 0).then_some(Self::new(format, bits))
    }

    /// The value nearest to a decimal literal such as `-1.5e3`, rounded as [`convert`](Self::convert)
    /// does. `None` if the text is not `-?[0-9]+.[0-9]*([eE][-+]?[0-9]+)?`, or if it is negative and
    /// the format has no sign.
    ///
    /// As in MLIR, a literal for a format narrower than `f64` is first rounded to an `f64`. Unlike
    /// in MLIR, one for `f80` or `f128` is not.
    ///
    /// ```
    /// use irkind_builtin::{FloatFormat, FloatValue};
    ///
    /// let tenth = FloatValue::from_decimal(FloatFormat::F128, "0.1").unwrap();
    /// assert_eq!(tenth.to_bits(), 0x3FFB_9999_9999_9999_9999_9999_9999_999A);
    /// ```
    pub fn from_decimal(format: FloatFormat, text: &str) -> Option<Self> {
        let digits = text.strip_prefix('-').unwrap_or(text);
        float_parse::is_literal(digits).then(|| float_parse::nearest(format, text.starts_with('-'), digits))?
    }

    #[inline]
    pub(super) fn encode(format: FloatFormat, negative: bool, magnitude: Magnitude) -> Option<Self> {
        format.encode(negative, magnitude).map(|bits| Self::new(format, bits))
    }

    #[inline]
    pub(super) fn decode(self) -> (bool, Magnitude) {
        self.format.decode(self.to_bits())
    }

    /// Reads a little-endian encoding of at most 16 bytes, ignoring bits beyond the format's width.
    #[inline]
    pub(crate) fn from_le_bytes(format: FloatFormat, bytes: &[u8]) -> Self {
        let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        Self::new(format, bits & u128::MAX >> (128 - format.width()))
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

    /// The nearest `f64`, which is the same number unless the format is `f80` or `f128`.
    #[inline]
    pub fn to_f64(self) -> f64 {
        let double = self.convert(FloatFormat::F64).expect("an f64 has a sign, infinities and NaNs");
        f64::from_bits(double.halves[0])
    }

    /// The nearest value of `format`, ties to even.
    ///
    /// What is too large becomes infinite, or NaN in a format without infinity, or the largest value
    /// in a format without either. The answer is `None` for an infinity or a NaN in that last sort of
    /// format, and for a negative number in a format without a sign.
    #[inline]
    pub fn convert(self, format: FloatFormat) -> Option<Self> {
        if format == self.format {
            return Some(self);
        }
        let (negative, magnitude) = self.decode();
        Self::encode(format, negative, magnitude)
    }

    /// The same value in `format`, or `None` if converting would lose anything.
    ///
    /// ```
    /// use irkind_builtin::{FloatFormat, FloatValue};
    ///
    /// assert!(FloatValue::from(0.5).convert_exact(FloatFormat::F16).is_some());
    /// assert!(FloatValue::from(0.1).convert_exact(FloatFormat::F16).is_none());
    /// ```
    #[inline]
    pub fn convert_exact(self, format: FloatFormat) -> Option<Self> {
        self.convert(format).filter(|converted| converted.convert(self.format) == Some(self))
    }

    /// Whether the value is neither infinite nor a NaN.
    pub fn is_finite(self) -> bool {
        matches!(self.decode().1, Magnitude::Finite { .. })
    }

    /// Whether the value is a NaN.
    pub fn is_nan(self) -> bool {
        matches!(self.decode().1, Magnitude::Nan { .. })
    }
}

impl FloatFormat {
    /// The largest finite value.
    pub fn largest(self) -> FloatValue {
        FloatValue::new(self, self.largest_bits())
    }

    /// The lowest finite value: the negation of the largest, or the smallest in a format without a sign.
    pub fn lowest(self) -> FloatValue {
        FloatValue::encode(self, true, self.largest().decode().1).unwrap_or(FloatValue::new(self, 0))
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
        f.write_str(float_print::literal(*self).as_str())
    }
}

impl fmt::Debug for FloatValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : {}", self.format)
    }
}
