//! The layouts of the builtin types, by MLIR's rules.

use super::{spec::number, type_layout::to_bits};
use crate::{Alignments, DataLayout, Dlti, LaidOut, TypeLayout};
use irkind::{Attribute, Error, Result, Type, ensure};
use irkind_builtin::{ComplexType, FloatType, IndexType, IntegerType, VectorType};

impl<'c> LaidOut<'c, Dlti> for IntegerType<'c> {
    fn layout(self, _: &[TypeLayout], target: &DataLayout<'c>) -> Result<TypeLayout> {
        integer(self.width().into(), target)
    }

    fn verify_entry(self, value: Attribute<'c>) -> Result<()> {
        Alignments::from_entry(value).map(drop)
    }
}

/// An integer takes the alignments of the narrowest entry that is wide enough, or else of the widest entry. With
/// no entry at all, one of 64 bits or more needs an alignment of only 4 bytes.
fn integer(width: u64, target: &DataLayout<'_>) -> Result<TypeLayout> {
    let distance = |listed: u64| if listed >= width { listed - width } else { u64::MAX - listed };
    let nearest = target.entries_for::<IntegerType>().min_by_key(|(key, _)| distance(key.width().into()));
    match nearest {
        Some((_, value)) => Ok(TypeLayout::natural(width).aligned(Alignments::from_entry(value)?)),
        None if width < 64 => Ok(TypeLayout::natural(width)),
        None => Ok(TypeLayout { abi_alignment: 4, ..TypeLayout::natural(width) }),
    }
}

impl<'c> LaidOut<'c, Dlti> for IndexType<'c> {
    fn layout(self, _: &[TypeLayout], target: &DataLayout<'c>) -> Result<TypeLayout> {
        let width = target.entry(Type::from(self)).map_or(Ok(64), number)?;
        Ok(TypeLayout { index_width: Some(width), ..integer(width, target)? })
    }

    fn verify_entry(self, value: Attribute<'c>) -> Result<()> {
        ensure!(number(value)? <= IntegerType::MAX_WIDTH.into(), "no integer has the width `{value:?}`");
        Ok(())
    }
}

impl<'c> LaidOut<'c, Dlti> for FloatType<'c> {
    fn layout(self, _: &[TypeLayout], target: &DataLayout<'c>) -> Result<TypeLayout> {
        let format = self.format().ok_or_else(|| Error::new("it has no format that gives its width"))?;
        target.scalar(self.into(), format.width().into())
    }

    fn verify_entry(self, value: Attribute<'c>) -> Result<()> {
        Alignments::from_entry(value).map(drop)
    }
}

impl DataLayout<'_> {
    /// For a [`LaidOut`] model: the layout of a type that is like a float. It has the alignments of the entry for `ty`,
    /// or else [natural](TypeLayout::natural) ones.
    ///
    /// # Errors
    /// If that entry's value is not [`Alignments`].
    pub fn scalar(&self, ty: Type<'_>, size_in_bits: u64) -> Result<TypeLayout> {
        let natural = TypeLayout::natural(size_in_bits);
        self.entry(ty).map_or(Ok(natural), |value| Ok(natural.aligned(Alignments::from_entry(value)?)))
    }
}

impl<'c> LaidOut<'c, Dlti> for ComplexType<'c> {
    fn parts(self) -> Vec<Type<'c>> {
        vec![self.element_type()]
    }

    /// A complex number is a struct of its two parts.
    fn layout(self, parts: &[TypeLayout], _: &DataLayout<'c>) -> Result<TypeLayout> {
        let &[part] = parts else { return Err(Error::new("expected the layout of one element")) };
        part.repeated(2)
    }
}

impl<'c> LaidOut<'c, Dlti> for VectorType<'c> {
    fn parts(self) -> Vec<Type<'c>> {
        vec![self.element_type()]
    }

    /// Each element takes whole bytes, and the last dimension is rounded up to a power of two.
    fn layout(self, parts: &[TypeLayout], _: &DataLayout<'c>) -> Result<TypeLayout> {
        let [element] = parts else { return Err(Error::new("expected the layout of one element")) };
        let mut sizes = self.shape().iter().map(|size| size.unsigned_abs());
        let row = sizes.next_back().unwrap_or(1).next_power_of_two();
        let bytes = sizes.chain([row]).try_fold(element.size(), u64::checked_mul);
        Ok(TypeLayout { is_scalable: self.is_scalable(), ..TypeLayout::natural(to_bits(bytes)?) })
    }
}
