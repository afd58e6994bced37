//! Takes a [`FixedInt`] out of an attribute or an element, and puts it back.

use super::fixed::{FixedInt, mixed_widths, out_of_line};
use crate::{
    IntFormat, IntValue, IntegerAttr, Scalar, ScalarFormat,
    elements::value::Part,
    number::{int::attr::int_format, word},
};
use irkind::{Context, Result, Type};

impl<'c> IntegerAttr<'c> {
    /// The attribute of this type with these bits.
    ///
    /// # Errors
    /// If `ty` is neither an integer type nor `index`, has another width, or is of another context.
    #[inline]
    pub fn from_bits<'a>(ctx: &'c Context, ty: impl Into<Type<'a>>, bits: &FixedInt) -> Result<Self> {
        let ty = ty.into();
        Self::try_get(ctx, ty, int_format(ty)?.value_of(bits)?)
    }

    /// Its bits, for arithmetic or to read them as unsigned. An `index` has 64.
    #[inline]
    pub fn bits(self) -> FixedInt {
        FixedInt::wrapping(self.format().width(), self.value())
    }
}

impl IntFormat {
    /// The bits of `value`, which wraps if it is out of range.
    #[inline]
    pub fn to_bits(self, value: &IntValue) -> FixedInt {
        FixedInt::wrapping(self.width(), value.clone())
    }

    /// The value that `bits` read as in this format.
    ///
    /// # Errors
    /// If they have another width.
    #[inline]
    pub fn value_of(self, bits: &FixedInt) -> Result<IntValue> {
        if bits.width() != self.width() {
            return Err(mixed_widths(self.width(), bits.width()));
        }
        Ok(if self.reads_signed() { bits.to_signed() } else { bits.to_unsigned() })
    }

    /// [`read`](Self::read), as bits.
    #[inline(always)]
    fn read_bits(self, bytes: &[u8]) -> FixedInt {
        match self.width() {
            ..=64 => FixedInt::from_low_bits(self.width(), word::read(bytes).into()),
            _ => out_of_line(move || FixedInt::wrapping(self.width(), self.read(bytes))),
        }
    }

    /// [`write`](Self::write), from bits. It is an error if they have another width.
    #[inline(always)]
    fn write_bits(self, bits: FixedInt, bytes: &mut [u8]) -> Result<()> {
        if self.width() > 64 || bits.width() != self.width() {
            return out_of_line(move || self.value_of(&bits).map(|value| self.write(&value, bytes)));
        }
        word::write(bits.to_u64().expect("it has at most 64 bits"), bytes);
        Ok(())
    }
}

impl Part for FixedInt {
    #[inline]
    fn reads(format: ScalarFormat) -> bool {
        matches!(format, ScalarFormat::Int(_))
    }

    #[inline]
    fn read(format: ScalarFormat, bytes: &[u8]) -> Self {
        let ScalarFormat::Int(int) = format else { unreachable!("the format was checked") };
        int.read_bits(bytes)
    }

    #[inline]
    fn write(self, format: ScalarFormat, bytes: &mut [u8]) -> Result<()> {
        let ScalarFormat::Int(int) = format else { unreachable!("the format was checked") };
        int.write_bits(self, bytes)
    }

    fn into_scalar(self) -> Scalar {
        Scalar::Int(self.to_signed())
    }
}
