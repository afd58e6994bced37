//! Makes the [`DataLayout`] of a target from LLVM's string for it.

use super::string::Description;
use crate::{LiteralStructType, Llvm, PointerType, PpcFp128Type, StructType};
use irkind::{Attribute, Context, Error, Result, Type};
use irkind_builtin::{
    ComplexType, DenseArrayAttr, DenseElementsAttr, FloatFormat, FloatType, IndexType, IntegerAttr, IntegerType,
    Signedness, StringAttr, VectorType,
};
use irkind_dlti::{
    Alignments, DataLayout, DataLayoutEntryAttr, DataLayoutSpecAttr, EntryKey, FunctionPointerAlignmentAttr,
    LayoutRules, TypeLayout,
};
use std::collections::BTreeMap;

/// The layout of the target that LLVM describes with `text`, a module's `target datalayout`. Its answers are LLVM's.
///
/// The builtin types that LLVM lacks are laid out as they are lowered: `index` as an offset in address space 0, a
/// complex number as a struct, and a vector of several dimensions as an array of its rows.
///
/// ```
/// let ctx = irkind::Context::new();
/// let i386 = irkind_llvm::data_layout(&ctx, "e-m:e-p:32:32-i128:128-f64:32:64-f80:32-n8:16:32-S128")?;
/// let record = ctx.parse_type("!llvm.struct<(f80, vector<8xi1>, ptr)>")?;
/// assert_eq!((i386.of(record)?.size(), i386.field_offsets(record)?), (20, vec![0, 12, 16]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `text` is not a valid layout string. The message names the part that is wrong.
pub fn data_layout<'c>(ctx: &'c Context, text: &str) -> Result<DataLayout<'c>> {
    let target = Description::parse(text)?;
    ctx.load::<Llvm>();
    let (types, properties) = (type_entries(ctx, &target)?, properties(ctx, &target)?);
    let types = types.into_iter().map(|(ty, value)| (EntryKey::from(ty), value));
    let entries = types.chain(properties.into_iter().map(|(name, value)| (name.into(), value)));
    let entries: Result<Vec<_>> = entries.map(|(key, value)| DataLayoutEntryAttr::try_get(ctx, key, value)).collect();
    let Description { vectors, has_element_aligned_vectors, structs, .. } = target;
    let layout = DataLayout::from_spec(DataLayoutSpecAttr::try_get(ctx, &entries?)?)?;
    Ok(layout.with_rules(Rules { vectors, has_element_aligned_vectors, structs: in_bytes(structs)? }))
}

/// The specification's entries for types.
fn type_entries<'c>(ctx: &'c Context, target: &Description<'_>) -> Result<Vec<(Type<'c>, Attribute<'c>)>> {
    use FloatFormat::{BF16, F16, F32, F64, F80, F128};
    let i64 = IntegerType::get(ctx, 64);
    let mut entries =
        vec![(IndexType::get(ctx).into(), IntegerAttr::try_get(ctx, i64, target.pointers[&0][3])?.into())];
    let mut add = |ty: Type<'c>, bits: &[u32]| {
        let vector = VectorType::try_get(ctx, &[bits.len() as i64], i64)?;
        DenseElementsAttr::from_scalars(ctx, vector, bits.iter().copied()).map(|value| entries.push((ty, value.into())))
    };
    for (&space, bits) in &target.pointers {
        add(PointerType::get_with(ctx, space).into(), bits)?;
    }
    for (&width, bits) in &target.integers {
        add(IntegerType::try_get(ctx, width)?.into(), bits)?;
    }
    let floats = [BF16, F16, F32, F64, F80, F128].map(|format| (FloatType::get(ctx, format).into(), format.width()));
    for (ty, width) in floats.into_iter().chain([(PpcFp128Type::get(ctx).into(), 128)]) {
        target.floats.get(&width).map_or(Ok(()), |bits| add(ty, bits))?;
    }
    add(LiteralStructType::get(ctx, &[]).into(), &target.structs)?;
    Ok(entries)
}

