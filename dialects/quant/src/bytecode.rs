//! MLIR's binary encodings of the quantized types.

use crate::{
    AnyType, Block, CalibratedType, CalibratedTypeParams, PerAxisType, Quant, QuantileType, QuantileTypeParams,
    Scaling, Storage, SubChannelType, UniformType,
};
use irkind::{Type, ensure};
use irkind_builtin::{DenseElementsAttr, FloatType, FloatValue, IntValue, IntegerType, RankedTensorType};
use irkind_bytecode::{Decoder, Encoder, Error, MlirRelease, Result, present};

irkind_bytecode::encodings! { Quant [version = MlirRelease]:
    1 => AnyType(write_any::<false>, read_any::<false>),
    2 => AnyType(write_any::<true>, read_any::<true>),
    3 => CalibratedType { expressed_type, min, max },
    4 => UniformType(write_uniform, read_uniform),
    5 => PerAxisType(write_per_axis, read_per_axis),
    6 => SubChannelType(write_sub_channel, read_sub_channel),
    7 => QuantileType { storage_type, quantile_type, quantiles, range as bounds } since 24,
}

/// An optional range, as two optional numbers. Each has a flag before it that says whether it is there.
mod bounds {
    use super::*;

    pub(super) fn write(range: Option<(i64, i64)>, encoder: &mut Encoder<'_>) {
        match range {
            Some((min, max)) => encoder.write(((true, min), (true, max))),
            None => encoder.write((false, false)),
        }
    }

    pub(super) fn read(decoder: &mut Decoder<'_>) -> Result<Option<(i64, i64)>> {
        let mut bound = || decoder.read::<bool, _>()?.then(|| decoder.read::<i64, _>()).transpose();
        let (min, max) = (bound()?, bound()?);
        ensure!(min.is_some() == max.is_some(), "a range has only one of its bounds");
        Ok(min.zip(max))
    }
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
    let (flags, ty): (u64, Type<'a>) = decoder.read()?;
    ensure!(flags & !IS_SIGNED == 0, "a quantized type has the unknown flags {flags}");
    let (middle, (min, max)) = (between(decoder)?, decoder.read()?);
    // MLIR keeps `si8` and `ui8` apart from `i8` here, though the flags already say how the bits are read.
    let signless = ty.dyn_cast().map(|ty: IntegerType| IntegerType::get(decoder.context(), ty.width()));
    let ty = signless.map_or(ty, Type::from);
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

    // The builtin dialect cannot make a tensor of PowerPC's floats, so that one is read from its bytes.
    let is_ppc = expressed_type.descriptor().name() == "llvm.ppc_fp128";
    let scales = if is_ppc { Scales::DoubleDoubles(decoder.raw_dense_data()?) } else { Scales::Dense(decoder.read()?) };
    let zero_points: DenseElementsAttr<'a> = decoder.read()?;
    let shape = zero_points.ty().shape().unwrap_or_default();
    // The tensors may be splats, or shared with other types, and each type gets a copy of every element.
    let count = zero_points.element_count();
    decoder.spend(count.saturating_add(shape.len() as u64).saturating_mul(size_of::<Scaling>() as u64))?;
    let scales = scales.to_f64(shape, count as usize)?;
    let zero_points = zero_points_in(storage, zero_points)?;
    let shape: Vec<usize> = shape.iter().map(|&size| size as usize).collect();
    let scalings = zip(&scales, &zero_points, Scaling::new)?;
    Ok(SubChannelType::try_get(decoder.context(), storage, expressed_type, &blocks, &shape, &scalings)?)
}

/// The scales of a sub-channel type, as a file has them.
enum Scales<'a> {
    Dense(DenseElementsAttr<'a>),
    /// Each scale is the sum of two `f64`s, the greater first. A splat has only one scale.
    DoubleDoubles(&'a [u8]),
}

impl Scales<'_> {
    /// Each of the `count` scales of a tensor of this shape. One that no `f64` holds is refused and not rounded.
    fn to_f64(&self, shape: &[i64], count: usize) -> Result<Vec<f64>> {
        let exact: Option<Vec<f64>> = match *self {
            Self::Dense(dense) => {
                ensure!(dense.ty().shape() == Some(shape), "the scales and the zero points differ in shape");
                let scales = dense.values::<FloatValue>().ok_or_else(|| Error::new("expected floats for scales"))?;
                let is_exact = |scale: &FloatValue| {
                    scale.to_f64().is_nan() || FloatValue::from(scale.to_f64()).convert(scale.format()) == Some(*scale)
                };
                scales.map(|scale| Some(scale).filter(is_exact).map(FloatValue::to_f64)).collect()
            }
            Self::DoubleDoubles(data) => {
                ensure!(data.len() == 16 || data.len() == 16 * count, "the scales and the zero points differ in shape");
                let pairs = data.as_chunks::<16>().0.iter().cycle().take(count).map(|&pair| u128::from_le_bytes(pair));
                let halves = pairs.map(|bits| (f64::from_bits(bits as u64), f64::from_bits((bits >> 64) as u64)));
                halves.map(|(high, low)| (low == 0.0).then_some(high)).collect()
            }
        };
        exact.ok_or_else(|| Error::new("a scale has more precision than an `f64` holds"))
    }
}

/// Reads the bits of each zero point as `storage` says. The tensor's element type is signless, so it does not tell.
fn zero_points_in(storage: Storage<'_>, tensor: DenseElementsAttr<'_>) -> Result<Vec<i64>> {
    let width = storage.width();
    let element_type = tensor.ty().element_type().dyn_cast::<IntegerType>();
    let is_valid = element_type.map(IntegerType::width) == Some(width) && (1..=Storage::MAX_WIDTH).contains(&width);
    let numbers = tensor.values::<IntValue>().filter(|_| is_valid).and_then(|all| {
        let highest = all.map(|number| Some(number.to_i64()? << (64 - width)));
        let extend =
            |bits: i64| if storage.is_signed { bits >> (64 - width) } else { (bits as u64 >> (64 - width)) as i64 };
        highest.map(|bits| bits.map(extend)).collect()
    });
    numbers.ok_or_else(|| Error::new("expected zero points of the storage's integer type"))
}

/// Joins two lists that MLIR keeps side by side.
fn zip<A: Copy, B: Copy, T>(left: &[A], right: &[B], join: impl Fn(A, B) -> T) -> Result<Vec<T>> {
    ensure!(left.len() == right.len(), "two lists that belong together have {} and {} items", left.len(), right.len());
    Ok(left.iter().zip(right).map(|(&left, &right)| join(left, right)).collect())
}
