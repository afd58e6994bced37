//! MLIR's binary encodings of the dialect's attributes. It has them for most debug information and for loop
//! annotations. The other attributes, and all types, are written as text.

use crate::*;
use irkind_bytecode::{Decoder, Encoder, Error, Result};

irkind_bytecode::encodings! { Llvm:
    0 => DiBasicTypeAttr { tag as number, name as string, size_in_bits, encoding as number_or_zero },
    // The encoding has no place for a split debug file, so a unit that has one is written as text.
    1 => DiCompileUnitAttr {
        split_debug_filename = None, id, source_language as number, file, producer, is_optimized,
        emission_kind as number, name_table_kind as number,
    },
    2 => DiCompositeTypeAttr {
        rec_id, is_rec_self, tag as number, name, file, line, scope, base_type, flags as bits, size_in_bits,
        align_in_bits, data_location, rank, allocated, associated, elements as nodes,
    },
    3 => DiDerivedTypeAttr {
        tag as number, name, base_type, size_in_bits, align_in_bits, offset_in_bits, dwarf_address_space as flagged,
        extra_data,
    },
    4 => DiExpressionElemAttr { opcode as number, arguments as unless_empty },
    5 => DiExpressionAttr { operations as nodes },
    6 => DiFileAttr { name as string, directory as string },
    7 => DiGlobalVariableAttr { scope, name, linkage_name, file, line, ty, is_local_to_unit, is_defined, align_in_bits },
    8 => DiGlobalVariableExpressionAttr { var, expr },
    9 => DiImportedEntityAttr { tag as number, scope, entity, file, line, name, elements as nodes },
    10 => DiLabelAttr { scope, name, file, line },
    11 => DiLexicalBlockAttr { scope, file, line, column },
    12 => DiLexicalBlockFileAttr { scope, file, discriminator },
    13 => DiLocalVariableAttr { scope, name, file, line, arg, align_in_bits, ty, flags as bits },
    14 => DiNamespaceAttr { name, scope, export_symbols },
    15 => DiSubprogramAttr {
        rec_id, is_rec_self, id, compile_unit, scope, name, linkage_name, file, line, scope_line,
        subprogram_flags as bits, ty, retained_nodes as nodes, annotations as nodes,
    },
    16 => DiSubrangeAttr { count, lower_bound, upper_bound, stride },
    17 => DiSubroutineTypeAttr { calling_convention as number_or_zero, types as nodes },
    18 => LoopAnnotationAttr {
        disable_nonforced, vectorize, interleave, unroll, unroll_and_jam, licm, distribute, pipeline, peeled, unswitch,
        must_progress, is_vectorized, start_loc, end_loc, parallel_accesses as nodes,
    },
}

/// The constant with this number.
fn constant<T: TryFrom<u32>>(number: u32) -> Result<T> {
    T::try_from(number).map_err(|_| Error::new(format_args!("{number} is no `{}`", std::any::type_name::<T>())))
}

/// A constant of DWARF or LLVM, as its number.
mod number {
    use super::*;

    pub(super) fn write(value: impl Into<u32>, encoder: &mut Encoder<'_>) {
        encoder.write(value.into());
    }

    pub(super) fn read<T: TryFrom<u32>>(decoder: &mut Decoder<'_>) -> Result<T> {
        constant(decoder.read()?)
    }
}

/// An optional constant, as its number or 0.
mod number_or_zero {
    use super::*;

    pub(super) fn write(value: Option<impl Into<u32>>, encoder: &mut Encoder<'_>) {
        encoder.write(value.map_or(0, Into::into));
    }

    pub(super) fn read<T: TryFrom<u32>>(decoder: &mut Decoder<'_>) -> Result<Option<T>> {
        Some(decoder.read()?).filter(|&number| number != 0).map(constant).transpose()
    }
}

/// A set of flags, as its bits.
mod bits {
    use super::*;
    use bitflags::Flags;

    pub(super) fn write(flags: impl Flags<Bits = u32>, encoder: &mut Encoder<'_>) {
        encoder.write(flags.bits());
    }

    /// The kind that they become a part of refuses bits that no flag has.
    pub(super) fn read<T: Flags<Bits = u32>>(decoder: &mut Decoder<'_>) -> Result<T> {
        decoder.read().map(T::from_bits_retain)
    }
}

/// An optional number, with a flag that says whether there is one.
mod flagged {
    use super::*;

    pub(super) fn write(value: Option<u32>, encoder: &mut Encoder<'_>) {
        encoder.write(value.map_or(0, |value| u64::from(value) << 1 | 1));
    }

    pub(super) fn read(decoder: &mut Decoder<'_>) -> Result<Option<u32>> {
        let (value, is_present) = decoder.cursor().flagged()?;
        is_present.then(|| u32::try_from(value).map_err(Error::new)).transpose()
    }
}

/// A string attribute, as a plain string.
mod string {
    use super::*;
    use irkind::Bytes;
    use irkind_builtin::StringAttr;

    pub(super) fn write<'a>(string: StringAttr<'a>, encoder: &mut Encoder<'a>) {
        encoder.write(Bytes(string.as_bytes()));
    }

    pub(super) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<StringAttr<'a>> {
        Ok(StringAttr::try_get(decoder.context(), decoder.read::<Bytes<'a>, _>()?.0)?)
    }
}

/// Whether a list has items, and then the list if it does.
mod unless_empty {
    use super::*;
    use irkind_bytecode::Field;

    pub(super) fn write<'a, Form>(items: &[impl Field<'a, Form>], encoder: &mut Encoder<'a>) {
        encoder.write(!items.is_empty());
        if !items.is_empty() {
            encoder.list(items.iter().copied());
        }
    }

    pub(super) fn read<'a, T: Field<'a, Form>, Form>(decoder: &mut Decoder<'a>) -> Result<&'a [T]> {
        if decoder.read()? { decoder.read() } else { Ok(&[]) }
    }
}

/// The same for attributes. Each is written as an optional one, but must be there.
mod nodes {
    use super::*;
    use irkind::AsHandle;
    use smallvec::SmallVec;

    pub(super) fn write<'a, H: AsHandle<'a>>(nodes: &[H], encoder: &mut Encoder<'a>) {
        unless_empty::write(&nodes.iter().copied().map(Some).collect::<SmallVec<[_; 8]>>(), encoder);
    }

    pub(super) fn read<'a, H: AsHandle<'a>>(decoder: &mut Decoder<'a>) -> Result<&'a [H]> {
        let nodes: &[Option<H>] = unless_empty::read(decoder)?;
        let nodes: Option<SmallVec<[H; 8]>> = nodes.iter().copied().collect();
        Ok(decoder.arena().slice(&nodes.ok_or_else(|| Error::new("a list of attributes has a null in it"))?))
    }
}
