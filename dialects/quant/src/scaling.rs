//! The map from stored integers to real numbers, and the scales that a float type allows.

use irkind::{Param, Result, ensure};
use irkind_builtin::{FloatFormat, FloatType, FloatValue, text::f64 as f64_text};

/// Says that a stored `n` stands for `(n - zero_point) * scale`. Its text is `0.5:3`, or `0.5` if the zero point is 0.
#[derive(Clone, Copy, PartialEq, Debug, Param)]
#[param(format = "$scale (`` `:` `` $zero_point^)?")]
pub struct Scaling {
    /// The distance between neighbouring values.
    ///
    /// It must not lie outside the positive range of the expressed type. As in MLIR, that lets a NaN through, and
    /// for `f80` and `f128`, whose limits no `f64` holds, zero and infinity too.
    #[text(with = f64_text)]
    pub scale: f64,
    /// The integer that stands for 0.
    #[default(0)]
    pub zero_point: i64,
}

impl Scaling {
    /// The scaling with these parts.
    pub const fn new(scale: f64, zero_point: i64) -> Self {
        Self { scale, zero_point }
    }
}

/// The float format whose range the scales must lie in. Another dialect's float type may have no format, and then
/// counts as `f64`.
pub(crate) fn format_of(expressed_type: FloatType) -> FloatFormat {
    expressed_type.format().unwrap_or(FloatFormat::F64)
}

/// Checks that there is a scale, and that each is within the positive range of `format`.
pub(crate) fn verify_scales(format: FloatFormat, scalings: &[Scaling]) -> Result<()> {
    // The bits 1 are the smallest positive value, except in a format with no zero (`f8E8M0FNU`), where the bits 0 are.
    let value = |bits| FloatValue::from_bits(format, bits).expect("every format has a bit").to_f64();
    let (min, max) = (if value(0) > 0.0 { value(0) } else { value(1) }, format.largest().to_f64());
    ensure!(!scalings.is_empty(), "there must be at least one scale");
    for &Scaling { scale, .. } in scalings {
        let is_outside = scale < min || scale > max;
        ensure!(!is_outside, "the scale {scale:?} is outside the positive range of `{format}`, {min:?} to {max:?}");
    }
    Ok(())
}
