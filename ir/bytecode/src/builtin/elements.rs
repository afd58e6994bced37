//! The encodings of the attributes that hold many elements.

use crate::{Decoder, Encoder, Error, Result};
use irkind::{Attribute, Bytes, Type, ensure};
use irkind_builtin::{
    DenseArrayAttr, DenseElementsAttr, DenseResourceElementsAttr, DenseStringElementsAttr, IntegerType,
    RankedTensorType, ShapedType, SparseElementsAttr, TypeQueries,
};

/// What each index of a sparse position costs a reader. The positions may be a splat, or shared with other entries,
/// and each is copied and then sorted.
const INDEX_COST: u64 = 24;

/// Checking some elements looks through the shape of their type, which many entries may share.
fn shape_cost(ty: ShapedType<'_>) -> u64 {
    8 * ty.rank().unwrap_or(0) as u64
}

fn write_type<'a>(ty: ShapedType<'a>, encoder: &mut Encoder<'a>) {
    encoder.add_cost(shape_cost(ty));
    encoder.write(ty);
}

fn read_type<'a>(decoder: &mut Decoder<'a>) -> Result<ShapedType<'a>> {
    let ty: ShapedType<'a> = decoder.read()?;
    decoder.spend(shape_cost(ty)).map(|()| ty)
}

pub(super) fn write_resource<'a>(attr: DenseResourceElementsAttr<'a>, encoder: &mut Encoder<'a>) {
    write_type(attr.ty(), encoder);
    encoder.resource(&attr.resource());
}

pub(super) fn read_resource<'a>(decoder: &mut Decoder<'a>) -> Result<DenseResourceElementsAttr<'a>> {
    Ok(DenseResourceElementsAttr::try_get(decoder.context(), read_type(decoder)?, &decoder.resource()?)?)
}

/// MLIR stores no data for an array of `i0`, where we have a zero byte for each element.
pub(super) fn write_array<'a>(array: DenseArrayAttr<'a>, encoder: &mut Encoder<'a>) {
    encoder.write((array.element_type(), array.len()));
    if array.element_type().is_integer_of(0) {
        encoder.add_cost(array.len() as u64);
        return encoder.blob(&[]);
    }
    encoder.last_blob(array.as_bytes());
}

pub(super) fn read_array<'a>(decoder: &mut Decoder<'a>) -> Result<DenseArrayAttr<'a>> {
    let (element_type, len): (Type<'a>, usize) = decoder.read()?;
    let (ctx, data) = (decoder.context(), decoder.blob()?);
    if data.is_empty() && element_type.is_integer_of(0) {
        decoder.spend(len as u64)?;
        return Ok(DenseArrayAttr::from_owner(ctx, element_type, vec![0; len])?);
    }
    let array = DenseArrayAttr::from_bytes(ctx, element_type, data)?;
    ensure!(array.len() == len, "an array of {len} elements has the data of {}", array.len());
    Ok(array)
}

pub(super) fn write_dense<'a>(dense: DenseElementsAttr<'a>, encoder: &mut Encoder<'a>) {
    write_type(dense.ty(), encoder);
    encoder.dense_data(dense);
}

pub(super) fn read_dense<'a>(decoder: &mut Decoder<'a>) -> Result<DenseElementsAttr<'a>> {
    let ty = read_type(decoder)?;
    decoder.dense_data(ty)
}

/// The strings have no count: there is one for a splat, and otherwise one for each element.
pub(super) fn write_strings<'a>(attr: DenseStringElementsAttr<'a>, encoder: &mut Encoder<'a>) {
    write_type(attr.ty(), encoder);
    encoder.write(u64::from(attr.is_splat()));
    attr.stored_strings().iter().for_each(|&string| encoder.write(string));
}

pub(super) fn read_strings<'a>(decoder: &mut Decoder<'a>) -> Result<DenseStringElementsAttr<'a>> {
    let (ty, is_splat) = (read_type(decoder)?, decoder.cursor().varint()? != 0);
    let count = decoder.cursor().check_count(if is_splat { 1 } else { ty.element_count().unwrap_or(0) })?;
    let strings = (0..count).map(|_| Ok(decoder.read::<Bytes<'a>, _>()?.0)).collect::<Result<Vec<_>>>()?;
    Ok(DenseStringElementsAttr::try_get(decoder.context(), ty, &strings)?)
}

/// MLIR holds the positions as dense elements, with a row for each.
pub(super) fn write_sparse<'a>(sparse: SparseElementsAttr<'a>, encoder: &mut Encoder<'a>) {
    let (ctx, shape) =
        (sparse.context(), [sparse.positions().len(), sparse.ty().rank().unwrap_or(0)].map(|n| n as i64));
    let ty = RankedTensorType::get(ctx, if sparse.flat() { &shape[..1] } else { &shape }, IntegerType::get(ctx, 64));
    write_type(sparse.ty(), encoder);
    encoder.add_cost(sparse.indices().len() as u64 * INDEX_COST);
    encoder.write((DenseElementsAttr::get(ctx, ty, sparse.indices()), sparse.values()));
}

pub(super) fn read_sparse<'a>(decoder: &mut Decoder<'a>) -> Result<SparseElementsAttr<'a>> {
    let ty = read_type(decoder)?;
    let (positions, values): (DenseElementsAttr<'a>, Attribute<'a>) = decoder.read()?;
    decoder.spend(positions.element_count().saturating_mul(INDEX_COST))?;
    let indices =
        positions.values::<irkind_builtin::IntValue>().and_then(|all| all.map(|index| index.to_i64()).collect());
    let indices: Vec<i64> = indices.ok_or_else(|| Error::new("the positions of sparse elements are not integers"))?;
    let make =
        if positions.ty().rank() == Some(1) { SparseElementsAttr::try_get_flat } else { SparseElementsAttr::try_get };
    Ok(make(decoder.context(), ty, &indices, values)?)
}
