//! MLIR's binary encodings of the quantized types.

use crate::{
    AnyType, Block, CalibratedType, CalibratedTypeParams, PerAxisType, Quant, Scaling, Storage, SubChannelType,
    UniformType,
};
use irkind::ensure;
use irkind_builtin::{DenseElementsAttr, FloatType, FloatValue, IntValue, IntegerType, RankedTensorType};
use irkind_bytecode::{Decoder, Encoder, Error, Result, present};

irkind_bytecode::encodings! { Quant:
    1 => AnyType(write_any::<false>, read_any::<false>),
    2 => AnyType(write_any::<true>, read_any::<true>),
    3 => CalibratedType { expressed_type, min, max },
    4 => UniformType(write_uniform, read_uniform),
    5 => PerAxisType(write_per_axis, read_per_axis),
    6 => SubChannelType(write_sub_channel, read_sub_channel),
}

/// The one flag that MLIR defines.
const IS_SIGNED: u64 = 1;

/// Writes a storage in MLIR's order: its flags and its type, then whatever `between` writes, then its range.
fn write_storage<'a>(storage: Storage<'a>, encoder: &mut Encoder<'a>, between: impl FnOnce(&mut Encoder<'a>)) {
    encoder.write((if storage.is_signed { IS_SIGNED } else { 0 }, storage.ty));
    between(encoder);
    encoder.write((storage.min, storage.max));
}

fn read_storage<'a, T>(
    decoder: &mut Decoder<'a>,
    between: impl FnOnce(&mut Decoder<'a>) -> Result<T>,
) -> Result<(Storage<'a>, T)> {
    let (flags, ty): (u64, IntegerType<'a>) = decoder.read()?;
    ensure!(flags & !IS_SIGNED == 0, "a quantized type has the unknown flags {flags}");
    let (middle, (min, max)) = (between(decoder)?, decoder.read()?);
    // MLIR keeps `si8` and `ui8` apart from `i8` here, though the flags already say how the bits are read.
    let ty = IntegerType::try_get(decoder.context(), ty.width())?;
    Ok((Storage { ty, is_signed: flags == IS_SIGNED, min, max }, middle))
}

fn write_any<'a, const IS_EXPRESSED: bool>(ty: AnyType<'a>, encoder: &mut Encoder<'a>) {
    write_storage(ty.storage(), encoder, |encoder| match ty.expressed_type() {
        expressed_type if IS_EXPRESSED => present::write(expressed_type, encoder),
        Some(_) => encoder.decline(),
        None => {}
    });
}

fn read_any<'a, const IS_EXPRESSED: bool>(decoder: &mut Decoder<'a>) -> Result<AnyType<'a>> {
    let (storage, expressed_type): (_, Option<FloatType<'a>>) =
        read_storage(decoder, |decoder| if IS_EXPRESSED { present::read(decoder) } else { Ok(None) })?;
    Ok(AnyType::try_get_with(decoder.context(), storage, expressed_type)?)
}

fn write_uniform<'a>(ty: UniformType<'a>, encoder: &mut Encoder<'a>) {
    write_storage(ty.storage(), encoder, |encoder| encoder.write((ty.expressed_type(), (ty.scale(), ty.zero_point()))));
}

fn read_uniform<'a>(decoder: &mut Decoder<'a>) -> Result<UniformType<'a>> {
    let (storage, (expressed_type, (scale, zero_point))): (_, (FloatType<'a>, _)) =
        read_storage(decoder, Decoder::read)?;
    Ok(UniformType::try_get_with(decoder.context(), storage, expressed_type, scale, zero_point)?)
}

fn write_per_axis<'a>(ty: PerAxisType<'a>, encoder: &mut Encoder<'a>) {
    write_storage(ty.storage(), encoder, |encoder| encoder.write((ty.expressed_type(), ty.dimension())));
    encoder.list(ty.scalings().iter().map(|scaling| scaling.scale));
    encoder.list(ty.scalings().iter().map(|scaling| scaling.zero_point));
}

