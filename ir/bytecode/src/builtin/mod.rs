//! MLIR's encodings of the builtin dialect.
//!
//! They are not checked by reading them back, as other dialects' are. So each must decline what it would lose.

mod affine;
mod elements;
mod locations;
mod numbers;

use crate::{Decoder, Encoder, Error, Origin, Result, Versioning, encodings::field::narrow, present};
use irkind::{Attribute, Bytes, Type};
use irkind_builtin::{params::*, types::*, *};
use locations::or_unknown;
use std::ops::RangeInclusive;

/// The codes of the entries that are also written or read by hand.
pub(crate) mod code {
    pub const ARRAY: u64 = 0;
    pub const DICTIONARY: u64 = 1;
    pub const STRING: u64 = 2;
    pub const TYPE: u64 = 6;
    pub const UNKNOWN_LOCATION: u64 = 15;
    pub const DENSE: u64 = 18;
    pub const TUPLE: u64 = 15;
}

/// MLIR 24 gives the dialect the version 1, which only adds codes.
struct Version;

impl Versioning for Version {
    fn record(&self, mlir_version: u32) -> Option<Vec<u8>> {
        u64::from(mlir_version >= 24).record(mlir_version)
    }

    fn versions(&self, origin: &Origin) -> Result<Option<RangeInclusive<u64>>> {
        1.versions(origin)
    }
}

crate::encodings! { Builtin [version = Version]:
    code::ARRAY => ArrayAttr { values },
    code::DICTIONARY => DictionaryAttr { entries as named },
    code::STRING => StringAttr(write_string::<false>, read_string::<false>),
    3 => StringAttr(write_string::<true>, read_string::<true>),
    4 => SymbolRefAttr { name, nested = &[] },
    5 => SymbolRefAttr { name, nested as flat_symbols },
    code::TYPE => TypeAttr { value },
    7 => UnitAttr {},
    8 => IntegerAttr(numbers::write_integer, numbers::read_integer),
    9 => FloatAttr(numbers::write_float, numbers::read_float),
    10 => CallSiteLoc { callee, caller },
    11 => FileLineColLoc { file, line, column, end = None },
    12 => FusedLoc(locations::write_fused::<false>, locations::read_fused::<false>),
    13 => FusedLoc(locations::write_fused::<true>, locations::read_fused::<true>),
    14 => NameLoc { name, child as or_unknown },
    code::UNKNOWN_LOCATION => UnknownLoc {},
    16 => DenseResourceElementsAttr(elements::write_resource, elements::read_resource),
    17 => DenseArrayAttr(elements::write_array, elements::read_array),
    code::DENSE => DenseElementsAttr(elements::write_dense, elements::read_dense),
    19 => DenseStringElementsAttr(elements::write_strings, elements::read_strings),
    20 => SparseElementsAttr(elements::write_sparse, elements::read_sparse),
    21 => DistinctAttr(write_distinct, read_distinct),
    22 => FileLineColLoc(locations::write_range, locations::read_range),
    23 => AffineMapAttr(affine::as_text, affine::read_map),
    24 => IntegerSetAttr(affine::as_text, affine::read_set),
    25 => StridedLayoutAttr { offset, strides } since 24,

    0 => IntegerType(write_integer_type, read_integer_type),
    1 => IndexType {},
    2 => FunctionType { inputs, results },
    3 => BFloat16Type {},
    4 => Float16Type {},
    5 => Float32Type {},
    6 => Float64Type {},
    7 => Float80Type {},
    8 => Float128Type {},
    9 => ComplexType { element_type },
    10 => MemRefType(write_memref::<false>, read_memref::<false>),
    11 => MemRefType(write_memref::<true>, read_memref::<true>),
    12 => NoneType {},
    13 => RankedTensorType { encoding = None, shape, element_type },
    14 => RankedTensorType { encoding as present, shape, element_type },
    code::TUPLE => TupleType { types },
    16 => UnrankedMemRefType { memory_space = None, element_type },
    17 => UnrankedMemRefType { memory_space as present, element_type },
    18 => UnrankedTensorType { element_type },
    19 => VectorType { scalable = &[], shape, element_type },
    20 => VectorType { scalable, shape, element_type },
    21 => FloatTF32Type {} since 24,
    22 => Float8E5M2Type {} since 24,
    23 => Float8E4M3Type {} since 24,
    24 => Float8E4M3FNType {} since 24,
    25 => Float8E5M2FNUZType {} since 24,
    26 => Float8E4M3FNUZType {} since 24,
    27 => Float8E4M3B11FNUZType {} since 24,
    28 => Float8E3M4Type {} since 24,
    29 => Float4E2M1FNType {} since 24,
    30 => Float6E2M3FNType {} since 24,
    31 => Float6E3M2FNType {} since 24,
    32 => Float8E8M0FNUType {} since 24,
    33 => TokenType {} since 24,
    34 => GraphType { inputs, results } since 24,
    35 => MXInt8Type {} since 24,
}

