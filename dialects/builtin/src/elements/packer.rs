//! Collects the bytes of numbers that come one at a time, from a text or an iterator of unknown length.

use super::{Scalar, ScalarFormat};
use crate::{ArrayAttr, ComplexType, FloatAttr, IntegerAttr, number::spend_on_literal};
use irkind::{
    Attribute, Error, Result, Type, ensure,
    syntax::{Budget, Number},
};

/// The bytes of the numbers so far, which all have one format.
pub(super) struct Packer {
    format: ScalarFormat,
    /// The format's `width` and `size`, which each number would otherwise work out again.
    width: u32,
    size: usize,
    bytes: Vec<u8>,
}

impl Packer {
    #[inline]
    pub(super) fn new(format: ScalarFormat) -> Self {
        Self { format, width: format.width(), size: format.size(), bytes: Vec::with_capacity(256) }
    }

    /// The bytes of `scalars`, each taken as [`push`](Self::push) takes it.
    pub(super) fn collect(format: ScalarFormat, scalars: impl IntoIterator<Item: Into<Scalar>>) -> Result<Vec<u8>> {
        let mut packer = Self::new(format);
        scalars.into_iter().try_for_each(|scalar| packer.push(scalar.into()))?;
        Ok(packer.bytes)
    }

    #[inline]
    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Adds an integer that fits the format, or the float of the format that is nearest to `scalar`.
    fn push(&mut self, scalar: Scalar) -> Result<()> {
        let start = self.bytes.len();
        self.bytes.resize(start + self.size, 0);
        self.format.write(scalar, &mut self.bytes[start..])
    }

    /// Adds the element that `attr` stands for: a number of `element_type`, or an array of a complex number's parts.
    #[inline]
    pub(super) fn push_attribute(&mut self, element_type: Type<'_>, attr: Attribute<'_>) -> Result<()> {
        // A number of the element type needs no check of its range.
        match (attr.dyn_cast::<IntegerAttr>(), attr.dyn_cast::<FloatAttr>()) {
            (Some(int), _) if int.ty() == element_type => match int.value().to_i64() {
                Some(word) if self.width <= 64 => self.push_word(word),
                _ => return self.push(Scalar::Int(int.value().to_value())),
            },
            (_, Some(float)) if float.ty() == element_type => self.push_low(float.value().to_bits().to_le_bytes()),
            _ => return self.push_complex(element_type, attr),
        }
        Ok(())
    }

    fn push_complex(&mut self, element_type: Type<'_>, attr: Attribute<'_>) -> Result<()> {
        match (element_type.dyn_cast::<ComplexType>(), attr.dyn_cast().map(ArrayAttr::values)) {
            (Some(complex), Some(parts @ [_, _])) => {
                parts.iter().try_for_each(|&part| self.push_attribute(complex.element_type(), part))
            }
            _ => Err(Error::new(format_args!("expected an element of the type `{element_type:?}`, found `{attr:?}`"))),
        }
    }

    /// Adds the value of a literal. One digit can fill megabytes of a wide integer, so `budget` pays for those.
    #[inline]
    pub(super) fn push_literal(&mut self, number: Number<'_>, budget: &mut Budget) -> Result<()> {
        match self.format {
            ScalarFormat::Int(format) => match format.short_literal(number) {
                Some(word) if format.width() <= 64 => self.push_word(word),
                _ => {
                    budget.spend(self.size as u64)?;
                    spend_on_literal(budget, number)?;
                    self.push(Scalar::Int(format.literal(number)?))?;
                }
            },
            ScalarFormat::Float(format) => self.push_low(format.literal(number)?.to_bits().to_le_bytes()),
        }
        Ok(())
    }

    pub(super) fn push_bool(&mut self, value: bool) -> Result<()> {
        ensure!(self.width == 1, "expected a number for `{}`, found `{value}`", self.format);
        self.bytes.push(value.into());
        Ok(())
    }

    /// Adds an integer that fits the format, which has at most 64 bits.
    #[inline]
    fn push_word(&mut self, word: i64) {
        self.push_low((word.cast_unsigned() & !u64::MAX.unbounded_shl(self.width)).to_le_bytes());
    }

    /// Adds a number whose bytes are the first of `bytes`. It appends all of them and then drops the extra ones,
    /// because a copy of a fixed length is one instruction, where one of a variable length is a call.
    #[inline]
    fn push_low<const N: usize>(&mut self, bytes: [u8; N]) {
        let end = self.bytes.len() + self.size;
        self.bytes.extend_from_slice(&bytes);
        self.bytes.truncate(end);
    }
}