fn read_per_axis<'a>(decoder: &mut Decoder<'a>) -> Result<PerAxisType<'a>> {
    let (storage, (expressed_type, dimension)): (_, (FloatType<'a>, _)) = read_storage(decoder, Decoder::read)?;
    let scalings = zip(decoder.read()?, decoder.read()?, Scaling::new)?;
    Ok(PerAxisType::try_get(decoder.context(), storage, expressed_type, dimension, &scalings)?)
}

/// MLIR holds the scales and the zero points as two dense tensors, of the expressed type and of the storage type.
fn write_sub_channel<'a>(ty: SubChannelType<'a>, encoder: &mut Encoder<'a>) {
    write_storage(ty.storage(), encoder, |encoder| encoder.write(ty.expressed_type()));
    encoder.list(ty.blocks().iter().map(|block| i64::from(block.dimension)));
    encoder.list(ty.blocks().iter().map(|block| block.size.cast_signed()));

    let (ctx, scalings) = (ty.context(), ty.scalings().iter());
    let shape: Vec<i64> = ty.shape().iter().map(|&size| size as i64).collect();
    let scales = RankedTensorType::try_get(ctx, &shape, ty.expressed_type())
        .and_then(|tensor| DenseElementsAttr::from_scalars(ctx, tensor, scalings.clone().map(|each| each.scale)));
    let zero_points = RankedTensorType::try_get(ctx, &shape, ty.storage().ty)
        .and_then(|tensor| DenseElementsAttr::from_scalars(ctx, tensor, scalings.map(|each| each.zero_point)));
    present::write(scales.ok().zip(zero_points.ok()), encoder);
}

fn read_sub_channel<'a>(decoder: &mut Decoder<'a>) -> Result<SubChannelType<'a>> {
    let (storage, expressed_type): (_, FloatType<'a>) = read_storage(decoder, Decoder::read)?;
    // A negative number becomes one that is too large, which the type refuses.
    let block = |dimension: i32, size: i64| Block { dimension: dimension.cast_unsigned(), size: size.cast_unsigned() };
    let blocks = zip(decoder.read()?, decoder.read()?, block)?;

    let (scales, zero_points): (DenseElementsAttr<'a>, DenseElementsAttr<'a>) = decoder.read()?;
    let shape = scales.ty().shape().unwrap_or_default();
    // The tensors may be splats, or shared with other types, and each type gets a copy of every element.
    decoder
        .spend(scales.element_count().saturating_add(shape.len() as u64).saturating_mul(size_of::<Scaling>() as u64))?;
    ensure!(zero_points.ty().shape() == Some(shape), "the scales and the zero points differ in shape");
    let shape: Vec<usize> = shape.iter().map(|&size| size as usize).collect();
    let scales = scales.values::<FloatValue>().map(|all| all.map(FloatValue::to_f64).collect::<Vec<_>>());
    let zero_points: Option<Vec<_>> =
        zero_points.values::<IntValue>().and_then(|all| all.map(|n| n.to_i64()).collect());
    let (scales, zero_points) =
        scales.zip(zero_points).ok_or_else(|| Error::new("expected floats for scales and integers for zero points"))?;
    let scalings = zip(&scales, &zero_points, Scaling::new)?;
    Ok(SubChannelType::try_get(decoder.context(), storage, expressed_type, &blocks, &shape, &scalings)?)
}

/// Joins two lists that MLIR keeps side by side.
fn zip<A: Copy, B: Copy, T>(left: &[A], right: &[B], join: impl Fn(A, B) -> T) -> Result<Vec<T>> {
    ensure!(left.len() == right.len(), "two lists that belong together have {} and {} items", left.len(), right.len());
    Ok(left.iter().zip(right).map(|(&left, &right)| join(left, right)).collect())
}
