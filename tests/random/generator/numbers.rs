//! Numbers, their types and their attributes, with the edges of each range favoured.

use super::Generator;
use irkind::{Attribute, Result, Type};
use irkind_builtin::{
    elements::ScalarFormat,
    number::{BigUint, IntFormat},
    *,
};

impl<'c> Generator<'c> {
    pub(super) fn scalar_type(&mut self) -> Type<'c> {
        match self.rng.u8(..9) {
            0 => IndexType::get(self.ctx).into(),
            1..5 => self.float_type().into(),
            _ => {
                let width = self.pick(&[0, 1, 1, 2, 7, 8, 16, 32, 33, 63, 64, 64, 65, 128, 200]);
                let signedness = self.pick(&[Signedness::Signless, Signedness::Signed, Signedness::Unsigned]);
                IntegerType::get_with(self.ctx, width, signedness).into()
            }
        }
    }

    pub(super) fn float_type(&mut self) -> FloatType<'c> {
        let formats = if self.rng.u8(..4) == 0 { &[FloatFormat::F32, FloatFormat::F64][..] } else { FloatFormat::ALL };
        FloatType::get(self.ctx, self.pick(formats))
    }

    pub(super) fn number(&mut self) -> Result<Attribute<'c>> {
        let ty = self.scalar_type();
        match self.scalar(ScalarFormat::of(ty).expect("the type is numeric")) {
            Scalar::Int(value) => IntegerAttr::try_get(self.ctx, ty, value).map(Into::into),
            Scalar::Float(value) => FloatAttr::try_get(self.ctx, ty, value).map(Into::into),
        }
    }

    pub(super) fn scalar(&mut self, format: ScalarFormat) -> Scalar {
        match format {
            ScalarFormat::Int(format) => self.integer(format).into(),
            ScalarFormat::Float(format) => self.float(format).into(),
        }
    }

    fn integer(&mut self, format: IntFormat) -> BigInt {
        let count = BigInt::from(1) << format.width();
        let half: BigInt = &count / 2;
        let offset = match self.rng.u8(..5) {
            0 => BigInt::ZERO,
            1 => &count - 1,
            2 => &half + self.rng.u8(..3),
            _ => BigUint::new(self.times(8, |g| g.rng.u32(..))).into(),
        } % count;
        if format.signedness() == Signedness::Unsigned { offset } else { offset - half }
    }

    pub(super) fn float(&mut self, format: FloatFormat) -> FloatValue {
        let usual = [0.0, -0.0, 1.0, -2.5, 0.1, 1e10, 123_456_789.0, 5e-324, f64::INFINITY, f64::NAN];
        let value = match self.rng.u8(..8) {
            0 => Some(format.largest()),
            1..4 => FloatValue::from(self.pick(&usual)).convert(format),
            4 => FloatValue::from_bits(format, self.rng.u128(..4)),
            _ => FloatValue::from_bits(format, self.rng.u128(..) >> (128 - format.width())),
        };
        value.unwrap_or(format.lowest())
    }

    /// Mostly small.
    pub(super) fn i64(&mut self) -> i64 {
        match self.rng.u8(..12) {
            0 => self.pick(&[i64::MIN, -i64::MAX, i64::MAX]),
            1 => self.rng.i64(..),
            _ => self.rng.i64(-4..9),
        }
    }

    /// Mostly small.
    pub(super) fn u32(&mut self) -> u32 {
        self.pick(&[0, 0, 1, 2, 3, 1 << 31, u32::MAX])
    }
}