/// Writes a part that one of a kind's two encodings has (`HAS`) and the other lacks. Declines the wrong one.
fn write_if<'a, const HAS: bool, Form>(part: Option<impl crate::Field<'a, Form>>, encoder: &mut Encoder<'a>) {
    if HAS || part.is_some() {
        present::write(part.filter(|_| HAS), encoder);
    }
}

#[inline]
fn read_if<'a, const HAS: bool, T: crate::Field<'a, Form>, Form>(decoder: &mut Decoder<'a>) -> Result<Option<T>> {
    if HAS { present::read(decoder) } else { Ok(None) }
}

fn write_string<'a, const HAS_TYPE: bool>(string: StringAttr<'a>, encoder: &mut Encoder<'a>) {
    encoder.write(Bytes(string.as_bytes()));
    write_if::<HAS_TYPE, _>(string.explicit_type(), encoder);
}

fn read_string<'a, const HAS_TYPE: bool>(decoder: &mut Decoder<'a>) -> Result<StringAttr<'a>> {
    Ok(StringAttr::try_get_with(decoder.context(), decoder.string()?, read_if::<HAS_TYPE, Type<'a>, _>(decoder)?)?)
}

/// The entries of a dictionary.
mod named {
    use super::*;

    type Entries<'a> = &'a [(StringAttr<'a>, Attribute<'a>)];

    /// Sorting compares the names, which may be long and shared with many other dictionaries.
    fn cost(entries: Entries<'_>) -> u64 {
        entries.iter().map(|(name, _)| name.as_bytes().len() as u64 / 8).sum()
    }

    pub(super) fn write<'a>(entries: Entries<'a>, encoder: &mut Encoder<'a>) {
        encoder.add_cost(cost(entries));
        encoder.write(entries);
    }

    pub(super) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<Entries<'a>> {
        let entries: Entries<'a> = decoder.read()?;
        decoder.spend(cost(entries)).map(|()| entries)
    }
}

/// MLIR holds the nested names of a symbol as symbols.
mod flat_symbols {
    use super::*;

    pub(super) fn write<'a>(names: &[StringAttr<'a>], encoder: &mut Encoder<'a>) {
        encoder.list(names.iter().map(|&name| SymbolRefAttr::get(name.context(), name)));
    }

    pub(super) fn read<'a>(decoder: &mut Decoder<'a>) -> Result<&'a [StringAttr<'a>]> {
        decoder.slice(|decoder| Ok(decoder.read::<FlatSymbolRefAttr<'a>, _>()?.name()))
    }
}

fn write_distinct<'a>(distinct: DistinctAttr<'a>, encoder: &mut Encoder<'a>) {
    encoder.write(distinct.referenced());
}

/// The entry is the identity: it is read once, however many others refer to it.
fn read_distinct<'a>(decoder: &mut Decoder<'a>) -> Result<DistinctAttr<'a>> {
    Ok(DistinctAttr::new(decoder.context(), decoder.read::<Attribute<'a>, _>()?)?)
}

/// By its number in the low two bits of an integer type's encoding.
const SIGNEDNESSES: [Signedness; 3] = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];

fn write_integer_type(ty: IntegerType<'_>, encoder: &mut Encoder<'_>) {
    let signedness = SIGNEDNESSES.iter().take_while(|&&other| other != ty.signedness()).count();
    encoder.write(u64::from(ty.width()) << 2 | signedness as u64);
}

fn read_integer_type<'a>(decoder: &mut Decoder<'a>) -> Result<IntegerType<'a>> {
    let bits: u64 = decoder.read()?;
    let signedness = SIGNEDNESSES.get(bits as usize & 3).ok_or_else(|| Error::new("no signedness has the number 3"))?;
    Ok(IntegerType::try_get_with(decoder.context(), narrow(bits >> 2)?, *signedness)?)
}

/// MLIR's memrefs always have a layout. Where ours has none, that is the identity map.
fn write_memref<'a, const HAS_SPACE: bool>(memref: MemRefType<'a>, encoder: &mut Encoder<'a>) {
    write_if::<HAS_SPACE, _>(memref.memory_space(), encoder);
    encoder.write((memref.shape(), memref.element_type()));
    let identity = || AffineMapAttr::try_identity(memref.context(), memref.shape().len().try_into().ok()?).ok();
    present::write(memref.params().layout.or_else(|| identity().map(Attribute::from)), encoder);
}

fn read_memref<'a, const HAS_SPACE: bool>(decoder: &mut Decoder<'a>) -> Result<MemRefType<'a>> {
    let memory_space = read_if::<HAS_SPACE, _, _>(decoder)?;
    let (shape, element_type, layout) = (decoder.read()?, decoder.read()?, Some(decoder.read()?));
    Ok(MemRefType::from_params(decoder.context(), MemRefTypeParams { shape, element_type, layout, memory_space })?)
}