/// The specification's other entries, with the values that MLIR gives them when it imports a module.
fn properties<'c>(ctx: &'c Context, target: &Description<'_>) -> Result<Vec<(&'static str, Attribute<'c>)>> {
    let string = |text: &str| Attribute::from(StringAttr::get(ctx, text));
    let mut entries = vec![("dlti.endianness", string(if target.is_big_endian { "big" } else { "little" }))];
    entries.extend(target.mangling.map(|mode| ("dlti.mangling_mode", string(mode))));
    if let Some((bits, is_dependent)) = target.function_alignment {
        let value = FunctionPointerAlignmentAttr::try_get(ctx, bits.into(), is_dependent)?;
        entries.push(("dlti.function_pointer_alignment", value.into()));
    }
    if !target.native_widths.is_empty() {
        let widths: Vec<_> = target.native_widths.iter().map(|width| width.cast_signed()).collect();
        entries.push(("dlti.legal_int_widths", DenseArrayAttr::from_slice(ctx, &widths).into()));
    }
    if let Some(bits) = target.stack_alignment {
        entries.push(("dlti.stack_alignment", IntegerAttr::try_get(ctx, IntegerType::get(ctx, 64), bits)?.into()));
    }
    for (letter, name) in
        [('A', "dlti.alloca_memory_space"), ('G', "dlti.global_memory_space"), ('P', "dlti.program_memory_space")]
    {
        if let Some(&space) = target.address_spaces.get(&letter).filter(|&&space| space != 0) {
            let ty = IntegerType::get_with(ctx, 64, Signedness::Unsigned);
            entries.push((name, IntegerAttr::try_get(ctx, ty, space)?.into()));
        }
    }
    Ok(entries)
}

fn in_bytes([abi, preferred]: [u32; 2]) -> Result<Alignments> {
    Alignments::from_bits(abi.into(), preferred.into())
}

/// What LLVM does that a specification cannot say. The fields are those of [`Description`].
struct Rules {
    vectors: BTreeMap<u32, [u32; 2]>,
    has_element_aligned_vectors: bool,
    structs: Alignments,
}

impl LayoutRules for Rules {
    fn layout<'c>(&self, ty: Type<'c>, parts: &[TypeLayout], _: &DataLayout<'c>) -> Option<Result<TypeLayout>> {
        let Alignments { abi, preferred } = self.structs;
        if let Some(vector) = ty.dyn_cast() {
            Some(self.vector(vector, *parts.first()?))
        } else if ty.isa::<ComplexType>() {
            let pair = parts.first()?.repeated(2);
            let least = |own: u64| Alignments { abi: abi.max(own), preferred: preferred.max(own) };
            Some(pair.map(|pair| pair.aligned(least(pair.abi_alignment))))
        } else if ty.dyn_cast().is_some_and(StructType::is_packed) {
            // The fields of a packed struct have no say even in its preferred alignment.
            Some(TypeLayout::record(parts, true).map(|record| record.aligned(Alignments { abi: 1, preferred })))
        } else {
            None
        }
    }
}

impl Rules {
    /// The elements of a row have no bits between them, and its alignment goes by its whole size.
    fn vector(&self, vector: VectorType<'_>, element: TypeLayout) -> Result<TypeLayout> {
        let mut sizes = vector.shape().iter().map(|size| size.unsigned_abs());
        let bits = element.size_in_bits.checked_mul(sizes.next_back().unwrap_or(1));
        let bits = bits.ok_or_else(|| Error::new("its size in bits does not fit a `u64`"))?;
        let mut row = TypeLayout::natural(bits);
        row.is_scalable = vector.is_scalable();
        if let Some(&listed) = u32::try_from(bits).ok().and_then(|bits| self.vectors.get(&bits)) {
            row = row.aligned(in_bytes(listed)?);
        } else if self.has_element_aligned_vectors {
            row = row.aligned(Alignments { abi: element.abi_alignment, preferred: element.preferred_alignment });
        }
        sizes.try_fold(row, TypeLayout::repeated)
    }
}
