//! The layouts of this dialect's types.

mod string;
mod target;

pub use target::data_layout;

use crate::{ArrayType, ByteType, LiteralStructType, PointerType, PpcFp128Type, StructType, X86AmxType};
use irkind::{Attribute, Error, Result, Type, ensure};
use irkind_builtin::IntegerType;
use irkind_dlti::{Alignments, DataLayout, LaidOut, TypeLayout, entry_numbers};

impl<'c> LaidOut<'c> for PointerType<'c> {
    /// An address space with no entry is laid out like address space 0, which by default has 64 bits.
    fn layout(self, _: &[TypeLayout], target: &DataLayout<'c>) -> Result<TypeLayout> {
        let entry = |pointer| target.entry(Type::from(pointer));
        match entry(self).or_else(|| entry(PointerType::get(self.context()))) {
            Some(value) => pointer_from_entry(value),
            None => Ok(pointer(TypeLayout::natural(64), 64)),
        }
    }

    fn verify_entry(self, value: Attribute<'c>) -> Result<()> {
        pointer_from_entry(value).map(drop)
    }
}

/// Reads the size, the ABI alignment, the preferred alignment and perhaps the width of an offset, all in bits.
fn pointer_from_entry(value: Attribute<'_>) -> Result<TypeLayout> {
    let bits = entry_numbers(value, 3..=4)?;
    let layout = TypeLayout::natural(bits[0]).aligned(Alignments::from_bits(bits[1], bits[2])?);
    Ok(pointer(layout, bits.get(3).copied().unwrap_or(bits[0])))
}

fn pointer(mut layout: TypeLayout, index_width: u64) -> TypeLayout {
    layout.index_width = Some(index_width);
    layout
}

impl<'c> LaidOut<'c> for PpcFp128Type<'c> {
    fn layout(self, _: &[TypeLayout], target: &DataLayout<'c>) -> Result<TypeLayout> {
        target.scalar(self.into(), 128)
    }

    fn verify_entry(self, value: Attribute<'c>) -> Result<()> {
        Alignments::from_entry(value).map(drop)
    }
}

impl<'c> LaidOut<'c> for ByteType<'c> {
    /// Bytes are laid out like the integer of their width.
    fn layout(self, _: &[TypeLayout], target: &DataLayout<'c>) -> Result<TypeLayout> {
        target.of(IntegerType::try_get(self.context(), self.width())?)
    }
}

impl<'c> LaidOut<'c> for X86AmxType<'c> {
    /// A tile has 16 rows of 64 bytes on every target.
    fn layout(self, _: &[TypeLayout], _: &DataLayout<'c>) -> Result<TypeLayout> {
        TypeLayout::natural(512).repeated(16)
    }
}

impl<'c> LaidOut<'c> for ArrayType<'c> {
    fn parts(self) -> Vec<Type<'c>> {
        vec![self.element_type()]
    }

    fn layout(self, parts: &[TypeLayout], _: &DataLayout<'c>) -> Result<TypeLayout> {
        parts.first().ok_or_else(|| Error::new("expected the layout of one element"))?.repeated(self.length())
    }
}

impl<'c> LaidOut<'c> for StructType<'c> {
    fn parts(self) -> Vec<Type<'c>> {
        self.fields().unwrap_or_default().to_vec()
    }

    /// The entry for `!llvm.struct<()>` gives the least alignments of every struct. It does not change any size.
    fn layout(self, parts: &[TypeLayout], target: &DataLayout<'c>) -> Result<TypeLayout> {
        // Comparing the counts also catches a body that another thread set after `parts` was called.
        ensure!(self.fields().map(<[_]>::len) == Some(parts.len()), "its fields are not known");
        let mut layout = TypeLayout::record(parts, self.is_packed())?;
        if let Some((_, value)) = target.entries_for::<StructType>().next() {
            let least = Alignments::from_entry(value)?;
            layout.preferred_alignment = layout.preferred_alignment.max(least.preferred);
            if !self.is_packed() {
                layout.abi_alignment = layout.abi_alignment.max(least.abi);
            }
        }
        Ok(layout)
    }

    fn field_offsets(self, parts: &[TypeLayout]) -> Result<Vec<u64>> {
        TypeLayout::record_offsets(parts, self.is_packed())
    }

    fn verify_entry(self, value: Attribute<'c>) -> Result<()> {
        let is_empty = self.dyn_cast::<LiteralStructType>().is_some_and(|literal| literal.fields().is_empty());
        ensure!(is_empty, "only `!llvm.struct<()>` takes an entry, which holds for all structs");
        Alignments::from_entry(value).map(drop)
    }
}
