//! Converts floats to other formats, rounding to the nearest value.

use crate::{FloatFormat, FloatValue};

/// # Conversion
impl FloatValue {
    /// The nearest `f64`, which is the same number unless the format is `f80` or `f128`.
    #[inline]
    pub fn to_f64(self) -> f64 {
        let double = self.convert(FloatFormat::F64).expect("an f64 has a sign, infinities and NaNs");
        f64::from_bits(double.to_bits() as u64)
    }

    /// The nearest `f32`.
    #[inline]
    pub fn to_f32(self) -> f32 {
        let single = self.convert(FloatFormat::F32).expect("an f32 has a sign, infinities and NaNs");
        f32::from_bits(single.to_bits() as u32)
    }

    /// The nearest value of `format`, ties to even. A NaN keeps as much of its payload as fits.
    ///
    /// A number that is too large becomes infinite. In a format without infinity it becomes NaN, and in a format
    /// with neither it becomes the largest value. The answer is `None` for an infinity or a NaN if the format has
    /// neither, and for a negative number if the format has no sign.
    #[inline]
    pub fn convert(self, format: FloatFormat) -> Option<Self> {
        let (single, double) = (f32::from_bits(self.to_bits() as u32), f64::from_bits(self.to_bits() as u64));
        // The processor converts between `f32` and `f64` ten times faster, but may change the bits of a NaN.
        match (self.format(), format) {
            (from, to) if from == to => Some(self),
            (FloatFormat::F32, FloatFormat::F64) if !single.is_nan() => Some(f64::from(single).into()),
            (FloatFormat::F64, FloatFormat::F32) if !double.is_nan() => Some((double as f32).into()),
            _ => self.convert_by_parts(format),
        }
    }

    fn convert_by_parts(self, format: FloatFormat) -> Option<Self> {
        let (negative, magnitude) = self.decode();
        Self::nearest(format, negative, magnitude)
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
        self.convert(format).filter(|converted| converted.convert(self.format()) == Some(self))
    }
}
